/* Odd and broken files, all the way from the bytes to the printed pose. */
#include "cli/fixtures.h"

#define FILE_NAME "arm.skeleton.xml"

typedef struct variant {
    const char *from, *to; /* an edit of ARM */
    const char *said;      /* in stderr, or NULL for silence */
    float lower[3];        /* half a second into "reach" */
} variant;

static test_run pose(const char *path) {
    return OSSEIN("pose", path, "--anim", "reach", "--time", "0.5", "--json");
}

static test_run pose_of(const char *text) {
    test_put_text(FILE_NAME, text);
    return pose(FILE_NAME);
}

static void expect_lower(test_run run, const char *said, float x, float y, float z) {
    ASSERT_VEC3(test_json_position(EXPECT(run, 0, said), "lower"), x, y, z, 1e-5);
}

static void expect_refusal(test_run run, const char *file, const char *said) {
    ck_assert_str_eq(EXPECT(run, 1, said), "");
    ASSERT_HAS(run.err, file);
}

#define UPPER_REST "y='1' z='0'/>" NO_ROTATION
#define ROTATION(angle, z) \
    "y='1' z='0'/><rotation angle='" angle "'><axis x='0' y='0' z='" z "'/></rotation>"

static const variant playable[] = {
    {"<skeleton>", "<skeleton >", NULL, {2, 1, 2}},
    {ARM_PARENTS, "", NULL, {2, 0, 2}},
    {UPPER_BONE LOWER_BONE, LOWER_BONE UPPER_BONE, NULL, {2, 1, 2}},
    {"<skeleton>", "\xEF\xBB\xBF<skeleton>", NULL, {2, 1, 2}},
    {"\n", "\r\n", NULL, {2, 1, 2}},
    {"<skeleton>",
     "<?xml version='1.0'?><!DOCTYPE skeleton SYSTEM 'a.dtd'><!-- a --><skeleton>",
     NULL,
     {2, 1, 2}},
    {"upper", "\xE9paule", "UTF-8", {2, 1, 2}},
    {"x='2'", "x='2,75'", "comma", {2.75f, 1, 2}},
    {"x='2'", "x=' +.0025E+003 '", NULL, {2.5f, 1, 2}},
    {UPPER_REST, UPPER_REST "<scale z='3'/>", NULL, {2, 1, 6}},
    {UPPER_REST, ROTATION("1.5707963", "5"), "axis", {0, 3, 2}},
    {UPPER_REST, ROTATION("0", "0"), NULL, {2, 1, 2}},
    {"<translate x='0' y='0' z='8'/>", "<transalte x='0' y='0' z='8'/>", "transalte", {2, 1, 0}},
    {"length='2'", "length='inf'", "inf", {2, 1, 2}},
    {REACH_TRACK, TRACK("upper", "") REACH_TRACK, NULL, {2, 1, 2}},
    {FIRST_KEY LAST_KEY, LAST_KEY FIRST_KEY, NULL, {2, 1, 2}},
};

START_TEST(an_odd_file_plays) {
    const variant *odd = &playable[_i];
    expect_lower(pose_of(test_replaced(ARM, odd->from, odd->to)), odd->said, odd->lower[0],
                 odd->lower[1], odd->lower[2]);
}
END_TEST

static const variant broken[] = {
    {"id='0'", "id='2'", "id", {0}},
    {"</bonehierarchy>", "<boneparent bone='upper' parent='lower'/></bonehierarchy>", "upper", {0}},
    {"parent='upper'", "parent='lower'", "lower", {0}},
    {"name='lower'", "name='upper'", "upper", {0}},
    {"<track bone='lower'", "<track bone='wrist'", "wrist", {0}},
    {REACH_TRACK, REACH_TRACK REACH_TRACK, "lower", {0}},
    {"x='2'", "x='1.#QNAN'", "1.#QNAN", {0}},
    {"</animations>\n</skeleton>\n", "", FILE_NAME, {0}},
    {ARM, "", FILE_NAME, {0}},
    {ARM, "<scene/>", "scene", {0}},
    {"name='reach'", "name='react'", "\"reach\"; nearest: \"react\"", {0}},
    {"</skeleton>", LINK("lost.skeleton", "1") "</skeleton>", "lost.skeleton", {0}},
};

START_TEST(a_broken_file_is_refused) {
    const variant *bad = &broken[_i];
    expect_refusal(pose_of(test_replaced(ARM, bad->from, bad->to)), FILE_NAME, bad->said);
}
END_TEST

START_TEST(handles_follow_the_order_without_ids) {
    test_run run = pose_of(test_replaced(test_replaced(ARM, "id='0' ", ""), "id='1' ", ""));
    expect_lower(run, NULL, 2, 1, 2);
    ASSERT_HAS(run.out, "\"handle\": 1, \"name\": \"lower\", \"parent\": 0");
}
END_TEST

START_TEST(the_name_does_not_matter) {
    static const char *const names[] = {"ARM.SKELETON.XML", "arm.mesh", "arm.dae", "arm"};
    test_put_text(names[_i], ARM);
    expect_lower(pose(names[_i]), NULL, 2, 1, 2);
}
END_TEST

START_TEST(utf16_plays) {
    char wide[2 * sizeof ARM] = {'\xFF', '\xFE'};
    for (size_t i = 0; ARM[i]; i++)
        wide[2 + 2 * i] = ARM[i];
    test_put_bytes(FILE_NAME, wide, sizeof wide);
    expect_lower(pose(FILE_NAME), NULL, 2, 1, 2);
}
END_TEST

START_TEST(the_blend_mode_ignores_case) {
    test_put_text(FILE_NAME, test_replaced(ARM, "<skeleton>", "<skeleton blendmode='CUMULATIVE'>"));
    expect_lower(OSSEIN("pose", FILE_NAME, "--anim", "reach", "--time", "0.5", "--anim", "lift",
                        "--time", "1", "--json"),
                 NULL, 2, 5, 2);
}
END_TEST

START_TEST(a_clip_of_no_length_stays_at_its_start) {
    const char *text = test_replaced(ARM, REACH_TRACK, TRACK("lower", LAST_KEY));
    text = test_replaced(test_replaced(text, "time='2'", "time='0'"), "length='2'", "length='0'");
    expect_lower(pose_of(text), NULL, 2, 1, 8);
}
END_TEST

START_TEST(a_short_track_holds_or_wraps) {
    test_put_text(FILE_NAME, test_replaced(ARM, "length='2'", "length='6'"));
    expect_lower(OSSEIN("pose", FILE_NAME, "--anim", "reach", "--time", "3", "--json"), NULL, 2, 1,
                 8);
    expect_lower(OSSEIN("pose", FILE_NAME, "--anim", "reach", "--time", "3", "--after-last", "wrap",
                        "--json"),
                 NULL, 2, 1, 6);
}
END_TEST

START_TEST(more_bones_than_ogre_allows) {
    enum { BONES = 400 };
    FILE *file = fopen(FILE_NAME, "w");
    ck_assert_ptr_nonnull(file);
    fputs("<skeleton><bones>", file);
    for (int i = 0; i < BONES; i++)
        fprintf(file, "<bone name='b%d'><position x='0.5' y='0' z='0'/>" NO_ROTATION "</bone>", i);
    fputs("</bones><bonehierarchy>", file);
    for (int i = 1; i < BONES; i++)
        fprintf(file, "<boneparent bone='b%d' parent='b%d'/>", i, i - 1);
    fputs("</bonehierarchy></skeleton>", file);
    fclose(file);
    ASSERT_VEC3(test_json_position(CLEAN(OSSEIN("pose", FILE_NAME, "--json")), "b399"), 200, 0, 0,
                1e-4);
}
END_TEST

START_TEST(a_link_numbered_differently_binds_by_name) {
    test_put_text("moves.skeleton.xml", ARM);
    const char *text = test_replaced(BARE_ARM(LINK("moves.skeleton", "1")), "id='0' name='upper'",
                                     "id='1' name='upper'");
    test_run run = pose_of(test_replaced(text, "id='1' name='lower'", "id='0' name='lower'"));
    expect_lower(run, "moves.skeleton", 2, 1, 2);
    ASSERT_VEC3(test_json_position(run.out, "upper"), 0, 1, 0, 1e-6);
}
END_TEST

START_TEST(a_linked_track_without_a_bone_is_named) {
    test_put_text("moves.skeleton.xml", ARM);
    test_run run = pose_of("<skeleton><bones>" UPPER_BONE
                           "</bones>" LINK("moves.skeleton", "1") "</skeleton>");
    ASSERT_VEC3(test_json_position(EXPECT(run, 0, "lower"), "upper"), 0, 1, 0, 1e-6);
}
END_TEST

START_TEST(a_ring_of_links_plays) {
    test_put_text("moves.skeleton.xml",
                  test_replaced(ARM, "</skeleton>", LINK("arm.skeleton", "7") "</skeleton>"));
    expect_lower(pose_of(BARE_ARM(LINK("moves.skeleton", "3"))), NULL, 2, 1, 6);
}
END_TEST

static const char *big_endian_arm(size_t *size) {
    test_put_text(FILE_NAME, ARM);
    CLEAN(OSSEIN("convert", FILE_NAME, "big.skeleton", "--endian", "big"));
    return test_get_bytes("big.skeleton", size);
}

START_TEST(big_endian_plays) {
    ck_assert_mem_eq(big_endian_arm(NULL), "\x10\x00[Serializer_v1.10]\n", 21);
    expect_lower(pose("big.skeleton"), NULL, 2, 1, 2);
}
END_TEST

START_TEST(a_cut_binary_is_refused) {
    enum { KEY_BYTES = 38 };
    size_t size;
    const char *data = big_endian_arm(&size);
    test_put_bytes("cut.skeleton", data, size - (_i ? KEY_BYTES : KEY_BYTES / 2));
    expect_refusal(pose("cut.skeleton"), "cut.skeleton", "byte");
}
END_TEST

START_TEST(an_unknown_version_is_named) {
    static const char header[] = "\x00\x10[Serializer_v3.25]\n";
    test_put_bytes("new.skeleton", header, sizeof header - 1);
    expect_refusal(pose("new.skeleton"), "new.skeleton", "3.25");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("odd and broken input");
    TCase *tests = test_command_case(suite, "pose");
    tcase_add_loop_test(tests, an_odd_file_plays, 0, sizeof playable / sizeof *playable);
    tcase_add_loop_test(tests, a_broken_file_is_refused, 0, sizeof broken / sizeof *broken);
    tcase_add_test(tests, handles_follow_the_order_without_ids);
    tcase_add_loop_test(tests, the_name_does_not_matter, 0, 4);
    tcase_add_test(tests, utf16_plays);
    tcase_add_test(tests, the_blend_mode_ignores_case);
    tcase_add_test(tests, a_clip_of_no_length_stays_at_its_start);
    tcase_add_test(tests, a_short_track_holds_or_wraps);
    tcase_add_test(tests, more_bones_than_ogre_allows);
    tcase_add_test(tests, a_link_numbered_differently_binds_by_name);
    tcase_add_test(tests, a_linked_track_without_a_bone_is_named);
    tcase_add_test(tests, a_ring_of_links_plays);
    tcase_add_test(tests, big_endian_plays);
    tcase_add_loop_test(tests, a_cut_binary_is_refused, 0, 2);
    tcase_add_test(tests, an_unknown_version_is_named);
    return suite;
}

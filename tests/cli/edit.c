/* diff, merge, clip, retarget, reduce and transform. */
#include "cli/fixtures.h"

#include <sys/stat.h>

#define OUT "-o", "out.skeleton"

static void put_files(void) {
    test_put_text("arm.skeleton.xml", ARM);
    test_put_text("bare.xml", BARE_ARM(""));
    test_put_text("long.xml", test_replaced(BARE_ARM(""), "x='2'", "x='6'"));
    test_put_text("named.xml", test_replaced(ARM, "lower", "fore arm"));
    test_put_text("linked.xml", BARE_ARM(LINK("arm.skeleton", "2")));
    test_put_text("sleeve.mesh.xml", SLEEVE);
    test_put_text("good.map", "fore arm = lower\n");
}

START_TEST(merge_corrects_maps_and_refuses_clashes) {
    CLEAN(OSSEIN("merge", "long.xml", "arm.skeleton.xml", OUT));
    ASSERT_LOWER_AT("out.skeleton", "lift", "1", 2, 5, 0);
    CLEAN(OSSEIN("merge", "long.xml", "sleeve.mesh.xml", OUT, "--correct", "none"));
    ASSERT_LOWER_AT("out.skeleton", "reach", "1", 6, 1, 4);
    CLEAN(OSSEIN("merge", "bare.xml", "long.xml", "named.xml", OUT, "--map", "good.map", "--only",
                 "reach", "--as", "poke"));
    ASSERT_LOWER_AT("out.skeleton", "poke", "1", 2, 1, 4);
    EXPECT(OSSEIN("merge", "bare.xml", "named.xml", OUT), 0, "unmatched bone(s), first 'fore arm'");
    CLEAN(OSSEIN("merge", "bare.xml", "named.xml", OUT, "--match", "handle"));
    EXPECT(OSSEIN("merge", "out.skeleton", "arm.skeleton.xml", OUT), 1, "--existing replace");
    CLEAN(OSSEIN("merge", "out.skeleton", "arm.skeleton.xml", OUT, "--prefix", "2."));
    ASSERT_LOWER_AT("out.skeleton", "2.reach", "2", 2, 1, 8);
    EXPECT(OSSEIN("merge", "bare.xml", "linked.xml", OUT), 1, "link arm.skeleton are not copied");
    EXPECT(OSSEIN("merge", "bare.xml", "named.xml", OUT, "--only", "rech"), 1,
           "nearest: \"reach\"");
    EXPECT(OSSEIN("merge", "bare.xml", "named.xml"), 2, "-o OUT is needed");
    EXPECT(OSSEIN("merge", "bare.xml", "named.xml", OUT, "--as", "x"), 2, "--as needs --only");
    EXPECT(OSSEIN("merge", "sleeve.mesh.xml", "named.xml", "-o", "o.mesh"), 1, "is a skeleton");
}
END_TEST

START_TEST(a_bad_map_is_named_by_line) {
    test_put_text("typo.map", "# arms\nfore arm = lowr\n");
    EXPECT(OSSEIN("merge", "bare.xml", "named.xml", OUT, "--map", "typo.map"), 1,
           "typo.map:2: bare.xml has no bone \"lowr\"; nearest: \"lower\"");
    EXPECT(OSSEIN("retarget", "arm.skeleton.xml", "named.xml", OUT, "--map", "good.map"), 1,
           "the source's bone goes before the =");
    test_put_text("typo.map", "fore arm, lower\n");
    EXPECT(OSSEIN("retarget", "named.xml", "bare.xml", OUT, "--map", "typo.map"), 1,
           "typo.map:1: expected SOURCE = TARGET");
    ck_assert(!test_exists("out.skeleton"));
}
END_TEST

START_TEST(retarget_scales_travel_and_lists_bones) {
    const char *out =
        CLEAN(OSSEIN("retarget", "named.xml", "long.xml", OUT, "--save-map", "s.map"));
    ASSERT_HAS(out,
               "unmatched in the source (1):\n  fore arm\nunmatched in the target (1):\n  lower");
    ck_assert_str_eq(test_get_bytes("s.map", NULL), "upper = upper\nfore arm =\n");
    CLEAN(OSSEIN("retarget", "named.xml", "long.xml", OUT, "--map", "good.map"));
    ASSERT_LOWER_AT("out.skeleton", "lift", "1", 6, 13, 0);
    CLEAN(OSSEIN("retarget", "linked.xml", "long.xml", OUT, "--travel-scale", "0.5"));
    ASSERT_LOWER_AT("out.skeleton", "lift", "1", 6, 5, 0);
    EXPECT(OSSEIN("retarget", "named.xml", "long.xml", OUT, "--only", "lif"), 1, "\"lift\"");
}
END_TEST

START_TEST(clip_steps_act_in_order) {
    CLEAN(OSSEIN("clip", "arm.skeleton.xml", OUT, "--rename", "reach=a=b", "--trim",
                 "a=b=0.5:", "--remove", "lift", "--rename", "a=b=lift"));
    ASSERT_LOWER_AT("out.skeleton", "lift", "0", 2, 1, 2);
    ASSERT_LOWER_AT("out.skeleton", "lift", "1.5", 2, 1, 8);
    EXPECT(OSSEIN("clip", "arm.skeleton.xml", OUT, "--remove", "lifts"), 1, "nearest: \"lift\"");
    EXPECT(OSSEIN("clip", "arm.skeleton.xml", OUT, "--rename", "lift=reach"), 1, "already");
    EXPECT(OSSEIN("clip", "arm.skeleton.xml", OUT, "--trim", "lift=1:3"), 1, "runs from 0 to 2");
    EXPECT(OSSEIN("clip", "arm.skeleton.xml", OUT, "--trim", "lift=1-2"), 2, "NAME=FROM:TO");
    EXPECT(OSSEIN("clip", "arm.skeleton.xml", OUT, "--rename", "lift"), 2, "OLD=NEW");
    EXPECT(OSSEIN("clip", "arm.skeleton.xml", OUT), 2, "at least one");
    EXPECT(OSSEIN("clip", "sleeve.mesh.xml", "-o", "o.mesh", "--remove", "lift"), 1,
           "in arm.skeleton");
}
END_TEST

START_TEST(reduce_reports_sizes_and_error) {
    test_put_text("bent.xml", test_replaced(ARM, LAST_KEY,
                                            "<keyframe time='1'><translate x='0.25' "
                                            "y='0' z='4'/></keyframe>" LAST_KEY));
    CLEAN(OSSEIN("convert", "bent.xml", "bent.skeleton"));
    const char *json =
        CLEAN(OSSEIN("reduce", "bent.skeleton", OUT, "--tolerance", "0.3", "--json"));
    ck_assert_float_eq(test_json_number(json, "{", "keys_after"), 4);
    ck_assert_float_eq(test_json_number(json, "{", "worst_error"), 0.25f);
    ck_assert_float_eq(test_json_number(json, "{", "bytes_before") - 38,
                       test_json_number(json, "{", "bytes_after"));
    ASSERT_HAS(EXPECT(OSSEIN("diff", "bent.xml", "out.skeleton"), 1, NULL),
               "animation 'reach' puts bone 'lower' 0.25 away at 1 s");
    CLEAN(OSSEIN("diff", "bent.xml", "out.skeleton", "--tolerance", "0.3"));
    ASSERT_HAS(CLEAN(OSSEIN("reduce", "bent.skeleton", OUT, "--tolerance", "0.2")),
               "5 -> 5 (100.0%)");
    EXPECT(OSSEIN("reduce", "bent.skeleton", OUT), 2, "--tolerance X is needed");
    EXPECT(OSSEIN("reduce", "sleeve.mesh.xml", OUT, "--tolerance", "1"), 1, "not a skeleton");
}
END_TEST

START_TEST(transform_writes_the_skeleton_beside_the_mesh) {
    CLEAN(OSSEIN("transform", "sleeve.mesh.xml", "-o", "big.mesh", "--scale", "2", "--up", "z"));
    ASSERT_LOWER_AT("big.mesh", "reach", "1", 4, -8, 2);
    ASSERT_LOWER_AT("big.skeleton", "lift", "1", 4, 0, 10);
    ASSERT_HAS(EXPECT(OSSEIN("diff", "sleeve.mesh.xml", "big.mesh", "--json"), 1, NULL),
               "\"kind\": \"pose\", \"name\": \"crease\"");
    mkdir("back", 0777);
    CLEAN(
        OSSEIN("transform", "big.mesh", "-o", "back/arm.mesh.xml", "--scale", "0.5", "--up", "y"));
    ck_assert_str_eq(
        CLEAN(OSSEIN("diff", "sleeve.mesh.xml", "back/arm.mesh.xml", "--tolerance", "0")),
        "no differences\n");
    /* Beside big.skeleton, the link must name the XML. */
    CLEAN(OSSEIN("transform", "big.mesh", "-o", "big.mesh.xml", "--scale", "2"));
    ASSERT_LOWER_AT("big.mesh.xml", "lift", "1", 8, 0, 20);
    EXPECT(OSSEIN("transform", "sleeve.mesh.xml", "-o", "arm.mesh.xml", "--scale", "2"), 1,
           "would replace arm.skeleton.xml");
    CLEAN(OSSEIN("transform", "sleeve.mesh.xml", "-o", "one.mesh", "--scale", "2", "--mesh-only"));
    ck_assert(!test_exists("one.skeleton"));
    EXPECT(OSSEIN("transform", "bare.xml", OUT), 2, "give --scale, --up or both");
}
END_TEST

START_TEST(diff_follows_links_when_it_can) {
    CLEAN(OSSEIN("diff", "sleeve.mesh.xml", "arm.skeleton.xml"));
    mkdir("far", 0777);
    CLEAN(OSSEIN("convert", "linked.xml", "far/linked.skeleton"));
    EXPECT(OSSEIN("diff", "linked.xml", "far/linked.skeleton"), 0, "it is not compared");
    test_put_text("far/arm.skeleton.xml", test_replaced(ARM, "z='8'", "z='9'"));
    ASSERT_HAS(EXPECT(OSSEIN("diff", "linked.xml", "far/linked.skeleton"), 1, NULL),
               "'lower' 2 away");
    EXPECT(OSSEIN("diff", "bare.xml", "bare.xml", "--tolerance", "-1"), 2, "from 0 up");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("edit commands");
    TCase *tests = test_command_case(suite, "edit");
    tcase_add_checked_fixture(tests, put_files, NULL);
    tcase_add_test(tests, merge_corrects_maps_and_refuses_clashes);
    tcase_add_test(tests, a_bad_map_is_named_by_line);
    tcase_add_test(tests, retarget_scales_travel_and_lists_bones);
    tcase_add_test(tests, clip_steps_act_in_order);
    tcase_add_test(tests, reduce_reports_sizes_and_error);
    tcase_add_test(tests, transform_writes_the_skeleton_beside_the_mesh);
    tcase_add_test(tests, diff_follows_links_when_it_can);
    return suite;
}

/* ossein pack, and the other commands on what it writes. */
#include "cli/fixtures.h"
#include "common/files/files.h"

#define PACK(...) OSSEIN("pack", "--tolerance", "0.00005", __VA_ARGS__)

static void put_files(void) {
    ck_assert(cli_make_folder("game") && cli_make_folder("game/shared"));
    test_put_text("game/shared/moves.skeleton.xml", ARM);
    test_put_text("game/arm.skeleton.xml", BARE_ARM(LINK("shared/moves.skeleton", "1")));
    test_put_text("game/sleeve.mesh.xml", SLEEVE);
    test_put_text("arm.xml", ARM);
}

START_TEST(it_reports_each_clip_and_every_command_reads_the_result) {
    const char *json = CLEAN(PACK("arm.xml", "-o", "arm.osn", "--json"));
    size_t size;
    test_get_bytes("arm.osn", &size);
    ck_assert_float_eq(test_json_number(json, "", "bytes_after"), (float)size);
    ck_assert_float_le(test_json_number(json, "\"lift\"", "worst_error"), 0.00005f);
    ck_assert_float_gt(test_json_number(json, "\"lift\"", "bytes"), 0);
    ASSERT_LOWER_AT("arm.osn", "reach", "1", 2, 1, 4);
    ASSERT_HAS(CLEAN(OSSEIN("info", "arm.osn")), "skeleton, packed, version 1");
    ASSERT_HAS(CLEAN(OSSEIN("validate", "arm.osn")), "arm.osn: ok");
    CLEAN(OSSEIN("diff", "arm.xml", "arm.osn", "--tolerance", "0.0001"));
    CLEAN(OSSEIN("convert", "arm.osn", "back.skeleton"));
    ASSERT_LOWER_AT("back.skeleton", "lift", "1", 2, 5, 0);
    CLEAN(OSSEIN("clip", "arm.osn", "-o", "fast.skeleton", "--speed", "reach=2"));
    ASSERT_LOWER_AT("fast.skeleton", "reach", "1", 2, 1, 8);
}

START_TEST(linked_clips_come_on_request) {
    EXPECT(PACK("game/sleeve.mesh.xml", "-o", "bare.osn"), 0, "left out 2 linked clips");
    CLEAN(PACK("game/arm.skeleton.xml", "-o", "all.osn", "--linked"));
    ASSERT_LOWER_AT("all.osn", "reach", "1", 2, 1, 4);
}

START_TEST(clips_alone_play_as_a_link) {
    CLEAN(PACK("arm.xml", "-o", "rig.osn", "--only", "lift"));
    CLEAN(PACK("arm.xml", "-o", "more.osn", "--only", "re*", "--clips-only"));
    EXPECT(OSSEIN("pose", "rig.osn", "--anim", "reach"), 1, "reach");
    EXPECT(OSSEIN("pose", "more.osn", "--anim", "reach"), 1, "--link");
    const char *json = CLEAN(OSSEIN("pose", "rig.osn", "--link", "more.osn", "--anim", "reach",
                                    "--time", "1", "--json"));
    ASSERT_VEC3(test_json_position(json, "lower"), 2, 1, 4, 1e-4);
    ASSERT_HAS(CLEAN(OSSEIN("info", "more.osn")), "clips: 1, for a rig of 2 bones");
    CLEAN(OSSEIN("validate", "more.osn"));
}

START_TEST(events_and_sync_marks_are_stored_and_survive_packing_again) {
    CLEAN(PACK("arm.xml", "-o", "a.osn", "--event", "lift=0.5:left:foot", "--sync", "lift=1:4"));
    CLEAN(PACK("a.osn", "-o", "b.osn"));
    osn_animset *animset = osn_animset_load("b.osn", NULL, NULL);
    const osn_clip *clip = osn_animset_find_clip(animset, "lift");
    float time, mark;
    ck_assert_str_eq(osn_clip_event_at(clip, 0, &time), "left:foot");
    ck_assert(osn_clip_sync(clip, &mark) == 4 && mark == 1 && time == 0.5f);
    osn_animset_release(animset);
    EXPECT(OSSEIN("convert", "b.osn", "b.skeleton"), 0, "events or a sync mark");
}

START_TEST(a_folder_keeps_its_layout_and_a_broken_file_stops_no_other) {
    test_put_text("game/bad.skeleton", "nonsense");
    const char *json = EXPECT(PACK("game", "-o", "out", "--linked", "--json"), 1, "bad.skeleton");
    ASSERT_HAS(json, "out/shared/moves.osn");
    ASSERT_LOWER_AT("out/arm.osn", "reach", "1", 2, 1, 4);
    ASSERT_HAS(CLEAN(OSSEIN("validate", "out")), "2 ok");
}

START_TEST(mistakes_are_named_and_write_nothing) {
    EXPECT(OSSEIN("pack", "arm.xml", "-o", "a.osn"), 2, "--tolerance");
    EXPECT(PACK("arm.xml", "-o", "a.skeleton"), 2, "must end in .osn");
    EXPECT(PACK("game", "-o", "a.osn"), 2, "must name a folder");
    EXPECT(PACK("arm.xml", "-o", "a.osn", "--only", "lyft"), 1, "lift");
    EXPECT(PACK("arm.xml", "-o", "a.osn", "--event", "lift=step"), 2, "CLIP=TIME:NAME");
    EXPECT(PACK("arm.xml", "-o", "a.osn", "--event", "lift=3:step"), 1, "between 0 and its length");
    EXPECT(OSSEIN("pack", "arm.xml", "-o", "a.osn", "--tolerance", "1e-9"), 1,
           "no tolerance under");
    EXPECT(OSSEIN("convert", "arm.xml", "a.osn"), 2, "ossein pack");
    ck_assert(!test_exists("a.osn"));
    CLEAN(PACK("arm.xml", "-o", "a.osn"));
    EXPECT(OSSEIN("convert", "a.osn"), 2, "needs OUT");
    size_t size;
    const char *bytes = test_get_bytes("a.osn", &size);
    test_put_bytes("cut.osn", bytes, size - 1);
    EXPECT(OSSEIN("info", "cut.osn"), 1, "cut.osn: the file is cut short");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("pack");
    TCase *tests = test_command_case(suite, "pack");
    tcase_add_checked_fixture(tests, put_files, NULL);
    tcase_add_test(tests, it_reports_each_clip_and_every_command_reads_the_result);
    tcase_add_test(tests, linked_clips_come_on_request);
    tcase_add_test(tests, clips_alone_play_as_a_link);
    tcase_add_test(tests, events_and_sync_marks_are_stored_and_survive_packing_again);
    tcase_add_test(tests, a_folder_keeps_its_layout_and_a_broken_file_stops_no_other);
    tcase_add_test(tests, mistakes_are_named_and_write_nothing);
    return suite;
}

/* Folders and several files in one command. */
#include "cli/fixtures.h"
#include "common/files/files.h"

/* Two meshes share a skeleton, whose clips are in a linked library. */
static void put_files(void) {
    ck_assert(cli_make_folder("game"));
    test_put_text("moves.xml", ARM);
    test_put_text("rig.xml", BARE_ARM(LINK("moves.skeleton", "1")));
    test_put_text("sleeve.xml", SLEEVE);
    CLEAN(OSSEIN("convert", "moves.xml", "game/moves.skeleton"));
    CLEAN(OSSEIN("convert", "rig.xml", "game/arm.skeleton"));
    CLEAN(OSSEIN("convert", "sleeve.xml", "game/a.mesh"));
    CLEAN(OSSEIN("convert", "sleeve.xml", "game/b.mesh"));
}

START_TEST(a_shared_skeleton_is_changed_once) {
    CLEAN(OSSEIN("transform", "game/a.mesh", "game/b.mesh", "-o", "big", "--scale", "2"));
    ASSERT_LOWER_AT("big/b.mesh", "reach", "1", 4, 2, 8);
    EXPECT(OSSEIN("transform", "game", "game/a.mesh", "-o", "game", "--scale", "2"), 0,
           "arm.skeleton.bak");
    ASSERT_HAS(CLEAN(OSSEIN("diff", "game", "big")), "no differences");
}
END_TEST

START_TEST(a_mesh_that_is_left_behind_is_named) {
    EXPECT(OSSEIN("transform", "game/a.mesh", "game/moves.skeleton", "-o", "game", "--scale", "2"),
           0, "game/b.mesh uses game/arm.skeleton too");
}
END_TEST

START_TEST(a_broken_file_stops_only_an_edit_in_place) {
    test_put_text("game/bad.skeleton", "nonsense");
    ASSERT_HAS(EXPECT(OSSEIN("clip", "game", "-o", "out", "--speed", "reach=2"), 1, "bad.skeleton"),
               "1 changed, 1 failed, 3 left");
    ASSERT_LOWER_AT("out/a.mesh", "reach", "1", 2, 1, 8);
    EXPECT(OSSEIN("clip", "game", "-o", "game", "--speed", "reach=2"), 1, "no file was changed");
    ASSERT_LOWER_AT("game/a.mesh", "reach", "1", 2, 1, 4);
    ASSERT_HAS(EXPECT(OSSEIN("info", "game", "--json"), 1, "bad.skeleton"), "game/moves.skeleton");
}
END_TEST

START_TEST(reports_and_warnings_name_their_files) {
    EXPECT(OSSEIN("clip", "game", "-o", "out", "--in-place", "lift"), 0,
           "game/moves.skeleton: animation 'lift' travels");
    EXPECT(OSSEIN("clip", "game", "-o", "out", "--remove", "lyft"), 1, "none of the files");
    ASSERT_HAS(CLEAN(OSSEIN("reduce", "game", "-o", "small", "--tolerance", "0.1", "--json")),
               "game/moves.skeleton");
    CLEAN(OSSEIN("clip", "game", "-o", "fast", "--speed", "reach=2"));
    ck_assert_int_eq(remove("fast/b.mesh"), 0);
    const char *out = EXPECT(OSSEIN("diff", "game", "fast"), 1, NULL);
    ASSERT_HAS(out, "moves.skeleton: ");
    ASSERT_HAS(out, "b.mesh: only on one side");
}
END_TEST

START_TEST(one_ogre_version_holds_for_every_file) {
    OSSEIN("clip", "game", "-o", "old", "--speed", "reach=2", "--ogre", "1.7");
    ASSERT_HAS(CLEAN(OSSEIN("info", "old/a.mesh")), "1.41");
    ASSERT_HAS(CLEAN(OSSEIN("info", "old/moves.skeleton")), "1.10");
}
END_TEST

START_TEST(convert_for_an_ogre_brings_what_is_linked) {
    ck_assert(cli_make_folder("new"));
    CLEAN(OSSEIN("convert", "game/a.mesh", "new/x.mesh", "--ogre", "1.9"));
    ASSERT_HAS(CLEAN(OSSEIN("info", "new/moves.skeleton")), "1.80");
    ASSERT_LOWER_AT("new/x.mesh", "reach", "1", 2, 1, 4);
    EXPECT(OSSEIN("convert", "new/x.mesh", "new/y.mesh", "--ogre", "1.7"), 0,
           "new/arm.skeleton is left as it is");
    ASSERT_HAS(CLEAN(OSSEIN("info", "new/arm.skeleton")), "1.80");
    EXPECT(OSSEIN("convert", "new/x.mesh", "new/x.mesh", "--ogre", "1.7"), 0, "arm.skeleton.bak");
    ASSERT_HAS(CLEAN(OSSEIN("info", "new/arm.skeleton")), "1.10");
}
END_TEST

START_TEST(outputs_must_fit_in_a_folder) {
    EXPECT(OSSEIN("transform", "game", "-o", "x.mesh", "--scale", "2"), 2, "must name a folder");
    test_put_text("moves.skeleton", ARM);
    EXPECT(OSSEIN("clip", "moves.skeleton", "game", "-o", "out", "--remove", "lift"), 1,
           "would both be written");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("batch");
    TCase *tests = test_command_case(suite, "batch");
    tcase_add_checked_fixture(tests, put_files, NULL);
    tcase_add_test(tests, a_shared_skeleton_is_changed_once);
    tcase_add_test(tests, a_mesh_that_is_left_behind_is_named);
    tcase_add_test(tests, a_broken_file_stops_only_an_edit_in_place);
    tcase_add_test(tests, reports_and_warnings_name_their_files);
    tcase_add_test(tests, one_ogre_version_holds_for_every_file);
    tcase_add_test(tests, convert_for_an_ogre_brings_what_is_linked);
    tcase_add_test(tests, outputs_must_fit_in_a_folder);
    return suite;
}

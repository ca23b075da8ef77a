/* info and validate. */
#include "cli/fixtures.h"
#include "common/files/files.h"

START_TEST(a_skeleton_for_people) {
    test_put_text("a.xml",
                  "<skeleton><bones>" UPPER_BONE LOWER_BONE
                  "<bone id='2' name='prop'><position x='0' y='0' z='0'/>" NO_ROTATION "</bone>"
                  "<bone id='3' name='hand'><position x='0' y='0' z='0'/>" NO_ROTATION
                  "</bone></bones>"
                  "<bonehierarchy><boneparent bone='hand' parent='lower'/>"
                  "<boneparent bone='lower' parent='upper'/></bonehierarchy>" ARM_CLIPS LINK(
                      "more.skeleton", "0.5") "</skeleton>");
    CLEAN(OSSEIN("convert", "a.xml", "a.skeleton", "--endian", "big"));
    ck_assert_str_eq(CLEAN(OSSEIN("info", "a.skeleton")),
                     "a.skeleton: skeleton, binary, version 1.10, big-endian\n"
                     "blend mode: average\n"
                     "\nbones: 4\n"
                     "  handle  parent  name\n"
                     "  0       -       upper\n"
                     "  1       0         lower\n"
                     "  3       1           hand\n"
                     "  2       -       prop\n"
                     "\nanimations: 2\n"
                     "  name   length  tracks  keys  base key frame\n"
                     "  reach  2       1       2\n"
                     "  lift   2       1       2\n"
                     "\nlinks: 1\n"
                     "  name           scale\n"
                     "  more.skeleton  0.5\n");
}
END_TEST

START_TEST(a_skeleton_as_json) {
    test_put_text("a.xml", test_replaced(ARM, "'lift' length='2'>",
                                         "'lift' length='inf'><baseinfo baseanimationname='reach' "
                                         "basekeyframetime='0.5'/>"));
    const char *json = EXPECT(OSSEIN("info", "a.xml", "--json"), 0, "inf");
    ASSERT_HAS(json, "\"kind\": \"skeleton\", \"form\": \"xml\", \"version\": null");
    ASSERT_HAS(json, "{\"name\": \"lift\", \"length\": null, \"tracks\": 1, \"keys\": 2, "
                     "\"base\": {\"animation\": \"reach\", \"time\": 0.5}}");
    ASSERT_VEC3(test_json_position(json, "lower"), 2, 0, 0, 0);
    ASSERT_HAS(OSSEIN("info", "a.xml").out, "reach at 0.5");
}
END_TEST

START_TEST(a_mesh) {
    test_put_text("m.xml", SLEEVE);
    const char *text = CLEAN(OSSEIN("info", "m.xml"));
    ASSERT_HAS(text, "m.xml: mesh, xml\nskeleton: arm.skeleton\nbounds: (0, 0, 0) to (20, 3, 0)\n");
    ASSERT_HAS(text, "cloth     1       triangle_list  3\n");
    ASSERT_HAS(text, "0      crease  1       1         no\n");
    const char *json = CLEAN(OSSEIN("info", "m.xml", "--json"));
    ASSERT_HAS(json, "{\"target\": 1, \"vertices\": 4, \"weights\": 4, \"most_weights\": 2, "
                     "\"unweighted\": 1,");
    ASSERT_HAS(json, "{\"semantic\": \"texcoord\", \"index\": 1, \"type\": \"float2\"}");
    ASSERT_HAS(json, "{\"name\": \"crease\", \"target\": 1, \"vertices\": 1, \"normals\": false}");
}
END_TEST

START_TEST(names_stay_text) {
    osn_skeleton *skeleton = osn_skeleton_create(NULL, NULL, NULL);
    osn_skeleton_add_bone(skeleton, "a\"\\<&\x1B[2J\xFF", OSN_NO_BONE, NULL, NULL);
    ck_assert(osn_skeleton_save(skeleton, "a.skeleton", NULL, NULL));
    osn_skeleton_release(skeleton);
    ASSERT_HAS(OSSEIN("info", "a.skeleton").out, "a\"\\<&\\x1b[2J\\xff\n");
    ASSERT_HAS(OSSEIN("pose", "a.skeleton").out, "a\"\\<&\\x1b[2J\\xff ");
    ASSERT_HAS(OSSEIN("info", "a.skeleton", "--json").out, "\"a\\\"\\\\<&\\u001b[2J\\u00ff\"");
    EXPECT(OSSEIN("info", "no\x1B[2J\nfile"), 1, "no\\x1b[2J\\x0afile");
}
END_TEST

START_TEST(validate_lists_every_file) {
    test_put_text("arm.skeleton.xml", ARM);
    test_put_text("comma.skeleton.xml", test_replaced(ARM, "x='2'", "x='2,0'"));
    test_put_text("lost.skeleton.xml", BARE_ARM(LINK("gone.skeleton", "1")));
    test_put_text("sleeve.mesh.xml", SLEEVE);
    test_run run = OSSEIN("validate", ".");
    ASSERT_HAS(run.err, "comma");
    ASSERT_HAS(EXPECT(run, 1, "gone.skeleton"), "./arm.skeleton.xml: ok\n"
                                                "./comma.skeleton.xml: 1 warning\n"
                                                "./lost.skeleton.xml: failed\n"
                                                "./sleeve.mesh.xml: ");
    ASSERT_HAS(EXPECT(OSSEIN("validate", "arm.skeleton.xml", "comma.skeleton.xml"), 0, "comma"),
               "1 ok, 1 with warnings, 0 failed\n");
}
END_TEST

START_TEST(validate_seeks_links_in_the_whole_tree) {
    ck_assert(cli_make_folders("game/models/") && cli_make_folders("game/rigs/") &&
              cli_make_folders("game/other/"));
    test_put_text("game/models/sleeve.mesh.xml", test_replaced(SLEEVE, "arm.skel", "Leg.Skel"));
    test_put_text("game/rigs/leg.skeleton.xml", test_replaced(ARM, "x='2'", "x='2,0'"));
    test_put_text("game/other/user.skeleton.xml", BARE_ARM(LINK("LEG.skeleton", "1")));
    test_put_text("game/other/leg.skeleton.xml", ARM);
    test_put_text("game/other/gone.skeleton.bak", "not read");
    const char *out = EXPECT(OSSEIN("validate", "game"), 0, "which 2 files there could be");
    /* The file beside it wins over the one with the warning. */
    ASSERT_HAS(out, "game/other/user.skeleton.xml: ok");
    ASSERT_HAS(out, "game/rigs/leg.skeleton.xml: 1 warning");
    ASSERT_HAS(out, " 0 failed");
    EXPECT(OSSEIN("validate", "game/models"), 1, "cannot find the skeleton");
}
END_TEST

START_TEST(strict_fails_on_warnings) {
    test_put_text("arm.skeleton.xml", ARM);
    test_put_text("comma.xml", test_replaced(ARM, "x='2'", "x='2,0'"));
    CLEAN(OSSEIN("validate", "--strict", "arm.skeleton.xml"));
    EXPECT(OSSEIN("validate", "--strict", "comma.xml"), 1, "comma");
    test_put_text("stray.mesh.xml", test_replaced(SLEEVE, "boneindex='1'", "boneindex='77'"));
    EXPECT(OSSEIN("validate", "stray.mesh.xml"), 0, "77");
    EXPECT(OSSEIN("validate", "--strict", "stray.mesh.xml"), 1, "77");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("info and validate");
    TCase *tests = test_command_case(suite, "info and validate");
    tcase_add_test(tests, a_skeleton_for_people);
    tcase_add_test(tests, a_skeleton_as_json);
    tcase_add_test(tests, a_mesh);
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, validate_lists_every_file);
    tcase_add_test(tests, validate_seeks_links_in_the_whole_tree);
    tcase_add_test(tests, strict_fails_on_warnings);
    return suite;
}

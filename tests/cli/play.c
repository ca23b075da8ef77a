/* pose and bench, and with them the PLAY options. */
#include "cli/fixtures.h"
#include "common/files/files.h"

#include <sys/stat.h>

#define POSE(file, ...) OSSEIN("pose", file, "--json", __VA_ARGS__)
#define ASSERT_LOWER(run, x, y, z) \
    ASSERT_VEC3(test_json_position(CLEAN(run), "lower"), x, y, z, 1e-5)
#define REACH "--anim", "reach", "--time", "0.5"
#define LIFT "--anim", "lift", "--time", "1"

static void put_arm(void) {
    test_put_text("arm.skeleton.xml", ARM);
    test_put_text("bare.xml", BARE_ARM(""));
}

START_TEST(json_has_the_promised_form) {
    ck_assert_str_eq(
        CLEAN(POSE("arm.skeleton.xml", REACH)),
        "{\"bones\": [\n"
        "  {\"handle\": 0, \"name\": \"upper\", \"parent\": null, \"position\": [0, 1, 0], "
        "\"orientation\": [1, 0, 0, 0], \"scale\": [1, 1, 1], "
        "\"matrix\": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]},\n"
        "  {\"handle\": 1, \"name\": \"lower\", \"parent\": 0, \"position\": [2, 1, 2], "
        "\"orientation\": [1, 0, 0, 0], \"scale\": [1, 1, 1], "
        "\"matrix\": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 2]}]}\n");
    ASSERT_HAS(CLEAN(OSSEIN("pose", "arm.skeleton.xml", REACH)),
               "1       lower   2.00000   1.00000   2.00000   1.00000");
}
END_TEST

START_TEST(options_apply_to_the_state_before_them) {
    ASSERT_LOWER(POSE("arm.skeleton.xml", "--anim", "reach", "--time", "-0.5"), 2, 1, 6);
    ASSERT_LOWER(POSE("arm.skeleton.xml", "--anim", "reach", "--time=2.5", "--no-loop"), 2, 1, 8);
    ASSERT_LOWER(POSE("arm.skeleton.xml", REACH, "--weight", "0.25", LIFT, "--weight", "0.5"), 2, 3,
                 0.5f);
    EXPECT(POSE("arm.skeleton.xml", "--time", "1", "--anim", "reach"), 2, "must follow an --anim");
}
END_TEST

START_TEST(blend_modes) {
    ASSERT_LOWER(POSE("arm.skeleton.xml", REACH, LIFT), 2, 3, 1);
    ASSERT_LOWER(POSE("arm.skeleton.xml", REACH, LIFT, "--blend", "cumulative"), 2, 5, 2);
    ASSERT_LOWER(POSE("arm.skeleton.xml", REACH, LIFT, "--blend", "layered"), 2, 5, 2);
}
END_TEST

START_TEST(layers_replace_or_add) {
    test_put_text("two.xml", test_replaced(ARM, "<track bone='upper'", "<track bone='lower'"));
    ASSERT_LOWER(POSE("two.xml", "--blend", "layered", REACH, LIFT), 2, 3, 1);
    ASSERT_LOWER(POSE("two.xml", "--blend", "layered", REACH, LIFT, "--layer", "1"), 2, 5, 0);
    ASSERT_LOWER(POSE("two.xml", "--blend", "layered", REACH, LIFT, "--layer", "1", "--additive"),
                 2, 5, 2);
    EXPECT(POSE("two.xml", REACH, "--layer", "1"), 0, "without --blend layered");
    EXPECT(POSE("two.xml", REACH, "--layer", "256"), 2, "0 to 255");
}
END_TEST

START_TEST(masks_split_at_the_last_equals_sign) {
    test_put_text("odd.xml", test_replaced(ARM, "upper", "a=b"));
    ASSERT_LOWER(POSE("odd.xml", LIFT, "--mask", "a=b=0.25"), 2, 2, 0);
    ASSERT_LOWER(POSE("odd.xml", LIFT, "--mask", "lower=0"), 2, 5, 0);
    EXPECT(POSE("odd.xml", LIFT, "--mask", "lowre=0"), 1, "no bone \"lowre\"; nearest: \"lower\"");
    EXPECT(POSE("odd.xml", LIFT, "--mask", "lower"), 2, "equals sign");
}
END_TEST

START_TEST(splines) {
    /* Hermite at u = 1/4 from 0 to 8, with both tangents 4: 8 × 5/32 + 4 × (9/64 − 3/64). */
    ASSERT_LOWER(POSE("arm.skeleton.xml", REACH, "--interp", "spline"), 2, 1, 1.625f);

    /* Keys on one straight line, unevenly spaced: only the timed spline keeps to it. */
    test_put_text(
        "spaced.xml",
        test_replaced(ARM, LAST_KEY,
                      "<keyframe time='0.25'><translate x='0' y='0' z='1'/></keyframe>"
                      "<keyframe time='0.75'><translate x='0' y='0' z='3'/></keyframe>" LAST_KEY));
    ASSERT_LOWER(POSE("spaced.xml", REACH, "--interp", "timed-spline"), 2, 1, 2);
    ASSERT_LOWER(POSE("spaced.xml", REACH, "--interp", "spline"), 2, 1, 1.75f);
}
END_TEST

START_TEST(rotation_modes) {
    test_put_text("rotating.xml",
                  test_replaced(ARM, "<translate x='0' y='8' z='0'/>",
                                "<rotate angle='2'><axis x='0' y='0' z='1'/></rotate>"));
    float lerped = 2 * atan2f(0.25f * sinf(1), 0.75f + 0.25f * cosf(1));
    ASSERT_LOWER(POSE("rotating.xml", "--anim", "lift", "--time", "0.5"), 2 * cosf(lerped),
                 1 + 2 * sinf(lerped), 0);
    ASSERT_LOWER(POSE("rotating.xml", "--anim", "lift", "--time", "0.5", "--rotation", "spherical"),
                 2 * cosf(0.5f), 1 + 2 * sinf(0.5f), 0);
}
END_TEST

START_TEST(matrix_inheritance_scales_along_the_parents_axis) {
    const char *text = test_replaced(ARM, "<translate x='0' y='8' z='0'/>", "<scale x='5'/>");
    test_put_text("rotated.xml", test_replaced(text, "x='2' y='0' z='0'/>" NO_ROTATION,
                                               "x='2' y='0' z='0'/><rotation angle='1.5707963'>"
                                               "<axis x='0' y='0' z='1'/></rotation>"));
    float ogre[12], whole[12];
    test_json_numbers(CLEAN(POSE("rotated.xml", LIFT)), "lower", "matrix", ogre, 12);
    test_json_numbers(CLEAN(POSE("rotated.xml", LIFT, "--inherit", "matrix")), "lower", "matrix",
                      whole, 12);
    /* Ogre's matrix moves the bone's origin to the same place as the whole product does. */
    ASSERT_NEAR(ogre[0] * 2 + ogre[1] + ogre[3], 6, 1e-5);
    ASSERT_NEAR(test_gap(whole, (float[]){3, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0}, 12), 0, 1e-5);
}
END_TEST

START_TEST(links_from_the_command_line) {
    ASSERT_LOWER(POSE("bare.xml", REACH, "--link", "arm.skeleton", "--link-scale", "2"), 2, 1, 4);
    ASSERT_LOWER(POSE("bare.xml", REACH, "--link", "arm.skeleton", "--interp", "spline"), 2, 1,
                 1.625f);
    ck_assert_int_eq(mkdir("far", 0700), 0);
    test_put_text("far/bare.xml", BARE_ARM(""));
    ASSERT_LOWER(POSE("far/bare.xml", REACH, "--link", "./arm.skeleton.xml"), 2, 1, 2);
    EXPECT(POSE("bare.xml", "--link", "lost.skeleton"), 1, "lost.skeleton");
    EXPECT(POSE("bare.xml", "--link-scale", "2"), 2, "must follow a --link");
    EXPECT(POSE("bare.xml", REACH), 1, "no animation \"reach\", nor any other");
}
END_TEST

START_TEST(a_hidden_clip_goes_by_its_links_name) {
    ck_assert(cli_make_folder("mod"));
    const char *owner = test_replaced(ARM, "</skeleton>", LINK("more.xml", "1") "</skeleton>");
    test_put_text("own.xml", owner);
    test_put_text("mod/own.xml", owner);
    test_put_text("more.xml", test_replaced(ARM, "z='8'", "z='16'"));
    test_put_text("mod/more.xml", ARM);
    ASSERT_LOWER(POSE("own.xml", "--anim", "more.xml:reach", "--time", "0.5"), 2, 1, 4);
    ASSERT_LOWER(POSE("own.xml", "--anim", "more.xml:reach", "--time", "0.5", "--interp", "spline"),
                 2, 1, 3.25f);
    ASSERT_HAS(EXPECT(OSSEIN("diff", "own.xml", "mod/own.xml"), 1, NULL), "'more.xml:reach' puts");
}
END_TEST

START_TEST(paths_come_after_the_files_own_folder) {
    ck_assert_int_eq(mkdir("far", 0700), 0);
    test_put_text("far/user.xml", BARE_ARM(LINK("arm.skeleton", "1")));
    EXPECT(POSE("far/user.xml", REACH), 1, "arm.skeleton");
    ASSERT_LOWER(POSE("far/user.xml", REACH, "--path", "."), 2, 1, 2);
    test_put_text("far/arm.skeleton.xml", test_replaced(ARM, "z='8'", "z='12'"));
    ASSERT_LOWER(POSE("far/user.xml", REACH, "--path", "."), 2, 1, 3);
    EXPECT(POSE("far/user.xml", "--path", "nowhere"), 1, "nowhere");
}
END_TEST

START_TEST(a_tree_stands_for_our_graphs_too) {
    static const char sound[] = "ossein-graph 1\nclip reach\noutput reach\n";
    static const char broken[] = "ossein-graph 1\nclip reach\noutput lift\n";
    static const char other[] = "digraph { a -> b }\n";
    test_put_text("sound.graph", sound);
    test_put_text("other.graph", other);
    write_zip("sound.zip", true, (const char *[]){"inner.graph", sound, NULL});
    write_zip("other.zip", true, (const char *[]){"chart.graph", other, NULL});
    const char *report = CLEAN(OSSEIN("validate", "."));
    ASSERT_HAS(report, "./sound.graph: ok");
    ASSERT_HAS(report, "./sound.zip/inner.graph: ok");
    ck_assert(!test_has(report, "other"));
    /* Each zip's file of a shared name is judged by its own bytes, whichever comes first. */
    write_zip("z-other.zip", true, (const char *[]){"inner.graph", other, NULL});
    write_zip("z-sound.zip", true, (const char *[]){"chart.graph", sound, NULL});
    report = CLEAN(OSSEIN("validate", "."));
    ASSERT_HAS(report, "./z-sound.zip/chart.graph: ok");
    ck_assert(!test_has(report, "other"));
    write_zip("broken.zip", true, (const char *[]){"packed.graph", broken, NULL});
    EXPECT(OSSEIN("validate", "broken.zip"), 1, "packed.graph:3: no earlier node");
    test_put_text("broken.graph", broken);
    EXPECT(OSSEIN("validate", ".", "--link", "arm.skeleton.xml"), 1,
           "broken.graph:3: no earlier node");
}
END_TEST

START_TEST(links_in_a_zip_and_gzipped_files) {
    write_zip("pack.zip", true, (const char *[]){"clips/moves.skeleton.xml", ARM, NULL});
    test_put_text("user.xml", BARE_ARM(LINK("moves.skeleton", "1")));
    CLEAN(OSSEIN("convert", "user.xml", "user.skeleton.gz"));
    ck_assert_mem_eq(test_get_bytes("user.skeleton.gz", NULL), "\x1F\x8B", 2);
    ASSERT_LOWER(POSE("user.skeleton.gz", REACH, "--path", "pack.zip"), 2, 1, 2);
    ck_assert_str_eq(CLEAN(OSSEIN("validate", "pack.zip")),
                     "pack.zip/clips/moves.skeleton.xml: ok\n");
    const char *tree = OSSEIN("validate", ".").out;
    ASSERT_HAS(tree, "./user.skeleton.gz: ok");
    ASSERT_HAS(tree, "./pack.zip/clips/moves.skeleton.xml: ok");
}
END_TEST

START_TEST(a_warning_is_given_once) {
    test_put_text("stump.xml", "<skeleton><bones>" UPPER_BONE
                               "</bones>" LINK("arm.skeleton", "1") "</skeleton>");
    test_run run = POSE("stump.xml", REACH, "--interp", "spline");
    EXPECT(run, 0, "lower");
    ck_assert_str_eq(strchr(run.err, '\n'), "\n");
}
END_TEST

START_TEST(a_mesh_stands_for_its_skeleton) {
    test_put_text("sleeve.mesh.xml", SLEEVE);
    ASSERT_LOWER(POSE("sleeve.mesh.xml", REACH), 2, 1, 2);
    test_put_text("rigid.mesh.xml",
                  test_replaced(SLEEVE, "<skeletonlink name='arm.skeleton'/>", ""));
    EXPECT(POSE("rigid.mesh.xml", REACH), 1, "without a skeleton");
}
END_TEST

START_TEST(bench_gives_the_last_instances_matrices) {
    const char *json = CLEAN(OSSEIN("bench", "arm.skeleton.xml", REACH, "--instances", "4",
                                    "--frames", "30", "--threads", _i ? "3" : "1", "--json"));
    /* It starts at frac(3 × 0.618034) × 2 s, and half a second later has wrapped. */
    float last[24];
    test_json_numbers(json, "", "last", last, 24);
    ASSERT_NEAR(last[23], 4 * (0.854102 * 2 + 0.5 - 2), 1e-4);
    ck_assert_float_gt(test_json_number(json, "", "ns_per_bone"), 0);
    ASSERT_HAS(json, osn_cpu_name(osn_cpu_select(OSN_CPU_BEST)));
}
END_TEST

START_TEST(bench_for_people) {
    setenv("OSSEIN_CPU", "scalar", 1);
    const char *text = CLEAN(OSSEIN("bench", "arm.skeleton.xml", REACH, "--frames", "1"));
    unsetenv("OSSEIN_CPU");
    ASSERT_HAS(text, "kernel     scalar\ninstances  1000\n");
    EXPECT(OSSEIN("bench", "arm.skeleton.xml", "--frames", "1"), 0, "no --anim");
    EXPECT(OSSEIN("bench", "arm.skeleton.xml", "--frames", "0"), 2, "whole number");
    EXPECT(OSSEIN("bench", "arm.skeleton.xml", "--anim", "Reach"), 1, "nearest: \"reach\"");
    test_put_text("none.xml", "<skeleton><bones/></skeleton>");
    EXPECT(OSSEIN("bench", "none.xml"), 1, "no bones");
}
END_TEST

static void put_graph(void) {
    test_put_text("arm.graph", "ossein-graph 1\nnumber w range 0 1\ntrigger go\nclip reach\n"
                               "clip lift\nlayer l base none input reach weight w\nmachine m\n"
                               "state l\nstate lift\ntransition l -> lift when go\noutput m\n");
}

START_TEST(a_graph_plays_to_its_time_with_each_value_at_its_own) {
    put_graph();
#define GRAPH "--graph", "arm.graph", "--time", "0.5"
    ASSERT_LOWER(POSE("arm.skeleton.xml", GRAPH, "--set", "w=0.25"), 2, 1, 0.5f);
    ASSERT_LOWER(POSE("arm.skeleton.xml", GRAPH, "--set", "w@0.5"), 2, 1, 2);
    const char *json = CLEAN(POSE("arm.skeleton.xml", GRAPH, "--set", "go@0.125"));
    ASSERT_HAS(json, "\"state\": \"lift\"");
    ASSERT_NEAR(test_json_number(json, "\"node\": \"lift\"", "time"), 0.375, 1e-6);
    ASSERT_HAS(CLEAN(OSSEIN("pose", "arm.skeleton.xml", GRAPH, "--set", "go")), "0.500 s");
    ASSERT_HAS(CLEAN(OSSEIN("bench", "arm.skeleton.xml", GRAPH, "--instances", "3", "--json")),
               "ns_per_bone");
    EXPECT(POSE("arm.skeleton.xml", GRAPH, "--set", "og"), 1, "no parameter \"og\"");
    EXPECT(POSE("arm.skeleton.xml", GRAPH, "--set", "w=2"), 0, "range of 0 to 1");
    EXPECT(POSE("arm.skeleton.xml", GRAPH, "--set", "go@1"), 0, "plays only to 0.5 s");
    EXPECT(POSE("arm.skeleton.xml", GRAPH, "--set", "w=x"), 2, "as in speed=2");
    EXPECT(POSE("arm.skeleton.xml", GRAPH, REACH), 0, "the graph makes the pose");
    EXPECT(POSE("arm.skeleton.xml", "--set", "go"), 2, "must follow a --graph");
    EXPECT(POSE("bare.xml", GRAPH), 1, "arm.graph:4: no clip");
    EXPECT(POSE("arm.skeleton.xml", "--graph", "bare.xml"), 1, "it is a skeleton, not a graph");
    ASSERT_HAS(CLEAN(OSSEIN("validate", "arm.graph")), "arm.graph: ok");
    test_put_text("bad.graph", "ossein-graph 1\nclip a\noutput b\n");
    EXPECT(OSSEIN("validate", "bad.graph"), 1, "bad.graph:3: no earlier node");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("playing commands");
    TCase *tests = test_command_case(suite, "pose and bench");
    tcase_add_checked_fixture(tests, put_arm, NULL);
    tcase_add_test(tests, json_has_the_promised_form);
    tcase_add_test(tests, options_apply_to_the_state_before_them);
    tcase_add_test(tests, blend_modes);
    tcase_add_test(tests, layers_replace_or_add);
    tcase_add_test(tests, masks_split_at_the_last_equals_sign);
    tcase_add_test(tests, splines);
    tcase_add_test(tests, rotation_modes);
    tcase_add_test(tests, matrix_inheritance_scales_along_the_parents_axis);
    tcase_add_test(tests, links_from_the_command_line);
    tcase_add_test(tests, a_hidden_clip_goes_by_its_links_name);
    tcase_add_test(tests, paths_come_after_the_files_own_folder);
    tcase_add_test(tests, links_in_a_zip_and_gzipped_files);
    tcase_add_test(tests, a_tree_stands_for_our_graphs_too);
    tcase_add_test(tests, a_warning_is_given_once);
    tcase_add_test(tests, a_mesh_stands_for_its_skeleton);
    tcase_add_test(tests, bench_for_people);
    tcase_add_test(tests, a_graph_plays_to_its_time_with_each_value_at_its_own);
    tcase_add_loop_test(tests, bench_gives_the_last_instances_matrices, 0, 2);
    return suite;
}

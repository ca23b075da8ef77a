/* `skin`, and `bench` on a mesh. */
#include "cli/fixtures.h"

#define CREASE_CLIP                                                                 \
    "</poses><animations><animation name='fold' length='4'><tracks>"                \
    "<track target='submesh' index='0' type='pose'><keyframes><keyframe time='0'/>" \
    "<keyframe time='2'><poseref poseindex='0' influence='1'/></keyframe>"          \
    "</keyframes></track></tracks></animation></animations>"

static void put_files(void) {
    test_put_text("arm.skeleton.xml", ARM);
    test_put_text("sleeve.mesh.xml", test_replaced(SLEEVE, "</poses>", CREASE_CLIP));
}

static void assert_heights(const char *json, float z1, float z2) {
    float got[12];
    const float wanted[] = {0, 0, 0, 9, 0, z1, 0, 2, z2, 20, 3, 0};
    test_json_numbers(json, "geometry", "positions", got, 12);
    ck_assert_float_lt(test_gap(got, wanted, 12), 1e-5f);
}

static float top_of(const char *json, const char *box) {
    float corner[3];
    test_json_numbers(json, box, "max", corner, 3);
    return corner[2];
}

#define SKIN(...) OSSEIN("skin", "sleeve.mesh.xml", __VA_ARGS__)

/* One of the sleeve's vertices has no weights, and so follows the first bone. */
#define WARNED(run) EXPECT(run, 0, "1 vertex has no bone weights")

START_TEST(skin_prints_vertices_and_bounds) {
    put_files();
    const char *json = WARNED(SKIN("--anim", "reach", "--time", "1", "--clip-bounds", "--json"));
    assert_heights(json, 4, 2);
    ck_assert_float_eq(test_json_number(json, "geometry", "target"), 1);
    ck_assert(!strstr(json, "normals"));
    ASSERT_NEAR(top_of(json, "\"bounds\""), 4, 1e-5);
    ASSERT_NEAR(top_of(json, "bone_bounds"), 4, 1e-3);
    ASSERT_NEAR(top_of(json, "clip_bounds"), 8.1, 0.1);
    const char *table = WARNED(SKIN("--anim", "reach", "--time", "1"));
    ASSERT_HAS(table, "9.00000");
    ASSERT_HAS(table, "from bones");
}
END_TEST

START_TEST(options_reach_the_entity) {
    put_files();
    assert_heights(WARNED(SKIN("--pose", "crease=-3", "--json")), -3, 0);
    assert_heights(WARNED(SKIN("--anim", "fold", "--time", "3", "--json")), 1, 0);
    assert_heights(WARNED(SKIN("--anim", "fold", "--time", "3", "--after-last", "wrap", "--json")),
                   0.5f, 0);
    assert_heights(WARNED(SKIN("--anim", "reach", "--time", "1", "--influences", "1", "--method",
                               "dual-quaternion", "--json")),
                   4, 4);
    test_put_text("sleeve.mesh.xml",
                  test_replaced(SLEEVE, "<skeletonlink name='arm.skeleton'/>", ""));
    assert_heights(
        EXPECT(SKIN("--pose", "crease=2", "--json"), 0, "2 bones that the skeleton lacks"), 2, 0);
}
END_TEST

START_TEST(normals_are_printed_where_there_are_any) {
    const char *walker = TEST_SOURCE_DIR "/data/walker.mesh.xml";
    float n[3];
    test_json_numbers(CLEAN(OSSEIN("skin", walker, "--anim", "walk", "--json")), "geometry",
                      "normals", n, 3);
    ASSERT_NEAR(n[0] * n[0] + n[1] * n[1] + n[2] * n[2], 1, 1e-4);
}
END_TEST

START_TEST(mistakes_are_explained) {
    put_files();
    EXPECT(SKIN("--pose", "creese=1"), 1, "crease");
    EXPECT(SKIN("--anim", "fould"), 1, "fold");
    EXPECT(SKIN("--pose", "crease"), 2, "equals sign");
    EXPECT(SKIN("--influences", "9"), 2, "1 to 8");
    EXPECT(OSSEIN("skin", "arm.skeleton.xml"), 1, "not a mesh");
    test_put_text("empty.mesh.xml", "<mesh><submeshes/></mesh>");
    ASSERT_HAS(CLEAN(OSSEIN("skin", "empty.mesh.xml", "--json")), "null");
    EXPECT(OSSEIN("bench", "empty.mesh.xml", "--instances", "1"), 1, "no vertices");
}
END_TEST

/* The last of 3 instances starts 0.236068 of the way through "reach", and plays half a second. */
START_TEST(bench_skins_every_frame) {
    put_files();
    test_put_text("sleeve.mesh.xml", test_replaced(SLEEVE, "vertexindex='1'", "vertexindex='3'"));
    const char *json = WARNED(OSSEIN("bench", "sleeve.mesh.xml", "--anim", "reach", "--instances",
                                     "3", "--frames", "30", "--threads", _i ? "2" : "1", "--json"));
    ck_assert_float_gt(test_json_number(json, "kernel", "ns_per_vertex"), 0);
    float last[3];
    test_json_numbers(json, "kernel", "last_position", last, 3);
    ASSERT_NEAR(last[2], 4 * (2 * 0.236068 + 0.5), 1e-4);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("skin");
    TCase *tests = test_command_case(suite, "skin");
    tcase_add_test(tests, skin_prints_vertices_and_bounds);
    tcase_add_test(tests, options_reach_the_entity);
    tcase_add_test(tests, normals_are_printed_where_there_are_any);
    tcase_add_test(tests, mistakes_are_explained);
    tcase_add_loop_test(tests, bench_skins_every_frame, 0, 2);
    return suite;
}

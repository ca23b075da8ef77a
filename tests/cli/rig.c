#include "cli/harness.h"

static const char HOUND_MARKS[] = TEST_SOURCE_DIR "/data/hound.marks";
static const char HOUND_MESH[] = TEST_SOURCE_DIR "/data/hound.mesh.xml";
static const char GIANT[] = TEST_SOURCE_DIR "/data/giant.skeleton.xml";

static const char ROD[] = "point a 0 0 0 4\npoint b 4 0 0 4 joint\npoint c 8 0 0 4\nlink a b c\n";

/* The first vertex is 4 from the first bone and 5 from the second; the last is past the far end. */
static const char PATCH[] = "<mesh><submeshes><submesh material='m' usesharedvertices='false'>"
                            "<faces count='1'><face v1='0' v2='1' v3='2'/></faces>"
                            "<geometry vertexcount='3'><vertexbuffer positions='true'>"
                            "<vertex><position x='1' y='4' z='0'/></vertex>"
                            "<vertex><position x='4' y='4' z='0'/></vertex>"
                            "<vertex><position x='9' y='1' z='0'/></vertex>"
                            "</vertexbuffer></geometry></submesh></submeshes></mesh>";

static const char LIFT[] = "<animations><animation name='lift' length='1'><tracks>"
                           "<track bone='bone2'><keyframes><keyframe time='0'>"
                           "<translate x='0' y='0' z='1'/></keyframe></keyframes></track>"
                           "</tracks></animation></animations></skeleton>";

static void put_files(void) {
    test_put_text("rod.marks", ROD);
    test_put_text("patch.mesh.xml", PATCH);
}

START_TEST(marks_become_a_skeleton) {
    const char *table = CLEAN(OSSEIN("rig", HOUND_MARKS, "-o", "h.skeleton"));
    ASSERT_HAS(table, "limb1_2.L  limb1_1.L  elbow.L      wrist.L");
    const char *pose = CLEAN(OSSEIN("pose", "h.skeleton", "--json"));
    ASSERT_VEC3(test_json_position(pose, "limb2_3.R"), -0.15f, 0.22f, -0.46f, 1e-6);
    ASSERT_VEC3(test_json_position(pose, "neck2"), 0, 0.98f, 0.6f, 1e-6);
    const char *json = CLEAN(OSSEIN("rig", HOUND_MARKS, "-o", "h.skeleton.xml", "--json"));
    ASSERT_NEAR(test_json_number(json, "\"neck2\"", "tail_radius"), 0.055, 1e-7);
    ASSERT_HAS(json, "\"side\": \"left\"");
    ASSERT_HAS(CLEAN(OSSEIN("rig", HOUND_MARKS, "--mesh", HOUND_MESH, "-o", "rigged.mesh")),
               "wrote rigged.mesh and rigged.skeleton");
    CLEAN(OSSEIN("validate", "--strict", "rigged.mesh"));
}
END_TEST

/* Lifts the second bone by 1, so that each vertex's z is its weight for that bone. */
static void check_weights(float first, float second, float third) {
    const char *skeleton = test_get_bytes("out.skeleton.xml", NULL);
    test_put_text("out.skeleton.xml", test_replaced(skeleton, "</skeleton>", LIFT));
    float got[9], want[9] = {1, 4, first, 4, 4, second, 9, 1, third};
    test_json_numbers(CLEAN(OSSEIN("skin", "out.mesh.xml", "--anim", "lift", "--json")), "target",
                      "positions", got, 9);
    ck_assert_float_le(test_gap(got, want, 9), 1e-5);
}

START_TEST(the_skinned_mesh_follows_its_bones) {
    put_files();
    CLEAN(OSSEIN("rig", "rod.marks", "--mesh", "patch.mesh.xml", "-o", "out.mesh.xml"));
    check_weights(0.36f / 1.36f, 0.5f, 1);
    const char *json = EXPECT(OSSEIN("rig", "rod.marks", "--mesh", "out.mesh.xml", "-o",
                                     "out.mesh.xml", "--blend", "1", "--json"),
                              0, "out.skeleton.xml.bak");
    ck_assert_int_eq(json[0], '{');
    /* The last vertex is now in reach of the first bone, whose share is 2 / 26. */
    check_weights(0.64f / 1.64f, 0.5f, 13.0f / 14);
    EXPECT(OSSEIN("rig", "rod.marks", "--mesh", "patch.mesh.xml", "-o", "out.mesh.xml",
                  "--influences", "1"),
           0, "stays as it is");
    check_weights(0, 0, 1);
    EXPECT(OSSEIN("rig", "rod.marks", "--mesh", "out.mesh.xml", "-o", "out.mesh.xml.gz"), 1,
           "would replace out.skeleton.xml");
    EXPECT(OSSEIN("rig", HOUND_MARKS, "--mesh", "patch.mesh.xml", "-o", "far.mesh"), 0,
           "same units");
}
END_TEST

START_TEST(faults_are_named_and_write_nothing) {
    put_files();
    const char *hound = test_get_bytes(HOUND_MARKS, NULL);
    test_put_text("lame.marks", test_replaced(hound, "0.32   0.085   limb\npoint elbow.R",
                                              "0.32   0.085\npoint elbow.R"));
    EXPECT(OSSEIN("rig", "lame.marks", "-o", "o.skeleton"), 1,
           "lame.marks:20: point 'shoulder.L' starts a limb without a partner");
    EXPECT(OSSEIN("rig", "none.marks", "-o", "o.skeleton"), 1, "none.marks");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "o.mesh"), 1, "this is an Ogre skeleton");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "o.mesh", "--mesh", "none.mesh"), 1, "none.mesh");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "o.mesh", "--mesh", GIANT), 1,
           "is a skeleton, not a mesh");
    EXPECT(OSSEIN("rig", "rod.marks"), 2, "-o OUT is needed");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "./rod.marks"), 2, "would replace the marks");
    EXPECT(OSSEIN("rig", "patch.mesh.xml", "-o", "o.mesh"), 2, "give a mesh with --mesh");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "o.skeleton", "--mesh", "patch.mesh.xml"), 2,
           "OUT is the new mesh");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "o.mesh", "--blend", "1"), 2, "need --mesh");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "o.mesh", "--blend", "2"), 2, "1 at most");
    EXPECT(OSSEIN("rig", "rod.marks", "-o", "o.mesh", "--influences", "9"), 2, "8 at most");
    ck_assert(!test_exists("o.skeleton") && !test_exists("o.mesh"));
    ck_assert_str_eq(test_get_bytes("rod.marks", NULL), ROD);
}
END_TEST

static void put_example(const char *fence, const char *path) {
    const char *start = strstr(test_get_bytes(TEST_SOURCE_DIR "/docs/editing.md", NULL), fence);
    ck_assert_ptr_nonnull(start);
    start += strlen(fence);
    test_put_bytes(path, start, strcspn(start, "`"));
}

START_TEST(the_manuals_examples_work) {
    put_example("```marks", "snake.marks");
    ASSERT_HAS(CLEAN(OSSEIN("rig", "snake.marks", "-o", "s.skeleton")), "neck1   spine2  nape");
    put_example("```map", "a.map");
    osn_error error;
    osn_bone_map *map = osn_bone_map_load("a.map", NULL, &error);
    ASSERT_OK(map);
    ck_assert_uint_eq(osn_bone_map_count(map), 3);
    ck_assert_str_eq(osn_bone_map_pair(map, 1).source, "a = b");
    osn_bone_map_destroy(map);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rig");
    TCase *tests = test_command_case(suite, "rig");
    tcase_add_test(tests, marks_become_a_skeleton);
    tcase_add_test(tests, the_skinned_mesh_follows_its_bones);
    tcase_add_test(tests, faults_are_named_and_write_nothing);
    tcase_add_test(tests, the_manuals_examples_work);
    return suite;
}

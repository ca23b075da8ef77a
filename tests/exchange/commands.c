#include "exchange/gltf/reader.h"
#include "exchange/gltf/writer.h"

#include <sys/stat.h>

static const char walker_mesh[] = TEST_SOURCE_DIR "/data/walker.mesh.xml";
static const char walker_skeleton[] = TEST_SOURCE_DIR "/data/walker.skeleton.xml";
static const char giant_skeleton[] = TEST_SOURCE_DIR "/data/giant.skeleton.xml";

static void open_file(const char *path) {
    size_t size;
    const char *data = test_get_bytes(path, &size);
    gltf_open(data, size);
}

START_TEST(the_walker_goes_to_gltf_and_back) {
    CLEAN(OSSEIN("convert", walker_mesh, "walker.glb"));
    open_file("walker.glb");
    ck_assert_uint_eq(json_array_size(gltf_json("animations")), 7);
    CLEAN(OSSEIN("convert", "walker.glb", "back.mesh"));
    const char *before =
        CLEAN(OSSEIN("pose", walker_skeleton, "--anim", "run", "--time", "0.23", "--json"));
    const char *after =
        CLEAN(OSSEIN("pose", "back.skeleton", "--anim", "run", "--time", "0.23", "--json"));
    ASSERT_OK((skeleton = osn_skeleton_load("back.skeleton", NULL, &error)));
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 20);
    for (int bone = 0; bone < 20; bone++) {
        const char *name = osn_skeleton_bone_name(skeleton, bone);
        ck_assert_float_le(
            test_vec3_gap(test_json_position(before, name), test_json_position(after, name)),
            2e-4f);
    }
}
END_TEST

static void assert_same_file(const char *a, const char *b) {
    size_t a_size, b_size;
    const char *first = test_get_bytes(a, &a_size), *second = test_get_bytes(b, &b_size);
    ck_assert_msg(a_size == b_size && !memcmp(first, second, a_size), "%s is not %s", a, b);
}

/* The game's script is out of reach, and a second definition of its materials would stop Ogre. */
START_TEST(like_gives_the_original_back_and_no_material) {
    ck_assert(mkdir("mod", 0700) == 0);
    CLEAN(OSSEIN("convert", walker_mesh, "walker.mesh"));
    CLEAN(OSSEIN("convert", walker_skeleton, "walker.skeleton"));
    CLEAN(OSSEIN("convert", walker_mesh, "edit.glb"));
    ASSERT_HAS(CLEAN(OSSEIN("convert", "edit.glb", "mod/walker.mesh", "--like", "walker.mesh")),
               "as in the original: 20 bones, 5 animations, 3 submeshes, 1 pose");
    assert_same_file("walker.mesh", "mod/walker.mesh");
    assert_same_file("walker.skeleton", "mod/walker.skeleton");
    ck_assert(!test_exists("mod/walker.material"));
}
END_TEST

START_TEST(a_renumbered_skeleton_is_said_not_to_fit) {
    CLEAN(OSSEIN("convert", walker_mesh, "walker.mesh"));
    const char *text = test_get_bytes(walker_skeleton, NULL);
    for (int bone = 0; bone < 20; bone++) {
        char from[32], to[32];
        snprintf(from, sizeof from, "<bone id=\"%d\"", bone);
        snprintf(to, sizeof to, "<bone  id=\"%d\"", 19 - bone);
        text = test_replaced(text, from, to);
    }
    test_put_text("walker.skeleton.xml", text);
    EXPECT(OSSEIN("validate", "walker.mesh"), 0, "as if they had been renumbered");
    ASSERT_HAS(EXPECT(OSSEIN("diff", walker_mesh, "walker.skeleton.xml"), 1, NULL),
               "20 bone(s) have other handles, so a mesh made for one skeleton does not fit");
}
END_TEST

START_TEST(a_rigid_mesh_comes_back_rigid) {
    test_put_text("sword.mesh.xml",
                  "<mesh><submeshes><submesh material='steel' usesharedvertices='false'>"
                  "<faces><face v1='0' v2='1' v3='2'/></faces><geometry vertexcount='3'>"
                  "<vertexbuffer positions='true'><vertex><position x='0' y='0' z='0'/></vertex>"
                  "<vertex><position x='1' y='0' z='0'/></vertex>"
                  "<vertex><position x='0' y='1' z='0'/></vertex>"
                  "</vertexbuffer></geometry></submesh></submeshes></mesh>");
    CLEAN(OSSEIN("convert", "sword.mesh.xml", "sword.glb", "--no-materials"));
    CLEAN(_i ? OSSEIN("convert", "sword.glb", "back.mesh.xml", "--like", walker_skeleton)
             : OSSEIN("convert", "sword.glb", "back.mesh.xml", "--rigid"));
    const char *back = test_get_bytes("back.mesh.xml", NULL);
    ck_assert(!strstr(back, "skeletonlink") && !strstr(back, "vertexboneassignment"));
    ck_assert(!test_exists("back.skeleton.xml"));
}
END_TEST

START_TEST(linked_clips_need_asking_for) {
    EXPECT(OSSEIN("convert", giant_skeleton, "a.gltf"), 0, "without --linked");
    open_file("a.gltf");
    ck_assert(!gltf_json("animations"));
    CLEAN(OSSEIN("convert", giant_skeleton, "a.gltf", "--linked"));
    open_file("a.gltf");
    ck_assert_uint_eq(json_array_size(gltf_json("animations")), 5);
    CLEAN(OSSEIN("convert", walker_skeleton, "walker.skeleton"));
    CLEAN(OSSEIN("convert", walker_skeleton, "other.skeleton"));
    EXPECT(OSSEIN("convert", "walker.skeleton", "a.gltf", "--link", "other.skeleton"), 0, NULL);
    ASSERT_HAS(test_get_bytes("a.gltf", NULL), "other.skeleton:walk");
}
END_TEST

START_TEST(an_imported_mesh_gets_its_skeleton_beside_it) {
    test_put_text("arm.dae", arm_collada);
    CLEAN(OSSEIN("convert", "arm.dae", "out.mesh.xml"));
    ASSERT_HAS(test_get_bytes("out.mesh.xml", NULL), "name=\"out.skeleton\"");
    ASSERT_HAS(test_get_bytes("out.skeleton.xml", NULL), "name=\"raise\"");
    CLEAN(OSSEIN("convert", "arm.dae", "alone.skeleton"));
    ck_assert(test_exists("alone.skeleton") && !test_exists("alone.mesh"));
    CLEAN(OSSEIN("convert", "arm.dae", "arm.glb"));
    open_file("arm.glb");
    ASSERT_VEC3(gltf_vertex_at(0, 1, 0, 2), 0, 2, 0, 1e-6f);
}
END_TEST

START_TEST(a_refused_file_gives_no_output) {
    builder_set("animations", NULL);
    builder_save("still.gltf", "still.bin", "still.bin");
    test_put_bytes("cut.dae", arm_collada, 700);
    test_put_text("arm.bvh", arm_bvh);
    EXPECT(OSSEIN("convert", "still.gltf", "out.mesh"), 1, "still.gltf: nothing in it is animated");
    EXPECT(OSSEIN("convert", "cut.dae", "out.mesh"), 1, "cut.dae: Assimp rejects it");
    EXPECT(OSSEIN("convert", "arm.bvh", "out.mesh"), 1, "arm.bvh holds no mesh");
    ck_assert_str_eq(test_listing("."), "arm.bvh\ncut.dae\nstill.bin\nstill.gltf\n");
}
END_TEST

START_TEST(both_files_are_written_or_neither) {
    test_put_text("arm.dae", arm_collada);
    ck_assert(mkdir("out.mesh", 0700) == 0);
    if (_i)
        test_put_text("out.skeleton", "old");
    EXPECT(RUN(TEST_EXCHANGE, "convert", "arm.dae", "out.mesh"), 1, "out.mesh");
    ck_assert(_i ? !strcmp(test_get_bytes("out.skeleton", NULL), "old")
                 : !test_exists("out.skeleton"));
}
END_TEST

START_TEST(commands_read_a_file_that_has_no_mesh) {
    CLEAN(OSSEIN("convert", walker_skeleton, "rig.glb"));
    ASSERT_HAS(CLEAN(OSSEIN("info", "rig.glb")), "stride");
    CLEAN(OSSEIN("validate", "--strict", "rig.glb"));
    CLEAN(OSSEIN("diff", walker_skeleton, "rig.glb", "--tolerance", "0.001"));
    CLEAN(OSSEIN("clip", "rig.glb", "-o", "out.skeleton", "--keep", "walk"));
}
END_TEST

void add_commands(TCase *tests) {
    tcase_add_test(tests, commands_read_a_file_that_has_no_mesh);
    tcase_add_test(tests, the_walker_goes_to_gltf_and_back);
    tcase_add_test(tests, like_gives_the_original_back_and_no_material);
    tcase_add_test(tests, a_renumbered_skeleton_is_said_not_to_fit);
    tcase_add_loop_test(tests, a_rigid_mesh_comes_back_rigid, 0, 2);
    tcase_add_test(tests, linked_clips_need_asking_for);
    if (!TEST_HAS_ASSIMP)
        return;
    tcase_add_test(tests, an_imported_mesh_gets_its_skeleton_beside_it);
    tcase_add_test(tests, a_refused_file_gives_no_output);
    tcase_add_loop_test(tests, both_files_are_written_or_neither, 0, 2);
}

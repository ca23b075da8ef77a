#include "exchange/gltf/reader.h"

#define ATTRIBUTE(name) gltf_accessor("meshes.0.primitives.0.attributes." name)
#define TARGET(path) gltf_accessor("meshes.0.primitives.0.targets." path)

static const osn_gltf_options usual = {0};
static const float up_z[] = {0, 0, 1, 0, 0, 1, 0, 0, 1};

START_TEST(a_skinned_mesh_keeps_its_attributes) {
    osn_geometry *geometry = make_arm();
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_NORMAL, 0,
                               (float[]){0, 0, 2, 3, 0, 4, 0, -1, 0}, 3, &error) &&
              osn_geometry_set(geometry, OSN_SEMANTIC_TEXCOORD, 2, (float[]){0, 0.25f, 1, 0, 2, 1},
                               2, &error) &&
              osn_geometry_set(geometry, OSN_SEMANTIC_DIFFUSE, 0,
                               (float[]){1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0.2f}, 4, &error));
    test_ramp(skeleton, "bend", 1, test_rotation_z(90));
    gltf_export(usual);
    ASSERT_NO_WARNING();
    ASSERT_JSON("scenes.0.nodes", "[0,2]");
    ASSERT_JSON("nodes.2", "{'name':'submesh_0','mesh':0,'skin':0}");
    ASSERT_JSON("materials.0.name", "'skin'");
    ASSERT_VALUES(gltf_accessor("meshes.0.primitives.0.indices"), 0, 1, 2);
    ASSERT_VALUES(ATTRIBUTE("POSITION"), 0, 0, 0, 2, 0, 0, 1, 1, 0);
    ASSERT_VALUES(ATTRIBUTE("NORMAL"), 0, 0, 1, .6, 0, .8, 0, -1, 0);
    ASSERT_VALUES(ATTRIBUTE("TEXCOORD_0"), 0, .25, 1, 0, 2, 1);
    ASSERT_VALUES(ATTRIBUTE("COLOR_0"), 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, .2);
    ASSERT_VEC3(gltf_vertex_at(0, 1, 0, 1), 1, 1, 0, 1e-6f);
    ASSERT_VEC3(gltf_vertex_at(0, 2, 0, 1), 0.5f, 0.5f, 0, 1e-6f);
}
END_TEST

START_TEST(what_gltf_forbids_is_mended_with_a_warning) {
    static const osn_vertex_element uv = {OSN_SEMANTIC_TEXCOORD, 0, OSN_VERTEX_FLOAT3, 0, 0};
    osn_geometry *geometry = make_arm();
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_NORMAL, 0,
                               (float[]){0, 0, 0, 1, 0, 0, 1, 0, 0}, 3, &error) &&
              osn_geometry_set(geometry, OSN_SEMANTIC_BINORMAL, 0, up_z, 3, &error));
    ASSERT_OK(osn_geometry_add_buffer(geometry, &uv, 1, (float[]){9, 1, 2, 3, 4, 5, 6, 7, 8}, 12,
                                      &error) &&
              osn_mesh_add_lod(mesh, 10, "far.mesh", &error));
    /* Setters refuse a NaN, but a file may hold one. */
    *(float *)osn_geometry_buffer(geometry, osn_geometry_buffer_count(geometry) - 1).data = NAN;
    add_submesh("two corners", up_z, 2);
    gltf_export(usual);
    ASSERT_VALUES(ATTRIBUTE("NORMAL"), 0, 1, 0, 1, 0, 0, 1, 0, 0);
    ASSERT_VALUES(ATTRIBUTE("TEXCOORD_0"), 0, 1, 3, 4, 6, 7);
    ck_assert(!gltf_json("meshes.1") && !gltf_json("materials.1"));
    ASSERT_WARNED("1 normal(s) without a direction");
    ASSERT_WARNED("1 texture coordinate(s) that are not finite");
    ASSERT_WARNED("2 vertex attribute(s) were left out");
    ASSERT_WARNED("1 submesh(es) without");
    ASSERT_WARNED("1 level(s) of detail");
}
END_TEST

START_TEST(the_four_largest_weights_sum_to_one) {
    static const osn_bone_assignment weights[] = {{0, 0, 1},  {0, 1, 8}, {0, 2, 2}, {0, 3, 6},
                                                  {0, 4, 4},  {1, 1, 1}, {1, 1, 2}, {1, 2, 1},
                                                  {2, 1, -1}, {2, 2, 1}};
    ASSERT_OK(osn_geometry_set_assignments(make_arm(), weights, 10, &error));
    osn_bytes bytes;
    ASSERT_FAILS(osn_gltf_write(NULL, mesh, NULL, NULL, &bytes, &error), OSN_ERROR_FORMAT,
                 "arm: a vertex is weighted to bone 3, but the skeleton has 2");
    osn_skeleton_release(skeleton);
    skeleton = test_chain(5, NULL);
    test_ramp(skeleton, "go", 0, test_shift(0, 0, 9));
    gltf_export(usual);
    ASSERT_VALUES(ATTRIBUTE("JOINTS_0"), 1, 3, 4, 2, 1, 2, 0, 0, 5, 0, 0, 0);
    ASSERT_VALUES(ATTRIBUTE("WEIGHTS_0"), .4, .3, .2, .1, .75, .25, 0, 0, 1, 0, 0, 0);
    ASSERT_VEC3(gltf_vertex_at(0, 2, 0, 1), 1, 1, 0, 0); /* its weights cancel, so it stays */
    ASSERT_WARNED("1 negative bone weight(s)");
    ASSERT_OK(osn_geometry_set_assignments(osn_mesh_geometry(mesh, 1), weights, 8, &error));
    gltf_export(usual);
    /* Without any it follows bone 1, since the weight of bone 0 is not kept. */
    ASSERT_VALUES(ATTRIBUTE("JOINTS_0"), 1, 3, 4, 2, 1, 2, 0, 0, 1, 0, 0, 0);
}
END_TEST

START_TEST(submeshes_share_vertices_and_materials) {
    mesh = osn_mesh_create(NULL, NULL, &error);
    osn_geometry *shared = osn_mesh_add_shared_geometry(mesh, 3, &error);
    ASSERT_OK(osn_geometry_set(shared, OSN_SEMANTIC_POSITION, 0, up_z, 3, &error));
    ASSERT_OK(osn_mesh_add_submesh(mesh, "red", OSN_SHARED_VERTICES, &error));
    ASSERT_OK(osn_submesh_set_name(add_submesh("blue", up_z, 3), "hat", &error));
    ASSERT_OK(osn_mesh_add_submesh(mesh, "blue", OSN_SHARED_VERTICES, &error));
    gltf_export(usual);
    ASSERT_JSON("nodes", "[{'name':'shared_geometry','mesh':0},{'name':'hat','mesh':1}]");
    ck_assert(!gltf_json("skins") && !gltf_json("materials.2"));
    ck_assert_int_eq(gltf_int("meshes.0.primitives.0.attributes.POSITION"),
                     gltf_int("meshes.0.primitives.1.attributes.POSITION"));
    ASSERT_JSON("materials.1.name", "'blue'");
    ASSERT_JSON("meshes.0.primitives.1.material", "1");
    ASSERT_JSON("meshes.1.primitives.0.material", "1");
}
END_TEST

static const struct {
    int operation, mode;
    size_t count;
    double indices[9];
} drawings[] = {
    {OSN_OPERATION_POINT_LIST, 0, 5, {4, 3, 2, 1, 0}},
    {OSN_OPERATION_LINE_LIST, 1, 4, {4, 3, 2, 1}},
    {OSN_OPERATION_LINE_LIST + OSN_OPERATION_ADJACENCY, 1, 2, {3, 2}},
    {OSN_OPERATION_LINE_STRIP, 3, 5, {4, 3, 2, 1, 0}},
    {OSN_OPERATION_LINE_STRIP + OSN_OPERATION_ADJACENCY, 3, 3, {3, 2, 1}},
    {OSN_OPERATION_TRIANGLE_FAN, 4, 9, {4, 3, 2, 4, 2, 1, 4, 1, 0}},
};

START_TEST(each_operation_draws_the_same) {
    mesh = osn_mesh_create(NULL, NULL, &error);
    osn_submesh *submesh = add_submesh("m", (float[15]){0}, 5);
    ck_assert(osn_submesh_set_operation(submesh, (osn_operation)drawings[_i].operation));
    ASSERT_OK(osn_submesh_set_indices(submesh, 0, (uint32_t[]){4, 3, 2, 1, 0}, 5, &error));
    gltf_export(usual);
    ck_assert_int_eq(gltf_int("meshes.0.primitives.0.mode"), drawings[_i].mode);
    gltf_expect_values(gltf_accessor("meshes.0.primitives.0.indices"), drawings[_i].indices,
                       drawings[_i].count, __FILE__, __LINE__);
}
END_TEST

/* glTF keeps 65,535 for restarting a strip. */
START_TEST(indices_widen_before_they_reach_the_restart_value) {
    static float positions[3 * 65536];
    mesh = osn_mesh_create(NULL, NULL, &error);
    osn_submesh_set_operation(add_submesh("m", positions, 65535 + (size_t)_i),
                              OSN_OPERATION_POINT_LIST);
    gltf_export(usual);
    ck_assert_int_eq(
        gltf_int("accessors.%d.componentType", gltf_int("meshes.0.primitives.0.indices")),
        _i ? 5125 : 5123);
    ck_assert(gltf_accessor("meshes.0.primitives.0.indices").values[65534 + _i] == 65534 + _i);
}
END_TEST

/* "bulge" lifts vertex 2 by 2, and a nameless pose moves vertex 0 by 4 along x. */
static osn_animation *add_poses(const char *name) {
    osn_pose bulge = {
        "bulge", 1, 1, (uint32_t[]){2}, (osn_vec3[]){{0, 0, 2}}, (osn_vec3[]){{2, 0, 0}}};
    osn_pose nameless = {"", 1, 1, (uint32_t[]){0}, (osn_vec3[]){{4, 0, 0}}, NULL};
    osn_pose_key keys[] = {{0, 1, (osn_pose_ref[]){{0, 1}}},
                           {1, 2, (osn_pose_ref[]){{0, 0.5f}, {1, -1}}}};
    ASSERT_OK(osn_mesh_add_pose(mesh, &bulge, &error) == 0 &&
              osn_mesh_add_pose(mesh, &nameless, &error) == 1);
    osn_animation *clip = osn_mesh_add_animation(mesh, name, 1, &error);
    ASSERT_OK(osn_track_add_pose_keys(osn_animation_add_track(clip, OSN_TRACK_POSE, 1, &error),
                                      keys, 2, &error));
    return clip;
}

START_TEST(poses_become_morph_targets) {
    ASSERT_OK(osn_geometry_set(make_arm(), OSN_SEMANTIC_NORMAL, 0, up_z, 3, &error));
    osn_animation *clip = add_poses("flex");
    test_ramp(skeleton, "flex", 1, test_rotation_z(90));
    gltf_export(usual);
    ASSERT_JSON("meshes.0.extras.targetNames", "['bulge','pose_1']");
    ASSERT_VALUES(TARGET("0.POSITION"), 0, 0, 0, 0, 0, 0, 0, 0, 2);
    ASSERT_VALUES(TARGET("0.NORMAL"), 0, 0, 0, 0, 0, 0, 1, 0, -1);
    ASSERT_VALUES(TARGET("1.POSITION"), 4, 0, 0, 0, 0, 0, 0, 0, 0);
    ASSERT_VALUES(TARGET("1.NORMAL"), 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ASSERT_VALUES(gltf_keys(0, 2, "weights", "output"), 1, 0, .5, -1);
    ck_assert(!gltf_json("animations.1")); /* one name is one animation, of bones and vertices */
    ASSERT_VEC3(gltf_vertex_at(0, 2, 0, 1), 0.5f, 0.5f, 1, 1e-6f);

    ASSERT_OK(osn_animation_set_base(clip, "", 0, &error));
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 2, "weights", "output"), 0, 0, -.5, -1);
    ASSERT_OK(osn_animation_set_base(clip, "", 1.5f, &error)); /* it wraps to 0.5 */
    gltf_export(usual);
    ASSERT_VALUES(gltf_keys(0, 2, "weights", "output"), .25, 0, -.25, -.5);
}
END_TEST

/* A state has the skeleton's length, and the mesh's shorter animation repeats within it. */
START_TEST(a_shorter_mesh_animation_repeats) {
    make_arm();
    add_poses("flex");
    ASSERT_OK(osn_skeleton_add_animation(skeleton, "flex", 2.5f, &error));
    gltf_export(usual);
    ck_assert(gltf_length(0) == 2.5);
    static const float moments[][2] = {{0.5f, -2}, {0.99f, -3.96f}, {1.01f, -0.04f}, {2.25f, -1}};
    for (int i = 0; i < 4; i++) {
        ASSERT_VEC3(vertex_at(1, 0, "flex", moments[i][0]), moments[i][1], 0, 0, 1e-4f);
        ASSERT_VEC3(gltf_vertex_at(0, 0, 0, moments[i][0]), moments[i][1], 0, 0, 1e-4f);
    }
}
END_TEST

static void add_morph(const char *name, float height) {
    osn_vec3 low[] = {{0, 0, 0}, {2, 0, 0}, {1, 1, 1}},
             high[] = {{0, 0, 0}, {2, 0, 0}, {1, 1, height}};
    osn_morph_key keys[] = {{0, 3, low, NULL}, {2, 3, high, NULL}};
    osn_animation *clip = osn_mesh_add_animation(mesh, name, 2, &error);
    ASSERT_OK(osn_track_add_morph_keys(osn_animation_add_track(clip, OSN_TRACK_MORPH, 1, &error),
                                       keys, 2, &error));
}

START_TEST(morph_keys_become_morph_targets_and_come_back) {
    make_arm();
    add_morph("in", 3);
    add_morph("out", -7);
    gltf_export(usual);
    ASSERT_JSON("meshes.0.extras.targetNames", "['in_0','in_1','out_0','out_1']");
    ASSERT_VALUES(TARGET("3.POSITION"), 0, 0, 0, 0, 0, 0, 0, 0, -7);
    ASSERT_VALUES(gltf_keys(1, 2, "weights", "output"), 0, 0, 1, 0, 0, 0, 0, 1);
    ASSERT_VEC3(gltf_vertex_at(0, 2, 0, 1), 1, 1, 2, 1e-6f);
    ASSERT_OK(osn_gltf_save(NULL, mesh, "a.gltf", NULL, NULL, &error) && import_path("a.gltf"));
    ASSERT_VEC3(vertex_at(1, 2, "out", 0.5f), 1, 1, -1, 1e-6f);
}
END_TEST

/* Each key has a weight for every target, and all but one of them are 0. */
START_TEST(many_morph_keys_take_little_room) {
    enum { KEYS = 300 };
    make_arm();
    osn_track *track = osn_animation_add_track(osn_mesh_add_animation(mesh, "rise", KEYS, &error),
                                               OSN_TRACK_MORPH, 1, &error);
    for (int i = 0; i < KEYS; i++) {
        osn_morph_key key = {(float)i, 3, (osn_vec3[]){{0, 0, 0}, {2, 0, 0}, {1, 1, (float)i}},
                             NULL};
        ASSERT_OK(osn_track_add_morph_keys(track, &key, 1, &error));
    }
    gltf_export(usual);
    ck_assert_int_lt(gltf_int("buffers.0.byteLength"), 64 * KEYS);
    gltf_array weights = gltf_keys(0, 2, "weights", "output");
    for (size_t i = 0; i < (size_t)KEYS * KEYS; i++)
        if (weights.values[i] != (i / KEYS == i % KEYS))
            ck_abort_msg("weight %zu is %g", i, weights.values[i]);
}
END_TEST

static bool export_both_forms(const osn_options *sweeping, osn_error *fault) {
    osn_bytes bytes;
    for (int form = OSN_GLTF_BINARY; form <= OSN_GLTF_TEXT; form++) {
        osn_gltf_options chosen = {.form = (osn_gltf_form)form, .linked_animations = true};
        bool ok = osn_gltf_write(NULL, mesh, &chosen, sweeping, &bytes, fault);
        ck_assert(ok == (bytes.data != NULL));
        if (!ok)
            return false;
        gltf_open(bytes.data, bytes.size);
        osn_bytes_release(&bytes);
        ASSERT_JSON("animations.1.name", "'caf\xC3\xA9'");
    }
    return true;
}

START_TEST(any_allocation_of_an_export_may_fail) {
    ASSERT_OK(osn_geometry_set(make_arm(), OSN_SEMANTIC_NORMAL, 0, up_z, 3, &error));
    if (_i)
        add_poses("caf\xE9");
    else
        add_morph("caf\xE9", 2);
    test_ramp(skeleton, "bend", 0, test_scaling(2, 1, 1));
    test_ramp(skeleton, "bend", 1, test_rotation_z(10));
    test_sweep_allocations(export_both_forms);
}
END_TEST

void add_export_mesh(TCase *tests) {
    tcase_add_test(tests, a_skinned_mesh_keeps_its_attributes);
    tcase_add_test(tests, what_gltf_forbids_is_mended_with_a_warning);
    tcase_add_test(tests, the_four_largest_weights_sum_to_one);
    tcase_add_test(tests, submeshes_share_vertices_and_materials);
    tcase_add_loop_test(tests, each_operation_draws_the_same, 0,
                        sizeof drawings / sizeof *drawings);
    tcase_add_loop_test(tests, indices_widen_before_they_reach_the_restart_value, 0, 2);
    tcase_add_test(tests, poses_become_morph_targets);
    tcase_add_test(tests, a_shorter_mesh_animation_repeats);
    tcase_add_test(tests, morph_keys_become_morph_targets_and_come_back);
    tcase_add_test(tests, many_morph_keys_take_little_room);
    tcase_add_loop_test(tests, any_allocation_of_an_export_may_fail, 0, 2);
}

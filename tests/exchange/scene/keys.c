#include "exchange/gltf/writer.h"

START_TEST(an_absent_channel_is_the_bind_value) {
    builder_channel(LOWER, "rotation", "LINEAR", "0.5 1.5", "VEC4 0 0 0 1 " QUARTER);
    ASSERT_OK(builder_import());
    ck_assert_float_eq(clip_length("go"), 1.5f);
    ck_assert_uint_eq(osn_animation_track_count(osn_skeleton_animation(skeleton, 0)), 1);
    ASSERT_VEC3(bone_at("tip", "go", 0.25f), 2, 0, 0, 1e-6f);
    ASSERT_VEC3(bone_at("lower", "go", 1.5f), 1, 0, 0, 0);
    ASSERT_VEC3(bone_at("tip", "go", 1.5f), 1, 1, 0, 1e-6f);
}
END_TEST

/* Also shows that keys are added until Ogre's lerp follows glTF's slerp. */
START_TEST(separate_key_times_merge) {
    builder_channel(UPPER, "translation", "LINEAR", "0 0.3 2", "VEC3 0 0 0 0 0 3 0 0 3");
    builder_channel(UPPER, "rotation", "LINEAR", "0 1", "VEC4 0 0 0 1 " QUARTER);
    builder_channel(UPPER, "scale", "LINEAR", "0.7 1.7", "VEC3 1 1 1 2 2 2");
    ASSERT_OK(builder_import());
    for (int i = 0; i <= 53; i++) {
        float time = (float)i * 2 / 53, angle = fminf(time, 1) * TEST_PI / 2;
        float reach = 1 + fminf(fmaxf(time - 0.7f, 0), 1);
        ASSERT_VEC3(bone_at("lower", "go", time), reach * cosf(angle), reach * sinf(angle),
                    fminf(10 * time, 3), 2e-4f);
    }
}
END_TEST

START_TEST(steps_hold) {
    builder_channel(UPPER, "translation", "STEP", "0 1 2", "VEC3 0 1 0 0 5 0 0 7 0");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(bone_at("upper", "go", 0.999f), 0, 1, 0, 0);
    ASSERT_VEC3(bone_at("upper", "go", 1), 0, 5, 0, 0);
    ASSERT_VEC3(bone_at("upper", "go", 1.999f), 0, 5, 0, 0);
    ASSERT_VEC3(bone_at("upper", "go", 2), 0, 7, 0, 0);
}
END_TEST

/* These values and slopes are those of x = t and y = t^3. */
START_TEST(splines_curve) {
    builder_channel(UPPER, "translation", "CUBICSPLINE", "0 2",
                    "VEC3 9 9 9 0 0 0 1 0 0 1 12 0 2 8 0 9 9 9");
    ASSERT_OK(builder_import());
    for (int i = 0; i <= 23; i++) {
        float t = (float)i * 2 / 23;
        ASSERT_VEC3(bone_at("upper", "go", t), t, t * t * t, 0, 2e-4f);
    }
}
END_TEST

START_TEST(rotations_may_be_integers) {
    static const char *const turns[] = {
        "VEC4/5120 0 0 0 127 0 0 -90 90", "VEC4/5121 0 0 0 255 0 0 180 180",
        "VEC4/5122 0 0 0 32767 0 0 -23170 23170", "VEC4/5123 0 0 0 65535 0 0 46340 46340"};
    builder_channel(UPPER, "rotation", "LINEAR", "0 1", turns[_i]);
    ASSERT_OK(builder_import());
    ASSERT_VEC3(bone_at("lower", "go", 1), 0, _i % 2 ? 1 : -1, 0, 1e-6f);
}
END_TEST

static void add_sparse_keys(const char *indices) {
    builder_channel(UPPER, "translation", "STEP", "0 1 2", "VEC3 0 0 0");
    builder_set("animations.0.samplers.0.output", "0");
    builder_set("accessors.0",
                "{'componentType':5126,'count':3,'type':'VEC3','sparse':{'count':1,"
                "'indices':{'componentType':5121},'values':{'bufferView':'@VEC3 0 4 0'}}}");
    builder_set("accessors.0.sparse.indices.bufferView", indices);
}

START_TEST(keys_may_be_sparse) {
    add_sparse_keys("'@SCALAR/5121 1'");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(bone_at("upper", "go", 0.5f), 0, 0, 0, 0);
    ASSERT_VEC3(bone_at("upper", "go", 1.5f), 0, 4, 0, 0);
    builder_set("accessors.0.sparse.indices.bufferView", "'@SCALAR/5121 3'");
    ASSERT_FAILS(builder_import(), OSN_ERROR_FORMAT, "a.gltf: ");
}
END_TEST

START_TEST(a_bone_may_rest_flattened) {
    builder_set("nodes.2.scale", "[0,0,0]");
    if (_i)
        builder_set("nodes.2.rotation", "[0,0,0.70710678,0.70710678]");
    builder_set("nodes.2.children", "[4]");
    builder_set("nodes.4", "{'name':'spark','translation':[1,0,0]}");
    builder_channel(TIP, "scale", "LINEAR", "0 1", "VEC3 0 0 0 2 2 2");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(bone_at("spark", "go", 0), 2, 0, 0, 1e-6f);
    ASSERT_VEC3(bone_at("spark", "go", 1), _i ? 2 : 4, _i ? 2 : 0, 0, 1e-6f);
}
END_TEST

START_TEST(a_mirrored_node_keeps_its_own_axes) {
    builder_set("nodes.1.scale", "[1,-1,1]");
    builder_channel(LOWER, _i ? "rotation" : "scale", "LINEAR", "0 1",
                    _i ? "VEC4 0 0 0 1 " QUARTER : "VEC3 1 -1 1 2 -2 2");
    ASSERT_OK(builder_import());
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), _i ? 1 : 3, _i ? 1 : 0, 0, 1e-5f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 1), _i ? 1.5f : 1, _i ? 0.5f : -0.5f, 0, 1e-5f);
}
END_TEST

/* Rotated by 90 degrees, "lower" is scaled along its own y, which Ogre can say. Halfway, it shears.
 */
START_TEST(non_uniform_scale_is_kept_and_shear_gets_a_warning) {
    builder_channel(UPPER, "scale", "LINEAR", "0 1", "VEC3 1 1 1 3 1 1");
    builder_set("nodes.1.rotation", "[0,0,0.70710678,0.70710678]");
    ASSERT_OK(builder_import());
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 3, 1, 0, 1e-5f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 1), 1.5f, 0.5f, 0, 1e-5f);
    builder_set("nodes.1.rotation", "[0,0,0.38268343,0.92387953]");
    ASSERT_OK(builder_import());
    ASSERT_WARNED("Ogre cannot say the shear");
    ASSERT_WARNED("of 1 animation(s): \"go\" is off by up to ");
    ASSERT_VEC3(bone_at("tip", "go", 1), 3 + 3 * HALF_ROOT, HALF_ROOT, 0, 1e-5f);
}
END_TEST

static void add_targets(void) {
    builder_set(PRIMITIVE ".attributes.NORMAL", "'@VEC3 0 0 1 0 0 1 0 0 1'");
    builder_set(PRIMITIVE ".targets",
                "[{'POSITION':'@VEC3 0 0 0 0 0 2 0 0 0','NORMAL':'@VEC3 0 0 0 1 0 -1 0 0 0'},"
                "{'POSITION':'@VEC3 0 0 0 1 0 0 0 0 0','NORMAL':'@VEC3 0 0 0 0 0 0 0 0 0'}]");
    builder_set("meshes.0.extras", "{'targetNames':['bulge','long']}");
}

START_TEST(morph_targets_become_poses) {
    add_targets();
    builder_raise();
    builder_channel(BODY, "weights", "LINEAR", "0 1", "SCALAR 0 0 1 -0.5");
    ASSERT_OK(builder_import());
    ASSERT_NO_WARNING();
    const osn_pose *pose = osn_mesh_pose(mesh, osn_mesh_find_pose(mesh, "bulge"));
    ck_assert(pose && pose->count == 1 && pose->vertices[0] == 1);
    ASSERT_VEC3(pose->offsets[0], 0, 0, 2, 0);
    ASSERT_VEC3(pose->normals[0], 1, 0, 0, 0);
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 1.5f, 2, 1e-6f);
}
END_TEST

START_TEST(targets_without_keys_have_their_default_weights) {
    add_targets();
    builder_raise();
    builder_channel(TIP, "weights", "LINEAR", "0 1", "SCALAR 0 1");
    builder_set("meshes.0.weights", "[0.25,0]");
    ASSERT_OK(builder_import());
    ASSERT_WARNED("1 channel(s) that drive no node or morph target");
    ASSERT_VEC3(vertex_at(1, 1, "go", 0), 2, 0, 0.5f, 1e-6f);
}
END_TEST

static bool load_built(const osn_options *sweeping, osn_error *fault) {
    osn_import *import = osn_import_load("a.gltf", NULL, sweeping, fault);
    ck_assert(!import || osn_mesh_animation_count(osn_import_mesh(import)) == 1);
    osn_import_destroy(import);
    return import != NULL;
}

START_TEST(any_allocation_of_a_gltf_import_may_fail) {
    add_targets();
    add_sparse_keys("'@SCALAR/5121 1'");
    builder_channel(LOWER, "scale", "LINEAR", "0 1", "VEC3 1 1 1 3 1 1");
    builder_channel(BODY, "weights", "LINEAR", "0 1", "SCALAR 0 0 1 1");
    builder_set("skins.0.inverseBindMatrices", NULL);
    builder_set(PRIMITIVE ".material", "0");
    builder_set(PRIMITIVE ".attributes.TEXCOORD_0", "'@VEC2/5123 0 0 1 0 1 1'");
    builder_set("materials", "[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]");
    builder_set("textures", "[{'source':0}]");
    builder_set("images", "[{'uri':'data:image/png;base64,YWJj'}]");
    builder_save("a.gltf", "a.bin", "a.bin");
    test_sweep_allocations(load_built);
}
END_TEST

void add_import_gltf_keys(TCase *tests) {
    tcase_add_test(tests, an_absent_channel_is_the_bind_value);
    tcase_add_test(tests, separate_key_times_merge);
    tcase_add_test(tests, steps_hold);
    tcase_add_test(tests, splines_curve);
    tcase_add_loop_test(tests, rotations_may_be_integers, 0, 4);
    tcase_add_test(tests, keys_may_be_sparse);
    tcase_add_loop_test(tests, a_bone_may_rest_flattened, 0, 2);
    tcase_add_loop_test(tests, a_mirrored_node_keeps_its_own_axes, 0, 2);
    tcase_add_test(tests, non_uniform_scale_is_kept_and_shear_gets_a_warning);
    tcase_add_test(tests, morph_targets_become_poses);
    tcase_add_test(tests, targets_without_keys_have_their_default_weights);
    tcase_add_test(tests, any_allocation_of_a_gltf_import_may_fail);
}

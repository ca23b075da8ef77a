#include "exchange/gltf/writer.h"

static const char *bone_names(void) {
    static char text[256];
    size_t used = 0;
    for (int i = 0; i < osn_skeleton_bone_count(skeleton) && used < sizeof text; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", i ? " " : "",
                                 osn_skeleton_bone_name(skeleton, i));
    return text;
}

START_TEST(bones_that_skin_nothing_stay_and_cameras_go) {
    builder_raise();
    builder_set("cameras", "[{'type':'perspective','perspective':{'yfov':1,'znear':1}}]");
    builder_set("nodes.4", "{'name':'eye','camera':0}");
    builder_set("scenes.0.nodes.2", "4");
    ASSERT_OK(builder_import());
    ASSERT_NO_WARNING();
    ck_assert_str_eq(bone_names(), "upper lower tip");
    ck_assert_ptr_eq(osn_mesh_skeleton(mesh), skeleton);
    ASSERT_VEC3(bone_at("tip", "go", 1), 0, 2, 0, 1e-6f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 1), -1, 1, 0, 1e-6f);
}
END_TEST

/* The nodes were saved with "lower" moved and turned. It has no channel, so the clip has it so. */
START_TEST(the_binding_pose_comes_from_the_bind_matrices) {
    builder_raise();
    builder_set("nodes.1.translation", "[3,0,0]");
    builder_set("nodes.1.rotation", "[0,0,1,0]");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(bone_at("lower", NULL, 0), 1, 0, 0, 1e-6f);
    ASSERT_VEC3(bone_at("tip", NULL, 0), 2, 0, 0, 1e-6f);
    ASSERT_VEC3(vertex_at(1, 1, NULL, 0), 2, 0, 0, 1e-6f);
    ASSERT_VEC3(bone_at("lower", "go", 1), 0, 3, 0, 1e-6f);
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 2, 0, 1e-6f);
}
END_TEST

START_TEST(absent_bind_matrices_are_identities) {
    builder_raise();
    builder_set("skins.0.inverseBindMatrices", NULL);
    ASSERT_OK(builder_import());
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 3, 0, 1e-6f);
}
END_TEST

/* glTF ignores the transform of a skinned mesh's own node. */
START_TEST(transforms_above_the_root_stay) {
    builder_raise();
    builder_set("nodes.4", "{'name':'rig','children':[0],'translation':[0,0,5],'scale':[2,2,2],"
                           "'rotation':[0.70710678,0,0,0.70710678]}");
    builder_set("nodes.3.translation", "[50,0,0]");
    builder_set("scenes.0.nodes.0", "4");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(vertex_at(1, 2, NULL, 0), 2, 0, 7, 1e-5f);
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 0, 9, 1e-5f);
    ASSERT_VEC3(bone_at("lower", "go", 1), 0, 0, 7, 1e-5f);
}
END_TEST

START_TEST(a_mirror_keeps_faces_and_normals_outward) {
    builder_channel(LOWER, "translation", "LINEAR", "0 1", "VEC3 1 0 0 3 0 0");
    builder_set(PRIMITIVE ".attributes.NORMAL", "'@VEC3 0.6 0 0.8 0 0 1 0 0 0'");
    builder_set("nodes.0.scale", "[-1,1,1]");
    ASSERT_OK(builder_import());
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), -4, 0, 0, 1e-5f);
    const uint32_t *corners = osn_submesh_indices(osn_mesh_submesh(mesh, 0), 0);
    ck_assert(corners[0] == 0 && corners[1] == 2 && corners[2] == 1);
    float normals[9];
    osn_geometry_get(osn_mesh_geometry(mesh, 1), OSN_SEMANTIC_NORMAL, 0, normals, 3);
    ck_assert_float_le(test_gap(normals, (float[]){-0.6f, 0, 0.8f, 0, 0, 1, 0, 0, 1}, 9), 1e-6f);
}
END_TEST

START_TEST(a_rigid_mesh_follows_its_node) {
    builder_raise();
    builder_set("meshes.1", "{'name':'arm','primitives':[{'mode':1,'attributes':"
                            "{'POSITION':'@VEC3 0 0 0 0 1 0'}}]}");
    builder_set("meshes.2", "{'primitives':[{'mode':0,'attributes':{'POSITION':'@VEC3 1 2 3'}}]}");
    builder_set("nodes.4", "{'name':'sword','mesh':1,'translation':[0,0,3]}");
    builder_set("nodes.5", "{'name':'floor','mesh':2}");
    builder_set("nodes.2.children", "[4]");
    builder_set("scenes.0.nodes.2", "5");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(vertex_at(1, 1, NULL, 0), 2, 1, 3, 1e-6f);
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), -1, 2, 3, 1e-6f);
    ASSERT_VEC3(vertex_at(3, 0, "go", 1), 1, 2, 3, 0);
    ck_assert_int_eq(osn_submesh_operation(osn_mesh_submesh(mesh, 0)), OSN_OPERATION_LINE_LIST);
    ck_assert_int_eq(osn_submesh_operation(osn_mesh_submesh(mesh, 2)), OSN_OPERATION_POINT_LIST);
    ck_assert_str_eq(osn_submesh_name(osn_mesh_submesh(mesh, 1)), "arm_1");
}
END_TEST

/* A second skin has "lower" bound at (1, 5, 0). */
START_TEST(meshes_that_disagree_about_a_binding_get_a_bone_each) {
    builder_raise();
    builder_set("meshes.1", "{'primitives':[{'attributes':{'POSITION':'@VEC3 0 0 0 2 5 0 1 6 0',"
                            "'JOINTS_0':'@VEC4/5123 0 0 0 0 1 0 0 0 1 0 0 0',"
                            "'WEIGHTS_0':'@VEC4 1 0 0 0 1 0 0 0 1 0 0 0'}}]}");
    builder_set("skins.1",
                "{'joints':[0,1],'inverseBindMatrices':'@MAT4" MOVE(0, 0, 0) MOVE(-1, -5, 0) "'}");
    builder_set("nodes.4", "{'name':'sleeve','mesh':1,'skin':1}");
    builder_set("scenes.0.nodes.2", "4");
    ASSERT_OK(builder_import());
    ASSERT_WARNED("1 bone(s) were added");
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 2, 0, 1e-5f);
    ASSERT_VEC3(vertex_at(2, 1, "go", 1), 0, 2, 0, 1e-5f);
}
END_TEST

START_TEST(bad_weights_and_attributes_are_counted_in_warnings) {
    builder_raise();
    builder_set(PRIMITIVE ".attributes.WEIGHTS_0", "'@VEC4 0 0 0 0 3 0 0 0 -1 0.5 0 0'");
    builder_set(PRIMITIVE ".attributes.TEXCOORD_0", "'@VEC2 0 0.25 inf 0 1 1'");
    builder_set(PRIMITIVE ".attributes.COLOR_0", "'@VEC4 1 0 0 1 0 1 0 1 0 0 1 1'");
    ASSERT_OK(builder_import());
    ASSERT_WARNED("1 vertex(es) without weights");
    ASSERT_WARNED("1 texture coordinate(s) or colour(s) that are not finite");
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 2, 0, 1e-6f);
    ASSERT_VEC3(vertex_at(1, 2, "go", 1), -1, 1, 0, 1e-6f);
    float values[12];
    osn_geometry_get(osn_mesh_geometry(mesh, 1), OSN_SEMANTIC_TEXCOORD, 0, values, 2);
    ck_assert_float_eq(test_gap(values, (float[]){0, 0.25f, 0, 0, 1, 1}, 6), 0);
    osn_geometry_get(osn_mesh_geometry(mesh, 1), OSN_SEMANTIC_DIFFUSE, 0, values, 4);
    ck_assert_float_eq(test_gap(values + 4, (float[]){0, 1, 0, 1}, 4), 0);
}
END_TEST

START_TEST(a_second_set_of_weights_counts) {
    builder_channel(LOWER, "translation", "LINEAR", "0 1", "VEC3 1 0 0 1 0 8");
    builder_set(PRIMITIVE ".attributes.WEIGHTS_0", "'@VEC4 0.25 0 0 0 1 0 0 0 0.5 0.5 0 0'");
    builder_set(PRIMITIVE ".attributes.JOINTS_1", "'@VEC4/5123 1 0 0 0 0 0 0 0 0 0 0 0'");
    builder_set(PRIMITIVE ".attributes.WEIGHTS_1", "'@VEC4 0.75 0 0 0 0 0 0 0 0 0 0 0'");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(vertex_at(1, 0, "go", 1), 0, 0, 6, 1e-6f);
}
END_TEST

/* Compressors write them so. */
START_TEST(weights_and_texture_coordinates_may_be_integers) {
    builder_channel(LOWER, "translation", "LINEAR", "0 1", "VEC3 1 0 0 1 0 10");
    builder_set(PRIMITIVE ".attributes.JOINTS_0", "'@VEC4/5121 0 0 0 0 1 0 0 0 0 1 0 0'");
    builder_set(PRIMITIVE ".attributes.WEIGHTS_0",
                _i ? "'@VEC4/5121 255 0 0 0 255 0 0 0 204 51 0 0'"
                   : "'@VEC4/5123 65535 0 0 0 65535 0 0 0 52428 13107 0 0'");
    builder_set(PRIMITIVE ".attributes.TEXCOORD_0", "'@VEC2/5123 0 0 65535 0 13107 52428'");
    ASSERT_OK(builder_import());
    ASSERT_NO_WARNING();
    ASSERT_VEC3(vertex_at(1, 2, "go", 1), 1, 1, 2, 1e-5f);
    float uv[6];
    osn_geometry_get(osn_mesh_geometry(mesh, 1), OSN_SEMANTIC_TEXCOORD, 0, uv, 2);
    ck_assert_float_le(test_gap(uv, (float[]){0, 0, 1, 0, 0.2f, 0.8f}, 6), 1e-6f);
}
END_TEST

START_TEST(absent_repeated_and_unprintable_names_are_mended) {
    builder_channel(LOWER, "translation", "LINEAR", "0 1", "VEC3 1 0 0 3 0 0");
    builder_set("nodes.0.name", "'a\\nb'");
    builder_set("nodes.1.name", "'a\\nb'");
    builder_set("nodes.2.name", NULL);
    builder_set("animations.0.name", NULL);
    ASSERT_OK(builder_import());
    ck_assert_str_eq(bone_names(), "a b a b_1 node_2");
    ASSERT_VEC3(vertex_at(1, 0, "animation_0", 1), 0, 0, 0, 0);
    ASSERT_VEC3(vertex_at(1, 1, "animation_0", 1), 4, 0, 0, 0);
}
END_TEST

START_TEST(still_nodes_are_merged_to_fit_ogre) {
    builder_raise();
    builder_set("nodes.2.children", "[]");
    for (int i = 0; i < 260; i++) {
        char index[16];
        snprintf(index, sizeof index, "%d", 4 + i);
        builder_set("nodes.999", "{}");
        builder_set("nodes.2.children.999", index);
    }
    ASSERT_OK(builder_import());
    ck_assert_int_eq(osn_skeleton_bone_count(skeleton), 256);
    ASSERT_WARNED("7 still node(s)");
    ASSERT_VEC3(bone_at("tip", "go", 1), 0, 2, 0, 1e-6f);
}
END_TEST

START_TEST(materials_give_a_colour_and_a_texture) {
    builder_raise();
    builder_set(PRIMITIVE ".material", "0");
    builder_set("materials", "[{'name':'paint','pbrMetallicRoughness':"
                             "{'baseColorFactor':[0.5,0.25,0,1],'baseColorTexture':{'index':0}}}]");
    builder_set("textures", "[{'source':0}]");
    builder_set("images", _i ? "[{'uri':'data:image/png;base64,YWJj'}]" : "[{'uri':'art/a.png'}]");
    ASSERT_OK(builder_import());
    ck_assert_str_eq(osn_submesh_material(osn_mesh_submesh(mesh, 0)), "paint");
    const osn_import_material *material = osn_import_submesh_material(imported, 0);
    ck_assert_float_eq(test_gap(material->diffuse, (float[]){0.5f, 0.25f, 0, 1}, 4), 0);
    if (_i)
        ck_assert(material->texture_size == 3 && !memcmp(material->texture_data, "abc", 3));
    else
        ck_assert(!material->texture_data && !strcmp(material->texture_name, "art/a.png"));
    ck_assert_ptr_null(osn_import_submesh_material(imported, 1));
}
END_TEST

static const struct {
    const char *path, *json;
    osn_status code;
    const char *message;
} faults[] = {
    {"animations", NULL, OSN_ERROR_UNSUPPORTED, "a.gltf: nothing in it is animated"},
    {"asset.version", "'1.0'", OSN_ERROR_UNSUPPORTED, "only glTF 2 can be read, and this is 1.0"},
    {"asset", NULL, OSN_ERROR_UNSUPPORTED, "of no version"},
    {"extensionsRequired", "['KHR_draco_mesh_compression']", OSN_ERROR_UNSUPPORTED, "KHR_draco"},
    {"extensionsRequired", "['EXT_meshopt_compression']", OSN_ERROR_UNSUPPORTED, "EXT_meshopt"},
    {"nodes.2.children", "[0]", OSN_ERROR_FORMAT, "is in a ring"},
    {"nodes.3.children", "[2]", OSN_ERROR_FORMAT, "more than one parent"},
    {"nodes.3.children", "[99]", OSN_ERROR_FORMAT, "a.gltf: nodes[3]: there is no nodes[99]"},
    {"nodes.0.scale", "[1e39,1,1]", OSN_ERROR_FORMAT, "nodes[0]: \"scale\" is not 3 finite"},
    {"nodes.0.children", NULL, OSN_ERROR_FORMAT, "bone \"lower\" has no node in the scene"},
    {"skins.0.joints", "[0,1,2]", OSN_ERROR_FORMAT, "skins[0]: it lacks joints, or their matrices"},
    {"skins.0.inverseBindMatrices", "'@MAT4" MOVE(0, 0, 0) MOVE(nan, 0, 0) "'", OSN_ERROR_FORMAT,
     "bone \"lower\" has no usable bind matrix"},
    {PRIMITIVE ".attributes.POSITION", "'@VEC3 0 0 0 2 nan 0 1 1 0'", OSN_ERROR_FORMAT,
     "vertex 1 of mesh \"arm\" is not finite"},
    {"animations.0.samplers.0.output", "'@VEC4 0 0 0 1 nan 0 0 1'", OSN_ERROR_FORMAT,
     "animation \"go\": node \"upper\": key 1 is not finite"},
    {"animations.0.samplers.0.output", "'@VEC4 0 0 0 1'", OSN_ERROR_FORMAT,
     "the wrong number of values"},
    {"animations.0.samplers.0.interpolation", "'CUBICSPLINE'", OSN_ERROR_FORMAT,
     "the wrong number of values"},
};

START_TEST(a_broken_file_is_refused_with_its_cause) {
    builder_raise();
    builder_set(faults[_i].path, faults[_i].json);
    ASSERT_FAILS(builder_import(), faults[_i].code, faults[_i].message);
}
END_TEST

void add_import_gltf_rig(TCase *tests) {
    tcase_add_test(tests, bones_that_skin_nothing_stay_and_cameras_go);
    tcase_add_test(tests, the_binding_pose_comes_from_the_bind_matrices);
    tcase_add_test(tests, absent_bind_matrices_are_identities);
    tcase_add_test(tests, transforms_above_the_root_stay);
    tcase_add_test(tests, a_mirror_keeps_faces_and_normals_outward);
    tcase_add_test(tests, a_rigid_mesh_follows_its_node);
    tcase_add_test(tests, meshes_that_disagree_about_a_binding_get_a_bone_each);
    tcase_add_test(tests, bad_weights_and_attributes_are_counted_in_warnings);
    tcase_add_test(tests, a_second_set_of_weights_counts);
    tcase_add_loop_test(tests, weights_and_texture_coordinates_may_be_integers, 0, 2);
    tcase_add_test(tests, absent_repeated_and_unprintable_names_are_mended);
    tcase_add_test(tests, still_nodes_are_merged_to_fit_ogre);
    tcase_add_loop_test(tests, materials_give_a_colour_and_a_texture, 0, 2);
    tcase_add_loop_test(tests, a_broken_file_is_refused_with_its_cause, 0,
                        sizeof faults / sizeof *faults);
}

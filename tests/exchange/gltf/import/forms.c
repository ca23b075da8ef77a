/* The less usual forms that valid glTF takes, and the limits on what a file may describe. */
#include "exchange/gltf/writer.h"

START_TEST(a_node_has_weights_of_its_own) {
    builder_raise();
    builder_set(PRIMITIVE ".targets", "[{'POSITION':'@VEC3 0 0 4 0 0 0 0 0 0'}]");
    builder_set("meshes.0.weights", "[0.25]");
    builder_set("nodes.3.weights", "[0.75]");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(vertex_at(1, 0, "go", 0), 0, 0, 3, 1e-6f);
}
END_TEST

START_TEST(one_mesh_may_have_two_skins) {
    builder_raise();
    builder_set("nodes.4", "{'name':'twin','mesh':0,'skin':1}");
    builder_set("nodes.5", "{'name':'still','translation':[0,0,7]}");
    builder_set("nodes.6", "{'name':'also still','translation':[0,0,7]}");
    builder_set("scenes.0.nodes", "[0,3,4,5,6]");
    builder_set("skins.1", "{'joints':[5,6]}");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 2, 0, 1e-6f);
    ASSERT_VEC3(vertex_at(2, 1, "go", 1), 2, 0, 7, 1e-6f);
}
END_TEST

START_TEST(numbers_may_be_written_in_any_way) {
    builder_raise();
    builder_set("nodes.0.children", "[1.0]");
    builder_set("nodes.0.extras", "{'id':123456789}");
    builder_save("a.gltf", "a.bin", "a.bin");
    const char *huge = _i ? "1e999" : "18446744073709551615";
    test_put_text("a.gltf", test_replaced(test_get_bytes("a.gltf", NULL), "123456789", huge));
    ASSERT_OK(import_path("a.gltf"));
    ASSERT_VEC3(bone_at("tip", "go", 1), 0, 2, 0, 1e-6f);
}
END_TEST

START_TEST(colours_without_alpha_are_opaque_and_keep_their_values) {
    builder_raise();
    builder_set(PRIMITIVE ".attributes.COLOR_0", "'@VEC3 0.5 0.25 0 1 1 1 0 0 0'");
    ASSERT_OK(builder_import());
    ASSERT_OK(osn_mesh_save(mesh, "a.mesh.xml", NULL, &error));
    ASSERT_HAS(test_get_bytes("a.mesh.xml", NULL), "\"0.5 0.25 0 1\"");
}
END_TEST

START_TEST(tangents_keep_their_handedness) {
    builder_raise();
    builder_set(PRIMITIVE ".attributes.TANGENT", "'@VEC4 0 1 0 -1 1 0 0 1 1 0 0 1'");
    ASSERT_OK(builder_import());
    ASSERT_OK(osn_mesh_save(mesh, "a.mesh.xml", NULL, &error));
    ASSERT_HAS(test_get_bytes("a.mesh.xml", NULL), "<tangent x=\"0\" y=\"1\" z=\"0\" w=\"-1\"");
}
END_TEST

START_TEST(an_accessor_without_a_view_is_zeros) {
    builder_raise();
    builder_set("accessors.0", "{'componentType':5126,'type':'VEC3','count':3}");
    builder_set(PRIMITIVE ".targets", "[{'POSITION':0}]");
    builder_set("meshes.0.weights", "[1]");
    ASSERT_OK(builder_import());
    ck_assert_int_eq(osn_mesh_pose_count(mesh), 1);
    ASSERT_VEC3(vertex_at(1, 1, "go", 1), 0, 2, 0, 1e-6f);
}
END_TEST

START_TEST(joint_sets_may_differ_in_width) {
    builder_raise();
    builder_set(PRIMITIVE ".attributes.WEIGHTS_0", "'@VEC4 0 0 0 0 1 0 0 0 1 0 0 0'");
    builder_set(PRIMITIVE ".attributes.JOINTS_1", "'@VEC4/5121 1 0 0 0 0 0 0 0 0 0 0 0'");
    builder_set(PRIMITIVE ".attributes.WEIGHTS_1", "'@VEC4 1 0 0 0 0 0 0 0 0 0 0 0'");
    builder_channel(LOWER, "translation", "LINEAR", "0 1", "VEC3 1 0 0 1 0 5");
    ASSERT_OK(builder_import());
    ASSERT_VEC3(vertex_at(1, 0, "go", 1), 0, 0, 5, 1e-6f);
}
END_TEST

START_TEST(a_required_extension_is_refused_by_name) {
    builder_raise();
    builder_set("extensionsRequired", "['KHR_mesh_quantization','KHR_draco_mesh_compression']");
    ASSERT_FAILS(builder_import(), OSN_ERROR_UNSUPPORTED, "extension KHR_draco_mesh_compression");
}
END_TEST

START_TEST(a_small_file_may_not_describe_a_vast_mesh) {
    builder_raise();
    builder_set("accessors.0", "{'componentType':5126,'type':'VEC3','count':200000000}");
    builder_set(PRIMITIVE ".attributes", "{'POSITION':0}");
    ASSERT_FAILS(builder_import(), OSN_ERROR_LIMIT, "limit");
}
END_TEST

void add_import_gltf_forms(TCase *tests) {
    tcase_add_test(tests, a_node_has_weights_of_its_own);
    tcase_add_test(tests, one_mesh_may_have_two_skins);
    tcase_add_loop_test(tests, numbers_may_be_written_in_any_way, 0, 2);
    tcase_add_test(tests, colours_without_alpha_are_opaque_and_keep_their_values);
    tcase_add_test(tests, tangents_keep_their_handedness);
    tcase_add_test(tests, an_accessor_without_a_view_is_zeros);
    tcase_add_test(tests, joint_sets_may_differ_in_width);
    tcase_add_test(tests, a_required_extension_is_refused_by_name);
    tcase_add_test(tests, a_small_file_may_not_describe_a_vast_mesh);
}

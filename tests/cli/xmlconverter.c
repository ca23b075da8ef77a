#include "cli/fixtures.h"

#include <unistd.h>

#define CONVERTER(...) RUN(TEST_XMLCONVERTER, __VA_ARGS__)

static osn_mesh *load_mesh(const char *path) {
    osn_error error;
    osn_mesh *mesh = osn_mesh_load(path, NULL, &error);
    ASSERT_OK(mesh);
    return mesh;
}

START_TEST(the_blender_exporter_recognises_it) {
    const char *renamed = TEST_PROGRAM("./OgreXMLConverter");
    test_copy_file(TEST_XMLCONVERTER, renamed);
    ASSERT_HAS(RUN(renamed).out, "OgreXMLConverter");
    char name[32], suffix[32];
    ck_assert_int_eq(sscanf(CLEAN(RUN(renamed, "-v")),
                            "OgreXMLConverter %31[A-Za-z] (1.12.10) %31[A-Za-z]\n", name, suffix),
                     2);
    test_put_text("a.mesh.xml", SLEEVE);
    ck_assert_str_eq(CLEAN(RUN(renamed, "-q", "-byte", "-log", "a.log", "a.mesh.xml")), "");
    ck_assert_str_eq(test_get_bytes("a.log", NULL), "a.mesh.xml: wrote a.mesh\n");
    osn_mesh_release(load_mesh("a.mesh"));
    ck_assert(!test_exists("OgreXMLConverter.log"));
}
END_TEST

START_TEST(the_source_decides_the_direction) {
    test_put_text("a.skeleton.XML", ARM);
    ASSERT_HAS(CLEAN(CONVERTER("-d3d", "-gl", "-E", "big", "a.skeleton.XML")), "wrote a.skeleton");
    ck_assert_mem_eq(test_get_bytes("a.skeleton", NULL), "\x10\x00[", 3);
    CLEAN(CONVERTER("a.skeleton", "text.out"));
    ASSERT_HAS(test_get_bytes("text.out", NULL), "<skeleton");
    ck_assert_int_eq(remove("a.skeleton.XML"), 0);
    CLEAN(CONVERTER("a.skeleton"));
    ck_assert(test_exists("a.skeleton.xml") && test_exists("OgreXMLConverter.log"));
}
END_TEST

static float tracks_in(const char *path) {
    return test_json_number(CLEAN(OSSEIN("info", path, "--json")), "lift", "tracks");
}

START_TEST(it_optimises_on_the_way_to_binary_unless_told) {
    test_put_text("a.xml", test_replaced(ARM, "y='8'", "y='0'"));
    CLEAN(CONVERTER("a.xml", "lean.skeleton"));
    ck_assert_float_eq(tracks_in("lean.skeleton"), 0);
    CLEAN(CONVERTER("-o", "a.xml", "whole.skeleton"));
    ck_assert_float_eq(tracks_in("whole.skeleton"), 1);
    CLEAN(CONVERTER("whole.skeleton"));
    ck_assert_float_eq(tracks_in("whole.skeleton.xml"), 1);
}
END_TEST

START_TEST(quiet_hides_warnings_but_not_errors) {
    test_put_text("a.xml", test_replaced(ARM, "x='2'", "x='2,0'"));
    EXPECT(CONVERTER("a.xml", "a.skeleton"), 0, "comma");
    CLEAN(CONVERTER("-q", "a.xml", "a.skeleton"));
    ASSERT_HAS(test_get_bytes("OgreXMLConverter.log", NULL), "comma");
    EXPECT(CONVERTER("-q", "absent.mesh"), 1, "absent.mesh");
    EXPECT(CONVERTER("-q", "a.fbx"), 1, "ossein convert");
    EXPECT(CONVERTER("-log", "absent/log", "a.xml", "a.skeleton"), 0, "cannot write the log");
}
END_TEST

START_TEST(wrong_usage) {
    EXPECT(CONVERTER("-q"), 2, "missing");
    EXPECT(CONVERTER("a", "b", "c"), 2, "\"c\"");
    EXPECT(CONVERTER("-E", "middle", "a"), 2, "big|little|native");
    EXPECT(CONVERTER("-merge", "0,x", "a"), 2, "set numbers");
    ASSERT_HAS(CLEAN(CONVERTER("-h")), "example:");
}
END_TEST

START_TEST(merge_joins_texture_coordinates) {
    test_put_text("a.mesh.xml", SLEEVE);
    CLEAN(CONVERTER("-merge", _i ? "0" : "1,0", "a.mesh.xml"));
    osn_mesh *mesh = load_mesh("a.mesh");
    float values[4][4];
    ck_assert(osn_geometry_get(osn_mesh_geometry(mesh, 1), OSN_SEMANTIC_TEXCOORD, 0, values[0], 4));
    ck_assert_float_eq(test_gap(values[2], (float[]){2, 0.25f, 0.5f, 2}, 4), 0);
    ck_assert_ptr_null(
        osn_geometry_find_element(osn_mesh_geometry(mesh, 1), OSN_SEMANTIC_TEXCOORD, 1));
    osn_mesh_release(mesh);
    EXPECT(CONVERTER("-merge", "1,2", "a.mesh.xml"), 0, "-merge left 1");
}
END_TEST

START_TEST(extremes_are_drawn_vertices_far_apart) {
    static const char *const asked[] = {"0", "2", "50"};
    static const size_t found[] = {0, 2, 3};
    test_put_text("a.mesh.xml", SLEEVE);
    CLEAN(CONVERTER("-x", asked[_i], "a.mesh.xml"));
    osn_mesh *mesh = load_mesh("a.mesh");
    const osn_submesh *submesh = osn_mesh_submesh(mesh, 0);
    ck_assert_uint_eq(osn_submesh_extreme_count(submesh), found[_i]);
    if (found[_i] > 0) {
        ASSERT_VEC3(osn_submesh_extremes(submesh)[0], 9, 0, 0, 0);
        ASSERT_VEC3(osn_submesh_extremes(submesh)[1], 0, 2, 0, 0);
    }
    osn_mesh_release(mesh);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("ossein-xmlconverter");
    TCase *tests = test_command_case(suite, "converter");
    tcase_add_test(tests, the_blender_exporter_recognises_it);
    tcase_add_test(tests, the_source_decides_the_direction);
    tcase_add_test(tests, it_optimises_on_the_way_to_binary_unless_told);
    tcase_add_test(tests, quiet_hides_warnings_but_not_errors);
    tcase_add_test(tests, wrong_usage);
    tcase_add_loop_test(tests, merge_joins_texture_coordinates, 0, 2);
    tcase_add_loop_test(tests, extremes_are_drawn_vertices_far_apart, 0, 3);
    return suite;
}

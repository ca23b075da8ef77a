/* What writing keeps, converts and refuses. */
#include "model/mesh/fixtures.h"

#include <unistd.h>

static const osn_write_options as_binary = {0}, as_xml = {.form = OSN_FORM_XML};

START_TEST(the_sample_survives_every_path) {
    osn_write_options big = {.byte_order = OSN_BYTE_ORDER_BIG};
    osn_mesh *mesh = mesh_through(mesh_sample(), _i ? big : as_xml);
    assert_heard(NULL);
    mesh = mesh_through(mesh_through(mesh, as_binary), as_xml);
    assert_heard(NULL);
    ck_assert_int_eq(osn_mesh_format(mesh).form, OSN_FORM_XML);
    assert_mesh_is_sample(mesh);
}
END_TEST

START_TEST(files_take_their_form_from_the_ending) {
    osn_error error;
    const char *path = _i ? "a.MESH.XML.gz" : "a.mesh";
    enter_scratch_folder();
    ASSERT_FAILS(osn_mesh_load(path, NULL, &error), OSN_ERROR_NOT_FOUND, path);
    osn_mesh *mesh = mesh_sample();
    ASSERT_OK(osn_mesh_save(mesh, path, NULL, &error));
    ASSERT_OK(osn_mesh_add_submesh(mesh, "m", 1, &error));
    ASSERT_FAILS(osn_mesh_save(mesh, path, NULL, &error), OSN_ERROR_ARGUMENT,
                 "no positions in submesh 2");
    osn_mesh_release(mesh);
    mesh = osn_mesh_load(path, NULL, &error);
    leave_scratch_folder();
    ck_assert_str_eq(osn_mesh_name(mesh), path);
    ck_assert_int_eq(osn_mesh_format(mesh).form, _i ? OSN_FORM_XML : OSN_FORM_BINARY);
    assert_mesh_is_sample(mesh);
}
END_TEST

/* Seeded values of each type, in each semantic that XML has, under a random index. */
START_TEST(every_vertex_type_survives_xml_and_a_change_of_byte_order) {
    static const osn_semantic semantics[] = {OSN_SEMANTIC_TEXCOORD, OSN_SEMANTIC_TEXCOORD,
                                             OSN_SEMANTIC_NORMAL,   OSN_SEMANTIC_TANGENT,
                                             OSN_SEMANTIC_DIFFUSE,  OSN_SEMANTIC_POSITION};
    enum { VERTICES = 8, ELEMENTS = OSN_COUNT_OF(semantics) };
    static const uint32_t indices[ELEMENTS] = {5, 2, 0, 0, 0, 1};
    osn_error error;
    test_random random = {(uint64_t)_i};
    osn_vertex_type type = (osn_vertex_type)_i;
    size_t size = osn_vertex_type_size(type);
    osn_mesh *mesh = mesh_of_points(VERTICES);
    osn_geometry *geometry = osn_mesh_geometry(mesh, 1);
    osn_vertex_element elements[ELEMENTS];
    for (size_t e = 0; e < ELEMENTS; e++)
        elements[e] = (osn_vertex_element){semantics[e], indices[e], type, 0, (uint32_t)(e * size)};
    ASSERT_OK(osn_geometry_add_buffer(geometry, elements, ELEMENTS, NULL, ELEMENTS * size, &error));
    float values[ELEMENTS][VERTICES * 4];
    for (size_t e = 0; e < ELEMENTS; e++) {
        for (size_t i = 0; i < OSN_COUNT_OF(values[e]); i++)
            values[e][i] = test_uniform(&random, -1, 1) * (i % 3 ? 1.f : 40000.f);
        ASSERT_OK(osn_geometry_set(geometry, semantics[e], indices[e], values[e], 4, &error));
        osn_geometry_get(geometry, semantics[e], indices[e], values[e], 4);
    }
    mesh = mesh_through(mesh, (osn_write_options){.byte_order = OSN_BYTE_ORDER_BIG});
    mesh = mesh_through(mesh, as_xml);
    assert_heard(NULL);
    geometry = osn_mesh_geometry(mesh, 1);
    for (size_t e = 0; e < ELEMENTS; e++) {
        assert_attribute(geometry, semantics[e], indices[e], 4, values[e], OSN_COUNT_OF(values[e]));
        const osn_vertex_element *element =
            osn_geometry_find_element(geometry, semantics[e], indices[e]);
        ck_assert_uint_eq(osn_vertex_type_size(element->type), size);
    }
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(every_operation_keeps_its_indices_in_xml) {
    static const int operations[] = {1, 2, 3, 4, 5, 6, 7, 38, 66, 67, 68, 69};
    osn_error error;
    osn_mesh *mesh = mesh_of_points(6);
    ck_assert(osn_submesh_set_operation(osn_mesh_submesh(mesh, 0), (osn_operation)operations[_i]));
    ASSERT_OK(osn_submesh_set_indices(osn_mesh_submesh(mesh, 0), 0, (uint32_t[]){5, 3, 1, 4, 2, 0},
                                      6, &error));
    mesh = mesh_through(mesh, as_xml);
    assert_heard(operations[_i] >= 4 && operations[_i] <= 6 ? NULL
                                                            : "OgreXMLConverter does not read");
    ck_assert_int_eq(osn_submesh_operation(osn_mesh_submesh(mesh, 0)), operations[_i]);
    ck_assert_uint_eq(osn_submesh_index_count(osn_mesh_submesh(mesh, 0), 0), 6);
    ASSERT_ITEMS(osn_submesh_indices(osn_mesh_submesh(mesh, 0), 0), uint32_t, 5, 3, 1, 4, 2, 0);
    osn_mesh_release(mesh);
}
END_TEST

static osn_mesh *with_attribute(osn_semantic semantic, osn_vertex_type type, const void *data) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(1);
    osn_vertex_element element = {semantic, 0, type, 0, 0};
    ASSERT_OK(osn_geometry_add_buffer(osn_mesh_geometry(mesh, 1), &element, 1, data,
                                      osn_vertex_type_size(type), &error));
    return mesh;
}

START_TEST(what_xml_cannot_hold_is_named) {
    osn_error error;
    osn_mesh *mesh = with_attribute(OSN_SEMANTIC_TEXCOORD, OSN_VERTEX_DOUBLE1, (double[]){0.1});
    osn_mesh_release(mesh_through(mesh, as_xml));
    assert_heard("texcoord of vertex 0 is rounded to a float");
    mesh = with_attribute(OSN_SEMANTIC_BLEND_WEIGHTS, OSN_VERTEX_FLOAT1, NULL);
    osn_mesh_release(mesh_through(mesh, as_xml));
    assert_heard("no bone assignments stand for them");
    mesh = mesh_of_points(1);
    ASSERT_OK(osn_submesh_set_indices(osn_mesh_submesh(mesh, 0), 0, (uint32_t[5]){0}, 5, &error));
    osn_mesh_release(mesh_through(mesh, as_xml));
    assert_heard("the last 2 indices of submesh 0");
    mesh = mesh_of_points(1);
    ASSERT_OK(osn_mesh_set_skeleton(mesh, "", NULL, &error));
    osn_mesh_release(mesh_through(mesh, as_xml));
    assert_heard("the skeleton has no name");
}
END_TEST

START_TEST(awkward_names_stay_text) {
    static const char name[] = "a \"<b>\" & 'c'\t\x01\xe9";
    osn_error error;
    osn_mesh *mesh = mesh_of_points(1);
    ASSERT_OK(osn_submesh_set_material(osn_mesh_submesh(mesh, 0), name, &error));
    osn_bytes bytes = mesh_bytes(mesh, _i ? as_xml : as_binary);
    osn_mesh_release(mesh);
    mesh = mesh_from_bytes(bytes.data, bytes.size, &error);
    osn_bytes_release(&bytes);
    ck_assert_str_eq(osn_submesh_material(osn_mesh_submesh(mesh, 0)), name);
    ASSERT_OK(osn_submesh_set_name(osn_mesh_submesh(mesh, 0), "two\nlines", &error));
    ck_assert(!osn_mesh_write(mesh, NULL, &bytes, &error) && strstr(error.message, "line break"));
    osn_mesh_release(mesh);
}
END_TEST

static void assert_refused(const osn_mesh *mesh, const char *version, const char *says) {
    osn_error error;
    osn_bytes bytes;
    ASSERT_FAILS(osn_mesh_write(mesh, &(osn_write_options){.version = version}, &bytes, &error),
                 OSN_ERROR_UNSUPPORTED, says);
    ck_assert_ptr_null(bytes.data);
}

START_TEST(an_old_version_that_would_lose_data_is_refused) {
    osn_error error;
    osn_mesh *mesh = mesh_sample();
    assert_refused(mesh, "1.40", "choose 1.41, 1.8 or 1.100");
    assert_refused(mesh, "2", "'2'");
    assert_refused(mesh, "1.8", "a mix of manual and generated");
    osn_mesh_remove_lods(mesh);
    ASSERT_OK(osn_mesh_add_lod(mesh, 1, "far.mesh", &error));
    ASSERT_OK(osn_mesh_set_lod_strategy(mesh, "screen_ratio_pixel_count", &error));
    assert_refused(mesh, "1.8", "screen ratio");
    ASSERT_OK(osn_mesh_set_lod_strategy(mesh, "pixel_count", &error));
    mesh = mesh_through(mesh, (osn_write_options){.version = "1.8"});
    ck_assert_str_eq(osn_mesh_lod_strategy(mesh), "PixelCount");
    ck_assert_str_eq(osn_mesh_lod(mesh, 1).mesh_name, "far.mesh");
    assert_refused(mesh, "1.41", "normals in poses");
    ck_assert(osn_mesh_remove_pose(mesh, 0));
    assert_refused(mesh, "1.41", "base key frames");
    ASSERT_OK(osn_animation_set_base(osn_mesh_animation(mesh, 0), NULL, 0, &error));
    assert_refused(mesh, "1.41", "normals in morph keys");

    /* Without a request, the version rises to hold what was added. */
    ASSERT_OK(osn_mesh_add_lod(mesh, 2, NULL, &error));
    mesh = mesh_through(mesh, as_binary);
    ck_assert_str_eq(osn_mesh_format(mesh).version, "1.100");
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(old_versions_get_types_that_they_know) {
    osn_write_options old = {.version = "1.41"};
    osn_mesh *mesh = with_attribute(OSN_SEMANTIC_TEXCOORD, OSN_VERTEX_UINT1, NULL);
    assert_refused(mesh, "1.41", "32-bit integers");
    osn_mesh_release(mesh);
    mesh = mesh_through(
        with_attribute(OSN_SEMANTIC_TEXCOORD, OSN_VERTEX_HALF2, (uint16_t[]){0x3800, 0xC000}), old);
    ck_assert_int_eq(osn_geometry_element(osn_mesh_geometry(mesh, 1), 1)->type, OSN_VERTEX_FLOAT2);
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 1), TEXCOORD, 0, 2, 0.5f, -2);
    osn_mesh_release(mesh);
    mesh = mesh_through(with_attribute(OSN_SEMANTIC_DIFFUSE, OSN_VERTEX_UBYTE4_NORM, "\xff\x33\0"),
                        old);
    ck_assert_int_eq(osn_geometry_element(osn_mesh_geometry(mesh, 1), 1)->type,
                     OSN_VERTEX_COLOUR_ABGR);
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 1), DIFFUSE, 0, 4, 1, 0.2f, 0, 0);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(animated_vertices_get_the_buffer_that_ogre_needs) {
    osn_error error;
    osn_mesh *mesh = mesh_through(mesh_sample(), as_binary);
    const osn_geometry *shared = osn_mesh_geometry(mesh, 0), *own = osn_mesh_geometry(mesh, 2);
    ck_assert(osn_geometry_buffer(shared, 0).stride == 24 &&
              osn_geometry_buffer(shared, 1).stride == 8);
    ck_assert(osn_geometry_buffer(own, 0).stride == 12 && osn_geometry_buffer(own, 1).stride == 28);
    ck_assert_uint_eq(osn_geometry_buffer(own, 2).binding, 2);
    osn_animation *other = osn_mesh_add_animation(mesh, "other", 1, &error);
    ASSERT_OK(osn_animation_add_track(other, OSN_TRACK_MORPH, 0, &error));
    osn_mesh_release(mesh_through(mesh, as_binary));
    assert_heard("both morph and pose tracks for the shared vertices");

    mesh = with_attribute(OSN_SEMANTIC_NORMAL, OSN_VERTEX_FLOAT4, (float[]){0, 1, 0, 5});
    osn_vec3 up = {0, 1, 0};
    ck_assert_int_eq(
        osn_mesh_add_pose(mesh, &(osn_pose){"p", 1, 1, (uint32_t[]){0}, &up, &up}, &error), 0);
    mesh = mesh_through(mesh, as_binary);
    assert_heard("normal of type float4 is written as float3");
    ck_assert_uint_eq(osn_geometry_buffer_count(osn_mesh_geometry(mesh, 1)), 1);
    ASSERT_ITEMS(osn_geometry_buffer(osn_mesh_geometry(mesh, 1), 0).data, float, 0, 0, 0, 0, 1, 0);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(indices_widen_past_65535) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(65537);
    ASSERT_OK(osn_submesh_set_indices(osn_mesh_submesh(mesh, 0), 0, (uint32_t[]){0, 1, 65536}, 3,
                                      &error));
    osn_bytes bytes = mesh_bytes(mesh, as_xml);
    osn_mesh_release(mesh);
    char *flag = strstr((char *)bytes.data, "use32bitindexes=\"true\"");
    memset(flag, ' ', strlen("use32bitindexes=\"true\""));
    mesh = mesh_from_bytes(bytes.data, bytes.size, &error);
    assert_heard("vertex 65536 needs use32bitindexes");
    osn_bytes_release(&bytes);
    mesh = mesh_through(mesh, as_binary);
    ASSERT_ITEMS(osn_submesh_indices(osn_mesh_submesh(mesh, 0), 0), uint32_t, 0, 1, 65536);
    osn_mesh_release(mesh);
}
END_TEST

void add_written_tests(Suite *suite) {
    TCase *tests = test_case(suite, "written");
    tcase_add_loop_test(tests, the_sample_survives_every_path, 0, 2);
    tcase_add_loop_test(tests, files_take_their_form_from_the_ending, 0, 2);
    tcase_add_loop_test(tests, every_vertex_type_survives_xml_and_a_change_of_byte_order, 0,
                        OSN_VERTEX_HALF4 + 1);
    tcase_add_loop_test(tests, every_operation_keeps_its_indices_in_xml, 0, 12);
    tcase_add_test(tests, what_xml_cannot_hold_is_named);
    tcase_add_loop_test(tests, awkward_names_stay_text, 0, 2);
    tcase_add_test(tests, an_old_version_that_would_lose_data_is_refused);
    tcase_add_test(tests, old_versions_get_types_that_they_know);
    tcase_add_test(tests, animated_vertices_get_the_buffer_that_ogre_needs);
    tcase_add_test(tests, indices_widen_past_65535);
}

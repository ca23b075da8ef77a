/* Vertex attributes: their types, and editing them. */
#include "model/mesh/fixtures.h"

typedef union stored {
    uint8_t u8[4];
    int8_t i8[4];
    uint16_t u16[4];
    int16_t i16[4];
    uint32_t u32[2];
    int32_t i32[2];
    double f64[1];
} stored;

/* Setting `given` stores `bytes`, which read as `read`. */
static const struct {
    osn_vertex_type type;
    size_t size;
    float given[4];
    stored bytes;
    float read[4];
} encodings[] = {
    {OSN_VERTEX_COLOUR, 4, {1, 0.2f, -3, 0.4f}, {.u32 = {0x660033FF}}, {1, 0.2f, 0, 0.4f}},
    {OSN_VERTEX_COLOUR_ARGB, 4, {2, 0.2f, 0, 0.4f}, {.u32 = {0x66FF3300}}, {1, 0.2f, 0, 0.4f}},
    {OSN_VERTEX_UBYTE4_NORM, 4, {1, 0.2f, 0, 0.4f}, {.u8 = {255, 51, 0, 102}}, {1, 0.2f, 0, 0.4f}},
    {OSN_VERTEX_UBYTE4, 4, {300, 1.6f, -1, 7}, {.u8 = {255, 2, 0, 7}}, {255, 2, 0, 7}},
    {OSN_VERTEX_BYTE4, 4, {-200, 200, -1, 0}, {.i8 = {-128, 127, -1, 0}}, {-128, 127, -1, 0}},
    {OSN_VERTEX_BYTE4_NORM, 4, {-2, 1, 0, -1}, {.i8 = {-127, 127, 0, -127}}, {-1, 1, 0, -1}},
    {OSN_VERTEX_SHORT3,
     6,
     {-4e4f, 4e4f, -2, 9},
     {.i16 = {-32768, 32767, -2}},
     {-32768, 32767, -2, 1}},
    {OSN_VERTEX_USHORT2_NORM, 4, {1, 0.2f, 5, 5}, {.u16 = {65535, 13107}}, {1, 0.2f, 0, 1}},
    {OSN_VERTEX_INT2, 8, {-3e9f, -5}, {.i32 = {INT32_MIN, -5}}, {-2147483648.f, -5, 0, 1}},
    {OSN_VERTEX_UINT1, 4, {5e9f}, {.u32 = {UINT32_MAX}}, {4294967296.f, 0, 0, 1}},
    {OSN_VERTEX_DOUBLE1, 8, {0.25f}, {.f64 = {0.25}}, {0.25f, 0, 0, 1}},
    {OSN_VERTEX_INT_10_10_10_2_NORM, 4, {1, -1, 0, -1}, {.u32 = {0xC00805FF}}, {1, -1, 0, -1}},
    {OSN_VERTEX_HALF4,
     8,
     {1, -1e6f, 0x1p-24f, 1.9999f},
     {.u16 = {0x3C00, 0xFBFF, 1, 0x4000}},
     {1, -65504, 0x1p-24f, 2}},
};

START_TEST(each_kind_of_type_rounds_and_clamps) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(1);
    osn_geometry *geometry = osn_mesh_geometry(mesh, 1);
    osn_vertex_element element = {OSN_SEMANTIC_NORMAL, 0, encodings[_i].type, 0, 0};
    ck_assert_uint_eq(osn_vertex_type_size(element.type), encodings[_i].size);
    ASSERT_OK(osn_geometry_add_buffer(geometry, &element, 1, NULL, 8, &error));
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_NORMAL, 0, encodings[_i].given, 4, &error));
    ck_assert_mem_eq(osn_geometry_buffer(geometry, 1).data, &encodings[_i].bytes,
                     encodings[_i].size);
    assert_attribute(geometry, OSN_SEMANTIC_NORMAL, 0, 4, encodings[_i].read, 4);
    osn_mesh_release(mesh);
}
END_TEST

static const osn_vertex_element interleaved[] = {
    {OSN_SEMANTIC_TEXCOORD, 0, OSN_VERTEX_FLOAT1, 0, 24},
    {OSN_SEMANTIC_TANGENT, 0, OSN_VERTEX_FLOAT4, 0, 0},
    {OSN_SEMANTIC_BLEND_WEIGHTS, 0, OSN_VERTEX_FLOAT1, 0, 16},
};

START_TEST(interleaved_attributes_are_edited_one_at_a_time) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(2);
    osn_geometry *geometry = osn_mesh_geometry(mesh, 1);
    const float data[] = {1, 2, 3, -1, 0.5f, NAN, 7, 4, 5, 6, 1, 0.25f, NAN, 8};
    ASSERT_OK(osn_geometry_add_buffer(geometry, interleaved, 3, data, 28, &error));
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_TANGENT, 0, (float[]){9, 9, 9, 8, 8, 8}, 3,
                               &error));
    ASSERT_ITEMS(osn_geometry_buffer(geometry, 1).data, float, 9, 9, 9, -1, 0.5f, 7, 8, 8, 8, 1,
                 0.25f, 8);

    ASSERT_OK(osn_geometry_set_assignments(geometry, &(osn_bone_assignment){1, 4, 2}, 1, &error));
    ASSERT_ITEMS(osn_geometry_buffer(geometry, 1).data, float, 9, 9, 9, -1, 7, 8, 8, 8, 1, 8);
    ck_assert(osn_geometry_remove(geometry, OSN_SEMANTIC_POSITION, 0));
    ck_assert(!osn_geometry_remove(geometry, OSN_SEMANTIC_POSITION, 0));
    ck_assert(osn_geometry_buffer_count(geometry) == 1 &&
              osn_geometry_element_count(geometry) == 2);
    ck_assert(osn_geometry_buffer(geometry, 0).binding == 0 &&
              !osn_geometry_buffer(geometry, 1).data);
    ck_assert_ptr_null(osn_geometry_element(geometry, 2));
    ASSERT_ATTRIBUTE(geometry, TEXCOORD, 0, 4, 7, 0, 0, 1, 8, 0, 0, 1);
    ck_assert_float_eq(osn_mesh_bounds(mesh).radius, 0);

    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_DIFFUSE, 0, (float[]){1, 0, 0, 0, 0, 1}, 3,
                               &error));
    ASSERT_ITEMS(osn_geometry_buffer(geometry, 1).data, uint32_t, 0xFF0000FF, 0xFFFF0000);
    ASSERT_OK(osn_geometry_set_assignments(geometry, NULL, 0, &error));
    ck_assert_uint_eq(osn_geometry_assignment_count(geometry), 0);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(wrong_vertices_are_refused_and_change_nothing) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(1);
    osn_geometry *geometry = osn_mesh_geometry(mesh, 1);
    float values[7] = {0, 0, 0, INFINITY};
    osn_vertex_element position = {OSN_SEMANTIC_POSITION, 0, OSN_VERTEX_FLOAT3, 0, 0};
    ASSERT_FAILS(osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, values, 4, &error),
                 OSN_ERROR_ARGUMENT, "vertex 0 is not finite");
    ASSERT_FAILS(osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, values, 5, &error),
                 OSN_ERROR_ARGUMENT, "1 to 4");
    ASSERT_FAILS(osn_geometry_set(geometry, OSN_SEMANTIC_NORMAL, 65536, values, 1, &error),
                 OSN_ERROR_LIMIT, "65536");
    ASSERT_FAILS(osn_geometry_add_buffer(geometry, interleaved, 3, values, 28, &error),
                 OSN_ERROR_ARGUMENT, "tangent of vertex 0");
    ASSERT_FAILS(osn_geometry_add_buffer(geometry, interleaved, 0, values, 28, &error),
                 OSN_ERROR_ARGUMENT, "no elements");
    ASSERT_FAILS(osn_geometry_add_buffer(geometry, &position, 1, values, 12, &error),
                 OSN_ERROR_EXISTS, "position 0");
    ASSERT_FAILS(osn_geometry_set_assignments(geometry, &(osn_bone_assignment){1, 0, 1}, 1, &error),
                 OSN_ERROR_ARGUMENT, "vertex 1");
    ASSERT_FAILS(
        osn_geometry_set_assignments(geometry, &(osn_bone_assignment){0, -1, 1}, 1, &error),
        OSN_ERROR_ARGUMENT, "bone -1");
    ASSERT_FAILS(
        osn_geometry_set_assignments(geometry, &(osn_bone_assignment){0, 0, NAN}, 1, &error),
        OSN_ERROR_ARGUMENT, "not finite");
    ck_assert(osn_geometry_element_count(geometry) == 1 &&
              osn_geometry_buffer_count(geometry) == 1);
    ck_assert(!osn_geometry_get(geometry, OSN_SEMANTIC_NORMAL, 0, values, 3));
    ck_assert(!osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, values, 0));
    ck_assert(!osn_vertex_type_name((osn_vertex_type)40) && !osn_semantic_name((osn_semantic)10));
    for (uint32_t set = 1; set < OSN_MAX_VERTEX_ELEMENTS; set++)
        ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_TEXCOORD, set, values, 1, &error));
    ASSERT_FAILS(osn_geometry_set(geometry, OSN_SEMANTIC_TEXCOORD, 0, values, 1, &error),
                 OSN_ERROR_LIMIT, "256");
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(strips_and_fans_become_lists_with_one_winding) {
    osn_error error;
    uint32_t corners[12];
    osn_mesh *mesh = mesh_of_points(6);
    osn_submesh *submesh = osn_mesh_submesh(mesh, 0);
    ck_assert_uint_eq(osn_submesh_triangles(submesh, corners), 2);
    ASSERT_ITEMS(corners, uint32_t, 0, 1, 2, 3, 4, 5);
    osn_submesh_set_operation(
        submesh, (osn_operation)(OSN_OPERATION_TRIANGLE_LIST + OSN_OPERATION_ADJACENCY));
    ck_assert_uint_eq(osn_submesh_triangles(submesh, corners), 1);
    ASSERT_ITEMS(corners, uint32_t, 0, 2, 4);
    ASSERT_OK(osn_submesh_set_indices(submesh, 0, (uint32_t[]){5, 4, 3, 2, 1}, 5, &error));
    ck_assert_uint_eq(osn_submesh_triangles(submesh, NULL), 0);
    osn_submesh_set_operation(submesh, OSN_OPERATION_TRIANGLE_STRIP);
    ck_assert_uint_eq(osn_submesh_triangles(submesh, corners), 3);
    ASSERT_ITEMS(corners, uint32_t, 5, 4, 3, 3, 4, 2, 3, 2, 1);
    osn_submesh_set_operation(submesh, OSN_OPERATION_TRIANGLE_FAN);
    ck_assert(osn_submesh_triangles(submesh, NULL) == 3 &&
              osn_submesh_triangles(submesh, corners) == 3);
    ASSERT_ITEMS(corners, uint32_t, 5, 4, 3, 5, 3, 2, 5, 2, 1);
    osn_submesh_set_operation(submesh, OSN_OPERATION_LINE_STRIP);
    ck_assert_uint_eq(osn_submesh_triangles(submesh, corners), 0);
    ck_assert(!osn_submesh_set_operation(submesh, (osn_operation)39));
    osn_mesh_release(mesh);
}
END_TEST

void add_vertex_tests(Suite *suite) {
    TCase *tests = test_case(suite, "vertices");
    tcase_add_loop_test(tests, each_kind_of_type_rounds_and_clamps, 0, COUNT(encodings));
    tcase_add_test(tests, interleaved_attributes_are_edited_one_at_a_time);
    tcase_add_test(tests, wrong_vertices_are_refused_and_change_nothing);
    tcase_add_test(tests, strips_and_fans_become_lists_with_one_winding);
}

/* Meshes with a bad item that Ogre loads all the same. The item is left out, with a warning. */
#include "model/mesh/fixtures.h"

#define ASSERT_INDICES(mesh, submesh, level, ...)                               \
    do {                                                                        \
        const osn_submesh *part_ = osn_mesh_submesh(mesh, submesh);             \
        ck_assert_uint_eq(osn_submesh_index_count(part_, level),                \
                          OSN_COUNT_OF(((uint32_t[]){__VA_ARGS__})));           \
        ASSERT_ITEMS(osn_submesh_indices(part_, level), uint32_t, __VA_ARGS__); \
    } while (0)

static osn_mesh *read_words(const char *words) {
    osn_error error;
    osn_mesh *mesh = mesh_from_words(words, &error);
    ASSERT_OK(mesh);
    return mesh;
}

/* Each adds one bad item to the sample. */
static const mesh_change in_binary[] = {
    {"[4100", "[4100 i3 h1 f1 ] [4100", "a bone assignment of submesh 1 names vertex 3"},
    {"[7000", "[7000 i9 h1 f1 ] [7000", "names vertex 9, but there are 3"},
    {"[A100", "[A100 h2 'gone ] [A100", "the name 'gone' is for submesh 2, but there are 2"},
    {"[C111", "[C111 i3 f0 0 0 0 0 0 ] [C111", "pose 'p' names vertex 3"},
    {"[D113", "[D113 h1 f1 ] [D113", "names pose 1, but there are 1"},
};

START_TEST(a_bad_item_in_binary_is_left_out) {
    osn_mesh *mesh = read_words(changed(words_1_100, in_binary[_i].from, in_binary[_i].to));
    assert_heard(in_binary[_i].says);
    assert_mesh_bytes(mesh, (osn_write_options){0}, assemble(words_1_100, false));
}
END_TEST

/* The top chunk's length is wrong, as in most old files, so it does not tell where the data ends.
 */
START_TEST(a_line_end_after_the_data_is_left_out) {
    osn_mesh *mesh = read_words(
        changed(words_1_20, "'head ] ] ]", _i ? "'head ] ] ] b13 10" : "'head ] ] ] b10"));
    assert_heard("a line end follows the data");
    ck_assert_str_eq(osn_submesh_name(osn_mesh_submesh(mesh, 0)), "head");
    osn_mesh_release(mesh);
}
END_TEST

static const mesh_change in_xml[] = {
    {"<faces count=\"1\">", "<faces><face v1='0' v2='1' v3='70000'/>",
     "a face of submesh 0 names vertex 70000, but there are 3"},
    {"<vertexboneassignment ",
     "<vertexboneassignment vertexindex='2' boneindex='0'/><vertexboneassignment ",
     "line 27: a bone assignment of submesh 1 names vertex 2"},
    {"<vertexboneassignment vertexindex=\"2\"",
     "<vertexboneassignment vertexindex='3' boneindex='0'/><vertexboneassignment vertexindex='2'",
     "line 33: a bone assignment of"},
    {"<submeshnames>", "<submeshnames><submeshname name='gone' index='5'/>", "is for submesh 5"},
    {"<poseoffset ", "<poseoffset index='3' x='1' y='1' z='1'/><poseoffset ", "names vertex 3"},
    {"<poseref ", "<poseref poseindex='2'/><poseref ", "names pose 2, but there are 2"},
};

START_TEST(a_bad_item_in_xml_is_left_out) {
    osn_error error;
    osn_mesh *mesh =
        mesh_from_text(changed(mesh_sample_xml(), in_xml[_i].from, in_xml[_i].to), &error);
    ASSERT_OK(mesh);
    assert_heard(in_xml[_i].says);
    assert_mesh_is_sample(mesh);
}
END_TEST

/* Five vertices. */
static osn_mesh *read_faces(const char *indices, osn_operation operation, const char *levels) {
    char words[512];
    snprintf(words, sizeof words,
             "1.100 [3000 b0 [4000 'a b0 %s [5000 i5 [5100 [5110 h0 2 1 0 0 ] ] "
             "[5200 h0 12 [5210 f0 0 0 1 0 0 0 1 0 1 1 0 2 2 0 ] ] ] [4010 h%d ] ] %s "
             "[9000 f0 0 0 2 2 0 3 ] ]",
             indices, (int)operation, levels);
    osn_mesh *mesh = read_words(words);
    assert_heard("a face of submesh 0 names vertex 9, but there are 5");
    return mesh_through(mesh, (osn_write_options){0});
}

START_TEST(the_other_faces_stay_and_keep_their_winding) {
    osn_mesh *mesh = read_faces("i9 b0 h0 1 2 2 9 3 2 3 4", OSN_OPERATION_TRIANGLE_LIST, "");
    ASSERT_INDICES(mesh, 0, 0, 0, 1, 2, 2, 3, 4);
    osn_mesh_release(mesh);
    mesh = read_faces("i5 b0 h9 0 1 2 3", OSN_OPERATION_TRIANGLE_STRIP, "");
    ck_assert_int_eq(osn_submesh_operation(osn_mesh_submesh(mesh, 0)), OSN_OPERATION_TRIANGLE_LIST);
    ASSERT_INDICES(mesh, 0, 0, 1, 0, 2, 1, 2, 3);
    osn_mesh_release(mesh);
    mesh = read_faces("i6 b0 h0 1 2 9 3 4", OSN_OPERATION_TRIANGLE_FAN, "");
    ASSERT_INDICES(mesh, 0, 0, 0, 1, 2, 0, 3, 4);
    osn_mesh_release(mesh);
    mesh = read_faces("i5 b0 h0 1 9 3 4", OSN_OPERATION_LINE_STRIP, "");
    ASSERT_INDICES(mesh, 0, 0, 0, 1, 3, 4);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(levels_that_share_a_bad_list_each_lose_their_own_face) {
    osn_mesh *mesh =
        read_faces("i3 b0 h0 1 2", OSN_OPERATION_TRIANGLE_LIST,
                   "[8000 'distance_box h3 [8120 f5 i6 0 -1 b0 i9 h0 1 2 1 9 3 2 3 4 ] "
                   "[8120 f6 i6 3 1 ] ]");
    ASSERT_INDICES(mesh, 0, 0, 0, 1, 2);
    ASSERT_INDICES(mesh, 0, 1, 0, 1, 2);
    ASSERT_INDICES(mesh, 0, 2, 2, 3, 4);
    osn_mesh_release(mesh);
}
END_TEST

static const struct {
    const char *words;
    mesh_change change;
} bad_edges[] = {
    {words_1_100, {"i0 0 0 1 2 0", "i0 0 0 1 3 0", "edge list of level 0: it names vertex 3"}},
    {words_1_100, {"i0 0 0 1 2 0", "i0 2 0 1 2 0", "no vertex set 2"}},
    {words_1_100, {"[B110 i0 0 1 1", "[B110 i5 0 1 1", "no vertex set 5"}},
    {words_1_100, {"[B110 i0 0 1 1", "[B110 i0 1 1 1", "1 triangles from 1 on"}},
    {words_1_100, {"0 1 0 1 b1", "0 1 0 1 b0", "names triangle 4294967295"}},
    {words_1_100, {"i0 -1 0 1", "i0 -1 0 8", "names vertex 8"}},
    {words_1_30, {"i2 2 i1 1", "i2 2 i1 2", "in group 2, but there are 2"}},
    {words_1_30, {"i1 1 i0 77", "i1 1 i9 77", "names triangle 9"}},
};

START_TEST(edge_lists_that_do_not_fit_are_left_out) {
    const mesh_change *change = &bad_edges[_i].change;
    osn_mesh *mesh = read_words(changed(bad_edges[_i].words, change->from, change->to));
    assert_heard(change->says);
    ck_assert(!osn_mesh_has_edge_lists(mesh));
    ASSERT_INDICES(mesh, 0, 0, 0, 1, 2);
    osn_mesh_release(mesh);
}
END_TEST

static bool read_bad_face(const osn_options *options, osn_error *error) {
    osn_bytes file = assemble(changed(words_1_100, "h0 1 2 1 0", "h0 1 2 1 5"), false);
    osn_mesh *mesh = osn_mesh_read(file.data, file.size, "t", options, error);
    bool read = mesh != NULL;
    osn_mesh_release(mesh);
    osn_bytes_release(&file);
    return read;
}

START_TEST(any_allocation_of_a_repair_may_fail) {
    test_sweep_allocations(read_bad_face);
}
END_TEST

void add_repair_tests(Suite *suite) {
    TCase *tests = test_case(suite, "repair");
    tcase_add_loop_test(tests, a_bad_item_in_binary_is_left_out, 0, COUNT(in_binary));
    tcase_add_loop_test(tests, a_line_end_after_the_data_is_left_out, 0, 2);
    tcase_add_loop_test(tests, a_bad_item_in_xml_is_left_out, 0, COUNT(in_xml));
    tcase_add_test(tests, the_other_faces_stay_and_keep_their_winding);
    tcase_add_test(tests, levels_that_share_a_bad_list_each_lose_their_own_face);
    tcase_add_loop_test(tests, edge_lists_that_do_not_fit_are_left_out, 0, COUNT(bad_edges));
    tcase_add_test(tests, any_allocation_of_a_repair_may_fail);
}

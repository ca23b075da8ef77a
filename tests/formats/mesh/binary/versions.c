/* Reading binary meshes of each version, and writing them back. */
#include "model/mesh/fixtures.h"

static osn_mesh *read_clean(const char *words, bool big_endian) {
    osn_error error;
    osn_bytes bytes = assemble(words, big_endian);
    osn_mesh *mesh = mesh_from_bytes(bytes.data, bytes.size, &error);
    osn_bytes_release(&bytes);
    ASSERT_OK(mesh);
    assert_heard(NULL);
    return mesh;
}

START_TEST(version_1_20_has_a_chunk_for_each_attribute) {
    osn_mesh *mesh = read_clean(words_1_20, _i);
    ck_assert_str_eq(osn_mesh_format(mesh).version, "1.20");
    mesh = mesh_through(mesh, (osn_write_options){0});
    assert_heard("version 1.20 cannot be written, so this is version 1.41");
    ck_assert_str_eq(osn_mesh_format(mesh).version, "1.41");
    ck_assert_int_eq(osn_mesh_format(mesh).byte_order,
                     _i ? OSN_BYTE_ORDER_BIG : OSN_BYTE_ORDER_LITTLE);
    const osn_geometry *geometry = osn_mesh_geometry(mesh, 1);
    ASSERT_ATTRIBUTE(geometry, POSITION, 0, 3, 0, 0, 0, 2, 0, 0, 0, 3, 0);
    ASSERT_ATTRIBUTE(geometry, NORMAL, 0, 3, 0, 0, 1, 0, 1, 0, 1, 0, 0);
    ASSERT_ATTRIBUTE(geometry, DIFFUSE, 0, 4, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0);
    ASSERT_ATTRIBUTE(geometry, TEXCOORD, 0, 2, 0, 0.25f, 1, 0.5f, 2, 0.75f);
    ASSERT_ATTRIBUTE(geometry, TEXCOORD, 1, 1, 7, 8, 9);
    ASSERT_ITEMS(osn_geometry_assignments(geometry), osn_bone_assignment, {2, 5, 0.5f});
    ck_assert_str_eq(osn_mesh_skeleton_name(mesh), "old.skeleton");
    ck_assert_str_eq(osn_submesh_name(osn_mesh_submesh(mesh, 0)), "head");
    ck_assert_float_eq(osn_mesh_lod(mesh, 1).value, 10);
    ck_assert_str_eq(osn_mesh_lod(mesh, 1).mesh_name, "far.mesh");
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(version_1_10_has_its_textures_upside_down) {
    osn_mesh *mesh = read_clean(changed(words_1_20, "1.20", "1.10"), _i);
    ck_assert_str_eq(osn_mesh_format(mesh).version, "1.10");
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 1), TEXCOORD, 0, 2, 0, 0.75f, 1, 0.5f, 2, 0.25f);
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 1), TEXCOORD, 1, 1, 7, 8, 9);
    osn_mesh_release(mesh);
}
END_TEST

static const char *const edges_1_30 = "i2 2 i1 1 0 1 2 0 1 2 f0 0 1 1 i0 0 2 1 0 2 1 0 f0 0 2 2 "
                                      "[B110 i0 1 i1 0 0 1 0 1 b0 ] [B110 i1 1 i0 77";
static const char *const edges_regrouped =
    "b0 i2 2 i0 0 2 1 0 2 1 0 f0 0 2 2 i1 1 0 1 2 0 1 2 f0 0 1 1 "
    "[B110 i0 0 1 1 i0 1 0 1 0 1 b0 ] [B110 i1 1 1 1 i1 77";

START_TEST(versions_1_30_and_1_40_come_up_to_1_41) {
    char newer[2048];
    snprintf(newer, sizeof newer, "%s", changed(words_1_30, edges_1_30, edges_regrouped));
    osn_mesh *mesh = read_clean(_i ? changed(newer, "1.30", "1.40") : words_1_30, false);
    const char *wanted = changed(changed(newer, "1.30 [3000=99999", "1.41 [3000"), "h2 b0 [8100 f9",
                                 "'Distance h2 b0 [8100 f3");
    assert_mesh_bytes(mesh, (osn_write_options){.version = "1.41"}, assemble(wanted, false));
}
END_TEST

START_TEST(version_1_41_has_no_normals_flags) {
    osn_mesh *mesh = read_clean(words_1_41, _i);
    ASSERT_VEC3(osn_mesh_pose(mesh, 0)->offsets[0], 1, 2, 3, 0);
    const osn_track *morph = osn_animation_track(osn_mesh_animation(mesh, 0), 1);
    ASSERT_VEC3(osn_track_morph_keys(morph)->positions[2], 7, 8, 9, 0);
    ASSERT_ITEMS(osn_submesh_indices(osn_mesh_submesh(mesh, 0), 1), uint32_t, 2, 1, 0);
    assert_mesh_bytes(osn_mesh_clone(mesh, NULL, NULL), (osn_write_options){0},
                      assemble(words_1_41, _i));
    const char *flagged = changed(changed(words_1_41, "'p h1", "'p h1 b0"), "f0.5 1", "f0.5 b0 f1");
    assert_mesh_bytes(mesh, (osn_write_options){.version = "1.8"},
                      assemble(changed(flagged, "1.41", "1.8"), _i));
}
END_TEST

START_TEST(version_1_100_comes_back_byte_for_byte_in_either_order) {
    osn_mesh *mesh = read_clean(words_1_100, _i & 1);
    const osn_geometry *shared = osn_mesh_geometry(mesh, 0);
    ASSERT_ATTRIBUTE(shared, DIFFUSE, 0, 4, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0);
    ASSERT_ATTRIBUTE(shared, BLEND_INDICES, 0, 2, 1, 2, 0, 0, 0, 0);
    ck_assert_uint_eq(osn_geometry_buffer(shared, 1).binding, 2);
    ASSERT_ITEMS(osn_submesh_indices(osn_mesh_submesh(mesh, 0), 2), uint32_t, 2, 1, 0);
    ck_assert(osn_mesh_has_edge_lists(mesh) && osn_mesh_bounds(mesh).radius == 7);
    osn_mesh *clone = osn_mesh_clone(mesh, NULL, NULL);
    osn_mesh_release(mesh);
    osn_write_options options = {.byte_order = _i & 2 ? OSN_BYTE_ORDER_BIG : OSN_BYTE_ORDER_LITTLE};
    assert_mesh_bytes(clone, options, assemble(words_1_100, _i & 2));
}
END_TEST

START_TEST(moved_vertices_renew_bounds_and_edge_planes) {
    osn_error error;
    osn_mesh *mesh = read_clean(words_1_100, false);
    ASSERT_OK(osn_geometry_set(osn_mesh_geometry(mesh, 0), OSN_SEMANTIC_POSITION, 0,
                               (float[]){0, 0, 4, 2, 0, 4, 0, 3, 4}, 3, &error));
    const char *wanted = changed(words_1_100, "f0 0 0 2 0 0 0 3 0", "f0 0 4 2 0 4 0 3 4");
    wanted = changed(wanted, "f9 9 9 9", "f0 0 6 -24");
    wanted = changed(wanted, "f-1 -1 -1 4 4 4 7", "f0 0 1 3 3 4 5.196152423");
    assert_mesh_bytes(mesh, (osn_write_options){0}, assemble(wanted, false));
}
END_TEST

START_TEST(a_level_keeps_its_indices_when_their_lender_changes) {
    osn_error error;
    osn_mesh *mesh = read_clean(words_1_100, false);
    ASSERT_OK(
        osn_submesh_set_indices(osn_mesh_submesh(mesh, 0), 1, (uint32_t[]){1, 1, 1}, 3, &error));
    ck_assert(!osn_mesh_has_edge_lists(mesh));
    mesh = mesh_through(mesh, (osn_write_options){0});
    ASSERT_ITEMS(osn_submesh_indices(osn_mesh_submesh(mesh, 0), 1), uint32_t, 1, 1, 1);
    ASSERT_ITEMS(osn_submesh_indices(osn_mesh_submesh(mesh, 0), 2), uint32_t, 2, 1, 0);
    osn_mesh_release(mesh);
}
END_TEST

static const mesh_change harmless[] = {
    {"[3000", "[3000=7", NULL},
    {"[4000 'b", "[4000=6 'b", NULL},
    {"[D100", "[D100=99999", NULL},
    {"[4010 h2 ]", "[5200 h5 0 [5210 ] ] [4010 h2 ]", NULL},
    {"[3000", "[3000=99999", "may be cut"},
    {"[3000", "[2000 i1 ] [3000", "unknown chunk 0x2000"},
    {"[4100", "[4444 f1 2 ] [4100", "unknown chunk 0x4444"},
    {"[D113", "[D444 ] [D113", "unknown chunk 0xD444"},
    {"4 5 6 ] ]", "4 5 6 ] ] b13 10", "2 stray bytes"},
    {"4 5 6 ] ]", "4 5 6 ] ] 'made-by-a-tool", "15 stray bytes"},
    {"4 5 6 ] ]", "4 5 6 ] ] [F000 ]", "unknown chunk 0xF000"},
    {"[4010 h2 ]", "[5200 h5 1 [5210 b1 2 3 ] ] [4010 h2 ]", "buffer 5 has no elements"},
    {"[5110 h2 9", "[5110 h7 1 7 0 0 ] [5110 h2 9", "buffer 7, which is not there"},
    {"[6000", "[6000 'other ] [6000", "second skeleton link"},
    {"[A100", "[A100 h1 'cord ] [A100", "two names"},
    {"[E000", "[E000 h1 f0 0 0 ] [E000", "two lists of extremes"},
    {"[C111", "[C111 i1 f0 0 0 0 0 0 ] [C111", "names a vertex twice"},
};

START_TEST(oddities_give_the_clean_mesh) {
    osn_error error;
    osn_mesh *mesh =
        mesh_from_words(changed(words_1_100, harmless[_i].from, harmless[_i].to), &error);
    ASSERT_OK(mesh);
    assert_heard(harmless[_i].says);
    assert_mesh_bytes(mesh, (osn_write_options){0}, assemble(words_1_100, false));
}
END_TEST

START_TEST(odd_values_are_kept_or_replaced) {
    osn_error error;
    const char *words = changed(words_1_100, "f1 1 1 0 0 1", "f1 1 1 nan 0 1");
    osn_mesh *mesh = mesh_from_words(words, &error);
    assert_heard("the normal of vertex 0 is not finite");
    assert_mesh_bytes(osn_mesh_clone(mesh, NULL, NULL), (osn_write_options){0},
                      assemble(words, false));
    mesh = mesh_through(mesh, (osn_write_options){.form = OSN_FORM_XML});
    ck_assert(strstr(heard.text, "written as 0") && strstr(heard.text, "edge lists") &&
              strstr(heard.text, "stored bounds") && strstr(heard.text, "line_list"));
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 2), NORMAL, 0, 1, 0, 0, 0);
    ck_assert(
        !osn_geometry_find_element(osn_mesh_geometry(mesh, 0), OSN_SEMANTIC_BLEND_INDICES, 0));
    osn_mesh_release(mesh);

    mesh = mesh_from_words(changed(words_1_100, "4 4 4 7", "4 4 4 finf"), &error);
    assert_heard("bounds are not finite");
    ASSERT_VEC3(osn_mesh_bounds(mesh).box.max, 3, 3, 3, 0);
    osn_mesh_release(mesh);

    mesh = mesh_from_words(changed(words_1_100, "h0 2 4 12 0", "h0 2 1 12 0"), &error);
    assert_heard("position 0 twice");
    ASSERT_ATTRIBUTE(osn_mesh_geometry(mesh, 2), POSITION, 1, 3, 0, 0, 1, 0, 0, 1, 0, 0, 1);
    osn_mesh_release(mesh);
}
END_TEST

static const mesh_change broken[] = {
    {"[3000", "[4010 h4 ] [3000", "expected the mesh"},
    {"i3 b1 i0", "i-1 b1 i0", "cut short"},
    {"[5000 i3", "[5000 i-1", "cut short"},
    {"h2 1 [5000", "h2 1 [4010 h4 ] [5000", "expected a submesh's vertices"},
    {"[4000 'a", "[5000 i0 ] [4000 'a", "second set of shared"},
    {"[3000 b1", "[3000 b1 [4000 'z b1 i0 b0 ]", "uses shared vertices, but the mesh has none"},
    {"h2 10 5 4 0", "h2 10 5 5 0", "diffuse at offset 5 lies outside its vertex of 8 bytes"},
    {"h2 10 5 4 0", "h2 10 5 2 0", "overlaps diffuse"},
    {"h2 10 5 4 0", "h2 99 5 4 0", "unknown vertex type 99"},
    {"h2 10 5 4 0", "h2 10 77 4 0", "unknown vertex semantic 77"},
    {"h0 2 1 0 0", "h0 2 4 0 0", "3 vertices have no positions"},
    {"[5200 h2 8", "[5200 h0 8", "second vertex buffer 0"},
    {"[5200 h0 12", "[5200 h0 12 [5110 ]", "expected a vertex buffer's data"},
    {"f0 0 0 2", "f0 0 0 finf", "position of vertex 1 is not finite"},
    {"[4010 h2", "[4010 h70", "unknown operation type 70"},
    {"h7 f0.25", "h7 fnan", "not finite"},
    {"[4010 h4 ]", "[4100 i0 h0 f1 ]", "submesh 0 has no vertices of its own"},
    {"[7000", "[D113 ] [7000", "chunk 0xD113 does not belong here"},
    {"[7000", "[1234=5 ] [7000", "impossible length"},
    {"f6 i3 2 1", "f6 i3 3 1", "3 indices from 3 on, in a list of 5"},
    {"f6 i3 2 1", "f6 i3 2 2", "shares the indices of level 2"},
    {"f6 i3 2 1", "f6 i3 2 0", "shares the indices of level 0"},
    {"'distance_box h4", "'distance_box h5", "expected a level of detail"},
    {"'far.mesh", "'", "names no mesh"},
    {"[9000", "[8000 'x h1 ] [9000", "second table of levels"},
    {"[B100 h3 b1", "[B100 h4 b1", "level of detail 4, but there are 4"},
    {"[B100 h3 b1", "[B100 h0 b1", "out of order"},
    {"[B100 h3 b1", "[B100 h3 b0", "has edges but is another mesh"},
    {"b0 i1 1 i0", "b0 i99999999 1 i0", "cut short"},
    {"b0 i1 1 i0", "b0 i1 2 i0", "expected an edge group"},
    {"'p h0", "'p h3", "pose 'p': there is no submesh 2"},
    {"'p h0", "'p h2", "names pose 0 'p', which is for submesh 1"},
    {"[D110 h2 0", "[D110 h3 0", "unknown vertex track type 3"},
    {"[D110 h2 0", "[D110 h2 1", "animation 'go': submesh 0 has no vertices"},
    {"[D110 h2 0", "[D110 h2 0 ] [D110 h2 0", "animation 'go'"},
    {"[D100", "[D100 'go f1 ] [D100", "'go'"},
    {"[E000 h1", "[E000 h2", "extremes for submesh 2"},
    {"[E000", "[E000=31", "cannot be 31 bytes long"},
    {"[E000", "[E000=44", "cut short"},
};

START_TEST(broken_files_name_the_cause) {
    osn_error error;
    ASSERT_FAILS(mesh_from_words(changed(words_1_100, broken[_i].from, broken[_i].to), &error),
                 OSN_ERROR_FORMAT, broken[_i].says);
    ck_assert(strncmp(error.message, "t: byte ", 8) == 0);
}
END_TEST

START_TEST(broken_old_files_and_other_versions) {
    osn_error error;
    ASSERT_FAILS(mesh_from_words(changed(words_1_20, "[5300 h1", "[5300 h5"), &error),
                 OSN_ERROR_FORMAT, "5 dimensions");
    ASSERT_FAILS(mesh_from_words(changed(words_1_20, "[5300 h1", "[5210 h1"), &error),
                 OSN_ERROR_FORMAT, "does not belong");
    ASSERT_FAILS(mesh_from_words(changed(words_1_20, "f100", "f-1"), &error), OSN_ERROR_FORMAT,
                 "not finite");
    ASSERT_FAILS(mesh_from_words("1.00 [3000 b0 ]", &error), OSN_ERROR_UNSUPPORTED,
                 "version 1.00,");
    const char next[] = "\0\x10[MeshSerializer_v2.1 R2]\n";
    ASSERT_FAILS(mesh_from_bytes(next, sizeof next - 1, &error), OSN_ERROR_UNSUPPORTED, "2.1 R2");
}
END_TEST

void add_binary_tests(Suite *suite) {
    TCase *tests = test_case(suite, "binary");
    tcase_add_loop_test(tests, version_1_20_has_a_chunk_for_each_attribute, 0, 2);
    tcase_add_loop_test(tests, version_1_10_has_its_textures_upside_down, 0, 2);
    tcase_add_loop_test(tests, versions_1_30_and_1_40_come_up_to_1_41, 0, 2);
    tcase_add_loop_test(tests, version_1_41_has_no_normals_flags, 0, 2);
    tcase_add_loop_test(tests, version_1_100_comes_back_byte_for_byte_in_either_order, 0, 4);
    tcase_add_test(tests, moved_vertices_renew_bounds_and_edge_planes);
    tcase_add_test(tests, a_level_keeps_its_indices_when_their_lender_changes);
    tcase_add_loop_test(tests, oddities_give_the_clean_mesh, 0, COUNT(harmless));
    tcase_add_test(tests, odd_values_are_kept_or_replaced);
    tcase_add_loop_test(tests, broken_files_name_the_cause, 0, COUNT(broken));
    tcase_add_test(tests, broken_old_files_and_other_versions);
}

#include "model/mesh/fixtures.h"

test_warnings heard;

const char *mesh_sample_xml(void) {
    static char text[8192];
    osn_error error;
    osn_bytes bytes;
    ASSERT_OK(
        osn_file_load(TEST_SOURCE_DIR "/tests/fuzz/seeds/whole.mesh.xml", NULL, &bytes, &error));
    ck_assert_uint_lt(bytes.size, sizeof text);
    memcpy(text, bytes.data, bytes.size + 1);
    osn_bytes_release(&bytes);
    return text;
}

const char *changed(const char *text, const char *from, const char *to) {
    static char results[2][8192];
    static int turn;
    const char *at = strstr(text, from);
    ck_assert_msg(at, "the sample has no %s", from);
    turn = !turn;
    snprintf(results[turn], sizeof *results, "%.*s%s%s", (int)(at - text), text, to,
             at + strlen(from));
    return results[turn];
}

osn_options listening(void) {
    heard = (test_warnings){0};
    return (osn_options){.warn = test_warn, .warn_user = &heard};
}

osn_mesh *mesh_from_bytes(const void *data, size_t size, osn_error *error) {
    osn_options options = listening();
    /* With nothing after the bytes, AddressSanitizer sees a read past them. */
    osn_env env = osn_env_make(NULL);
    void *exact = osn_alloc_copy(&env, data, size, 1, NULL);
    osn_mesh *mesh = osn_mesh_read(exact, size, "t", &options, error);
    osn_free(&env, exact);
    return mesh;
}

osn_mesh *mesh_from_text(const char *text, osn_error *error) {
    return mesh_from_bytes(text, strlen(text), error);
}

osn_mesh *mesh_sample(void) {
    osn_error error;
    osn_mesh *mesh = mesh_from_text(mesh_sample_xml(), &error);
    ASSERT_OK(mesh);
    assert_heard(NULL);
    return mesh;
}

osn_bytes mesh_bytes(const osn_mesh *mesh, osn_write_options options) {
    osn_error error;
    osn_bytes bytes;
    listening();
    ASSERT_OK(osn_mesh_write(mesh, &options, &bytes, &error));
    return bytes;
}

osn_mesh *mesh_through(osn_mesh *mesh, osn_write_options options) {
    osn_error error;
    osn_bytes bytes = mesh_bytes(mesh, options);
    test_warnings of_writing = heard;
    osn_mesh_release(mesh);
    mesh = mesh_from_bytes(bytes.data, bytes.size, &error);
    ASSERT_OK(mesh);
    assert_heard(NULL);
    heard = of_writing;
    osn_bytes_release(&bytes);
    return mesh;
}

osn_mesh *mesh_of_points(size_t count) {
    osn_error error;
    osn_options options = listening();
    osn_mesh *mesh = osn_mesh_create("t", &options, &error);
    float *positions = calloc(count * 3 + 1, sizeof *positions);
    for (size_t i = 0; i < count; i++)
        positions[i * 3] = (float)i;
    ASSERT_OK(osn_mesh_add_submesh(mesh, "m", count, &error));
    ASSERT_OK(osn_geometry_set(osn_mesh_geometry(mesh, 1), OSN_SEMANTIC_POSITION, 0, positions, 3,
                               &error));
    free(positions);
    return mesh;
}

void assert_heard(const char *text) {
    ck_assert_msg(text ? heard.count == 1 && strstr(heard.text, text) : heard.count == 0,
                  "wanted %s, heard: %s", text ? text : "no warning", heard.text);
}

void assert_attribute(const osn_geometry *geometry, osn_semantic semantic, uint32_t index,
                      size_t components, const float *wanted, size_t count) {
    float got[32];
    ck_assert_uint_eq(osn_geometry_vertex_count(geometry) * components, count);
    ck_assert(osn_geometry_get(geometry, semantic, index, got, components));
    for (size_t i = 0; i < count; i++)
        ck_assert_msg(got[i] == wanted[i], "%s %u: value %zu is %.9g, not %.9g",
                      osn_semantic_name(semantic), index, i, got[i], wanted[i]);
}

void assert_mesh_bytes(osn_mesh *mesh, osn_write_options options, osn_bytes wanted) {
    osn_bytes got = mesh_bytes(mesh, options);
    for (size_t i = 0; i < got.size && i < wanted.size; i++)
        if (got.data[i] != wanted.data[i])
            ck_abort_msg("byte %zu is %02x, not %02x", i, got.data[i], wanted.data[i]);
    ck_assert_uint_eq(got.size, wanted.size);
    osn_bytes_release(&got);
    osn_bytes_release(&wanted);
    osn_mesh_release(mesh);
}

static void assert_sample_vertices(const osn_mesh *mesh) {
    const osn_geometry *shared = osn_mesh_geometry(mesh, 0), *own = osn_mesh_geometry(mesh, 2);
    ck_assert_ptr_null(osn_mesh_geometry(mesh, 1));
    ASSERT_ATTRIBUTE(shared, POSITION, 0, 3, 0, 0, 0, 3, 0, 0, 0, 4, 0);
    ASSERT_ATTRIBUTE(shared, NORMAL, 0, 3, 0, 0, 1, 0, 1, 0, 1, 0, 0);
    ASSERT_ATTRIBUTE(shared, TEXCOORD, 0, 2, 0, 0.1f, 1, 0.2f, 2, 0.3f);
    ASSERT_ATTRIBUTE(own, POSITION, 0, 3, 1, 2, -12, -1, 2, 3);
    ASSERT_ATTRIBUTE(own, TANGENT, 0, 4, 1, 0, 0, -1, 0, 1, 0, 1);
    ASSERT_ATTRIBUTE(own, BINORMAL, 0, 3, 0, 1, 0, 0, 0, 1);
    ASSERT_ATTRIBUTE(own, DIFFUSE, 0, 4, 1, 0.2f, 0, 1, 0, 0, 0, 0);
    ASSERT_ATTRIBUTE(own, SPECULAR, 0, 4, 0, 0, 1, 0.4f, 1, 1, 1, 1);
    ASSERT_ATTRIBUTE(own, TEXCOORD, 0, 2, 7, 0, 8, 0);
    ASSERT_ATTRIBUTE(own, TEXCOORD, 1, 2, -1, 13107, 0, 0);
    ck_assert_uint_eq(osn_geometry_assignment_count(shared), 1);
    ASSERT_ITEMS(osn_geometry_assignments(shared), osn_bone_assignment, {2, 3, 0.5f});
    ck_assert_uint_eq(osn_geometry_assignment_count(own), 2);
    ASSERT_ITEMS(osn_geometry_assignments(own), osn_bone_assignment, {1, 1, 0.25f}, {0, 0, 1});
}

static void assert_sample_submeshes(const osn_mesh *mesh) {
    const osn_submesh *skin = osn_mesh_submesh(mesh, 0),
                      *cape = osn_mesh_find_submesh(mesh, "cape");
    ck_assert_uint_eq(osn_mesh_submesh_count(mesh), 2);
    ck_assert(osn_submesh_target(skin) == 0 && osn_submesh_target(cape) == 2);
    ck_assert_str_eq(osn_submesh_name(skin), "");
    ck_assert_str_eq(osn_submesh_material(cape), "cloth");
    ck_assert_int_eq(osn_submesh_operation(cape), OSN_OPERATION_TRIANGLE_STRIP);
    ck_assert(osn_submesh_index_count(skin, 0) == 3 && osn_submesh_index_count(cape, 0) == 4);
    ASSERT_ITEMS(osn_submesh_indices(skin, 0), uint32_t, 0, 1, 2);
    ASSERT_ITEMS(osn_submesh_indices(cape, 0), uint32_t, 1, 0, 1, 0);
    ck_assert(osn_submesh_alias_count(cape) == 1 && osn_submesh_extreme_count(cape) == 1);
    ck_assert_str_eq(osn_submesh_alias(cape, 0).alias, "base");
    ck_assert_str_eq(osn_submesh_alias(cape, 0).texture, "cloth.png");
    ASSERT_VEC3(osn_submesh_extremes(cape)[0], 9, 8, 7, 0);

    ck_assert_str_eq(osn_mesh_lod_strategy(mesh), "pixel_count");
    ck_assert_uint_eq(osn_mesh_lod_count(mesh), 3);
    ck_assert(osn_mesh_lod(mesh, 1).value == 10 && !osn_mesh_lod(mesh, 1).mesh_name);
    ck_assert(osn_mesh_lod(mesh, 2).value == 20);
    ck_assert_str_eq(osn_mesh_lod(mesh, 2).mesh_name, "far.mesh");
    ASSERT_ITEMS(osn_submesh_indices(skin, 1), uint32_t, 2, 1, 0);
    ck_assert(osn_submesh_index_count(cape, 1) == 0 && !osn_submesh_indices(skin, 2));
}

static void assert_sample_animation(const osn_mesh *mesh) {
    const osn_pose *smile = osn_mesh_pose(mesh, 0);
    ck_assert(osn_mesh_pose_count(mesh) == 2 && osn_mesh_find_pose(mesh, "blank") == 1);
    ck_assert(smile->target == 0 && smile->count == 2 && osn_mesh_pose(mesh, 1)->count == 0);
    ASSERT_ITEMS(smile->vertices, uint32_t, 1, 2);
    ASSERT_ITEMS(smile->offsets, float, 0.5f, 0, 0, 0, 1, 0);
    ASSERT_ITEMS(smile->normals, float, 1, 0, 0, 0, 1, 0);

    const osn_animation *talk = osn_mesh_find_animation(mesh, "talk");
    ck_assert(osn_mesh_animation_count(mesh) == 1 && osn_mesh_animation(mesh, 0) == talk);
    ck_assert(osn_animation_length(talk) == 2 && osn_animation_base_time(talk) == 0.5f);
    ck_assert_str_eq(osn_animation_base_name(talk), "");
    const osn_pose_key *keys =
        osn_track_pose_keys(osn_animation_find_track(talk, OSN_TRACK_POSE, 0));
    ck_assert(keys[0].ref_count == 0 && keys[1].time == 2 && keys[1].ref_count == 2);
    ASSERT_ITEMS(keys[1].refs, osn_pose_ref, {0, 0.75f}, {1, 1});
    const osn_morph_key *morphs =
        osn_track_morph_keys(osn_animation_find_track(talk, OSN_TRACK_MORPH, 2));
    ck_assert(!morphs[0].normals && morphs[1].time == 1);
    ASSERT_ITEMS(morphs[0].positions, float, 1, 1, 1, 2, 2, 2);
    ASSERT_ITEMS(morphs[1].positions, float, 3, 3, 3, 4, 4, 4);
    ASSERT_ITEMS(morphs[1].normals, float, 0, 0, 1, 0, 1, 0);
}

void assert_mesh_is_sample(osn_mesh *mesh) {
    ck_assert_ptr_nonnull(mesh);
    assert_sample_vertices(mesh);
    assert_sample_submeshes(mesh);
    assert_sample_animation(mesh);
    ck_assert_str_eq(osn_mesh_skeleton_name(mesh), "body.skeleton");
    osn_bounds bounds = osn_mesh_bounds(mesh);
    ASSERT_VEC3(bounds.box.min, -1, 0, -12, 0);
    ASSERT_VEC3(bounds.box.max, 3, 4, 3, 0);
    ASSERT_NEAR(bounds.radius, sqrt(149), 1e-6);
    osn_mesh_release(mesh);
}

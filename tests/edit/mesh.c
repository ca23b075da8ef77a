/* Each tool, on meshes. */
#include "edit/fixtures.h"
#include "model/mesh/parts.h"

static const osn_vec3 CORNERS[] = {{0, 0, 0}, {1, 0, 0}, {0, 2, 3}};
static const osn_vec3 RAISED[] = {{0, 4, 0}, {1, 4, 0}, {0, 6, 3}};
static const osn_vec3 UPWARD[] = {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}};

static void add_pose(osn_mesh *mesh, const char *name, uint32_t vertex, float y) {
    osn_pose pose = {name, 2, 1, &vertex, &(osn_vec3){0, y, 0}, UPWARD};
    ck_assert_int_ne(osn_mesh_add_pose(mesh, &pose, NULL), OSN_NO_POSE);
}

/* Two triangles. Over 2 s, "rise" morphs the first 4 up, and "talk" goes from all of the second's
 * pose "smile" to half of "frown". */
static osn_mesh *make_mesh(bool animated) {
    osn_error error;
    osn_mesh *mesh = osn_mesh_create("mesh", NULL, &error);
    for (int i = 0; i < 2; i++) {
        osn_submesh *submesh = osn_mesh_add_submesh(mesh, "skin", 3, &error);
        osn_geometry *geometry = osn_submesh_geometry(submesh);
        ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, &CORNERS->x, 3, &error));
        ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_NORMAL, 0, &UPWARD->x, 3, &error));
        ASSERT_OK(osn_submesh_set_indices(submesh, 0, (uint32_t[]){0, 1, 2}, 3, &error));
    }
    if (!animated)
        return mesh;
    add_pose(mesh, "smile", 1, 1);
    add_pose(mesh, "frown", 2, -1);
    osn_morph_key morphs[] = {{0, 3, CORNERS, UPWARD}, {2, 3, RAISED, UPWARD}};
    osn_pose_key poses[] = {{0, 1, &(osn_pose_ref){0, 1}}, {2, 1, &(osn_pose_ref){1, 0.5f}}};
    osn_animation *rise = osn_mesh_add_animation(mesh, "rise", 2, &error);
    osn_animation *talk = osn_mesh_add_animation(mesh, "talk", 2, &error);
    ASSERT_OK(osn_track_add_morph_keys(osn_animation_add_track(rise, OSN_TRACK_MORPH, 1, &error),
                                       morphs, 2, &error));
    ASSERT_OK(osn_track_add_pose_keys(osn_animation_add_track(talk, OSN_TRACK_POSE, 2, &error),
                                      poses, 2, &error));
    return mesh;
}

static osn_track *track_of(const osn_mesh *mesh, const char *clip) {
    return osn_animation_track(osn_mesh_find_animation(mesh, clip), 0);
}

static osn_vec3 last_value(const osn_mesh *mesh, int target, osn_semantic semantic) {
    osn_vec3 values[3];
    ck_assert(osn_geometry_get(osn_mesh_geometry(mesh, target), semantic, 0, (float *)values, 3));
    return values[2];
}

START_TEST(transform_takes_everything_along) {
    osn_error error;
    osn_mesh *mesh = make_mesh(true);
    osn_skeleton *skeleton = make_chain("ab", 1, NULL);
    osn_geometry *second = osn_mesh_geometry(mesh, 2);
    const float tangents[] = {NAN, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, -1};
    const int16_t packed[] = {0, 0, 0, 0, 1, 0, 0, 0, 30000, 0, 0, 0};
    osn_geometry_remove(second, OSN_SEMANTIC_POSITION, 0);
    osn_vertex_element tangent = {OSN_SEMANTIC_TANGENT, 0, OSN_VERTEX_FLOAT4, 0, 0};
    osn_vertex_element position = {OSN_SEMANTIC_POSITION, 0, OSN_VERTEX_SHORT4, 0, 0};
    /* Only a file can bring in a tangent that is not finite. */
    ASSERT_OK(osn_geometry_attach(second, &tangent, 1, tangents, 16, &error) &&
              osn_geometry_add_buffer(second, &position, 1, packed, 8, &error) &&
              osn_submesh_set_extremes(osn_mesh_submesh(mesh, 0), &CORNERS[1], 1, &error) &&
              osn_mesh_set_skeleton(mesh, NULL, skeleton, &error) &&
              osn_mesh_add_lod(mesh, 50, "far.mesh", &error));
    osn_mesh_set_bounds(mesh, &(osn_bounds){{{0, 0, 0}, {1, 2, 3}}, 4});

    ASSERT_FAILS(osn_mesh_transform(mesh, 1e36f, about_z(0), &error), OSN_ERROR_LIMIT, "too large");
    ASSERT_OK(osn_mesh_transform(mesh, 10, about_z(90), &error));
    ASSERT_VEC3(last_value(mesh, 1, OSN_SEMANTIC_POSITION), -20, 0, 30, 0);
    ASSERT_VEC3(last_value(mesh, 1, OSN_SEMANTIC_NORMAL), -1, 0, 0, 0);
    ASSERT_VEC3(last_value(mesh, 2, OSN_SEMANTIC_POSITION), 0, 300000, 0, 0);
    float turned[12];
    osn_geometry_get(osn_mesh_geometry(mesh, 2), OSN_SEMANTIC_TANGENT, 0, turned, 4);
    ck_assert_float_eq(test_gap(turned + 8, (float[]){0, 1, 0, -1}, 4), 0);
    ASSERT_VEC3(osn_mesh_pose(mesh, 0)->offsets[0], -10, 0, 0, 0);
    ASSERT_VEC3(osn_mesh_pose(mesh, 0)->normals[0], -1, 0, 0, 0);
    ASSERT_VEC3(osn_track_morph_keys(track_of(mesh, "rise"))[1].positions[1], -40, 10, 0, 0);
    ASSERT_VEC3(osn_track_morph_keys(track_of(mesh, "rise"))[1].normals[1], -1, 0, 0, 0);
    ASSERT_VEC3(osn_submesh_extremes(osn_mesh_submesh(mesh, 0))[0], 0, 10, 0, 0);
    ASSERT_VEC3(osn_mesh_bounds(mesh).box.min, -20, 0, 0, 0);
    ASSERT_VEC3(osn_mesh_bounds(mesh).box.max, 0, 10, 30, 0);
    ck_assert_float_eq(osn_mesh_bounds(mesh).radius, 40);
    ck_assert_float_eq(osn_mesh_lod(mesh, 1).value, 500);
    ASSERT_VEC3(osn_skeleton_binding(skeleton, 1).position, 0, 10, 0, 0);
    osn_skeleton_release(skeleton);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(trim_cuts_morphs_and_poses) {
    osn_error error;
    osn_mesh *mesh = make_mesh(true);
    osn_animation_set_base(osn_mesh_animation(mesh, 1), "", 0.5f, NULL);
    ASSERT_OK(osn_animation_trim(osn_mesh_animation(mesh, 0), 0.5f, 2, &error));
    ASSERT_OK(osn_animation_trim(osn_mesh_animation(mesh, 1), 1, 2, &error));
    const osn_morph_key *morphs = osn_track_morph_keys(track_of(mesh, "rise"));
    ASSERT_VEC3(morphs[0].positions[2], 0, 3, 3, 0);
    ck_assert(morphs[0].time == 0 && morphs[1].time == 1.5f && morphs[0].normals);
    /* The base is 0.75 and 0.125, so the keys were 0.25 and 0.375. */
    const osn_pose_key *poses = osn_track_pose_keys(track_of(mesh, "talk"));
    ck_assert(poses[0].ref_count == 2 && poses[0].refs[0].influence == 0.125f &&
              poses[0].refs[1].influence == 0.1875f && poses[1].time == 1);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(merge_reuses_equal_poses_and_adds_the_others) {
    osn_error error;
    osn_mesh *source = make_mesh(true), *target = make_mesh(false);
    add_pose(target, "frown", 2, -1);
    add_pose(target, "smile", 1, 9);
    ASSERT_OK(osn_mesh_merge(target, source, NULL, &error));
    const osn_pose_key *keys = osn_track_pose_keys(track_of(target, "talk"));
    ck_assert(keys[0].refs->pose == 2 && keys[1].refs->pose == 0);
    ASSERT_VEC3(osn_mesh_pose(target, 2)->offsets[0], 0, 1, 0, 0);
    ASSERT_VEC3(osn_track_morph_keys(track_of(target, "rise"))[1].positions[0], 0, 4, 0, 0);
    osn_animation_set_base(osn_mesh_animation(source, 1), "", 0, NULL);
    ASSERT_OK(osn_mesh_merge(source, source, &(osn_merge_options){.clips.prefix = "2"}, &error));
    ck_assert_int_eq(osn_mesh_pose_count(source), 2);
    ck_assert_str_eq(osn_animation_base_name(osn_mesh_find_animation(source, "2talk")), "");
    osn_mesh_release(target);

    target = make_mesh(false);
    osn_animation_add_track(osn_mesh_add_animation(target, "x", 1, NULL), OSN_TRACK_MORPH, 2, NULL);
    ASSERT_FAILS(osn_mesh_merge(target, source, NULL, &error), OSN_ERROR_UNSUPPORTED,
                 "both morphs and poses");
    ck_assert_int_eq(osn_mesh_pose_count(target), 0);
    osn_mesh_release(target);
    target = osn_mesh_create("other", NULL, NULL);
    osn_mesh_add_submesh(target, "", 4, NULL);
    ASSERT_FAILS(osn_mesh_merge(target, source, NULL, &error), OSN_ERROR_ARGUMENT,
                 "moves the 3 vertices of target 1, where other has 4");
    osn_mesh_release(source);
    osn_mesh_release(target);
}
END_TEST

static void collect(void *found, const osn_difference *difference) {
    test_warn(found, difference->message);
}

static void expect_differences(const osn_mesh *a, const osn_mesh *b, const char *const *parts) {
    osn_error error;
    test_warnings found = {0};
    size_t count, wanted = 0;
    ASSERT_OK(osn_mesh_diff(a, b, &(osn_diff_options){.report = collect, .user = &found}, &count,
                            &error));
    for (; parts[wanted]; wanted++)
        ck_assert_msg(strstr(found.text, parts[wanted]), "no %s in %s", parts[wanted], found.text);
    ck_assert_msg(count == wanted, "%s", found.text);
}
#define DIFFER(a, b, ...) expect_differences(a, b, (const char *const[]){__VA_ARGS__, NULL})

START_TEST(diff_of_vertices) {
    osn_mesh *a = make_mesh(false), *b = make_mesh(false);
    osn_geometry *first = osn_mesh_geometry(a, 1), *second = osn_mesh_geometry(b, 1);
    osn_geometry_set_assignments(first, (osn_bone_assignment[]){{2, 1, 1}, {0, 4, 1}}, 2, NULL);
    osn_geometry_set_assignments(
        second, (osn_bone_assignment[]){{0, 4, 0.5f}, {2, 1, 1}, {0, 4, 0.5f}}, 3, NULL);
    DIFFER(a, b, NULL);
    osn_geometry_set_assignments(second, (osn_bone_assignment[]){{0, 4, 1}, {2, 1, 0.75f}}, 2,
                                 NULL);
    osn_geometry_set(second, OSN_SEMANTIC_POSITION, 0, &RAISED->x, 3, NULL);
    osn_geometry_set(second, OSN_SEMANTIC_TEXCOORD, 1, &RAISED->x, 2, NULL);
    osn_submesh_set_material(osn_mesh_submesh(b, 1), "cloth", NULL);
    osn_submesh_set_indices(osn_mesh_submesh(b, 1), 0, (uint32_t[]){0, 2, 1}, 3, NULL);
    osn_mesh_add_submesh(b, "", 1, NULL);
    osn_mesh_add_shared_geometry(b, 5, NULL);
    osn_mesh_set_skeleton(a, "s", NULL, NULL);
    osn_mesh_add_lod(a, 1, "far", NULL);
    osn_mesh_add_lod(b, 2, "far", NULL);
    DIFFER(a, b, "target 1: position 0 differs by 4 at vertex 0",
           "target 1: texcoord 1 is only in the second",
           "the weight of bone 1 differs by 0.25 at vertex 2",
           "submesh 1 has the material 'skin' against 'cloth'", "submesh 1 has other indices",
           "there are 2 submeshes against 3", "target 0 has 0 vertices against 5",
           "the skeleton is 's' against '(none)'", "level of detail 1 has another value");
    osn_mesh_release(a);
    osn_mesh_release(b);
}
END_TEST

START_TEST(diff_of_poses_and_clips) {
    osn_mesh *a = make_mesh(true), *b = make_mesh(true);
    DIFFER(a, b, NULL);
    osn_mesh_set_pose(b, 0, &(osn_pose){"smile", 2, 1, &(uint32_t){0}, &RAISED[0], UPWARD}, NULL);
    add_pose(a, "x", 0, 1);
    add_pose(b, "y", 0, 1);
    osn_track_remove_keys(track_of(b, "rise"), 1, 1);
    osn_track_remove_keys(track_of(b, "talk"), 0, 1);
    osn_mesh_add_animation(b, "new", 1, NULL);
    const char *poses[] = {"pose 'smile': the offset differs by 4 at vertex 0",
                           "pose 2 is 'x' on target 2 against 'y' on 2",
                           "'new' is only in the second"};
    DIFFER(a, b, poses[0], poses[1], poses[2], "'rise', target 1: vertex 0 differs by 4 at 2 s",
           "'talk', target 2: the influence of pose 0 differs by 1 at 0 s");
    osn_track_remove_keys(track_of(a, "rise"), 0, 2);
    osn_track_remove_keys(track_of(a, "talk"), 0, 2);
    DIFFER(a, b, poses[0], poses[1], poses[2], "'rise' morphs target 1 only in the second",
           "the influence of pose 1 differs by 0.5");
    osn_mesh_release(a);
    osn_mesh_release(b);
}
END_TEST

static osn_mesh *bare, *animated;

static bool attempt_all(const osn_options *options, osn_error *error) {
    osn_mesh *mesh = osn_mesh_clone(bare, options, error);
    size_t count;
    bool merged = mesh && osn_mesh_merge(mesh, animated, NULL, error);
    if (mesh && !merged)
        DIFFER(bare, mesh, NULL);
    bool turned = merged && osn_mesh_transform(mesh, 2, about_z(30), error);
    if (merged && !turned)
        DIFFER(animated, mesh, NULL);
    bool ok = turned && osn_animation_trim(osn_mesh_animation(mesh, 0), 0.5f, 1, error) &&
              osn_animation_trim(osn_mesh_animation(mesh, 1), 0.5f, 1, error) &&
              osn_mesh_diff(mesh, animated, NULL, &count, error);
    osn_mesh_release(mesh);
    return ok;
}

START_TEST(meshes_survive_failed_allocations) {
    bare = make_mesh(false);
    animated = make_mesh(true);
    osn_animation_set_base(osn_mesh_animation(animated, 1), "", 0, NULL);
    test_sweep_allocations(attempt_all);
    osn_mesh_release(bare);
    osn_mesh_release(animated);
}
END_TEST

void add_mesh_tests(TCase *tests) {
    tcase_add_test(tests, transform_takes_everything_along);
    tcase_add_test(tests, trim_cuts_morphs_and_poses);
    tcase_add_test(tests, merge_reuses_equal_poses_and_adds_the_others);
    tcase_add_test(tests, diff_of_vertices);
    tcase_add_test(tests, diff_of_poses_and_clips);
    tcase_add_test(tests, meshes_survive_failed_allocations);
}

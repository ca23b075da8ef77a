/* Building and editing a mesh in code. */
#include "model/mesh/fixtures.h"

#include "model/mesh/mesh.h"

static const osn_vec3 ones[] = {{1, 1, 1}, {2, 2, 2}, {3, 3, 3}};

START_TEST(a_clone_outlives_its_source) {
    osn_mesh *mesh = mesh_sample();
    osn_mesh *clone = osn_mesh_clone(mesh, &(osn_options){0}, NULL);
    ck_assert(osn_mesh_retain(mesh) == mesh && osn_mesh_references(mesh) == 2);
    osn_mesh_release(mesh);
    assert_mesh_is_sample(mesh);
    assert_mesh_is_sample(clone);
    osn_mesh_release(osn_mesh_retain(NULL));
}
END_TEST

START_TEST(swapped_contents_report_to_their_new_mesh) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(1), *fresh = mesh_sample();
    osn_mesh_swap(mesh, fresh);
    ck_assert_uint_eq(osn_mesh_submesh_count(fresh), 1);
    osn_mesh_release(fresh);
    mesh->stale = false;
    ASSERT_OK(osn_submesh_set_material(osn_mesh_submesh(mesh, 1), "cloth", &error));
    ck_assert(atomic_exchange(&mesh->stale, false));
    ASSERT_OK(osn_geometry_set_assignments(osn_mesh_geometry(mesh, 0),
                                           &(osn_bone_assignment){2, 3, 0.5f}, 1, &error));
    ck_assert(atomic_exchange(&mesh->stale, false));
    ck_assert(osn_animation_set_length(osn_mesh_animation(mesh, 0), 2) && mesh->stale);
    assert_mesh_is_sample(mesh);
}
END_TEST

START_TEST(the_link_keeps_its_skeleton_alive) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(1);
    osn_skeleton *skeleton = osn_skeleton_create("own.skeleton", NULL, &error);
    ASSERT_OK(osn_mesh_set_skeleton(mesh, NULL, skeleton, &error));
    osn_skeleton_release(skeleton);
    ASSERT_OK(osn_mesh_set_skeleton(mesh, osn_mesh_skeleton_name(mesh), skeleton, &error));
    osn_mesh *clone = osn_mesh_clone(mesh, NULL, &error);
    ck_assert(osn_mesh_skeleton(clone) == skeleton && osn_skeleton_references(skeleton) == 2);
    ASSERT_OK(osn_mesh_set_skeleton(mesh, NULL, NULL, &error));
    ck_assert(!osn_mesh_skeleton_name(mesh) && osn_skeleton_references(skeleton) == 1);
    ck_assert_str_eq(osn_mesh_skeleton_name(clone), "own.skeleton");
    osn_mesh_release(mesh);
    osn_mesh_release(clone);
}
END_TEST

START_TEST(poses_are_sorted_renamed_and_removed) {
    osn_error error;
    osn_mesh *mesh = mesh_sample();
    osn_pose pose = {"smile", 0, 3, (uint32_t[]){2, 0, 2}, ones, NULL};
    ck_assert_int_eq(osn_mesh_add_pose(mesh, &pose, &error), 2);
    ck_assert(osn_mesh_pose(mesh, 2)->count == 2 && osn_mesh_find_pose(mesh, "smile") == 0);
    ASSERT_ITEMS(osn_mesh_pose(mesh, 2)->offsets, float, 2, 2, 2, 3, 3, 3);
    pose.count = 1;
    ASSERT_OK(osn_mesh_set_pose(mesh, 0, &pose, &error));
    ck_assert(osn_mesh_pose(mesh, 0)->count == 1 && osn_mesh_find_pose(mesh, "smile") == 0);
    pose.name = "grin";
    ASSERT_OK(osn_mesh_set_pose(mesh, 0, &pose, &error));
    ck_assert(osn_mesh_find_pose(mesh, "grin") == 0 && osn_mesh_find_pose(mesh, "smile") == 2);
    for (int index = 3; index < 40; index++)
        ck_assert_int_eq(osn_mesh_add_pose(mesh, osn_mesh_pose(mesh, 2), &error), index);

    ck_assert(osn_mesh_remove_pose(mesh, 0) && !osn_mesh_remove_pose(mesh, 39));
    ck_assert(osn_mesh_find_pose(mesh, "grin") == OSN_NO_POSE &&
              osn_mesh_find_pose(mesh, "blank") == 0);
    const osn_pose_key *key =
        &osn_track_pose_keys(osn_animation_track(osn_mesh_animation(mesh, 0), 0))[1];
    ck_assert(key->ref_count == 1 && key->refs->pose == 0 && key->refs->influence == 1);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(wrong_edits_are_refused_and_change_nothing) {
    osn_error error;
    osn_mesh *mesh = mesh_sample();
    osn_submesh *submesh = osn_mesh_submesh(mesh, 0);
    osn_animation *talk = osn_mesh_animation(mesh, 0);
    osn_vec3 nowhere = {0, NAN, 0};
    uint32_t zero = 0, three = 3;
    ASSERT_FAILS(osn_mesh_add_shared_geometry(mesh, 1, &error), OSN_ERROR_EXISTS, "already");
    if (SIZE_MAX > UINT32_MAX)
        ASSERT_FAILS(osn_mesh_add_submesh(mesh, "", SIZE_MAX - 1, &error), OSN_ERROR_LIMIT,
                     "32-bit");
    ASSERT_FAILS(osn_submesh_set_indices(submesh, 0, &three, 1, &error), OSN_ERROR_ARGUMENT,
                 "vertex 3");
    ASSERT_FAILS(osn_submesh_set_indices(submesh, 2, &zero, 1, &error), OSN_ERROR_ARGUMENT,
                 "far.mesh");
    ASSERT_FAILS(osn_submesh_set_indices(submesh, 3, &zero, 1, &error), OSN_ERROR_NOT_FOUND,
                 "detail 3");
    ASSERT_FAILS(osn_submesh_set_extremes(submesh, &nowhere, 1, &error), OSN_ERROR_ARGUMENT,
                 "not finite");
    ASSERT_FAILS(osn_mesh_set_pose(mesh, 2, osn_mesh_pose(mesh, 0), &error), OSN_ERROR_NOT_FOUND,
                 "pose 2");
    ASSERT_FAILS(osn_mesh_set_pose(mesh, 0, &(osn_pose){"p", 0, 1, &three, ones, NULL}, &error),
                 OSN_ERROR_ARGUMENT, "vertex 3");
    ASSERT_FAILS(osn_mesh_set_pose(mesh, 0, &(osn_pose){"p", 0, 1, &zero, ones, &nowhere}, &error),
                 OSN_ERROR_ARGUMENT, "not finite");
    ASSERT_FAILS(osn_mesh_set_pose(mesh, 0, &(osn_pose){.target = -1}, &error), OSN_ERROR_ARGUMENT,
                 "no submesh");
    ASSERT_FAILS(osn_animation_add_track(talk, OSN_TRACK_NODE, 0, &error), OSN_ERROR_ARGUMENT,
                 "only morph and pose");
    ASSERT_FAILS(osn_animation_add_track(talk, OSN_TRACK_MORPH, 1, &error), OSN_ERROR_ARGUMENT,
                 "no vertices of its own");
    ck_assert(!osn_mesh_set_bounds(mesh, &(osn_bounds){{nowhere, ones[0]}, 1}));
    ck_assert(!osn_mesh_set_lod_value(mesh, 0, 1) && !osn_mesh_set_lod_value(mesh, 1, NAN));
    ck_assert(!osn_mesh_find_submesh(mesh, "") && !osn_mesh_animation(mesh, 1));
    ck_assert(!osn_submesh_alias(submesh, 0).alias && !osn_submesh_indices(submesh, 9));
    assert_mesh_is_sample(mesh);
}
END_TEST

START_TEST(keys_are_checked_against_the_whole_mesh) {
    osn_error error;
    osn_mesh *mesh = mesh_sample();
    osn_animation *copy =
        osn_mesh_copy_animation(mesh, osn_mesh_animation(mesh, 0), "copy", &error);
    ASSERT_OK(osn_track_add_morph_keys(osn_animation_track(copy, 1),
                                       &(osn_morph_key){5, 3, ones, NULL}, 1, &error));
    ASSERT_FAILS(osn_mesh_check(mesh, &error), OSN_ERROR_ARGUMENT,
                 "animation 'copy': morph key 2 has 3 vertices, not the 2 of submesh 1");
    osn_pose_key key = {5, 1, &(osn_pose_ref){2, 1}};
    ASSERT_OK(osn_track_add_pose_keys(osn_animation_track(copy, 0), &key, 1, &error));
    ASSERT_FAILS(osn_mesh_check(mesh, &error), OSN_ERROR_ARGUMENT, "pose 2, but there are 2");
    ck_assert(osn_mesh_remove_animation(mesh, "copy") && osn_mesh_check(mesh, &error));
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(levels_and_bounds_can_be_set) {
    osn_error error;
    osn_mesh *mesh = mesh_of_points(3);
    ASSERT_OK(osn_mesh_add_lod(mesh, 1, NULL, &error));
    osn_submesh *second = osn_mesh_add_submesh(mesh, NULL, 2, &error);
    ASSERT_OK(osn_submesh_set_indices(second, 1, (uint32_t[]){1, 0}, 2, &error));
    ASSERT_OK(osn_submesh_set_indices(osn_mesh_submesh(mesh, 0), 1, (uint32_t[]){2}, 1, &error));
    ck_assert(osn_submesh_indices(second, 1)[0] == 1 &&
              osn_submesh_indices(osn_mesh_submesh(mesh, 0), 1)[0] == 2);
    ck_assert(osn_mesh_set_lod_value(mesh, 1, 8) && osn_mesh_lod(mesh, 1).value == 8);
    ck_assert_str_eq(osn_mesh_lod_strategy(mesh), "distance_sphere");

    osn_bounds chosen = {{ones[0], ones[2]}, 9};
    ck_assert(osn_mesh_set_bounds(mesh, &chosen) && osn_mesh_bounds(mesh).radius == 9);
    ck_assert(osn_mesh_set_bounds(mesh, NULL) && osn_mesh_bounds(mesh).radius == 2);
    osn_mesh_set_bounds(mesh, &chosen);
    osn_vertex_element position = {OSN_SEMANTIC_POSITION, 0, OSN_VERTEX_FLOAT1, 0, 0};
    ASSERT_OK(osn_geometry_add_buffer(osn_submesh_geometry(second), &position, 1, (float[]){-5, 1},
                                      4, &error));
    ck_assert(!osn_mesh_has_stored_bounds(mesh) && osn_mesh_bounds(mesh).radius == 5);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(counts_stop_where_the_format_does) {
    osn_error error;
    osn_mesh *mesh = osn_mesh_create(NULL, NULL, &error);
    ASSERT_OK(osn_mesh_add_shared_geometry(mesh, 0, &error));
    while (osn_mesh_add_submesh(mesh, "", OSN_SHARED_VERTICES, &error))
        continue;
    ck_assert(error.code == OSN_ERROR_LIMIT && osn_mesh_submesh_count(mesh) == 65535);
    while (osn_mesh_add_pose(mesh, &(osn_pose){0}, &error) != OSN_NO_POSE)
        continue;
    ck_assert(strstr(error.message, "65536 poses") && osn_mesh_pose_count(mesh) == 65536);
    while (osn_mesh_add_lod(mesh, 1, "far", &error))
        continue;
    mesh = mesh_through(mesh, (osn_write_options){0});
    ck_assert(osn_mesh_lod_count(mesh) == 65535 && osn_mesh_submesh_count(mesh) == 65535);
    osn_mesh_release(mesh);
}
END_TEST

static bool edit(const osn_options *options, osn_error *error) {
    osn_mesh *sample = mesh_sample(), *mesh = osn_mesh_clone(sample, options, error);
    osn_mesh_release(sample);
    if (!mesh)
        return false;
    /* Each of these sets what is there, so the mesh must be the sample wherever they stop. */
    osn_submesh *skin = osn_mesh_submesh(mesh, 0), *cape = osn_mesh_submesh(mesh, 1);
    osn_geometry *own = osn_submesh_geometry(cape);
    bool ok = osn_submesh_set_indices(skin, 0, osn_submesh_indices(skin, 0), 3, error) &&
              osn_submesh_set_indices(skin, 1, osn_submesh_indices(skin, 1), 3, error) &&
              osn_submesh_set_name(cape, osn_submesh_name(cape), error) &&
              osn_submesh_set_extremes(cape, osn_submesh_extremes(cape), 1, error) &&
              osn_geometry_set_assignments(own, osn_geometry_assignments(own), 2, error) &&
              osn_geometry_set(own, OSN_SEMANTIC_NORMAL, 0, (float[6]){0}, 3, error) &&
              osn_mesh_set_pose(mesh, 0, osn_mesh_pose(mesh, 0), error);
    assert_mesh_is_sample(mesh);
    return ok;
}

START_TEST(any_allocation_of_an_edit_may_fail) {
    test_sweep_allocations(edit);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("mesh model");
    add_vertex_tests(suite);
    TCase *tests = test_case(suite, "mesh");
    tcase_add_test(tests, a_clone_outlives_its_source);
    tcase_add_test(tests, swapped_contents_report_to_their_new_mesh);
    tcase_add_test(tests, the_link_keeps_its_skeleton_alive);
    tcase_add_test(tests, poses_are_sorted_renamed_and_removed);
    tcase_add_test(tests, wrong_edits_are_refused_and_change_nothing);
    tcase_add_test(tests, keys_are_checked_against_the_whole_mesh);
    tcase_add_test(tests, levels_and_bounds_can_be_set);
    tcase_add_test(tests, counts_stop_where_the_format_does);
    tcase_add_test(tests, any_allocation_of_an_edit_may_fail);
    return suite;
}

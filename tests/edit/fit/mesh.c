#include "edit/fit/editor.h"

enum { MOST_VERTICES = 2048 };

static size_t get_positions(const osn_mesh *mesh, int target, osn_vec3 *positions) {
    const osn_geometry *geometry = osn_mesh_geometry(mesh, target);
    ck_assert_uint_le(osn_geometry_vertex_count(geometry), MOST_VERTICES);
    ck_assert(osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, (float *)positions, 3));
    return osn_geometry_vertex_count(geometry);
}

static bool has_vertex(const osn_mesh *mesh, int target, osn_vec3 wanted, float tolerance) {
    static osn_vec3 positions[MOST_VERTICES];
    for (size_t i = get_positions(mesh, target, positions); i-- > 0;)
        if (test_vec3_gap(positions[i], wanted) <= tolerance)
            return true;
    return false;
}

START_TEST(a_moved_vertex_changes_only_its_submesh) {
    static osn_vec3 positions[MOST_VERTICES];
    osn_fit_model model = load_walker();
    size_t count = get_positions(model.mesh, 1, positions);
    positions[5].z += 0.05f;
    ASSERT_OK(osn_geometry_set(osn_mesh_geometry(model.mesh, 1), OSN_SEMANTIC_POSITION, 0,
                               (float *)positions, 3, &error));
    edit(model, (uint64_t)_i, 24);
    ASSERT_OK(fit(NULL));
    ck_assert_int_eq(strncmp(changes, "changed ", 8), 0);
    ck_assert_str_eq(strchr(changes, ';'), ";");
    ck_assert_uint_eq(osn_geometry_vertex_count(osn_mesh_geometry(fitted.mesh, 1)), count);
    ck_assert(has_vertex(fitted.mesh, 1, positions[5], 1e-5f));
    ck_assert(has_vertex(fitted.mesh, 1, positions[count - 1], 0));
    ck_assert_uint_eq(osn_mesh_animation_count(fitted.mesh), 2);
    ck_assert_int_eq(osn_mesh_pose_count(fitted.mesh), 1);
    ASSERT_OK(osn_mesh_check_fit(fitted.mesh, original.skeleton, &error));
}
END_TEST

START_TEST(a_mesh_that_left_its_bones_gets_a_warning) {
    edit(load_walker(), 0, 24);
    ASSERT_OK(osn_mesh_transform(edited.mesh, 0.5f, about_z(30), &error) && fit(NULL));
    ck_assert_ptr_nonnull(strstr(warnings.text, "the whole mesh has moved"));
}
END_TEST

START_TEST(a_new_mesh_is_bound_to_the_original_skeleton) {
    osn_mesh *wanted = original.mesh;
    original.mesh = NULL;
    edit(load_walker(), (uint64_t)_i, 24);
    ASSERT_OK(fit(NULL));
    original.mesh = wanted;
    const osn_geometry *got = osn_mesh_geometry(fitted.mesh, 1),
                       *old = osn_mesh_geometry(wanted, 1);
    ck_assert_uint_eq(osn_geometry_assignment_count(got), osn_geometry_assignment_count(old));
    ck_assert(test_same_bytes(osn_geometry_assignments(got), osn_geometry_assignments(old),
                              osn_geometry_assignment_count(old) * sizeof(osn_bone_assignment)));
    static osn_vec3 positions[MOST_VERTICES];
    get_positions(wanted, 1, positions);
    ck_assert(has_vertex(fitted.mesh, 1, positions[9], 1e-5f));
}
END_TEST

START_TEST(a_mesh_that_no_bone_of_the_rig_moves_is_rigid) {
    static const osn_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    static const osn_bone_assignment weights[] = {{0, 0, 1}, {1, 0, 1}, {2, 0, 1}};
    edited = (osn_fit_model){make_chain("s", 1, NULL), osn_mesh_create("sword", NULL, &error)};
    osn_geometry *geometry =
        osn_submesh_geometry(osn_mesh_add_submesh(edited.mesh, "steel", 3, &error));
    ASSERT_OK(
        osn_geometry_set(geometry, OSN_SEMANTIC_POSITION, 0, (const float *)corners, 3, &error) &&
        osn_geometry_set_assignments(geometry, weights, 3, &error));
    osn_mesh_release(original.mesh);
    original.mesh = NULL;
    ASSERT_OK(fit(NULL));
    ck_assert_int_eq(warnings.count, 0);
    ASSERT_OK(osn_mesh_transform(edited.mesh, 100, osn_quat_identity(), &error) && fit(NULL));
    ck_assert_ptr_nonnull(strstr(warnings.text, "times the size of the skeleton"));
    ck_assert_ptr_null(osn_mesh_skeleton_name(fitted.mesh));
    ck_assert_uint_eq(osn_geometry_assignment_count(osn_mesh_geometry(fitted.mesh, 1)), 0);
}
END_TEST

START_TEST(other_handles_and_other_units_do_not_fit) {
    edit(load_walker(), 0, 24);
    ASSERT_OK(osn_mesh_check_fit(original.mesh, original.skeleton, &error));
    ASSERT_OK(osn_mesh_check_fit(edited.mesh, edited.skeleton, &error));
    ASSERT_FAILS(osn_mesh_check_fit(original.mesh, edited.skeleton, &error), OSN_ERROR_FORMAT,
                 "renumbered");
    ASSERT_OK(osn_skeleton_transform(original.skeleton, 100, osn_quat_identity(), &error));
    ASSERT_FAILS(osn_mesh_check_fit(original.mesh, original.skeleton, &error), OSN_ERROR_FORMAT,
                 "other units or axes");
}
END_TEST

void add_fit_mesh_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_moved_vertex_changes_only_its_submesh, 0, 2);
    tcase_add_loop_test(tests, a_new_mesh_is_bound_to_the_original_skeleton, 0, 2);
    tcase_add_test(tests, a_mesh_that_no_bone_of_the_rig_moves_is_rigid);
    tcase_add_test(tests, a_mesh_that_left_its_bones_gets_a_warning);
    tcase_add_test(tests, other_handles_and_other_units_do_not_fit);
}

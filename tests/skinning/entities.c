/* Joining meshes to instances, weights, and wrong calls. */
#include "skinning/fixtures.h"

static const osn_bone_assignment one_each[] = {{0, 0, 1}, {1, 1, 1}, {2, 2, 1}};

START_TEST(the_largest_weights_are_kept_and_the_earlier_of_a_tie_goes) {
    osn_mesh *mesh = test_row_mesh(5, NULL);
    const osn_bone_assignment weights[] = {{0, 0, 0.1f}, {1, 0, 0.02f}, {0, 1, 0.1f}, {0, 2, 0.1f},
                                           {0, 3, 0.1f}, {0, 4, 0.1f},  {2, 1, 0},    {3, 1, 1},
                                           {3, 2, -1},   {4, 0, -1},    {4, 1, 3}};
    test_assign(mesh, weights, COUNT_OF(weights));
    test_link_letters(mesh, "abcde", NULL);
    const float expected[] = {3.5f, 5, 4.5f, 4, 3.5f, 3, 3, 3, 3};
    osn_entity *entity = test_entity(mesh, (uint32_t)_i, OSN_SKIN_LINEAR);
    test_play(entity, "move", 1, 1);
    test_update(entity, NULL, 0);
    ASSERT_VEC3(test_position(entity, 0), 0, 1, expected[_i], 1e-6f);
    ASSERT_VEC3(test_position(entity, 1), 1, 1, 1, 1e-6f);
    ASSERT_VEC3(test_position(entity, 2), 2, 1, 0, 0);
    ASSERT_VEC3(test_position(entity, 3), 3, 1, _i == 1 ? 2 : 0, 0);
    ASSERT_VEC3(test_position(entity, 4), 4, 1, _i == 1 ? 2 : 2.5f, 1e-6f);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(several_meshes_share_an_instance_and_match_bones_by_name) {
    osn_mesh *meshes[] = {test_row_mesh(3, NULL), test_row_mesh(3, NULL)};
    osn_error error;
    osn_instance *hero = osn_instance_create(test_link_letters(meshes[0], "abc", NULL), &error);
    test_link_letters(meshes[1], "cza", NULL);
    osn_entity *parts[2];
    for (int i = 0; i < 2; i++) {
        test_assign(meshes[i], one_each, 3);
        test_add_pose(meshes[i], "puff", 0, osn_vec3_make(0, (float)i + 1, 0), NULL);
        test_add_pose_clip(meshes[i], "puff", 1, &(osn_pose_key){0, 1, &(osn_pose_ref){0, 1}}, 1);
        ASSERT_OK(parts[i] = osn_entity_create(meshes[i], hero, NULL, &error));
        ck_assert_ptr_eq(osn_entity_instance(parts[i]), hero);
        ck_assert_ptr_eq(osn_entity_mesh(parts[i]), meshes[i]);
        osn_mesh_release(meshes[i]);
    }
    ck_assert_uint_eq(osn_states_count(osn_instance_states(hero)), 2);
    test_play(parts[0], "move", 1, 0.5f);
    test_play(parts[0], "puff", 0, 0.5f);
    osn_matrix matrices[3];
    osn_instance_evaluate(hero, matrices, 3);
    test_update(parts[0], matrices, 3);
    test_update(parts[1], NULL, 0);
    ASSERT_VEC3(test_position(parts[0], 0), 0, 1.5f, 0.5f, 1e-6f);
    ASSERT_VEC3(test_position(parts[1], 0), 0, 2, 1.5f, 1e-6f);
    ASSERT_VEC3(test_position(parts[1], 1), 1, 1, 0, 0);
    ASSERT_VEC3(test_position(parts[1], 2), 2, 1, 0.5f, 1e-6f);
    osn_entity_destroy(parts[0]);
    ck_assert(osn_instance_find_state(hero, "puff"));
    osn_instance_destroy(hero);
    osn_entity_destroy(parts[1]);
}
END_TEST

START_TEST(missing_bones_are_reported_once_and_stay_still) {
    test_warnings warnings = {0};
    osn_mesh *mesh = test_row_mesh(3, &(osn_options){.warn = test_warn, .warn_user = &warnings});
    const osn_bone_assignment weights[] = {{0, 0, 1}, {0, 7, 1}, {1, 1, 1}, {2, UINT16_MAX, 1}};
    test_assign(mesh, weights, COUNT_OF(weights));
    test_link_letters(mesh, "ab", NULL);
    osn_entity_destroy(test_entity(mesh, 0, OSN_SKIN_LINEAR));
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    ck_assert_int_eq(warnings.count, 1);
    ck_assert(strstr(warnings.text, "row: weights name 2 bones that the skeleton lacks"));
    ck_assert(strstr(warnings.text, "handle 7"));
    const osn_matrix only = test_shift(0, 0, 4);
    test_update(entity, &only, 1);
    ASSERT_VEC3(test_position(entity, 0), 0, 1, 2, 0);
    ASSERT_VEC3(test_position(entity, 1), 1, 1, 0, 0);
    ASSERT_VEC3(test_position(entity, 2), 2, 1, 0, 0);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(targets_are_described_and_sources_replace_the_mesh) {
    osn_mesh *mesh = test_row_mesh(3, NULL);
    osn_error error;
    osn_geometry *shared = osn_mesh_add_shared_geometry(mesh, 1, &error);
    ASSERT_OK(osn_geometry_set(shared, OSN_SEMANTIC_POSITION, 0, (float[]){5, 6, 7}, 3, &error));
    ASSERT_OK(osn_mesh_add_submesh(mesh, "", OSN_SHARED_VERTICES, &error));
    test_assign(mesh, one_each, 2);
    test_add_pose(mesh, "up", 0, osn_vec3_make(0, 1, 0), NULL);
    test_link_letters(mesh, "ab", NULL);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    ck_assert_int_eq(osn_entity_target_count(entity), 3);
    osn_target_info plain = osn_entity_target(entity, 0), rich = osn_entity_target(entity, 1);
    ck_assert(plain.vertex_count == 1 && plain.palette_size == 1 && plain.influences == 0);
    ck_assert(!plain.normals && !plain.poses && !plain.morphs);
    ck_assert(rich.vertex_count == 3 && rich.palette_size == 2 && rich.influences == 1);
    ck_assert(rich.normals && rich.poses && !rich.tangents);
    for (int target = -1; target < 4; target += target < 0 ? 3 : 1)
        ck_assert_uint_eq(osn_entity_target(entity, target).vertex_count, 0);

    osn_vec3 in = {0, 3, 4}, out[2];
    osn_skin_job job = {.count = 1, .positions = {out, 0}, .tangents = {out + 1, 0}};
    job.source_tangents.data = &in;
    ASSERT_OK(osn_entity_skin(entity, &job, &error));
    ASSERT_VEC3(out[0], 5, 6, 7, 0);
    ASSERT_VEC3(out[1], 0, 3, 4, 0);
    job.target = TARGET;
    job.source_positions.data = &in;
    test_update(entity, &(osn_matrix){{{1, 0, 0, 9}, {0, 0, -1, 0}, {0, 1, 0, 0}}}, 1);
    ASSERT_OK(osn_entity_skin(entity, &job, &error));
    ASSERT_VEC3(out[0], 9, -4, 3, 0);
    ASSERT_VEC3(out[1], 0, -0.8f, 0.6f, 1e-6f);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(wrong_jobs_are_refused) {
    osn_mesh *mesh = test_row_mesh(3, NULL);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    osn_error error;
    float out[9] = {42};
    const struct {
        osn_skin_job job;
        const char *text;
    } cases[] = {
        {{.target = 2}, "target 2 is outside 0 to 1"},
        {{.target = -1}, "target -1"},
        {{.target = 1, .first = 4}, "from 4 on"},
        {{.target = 1, .first = 1, .count = SIZE_MAX}, "which has 3"},
        {{.target = 1, .count = 3, .positions = {out, 8}}, "stride of the positions is 8"},
        {{.target = 1, .normals = {out, 0}, .source_normals = {out, 4}}, "source normals is 4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_FAILS(osn_entity_skin(entity, &cases[i].job, &error), OSN_ERROR_ARGUMENT,
                     cases[i].text);
    osn_skin_job job = {.target = 1, .count = 1, .positions = {out, 0}, .tangents = {out + 3, 0}};
    ASSERT_FAILS(osn_entity_skin(entity, &job, &error), OSN_ERROR_NOT_FOUND, "has no tangents");
    ASSERT_OK(osn_entity_skin(entity, &(osn_skin_job){.positions = {out, 0}}, &error));
    ck_assert_float_eq(out[0], 42);

    const osn_matrix bad[] = {test_shift(3e38f, 0, 0), test_shift(0, 0, NAN),
                              test_shift(-INFINITY, 0, 0)};
    ASSERT_OK(osn_entity_update(entity, bad, 1, &error));
    for (int i = 1; i < 3; i++)
        ASSERT_FAILS(osn_entity_update(entity, &bad[i], 1, &error), OSN_ERROR_ARGUMENT, "finite");
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(wrong_options_and_meshes_are_refused) {
    osn_mesh *mesh = test_row_mesh(3, NULL);
    osn_error error;
    osn_entity_options options = {.influences = 9};
    ASSERT_FAILS(osn_entity_create(mesh, NULL, &options, &error), OSN_ERROR_ARGUMENT, "not 9");
    options = (osn_entity_options){.method = (osn_skin_method)2};
    ASSERT_FAILS(osn_entity_create(mesh, NULL, &options, &error), OSN_ERROR_ARGUMENT, "method");
    ASSERT_OK(osn_mesh_set_skeleton(mesh, "lost.skeleton", NULL, &error));
    ASSERT_FAILS(osn_entity_create(mesh, NULL, NULL, &error), OSN_ERROR_NOT_FOUND, "lost.skeleton");
    ASSERT_OK(osn_mesh_add_submesh(mesh, "", 2, &error));
    ck_assert(!osn_entity_create(mesh, NULL, NULL, &error) && strstr(error.message, "position"));
    osn_entity_destroy(NULL);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(a_frame_allocates_nothing) {
    test_allocator allocator = {0};
    osn_options options = test_allocator_options(&allocator);
    osn_mesh *mesh = test_random_mesh(&(test_random){1}, &options);
    test_link_letters(mesh, RANDOM_NAMES, &options);
    osn_entity *entity = test_entity(mesh, 8, OSN_SKIN_DUAL_QUATERNION);
    size_t calls = allocator.calls;
    test_play(entity, "morph", 0.5f, 1);
    test_play(entity, "move", 0.5f, 1);
    osn_entity_set_pose_weight(entity, 0, 1);
    test_update(entity, NULL, 0);
    test_normal(entity, 9);
    osn_entity_bounds(entity);
    ck_assert_uint_eq(allocator.calls, calls);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
    ck_assert_uint_eq(allocator.blocks, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("entities");
    TCase *tests = test_case(suite, "entities");
    tcase_add_loop_test(tests, the_largest_weights_are_kept_and_the_earlier_of_a_tie_goes, 0, 9);
    tcase_add_test(tests, several_meshes_share_an_instance_and_match_bones_by_name);
    tcase_add_test(tests, missing_bones_are_reported_once_and_stay_still);
    tcase_add_test(tests, targets_are_described_and_sources_replace_the_mesh);
    tcase_add_test(tests, wrong_jobs_are_refused);
    tcase_add_test(tests, wrong_options_and_meshes_are_refused);
    tcase_add_test(tests, a_frame_allocates_nothing);
    return suite;
}

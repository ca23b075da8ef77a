/* What a vertex shader is given. */
#include "skinning/fixtures.h"

static osn_mesh *mesh;
static osn_entity *entity;

/* The palette is bones 1, 3 and 4, and the identity for vertex 2. */
static void set_up(void) {
    mesh = test_row_mesh(3, NULL);
    const osn_bone_assignment weights[] = {
        {0, 4, 1}, {0, 1, 2}, {0, 3, 4}, {1, 4, 0.3f}, {2, 3, 0}};
    test_assign(mesh, weights, COUNT_OF(weights));
    test_link_letters(mesh, "abcde", NULL);
    entity = NULL;
}

static void tear_down(void) {
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}

START_TEST(a_palette_has_only_the_bones_in_use) {
    entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    int bones[4] = {9};
    osn_matrix palette[4] = {test_shift(9, 9, 9)};
    ck_assert_uint_eq(osn_entity_palette_bones(entity, TARGET, bones, 3), 4);
    ck_assert_uint_eq(osn_entity_palette(entity, TARGET, palette, 3), 4);
    ck_assert(bones[0] == 9 && palette[0].m[0][3] == 9);
    test_play(entity, "move", 1, 1);
    test_update(entity, NULL, 0);
    osn_entity_palette_bones(entity, TARGET, bones, 4);
    osn_entity_palette(entity, TARGET, palette, 4);
    const int expected[] = {1, 3, 4, OSN_NO_BONE};
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(bones[i], expected[i]);
        ck_assert(test_matrix_gap(palette[i], test_shift(0, 0, (float)expected[i] + 1)) < 1e-6f);
    }
    ck_assert_uint_eq(osn_entity_palette(entity, 0, NULL, 0), 0);
    ck_assert_uint_eq(osn_entity_palette_bones(entity, 5, NULL, 0), 0);
}
END_TEST

/* Bone 1 has the second weight of vertex 0, so under a limit of one it is not kept. */
START_TEST(a_vertex_without_weights_follows_the_lowest_kept_bone) {
    test_assign(mesh, (osn_bone_assignment[]){{0, 4, 1}, {0, 1, 0.5f}, {1, 3, 1}}, 3);
    entity = test_entity(mesh, _i ? 1 : 4, OSN_SKIN_LINEAR);
    test_play(entity, "move", 1, 1);
    test_update(entity, NULL, 0);
    ASSERT_VEC3(test_position(entity, 2), 2, 1, _i ? 4 : 2, 1e-5f);
    uint8_t indices[3][4];
    int bones[3];
    osn_weights_job job = {.target = TARGET,
                           .first = 2,
                           .count = 1,
                           .indices = {indices, 0},
                           .index_type = OSN_PACK_UINT8};
    ck_assert(osn_entity_pack_weights(entity, &job, NULL));
    ck_assert_uint_eq(osn_entity_palette_bones(entity, TARGET, bones, 3), _i ? 2 : 3);
    ck_assert_int_eq(bones[indices[2][0]], _i ? 3 : 1);
}
END_TEST

START_TEST(integer_weights_sum_exactly) {
    entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    uint8_t bytes[3][9];
    memset(bytes, 77, sizeof bytes);
    osn_weights_job job = {.target = TARGET,
                           .count = 3,
                           .indices = {bytes, 9},
                           .weights = {bytes[0] + 4, 9},
                           .index_type = OSN_PACK_UINT8,
                           .weight_type = OSN_PACK_UINT8};
    osn_error error;
    ASSERT_OK(osn_entity_pack_weights(entity, &job, &error));
    const uint8_t expected[3][9] = {{1, 0, 2, 0, 146, 73, 36, 0, 77},
                                    {2, 0, 0, 0, 255, 0, 0, 0, 77},
                                    {3, 0, 0, 0, 255, 0, 0, 0, 77}};
    ck_assert_mem_eq(bytes, expected, sizeof bytes);

    uint16_t shorts[6] = {0, 0, 0, 7};
    job = (osn_weights_job){.target = TARGET, .count = 1, .influences = 3, .weights = {shorts, 0}};
    job.weight_type = OSN_PACK_UINT16;
    ASSERT_OK(osn_entity_pack_weights(entity, &job, &error));
    ck_assert(shorts[0] == 37449 && shorts[1] == 18724 && shorts[2] == 9362 && shorts[3] == 7);
}
END_TEST

START_TEST(a_shader_would_give_what_the_cpu_does) {
    static uint16_t indices[RANDOM_VERTICES][8];
    static float weights[RANDOM_VERTICES][8];
    static osn_vec3 rest[RANDOM_VERTICES];
    test_random random = {2};
    osn_mesh_release(mesh);
    mesh = test_random_mesh(&random, NULL);
    test_link_letters(mesh, RANDOM_NAMES, NULL);
    osn_geometry_get(osn_mesh_geometry(mesh, TARGET), OSN_SEMANTIC_POSITION, 0, (float *)rest, 3);
    entity = test_entity(mesh, 8, OSN_SKIN_LINEAR);
    osn_weights_job job = {.target = TARGET, .count = RANDOM_VERTICES, .influences = 8};
    job.indices.data = indices;
    job.index_type = OSN_PACK_UINT16;
    ck_assert(osn_entity_pack_weights(entity, &job, NULL));
    job.indices.data = NULL;
    job.weights.data = weights;
    ck_assert(osn_entity_pack_weights(entity, &job, NULL));
    osn_matrix matrices[RANDOM_BONES], palette[RANDOM_BONES + 1];
    test_random_matrices(&random, true, matrices);
    test_update(entity, matrices, RANDOM_BONES);
    ck_assert(osn_entity_palette(entity, TARGET, palette, COUNT_OF(palette)) <= COUNT_OF(palette));
    for (size_t vertex = 0; vertex < RANDOM_VERTICES; vertex++) {
        osn_vec3 sum = {0, 0, 0};
        for (int i = 0; i < 8; i++) {
            osn_vec3 moved = osn_matrix_point(&palette[indices[vertex][i]], rest[vertex]);
            sum = osn_vec3_add(sum, osn_vec3_scale(moved, weights[vertex][i]));
        }
        ASSERT_VEC3(test_position(entity, vertex), sum.x, sum.y, sum.z, 2e-6f);
    }
}
END_TEST

START_TEST(what_does_not_fit_is_refused) {
    osn_bone_assignment weights[258] = {{0, 0, 2}, {0, 1, -1}};
    for (int i = 2; i < 258; i++)
        weights[i] = (osn_bone_assignment){(uint32_t)i - 1, i - 1, 1};
    osn_mesh_release(mesh);
    mesh = test_row_mesh(257, NULL);
    test_assign(mesh, weights, COUNT_OF(weights));
    entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    float out[4] = {42};
    const osn_stream packed = {out, 0};
    const struct {
        osn_weights_job job;
        osn_status code;
        const char *text;
    } cases[] = {
        {{.influences = 9}, OSN_ERROR_ARGUMENT, "not 9"},
        {{.influences = 1}, OSN_ERROR_ARGUMENT, "has 2 influences"},
        {{.first = 257}, OSN_ERROR_ARGUMENT, "outside target 1"},
        {{.indices = {out, 15}}, OSN_ERROR_ARGUMENT, "takes 16 bytes"},
        {{.weights = packed, .weight_type = (osn_pack_type)3}, OSN_ERROR_ARGUMENT, "no type"},
        {{.indices = packed, .index_type = OSN_PACK_UINT8}, OSN_ERROR_LIMIT, "257 bones"},
        {{.weights = packed, .weight_type = OSN_PACK_UINT8}, OSN_ERROR_UNSUPPORTED, "vertex 0"},
    };
    osn_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        osn_weights_job job = cases[i].job;
        job.target = TARGET;
        job.count = 1;
        ASSERT_FAILS(osn_entity_pack_weights(entity, &job, &error), cases[i].code, cases[i].text);
    }
    ck_assert_float_eq(out[0], 42);
}
END_TEST

START_TEST(active_poses_come_strongest_first) {
    const float strengths[] = {0.2f, 0, -0.9f, 0.1f, 0.5f};
    for (uint32_t i = 0; i < 5; i++)
        test_add_pose(mesh, "", 1, osn_vec3_make(1, 2, 3), i ? NULL : &(osn_vec3){0, 1, 0});
    entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    for (int i = 0; i < 5; i++)
        osn_entity_set_pose_weight(entity, i, strengths[i]);
    test_update(entity, NULL, 0);
    osn_pose_ref refs[3] = {{0, 0}, {0, 0}, {7, 7}};
    ck_assert_uint_eq(osn_entity_active_poses(entity, TARGET, refs, 2), 4);
    ck_assert(refs[0].pose == 2 && refs[0].influence == -0.9f);
    ck_assert(refs[1].pose == 4 && refs[2].pose == 7);
    ck_assert_uint_eq(osn_entity_active_poses(entity, TARGET, NULL, 0), 4);
    ck_assert_uint_eq(osn_entity_active_poses(entity, 0, refs, 3), 0);
    ck_assert_uint_eq(osn_entity_active_poses(entity, 2, refs, 3), 0);

    osn_vec3 offsets[3] = {{9, 9, 9}}, normals[3];
    ck_assert_uint_eq(osn_entity_pack_pose(entity, 5, offsets, normals, 3), 0);
    ck_assert_uint_eq(osn_entity_pack_pose(entity, 0, offsets, normals, 2), 3);
    ASSERT_VEC3(offsets[0], 9, 9, 9, 0);
    osn_entity_pack_pose(entity, 0, offsets, normals, 3);
    ASSERT_VEC3(offsets[0], 0, 0, 0, 0);
    ASSERT_VEC3(offsets[1], 1, 2, 3, 0);
    ASSERT_VEC3(normals[1], 0, 1, 0, 0);
    osn_entity_pack_pose(entity, 1, NULL, normals, 3);
    ASSERT_VEC3(normals[1], 0, 0, 0, 0);
}
END_TEST

START_TEST(a_morph_is_a_pair_of_keys) {
    const osn_vec3 shapes[3][3] = {{{1, 0, 0}}, {{2, 0, 0}}, {{3, 0, 0}}};
    const osn_morph_key keys[] = {
        {0, 3, shapes[0], NULL}, {1, 3, shapes[1], NULL}, {3, 3, shapes[2], NULL}};
    test_add_morph_clip(mesh, "swell", 3, keys, 3);
    entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    osn_morph_pair pair;
    ck_assert(!osn_entity_active_morph(entity, TARGET, &pair));
    test_play(entity, "swell", 1.5f, 1);
    test_update(entity, NULL, 0);
    ck_assert(!osn_entity_active_morph(entity, 2, &pair));
    ck_assert(osn_entity_active_morph(entity, TARGET, &pair));
    ck_assert(pair.from.positions[0].x == 2 && pair.to.positions[0].x == 3 && pair.weight == 0.25f);
}
END_TEST

START_TEST(matrices_take_other_layouts) {
    const osn_matrix rotation = {{{0, -2, 0, 2}, {2, 0, 0, 4}, {0, 0, 2, 6}}};
    const osn_matrix matrices[] = {osn_matrix_identity(), osn_matrix_identity(), rotation};
    float out[64];
    osn_matrices_to_columns(matrices, 3, out);
    const float columns[] = {0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 2, 4, 6, 1};
    ck_assert_float_eq(test_gap(out + 32, columns, 16), 0);

    osn_matrices_to_dual_quaternions(matrices, 3, out);
    float r = copysignf(sqrtf(0.5f), out[19]);
    const float dual[] = {0, 0, r, r, 3 * r, r, 3 * r, -3 * r};
    ck_assert_float_lt(test_gap(out + 16, dual, 8), 1e-6f);

    for (size_t i = 0; i < COUNT_OF(out); i++)
        out[i] = 9;
    ck_assert_uint_eq(osn_matrices_to_texture(matrices, 3, 2, out, 9), 0);
    ck_assert_uint_eq(osn_matrices_to_texture(matrices, 3, 7, out, 1), 2);
    ck_assert_float_eq(out[0], 9);
    ck_assert_uint_eq(osn_matrices_to_texture(matrices, 3, 7, out, 2), 2);
    ck_assert_float_eq(test_gap(out + 28, (const float *)&rotation, 12), 0);
    ck_assert(out[12] == 1 && out[24] == 0 && out[55] == 0 && out[56] == 9);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("GPU data");
    TCase *tests = test_case(suite, "gpu");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_palette_has_only_the_bones_in_use);
    tcase_add_test(tests, integer_weights_sum_exactly);
    tcase_add_loop_test(tests, a_vertex_without_weights_follows_the_lowest_kept_bone, 0, 2);
    tcase_add_test(tests, a_shader_would_give_what_the_cpu_does);
    tcase_add_test(tests, what_does_not_fit_is_refused);
    tcase_add_test(tests, active_poses_come_strongest_first);
    tcase_add_test(tests, a_morph_is_a_pair_of_keys);
    tcase_add_test(tests, matrices_take_other_layouts);
    return suite;
}

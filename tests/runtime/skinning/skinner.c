/* Skinning the caller's own arrays. */
#include "skinning/fixtures.h"

static osn_error error;

typedef struct vertex {
    osn_vec3 position, normal, tangent;
    uint16_t indices[4];
    float weights[4];
} vertex;

static osn_skinner_desc describe(const vertex *vertices, size_t count) {
    return (osn_skinner_desc){.vertex_count = count,
                              .positions = {&vertices->position, sizeof(vertex)},
                              .normals = {&vertices->normal, sizeof(vertex)},
                              .tangents = {&vertices->tangent, sizeof(vertex)},
                              .indices = {vertices->indices, sizeof(vertex)},
                              .weights = {vertices->weights, sizeof(vertex)},
                              .index_type = OSN_PACK_UINT16};
}

static osn_skin_job job_into(vertex *vertices, size_t count) {
    return (osn_skin_job){.target = TARGET,
                          .count = count,
                          .positions = {&vertices->position, sizeof(vertex)},
                          .normals = {&vertices->normal, sizeof(vertex)},
                          .tangents = {&vertices->tangent, sizeof(vertex)}};
}

static void read_vertices(const osn_entity *entity, vertex *bind) {
    osn_skin_job job = job_into(bind, RANDOM_VERTICES);
    osn_weights_job weights = {.target = TARGET,
                               .count = RANDOM_VERTICES,
                               .indices = {bind->indices, sizeof(vertex)},
                               .weights = {bind->weights, sizeof(vertex)},
                               .index_type = OSN_PACK_UINT16};
    ASSERT_OK(osn_entity_skin(entity, &job, &error) &&
              osn_entity_pack_weights(entity, &weights, &error));
}

/* The entity is held to a reference in kernels.c. */
START_TEST(a_skinner_gives_what_an_entity_does) {
    static const osn_cpu levels[] = {OSN_CPU_SCALAR, OSN_CPU_SSE2, OSN_CPU_BEST};
    static vertex bind[RANDOM_VERTICES], want[RANDOM_VERTICES], got[RANDOM_VERTICES];
    osn_skin_method method = (osn_skin_method)(_i % 2);
    test_random random = {3};
    osn_mesh *mesh = test_random_mesh(&random, NULL);
    test_link_letters(mesh, RANDOM_NAMES, NULL);
    osn_entity *entity = test_entity(mesh, 0, method);
    read_vertices(entity, bind);
    osn_skinner_desc desc = describe(bind, RANDOM_VERTICES);
    desc.method = method;
    osn_skinner *skinner =
        osn_skinner_create(&desc, &(osn_options){.cpu = osn_cpu_select(levels[_i / 2])}, &error);
    ASSERT_OK(skinner);

    osn_matrix matrices[RANDOM_BONES], palette[RANDOM_BONES + 1];
    osn_dual_bone duals[RANDOM_BONES + 1];
    test_random_matrices(&random, false, matrices);
    test_update(entity, matrices, RANDOM_BONES);
    size_t count = osn_entity_palette(entity, TARGET, palette, COUNT_OF(palette));
    ck_assert_uint_eq(osn_skinner_bone_count(skinner), count);
    for (size_t i = 0; i < count; i++)
        duals[i] = osn_dual_bone_make(&palette[i]);
    osn_skin_job whole = job_into(want, RANDOM_VERTICES), head = job_into(got, 13), tail = head;
    tail.first = head.count;
    tail.count = RANDOM_VERTICES - head.count;
    ASSERT_OK(osn_entity_skin(entity, &whole, &error) &&
              osn_skinner_skin(skinner, palette, duals, count, &head, &error) &&
              osn_skinner_skin(skinner, palette, duals, count, &tail, &error));
    for (size_t i = 0; i < RANDOM_VERTICES; i++) {
        ck_assert_float_lt(test_vec3_gap(got[i].position, want[i].position), 1e-3f);
        ck_assert_float_lt(test_vec3_gap(got[i].normal, want[i].normal), 1e-3f);
        ck_assert_float_lt(test_vec3_gap(got[i].tangent, want[i].tangent), 1e-3f);
    }
    osn_skinner_destroy(skinner);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}

static bool skin_bytes(const osn_options *options, osn_error *failure) {
    const osn_vec3 positions[] = {{1, 0, 0}, {2, 0, 0}}, morphed[] = {{1, 0, 0}, {2, 0, 5}};
    const uint8_t indices[] = {1, 255, 0, 1}, weights[] = {7, 0, 30, 10};
    const osn_matrix matrices[] = {test_shift(0, 4, 0), test_shift(0, 8, 0)};
    osn_skinner *skinner = osn_skinner_create(&(osn_skinner_desc){.vertex_count = 2,
                                                                  .positions = {positions, 0},
                                                                  .indices = {indices, 0},
                                                                  .weights = {weights, 0},
                                                                  .index_type = OSN_PACK_UINT8,
                                                                  .weight_type = OSN_PACK_UINT8,
                                                                  .influences = 2},
                                              options, failure);
    if (!skinner)
        return false;
    osn_vec3 out[2];
    osn_skin_job job = {.count = 2, .positions = {out, 0}, .source_positions = {morphed, 0}};
    ASSERT_OK(osn_skinner_skin(skinner, matrices, NULL, 2, &job, &error));
    ASSERT_VEC3(out[0], 1, 8, 0, 1e-6);
    ASSERT_VEC3(out[1], 2, 5, 5, 1e-6);
    job.normals.data = out;
    ASSERT_FAILS(osn_skinner_skin(skinner, matrices, NULL, 2, &job, &error), OSN_ERROR_NOT_FOUND,
                 "no normals");
    osn_skinner_destroy(skinner);
    return true;
}

START_TEST(weights_are_normalised_and_unused_indices_ignored) {
    test_sweep_allocations(skin_bytes);
}

START_TEST(bad_weights_and_jobs_are_refused) {
    vertex vertices[2] = {{.indices = {1}, .weights = {1}}}, out[2];
    osn_skinner_desc desc = describe(vertices, 2);
    ASSERT_FAILS(osn_skinner_create(&desc, NULL, &error), OSN_ERROR_ARGUMENT,
                 "vertex 1: its weights sum to 0");
    vertices[1].weights[2] = NAN;
    ASSERT_FAILS(osn_skinner_create(&desc, NULL, &error), OSN_ERROR_ARGUMENT, "not finite");
    vertices[1].weights[2] = -0.5f;
    osn_skinner_desc floats = desc;
    floats.indices = desc.weights;
    floats.index_type = OSN_PACK_FLOAT;
    ASSERT_FAILS(osn_skinner_create(&floats, NULL, &error), OSN_ERROR_ARGUMENT, "an index");
    floats.weights.stride = 4;
    ASSERT_FAILS(osn_skinner_create(&floats, NULL, &error), OSN_ERROR_ARGUMENT, "stride");

    desc.method = OSN_SKIN_DUAL_QUATERNION;
    osn_skinner *skinner = osn_skinner_create(&desc, NULL, &error);
    ASSERT_OK(skinner);
    const osn_matrix matrices[] = {test_shift(0, 0, 0), test_shift(0, 1, 0)};
    const osn_dual_bone duals[] = {osn_dual_bone_make(matrices), osn_dual_bone_make(matrices + 1)};
    osn_skin_job job = job_into(out, 2);
    ASSERT_FAILS(osn_skinner_skin(skinner, matrices, duals, 1, &job, &error), OSN_ERROR_ARGUMENT,
                 "needs 2 matrices");
    ASSERT_FAILS(osn_skinner_skin(skinner, matrices, NULL, 2, &job, &error), OSN_ERROR_ARGUMENT,
                 "dual bones");
    job.first = 1;
    ASSERT_FAILS(osn_skinner_skin(skinner, matrices, duals, 2, &job, &error), OSN_ERROR_ARGUMENT,
                 "has 2 vertices");
    osn_skinner_destroy(skinner);
}

static bool put_in_order(const osn_options *options, osn_error *failure) {
    const vertex vertices[] = {{.indices = {3, 1}, .weights = {1, 2}},
                               {.indices = {5}, .weights = {1}},
                               {.indices = {1, 2}, .weights = {1, 1}},
                               {.indices = {1, 3}, .weights = {1, 2}},
                               {.indices = {4, 4}, .weights = {1, 1}}};
    const size_t want[] = {4, 1, 2, 0, 3};
    size_t order[COUNT_OF(want)];
    osn_skinner_desc desc = describe(vertices, COUNT_OF(vertices));
    if (!osn_skinner_best_order(&desc, order, options, failure))
        return false;
    ck_assert(test_same_bytes(order, want, sizeof want));
    return true;
}

START_TEST(the_best_order_groups_vertices_by_their_bones) {
    test_sweep_allocations(put_in_order);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("skinner");
    TCase *tests = test_case(suite, "skinner");
    tcase_add_loop_test(tests, a_skinner_gives_what_an_entity_does, 0, 6);
    tcase_add_test(tests, weights_are_normalised_and_unused_indices_ignored);
    tcase_add_test(tests, bad_weights_and_jobs_are_refused);
    tcase_add_test(tests, the_best_order_groups_vertices_by_their_bones);
    return suite;
}

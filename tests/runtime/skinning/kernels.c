/* Holds every CPU level to the reference, in every layout. OSSEIN_TEST_LEVELS lists, with commas,
 * the levels that must run. */
#include "runtime/skinning/reference.h"
#include "skinning/entity.h"

enum { ABSENT = -1, FILLER = 0xA5, APART = RANDOM_VERTICES * 16, BYTES = RANDOM_VERTICES * 64 };

/* Where each attribute lies in one buffer. */
typedef struct layout {
    int offsets[3];
    size_t strides[3];
} layout;

static const layout layouts[] = {
    {{0, 12, ABSENT}, {24, 24}},        {{0, APART, ABSENT}, {12, 12}},
    {{4, 16, ABSENT}, {32, 32}},        {{0, 12, 24}, {48, 48, 48}},
    {{1, 29, 14}, {43, 43, 43}},        {{0, APART, 2 * APART}, {12, 16, 12}},
    {{0, 12, 2 * APART}, {24, 24, 16}}, {{0, ABSENT, ABSENT}, {12}},
    {{ABSENT, 3, ABSENT}, {0, 20}},     {{ABSENT, ABSENT, 0}, {0, 0, 16}},
    {{12, 0, ABSENT}, {24, 24}},
};

static const osn_cpu levels[] = {OSN_CPU_SCALAR, OSN_CPU_SSE2, OSN_CPU_AVX2,
                                 OSN_CPU_AVX512, OSN_CPU_NEON, OSN_CPU_WASM};

static osn_skin_job job_for(const layout *shape, unsigned char *buffer) {
    osn_skin_job job = {.target = TARGET, .count = RANDOM_VERTICES};
    osn_stream *streams[] = {&job.positions, &job.normals, &job.tangents};
    for (int a = 0; a < 3; a++)
        if (shape->offsets[a] != ABSENT)
            *streams[a] = (osn_stream){buffer + shape->offsets[a], shape->strides[a]};
    memset(buffer, FILLER, BYTES);
    return job;
}

/* Makes the job work in place, on a copy of the mesh's values. */
static void use_sources(osn_skin_job *job, const osn_mesh *mesh) {
    static osn_vec3 values[RANDOM_VERTICES];
    const osn_semantic semantics[] = {OSN_SEMANTIC_POSITION, OSN_SEMANTIC_NORMAL,
                                      OSN_SEMANTIC_TANGENT};
    osn_stream streams[] = {job->positions, job->normals, job->tangents};
    osn_const_stream *sources[] = {&job->source_positions, &job->source_normals,
                                   &job->source_tangents};
    for (int a = 0; a < 3; a++) {
        osn_geometry_get(osn_mesh_geometry(mesh, TARGET), semantics[a], 0, (float *)values, 3);
        for (size_t i = 0; streams[a].data && i < RANDOM_VERTICES; i++)
            memcpy((char *)streams[a].data + i * streams[a].stride, &values[i], sizeof *values);
        *sources[a] = (osn_const_stream){streams[a].data, streams[a].stride};
    }
}

/* Also checks that no other byte was written. */
static void compare(const layout *shape, unsigned char *buffer, const test_expected *expected) {
    for (int a = 0; a < 3; a++)
        for (size_t i = 0; shape->offsets[a] != ABSENT && i < RANDOM_VERTICES; i++) {
            unsigned char *at = buffer + shape->offsets[a] + i * shape->strides[a];
            osn_vec3 got;
            memcpy(&got, at, sizeof got);
            memset(at, FILLER, sizeof got);
            double gap = test_vec3_gap(got, expected->values[a][i]);
            if (!(gap * expected->strength[a][i] < 5e-6))
                ck_abort_msg("attribute %d of vertex %zu is off by %g", a, i, gap);
        }
    for (size_t i = 0; i < BYTES; i++)
        if (buffer[i] != FILLER)
            ck_abort_msg("byte %zu was written", i);
}

static void skin_in_pieces(const osn_entity *entity, osn_skin_job job, test_random *random) {
    uint32_t longest = test_below(random, 2) ? 12 : 400;
    bool ok = true;
    for (size_t end = RANDOM_VERTICES; end > 0; end = job.first) {
        job.count = test_below(random, longest);
        job.count = job.count < end ? job.count : end;
        job.first = end - job.count;
        ok &= osn_entity_skin(entity, &job, NULL);
    }
    ck_assert(ok);
}

static void check_layouts(const osn_entity *entity, const test_frame *frame, test_random *random) {
    static test_expected expected;
    static unsigned char whole[BYTES], pieces[BYTES];
    test_reference(frame, &expected);
    for (size_t i = 0; i < 2 * COUNT_OF(layouts); i++) {
        const layout *shape = &layouts[i / 2];
        osn_skin_job job = job_for(shape, whole), split = job_for(shape, pieces);
        if (i % 2) {
            use_sources(&job, frame->mesh);
            use_sources(&split, frame->mesh);
        }
        osn_error error;
        ASSERT_OK(osn_entity_skin(entity, &job, &error));
        skin_in_pieces(entity, split, random);
        ck_assert_msg(memcmp(whole, pieces, BYTES) == 0, "splitting changes layout %zu", i / 2);
        compare(shape, whole, &expected);
    }
}

static void check_frame(osn_mesh *mesh, int variant, test_random *random) {
    static const uint32_t limits[] = {4, 8, 1, 4, 2, 5};
    test_frame frame = {
        .mesh = mesh, .influences = limits[variant % 6], .dual = variant >= 6, .morph = -1};
    osn_entity *entity = test_entity(mesh, frame.influences,
                                     frame.dual ? OSN_SKIN_DUAL_QUATERNION : OSN_SKIN_LINEAR);
    test_random_matrices(random, !frame.dual && variant % 2, frame.matrices);
    if (variant % 6 == 3 || variant % 6 == 5)
        test_play(entity, "morph", frame.morph = test_uniform(random, 0, 1), 1);
    for (int pose = 0; variant % 6 >= 4 && pose < RANDOM_POSES; pose++)
        osn_entity_set_pose_weight(entity, pose, frame.poses[pose] = test_uniform(random, -1, 1));
    test_update(entity, frame.matrices, RANDOM_BONES);
    check_layouts(entity, &frame, random);
    osn_entity_destroy(entity);
}

static osn_mesh *rigged_mesh(test_random *random, osn_cpu level) {
    osn_mesh *mesh = test_random_mesh(random, &(osn_options){.cpu = level});
    test_link_letters(mesh, RANDOM_NAMES, NULL);
    return mesh;
}

/* A wide level must meet every kind of block, or the test proves little. */
static void check_level_is_used(osn_mesh *mesh, osn_cpu level) {
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    size_t width = entity->data.baked->kernels->width;
    ck_assert_uint_eq(width, level == OSN_CPU_SCALAR                            ? 1
                             : level == OSN_CPU_AVX2 || level == OSN_CPU_AVX512 ? 8
                                                                                : 4);
    unsigned kinds = 0;
    for (size_t i = 0; i < RANDOM_VERTICES / width; i++)
        kinds |= 1u << entity->data.weighting->targets[TARGET].blocks.blocks[i].kind;
    ck_assert_uint_eq(kinds, width == 1 ? 7 : 15);
    osn_entity_destroy(entity);
}

START_TEST(each_level_matches_the_reference) {
    osn_cpu level = levels[_i];
    if (osn_cpu_select(level) != level)
        return;
    test_random random = {7};
    osn_mesh *mesh = rigged_mesh(&random, level);
    check_level_is_used(mesh, level);
    for (int variant = 0; variant < 12; variant++)
        check_frame(mesh, variant, &random);
    osn_mesh_release(mesh);
}
END_TEST

START_TEST(the_levels_that_must_run_do) {
    const char *list = getenv("OSSEIN_TEST_LEVELS");
    for (list = list ? list : "scalar"; *list; list += *list == ',') {
        size_t length = strcspn(list, ",");
        bool runs = false;
        for (size_t i = 0; i < COUNT_OF(levels); i++) {
            const char *name = osn_cpu_name(levels[i]);
            if (strlen(name) == length && memcmp(name, list, length) == 0)
                runs = osn_cpu_select(levels[i]) == levels[i];
        }
        ck_assert_msg(runs, "level %.*s did not run", (int)length, list);
        list += length;
    }
}
END_TEST

/* A run of one bone skips normalising only when nothing can have changed a length. */
START_TEST(directions_come_out_with_length_one_or_zero) {
    enum { COUNT = 64 };
    osn_mesh *mesh = test_row_mesh(COUNT, &(osn_options){.cpu = levels[_i]});
    osn_bone_assignment weights[COUNT];
    osn_vec3 normals[COUNT] = {{0, 0, 0}};
    for (uint32_t i = 0; i < COUNT; i++) {
        weights[i] = (osn_bone_assignment){i, 0, 1};
        normals[i].y = (float)i;
    }
    test_assign(mesh, weights, COUNT);
    osn_geometry_set(osn_mesh_geometry(mesh, TARGET), OSN_SEMANTIC_NORMAL, 0, (float *)normals, 3,
                     NULL);
    test_link_letters(mesh, "a", NULL);
    osn_entity *entity = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    ASSERT_VEC3(test_normal(entity, 0), 0, 0, 0, 0);
    ASSERT_VEC3(test_normal(entity, 30), 0, 1, 0, 1e-6f);
    osn_entity_destroy(entity);
    osn_mesh_release(mesh);
}
END_TEST

/* A quarter twist from scale 2 to scale 4. In the plane of the twist, with t = pi / 8, halfway is
 * (2 exp(i t) + 4 exp(3 i t)) / (2 cos t): a radius of 3.03, where summed matrices give 2.24. */
START_TEST(dual_quaternions_keep_volume_and_follow_scale) {
    osn_mesh *mesh = test_row_mesh(2, &(osn_options){.cpu = levels[_i]});
    const osn_bone_assignment weights[] = {{0, 1, 1}, {1, 0, 0.5f}, {1, 1, 0.5f}};
    test_assign(mesh, weights, COUNT_OF(weights));
    test_link_letters(mesh, "ab", NULL);
    osn_entity *dual = test_entity(mesh, 0, OSN_SKIN_DUAL_QUATERNION);
    osn_entity *linear = test_entity(mesh, 0, OSN_SKIN_LINEAR);
    const osn_matrix twist[] = {{{{2, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}}},
                                {{{4, 0, 0, 0}, {0, 0, -4, 0}, {0, 4, 0, 0}}}};
    test_update(dual, twist, 2);
    test_update(linear, twist, 2);
    float y = 2 * sqrtf(2) - 1, z = sqrtf(2) + 1, radius = hypotf(y, z);
    ASSERT_VEC3(test_position(linear, 1), 3, 1, 2, 1e-6f);
    ASSERT_VEC3(test_position(dual, 0), 0, 0, 4, 2e-6f);
    ASSERT_VEC3(test_position(dual, 1), 3, y, z, 2e-6f);
    ASSERT_VEC3(test_normal(dual, 1), 0, -z / radius, y / radius, 1e-6f);
    osn_entity_destroy(dual);
    osn_entity_destroy(linear);
    osn_mesh_release(mesh);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("skinning kernels");
    TCase *tests = test_case(suite, "levels");
    tcase_add_loop_test(tests, each_level_matches_the_reference, 0, COUNT_OF(levels));
    tcase_add_test(tests, the_levels_that_must_run_do);
    tcase_add_loop_test(tests, directions_come_out_with_length_one_or_zero, 0, COUNT_OF(levels));
    tcase_add_loop_test(tests, dual_quaternions_keep_volume_and_follow_scale, 0, COUNT_OF(levels));
    return suite;
}

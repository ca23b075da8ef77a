#include "support/rigs.h"

enum { MEMBERS = 150, BONES = 40, FRAMES = 5 };

static osn_error error;

static void one_by_one_backward(void *user, size_t count, osn_task_fn *task, void *context) {
    (void)user;
    for (; count; count--)
        task(context, count - 1, count);
}

/* With NULL `options`, instance by instance. */
static void run_crowd(const osn_crowd_options *options, osn_matrix matrices[MEMBERS][BONES]) {
    test_random random = {3};
    osn_skeleton *skeletons[] = {
        test_random_rig(&random, &(test_rig){.bones = BONES, .clips = 2}, NULL),
        test_random_rig(&random, &(test_rig){.bones = 9, .clips = 2, .key_scale = TEST_ANY_SCALE},
                        NULL)};
    osn_node *stage = osn_node_create("stage", NULL, &error);
    osn_crowd_member members[MEMBERS];
    memset(matrices, 0, MEMBERS * sizeof *matrices);
    for (size_t i = 0; i < MEMBERS; i++) {
        members[i] = (osn_crowd_member){test_instance(skeletons[i % 2]), matrices[i], BONES};
        for (size_t clip = 0; clip < i % 3; clip++)
            test_play(members[i].instance, clip ? "clip1" : "clip0", test_uniform(&random, 0, 2),
                      0.8f);
        if (i % 7 == 0)
            ASSERT_OK(
                osn_node_set_parent(osn_instance_node(members[i].instance, &error), stage, &error));
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        osn_node_update(stage, true, false);
        ck_assert(!options || osn_crowd_evaluate(members, MEMBERS, options));
        for (size_t i = 0; !options && i < MEMBERS; i++) {
            osn_instance_advance(members[i].instance, 0.1f);
            osn_instance_evaluate(members[i].instance, matrices[i], BONES);
        }
    }
    for (size_t i = 0; i < MEMBERS; i++)
        osn_instance_destroy(members[i].instance);
    osn_node_destroy(stage);
    osn_skeleton_release(skeletons[0]);
    osn_skeleton_release(skeletons[1]);
}

static void expect_same_bits(const osn_crowd_options *options) {
    static osn_matrix got[MEMBERS][BONES], want[MEMBERS][BONES];
    run_crowd(NULL, want);
    run_crowd(options, got);
    ck_assert_mem_eq(got, want, sizeof got);
}

START_TEST(any_split_gives_the_same_bits) {
    expect_same_bits(&(osn_crowd_options){.seconds = 0.1f});
    expect_same_bits(&(osn_crowd_options){.seconds = 0.1f, .parallel_for = one_by_one_backward});
    for (unsigned threads = 0; threads < 6; threads++) {
        osn_pool *pool = osn_pool_create(threads, NULL, &error);
        ASSERT_OK(pool);
        expect_same_bits(&(osn_crowd_options){0.1f, osn_pool_parallel_for, pool, {0}});
        osn_pool_destroy(pool);
    }
}
END_TEST

START_TEST(a_short_buffer_fails_only_its_member) {
    osn_skeleton *chain = test_chain(2, NULL);
    osn_matrix matrices[3] = {{{{0}}}};
    osn_crowd_member members[] = {{test_instance(chain), &matrices[0], 1},
                                  {test_instance(chain), &matrices[1], 2}};
    ck_assert(!osn_crowd_evaluate(members, 2, &(osn_crowd_options){.seconds = NAN}));
    ck_assert_float_eq(matrices[2].m[0][0], 0);
    ck_assert(!osn_crowd_evaluate(members, 2, NULL) && osn_crowd_evaluate(NULL, 0, NULL));
    ck_assert(matrices[0].m[0][0] == 0 && matrices[2].m[0][0] == 1);
    osn_instance_destroy(members[0].instance);
    osn_instance_destroy(members[1].instance);
    osn_skeleton_release(chain);
}
END_TEST

static bool make_pool(const osn_options *options, osn_error *failure) {
    osn_pool *pool = osn_pool_create(2, options, failure);
    osn_pool_destroy(pool);
    return pool != NULL;
}

START_TEST(a_pool_fails_cleanly) {
    test_sweep_allocations(make_pool);
    ASSERT_FAILS(osn_pool_create(5000, NULL, &error), OSN_ERROR_LIMIT, "1024");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("crowd");
    TCase *tests = test_case(suite, "crowd");
    tcase_add_test(tests, any_split_gives_the_same_bits);
    tcase_add_test(tests, a_short_buffer_fails_only_its_member);
    tcase_add_test(tests, a_pool_fails_cleanly);
    return suite;
}

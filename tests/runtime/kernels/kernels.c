/* Every kernel level against the node tree, on seeded random rigs. */
#include "base/env.h"
#include "support/rigs.h"

enum { MOST_BONES = 600 };
static const osn_cpu levels[] = {OSN_CPU_SCALAR, OSN_CPU_SSE2, OSN_CPU_AVX2,
                                 OSN_CPU_AVX512, OSN_CPU_NEON, OSN_CPU_WASM};

static bool runs_here(osn_cpu level) {
    return osn_cpu_select(level) == level;
}

static void play_at_random(test_random *random, osn_instance *instance, int bones) {
    osn_states *states = osn_instance_states(instance);
    uint32_t count = (uint32_t)osn_states_count(states);
    for (size_t i = 0; i < count; i++)
        osn_state_set_enabled(osn_states_at(states, i), false);
    for (uint32_t plays = test_below(random, 8) ? 1 + test_below(random, 3) : 12; plays; plays--) {
        osn_state *state = osn_states_at(states, test_below(random, count));
        osn_state_set_enabled(state, true);
        osn_state_set_loop(state, test_below(random, 2));
        /* Sixteenths land exactly on keys, repeated ones too. */
        osn_state_set_time(state, test_below(random, 3) ? test_uniform(random, -1, 3)
                                                        : (float)test_below(random, 40) / 16);
        osn_state_set_weight(state, test_below(random, 3) ? test_uniform(random, 0.05f, 1.1f) : 1);
        osn_state_remove_mask(state);
        for (int bone = test_below(random, 3) ? bones : 0; bone < bones; bone++)
            osn_state_set_mask(state, bone, (float)test_below(random, 3) / 2, NULL);
    }
}

static void compare_with_tree(osn_skeleton *skeleton, osn_instance *instance, int seed) {
    static osn_matrix got[MOST_BONES], want[MOST_BONES];
    static osn_transform transforms[MOST_BONES];
    size_t bones = osn_instance_evaluate(instance, got, MOST_BONES);
    ck_assert(osn_skeleton_apply_states(skeleton, osn_instance_states(instance), NULL));
    osn_skeleton_matrices(skeleton, want);
    float gap = test_palette_gap(got, want, bones);
    ck_assert_msg(gap < 4e-5f, "seed %d: matrices are off by %g", seed, gap);

    osn_instance_transforms(instance, OSN_SPACE_WORLD, transforms, MOST_BONES);
    for (size_t i = 0; i < bones; i++) {
        got[i] = osn_matrix_from_transform(&transforms[i]);
        want[i] = osn_node_matrix(osn_skeleton_bone(skeleton, (int)i));
    }
    gap = test_palette_gap(got, want, bones);
    ck_assert_msg(gap < 4e-5f, "seed %d: transforms are off by %g", seed, gap);
}

static void check_seed(osn_cpu level, int seed) {
    test_random random = {(uint64_t)seed};
    osn_options options = {.cpu = level};
    test_rig rig = {
        .clips = seed % 7 == 0 ? 12 : 3, .odd_bones = seed % 11 == 0, .odd_keys = seed % 4 != 0};
    rig.bones = seed % 40 == 1 ? MOST_BONES : seed % 10 == 2 ? 140 : (int)test_below(&random, 40);
    rig.binding_scale = (test_scale)test_below(&random, 3);
    rig.key_scale = (test_scale)test_below(&random, 3);
    rig.shared_times = test_below(&random, 2);
    rig.close_keys = seed % 3 == 0;
    rig.uniform_parents = seed % 8 < 3;
    rig.flat_keys = seed % 9 == 4;
    rig.modes.interpolation = test_below(&random, 2) ? OSN_INTERPOLATION_LINEAR
                                                     : (osn_interpolation)test_below(&random, 3);
    rig.modes.rotation = test_below(&random, 4) ? OSN_ROTATION_LINEAR : OSN_ROTATION_SPHERICAL;
    rig.modes.after_last = (osn_after_last)test_below(&random, 2);
    osn_skeleton *skeleton = test_random_rig(&random, &rig, &options);
    osn_skeleton_set_blend_mode(skeleton, (osn_blend_mode)test_below(&random, 2));
    if (test_below(&random, 3) == 0) {
        rig.prefix = "linked";
        rig.bones = (int)test_below(&random, 50);
        rig.key_scale = (test_scale)test_below(&random, 3);
        rig.modes = (osn_animation_modes){0};
        osn_skeleton *linked = test_random_rig(&random, &rig, &options);
        ck_assert(
            osn_skeleton_add_link(skeleton, NULL, linked, test_uniform(&random, 0.5f, 2), NULL));
        osn_skeleton_release(linked);
    }
    osn_instance *instance = test_instance(skeleton);
    if (seed % 5 == 0)
        ck_assert_ptr_nonnull(osn_instance_node(instance, NULL));
    for (int round = 0; round < 8; round++) {
        compare_with_tree(skeleton, instance, seed);
        play_at_random(&random, instance, osn_skeleton_bone_count(skeleton));
    }
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
}

START_TEST(a_level_agrees_with_the_tree) {
    const char *required = getenv("OSSEIN_TEST_LEVELS"), *name = osn_cpu_name(levels[_i]);
    if (!runs_here(levels[_i])) {
        ck_assert_msg(!required || !strstr(required, name), "the %s level did not run", name);
        return;
    }
    for (int seed = 0; seed < 240; seed++)
        check_seed(levels[_i], seed);
}
END_TEST

/* The tree has no layered mode, so here the scalar level, which layers.c checks, is the reference.
 */
START_TEST(levels_agree_on_layers) {
    static osn_matrix results[2][MOST_BONES];
    for (int seed = 0; runs_here(levels[_i]) && seed < 20; seed++) {
        test_rig rig = {.bones = 7 + seed * 9, .clips = 4, .key_scale = (test_scale)(seed % 3)};
        for (int side = 0; side < 2; side++) {
            test_random random = {(uint64_t)seed};
            osn_options options = {.cpu = side ? levels[_i] : OSN_CPU_SCALAR};
            osn_skeleton *skeleton = test_random_rig(&random, &rig, &options);
            osn_instance *instance = test_instance(skeleton);
            osn_instance_set_blend_mode(instance, OSN_BLEND_LAYERED);
            play_at_random(&random, instance, rig.bones);
            for (size_t i = 0; i < 4; i++)
                osn_state_set_layer(osn_states_at(osn_instance_states(instance), i),
                                    (int)test_below(&random, 2), i == 3);
            osn_instance_evaluate(instance, results[side], MOST_BONES);
            osn_instance_destroy(instance);
            osn_skeleton_release(skeleton);
        }
        ck_assert_float_lt(test_palette_gap(results[1], results[0], (size_t)rig.bones), 2e-5f);
    }
}
END_TEST

/* The same number on x86-64, AArch64 and s390x, from gcc and from clang. */
START_TEST(the_scalar_level_gives_the_same_bits_everywhere) {
    test_random random = {77};
    osn_options options = {.cpu = OSN_CPU_SCALAR};
    test_rig rig = {
        .bones = 30, .clips = 3, .binding_scale = TEST_ANY_SCALE, .key_scale = TEST_ANY_SCALE};
    osn_skeleton *skeleton = test_random_rig(&random, &rig, &options);
    osn_instance *instance = test_instance(skeleton);
    test_play(instance, "clip0", 0.7f, 0.6f);
    test_play(instance, "clip2", 1.3f, 0.9f);
    osn_matrix matrices[30];
    uint32_t words[30 * 12], hash = 0;
    osn_instance_evaluate(instance, matrices, 30);
    memcpy(words, matrices, sizeof words);
    for (size_t i = 0; i < 30 * 12; i++)
        hash = hash * 31 + words[i];
    ck_assert_uint_eq(hash, 1668245400u);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pose kernels");
    TCase *tests = test_case(suite, "levels");
    tcase_add_loop_test(tests, a_level_agrees_with_the_tree, 0, OSN_COUNT_OF(levels));
    tcase_add_loop_test(tests, levels_agree_on_layers, 1, OSN_COUNT_OF(levels));
    tcase_add_test(test_case(suite, "bits"), the_scalar_level_gives_the_same_bits_everywhere);
    return suite;
}

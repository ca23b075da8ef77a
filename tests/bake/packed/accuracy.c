/* Packed clips against exact ones, at every level. */
#include "runtime/packed/common.h"

static const osn_cpu levels[] = {OSN_CPU_SCALAR, OSN_CPU_SSE2, OSN_CPU_AVX2,
                                 OSN_CPU_AVX512, OSN_CPU_NEON, OSN_CPU_WASM};

/* `skin` is 0 where the bind pose is scaled, since a bone's units then differ from the model's. */
static void check_levels(osn_skeleton *skeleton, float tolerance, float skin) {
    osn_bytes bytes = pack_or_fail(skeleton, tolerance, &(osn_pack_options){.skin_distance = skin});
    osn_animset *exact = osn_skeleton_animset(skeleton, NULL);
    for (size_t level = 0; level < sizeof levels / sizeof *levels; level++) {
        if (osn_cpu_select(levels[level]) != levels[level])
            continue;
        osn_animset *packed = open_bytes(&bytes, &(osn_options){.cpu = levels[level]});
        ck_assert_uint_eq(osn_animset_clip_count(packed), osn_animset_clip_count(exact));
        for (size_t i = 0; i < osn_animset_clip_count(packed); i++) {
            const osn_clip *clip = osn_animset_clip(packed, i);
            float bound,
                gap = played_gap(packed, exact, osn_clip_name(clip), skin, 97 + 2 * (int)level);
            ck_assert(osn_clip_packing(clip, NULL, &bound));
            ck_assert_msg(gap <= bound && bound <= tolerance, "%s: off by %g, with a bound of %g",
                          osn_cpu_name(levels[level]), gap, bound);
        }
        osn_animset_release(packed);
    }
    osn_bytes_release(&bytes);
}

START_TEST(random_clips_stay_within_the_tolerance) {
    test_random random = {(uint64_t)_i};
    test_rig rig = {.bones = _i == 0   ? 140
                             : _i == 1 ? 0
                                       : 1 + (int)test_below(&random, _i % 4 ? 8 : 36),
                    .clips = 1,
                    .binding_scale = (test_scale)(_i % 5 % 3),
                    .key_scale = (test_scale)(_i % 3),
                    .shared_times = _i % 4 == 0,
                    .odd_keys = _i % 2,
                    .close_keys = _i % 7 != 3,
                    .flat_keys = _i % 9 == 5,
                    .odd_bones = _i % 6 == 5,
                    .modes = {.interpolation = _i % 5 == 2 ? (osn_interpolation)(1 + _i % 2)
                                                           : OSN_INTERPOLATION_LINEAR,
                              .rotation = (osn_rotation_mode)(_i % 8 == 6),
                              .after_last = (osn_after_last)(_i % 3 == 1)}};
    osn_skeleton *skeleton = test_random_rig(&random, &rig, NULL);
    check_levels(skeleton, _i % 2 ? 0.003f : 0.02f, rig.binding_scale ? 0 : 0.3f);
    osn_skeleton_release(skeleton);
}

static osn_skeleton *spinning_chain(size_t keys) {
    osn_skeleton *skeleton = test_chain(3, NULL);
    osn_animation *clip =
        osn_skeleton_add_animation(skeleton, "spin", (float)(keys - 1) / 30, NULL);
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, 0, NULL);
    for (size_t i = 0; i < keys; i++) {
        osn_transform_key key = {(float)i / 30, test_rotation_z(7 * (float)i)};
        key.offset.position.z = sinf((float)(i * i)) / 10;
        ASSERT_OK(osn_track_add_transform_keys(track, &key, 1, &error));
    }
    return skeleton;
}

START_TEST(a_long_clip_that_goes_round_takes_several_segments) {
    osn_skeleton *skeleton = spinning_chain(600);
    check_levels(skeleton, 0.001f, 0.1f);
    osn_skeleton_release(skeleton);
}

START_TEST(a_looser_tolerance_takes_fewer_bytes) {
    osn_skeleton *skeleton = spinning_chain(100);
    osn_bytes fine = pack_or_fail(skeleton, 1e-4f, NULL),
              coarse = pack_or_fail(skeleton, 1e-2f, NULL);
    ck_assert_uint_lt(coarse.size, fine.size);
    ck_assert_uint_lt(fine.size, 100 * sizeof(osn_transform_key) / 4);
    osn_bytes_release(&fine);
    osn_bytes_release(&coarse);
    osn_skeleton_release(skeleton);
}

/* Masks skip blocks, which the decoder must count past. */
START_TEST(blends_and_masks_follow_the_exact_clips) {
    enum { BONES = 70 };
    test_random random = {5};
    osn_skeleton *skeleton = test_random_rig(&random,
                                             &(test_rig){.bones = BONES,
                                                         .clips = 2,
                                                         .shared_times = true,
                                                         .close_keys = true,
                                                         .key_scale = TEST_UNIFORM_SCALE},
                                             NULL);
    osn_bytes bytes = pack_or_fail(skeleton, 0.002f, NULL);
    for (size_t level = 0; level < sizeof levels / sizeof *levels; level++) {
        osn_animset *packed =
            open_bytes(&bytes, &(osn_options){.cpu = osn_cpu_select(levels[level])});
        for (int masked = 0; masked < BONES; masked += 3) {
            osn_instance *both[] = {test_instance(skeleton),
                                    osn_instance_create_from(packed, NULL, NULL)};
            osn_matrix matrices[2][BONES];
            osn_transform samples[2];
            for (size_t side = 0; side < 2; side++) {
                osn_instance_set_blend_mode(both[side], (osn_blend_mode)(masked / 3 % 3));
                test_play(both[side], osn_clip_name(osn_animset_clip(packed, 0)), 0.3f, 0.6f);
                osn_state *state =
                    test_play(both[side], osn_clip_name(osn_animset_clip(packed, 1)), 0.4f, 0.7f);
                ASSERT_OK(osn_state_fill_mask(state, 0, &error) &&
                          osn_state_set_mask(state, masked, 1, &error));
                osn_instance_evaluate(both[side], matrices[side], BONES);
                osn_state_sample(state, masked, 0.2f, &samples[side]);
                osn_instance_destroy(both[side]);
            }
            ck_assert_float_lt(test_palette_gap(matrices[1], matrices[0], BONES), 0.005f);
            ck_assert_float_lt(test_transform_gap(samples[0], samples[1]), 0.01f);
        }
        osn_animset_release(packed);
    }
    osn_bytes_release(&bytes);
    osn_skeleton_release(skeleton);
}

START_TEST(every_level_writes_the_same_bytes) {
    osn_bytes bytes[2];
    for (size_t i = 0; i < 2; i++) {
        test_random random = {9};
        osn_skeleton *skeleton =
            test_random_rig(&random, &(test_rig){.bones = 9, .clips = 1, .close_keys = true},
                            &(osn_options){.cpu = i ? OSN_CPU_SCALAR : OSN_CPU_BEST});
        bytes[i] = pack_or_fail(skeleton, 0.01f, NULL);
        osn_skeleton_release(skeleton);
    }
    ck_assert(bytes[0].size == bytes[1].size &&
              test_same_bytes(bytes[0].data, bytes[1].data, bytes[0].size));
    osn_bytes_release(&bytes[0]);
    osn_bytes_release(&bytes[1]);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("packed kernels");
    TCase *tests = test_case(suite, "accuracy");
    tcase_add_loop_test(tests, random_clips_stay_within_the_tolerance, 0, 24);
    tcase_add_test(tests, a_long_clip_that_goes_round_takes_several_segments);
    tcase_add_test(tests, a_looser_tolerance_takes_fewer_bytes);
    tcase_add_test(tests, blends_and_masks_follow_the_exact_clips);
    tcase_add_test(tests, every_level_writes_the_same_bytes);
    return suite;
}

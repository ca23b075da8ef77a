#include "edit/fixtures.h"

START_TEST(the_bound_holds_between_keys_held_or_wrapped) {
    static const float tolerances[] = {0.2f, 0.05f, 0.02f, 0.005f};
    osn_error error;
    float tolerance = tolerances[_i % 4], worst = 0;
    osn_skeleton *before = make_random_rig(10 + _i, _i < 4 ? 60 : 15);
    osn_skeleton *after = osn_skeleton_clone(before, NULL, NULL);
    osn_reduce_report report;
    osn_reduce_options options = {.skin_distance = 0.3f};
    ASSERT_OK(osn_skeleton_reduce(after, tolerance, &options, &report, &error));
    for (int rule = 0; rule < 2; rule++) {
        set_after_last(before, (osn_after_last)rule);
        set_after_last(after, (osn_after_last)rule);
        for (int clip = 0; clip < 3; clip++)
            worst = fmaxf(worst, worst_gap(before, after, RANDOM_CLIPS[clip], 400, 0.15f));
    }
    ck_assert_float_le(worst, tolerance);
    ck_assert_float_le(worst, report.worst_error * 1.02f + 1e-5f);
    ck_assert_float_le(report.worst_error, tolerance);
    ck_assert_uint_eq(report.keys_before, count_keys(before));
    ck_assert_uint_eq(report.keys_after, count_keys(after));
    if (_i < 3)
        ck_assert_uint_lt(report.keys_after, report.keys_before * 2 / 3);
    osn_skeleton_release(before);
    osn_skeleton_release(after);
}
END_TEST

/* One degree at the root moves the end of a chain of length 10 by 0.1745. */
START_TEST(error_is_measured_down_the_chain_and_at_the_skin) {
    static const struct {
        float length, skin;
        size_t keys;
    } cases[] = {{10, 0.01f, 3}, {1, 0.01f, 1}, {1, 10, 3}};
    osn_error error;
    osn_skeleton *s = make_chain("ab", cases[_i].length, NULL);
    ADD_KEYS(add_clip(s, "x", 2), 0, key_at(0, 0, 0), key_at(1, 0, 1), key_at(2, 0, 0));
    osn_reduce_report report;
    osn_reduce_options options = {.skin_distance = cases[_i].skin};
    ASSERT_OK(osn_skeleton_reduce(s, 0.1f, &options, &report, &error));
    ck_assert_uint_eq(count_keys(s), cases[_i].keys);
    ck_assert_int_eq(report.worst_bone, _i == 1 ? 1 : OSN_NO_BONE);
    ASSERT_NEAR(report.worst_error, _i == 1 ? 0.01763f : 0, 1e-5);
    osn_skeleton_release(s);
}
END_TEST

START_TEST(lines_steps_and_noise_in_an_endless_clip) {
    osn_error error;
    osn_skeleton *s = make_chain("a", 1, NULL);
    osn_animation *clip = add_clip(s, "x", INFINITY);
    for (int i = 0; i <= 100; i++) {
        osn_transform_key key = key_at((float)(i > 50 ? i - 1 : i), i > 50 ? 7 : (float)i, 0);
        key.offset.scale.y = 1.000002f;
        add_keys(clip, 0, &key, 1);
    }
    ASSERT_OK(osn_skeleton_reduce(s, 1e-3f, NULL, NULL, &error));
    const osn_transform_key *keys = osn_track_transform_keys(osn_animation_track(clip, 0));
    ck_assert_uint_eq(count_keys(s), 4);
    ck_assert(keys[1].time == 50 && keys[2].time == 50 && keys[3].time == 99);
    ck_assert(keys[1].offset.position.x == 50 && keys[2].offset.position.x == 7);
    ck_assert_float_eq(keys[3].offset.scale.y, 1);
    osn_skeleton_release(s);
}
END_TEST

START_TEST(scattered_key_times_take_the_cheap_way_within_the_bound) {
    osn_error error;
    osn_skeleton *before = make_scattered_chain(500, 10);
    osn_skeleton *after = osn_skeleton_clone(before, NULL, NULL);
    osn_reduce_report report;
    ASSERT_OK(osn_skeleton_reduce(after, 0.05f, NULL, &report, &error));
    ck_assert_uint_lt(report.keys_after, 4000);
    ck_assert_float_le(report.worst_error, 0.05f);
    ck_assert_float_le(worst_gap(before, after, "noise", 40, 0), report.worst_error);
    osn_skeleton_release(before);
    osn_skeleton_release(after);
}
END_TEST

#define REDUCE(...) osn_skeleton_reduce(s, 1, &(osn_reduce_options){__VA_ARGS__}, NULL, &error)

START_TEST(choices_splines_and_wrong_calls) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *s = make_chain("ab", 1, &warnings);
    for (int i = 0; i < 3; i++)
        ADD_KEYS(add_clip(s, RANDOM_CLIPS[i], 1), 0, key_at(0, 1, 0), key_at(1, 1, 0));
    osn_animation_set_modes(osn_skeleton_animation(s, 2),
                            &(osn_animation_modes){.interpolation = OSN_INTERPOLATION_SPLINE});
    ASSERT_FAILS(osn_skeleton_reduce(s, NAN, NULL, NULL, &error), OSN_ERROR_ARGUMENT, "tolerance");
    ASSERT_FAILS(REDUCE(.skin_distance = -1), OSN_ERROR_ARGUMENT, "skin distance");
    ASSERT_FAILS(REDUCE(.only = "x"), OSN_ERROR_NOT_FOUND, "no animation 'x'");
    ASSERT_FAILS(REDUCE(.progress = cancel_later, .progress_user = &(int){2}), OSN_ERROR_CANCELLED,
                 "");
    ck_assert_uint_eq(count_keys(s), 6);
    ASSERT_OK(REDUCE(.only = "own"));
    ck_assert_uint_eq(count_keys(s), 5);
    ASSERT_OK(osn_skeleton_reduce(s, 0, NULL, NULL, &error));
    ck_assert_uint_eq(count_keys(s), 4);
    ck_assert_ptr_nonnull(strstr(warnings.text, "1 animation(s) play as splines"));
    osn_node_set_inherits_scale(osn_skeleton_bone(s, 1), false);
    ASSERT_FAILS(REDUCE(.only = NULL), OSN_ERROR_UNSUPPORTED, "'b' does not inherit scale");
    osn_skeleton_release(s);
}
END_TEST

static osn_skeleton *swept;

static bool reduce(osn_skeleton *skeleton, osn_error *error) {
    return osn_skeleton_reduce(skeleton, 0.5f, NULL, NULL, error);
}

static bool attempt_reduce(const osn_options *options, osn_error *error) {
    return try_edit(swept, options, reduce, error);
}

START_TEST(reducing_survives_failed_allocations) {
    swept = make_chain("ab", 1, NULL);
    for (int i = 0; i < 2; i++)
        for (int bone = 0; bone < 2; bone++)
            ADD_KEYS(bone ? osn_skeleton_animation(swept, (size_t)i)
                          : add_clip(swept, RANDOM_CLIPS[i], 2),
                     bone, key_at(0, 0, 0), key_at(1, 1, 0), key_at(2, 2, 0));
    test_sweep_allocations(attempt_reduce);
    osn_skeleton_release(swept);
}
END_TEST

void add_reduce_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_bound_holds_between_keys_held_or_wrapped, 0, 6);
    tcase_add_loop_test(tests, error_is_measured_down_the_chain_and_at_the_skin, 0, 3);
    tcase_add_test(tests, lines_steps_and_noise_in_an_endless_clip);
    tcase_add_test(tests, scattered_key_times_take_the_cheap_way_within_the_bound);
    tcase_add_test(tests, choices_splines_and_wrong_calls);
    tcase_add_test(tests, reducing_survives_failed_allocations);
}

#include "edit/fixtures.h"

static float gap_of_bone(osn_skeleton *a, float a_time, osn_skeleton *b, float b_time,
                         const char *clip) {
    return test_vec3_gap(place_at(a, clip, a_time, "e"), place_at(b, clip, b_time, "e"));
}

START_TEST(the_part_plays_as_it_did_and_so_do_its_dependants) {
    static const float cuts[][2] = {{0.25f, 1.75f}, {1, 2}, {0, 0.5f}, {0.75f, 0.8125f}};
    osn_error error;
    float from = cuts[_i % 4][0], to = cuts[_i % 4][1];
    osn_skeleton *before = make_random_rig(20 + _i, 4);
    set_after_last(before, _i % 3 ? OSN_AFTER_LAST_HOLD : OSN_AFTER_LAST_WRAP);
    osn_skeleton *after = osn_skeleton_clone(before, NULL, NULL);
    for (int clip = 0; clip < 2; clip++) {
        osn_animation *animation = osn_skeleton_animation(after, (size_t)clip);
        ASSERT_OK(osn_animation_trim(animation, from, to, &error));
        ck_assert_float_eq(osn_animation_length(animation), to - from);
        float worst = 0;
        for (int i = 0; i <= 64; i++) {
            float time = (to - from) * (float)i / 64;
            worst = fmaxf(worst, gap_of_bone(before, from + time, after, time, RANDOM_CLIPS[clip]));
        }
        ck_assert_float_le(worst, 3e-4);
    }
    ck_assert_float_le(worst_gap(before, after, "other", 20, 0), 3e-4);
    bool inside = from <= 0.7f && 0.7f <= to;
    ck_assert_pstr_eq(osn_animation_base_name(osn_skeleton_animation(after, 2)),
                      inside ? "plain" : NULL);
    osn_skeleton_release(before);
    osn_skeleton_release(after);
}
END_TEST

START_TEST(steps_endless_clips_and_numbers) {
    osn_error error;
    osn_animation *clip = osn_animation_create("x", INFINITY, NULL, NULL);
    osn_track *step =
        ADD_KEYS(clip, 0, key_at(0, 0, 0), key_at(2, 4, 0), key_at(2, 9, 0), key_at(4, 1, 0));
    osn_track *early = ADD_KEYS(clip, 1, key_at(0, 3, 0));
    osn_track *empty = osn_animation_add_track(clip, OSN_TRACK_NODE, 2, NULL);
    osn_track *number = osn_animation_add_track(clip, OSN_TRACK_NUMERIC, 0, NULL);
    osn_numeric_key numbers[] = {{0, {{0}}}, {4, {{8}}}};
    ASSERT_OK(osn_track_add_numeric_keys(number, numbers, 2, &error));
    ASSERT_OK(osn_animation_trim(clip, 2, INFINITY, &error));
    ck_assert(isinf(osn_animation_length(clip)));
    ck_assert_float_eq(osn_track_sample_transform(step, 0).position.x, 4);
    ck_assert_float_eq(osn_track_sample_transform(step, 1).position.x, 5);
    ck_assert_float_eq(osn_track_sample_transform(early, 1).position.x, 3);
    ck_assert_uint_eq(osn_track_key_count(empty), 0);
    ck_assert_mem_eq(&osn_track_numeric_keys(number)[0].value, &(float){4}, sizeof(float));

    ASSERT_OK(osn_animation_trim(clip, 1, 1, &error));
    ck_assert_uint_eq(osn_track_key_count(step), 1);
    ck_assert_float_eq(osn_track_transform_keys(step)->offset.position.x, 5);
    ASSERT_FAILS(osn_animation_trim(clip, 0, 0.5f, &error), OSN_ERROR_ARGUMENT,
                 "runs from 0 to 0, so it cannot be cut from 0 to 0.5");
    ASSERT_FAILS(osn_animation_trim(clip, NAN, 0, &error), OSN_ERROR_ARGUMENT, "nan");
    ASSERT_FAILS(osn_animation_trim(clip, -1, 0, &error), OSN_ERROR_ARGUMENT, "-1");
    osn_animation_destroy(clip);
}
END_TEST

START_TEST(a_base_can_go_once_its_dependants_are_baked) {
    osn_error error;
    osn_skeleton *before = make_random_rig(7, 5), *after = osn_skeleton_clone(before, NULL, NULL);
    ASSERT_OK(osn_animation_bake_dependants(osn_skeleton_animation(after, 0), &error));
    osn_skeleton_remove_animation(after, "plain");
    ck_assert_ptr_nonnull(osn_animation_base_name(osn_skeleton_find_animation(after, "own")));
    ck_assert_float_le(worst_gap(before, after, "other", 30, 1), 1e-5);
    osn_skeleton_release(before);
    osn_skeleton_release(after);
}
END_TEST

static osn_skeleton *swept;

static bool trim(osn_skeleton *skeleton, osn_error *error) {
    return osn_animation_trim(osn_skeleton_animation(skeleton, 0), 1, 1.5f, error);
}

static bool bake(osn_skeleton *skeleton, osn_error *error) {
    return osn_animation_bake_dependants(osn_skeleton_animation(skeleton, 0), error);
}

static bool attempt_trim(const osn_options *options, osn_error *error) {
    return try_edit(swept, options, trim, error) && try_edit(swept, options, bake, error);
}

START_TEST(trimming_survives_failed_allocations) {
    swept = make_chain("a", 1, NULL);
    ADD_KEYS(add_clip(swept, "x", 2), 0, key_at(0, 1, 0), key_at(1.2f, 2, 90), key_at(2, 0, 0));
    ADD_KEYS(add_clip(swept, "y", 2), 0, key_at(0, 5, 0));
    osn_animation_set_base(osn_skeleton_animation(swept, 1), "x", 0, NULL);
    test_sweep_allocations(attempt_trim);
    osn_skeleton_release(swept);
}
END_TEST

void add_trim_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_part_plays_as_it_did_and_so_do_its_dependants, 0, 8);
    tcase_add_test(tests, steps_endless_clips_and_numbers);
    tcase_add_test(tests, a_base_can_go_once_its_dependants_are_baked);
    tcase_add_test(tests, trimming_survives_failed_allocations);
}

/* Speed, frame rate, loops and additive clips, and what they do to base key frames. */
#include "edit/fixtures.h"

static osn_skeleton *before, *after;
static osn_animation *plain;

static void make_rigs(int seed) {
    before = make_random_rig(40 + seed, 5);
    after = osn_skeleton_clone(before, NULL, NULL);
    plain = osn_skeleton_find_animation(after, "plain");
}

/* "other" has its base key frame in "plain". */
static void check_dependant_and_release(void) {
    ck_assert_float_le(worst_gap(before, after, "other", 20, 0), 3e-4);
    osn_skeleton_release(before);
    osn_skeleton_release(after);
}

static float gap(float old_time, float new_time) {
    return test_vec3_gap(place_at(before, "plain", old_time, "e"),
                         place_at(after, "plain", new_time, "e"));
}

START_TEST(a_new_speed_plays_the_same_poses) {
    static const float factors[] = {2, 0.3f, -1, -4};
    osn_error error;
    float factor = factors[_i];
    make_rigs(_i);
    ASSERT_OK(osn_animation_change_speed(plain, factor, &error));
    ASSERT_NEAR(osn_animation_length(plain), 2 / fabsf(factor), 1e-6);
    for (int i = 0; i < 20; i++) {
        float time = 0.013f + (float)i / 10;
        ck_assert_float_le(gap(time, (factor > 0 ? time : time - 2) / factor), 3e-4);
    }
    ASSERT_FAILS(osn_animation_change_speed(plain, 0, &error), OSN_ERROR_ARGUMENT, "not 0");
    check_dependant_and_release();
}
END_TEST

START_TEST(resampling_is_exact_on_frames) {
    osn_error error;
    make_rigs(0);
    ASSERT_OK(osn_animation_resample(plain, 10.25f, &error));
    ck_assert_uint_eq(osn_track_key_count(osn_animation_track(plain, 0)), 22);
    for (int frame = 0; frame <= 21; frame++) {
        float time = fminf((float)frame / 10.25f, 2);
        ck_assert_float_le(gap(time, time), 1e-4);
    }
    ck_assert(!osn_animation_resample(plain, 1e12f, &error) && error.code == OSN_ERROR_LIMIT);
    check_dependant_and_release();
}
END_TEST

START_TEST(a_closed_loop_ends_as_it_starts) {
    osn_error error;
    make_rigs(_i);
    ck_assert_float_gt(gap(0, 2), 0.01);
    ASSERT_OK(osn_animation_close_loop(plain, _i % 2 ? 0.5f : 0, &error));
    ck_assert_float_le(fmaxf(gap(0, 0), gap(0, 2)), 1e-4);
    if (_i % 2)
        ck_assert_float_le(fmaxf(gap(0.6f, 0.6f), gap(1.5f, 1.5f)), 3e-4);
    check_dependant_and_release();
}
END_TEST

START_TEST(an_additive_clip_plays_as_with_a_base_key_frame) {
    osn_error error;
    make_rigs(_i);
    osn_animation *own = osn_skeleton_find_animation(before, "own");
    ASSERT_OK(osn_animation_set_base(own, "plain", 1.1f, &error));
    own = osn_skeleton_find_animation(after, "own");
    ASSERT_OK(osn_animation_set_base(own, NULL, 0, &error));
    ASSERT_FAILS(osn_animation_make_additive(own, plain, 3, &error), OSN_ERROR_ARGUMENT,
                 "no pose at 3");
    ASSERT_OK(osn_animation_make_additive(own, plain, 1.1f, &error));
    ck_assert_ptr_null(osn_animation_base_name(own));
    ck_assert_float_le(worst_gap(before, after, "own", 20, 0.5f), 1e-4);
    check_dependant_and_release();
}
END_TEST

/* The list remembers which clips are bases, and each of these must make it look again. */
START_TEST(a_clip_that_becomes_a_base_later_is_followed) {
    osn_error error;
    osn_skeleton *rig = make_chain("a", 1, NULL);
    osn_animation *lean = add_clip(rig, "lean", 2), *base = add_clip(rig, "first", 2);
    if (_i > 0)
        ASSERT_OK(osn_animation_set_base(lean, _i == 3 ? "first" : "base", 1, &error));
    ASSERT_OK(osn_animation_change_speed(base, 1, &error));
    if (_i == 0)
        ASSERT_OK(osn_animation_set_base(lean, "first", 1, &error));
    if (_i == 1)
        base = add_clip(rig, "base", 2);
    if (_i == 2)
        ASSERT_OK(osn_animation_rename(base, "base", &error));
    if (_i == 3) {
        osn_skeleton_remove_animation(rig, "first");
        base = add_clip(rig, "first", 2);
    }
    ASSERT_OK(osn_animation_change_speed(base, 2, &error));
    ck_assert_float_eq(osn_animation_base_time(lean), 0.5f);
    osn_skeleton_release(rig);
}
END_TEST

static bool (*swept_edit)(osn_skeleton *skeleton, osn_error *error);

static bool reverse(osn_skeleton *rig, osn_error *error) {
    return osn_animation_change_speed(osn_skeleton_animation(rig, 0), -2, error);
}

static bool resample(osn_skeleton *rig, osn_error *error) {
    return osn_animation_resample(osn_skeleton_animation(rig, 0), 3, error);
}

static bool close_loop(osn_skeleton *rig, osn_error *error) {
    return osn_skeleton_close_loop(rig, "x", 0.5f, NULL, error);
}

static bool make_additive(osn_skeleton *rig, osn_error *error) {
    return osn_animation_make_additive(osn_skeleton_animation(rig, 0),
                                       osn_skeleton_animation(rig, 1), 0, error);
}

static bool attempt(const osn_options *options, osn_error *error) {
    return try_edit(before, options, swept_edit, error);
}

START_TEST(edits_survive_failed_allocations) {
    swept_edit = _i == 0 ? reverse : _i == 1 ? resample : _i == 2 ? close_loop : make_additive;
    before = make_chain("a", 1, NULL);
    ADD_KEYS(add_clip(before, "x", 2), 0, key_at(0, 1, 0), key_at(2, 3, 90));
    ADD_KEYS(add_clip(before, "y", 2), 0, key_at(0, 5, 0));
    osn_animation_set_base(osn_skeleton_animation(before, 1), "x", 0, NULL);
    test_sweep_allocations(attempt);
    osn_skeleton_release(before);
}
END_TEST

START_TEST(an_animation_that_was_not_found_can_be_passed_on) {
    osn_skeleton *rig = make_chain("a", 1, NULL);
    osn_animation *base = add_clip(rig, "x", 2), *none = osn_skeleton_find_animation(rig, "typo");
    ck_assert(!osn_animation_name(none) && !osn_animation_base_name(none) &&
              osn_animation_length(none) == 0 && osn_animation_base_time(none) == 0 &&
              osn_animation_modes_of(none).interpolation == OSN_INTERPOLATION_LINEAR &&
              osn_animation_track_count(none) == 0 && !osn_animation_track(none, 0) &&
              !osn_animation_find_track(none, OSN_TRACK_NODE, 0));
    ck_assert(!osn_animation_set_length(none, 1) && !osn_animation_set_modes(none, NULL) &&
              !osn_animation_apply(none, 0, 1, 1));
    osn_animation_optimise(none, true);

    osn_states *states = osn_states_create(NULL, NULL);
    osn_error errors[12] = {0};
    ck_assert(!osn_animation_clone(none, "y", &errors[0]) &&
              !osn_animation_rename(none, "y", &errors[1]) &&
              !osn_animation_set_base(none, "x", 0, &errors[2]) &&
              !osn_animation_add_track(none, OSN_TRACK_NODE, 0, &errors[3]) &&
              !osn_animation_trim(none, 0, 1, &errors[4]) &&
              !osn_animation_change_speed(none, -1, &errors[5]) &&
              !osn_animation_resample(none, 30, &errors[6]) &&
              !osn_animation_close_loop(none, 0, &errors[7]) &&
              !osn_animation_make_additive(none, base, 0, &errors[8]) &&
              !osn_animation_bake_dependants(none, &errors[9]) &&
              !osn_skeleton_copy_animation(rig, none, "y", &errors[10]) &&
              !osn_states_add_animation(states, none, &errors[11]));
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        ck_assert_int_eq(errors[i].code, OSN_ERROR_ARGUMENT);
    osn_states_destroy(states);
    osn_skeleton_release(rig);
}
END_TEST

void add_timing_tests(TCase *tests) {
    tcase_add_test(tests, an_animation_that_was_not_found_can_be_passed_on);
    tcase_add_loop_test(tests, a_new_speed_plays_the_same_poses, 0, 4);
    tcase_add_test(tests, resampling_is_exact_on_frames);
    tcase_add_loop_test(tests, a_closed_loop_ends_as_it_starts, 0, 4);
    tcase_add_loop_test(tests, an_additive_clip_plays_as_with_a_base_key_frame, 0, 2);
    tcase_add_loop_test(tests, a_clip_that_becomes_a_base_later_is_followed, 0, 4);
    tcase_add_loop_test(tests, edits_survive_failed_allocations, 0, 4);
}

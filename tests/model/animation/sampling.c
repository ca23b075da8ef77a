/* The rules for sampling and applying a track, with answers worked out by hand. */
#include "model/animation/free_clip.h"

static float x_at(float time) {
    return osn_track_sample_transform(track, time).position.x;
}

static void expect_rotation(float time, float degrees, float tolerance) {
    ASSERT_QUAT(osn_track_sample_transform(track, time).orientation,
                test_rotation_z(degrees).orientation, tolerance);
}

static void set_modes(osn_animation_modes modes) {
    ck_assert(osn_animation_set_modes(clip, &modes));
}

START_TEST(repeated_times_are_steps) {
    ck_assert_float_eq(osn_track_sample_transform(track, 1).scale.x, 1);
    add_key(3, 50);
    add_key(2, 20);
    add_key(2, 99);
    add_key(2, 30);
    add_key(1, 10);
    static const float cases[][2] = {{0, 10}, {1.5f, 15}, {2, 20}, {2.5f, 40}, {3.5f, 50}};
    for (size_t i = 0; i < 5; i++)
        ck_assert_float_eq(x_at(cases[i][0]), cases[i][1]);
    osn_key_span span;
    ck_assert(osn_track_find_keys(track, 2.25f, &span) && span.from == 3 && span.to == 4 &&
              span.u == 0.25f);
    ck_assert(!osn_track_find_keys(track, NAN, &span));
}
END_TEST

START_TEST(wrapping_heads_for_the_first_key) {
    add_key(1, 10);
    add_key(3, 50);
    set_modes((osn_animation_modes){.after_last = OSN_AFTER_LAST_WRAP});
    ck_assert(x_at(4) == 30 && x_at(0.5f) == 10);
    osn_animation_set_length(clip, INFINITY);
    ck_assert_float_eq(x_at(4), 50);
    osn_animation_set_length(clip, 4);
    set_modes((osn_animation_modes){.interpolation = OSN_INTERPOLATION_SPLINE,
                                    .after_last = OSN_AFTER_LAST_WRAP});
    ck_assert_float_eq(x_at(4), 50);
}
END_TEST

START_TEST(rotation_modes_and_arcs_differ) {
    add_key(0, 0);
    add_key(4, 240);
    expect_rotation(1, -27.796f, 1e-5f);
    set_modes((osn_animation_modes){.rotation = OSN_ROTATION_SPHERICAL});
    expect_rotation(1, -30, 1e-6f);
    osn_track_set_shortest_arc(track, false);
    expect_rotation(1, 60, 1e-6f);
}
END_TEST

START_TEST(the_timed_spline_keeps_steady_motion_steady) {
    add_key(0, 0);
    add_key(1.9f, 76);
    add_key(2, 80);
    add_key(4, 160);
    set_modes((osn_animation_modes){.interpolation = OSN_INTERPOLATION_SPLINE});
    ck_assert_float_lt(x_at(1.96f), x_at(1.94f));
    set_modes((osn_animation_modes){.interpolation = OSN_INTERPOLATION_TIMED_SPLINE});
    for (int step = 0; step <= 400; step++) {
        ASSERT_NEAR(x_at((float)step / 100), 0.4 * step, 1e-3);
        expect_rotation((float)step / 100, 0.4f * (float)step, 1e-5f);
    }
}
END_TEST

START_TEST(the_timed_spline_never_runs_back_between_rising_keys) {
    add_key(0, 0);
    add_key(3, 1);
    add_key(3.1f, 90);
    add_key(3.1f, 95);
    add_key(4, 96);
    set_modes((osn_animation_modes){.interpolation = OSN_INTERPOLATION_TIMED_SPLINE});
    for (int step = 1; step <= 400; step++)
        ck_assert_float_ge(x_at((float)step / 100), x_at((float)(step - 1) / 100));
    /* Slopes of 1/3 and, held back, 1 put the middle a quarter below the straight line. */
    ASSERT_NEAR(x_at(1.5f), 0.25, 1e-5);
}
END_TEST

START_TEST(applying_weighs_scales_and_rebases) {
    osn_node *node = osn_node_create(NULL, NULL, &error);
    osn_transform_key keys[] = {{0, {{2, 0, 0}, test_rotation_z(20).orientation, {2, 2, 2}}},
                                {2, {{6, 0, 0}, test_rotation_z(80).orientation, {6, 6, 6}}}};
    ASSERT_OK(osn_track_set_node(track, node) &&
              osn_track_add_transform_keys(track, keys, 2, &error) &&
              osn_animation_set_base(clip, "", 0, &error));
    ck_assert(osn_track_node(track) == node && osn_animation_apply(clip, 6, 0.5f, 1));
    osn_transform half = {{2, 0, 0}, test_rotation_z(30).orientation, {2, 2, 2}};
    ck_assert_float_lt(test_transform_gap(osn_node_local(node), half), 1e-6f);
    osn_node_reset(node);
    ck_assert(osn_animation_apply(clip, 2, 0.5f, 3) && !osn_animation_apply(clip, NAN, 1, 1));
    osn_transform linked = {{6, 0, 0}, half.orientation, {7, 7, 7}};
    ck_assert_float_lt(test_transform_gap(osn_node_local(node), linked), 1e-6f);
    ck_assert_float_eq(x_at(2), 6);
    osn_node_destroy(node);
}
END_TEST

static void keep_value(void *copy, osn_value value) {
    *(osn_value *)copy = value;
}

START_TEST(each_value_type_lerps_and_adds) {
    static const int counts[] = {0, 1, 2, 3, 4, 4, 4, 1};
    osn_value_type type = (osn_value_type)_i;
    osn_value base = {{1, 1, 1, 1}}, want = base, seen = {{0}};
    osn_numeric_key keys[] = {{0, {{0}}}, {4, {{8, 16, 24, 32}}}};
    for (int i = 0; i < counts[type]; i++)
        want.numbers[i] += 3 * (float)(i + 1);
    if (type == OSN_VALUE_INT) {
        base.integer = 10;
        keys[1].value.integer = -11;
        want.integer = 7;
    } else if (type == OSN_VALUE_QUAT) {
        base = keys[0].value = (osn_value){{1, 0, 0, 0}};
        keys[1].value = (osn_value){{0.5f, 0, 0, sqrtf(0.75f)}};
        float w = 0.25f + 0.75f * sqrtf(0.75f), z = 0.375f;
        want = (osn_value){{w / hypotf(w, z), 0, 0, z / hypotf(w, z)}};
    }
    osn_animable *target = osn_animable_create(type, base, keep_value, &seen, NULL, &error);
    osn_track *numeric = osn_animation_add_animable_track(clip, 0, target, &error);
    ASSERT_OK(osn_track_add_numeric_keys(numeric, keys, 2, &error) &&
              osn_animation_apply(clip, 2, 0.5f, 1.5f));
    if (type == OSN_VALUE_INT)
        ck_assert_int_eq(seen.integer, want.integer);
    ck_assert_float_lt(test_gap(seen.numbers, want.numbers, (size_t)counts[type]), 1e-6f);
    osn_animable_reset(target);
    ck_assert_int_eq(osn_animable_value(target).integer, osn_animable_base(target).integer);
    osn_animable_destroy(target);
}
END_TEST

static void override_value(void *value, osn_track_sample *sample) {
    ck_assert(!sample->instance && sample->kind == OSN_TRACK_NUMERIC &&
              sample->value.numbers[0] == 5);
    sample->value.numbers[0] = *(float *)value;
}

START_TEST(numeric_tracks_take_listeners_and_refuse_what_is_not_finite) {
    osn_value bad = {{NAN}};
    osn_animable *angle =
        osn_animable_create(OSN_VALUE_ANGLE, (osn_value){{1}}, NULL, NULL, NULL, &error);
    osn_track *numeric = osn_animation_add_animable_track(clip, 0, angle, &error);
    osn_track *plain = osn_animation_add_track(clip, OSN_TRACK_NUMERIC, 1, &error);
    float replacement = 40;
    ck_assert_float_eq(osn_track_sample_value(numeric, 0).numbers[0], 0);
    ASSERT_OK(osn_track_add_numeric_keys(numeric, &(osn_numeric_key){0, {{3}}}, 1, &error));
    ck_assert(osn_track_set_value(numeric, 0, (osn_value){{5}}) &&
              osn_track_set_listener(numeric, override_value, &replacement));
    osn_animation_apply(clip, 1, 1, 1);
    replacement = NAN;
    osn_animation_apply(clip, 1, 1, 1);
    ck_assert(!osn_animable_set_value(angle, bad) && !osn_animable_set_base(angle, bad) &&
              !osn_track_set_value(numeric, 0, bad));
    ck_assert(!osn_animable_add(angle, (osn_value){{1}}, NAN) &&
              !osn_track_set_animable(plain, angle));
    ck_assert_float_eq(osn_animable_value(angle).numbers[0], 46);
    ck_assert(osn_animable_set_base(angle, (osn_value){{2}}) &&
              osn_track_animable(numeric) == angle);
    ck_assert(osn_track_set_animable(numeric, NULL) && !osn_track_set_node(numeric, NULL));
    ASSERT_FAILS(osn_animable_create(OSN_VALUE_VEC2, bad, NULL, NULL, NULL, &error),
                 OSN_ERROR_ARGUMENT, "finite");
    osn_animable_destroy(angle);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("sampling");
    TCase *tests = clip_case(suite);
    tcase_add_test(tests, repeated_times_are_steps);
    tcase_add_test(tests, wrapping_heads_for_the_first_key);
    tcase_add_test(tests, rotation_modes_and_arcs_differ);
    tcase_add_test(tests, the_timed_spline_keeps_steady_motion_steady);
    tcase_add_test(tests, the_timed_spline_never_runs_back_between_rising_keys);
    tcase_add_test(tests, applying_weighs_scales_and_rebases);
    tcase_add_loop_test(tests, each_value_type_lerps_and_adds, OSN_VALUE_INT, OSN_VALUE_ANGLE + 1);
    tcase_add_test(tests, numeric_tracks_take_listeners_and_refuse_what_is_not_finite);
    return suite;
}

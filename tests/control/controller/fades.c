#include "control/fixtures.h"

static void begin_with_clips(void) {
    add_clip("a", 1, test_shift(4, 0, 0));
    add_clip("b", 2, test_shift(0, 4, 0));
    add_clip("c", 1, test_shift(0, 0, 4));
    begin(&hero);
}

#define ASSERT_WEIGHTS(a, b, c) \
    ASSERT_VEC3(osn_vec3_make(weight("a"), weight("b"), weight("c")), a, b, c, 1e-6)

START_TEST(a_cross_fade_blends_the_pose) {
    begin_with_clips();
    ASSERT_OK(osn_controller_play(hero.controller, "a", NULL, &error));
    step(&hero, 0.25f);
    PLAY("b", .fade = 1);
    ASSERT_WEIGHTS(1, 0, -1);
    step(&hero, 0.25f);
    ASSERT_WEIGHTS(0.75f, 0.25f, -1);
    ASSERT_VEC3(test_bone(hero.instance, 0).position, 2 * 0.75f, 0.5f * 0.25f, 0, 1e-6);
    step(&hero, 0.75f);
    ASSERT_WEIGHTS(-1, 1, -1);
    PLAY("c", .weight = 0.5f);
    ASSERT_WEIGHTS(-1, -1, 0.5f);
}
END_TEST

START_TEST(an_interrupted_fade_goes_on_from_where_it_was) {
    begin_with_clips();
    osn_state_set_enabled(state("a"), true);
    PLAY("b", .fade = 1);
    step(&hero, 0.25f);
    PLAY("c", .fade = 2);
    ASSERT_WEIGHTS(0.75f, 0.25f, 0);
    step(&hero, 1);
    ASSERT_WEIGHTS(0.375f, 0.125f, 0.5f);
    PLAY("a", .fade = 1);
    ASSERT_NEAR(clip_time("a"), 0.25, 1e-6);
    step(&hero, -0.5f);
    ASSERT_WEIGHTS(0.6875f, 0.0625f, 0.25f);
    ASSERT_NEAR(clip_time("a"), 0.75, 1e-6);
}
END_TEST

START_TEST(asking_in_every_frame_still_ends_the_fade) {
    begin_with_clips();
    osn_state_set_layer(state("c"), 1, false);
    PLAY("a", 0);
    for (int frame = 0; frame < 4; frame++) {
        PLAY("b", .fade = 1);
        FADE("c", 0.5f, 1);
        step(&hero, 0.25f);
    }
    ASSERT_WEIGHTS(-1, 1, 0.5f);
    for (int frame = 0; frame < 4; frame++) {
        ASSERT_OK(osn_controller_stop(hero.controller, 1, 1, &error));
        FADE("a", 0, 1);
        step(&hero, 0.25f);
    }
    ASSERT_WEIGHTS(-1, 1, -1);
}
END_TEST

START_TEST(other_layers_and_kinds_are_left_alone) {
    begin_with_clips();
    osn_state_set_enabled(osn_states_add(osn_instance_states(hero.instance), "smile", 1, &error),
                          true);
    osn_state_set_layer(state("b"), 0, true);
    osn_state_set_layer(state("c"), 1, false);
    PLAY("b", 0);
    PLAY("c", 0);
    PLAY("a", 0);
    ASSERT_WEIGHTS(1, 1, 1);
    QUEUE("a", 0);
    ASSERT_OK(osn_controller_stop(hero.controller, 0, 0, &error));
    step(&hero, 2.5f);
    ASSERT_WEIGHTS(-1, -1, 1);
    ck_assert_float_eq(weight("smile"), 1);
    ck_assert_float_eq(clip_time("smile"), 0.5f);
}
END_TEST

START_TEST(a_queue_runs_within_one_step) {
    begin_with_clips();
    QUEUE("a", 0);
    ASSERT_WEIGHTS(1, -1, -1);
    QUEUE("b", .ending = OSN_ENDING_HOLD);
    QUEUE("c", .fade = 0.5f);
    /* b starts at 1 and ends at 3, so c starts at 2.5. */
    ck_assert_str_eq(events_of(2.75f), "a:loop");
    ASSERT_WEIGHTS(-1, 0.5f, 0.5f);
    ck_assert_float_eq(clip_time("b"), 1.75f);
    ck_assert_float_eq(clip_time("c"), 0.25f);
    ck_assert_str_eq(events_of(1), "b:end c:loop");
    QUEUE("a", 0);
    PLAY("b", 0);
    step(&hero, 5);
    ASSERT_WEIGHTS(-1, 1, -1);
}
END_TEST

START_TEST(a_queue_follows_speed_and_pauses) {
    begin_with_clips();
    osn_state_set_speed(state("b"), -4);
    PLAY("b", .ending = OSN_ENDING_HOLD);
    ck_assert_float_eq(clip_time("b"), 2);
    QUEUE("a", .fade = 0.25f);
    QUEUE("c", 0);
    step(&hero, 0.375f);
    ASSERT_WEIGHTS(0.5f, 0.5f, -1);
    osn_state_set_speed(state("a"), 0);
    ck_assert_str_eq(events_of(100), "b:end");
    ASSERT_WEIGHTS(1, -1, -1);
    osn_state_set_enabled(state("a"), false);
    step(&hero, 0.25f);
    ASSERT_WEIGHTS(-1, -1, 1);
    ck_assert_float_eq(clip_time("c"), 0.25f);
}
END_TEST

START_TEST(a_one_shot_returns_to_the_mix) {
    begin_with_clips();
    FADE("a", 0.75f, 0);
    FADE("c", 0.25f, 0);
    PLAY("b", .fade = 0.5f, .ending = OSN_ENDING_RETURN);
    step(&hero, 1);
    ASSERT_WEIGHTS(-1, 1, -1);
    PLAY("b", .fade = 0.5f, .ending = OSN_ENDING_RETURN);
    FADE("c", 0.5f, 0);
    step(&hero, 1.75f);
    ASSERT_WEIGHTS(0.375f, 0.5f, 0.25f);
    ck_assert_str_eq(events_of(0.3f), "b:end a:loop c:loop");
    ASSERT_WEIGHTS(0.75f, -1, 0.5f);
}
END_TEST

START_TEST(a_one_shot_leaves_an_empty_layer_empty) {
    begin_with_clips();
    PLAY("b", .fade = 0.1f, .ending = OSN_ENDING_RETURN);
    ck_assert_str_eq(events_of(1e6f), "b:end");
    ASSERT_WEIGHTS(-1, -1, -1);
    PLAY("b", .ending = OSN_ENDING_HOLD);
    step(&hero, 5);
    ck_assert(osn_state_ended(state("b")));
    ASSERT_VEC3(test_bone(hero.instance, 0).position, 0, 4, 0, 1e-6);
}
END_TEST

START_TEST(a_short_one_shot_is_still_seen_in_full) {
    begin_with_clips();
    osn_state_set_speed(state("b"), 4);
    PLAY("a", 0);
    PLAY("b", .fade = 3, .ending = OSN_ENDING_RETURN);
    step(&hero, 0.125f);
    ASSERT_WEIGHTS(0.5f, 0.5f, -1);
    step(&hero, 0.125f);
    ASSERT_WEIGHTS(0, 1, -1);
    ck_assert_str_eq(events_of(0.25f), "b:end");
    ASSERT_WEIGHTS(1, -1, -1);
}
END_TEST

START_TEST(wrong_calls_change_nothing) {
    begin_with_clips();
    osn_controller *controller = hero.controller;
    PLAY("a", 0);
    ASSERT_FAILS(osn_controller_play(controller, "x", NULL, &error), OSN_ERROR_NOT_FOUND, "'x'");
    ASSERT_FAILS(osn_controller_queue(controller, "b", &(osn_play_options){.fade = NAN}, &error),
                 OSN_ERROR_ARGUMENT, "'b'");
    ASSERT_FAILS(
        osn_controller_play(controller, "b", &(osn_play_options){.ending = (osn_ending)3}, &error),
        OSN_ERROR_ARGUMENT, "ending");
    ASSERT_FAILS(osn_controller_fade(controller, "b", -1, 0, &error), OSN_ERROR_ARGUMENT, "weight");
    ASSERT_FAILS(osn_controller_stop(controller, 256, 0, &error), OSN_ERROR_ARGUMENT, "layer");
    ASSERT_FAILS(osn_controller_advance(controller, INFINITY, &error), OSN_ERROR_ARGUMENT,
                 "finite");
    ASSERT_FAILS(osn_controller_set_sync(controller, "a", 1, 2, &error), OSN_ERROR_ARGUMENT,
                 "mark");
    ASSERT_FAILS(osn_controller_add_event(controller, "a", 1.5f, "late", &error),
                 OSN_ERROR_ARGUMENT, "'late'");
    for (int i = 0; i < OSN_MAX_QUEUED; i++)
        QUEUE("b", 0);
    ASSERT_FAILS(osn_controller_queue(controller, "c", NULL, &error), OSN_ERROR_LIMIT, "queued");
    ASSERT_WEIGHTS(1, -1, -1);
}
END_TEST

void add_fade_tests(TCase *tests) {
    tcase_add_test(tests, a_cross_fade_blends_the_pose);
    tcase_add_test(tests, an_interrupted_fade_goes_on_from_where_it_was);
    tcase_add_test(tests, asking_in_every_frame_still_ends_the_fade);
    tcase_add_test(tests, other_layers_and_kinds_are_left_alone);
    tcase_add_test(tests, a_queue_runs_within_one_step);
    tcase_add_test(tests, a_queue_follows_speed_and_pauses);
    tcase_add_test(tests, a_one_shot_returns_to_the_mix);
    tcase_add_test(tests, a_one_shot_leaves_an_empty_layer_empty);
    tcase_add_test(tests, a_short_one_shot_is_still_seen_in_full);
    tcase_add_test(tests, wrong_calls_change_nothing);
}

#include "control/fixtures.h"

/* The walk makes one loop a second, and the run two. */
static void begin_with_gaits(float run_mark) {
    add_clip("walk", 1, test_shift(1, 0, 0));
    add_clip("run", 0.5f, test_shift(2, 0, 0));
    add_clip("jump", 1, test_shift(0, 1, 0));
    begin(&hero);
    SYNC("walk", 7, 0);
    SYNC("run", 7, run_mark);
    PLAY("walk", 0);
}

#define ASSERT_TIMES(walk, run) \
    ASSERT_VEC3(osn_vec3_make(clip_time("walk"), clip_time("run"), 0), walk, run, 0, 1e-6)

START_TEST(a_mix_plays_at_the_weighted_rate) {
    begin_with_gaits(0);
    step(&hero, 0.25f);
    FADE("walk", 0.25f, 0);
    FADE("run", 0.75f, 0);
    ASSERT_TIMES(0.25f, 0.125f);
    step(&hero, 0.25f); /* at 1.75 loops a second */
    ASSERT_TIMES(0.6875f, 0.34375f);
    osn_state_set_weight(state("walk"), 0);
    osn_state_set_weight(state("run"), 0);
    step(&hero, -0.125f); /* at 1.5 */
    ASSERT_TIMES(0.5f, 0.25f);
    osn_state_set_time(state("run"), 0.1f);
    step(&hero, 0);
    ASSERT_TIMES(0.2f, 0.1f);
}
END_TEST

START_TEST(a_fade_speeds_up_smoothly) {
    begin_with_gaits(0);
    add_event("walk", 0.22f, "foot");
    add_event("run", 0.11f, "foot");
    PLAY("run", .fade = 1);
    /* The phase is t + t^2 / 2: 0.22 at 0.2 s, and 1 at sqrt(3) - 1. */
    events_of(0.8f);
    ASSERT_TIMES(0.12f, 0.06f);
    ck_assert_uint_eq(hero.heard_count, 4);
    for (int i = 0; i < 4; i++) {
        ASSERT_NEAR(hero.heard[i].event.offset, i < 2 ? 0.2 : sqrt(3) - 1, 1e-6);
        ck_assert(hero.heard[i].event.follower ==
                  (hero.heard[i].event.state == state(i < 2 ? "run" : "walk")));
    }
}
END_TEST

START_TEST(weights_need_not_sum_to_one) {
    begin_with_gaits(0);
    FADE("run", 1, 1);
    step(&hero, 1); /* the rate is (1 + 2t) / (1 + t) */
    float phase = 1 - logf(2);
    ASSERT_TIMES(phase, phase / 2);
    ASSERT_OK(osn_controller_stop(hero.controller, 0, 0.25f, &error));
    step(&hero, 1);
    ASSERT_TIMES(phase + 0.375f, (phase + 0.375f) / 2);
    PLAY("run", .fade = 1);
    step(&hero, 0.125f);
    ASSERT_NEAR(clip_time("run"), 0.125, 1e-6);
}
END_TEST

START_TEST(marks_line_up_and_a_cut_keeps_the_phase) {
    begin_with_gaits(0.25f);
    step(&hero, 0.75f);
    PLAY("run", 0);
    ASSERT_NEAR(clip_time("run"), 0.125, 1e-6);
    SYNC("jump", 7, 0);
    PLAY("jump", .fade = 1, .ending = OSN_ENDING_HOLD);
    step(&hero, 0.25f);
    ASSERT_NEAR(clip_time("jump"), 0.25, 1e-6);
    ASSERT_NEAR(clip_time("run"), 0.375, 1e-6);
}
END_TEST

START_TEST(a_group_can_turn_round_within_a_step) {
    begin_with_gaits(0);
    add_event("walk", 0.1875f, "x");
    osn_state_set_speed(state("run"), -0.5f);
    PLAY("run", .fade = 1);
    /* The phase is t - t^2, which is 3/16 at 1/4 and at 3/4. */
    ck_assert_str_eq(events_of(0.9f), "walk:x walk:x");
    ASSERT_NEAR(hero.heard[0].event.offset, 0.25, 1e-6);
    ASSERT_NEAR(hero.heard[1].event.offset, 0.75, 1e-6);
    ck_assert(!hero.heard[0].event.backward && hero.heard[1].event.backward);
    ASSERT_TIMES(0.09f, 0.045f);
}
END_TEST

START_TEST(a_queue_waits_for_a_seam_that_comes_sooner) {
    begin_with_gaits(0);
    PLAY("run", .fade = 1);
    QUEUE("jump", .ending = OSN_ENDING_HOLD);
    step(&hero, 0.5f);
    ck_assert_float_eq(weight("jump"), -1);
    step(&hero, 0.5f);
    ASSERT_NEAR(clip_time("jump"), 2 - sqrt(3), 1e-6);
}
END_TEST

/* Whichever of the two is first, heavier or higher, and whether or not both have the event. */
START_TEST(ignoring_followers_hears_each_step_once) {
    add_clip("sneak", 2, test_shift(1, 0, 0));
    add_clip("march", 2, test_shift(1, 0, 0));
    begin(&hero);
    osn_state_set_layer(state("sneak"), _i & 1, false);
    SYNC("sneak", 1, 0);
    SYNC("march", 1, 0);
    add_event("march", 0.5f, "step");
    add_event("sneak", 0.5f, _i & 2 ? "step" : "rustle");
    FADE(_i & 4 ? "sneak" : "march", 1, 0);
    FADE(_i & 4 ? "march" : "sneak", _i & 8 ? 1 : 0.5f, 0);
    step(&hero, 14);
    int steps = 0;
    for (size_t i = 0; i < hero.heard_count; i++)
        steps += strstr(hero.heard[i].label, ":step") && !hero.heard[i].event.follower;
    ck_assert_int_eq(steps, 7);
}
END_TEST

void add_sync_tests(TCase *tests) {
    tcase_add_loop_test(tests, ignoring_followers_hears_each_step_once, 0, 16);
    tcase_add_test(tests, a_mix_plays_at_the_weighted_rate);
    tcase_add_test(tests, a_fade_speeds_up_smoothly);
    tcase_add_test(tests, weights_need_not_sum_to_one);
    tcase_add_test(tests, marks_line_up_and_a_cut_keeps_the_phase);
    tcase_add_test(tests, a_group_can_turn_round_within_a_step);
    tcase_add_test(tests, a_queue_waits_for_a_seam_that_comes_sooner);
}

/* One-shots: what their layer comes back to, and that they are heard to their end. */
#include "control/fixtures.h"

#define FRAME (1.0f / 64)
#define ONCE .fade = 0.25f, .ending = OSN_ENDING_RETURN

static void walk_then_add_strikes(void) {
    add_clip("walk", 8, test_shift(8, 0, 0));
    add_clip("kick", 1, test_shift(0, 1, 0));
    add_clip("block", 1, test_shift(0, 0, 1));
    begin(&hero);
    add_event("kick", 0.9375f, "hit");
    PLAY("walk", 0);
}

static int count_heard(const char *label) {
    int count = 0;
    for (size_t i = 0; i < hero.heard_count; i++)
        count += strcmp(hero.heard[i].label, label) == 0;
    return count;
}

static void run(float seconds) {
    for (int frame = 0; (float)frame * FRAME < seconds; frame++)
        step(&hero, FRAME);
}

static void assert_only_walk_plays(void) {
    ASSERT_NEAR(weight("walk"), 1, 1e-6);
    ck_assert(osn_state_loop(state("walk")));
    ck_assert(weight("kick") == -1 && weight("block") == -1);
}

START_TEST(a_loop_faded_in_every_frame_ramps_back) {
    static const float asked_seconds[] = {0, 0.01f, 0.25f, 3};
    walk_then_add_strikes();
    PLAY("kick", ONCE);
    for (int frame = 1; frame <= 80; frame++) {
        FADE("walk", 1, asked_seconds[_i]);
        step(&hero, FRAME);
        float time = (float)frame * FRAME;
        float want = fminf(1, fmaxf(0, fmaxf(1 - 4 * time, 4 * time - 3)));
        ASSERT_NEAR(fmaxf(weight("walk"), 0), want, 1e-5);
    }
}
END_TEST

START_TEST(a_held_clip_played_again_gives_the_layer_back) {
    walk_then_add_strikes();
    for (int i = 0; i <= _i / 2; i++) {
        PLAY("block", .fade = _i % 2 ? 0.25f : 0, .ending = OSN_ENDING_HOLD);
        run(1.5f);
    }
    PLAY("block", ONCE);
    run(1.5f);
    assert_only_walk_plays();
}
END_TEST

START_TEST(another_held_clip_is_what_the_layer_returns_to) {
    walk_then_add_strikes();
    PLAY("block", .ending = OSN_ENDING_HOLD);
    run(1.5f);
    PLAY("kick", ONCE);
    run(1.5f);
    ck_assert(weight("block") == 1 && clip_time("block") == 1 && weight("walk") == -1);
}
END_TEST

/* By each means, while it fades in, plays alone and fades out. */
START_TEST(a_cancelled_one_shot_gives_the_layer_back) {
    static const float moments[] = {0.125f, 0.5f, 0.875f};
    walk_then_add_strikes();
    PLAY("kick", ONCE);
    run(moments[_i / 4]);
    if (_i % 4 == 0)
        osn_state_set_enabled(state("kick"), false);
    else if (_i % 4 == 1)
        osn_state_set_weight(state("kick"), 0);
    else
        FADE("kick", 0, _i % 4 == 2 ? 0 : 0.0625f);
    for (int frame = 0; frame < 80; frame++) {
        step(&hero, FRAME);
        if (_i % 4 >= 2)
            ASSERT_NEAR(fmaxf(weight("walk"), 0) + fmaxf(weight("kick"), 0), 1, 1e-5);
    }
    assert_only_walk_plays();
}
END_TEST

START_TEST(a_loop_that_was_played_once_loops_when_faded_in) {
    walk_then_add_strikes();
    PLAY("kick", .ending = _i % 2 ? OSN_ENDING_HOLD : OSN_ENDING_RETURN);
    run(1.5f);
    PLAY("walk", .fade = 0.25f);
    run(_i / 2 ? 0.125f : 1);
    FADE("kick", 1, 0.25f);
    hero.heard_count = 0;
    run(2.5f);
    ck_assert_int_eq(count_heard("kick:loop"), 2);
    ASSERT_NEAR(clip_time("kick"), 0.5, 1e-5);
}
END_TEST

START_TEST(a_one_shot_is_heard_to_its_end_at_any_speed) {
    static const float speeds[] = {0, 0.1f, -1, 3};
    walk_then_add_strikes();
    PLAY("kick", ONCE);
    if (_i / 4)
        QUEUE("walk", .fade = 0.25f);
    run(0.875f);
    osn_state_set_speed(state("kick"), speeds[_i % 4]);
    run(5 * FRAME);
    osn_state_set_speed(state("kick"), 1);
    run(1);
    ck_assert_int_eq(count_heard("kick:hit"), 1);
    ck_assert_int_eq(count_heard("kick:end"), 1);
    assert_only_walk_plays();
}
END_TEST

START_TEST(a_one_shot_queued_after_itself_is_heard_each_time) {
    walk_then_add_strikes();
    PLAY("kick", ONCE);
    for (int i = 0; i <= _i / 2; i++)
        QUEUE("kick", ONCE);
    if (_i % 2)
        step(&hero, 6);
    else
        run(6);
    ck_assert_int_eq(count_heard("kick:hit"), 2 + _i / 2);
    ck_assert_int_eq(count_heard("kick:end"), 2 + _i / 2);
    assert_only_walk_plays();
}
END_TEST

void add_return_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_loop_faded_in_every_frame_ramps_back, 0, 4);
    tcase_add_loop_test(tests, a_held_clip_played_again_gives_the_layer_back, 0, 4);
    tcase_add_test(tests, another_held_clip_is_what_the_layer_returns_to);
    tcase_add_loop_test(tests, a_cancelled_one_shot_gives_the_layer_back, 0, 12);
    tcase_add_loop_test(tests, a_loop_that_was_played_once_loops_when_faded_in, 0, 4);
    tcase_add_loop_test(tests, a_one_shot_is_heard_to_its_end_at_any_speed, 0, 8);
    tcase_add_loop_test(tests, a_one_shot_queued_after_itself_is_heard_each_time, 0, 8);
}

#include "control/fixtures.h"

#include <float.h>

static void begin_with_events(void) {
    add_clip("a", 1, test_shift(1, 0, 0));
    add_clip("b", 2, test_shift(1, 0, 0));
    begin(&hero);
    add_event("a", 1, "last");
    add_event("a", 0, "first");
    add_event("a", 0.5f, "mid");
}

START_TEST(a_boundary_fires_once) {
    begin_with_events();
    PLAY("a", 0);
    ck_assert_str_eq(events_of(0), "");
    ck_assert_str_eq(events_of(0.5f), "a:first a:mid");
    ck_assert_str_eq(events_of(0.5f), "a:last a:loop a:first");
    ck_assert_str_eq(events_of(1e-30f), "");
    ck_assert_str_eq(events_of(0.5f), "a:mid");
    ck_assert_str_eq(events_of(-0.25f), "");
    ck_assert_str_eq(events_of(-0.25f), "a:first a:loop a:last");
    ck_assert(hero.heard[1].event.backward && hero.heard[1].event.time == 0);
    ck_assert_str_eq(events_of(-1.5f), "a:mid a:first a:loop a:last a:mid");
    ck_assert_float_eq(clip_time("a"), 0.5f);
}
END_TEST

START_TEST(a_clip_ends_once_at_either_end) {
    begin_with_events();
    PLAY("a", .ending = OSN_ENDING_HOLD);
    ck_assert_str_eq(events_of(1), "a:first a:mid a:last a:end");
    ck_assert_str_eq(events_of(1), "");
    osn_state_set_speed(state("a"), -2);
    ck_assert_str_eq(events_of(7), "a:mid a:first a:end");
    ck_assert_float_eq(hero.heard[2].event.offset, 0.5f);
    ck_assert_str_eq(events_of(1), "");
    PLAY("a", 0);
    ck_assert_str_eq(events_of(0.25f), "a:last a:mid");
}
END_TEST

START_TEST(an_end_does_not_show_before_it_fires) {
    begin_with_events();
    PLAY("a", .ending = OSN_ENDING_HOLD);
    step(&hero, 1 - 0x1p-24f);
    ck_assert_str_eq(events_of(0x1.8p-25f), "");
    ck_assert(!osn_state_ended(state("a")));
    ck_assert_str_eq(events_of(0x1p-26f), "a:last a:end");
    ck_assert(osn_state_ended(state("a")));
}
END_TEST

START_TEST(setting_the_time_skips_what_lies_between) {
    begin_with_events();
    PLAY("a", 0);
    step(&hero, 0.25f);
    osn_state_set_time(state("a"), 0.75f);
    ck_assert_str_eq(events_of(0.125f), "");
    osn_state_set_time(state("a"), 0.5f);
    ck_assert_str_eq(events_of(0.125f), "a:mid");
    ASSERT_OK(osn_controller_remove_events(hero.controller, "a", "last", &error));
    ck_assert_str_eq(events_of(1), "a:loop a:first a:mid");
    ASSERT_OK(osn_controller_remove_events(hero.controller, "a", NULL, &error));
    ck_assert_str_eq(events_of(1), "a:loop");
}
END_TEST

START_TEST(clips_interleave_in_order_of_time) {
    begin_with_events();
    add_event("b", 0.25f, "x");
    add_event("b", 0.25f, "y");
    add_event("b", 1.25f, "z");
    PLAY("a", 0);
    PLAY("b", .fade = 1.25f);
    ck_assert_str_eq(events_of(2), "a:first b:x b:y a:mid a:last a:loop a:first b:z b:loop");
    ck_assert_float_eq(hero.heard[3].event.offset, 0.5f);
    ASSERT_NEAR(hero.heard[3].event.weight, 0.6, 1e-6);
    ASSERT_NEAR(hero.heard[1].event.weight, 0.2, 1e-6);
    ck_assert_float_eq(hero.heard[8].event.offset, 2);
}
END_TEST

static uint64_t times_heard(const char *label) {
    uint64_t count = 0;
    for (size_t i = 0; i < hero.heard_count; i++) {
        count += strcmp(hero.heard[i].label, label) == 0 ? hero.heard[i].event.count : 0;
        ck_assert(i == 0 || hero.heard[i].event.offset >= hero.heard[i - 1].event.offset);
    }
    return count;
}

START_TEST(a_long_step_counts_every_loop) {
    static const float loops[] = {15, 16, 17, 18, 19, 1000000, 0x1p40f};
    float sign = _i % 2 ? -1 : 1, seconds = loops[_i / 2];
    begin_with_events();
    PLAY("a", 0);
    step(&hero, 0.25f);
    events_of(sign * seconds);
    ck_assert_uint_le(hero.heard_count, 4 * (OSN_MAX_LISTED_LOOPS + 2));
    ck_assert_uint_eq(times_heard("a:loop"), (uint64_t)seconds);
    ck_assert_uint_eq(times_heard("a:mid"), (uint64_t)seconds);
    ck_assert_uint_eq(times_heard("a:first"), (uint64_t)seconds);
    ck_assert_float_eq(clip_time("a"), 0.25f);
}
END_TEST

START_TEST(the_largest_step_ends) {
    begin_with_events();
    follow_root(&hero, "b0", OSN_AXIS_X, OSN_AXIS_Z);
    osn_state_set_speed(state("a"), FLT_MAX);
    SYNC("a", 1, 0);
    SYNC("b", 1, 0);
    osn_state_set_speed(state("b"), -FLT_MAX);
    PLAY("b", 0);
    PLAY("a", .fade = 1e30f);
    events_of(FLT_MAX);
    ck_assert_uint_eq(hero.heard[hero.heard_count - 4].event.count, UINT64_MAX);
    ck_assert_float_lt(clip_time("a"), 1);
    ck_assert_float_eq(osn_controller_motion(hero.controller).position.x, FLT_MAX);
}
END_TEST

START_TEST(empty_and_endless_clips) {
    add_clip("none", 0, test_shift(0, 0, 0));
    add_clip("ever", 1, test_shift(1, 0, 0));
    osn_animation_set_length(osn_skeleton_find_animation(chain, "ever"), INFINITY);
    begin(&hero);
    add_event("none", 0, "x");
    add_event("ever", 5, "y");
    PLAY("none", 0);
    ck_assert_str_eq(events_of(1), "none:x");
    ck_assert_str_eq(events_of(1), "");
    PLAY("none", .ending = OSN_ENDING_HOLD);
    QUEUE("ever", 0);
    QUEUE("none", 0);
    ck_assert_str_eq(events_of(FLT_MAX), "none:x none:end ever:y");
    ck_assert_str_eq(events_of(FLT_MAX), "");
    ck_assert_float_eq(clip_time("ever"), FLT_MAX);
}
END_TEST

static void meddle(void *calls, const osn_clip_event *event) {
    (void)event;
    ++*(int *)calls;
    ASSERT_FAILS(osn_controller_play(hero.controller, "b", NULL, &error), OSN_ERROR_BUSY,
                 "listener");
    ASSERT_FAILS(osn_controller_advance(hero.controller, 1, &error), OSN_ERROR_BUSY, "listener");
    osn_controller_set_listener(hero.controller, NULL, NULL);
}

START_TEST(a_listener_cannot_change_the_controller) {
    int calls = 0;
    begin_with_events();
    osn_controller_set_listener(hero.controller, meddle, &calls);
    PLAY("a", 0);
    step(&hero, 3);
    ck_assert_int_eq(calls, 1);
    PLAY("b", 0);
}
END_TEST

/* Times are whole sixteenths, so walking them one at a time gives the answer. */
START_TEST(events_match_a_walk_tick_by_tick) {
    enum { TICKS = 12 };
    test_random random = {(uint64_t)_i + 1};
    bool marked[TICKS];
    add_clip("a", TICKS / 16.0f, test_shift(1, 0, 0));
    begin(&hero);
    for (int tick = 0; tick < TICKS; tick++) {
        marked[tick] = test_below(&random, 2);
        if (marked[tick])
            add_event("a", (float)tick / 16, "x");
    }
    PLAY("a", 0);
    step(&hero, 1.0f / 16);
    for (int round = 0, tick = 1; round < 60; round++) {
        int ticks = (int)test_below(&random, 61) - 30, way = ticks < 0 ? -1 : 1;
        size_t next = 0;
        events_of((float)ticks / 16);
        for (int i = 1; i <= abs(ticks); i++) {
            tick = (tick + way + TICKS) % TICKS;
            for (int left = marked[tick] + (tick == 0); left; left--, next++) {
                bool loop = tick == 0 && (!marked[0] || (left == 2) == (way > 0));
                ck_assert(next < hero.heard_count &&
                          hero.heard[next].event.offset == (float)i / 16 &&
                          strcmp(hero.heard[next].label, loop ? "a:loop" : "a:x") == 0);
            }
        }
        ck_assert_uint_eq(next, hero.heard_count);
    }
}
END_TEST

void add_event_tests(TCase *tests) {
    tcase_add_test(tests, a_boundary_fires_once);
    tcase_add_test(tests, a_clip_ends_once_at_either_end);
    tcase_add_test(tests, an_end_does_not_show_before_it_fires);
    tcase_add_test(tests, setting_the_time_skips_what_lies_between);
    tcase_add_test(tests, clips_interleave_in_order_of_time);
    tcase_add_loop_test(tests, a_long_step_counts_every_loop, 0, 14);
    tcase_add_test(tests, the_largest_step_ends);
    tcase_add_test(tests, empty_and_endless_clips);
    tcase_add_test(tests, a_listener_cannot_change_the_controller);
    tcase_add_loop_test(tests, events_match_a_walk_tick_by_tick, 0, 6);
}

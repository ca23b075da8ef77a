#include "support/support.h"

#include "viewer/app/player.h"

enum { WALK, RUN, WAVE };

static osn_states *states;
static player playback;

static void start_walking(void) {
    states = osn_states_create(NULL, NULL);
    osn_state_set_enabled(osn_states_add(states, "walk", 1, NULL), true);
    osn_states_add(states, "run", 2, NULL);
    osn_states_add(states, "wave", INFINITY, NULL);
    player_open(&playback, states);
    playback.fade_seconds = 1;
}

static void stop(void) {
    player_close(&playback);
    osn_states_destroy(states);
}

static float weight(int clip) {
    const osn_state *state = player_state(&playback, clip);
    return osn_state_enabled(state) ? osn_state_weight(state) : 0;
}

static float time_of(int clip) {
    return osn_state_time(player_state(&playback, clip));
}

START_TEST(a_fade_hands_the_weight_over) {
    ck_assert_int_eq(playback.current, WALK);
    osn_state_set_time(player_state(&playback, RUN), 1.5f);
    player_choose(&playback, RUN);
    player_advance(&playback, 0.25f);
    ASSERT_NEAR(weight(RUN), 0.15625, 1e-6); /* 3u^2 - 2u^3 */
    ASSERT_NEAR(weight(WALK), 0.84375, 1e-6);
    ASSERT_NEAR(time_of(RUN), 0.25, 1e-6);
    player_advance(&playback, 1);
    ck_assert(weight(RUN) == 1 && !osn_state_enabled(player_state(&playback, WALK)));
}
END_TEST

START_TEST(a_fade_cuts_into_another_without_a_jump) {
    player_choose(&playback, RUN);
    player_advance(&playback, 0.5f);
    player_choose(&playback, WAVE);
    ck_assert(weight(WALK) == 0.5f && weight(RUN) == 0.5f && weight(WAVE) == 0);
    player_advance(&playback, 0.5f);
    ck_assert(weight(WALK) == 0.25f && weight(RUN) == 0.25f && weight(WAVE) == 0.5f);
    playback.fade_seconds = 0;
    player_choose(&playback, NO_CLIP);
    ck_assert_ptr_null(osn_states_next_enabled(states, NULL));
}
END_TEST

START_TEST(clips_are_added_and_taken_away) {
    player_toggle(&playback, NO_CLIP);
    player_toggle(&playback, WAVE);
    player_advance(&playback, 1);
    ck_assert(weight(WALK) == 1 && weight(WAVE) == 1 && playback.current == WALK);
    player_toggle(&playback, WALK);
    player_advance(&playback, 1);
    ck_assert(weight(WALK) == 0 && weight(WAVE) == 1 && playback.current == WAVE);
    ck_assert(isfinite(state_span(player_state(&playback, WAVE))));
}
END_TEST

START_TEST(seeking_pauses_and_keeps_clips_in_step) {
    playback.speed = 2;
    player_advance(&playback, 0.125f);
    player_toggle(&playback, RUN);
    player_seek(&playback, 0.75f);
    player_advance(&playback, 1);
    ck_assert(time_of(WALK) == 0.75f && time_of(RUN) == 0.5f && weight(RUN) == 1);
}
END_TEST

START_TEST(a_reload_keeps_clips_by_name) {
    player_choose(&playback, RUN);
    player_toggle(&playback, WAVE);
    player_seek(&playback, 1.25f);
    osn_states *old = states;
    states = osn_states_create(NULL, NULL);
    osn_state *run = osn_states_add(states, "run", 2, NULL);
    osn_state_set_enabled(osn_states_add(states, "walk", 1, NULL), true);
    player_move(&playback, states);
    osn_states_destroy(old);
    ck_assert(playback.current == 0 && playback.paused && weight(0) == 1 && weight(1) == 0);
    ck_assert_float_eq(osn_state_time(run), 1.25f);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("viewer player");
    TCase *cases = test_case(suite, "playback");
    tcase_add_checked_fixture(cases, start_walking, stop);
    tcase_add_test(cases, a_fade_hands_the_weight_over);
    tcase_add_test(cases, a_fade_cuts_into_another_without_a_jump);
    tcase_add_test(cases, clips_are_added_and_taken_away);
    tcase_add_test(cases, seeking_pauses_and_keeps_clips_in_step);
    tcase_add_test(cases, a_reload_keeps_clips_by_name);
    return suite;
}

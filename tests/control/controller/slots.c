/* A character pays for what it plays, may play a clip twice, and shares what belongs to a clip. */
#include "control/fixtures.h"

START_TEST(a_clip_fades_into_itself) {
    add_clip("swing", 2, test_shift(8, 0, 0));
    begin(&hero);
    PLAY("swing", .ending = OSN_ENDING_HOLD);
    step(&hero, 1);
    PLAY("swing", .fade = 0.5f, .ending = OSN_ENDING_HOLD);
    ASSERT_VEC3(test_bone(hero.instance, 0).position, 4, 0, 0, 1e-5);
    step(&hero, 0.25f);
    ASSERT_VEC3(test_bone(hero.instance, 0).position, (5 + 1) / 2.0f, 0, 0, 1e-5);
    osn_states *states = osn_instance_states(hero.instance);
    ck_assert_ptr_eq(osn_states_next_enabled(states, NULL), state("swing"));
    ck_assert_ptr_null(osn_states_next_enabled(states, state("swing")));
    step(&hero, 0.25f);
    ASSERT_VEC3(test_bone(hero.instance, 0).position, 2, 0, 0, 1e-5);
}
END_TEST

/* The clip holds the root at one place, so any weight that went missing would show. */
START_TEST(striking_again_and_again_keeps_the_layer_full) {
    add_keyed_clip("swing",
                   (osn_transform_key[]){{0, test_shift(5, 0, 0)}, {2, test_shift(5, 0, 0)}}, 2);
    begin(&hero);
    PLAY("swing", .ending = OSN_ENDING_HOLD);
    size_t calls = allocator.calls;
    for (int strike = 0; strike < 20; strike++) {
        step(&hero, 0.1f);
        PLAY("swing", .fade = 1, .ending = OSN_ENDING_HOLD);
        ASSERT_VEC3(test_bone(hero.instance, 0).position, 5, 0, 0, 1e-4);
    }
    ck_assert_uint_eq(allocator.calls, calls);
}
END_TEST

static size_t controller_bytes(void) {
    begin(&hero);
    PLAY("clip0", 0);
    step(&hero, 1);
    size_t bytes = osn_instance_memory(hero.instance);
    osn_controller_destroy(hero.controller);
    hero.controller = NULL;
    return bytes - osn_instance_memory(hero.instance);
}

static void add_numbered_clips(int first, int end) {
    for (int i = first; i < end; i++) {
        char name[24];
        snprintf(name, sizeof name, "clip%d", i);
        add_clip(name, 1, test_shift((float)i, 0, 0));
    }
}

START_TEST(clips_that_do_not_play_cost_the_controller_nothing) {
    add_numbered_clips(0, 1);
    size_t with_one = controller_bytes();
    add_numbered_clips(1, 200);
    ck_assert_uint_eq(controller_bytes(), with_one);
    ck_assert_uint_le(with_one, 1536);
}
END_TEST

START_TEST(any_number_of_clips_may_play) {
    add_numbered_clips(0, 41);
    begin(&hero);
    follow_root(&hero, "b0", OSN_AXIS_X, 0);
    osn_states *states = osn_instance_states(hero.instance);
    for (size_t i = 0; i < osn_states_count(states); i++)
        FADE(osn_state_name(osn_states_at(states, i)), 1, 0);
    step(&hero, 0.5f);
    ASSERT_VEC3(hero.place.position, 10, 0, 0, 1e-4);
    ASSERT_VEC3(test_bone(hero.instance, 0).position, 0, 0, 0, 1e-4);
}
END_TEST

START_TEST(shared_events_and_marks_reach_every_character) {
    add_clip("walk", 2, test_shift(1, 0, 0));
    add_clip("run", 1, test_shift(1, 0, 0));
    begin(&hero);
    osn_animset *clips = osn_instance_animset(hero.instance);
    ASSERT_OK(osn_animset_add_event(clips, "walk", 0.75f, "shared", &error) &&
              osn_animset_set_sync(clips, "walk", 1, 0.5f, &error) &&
              osn_animset_set_sync(clips, "run", 1, 0, &error));
    for (int character = 0; character < 2; character++) {
        add_event("walk", 0.5f, "own");
        PLAY("walk", 0);
        ck_assert_str_eq(events_of(1), "walk:own walk:shared");
        FADE("run", 1, 0);
        ASSERT_NEAR(clip_time("run"), 0.25, 1e-6);
        begin(&hero);
    }
    PLAY("walk", 0);
    ck_assert_str_eq(events_of(1), "walk:shared");
    SYNC("run", 0, 0);
    FADE("run", 1, 0);
    ASSERT_NEAR(clip_time("run"), 0, 1e-6);
}
END_TEST

void add_slot_tests(TCase *tests) {
    tcase_add_test(tests, a_clip_fades_into_itself);
    tcase_add_test(tests, striking_again_and_again_keeps_the_layer_full);
    tcase_add_test(tests, clips_that_do_not_play_cost_the_controller_nothing);
    tcase_add_test(tests, any_number_of_clips_may_play);
    tcase_add_test(tests, shared_events_and_marks_reach_every_character);
}

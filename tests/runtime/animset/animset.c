/* What a crowd shares: clips, their events and masks. */
#include "support/chain.h"

START_TEST(events_and_sync_marks_stay_with_a_clips_name) {
    osn_track *track = test_ramp(chain, "walk", 0, test_shift(0, 2, 0));
    osn_animset *animset = osn_skeleton_animset(chain, &error);
    ASSERT_OK(osn_animset_add_event(animset, "walk", 0.75f, "right", &error) &&
              osn_animset_add_event(animset, "walk", 0.25f, "left", &error) &&
              osn_animset_set_sync(animset, "walk", 3, 0.25f, &error));
    ASSERT_FAILS(osn_animset_add_event(animset, "run", 0, "left", &error), OSN_ERROR_NOT_FOUND,
                 "run");
    ck_assert(!osn_animset_add_event(animset, "walk", 2, "late", NULL));

    osn_transform higher = test_shift(0, 5, 0);
    osn_track_set_transform(track, 1, &higher);
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    const osn_clip *walk = osn_animset_find_clip(animset, "walk");
    float time, mark;
    ck_assert_str_eq(osn_clip_event_at(walk, 0, &time), "left");
    ck_assert(time == 0.25f && osn_clip_sync(walk, &mark) == 3 && mark == 0.25f);
    ck_assert(osn_clip_event_count(walk) == 2 && !osn_clip_event_at(walk, 2, NULL));

    ASSERT_OK(osn_animset_remove_events(animset, "walk", "left", &error));
    ck_assert_str_eq(osn_clip_event_at(osn_animset_find_clip(animset, "walk"), 0, NULL), "right");
}
END_TEST

START_TEST(a_retained_clip_and_animset_outlive_the_skeletons_holder) {
    osn_skeleton *skeleton = test_chain(2, NULL);
    test_ramp(skeleton, "up", 0, test_shift(0, 2, 0));
    osn_animset *animset = osn_animset_retain(osn_skeleton_animset(skeleton, &error));
    const osn_clip *up = osn_clip_retain(osn_animset_clip(animset, 0));
    osn_skeleton_release(skeleton);
    hero = osn_instance_create_from(animset, NULL, &error);
    osn_animset_release(animset);
    test_play(hero, "up", 1, 1);
    ASSERT_VEC3(skinned(1, 1, 0, 0), 1, 2, 0, 0);
    osn_instance_destroy(hero);
    hero = NULL;
    ck_assert(strcmp(osn_clip_name(up), "up") == 0 && osn_clip_length(up) == 1);
    osn_clip_release(up);
}
END_TEST

START_TEST(a_library_costs_a_character_only_what_it_plays) {
    osn_instance_options options = {.states_on_demand = true};
    size_t bytes[2];
    for (int round = 0, clips = 0; round < 2; round++) {
        for (char name[16]; clips < (round ? 500 : 5); clips++) {
            snprintf(name, sizeof name, "clip%d", clips);
            test_ramp(chain, name, 0, test_shift(0, (float)clips, 0));
        }
        osn_instance_destroy(hero);
        hero = osn_instance_create_from(osn_skeleton_animset(chain, &error), &options, &error);
        test_play(hero, "clip4", 1, 1);
        ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 4, 0, 0);
        bytes[round] = osn_instance_memory(hero);
    }
    ck_assert_uint_eq(bytes[1], bytes[0]);
    ck_assert_uint_eq(osn_states_count(osn_instance_states(hero)), 500);
    ck_assert_ptr_eq(osn_states_at(osn_instance_states(hero), 4),
                     osn_instance_find_state(hero, "clip4"));
}
END_TEST

START_TEST(a_shared_mask_is_copied_only_for_one_who_changes_it) {
    test_ramp(chain, "up", 1, test_shift(0, 4, 0));
    hero = test_instance(chain);
    osn_instance *twin = test_instance(chain);
    osn_state *own = test_play(hero, "up", 1, 1), *twins = test_play(twin, "up", 1, 1);
    osn_mask *mask = osn_mask_create(osn_instance_rig(hero), 0.25f, &error);
    size_t bytes = osn_instance_memory(hero);
    ASSERT_OK(osn_state_use_mask(own, mask, &error) && osn_state_use_mask(twins, mask, &error));
    ASSERT_FAILS(osn_mask_set(mask, "tail", false, 1, &error), OSN_ERROR_NOT_FOUND, "tail");
    ck_assert_uint_eq(osn_instance_memory(hero), bytes);
    ASSERT_OK(osn_state_set_mask(twins, 1, 0.5f, &error));
    ck_assert_float_eq(osn_mask_weight(mask, 1), 0.25f);
    osn_mask_release(mask);
    ASSERT_VEC3(skinned(1, 1, 0, 0), 1, 1, 0, 0);
    ASSERT_VEC3(test_bone(twin, 1).position, 1, 2, 0, 0);
    osn_instance_destroy(twin);
}
END_TEST

START_TEST(many_small_steps_add_up) {
    ck_assert_ptr_nonnull(osn_skeleton_add_animation(chain, "day", 2000, &error));
    hero = test_instance(chain);
    osn_state *day = test_play(hero, "day", 0, 1);
    for (int step = 0; step < 1200 * 240; step++)
        osn_instance_advance(hero, 1.0f / 240);
    ASSERT_NEAR(osn_state_time(day), 1200, 1e-3);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("animsets");
    TCase *tests = chain_case(suite);
    tcase_add_test(tests, events_and_sync_marks_stay_with_a_clips_name);
    tcase_add_test(tests, a_retained_clip_and_animset_outlive_the_skeletons_holder);
    tcase_add_test(tests, a_library_costs_a_character_only_what_it_plays);
    tcase_add_test(tests, a_shared_mask_is_copied_only_for_one_who_changes_it);
    tcase_add_test(tests, many_small_steps_add_up);
    return suite;
}

#include "edit/fixtures.h"

/* "bend" turns b by 90 degrees over 1 s, which takes c from (2, 0, 0) to (1, 1, 0). */
static osn_skeleton *make_source(void) {
    osn_skeleton *source = make_chain("abc", 1, NULL);
    ADD_KEYS(add_clip(source, "bend", 1), 1, key_at(0, 0, 0), key_at(1, 0, 90));
    return source;
}

START_TEST(each_fix_gives_its_own_proportions) {
    static const osn_vec3 wanted[] = {{1, 1, 0}, {1, 2, 0}, {2, 2, 0}};
    osn_error error;
    osn_skeleton *source = make_source(), *target = make_chain("abc", 2, NULL);
    osn_merge_options options = {.fix = (osn_binding_fix)_i};
    ASSERT_OK(osn_skeleton_merge(target, source, &options, &error));
    ASSERT_VEC3(place_at(target, "bend", 1, "c"), wanted[_i].x, wanted[_i].y, 0, 1e-6);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(any_binding_pose_plays_the_source_poses) {
    osn_error error;
    osn_skeleton *source = make_random_rig(1 + _i, 6), *target = make_random_rig(50 + _i, 2);
    osn_merge_options options = {.clips = {.only = "plain", .clash = OSN_CLASH_REPLACE}};
    ASSERT_OK(osn_skeleton_merge(target, source, &options, &error));
    ck_assert_float_le(worst_gap(source, target, "plain", 50, 1), 2e-5);

    /* An additive clip goes on top of the corrected one. */
    options.clips.only = _i % 2 ? "own" : "other";
    ASSERT_OK(osn_skeleton_merge(target, source, &options, &error));
    osn_skeleton *both[] = {source, target};
    for (int i = 0; i < 2; i++) {
        play(both[i], "plain", 0.4f);
        osn_skeleton_apply(both[i], options.clips.only, 1.1f, 1, NULL, NULL);
    }
    ck_assert_float_le(test_transform_gap(bone_now(source, "e"), bone_now(target, "e")), 2e-5);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(base_key_frames_follow_a_prefix) {
    osn_error error;
    osn_skeleton *s = make_random_rig(3, 4);
    ASSERT_OK(osn_skeleton_merge(s, s, &(osn_merge_options){.clips.prefix = "2."}, &error));
    ck_assert_uint_eq(osn_skeleton_animation_count(s), 6);
    ck_assert_str_eq(osn_animation_base_name(osn_skeleton_find_animation(s, "2.other")), "2.plain");
    ck_assert_str_eq(osn_animation_base_name(osn_skeleton_find_animation(s, "2.own")), "");
    osn_vec3 before = place_at(s, "other", 1, "e");
    ASSERT_VEC3(place_at(s, "2.other", 1, "e"), before.x, before.y, before.z, 0);
    osn_skeleton_release(s);
}
END_TEST

START_TEST(merged_clips_are_found_by_name_after_a_removal) {
    osn_error error;
    osn_skeleton *source = make_source(), *target = make_chain("abc", 1, NULL);
    static const char *const names[] = {"gone", "kept", "bend", "last", "new"};
    for (size_t i = 0; i < 4; i++)
        add_clip(target, names[i], 2);
    add_clip(source, "new", 1);
    ck_assert(osn_skeleton_remove_animation(target, "gone"));
    osn_merge_options options = {.clips.clash = OSN_CLASH_REPLACE};
    ASSERT_OK(osn_skeleton_merge(target, source, &options, &error));
    for (size_t i = 1; i < 5; i++)
        ck_assert(osn_skeleton_find_animation(target, names[i]) ==
                  osn_skeleton_animation(target, i - 1));
    ck_assert(osn_animation_length(osn_skeleton_find_animation(target, "bend")) == 1);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(a_clip_reaches_live_instances_at_the_commit) {
    osn_error error;
    osn_skeleton *source = make_source(), *target = make_chain("aBc", 1, NULL);
    osn_transform longer = key_at(0, 3, 0).offset, pose[3];
    osn_skeleton_set_binding(target, 2, &longer);
    osn_instance *instance = osn_instance_create(target, &error);
    osn_bone_map *map = osn_bone_map_read("b = B", 5, NULL, NULL, &error);
    ASSERT_OK(osn_skeleton_add_clip(target, source, "bend", "wave", map, &error));
    osn_skeleton_release(source);
    ck_assert_ptr_null(osn_instance_find_state(instance, "wave"));
    ASSERT_OK(osn_skeleton_commit(target, &error));
    osn_state *state = osn_instance_find_state(instance, "wave");
    ck_assert_ptr_nonnull(state);
    osn_state_set_enabled(state, true);
    osn_state_set_time(state, 0.5f);
    osn_instance_transforms(instance, OSN_SPACE_WORLD, pose, 3);
    ASSERT_VEC3(pose[2].position, 1 + 3 * sqrtf(0.5f), 3 * sqrtf(0.5f), 0, 1e-5);

    ck_assert(osn_skeleton_remove_animation(target, "wave"));
    ASSERT_OK(osn_skeleton_commit(target, &error));
    osn_instance_transforms(instance, OSN_SPACE_WORLD, pose, 3);
    ASSERT_VEC3(pose[2].position, 4, 0, 0, 1e-6);
    osn_bone_map_destroy(map);
    osn_instance_destroy(instance);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(linked_clips_come_with_their_scale) {
    osn_error error;
    osn_skeleton *moves = make_chain("ba", 1, NULL), *giant = make_chain("ab", 1, NULL);
    osn_skeleton *target = make_chain("ab", 1, NULL);
    ADD_KEYS(add_clip(moves, "slide", INFINITY), 0, {4, {{1, 0, 0}, {1, 0, 0, 0}, {2, 1, 1}}});
    ASSERT_OK(osn_skeleton_add_link(giant, NULL, moves, 3, &error));
    ASSERT_OK(osn_skeleton_merge(target, giant, NULL, &error));
    ASSERT_VEC3(place_at(target, "slide", 4, "b"), 4, 0, 0, 1e-6);
    ASSERT_VEC3(bone_now(target, "b").scale, 4, 1, 1, 1e-6);
    ck_assert(isinf(osn_animation_length(osn_skeleton_animation(target, 0))));
    osn_skeleton_release(moves);
    osn_skeleton_release(giant);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(unmatched_bones_are_named_or_added) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *source = make_source(), *target = make_chain("ac", 1, &warnings);
    ASSERT_FAILS(osn_skeleton_merge(target, source, NULL, &error), OSN_ERROR_NOT_FOUND,
                 "none of its animated bones");
    ADD_KEYS(osn_skeleton_animation(source, 0), 0, key_at(0, 5, 0));
    ASSERT_OK(osn_skeleton_merge(target, source, NULL, &error));
    ck_assert_ptr_nonnull(strstr(warnings.text, "tracks of 1 unmatched bone(s), first 'b'"));
    ck_assert_ptr_nonnull(strstr(warnings.text, "another parent in the target, first 'c'"));
    osn_skeleton_release(target);

    target = make_chain("a", 1, NULL);
    ASSERT_OK(osn_skeleton_merge(target, source, &(osn_merge_options){.add_bones = true}, &error));
    ASSERT_VEC3(place_at(target, "bend", 1, "c"), 6, 1, 0, 1e-6);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

#define MERGE(...) osn_skeleton_merge(target, source, &(osn_merge_options){__VA_ARGS__}, &error)

START_TEST(clashes_and_wrong_calls) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *source = make_source(), *target = make_chain("abc", 1, &warnings);
    ASSERT_FAILS(osn_skeleton_merge(source, target, NULL, &error), OSN_ERROR_NOT_FOUND,
                 "no animations");
    add_clip(target, "bend", 7);
    osn_animation_set_base(add_clip(target, "extra", 1), "bend", 0, NULL);
    ASSERT_FAILS(MERGE(.fix = OSN_FIX_ALL_BONES), OSN_ERROR_EXISTS, "animation 'bend' already");
    ASSERT_FAILS(MERGE(.clips.only = "x"), OSN_ERROR_NOT_FOUND, "abc: there is no animation 'x'");
    ASSERT_FAILS(MERGE(.clips.name = "x"), OSN_ERROR_ARGUMENT, "one chosen animation");
    ASSERT_FAILS(MERGE(.clips.clash = (osn_name_clash)7), OSN_ERROR_ARGUMENT, "unknown");
    ASSERT_FAILS(MERGE(.fix = (osn_binding_fix)7), OSN_ERROR_ARGUMENT, "unknown");
    ASSERT_FAILS(MERGE(.clips.clash = OSN_CLASH_REPLACE, .progress = cancel_later,
                       .progress_user = &(int){1}),
                 OSN_ERROR_CANCELLED, "");
    ASSERT_OK(MERGE(.clips.clash = OSN_CLASH_SKIP));
    ck_assert_float_eq(osn_animation_length(osn_skeleton_animation(target, 0)), 7);
    ASSERT_OK(MERGE(.clips.clash = OSN_CLASH_REPLACE));
    ck_assert_float_eq(osn_animation_length(osn_skeleton_animation(target, 0)), 1);
    ck_assert_ptr_nonnull(strstr(warnings.text, "'extra' takes its base key frame from the new"));
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

static osn_skeleton *swept_source, *swept_target;

static bool merge_all(osn_skeleton *target, osn_error *error) {
    osn_merge_options options = {.clips.clash = OSN_CLASH_REPLACE, .add_bones = true};
    return osn_skeleton_merge(target, swept_source, &options, error);
}

static bool attempt_merge(const osn_options *options, osn_error *error) {
    return try_edit(swept_target, options, merge_all, error);
}

START_TEST(merging_survives_failed_allocations) {
    swept_source = make_random_rig(5, 2);
    swept_target = make_chain("abc", 1, NULL);
    ADD_KEYS(add_clip(swept_target, "plain", 1), 0, key_at(0, 1, 0));
    test_sweep_allocations(attempt_merge);
    osn_skeleton_release(swept_source);
    osn_skeleton_release(swept_target);
}
END_TEST

void add_merge_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_fix_gives_its_own_proportions, 0, 3);
    tcase_add_loop_test(tests, any_binding_pose_plays_the_source_poses, 0, 4);
    tcase_add_test(tests, base_key_frames_follow_a_prefix);
    tcase_add_test(tests, merged_clips_are_found_by_name_after_a_removal);
    tcase_add_test(tests, a_clip_reaches_live_instances_at_the_commit);
    tcase_add_test(tests, linked_clips_come_with_their_scale);
    tcase_add_test(tests, unmatched_bones_are_named_or_added);
    tcase_add_test(tests, clashes_and_wrong_calls);
    tcase_add_test(tests, merging_survives_failed_allocations);
}

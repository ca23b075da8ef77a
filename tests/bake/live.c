/* Edits, links and reloads while instances are alive. */
#include "support/chain.h"

#include "model/skeleton/skeleton.h"

START_TEST(an_edit_waits_for_a_commit_or_a_new_instance) {
    osn_track *track = test_ramp(chain, "up", 0, test_shift(0, 2, 0));
    hero = test_instance(chain);
    test_play(hero, "up", 1, 1);
    uint32_t revision = osn_instance_revision(hero);
    osn_transform higher = test_shift(0, 5, 0);
    osn_track_set_transform(track, 1, &higher);
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 2, 0, 0);
    osn_skeleton_set_blend_mode(chain, OSN_BLEND_CUMULATIVE);
    osn_instance_destroy(test_instance(chain));
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 5, 0, 0);
    ck_assert(osn_instance_revision(hero) != revision &&
              osn_instance_blend_mode(hero) == OSN_BLEND_CUMULATIVE);
}
END_TEST

START_TEST(a_new_link_plays_at_once_and_edits_travel_up_links) {
    osn_skeleton *middle = test_chain(3, NULL), *moves = test_chain(3, NULL);
    osn_track *track = test_ramp(moves, "up", 0, test_shift(0, 2, 0));
    hero = test_instance(chain);
    ASSERT_OK(osn_skeleton_add_link(chain, "middle", middle, 3, &error) &&
              osn_skeleton_add_link(middle, "moves", moves, 100, &error) &&
              osn_skeleton_add_link(moves, "ring", chain, 1, &error));
    osn_state *up = test_play(hero, "up", 1, 1);
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 6, 0, 0);
    osn_transform higher = test_shift(0, 5, 0);
    osn_track_set_transform(track, 1, &higher);
    ASSERT_OK(osn_skeleton_commit(moves, &error));
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 15, 0, 0);

    ASSERT_OK(osn_skeleton_remove_link(chain, 0, &error));
    ck_assert_ptr_null(osn_instance_find_state(hero, "up"));
    ck_assert_str_eq(osn_state_name(up), "up");
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 0, 0, 0);
    ASSERT_OK(osn_skeleton_add_link(chain, NULL, moves, 1, &error));
    ck_assert_ptr_eq(osn_instance_find_state(hero, "up"), up);
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 5, 0, 0);
    ASSERT_FAILS(osn_skeleton_remove_link(chain, 1, &error), OSN_ERROR_NOT_FOUND, "link 1");
    osn_skeleton_release(middle);
    osn_skeleton_release(moves);
}
END_TEST

START_TEST(linked_tracks_bind_by_name_with_warnings) {
    test_warnings warnings = {0};
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    osn_skeleton *player = test_chain(2, &options);
    ASSERT_OK(osn_skeleton_rename_bone(chain, 1, "tail", &error) &&
              osn_skeleton_rename_bone(chain, 2, "b1", &error));
    test_ramp(chain, "up", 1, test_shift(0, 0, 9));
    test_ramp(chain, "up", 2, test_shift(0, 2, 0));
    ASSERT_OK(osn_animation_set_base(osn_skeleton_animation(chain, 0), "gone", 0, &error) &&
              osn_skeleton_add_link(player, NULL, chain, 1, &error));
    hero = test_instance(player);
    osn_skeleton_release(player);
    test_play(hero, "up", 1, 1);
    ASSERT_VEC3(skinned(1, 1, 0, 0), 1, 2, 0, 0);
    ck_assert_int_eq(warnings.count, 3);
    ck_assert(strstr(warnings.text, "by name") && strstr(warnings.text, "'tail'") &&
              strstr(warnings.text, "'gone'"));
}
END_TEST

START_TEST(what_cannot_be_played_is_refused) {
    ASSERT_OK(osn_skeleton_add_link(chain, "elsewhere.skeleton", NULL, 1, &error));
    ASSERT_FAILS(osn_instance_create(chain, &error), OSN_ERROR_NOT_FOUND, "elsewhere.skeleton");
    osn_options options = {.limits = {.tree_depth = 2, .link_depth = 1}};
    osn_skeleton *deep = test_chain(3, &options), *top = test_chain(1, &options);
    ASSERT_FAILS(osn_instance_create(deep, &error), OSN_ERROR_LIMIT, "limit of 2");
    hero = test_instance(top);
    osn_skeleton_resolve_link(chain, 0, deep);
    ASSERT_FAILS(osn_skeleton_add_link(top, NULL, chain, 1, &error), OSN_ERROR_LIMIT, "limit of 1");
    ck_assert_uint_eq(osn_skeleton_link_count(top), 0);
    osn_skeleton_release(deep);
    osn_skeleton_release(top);
}
END_TEST

/* b2 becomes the root, b0 hangs from it, and b1 is gone. */
static osn_skeleton *rearranged(void) {
    osn_skeleton *fresh = test_chain(2, NULL);
    ASSERT_OK(osn_skeleton_rename_bone(fresh, 0, "b2", &error) &&
              osn_skeleton_rename_bone(fresh, 1, "b0", &error));
    test_ramp(fresh, "face", 0, test_shift(0, 0, 0));
    test_ramp(fresh, "up", 0, test_shift(0, 8, 0));
    return fresh;
}

START_TEST(a_reload_keeps_states_masks_and_bones_by_name) {
    test_ramp(chain, "up", 2, test_shift(0, 2, 0));
    test_ramp(chain, "old", 2, test_shift(0, 0, 0));
    hero = test_instance(chain);
    osn_states *states = osn_instance_states(hero);
    osn_state *up = test_play(hero, "up", 0.5f, 1), *old = osn_states_find(states, "old");
    osn_state *face = osn_states_add(states, "face", 9, &error),
              *blink = osn_states_add(states, "blink", 9, &error);
    osn_transform nudge = test_shift(0, 0, 3);
    osn_node *tag = osn_instance_create_tag_point(hero, "b0", NULL, &error);
    osn_node *gone = osn_instance_bone(hero, 1, &error);
    ASSERT_OK(
        osn_state_set_mask(up, 2, 0.5f, &error) && osn_state_set_time(face, 5) &&
        osn_instance_set_manual(hero, 0, OSN_MANUAL_OFFSET, OSN_SPACE_WORLD, &nudge, &error) &&
        osn_instance_set_manual(hero, 1, OSN_MANUAL_OFFSET, OSN_SPACE_WORLD, &nudge, &error));
    osn_skeleton *fresh = rearranged();
    ASSERT_OK(osn_skeleton_replace(chain, fresh, &error));
    osn_skeleton_release(fresh);

    ASSERT_VEC3(skinned(1, 1, 0, 0), 1, 2, 3, 1e-6);
    ASSERT_VEC3(osn_node_derived(tag).position, 1, 2, 3, 1e-6);
    ASSERT_VEC3(osn_node_derived(gone).position, 0, 0, 0, 0);
    ck_assert(osn_node_bone_handle(gone) == OSN_NO_BONE && osn_states_count(states) == 3);
    ck_assert(osn_states_find(states, "face") == face && osn_state_length(face) == 1 &&
              osn_state_time(face) == 0);
    ck_assert(osn_states_find(states, "blink") == blink && !osn_states_find(states, "old"));
    ck_assert_ptr_eq(osn_states_add(states, "old", 4, &error), old);
    ck_assert(osn_states_remove(states, blink) && osn_states_find(states, "old") == old);
    osn_node_destroy(tag);
}
END_TEST

static bool build(osn_skeleton *skeleton, int bones, const char *clip, osn_interpolation mode,
                  osn_error *failure) {
    osn_animation *animation = osn_skeleton_add_animation(skeleton, clip, 1, failure);
    for (int i = 0; animation && i < bones; i++) {
        char name[] = {(char)('a' + i), '\0'};
        osn_transform_key keys[] = {{1, test_shift(0, 2, 0)}, {(float)i / 32, test_shift(0, 0, 0)}};
        if (osn_skeleton_add_bone(skeleton, name, i - 1, NULL, failure) == OSN_NO_BONE)
            return false;
        osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, i, failure);
        if (!track || !osn_track_add_transform_keys(track, keys, 2, failure))
            return false;
    }
    return animation &&
           osn_animation_set_modes(animation, &(osn_animation_modes){.interpolation = mode});
}

static void leave_alone(void *user, osn_posture *posture) {
    (void)user;
    (void)posture;
}

/* Whatever fails on the way, the instance must go on playing its first clip. */
static bool live_through_edits(osn_instance *instance, osn_skeleton *moves, osn_error *failure) {
    osn_skeleton *skeleton = osn_instance_skeleton(instance);
    osn_state *walk = test_play(instance, "walk", 1, 1);
    osn_transform rest = osn_transform_identity();
    bool done =
        osn_state_set_mask(walk, 0, 0.5f, failure) && osn_instance_node(instance, failure) &&
        osn_states_add(osn_instance_states(instance), "blink", 1, failure) &&
        osn_instance_set_manual(instance, 1, OSN_MANUAL_OFFSET, OSN_SPACE_WORLD, &rest, failure) &&
        osn_instance_add_modifier(instance, leave_alone, NULL, 0, failure) &&
        osn_skeleton_add_bone(skeleton, "late", 0, NULL, failure) != OSN_NO_BONE &&
        osn_skeleton_add_link(skeleton, NULL, moves, 2, failure);
    float height = osn_state_has_mask(walk) ? 1 : 2;
    ASSERT_VEC3(test_bone(instance, 0).position, 0, height, 0, 0);
    ck_assert(!done || osn_instance_find_state(instance, "run"));
    done = done && osn_skeleton_remove_link(skeleton, 0, failure);
    ASSERT_VEC3(test_bone(instance, 0).position, 0, height, 0, 0);
    ck_assert(!done || !osn_instance_find_state(instance, "run"));
    return done;
}

static bool bake_edit_and_play(const osn_options *options, osn_error *failure) {
    osn_skeleton *skeleton = osn_skeleton_create("hero", options, failure), *clone = NULL;
    osn_skeleton *moves = osn_skeleton_create("moves", options, failure);
    osn_instance *instance = NULL;
    if (skeleton && moves && build(skeleton, 10, "walk", OSN_INTERPOLATION_LINEAR, failure) &&
        build(moves, 2, "run", OSN_INTERPOLATION_SPLINE, failure))
        instance = osn_instance_create(skeleton, failure);
    if (instance && live_through_edits(instance, moves, failure))
        clone = osn_skeleton_clone(skeleton, NULL, failure);
    bool done = clone && osn_skeleton_replace(skeleton, clone, failure) &&
                osn_skeleton_apply_states(skeleton, osn_instance_states(instance), failure);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
    osn_skeleton_release(moves);
    osn_skeleton_release(clone);
    return done;
}

START_TEST(any_allocation_may_fail) {
    test_sweep_allocations(bake_edit_and_play);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("editing live skeletons");
    TCase *tests = chain_case(suite);
    tcase_add_test(tests, an_edit_waits_for_a_commit_or_a_new_instance);
    tcase_add_test(tests, a_new_link_plays_at_once_and_edits_travel_up_links);
    tcase_add_test(tests, linked_tracks_bind_by_name_with_warnings);
    tcase_add_test(tests, what_cannot_be_played_is_refused);
    tcase_add_test(tests, a_reload_keeps_states_masks_and_bones_by_name);
    tcase_add_test(tests, any_allocation_may_fail);
    return suite;
}

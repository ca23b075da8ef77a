/* Baking only what changed, and each clip once. */
#include "support/chain.h"

#include "model/skeleton/skeleton.h"
#include "runtime/clip/clip.h"

static const osn_clip_data *keys_of(osn_skeleton *skeleton, const char *clip) {
    return osn_animset_find_clip(osn_skeleton_animset(skeleton, NULL), clip)->data;
}

START_TEST(skeletons_of_one_bind_pose_share_a_linked_clips_keys) {
    osn_skeleton *twin = test_chain(3, NULL), *tall = test_chain(3, NULL),
                 *moves = test_chain(3, NULL);
    test_ramp(moves, "raise", 0, test_rotation_z(90));
    osn_transform longer = test_shift(4, 0, 0);
    ASSERT_OK(osn_skeleton_set_binding(tall, 1, &longer) &&
              osn_skeleton_add_link(chain, NULL, moves, 1, &error) &&
              osn_skeleton_add_link(twin, NULL, moves, 1, &error) &&
              osn_skeleton_add_link(tall, NULL, moves, 1, &error));
    ck_assert_ptr_eq(keys_of(chain, "raise"), keys_of(twin, "raise"));
    ck_assert_ptr_ne(keys_of(chain, "raise"), keys_of(tall, "raise"));
    osn_skeleton_release(twin);
    osn_skeleton_release(moves);
    hero = test_instance(tall);
    osn_skeleton_release(tall);
    test_play(hero, "raise", 1, 1);
    ASSERT_VEC3(test_bone(hero, 2).position, 0, 5, 0, 1e-5);
}
END_TEST

START_TEST(a_link_or_an_edit_bakes_no_other_clip_again) {
    test_ramp(chain, "own", 0, test_shift(1, 0, 0));
    const osn_clip *own = osn_clip_retain(osn_animset_clip(osn_skeleton_animset(chain, NULL), 0));
    test_ramp(chain, "second", 0, test_shift(2, 0, 0));
    ck_assert_ptr_eq(keys_of(chain, "own"), own->data);
    osn_skeleton *moves = test_chain(3, NULL);
    test_ramp(moves, "up", 0, test_shift(0, 2, 0));
    ASSERT_OK(osn_skeleton_add_link(chain, NULL, moves, 1, &error));
    ck_assert_ptr_eq(keys_of(chain, "own"), own->data);
    ASSERT_OK(osn_skeleton_remove_link(chain, 0, &error));
    ck_assert_ptr_eq(keys_of(chain, "own"), own->data);
    osn_clip_release(own);
    osn_skeleton_release(moves);
}
END_TEST

START_TEST(a_hidden_clip_plays_under_its_links_name) {
    test_warnings warnings = {0};
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    osn_skeleton *player = test_chain(3, &options), *first = test_chain(3, NULL);
    test_ramp(first, "up", 0, test_shift(0, 1, 0));
    test_ramp(chain, "up", 0, test_shift(0, 2, 0));
    hero = test_instance(player);
    ASSERT_OK(osn_skeleton_add_link(player, "first", first, 1, &error) &&
              osn_skeleton_add_link(player, "second", chain, 1, &error));
    ck_assert_ptr_nonnull(strstr(warnings.text, "second:up"));
    test_play(hero, "second:up", 1, 1);
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, 2, 0, 0);
    osn_skeleton_release(player);
    osn_skeleton_release(first);
}
END_TEST

enum { NAMES = 6 };

static void edit_at_random(test_random *random, const char *name) {
    uint32_t choice = test_below(random, 12);
    osn_transform offset = test_shift(0, test_uniform(random, 1, 9), 0);
    osn_animation *animation = osn_skeleton_find_animation(chain, name);
    if (choice < 3) {
        osn_skeleton_remove_animation(chain, name);
    } else if (choice == 3) {
        osn_skeleton_set_binding(chain, 1, &offset);
    } else if (choice == 4 && osn_skeleton_link_count(chain)) {
        ASSERT_OK(osn_skeleton_remove_link(chain, 0, &error));
    } else if (choice == 5 && !osn_skeleton_link_count(chain)) {
        osn_skeleton *moves = test_chain(3, NULL);
        test_ramp(moves, name, 2, offset);
        ASSERT_OK(osn_skeleton_add_link(chain, "moves", moves, 2, &error));
        osn_skeleton_release(moves);
    } else if (animation) {
        osn_track_set_transform(osn_animation_track(animation, 0), 1, &offset);
    } else {
        test_ramp(chain, name, (int)test_below(random, 3), offset);
    }
}

/* A commit takes one of three ways, by what has changed. Each must give what the tree plays. */
START_TEST(any_run_of_edits_and_commits_plays_as_the_tree_does) {
    test_random random = {(uint64_t)_i};
    hero = test_instance(chain);
    for (int round = 0; round < 60; round++) {
        for (uint32_t edits = round % 20 == 19 ? 40 : 1 + test_below(&random, 3); edits; edits--)
            edit_at_random(&random, (char[]){(char)('a' + test_below(&random, NAMES)), '\0'});
        ASSERT_OK(osn_skeleton_commit(chain, &error));
        for (char name[] = "a"; name[0] < 'a' + NAMES; name[0]++) {
            osn_state *state = osn_instance_find_state(hero, name);
            osn_skeleton_reset(chain);
            ck_assert(osn_skeleton_apply(chain, name, 0.5f, 1, NULL, NULL) == (state != NULL));
            osn_state_set_time(state, 0.5f);
            osn_state_set_enabled(state, true);
            osn_vec3 want = osn_node_derived(osn_skeleton_bone(chain, 2)).position;
            ASSERT_VEC3(test_bone(hero, 2).position, want.x, want.y, want.z, 1e-5);
            osn_state_set_enabled(state, false);
        }
    }
}
END_TEST

START_TEST(a_bone_that_comes_back_has_its_mask_and_its_manual_control) {
    test_ramp(chain, "up", 2, test_shift(0, 4, 0));
    hero = test_instance(chain);
    osn_transform nudge = test_shift(0, 0, 3);
    ASSERT_OK(osn_state_set_mask(test_play(hero, "up", 1, 1), 2, 0.5f, &error) &&
              osn_instance_set_manual(hero, 2, OSN_MANUAL_OFFSET, OSN_SPACE_MODEL, &nudge, &error));
    osn_skeleton *other = test_chain(2, NULL);
    test_ramp(other, "up", 0, test_shift(0, 0, 0));
    ASSERT_OK(osn_skeleton_replace(chain, other, &error));
    ck_assert_int_eq(osn_instance_bone_count(hero), 2);
    ASSERT_OK(osn_skeleton_replace(chain, other, &error));
    ASSERT_VEC3(test_bone(hero, 2).position, 2, 2, 3, 1e-6);
    osn_skeleton_release(other);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("shared and partial bakes");
    TCase *tests = chain_case(suite);
    tcase_add_test(tests, skeletons_of_one_bind_pose_share_a_linked_clips_keys);
    tcase_add_test(tests, a_link_or_an_edit_bakes_no_other_clip_again);
    tcase_add_test(tests, a_hidden_clip_plays_under_its_links_name);
    tcase_add_loop_test(tests, any_run_of_edits_and_commits_plays_as_the_tree_does, 0, 12);
    tcase_add_test(tests, a_bone_that_comes_back_has_its_mask_and_its_manual_control);
    return suite;
}

#include "edit/fixtures.h"

START_TEST(runs_keep_two_keys_at_each_end) {
    osn_skeleton *s = make_chain("a", 1, NULL);
    osn_animation *clip = add_clip(s, "x", 20);
    /* Four equal keys, then seven that are within the tolerance of their first, then one outside.
     */
    const float xs[] = {1, 1, 1, 1, 2, 2, 2.0005f, 2, 2.0009f, 2, 2, 2.002f};
    for (int i = 0; i < 12; i++)
        ADD_KEYS(clip, 0, key_at((float)i, xs[i], 0));
    osn_skeleton_optimise(s, true);
    const osn_track *track = osn_animation_track(clip, 0);
    const float times[] = {0, 1, 2, 3, 4, 5, 9, 10, 11};
    ck_assert_uint_eq(osn_track_key_count(track), 9);
    for (size_t i = 0; i < 9; i++)
        ck_assert_float_eq(osn_track_key_time(track, i), times[i]);
    osn_skeleton_release(s);
}
END_TEST

START_TEST(overlong_quaternions_are_not_all_equal) {
    osn_skeleton *s = make_chain("a", 1, NULL);
    osn_animation *clip = add_clip(s, "x", 9);
    for (int i = 0; i < 9; i++)
        ADD_KEYS(clip, 0, {(float)i, {{0, 0, 0}, {2, 0.1f * (float)i, 0, 0}, {1, 1, 1}}});
    osn_skeleton_optimise(s, true);
    ck_assert_uint_eq(count_keys(s), 9);
    osn_skeleton_release(s);
}
END_TEST

START_TEST(a_bone_loses_its_tracks_only_if_no_clip_moves_it) {
    osn_skeleton *s = make_chain("abc", 1, NULL);
    osn_animation *x = add_clip(s, "x", 1), *y = add_clip(s, "y", 1);
    ADD_KEYS(x, 0, key_at(0, 0.0009f, 0.01f));
    ADD_KEYS(x, 1, key_at(0, 0, 0));
    ADD_KEYS(x, 2, {0, {{0, 0, 0}, {1, 0, 0, 0}, {1, 1.01f, 1}}});
    ADD_KEYS(y, 0, {0, {{0, 0, 0}, {-1, 0, 0, 0}, {1, 1, 1}}});
    ADD_KEYS(y, 1, key_at(0, 0, 0.2f));
    osn_skeleton_optimise(s, false);
    ck_assert_uint_eq(count_keys(s), 5);
    osn_skeleton_optimise(s, true);
    ck_assert_uint_eq(count_keys(s), 3);
    ck_assert_int_eq(osn_track_handle(osn_animation_track(x, 0)), 1);
    ck_assert_ptr_nonnull(osn_animation_find_track(x, OSN_TRACK_NODE, 2));

    osn_animation_set_base(y, "x", 0, NULL);
    osn_animation_optimise(x, true);
    ck_assert_uint_eq(osn_animation_track_count(x), 2);
    osn_animation_set_base(y, NULL, 0, NULL);
    osn_animation_optimise(x, false);
    ck_assert_uint_eq(osn_animation_track_count(x), 2);
    osn_animation_optimise(x, true);
    ck_assert_uint_eq(osn_animation_track_count(x), 1);
    osn_skeleton_release(s);
}
END_TEST

START_TEST(vertex_tracks_without_effect_go) {
    osn_animation *clip = osn_animation_create("x", 1, NULL, NULL);
    osn_animation_add_track(clip, OSN_TRACK_MORPH, 0, NULL);
    osn_animation_add_track(clip, OSN_TRACK_NUMERIC, 0, NULL);
    for (int i = 0; i < 2; i++)
        osn_track_add_pose_keys(osn_animation_add_track(clip, OSN_TRACK_POSE, 1 + i, NULL),
                                &(osn_pose_key){0, 1, &(osn_pose_ref){0, (float)-i}}, 1, NULL);
    osn_animation_optimise(clip, false);
    ck_assert_uint_eq(osn_animation_track_count(clip), 2);
    ck_assert_ptr_nonnull(osn_animation_find_track(clip, OSN_TRACK_POSE, 2));
    osn_animation_destroy(clip);
}
END_TEST

START_TEST(a_mesh_keeps_idle_tracks_that_a_base_gives_meaning) {
    static const char *const names[] = {"base", "based", "own base", "plain"};
    osn_mesh *mesh = osn_mesh_create("x", NULL, NULL);
    osn_mesh_add_shared_geometry(mesh, 1, NULL);
    for (size_t i = 0; i < 4; i++)
        ck_assert_ptr_nonnull(osn_animation_add_track(
            osn_mesh_add_animation(mesh, names[i], 1, NULL), OSN_TRACK_POSE, 0, NULL));
    osn_animation_set_base(osn_mesh_animation(mesh, 1), "base", 0, NULL);
    osn_animation_set_base(osn_mesh_animation(mesh, 2), "", 0, NULL);
    osn_mesh_optimise(mesh);
    for (size_t i = 0; i < 4; i++)
        ck_assert_uint_eq(osn_animation_track_count(osn_mesh_animation(mesh, i)), i < 2);
    osn_mesh_release(mesh);
}
END_TEST

void add_optimise_tests(TCase *tests) {
    tcase_add_test(tests, a_mesh_keeps_idle_tracks_that_a_base_gives_meaning);
    tcase_add_test(tests, runs_keep_two_keys_at_each_end);
    tcase_add_test(tests, overlong_quaternions_are_not_all_equal);
    tcase_add_test(tests, a_bone_loses_its_tracks_only_if_no_clip_moves_it);
    tcase_add_test(tests, vertex_tracks_without_effect_go);
}

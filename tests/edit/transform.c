#include "edit/fixtures.h"

static osn_vec3 z_up_doubled(osn_vec3 v) {
    return osn_vec3_make(2 * v.x, -2 * v.z, 2 * v.y);
}

START_TEST(bones_and_skin_follow_under_non_uniform_scales) {
    osn_error error;
    osn_skeleton *before = make_random_rig(30, 5), *after = osn_skeleton_clone(before, NULL, NULL);
    osn_quat turn = osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), TEST_PI / 2);
    ASSERT_OK(osn_skeleton_transform(after, 2, turn, &error));
    ck_assert_float_eq(test_vec3_gap(osn_skeleton_binding(after, 3).position,
                                     z_up_doubled(osn_skeleton_binding(before, 3).position)),
                       0);
    osn_matrix old[8], now[8];
    const osn_vec3 vertex = {0.3f, -1, 2};
    for (int i = 0; i < 9; i++) {
        play(before, RANDOM_CLIPS[i % 3], 0.23f * (float)i);
        play(after, RANDOM_CLIPS[i % 3], 0.23f * (float)i);
        osn_skeleton_matrices(before, old);
        osn_skeleton_matrices(after, now);
        for (int bone = 0; bone < 8; bone++)
            ck_assert_float_le(test_vec3_gap(osn_matrix_point(&now[bone], z_up_doubled(vertex)),
                                             z_up_doubled(osn_matrix_point(&old[bone], vertex))),
                               2e-5);
    }
    osn_skeleton_release(before);
    osn_skeleton_release(after);
}
END_TEST

START_TEST(slanting_rotations_links_and_wrong_calls) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *s = make_chain("ab", 1, &warnings);
    osn_animation *clip = add_clip(s, "x", 1);
    ADD_KEYS(clip, 1, key_at(0, 1, 0));
    ASSERT_OK(osn_skeleton_add_link(s, "moves", NULL, 1, &error));
    ASSERT_OK(osn_skeleton_transform(s, 1, about_z(60), &error));
    ASSERT_VEC3(place_at(s, "x", 0, "b"), 1, sqrtf(3), 0, 1e-6);
    ck_assert_ptr_nonnull(strstr(warnings.text, "first 'moves', need the same change"));

    ADD_KEYS(clip, 0, {0, {{1e30f, 0, 0}, {1, 0, 0, 0}, {1, 2, 1}}});
    ASSERT_FAILS(osn_skeleton_transform(s, 1, about_z(60), &error), OSN_ERROR_UNSUPPORTED,
                 "animation 'x': a non-uniform scale");
    ASSERT_FAILS(osn_skeleton_transform(s, 1e10f, about_z(0), &error), OSN_ERROR_LIMIT,
                 "too large");
    ASSERT_FAILS(osn_skeleton_transform(s, -1, about_z(0), &error), OSN_ERROR_ARGUMENT, "scale");
    ASSERT_FAILS(osn_skeleton_transform(s, 1, osn_quat_make(NAN, 0, 0, 0), &error),
                 OSN_ERROR_ARGUMENT, "rotation");
    ASSERT_VEC3(osn_skeleton_binding(s, 1).position, 0.5f, sqrtf(0.75f), 0, 1e-6);
    osn_skeleton_release(s);
    s = make_random_rig(1, 2);
    ASSERT_FAILS(osn_skeleton_transform(s, 1, about_z(10), &error), OSN_ERROR_UNSUPPORTED,
                 "bone 'a'");
    osn_skeleton_release(s);
}
END_TEST

void add_transform_tests(TCase *tests) {
    tcase_add_test(tests, bones_and_skin_follow_under_non_uniform_scales);
    tcase_add_test(tests, slanting_rotations_links_and_wrong_calls);
}

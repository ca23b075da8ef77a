#include "edit/bodies.h"

/* Every bone rotates, and the hips travel. */
static void add_dance(osn_skeleton *body, convention names, uint64_t seed) {
    test_random random = {seed};
    osn_animation *dance = add_clip(body, "dance", 2);
    int hips = osn_skeleton_find_bone(body, part_name(names, HIPS, false));
    for (int bone = 1; bone < osn_skeleton_bone_count(body); bone++)
        for (int k = 0; k < 3; k++) {
            osn_transform_key key = key_at((float)k, 0, 0);
            key.offset.orientation = osn_quat_from_axis_angle(test_random_vec3(&random, -1, 1), 1);
            if (bone == hips)
                key.offset.position = test_random_vec3(&random, -1, 1);
            add_keys(dance, bone, &key, 1);
        }
}

START_TEST(each_bone_goes_where_its_partner_was_reflected) {
    osn_error error;
    convention names = (convention)(_i % CONVENTIONS);
    bool sideways = _i >= CONVENTIONS;
    osn_quat stance = osn_quat_from_axis_angle(osn_vec3_make(0, 1, 0), sideways ? TEST_PI / 2 : 0);
    test_warnings warnings = {0};
    osn_skeleton *after =
        make_body((build){.names = names, .size = 1, .arm_droop = 30, .stance = stance, .axes = _i},
                  &warnings);
    add_dance(after, names, 5 + _i);
    osn_skeleton *before = osn_skeleton_clone(after, NULL, NULL);
    ASSERT_OK(osn_skeleton_mirror_clip(after, "dance", NULL, &error));
    ck_assert_int_eq(warnings.count, 0);
    osn_vec3 flip = sideways ? osn_vec3_make(1, 1, -1) : osn_vec3_make(-1, 1, 1);
    float worst = 0;
    for (int i = 0; i < 4 * PARTS; i++) {
        float time = i % 4 < 2 ? 0.37f : 2;
        osn_vec3 was = place_at(before, "dance", time, part_name(names, (part)(i / 4), i % 2));
        osn_vec3 is = place_at(after, "dance", time, part_name(names, (part)(i / 4), !(i % 2)));
        worst = fmaxf(worst, test_vec3_gap(is, osn_vec3_mul(was, flip)));
    }
    ck_assert_float_le(worst, 1e-4);
    ASSERT_OK(osn_skeleton_mirror_clip(after, "dance", NULL, &error));
    ck_assert_float_le(worst_gap(before, after, "dance", 7, 0.1f), 1e-4);
    osn_skeleton_release(before);
    osn_skeleton_release(after);
}
END_TEST

START_TEST(an_arm_that_holds_a_sword_pairs_or_is_named) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *body = make_body((build){.names = NUMBERS, .size = 1}, &warnings);
    int hand = osn_skeleton_find_bone(body, part_name(NUMBERS, HAND, true));
    osn_transform blade = key_at(0, 0.01f, 0).offset;
    add_dance(body, NUMBERS, 3);
    for (int i = 0; i < (_i ? 20 : 1); i++)
        osn_skeleton_add_bone(body, (char[]){'s', (char)('a' + i), 0}, hand, &blade, NULL);
    osn_vec3 was = place_at(body, "dance", 1, part_name(NUMBERS, HAND, false));
    ASSERT_OK(osn_skeleton_mirror_clip(body, "dance", NULL, &error));
    ck_assert_int_eq(warnings.count, _i);
    if (_i == 0)
        ASSERT_VEC3(place_at(body, "dance", 1, part_name(NUMBERS, HAND, true)), -was.x, was.y,
                    was.z, 1e-4);
    osn_skeleton_release(body);
}
END_TEST

static osn_skeleton *swept;

static bool mirror(osn_skeleton *skeleton, osn_error *error) {
    return osn_skeleton_mirror_clip(skeleton, "wave", NULL, error);
}

static bool attempt_mirror(const osn_options *options, osn_error *error) {
    return try_edit(swept, options, mirror, error);
}

START_TEST(mirroring_fails_cleanly) {
    osn_error error;
    swept = make_chain("a", 1, NULL);
    osn_transform left = key_at(0, 1, 0).offset, right = key_at(0, -1, 0).offset;
    int arm = osn_skeleton_add_bone(swept, "arm.L", 0, &left, NULL);
    osn_skeleton_add_bone(swept, "arm.R", 0, &right, NULL);
    ADD_KEYS(add_clip(swept, "wave", 1), arm, key_at(0, 0, 0), key_at(1, 1, 45));
    test_sweep_allocations(attempt_mirror);
    ASSERT_FAILS(osn_skeleton_mirror_clip(swept, "x", NULL, &error), OSN_ERROR_NOT_FOUND, "'x'");
    ASSERT_OK(mirror(swept, &error));
    ASSERT_VEC3(place_at(swept, "wave", 1, "arm.R"), -2, 0, 0, 1e-6);
    ASSERT_VEC3(place_at(swept, "wave", 1, "arm.L"), 1, 0, 0, 1e-6);
    osn_skeleton_release(swept);
}
END_TEST

void add_mirror_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_bone_goes_where_its_partner_was_reflected, 0, 2 * CONVENTIONS);
    tcase_add_loop_test(tests, an_arm_that_holds_a_sword_pairs_or_is_named, 0, 2);
    tcase_add_test(tests, mirroring_fails_cleanly);
}

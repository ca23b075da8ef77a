#include "edit/bodies.h"

static int bone_of(const osn_skeleton *s, convention names, part which, bool right) {
    return osn_skeleton_find_bone(s, part_name(names, which, right));
}

/* A Mixamo rig in a T pose. In "dance" every bone rotates, and the root goes 2 forward. */
static osn_skeleton *make_dancer(void) {
    test_random random = {9};
    osn_skeleton *s = make_body((build){.names = MIXAMO, .size = 1, .axes = 1}, NULL);
    osn_animation *dance = add_clip(s, "dance", 1);
    ADD_KEYS(dance, 0, key_at(0, 0, 0), {1, {{0, 0, 2}, {1, 0, 0, 0}, {1, 1, 1}}});
    for (int bone = 1; bone < osn_skeleton_bone_count(s); bone++) {
        osn_quat rotation = osn_quat_from_axis_angle(test_random_vec3(&random, -1, 1), 0.7f);
        ADD_KEYS(dance, bone, key_at(0, 0, 0), {0.8f, {{0, 0, 0}, rotation, {1, 1, 1}}});
    }
    return s;
}

/* The same body in other clothes must stand exactly as the source does, but for size and facing. */
START_TEST(names_axes_rest_pose_facing_and_size_make_no_difference) {
    static const osn_quat stances[] = {
        {1, 0, 0, 0}, {0, 0, 1, 0}, {1, 1, 0, 0}, {0.9f, 0, 0.4f, 0}, {1, 1, 1, 1}};
    osn_error error;
    test_warnings warnings = {0};
    build how = {(convention)(_i % NUMBERS),
                 1 + 20 * (float)_i,
                 15 * (float)(_i % 6),
                 stances[_i % 5],
                 _i == 6,
                 (uint64_t)_i};
    osn_skeleton *source = make_dancer(), *target = make_body(how, &warnings);
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ck_assert_int_eq(warnings.count, 0);
    float worst = 0;
    for (int step = 0; step <= 7; step++) {
        play(source, "dance", (float)step / 7);
        play(target, "dance", (float)step / 7);
        for (int i = 0; i < 2 * PARTS; i++) {
            bool right = i % 2;
            osn_vec3 from = bone_now(source, part_name(MIXAMO, (part)(i / 2), right)).position;
            osn_vec3 to =
                bone_now(target, part_name(how.names, (part)(i / 2), right != how.mirrored))
                    .position;
            from = osn_quat_rotate(osn_quat_normalise(how.stance), from);
            worst = fmaxf(worst, test_vec3_gap(osn_vec3_scale(to, 1 / how.size), from));
        }
    }
    ck_assert_float_le(worst, 2e-3);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(a_map_stands_in_for_names) {
    osn_error error;
    osn_skeleton *source = make_dancer();
    osn_skeleton *target = make_body((build){NUMBERS, 3, 45, {0, 0, 1, 0}, false, 5}, NULL);
    osn_bone_map *map = osn_bone_map_create(NULL, NULL, NULL);
    osn_retarget_options options = {.map = map, .match = OSN_MATCH_NONE};
    ASSERT_FAILS(osn_skeleton_retarget(target, source, &options, &error), OSN_ERROR_NOT_FOUND,
                 "none of its animated bones");
    for (int i = 0; i < 2 * PARTS; i++)
        ASSERT_OK(osn_bone_map_add(map, part_name(MIXAMO, (part)(i / 2), i % 2),
                                   part_name(NUMBERS, (part)(i / 2), i % 2), &error));
    ASSERT_OK(osn_skeleton_retarget(target, source, &options, &error));
    osn_vec3 hand = place_at(source, "dance", 0.6f, "mixamorig:LeftHand");
    ASSERT_VEC3(place_at(target, "dance", 0.6f, part_name(NUMBERS, HAND, false)), -3 * hand.x,
                3 * hand.y, -3 * hand.z, 5e-3);
    osn_bone_map_destroy(map);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(travel_follows_the_legs_and_feet_stay_on_the_ground) {
    osn_error error;
    osn_skeleton *source = make_dancer(),
                 *target = make_body((build){.names = BLENDER, .size = 1}, NULL);
    /* Thighs of 1.4 that splay, so that the legs are twice as long and the ankles at 1 - 1.12 -
     * 0.4. */
    for (int right = 0; right < 2; right++) {
        osn_transform shin = {{right ? -0.84f : 0.84f, -1.12f, 0}, {1, 0, 0, 0}, {1, 1, 1}};
        osn_skeleton_set_binding(target, bone_of(target, BLENDER, SHIN, right), &shin);
    }
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ASSERT_VEC3(place_at(target, "dance", 0, "foot.L"), 0.1f, -0.52f, 0, 1e-3);
    /* The height of the hips gives way a little to the feet. */
    osn_vec3 hips = place_at(target, "dance", 1, "hips");
    ASSERT_VEC3(osn_vec3_make(hips.x, 0, hips.z), 0, 0, 4, 1e-3);
    ck_assert_float_eq_tol(hips.y, 1.28f, 0.01f);
    osn_retarget_options options = {.clips.prefix = "2", .same_rest_pose = true, .travel_scale = 5};
    ASSERT_OK(osn_skeleton_retarget(target, source, &options, &error));
    ASSERT_VEC3(place_at(target, "2dance", 0, "foot.L"), 0.94f, -0.52f, 0, 1e-3);
    ASSERT_VEC3(place_at(target, "2dance", 1, "hips"), 0, 1, 10, 1e-3);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(partial_and_additive_clips_stay_so) {
    osn_error error;
    osn_skeleton *source = make_body((build){.names = MIXAMO, .size = 1}, NULL);
    osn_skeleton *target = make_body((build){.names = BIPED, .size = 1, .arm_droop = 90}, NULL);
    int arm = bone_of(source, MIXAMO, UPPER_ARM, false);
    ADD_KEYS(add_clip(source, "raise", 1), arm, key_at(0, 0, 90));
    ADD_KEYS(add_clip(source, "nudge", 1), arm, key_at(0, 0, 20), key_at(1, 0, 110));
    osn_animation_set_base(osn_skeleton_animation(source, 1), "", 0, NULL);
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ck_assert_uint_eq(osn_animation_track_count(osn_skeleton_animation(target, 0)), 1);
    ASSERT_VEC3(place_at(target, "raise", 0, "Bip01 L Forearm"), 0.2f, 1.75f, 0, 1e-3);
    ASSERT_VEC3(place_at(target, "nudge", 0, "Bip01 L Forearm"), 0.2f, 1.15f, 0, 1e-3);
    ASSERT_VEC3(place_at(target, "nudge", 1, "Bip01 L Forearm"), 0.5f, 1.45f, 0, 1e-3);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(shoulders_that_hang_with_the_arms_are_no_shrug) {
    osn_error error;
    osn_skeleton *source = make_body((build){.names = MIXAMO, .size = 1, .arm_droop = 60}, NULL);
    osn_skeleton *target = make_body((build){.names = BLENDER, .size = 1}, NULL);
    int clavicle = bone_of(source, MIXAMO, CLAVICLE, false);
    osn_transform lowered = osn_skeleton_binding(source, clavicle);
    lowered.orientation = about_z(-15);
    osn_skeleton_set_binding(source, clavicle, &lowered);
    ADD_KEYS(add_clip(source, "level", 1), clavicle, key_at(0, 0, 15));
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ASSERT_VEC3(place_at(target, "level", 0, "upper_arm.L"), 0.2f, 1.45f, 0, 1e-3);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(a_trunk_apart_from_the_hips_goes_with_them) {
    osn_error error;
    osn_skeleton *source = make_dancer(),
                 *target = make_body((build){.names = BLENDER, .size = 2}, NULL);
    int spine = bone_of(target, BLENDER, SPINE, false);
    osn_skeleton_set_parent(target, spine, OSN_NO_BONE, NULL);
    osn_skeleton_set_binding(target, spine,
                             &(osn_transform){{0, 2.2f, 0}, {1, 0, 0, 0}, {1, 1, 1}});
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    osn_vec3 head = place_at(source, "dance", 0.9f, "mixamorig:Head");
    ASSERT_VEC3(place_at(target, "dance", 0.9f, "head"), 2 * head.x, 2 * head.y, 2 * head.z, 3e-3);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

/* Steps, translations and scales too, on a rig that is no humanoid. */
START_TEST(any_rig_follows_a_rotated_and_resized_copy_of_itself) {
    osn_error error;
    osn_skeleton *source = make_random_rig(40 + _i, 5),
                 *wanted = osn_skeleton_clone(source, NULL, NULL);
    if (_i == 2)
        for (int i = 0; i < 2; i++)
            osn_animation_set_modes(
                osn_skeleton_animation(i ? source : wanted, 0),
                &(osn_animation_modes){.interpolation = OSN_INTERPOLATION_SPLINE});
    ASSERT_OK(osn_skeleton_transform(wanted, 3, about_z(90 * (float)_i), &error));
    osn_skeleton *target = osn_skeleton_clone(wanted, NULL, NULL);
    osn_retarget_options options = {.clips.clash = OSN_CLASH_REPLACE};
    ASSERT_OK(osn_skeleton_retarget(target, source, &options, &error));
    for (int clip = 0; clip < 3; clip++)
        ck_assert_float_le(worst_gap(wanted, target, RANDOM_CLIPS[clip], 37, 0.3f), 0.01);
    osn_skeleton_release(source);
    osn_skeleton_release(wanted);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(warnings_and_wrong_calls) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *source = make_chain("abc", 1, NULL), *target = make_chain("acb", 1, &warnings);
    ADD_KEYS(add_clip(source, "x", INFINITY), 0, key_at(0, 0, 0), key_at(3, 1, 0));
    ASSERT_FAILS(
        osn_skeleton_retarget(target, source, &(osn_retarget_options){.travel_scale = NAN}, &error),
        OSN_ERROR_ARGUMENT, "travel scale");
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ck_assert_ptr_nonnull(strstr(warnings.text, "1 matched bone(s) lie on another branch"));
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

static osn_skeleton *swept_source, *swept_target;

static bool retarget(osn_skeleton *target, osn_error *error) {
    return osn_skeleton_retarget(target, swept_source, NULL, error);
}

static bool attempt_retarget(const osn_options *options, osn_error *error) {
    return try_edit(swept_target, options, retarget, error);
}

void sweep_retarget(osn_skeleton *source, osn_skeleton *target) {
    swept_source = source;
    swept_target = target;
    test_sweep_allocations(attempt_retarget);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}

START_TEST(retargeting_survives_failed_allocations) {
    osn_skeleton *source = make_body((build){.names = MIXAMO, .size = 1}, NULL);
    ADD_KEYS(add_clip(source, "x", 1), 1, key_at(0, 0, 0), key_at(1, 1, 10));
    sweep_retarget(source, make_body((build){.names = BIPED, .size = 1}, NULL));
}
END_TEST

void add_retarget_tests(TCase *tests) {
    tcase_add_loop_test(tests, names_axes_rest_pose_facing_and_size_make_no_difference, 0, 8);
    tcase_add_test(tests, a_map_stands_in_for_names);
    tcase_add_test(tests, travel_follows_the_legs_and_feet_stay_on_the_ground);
    tcase_add_test(tests, partial_and_additive_clips_stay_so);
    tcase_add_test(tests, shoulders_that_hang_with_the_arms_are_no_shrug);
    tcase_add_test(tests, a_trunk_apart_from_the_hips_goes_with_them);
    tcase_add_loop_test(tests, any_rig_follows_a_rotated_and_resized_copy_of_itself, 0, 3);
    tcase_add_test(tests, warnings_and_wrong_calls);
    tcase_add_test(tests, retargeting_survives_failed_allocations);
}

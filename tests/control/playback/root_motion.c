#include "control/fixtures.h"

enum { FLAT = OSN_AXIS_X | OSN_AXIS_Y };

#define ASSERT_PLACE(x, y, degrees, tolerance)                                                \
    do {                                                                                      \
        ASSERT_VEC3(hero.place.position, x, y, 0, tolerance);                                 \
        ASSERT_QUAT(hero.place.orientation, test_rotation_z(degrees).orientation, tolerance); \
    } while (0)

START_TEST(chosen_axes_leave_the_pose) {
    add_clip("go", 1, test_shift(2, 4, 8));
    begin(&hero);
    follow_root(&hero, "b0", OSN_AXIS_Y, 0);
    follow_root(&hero, "b0", OSN_AXIS_X | OSN_AXIS_Z, 0);
    PLAY("go", 0);
    step(&hero, 2.25f);
    ASSERT_VEC3(hero.place.position, 4.5f, 0, 18, 1e-5);
    ASSERT_VEC3(test_bone(hero.instance, 2).position, 2, 1, 0, 1e-6);
    step(&hero, -3.25f);
    ASSERT_VEC3(hero.place.position, -2, 0, -8, 1e-5);
    step(&hero, 0);
    ASSERT_VEC3(osn_controller_motion(hero.controller).position, 0, 0, 0, 0);
    PLAY("go", .ending = OSN_ENDING_HOLD);
    step(&hero, 9);
    ASSERT_VEC3(hero.place.position, 0, 0, 0, 1e-5);
    ASSERT_OK(osn_controller_set_root_motion(hero.controller, NULL, &error));
    ASSERT_VEC3(test_bone(hero.instance, 0).position, 2, 4, 8, 1e-6);
}
END_TEST

START_TEST(a_turning_loop_goes_round) {
    add_arc("corner", 1, 2, 90);
    begin(&hero);
    follow_root(&hero, "b0", FLAT, OSN_AXIS_Z);
    PLAY("corner", 0);
    step(&hero, 2);
    ASSERT_PLACE(0, 4, 180, 1e-5);
    step(&hero, 4001.5f);
    ASSERT_PLACE(-sqrtf(2), 2 - sqrtf(2), 315, 1e-3);
    ASSERT_VEC3(test_bone(hero.instance, 2).position, 2, 0, 0, 1e-5);
    step(&hero, -4004.5f);
    ASSERT_PLACE(-2, 2, -90, 1e-3);
}
END_TEST

START_TEST(a_fade_integrates_its_weights) {
    add_clip("slow", 1, test_shift(1, 0, 0));
    add_clip("fast", 0.5f, test_shift(0, 2, 0));
    test_ramp(chain, "rootless", 2, test_shift(9, 9, 9));
    begin(&hero);
    follow_root(&hero, "b0", FLAT, OSN_AXIS_Z);
    PLAY("slow", 0);
    PLAY("fast", .fade = 2);
    step(&hero, 1);
    ASSERT_PLACE(0.75f, 1, 0, 1e-5);
    step(&hero, 2);
    ASSERT_PLACE(1, 8, 0, 1e-5);
    PLAY("rootless", .fade = 1);
    step(&hero, 5);
    ASSERT_PLACE(1, 10, 0, 1e-5);
}
END_TEST

/* Equal speeds of pi, one straight and one at 180 degrees a second, make a circle of radius 2. */
START_TEST(a_blend_of_turns_makes_a_wider_circle) {
    static const float steps[][2] = {{2, 1}, {0.25f, 8}, {-2, 3}, {1002, 1}};
    add_clip("straight", 1, test_shift(TEST_PI, 0, 0));
    add_arc("circle", 2, 1, 360);
    begin(&hero);
    follow_root(&hero, "b0", FLAT, OSN_AXIS_Z);
    FADE("straight", 3, 0);
    FADE("circle", 3, 0);
    for (int i = 0; i < (int)steps[_i][1]; i++)
        step(&hero, steps[_i][0]);
    ASSERT_PLACE(0, 4, 180, 1e-3);
    ASSERT_VEC3(test_bone(hero.instance, 1).position, 1, 0, 0, 1e-5);
}
END_TEST

/* Clips that start together and run straight move the character as far as they move the bone. */
START_TEST(motion_is_blended_as_the_pose_is) {
    static const char *const clips[] = {"a", "b", "c", "d", "e"};
    test_random random = {11};
    for (int i = 0; i < 5; i++)
        test_ramp(chain, clips[i], i == 4, test_shift(test_uniform(&random, -3, 3), (float)i, 1));
    for (int round = 0; round < 150; round++) {
        begin(&hero);
        osn_instance_set_blend_mode(hero.instance, (osn_blend_mode)(round % 3));
        follow_root(&hero, "b0", FLAT | OSN_AXIS_Z, 0);
        for (int i = 0; i < 5; i++) {
            osn_state *played =
                test_play(hero.instance, clips[i], 0, test_uniform(&random, -0.2f, 1.2f));
            osn_state_set_layer(played, (int)test_below(&random, 3), test_below(&random, 3) == 0);
            if (test_below(&random, 2))
                osn_state_set_mask(played, 0, test_uniform(&random, 0, 1), NULL);
        }
        step(&hero, test_uniform(&random, 0, 1.3f));
        osn_controller_set_root_motion(hero.controller, NULL, NULL);
        ck_assert_float_le(test_vec3_gap(hero.place.position, test_bone(hero.instance, 0).position),
                           1e-5f);
    }
}
END_TEST

static osn_transform random_offset(test_random *random) {
    return (osn_transform){test_random_vec3(random, -2, 2), test_random_quat(random), {1, 1, 1}};
}

/* For any bind pose and axes, the moved character with the pose that is left stands exactly
 * where the clip alone puts it. */
START_TEST(motion_and_pose_make_up_the_clip) {
    test_random random = {(uint64_t)_i + 5};
    for (int bone = 0; bone < 3; bone++) {
        osn_transform binding = random_offset(&random);
        binding.scale = test_random_vec3(&random, 0.5f, 2);
        osn_skeleton_set_binding(chain, bone, &binding);
    }
    osn_transform_key keys[2] = {{0, osn_transform_identity()}, {1, random_offset(&random)}};
    if (_i % 2)
        keys[0].offset = random_offset(&random);
    osn_animation *clip = osn_skeleton_add_animation(chain, "go", 1, &error);
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, 1, &error);
    ASSERT_OK(osn_track_add_transform_keys(track, keys, 2, &error));
    osn_instance *plain = test_instance(chain);
    for (unsigned axes = 0; axes < 32; axes++) {
        float time = test_uniform(&random, 0, 1);
        begin(&hero);
        follow_root(&hero, "b1", axes % 8, 1u << axes / 8 >> 1);
        PLAY("go", 0);
        step(&hero, time);
        test_play(plain, "go", time, 1);
        osn_transform left = test_bone(hero.instance, 2);
        ck_assert_float_le(
            test_transform_gap(osn_transform_combine(&hero.place, &left), test_bone(plain, 2)),
            1e-4f);
        test_play(plain, "go", 0, 1);
        if (axes % 8 == 7)
            ck_assert_float_le(
                test_vec3_gap(test_bone(hero.instance, 1).position, test_bone(plain, 1).position),
                1e-4f);
    }
    osn_instance_destroy(plain);
}
END_TEST

START_TEST(only_the_turn_about_the_axis_is_taken) {
    static const osn_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    osn_vec3 axis = axes[_i], next = axes[(_i + 1) % 3];
    osn_quat lean = osn_quat_from_axis_angle(next, 0.5f), turn = osn_quat_from_axis_angle(axis, 1);
    add_clip("go", 1, (osn_transform){{0, 0, 0}, osn_quat_mul(turn, lean), {1, 1, 1}});
    begin(&hero);
    follow_root(&hero, "b0", 0, 1u << _i);
    PLAY("go", .ending = OSN_ENDING_HOLD);
    step(&hero, 1);
    ASSERT_QUAT(hero.place.orientation, turn, 1e-5f);
    ASSERT_QUAT(test_bone(hero.instance, 0).orientation, lean, 1e-5f);
}
END_TEST

START_TEST(a_root_that_starts_rotated_keeps_its_facing_and_its_way) {
    osn_transform start = test_rotation_z(90), end = start;
    end.position.x = 4;
    add_keyed_clip("sidestep", (osn_transform_key[]){{0, start}, {1, end}}, 2);
    begin(&hero);
    follow_root(&hero, "b0", FLAT, OSN_AXIS_Z);
    PLAY("sidestep", 0);
    step(&hero, 2.5f);
    ASSERT_PLACE(10, 0, 0, 1e-5);
    ASSERT_VEC3(test_bone(hero.instance, 2).position, 0, 2, 0, 1e-5);
}
END_TEST

START_TEST(a_manual_root_is_left_where_it_is_put) {
    osn_transform put = test_rotation_z(40);
    put.position = osn_vec3_make(5, -3, 7);
    add_arc("corner", 1, 2, 90);
    begin(&hero);
    follow_root(&hero, "b0", FLAT, OSN_AXIS_Z);
    PLAY("corner", 0);
    ASSERT_OK(osn_instance_set_manual(hero.instance, 0, (osn_manual_mode)(_i % 2),
                                      (osn_space)(_i / 2), &put, &error));
    step(&hero, 1.5f);
    ck_assert_float_le(test_transform_gap(test_bone(hero.instance, 0), put), 1e-5f);
    ASSERT_PLACE(sqrtf(2), 2 + sqrtf(2), 135, 1e-4);
}
END_TEST

START_TEST(extreme_fades_and_weights_give_finite_motion) {
    add_arc("corner", 1, 2, 90);
    add_clip("go", 1, test_shift(1, 0, 0));
    begin(&hero);
    follow_root(&hero, "b0", FLAT, OSN_AXIS_Z);
    PLAY("corner", 0);
    PLAY("go", .fade = _i == 0 ? 1e-42f : 0.1f, .weight = _i == 0 ? 1 : 3e38f);
    if (_i == 2)
        ASSERT_OK(osn_state_fill_mask(state("go"), 3e38f, &error));
    step(&hero, 1);
    ASSERT_PLACE(_i == 2 ? 0 : 1, 0, 0, 1e-4);
}
END_TEST

#define SET_ROOT(...) \
    osn_controller_set_root_motion(hero.controller, &(osn_root_motion_options){__VA_ARGS__}, &error)

START_TEST(wrong_roots_are_refused) {
    begin(&hero);
    ASSERT_FAILS(SET_ROOT(.bone = "hips"), OSN_ERROR_NOT_FOUND, "'hips'");
    ASSERT_FAILS(SET_ROOT(.travel = 1), OSN_ERROR_ARGUMENT, "a bone");
    ASSERT_FAILS(SET_ROOT(.bone = "b0", .travel = 8), OSN_ERROR_ARGUMENT, "axes");
    ASSERT_FAILS(SET_ROOT(.bone = "b0", .turn = FLAT), OSN_ERROR_ARGUMENT, "one axis");
}
END_TEST

void add_root_motion_tests(TCase *tests) {
    tcase_add_test(tests, chosen_axes_leave_the_pose);
    tcase_add_test(tests, a_turning_loop_goes_round);
    tcase_add_test(tests, a_fade_integrates_its_weights);
    tcase_add_loop_test(tests, a_blend_of_turns_makes_a_wider_circle, 0, 4);
    tcase_add_test(tests, motion_is_blended_as_the_pose_is);
    tcase_add_loop_test(tests, motion_and_pose_make_up_the_clip, 0, 8);
    tcase_add_test(tests, a_root_that_starts_rotated_keeps_its_facing_and_its_way);
    tcase_add_loop_test(tests, a_manual_root_is_left_where_it_is_put, 0, 6);
    tcase_add_loop_test(tests, only_the_turn_about_the_axis_is_taken, 0, 3);
    tcase_add_loop_test(tests, extreme_fades_and_weights_give_finite_motion, 0, 3);
    tcase_add_test(tests, wrong_roots_are_refused);
}

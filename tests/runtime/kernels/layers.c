/* Layered blending, beside the three results of Ogre's that it sets out to mend. */
#include "support/chain.h"

#define DEGREES(radians) ((radians)*180 / TEST_PI)

static void start(osn_blend_mode mode) {
    osn_instance_destroy(hero);
    hero = test_instance(chain);
    ASSERT_OK(osn_instance_set_blend_mode(hero, mode));
    ck_assert_int_eq(osn_instance_blend_mode(hero), mode);
}

static float heading(int bone) {
    osn_vec3 x = osn_quat_rotate(test_bone(hero, bone).orientation, osn_vec3_make(1, 0, 0));
    return DEGREES(atan2f(x.y, x.x));
}

START_TEST(clips_on_separate_bones_play_in_full) {
    test_ramp(chain, "legs", 0, test_shift(0, 2, 0));
    test_ramp(chain, "arms", 2, test_shift(0, 0, 4));
    start(OSN_BLEND_AVERAGE);
    test_play(hero, "legs", 1, 1);
    test_play(hero, "arms", 1, 1);
    ASSERT_VEC3(skinned(2, 2, 0, 0), 2, 1, 2, 1e-6);
    osn_instance_set_blend_mode(hero, OSN_BLEND_LAYERED);
    ASSERT_VEC3(skinned(2, 2, 0, 0), 2, 2, 4, 1e-6);
}
END_TEST

static osn_quat two_right_angles(osn_blend_mode mode, const char *first, const char *second) {
    start(mode);
    test_play(hero, first, 1, 1);
    test_play(hero, second, 1, 1);
    return test_bone(hero, 0).orientation;
}

START_TEST(the_order_of_enabling_does_not_matter) {
    osn_transform about_x = {{0, 0, 0}, {sqrtf(0.5f), sqrtf(0.5f), 0, 0}, {1, 1, 1}};
    test_ramp(chain, "x", 0, about_x);
    test_ramp(chain, "z", 0, test_rotation_z(90));
    osn_quat one = two_right_angles(OSN_BLEND_AVERAGE, "x", "z");
    ASSERT_NEAR(DEGREES(osn_quat_angle(one, two_right_angles(OSN_BLEND_AVERAGE, "z", "x"))), 33.7,
                0.1);
    one = two_right_angles(OSN_BLEND_LAYERED, "x", "z");
    ASSERT_QUAT(one, two_right_angles(OSN_BLEND_LAYERED, "z", "x"), 0);
    ASSERT_QUAT(one, osn_quat_make(2 / sqrtf(6), 1 / sqrtf(6), 0, 1 / sqrtf(6)), 1e-6f);
}
END_TEST

/* A layer lists its first 16 states, and walks to the others. Clip k lifts by k and weighs k, so
 * their mean is the sum of the squares over the sum, which is (2n + 1) / 3. */
START_TEST(a_layer_takes_the_mean_of_any_number_of_states) {
    char name[16];
    for (int k = 1; k <= _i; k++) {
        snprintf(name, sizeof name, "clip%d", k);
        test_ramp(chain, name, 0, test_shift(0, (float)k, 0));
    }
    hero = test_instance(chain);
    osn_instance_set_blend_mode(hero, OSN_BLEND_LAYERED);
    for (int k = _i; k >= 1; k--) {
        snprintf(name, sizeof name, "clip%d", k);
        test_play(hero, name, 1, (float)k);
    }
    ASSERT_VEC3(skinned(0, 0, 0, 0), 0, (float)(2 * _i + 1) / 3, 0, 1e-5);
}
END_TEST

START_TEST(rotations_take_the_arc_between_them) {
    test_ramp(chain, "left", 0, test_rotation_z(170));
    test_ramp(chain, "right", 0, test_rotation_z(-170));
    start(OSN_BLEND_AVERAGE);
    test_play(hero, "left", 1, 1);
    test_play(hero, "right", 1, 1);
    ASSERT_NEAR(heading(0), 0, 1e-3);
    osn_instance_set_blend_mode(hero, OSN_BLEND_LAYERED);
    ASSERT_NEAR(fabsf(heading(0)), 180, 1e-3);
}
END_TEST

START_TEST(a_higher_layer_overrides_by_its_weight) {
    test_ramp(chain, "low", 0,
              (osn_transform){{4, 0, 0}, test_rotation_z(20).orientation, {3, 3, 3}});
    test_ramp(chain, "low", 1, test_rotation_z(5));
    test_ramp(chain, "high", 0,
              (osn_transform){{0, 8, 0}, test_rotation_z(80).orientation, {1, 1, 5}});
    start(OSN_BLEND_LAYERED);
    osn_state *high = test_play(hero, "high", 1, 7);
    test_play(hero, "low", 1, 1);
    osn_state_set_layer(high, 2, false);
    ASSERT_VEC3(test_bone(hero, 0).position, 0, 8, 0, 1e-5);
    ASSERT_NEAR(heading(1), 85, 1e-3);
    ASSERT_OK(osn_state_set_mask(high, 0, 0.5f / 7, &error));
    ASSERT_VEC3(test_bone(hero, 0).position, 2, 4, 0, 1e-5);
    ASSERT_VEC3(test_bone(hero, 0).scale, 2, 2, 4, 1e-5);
    ASSERT_NEAR(heading(0), 50, 1e-3);
    osn_state_set_weight(high, -3);
    ASSERT_NEAR(heading(0), 20, 1e-3);
}
END_TEST

START_TEST(an_additive_state_adds_to_what_is_below) {
    test_ramp(chain, "extra", 0,
              (osn_transform){{0, 8, 0}, test_rotation_z(60).orientation, {3, 3, 3}});
    test_ramp(chain, "base", 0,
              (osn_transform){{4, 0, 0}, test_rotation_z(20).orientation, {2, 2, 2}});
    start(OSN_BLEND_LAYERED);
    osn_state_set_layer(test_play(hero, "extra", 1, 0.5f), 0, true);
    test_play(hero, "base", 1, 1);
    ASSERT_VEC3(test_bone(hero, 0).position, 4, 4, 0, 1e-5);
    ASSERT_VEC3(test_bone(hero, 0).scale, 4, 4, 4, 1e-5);
    ASSERT_NEAR(heading(0), 50, 1e-3);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("layers");
    TCase *tests = chain_case(suite);
    tcase_add_test(tests, clips_on_separate_bones_play_in_full);
    tcase_add_test(tests, the_order_of_enabling_does_not_matter);
    tcase_add_loop_test(tests, a_layer_takes_the_mean_of_any_number_of_states, 15, 20);
    tcase_add_test(tests, rotations_take_the_arc_between_them);
    tcase_add_test(tests, a_higher_layer_overrides_by_its_weight);
    tcase_add_test(tests, an_additive_state_adds_to_what_is_below);
    return suite;
}

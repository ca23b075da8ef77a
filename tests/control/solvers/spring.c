#include "control/solvers/bones.h"

/* At this frequency the angular rate is 10, so an acceleration of 100 pulls a tip by 1. */
#define RATE_10 (5 / TEST_PI)

static osn_spring *hang(const char *last, osn_spring_options options) {
    begin(&hero);
    osn_spring *spring = osn_spring_create(hero.instance, "b0", last, &options, &error);
    ASSERT_OK(spring);
    return spring;
}

static void move_to(osn_spring *spring, float y, float seconds) {
    osn_transform placement = test_shift(0, y, 0);
    ck_assert(osn_spring_set_placement(spring, &placement));
    step(&hero, seconds);
    joint(0);
}

/* How far across its bone a tip lies, for a bone of length 1 along x. */
static float deflection(int bone) {
    osn_vec3 way = osn_vec3_sub(joint(bone + 1), joint(bone));
    return way.y / way.x;
}

START_TEST(gravity_bends_it_as_far_as_the_spring_allows) {
    osn_spring *spring = hang("b2", (osn_spring_options){.frequency = RATE_10});
    ASSERT_VEC3(joint(2), 2, 0, 0, 0);
    osn_spring_set_acceleration(spring, osn_vec3_make(0, -75, 0));
    step(&hero, 1000);
    ASSERT_VEC3(joint(1), 0.8f, -0.6f, 0, 1e-4);
    osn_spring_reset(spring);
    ASSERT_VEC3(joint(2), 1.6f, -1.2f, 0, 1e-5);
    osn_spring_set_weight(spring, 0.5f);
    ASSERT_NEAR(deflection(0), -1.0 / 3, 1e-5);
    osn_spring_destroy(spring);

    spring = hang("b0", (osn_spring_options){.limit = radians(30), .tip = {1, 0, 0}});
    osn_spring_set_acceleration(spring, osn_vec3_make(-1e4f, 0, 1e4f));
    ASSERT_VEC3(joint(1), sqrtf(0.75f), 0, 0.5f, 1e-6);
    osn_spring_destroy(spring);
}
END_TEST

/* The world's -y is the model's +x before the turn, and a length of 1 there is 2 in the world. */
START_TEST(the_placement_rotates_scales_and_mirrors) {
    set_binding(0, (osn_transform){{0, 0, 0}, test_rotation_z(90).orientation, {-1, 1, 1}});
    osn_spring *spring = hang("b1", (osn_spring_options){.frequency = RATE_10});
    osn_spring_set_placement(
        spring, &(osn_transform){{1e4f, 0, 0}, test_rotation_z(90).orientation, {-2, 2, 2}});
    osn_spring_set_acceleration(spring, osn_vec3_make(0, -150, 0));
    ASSERT_VEC3(joint(1), 0.6f, -0.8f, 0, 1e-5);
    osn_spring_destroy(spring);
}
END_TEST

/* A character that sets off at 2 a second leaves the tip behind, by the textbook's solutions. */
START_TEST(a_start_gives_the_same_swing_at_any_step) {
    static const float dampings[] = {0.6f, 1, 1.25f};
    const double t = 0.5, wanted[] = {-2 * exp(-6 * t) * sin(8 * t) / 8, -2 * t * exp(-10 * t),
                                      -2 * (exp(-5 * t) - exp(-20 * t)) / 15};
    for (int steps = 1; steps <= 512; steps *= 8) {
        osn_spring *spring =
            hang("b1", (osn_spring_options){.frequency = RATE_10, .damping = dampings[_i]});
        move_to(spring, 0, 0);
        move_to(spring, 0, 0.1f);
        for (int i = 1; i <= steps; i++)
            move_to(spring, (float)i / (float)steps, (float)t / (float)steps);
        ASSERT_NEAR(deflection(0), wanted[_i], 1e-6);
        osn_spring_destroy(spring);
    }
}
END_TEST

/* The same start for two bones, against Euler's method with tiny steps. */
START_TEST(a_wave_runs_down_the_chain) {
    double offset[2] = {0, 0}, velocity[2] = {-2, -2};
    for (int i = 0; i < 250000; i++)
        for (int at = 0; at < 2; at++) {
            velocity[at] += 1e-6 * (100 * (at * offset[0] - offset[at]) - 16 * velocity[at]);
            offset[at] += 1e-6 * velocity[at];
        }
    osn_spring *spring = hang("b2", (osn_spring_options){.frequency = RATE_10, .damping = 0.8f});
    move_to(spring, 0, 0);
    move_to(spring, 0, 0.1f);
    for (int i = 1; i <= 32; i++)
        move_to(spring, (float)i / 64, 1.0f / 128);
    ASSERT_NEAR(deflection(0), offset[0], 1e-5);
    ASSERT_NEAR(deflection(1), offset[1] - offset[0], 1e-4);
    osn_spring_destroy(spring);
}
END_TEST

START_TEST(a_steady_run_and_a_teleport_leave_it_at_rest) {
    osn_spring *spring = hang("b2", (osn_spring_options){0});
    for (int i = 0; i < 5; i++) {
        move_to(spring, (float)i, 0.125f);
        ASSERT_VEC3(joint(2), 2, 0, 0, 1e-6);
    }
    osn_spring_reset(spring);
    move_to(spring, 500, 0.125f);
    ASSERT_VEC3(joint(2), 2, 0, 0, 1e-6);
    osn_spring_destroy(spring);
}
END_TEST

START_TEST(it_settles_after_any_steps) {
    static const float steps[] = {0, 1e-30f, 1e-6f, 0.004f, 0.016f, 0.25f, -0.1f, 7, 1e6f};
    static const float dampings[] = {0.02f, 0.5f, 1, 5};
    test_random random = {8};
    lengthen(20);
    osn_spring *spring =
        hang("b19", (osn_spring_options){.frequency = 30, .damping = dampings[_i]});
    for (int i = 0; i < 200; i++) {
        move_to(spring, test_uniform(&random, -50, 50), steps[test_below(&random, 9)]);
        ASSERT_NEAR(gap(joint(18), joint(19)), 1, 1e-4);
        ck_assert_float_ge(joint(1).x, 0);
    }
    for (int i = 0; i < 100; i++)
        move_to(spring, 0, 0.1f);
    ASSERT_VEC3(joint(19), 19, 0, 0, 1e-4);
    osn_spring_destroy(spring);
}
END_TEST

START_TEST(wrong_springs_are_refused) {
    osn_spring *spring = hang("b2", (osn_spring_options){0});
    osn_instance *at = hero.instance;
    osn_transform lost = test_shift(NAN, 0, 0);
    ck_assert(!osn_spring_set_placement(spring, &lost) && !osn_spring_set_weight(spring, 2) &&
              !osn_spring_set_acceleration(spring, lost.position));
    ASSERT_FAILS(osn_spring_create(at, "b1", "b1", NULL, &error), OSN_ERROR_ARGUMENT, "a tip");
    ASSERT_FAILS(osn_spring_create(at, "b2", "b1", NULL, &error), OSN_ERROR_ARGUMENT, "not below");
    ASSERT_FAILS(osn_spring_create(at, "b0", "b1", &(osn_spring_options){.damping = -1}, &error),
                 OSN_ERROR_ARGUMENT, "damping");
    osn_spring_destroy(spring);
    osn_spring_destroy(NULL);
}
END_TEST

void add_spring_tests(TCase *tests) {
    tcase_add_test(tests, gravity_bends_it_as_far_as_the_spring_allows);
    tcase_add_test(tests, the_placement_rotates_scales_and_mirrors);
    tcase_add_loop_test(tests, a_start_gives_the_same_swing_at_any_step, 0, 3);
    tcase_add_test(tests, a_wave_runs_down_the_chain);
    tcase_add_test(tests, a_steady_run_and_a_teleport_leave_it_at_rest);
    tcase_add_loop_test(tests, it_settles_after_any_steps, 0, 4);
    tcase_add_test(tests, wrong_springs_are_refused);
}

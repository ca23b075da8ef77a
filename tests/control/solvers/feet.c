#include "control/solvers/bones.h"

enum { PELVIS = 3, LEFT_HIP, LEFT_KNEE, LEFT_FOOT, LEFT_TOE, RIGHT_HIP, RIGHT_KNEE, RIGHT_FOOT };

static const osn_leg legs[] = {{.hip = "hip.L", .knee = "knee.L", .ankle = "foot.L"},
                               {.hip = "hip.R", .knee = "knee.R", .ankle = "foot.R"}};
static osn_ground grounds[2];
static bool has_ground[2];
static int questions;

static bool report(void *user, size_t leg, osn_vec3 ankle, osn_ground *ground) {
    (void)ankle;
    ++*(int *)user;
    *ground = grounds[leg];
    return has_ground[leg];
}

static void set_ground(int leg, osn_vec3 point, osn_vec3 normal) {
    grounds[leg] = (osn_ground){.point = point, .normal = normal};
    has_ground[leg] = true;
}

static void set_heights(float left, float right) {
    set_ground(0, osn_vec3_make(0, left, 0), osn_vec3_make(0, 1, 0));
    set_ground(1, osn_vec3_make(0, right, 0), osn_vec3_make(0, 1, 0));
}

/* Straight legs of 5 and 5 at x = 2 and -2. The ankles are 1 above the floor, and a toe is on it.
 */
static void add_legs(void) {
    add_bone("pelvis", 0, test_shift(0, 11, 0));
    add_bone("hip.L", PELVIS, test_shift(2, 0, 0));
    add_bone("knee.L", LEFT_HIP, test_shift(0, -5, 0));
    add_bone("foot.L", LEFT_KNEE, test_shift(0, -5, 0));
    add_bone("toe.L", LEFT_FOOT, test_shift(0, -1, 2));
    add_bone("hip.R", PELVIS, test_shift(-2, 0, 0));
    add_bone("knee.R", RIGHT_HIP, test_shift(0, -5, 0));
    add_bone("foot.R", RIGHT_KNEE, test_shift(0, -5, 0));
}

static osn_feet *plant(osn_feet_options options) {
    begin(&hero);
    osn_feet *feet =
        osn_feet_create(hero.instance, "pelvis", legs, 2, report, &questions, &options, &error);
    ASSERT_OK(feet);
    return feet;
}

START_TEST(the_pelvis_goes_down_with_the_lower_foot) {
    add_legs();
    osn_feet *feet = plant((osn_feet_options){0});
    set_heights(1, -3); /* the left leg spans 6: two triangles of 3, 4 and 5 */
    ASSERT_VEC3(joint(PELVIS), 0, 8, 0, 1e-5);
    ASSERT_VEC3(joint(RIGHT_FOOT), -2, -2, 0, 1e-5);
    ASSERT_VEC3(joint(LEFT_KNEE), 2, 5, 4, 1e-5);
    ASSERT_VEC3(joint(LEFT_FOOT), 2, 2, 0, 1e-5);
    ASSERT_VEC3(joint(LEFT_TOE), 2, 1, 2, 1e-5); /* level, though the shin leans by 53 degrees */
    ASSERT_VEC3(joint(2), 2, 0, 0, 0);
    ck_assert(osn_feet_set_weight(feet, 0.5f));
    ASSERT_VEC3(joint(PELVIS), 0, 9.5f, 0, 1e-5);
    ASSERT_VEC3(joint(LEFT_KNEE), 2, 5.5f, 3, 1e-5);
    ck_assert(osn_feet_set_weight(feet, 0));
    questions = 0;
    ASSERT_VEC3(joint(LEFT_FOOT), 2, 1, 0, 0);
    ck_assert_int_eq(questions, 0);
    osn_feet_destroy(feet);
}
END_TEST

START_TEST(the_sole_lies_on_the_slope) {
    add_legs();
    osn_feet *feet = plant((osn_feet_options){0});
    for (int leg = 0; leg < 2; leg++)
        set_ground(leg, osn_vec3_make(7, 30, 40), osn_vec3_make(0, 8, -6)); /* y = 0.75 z */
    ASSERT_VEC3(joint(LEFT_FOOT), 2, 1.25f, 0, 1e-5);
    ASSERT_VEC3(joint(LEFT_TOE), 2, 1.65f, 2.2f, 1e-5);
    osn_feet_destroy(feet);

    feet = plant((osn_feet_options){.limit = radians(10)});
    ASSERT_VEC3(axis_of(LEFT_FOOT, 0, 1, 0), 0, cosf(radians(10)), -sinf(radians(10)), 1e-6);
    osn_feet_destroy(feet);
}
END_TEST

START_TEST(a_lifted_foot_keeps_its_lift) {
    add_legs();
    test_ramp(chain, "lift", LEFT_HIP, test_shift(0, 1.5f, 0));
    osn_feet *feet = plant((osn_feet_options){0});
    test_play(hero.instance, "lift", 1, 1);
    set_heights(2, 0);
    ASSERT_VEC3(joint(LEFT_TOE), 2, 3.5f, 2, 1e-5);
    osn_feet_destroy(feet);
}
END_TEST

START_TEST(ground_out_of_reach_is_let_go_by_degrees) {
    static const float cases[][2] = {{-5, -5}, {-7.5f, -2.5f}, {-10, 0}, {-FLT_MAX, 0}, {99, 5}};
    add_legs();
    osn_feet *feet = plant((osn_feet_options){0});
    set_heights(cases[_i][0], 0);
    ASSERT_VEC3(joint(LEFT_FOOT), 2, 1 + cases[_i][1], 0, 1e-5);
    ASSERT_VEC3(joint(RIGHT_FOOT), -2, 1, 0, 1e-5);
    osn_feet_destroy(feet);
}
END_TEST

START_TEST(a_foot_without_ground_stays_as_animated) {
    static const osn_vec3 useless[][2] = {{{0, 3, 0}, {0, 1, 0}},  {{0, NAN, 0}, {0, 1, 0}},
                                          {{0, 3, 0}, {0, 0, 0}},  {{0, 3, 0}, {1, 0, 0}},
                                          {{0, 3, 0}, {0, -1, 0}}, {{0, 3, 0}, {0, INFINITY, 0}}};
    add_legs();
    osn_feet *feet = plant((osn_feet_options){0});
    set_heights(0, -1);
    set_ground(0, useless[_i][0], useless[_i][1]);
    has_ground[0] = _i > 0;
    ASSERT_VEC3(joint(LEFT_TOE), 2, 0, 2, 1e-5);
    ASSERT_VEC3(joint(PELVIS), 0, 10, 0, 1e-5);
    osn_feet_destroy(feet);
}
END_TEST

START_TEST(smoothing_takes_the_same_time_at_any_step) {
    add_legs();
    osn_feet *feet = plant((osn_feet_options){.smoothing = 0.25f});
    set_heights(1, 0);
    ASSERT_NEAR(joint(LEFT_FOOT).y, 2, 1e-5);
    set_heights(3, 0);
    ASSERT_NEAR(joint(LEFT_FOOT).y, 2, 1e-5);
    int steps = 1 << 3 * _i;
    for (int i = 0; i < steps; i++) {
        step(&hero, 0.5f / (float)steps);
        joint(0);
    }
    ASSERT_NEAR(joint(LEFT_FOOT).y, 4 - 2 * exp(-2), 1e-5);
    osn_feet_reset(feet);
    ASSERT_NEAR(joint(LEFT_FOOT).y, 4, 1e-5);
    osn_feet_destroy(feet);
}
END_TEST

/* Twice the size, mirrored in x, with z up and the floor at z = -4. It faces -y. */
START_TEST(a_scaled_mirrored_rig_with_another_up_axis) {
    add_legs();
    osn_quat upright = osn_quat_from_axis_angle(osn_vec3_make(1, 0, 0), radians(90));
    set_binding(0, (osn_transform){{0, 0, -4}, upright, {-2, 2, 2}});
    osn_node_set_inherits_orientation(osn_skeleton_bone(chain, 2), _i == 0);
    osn_feet *feet = plant((osn_feet_options){.up = {0, 0, 3}, .forward = {0, -1, 0}, .floor = -4});
    set_ground(0, osn_vec3_make(0, 0, -2), osn_vec3_make(0, 0, 1));
    set_ground(1, osn_vec3_make(0, 0, -10), osn_vec3_make(0, 0, 1));
    ASSERT_VEC3(joint(PELVIS), 0, 0, 12, 1e-4);
    ASSERT_VEC3(joint(LEFT_KNEE), -4, -8, 6, 1e-4);
    ASSERT_VEC3(joint(LEFT_TOE), -4, -4, -2, 1e-4);
    osn_feet_destroy(feet);
}
END_TEST

START_TEST(wrong_feet_are_refused) {
    add_legs();
    osn_feet *feet = plant((osn_feet_options){0});
    osn_instance *at = hero.instance;
    const osn_leg twice[] = {legs[0], legs[0]},
                  nameless = {.hip = "hip.L", .knee = NULL, .ankle = "foot.L"};
    ck_assert(!osn_feet_set_weight(feet, NAN) && !osn_feet_set_weight(feet, -1));
    ASSERT_FAILS(osn_feet_create(at, "b1", legs, 2, report, NULL, NULL, &error), OSN_ERROR_ARGUMENT,
                 "'hip.L' is not below 'b1'");
    ASSERT_FAILS(osn_feet_create(at, "pelvis", twice, 2, report, NULL, NULL, &error),
                 OSN_ERROR_ARGUMENT, "overlap");
    ASSERT_FAILS(osn_feet_create(at, "pelvis", &nameless, 1, report, NULL, NULL, &error),
                 OSN_ERROR_ARGUMENT, "no name");
    ASSERT_FAILS(osn_feet_create(at, "pelvis", legs, 2, NULL, NULL, NULL, &error),
                 OSN_ERROR_ARGUMENT, "reports the ground");
    ASSERT_FAILS(osn_feet_create(at, "pelvis", legs, 2, report, NULL,
                                 &(osn_feet_options){.smoothing = NAN}, &error),
                 OSN_ERROR_ARGUMENT, "smoothing");
    osn_feet_destroy(feet);
    osn_feet_destroy(NULL);
}
END_TEST

void add_feet_tests(TCase *tests) {
    tcase_add_test(tests, the_pelvis_goes_down_with_the_lower_foot);
    tcase_add_test(tests, the_sole_lies_on_the_slope);
    tcase_add_test(tests, a_lifted_foot_keeps_its_lift);
    tcase_add_loop_test(tests, ground_out_of_reach_is_let_go_by_degrees, 0, 5);
    tcase_add_loop_test(tests, a_foot_without_ground_stays_as_animated, 0, 6);
    tcase_add_loop_test(tests, smoothing_takes_the_same_time_at_any_step, 0, 3);
    tcase_add_loop_test(tests, a_scaled_mirrored_rig_with_another_up_axis, 0, 2);
    tcase_add_test(tests, wrong_feet_are_refused);
}

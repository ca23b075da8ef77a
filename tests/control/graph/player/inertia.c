/* Inertial transitions, against the Hermite cubic that starts with the old pose and its velocity.
 */
#include "control/graph/fixtures.h"

static const char *const cut = "flag f\nclip a\nclip b\nmachine m\nstate a\nstate b\n"
                               "transition a -> b fade 0.5 curve inertial when f\n"
                               "transition b -> a fade 0.5 curve inertial when not f\n";

static void run_cut(const char *more) {
    char text[512];
    snprintf(text, sizeof text, "%s%soutput m", cut, more);
    run_graph(text);
    advance(1);
    set("f", 1);
}

/* What is left of an offset and its velocity, `time` into half a second. */
static double left(double offset, double velocity, double time) {
    double u = fmin(time / 0.5, 1);
    return offset * (2 * u * u * u - 3 * u * u + 1) + velocity * 0.5 * (u * u * u - 2 * u * u + u);
}

START_TEST(position_and_scale_follow_the_cubic) {
    add_slide("a", 4, 0, 8);
    add_slide("b", 4, 5, 1);
    add_track("a", 4, 1, test_scaling(1, 1, 1), test_scaling(1, 5, 1));
    run_cut("");
    for (int i = 0; i <= 6; i++) {
        advance(i ? 0.1f : 0);
        double time = 0.1 * i;
        ASSERT_NEAR(root_x(), 5 - time + left(2 - 5, 2 + 1, time), 1e-3);
        ASSERT_NEAR(local_pose(1).scale.y, 1 + left(1, 1, time), 1e-3);
        ck_assert_float_eq(node_time("a"), -1);
    }
}

/* Of the angle, in the `seconds` that follow. */
static float spin(float seconds) {
    float before = angle_about_z(1);
    advance(seconds);
    return (angle_about_z(1) - before) / seconds;
}

START_TEST(rotation_keeps_its_velocity_even_when_cut_twice) {
    add_track("a", 4, 1, test_rotation_z(0), test_rotation_z(120));
    add_track("b", 4, 1, test_rotation_z(-40), test_rotation_z(-120));
    run_cut("");
    advance(0);
    ASSERT_NEAR(angle_about_z(1), 30, 1e-3);
    ASSERT_NEAR(spin(0.0005f), 30, 1);
    advance(0.2f);
    float before = spin(0.0005f);
    set("f", 0);
    ASSERT_NEAR(spin(0.0005f), before, 2);
    advance(0.9995f);
    ASSERT_NEAR(angle_about_z(1), 30, 1e-3);
}

/* The speed falls from 2 to 0 along a curve whose mean is a half. */
START_TEST(root_motion_slows_down_smoothly) {
    add_slide("a", 4, 0, 8);
    add_slide("b", 4, 0, 0);
    run_cut("root-motion b0 travel x\n");
    advance(0.01f);
    ASSERT_NEAR(lead.place.position.x, 2.02, 1e-4);
    advance(1);
    ASSERT_NEAR(lead.place.position.x, 2.5, 1e-3);
}

/* The old clip jumps back by 2 as it loops, which is no velocity. */
START_TEST(a_seam_just_before_the_cut_is_no_velocity) {
    add_slide("a", 0.9995f, 0, 1.999f);
    add_slide("b", 4, 0, 0);
    run_cut("");
    advance(0.1f);
    ASSERT_NEAR(root_x(), left(0.001, 2, 0.1), 1e-3);
}

void add_graph_inertia_tests(TCase *tests) {
    tcase_add_test(tests, position_and_scale_follow_the_cubic);
    tcase_add_test(tests, rotation_keeps_its_velocity_even_when_cut_twice);
    tcase_add_test(tests, root_motion_slows_down_smoothly);
    tcase_add_test(tests, a_seam_just_before_the_cut_is_no_velocity);
}

#include "support/rigs.h"

#include "math/trig.h"

static osn_quat about_z(float degrees) {
    return test_rotation_z(degrees).orientation;
}

START_TEST(quaternions_rotate_the_right_way) {
    osn_quat about_x = osn_quat_from_axis_angle(osn_vec3_make(5, 0, 0), TEST_PI / 2);
    ASSERT_VEC3(osn_quat_rotate(about_z(90), osn_vec3_make(1, 0, 0)), 0, 1, 0, 1e-6);
    ASSERT_VEC3(osn_quat_rotate(osn_quat_mul(about_x, about_z(90)), osn_vec3_make(1, 0, 0)), 0, 0,
                1, 1e-6);
    ASSERT_QUAT(osn_quat_from_axis_angle(osn_vec3_make(0, 0, 0), 1), osn_quat_identity(), 0);
    ASSERT_QUAT(osn_quat_normalise(osn_quat_make(0, 0, 0, 0)), osn_quat_identity(), 0);
    ASSERT_QUAT(osn_quat_normalise(osn_quat_make(3e30f, 0, 4e30f, 0)),
                osn_quat_make(0.6f, 0, 0.8f, 0), 1e-6f);
    ASSERT_NEAR(osn_quat_angle(osn_quat_identity(), osn_quat_make(1, 1e-7f, 0, 0)), 2e-7, 1e-12);
    ASSERT_NEAR(osn_quat_angle(about_z(170), about_z(-170)), TEST_PI / 9, 1e-6);
}
END_TEST

START_TEST(mixes_take_the_arc_that_is_asked_for) {
    ASSERT_QUAT(osn_quat_slerp(about_z(0), about_z(120), 0.25f, true), about_z(30), 1e-6f);
    ASSERT_QUAT(osn_quat_slerp(about_z(0), about_z(240), 0.25f, true), about_z(-30), 1e-6f);
    ASSERT_QUAT(osn_quat_slerp(about_z(0), about_z(240), 0.25f, false), about_z(60), 1e-6f);
    ASSERT_QUAT(osn_quat_slerp(about_z(0), about_z(2), 0.5f, true), about_z(1), 1e-6f);
    ASSERT_QUAT(osn_quat_nlerp(about_z(0), about_z(180), 0.25f, false),
                osn_quat_make(3 / sqrtf(10), 0, 0, 1 / sqrtf(10)), 1e-6f);
}
END_TEST

START_TEST(between_reaches_any_direction) {
    test_random random = {1};
    for (int i = 0; i < 300; i++) {
        osn_vec3 from =
            i % 5 ? osn_vec3_normalise(test_random_vec3(&random, -1, 1)) : osn_vec3_make(1, 0, 0);
        osn_vec3 to = test_random_vec3(&random, -1, 1);
        if (i % 3)
            to = osn_vec3_sub(osn_vec3_scale(to, i % 3 == 1 ? 0 : 1e-5f), from);
        to = osn_vec3_normalise(to);
        ASSERT_VEC3(osn_quat_rotate(osn_quat_between(from, to), from), to.x, to.y, to.z, 3e-6);
    }
    ASSERT_QUAT(osn_quat_between(osn_vec3_make(0, 0, 0), osn_vec3_make(1, 0, 0)),
                osn_quat_identity(), 0);
}
END_TEST

START_TEST(decomposing_survives_half_turns_mirrors_and_flat_axes) {
    static const osn_vec3 scales[] = {{1, 2, 3}, {-1, 2, 3}, {1, 2, -3}, {0, 2, 3},
                                      {1, 0, 3}, {0, 2, 0},  {0, 0, 0}};
    test_random random = {2};
    for (int i = 0; i < 280; i++) {
        osn_transform t = {{4, 5, 6}, test_random_quat(&random), scales[i % 7]};
        if (i % 2)
            t.orientation = osn_quat_from_axis_angle(test_random_vec3(&random, -1, 1), TEST_PI);
        osn_matrix m = osn_matrix_from_transform(&t), inverse;
        osn_transform parts = osn_matrix_decompose(&m);
        ck_assert_float_lt(test_matrix_gap(osn_matrix_from_transform(&parts), m), 1e-5f);
        ck_assert_int_eq(osn_matrix_invert(&m, &inverse), i % 7 < 3);
        ck_assert_float_lt(test_matrix_gap(i % 7 < 3 ? osn_matrix_mul(&inverse, &m) : inverse,
                                           osn_matrix_identity()),
                           1e-5f);
    }
}
END_TEST

START_TEST(transforms_combine_without_shear) {
    osn_transform parent = {{1, 0, 0}, about_z(90), {2, 3, 1}},
                  local = {{1, 1, 0}, about_z(90), {5, 1, 1}};
    osn_transform derived = osn_transform_combine(&parent, &local);
    ck_assert_float_lt(
        test_transform_gap(derived, (osn_transform){{-2, 2, 0}, about_z(180), {10, 3, 1}}), 1e-6f);
    ck_assert_float_lt(test_transform_gap(osn_transform_relative(&parent, &derived), local), 1e-6f);
}
END_TEST

START_TEST(boxes_grow_and_rotate) {
    osn_box box = osn_box_empty(), none = box;
    osn_transform turn = test_rotation_z(90);
    osn_matrix m = osn_matrix_from_transform(&turn);
    none = osn_box_transform(&none, &m);
    osn_box_add_box(&box, &none);
    ck_assert(osn_box_is_empty(&box));
    osn_box_add_point(&box, osn_vec3_make(1, 0, 0));
    osn_box_add_box(&box, &(osn_box){{2, 1, -1}, {3, 5, 0}});
    box = osn_box_transform(&box, &m);
    ASSERT_VEC3(box.min, -5, 1, -1, 1e-6);
    ASSERT_VEC3(box.max, 0, 3, 0, 1e-6);
}
END_TEST

START_TEST(splines_pass_through_their_points) {
    const osn_vec3 points[] = {{0, 0, 0}, {8, 0, 0}, {8, 8, 0}, {0, 0, 0}};
    osn_position_spline open = {points, 3}, loop = {points, 4}, empty = {NULL, 0};
    ASSERT_VEC3(osn_position_spline_sample(&open, 0.25f), 4, -0.5f, 0, 1e-6);
    ASSERT_VEC3(osn_position_spline_segment(&loop, 0, 0.5f), 3.5f, -1, 0, 1e-6);
    ASSERT_VEC3(osn_position_spline_sample(&open, 7), 8, 8, 0, 0);
    ASSERT_VEC3(osn_position_spline_sample(&empty, NAN), 0, 0, 0, 0);
    const osn_quat turns[] = {about_z(0), about_z(40), about_z(80), about_z(120)};
    osn_rotation_spline steady = {turns, 4}, none = {NULL, 0};
    ASSERT_QUAT(osn_rotation_spline_segment(&steady, 1, 0.25f, true), about_z(50), 1e-6f);
    ASSERT_QUAT(osn_rotation_spline_segment(&steady, 0, 0.5f, true), about_z(17.5f), 1e-5f);
    ASSERT_QUAT(osn_rotation_spline_sample(&steady, 1, true), about_z(120), 0);
    ASSERT_QUAT(osn_rotation_spline_sample(&none, 0.5f, true), about_z(0), 0);
}
END_TEST

START_TEST(elementary_functions_agree_with_the_c_library) {
    test_random random = {3};
    double worst = 0;
    for (int i = 0; i < 20000; i++) {
        double scale = i % 4 ? 1 : 1e-6, x = test_uniform(&random, -7, 7) * scale;
        double y = test_uniform(&random, -7, 7), share = x / 7.001;
        osn_sin_cos both = osn_sin_cos_of(x);
        const double gaps[] = {both.sin - sin(x),
                               both.cos - cos(x),
                               osn_atan2(x, y) - atan2(x, y),
                               osn_acos(share) - acos(share),
                               osn_log1p(share) / log1p(share) - 1,
                               osn_log1p(y * y * 1e9) / log1p(y * y * 1e9) - 1,
                               osn_exp(x) / exp(x) - 1};
        for (size_t k = 0; k < sizeof gaps / sizeof *gaps; k++)
            worst = fabs(gaps[k]) <= worst ? worst : isnan(gaps[k]) ? INFINITY : fabs(gaps[k]);
    }
    ck_assert_double_le(worst, 3e-15);
    ASSERT_NEAR(osn_sin_cos_of(1e7).sin, sin(1e7), 1e-8);
    ck_assert(osn_atan2(0, 0) == 0 && osn_acos(2) == 0 && osn_exp(-1e300) == 0);
    ck_assert(isinf(osn_exp(1e300)) && isnan(osn_sin_cos_of(INFINITY).cos));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("math");
    TCase *tests = test_case(suite, "math");
    tcase_add_test(tests, quaternions_rotate_the_right_way);
    tcase_add_test(tests, mixes_take_the_arc_that_is_asked_for);
    tcase_add_test(tests, between_reaches_any_direction);
    tcase_add_test(tests, decomposing_survives_half_turns_mirrors_and_flat_axes);
    tcase_add_test(tests, transforms_combine_without_shear);
    tcase_add_test(tests, boxes_grow_and_rotate);
    tcase_add_test(tests, splines_pass_through_their_points);
    tcase_add_test(tests, elementary_functions_agree_with_the_c_library);
    return suite;
}

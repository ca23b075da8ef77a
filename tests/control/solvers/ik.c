#include "control/solvers/bones.h"

static osn_ik *make_limb(void) {
    begin(&hero);
    osn_ik *ik = osn_ik_create_two_bone(hero.instance, "b0", "b1", "b2", NULL, &error);
    ASSERT_OK(ik);
    return ik;
}

START_TEST(a_limb_makes_the_triangle) {
    set_binding(1, test_shift(3, 0, 0));
    set_binding(2, test_shift(4, 0, 0));
    osn_ik *ik = make_limb();
    ASSERT_VEC3(joint(2), 7, 0, 0, 0);
    osn_ik_set_target(ik, osn_vec3_make(0, 5, 0));
    osn_ik_set_pole(ik, &(osn_vec3){0, -7, 2});
    ASSERT_VEC3(joint(1), 0, 1.8f, 2.4f, 1e-5);
    ASSERT_VEC3(joint(2), 0, 5, 0, 1e-5);
    osn_ik_set_target(ik, osn_vec3_make(0, FLT_MAX, 0));
    ASSERT_VEC3(joint(2), 0, 7, 0, 1e-5);
    osn_ik_set_target(ik, osn_vec3_make(0, 0.5f, 0));
    ASSERT_VEC3(joint(1), 0, -3, 0, 1e-5);
    ASSERT_VEC3(joint(2), 0, 1, 0, 1e-5);
    osn_ik_destroy(ik);
    ASSERT_VEC3(joint(2), 7, 0, 0, 0);
}
END_TEST

START_TEST(weight_takes_a_share_of_each_rotation) {
    osn_ik *ik = make_limb();
    osn_ik_set_target(ik, osn_vec3_make(-1, 1, 0)); /* both joints turn by 90 degrees */
    osn_ik_set_pole(ik, &(osn_vec3){1, 1, 0});
    ASSERT_VEC3(joint(1), 0, 1, 0, 1e-5);
    ck_assert(osn_ik_set_weight(ik, 1.0f / 3));
    ASSERT_VEC3(joint(2), sqrtf(0.75f) + 0.5f, 0.5f + sqrtf(0.75f), 0, 1e-5);
    ck_assert(osn_ik_set_weight(ik, 0));
    ASSERT_VEC3(joint(2), 2, 0, 0, 0);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(the_end_can_keep_its_orientation) {
    set_binding(2, (osn_transform){{1, 0, 0}, test_rotation_z(30).orientation, {1, 1, 1}});
    begin(&hero);
    osn_ik *ik = osn_ik_create_two_bone(hero.instance, "b0", "b1", "b2",
                                        &(osn_ik_options){.keep_orientation = true}, &error);
    osn_ik_set_target(ik, osn_vec3_make(-1, 0.5f, 1));
    ASSERT_VEC3(joint(2), -1, 0.5f, 1, 1e-5);
    ASSERT_QUAT(test_bone(hero.instance, 2).orientation, test_rotation_z(30).orientation, 1e-6);
    osn_ik_set_weight(ik, 0.4f);
    ASSERT_QUAT(test_bone(hero.instance, 2).orientation, test_rotation_z(30).orientation, 1e-6);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(a_straight_limb_bends_as_it_was_bound) {
    set_binding(1, (osn_transform){{1, 0, 0}, test_rotation_z(-20).orientation, {1, 1, 1}});
    test_ramp(chain, "straighten", 1, test_rotation_z(20));
    osn_ik *ik = make_limb();
    test_play(hero.instance, "straighten", 1, 1);
    osn_ik_set_target(ik, osn_vec3_make(1.2f, 0, 0));
    ASSERT_VEC3(joint(1), 0.6f, 0.8f, 0, 1e-5);
    osn_ik_set_pole(ik, &(osn_vec3){9, 0, 0});
    ASSERT_VEC3(joint(1), 0.6f, 0.8f, 0, 1e-5);
    osn_ik_destroy(ik);
}
END_TEST

/* Mirrors, non-uniform scales, and a bone between each pair of joints. */
START_TEST(any_limb_comes_as_near_as_it_can) {
    test_random random = {3};
    lengthen(6);
    for (int round = 0; round < 200; round++) {
        for (int bone = 0; bone < 6; bone++)
            set_binding(bone, random_binding(&random));
        osn_node_set_inherits_orientation(osn_skeleton_bone(chain, 3), round % 5 != 0);
        begin(&hero);
        osn_vec3 top = joint(1), target = osn_vec3_add(top, test_random_vec3(&random, -2, 2));
        osn_vec3 pole = test_random_vec3(&random, -3, 3);
        float first = gap(top, joint(3)), second = gap(joint(3), joint(5));
        osn_ik *ik = osn_ik_create_two_bone(hero.instance, "b1", "b3", "b5", NULL, &error);
        ASSERT_OK(ik && osn_ik_set_target(ik, target) &&
                  osn_ik_set_pole(ik, round % 2 ? &pole : NULL));
        osn_vec3 way = osn_vec3_normalise(osn_vec3_sub(target, top));
        float reach = fmaxf(fabsf(first - second), fminf(gap(top, target), first + second));
        ck_assert_float_le(gap(joint(5), osn_vec3_add(top, osn_vec3_scale(way, reach))), 1e-4f);
        ASSERT_NEAR(gap(top, joint(3)), first, 1e-4);
        ASSERT_NEAR(gap(joint(3), joint(5)), second, 1e-4);
        osn_vec3 knee = osn_vec3_cross(way, osn_vec3_sub(joint(3), top));
        osn_vec3 side = osn_vec3_normalise(osn_vec3_cross(way, osn_vec3_sub(pole, top)));
        if (round % 2)
            ck_assert_float_le(gap(knee, osn_vec3_scale(side, osn_vec3_length(knee))), 1e-3f);
        osn_ik_destroy(ik);
    }
}
END_TEST

START_TEST(a_bone_of_no_length_leaves_the_other_to_point) {
    set_binding(1 + _i, test_shift(0, 0, 0));
    osn_ik *ik = make_limb();
    osn_ik_set_target(ik, osn_vec3_make(0, 0, 5));
    ASSERT_VEC3(joint(2), 0, 0, 1, 1e-6);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(aim_with_limit_weight_and_pole) {
    begin(&hero);
    osn_ik *ik = osn_ik_create_aim(hero.instance, "b1", NULL, &error);
    osn_ik_set_target(ik, osn_vec3_make(4, 0, 4));
    ASSERT_VEC3(axis_of(1, 0, 0, 1), 0.6f, 0, 0.8f, 1e-6);
    ASSERT_VEC3(joint(2), 1.8f, 0, -0.6f, 1e-6);
    osn_ik_set_pole(ik, &(osn_vec3){5, 0, -3});
    ASSERT_VEC3(axis_of(1, 0, 1, 0), 0.8f, 0, -0.6f, 1e-6);
    osn_ik_set_pole(ik, NULL);
    osn_ik_set_target(ik, osn_vec3_make(1, 0, -3));
    ASSERT_VEC3(axis_of(1, 0, 0, 1), 0, 0, -1, 1e-6);
    ASSERT_VEC3(axis_of(1, 0, 1, 0), 0, 1, 0, 1e-6);
    osn_ik_set_target(ik, osn_vec3_make(1, 0, 0));
    ASSERT_VEC3(axis_of(1, 0, 0, 1), 0, 0, 1, 1e-6);
    osn_ik_destroy(ik);

    ik = osn_ik_create_aim(hero.instance, "b1",
                           &(osn_ik_options){.forward = {2, 0, 0}, .limit = TEST_PI / 3}, &error);
    osn_ik_set_target(ik, osn_vec3_make(-1, 2, 0));
    ASSERT_VEC3(joint(2), 1.5f, sqrtf(0.75f), 0, 1e-6);
    osn_ik_set_weight(ik, 0.5f);
    ASSERT_VEC3(joint(2), 1 + sqrtf(0.75f), 0.5f, 0, 1e-6);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(a_limited_aim_follows_a_target_that_passes_behind_without_a_jump) {
    begin(&hero);
    osn_ik *ik =
        osn_ik_create_aim(hero.instance, "b1", &(osn_ik_options){.limit = TEST_PI / 3}, &error);
    for (int degrees = -180; degrees <= 180; degrees++) {
        float angle = (float)degrees * TEST_PI / 180, size = fabsf((float)degrees);
        osn_ik_set_target(ik, osn_vec3_make(1 + sinf(angle), 0, cosf(angle)));
        float swing = copysignf(fminf(fminf(size, 60), 2 * (180 - size)), angle) * TEST_PI / 180;
        ASSERT_VEC3(axis_of(1, 0, 0, 1), sinf(swing), 0, cosf(swing), 1e-5);
    }
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(a_mirrored_bone_aims_its_child) {
    set_binding(0, test_scaling(-2, 1, 1));
    begin(&hero);
    osn_ik *ik =
        osn_ik_create_aim(hero.instance, "b1", &(osn_ik_options){.forward = {1, 0, 0}}, &error);
    osn_ik_set_target(ik, osn_vec3_make(-2, 9, 0));
    ASSERT_VEC3(joint(2), -2, 2, 0, 1e-6);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(nothing_gives_nan) {
    test_random random = {9};
    for (int round = 0; round < 300; round++) {
        for (int bone = 0; bone < 3; bone++) {
            osn_transform binding = test_rotation_z(90 * (float)test_below(&random, 4));
            binding.position = awkward(&random, 8);
            binding.scale = test_below(&random, 3) ? binding.scale : awkward(&random, 6);
            set_binding(bone, binding);
        }
        osn_ik *solvers[2] = {make_limb()};
        solvers[1] = osn_ik_create_aim(
            hero.instance, "b1", &(osn_ik_options){.forward = awkward(&random, 11), .limit = 2},
            &error);
        for (int trial = 0; trial < 20; trial++) {
            osn_ik *ik = solvers[trial % 2];
            osn_vec3 pole = awkward(&random, 13);
            osn_ik_set_target(ik, awkward(&random, 13));
            osn_ik_set_pole(ik, &pole);
            osn_ik_set_weight(ik, trial % 3 ? 1 : 0.5f);
            osn_matrix matrices[3];
            osn_instance_evaluate(hero.instance, matrices, 3);
            for (int bone = 0; bone < 3; bone++)
                if (test_matrix_gap(matrices[bone], matrices[bone]) != 0)
                    ck_abort_msg("round %d, trial %d is not finite", round, trial);
        }
        osn_ik_destroy(solvers[0]);
        osn_ik_destroy(solvers[1]);
    }
}
END_TEST

START_TEST(wrong_solvers_are_refused) {
    osn_skeleton_add_bone(chain, "tip", 2, NULL, NULL);
    osn_node_set_inherits_orientation(osn_skeleton_bone(chain, 2), false);
    osn_ik *ik = make_limb();
    osn_instance *instance = hero.instance;
    ck_assert(!osn_ik_set_target(ik, osn_vec3_make(NAN, 0, 0)) && !osn_ik_set_weight(ik, NAN) &&
              !osn_ik_set_weight(ik, 1.5f) && !osn_ik_set_pole(ik, &(osn_vec3){0, INFINITY, 0}));
    ASSERT_FAILS(osn_ik_create_aim(instance, "head", NULL, &error), OSN_ERROR_NOT_FOUND, "'head'");
    ASSERT_FAILS(osn_ik_create_aim(instance, "b0", &(osn_ik_options){.limit = NAN}, &error),
                 OSN_ERROR_ARGUMENT, "limit");
    ASSERT_FAILS(osn_ik_create_two_bone(instance, "b0", "b2", "b1", NULL, &error),
                 OSN_ERROR_ARGUMENT, "'b1' is not below 'b2'");
    ASSERT_FAILS(osn_ik_create_two_bone(instance, "b0", "b1", "tip", NULL, &error),
                 OSN_ERROR_ARGUMENT, "'b2', within");
    osn_ik_destroy(ik);
    osn_ik_destroy(NULL);
}
END_TEST

void add_ik_tests(TCase *tests) {
    tcase_add_test(tests, a_limb_makes_the_triangle);
    tcase_add_test(tests, weight_takes_a_share_of_each_rotation);
    tcase_add_test(tests, the_end_can_keep_its_orientation);
    tcase_add_test(tests, a_straight_limb_bends_as_it_was_bound);
    tcase_add_test(tests, any_limb_comes_as_near_as_it_can);
    tcase_add_loop_test(tests, a_bone_of_no_length_leaves_the_other_to_point, 0, 2);
    tcase_add_test(tests, aim_with_limit_weight_and_pole);
    tcase_add_test(tests, a_limited_aim_follows_a_target_that_passes_behind_without_a_jump);
    tcase_add_test(tests, a_mirrored_bone_aims_its_child);
    tcase_add_test(tests, nothing_gives_nan);
    tcase_add_test(tests, wrong_solvers_are_refused);
}

/* Manual bones and modifiers. */
#include "support/chain.h"

START_TEST(manual_bones_follow_their_mode_and_space) {
    static const struct {
        osn_manual_mode mode;
        osn_space space;
        float x, y; /* of b2, once b1 is moved by (0, 1, 0) and turned a right angle */
    } cases[] = {{OSN_MANUAL_OVERRIDE, OSN_SPACE_LOCAL, -2, 1},
                 {OSN_MANUAL_OVERRIDE, OSN_SPACE_PARENT, -2, 0},
                 {OSN_MANUAL_OVERRIDE, OSN_SPACE_WORLD, 0, 2},
                 {OSN_MANUAL_OFFSET, OSN_SPACE_LOCAL, -2, 2},
                 {OSN_MANUAL_OFFSET, OSN_SPACE_PARENT, -2, 2},
                 {OSN_MANUAL_OFFSET, OSN_SPACE_WORLD, -1, 3}};
    raise_hero();
    osn_transform by = {{0, 1, 0}, test_rotation_z(90).orientation, {1, 1, 1}};
    ASSERT_OK(osn_instance_set_manual(hero, 1, cases[_i].mode, cases[_i].space, &by, &error));
    for (int frame = 0; frame < 3; frame++)
        ASSERT_VEC3(skinned(2, 2, 0, 0), cases[_i].x, cases[_i].y, 0, 1e-5);
    ck_assert(osn_instance_is_manual(hero, 1) && !osn_instance_is_manual(hero, 0));
    osn_instance_clear_manual(hero, 0);
    osn_instance_clear_manual(hero, 1);
    ASSERT_VEC3(skinned(2, 2, 0, 0), 0, 3, 0, 1e-5);
}
END_TEST

START_TEST(parents_are_steered_before_children) {
    raise_hero();
    osn_transform pin = test_shift(7, 7, 7), stretch = test_scaling(2, 1, 1),
                  bad = test_shift(NAN, 0, 0);
    ASSERT_OK(
        osn_instance_set_manual(hero, 2, OSN_MANUAL_OVERRIDE, OSN_SPACE_WORLD, &pin, &error) &&
        osn_instance_set_manual(hero, 0, OSN_MANUAL_OFFSET, OSN_SPACE_LOCAL, &stretch, &error));
    ASSERT_VEC3(skinned(1, 1, 0, 0), 0, 4, 0, 1e-5);
    ASSERT_VEC3(skinned(2, 3, 0, 0), 8, 7, 7, 1e-5);
    ASSERT_FAILS(osn_instance_set_manual(hero, 3, OSN_MANUAL_OFFSET, OSN_SPACE_LOCAL, &pin, &error),
                 OSN_ERROR_NOT_FOUND, "3");
    ASSERT_FAILS(osn_instance_set_manual(hero, 1, OSN_MANUAL_OFFSET, OSN_SPACE_LOCAL, &bad, &error),
                 OSN_ERROR_ARGUMENT, "b1");
}
END_TEST

static void record_tip(void *tip, osn_posture *posture) {
    ck_assert_ptr_eq(osn_posture_instance(posture), hero);
    *(osn_vec3 *)tip = osn_posture_get(posture, 2, OSN_SPACE_WORLD).position;
}

static void lower(void *user, osn_posture *posture) {
    (void)user;
    osn_transform rest = osn_transform_identity(), bad = test_shift(INFINITY, 0, 0);
    ASSERT_VEC3(osn_posture_get(posture, 1, OSN_SPACE_LOCAL).position, 1, 0, 0, 1e-6);
    ASSERT_VEC3(osn_posture_get(posture, 8, OSN_SPACE_WORLD).position, 0, 0, 0, 0);
    ck_assert(osn_posture_set(posture, 0, OSN_SPACE_LOCAL, &rest));
    ck_assert(!osn_posture_set(posture, 1, OSN_SPACE_WORLD, &bad) &&
              !osn_posture_set(posture, 8, OSN_SPACE_LOCAL, &rest));
}

START_TEST(modifiers_run_in_order_and_see_each_other) {
    raise_hero();
    osn_vec3 before, after;
    ASSERT_OK(osn_instance_add_modifier(hero, lower, NULL, 0, &error) &&
              osn_instance_add_modifier(hero, record_tip, &after, 0, &error) &&
              osn_instance_add_modifier(hero, record_tip, &before, -1, &error));
    ASSERT_VEC3(skinned(2, 2, 0, 0), 3, 0, 0, 1e-5);
    ASSERT_VEC3(before, 0, 3, 0, 1e-5);
    ASSERT_VEC3(after, 3, 0, 0, 1e-5);
    ck_assert(osn_instance_remove_modifier(hero, lower, NULL) &&
              !osn_instance_remove_modifier(hero, lower, NULL));
    ASSERT_VEC3(skinned(2, 2, 0, 0), 0, 3, 0, 1e-5);
    ASSERT_FAILS(osn_instance_add_modifier(hero, NULL, NULL, 0, &error), OSN_ERROR_ARGUMENT,
                 "function");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("posture");
    TCase *tests = chain_case(suite);
    tcase_add_loop_test(tests, manual_bones_follow_their_mode_and_space, 0, 6);
    tcase_add_test(tests, parents_are_steered_before_children);
    tcase_add_test(tests, modifiers_run_in_order_and_see_each_other);
    return suite;
}

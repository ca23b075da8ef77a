#include "control/solvers/bones.h"

static const char *const spine[] = {"b0", "b1", "b2"};

static osn_ik *look(const float *shares, osn_ik_options options) {
    begin(&hero);
    osn_ik *ik = osn_ik_create_look_at(hero.instance, spine, shares, 3, &options, &error);
    ASSERT_OK(ik);
    return ik;
}

/* The spine lies along x, so to look up from +z is to twist it, and no joint moves. */
static void assert_twists(float first, float second, float third) {
    const float degrees[] = {first, second, third};
    for (int bone = 0; bone < 3; bone++)
        ASSERT_VEC3(axis_of(bone, 0, 0, 1), 0, sinf(radians(degrees[bone])),
                    cosf(radians(degrees[bone])), 1e-5);
}

START_TEST(the_rotation_is_shared_out) {
    osn_node_set_inherits_orientation(osn_skeleton_bone(chain, 2), _i == 0);
    osn_ik *ik = look(NULL, (osn_ik_options){0});
    osn_ik_set_target(ik, osn_vec3_make(2, 5, 0));
    assert_twists(30, 60, 90);
    osn_ik_destroy(ik);

    ik = look((float[]){1, 2, 3}, (osn_ik_options){.limit = radians(60)});
    osn_ik_set_target(ik, osn_vec3_make(2, 5, 0));
    assert_twists(10, 30, 60);
    osn_ik_set_weight(ik, 0.5f);
    assert_twists(5, 15, 30);
    osn_ik_set_target(ik, osn_vec3_make(2, 0, -5));
    assert_twists(0, 0, 0);
    osn_ik_destroy(ik);
}
END_TEST

/* Bends of 30 degrees each put the head at (cos 30 + cos 60, sin 30 + sin 60), looking along y. */
START_TEST(a_bending_spine_allows_for_where_it_takes_the_head) {
    float corner = 0.5f + sqrtf(0.75f);
    osn_ik *ik = look(NULL, (osn_ik_options){.forward = {1, 0, 0}});
    osn_ik_set_target(ik, osn_vec3_make(corner, 20, 0));
    ASSERT_VEC3(joint(2), corner, corner, 0, 2e-3);
    ASSERT_VEC3(axis_of(2, 1, 0, 0), 0, 1, 0, 1e-4);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(the_head_of_any_rig_looks_straight_at_the_target) {
    test_random random = {4};
    lengthen(6);
    for (int round = 0; round < 100; round++) {
        for (int bone = 0; bone < 6; bone++)
            set_binding(bone, random_binding(&random));
        begin(&hero);
        osn_vec3 target = test_random_vec3(&random, -5, 5), top = joint(1);
        osn_ik *ik = osn_ik_create_look_at(hero.instance, (const char *[]){"b1", "b2", "b5"}, NULL,
                                           3, NULL, &error);
        ASSERT_OK(ik && osn_ik_set_target(ik, target));
        osn_vec3 way = osn_vec3_normalise(osn_vec3_sub(target, joint(5)));
        ck_assert_float_le(gap(axis_of(5, 0, 0, 1), way), 1e-4f);
        ck_assert_float_le(gap(joint(1), top), 1e-5f);
        osn_ik_destroy(ik);
    }
}
END_TEST

START_TEST(wrong_look_ats_are_refused) {
    begin(&hero);
    osn_instance *at = hero.instance;
    ASSERT_FAILS(osn_ik_create_look_at(at, spine, (float[]){1, 0, 1}, 3, NULL, &error),
                 OSN_ERROR_ARGUMENT, "share 1");
    ASSERT_FAILS(osn_ik_create_look_at(at, spine, NULL, 0, NULL, &error), OSN_ERROR_ARGUMENT,
                 "from 1 to");
    ASSERT_FAILS(osn_ik_create_look_at(at, (const char *[]){"b1", "b0"}, NULL, 2, NULL, &error),
                 OSN_ERROR_ARGUMENT, "'b0' is not below 'b1'");
}
END_TEST

void add_look_at_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_rotation_is_shared_out, 0, 2);
    tcase_add_test(tests, a_bending_spine_allows_for_where_it_takes_the_head);
    tcase_add_test(tests, the_head_of_any_rig_looks_straight_at_the_target);
    tcase_add_test(tests, wrong_look_ats_are_refused);
}

#include "control/solvers/bones.h"

static osn_transform body_at(float x, float y, float degrees) {
    return (osn_transform){{x, y, 0}, test_rotation_z(degrees).orientation, {0, 0, 0}};
}

/* The child comes first: any order will do. */
static osn_ragdoll *make_ragdoll(osn_ragdoll_options options) {
    begin(&hero);
    osn_ragdoll *ragdoll =
        osn_ragdoll_create(hero.instance, (const char *[]){"b1", "b0"}, 2, &options, &error);
    ASSERT_OK(ragdoll);
    return ragdoll;
}

START_TEST(it_blends_joint_by_joint_there_and_back) {
    osn_ragdoll *ragdoll = make_ragdoll((osn_ragdoll_options){0});
    ASSERT_VEC3(joint(2), 2, 0, 0, 0);
    ck_assert(
        osn_ragdoll_set_pose(ragdoll, (osn_transform[]){body_at(6, 1, 180), body_at(6, 0, 90)}, 2));
    ASSERT_VEC3(joint(2), 5, 1, 0, 1e-5);
    osn_ragdoll_set_weight(ragdoll, 1.0f / 3); /* 30 degrees at each joint */
    ASSERT_VEC3(joint(1), 2 + sqrtf(0.75f), 0.5f, 0, 1e-5);
    ASSERT_VEC3(joint(2), 2.5f + sqrtf(0.75f), 0.5f + sqrtf(0.75f), 0, 1e-5);
    osn_ragdoll_set_weight(ragdoll, 1);
    ck_assert(osn_ragdoll_set_body_weight(ragdoll, 1, 0));
    ASSERT_VEC3(joint(2), 1, 1, 0, 1e-5);
    osn_ragdoll_set_weight(ragdoll, 0);
    ASSERT_VEC3(joint(2), 2, 0, 0, 0);
    osn_ragdoll_destroy(ragdoll);
}
END_TEST

START_TEST(a_joint_that_is_pulled_apart_can_be_hidden) {
    osn_ragdoll *ragdoll = make_ragdoll((osn_ragdoll_options){.keep_lengths = _i});
    osn_ragdoll_set_pose(ragdoll, (osn_transform[]){body_at(6, 3, 0), body_at(6, 0, 90)}, 2);
    ASSERT_VEC3(joint(2), 7, _i ? 1 : 3, 0, 1e-5);
    osn_ragdoll_destroy(ragdoll);
}
END_TEST

START_TEST(any_rig_takes_the_bodies_places_and_keeps_its_scales) {
    static const char *const names[] = {"b4", "b1", "b2"};
    static const int handles[] = {4, 1, 2};
    test_random random = {6};
    lengthen(6);
    test_ramp(chain, "wave", 5, test_rotation_z(40));
    test_ramp(chain, "wave", 1, test_scaling(2, 1, 0.5f));
    for (int round = 0; round < 60; round++) {
        for (int bone = 0; bone < 6; bone++)
            set_binding(bone, random_binding(&random));
        osn_node_set_inherits_orientation(osn_skeleton_bone(chain, 2), round % 4 != 0);
        begin(&hero);
        test_play(hero.instance, "wave", 0.5f, 1);
        osn_transform bodies[3], before[6], after[6];
        for (int i = 0; i < 3; i++) {
            bodies[i] = random_binding(&random);
            bodies[i].scale = test_bone(hero.instance, handles[i]).scale;
        }
        osn_instance_transforms(hero.instance, OSN_SPACE_PARENT, before, 6);
        osn_ragdoll *ragdoll = osn_ragdoll_create(hero.instance, names, 3, NULL, &error);
        ASSERT_OK(ragdoll && osn_ragdoll_set_pose(ragdoll, bodies, 3));
        for (int i = 0; i < 3; i++)
            ck_assert_float_le(test_transform_gap(test_bone(hero.instance, handles[i]), bodies[i]),
                               1e-4f);
        osn_instance_transforms(hero.instance, OSN_SPACE_PARENT, after, 6);
        ck_assert_float_le(test_transform_gap(after[3], before[3]), 1e-6f);
        ck_assert_float_le(test_transform_gap(after[5], before[5]), 1e-6f);
        osn_ragdoll_destroy(ragdoll);
    }
}
END_TEST

START_TEST(wrong_ragdolls_and_blown_up_poses_are_refused) {
    osn_ragdoll *ragdoll = make_ragdoll((osn_ragdoll_options){0});
    const osn_transform wrong[] = {body_at(NAN, 0, 0), body_at(1e20f, 0, 0), {.scale = {1, 1, 1}}};
    for (int i = 0; i < 3; i++)
        ck_assert(!osn_ragdoll_set_pose(ragdoll, (osn_transform[]){body_at(4, 4, 9), wrong[i]}, 2));
    ck_assert(!osn_ragdoll_set_pose(ragdoll, (osn_transform[]){body_at(4, 4, 9)}, 1));
    ck_assert(!osn_ragdoll_set_body_weight(ragdoll, 2, 1) &&
              !osn_ragdoll_set_body_weight(ragdoll, 0, NAN));
    ASSERT_VEC3(joint(2), 2, 0, 0, 0);
    ASSERT_FAILS(osn_ragdoll_create(hero.instance, (const char *[]){"b1", "b1"}, 2, NULL, &error),
                 OSN_ERROR_ARGUMENT, "'b1' has two bodies");
    osn_ragdoll_destroy(ragdoll);
    osn_ragdoll_destroy(NULL);
}
END_TEST

void add_ragdoll_tests(TCase *tests) {
    tcase_add_test(tests, it_blends_joint_by_joint_there_and_back);
    tcase_add_loop_test(tests, a_joint_that_is_pulled_apart_can_be_hidden, 0, 2);
    tcase_add_test(tests, any_rig_takes_the_bodies_places_and_keeps_its_scales);
    tcase_add_test(tests, wrong_ragdolls_and_blown_up_poses_are_refused);
}

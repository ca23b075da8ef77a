#include "control/solvers/bones.h"

static osn_ik *reach(const char *end, osn_ik_options options) {
    begin(&hero);
    osn_ik *ik = osn_ik_create_chain(hero.instance, "b0", end, &options, &error);
    ASSERT_OK(ik);
    return ik;
}

START_TEST(a_straight_chain_curls_evenly_toward_the_pole) {
    lengthen(4);
    osn_ik *ik = reach("b3", (osn_ik_options){0});
    osn_ik_set_target(ik, osn_vec3_make(0, 2, 0)); /* half of a hexagon */
    osn_ik_set_pole(ik, &(osn_vec3){0, 9, 3});
    ASSERT_VEC3(joint(1), 0, 0.5f, sqrtf(0.75f), 1e-5);
    ASSERT_VEC3(joint(2), 0, 1.5f, sqrtf(0.75f), 1e-5);
    ASSERT_VEC3(joint(3), 0, 2, 0, 1e-5);
    osn_ik_set_target(ik, osn_vec3_make(1, 0, 0)); /* three sides of a square */
    osn_ik_set_pole(ik, &(osn_vec3){0, 1, 0});
    ASSERT_VEC3(joint(2), 1, 1, 0, 1e-5);
    osn_ik_set_weight(ik, 0.5f); /* the joints turn by 45, -45 and -45 degrees */
    ASSERT_VEC3(joint(3), 1 + sqrtf(2), 0, 0, 1e-5);
    osn_ik_set_weight(ik, 1);
    osn_ik_set_target(ik, osn_vec3_make(0, 0, -FLT_MAX));
    ASSERT_VEC3(joint(3), 0, 0, -3, 1e-5);
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(a_zigzag_stays_one_as_it_is_drawn_out) {
    lengthen(5);
    for (int bone = 1; bone < 5; bone++)
        set_binding(bone, test_shift(3, bone % 2 ? 4 : -4, 0));
    osn_ik *ik = reach("b4", (osn_ik_options){.keep_orientation = true});
    osn_ik_set_target(ik, osn_vec3_make(12, 0, 0));
    ASSERT_VEC3(joint(1), 3, 4, 0, 1e-5);
    osn_ik_set_target(ik, osn_vec3_make(16, 0, 0));
    for (int bone = 1; bone < 5; bone++)
        ASSERT_VEC3(joint(bone), 4 * (float)bone, bone % 2 ? 3 : 0, 0, 1e-4);
    ASSERT_QUAT(test_bone(hero.instance, 4).orientation, osn_quat_identity(), 1e-6);
    osn_ik_destroy(ik);
}
END_TEST

/* Mirrors, non-uniform scales, and bones that have no length or do not inherit. */
START_TEST(any_chain_comes_as_near_as_it_can) {
    enum { BONES = 12 };
    test_random random = {5};
    lengthen(BONES);
    for (int round = 0; round < 300; round++) {
        int end = 1 + (int)test_below(&random, BONES - 1);
        for (int bone = 0; bone < BONES; bone++) {
            osn_transform binding = random_binding(&random);
            float size = test_below(&random, 8) ? 1 : 6 * (float)test_below(&random, 2);
            binding.position = osn_vec3_scale(binding.position, size);
            set_binding(bone, round % 7 ? binding : test_shift(bone % 3 ? size : -size, 0, 0));
        }
        osn_node_set_inherits_orientation(osn_skeleton_bone(chain, 2), round % 5 != 0);
        char name[16];
        snprintf(name, sizeof name, "b%d", end);
        osn_ik *ik = reach(name, (osn_ik_options){0});
        float lengths[BONES], total = 0, longest = 0;
        for (int bone = 0; bone < end; bone++) {
            total += lengths[bone] = gap(joint(bone), joint(bone + 1));
            longest = fmaxf(longest, lengths[bone]);
        }
        osn_vec3 top = joint(0), pole = test_random_vec3(&random, -3, 3);
        osn_vec3 way = osn_vec3_normalise(test_random_vec3(&random, -1, 1));
        float distance = (total + 1) * test_uniform(&random, 0.01f, round % 3 ? 1.1f : 0.1f);
        osn_ik_set_target(ik, osn_vec3_add(top, osn_vec3_scale(way, distance)));
        osn_ik_set_pole(ik, round % 2 ? &pole : NULL);
        distance = fmaxf(2 * longest - total, fminf(distance, total));
        float miss = gap(joint(end), osn_vec3_add(top, osn_vec3_scale(way, distance)));
        ck_assert_msg(miss <= 2e-5f * (total + 1), "round %d misses by %g", round, miss);
        for (int bone = 0; bone < end; bone++)
            ASSERT_NEAR(gap(joint(bone), joint(bone + 1)), lengths[bone], 1e-4);
        osn_ik_destroy(ik);
    }
}
END_TEST

START_TEST(no_joint_jumps_as_the_target_comes_in) {
    enum { BONES = 7, STEPS = 600 };
    test_random random = {(uint32_t)_i + 1};
    lengthen(BONES);
    for (int bone = 1; bone < BONES; bone++) {
        osn_vec3 way = osn_vec3_add(osn_vec3_make(1, 0, 0), test_random_vec3(&random, -0.5f, 0.5f));
        set_binding(bone, test_shift(way.x, way.y, way.z));
    }
    osn_ik *ik = reach("b6", (osn_ik_options){0});
    osn_transform before[BONES] = {0}, now[BONES];
    for (int i = 0; i < STEPS; i++) {
        osn_ik_set_target(ik, osn_vec3_make(0, 6.05f - 6 * (float)i / STEPS, 0));
        osn_instance_transforms(hero.instance, OSN_SPACE_MODEL, now, BONES);
        for (int bone = 0; bone < BONES; bone++) {
            float moved = gap(now[bone].position, before[bone].position);
            if (i && !(moved < 0.2f))
                ck_abort_msg("bone %d moves %g in step %d", bone, moved, i);
            before[bone] = now[bone];
        }
    }
    osn_ik_destroy(ik);
}
END_TEST

START_TEST(a_chain_takes_in_a_bone_that_a_reload_adds) {
    osn_ik *ik = reach("b2", (osn_ik_options){0});
    osn_ik_set_target(ik, osn_vec3_make(0, 9, 0));
    ASSERT_VEC3(joint(2), 0, 2, 0, 1e-5);
    add_bone("between", 1, test_shift(0, 0, 3));
    ASSERT_OK(osn_skeleton_set_parent(chain, 2, 3, &error) && osn_skeleton_commit(chain, &error));
    ASSERT_VEC3(joint(2), 0, 5, 0, 1e-5);
    ASSERT_FAILS(osn_ik_create_chain(hero.instance, "b1", "b1", NULL, &error), OSN_ERROR_ARGUMENT,
                 "not below");
    osn_ik_destroy(ik);
}
END_TEST

void add_chain_tests(TCase *tests) {
    tcase_add_test(tests, a_straight_chain_curls_evenly_toward_the_pole);
    tcase_add_test(tests, a_zigzag_stays_one_as_it_is_drawn_out);
    tcase_add_test(tests, any_chain_comes_as_near_as_it_can);
    tcase_add_loop_test(tests, no_joint_jumps_as_the_target_comes_in, 0, 6);
    tcase_add_test(tests, a_chain_takes_in_a_bone_that_a_reload_adds);
}

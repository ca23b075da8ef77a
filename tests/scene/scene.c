/* Instances among nodes: bones as nodes, and tag points. */
#include "support/chain.h"

START_TEST(bones_answer_node_queries_and_refuse_changes) {
    raise_hero();
    osn_node *tip = osn_instance_bone(hero, 2, &error),
             *middle = osn_instance_bone(hero, 1, &error);
    ASSERT_VEC3(osn_node_derived(tip).position, 2, 0, 0, 0);
    skinned(0, 0, 0, 0);
    ASSERT_VEC3(osn_node_point_to_world(tip, osn_vec3_make(1, 0, 0)), 0, 4, 0, 1e-5);
    ASSERT_VEC3(osn_node_local(middle).position, 2, 0, 0, 1e-6);
    ASSERT_VEC3(osn_node_initial(middle).position, 1, 0, 0, 0);
    ck_assert(osn_node_parent(tip) == middle && osn_node_find_child(middle, "b2") == tip &&
              osn_node_bone_handle(tip) == 2);
    ck_assert(!osn_node_yaw(tip, 1, OSN_SPACE_LOCAL) && !osn_node_set_inherits_scale(tip, false) &&
              !osn_node_set_initial_state(tip));
    ASSERT_FAILS(osn_node_set_parent(tip, NULL, &error), OSN_ERROR_ARGUMENT, "bone");
    ASSERT_FAILS(osn_node_set_parent(osn_instance_node(hero, NULL), tip, &error),
                 OSN_ERROR_ARGUMENT, "ring");
    ASSERT_FAILS(osn_instance_bone(hero, 3, &error), OSN_ERROR_NOT_FOUND, "3");
    ASSERT_FAILS(osn_instance_create_tag_point(hero, "tail", NULL, &error), OSN_ERROR_NOT_FOUND,
                 "tail");
}
END_TEST

START_TEST(a_rider_follows_a_tag_point_through_the_scene) {
    raise_hero();
    osn_transform place = test_shift(0, 0, 10), saddle = test_shift(1, 0, 0);
    osn_node *world = osn_node_create("world", NULL, &error);
    osn_node *stage = osn_node_create_child(world, "stage", &place, &error);
    osn_node *tag = osn_instance_create_tag_point(hero, "b2", &saddle, &error);
    osn_instance *rider = test_instance(chain);
    ASSERT_OK(osn_node_set_parent(osn_instance_node(hero, &error), stage, &error) &&
              osn_node_set_parent(osn_instance_node(rider, &error), tag, &error));
    osn_matrix matrices[3];
    osn_vec3 tip = osn_vec3_make(2, 0, 0);
    osn_instance_evaluate_relative(hero, NULL, matrices, 3);
    ASSERT_VEC3(osn_matrix_point(&matrices[2], tip), 0, 3, 10, 1e-5);
    osn_instance_evaluate_relative(rider, stage, matrices, 3);
    ASSERT_VEC3(osn_matrix_point(&matrices[2], tip), 0, 6, 0, 1e-5);
    test_play(hero, "raise", 0, 1);
    osn_instance_evaluate_relative(hero, osn_instance_bone(hero, 1, NULL), matrices, 3);
    ASSERT_VEC3(osn_matrix_point(&matrices[2], tip), 1, 0, 0, 1e-5);
    ASSERT_VEC3(osn_node_derived(osn_instance_bone(rider, 2, NULL)).position, 5, 0, 10, 1e-5);

    osn_node_destroy_tree(world);
    ASSERT_VEC3(osn_node_derived(tag).position, 3, 0, 0, 1e-5);
    osn_instance_destroy(hero);
    hero = NULL;
    ck_assert_ptr_null(osn_node_parent(tag));
    osn_instance_destroy(rider);
    osn_node_destroy(tag);
}
END_TEST

START_TEST(a_tag_point_costs_the_same_on_any_rig) {
    size_t costs[2];
    for (int i = 0; i < 2; i++) {
        osn_skeleton *skeleton = test_chain(i ? 60 : 3, NULL);
        osn_instance *instance = test_instance(skeleton);
        size_t bare = osn_instance_memory(instance);
        osn_node *tag = osn_instance_create_tag_point(instance, "b2", NULL, &error);
        test_bone(instance, 0);
        ASSERT_VEC3(osn_node_derived(tag).position, 2, 0, 0, 0);
        costs[i] = osn_instance_memory(instance) - bare;
        osn_node_destroy(tag);
        osn_instance_destroy(instance);
        osn_skeleton_release(skeleton);
    }
    ck_assert_uint_eq(costs[1], costs[0]);
}
END_TEST

/* The first few bones are followed one by one, and then all through a copy of the pose. */
START_TEST(bone_nodes_show_the_evaluation_however_many_there_are) {
    enum { BONES = 40 };
    test_random random = {(uint64_t)_i};
    test_rig rig = {.bones = BONES, .clips = 1, .key_scale = (test_scale)(_i % 3)};
    osn_skeleton *skeleton = test_random_rig(&random, &rig, NULL);
    hero = test_instance(skeleton);
    osn_skeleton_release(skeleton);
    osn_node *nodes[BONES];
    for (int made = 0; made < BONES; made++) {
        nodes[made] = osn_instance_bone(hero, made, &error);
        test_play(hero, "clip0", test_uniform(&random, 0, 1), 1);
        osn_transform model[BONES];
        osn_instance_transforms(hero, OSN_SPACE_MODEL, model, BONES);
        /* The second time the nodes are placed by way of the skinning matrices. */
        for (int round = 0; round < 2; round++) {
            for (int bone = 0; bone <= made; bone++)
                ck_assert_float_lt(test_transform_gap(osn_node_derived(nodes[bone]), model[bone]),
                                   2e-4f);
            osn_matrix matrices[BONES];
            osn_instance_evaluate(hero, matrices, BONES);
        }
    }
}
END_TEST

START_TEST(a_tag_point_keeps_its_place_through_a_commit) {
    raise_hero();
    osn_node *tag = osn_instance_create_tag_point(hero, "b2", NULL, &error);
    if (_i == 1)
        ck_assert_ptr_nonnull(osn_node_parent(osn_node_parent(tag)));
    skinned(0, 0, 0, 0);
    ASSERT_OK(osn_skeleton_add_bone(chain, "late", 0, NULL, &error) == 3 &&
              osn_skeleton_commit(chain, &error));
    ck_assert_int_eq(osn_instance_bone_count(hero), 4);
    ASSERT_VEC3(osn_node_derived(tag).position, 0, 3, 0, 1e-5);
    osn_node_destroy(tag);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene");
    TCase *tests = chain_case(suite);
    tcase_add_test(tests, bones_answer_node_queries_and_refuse_changes);
    tcase_add_test(tests, a_rider_follows_a_tag_point_through_the_scene);
    tcase_add_test(tests, a_tag_point_costs_the_same_on_any_rig);
    tcase_add_loop_test(tests, bone_nodes_show_the_evaluation_however_many_there_are, 0, 3);
    tcase_add_loop_test(tests, a_tag_point_keeps_its_place_through_a_commit, 0, 2);
    return suite;
}

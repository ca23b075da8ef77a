#include "support/chain.h"

START_TEST(bones_are_checked_as_they_are_added) {
    osn_transform bad = test_shift(NAN, 0, 0);
    ASSERT_FAILS(osn_skeleton_add_bone(chain, "b1", 0, NULL, &error) >= 0, OSN_ERROR_EXISTS,
                 "'b1'");
    ASSERT_FAILS(osn_skeleton_add_bone(chain, "x", 3, NULL, &error) >= 0, OSN_ERROR_NOT_FOUND, "3");
    ASSERT_FAILS(osn_skeleton_add_bone(chain, "x", 0, &bad, &error) >= 0, OSN_ERROR_ARGUMENT,
                 "finite");
    ASSERT_FAILS(osn_skeleton_set_parent(chain, 1, 1, &error), OSN_ERROR_ARGUMENT, "own parent");
    ASSERT_FAILS(osn_skeleton_set_parent(chain, 0, 2, &error), OSN_ERROR_ARGUMENT, "ring");
    ASSERT_FAILS(osn_skeleton_set_parent(chain, 5, 2, &error), OSN_ERROR_NOT_FOUND, "5");
    ASSERT_FAILS(osn_skeleton_rename_bone(chain, 0, "b2", &error), OSN_ERROR_EXISTS, "'b2'");
    ASSERT_FAILS(osn_skeleton_clone(chain, &(osn_options){.limits.bones = 2}, &error),
                 OSN_ERROR_LIMIT, "limit of 2");
    ASSERT_FAILS(osn_skeleton_add_link(chain, "x", NULL, NAN, &error), OSN_ERROR_ARGUMENT,
                 "finite");
    ck_assert(!osn_skeleton_set_binding(chain, 0, &bad) &&
              !osn_skeleton_set_blend_mode(chain, OSN_BLEND_LAYERED));
    ck_assert(osn_skeleton_bone_count(chain) == 3 && !osn_skeleton_bone_name(chain, 3) &&
              !osn_skeleton_link(chain, 0).name);
}
END_TEST

START_TEST(a_parent_may_have_a_higher_handle) {
    ASSERT_OK(osn_skeleton_set_parent(chain, 2, OSN_NO_BONE, &error) &&
              osn_skeleton_set_parent(chain, 0, 2, &error));
    osn_node *sword = osn_node_create_child(osn_skeleton_bone(chain, 2), "sword", NULL, &error);
    osn_skeleton *clone = osn_skeleton_clone(chain, NULL, &error);
    int order[3];
    osn_matrix inverses[3];
    osn_transform bindings[3];
    osn_skeleton_bone_order(chain, order);
    osn_skeleton_model_bindings(clone, bindings);
    osn_skeleton_inverse_bindings(clone, inverses);
    ck_assert(order[0] == 2 && order[1] == 0 && order[2] == 1 &&
              !osn_node_parent(osn_skeleton_bone(chain, 2)));
    ASSERT_VEC3(bindings[1].position, 2, 0, 0, 0);
    ASSERT_VEC3(osn_matrix_point(&inverses[1], osn_vec3_make(2, 1, 0)), 0, 1, 0, 0);
    osn_node_destroy(sword);
    osn_skeleton_release(clone);
}
END_TEST

START_TEST(the_binding_pose_can_be_taken_from_the_tree) {
    osn_matrix matrices[3];
    test_ramp(chain, "bend", 1, test_rotation_z(90));
    ASSERT_OK(osn_skeleton_apply(chain, "bend", 1, 1, NULL, &error));
    osn_skeleton_matrices(chain, matrices);
    ASSERT_VEC3(osn_matrix_point(&matrices[2], osn_vec3_make(3, 0, 0)), 1, 2, 0, 1e-6);
    osn_skeleton_set_binding_pose(chain);
    ASSERT_OK(osn_skeleton_apply(chain, "bend", 1, 1, (float[]){1, 0.5f, 1}, &error));
    ASSERT_QUAT(osn_node_derived(osn_skeleton_bone(chain, 2)).orientation,
                test_rotation_z(135).orientation, 1e-6f);
    osn_skeleton_reset(chain);
    osn_skeleton_matrices(chain, matrices);
    ck_assert_float_lt(test_matrix_gap(matrices[2], osn_matrix_identity()), 1e-6f);
    ASSERT_FAILS(osn_skeleton_apply(chain, "other", 0, 1, NULL, &error), OSN_ERROR_NOT_FOUND,
                 "'other'");
    ASSERT_FAILS(osn_skeleton_apply(chain, "bend", 0, NAN, NULL, &error), OSN_ERROR_ARGUMENT,
                 "finite");
}
END_TEST

START_TEST(own_animations_come_first_then_links_in_depth) {
    osn_skeleton *near = test_chain(3, NULL), *far = test_chain(3, NULL),
                 *last = test_chain(3, NULL);
    test_ramp(chain, "a", 0, test_shift(0, 0, 0));
    test_ramp(near, "a", 0, test_shift(0, 0, 0));
    test_ramp(far, "b", 0, test_shift(0, 0, 0));
    test_ramp(last, "b", 0, test_shift(0, 0, 0));
    test_ramp(last, "c", 0, test_shift(0, 0, 0));
    ASSERT_OK(osn_skeleton_add_link(chain, "near", near, 2, &error) &&
              osn_skeleton_add_link(near, "far", far, 9, &error) &&
              osn_skeleton_add_link(chain, "last", last, 3, &error));
    osn_playable found[3];
    ck_assert_uint_eq(osn_skeleton_playables(chain, found, 3), 3);
    ck_assert(found[0].owner == chain && found[0].scale == 1 && found[1].owner == far &&
              found[1].scale == 2);
    ck_assert(found[2].owner == last && found[2].scale == 3 &&
              !osn_skeleton_find_playable(near, "c", found));
    osn_skeleton_release(near);
    osn_skeleton_release(far);
    osn_skeleton_release(last);
}
END_TEST

/* Whatever the graph, exactly those that a held skeleton leads to are alive. */
START_TEST(random_graphs_of_links_are_collected) {
    enum { COUNT = 8 };
    test_random random = {(uint64_t)_i};
    test_allocator counts[COUNT] = {0};
    osn_skeleton *skeletons[COUNT];
    bool leads[COUNT][COUNT] = {{false}};
    for (int i = 0; i < COUNT; i++) {
        osn_options options = test_allocator_options(&counts[i]);
        skeletons[i] = test_chain(1, &options);
        leads[i][i] = true;
    }
    for (int i = 0; i < 4 + _i; i++) {
        uint32_t from = test_below(&random, COUNT), to = test_below(&random, COUNT);
        ASSERT_OK(osn_skeleton_add_link(skeletons[from], NULL, skeletons[to], 1, &error));
        leads[from][to] = true;
    }
    for (int via = 0; via < COUNT; via++)
        for (int pair = 0; pair < COUNT * COUNT; pair++)
            leads[pair / COUNT][pair % COUNT] |=
                leads[pair / COUNT][via] && leads[via][pair % COUNT];
    for (int released = 0; released < COUNT; released++) {
        osn_skeleton_release(skeletons[released]);
        for (int i = 0; i < COUNT; i++) {
            bool reached = false;
            for (int held = released + 1; held < COUNT; held++)
                reached |= leads[held][i];
            ck_assert_int_eq(counts[i].blocks > 0, reached);
        }
    }
}
END_TEST

START_TEST(the_longest_chain_joins_in_any_order) {
    enum { COUNT = OSN_MAX_BONES };
    osn_skeleton *skeleton = test_chain(COUNT, NULL);
    for (int i = 0; i < COUNT; i++)
        osn_skeleton_set_parent(skeleton, i, OSN_NO_BONE, NULL);
    bool joined = true;
    for (long step = 0; step < COUNT; step++) {
        int bone = (int)(step * 7919 % COUNT);
        joined &= osn_skeleton_set_parent(skeleton, bone, bone - 1, NULL);
    }
    ck_assert(joined);
    ck_assert_float_eq(osn_node_derived(osn_skeleton_bone(skeleton, COUNT - 1)).position.x,
                       COUNT - 1);
    ASSERT_FAILS(osn_skeleton_add_bone(skeleton, "more", 0, NULL, &error) >= 0, OSN_ERROR_LIMIT,
                 "65535");
    osn_skeleton_release(skeleton);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("skeleton");
    TCase *tests = chain_case(suite);
    tcase_add_test(tests, bones_are_checked_as_they_are_added);
    tcase_add_test(tests, a_parent_may_have_a_higher_handle);
    tcase_add_test(tests, the_binding_pose_can_be_taken_from_the_tree);
    tcase_add_test(tests, own_animations_come_first_then_links_in_depth);
    tcase_add_loop_test(tests, random_graphs_of_links_are_collected, 0, 16);
    tcase_add_test(tests, the_longest_chain_joins_in_any_order);
    return suite;
}

#include "support/rigs.h"

static osn_error error;
static osn_node *root, *arm, *hand;

/* The root is turned a right angle and doubled; the arm is one step along its x, turned again. */
static void make_tree(void) {
    root = osn_node_create("root", NULL, &error);
    ASSERT_OK(root);
    osn_node_set_local(root,
                       &(osn_transform){{0, 0, 5}, test_rotation_z(90).orientation, {2, 2, 2}});
    arm = osn_node_create_child(
        root, "arm", &(osn_transform){{1, 0, 0}, test_rotation_z(90).orientation, {1, 1, 1}},
        &error);
    hand = osn_node_create_child(arm, "hand", NULL, &error);
    ASSERT_OK(hand);
}

static void free_tree(void) {
    osn_node_destroy_tree(root);
}

START_TEST(children_come_by_name_and_index) {
    osn_node *leg = osn_node_create_child(root, "leg", NULL, &error);
    ck_assert(osn_node_child_count(root) == 2 && osn_node_child(root, 1) == leg &&
              !osn_node_child(root, 2));
    ck_assert(osn_node_find_child(root, "leg") == leg && !osn_node_find_child(root, "hand") &&
              osn_node_next_sibling(arm) == leg);
    ASSERT_FAILS(osn_node_set_parent(root, hand, &error), OSN_ERROR_ARGUMENT, "ring");
    ASSERT_OK(osn_node_set_parent(arm, leg, &error));
    ck_assert(osn_node_child(root, 0) == leg && osn_node_parent(arm) == leg &&
              osn_node_bone_handle(arm) == OSN_NO_BONE);
    osn_node_set_user_data(leg, &error);
    ck_assert(osn_node_user_data(leg) == &error && strcmp(osn_node_name(leg), "leg") == 0);
    osn_node_destroy(arm);
    ASSERT_VEC3(osn_node_derived(hand).position, 0, 0, 0, 0);
    osn_node_destroy(hand);
}
END_TEST

START_TEST(moves_follow_their_space) {
    static const osn_vec3 places[] = {{-2, 2, 5}, {0, 4, 5}, {1, 2, 5}};
    static const osn_vec3 y_axes[] = {{0, 0, 1}, {0, 0, 0}, {0, 0, -1}};
    static const osn_vec3 scales[] = {{3, 1, 1}, {1, 3, 1}, {3, 1, 1}};
    osn_space space = (osn_space)_i;
    ck_assert(osn_node_translate(arm, osn_vec3_make(1, 0, 0), space) &&
              osn_node_scale(arm, osn_vec3_make(3, 1, 1), space));
    ASSERT_VEC3(osn_node_derived(hand).position, places[_i].x, places[_i].y, places[_i].z, 1e-5);
    ASSERT_VEC3(osn_node_local(arm).scale, scales[_i].x, scales[_i].y, scales[_i].z, 1e-5);
    ck_assert(osn_node_pitch(arm, TEST_PI / 2, space));
    float y = space == OSN_SPACE_PARENT ? -1 : 0;
    ASSERT_VEC3(osn_node_direction_to_world(hand, osn_vec3_make(0, 1, 0), false), 0, y,
                y_axes[_i].z, 1e-5);
}
END_TEST

START_TEST(yaw_and_roll_rotate_about_y_and_z) {
    osn_vec3 axes[3];
    osn_node_yaw(hand, TEST_PI / 2, OSN_SPACE_LOCAL);
    osn_node_roll(hand, TEST_PI / 2, OSN_SPACE_LOCAL);
    osn_node_local_axes(hand, axes);
    ASSERT_VEC3(axes[0], 0, 1, 0, 1e-6);
    ASSERT_VEC3(axes[2], 1, 0, 0, 1e-6);
    osn_node_set_initial_state(hand);
    osn_node_set_orientation(hand, osn_quat_make(5, 0, 0, 0));
    ASSERT_QUAT(osn_node_local(hand).orientation, osn_quat_identity(), 0);
    osn_node_reset(hand);
    ASSERT_QUAT(osn_node_local(hand).orientation, osn_quat_make(0.5f, 0.5f, 0.5f, 0.5f), 1e-6f);
}
END_TEST

START_TEST(derived_setters_give_their_value_under_any_flags) {
    osn_node_set_inherits_orientation(arm, _i & 1);
    osn_node_set_inherits_scale(arm, _i & 2);
    ck_assert(osn_node_inherits_orientation(arm) == (_i & 1) &&
              osn_node_inherits_scale(arm) == (_i >> 1));
    osn_transform derived = {{0, 2, 5},
                             test_rotation_z(_i & 1 ? 180 : 90).orientation,
                             osn_vec3_scale(osn_vec3_make(1, 1, 1), _i & 2 ? 2 : 1)};
    ck_assert_float_lt(test_transform_gap(osn_node_derived(hand), derived), 1e-6f);
    derived = (osn_transform){{7, 8, 9}, test_rotation_z(10).orientation, {3, 4, 5}};
    for (osn_node *at = arm; at; at = osn_node_parent(at)) {
        ck_assert(osn_node_set_derived_position(at, derived.position) &&
                  osn_node_set_derived_scale(at, derived.scale) &&
                  osn_node_set_derived_orientation(at, derived.orientation));
        ck_assert_float_lt(test_transform_gap(osn_node_derived(at), derived), 1e-5f);
    }
}
END_TEST

START_TEST(values_convert_between_spaces) {
    ASSERT_VEC3(osn_node_point_to_world(hand, osn_vec3_make(1, 0, 0)), -2, 2, 5, 1e-5);
    ASSERT_VEC3(osn_node_point_to_local(hand, osn_vec3_make(-2, 2, 5)), 1, 0, 0, 1e-5);
    ASSERT_VEC3(osn_node_direction_to_world(hand, osn_vec3_make(1, 0, 0), true), -2, 0, 0, 1e-5);
    ASSERT_VEC3(osn_node_direction_to_local(hand, osn_vec3_make(-2, 0, 0), false), 2, 0, 0, 1e-5);
    ASSERT_QUAT(osn_node_orientation_to_world(root, test_rotation_z(10).orientation),
                test_rotation_z(100).orientation, 1e-6f);
    ASSERT_QUAT(osn_node_orientation_to_local(root, test_rotation_z(10).orientation),
                test_rotation_z(-80).orientation, 1e-6f);
    osn_transform bad = test_shift(0, NAN, 0);
    ck_assert(!osn_node_set_position(hand, bad.position) &&
              !osn_node_roll(hand, INFINITY, OSN_SPACE_WORLD));
    ASSERT_FAILS(osn_node_create_child(hand, "x", &bad, &error), OSN_ERROR_ARGUMENT, "finite");
    ASSERT_VEC3(osn_node_derived(hand).position, 0, 2, 5, 1e-5);
}
END_TEST

static char events[64];

static void note(void *user, osn_node *node, osn_node_event event) {
    size_t used = strlen(events);
    snprintf(events + used, sizeof events - used, "%c%c ", osn_node_name(node)[0], "UADX"[event]);
    if (user)
        osn_node_derived(user);
}

static const char *take_events(void) {
    static char taken[sizeof events];
    memcpy(taken, events, sizeof taken);
    events[0] = '\0';
    return taken;
}

START_TEST(an_update_touches_only_what_changed) {
    osn_node *leg = osn_node_create_child(root, "leg", NULL, &error),
             *nodes[] = {root, arm, hand, leg};
    for (int i = 0; i < 4; i++)
        osn_node_set_listener(nodes[i], note, NULL);
    take_events();
    osn_node_update(root, false, false);
    ck_assert_str_eq(take_events(), "rU ");
    osn_node_update(root, true, false);
    ck_assert_str_eq(take_events(), "aU hU lU ");
    osn_node_update(root, true, false);
    osn_node_yaw(hand, 1, OSN_SPACE_LOCAL);
    osn_node_update(root, true, false);
    ck_assert_str_eq(take_events(), "hU ");
    osn_node_update(arm, true, true);
    ck_assert_str_eq(take_events(), "aU hU ");

    /* The root's listener asks for the leg in the middle of the hand's refresh. */
    osn_node_set_listener(root, note, leg);
    osn_node_yaw(root, 1, OSN_SPACE_LOCAL);
    osn_node_derived(hand);
    ck_assert_str_eq(take_events(), "rU lU aU hU ");
    osn_node_set_listener(root, NULL, NULL);
    osn_node_set_parent(hand, leg, NULL);
    osn_node_destroy(hand);
    ck_assert_str_eq(take_events(), "hD hA hX ");
}
END_TEST

START_TEST(a_very_deep_chain_needs_no_stack) {
    osn_node *tip = hand;
    osn_transform step = test_shift(0, 0, 1);
    for (int i = 0; tip && i < 200000; i++)
        tip = osn_node_create_child(tip, NULL, &step, NULL);
    ck_assert_ptr_nonnull(tip);
    ASSERT_NEAR(osn_node_derived(tip).position.z, 400005, 1);
    osn_node_set_scale(root, osn_vec3_make(1, 1, 1));
    osn_node_update(root, true, false);
    ASSERT_NEAR(osn_node_derived(tip).position.z, 200005, 1);
    ASSERT_FAILS(osn_node_set_parent(root, tip, &error), OSN_ERROR_ARGUMENT, "ring");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("node");
    TCase *tests = test_case(suite, "tree");
    tcase_add_checked_fixture(tests, make_tree, free_tree);
    tcase_add_test(tests, children_come_by_name_and_index);
    tcase_add_loop_test(tests, moves_follow_their_space, 0, 3);
    tcase_add_test(tests, yaw_and_roll_rotate_about_y_and_z);
    tcase_add_loop_test(tests, derived_setters_give_their_value_under_any_flags, 0, 4);
    tcase_add_test(tests, values_convert_between_spaces);
    tcase_add_test(tests, an_update_touches_only_what_changed);
    tcase_add_test(tests, a_very_deep_chain_needs_no_stack);
    return suite;
}

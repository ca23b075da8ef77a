#include "support/rigs.h"

static osn_error error;
static osn_states *states;

static void make_states(void) {
    states = osn_states_create(NULL, &error);
    ASSERT_OK(states);
}

static void free_states(void) {
    osn_states_destroy(states);
}

static osn_state *add(const char *name, float length) {
    osn_state *state = osn_states_add(states, name, length, &error);
    ASSERT_OK(state);
    return state;
}

START_TEST(a_looping_time_wraps_from_both_sides) {
    static const float cases[][2] = {{0.5f, 0.5f},  {2, 0},  {5, 1},
                                     {-0.5f, 1.5f}, {-4, 0}, {2000.25f, 0.25f}};
    osn_state *state = add("go", 2);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ck_assert(osn_state_set_time(state, cases[i][0]));
        ck_assert_float_eq(osn_state_time(state), cases[i][1]);
        ck_assert(!osn_state_ended(state));
    }
    osn_state_set_time(state, -1e-20f);
    ck_assert(osn_state_time(state) < 2 && osn_state_time(state) > 1.999f);
}
END_TEST

START_TEST(other_times_are_clamped_and_end) {
    osn_state *state = add("go", 2);
    ck_assert(osn_state_loop(state) && !osn_state_enabled(state));
    osn_state_set_loop(state, false);
    osn_state_add_time(state, 1.5f);
    ck_assert(!osn_state_ended(state));
    osn_state_add_time(state, 1.5f);
    ck_assert(osn_state_time(state) == 2 && osn_state_ended(state));
    osn_state_set_speed(state, -2);
    osn_state_set_enabled(state, true);
    ck_assert(osn_states_advance(states, 0.25f) && !osn_state_ended(state));
    ck_assert_float_eq(osn_state_time(state), 1.5f);
    osn_states_advance(states, 1);
    ck_assert(osn_state_time(state) == 0 && osn_state_ended(state));
}
END_TEST

START_TEST(empty_and_endless_lengths_keep_a_finite_time) {
    osn_state *empty = add("empty", 0), *endless = add("endless", INFINITY);
    ck_assert(osn_state_set_time(empty, 3) && osn_state_time(empty) == 0);
    ck_assert(osn_state_set_time(endless, 3e38f) && !osn_state_add_time(endless, 3e38f));
    ck_assert_float_eq(osn_state_time(endless), 3e38f);
    ck_assert(osn_state_set_time(endless, -1) && osn_state_time(endless) == 0);
}
END_TEST

START_TEST(numbers_that_are_not_finite_are_refused) {
    osn_state *state = add("go", 2);
    osn_state_set_enabled(state, true);
    osn_state_set_time(state, 1);
    const float bad[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++)
        ck_assert(!osn_state_set_time(state, bad[i]) && !osn_state_add_time(state, bad[i]) &&
                  !osn_state_set_weight(state, bad[i]) && !osn_state_set_speed(state, bad[i]) &&
                  !osn_states_advance(states, bad[i]));
    ck_assert(osn_state_time(state) == 1 && osn_state_weight(state) == 1 &&
              osn_state_speed(state) == 1);
    ck_assert(!osn_state_set_layer(state, 256, false) && !osn_state_set_layer(state, -1, false));
    ck_assert(!osn_state_set_enabled(NULL, true));
    ASSERT_FAILS(osn_states_add(states, "other", NAN, &error), OSN_ERROR_ARGUMENT, "NaN");
    ASSERT_FAILS(osn_states_add(states, "go", 1, &error), OSN_ERROR_EXISTS, "'go'");
    ASSERT_FAILS(osn_state_fill_mask(state, 0, &error), OSN_ERROR_ARGUMENT, "no bones");
    ASSERT_FAILS(osn_state_set_mask(state, 0, 0, &error), OSN_ERROR_ARGUMENT, "no bones");
    ASSERT_FAILS(osn_state_set_mask_by_name(state, "b", false, 0, &error), OSN_ERROR_ARGUMENT,
                 "no bones");
}
END_TEST

static const char *enabled_order(const osn_states *set) {
    static char order[16];
    size_t length = 0;
    for (osn_state *at = NULL; (at = osn_states_next_enabled(set, at));)
        order[length++] = osn_state_name(at)[0];
    order[length] = '\0';
    return order;
}

START_TEST(states_blend_in_the_order_of_enabling) {
    osn_state *a = add("a", 1), *b = add("b", 1), *c = add("c", 1);
    osn_state_set_enabled(c, true);
    osn_state_set_enabled(a, true);
    osn_state_set_enabled(b, true);
    ck_assert_str_eq(enabled_order(states), "cab");
    osn_state_set_enabled(a, true);
    ck_assert_str_eq(enabled_order(states), "cba");
    osn_state_set_enabled(a, false);
    ck_assert(osn_states_remove(states, b) && !osn_states_remove(states, NULL));
    osn_state_set_enabled(a, true);
    ck_assert_str_eq(enabled_order(states), "ca");
    ck_assert(osn_states_count(states) == 2 && osn_states_at(states, 1) == c &&
              !osn_states_at(states, 2));
    ck_assert(osn_states_find(states, "c") == c && !osn_states_find(states, "b"));
}
END_TEST

START_TEST(copying_matches_states_and_masks_by_name) {
    osn_skeleton *first = test_chain(3, NULL), *second = test_chain(2, NULL);
    ASSERT_OK(osn_skeleton_rename_bone(second, 0, "b2", &error));
    test_ramp(first, "a", 0, test_shift(1, 0, 0));
    test_ramp(first, "b", 0, test_shift(1, 0, 0));
    test_ramp(second, "b", 0, test_shift(1, 0, 0));
    test_ramp(second, "a", 0, test_shift(1, 0, 0));
    test_ramp(second, "z", 0, test_shift(1, 0, 0));
    osn_instance *from = test_instance(first), *to = test_instance(second);
    osn_state *b = test_play(from, "b", 0.25f, 0.5f);
    test_play(from, "a", 0.75f, 2);
    osn_state_set_layer(b, 3, true);
    osn_state_set_speed(b, -1);
    ASSERT_OK(osn_state_set_mask(b, 2, 0.125f, &error));
    ASSERT_OK(osn_state_fill_mask(test_play(to, "a", 0, 1), 0, &error));
    test_play(to, "z", 0, 1);

    ASSERT_OK(osn_states_copy(osn_instance_states(to), osn_instance_states(from), &error));
    osn_state *copy = osn_instance_find_state(to, "b");
    ck_assert_str_eq(enabled_order(osn_instance_states(to)), "zba");
    ck_assert(osn_state_time(copy) == 0.25f && osn_state_weight(copy) == 0.5f &&
              !osn_state_loop(copy));
    ck_assert(osn_state_layer(copy) == 3 && osn_state_additive(copy) &&
              osn_state_speed(copy) == -1);
    ck_assert(osn_state_mask(copy, 0) == 0.125f && osn_state_mask(copy, 1) == 1 &&
              osn_state_mask(copy, 9) == 0);
    ck_assert(!osn_state_has_mask(osn_instance_find_state(to, "a")));

    osn_state *clock = add("clock", 0.2f);
    ASSERT_OK(osn_state_copy(clock, b, &error) && osn_states_copy(states, states, &error));
    ck_assert(osn_state_enabled(clock) && osn_state_time(clock) == 0.2f &&
              osn_state_mask(clock, 2) == 1);
    ck_assert(!osn_states_remove(osn_instance_states(to), copy));
    osn_states_destroy(osn_instance_states(to));
    osn_instance_destroy(from);
    osn_instance_destroy(to);
    osn_skeleton_release(first);
    osn_skeleton_release(second);
}
END_TEST

START_TEST(a_free_set_drives_nodes_and_animables) {
    osn_node *door = osn_node_create("door", NULL, &error);
    osn_animable *light =
        osn_animable_create(OSN_VALUE_FLOAT, (osn_value){{10}}, NULL, NULL, NULL, &error);
    osn_animation *open = osn_animation_create("open", 2, NULL, &error);
    ASSERT_OK(door && light && open);
    osn_node_set_position(door, osn_vec3_make(5, 0, 0));
    osn_node_set_initial_state(door);
    osn_track *slide = osn_animation_add_track(open, OSN_TRACK_NODE, 0, &error);
    osn_track *glow = osn_animation_add_animable_track(open, 0, light, &error);
    osn_transform_key places[] = {{0, test_shift(0, 0, 0)}, {2, test_shift(0, 4, 0)}};
    osn_numeric_key levels[] = {{0, {{0}}}, {2, {{8}}}};
    ASSERT_OK(osn_track_set_node(slide, door) &&
              osn_track_add_transform_keys(slide, places, 2, &error) &&
              osn_track_add_numeric_keys(glow, levels, 2, &error));
    osn_state *state = osn_states_add_animation(states, open, &error);
    osn_state_set_enabled(state, true);
    osn_state_set_enabled(add("clock", 1), true);
    osn_state_set_weight(state, 0.5f);
    for (int frame = 0; frame < 2; frame++) {
        osn_states_advance(states, 0.5f);
        osn_states_apply(states);
    }
    ASSERT_VEC3(osn_node_local(door).position, 5, 1, 0, 1e-6);
    ck_assert_float_eq(osn_animable_value(light).numbers[0], 12);
    osn_animation_destroy(open);
    osn_animable_destroy(light);
    osn_node_destroy(door);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("states");
    TCase *tests = test_case(suite, "states");
    tcase_add_checked_fixture(tests, make_states, free_states);
    tcase_add_test(tests, a_looping_time_wraps_from_both_sides);
    tcase_add_test(tests, other_times_are_clamped_and_end);
    tcase_add_test(tests, empty_and_endless_lengths_keep_a_finite_time);
    tcase_add_test(tests, numbers_that_are_not_finite_are_refused);
    tcase_add_test(tests, states_blend_in_the_order_of_enabling);
    tcase_add_test(tests, copying_matches_states_and_masks_by_name);
    tcase_add_test(tests, a_free_set_drives_nodes_and_animables);
    return suite;
}

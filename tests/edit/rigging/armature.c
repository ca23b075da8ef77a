#include "edit/rigging/fixtures.h"

/* Three bones with heads at (1, 2, 3), (1, 5, 3) and (3, 5, 3). */
static osn_armature *make_arm(const osn_options *options) {
    osn_armature *armature = osn_armature_create("arm", options, NULL);
    add_rod(armature, OSN_NO_BONE, (osn_vec3){1, 2, 3}, (osn_vec3){1, 5, 3}, 1);
    add_rod(armature, 0, (osn_vec3){1, 5, 3}, (osn_vec3){3, 5, 3}, 1);
    add_rod(armature, 1, (osn_vec3){3, 5, 3}, (osn_vec3){4, 5, 3}, 1);
    return armature;
}

static osn_skeleton *make_arm_skeleton(void) {
    osn_error error;
    osn_armature *armature = make_arm(NULL);
    osn_skeleton *skeleton = osn_armature_create_skeleton(armature, &error);
    ASSERT_OK(skeleton);
    osn_armature_destroy(armature);
    return skeleton;
}

/* Where the last bone takes a vertex at (4, 6, 5), which is (3, 1, 2) from the middle joint. */
static osn_vec3 skinned(osn_skeleton *skeleton) {
    osn_matrix matrices[3];
    osn_skeleton_matrices(skeleton, matrices);
    return osn_matrix_point(&matrices[2], (osn_vec3){4, 6, 5});
}

START_TEST(bones_are_bound_at_their_heads) {
    osn_skeleton *skeleton = make_arm_skeleton();
    ck_assert_int_eq(osn_skeleton_bone_parent(skeleton, 2), 1);
    ck_assert_str_eq(osn_skeleton_bone_name(skeleton, 2), "2");
    ASSERT_VEC3(osn_skeleton_binding(skeleton, 1).position, 0, 3, 0, 0);
    osn_transform bindings[3];
    osn_matrix inverses[3], inverse = {{{1, 0, 0, -3}, {0, 1, 0, -5}, {0, 0, 1, -3}}};
    osn_skeleton_model_bindings(skeleton, bindings);
    osn_skeleton_inverse_bindings(skeleton, inverses);
    ASSERT_VEC3(bindings[2].position, 3, 5, 3, 0);
    ck_assert_float_eq(test_matrix_gap(inverses[2], inverse), 0);
    ASSERT_VEC3(skinned(skeleton), 4, 6, 5, 0);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(a_joint_is_set_by_rotation_and_by_translation) {
    osn_skeleton *skeleton = make_arm_skeleton();
    osn_node *joint = osn_skeleton_bone(skeleton, 1);
    osn_node_set_orientation(joint, osn_quat_from_axis_angle((osn_vec3){0, 0, 1}, TEST_PI / 2));
    ASSERT_VEC3(skinned(skeleton), 0, 8, 5, 1e-5);
    osn_node_set_position(joint, (osn_vec3){10, 3, 0});
    ASSERT_VEC3(skinned(skeleton), 10, 8, 5, 1e-5);
    osn_matrix broken = osn_matrix_identity();
    broken.m[1][0] = NAN;
    osn_transform local = osn_matrix_decompose(&broken);
    ck_assert(!osn_node_set_local(joint, &local));
    ASSERT_VEC3(skinned(skeleton), 10, 8, 5, 1e-5);
    osn_skeleton_release(skeleton);
}
END_TEST

/* Half turns, mirrors, a stretch and a flattening, with where each takes (3, 1, 2). */
static const struct {
    osn_matrix matrix;
    osn_vec3 moved;
} JOINTS[] = {
    {{{{1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, -1, 0}}}, {3, -1, -2}},
    {{{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}}, {-3, 1, -2}},
    {{{{-1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 1, 7}}}, {-3, -1, 9}},
    {{{{0, 1, 0, 0}, {1, 0, 0, 0}, {0, 0, -1, 0}}}, {1, 3, -2}},
    {{{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}, {-3, 1, 2}},
    {{{{1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 1, 0}}}, {3, -1, 2}},
    {{{{0, 0, 1, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}}}, {2, 1, 3}},
    {{{{-2, 0, 0, 0}, {0, -3, 0, 0}, {0, 0, -4, 0}}}, {-6, -3, -8}},
    {{{{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}}, {0, 3, 2}},
};

START_TEST(a_joint_is_set_from_a_matrix) {
    osn_skeleton *skeleton = make_arm_skeleton();
    osn_transform local = osn_matrix_decompose(&JOINTS[_i].matrix);
    ck_assert(osn_node_set_local(osn_skeleton_bone(skeleton, 1), &local));
    osn_vec3 moved = JOINTS[_i].moved;
    ASSERT_VEC3(skinned(skeleton), 1 + moved.x, 2 + moved.y, 3 + moved.z, 1e-4);
    osn_skeleton_release(skeleton);
}
END_TEST

START_TEST(attributes_are_set_replaced_and_removed) {
    osn_error error;
    osn_armature *armature = make_arm(NULL);
    ASSERT_OK(osn_armature_set_attribute(armature, 1, "a", "1", &error));
    ASSERT_OK(osn_armature_set_attribute(armature, 1, "b", "2", &error));
    ASSERT_OK(osn_armature_set_attribute(armature, 1, "c", "3", &error));
    const char *own = osn_armature_find_attribute(armature, 1, "b");
    ASSERT_OK(osn_armature_set_attribute(armature, 1, "b", own + 1, &error));
    ASSERT_OK(osn_armature_set_attribute(armature, 1, "a", NULL, &error));
    ck_assert_uint_eq(osn_armature_attribute_count(armature, 1), 2);
    ck_assert_str_eq(osn_armature_get_attribute(armature, 1, 0).key, "b");
    ck_assert_str_eq(osn_armature_get_attribute(armature, 1, 0).value, "");
    ck_assert_str_eq(osn_armature_find_attribute(armature, 1, "c"), "3");
    ck_assert_ptr_null(osn_armature_find_attribute(armature, 1, "a"));
    ck_assert_ptr_null(osn_armature_find_attribute(armature, 0, "c"));
    ck_assert_ptr_null(osn_armature_find_attribute(armature, 3, "c"));
    ck_assert_ptr_null(osn_armature_get_attribute(armature, -1, 0).key);
    ASSERT_FAILS(osn_armature_set_attribute(armature, 3, "a", "1", &error), OSN_ERROR_NOT_FOUND,
                 "handle 3");
    osn_armature_destroy(armature);
}
END_TEST

static const struct {
    osn_armature_bone bone;
    osn_status code;
    const char *message;
} BAD[] = {
    {{.name = NULL}, OSN_ERROR_ARGUMENT, "needs a name"},
    {{.name = "1"}, OSN_ERROR_EXISTS, "a bone '1' already"},
    {{.name = "x", .parent = 3}, OSN_ERROR_NOT_FOUND, "its parent 3"},
    {{.name = "x", .tail = {0, NAN, 0}}, OSN_ERROR_ARGUMENT, "'x' has a number that is not finite"},
    {{.name = "x", .head_radius = INFINITY}, OSN_ERROR_ARGUMENT, "not finite"},
    {{.name = "x", .tail_radius = -1}, OSN_ERROR_ARGUMENT, "negative radius"},
    {{.name = "x", .colour = {0, 0, 0, NAN}}, OSN_ERROR_ARGUMENT, "colour"},
    {{.name = "x"}, OSN_ERROR_LIMIT, "limit of 3"},
};

START_TEST(bad_bones_are_refused) {
    osn_error error;
    osn_armature *armature = make_arm(&(osn_options){.limits = {.bones = 3}});
    ASSERT_FAILS(osn_armature_add_bone(armature, &BAD[_i].bone, &error) != OSN_NO_BONE,
                 BAD[_i].code, BAD[_i].message);
    ck_assert_int_eq(osn_armature_bone_count(armature), 3);
    ck_assert_ptr_null(osn_armature_get_bone(armature, 3));
    osn_armature_destroy(armature);
}
END_TEST

START_TEST(a_skeleton_keeps_to_the_limits) {
    osn_error error;
    osn_armature *armature = make_arm(&(osn_options){.limits = {.tree_depth = 2}});
    ASSERT_FAILS(osn_armature_create_skeleton(armature, &error), OSN_ERROR_LIMIT, "arm: a chain");
    int far = add_rod(armature, OSN_NO_BONE, (osn_vec3){3e38f, 0, 0}, (osn_vec3){0}, 1);
    add_rod(armature, far, (osn_vec3){-3e38f, 0, 0}, (osn_vec3){0}, 1);
    ASSERT_FAILS(osn_armature_create_skeleton(armature, &error), OSN_ERROR_ARGUMENT, "bone '4'");
    osn_armature_destroy(armature);
}
END_TEST

void add_armature_tests(TCase *tests) {
    tcase_add_test(tests, bones_are_bound_at_their_heads);
    tcase_add_test(tests, a_joint_is_set_by_rotation_and_by_translation);
    tcase_add_loop_test(tests, a_joint_is_set_from_a_matrix, 0, COUNT_OF(JOINTS));
    tcase_add_test(tests, attributes_are_set_replaced_and_removed);
    tcase_add_loop_test(tests, bad_bones_are_refused, 0, COUNT_OF(BAD));
    tcase_add_test(tests, a_skeleton_keeps_to_the_limits);
}

/* Which bones pair without a map. */
#include "edit/bodies.h"

enum { MOST_BONES = 96 };

static const char *partner(const osn_skeleton *target, const osn_skeleton *source,
                           const char *name) {
    osn_error error;
    int handles[MOST_BONES];
    ASSERT_OK(osn_bone_map_resolve(NULL, OSN_MATCH_HUMANOID, target, source, handles, &error));
    return osn_skeleton_bone_name(target, handles[osn_skeleton_find_bone(source, name)]);
}

static void check_body(const osn_skeleton *target, convention to, const osn_skeleton *source,
                       convention from) {
    for (int i = 0; i < 2 * INDEX; i++)
        ck_assert_pstr_eq(partner(target, source, part_name(from, (part)(i / 2), i % 2)),
                          part_name(to, (part)(i / 2), i % 2));
}

static int add_below(osn_skeleton *s, const char *name, const char *parent, osn_vec3 offset) {
    return osn_skeleton_add_bone(s, name, osn_skeleton_find_bone(s, parent),
                                 &(osn_transform){offset, {1, 0, 0, 0}, {1, 1, 1}}, NULL);
}

START_TEST(numbered_bones_pair_by_shape) {
    static const osn_quat stances[] = {{1, 0, 0, 0}, {0, 0, 1, 0}, {1, 1, 0, 0}, {1, 1, 1, 1}};
    osn_skeleton *named = make_body((build){.names = MIXAMO, .size = 1}, NULL);
    osn_skeleton *numbered =
        make_body((build){NUMBERS, 7, 30 * (float)_i, stances[_i], false, (uint64_t)_i}, NULL);
    /* A sword makes one arm the longest limb of all. */
    add_below(numbered, "Joint90", part_name(NUMBERS, HAND, true), osn_vec3_make(0, 0, 8));
    check_body(numbered, NUMBERS, named, MIXAMO);
    check_body(named, MIXAMO, numbered, NUMBERS);
    osn_skeleton_release(named);
    osn_skeleton_release(numbered);
}
END_TEST

START_TEST(numbers_count_only_between_copies_of_one_rig) {
    osn_skeleton *source = make_body((build){.names = NUMBERS, .size = 1}, NULL);
    osn_skeleton *target = make_body((build){.names = NUMBERS, .size = 2}, NULL);
    ck_assert_pstr_eq(partner(target, source, "Joint16"), "Joint16");
    /* The target's left shin and left little finger exchange their names. */
    int shin = osn_skeleton_find_bone(target, "Joint6");
    int finger = osn_skeleton_find_bone(target, "Joint16");
    osn_skeleton_rename_bone(target, shin, "spare", NULL);
    osn_skeleton_rename_bone(target, finger, "Joint6", NULL);
    osn_skeleton_rename_bone(target, shin, "Joint16", NULL);
    ck_assert_pstr_eq(partner(target, source, "Joint6"), "Joint16");
    ck_assert_pstr_eq(partner(target, source, "Joint16"), NULL);
    ck_assert_pstr_eq(partner(target, source, "Joint13"), NULL);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(six_limbs_are_not_guessed_at) {
    osn_skeleton *source = make_body((build){.names = MIXAMO, .size = 1}, NULL);
    osn_skeleton *target = make_body((build){.names = NUMBERS, .size = 1}, NULL);
    static const char *const names[][4] = {{"Joint1", "a", "b", "c"}, {"Joint1", "d", "e", "f"}};
    for (int i = 0; i < 6; i++)
        add_below(target, names[i / 3][i % 3 + 1], names[i / 3][i % 3],
                  osn_vec3_make(i < 3 ? 0.4f : -0.4f, 0, 0));
    ck_assert_pstr_eq(partner(target, source, "mixamorig:LeftArm"), NULL);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

/* Each joint gets a helper in its own place, named alike, from which the next joint hangs. */
START_TEST(a_helper_in_a_joints_place_is_passed_over) {
    osn_skeleton *source = make_body((build){.names = BIPED, .size = 1}, NULL);
    osn_skeleton *target = make_body((build){.names = JOINTS, .size = 1}, NULL);
    for (int bone = 2, count = osn_skeleton_bone_count(target); bone < count; bone++) {
        char name[48];
        snprintf(name, sizeof name, "x%s", osn_skeleton_bone_name(target, bone) + 1);
        int helper =
            add_below(target, name, osn_skeleton_bone_name(target, bone), osn_vec3_make(0, 0, 0));
        for (int child = 0; child < count; child++)
            if (osn_skeleton_bone_parent(target, child) == bone)
                osn_skeleton_set_parent(target, child, helper, NULL);
    }
    check_body(target, JOINTS, source, BIPED);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

START_TEST(few_pairs_are_a_warning) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *source = make_chain("abcde", 1, NULL);
    osn_skeleton *target = make_chain(_i ? "abcxyz" : "abwxyz", 1, &warnings);
    ADD_KEYS(add_clip(source, "x", 1), 0, key_at(0, 0, 0), key_at(1, 1, 0));
    ASSERT_OK(osn_skeleton_retarget(target, source, NULL, &error));
    ck_assert_int_eq(warnings.count, !_i);
    ck_assert(_i || strstr(warnings.text, "only 2 of its 5 bones pair with the target's 6"));
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

void add_pairing_tests(TCase *tests) {
    tcase_add_loop_test(tests, numbered_bones_pair_by_shape, 0, 4);
    tcase_add_test(tests, numbers_count_only_between_copies_of_one_rig);
    tcase_add_test(tests, six_limbs_are_not_guessed_at);
    tcase_add_test(tests, a_helper_in_a_joints_place_is_passed_over);
    tcase_add_loop_test(tests, few_pairs_are_a_warning, 0, 2);
}

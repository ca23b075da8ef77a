/* Files that users stored with a release open, whole, in every later one. Release 1.0 wrote the
 * maps in 1.0/, and made each skeleton there from the marks of its name. None may change. The
 * formats that came later have their fixtures beside their own tests, named v1.*. */
#include "support/support.h"

#define STORED TEST_SOURCE_DIR "/tests/release/1.0/"

static osn_error error;

static void no_warning(void *user, const char *message) {
    (void)user;
    ck_abort_msg("%s", message);
}

static const osn_options strict = {.warn = no_warning};

static void no_difference(void *user, const osn_difference *difference) {
    no_warning(user, difference->message);
}

START_TEST(marks_give_the_skeleton_that_they_gave) {
    static const char *const paths[][2] = {{STORED "hound.marks", STORED "hound.skeleton"},
                                           {STORED "snake.marks", STORED "snake.skeleton"},
                                           {STORED "free.marks", STORED "free.skeleton"}};
    osn_marks *marks = osn_marks_load(paths[_i][0], &strict, &error);
    ASSERT_OK(marks);
    osn_armature *armature = osn_marks_create_armature(marks, &error);
    ASSERT_OK(armature);
    osn_skeleton *now = osn_armature_create_skeleton(armature, &error);
    osn_skeleton *then = now ? osn_skeleton_load(paths[_i][1], &strict, &error) : NULL;
    ASSERT_OK(then);
    size_t count;
    ASSERT_OK(
        osn_skeleton_diff(then, now, &(osn_diff_options){.report = no_difference}, &count, &error));
    ck_assert_uint_eq(count, 0);
    ck_assert_int_gt(osn_skeleton_bone_count(now), 4);
    osn_skeleton_release(then);
    osn_skeleton_release(now);
    osn_armature_destroy(armature);
    osn_marks_destroy(marks);
}
END_TEST

START_TEST(a_saved_map_keeps_its_odd_names) {
    static const char *const pairs[][2] = {{"Bip01 L Thigh", "thigh.L"},
                                           {"a = b", "# c"},
                                           {" padded ", "say \"hi\""},
                                           {"Bip01 Footsteps", NULL},
                                           {"\350\205\260", "h\303\274fte"}};
    osn_bone_map *map = osn_bone_map_load(STORED "names.map", &strict, &error);
    ASSERT_OK(map);
    ck_assert_uint_eq(osn_bone_map_count(map), sizeof pairs / sizeof *pairs);
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        ck_assert_str_eq(osn_bone_map_pair(map, i).source, pairs[i][0]);
        ck_assert_pstr_eq(osn_bone_map_pair(map, i).target, pairs[i][1]);
    }
    osn_bone_map_destroy(map);
}
END_TEST

/* From `ossein retarget --save-map`, between two rigs with the walker's bones. */
START_TEST(a_guessed_map_pairs_every_bone) {
    osn_bone_map *map = osn_bone_map_load(STORED "guessed.map", &strict, &error);
    osn_skeleton *walker =
        map ? osn_skeleton_load(TEST_SOURCE_DIR "/data/walker.skeleton.xml", &strict, &error)
            : NULL;
    ASSERT_OK(walker);
    int handles[20];
    ck_assert_int_eq(osn_skeleton_bone_count(walker), 20);
    ASSERT_OK(osn_bone_map_resolve(map, OSN_MATCH_NONE, walker, walker, handles, &error));
    for (int bone = 0; bone < 20; bone++)
        ck_assert_int_eq(handles[bone], bone);
    osn_skeleton_release(walker);
    osn_bone_map_destroy(map);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("release");
    TCase *tests = test_case(suite, "1.0");
    tcase_add_loop_test(tests, marks_give_the_skeleton_that_they_gave, 0, 3);
    tcase_add_test(tests, a_saved_map_keeps_its_odd_names);
    tcase_add_test(tests, a_guessed_map_pairs_every_bone);
    return suite;
}

#include "edit/rigging/fixtures.h"

static const char TEXT[] = "\xEF\xBB\xBF# a comment\r\n"
                           "LINK a#1 \"b \"\"x\"\" # y\"\tc # before its points\r"
                           "  Point\ta#1 1 -2.5 +3e1 .5\n"
                           "\n \t\n"
                           "point \"b \"\"x\"\" # y\" 0 0 0 0 Joint # knee\n"
                           "point c 0 0 1 2";

START_TEST(text_is_read) {
    osn_error error;
    osn_marks *marks = osn_marks_read(TEXT, sizeof TEXT - 1, NULL, NULL, &error);
    ASSERT_OK(marks);
    ck_assert_uint_eq(osn_marks_point_count(marks), 3);
    const osn_marks_point *a = osn_marks_get_point(marks, 0), *b = osn_marks_get_point(marks, 1);
    ck_assert_str_eq(a->name, "a#1");
    ASSERT_VEC3(a->position, 1, -2.5f, 30, 0);
    ck_assert(a->radius == 0.5f && a->mark == OSN_MARK_NONE && b->mark == OSN_MARK_JOINT);
    ck_assert_str_eq(b->name, "b \"x\" # y");
    ck_assert_ptr_null(osn_marks_get_point(marks, 3));
    osn_armature *armature = osn_marks_create_armature(marks, &error);
    ASSERT_OK(armature);
    ck_assert_str_eq(osn_armature_find_attribute(armature, 2, "to"), "c");
    osn_armature_destroy(armature);
    osn_marks_destroy(marks);
    ASSERT_FAILS(osn_marks_load("none.marks", NULL, &error), OSN_ERROR_NOT_FOUND, "none.marks");
}
END_TEST

#define A "point a 0 0 0 1\n"
static const char *const BAD[][2] = {
    {"\nnode a 0 0 0 1", "m:2: expected point NAME X Y Z RADIUS [MARK] or link"},
    {"point # a", "m:1: no name"},
    {"point a 1 2", "m:1: point 'a': no z"},
    {"point a 1 2 3 limb", "m:1: point 'a': radius is 'limb', not a finite number"},
    {"point a 1,5 2 3 1", "m:1: point 'a': x is '1,5', not a finite number; write numbers as 1.5"},
    {"point a 1 1e39 3 1", "m:1: point 'a': y is '1e39'"},
    {"point a 1 2 nan 1", "m:1: point 'a': z is 'nan'"},
    {"point a 1 2 3 -1", "m:1: point 'a' has a negative radius"},
    {"point a 1 2 3 1 leg", "m:1: point 'a': 'leg' is no mark"},
    {"point a 1 2 3 1 \"\"", "m:1: point 'a': '' is no mark"},
    {"point a 1 2 3 1 limb joint", "m:1: point 'a': text after the mark"},
    {"point a 1 2 3 1 \"limb", "m:1: point 'a': a quoted name has no closing quote"},
    {"point a \"1", "m:1: point 'a': a quoted name has no closing quote"},
    {"\"point", "m:1: a quoted name has no closing quote"},
    {"point \"a\"b 1 2 3 1", "m:1: text straight after a quoted name"},
    {A "\r" A, "m:3: there is a point 'a' already"},
    {A "link a", "m:2: a link needs two points"},
    {A "link a a", "m:2: point 'a' is linked to itself"},
    {A "link a B", "m:2: there is no point 'B'"},
    {A "link z a", "m:2: there is no point 'z'"},
    {A "link a \"b", "m:2: a quoted name has no closing quote"},
    {A "point b 0 0 0 1\nlink a b \"c", "m:3: a quoted name has no closing quote"},
    {"\xFF\xFEp", "m: line 1: the text is not valid UTF-16"},
};

START_TEST(bad_lines_name_the_place_and_the_cause) {
    osn_error error;
    ASSERT_FAILS(osn_marks_read(BAD[_i][0], strlen(BAD[_i][0]), "m", NULL, &error),
                 OSN_ERROR_FORMAT, BAD[_i][1]);
    ck_assert_ptr_null(osn_marks_read(BAD[_i][0], strlen(BAD[_i][0]), "m", NULL, NULL));
}
END_TEST

START_TEST(points_added_in_code_are_checked) {
    osn_error error;
    osn_marks *marks = osn_marks_create(NULL, NULL, &error);
    osn_marks_point point = {.name = "a", .mark = (osn_mark)5};
    ASSERT_FAILS(osn_marks_add_point(marks, &point, &error), OSN_ERROR_ARGUMENT, "unknown mark");
    point.mark = OSN_MARK_JOINT;
    ASSERT_OK(osn_marks_add_point(marks, &point, &error));
    ASSERT_FAILS(osn_marks_add_point(marks, &point, &error), OSN_ERROR_EXISTS, "'a' already");
    ASSERT_FAILS(osn_marks_add_link(marks, "a", "b", &error), OSN_ERROR_NOT_FOUND, "no point 'b'");
    ASSERT_FAILS(osn_marks_create_armature(marks, &error), OSN_ERROR_FORMAT,
                 "marks: point 'a' is not linked");
    osn_marks_destroy(marks);
}
END_TEST

/* A cut after the trunk, the neck, the tail or the front legs leaves a smaller, but whole, body. */
START_TEST(a_file_cut_at_any_byte_fails_clearly_or_is_a_whole_body) {
    osn_bytes text = load_hound_marks();
    int whole = 0;
    for (size_t size = 0; size <= text.size; size++) {
        osn_error error;
        char *cut = malloc(size + !size);
        memcpy(cut, text.data, size);
        osn_armature *armature = armature_of(cut, size, NULL, &error);
        free(cut);
        int bones = armature ? osn_armature_bone_count(armature) : 0;
        if (armature)
            ck_assert_msg(bones == 3 || bones == 5 || bones == 8 || bones == 16 || bones == 27,
                          "%d bones from %zu bytes", bones, size);
        else
            ck_assert(error.code == OSN_ERROR_FORMAT && !strncmp(error.message, "m:", 2));
        whole += bones == 27;
        osn_armature_destroy(armature);
    }
    ck_assert_int_eq(whole, 2); /* with and without the last line break */
    osn_bytes_release(&text);
}
END_TEST

static bool attempt_rig(const osn_options *options, osn_error *error) {
    osn_marks *marks = osn_marks_load(TEST_SOURCE_DIR "/data/hound.marks", options, error);
    osn_armature *armature = marks ? osn_marks_create_armature(marks, error) : NULL;
    osn_skeleton *skeleton = armature ? osn_armature_create_skeleton(armature, error) : NULL;
    bool ok = skeleton != NULL;
    osn_skeleton_release(skeleton);
    osn_armature_destroy(armature);
    osn_marks_destroy(marks);
    return ok;
}

START_TEST(rigging_survives_failed_allocations) {
    test_sweep_allocations(attempt_rig);
}
END_TEST

void add_marks_tests(TCase *tests) {
    tcase_add_test(tests, text_is_read);
    tcase_add_loop_test(tests, bad_lines_name_the_place_and_the_cause, 0, COUNT_OF(BAD));
    tcase_add_test(tests, points_added_in_code_are_checked);
    tcase_add_test(tests, a_file_cut_at_any_byte_fails_clearly_or_is_a_whole_body);
    tcase_add_test(tests, rigging_survives_failed_allocations);
}

#include "edit/fixtures.h"
#include "edit/retarget/body_names.h"

#include <unistd.h>

static const char TEXT[] = "\xEF\xBB\xBF# pairs\r\n"
                           "Bip01 L Thigh\t=\tThigh.L   # hip\r"
                           "\n  \n"
                           "bone#2=\"a = \"\"b\"\" # c\"\r"
                           "Footsteps =\n"
                           "Footsteps = # again\n"
                           "\" x\" = \"\"";

static void check_pairs(const osn_bone_map *map) {
    static const char *const pairs[][2] = {
        {"Bip01 L Thigh", "Thigh.L"}, {"bone#2", "a = \"b\" # c"}, {"Footsteps", NULL}, {" x", ""}};
    ck_assert_uint_eq(osn_bone_map_count(map), 4);
    for (size_t i = 0; i < 4; i++) {
        ck_assert_str_eq(osn_bone_map_pair(map, i).source, pairs[i][0]);
        ck_assert_pstr_eq(osn_bone_map_pair(map, i).target, pairs[i][1]);
    }
    ck_assert_ptr_null(osn_bone_map_pair(map, 4).source);
}

START_TEST(text_is_read_and_written_back) {
    osn_error error;
    osn_bone_map *map = osn_bone_map_read(TEXT, sizeof TEXT - 1, NULL, NULL, &error), *again;
    ASSERT_OK(map);
    check_pairs(map);
    ck_assert_uint_eq(osn_bone_map_pair(map, 2).line, 5);
    char path[] = "bone-map-XXXXXX";
    close(mkstemp(path));
    ASSERT_OK(osn_bone_map_save(map, path, &error));
    ASSERT_OK(again = osn_bone_map_load(path, NULL, &error));
    check_pairs(again);
    ASSERT_OK(osn_bone_map_add(map, "two\nlines", NULL, &error));
    ASSERT_FAILS(osn_bone_map_save(map, path, &error), OSN_ERROR_UNSUPPORTED, "line break");
    remove(path);
    ASSERT_FAILS(osn_bone_map_load(path, NULL, &error), OSN_ERROR_NOT_FOUND, path);
    osn_bone_map_destroy(map);
    osn_bone_map_destroy(again);
}
END_TEST

static const char *const BAD[][2] = {
    {"a = b\nc d\n", "m.map:2: expected SOURCE = TARGET"},
    {"\"a\" x = b", "m.map:1: expected SOURCE = TARGET"},
    {"\n\n = b", "m.map:3: no source bone"},
    {"a = b = c", "m.map:1: more than one ="},
    {"\"a = b", "m.map:1: a quoted name has no closing quote"},
    {"a = \"b\"\"", "m.map:1: a quoted name has no closing quote"},
    {"a = \"b\" c", "m.map:1: text after a quoted name"},
    {"a = b\r\na = c", "m.map:2: 'a' is already mapped to 'b'"},
    {"a =\ra = c", "m.map:2: 'a' is already left out"},
    {"\xFF\xFEx", "m.map: line 1: the text is not valid UTF-16"},
};

START_TEST(bad_lines_name_the_place_and_the_cause) {
    osn_error error;
    ASSERT_FAILS(osn_bone_map_read(BAD[_i][0], strlen(BAD[_i][0]), "m.map", NULL, &error),
                 OSN_ERROR_FORMAT, BAD[_i][1]);
}
END_TEST

START_TEST(limits_zero_bytes_and_empty_maps) {
    osn_error error;
    test_warnings warnings = {0};
    osn_options options = {
        .warn = test_warn, .warn_user = &warnings, .limits = {.file_bytes = 12, .name_bytes = 3}};
    ASSERT_FAILS(osn_bone_map_read("a=b\nc\0=d", 8, "m", NULL, &error), OSN_ERROR_FORMAT,
                 "m:2: a zero byte");
    ASSERT_FAILS(osn_bone_map_read("a=long", 6, "m", &options, &error), OSN_ERROR_LIMIT, "m:1:");
    ASSERT_FAILS(osn_bone_map_read(TEXT, 13, "m", &options, &error), OSN_ERROR_LIMIT, "limit");
    osn_bone_map_destroy(osn_bone_map_read(NULL, 0, "m", &options, &error));
    ck_assert_ptr_nonnull(strstr(warnings.text, "m: the map has no pairs"));
}
END_TEST

static void check_handles(const int *handles, int a, int b, int c, int d) {
    const int wanted[] = {a, b, c, d};
    for (size_t i = 0; i < 4; i++)
        ck_assert_int_eq(handles[i], wanted[i]);
}

START_TEST(the_map_goes_first_and_no_bone_is_taken_twice) {
    osn_error error;
    test_warnings warnings = {0};
    osn_skeleton *source = make_chain("abcd", 1, NULL), *target = make_chain("cba", 1, &warnings);
    int handles[4];
    ASSERT_OK(osn_bone_map_resolve(NULL, OSN_MATCH_DEFAULT, target, source, handles, &error));
    check_handles(handles, 2, 1, 0, -1);
    ASSERT_OK(osn_bone_map_resolve(NULL, OSN_MATCH_HANDLE, target, source, handles, &error));
    check_handles(handles, 0, 1, 2, -1);
    osn_bone_map *map = osn_bone_map_read("d=a\nb=\nz=c\n", 11, "m", NULL, &error);
    ASSERT_OK(osn_bone_map_resolve(map, OSN_MATCH_NAME, target, source, handles, &error));
    check_handles(handles, -1, -1, 0, 2);
    ck_assert_ptr_nonnull(
        strstr(warnings.text, "m: names 1 bone(s) that the source lacks, first 'z'"));
    ASSERT_OK(osn_bone_map_resolve(map, OSN_MATCH_NONE, target, source, handles, &error));
    check_handles(handles, -1, -1, -1, 2);
    ASSERT_FAILS(osn_bone_map_resolve(map, (osn_bone_match)9, target, source, handles, &error),
                 OSN_ERROR_ARGUMENT, "unknown");
    ASSERT_OK(osn_bone_map_add(map, "a", "a", &error));
    ASSERT_FAILS(osn_bone_map_resolve(map, OSN_MATCH_NAME, target, source, handles, &error),
                 OSN_ERROR_EXISTS, "'d' and 'a' are both mapped to 'a'");
    osn_bone_map_destroy(map);
    map = osn_bone_map_read("\na=q", 4, "m", NULL, &error);
    ASSERT_FAILS(osn_bone_map_resolve(map, OSN_MATCH_NAME, target, source, handles, &error),
                 OSN_ERROR_NOT_FOUND, "m:2: the target has no bone 'q'");
    osn_bone_map_destroy(map);
    osn_skeleton_release(source);
    osn_skeleton_release(target);
}
END_TEST

static const struct {
    const char *name;
    osn_body_word word;
    osn_side side;
} NAMES[] = {
    {"Bip01 L UpperArm", OSN_WORD_UPPER_ARM, OSN_SIDE_LEFT},
    {"Bip01_R_Finger31", OSN_WORD_THUMB + 3, OSN_SIDE_RIGHT},
    {"Bip01_HeadNub", OSN_WORD_HELPER, OSN_SIDE_NONE},
    {"left_rig:RightUpLeg", OSN_WORD_THIGH, OSN_SIDE_RIGHT},
    {"mixamorig:LeftHandIndex2", OSN_WORD_THUMB + 1, OSN_SIDE_LEFT},
    {"LeftToeBase", OSN_WORD_TOE, OSN_SIDE_LEFT},
    {"DEF-upper_arm.R.001", OSN_WORD_UPPER_ARM, OSN_SIDE_RIGHT},
    {"foot_IK.L", OSN_WORD_HELPER, OSN_SIDE_LEFT},
    {"LHipJoint", OSN_WORD_HIP, OSN_SIDE_LEFT},
    {"LEFTFOREARM", OSN_WORD_FOREARM, OSN_SIDE_LEFT},
    {"leg_lower_r", OSN_WORD_SHIN, OSN_SIDE_RIGHT},
    {"bn_L_index_base01", OSN_WORD_HELPER, OSN_SIDE_LEFT},
    {"Handle.R", OSN_WORD_NONE, OSN_SIDE_RIGHT},
    {"averyveryveryveryverylongwordthatendsinhead", OSN_WORD_NONE, OSN_SIDE_NONE},
};

START_TEST(names_tell_the_part_and_the_side) {
    osn_body_name name = osn_body_name_read(NAMES[_i].name);
    ck_assert_int_eq(name.word, NAMES[_i].word);
    ck_assert_int_eq(name.side, NAMES[_i].side);
}
END_TEST

static bool attempt_read(const osn_options *options, osn_error *error) {
    osn_bone_map *map = osn_bone_map_read(TEXT, sizeof TEXT - 1, "m", options, error);
    bool ok = map != NULL;
    osn_bone_map_destroy(map);
    return ok;
}

START_TEST(reading_survives_failed_allocations) {
    test_sweep_allocations(attempt_read);
}
END_TEST

void add_bone_map_tests(TCase *tests) {
    tcase_add_test(tests, text_is_read_and_written_back);
    tcase_add_loop_test(tests, bad_lines_name_the_place_and_the_cause, 0, sizeof BAD / sizeof *BAD);
    tcase_add_test(tests, limits_zero_bytes_and_empty_maps);
    tcase_add_test(tests, the_map_goes_first_and_no_bone_is_taken_twice);
    tcase_add_loop_test(tests, names_tell_the_part_and_the_side, 0, sizeof NAMES / sizeof *NAMES);
    tcase_add_test(tests, reading_survives_failed_allocations);
}

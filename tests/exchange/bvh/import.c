#include "exchange/common.h"

static void expect_capture(void) {
    ck_assert_ptr_null(mesh);
    ck_assert_float_eq(clip_length("Motion"), 0.5f);
    ASSERT_VEC3(bone_at("EndSite_lower", NULL, 0), 2, 0, 0, 0);
    ASSERT_VEC3(bone_at("lower", "Motion", 0.125f), HALF_ROOT, 1.5f + HALF_ROOT, 0, 1e-4f);
    ASSERT_VEC3(bone_at("EndSite_lower", "Motion", 0.25f), 0, 5, 0, 1e-6f);
    ASSERT_VEC3(bone_at("EndSite_lower", "Motion", 0.5f), 0, 4, -1, 1e-6f);
}

START_TEST(bvh_frames_become_seconds) {
    static const char *const changes[][2] = {{"\n", "\n"},
                                             {"\n", "\r\n"},
                                             {"\n", "\r"},
                                             {"rotation", "ROTATION"},
                                             {"End Site", "end site"},
                                             {"\n{", " {"},
                                             {" ", "\t"},
                                             {"HIERARCHY", "\n HIERARCHY"},
                                             {"HIERARCHY", "\xEF\xBB\xBFHIERARCHY"}};
    ASSERT_OK(import_text(test_replaced(arm_bvh, changes[_i][0], changes[_i][1])));
    ASSERT_NO_WARNING();
    expect_capture();
}
END_TEST

START_TEST(a_cut_bvh_file_is_refused) {
    ASSERT_FAILS(import_bytes(arm_bvh, strlen(arm_bvh) - 10), OSN_ERROR_FORMAT, "fixture: line ");
    ASSERT_FAILS(import_text(test_replaced(arm_bvh, "Time: 0.25", "Time: 0")), OSN_ERROR_FORMAT,
                 "frame time");
}
END_TEST

START_TEST(names_may_have_blanks_and_another_encoding) {
    snprintf(options.names_encoding, sizeof options.names_encoding, "windows-1252");
    ASSERT_OK(import_text(test_replaced(arm_bvh, "JOINT lower", "JOINT Bip01 L Fu\xDF ")));
    ASSERT_VEC3(bone_at("Bip01 L Fu\xC3\x9F", "Motion", 0.25f), 0, 4, 0, 1e-6f);
}
END_TEST

START_TEST(channels_come_in_any_set_and_order) {
    ASSERT_OK(import_text("HIERARCHY\nROOT a\n{\nOFFSET 1 2 3\nCHANNELS 1 Yposition\n"
                          "JOINT b\n{\nOFFSET 0 0 0\nCHANNELS 3 Xrotation Zposition Zrotation\n"
                          "JOINT c\n{\nOFFSET 1 0 0\nCHANNELS 0\n}\n}\n}\n"
                          "MOTION\nFrames: 2\nFrame Time: 1\n2 0 0 0\n7 90 10 90\n"));
    ASSERT_NO_WARNING();
    ASSERT_VEC3(bone_at("c", "Motion", 1), 1, 7, 14, 1e-5f);
}
END_TEST

START_TEST(what_does_not_fit_is_refused_with_its_line) {
    static const char *const changes[][3] = {
        {"90 0 0 0 0 0\n", "90 0 0 0 0 0 0\n", "line 20: the row has 10 values for 9 channels"},
        {"90 0 0 0 0 0\n", "90 0 0 0 0\n", "line 20: the row has 8 values for 9 channels"},
        {"Frames: 3", "Frames: 20000000", "line 17: it states 20000000 frames, but ends after 3"},
        {"90 0 90\n", "90 0 90\nMOTION\n", "line 22: a second take starts here"},
        {"0.25", "0,25", "line 18: \"0,25\" stands where a number should"}};
    options.limits.file_bytes = 4096;
    ASSERT_FAILS(import_text(test_replaced(arm_bvh, changes[_i][0], changes[_i][1])),
                 OSN_ERROR_FORMAT, changes[_i][2]);
}
END_TEST

START_TEST(rows_past_the_stated_count_are_kept_with_a_warning) {
    ASSERT_OK(import_text(test_replaced(arm_bvh, "Frames: 3", "Frames: 2")));
    ASSERT_WARNED("line 17: it states 2 frames, but has 3");
    expect_capture();
}
END_TEST

START_TEST(joints_obey_the_limit_on_bones) {
    options.limits.bones = 2;
    ASSERT_FAILS(import_text(arm_bvh), OSN_ERROR_LIMIT, "the limit of 2 bones");
}
END_TEST

void add_import_bvh(TCase *tests) {
    tcase_add_loop_test(tests, bvh_frames_become_seconds, 0, 9);
    tcase_add_test(tests, a_cut_bvh_file_is_refused);
    tcase_add_test(tests, names_may_have_blanks_and_another_encoding);
    tcase_add_test(tests, channels_come_in_any_set_and_order);
    tcase_add_loop_test(tests, what_does_not_fit_is_refused_with_its_line, 0, 5);
    tcase_add_test(tests, rows_past_the_stated_count_are_kept_with_a_warning);
    tcase_add_test(tests, joints_obey_the_limit_on_bones);
}

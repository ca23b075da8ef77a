/* What is particular to Windows' files, paths and code pages. */
#include "base/os/windows/system.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "base/os/stream.h"
#include "formats/io/encoding.h"
#include "resource/fixture.h"

#define HERO "\xE5\x8B\x87\xE8\x80\x85 \xC3\xA9\xF0\x9F\xA6\xB4"
#define WIDE_HERO L"\x52C7\x8005 \xE9\xD83E\xDDB4"

static bool holds(const char *path, const char *contents) {
    osn_bytes bytes;
    bool same = osn_file_load(path, NULL, &bytes, NULL) && !strcmp((char *)bytes.data, contents);
    osn_bytes_release(&bytes);
    return same;
}

static uint64_t number_of(const char *path) {
    osn_path_status status;
    ASSERT_OK(osn_os_stat(path, &status, &error));
    return status.inode;
}

START_TEST(a_path_is_split_after_its_root) {
    static const char *const cases[][3] = {
        {"a\\b/c", "a\\b", "c"},
        {"C:\\a", "C:\\", "a"},
        {"c:a", "c:", "a"},
        {"\\a", "\\", "a"},
        {"\\\\host\\share\\a", "\\\\host\\share\\", "a"},
        {"//host/share", "//host/share", ""},
        {"\\\\?\\C:\\a", "\\\\?\\C:\\", "a"},
        {"\\\\?\\UNC\\host\\share\\a", "\\\\?\\UNC\\host\\share\\", "a"},
    };
    for (size_t i = 0; i < OSN_COUNT_OF(cases); i++) {
        ck_assert_uint_eq(osn_path_folder_length(cases[i][0]), strlen(cases[i][1]));
        ck_assert_str_eq(osn_path_name(cases[i][0]), cases[i][2]);
    }
}

/* Only the spelling is made: nothing is opened. */
START_TEST(a_share_keeps_its_name_through_the_long_form) {
    wchar_t *wide = osn_wide_path("//host/share/a/../b");
    ck_assert(wcscmp(wide, L"\\\\?\\UNC\\host\\share\\b") == 0);
    char *narrow = osn_narrow_path(wide);
    ck_assert_str_eq(narrow, "//host/share/b");
    osn_system_free(wide);
    osn_system_free(narrow);
}

START_TEST(every_spelling_leads_to_one_file) {
    ck_assert(CreateDirectoryW(WIDE_HERO, NULL));
    write_skeleton(HERO "\\base.skeleton", "go", 7, NULL);
    write_skeleton(HERO "\\" HERO ".skeleton", "own", 1, "base.skeleton");
    ck_assert(GetFileAttributesW(WIDE_HERO "\\" WIDE_HERO ".skeleton") != INVALID_FILE_ATTRIBUTES);
    osn_env env = osn_env_make(NULL);
    char *real = osn_os_real_path(&env, HERO "/./" HERO ".SKELETON", &error);
    ASSERT_OK(real);
    ck_assert(real[1] == ':' && real[2] == '/' && !strchr(real, '\\'));
    char spellings[4][1024];
    snprintf(spellings[0], sizeof *spellings, "%s", real);
    snprintf(spellings[1], sizeof *spellings, "%.2s" HERO "\\" HERO ".skeleton", real);
    snprintf(spellings[2], sizeof *spellings, ".\\" HERO "\\..\\" HERO "/" HERO ".skeleton");
    snprintf(spellings[3], sizeof *spellings, "\\\\?\\%s", real);
    for (char *at = spellings[3]; (at = strchr(at, '/'));)
        *at = '\\';
    for (size_t i = 0; i < OSN_COUNT_OF(spellings); i++) {
        osn_skeleton *skeleton;
        ASSERT_OK(osn_manager_load_path(manager, spellings[i], &skeleton, NULL, &error));
        ck_assert_int_eq(x_of(osn_skeleton_link(skeleton, 0).skeleton), 7);
        osn_skeleton_release(skeleton);
        ck_assert(number_of(spellings[i]) == number_of(real));
    }
    ck_assert(number_of(real) != number_of(HERO "/base.skeleton"));
    osn_free(&env, real);
    ASSERT_FAILS(osn_file_replace("\xFF", "x", 1, &error), OSN_ERROR_NOT_FOUND, "not UTF-8");
    ASSERT_FAILS(osn_file_replace("a?", "x", 1, &error), OSN_ERROR_NOT_FOUND, "has one of");
}

START_TEST(a_path_may_pass_260_characters) {
    char path[1024] = "";
    for (int depth = 0; depth < 6; depth++) {
        sprintf(path + strlen(path), "%0100d\\", depth);
        wchar_t *wide = osn_wide_path(path);
        ck_assert(CreateDirectoryW(wide, NULL));
        osn_system_free(wide);
    }
    snprintf(path + strlen(path), sizeof path - strlen(path), "deep.skeleton");
    write_skeleton(path, "go", 1, NULL);
    write_skeleton(path, "go", 2, NULL);
    ASSERT_OK(
        osn_manager_add_location(manager, ".", &(osn_location_options){.recursive = true}, &error));
    ck_assert_int_eq(x_named("deep.skeleton"), 2);
}

START_TEST(a_file_that_we_are_reading_is_replaced) {
    write_text("a", "old");
    osn_file_stream stream;
    ASSERT_OK(osn_stream_open(&stream, "a", &error));
    write_text("a", "new");
    char seen[6] = {0};
    ck_assert(osn_stream_read(&stream, 0, seen, 3) && !osn_stream_read(&stream, 1, seen + 3, 3));
    osn_stream_close(&stream);
    ck_assert(memcmp(seen, "old", 3) == 0 && holds("a", "new"));
    ck_assert_str_eq(test_listing("."), "a\n");
}

START_TEST(a_file_that_another_program_holds_undoes_the_whole_set) {
    write_text("a", "old a");
    write_text("b", "old b");
    HANDLE held = CreateFileW(L"b", GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    const osn_file_entry files[] = {{.path = "a", .data = "new", .size = 3, .backup = "kept"},
                                    {.path = "b", .data = "new", .size = 3}};
    bool saved = osn_file_set_save(files, 2, NULL, &error);
    CloseHandle(held);
    ASSERT_FAILS(saved, OSN_ERROR_IO, "b: cannot write: Another program has it open");
    ck_assert(holds("a", "old a") && holds("b", "old b"));
    ck_assert_str_eq(test_listing("."), "a\nb\n");
}

START_TEST(a_read_only_file_stays_and_a_device_is_written_to) {
    write_text("a", "old");
    ck_assert(SetFileAttributesW(L"a", FILE_ATTRIBUTE_READONLY));
    bool replaced = osn_file_replace("a", "new", 3, &error);
    ck_assert(SetFileAttributesW(L"a", FILE_ATTRIBUTE_NORMAL));
    ASSERT_FAILS(replaced, OSN_ERROR_IO, "a: cannot write: Permission denied");
    ck_assert(holds("a", "old"));
    write_text("NUL", "gone");
    ck_assert_str_eq(test_listing("."), "a\n");
}

START_TEST(code_pages_have_the_names_of_iconv) {
    static const char *const cases[][3] = {
        {"shift_jis", "\x8D\x9C", "\xE9\xAA\xA8"},
        {"GBK", "\xB9\xC7", "\xE9\xAA\xA8"},
        {"Big5", "\xB0\xA9", "\xE9\xAA\xA8"},
        {"EUC-KR", "\xBB\xC0", "\xEB\xBC\x88"},
        {"windows-1251", "\xEA\n\xEA", "\xD0\xBA\n\xD0\xBA"},
        {"CP1252", "\x80", "\xE2\x82\xAC"},
        {"ISO-8859-15", "\xA4", "\xE2\x82\xAC"},
        {"KOI8-R", "\xCB", "\xD0\xBA"},
    };
    osn_env env = osn_env_make(NULL);
    osn_bytes out;
    for (size_t i = 0; i < OSN_COUNT_OF(cases); i++) {
        ASSERT_OK(
            osn_text_convert(&env, cases[i][1], strlen(cases[i][1]), cases[i][0], &out, &error));
        ck_assert_str_eq((char *)out.data, cases[i][2]);
        osn_bytes_release(&out);
    }
    ASSERT_FAILS(osn_text_convert(&env, "a\nb\xB9", 4, "GBK", &out, &error), OSN_ERROR_FORMAT,
                 "line 2");
    ASSERT_FAILS(osn_text_convert(&env, "a", 1, "CP0", &out, &error), OSN_ERROR_ARGUMENT, "CP0");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("os_windows");
    TCase *tests = manager_case(suite, "windows");
    tcase_add_test(tests, a_path_is_split_after_its_root);
    tcase_add_test(tests, a_share_keeps_its_name_through_the_long_form);
    tcase_add_test(tests, every_spelling_leads_to_one_file);
    tcase_add_test(tests, a_path_may_pass_260_characters);
    tcase_add_test(tests, a_file_that_we_are_reading_is_replaced);
    tcase_add_test(tests, a_file_that_another_program_holds_undoes_the_whole_set);
    tcase_add_test(tests, a_read_only_file_stays_and_a_device_is_written_to);
    tcase_add_test(tests, code_pages_have_the_names_of_iconv);
    return suite;
}

#include "base/os/file.h"

#include "base/os/files.h"

#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

void put(const char *path, const char *text) {
    osn_error error;
    ASSERT_OK(osn_file_replace(path, text, strlen(text), &error));
}

void assert_holds(const char *path, const char *text) {
    osn_error error;
    osn_env env = osn_env_make(NULL);
    osn_bytes bytes;
    ASSERT_OK(osn_os_read(&env, path, &bytes, &error));
    ck_assert_str_eq((char *)bytes.data, text);
    ck_assert_uint_eq(bytes.size, strlen(text));
    osn_bytes_release(&bytes);
    ck_assert_ptr_null(bytes.data);
}

START_TEST(a_file_is_replaced_whole) {
    put("a", "first");
    put("a", "2nd");
    assert_holds("a", "2nd");
    ck_assert_int_eq(count_entries("."), 1);
}
END_TEST

START_TEST(bad_paths_are_named) {
    osn_error error;
    osn_env env = osn_env_make(NULL);
    osn_bytes bytes;
    osn_path_status status;
    char endless[5000] = {0};
    memset(endless, 'x', sizeof endless - 1);
    ASSERT_FAILS(osn_os_read(&env, "no", &bytes, &error), OSN_ERROR_NOT_FOUND, "no: cannot open");
    ASSERT_FAILS(osn_os_read(&env, ".", &bytes, &error), OSN_ERROR_IO, "directory");
    ASSERT_FAILS(osn_os_stat("no", &status, &error), OSN_ERROR_NOT_FOUND, "no: ");
    ASSERT_FAILS(osn_os_list("no", NULL, NULL, &error), OSN_ERROR_NOT_FOUND, "no: cannot list");
    ASSERT_FAILS(osn_os_real_path(&env, "no", &error), OSN_ERROR_NOT_FOUND, "no: ");
    ASSERT_FAILS(osn_file_replace("no/a", "x", 1, &error), OSN_ERROR_NOT_FOUND, "no/a: ");
    ASSERT_FAILS(osn_file_replace(".", "x", 1, &error), OSN_ERROR_IO, "directory");
    ASSERT_FAILS(osn_file_replace(endless, "x", 1, &error), OSN_ERROR_IO, "too long");
    ck_assert_int_eq(count_entries("."), 0);
}
END_TEST

START_TEST(reading_keeps_to_the_limit) {
    osn_error error;
    osn_bytes bytes;
    test_allocator counts = {0};
    osn_options options = test_allocator_options(&counts);
    osn_env env = osn_env_make(&options);
    put("a", "12345");
    ck_assert_int_eq(truncate("a", (1 << 30) + 1), 0);
    ASSERT_FAILS(osn_os_read(&env, "a", &bytes, &error), OSN_ERROR_LIMIT, "1073741824 bytes");
    ck_assert_uint_eq(counts.calls, 0);

    env.limits.file_bytes = 300000;
    ck_assert_int_eq(truncate("a", 300000), 0);
    ASSERT_OK(osn_os_read(&env, "a", &bytes, &error));
    ck_assert(bytes.size == 300000 && counts.calls == 1);
    osn_bytes_release(&bytes);
#ifndef _WIN32
    ASSERT_FAILS(osn_os_read(&env, "/dev/zero", &bytes, &error), OSN_ERROR_LIMIT, "300000");
#endif
    counts.fail_at = counts.calls + 1;
    ASSERT_FAILS(osn_os_read(&env, "a", &bytes, &error), OSN_ERROR_MEMORY, "a: out of memory");
    ck_assert_uint_eq(counts.blocks, 0);
}
END_TEST

static bool add_letter(void *letters, const char *name, osn_error *error) {
    (void)error;
    *(int *)letters += name[0];
    return name[0] != 'z';
}

START_TEST(folders_are_listed_and_described) {
    osn_error error;
    put("a", "123");
    ck_assert_int_eq(mkdir("b", 0700), 0);
#ifdef _WIN32
    put("b/z", "");
#else
    ck_assert_int_eq(symlink("../a", "b/z"), 0);
#endif
    int letters = 0;
    ASSERT_OK(osn_os_list(".", add_letter, &letters, &error));
    ck_assert_int_eq(letters, 'a' + 'b');
    ck_assert(!osn_os_list("b", add_letter, &letters, NULL));

    ck_assert_int_eq(utime("a", &(struct utimbuf){.actime = 1000, .modtime = 2000}), 0);
    osn_path_status file, link, folder;
    ASSERT_OK(osn_os_stat("a", &file, &error) && osn_os_stat("b/z", &link, &error) &&
              osn_os_stat("b", &folder, &error));
    ck_assert(file.kind == OSN_PATH_FILE && file.size == 3 && file.inode != folder.inode);
    ck_assert(file.modified_ns == INT64_C(2000000000000) && folder.kind == OSN_PATH_FOLDER);

#ifndef _WIN32
    ck_assert(file.inode == link.inode);
    osn_env env = osn_env_make(NULL);
    char *real = osn_os_real_path(&env, "b/../b/z", &error);
    ASSERT_OK(real);
    ck_assert_str_eq(strrchr(real, '/'), "/a");
    ck_assert(real[0] == '/' && !strstr(real, "/b/"));
    osn_free(&env, real);
#endif
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("os_file");
    TCase *tests = test_case(suite, "files");
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_test(tests, a_file_is_replaced_whole);
    tcase_add_test(tests, bad_paths_are_named);
    tcase_add_test(tests, reading_keeps_to_the_limit);
    tcase_add_test(tests, folders_are_listed_and_described);
#ifndef _WIN32
    add_posix_tests(tests);
#endif
    return suite;
}

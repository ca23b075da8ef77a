#include "base/os/file.h"

#include "formats/fixtures.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

static void put(const char *path, const char *text) {
    osn_error error;
    ASSERT_OK(osn_file_replace(path, text, strlen(text), &error));
}

static void assert_holds(const char *path, const char *text) {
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

#ifndef _WIN32
static mode_t mode_of(const char *path) {
    struct stat facts = {0};
    ck_assert_int_eq(lstat(path, &facts), 0);
    return facts.st_mode;
}

START_TEST(replacing_keeps_permissions) {
    umask(027);
    put("a", "first");
    ck_assert_uint_eq(mode_of("a") & 0777, 0640);
    ck_assert_int_eq(chmod("a", 0764), 0);
    put("a", "");
    ck_assert_uint_eq(mode_of("a") & 0777, 0764);
    assert_holds("a", "");
    ck_assert_int_eq(count_entries("."), 1);
}
END_TEST

START_TEST(replacing_follows_links) {
    osn_error error;
    ck_assert(mkdir("d", 0700) == 0 && symlink("d/next", "link") == 0 &&
              symlink("real", "d/next") == 0 && symlink("ring", "ring") == 0);
    put("link", "new");
    put("link", "newer");
    ck_assert(S_ISLNK(mode_of("link")) && S_ISLNK(mode_of("d/next")));
    assert_holds("d/real", "newer");
    ASSERT_FAILS(osn_file_replace("ring", "x", 1, &error), OSN_ERROR_IO, "ring: cannot write");
}
END_TEST

START_TEST(a_write_that_fails_part_way_leaves_the_old_file) {
    static const char large[100000];
    osn_error error;
    put("a", "old");
    struct rlimit before, small;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &before), 0);
    small = (struct rlimit){5000, before.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    bool created = osn_file_replace("b", large, sizeof large, NULL);
    bool replaced = osn_file_replace("a", large, sizeof large, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    ck_assert(!created);
    ASSERT_FAILS(replaced, OSN_ERROR_IO, "a: cannot write: File too large");
    assert_holds("a", "old");
    ck_assert_int_eq(count_entries("."), 1);
}
END_TEST
#endif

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

#ifndef _WIN32
START_TEST(a_pipe_is_written_to_and_not_replaced) {
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    int end = open("pipe", O_RDONLY | O_NONBLOCK);
    put("pipe", "abc");
    char got[8] = {0};
    ck_assert_int_eq(read(end, got, sizeof got - 1), 3);
    ck_assert_str_eq(got, "abc");
    osn_path_status status;
    ck_assert(osn_os_stat("pipe", &status, NULL) && status.kind == OSN_PATH_OTHER);
    close(end);
}
END_TEST
#endif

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
#ifndef _WIN32
    tcase_add_test(tests, replacing_keeps_permissions);
    tcase_add_test(tests, replacing_follows_links);
    tcase_add_test(tests, a_write_that_fails_part_way_leaves_the_old_file);
#endif
    tcase_add_test(tests, bad_paths_are_named);
    tcase_add_test(tests, reading_keeps_to_the_limit);
#ifndef _WIN32
    tcase_add_test(tests, a_pipe_is_written_to_and_not_replaced);
#endif
    tcase_add_test(tests, folders_are_listed_and_described);
    return suite;
}

/* What is particular to POSIX's files: permissions, symbolic links, size limits and pipes. */
#include "base/os/file.h"
#include "base/os/files.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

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

void add_posix_tests(TCase *tests) {
    tcase_add_test(tests, replacing_keeps_permissions);
    tcase_add_test(tests, replacing_follows_links);
    tcase_add_test(tests, a_write_that_fails_part_way_leaves_the_old_file);
    tcase_add_test(tests, a_pipe_is_written_to_and_not_replaced);
}

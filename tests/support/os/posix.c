#include "support/support.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

static char scratch[4096], started_in[4096];

void enter_scratch_folder(void) {
    const char *parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/ossein-test-XXXXXX", parent ? parent : "/tmp");
    ck_assert(getcwd(started_in, sizeof started_in) && mkdtemp(scratch) && chdir(scratch) == 0);
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *where) {
    (void)facts, (void)type, (void)where;
    return remove(path);
}

void leave_scratch_folder(void) {
    ck_assert(chdir(started_in) == 0 && nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}

int test_spawn(const char *const *argv, const char *out, const char *err) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, out, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, err, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    int fault = posix_spawnp(&child, argv[0], &actions, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    ck_assert_msg(fault == 0, "cannot run %s: %s", argv[0], strerror(fault));
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

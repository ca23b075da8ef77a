#include "common/files/files.h"
#include "common/os/windows/process.h"
#include "support/support.h"

#include <errno.h>

static char scratch[64], started_in[4096];

/* In the folder where the program started, because the paths that a cross build gives the tests
 * name no drive. Tests share a process here, and one that fails does not leave its folder. */
void enter_scratch_folder(void) {
    static unsigned count;
    ck_assert(*started_in || getcwd(started_in, sizeof started_in));
    snprintf(scratch, sizeof scratch, "ossein-test-%lx-%lx-%u", GetCurrentProcessId(),
             GetTickCount(), count++);
    ck_assert(chdir(started_in) == 0 && _mkdir(scratch) == 0 && chdir(scratch) == 0);
}

void leave_scratch_folder(void) {
    ck_assert_int_eq(chdir(started_in), 0);
    cli_remove_tree(scratch);
    ck_assert_msg(!cli_exists(scratch), "%s holds a file that is still open", scratch);
}

static HANDLE create_inheritable(const char *path) {
    SECURITY_ATTRIBUTES access = {sizeof access, NULL, TRUE};
    return CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, &access, CREATE_ALWAYS, 0, NULL);
}

int test_spawn(const char *const *argv, const char *out, const char *err) {
    HANDLE streams[] = {create_inheritable(out), create_inheritable(err)};
    int code = 0;
    cli_ending ending = cli_run_redirected((char **)argv, streams[0], streams[1], &code);
    CloseHandle(streams[0]);
    CloseHandle(streams[1]);
    ck_assert_msg(ending != CLI_NOT_STARTED, "cannot run %s: %s", argv[0], strerror(errno));
    return ending == CLI_EXITED ? code : -1;
}

#include "common/part.h"

#include "common/progress.h"
#include "common/terminal.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const char *program_name;

void cli_remember_program(const char *argv0) {
    program_name = argv0;
}

static char *search_path(const char *name) {
    for (const char *list = getenv("PATH"); list && *list;) {
        int length = (int)strcspn(list, ":");
        char *candidate = cli_format("%.*s%s%s", length, list, length ? "/" : "", name);
        char *found = access(candidate, X_OK) == 0 ? realpath(candidate, NULL) : NULL;
        free(candidate);
        if (found)
            return found;
        list += length + (list[length] == ':');
    }
    return NULL;
}

static char *own_folder(void) {
    char *path = realpath("/proc/self/exe", NULL);
    if (!path && program_name)
        path = strchr(program_name, '/') ? realpath(program_name, NULL) : search_path(program_name);
    char *slash = path ? strrchr(path, '/') : NULL;
    if (slash)
        *slash = '\0';
    return path;
}

static char *find_part(const char *part, const char *purpose) {
    char *folder = own_folder();
    const char *base = folder ? folder : CLI_BINDIR;
    char *installed = cli_format("%s/%s/ossein-%s", base, CLI_PARTS_FROM_BINDIR, part);
    char *built = cli_format("%s/../%s/ossein-%s", base, part, part);
    char *found = access(installed, X_OK) == 0 ? installed
                  : access(built, X_OK) == 0   ? built
                                               : NULL;
    if (!found)
        cli_error("%s needs the optional part \"%s\", which was not built (there is no %s); "
                  "rebuild with -D%s=enabled, which names the packages it needs",
                  purpose, part, installed, part);
    if (found != installed)
        free(installed);
    if (found != built)
        free(built);
    free(folder);
    return found;
}

static int spawn_and_wait(const char *path, char **argv) {
    pid_t child;
    int fault = posix_spawn(&child, path, NULL, NULL, argv, environ), status = 0;
    while (!fault && waitpid(child, &status, 0) < 0)
        fault = errno == EINTR ? 0 : errno;
    if (fault)
        return cli_error("cannot run %s: %s", path, strerror(fault));
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    return cli_error("%s was stopped by signal %d", path, WTERMSIG(status));
}

static int replace_process(const char *path, char **argv) {
    execv(path, argv);
    return cli_error("cannot run %s: %s", path, strerror(errno));
}

static int start(const char *part, const char *purpose, char **argv,
                 int (*launch)(const char *path, char **argv)) {
    char *path = find_part(part, purpose), *own_name = argv[0];
    if (!path)
        return CLI_FAILED;
    cli_progress_clear();
    fflush(stdout);
    argv[0] = path;
    int status = launch(path, argv);
    argv[0] = own_name;
    free(path);
    return status;
}

int cli_exec_part(const char *part, const char *purpose, char **argv) {
    return start(part, purpose, argv, replace_process);
}

int cli_run_part(const char *part, const char *purpose, char **argv) {
    return start(part, purpose, argv, spawn_and_wait);
}

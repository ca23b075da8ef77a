#include "common/os/system.h"

#include "common/memory.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

bool cli_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool cli_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool cli_is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

long long cli_file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (long long)status.st_size : 0;
}

bool cli_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

char *cli_real_path(const char *path) {
    return realpath(path, NULL);
}

FILE *cli_open_stream(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool cli_remove(const char *path) {
    return remove(path) == 0;
}

bool cli_is_symbolic_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool cli_list_folder(const char *path, cli_list *names) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            cli_list_add(names, cli_format("%s", entry->d_name));
    closedir(folder);
    return true;
}

bool cli_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

char *cli_make_temporary_folder(void) {
    const char *base = getenv("TMPDIR");
    char *folder = cli_format("%s/ossein-XXXXXX", base && *base ? base : "/tmp");
    if (mkdtemp(folder))
        return folder;
    int cause = errno;
    free(folder);
    errno = cause;
    return NULL;
}

void cli_add_operand(cli_list *operands, const char *argument) {
    cli_list_add(operands, argument);
}

bool cli_is_program(const char *path) {
    return access(path, X_OK) == 0;
}

static char *search_path(const char *name) {
    for (const char *list = getenv("PATH"); list && *list;) {
        int length = (int)strcspn(list, ":");
        char *candidate = cli_format("%.*s%s%s", length, list, length ? "/" : "", name);
        char *found = cli_is_program(candidate) ? cli_real_path(candidate) : NULL;
        free(candidate);
        if (found)
            return found;
        list += length + (list[length] == ':');
    }
    return NULL;
}

char *cli_own_path(const char *argv0) {
    char *path = cli_real_path("/proc/self/exe");
    if (path || !argv0)
        return path;
    return strchr(argv0, '/') ? cli_real_path(argv0) : search_path(argv0);
}

static struct {
    unsigned depth;
    sigset_t before;
} held;

static sigset_t interrupts(void) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < CLI_COUNT(numbers); i++)
        sigaddset(&set, numbers[i]);
    return set;
}

void cli_hold_interrupts(void) {
    sigset_t set = interrupts();
    if (held.depth++ == 0)
        sigprocmask(SIG_BLOCK, &set, &held.before);
}

void cli_allow_interrupts(void) {
    if (--held.depth == 0)
        sigprocmask(SIG_SETMASK, &held.before, NULL);
}

static int spawn(char **argv, pid_t *child) {
    posix_spawnattr_t attributes;
    int fault = posix_spawnattr_init(&attributes);
    if (fault)
        return fault;
    if (held.depth > 0) {
        posix_spawnattr_setsigmask(&attributes, &held.before);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    }
    fault = posix_spawn(child, argv[0], NULL, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    return fault;
}

cli_ending cli_run_program(char **argv, int *code) {
    pid_t child = 0;
    int fault = spawn(argv, &child), status = 0;
    while (!fault && waitpid(child, &status, 0) < 0)
        fault = errno == EINTR ? 0 : errno;
    errno = fault;
    if (fault)
        return CLI_NOT_STARTED;
    *code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (WIFEXITED(status))
        return CLI_EXITED;
    sigset_t set = interrupts();
    return sigismember(&set, *code) == 1 ? CLI_INTERRUPTED : CLI_CRASHED;
}

void cli_become_program(char **argv) {
    execv(argv[0], argv);
}

void cli_start(int *argc, char ***argv) { /* NOLINT(readability-non-const-parameter) */
    (void)argc;
    (void)argv;
    signal(SIGXFSZ, SIG_IGN);
}

void cli_show_output(void) {}

double cli_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool cli_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO) != 0;
}

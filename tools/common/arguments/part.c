#include "common/arguments/part.h"

#include "common/os/system.h"
#include "common/print/progress.h"
#include "common/print/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *program_name;

void cli_remember_program(const char *argv0) {
    program_name = argv0;
}

static char *own_folder(void) {
    char *path = cli_own_path(program_name);
    char *slash = path ? strrchr(path, '/') : NULL;
    if (slash)
        *slash = '\0';
    return path;
}

static char *find_part(const char *part, const char *purpose) {
    char *folder = own_folder();
    const char *base = folder ? folder : CLI_BINDIR;
    char *installed =
        cli_format("%s/%s/ossein-%s" CLI_PROGRAM_ENDING, base, CLI_PARTS_FROM_BINDIR, part);
    char *built = cli_format("%s/../%s/ossein-%s" CLI_PROGRAM_ENDING, base, part, part);
    char *found = NULL;
    if (cli_is_program(installed))
        found = installed;
    else if (cli_is_program(built))
        found = built;
    else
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

static int spawn_and_wait(const char *purpose, char **argv) {
    int code = 0;
    switch (cli_run_program(argv, &code)) {
    case CLI_EXITED:
        return code;
    case CLI_INTERRUPTED:
        return cli_error("%s: interrupted", purpose);
    case CLI_CRASHED:
        return cli_error("%s: the converter crashed on this file (stopped by signal %d). Try "
                         "exporting it again with its animation baked, or as glTF",
                         purpose, code);
    default:
        return cli_error("cannot run %s: %s", argv[0], strerror(errno));
    }
}

static int replace_process(const char *purpose, char **argv) {
    cli_become_program(argv);
    return cli_error("%s: cannot run %s: %s", purpose, argv[0], strerror(errno));
}

static int start(const char *part, const char *purpose, char **argv,
                 int (*launch)(const char *purpose, char **argv)) {
    char *path = find_part(part, purpose), *own_name = argv[0];
    if (!path)
        return CLI_FAILED;
    cli_progress_clear();
    fflush(stdout);
    argv[0] = path;
    int status = launch(purpose, argv);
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

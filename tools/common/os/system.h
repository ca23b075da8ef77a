/* All that the commands ask of the operating system. Paths are UTF-8, and those returned have /
 * between folders. Nothing here prints: a function that fails leaves the cause in errno. */
#ifndef CLI_OS_SYSTEM_H
#define CLI_OS_SYSTEM_H

#include "common/arguments/options.h"

#include <stdio.h>

/* Files. These follow symbolic links. */

bool cli_exists(const char *path);
bool cli_is_folder(const char *path);
bool cli_is_plain_file(const char *path);
long long cli_file_size(const char *path); /* 0 if it does not exist */

/* Whether both exist and are one file or folder. */
bool cli_same_file(const char *a, const char *b);

/* The absolute path without links, "." or "..", or NULL if it does not exist. End with free. */
char *cli_real_path(const char *path);

FILE *cli_open_stream(const char *path, const char *mode);
bool cli_remove(const char *path); /* a file, or an empty folder */

/* Folders. */

bool cli_is_symbolic_link(const char *path);

/* Adds a new string for each entry but "." and "..", in no order. */
bool cli_list_folder(const char *path, cli_list *names);
bool cli_make_folder(const char *path);

/* A new, private folder among the system's temporary files, or NULL. End the name with free. */
char *cli_make_temporary_folder(void);

/* Adds a file name from the command line. Windows' shells leave * and ? to the program, so there
 * it adds the names that match, if any do. */
void cli_add_operand(cli_list *operands, const char *argument);

/* Programs. */

#ifdef _WIN32
#define CLI_PROGRAM_ENDING ".exe"
#else
#define CLI_PROGRAM_ENDING ""
#endif

/* The running program's own file, or NULL. `argv0` may be NULL. End with free. */
char *cli_own_path(const char *argv0);
bool cli_is_program(const char *path);

typedef enum cli_ending {
    CLI_NOT_STARTED,
    CLI_EXITED,      /* the code is its status */
    CLI_INTERRUPTED, /* by the user */
    CLI_CRASHED      /* the code is the system's number for the cause */
} cli_ending;

/* Runs argv[0], and waits for it. */
cli_ending cli_run_program(char **argv, int *code);

/* Becomes argv[0]. Returns only if that fails. */
void cli_become_program(char **argv);

/* Between these two, Ctrl-C and the like wait, and take effect at the end. Calls may nest. A
 * program that is run meanwhile can still be interrupted. */
void cli_hold_interrupts(void);
void cli_allow_interrupts(void);

/* Once, at the start of main. It makes a write past `ulimit -f` fail as on a full disk, where a
 * signal would end the program with its temporary file left behind. On Windows it makes the
 * arguments and the console UTF-8. */
void cli_start(int *argc, char ***argv);

/* After each line or message, since Windows has no streams that are buffered by the line. */
void cli_show_output(void);

/* Seconds on a clock that never runs back. */
double cli_seconds(void);
bool cli_stderr_is_terminal(void);

#endif

/* Messages and results. Names come from strangers' files, so everything here is escaped, and a
 * format must hold no newline or tab of its own. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "common/memory.h"
#include "common/print/text.h"

#include <ossein/core.h>

#include <stdio.h>

/* Exit statuses. */
enum { CLI_OK, CLI_FAILED, CLI_USAGE };

/* What messages start with. */
extern const char *cli_program;

/* One line of results on stdout. */
void cli_line(const char *format, ...) CLI_PRINTF(1);

/* One line on stderr. The two for errors return CLI_FAILED. */
int cli_error(const char *format, ...) CLI_PRINTF(1);
int cli_fail(const osn_error *error);
void cli_warning(const char *format, ...) CLI_PRINTF(1);
void cli_note(const char *format, ...) CLI_PRINTF(1);

/* From now on, a warning or an error that does not name this file starts with it. NULL for none. */
void cli_set_subject(const char *path);

/* Prints the error unless `ok`, and returns `ok`. */
static inline bool cli_check(bool ok, const osn_error *error) {
    if (!ok)
        cli_fail(error);
    return ok;
}

/* An osn_warning_fn that prints. `user` is not used. */
void cli_warn(void *user, const char *message);
size_t cli_warning_count(void);

/* From now until the next call, cli_warn drops a message that it has already printed. Each new bake
 * of a skeleton, and each character of a crowd, would otherwise repeat what the first said. Only
 * for a program that gets warnings on one thread. */
void cli_start_warning_once(void);

/* Also copies what goes to stderr into `log`, which may be NULL. `quiet` keeps all but errors off
 * stderr. */
void cli_route_messages(FILE *log, bool quiet);

/* One line in that log alone. */
void cli_log(const char *format, ...) CLI_PRINTF(1);

/* Flushes stdout, and returns CLI_FAILED in place of success if results were lost, as on a full
 * disk. */
int cli_finish(int status);

#endif

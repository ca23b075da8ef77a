/* The one way that commands write files. A job's files wait in memory, and go into place together
 * when the command succeeds; a failure or an interrupt leaves all of the old ones.
 *
 * Unless cli_declare_output says otherwise, a file is taken to be one that the user did not name.
 * It may then not replace an input, and an old file with other contents is kept as NAME.bak. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "common/arguments/options.h"

enum {
    CLI_NAMED = 1, /* the user named it, so the old file is not kept */
    CLI_MAY_REPLACE_INPUT = 2,
    CLI_MAIN_OUTPUT = CLI_NAMED | CLI_MAY_REPLACE_INPUT /* what -o or OUT names */
};

/* Says what the file of exactly this spelling may do, until cli_end_job. */
void cli_declare_output(const char *path, unsigned rights);

/* Stores a const char *, as cli_set_text does, and declares it as CLI_MAIN_OUTPUT. */
cli_setter cli_set_output;

/* What --backup does: old files are kept even if they were named. */
void cli_keep_all_backups(void);

/* Marks a file, and all that it links to, as input. cli_open does this itself. */
void cli_declare_input(const char *path);

/* Whether it was marked itself, rather than reached through a link. */
bool cli_is_input(const char *path);

/* Adds a copy of the bytes to the job. They are compressed if `path` ends in .gz. */
bool cli_write_file(const char *path, const void *data, size_t size);

/* Whether the job is about to replace this existing file. */
bool cli_will_replace(const char *path);

/* Puts the files so far in place. The end of a command that succeeded does this too, so it is only
 * needed before saying what was written. */
bool cli_commit(void);

/* With `ok`, commits; otherwise drops the files. Then forgets the inputs and outputs, so that the
 * next file of a folder is a job of its own. Returns whether all went well. */
bool cli_end_job(bool ok);

#endif

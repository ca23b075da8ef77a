/* The files that several operands, folders among them, stand for. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "common/arguments/options.h"
#include "common/files/index.h"

typedef struct cli_batch_file {
    char *path;
    char *name;      /* below the folder that it was found in; for a named file, its last part */
    char *real_path; /* "" if it does not exist */
    bool in_folder;  /* it was found in a folder that an operand names */
} cli_batch_file;

typedef struct cli_batch {
    cli_batch_file *files; /* in the order of the operands, and then those that links led to */
    size_t count;
    bool complete; /* false after an error, such as a folder that could not be read */
    cli_index real_paths;
} cli_batch;

typedef enum cli_follow {
    CLI_FOLLOW_NONE,
    CLI_FOLLOW_MESHES, /* a named mesh brings its skeleton */
    CLI_FOLLOW_ALL     /* every file brings all that it links to */
} cli_follow;

/* Whether there are several, or one is a folder. */
bool cli_is_batch(const char *const *operands, size_t count);

/* Lists each file once, however many name it. A link that leads to no file is a warning. */
cli_batch cli_list_batch(const char *const *operands, size_t count, cli_follow follow);
void cli_free_batch(cli_batch *batch);

/* Whether an existing file is one of them, under any spelling. */
bool cli_batch_has(const cli_batch *batch, const char *path);

/* Shows the progress, and makes the file the subject of messages. */
void cli_begin_file(const cli_batch *batch, size_t index, const char *label);

#endif

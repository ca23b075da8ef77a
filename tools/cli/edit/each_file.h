/* Runs an edit on one file, or on folders and several files with -o as a folder. */
#ifndef CLI_EACH_FILE_H
#define CLI_EACH_FILE_H

#include "cli/edit/editing.h"

typedef enum cli_outcome {
    CLI_FILE_FAILED,
    CLI_FILE_WRITTEN, /* to cli_output, as part of the job */
    CLI_FILE_LEFT     /* it is one of many, and the edit does not concern it */
} cli_outcome;

typedef struct cli_file_edit {
    const char *label; /* for the progress line, such as "reducing" */
    cli_follow follow;
    bool imports_meshes; /* a glTF, COLLADA or FBX file becomes a mesh, not only a skeleton */
    bool quiet;          /* no closing line with the counts */
    cli_outcome (*edit)(const char *path, bool many);
    /* May be NULL. Called after the last of many files; with `in_place`, before any is written.
     * Returns false to fail. */
    bool (*finish)(const cli_batch *batch, const char *folder, bool in_place);
} cli_file_edit;

/* Whether the call is for many files: it has several, or a folder as input or output. */
bool cli_edits_many(const cli_call *call);

/* A file that fails does not stop the rest. But if inputs would be replaced, all are written or
 * none, so that the command can be run again without editing a file twice. Returns an exit status.
 */
int cli_edit_each_file(const cli_call *call, const cli_file_edit *edit);

#endif

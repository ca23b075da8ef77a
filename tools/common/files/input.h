/* Opening the user's file, told by its content. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "common/arguments/options.h"

#include <ossein/manager.h>

/* --names-encoding, for every command that reads. */
extern const cli_option cli_read_options[];

/* --path, --link and --link-scale, for those that open with CLI_WITH_LINKS. */
extern const cli_option cli_search_options[];

typedef enum cli_reach {
    CLI_ALONE,     /* links stay unresolved, and a mesh has no skeleton */
    CLI_WITH_LINKS /* with all that it names, and with --link; a missing file is an error */
} cli_reach;

typedef struct cli_input {
    const char *path;
    osn_manager *manager;   /* for CLI_WITH_LINKS: the file's own folder, then each --path */
    osn_mesh *mesh;         /* NULL for a skeleton file */
    osn_skeleton *skeleton; /* the file's, or the mesh's if it has one */
} cli_input;

/* Options that print warnings and follow --names-encoding. */
osn_options cli_library_options(void);

/* A glTF, COLLADA, FBX or BVH file is first converted by the exchange part. On failure there is
 * nothing to close, though closing is harmless. */
bool cli_open(cli_input *input, const char *path, cli_reach reach);

/* The same, but fails unless there is a skeleton. */
bool cli_open_skeleton(cli_input *input, const char *path, cli_reach reach);
void cli_close(cli_input *input);

/* What --optimise does. */
void cli_optimise(const cli_input *input);

/* For a program that loads by itself: makes the manager that cli_open would, and applies --link to
 * a skeleton. With a NULL `path` it has only each --path. */
osn_manager *cli_create_manager(const char *path);
bool cli_add_links(osn_manager *manager, osn_skeleton *skeleton);

/* One that searches each --path and prints nothing, not even why it is NULL. */
osn_manager *cli_create_silent_manager(void);

/* Whether --link was given. */
bool cli_has_links(void);

#endif

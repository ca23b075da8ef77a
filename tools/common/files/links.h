/* Which files a file's links lead to. Nothing here prints, and `manager` may be NULL. */
#ifndef CLI_LINKS_H
#define CLI_LINKS_H

#include "common/arguments/options.h"

#include <ossein/manager.h>

/* Makes the manager seek names anywhere in and below a folder, after its other locations. */
bool cli_search_tree(osn_manager *manager, const char *folder, osn_error *error);

/* The file that `name` means in the file `path`, or NULL. End with free. */
char *cli_find_link(osn_manager *manager, const char *path, const char *name);

/* The file that holds a mesh's skeleton, or NULL. End with free. */
char *cli_find_skeleton_of(osn_manager *manager, const char *mesh_path);

/* Adds the paths of the files and of all that they link to, as new strings. */
void cli_list_linked_files(const char *const *paths, size_t count, cli_list *files);

#endif

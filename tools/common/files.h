/* What file names and first bytes say. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "common/os/system.h"

#include <ossein/file.h>

/* The length of `path` without a final .gz. */
size_t cli_without_gz(const char *path);

/* Whether `path` ends so, in any letter case, before any .gz. */
bool cli_has_ending(const char *path, const char *ending);

/* The kind that a name such as x.mesh or x.skeleton.xml.gz promises. */
osn_file_kind cli_kind_by_name(const char *path);

/* The same by the file's first bytes. Unknown if it cannot be read, or is a pipe. */
osn_file_kind cli_kind_by_content(const char *path);

bool cli_is_gltf_name(const char *path);

/* Whether it is named as glTF, COLLADA, FBX or BVH. */
bool cli_is_import_name(const char *path);

/* Whether it is one of those, which the exchange part must import. */
bool cli_is_foreign(const char *path);

/* What follows the last folder. */
const char *cli_file_name(const char *path);

/* New strings. End with free. */
char *cli_join_path(const char *folder, const char *name);
char *cli_folder_of(const char *path);
char *cli_other_name(const char *path); /* without any .gz, and with .xml added or stripped */

/* Lists the Ogre files in a folder and below, sorted, by paths relative to it. Hidden files,
 * backups and links to folders are passed over. False if there is none, or if a folder could not be
 * read; the rest are then still listed. */
bool cli_find_files(const char *folder, cli_list *names);
bool cli_has_file(const cli_list *names, const char *name);
void cli_free_files(cli_list *names);

/* Removes a folder of our own making, with all that is in it. */
void cli_remove_tree(const char *path);

/* Makes the folders that `path` lies in. */
bool cli_make_folders(const char *path);

#endif

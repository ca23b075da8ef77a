/* Paths, the kinds of files, and the files in a folder. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "common/os/system.h"

#include <ossein/file.h>

/* The length of `path` without a final .gz. */
size_t cli_without_gz(const char *path);

/* By its content; or by its name if it is missing, a pipe, or too damaged to tell. */
osn_file_kind cli_kind_of(const char *path);

/* Whether it is a skeleton or a mesh. */
bool cli_is_ogre_kind(osn_file_kind kind);

bool cli_is_gltf_name(const char *path);

/* Whether it is glTF, COLLADA, FBX or BVH, which the exchange part must import. */
bool cli_needs_import(const char *path);

/* Whether it is a zip, other than a zipped COLLADA file. */
bool cli_is_archive(const char *path);

/* Whether the file has exactly these contents. */
bool cli_file_holds(const char *path, const void *data, size_t size);

/* What follows the last folder. */
const char *cli_file_name(const char *path);

/* New strings. End with free. */
char *cli_join_path(const char *folder, const char *name);
char *cli_folder_of(const char *path);
char *cli_other_name(const char *path); /* without any .gz, and with .xml added or stripped */

/* x.mesh for x.glb; x.skeleton for BVH, or with `skeleton_only`. End with free. */
char *cli_imported_name(const char *path, bool skeleton_only);

/* Lists the Ogre files in a folder and below, and the zips unless `archives` is NULL: sorted, and
 * by paths relative to it. Hidden files, backups and links to folders are passed over. False if a
 * folder could not be read; the rest are then still listed. */
bool cli_list_tree(const char *folder, cli_list *names, cli_list *archives);

/* From now on files of this kind are listed too, for a command that only reads. */
void cli_list_also(osn_file_kind kind);

/* The same without zips, and an error too if there is no Ogre file. */
bool cli_find_files(const char *folder, cli_list *names);

void cli_sort_files(cli_list *names);
size_t cli_find_file(const cli_list *sorted, const char *name); /* its place, or the count */
bool cli_has_file(const cli_list *sorted, const char *name);
void cli_free_files(cli_list *names);

/* Removes a folder of our own making, with all that is in it. */
void cli_remove_tree(const char *path);

/* Makes the folders that `path` lies in. */
bool cli_make_folders(const char *path);

#endif

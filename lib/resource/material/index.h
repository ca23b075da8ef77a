/* The files of a manager's locations, by their last component. Scripts name files without their
 * folders, and in whatever letter case the artist's system let pass. */
#ifndef OSN_RESOURCE_MATERIAL_INDEX_H
#define OSN_RESOURCE_MATERIAL_INDEX_H

#include "base/arena.h"
#include "resource/manager/manager.h"

typedef struct osn_indexed_file {
    osn_location *location;
    const char *name;
    size_t next_alike;         /* an earlier file whose last component differs in case at most */
    struct osn_script *script; /* once it is parsed */
    bool tried;                /* as a script */
} osn_indexed_file;

typedef struct osn_file_index {
    const osn_env *env;
    osn_error *error; /* never NULL */
    osn_arena arena;
    osn_search_path path;
    osn_indexed_file **files; /* by location, then by name */
    size_t count, capacity;
    osn_names by_lowered;
    bool subfolders_left; /* to be listed when they are needed */
} osn_file_index;

/* Lists what Ogre would see; without `subfolders` nothing is ever added to that. Call
 * osn_file_index_free even after a failure. */
OSN_INTERNAL bool osn_file_index_open(osn_file_index *index, osn_manager *manager, bool subfolders,
                                      osn_error *error);
OSN_INTERNAL void osn_file_index_free(osn_file_index *index, const osn_manager *manager);

/* Appends the files below the folders that are not recursive. Doing so again does nothing. */
bool osn_file_index_add_subfolders(osn_file_index *index);

/* The file that `script`, which may be NULL, means by `name`; or NULL. Subfolders are added if they
 * are needed. */
OSN_INTERNAL bool osn_file_index_find(osn_file_index *index, const char *name,
                                      const osn_indexed_file *script, osn_indexed_file **found);

/* `path` lasts as long as the index. It is NULL for a NULL `file`, for what is no file, such as a
 * pipe, and after a warning for a file that cannot be read or that a symbolic link takes outside
 * the locations. Fails only for want of memory. */
OSN_INTERNAL bool osn_file_index_read(osn_file_index *index, const osn_indexed_file *file,
                                      const char **path, osn_bytes *bytes);

/* Whether `path` is `folder` or below it. Both are real paths. */
bool osn_real_path_lies_in(const char *path, const char *folder);

#endif

/* Files and folders. Paths are UTF-8, and each error's message starts with the path. A path that
 * does not exist gives OSN_ERROR_NOT_FOUND. ossein/file.h declares osn_file_replace. */
#ifndef OSN_BASE_OS_FILE_H
#define OSN_BASE_OS_FILE_H

#include "base/env.h"

#include <ossein/file.h>

typedef enum osn_path_kind { OSN_PATH_FILE, OSN_PATH_FOLDER, OSN_PATH_OTHER } osn_path_kind;

typedef struct osn_path_status {
    osn_path_kind kind;
    uint64_t size;
    int64_t modified_ns;    /* since 1970 */
    uint64_t device, inode; /* together they tell one file from another */
} osn_path_status;

/* Follows symbolic links. */
OSN_INTERNAL bool osn_os_stat(const char *path, osn_path_status *status, osn_error *error);

/* Whether the last `length` bytes of a path that exists have their ASCII letters in the case that
 * the disk has. Windows finds a file in any case. */
bool osn_os_has_case(const char *path, size_t length);

/* The bytes as they are on disk, within the limit on a file. A pipe is read to its end. */
OSN_INTERNAL bool osn_os_read(const osn_env *env, const char *path, osn_bytes *bytes,
                              osn_error *error);

/* Calls `visit` for each entry but "." and "..", in no order. It returns false to fail the call. */
typedef bool osn_entry_fn(void *user, const char *name, osn_error *error);
OSN_INTERNAL bool osn_os_list(const char *folder, osn_entry_fn *visit, void *user,
                              osn_error *error);

/* The absolute path without links, "." or "..", with / between folders. The caller frees it. */
OSN_INTERNAL char *osn_os_real_path(const osn_env *env, const char *path, osn_error *error);

#endif

/* .osn files as skeletons, and as animsets that own their bytes. */
#ifndef OSN_FORMATS_PACKED_H
#define OSN_FORMATS_PACKED_H

#include "formats/io/task.h"

#include <ossein/pack.h>

/* A file that releases `bytes` when it is let go. It takes them over, even on failure. */
bool osn_packed_file_own(osn_packed_file *file, osn_bytes *bytes, const char *name,
                         const osn_env *env, osn_error *error);

/* The same over a copy. */
bool osn_packed_file_copy(osn_packed_file *file, const void *data, size_t size, const char *name,
                          const osn_env *env, osn_error *error);

/* A skeleton with a key for each frame. It has the bones of `owner`, or with NULL the file's. */
osn_skeleton *osn_skeleton_unpack(osn_task *task, const osn_skeleton *owner);

#endif

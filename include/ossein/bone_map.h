/* Which bone of one skeleton, the source, stands for which bone of another, the target.
 *
 * As text, a map has one `SOURCE = TARGET` on each line; docs/editing.md has the whole format. */
#ifndef OSSEIN_BONE_MAP_H
#define OSSEIN_BONE_MAP_H

#include <ossein/file.h>

OSN_BEGIN_DECLS

typedef struct osn_bone_map osn_bone_map;

typedef struct osn_bone_pair {
    const char *source;
    const char *target; /* NULL leaves the source bone out */
    size_t line;        /* 0 for a pair that was added in code */
} osn_bone_pair;

/* How to match the bones that a map does not name. */
typedef enum osn_bone_match {
    OSN_MATCH_DEFAULT, /* by name, unless the function says otherwise */
    OSN_MATCH_NAME,
    OSN_MATCH_HANDLE,
    /* By the usual names for parts of the body, or else by its shape; the others by name. */
    OSN_MATCH_HUMANOID,
    OSN_MATCH_NONE
} osn_bone_match;

/* `name` starts each message, and may be NULL. */
OSN_API osn_bone_map *osn_bone_map_create(const char *name, const osn_options *options,
                                          osn_error *error);
OSN_API osn_bone_map *osn_bone_map_read(const void *data, size_t size, const char *name,
                                        const osn_options *options, osn_error *error);
OSN_API osn_bone_map *osn_bone_map_load(const char *path, const osn_options *options,
                                        osn_error *error);
OSN_API void osn_bone_map_destroy(osn_bone_map *map);

/* Both fail for a name with a line break in it. Saving replaces the file as osn_file_replace does.
 */
OSN_API bool osn_bone_map_write(const osn_bone_map *map, osn_bytes *bytes, osn_error *error);
OSN_API bool osn_bone_map_save(const osn_bone_map *map, const char *path, osn_error *error);

/* `target` may be NULL. Fails if `source` has another target already. */
OSN_API bool osn_bone_map_add(osn_bone_map *map, const char *source, const char *target,
                              osn_error *error);

OSN_API size_t osn_bone_map_count(const osn_bone_map *map);
OSN_API osn_bone_pair osn_bone_map_pair(const osn_bone_map *map, size_t index);

/* For each bone of `source`, writes a bone of `target` or OSN_NO_BONE; no bone is written twice.
 * `map` may be NULL. A pair whose source bone does not exist gives a warning, since one map may
 * serve several sources. One whose target does not exist, or is taken, is an error. */
OSN_API bool osn_bone_map_resolve(const osn_bone_map *map, osn_bone_match others,
                                  const osn_skeleton *target, const osn_skeleton *source,
                                  int *handles, osn_error *error);

OSN_END_DECLS
#endif

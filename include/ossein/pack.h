/* Making .osn files, and loading them. packed.h plays them. osn_skeleton_read takes one too, and
 * gives a skeleton that plays the packed clips until they are edited. */
#ifndef OSSEIN_PACK_H
#define OSSEIN_PACK_H

#include <ossein/file.h>
#include <ossein/packed.h>
#include <ossein/resource.h>

OSN_BEGIN_DECLS

typedef struct osn_pack_options {
    float skin_distance; /* as in osn_reduce_options */
    bool linked;         /* also the clips that links lead to */
    bool clips_only;     /* without the rig, for osn_animset_add_packed */
    /* With a count above 0, just these clips, linked or not, in this order. */
    const char *const *only;
    size_t only_count;
    osn_progress_fn *progress;
    void *progress_user;
    uint64_t reserved[4];
} osn_pack_options;

/* Packs what the skeleton's animset plays, with its events and sync marks, so the skeleton's links
 * must be resolved. With any one clip playing, at any time from 0 to its length, no bone and no
 * point at the skin's distance from it is further than `tolerance` model units from where the exact
 * clip puts it. The animations' modes, base key frames and link scales are worked in.
 *
 * A tolerance under about 3e-6 of the model's size is OSN_ERROR_LIMIT, and the message gives the
 * least. Every machine writes the same bytes. On failure `bytes` is zeroed. */
OSN_API bool osn_skeleton_pack(osn_skeleton *skeleton, float tolerance,
                               const osn_pack_options *options, osn_bytes *bytes, osn_error *error);

/* Reads a file, which may be gzipped, and opens it. The animset keeps the bytes. */
OSN_API osn_animset *osn_animset_load(const char *path, const osn_options *options,
                                      osn_error *error);

/* A new skeleton with the bones of `bones` and the clips of an .osn file that was packed for them,
 * with or without its rig. It can be linked, edited or saved. `name` is as for osn_skeleton_read.
 */
OSN_API osn_skeleton *osn_skeleton_read_clips(const void *data, size_t size, const char *name,
                                              const osn_skeleton *bones, osn_error *error);

/* The type of resource whose objects are osn_animset. An .osn file that is declared without a type
 * is a skeleton, which also holds editable keys; declare this type for the small one. Static. */
OSN_API const osn_resource_type *osn_animset_type(void);

OSN_END_DECLS
#endif

/* Compares two skeletons or two meshes by what they mean, whatever files they came from: two sets
 * of keys that play alike do not differ. Both are only read, with the first one's allocator. */
#ifndef OSSEIN_DIFF_H
#define OSSEIN_DIFF_H

#include <ossein/mesh.h>

OSN_BEGIN_DECLS

typedef enum osn_difference_kind {
    OSN_DIFFERENCE_MODEL,     /* blend mode, links, levels of detail */
    OSN_DIFFERENCE_BONE,      /* presence, handle, parent or bind pose */
    OSN_DIFFERENCE_ANIMATION, /* presence or length */
    OSN_DIFFERENCE_PLAYBACK,  /* what an animation does */
    OSN_DIFFERENCE_GEOMETRY,  /* submeshes, vertices and weights */
    OSN_DIFFERENCE_POSE       /* one of a mesh's poses */
} osn_difference_kind;

/* It and its strings last until the callback returns. */
typedef struct osn_difference {
    osn_difference_kind kind;
    const char *name;    /* of the bone, animation or pose, or "" */
    const char *message; /* the whole of it in a sentence, quoting names byte for byte */
    float amount;        /* the largest gap, for what can be measured; else 0 */
} osn_difference;

typedef void osn_difference_fn(void *user, const osn_difference *difference);

typedef struct osn_diff_options {
    /* How far a bone, the skin around it or a vertex may move, in model units. By default 0.0001 of
     * the first model's size. */
    float tolerance;
    float skin_distance; /* as in osn_reduce_options */
    osn_difference_fn *report;
    osn_progress_fn *progress;
    void *user; /* for both callbacks */
    uint64_t reserved[4];
} osn_diff_options;

/* Bones and animations pair by name; linked animations count. Both write how many differences they
 * found to `count`, and fail only if they could not finish. */
OSN_API bool osn_skeleton_diff(const osn_skeleton *a, const osn_skeleton *b,
                               const osn_diff_options *options, size_t *count, osn_error *error);

/* Submeshes, vertices and poses pair by index. The meshes' skeletons are not compared. */
OSN_API bool osn_mesh_diff(const osn_mesh *a, const osn_mesh *b, const osn_diff_options *options,
                           size_t *count, osn_error *error);

OSN_END_DECLS
#endif

/* Drops key frames under a bound on the error in model space. */
#ifndef OSSEIN_REDUCE_H
#define OSSEIN_REDUCE_H

#include <ossein/skeleton.h>

OSN_BEGIN_DECLS

typedef struct osn_reduce_options {
    /* How far the skin lies from each bone, in model units. By default a twentieth of the diagonal
     * of the box around the bind pose. */
    float skin_distance;
    const char *only; /* one animation; by default all of the skeleton's own */
    osn_progress_fn *progress;
    void *progress_user;
    uint64_t reserved[4];
} osn_reduce_options;

typedef struct osn_reduce_report {
    size_t keys_before, keys_after;
    float skin_distance;
    float worst_error; /* an upper bound, in model units */
    int worst_bone;    /* OSN_NO_BONE, with a NULL animation, if nothing moved */
    const osn_animation *worst_animation;
    uint64_t reserved[4];
} osn_reduce_report;

/* An edit. With any one animation playing, no bone and no point at the skin's distance from it ends
 * up further than `tolerance` from where it was, whether the last key holds or wraps. Animations in
 * a spline mode are left alone, with a warning. `report` may be NULL. */
OSN_API bool osn_skeleton_reduce(osn_skeleton *skeleton, float tolerance,
                                 const osn_reduce_options *options, osn_reduce_report *report,
                                 osn_error *error);

OSN_END_DECLS
#endif

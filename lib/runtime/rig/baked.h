/* A skeleton as its instances play it. It never changes once made, and needs nothing of the model.
 */
#ifndef OSN_RUNTIME_RIG_BAKED_H
#define OSN_RUNTIME_RIG_BAKED_H

#include "model/skeleton/skeleton.h"
#include "runtime/clip/clip.h"
#include "runtime/kernels/kernels.h"

typedef struct osn_baked {
    osn_baked_header header;
    osn_arena arena;
    osn_names clip_names;
    osn_clip *clips;
    size_t clip_count;
    osn_blend_mode blend_mode;
    const osn_pose_kernels *kernels;
    osn_rig rig;
} osn_baked;

/* A reference to the skeleton's latest, or NULL if it has none. Any thread. */
osn_baked *osn_baked_acquire(osn_skeleton *skeleton);

/* Commits if there are edits pending. Several threads may call it at once. */
bool osn_skeleton_freshen(osn_skeleton *skeleton, osn_error *error);

#endif

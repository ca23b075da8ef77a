/* The work of a frame, in the order it runs. Each CPU level has a table, from the same source. */
#ifndef OSN_RUNTIME_KERNELS_KERNELS_H
#define OSN_RUNTIME_KERNELS_KERNELS_H

#include "runtime/clip/clip.h"
#include "simd/levels.h"

/* One state's part in a pose. */
typedef struct osn_play {
    const osn_clip *clip;
    const float *mask; /* by slot, or NULL */
    float time, weight;
} osn_play;

static inline bool osn_play_is_weighted(const osn_play *play) {
    return play->weight != 1 || play->mask || play->clip->link_scale != 1;
}

/* The weighted sums of one layer's states. */
typedef struct osn_layer {
    osn_lanes sums[OSN_CHUNK_GROUPS];
    float weights[OSN_CHUNK_GROUPS][OSN_GROUP];
} osn_layer;

/* Where a pose's matrices go. */
typedef struct osn_output {
    osn_matrix *matrices;
    const osn_matrix *upcoming; /* as many matrices, to be fetched into the cache meanwhile */
    float (*scales)[4];         /* for OSN_SCALING_ANY: one for each slot of each group, plus one */
} osn_output;

/* A clip's offsets at a time; the identity where it has no track. */
typedef void osn_sample_fn(const osn_clip *clip, float time, osn_groups groups, osn_lanes *samples);

/* Samples a plain clip and adds it to the pose. The `first` play sets the pose instead. Scales are
 * left alone unless `scaled`. */
typedef void osn_play_fn(const osn_play *play, osn_groups groups, osn_lanes *pose, bool first,
                         bool scaled);

/* Adds samples of any clip to the pose. */
typedef void osn_add_fn(const osn_play *play, osn_groups groups, const osn_lanes *samples,
                        osn_lanes *pose);

typedef void osn_normalise_fn(osn_lanes *pose, size_t count);

/* Adds samples to a layer that started at zero, and lays the finished layer over the pose. */
typedef void osn_gather_fn(const osn_play *play, osn_groups groups, const osn_lanes *samples,
                           osn_layer *layer);
typedef void osn_overlay_fn(const osn_layer *layer, bool additive, osn_lanes *pose, size_t count);

/* Turns one chunk's pose into skinning matrices. Chunks must come in order. */
typedef void osn_compose_fn(const osn_rig *rig, osn_groups groups, const osn_lanes *pose,
                            osn_scaling scaling, const osn_output *output);

/* Puts `placement` before each matrix. */
typedef void osn_place_fn(const osn_matrix *placement, osn_matrix *matrices, size_t count);

typedef struct osn_pose_kernels {
    osn_sample_fn *sample;
    osn_play_fn *play;
    osn_add_fn *add;
    osn_normalise_fn *normalise;
    osn_gather_fn *gather;
    osn_overlay_fn *overlay;
    osn_compose_fn *compose;
    osn_place_fn *place;
} osn_pose_kernels;

OSN_DECLARE_KERNELS(osn_pose_kernels, osn_pose_kernels);

#endif

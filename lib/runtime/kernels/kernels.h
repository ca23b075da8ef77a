/* The work of a frame, in the order it runs. Each CPU level has a table, from the same source.
 * Kernels leave alone the vectors that lie wholly past a rig's last bone. */
#ifndef OSN_RUNTIME_KERNELS_H
#define OSN_RUNTIME_KERNELS_H

#include "runtime/clip/data.h"
#include "runtime/rig/detail.h"
#include "runtime/rig/joint.h"
#include "simd/levels.h"

#include <ossein/node.h>

/* Writes a clip's baked offsets at a time, for each group that has a track for a wanted bone. Lanes
 * of such a group that have no track get the identity. Other groups may be left alone, and so may
 * the scales of a clip without any. `wanted` has a bit for each bone of the rig, or is NULL. */
typedef void osn_sample_fn(const osn_clip_data *data, float time, osn_blocks blocks,
                           const uint16_t *wanted, osn_lanes *samples);

/* One bone of a packed clip, with the bits of the scalar level. */
osn_transform osn_packed_sample_bone(const osn_clip_data *data, uint32_t index, float time);

/* What is blended in: a fused clip at a time, or lanes that were sampled or blended before. */
typedef struct osn_operand {
    const osn_clip_data *data; /* says which bones have tracks; NULL for all of them */
    const osn_lanes *lanes;    /* NULL for a fused clip */
    const osn_mask *mask;
    const uint16_t *wanted; /* as for sampling; other bones may be treated as having no track */
    float time, weight, link_scale;
    bool scaled; /* it has scales */
} osn_operand;

/* The weighted sums of a layer that has several operands. Clear `touched` to start one. A vector
 * that only one operand has reached holds that sample as it is, which often saves normalising it.
 */
typedef struct osn_layer {
    osn_lanes sums[OSN_CHUNK_BLOCKS];
    float weights[OSN_CHUNK_BLOCKS][OSN_BLOCK];
    uint16_t touched[OSN_CHUNK_BLOCKS];
    uint16_t summed[OSN_CHUNK_BLOCKS]; /* of touched blocks: all lanes of the vectors with sums */
} osn_layer;

/* One chunk of a pose in the making. */
typedef struct osn_blend_target {
    osn_lanes *pose;
    osn_blocks blocks;
    uint32_t end; /* the index after its last bone */
    bool scaled;
    osn_layer *layer;
    bool blank; /* for `overlay`: the pose is the bind pose, and its lanes are not written yet */
} osn_blend_target;

typedef void osn_blend_fn(const osn_operand *operand, const osn_blend_target *target);
typedef void osn_finish_fn(const osn_blend_target *target);

/* Where a pose goes. */
typedef struct osn_output {
    osn_matrix *matrices;
    const osn_matrix *upcoming; /* as many matrices, to be fetched into the cache meanwhile */
    float (*scales)[4];         /* for OSN_SCALING_ANY: one for each lane of each block, plus one */
} osn_output;

/* Turns one chunk's pose into matrices. Chunks must come in order. */
typedef void osn_compose_fn(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                            osn_scaling scaling, const osn_output *output);

/* The same for a level's kept bones alone. The scaling is below OSN_SCALING_ANY. */
typedef void osn_compose_kept_fn(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                                 osn_scaling scaling, const osn_detail *detail,
                                 osn_matrix *matrices);

/* Puts the bones that have no bit in `kept` in the bind pose. */
typedef void osn_drop_fn(const osn_rig *rig, const uint16_t *kept, bool scaled, osn_lanes *pose);

/* Writes the matrices that lie `u` of the way between two lists, each at its handle. */
typedef void osn_mix_fn(const osn_matrix *from, const osn_matrix *to, float u,
                        const uint16_t *handles, size_t count, osn_matrix *matrices);

/* Runs over all the bones once the last chunk is done. */
typedef void osn_convert_fn(const osn_rig *rig, osn_matrix *matrices);

/* Writes one chunk's transforms by handle, `stride` floats apart. Chunks must come in order. */
typedef void osn_read_out_fn(const osn_rig *rig, osn_blocks blocks, const osn_lanes *pose,
                             bool scaled, osn_space space, float *out, size_t stride);

/* The way back, for the whole rig. Returns the scaling, which is never OSN_SCALING_LEAVES. */
typedef osn_scaling osn_read_in_fn(const osn_rig *rig, osn_space space,
                                   const osn_transform *transforms, osn_lanes *pose);

/* Fills in the joints of the bones on `path`, which leads from a bone up to a child of `parent`'s.
 * The rig is regular, and the scaling is below OSN_SCALING_ANY. */
typedef void osn_follow_fn(const osn_rig *rig, const osn_lanes *pose, bool scaled,
                           const osn_joint *parent, const uint16_t *path, size_t length,
                           osn_joint *joints);

/* A bone's model-space transform, in a regular rig whose skinning matrix for it is known. That
 * leaves only the rotations and scales of its chain to multiply. False if their product has run out
 * of range. */
typedef bool osn_locate_fn(const osn_rig *rig, const osn_lanes *pose, bool scaled, int index,
                           const osn_matrix *matrix, osn_transform *model);

/* Puts `placement` before each matrix. */
typedef void osn_place_fn(const osn_matrix *placement, osn_matrix *matrices, size_t count);

typedef struct osn_pose_kernels {
    osn_sample_fn *sample[OSN_CLIP_KINDS];

    osn_finish_fn *clear;   /* to the bind pose */
    osn_blend_fn *set;      /* to the operand, whatever its weight, mask and link scale */
    osn_blend_fn *add;      /* Ogre's rule */
    osn_blend_fn *additive; /* the same for layers: weights are 0 to 1, on the shorter arc */
    osn_blend_fn *subtract; /* the operand from the pose, whatever its weight */
    osn_blend_fn *gather;   /* into the target's layer */
    osn_blend_fn *overlay;  /* the operand, with the target's layer if it has one */
    osn_finish_fn *normalise;

    osn_follow_fn *follow;
    osn_locate_fn *locate;

    osn_compose_fn *compose;           /* skinning matrices by Ogre's rule, for a regular rig */
    osn_compose_fn *compose_model;     /* model-space matrices by matrix inheritance */
    osn_convert_fn *unbind_matrices;   /* from those to skinning matrices */
    osn_convert_fn *unbind_transforms; /* from model-space transforms that lie in the matrices */
    osn_read_out_fn *read_out;
    osn_read_in_fn *read_in;
    osn_place_fn *place;

    /* For detail levels. */
    osn_drop_fn *drop;
    osn_compose_kept_fn *compose_kept;
    osn_mix_fn *mix;
} osn_pose_kernels;

OSN_DECLARE_KERNELS(osn_pose_kernels, osn_pose_kernels);

#endif

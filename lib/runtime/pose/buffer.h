/* The inside of a pose buffer, and what the runtime does with one. These calls check nothing: the
 * public ones check, and then come here. Bones are given by index. */
#ifndef OSN_RUNTIME_POSE_BUFFER_H
#define OSN_RUNTIME_POSE_BUFFER_H

#include "runtime/clip/clip.h"
#include "runtime/kernels/kernels.h"

#include <ossein/pose.h>

struct osn_pose_buffer {
    const osn_rig *rig;
    osn_lanes *lanes;
    const uint16_t *wanted; /* unless NULL, blends may skip the bones that have no bit here */
    osn_scaling scaling;
    uint8_t products; /* blends since the rotations were normalised */
    bool blank;       /* it is the bind pose, and the lanes are not written yet */
    bool has_joints;  /* `known` is valid */

    /* The joints that have been asked for since the last blend: see bones.h. */
    osn_joint *joints;
    uint64_t *known;
    uint16_t *path;
};

/* The memory behind a pose of so many blocks, from a cache line boundary. */
#define OSN_POSE_BYTES(blocks)                                                             \
    ((blocks) * (sizeof(osn_lanes) + OSN_BLOCK * (sizeof(osn_joint) + sizeof(uint16_t))) + \
     ((blocks) / 4 + 2) * sizeof(uint64_t))

/* Starts again from the bind pose. The first blend then writes the lanes without reading them. */
static inline void osn_pose_start(osn_pose_buffer *pose) {
    pose->scaling = OSN_SCALING_NONE;
    pose->products = 0;
    pose->blank = true;
    pose->has_joints = false;
}

/* A started pose in aligned memory. */
static inline osn_pose_buffer osn_pose_place(const osn_rig *rig, void *memory) {
    size_t blocks = rig->block_count;
    osn_pose_buffer pose = {.rig = rig, .lanes = memory, .blank = true};
    pose.joints = (osn_joint *)(pose.lanes + blocks);
    pose.path = (uint16_t *)(pose.joints + blocks * OSN_BLOCK);
    pose.known = (uint64_t *)(pose.path + blocks * OSN_BLOCK);
    return pose;
}

/* blend.c. A started pose must be settled before anything but a blend reads it. */
void osn_pose_clear(osn_pose_buffer *pose);
static inline void osn_pose_settle(osn_pose_buffer *pose) {
    if (pose->blank)
        osn_pose_clear(pose);
}

/* Lets a settled pose hold scales of this kind. */
void osn_pose_allow_scaling(osn_pose_buffer *pose, osn_scaling scaling);

/* An input's clip has data, and its pose is settled. Track listeners are told of `instance`, which
 * may be NULL. The first is Ogre's rule, and the others are the public calls of the same names. */
void osn_pose_accumulate(osn_pose_buffer *pose, const osn_blend_input *input,
                         osn_instance *instance);
void osn_pose_add(osn_pose_buffer *pose, const osn_blend_input *input, osn_instance *instance);
void osn_pose_blend(osn_pose_buffer *pose, const osn_blend_input *inputs, size_t count,
                    osn_instance *instance);
void osn_pose_subtract(osn_pose_buffer *pose, const osn_pose_buffer *reference);

/* The same blend, for inputs that lie in no array. It asks for them from 0 up, several times over.
 */
typedef const osn_blend_input *osn_input_at_fn(void *context, size_t index);
void osn_pose_blend_each(osn_pose_buffer *pose, osn_input_at_fn *input_at, void *context,
                         size_t count, osn_instance *instance);

/* output.c. Both write every bone, by handle. `upcoming` is fetched into the cache meanwhile. */
void osn_pose_write_matrices(osn_pose_buffer *pose, bool matrix_inheritance, osn_matrix *matrices,
                             const osn_matrix *upcoming);
void osn_pose_write_transforms(const osn_pose_buffer *pose, osn_space space,
                               osn_transform *transforms);

/* Need only write the matrices of the level's kept bones. */
void osn_pose_write_kept(osn_pose_buffer *pose, const osn_detail *detail, bool matrix_inheritance,
                         osn_matrix *matrices);

#endif

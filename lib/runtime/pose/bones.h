/* Reading and setting single bones of a settled pose, by index. Each call costs only the part of
 * the bone's chain that no earlier call has followed. Children follow a bone that is changed. */
#ifndef OSN_RUNTIME_POSE_BONES_H
#define OSN_RUNTIME_POSE_BONES_H

#include "runtime/pose/buffer.h"

/* Good until the pose is changed. */
const osn_joint *osn_pose_joint(osn_pose_buffer *pose, int index);

/* A bone's model-space transform. `matrices` are the pose's skinning matrices by Ogre's rule, which
 * save most of the work, or NULL. */
void osn_pose_model(osn_pose_buffer *pose, int index, const osn_matrix *matrices,
                    osn_transform *model);

static inline osn_transform osn_pose_baked(const osn_pose_buffer *pose, uint32_t index) {
    return osn_lanes_get(&pose->lanes[index / OSN_BLOCK], index % OSN_BLOCK,
                         pose->scaling != OSN_SCALING_NONE);
}
void osn_pose_set_baked(osn_pose_buffer *pose, uint32_t index, const osn_transform *baked);

/* Rotates a bone about its own position, by a unit quaternion in model space. */
void osn_pose_rotate(osn_pose_buffer *pose, uint32_t index, osn_quat rotation);

/* For one who has written to the lanes of a bone, or of many. */
void osn_pose_forget_subtree(osn_pose_buffer *pose, uint32_t index);
static inline void osn_pose_forget_joints(osn_pose_buffer *pose) {
    pose->has_joints = false;
}

#endif

/* A joint is a bone in model space, in the form that takes the least work to follow down a chain of
 * baked offsets. */
#ifndef OSN_RUNTIME_RIG_JOINT_H
#define OSN_RUNTIME_RIG_JOINT_H

#include "runtime/rig/rig.h"

/* The position is the bone's own. The rotation and the scale are those since the bind pose: the
 * bone's orientation is `orientation * frame`, and its scale is `scale` times the bind pose's. In
 * an irregular rig all three are the bone's own. Above the roots is the identity. */
typedef osn_transform osn_joint;

/* Products of unit quaternions drift slowly enough to be normalised only now and then. */
static inline bool osn_joint_is_normalised(const osn_rig_bone *bone) {
    return bone->depth % 16 == 15;
}

/* The joint of a bone, from its parent's and its baked offset. */
osn_joint osn_joint_follow(const osn_rig *rig, const osn_rig_bone *bone, const osn_joint *parent,
                           const osn_transform *baked);

static inline osn_quat osn_joint_orientation(const osn_rig_bone *bone, const osn_joint *joint) {
    return osn_quat_mul(joint->orientation, bone->frame);
}

static inline osn_transform osn_joint_to_model(const osn_rig *rig, const osn_rig_bone *bone,
                                               const osn_joint *joint) {
    return (osn_transform){joint->position, osn_joint_orientation(bone, joint),
                           rig->irregular ? joint->scale
                                          : osn_vec3_mul(joint->scale, bone->model.scale)};
}

#endif

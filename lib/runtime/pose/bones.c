#include "runtime/pose/bones.h"

#include "math/checks.h"
#include "math/inherit.h"

#include <string.h>

static const osn_joint above_roots = {{0, 0, 0}, {1, 0, 0, 0}, {1, 1, 1}};

static bool is_known(const osn_pose_buffer *pose, uint32_t index) {
    return pose->known[index / 64] >> index % 64 & 1;
}

const osn_joint *osn_pose_joint(osn_pose_buffer *pose, int index) {
    const osn_rig *rig = pose->rig;
    if (!pose->has_joints) {
        /* Most rigs need no more than these two words, which saves them a call. */
        pose->known[0] = pose->known[1] = 0;
        for (size_t word = 2; word <= rig->bone_count / 64; word++)
            pose->known[word] = 0;
        pose->has_joints = true;
    }
    size_t length = 0;
    int top = index;
    /* The known bits are tested a word at a time, so that the word stays in a register. */
    for (bool met = false; top != OSN_NO_BONE && !met;) {
        int first = top / 64 * 64;
        uint64_t known = pose->known[first / 64];
        for (; top >= first && !(met = known >> (top - first) & 1); top = rig->bones[top].parent) {
            pose->path[length++] = (uint16_t)top;
            known |= UINT64_C(1) << (top - first);
        }
        pose->known[first / 64] = known;
    }
    const osn_joint *joint = top == OSN_NO_BONE ? &above_roots : &pose->joints[top];
    if (length && !rig->irregular && pose->scaling != OSN_SCALING_ANY) {
        rig->kernels->follow(rig, pose->lanes, pose->scaling != OSN_SCALING_NONE, joint, pose->path,
                             length, pose->joints);
        return &pose->joints[index];
    }
    while (length) {
        uint32_t at = pose->path[--length];
        osn_transform baked = osn_pose_baked(pose, at);
        pose->joints[at] = osn_joint_follow(rig, &rig->bones[at], joint, &baked);
        joint = &pose->joints[at];
    }
    return joint;
}

/* A bone is known only if its parent is, so an unknown bone's subtree needs no visit. */
void osn_pose_forget_subtree(osn_pose_buffer *pose, uint32_t index) {
    if (!pose->has_joints || !is_known(pose, index))
        return;
    uint32_t last = (uint32_t)pose->rig->bones[index].subtree_end - 1;
    uint64_t bits = UINT64_MAX << index % 64;
    for (uint32_t word = index / 64; word < last / 64; word++, bits = UINT64_MAX)
        pose->known[word] &= ~bits;
    pose->known[last / 64] &= ~(bits & UINT64_MAX >> (63 - last % 64));
}

void osn_pose_set_baked(osn_pose_buffer *pose, uint32_t index, const osn_transform *baked) {
    osn_pose_allow_scaling(pose, osn_rig_scaling(pose->rig, index, baked->scale));
    osn_lanes_put(&pose->lanes[index / OSN_BLOCK], index % OSN_BLOCK, baked);
    osn_pose_forget_subtree(pose, index);
}

void osn_pose_rotate(osn_pose_buffer *pose, uint32_t index, osn_quat rotation) {
    osn_lanes *lanes = &pose->lanes[index / OSN_BLOCK];
    const osn_joint *joint = pose->has_joints && is_known(pose, index)
                                 ? &pose->joints[index]
                                 : osn_pose_joint(pose, (int)index);
    osn_quat own = osn_seen_from(osn_quat_conjugate(joint->orientation), rotation);
    osn_lanes_put_rotation(lanes, index % OSN_BLOCK,
                           osn_quat_mul(osn_lanes_rotation(lanes, index % OSN_BLOCK), own));
    osn_pose_forget_subtree(pose, index);
}

static osn_transform model_of(osn_pose_buffer *pose, int index) {
    if (index == OSN_NO_BONE)
        return above_roots;
    return osn_joint_to_model(pose->rig, &pose->rig->bones[index], osn_pose_joint(pose, index));
}

void osn_pose_model(osn_pose_buffer *pose, int index, const osn_matrix *matrices,
                    osn_transform *model) {
    const osn_rig *rig = pose->rig;
    if (!matrices || rig->irregular ||
        !rig->kernels->locate(rig, pose->lanes, pose->scaling != OSN_SCALING_NONE, index,
                              &matrices[rig->bones[index].handle], model))
        *model = model_of(pose, index);
}

osn_transform osn_pose_buffer_get(osn_pose_buffer *pose, int bone, osn_space space) {
    const osn_rig_bone *found = osn_rig_find(pose->rig, bone);
    if (!found)
        return osn_transform_identity();
    uint16_t index = pose->rig->indices[bone];
    if (space == OSN_SPACE_MODEL)
        return model_of(pose, index);
    osn_transform baked = osn_pose_baked(pose, index),
                  offset = osn_rig_unbake_offset(found, &baked);
    return space == OSN_SPACE_PARENT ? osn_rig_offset_to_local(found, &offset) : offset;
}

bool osn_pose_buffer_set(osn_pose_buffer *pose, int bone, osn_space space,
                         const osn_transform *transform) {
    const osn_rig_bone *found = osn_rig_find(pose->rig, bone);
    if (!found)
        return false;
    osn_transform value = *transform;
    if (space == OSN_SPACE_MODEL) {
        osn_transform parent = model_of(pose, found->parent);
        value = osn_disinherit(&parent, &value, found->inherits_orientation, found->inherits_scale);
    }
    if (space != OSN_SPACE_BIND_OFFSET)
        value = osn_rig_local_to_offset(found, &value);
    if (!osn_transform_is_finite(&value))
        return false;
    value.orientation = osn_quat_normalise(value.orientation);
    value = osn_rig_bake_offset(found, &value);
    osn_pose_set_baked(pose, pose->rig->indices[bone], &value);
    return true;
}

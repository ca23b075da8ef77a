#include "control/solvers/posing.h"

#include "math/checks.h"

void osn_pose_shift(osn_pose_buffer *pose, uint32_t index, osn_vec3 way) {
    const osn_rig *rig = pose->rig;
    const osn_rig_bone *bone = &rig->bones[index];
    osn_transform offset = osn_transform_identity();
    offset.position = way;
    if (bone->parent != OSN_NO_BONE) {
        osn_transform parent =
            osn_joint_to_model(rig, &rig->bones[bone->parent], osn_pose_joint(pose, bone->parent));
        offset.position = osn_vec3_div(osn_quat_rotate(osn_quat_conjugate(parent.orientation), way),
                                       parent.scale);
    }
    osn_lanes *lanes = &pose->lanes[index / OSN_BLOCK];
    osn_vec3 moved = osn_vec3_add(osn_pose_baked(pose, index).position,
                                  osn_rig_bake_offset(bone, &offset).position);
    if (!osn_vec3_is_finite(moved))
        return;
    osn_lanes_put_vector(lanes->translation, index % OSN_BLOCK, moved);
    osn_pose_forget_subtree(pose, index);
}

void osn_pose_orient(osn_pose_buffer *pose, uint32_t index, osn_quat orientation) {
    osn_quat now = osn_pose_joint(pose, (int)index)->orientation;
    osn_pose_rotate(pose, index, osn_quat_mul(orientation, osn_quat_conjugate(now)));
}

void osn_pose_rotate_below(osn_pose_buffer *pose, uint32_t index, osn_quat above, osn_quat own) {
    bool follows = pose->rig->bones[index].inherits_orientation;
    osn_pose_rotate(pose, index, follows ? osn_quat_mul(osn_quat_conjugate(above), own) : own);
}

bool osn_limb_bind(osn_limb_bones *limb, const osn_solver *solver, size_t name, int above,
                   osn_vec3 forward, osn_error *error) {
    const osn_rig *rig = solver->setup->instance->rig;
    if (!osn_solver_find(solver, name, above, &limb->upper, error) ||
        !osn_solver_find(solver, name + 1, limb->upper, &limb->middle, error) ||
        !osn_solver_check_rigid(rig, limb->upper, limb->middle, error) ||
        !osn_solver_find(solver, name + 2, limb->middle, &limb->end, error) ||
        !osn_solver_check_rigid(rig, limb->middle, limb->end, error))
        return false;
    const osn_rig_bone *top = &rig->bones[limb->upper];
    const osn_vec3 joints[] = {top->model.position, rig->bones[limb->middle].model.position,
                               rig->bones[limb->end].model.position};
    osn_vec3 straight = osn_vec3_cross(forward, osn_vec3_sub(joints[2], joints[0]));
    osn_vec3 hinge = osn_limb_hinge(joints);
    if (osn_vec3_length(hinge) == 0)
        hinge = osn_vec3_normalise(straight);
    limb->bind_hinge = osn_bind_direction(top, hinge);
    return true;
}

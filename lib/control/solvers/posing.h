/* The ways in which solvers change a pose. Bones are given by index, and all is in model space. */
#ifndef OSN_CONTROL_SOLVERS_POSING_H
#define OSN_CONTROL_SOLVERS_POSING_H

#include "control/solvers/geometry.h"
#include "control/solvers/solver.h"

static inline osn_quat osn_share_of(osn_quat rotation, float share) {
    return share == 1 ? rotation : osn_quat_slerp(osn_quat_identity(), rotation, share, true);
}

/* A direction in the bind pose's model space, in the form that the bone's joint rotates. */
static inline osn_vec3 osn_bind_direction(const osn_rig_bone *bone, osn_vec3 direction) {
    return osn_quat_rotate(osn_quat_mul(bone->frame, osn_quat_conjugate(bone->model.orientation)),
                           direction);
}

/* Moves a bone. It stays if its parent's scale leaves no way to. */
void osn_pose_shift(osn_pose_buffer *pose, uint32_t index, osn_vec3 way);

/* Rotates a bone until its joint has this orientation. */
void osn_pose_orient(osn_pose_buffer *pose, uint32_t index, osn_quat orientation);

/* Rotates a bone so that it will have rotated by `own` in all, once its parent has by `above`.
 * Going up a chain in this way follows it only once. */
void osn_pose_rotate_below(osn_pose_buffer *pose, uint32_t index, osn_quat above, osn_quat own);

typedef struct osn_limb_bones {
    osn_vec3 bind_hinge; /* along the axes of the bind pose's model space, which joints rotate */
    uint16_t upper, middle, end;
} osn_limb_bones;

/* Finds the solver's three names from `name` on, below `above` unless that is OSN_NO_BONE. If they
 * are in line in the bind pose, the middle one will bend toward `forward`, unless that is zero. */
bool osn_limb_bind(osn_limb_bones *limb, const osn_solver *solver, size_t name, int above,
                   osn_vec3 forward, osn_error *error);

static inline void osn_limb_reach(const osn_limb_bones *bones, osn_pose_buffer *pose,
                                  const osn_ik_goal *goal, float weight) {
    /* Following the end's chain leaves the other two joints known. */
    osn_vec3 end = osn_pose_joint(pose, bones->end)->position;
    const osn_joint *upper = &pose->joints[bones->upper], *middle = &pose->joints[bones->middle];
    osn_limb limb = {
        {upper->position, middle->position, end}, bones->bind_hinge, upper->orientation};
    osn_limb_rotations rotations = osn_limb_solve(&limb, goal);
    osn_quat swing = osn_share_of(rotations.swing, weight);
    osn_quat bend = osn_share_of(rotations.bend, weight);
    bool follows = pose->rig->bones[bones->middle].inherits_orientation;
    osn_pose_rotate(pose, bones->middle, follows ? bend : osn_quat_mul(swing, bend));
    osn_pose_rotate(pose, bones->upper, swing);
}

#endif

/* One bone that aims at a target, and a look-at that spreads the same rotation over several. */
#include "control/solvers/ik.h"

#include "base/report.h"

/* A scale skews or mirrors the bone's axes; one that flattens the axis away is left out. */
static osn_vec3 bind_axis(const osn_rig_bone *bone, osn_vec3 scale, osn_vec3 axis) {
    osn_vec3 scaled = osn_vec3_normalise(osn_vec3_mul(axis, scale));
    return osn_quat_rotate(bone->frame, osn_vec3_length(scaled) > 0 ? scaled : axis);
}

static void learn_axes(osn_aim_bone *aim, const osn_rig *rig) {
    const osn_rig_bone *bone = &rig->bones[aim->index];
    osn_vec3 scale = rig->irregular ? osn_vec3_make(1, 1, 1) : bone->model.scale;
    aim->bind_forward = bind_axis(bone, scale, aim->forward);
    aim->bind_up = bind_axis(bone, scale, aim->up);
}

static inline osn_aim animated_aim(const osn_aim_bone *aim, osn_pose_buffer *pose) {
    const osn_joint *joint = osn_pose_joint(pose, aim->index);
    osn_aim now = {joint->position, joint->orientation, aim->bind_forward, aim->bind_up};
    osn_vec3 scale = joint->scale;
    if (!(scale.x > 0 && scale.x == scale.y && scale.x == scale.z)) {
        const osn_rig_bone *bone = &pose->rig->bones[aim->index];
        scale = osn_joint_to_model(pose->rig, bone, joint).scale;
        now.forward = bind_axis(bone, scale, aim->forward);
        now.up = bind_axis(bone, scale, aim->up);
    }
    return now;
}

static bool bind_aim(osn_solver *solver, const osn_rig *rig, osn_error *error) {
    osn_aim_bone *aim = &((osn_ik *)solver)->aim;
    if (!osn_solver_find(solver, 0, OSN_NO_BONE, &aim->index, error))
        return false;
    learn_axes(aim, rig);
    return true;
}

static void solve_aim(void *user, osn_posture *posture) {
    osn_ik *ik = user;
    if (!osn_ik_is_active(ik, posture))
        return;
    osn_aim now = animated_aim(&ik->aim, posture->pose);
    osn_quat rotation = osn_aim_solve(&now, &ik->aim.limit, &ik->goal);
    osn_pose_rotate(posture->pose, ik->aim.index, osn_share_of(rotation, ik->solver.weight));
}

osn_ik *osn_ik_create_aim(osn_instance *instance, const char *bone, const osn_ik_options *options,
                          osn_error *error) {
    static const osn_solver_type type = {{OSN_STATEFUL_IK, "a solver", osn_ik_save, osn_ik_restore},
                                         "inverse kinematics",
                                         solve_aim,
                                         bind_aim};
    return osn_ik_start(osn_ik_create(instance, sizeof(osn_ik), &bone, 1, options, error), &type,
                        options, error);
}

/* Rotating the spine moves the head, which changes the rotation that is needed. Each round brings
 * the shares nearer to those that were asked for. The head's aim is exact after any number. */
enum { LOOK_ROUNDS = 2 };

typedef struct look_bone {
    uint16_t index;
    float share;       /* of this bone and those above it together */
    osn_quat rotation; /* likewise */
} look_bone;

typedef struct look_at {
    osn_ik ik;
    size_t count;
    look_bone bones[];
} look_at;

static bool bind_look_at(osn_solver *solver, const osn_rig *rig, osn_error *error) {
    look_at *look = (look_at *)solver;
    int above = OSN_NO_BONE;
    for (size_t i = 0; i < look->count; above = look->bones[i++].index)
        if (!osn_solver_find(solver, i, above, &look->bones[i].index, error) ||
            (i && !osn_solver_check_rigid(rig, above, look->bones[i].index, error)))
            return false;
    look->ik.aim.index = (uint16_t)above;
    learn_axes(&look->ik.aim, rig);
    return true;
}

/* Gives the bones above the head their shares, and returns where that takes the head. */
static osn_vec3 spread(look_at *look, const osn_joint *joints, osn_quat whole) {
    osn_vec3 at = joints[look->bones[0].index].position;
    for (look_bone *bone = look->bones; bone + 1 < look->bones + look->count; bone++) {
        osn_vec3 way = osn_vec3_sub(joints[bone[1].index].position, joints[bone->index].position);
        bone->rotation = osn_share_of(whole, bone->share);
        at = osn_vec3_add(at, osn_quat_rotate(bone->rotation, way));
    }
    return at;
}

static void solve_look_at(void *user, osn_posture *posture) {
    look_at *look = user;
    osn_ik *ik = &look->ik;
    if (!osn_ik_is_active(ik, posture))
        return;
    osn_pose_buffer *pose = posture->pose;
    osn_aim head = animated_aim(&ik->aim, pose);
    osn_quat whole = osn_aim_solve(&head, &ik->aim.limit, &ik->goal);
    for (int round = 0; round < LOOK_ROUNDS; round++) {
        head.origin = spread(look, pose->joints, whole);
        whole = osn_aim_solve(&head, &ik->aim.limit, &ik->goal);
    }
    osn_quat own = osn_share_of(whole, ik->solver.weight);
    for (size_t i = look->count; i--;) {
        osn_quat above =
            i ? osn_share_of(look->bones[i - 1].rotation, ik->solver.weight) : osn_quat_identity();
        osn_pose_rotate_below(pose, look->bones[i].index, above, own);
        own = above;
    }
}

osn_ik *osn_ik_create_look_at(osn_instance *instance, const char *const *bones, const float *shares,
                              size_t count, const osn_ik_options *options, osn_error *error) {
    static const osn_solver_type type = {
        {OSN_STATEFUL_LOOK_AT, "a look-at", osn_ik_save, osn_ik_restore},
        "a look-at",
        solve_look_at,
        bind_look_at};
    double total = 0, sum = 0;
    for (size_t i = 0; i < count && i < OSN_SOLVER_MOST_NAMES; i++) {
        if (shares && !(shares[i] > 0 && isfinite(shares[i]))) {
            osn_error_set(error, OSN_ERROR_ARGUMENT,
                          "share %zu of a look-at must be finite and above 0", i);
            return NULL;
        }
        total += shares ? shares[i] : 1;
    }
    look_at *look = osn_ik_create(instance, sizeof(look_at) + count * sizeof(look_bone), bones,
                                  count, options, error);
    if (!look)
        return NULL;
    look->count = count;
    for (size_t i = 0; i < count; i++) {
        sum += shares ? shares[i] : 1;
        look->bones[i].share = (float)(sum / total);
    }
    return osn_ik_start(&look->ik, &type, options, error);
}

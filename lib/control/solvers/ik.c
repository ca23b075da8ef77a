/* The solvers as modifiers of an instance. */
#include <ossein/ik.h>

#include "base/hash.h"
#include "base/report.h"
#include "control/snapshot/stream.h"
#include "control/solvers/geometry.h"
#include "math/checks.h"
#include "runtime/instance/instance.h"

#include <string.h>

enum { LIMB_BONES = 3 };

/* What a frame reads comes first. */
struct osn_ik {
    osn_stateful stateful; /* first, so that its address is the solver's */
    uint32_t rig_revision; /* that the bones were looked up in */
    uint16_t bones[LIMB_BONES];
    uint8_t count;
    bool bound, has_target;
    osn_ik_goal goal;
    float weight;
    /* Along the axes of the bind pose's model space, which is what joints rotate. */
    union {
        osn_vec3 bind_hinge;
        struct {
            osn_vec3 forward, up;
        } bind_axes;
    };
    osn_aim_limit limit;
    osn_vec3 forward, up; /* along the bone's own axes */
    uint32_t names_hash;
    osn_instance *instance;
    size_t bytes;
    char names[]; /* one after the other */
};

/* A scale skews or mirrors the bone's axes; one that flattens the axis away is left out. */
static osn_vec3 bind_axis(const osn_rig_bone *bone, osn_vec3 scale, osn_vec3 axis) {
    osn_vec3 scaled = osn_vec3_normalise(osn_vec3_mul(axis, scale));
    return osn_quat_rotate(bone->frame, osn_vec3_length(scaled) > 0 ? scaled : axis);
}

static void learn_bind_pose(osn_ik *ik, const osn_rig *rig) {
    const osn_rig_bone *top = &rig->bones[ik->bones[0]];
    if (ik->count != LIMB_BONES) {
        osn_vec3 scale = rig->irregular ? osn_vec3_make(1, 1, 1) : top->model.scale;
        ik->bind_axes.forward = bind_axis(top, scale, ik->forward);
        ik->bind_axes.up = bind_axis(top, scale, ik->up);
        return;
    }
    osn_vec3 joints[LIMB_BONES];
    for (size_t i = 0; i < LIMB_BONES; i++)
        joints[i] = rig->bones[ik->bones[i]].model.position;
    ik->bind_hinge =
        osn_quat_rotate(osn_quat_mul(top->frame, osn_quat_conjugate(top->model.orientation)),
                        osn_limb_hinge(joints));
}

static bool bind_bones(osn_ik *ik, osn_error *error) {
    const osn_rig *rig = ik->instance->rig;
    ik->rig_revision = ik->instance->rig_revision;
    ik->bound = false;
    const char *name = ik->names;
    for (size_t i = 0; i < ik->count; i++, name += strlen(name) + 1) {
        int index = osn_rig_index(rig, name);
        if (index == OSN_NO_BONE)
            return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone '%s'", name);
        const osn_rig_bone *bone = &rig->bones[index];
        const osn_rig_bone *above = i ? &rig->bones[ik->bones[i - 1]] : NULL;
        if (above && (bone <= above || index >= above->subtree_end))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "bone '%s' is not below '%s'", bone->name,
                            above->name);
        /* A bone on the way that does not inherit would stay behind when the limb rotates. */
        for (const osn_rig_bone *at = bone; above && (at = &rig->bones[at->parent]) != above;)
            if (!at->inherits_orientation)
                return osn_fail(error, OSN_ERROR_ARGUMENT,
                                "bone '%s', within the limb, does not inherit orientation",
                                at->name);
        ik->bones[i] = (uint16_t)index;
    }
    learn_bind_pose(ik, rig);
    ik->bound = true;
    return true;
}

static osn_quat weighted(const osn_ik *ik, osn_quat rotation) {
    return ik->weight == 1 ? rotation
                           : osn_quat_slerp(osn_quat_identity(), rotation, ik->weight, true);
}

static void reach(const osn_ik *ik, osn_pose_buffer *pose) {
    /* Following the end's chain leaves the other two joints known. */
    osn_vec3 end = osn_pose_joint(pose, ik->bones[2])->position;
    const osn_joint *upper = &pose->joints[ik->bones[0]], *middle = &pose->joints[ik->bones[1]];
    osn_limb limb = {{upper->position, middle->position, end}, ik->bind_hinge, upper->orientation};
    osn_limb_rotations rotations = osn_limb_solve(&limb, &ik->goal);
    osn_quat swing = weighted(ik, rotations.swing), bend = weighted(ik, rotations.bend);
    bool follows = pose->rig->bones[ik->bones[1]].inherits_orientation;
    osn_pose_rotate(pose, ik->bones[1], follows ? bend : osn_quat_mul(swing, bend));
    osn_pose_rotate(pose, ik->bones[0], swing);
}

static void aim(const osn_ik *ik, osn_pose_buffer *pose) {
    const osn_joint *joint = osn_pose_joint(pose, ik->bones[0]);
    osn_aim now = {joint->position, joint->orientation, ik->bind_axes.forward, ik->bind_axes.up};
    osn_vec3 scale = joint->scale;
    if (!(scale.x > 0 && scale.x == scale.y && scale.x == scale.z)) {
        const osn_rig_bone *bone = &pose->rig->bones[ik->bones[0]];
        scale = osn_joint_to_model(pose->rig, bone, joint).scale;
        now.forward = bind_axis(bone, scale, ik->forward);
        now.up = bind_axis(bone, scale, ik->up);
    }
    osn_pose_rotate(pose, ik->bones[0], weighted(ik, osn_aim_solve(&now, &ik->limit, &ik->goal)));
}

static void rebind(osn_ik *ik) {
    osn_error cause;
    if (!bind_bones(ik, &cause))
        osn_warn(ik->instance->states.env, "inverse kinematics is off: %s", cause.message);
}

static void solve(void *user, osn_posture *posture) {
    osn_ik *ik = user;
    if (ik->rig_revision != posture->instance->rig_revision)
        rebind(ik);
    if (!ik->bound || !ik->has_target || ik->weight == 0)
        return;
    if (ik->count == LIMB_BONES)
        reach(ik, posture->pose);
    else
        aim(ik, posture->pose);
}

enum { HAS_TARGET = 1, HAS_POLE = 2 };

static void save(const osn_stateful *part, osn_snapshot_writer *out) {
    const osn_ik *ik = (const osn_ik *)part;
    osn_snapshot_put_word(out, ik->names_hash);
    osn_snapshot_put_word(out,
                          (uint32_t)(ik->has_target * HAS_TARGET | ik->goal.has_pole * HAS_POLE));
    osn_snapshot_put_vec3(out, ik->goal.target);
    osn_snapshot_put_vec3(out, ik->goal.has_pole ? ik->goal.pole : osn_vec3_make(0, 0, 0));
    osn_snapshot_put_float(out, ik->weight);
}

static bool restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error) {
    osn_ik *ik = (osn_ik *)part;
    if (osn_snapshot_get_word(in) != ik->names_hash)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "the snapshot has another solver in place of the one for bone '%s'",
                        ik->names);
    uint32_t flags = osn_snapshot_get_word(in);
    osn_ik_goal goal = {.has_pole = flags & HAS_POLE};
    goal.target = osn_snapshot_get_vec3(in);
    goal.pole = osn_snapshot_get_vec3(in);
    float weight = osn_snapshot_get_float(in);
    osn_snapshot_require(in, flags <= (HAS_TARGET | HAS_POLE) && weight >= 0 && weight <= 1);
    if (in->apply) {
        ik->has_target = flags & HAS_TARGET;
        ik->goal = goal;
        ik->weight = weight;
    }
    return true;
}

static const osn_stateful_type stateful_type = {OSN_STATEFUL_IK, "a solver", save, restore};

static osn_vec3 direction_or(osn_vec3 given, osn_vec3 usual) {
    return osn_vec3_length(given) > 0 ? osn_vec3_normalise(given) : usual;
}

static osn_ik *create(osn_instance *instance, const char *const *names, size_t count,
                      const osn_ik_options *options, osn_error *error) {
    osn_ik_options given = options ? *options : (osn_ik_options){0};
    if (!osn_vec3_is_finite(given.forward) || !osn_vec3_is_finite(given.up) ||
        !(given.limit >= 0)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT,
                      "bone '%s': directions must be finite, and the limit not negative", names[0]);
        return NULL;
    }
    size_t bytes = sizeof(osn_ik);
    for (size_t i = 0; i < count; i++)
        bytes += strlen(names[i]) + 1;
    osn_instance_keep_up(instance);
    osn_ik *ik = osn_alloc(instance->states.env, 1, bytes, error);
    if (!ik)
        return NULL;
    *ik = (osn_ik){.count = (uint8_t)count,
                   .weight = 1,
                   .limit = osn_aim_limit_of(given.limit),
                   .forward = direction_or(given.forward, osn_vec3_make(0, 0, 1)),
                   .up = direction_or(given.up, osn_vec3_make(0, 1, 0)),
                   .instance = instance,
                   .bytes = bytes};
    /* The hash tells one solver from another in a snapshot. */
    uint64_t hash = 0;
    for (size_t i = 0, at = 0; i < count; at += strlen(names[i++]) + 1) {
        memcpy(ik->names + at, names[i], strlen(names[i]) + 1);
        hash = osn_hash_word(osn_hash_text(hash, names[i]), 0);
    }
    ik->names_hash = (uint32_t)hash;
    if (!bind_bones(ik, error) ||
        !osn_instance_add_modifier(instance, solve, ik, given.order, error)) {
        osn_free(instance->states.env, ik);
        return NULL;
    }
    instance->steering->solver_bytes += bytes;
    osn_instance_add_stateful(instance, &ik->stateful, &stateful_type);
    return ik;
}

osn_ik *osn_ik_create_two_bone(osn_instance *instance, const char *upper, const char *middle,
                               const char *end, const osn_ik_options *options, osn_error *error) {
    const char *names[LIMB_BONES] = {upper, middle, end};
    return create(instance, names, LIMB_BONES, options, error);
}

osn_ik *osn_ik_create_aim(osn_instance *instance, const char *bone, const osn_ik_options *options,
                          osn_error *error) {
    return create(instance, &bone, 1, options, error);
}

void osn_ik_destroy(osn_ik *ik) {
    if (!ik)
        return;
    osn_instance *instance = ik->instance;
    osn_instance_remove_modifier(instance, solve, ik);
    osn_instance_remove_stateful(instance, &ik->stateful);
    instance->steering->solver_bytes -= ik->bytes;
    osn_free(instance->states.env, ik);
}

bool osn_ik_set_target(osn_ik *ik, osn_vec3 target) {
    if (!osn_vec3_is_finite(target))
        return false;
    ik->goal.target = target;
    ik->has_target = true;
    return true;
}

bool osn_ik_set_pole(osn_ik *ik, const osn_vec3 *pole) {
    if (pole && !osn_vec3_is_finite(*pole))
        return false;
    ik->goal.has_pole = pole != NULL;
    if (pole)
        ik->goal.pole = *pole;
    return true;
}

bool osn_ik_set_weight(osn_ik *ik, float weight) {
    if (!(weight >= 0 && weight <= 1))
        return false;
    ik->weight = weight;
    return true;
}

/* The solvers as modifiers of an instance. */
#include <ossein/ik.h>

#include "base/hash.h"
#include "base/report.h"
#include "control/snapshot/stream.h"
#include "control/solvers/ik.h"
#include "math/checks.h"
#include "runtime/instance/instance.h"

enum { LIMB_BONES = 3 };

struct osn_ik {
    osn_stateful stateful; /* first, so that its address is the solver's */
    osn_instance *instance;
    size_t count;
    char *names[LIMB_BONES];
    const osn_rig_bone *bones[LIMB_BONES]; /* good while `bound` and the revision hold */
    uint32_t revision, names_hash;
    bool bound, has_target;
    osn_ik_options options;
    osn_ik_goal goal;
    float weight;
};

static bool bind_bones(osn_ik *ik, osn_error *error) {
    const osn_rig *rig = osn_instance_rig(ik->instance);
    ik->revision = ik->instance->revision;
    ik->bound = false;
    for (size_t i = 0; i < ik->count; i++) {
        const osn_rig_bone *bone = osn_rig_find(rig, osn_rig_find_bone(rig, ik->names[i]));
        if (!bone)
            return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone '%s'", ik->names[i]);
        const osn_rig_bone *above = i ? ik->bones[i - 1] : NULL;
        if (above && (bone <= above || bone >= rig->bones + above->subtree_end))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "bone '%s' is not below '%s'", bone->name,
                            above->name);
        /* A bone on the way that does not inherit would stay behind when the limb turns. */
        for (const osn_rig_bone *at = bone; above && (at = &rig->bones[at->parent]) != above;)
            if (!at->inherits_orientation)
                return osn_fail(error, OSN_ERROR_ARGUMENT,
                                "bone '%s', within the limb, does not inherit orientation",
                                at->name);
        ik->bones[i] = bone;
    }
    ik->bound = true;
    return true;
}

/* Gives a bone an orientation in model space, and leaves its position and scale as they are. */
static void orient(const osn_ik *ik, osn_posture *posture, const osn_rig_bone *bone,
                   osn_quat model) {
    osn_quat rest = bone->local.orientation;
    if (bone->inherits_orientation && bone->parent != OSN_NO_BONE) {
        int parent = osn_instance_rig(ik->instance)->handles[bone->parent];
        rest = osn_quat_mul(osn_posture_get(posture, parent, OSN_SPACE_WORLD).orientation, rest);
    }
    osn_transform offset = osn_posture_get(posture, bone->handle, OSN_SPACE_LOCAL);
    offset.orientation = osn_quat_normalise(osn_quat_mul(osn_quat_conjugate(rest), model));
    osn_posture_set(posture, bone->handle, OSN_SPACE_LOCAL, &offset);
}

static osn_quat weighted(const osn_ik *ik, osn_quat turn) {
    return ik->weight == 1 ? turn : osn_quat_slerp(osn_quat_identity(), turn, ik->weight, true);
}

static void reach(const osn_ik *ik, osn_posture *posture) {
    osn_transform now[LIMB_BONES];
    osn_vec3 joints[LIMB_BONES], bound[LIMB_BONES];
    for (size_t i = 0; i < LIMB_BONES; i++) {
        now[i] = osn_posture_get(posture, ik->bones[i]->handle, OSN_SPACE_WORLD);
        joints[i] = now[i].position;
        bound[i] = ik->bones[i]->model.position;
    }
    osn_quat since_binding =
        osn_quat_mul(now[0].orientation, osn_quat_conjugate(ik->bones[0]->model.orientation));
    osn_limb_turns turns =
        osn_limb_solve(joints, osn_quat_rotate(since_binding, osn_limb_hinge(bound)), &ik->goal);
    osn_quat swing = weighted(ik, turns.swing), bend = weighted(ik, turns.bend);
    orient(ik, posture, ik->bones[0], osn_quat_mul(swing, now[0].orientation));
    orient(ik, posture, ik->bones[1], osn_quat_mul(swing, osn_quat_mul(bend, now[1].orientation)));
}

/* A scale skews or mirrors the bone's axes; one that flattens the axis away is left out. */
static osn_vec3 axis_in_model(const osn_transform *bone, osn_vec3 axis) {
    osn_vec3 scaled = osn_vec3_normalise(osn_vec3_mul(axis, bone->scale));
    return osn_quat_rotate(bone->orientation, osn_vec3_length(scaled) > 0 ? scaled : axis);
}

static void aim(const osn_ik *ik, osn_posture *posture) {
    osn_transform now = osn_posture_get(posture, ik->bones[0]->handle, OSN_SPACE_WORLD);
    osn_quat turn =
        osn_aim_solve(now.position, axis_in_model(&now, ik->options.forward),
                      axis_in_model(&now, ik->options.up), ik->options.limit, &ik->goal);
    orient(ik, posture, ik->bones[0], osn_quat_mul(weighted(ik, turn), now.orientation));
}

static void solve(void *user, osn_posture *posture) {
    osn_ik *ik = user;
    if (ik->revision != ik->instance->revision) {
        osn_error cause;
        if (!bind_bones(ik, &cause))
            osn_warn(ik->instance->states.env, "inverse kinematics is off: %s", cause.message);
    }
    if (!ik->bound || !ik->has_target || ik->weight == 0)
        return;
    if (ik->count == LIMB_BONES)
        reach(ik, posture);
    else
        aim(ik, posture);
}

enum { HAS_TARGET = 1, HAS_POLE = 2 };

/* Tells one solver from another in a snapshot. */
static uint64_t hash_names(const osn_ik *ik) {
    uint64_t hash = 0;
    for (size_t i = 0; i < ik->count; i++)
        hash = osn_hash_word(osn_hash_text(hash, ik->names[i]), 0);
    return hash;
}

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
                        ik->names[0]);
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
    given.forward = direction_or(given.forward, osn_vec3_make(0, 0, 1));
    given.up = direction_or(given.up, osn_vec3_make(0, 1, 0));
    osn_instance_keep_up(instance);
    const osn_env *env = instance->states.env;
    osn_ik *ik = osn_alloc(env, 1, sizeof *ik, error);
    if (!ik)
        return NULL;
    *ik = (osn_ik){.instance = instance, .count = count, .options = given, .weight = 1};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ik->names[i] = osn_string_copy(env, names[i], error);
        ok = ik->names[i] != NULL;
    }
    if (ok && bind_bones(ik, error) &&
        osn_instance_add_modifier(instance, solve, ik, given.order, error)) {
        ik->names_hash = (uint32_t)hash_names(ik);
        osn_instance_add_stateful(instance, &ik->stateful, &stateful_type);
        return ik;
    }
    osn_ik_destroy(ik);
    return NULL;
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
    const osn_env *env = ik->instance->states.env;
    osn_instance_remove_modifier(ik->instance, solve, ik);
    osn_instance_remove_stateful(ik->instance, &ik->stateful);
    for (size_t i = 0; i < ik->count; i++)
        osn_free(env, ik->names[i]);
    osn_free(env, ik);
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

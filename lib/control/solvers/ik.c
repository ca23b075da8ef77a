/* What the solvers with a target share, and the two-bone solver. */
#include "control/solvers/ik.h"

#include "base/report.h"
#include "math/checks.h"

enum { HAS_TARGET = 1, HAS_POLE = 2 };

void osn_ik_save(const osn_stateful *part, osn_snapshot_writer *out) {
    const osn_ik *ik = (const osn_ik *)part;
    osn_snapshot_put_word(out, ik->solver.setup->hash);
    osn_snapshot_put_word(out,
                          (uint32_t)(ik->has_target * HAS_TARGET | ik->goal.has_pole * HAS_POLE));
    osn_snapshot_put_vec3(out, ik->goal.target);
    osn_snapshot_put_vec3(out, ik->goal.has_pole ? ik->goal.pole : osn_vec3_make(0, 0, 0));
    osn_snapshot_put_float(out, ik->solver.weight);
}

bool osn_ik_restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error) {
    osn_ik *ik = (osn_ik *)part;
    if (!osn_solver_check_hash(&ik->solver, in, error))
        return false;
    uint32_t flags = osn_snapshot_get_word(in);
    osn_ik_goal goal = {.has_pole = flags & HAS_POLE};
    goal.target = osn_snapshot_get_vec3(in);
    goal.pole = osn_snapshot_get_vec3(in);
    float weight = osn_solver_read_weight(in);
    osn_snapshot_require(in, flags <= (HAS_TARGET | HAS_POLE));
    if (in->apply) {
        ik->has_target = flags & HAS_TARGET;
        ik->goal = goal;
        ik->solver.weight = weight;
    }
    return true;
}

void *osn_ik_create(osn_instance *instance, size_t size, const char *const *names, size_t count,
                    const osn_ik_options *options, osn_error *error) {
    osn_ik_options given = options ? *options : (osn_ik_options){0};
    if (!osn_vec3_is_finite(given.forward) || !osn_vec3_is_finite(given.up) ||
        !(given.limit >= 0)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT,
                      "a solver's directions must be finite, and its limit not negative");
        return NULL;
    }
    osn_ik *ik = osn_solver_create(instance, size, names, count, error);
    if (!ik)
        return NULL;
    ik->keep_orientation = given.keep_orientation;
    ik->aim = (osn_aim_bone){.limit = osn_aim_limit_of(given.limit),
                             .forward = osn_direction_or(given.forward, osn_vec3_make(0, 0, 1)),
                             .up = osn_direction_or(given.up, osn_vec3_make(0, 1, 0))};
    return ik;
}

osn_ik *osn_ik_start(osn_ik *ik, const osn_solver_type *type, const osn_ik_options *options,
                     osn_error *error) {
    return ik && osn_solver_start(&ik->solver, type, options ? options->order : 0, error) ? ik
                                                                                          : NULL;
}

void osn_ik_destroy(osn_ik *ik) {
    if (ik)
        osn_solver_destroy(&ik->solver);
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
    return osn_solver_set_weight(&ik->solver, weight);
}

static bool bind_limb(osn_solver *solver, const osn_rig *rig, osn_error *error) {
    (void)rig;
    return osn_limb_bind(&((osn_ik *)solver)->limb, solver, 0, OSN_NO_BONE, osn_vec3_make(0, 0, 0),
                         error);
}

static void reach(void *user, osn_posture *posture) {
    osn_ik *ik = user;
    if (osn_ik_is_active(ik, posture))
        osn_limb_reach(&ik->limb, posture->pose, &ik->goal, ik->solver.weight);
}

static void reach_and_keep(void *user, osn_posture *posture) {
    osn_ik *ik = user;
    if (!osn_ik_is_active(ik, posture))
        return;
    osn_quat animated = osn_pose_joint(posture->pose, ik->limb.end)->orientation;
    reach(ik, posture);
    osn_pose_orient(posture->pose, ik->limb.end, animated);
}

osn_ik *osn_ik_create_two_bone(osn_instance *instance, const char *upper, const char *middle,
                               const char *end, const osn_ik_options *options, osn_error *error) {
    static const osn_solver_type types[] = {
        {{OSN_STATEFUL_IK, "a solver", osn_ik_save, osn_ik_restore},
         "inverse kinematics",
         reach,
         bind_limb},
        {{OSN_STATEFUL_IK, "a solver", osn_ik_save, osn_ik_restore},
         "inverse kinematics",
         reach_and_keep,
         bind_limb}};
    const char *names[] = {upper, middle, end};
    return osn_ik_start(osn_ik_create(instance, sizeof(osn_ik), names, 3, options, error),
                        &types[options && options->keep_orientation], options, error);
}

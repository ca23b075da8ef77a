/* Feet on uneven ground. Each foot is carried from the flat floor of its clips to the plane of the
 * ground below it, so every point of it stays as far from the ground as it was from the floor. */
#include <ossein/feet.h>

#include "base/report.h"
#include "control/solvers/posing.h"
#include "math/checks.h"
#include "math/precise.h"
#include "math/trig.h"

/* A surface whose normal has less than this along `up` is a wall or a ceiling. */
#define LEAST_UPRIGHT 0.01
#define USUAL_TILT (OSN_PI / 4)

/* The ground at a point p lies `height + slope . p` above the floor. Smoothing this, and not the
 * foot's offset, leaves no lag on a steady slope. */
typedef struct plane {
    float height;
    osn_vec3 slope;
} plane;

typedef struct foot {
    osn_limb_bones leg;
    plane ground;
    /* For one evaluation: where the ankle goes, and the orientation of its joint. */
    osn_vec3 target;
    osn_quat orientation;
} foot;

struct osn_feet {
    osn_solver solver;
    osn_ground_fn *report;
    void *user;
    osn_vec3 up, forward;
    float floor, reach, smoothing;
    double steepest; /* the tangent of the greatest tilt */
    bool started;    /* the feet have ground to smooth from */
    uint16_t pelvis;
    size_t count;
    foot feet[];
};

static const plane level;

static bool bind_feet(osn_solver *solver, const osn_rig *rig, osn_error *error) {
    osn_feet *feet = (osn_feet *)solver;
    if (!osn_solver_find(solver, 0, OSN_NO_BONE, &feet->pelvis, error))
        return false;
    for (size_t i = 0; i < feet->count; i++) {
        osn_limb_bones *leg = &feet->feet[i].leg;
        if (!osn_limb_bind(leg, solver, 1 + 3 * i, feet->pelvis, feet->forward, error))
            return false;
        for (size_t j = 0; j < i; j++) {
            int other = feet->feet[j].leg.upper;
            if (other < rig->bones[leg->upper].subtree_end &&
                leg->upper < rig->bones[other].subtree_end)
                return osn_fail(error, OSN_ERROR_ARGUMENT, "the legs from '%s' and '%s' overlap",
                                rig->bones[other].name, rig->bones[leg->upper].name);
        }
    }
    return true;
}

/* The leg's joints are known. */
static double reach_of(const osn_feet *feet, const osn_limb_bones *leg, const osn_joint *joints) {
    if (feet->reach > 0)
        return feet->reach;
    osn_vec3 knee = joints[leg->middle].position;
    return 0.5 * (osn_vec3_length(osn_vec3_sub(knee, joints[leg->upper].position)) +
                  osn_vec3_length(osn_vec3_sub(knee, joints[leg->end].position)));
}

/* Asks for the ground below an ankle, and brings it within the limits. */
static plane find_ground(const osn_feet *feet, size_t leg, osn_vec3 ankle, double reach) {
    osn_vec3 down = osn_vec3_scale(feet->up, feet->floor - osn_vec3_dot(ankle, feet->up));
    osn_ground found = {.point = osn_vec3_add(ankle, down), .normal = feet->up};
    if (!feet->report(feet->user, leg, ankle, &found) || !osn_vec3_is_finite(found.point) ||
        !osn_vec3_is_finite(found.normal))
        return level;
    osn_dvec3 up = osn_dvec3_of(feet->up), normal = osn_dvec3_of(osn_vec3_normalise(found.normal));
    double upright = osn_dvec3_dot(normal, up);
    if (upright < LEAST_UPRIGHT)
        return level;
    osn_dvec3 slope = osn_dvec3_mix(up, 1, normal, -1 / upright);
    double height = osn_dvec3_dot(osn_dvec3_of(found.point), up) - feet->floor +
                    osn_dvec3_dot(slope, osn_dvec3_between(found.point, ankle));
    double steepness = sqrt(osn_dvec3_dot(slope, slope));
    if (steepness > feet->steepest)
        slope = osn_dvec3_scale(slope, feet->steepest / steepness);
    /* Over a ledge the foot lets go by degrees, so the body neither squats nor jumps. */
    if (height <= -2 * reach)
        return level;
    if (height < -reach) {
        double share = 2 + height / reach;
        height = -reach * share;
        slope = osn_dvec3_scale(slope, share);
    }
    height = fmin(height, reach) - osn_dvec3_dot(slope, osn_dvec3_of(ankle));
    return isfinite((float)height) ? (plane){(float)height, osn_dvec3_round(slope)} : level;
}

static plane mix(plane a, plane b, float of_b) {
    return (plane){a.height * (1 - of_b) + b.height * of_b,
                   osn_vec3_add(osn_vec3_scale(a.slope, 1 - of_b), osn_vec3_scale(b.slope, of_b))};
}

/* Works out where a foot belongs, and returns how far up that is. */
static float place(const osn_feet *feet, foot *at, const osn_joint *ankle) {
    plane ground = mix(level, at->ground, feet->solver.weight);
    float secant = sqrtf(1 + osn_vec3_dot(ground.slope, ground.slope));
    float clearance = osn_vec3_dot(ankle->position, feet->up) - feet->floor;
    float rise =
        ground.height + osn_vec3_dot(ground.slope, ankle->position) + clearance * (secant - 1);
    if (!isfinite(rise))
        rise = 0;
    osn_vec3 axis = osn_vec3_cross(ground.slope, feet->up);
    osn_quat tilt = osn_quat_normalise(osn_quat_make(1 + secant, axis.x, axis.y, axis.z));
    at->target = osn_vec3_add(ankle->position, osn_vec3_scale(feet->up, rise));
    at->orientation = osn_quat_mul(tilt, ankle->orientation);
    return rise;
}

static void solve(void *user, osn_posture *posture) {
    osn_feet *feet = user;
    if (!osn_solver_is_ready(&feet->solver, posture->instance) || feet->solver.weight == 0) {
        feet->started = false;
        return;
    }
    osn_pose_buffer *pose = posture->pose;
    float fresh = 1, lowest = INFINITY;
    if (feet->started && isfinite(posture->seconds))
        fresh = (float)(1 - osn_exp(-fabs((double)posture->seconds) / feet->smoothing));
    for (size_t i = 0; i < feet->count; i++) {
        foot *at = &feet->feet[i];
        const osn_joint *ankle = osn_pose_joint(pose, at->leg.end);
        plane found = find_ground(feet, i, ankle->position, reach_of(feet, &at->leg, pose->joints));
        at->ground = fresh < 1 ? mix(at->ground, found, fresh) : found;
        lowest = fminf(lowest, place(feet, at, ankle));
    }
    feet->started = feet->smoothing > 0;

    /* The pelvis goes with the lowest foot, so that no leg has to reach further than it did. */
    osn_pose_shift(pose, feet->pelvis, osn_vec3_scale(feet->up, lowest));
    for (const foot *at = feet->feet; at < feet->feet + feet->count; at++) {
        osn_limb_reach(&at->leg, pose, &(osn_ik_goal){.target = at->target}, 1);
        osn_pose_orient(pose, at->leg.end, at->orientation);
    }
}

static void save(const osn_stateful *part, osn_snapshot_writer *out) {
    const osn_feet *feet = (const osn_feet *)part;
    osn_snapshot_put_word(out, feet->solver.setup->hash);
    osn_snapshot_put_float(out, feet->solver.weight);
    osn_snapshot_put_word(out, feet->started);
    for (size_t i = 0; feet->started && i < feet->count; i++) {
        osn_snapshot_put_float(out, feet->feet[i].ground.height);
        osn_snapshot_put_vec3(out, feet->feet[i].ground.slope);
    }
}

static bool restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error) {
    osn_feet *feet = (osn_feet *)part;
    if (!osn_solver_check_hash(&feet->solver, in, error))
        return false;
    float weight = osn_solver_read_weight(in);
    uint32_t started = osn_snapshot_get_word(in);
    osn_snapshot_require(in, started <= 1);
    for (size_t i = 0; started && i < feet->count; i++) {
        plane ground = {.height = osn_snapshot_get_float(in)};
        ground.slope = osn_snapshot_get_vec3(in);
        osn_snapshot_require(in, osn_vec3_length(ground.slope) <= 2 / LEAST_UPRIGHT);
        if (in->apply)
            feet->feet[i].ground = ground;
    }
    if (in->apply) {
        feet->solver.weight = weight;
        feet->started = started && feet->smoothing > 0;
    }
    return true;
}

static bool check(const osn_leg *legs, size_t count, osn_ground_fn *ground,
                  const osn_feet_options *options, osn_error *error) {
    if (!legs || !count || count > OSN_MAX_LEGS || !ground)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "feet need from 1 to %d legs, and a function that reports the ground",
                        OSN_MAX_LEGS);
    if (!osn_vec3_is_finite(options->up) || !osn_vec3_is_finite(options->forward) ||
        !isfinite(options->floor))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "the feet's floor and directions must be finite");
    return (options->reach >= 0 && options->limit >= 0 && options->smoothing >= 0 &&
            isfinite(options->reach) && isfinite(options->smoothing)) ||
           osn_fail(error, OSN_ERROR_ARGUMENT,
                    "the feet's reach, limit and smoothing must be finite and not negative");
}

osn_feet *osn_feet_create(osn_instance *instance, const char *pelvis, const osn_leg *legs,
                          size_t count, osn_ground_fn *ground, void *user,
                          const osn_feet_options *options, osn_error *error) {
    static const osn_solver_type type = {
        {OSN_STATEFUL_FEET, "planted feet", save, restore}, "foot planting", solve, bind_feet};
    osn_feet_options given = options ? *options : (osn_feet_options){0};
    if (!check(legs, count, ground, &given, error))
        return NULL;
    const char *names[1 + 3 * OSN_MAX_LEGS] = {pelvis};
    for (size_t i = 0; i < count; i++) {
        names[1 + 3 * i] = legs[i].hip;
        names[2 + 3 * i] = legs[i].knee;
        names[3 + 3 * i] = legs[i].ankle;
    }
    osn_feet *feet = osn_solver_create(instance, sizeof(osn_feet) + count * sizeof(foot), names,
                                       1 + 3 * count, error);
    if (!feet)
        return NULL;
    osn_sin_cos tilt = osn_sin_cos_of(given.limit > 0 ? fmin(given.limit, OSN_PI / 2) : USUAL_TILT);
    feet->steepest = tilt.sin / fmax(tilt.cos, LEAST_UPRIGHT);
    feet->report = ground;
    feet->user = user;
    feet->up = osn_direction_or(given.up, osn_vec3_make(0, 1, 0));
    feet->forward = osn_direction_or(given.forward, osn_vec3_make(0, 0, 1));
    feet->floor = given.floor;
    feet->reach = given.reach;
    feet->smoothing = given.smoothing;
    feet->count = count;
    return osn_solver_start(&feet->solver, &type, given.order, error) ? feet : NULL;
}

void osn_feet_destroy(osn_feet *feet) {
    if (feet)
        osn_solver_destroy(&feet->solver);
}

bool osn_feet_set_weight(osn_feet *feet, float weight) {
    return osn_solver_set_weight(&feet->solver, weight);
}

void osn_feet_reset(osn_feet *feet) {
    feet->started = false;
}

/* Each bone's tip is a mass, in the world, that lies `offset` from its animated place. It is pulled
 * toward the offset of the tip before it, and damped against the animation, so a steady run leaves
 * no trail. The system is linear and the bones only show it: no constraint feeds back, which is why
 * a step of any length has an exact solution and cannot add energy. */
#include <ossein/spring.h>

#include "base/report.h"
#include "control/solvers/posing.h"
#include "math/checks.h"
#include "math/precise.h"
#include "math/trig.h"

#define SHORTEST_STEP 1e-7 /* in seconds; a shorter one would only divide rounding by itself */
#define LARGEST 1e30       /* a state beyond this starts again at rest */

/* The first step only measures the animation's velocity: a character may start at a run. */
enum { AT_REST, PLACED, MOVING };

typedef struct mass {
    osn_dvec3 animated, offset, velocity; /* the velocity is the world's, not the offset's */
} mass;

typedef struct spring_link {
    uint16_t index;
    mass tip;
    osn_quat rotation; /* for one evaluation */
} spring_link;

struct osn_spring {
    osn_solver solver;
    osn_transform placement;
    osn_vec3 acceleration, tip;
    uint32_t phase;
    double rate, damping; /* radians a second, and the ratio */
    double coupling;      /* how much of a tip's offset the next one follows */
    osn_aim_limit limit;
    uint16_t last;
    spring_link *links;
    size_t count;
};

static bool bind_spring(osn_solver *solver, const osn_rig *rig, osn_error *error) {
    osn_spring *spring = (osn_spring *)solver;
    bool has_tip = osn_vec3_length(spring->tip) > 0;
    uint16_t first;
    spring->phase = AT_REST;
    if (!osn_solver_find(solver, 0, OSN_NO_BONE, &first, error) ||
        !osn_solver_find(solver, 1, OSN_NO_BONE, &spring->last, error))
        return false;
    if (spring->last == first && !has_tip)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a spring of the one bone '%s' needs a tip",
                        rig->bones[first].name);
    if (spring->last != first && !osn_solver_find(solver, 1, first, &spring->last, error))
        return false;
    spring->count = (size_t)(rig->bones[spring->last].depth - rig->bones[first].depth) + has_tip;
    spring->links = osn_solver_make_links(solver, spring->count, sizeof(spring_link), error);
    if (!spring->links)
        return false;
    int index = has_tip ? spring->last : rig->bones[spring->last].parent;
    for (size_t i = spring->count; i--; index = rig->bones[index].parent)
        spring->links[i].index = (uint16_t)index;
    return true;
}

/* After `seconds`, a free oscillator that starts at x with velocity v is at
 * `even * x + odd * (v + decay * x)`, with velocity `even * v - odd * (decay * v + rate^2 * x)`. */
typedef struct step {
    double seconds, even, odd;
} step;

static step make_step(const osn_spring *spring, double seconds) {
    double decay = spring->rate * spring->damping;
    double beat = spring->rate * sqrt(fabs(1 - spring->damping * spring->damping));
    if (spring->damping > 1) {
        double slow = osn_exp((beat - decay) * seconds), fast = osn_exp((-beat - decay) * seconds);
        return (step){seconds, (slow + fast) / 2, (slow - fast) / (2 * beat)};
    }
    double left = osn_exp(-decay * seconds);
    if (beat == 0 || left == 0)
        return (step){seconds, left, left * seconds};
    osn_sin_cos phase = osn_sin_cos_of(beat * seconds);
    return (step){seconds, left * phase.cos, left * phase.sin / beat};
}

/* Over the step the animated place moves steadily to `animated`, and the offset that the mass is
 * pulled to from `from` to `to`. A mass trails such a pull by a fixed time, and swings about that.
 */
static void advance(const osn_spring *spring, const step *by, mass *tip, osn_dvec3 animated,
                    osn_dvec3 from, osn_dvec3 to) {
    double per_second = 1 / by->seconds, decay = spring->rate * spring->damping;
    double trail = 2 * spring->damping / spring->rate;
    osn_dvec3 carried = osn_dvec3_mix(animated, per_second, tip->animated, -per_second);
    osn_dvec3 drift = osn_dvec3_mix(to, per_second, from, -per_second);
    osn_dvec3 steady = osn_dvec3_mix(carried, 1, drift, 1);
    osn_dvec3 x = osn_dvec3_mix(tip->offset, 1, osn_dvec3_mix(from, 1, drift, -trail), -1);
    osn_dvec3 v = osn_dvec3_mix(spring->phase == PLACED ? carried : tip->velocity, 1, steady, -1);
    tip->animated = animated;
    tip->offset = osn_dvec3_mix(osn_dvec3_mix(to, 1, drift, -trail), 1,
                                osn_dvec3_mix(x, by->even + by->odd * decay, v, by->odd), 1);
    tip->velocity = osn_dvec3_mix(
        steady, 1,
        osn_dvec3_mix(v, by->even - by->odd * decay, x, -by->odd * spring->rate * spring->rate), 1);
}

static bool is_in_range(const mass *tip) {
    return osn_dvec3_dot(tip->animated, tip->animated) + osn_dvec3_dot(tip->offset, tip->offset) +
               osn_dvec3_dot(tip->velocity, tip->velocity) <
           LARGEST * LARGEST;
}

/* The joints are known. */
static osn_vec3 animated_tip(const osn_spring *spring, const osn_pose_buffer *pose, size_t i) {
    uint16_t next = i + 1 < spring->count ? spring->links[i + 1].index : spring->last;
    if (next != spring->links[i].index)
        return pose->joints[next].position;
    osn_transform model =
        osn_joint_to_model(pose->rig, &pose->rig->bones[next], &pose->joints[next]);
    return osn_transform_point(&model, spring->tip);
}

/* A step of no time leaves all as it is, so that any movement meanwhile counts in the next. */
static bool simulate(osn_spring *spring, const osn_pose_buffer *pose, double seconds) {
    if (!isfinite(seconds))
        spring->phase = AT_REST;
    if (spring->phase != AT_REST && seconds < SHORTEST_STEP)
        return true;
    const osn_transform *world = &spring->placement;
    step by = make_step(spring, spring->phase == AT_REST ? 0 : seconds);
    osn_dvec3 sag =
        osn_dvec3_scale(osn_dvec3_of(spring->acceleration), 1 / (spring->rate * spring->rate));
    osn_dvec3 from = sag, to = sag;
    for (size_t i = 0; i < spring->count; i++) {
        mass *tip = &spring->links[i].tip;
        osn_vec3 way = osn_quat_rotate(world->orientation,
                                       osn_vec3_mul(world->scale, animated_tip(spring, pose, i)));
        osn_dvec3 animated = osn_dvec3_mix(osn_dvec3_of(world->position), 1, osn_dvec3_of(way), 1);
        osn_dvec3 before = tip->offset;
        if (spring->phase == AT_REST)
            *tip = (mass){.animated = animated, .offset = to};
        else
            advance(spring, &by, tip, animated, from, to);
        if (!is_in_range(tip))
            return false;
        from = osn_dvec3_mix(sag, 1, before, spring->coupling);
        to = osn_dvec3_mix(sag, 1, tip->offset, spring->coupling);
    }
    spring->phase = spring->phase == AT_REST ? PLACED : MOVING;
    return true;
}

/* A push toward the joint is left out, or the bone would flip as its tip passed through. */
static osn_quat deflect(const osn_spring *spring, osn_dvec3 way, osn_dvec3 displacement) {
    const osn_transform *world = &spring->placement;
    osn_vec3 in_model = osn_vec3_div(
        osn_quat_rotate(osn_quat_conjugate(world->orientation), osn_dvec3_round(displacement)),
        world->scale);
    double square = osn_dvec3_dot(way, way);
    if (!(square > 0) || !osn_vec3_is_finite(in_model))
        return osn_quat_identity();
    osn_dvec3 axis = osn_dvec3_cross(way, osn_dvec3_of(in_model));
    double along = square + fmax(osn_dvec3_dot(way, osn_dvec3_of(in_model)), 0);
    double size = sqrt(along * along + osn_dvec3_dot(axis, axis));
    osn_quat swing = osn_dvec3_rotation(size + along, axis, 2 * size * (size + along));
    if (swing.w >= spring->limit.half_cos)
        return swing;
    osn_vec3 limited = osn_vec3_scale(osn_dvec3_direction(axis), spring->limit.half_sin);
    return osn_quat_make(spring->limit.half_cos, limited.x, limited.y, limited.z);
}

static void solve(void *user, osn_posture *posture) {
    osn_spring *spring = user;
    osn_pose_buffer *pose = posture->pose;
    bool active = osn_solver_is_ready(&spring->solver, posture->instance) && spring->solver.weight;
    if (active)
        osn_pose_joint(pose, spring->last);
    if (!active || !simulate(spring, pose, fabs((double)posture->seconds))) {
        spring->phase = AT_REST;
        return;
    }
    osn_quat above = osn_quat_identity();
    osn_dvec3 before = {0, 0, 0};
    for (size_t i = 0; i < spring->count; i++) {
        spring_link *at = &spring->links[i];
        osn_dvec3 way =
            osn_dvec3_between(pose->joints[at->index].position, animated_tip(spring, pose, i));
        osn_dvec3 displacement = osn_dvec3_mix(at->tip.offset, 1, before, -spring->coupling);
        if (osn_dvec3_dot(way, way) > 0)
            above = osn_share_of(deflect(spring, way, displacement), spring->solver.weight);
        at->rotation = above;
        before = at->tip.offset;
    }
    for (const spring_link *at = spring->links + spring->count; at-- > spring->links;)
        osn_pose_rotate_below(pose, at->index,
                              at > spring->links ? at[-1].rotation : osn_quat_identity(),
                              at->rotation);
}

static void put_vector(osn_snapshot_writer *out, osn_dvec3 v) {
    osn_snapshot_put_double(out, v.x);
    osn_snapshot_put_double(out, v.y);
    osn_snapshot_put_double(out, v.z);
}

static osn_dvec3 get_vector(osn_snapshot_reader *in) {
    double x = osn_snapshot_get_double(in), y = osn_snapshot_get_double(in);
    return (osn_dvec3){x, y, osn_snapshot_get_double(in)};
}

/* A spring that has yet to take a reload will start at rest, and is saved so. */
static void save(const osn_stateful *part, osn_snapshot_writer *out) {
    const osn_spring *spring = (const osn_spring *)part;
    const osn_solver_setup *setup = spring->solver.setup;
    bool stale = spring->solver.rig_revision != setup->instance->rig_revision;
    uint32_t phase = stale ? AT_REST : spring->phase;
    size_t count = phase == AT_REST ? 0 : spring->count;
    osn_snapshot_put_word(out, setup->hash);
    osn_snapshot_put_float(out, spring->solver.weight);
    osn_solver_put_transform(out, &spring->placement);
    osn_snapshot_put_vec3(out, spring->acceleration);
    osn_snapshot_put_word(out, phase);
    osn_snapshot_put_word(out, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        put_vector(out, spring->links[i].tip.animated);
        put_vector(out, spring->links[i].tip.offset);
        put_vector(out, spring->links[i].tip.velocity);
    }
}

static bool restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error) {
    osn_spring *spring = (osn_spring *)part;
    const osn_solver_setup *setup = spring->solver.setup;
    if (!osn_solver_check_hash(&spring->solver, in, error))
        return false;
    float weight = osn_solver_read_weight(in);
    osn_transform placement = osn_solver_read_transform(in);
    osn_vec3 acceleration = osn_snapshot_get_vec3(in);
    uint32_t phase = osn_snapshot_get_word(in), count = osn_snapshot_get_word(in);
    if (!osn_snapshot_require(in, phase <= MOVING && (phase == AT_REST) == (count == 0)))
        return true;
    if (count && !osn_solver_is_ready(&spring->solver, setup->instance) &&
        spring->solver.rig_revision != setup->instance->rig_revision)
        return osn_fail(error, OSN_ERROR_MEMORY, "out of memory for the spring of bone '%s'",
                        setup->names[0]);
    if (count && (!spring->solver.bound || count != spring->count))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "the snapshot's spring for bone '%s' has another number of bones",
                        setup->names[0]);
    for (size_t i = 0; i < count; i++) {
        mass tip = {.animated = get_vector(in)};
        tip.offset = get_vector(in);
        tip.velocity = get_vector(in);
        osn_snapshot_require(in, is_in_range(&tip));
        if (in->apply)
            spring->links[i].tip = tip;
    }
    if (in->apply) {
        spring->solver.weight = weight;
        spring->placement = placement;
        spring->acceleration = acceleration;
        spring->phase = phase;
    }
    return true;
}

osn_spring *osn_spring_create(osn_instance *instance, const char *first, const char *last,
                              const osn_spring_options *options, osn_error *error) {
    static const osn_solver_type type = {
        {OSN_STATEFUL_SPRING, "a spring", save, restore}, "a spring", solve, bind_spring};
    osn_spring_options given = options ? *options : (osn_spring_options){0};
    float frequency = given.frequency == 0 ? 2 : given.frequency;
    double damping = given.damping == 0 ? 0.5 : given.damping;
    if (!(frequency >= 0.001f && frequency <= 1000 && damping > 0 && damping <= 1000 &&
          given.limit >= 0 && osn_vec3_is_finite(given.tip))) {
        osn_error_set(error, OSN_ERROR_ARGUMENT,
                      "a spring needs a frequency from 0.001 to 1000, damping up to 1000, a limit "
                      "that is not negative and a finite tip");
        return NULL;
    }
    const char *names[] = {first, last};
    osn_spring *spring = osn_solver_create(instance, sizeof *spring, names, 2, error);
    if (!spring)
        return NULL;
    spring->placement = osn_transform_identity();
    spring->tip = given.tip;
    spring->rate = 2 * OSN_PI * frequency;
    spring->damping = damping;
    /* This undoes a link's gain at resonance, so that no wave grows on its way down a long tail. */
    spring->coupling = damping * damping < 0.5 ? 2 * damping * sqrt(1 - damping * damping) : 1;
    spring->limit = osn_aim_limit_of(given.limit);
    return osn_solver_start(&spring->solver, &type, given.order, error) ? spring : NULL;
}

void osn_spring_destroy(osn_spring *spring) {
    if (spring)
        osn_solver_destroy(&spring->solver);
}

bool osn_spring_set_placement(osn_spring *spring, const osn_transform *placement) {
    if (!placement || !osn_transform_is_finite(placement))
        return false;
    spring->placement = *placement;
    spring->placement.orientation = osn_quat_normalise(placement->orientation);
    return true;
}

bool osn_spring_set_acceleration(osn_spring *spring, osn_vec3 acceleration) {
    if (!osn_vec3_is_finite(acceleration))
        return false;
    spring->acceleration = acceleration;
    return true;
}

bool osn_spring_set_weight(osn_spring *spring, float weight) {
    return osn_solver_set_weight(&spring->solver, weight);
}

void osn_spring_reset(osn_spring *spring) {
    spring->phase = AT_REST;
}

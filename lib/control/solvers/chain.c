/* A chain of any length reaches as a two-bone limb does: it bends until it spans the distance, and
 * then swings as a whole. To span more, all links rotate toward the line from first joint to last;
 * to span less, the chain curls evenly. Either is one number to search for, so the chain keeps the
 * character of its animated shape, moves smoothly with the target, and does not stop short. */
#include "control/solvers/ik.h"

#include "math/checks.h"
#include "math/precise.h"
#include "math/trig.h"

#define TOLERANCE 1e-7 /* as a share of the chain's length */
#define STRAIGHT 1e-4  /* a chain that encloses less, as a share of its length squared */
/* The least span that curling is used for. With links of unequal length, the end passes the chain's
 * origin to one side, so near there the span would rotate much faster than it shortens, and whip
 * the chain round. */
#define TIGHTEST (1.0 / 3)
enum { STRIDES = 8, ROOT_ROUNDS = 40, MINIMUM_ROUNDS = 24, DRAWING_ROUNDS = 16 };

/* A bone, and the way to the next. All but `index` is for one evaluation. */
typedef struct chain_link {
    uint16_t index;
    double length;
    osn_dvec3 way;
    /* A bend of 1 rotates the link by `angle` about `axis`. */
    osn_dvec3 axis;
    double angle;
    double nearest, furthest; /* that the links after this one can span */
    osn_quat rotation;
} chain_link;

typedef struct chain {
    osn_ik ik;
    osn_vec3 bind_hinge;
    uint16_t end;
    chain_link *links;
    size_t count;
    double length, nearest; /* the most and the least that it can span, in this evaluation */
} chain;

static const osn_dvec3 zero;

static double length_of(osn_dvec3 v) {
    return sqrt(osn_dvec3_dot(v, v));
}

static osn_dvec3 sum(osn_dvec3 a, osn_dvec3 b) {
    return osn_dvec3_mix(a, 1, b, 1);
}

/* The axis that the chain bends about on the whole, or zero. Also gives the way that it spans. */
static osn_vec3 measure(chain *of, osn_dvec3 *span) {
    double longest = 0;
    of->length = of->nearest = 0;
    for (chain_link *at = of->links + of->count; at-- > of->links;) {
        at->length = length_of(at->way);
        at->nearest = of->nearest;
        at->furthest = of->length;
        longest = fmax(longest, at->length);
        of->length += at->length;
        of->nearest = fmax(0, 2 * longest - of->length);
    }
    osn_dvec3 area = zero;
    *span = zero;
    for (const chain_link *at = of->links; at < of->links + of->count; at++) {
        area = sum(area, osn_dvec3_cross(*span, at->way));
        *span = sum(*span, at->way);
    }
    /* Curling cannot shorten the span along the hinge, so the hinge must lie across it. */
    double square = osn_dvec3_dot(*span, *span);
    if (square > STRAIGHT * of->length * of->length)
        area = osn_dvec3_mix(area, 1, *span, -osn_dvec3_dot(area, *span) / square);
    return osn_dvec3_direction(length_of(area) > STRAIGHT * of->length * of->length ? area : zero);
}

static bool bind_chain(osn_solver *solver, const osn_rig *rig, osn_error *error) {
    chain *of = (chain *)solver;
    uint16_t first;
    if (!osn_solver_find(solver, 0, OSN_NO_BONE, &first, error) ||
        !osn_solver_find(solver, 1, first, &of->end, error))
        return false;
    of->count = (size_t)(rig->bones[of->end].depth - rig->bones[first].depth);
    of->links = osn_solver_make_links(solver, of->count, sizeof(chain_link), error);
    if (!of->links)
        return false;
    const osn_rig_bone *bone = &rig->bones[of->end];
    for (size_t i = of->count; i--; bone = &rig->bones[bone->parent]) {
        of->links[i].index = (uint16_t)bone->parent;
        of->links[i].way =
            osn_dvec3_between(rig->bones[bone->parent].model.position, bone->model.position);
    }
    osn_dvec3 span;
    of->bind_hinge = osn_bind_direction(bone, measure(of, &span));
    return true;
}

static void plan_straightening(chain *of, osn_vec3 along, osn_vec3 hinge) {
    for (chain_link *at = of->links; at < of->links + of->count; at++) {
        osn_dvec3 cross = osn_dvec3_cross(at->way, osn_dvec3_of(along));
        double sine = length_of(cross);
        at->angle = osn_atan2(sine, osn_dvec3_dot(at->way, osn_dvec3_of(along)));
        at->axis =
            sine > TOLERANCE * at->length ? osn_dvec3_scale(cross, 1 / sine) : osn_dvec3_of(hinge);
    }
}

/* A bend of 1 makes a full circle of a straight chain. */
static void plan_curling(chain *of, osn_vec3 hinge) {
    for (chain_link *at = of->links; at < of->links + of->count; at++) {
        at->angle = OSN_PI * (1 - (2 * at->furthest + at->length) / of->length);
        at->axis = osn_dvec3_of(hinge);
    }
}

static double span_at(const chain *of, double bend) {
    osn_dvec3 span = zero;
    for (const chain_link *at = of->links; at < of->links + of->count; at++) {
        osn_sin_cos angle = osn_sin_cos_of(bend * at->angle);
        osn_dvec3 side = osn_dvec3_cross(at->axis, at->way);
        span = sum(sum(span, at->way),
                   osn_dvec3_mix(side, angle.sin, osn_dvec3_cross(at->axis, side), 1 - angle.cos));
    }
    return length_of(span);
}

typedef struct trial {
    double bend, excess; /* of the span over what is wanted */
} trial;

static trial attempt(const chain *of, double wanted, double bend) {
    return (trial){bend, span_at(of, bend) - wanted};
}

/* False position with the Illinois rule, between two trials that err in opposite ways. */
static double find_root(const chain *of, double wanted, trial other, trial last) {
    for (int round = 0; round < ROOT_ROUNDS && fabs(last.excess) > TOLERANCE * of->length;
         round++) {
        double share = last.excess / (last.excess - other.excess);
        trial next = attempt(of, wanted, last.bend + (other.bend - last.bend) * share);
        if (next.excess * last.excess < 0)
            other = last;
        else
            other.excess /= 2;
        last = next;
    }
    return last.bend;
}

static trial find_minimum(const chain *of, double wanted, double low, double high) {
    for (int round = 0; round < MINIMUM_ROUNDS; round++) {
        double third = (high - low) / 3;
        if (span_at(of, low + third) < span_at(of, high - third))
            high -= third;
        else
            low += third;
    }
    return attempt(of, wanted, (low + high) / 2);
}

/* The least curl that spans no more than is wanted; or the tightest, before it opens again. */
static double find_curl(const chain *of, double wanted, trial start) {
    trial before = start, last = start;
    for (int stride = 1; stride <= STRIDES; stride++) {
        trial next = attempt(of, wanted, (double)stride / STRIDES);
        if (next.excess <= 0)
            return find_root(of, wanted, last, next);
        if (next.excess > last.excess || stride == STRIDES) {
            next = find_minimum(of, wanted, before.bend, next.bend);
            return next.excess < 0 ? find_root(of, wanted, before, next) : next.bend;
        }
        before = last;
        last = next;
    }
    return last.bend;
}

static osn_vec3 direction_of(const chain_link *at) {
    return osn_quat_rotate(at->rotation, osn_dvec3_direction(at->way));
}

static osn_dvec3 way_of(const chain_link *at) {
    return osn_dvec3_scale(osn_dvec3_of(direction_of(at)), at->length);
}

static osn_dvec3 span_of(const chain *of) {
    osn_dvec3 span = zero;
    for (const chain_link *at = of->links; at < of->links + of->count; at++)
        span = sum(span, way_of(at));
    return span;
}

/* For a target nearer than curling takes it. Every link rotates toward the miss, which in a chain
 * that is curled this far about halves the miss each round. */
static void draw_in(chain *of, osn_dvec3 wanted) {
    for (int round = 0; round < DRAWING_ROUNDS; round++) {
        osn_dvec3 miss = osn_dvec3_mix(wanted, 1 / of->length, span_of(of), -1 / of->length);
        for (chain_link *at = of->links; at < of->links + of->count; at++) {
            osn_dvec3 axis = osn_dvec3_cross(osn_dvec3_of(direction_of(at)), miss);
            at->rotation = osn_quat_mul(osn_dvec3_rotation(2, axis, 4 + osn_dvec3_dot(axis, axis)),
                                        at->rotation);
        }
    }
}

/* Takes up any miss that is left: each link rotates as little as leaves the rest able to span what
 * remains. */
static void close_gap(chain *of, osn_dvec3 left, osn_vec3 hinge) {
    for (chain_link *at = of->links; at < of->links + of->count; at++) {
        osn_dvec3 way = way_of(at);
        double distance = length_of(left), rest = length_of(osn_dvec3_mix(left, 1, way, -1));
        double allowed = fmin(fmax(rest, at->nearest), at->furthest);
        if (allowed != rest && distance * at->length > 0) {
            double cosine = (distance * distance + at->length * at->length - allowed * allowed) /
                            (2 * distance * at->length);
            osn_vec3 ahead = osn_dvec3_direction(left), from = osn_dvec3_direction(way);
            osn_vec3 axis = osn_vec3_cross(ahead, from);
            osn_quat aside = osn_quat_from_axis_angle(osn_vec3_length(axis) > 1e-6f ? axis : hinge,
                                                      (float)osn_acos(cosine));
            at->rotation =
                osn_quat_mul(osn_quat_between(from, osn_quat_rotate(aside, ahead)), at->rotation);
        }
        left = osn_dvec3_mix(left, 1, way_of(at), -1);
    }
}

/* Gives each link the rotation that makes the chain span `wanted`, and returns the way it spans. */
static osn_dvec3 bend_to(chain *of, osn_dvec3 span, double wanted, osn_vec3 along, osn_vec3 hinge) {
    trial start = {0, length_of(span) - wanted};
    double bend = 1;
    if (start.excess > TOLERANCE * of->length) {
        plan_curling(of, hinge);
        double curled = fmax(wanted, TIGHTEST * of->length);
        start.excess = length_of(span) - curled;
        bend = start.excess > 0 ? find_curl(of, curled, start) : 0;
    } else {
        plan_straightening(of, along, hinge);
        if (wanted < of->length)
            bend = find_root(of, wanted, (trial){1, of->length - wanted}, start);
    }
    for (chain_link *at = of->links; at < of->links + of->count; at++)
        at->rotation =
            osn_quat_from_axis_angle(osn_dvec3_round(at->axis), (float)(bend * at->angle));
    span = span_of(of);
    if (length_of(span) - wanted <= 10 * TOLERANCE * of->length)
        return span;
    span = osn_dvec3_scale(span, wanted / length_of(span));
    draw_in(of, span);
    close_gap(of, span, hinge);
    return span_of(of);
}

/* The weight takes a share of each joint's own rotation. A joint with no length adds none. */
static void apply(chain *of, osn_pose_buffer *pose, osn_quat swing) {
    osn_quat above = osn_quat_identity(), weighted = above;
    for (chain_link *at = of->links; at < of->links + of->count; at++) {
        osn_quat own = at->length > 0 ? osn_quat_mul(swing, at->rotation) : above;
        osn_quat local = osn_quat_mul(osn_quat_conjugate(above), own);
        weighted = osn_quat_mul(weighted, osn_share_of(local, of->ik.solver.weight));
        at->rotation = weighted = osn_quat_normalise(weighted);
        above = own;
    }
    if (of->ik.keep_orientation)
        osn_pose_rotate_below(pose, of->end, weighted, osn_quat_identity());
    for (const chain_link *at = of->links + of->count; at-- > of->links;)
        osn_pose_rotate_below(pose, at->index,
                              at > of->links ? at[-1].rotation : osn_quat_identity(), at->rotation);
}

static void solve(void *user, osn_posture *posture) {
    chain *of = user;
    if (!osn_ik_is_active(&of->ik, posture))
        return;
    osn_pose_buffer *pose = posture->pose;
    const osn_ik_goal *goal = &of->ik.goal;
    /* `bent` ends as the first joint that lies apart from the origin. */
    osn_vec3 origin = osn_pose_joint(pose, of->end)->position, bent = origin;
    for (chain_link *at = of->links + of->count; at-- > of->links;) {
        osn_vec3 joint = pose->joints[at->index].position;
        at->way = osn_dvec3_between(joint, origin);
        if (!osn_vec3_equal(joint, origin))
            bent = origin;
        origin = joint;
    }
    osn_dvec3 span, way = osn_dvec3_between(origin, goal->target);
    osn_vec3 hinge = measure(of, &span);
    if (!(of->length > 0 && isfinite(of->length)))
        return;
    if (osn_vec3_length(hinge) == 0)
        hinge = osn_limb_choose_hinge(&(osn_limb){{origin, bent, bent},
                                                  of->bind_hinge,
                                                  pose->joints[of->links->index].orientation},
                                      goal);
    osn_vec3 along = osn_dvec3_direction(
        length_of(span) > TOLERANCE * of->length ? span : osn_dvec3_between(origin, bent));
    double wanted = fmin(fmax(length_of(way), of->nearest), of->length);
    osn_vec3 from = osn_dvec3_direction(bend_to(of, span, wanted, along, hinge));
    osn_vec3 to = osn_dvec3_direction(way);
    osn_quat swing = osn_quat_between(from, to);
    if (goal->has_pole)
        swing = osn_face_pole(swing, origin, to, osn_vec3_normalise(osn_vec3_cross(from, hinge)),
                              goal->pole);
    apply(of, pose, swing);
}

osn_ik *osn_ik_create_chain(osn_instance *instance, const char *first, const char *end,
                            const osn_ik_options *options, osn_error *error) {
    static const osn_solver_type type = {
        {OSN_STATEFUL_CHAIN, "a chain solver", osn_ik_save, osn_ik_restore},
        "inverse kinematics",
        solve,
        bind_chain};
    const char *names[] = {first, end};
    return osn_ik_start(osn_ik_create(instance, sizeof(chain), names, 2, options, error), &type,
                        options, error);
}

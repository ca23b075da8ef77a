#include "edit/retarget/planting.h"

#include "control/solvers/geometry.h"
#include "edit/retarget/stance.h"

#include <math.h>

/* In seconds: over how long a speed is measured, and a correction fades. */
static const float SPEED_WINDOW = 0.05f, FADE = 0.3f;

/* In leg lengths. A foot that rests within GROUND_GAP of the ground is on it; a higher one is on a
 * step, or in the air. One that creeps farther than MOST_CREEP in the source is meant to. */
static const float GROUND_GAP = 0.08f, MOST_CREEP = 0.08f, MOST_DROP = 0.25f;

/* How deep a shoe may go into the ground, in leg lengths. A capture's planted foot trembles, and
 * without this the ankle would rise and fall with it. */
static const float SOLE_SLACK = 0.02f;

/* The height of the ball, in leg lengths, from which toes point as they like. */
static const float TOE_FADE = 0.25f;

/* How fast the hips sink before a long stride and rise after it, in leg lengths a second. */
static const float DROP_SPEED = 0.25f;

/* A knee snaps in the last of its reach, so it goes past this only where the source's does. */
static const float EASY_REACH = 0.99f;

static osn_vec3 raised(const osn_rig_fit *fit, osn_vec3 point, float height) {
    return osn_vec3_add(point, osn_vec3_scale(fit->up, height));
}

static osn_vec3 from_source(const osn_rig_fit *fit, osn_vec3 v, float scale) {
    return osn_vec3_scale(osn_quat_rotate(fit->facing, v), scale);
}

static osn_vec3 point_of(const osn_retarget_leg *leg, const osn_transform *pose, int point) {
    const osn_transform *foot = &pose[leg->foot];
    return point == OSN_FOOT_ANKLE
               ? foot->position
               : osn_vec3_add(foot->position, osn_quat_rotate(foot->orientation, leg->ball));
}

static float clearance_of(const osn_rig_fit *fit, const osn_retarget_leg *leg,
                          const osn_vec3 *points) {
    return fminf(osn_vec3_dot(points[OSN_FOOT_ANKLE], fit->up) - leg->levels[OSN_FOOT_ANKLE],
                 osn_vec3_dot(points[OSN_FOOT_BALL], fit->up) - leg->levels[OSN_FOOT_BALL]);
}

/* From 1 at 0 to 0 at `end`. */
static float fading(float at, float end) {
    float u = at < end ? fmaxf(at, 0) / end : 1;
    return 1 - u * u * (3 - 2 * u);
}

/* Toes bend up rather than go into the ground. Captures track them badly, or not at all. */
static osn_quat lift_toe(const osn_rig_fit *fit, const osn_retarget_leg *leg,
                         const osn_transform *to, float ball_clearance) {
    if (leg->toe == OSN_NO_BONE)
        return osn_quat_identity();
    osn_quat since_binding = osn_quat_mul(
        to[leg->toe].orientation, osn_quat_conjugate(fit->to.bones[leg->toe].model.orientation));
    osn_vec3 ahead = osn_level(osn_rest_span(&fit->to, leg->foot, leg->toe), fit->up);
    ahead = osn_quat_rotate(since_binding, osn_vec3_normalise(ahead));
    float dip = asinf(fmaxf(0, fminf(-osn_vec3_dot(ahead, fit->up), 1)));
    /* Past a steep angle the foot lies on its instep, and the toes are let go again. */
    float angle = fminf(dip, 2 * (1.5708f - dip)) * fading(ball_clearance, TOE_FADE * leg->length);
    return osn_quat_from_axis_angle(osn_vec3_cross(ahead, fit->up), angle);
}

/* Infinite for a foot whose sole is not known. */
static float sole_clearance(const osn_rig_fit *fit, int side, const osn_transform *to,
                            osn_quat toe_lift) {
    const osn_sole *sole = &fit->soles[side];
    float lowest = INFINITY;
    for (int i = 0; i < sole->count; i++) {
        int bone = sole->points[i].bone;
        osn_vec3 point = osn_vec3_add(
            to[bone].position, osn_quat_rotate(to[bone].orientation, sole->points[i].offset));
        if (fit->joints[bone].segment == OSN_TOE_SEGMENTS + side) {
            osn_vec3 joint = to[fit->legs[side].toe].position;
            point = osn_vec3_add(joint, osn_quat_rotate(toe_lift, osn_vec3_sub(point, joint)));
        }
        lowest = fminf(lowest, osn_vec3_dot(point, fit->up));
    }
    return lowest - sole->level;
}

/* The leg points as the source's does and is as far extended, with the foot as high. */
static osn_foot_frame read_foot(const osn_rig_fit *fit, int side, const osn_transform *from,
                                const osn_transform *to, osn_vec3 hips_shift) {
    const osn_retarget_leg *source = &fit->source_legs[side], *leg = &fit->legs[side];
    osn_foot_frame foot = {.hip = osn_vec3_add(to[leg->thigh].position, hips_shift)};
    osn_vec3 own = osn_vec3_sub(to[leg->foot].position, to[leg->thigh].position), way = own;
    if (!fit->same_rest_pose)
        way = from_source(fit,
                          osn_vec3_sub(from[source->foot].position, from[source->thigh].position),
                          leg->length / source->length);
    float length = osn_vec3_length(osn_vec3_sub(to[leg->shin].position, to[leg->thigh].position)) +
                   osn_vec3_length(osn_vec3_sub(to[leg->foot].position, to[leg->shin].position));
    foot.reach = fminf(length, fmaxf(osn_vec3_length(way), EASY_REACH * length));
    osn_vec3 shift = osn_vec3_add(hips_shift, osn_vec3_sub(way, own));
    for (int point = 0; point < OSN_FOOT_POINTS; point++) {
        foot.source[point] = from_source(fit, point_of(source, from, point), fit->travel_scale);
        foot.target[point] = osn_vec3_add(point_of(leg, to, point), shift);
    }
    foot.clearance = clearance_of(fit, source, foot.source);
    float of_bones = clearance_of(fit, leg, foot.target);
    float of_ball = osn_vec3_dot(foot.target[OSN_FOOT_BALL], fit->up) - leg->levels[OSN_FOOT_BALL];
    foot.toe_lift = lift_toe(fit, leg, to, of_ball - of_bones + foot.clearance);
    float of_sole = sole_clearance(fit, side, to, foot.toe_lift) + osn_vec3_dot(shift, fit->up);
    float rise = foot.clearance - fminf(of_bones, of_sole + SOLE_SLACK * leg->length);
    for (int point = 0; point < OSN_FOOT_POINTS; point++)
        foot.target[point] = raised(fit, foot.target[point], rise);
    return foot;
}

/* How far the point between the hip joints is from where it is at rest. */
static osn_vec3 seat_travel(const osn_flat_rig *rig, const osn_retarget_leg *legs,
                            const osn_transform *pose) {
    int left = legs[0].thigh, right = legs[1].thigh;
    return osn_vec3_lerp(osn_vec3_sub(pose[left].position, rig->bones[left].model.position),
                         osn_vec3_sub(pose[right].position, rig->bones[right].model.position),
                         0.5f);
}

osn_plant_frame osn_plant_read(const osn_rig_fit *fit, float time, const osn_transform *from,
                               const osn_transform *to) {
    /* Rigs put the hips' bone anywhere from the crotch to the navel; the hip joints are a surer
     * thing to follow. */
    osn_vec3 wanted =
        from_source(fit, seat_travel(&fit->from, fit->source_legs, from), fit->travel_scale);
    osn_plant_frame frame = {.time = time,
                             .hips_shift = osn_vec3_sub(osn_vec3_add(wanted, fit->lift),
                                                        seat_travel(&fit->to, fit->legs, to))};
    for (int side = 0; side < 2; side++)
        frame.feet[side] = read_foot(fit, side, from, to, frame.hips_shift);
    return frame;
}

/* One foot through a clip. */
typedef struct footsteps {
    const osn_rig_fit *fit;
    osn_plant_frame *frames;
    size_t count;
    int side;
    float leg;
} footsteps;

static osn_foot_frame *foot_at(const footsteps *f, size_t frame) {
    return &f->frames[frame].feet[f->side];
}

/* Infinite if the frames are too close to tell. */
static float speed_between(const footsteps *f, size_t first, size_t last, int point) {
    float time = f->frames[last].time - f->frames[first].time;
    osn_vec3 way = osn_vec3_sub(foot_at(f, last)->source[point], foot_at(f, first)->source[point]);
    return time > SPEED_WINDOW / 2 ? osn_vec3_length(way) / (time * f->leg) : INFINITY;
}

/* The lesser of the speeds before and after counts, so that a contact keeps its first and last
 * frames. */
static void find_contacts(const footsteps *f) {
    for (size_t i = 0, before = 0, after = 0; i < f->count; i++) {
        while (before + 1 < i && f->frames[i].time - f->frames[before + 1].time >= SPEED_WINDOW)
            before++;
        while (after + 1 < f->count && f->frames[after].time - f->frames[i].time < SPEED_WINDOW)
            after++;
        osn_foot_frame *foot = foot_at(f, i);
        for (int point = 0; point < OSN_FOOT_POINTS; point++) {
            foot->speeds[point] =
                fminf(speed_between(f, before, i, point), speed_between(f, i, after, point));
            foot->planted |= foot->speeds[point] < OSN_PLANTED_SPEED;
        }
    }
}

/* The horizontal movement of the foot's pivot, which lies `share` of the way to the ball. */
static osn_vec3 pivot_step(const footsteps *f, const osn_vec3 *from, const osn_vec3 *to,
                           float share) {
    return osn_level(osn_vec3_lerp(osn_vec3_sub(to[OSN_FOOT_ANKLE], from[OSN_FOOT_ANKLE]),
                                   osn_vec3_sub(to[OSN_FOOT_BALL], from[OSN_FOOT_BALL]), share),
                     f->fit->up);
}

/* A foot rolls from the heel to the ball, and the slower of the two is its pivot. */
static float pivot_share(const osn_foot_frame *a, const osn_foot_frame *b) {
    float ankle = fminf(a->speeds[OSN_FOOT_ANKLE] + b->speeds[OSN_FOOT_ANKLE], 100) + 2e-3f;
    float ball = fminf(a->speeds[OSN_FOOT_BALL] + b->speeds[OSN_FOOT_BALL], 100) + 2e-3f;
    return ankle * ankle / (ankle * ankle + ball * ball);
}

/* Corrects the frames from `first` to `last`, in which the foot is planted. */
static void hold(const footsteps *f, size_t first, size_t last) {
    osn_vec3 creep = {0, 0, 0}, mean = {0, 0, 0};
    float share_of_frame = 1 / (float)(last - first + 1);
    float clearance = foot_at(f, first)->clearance * share_of_frame;
    for (size_t i = first + 1; i <= last; i++) {
        const osn_foot_frame *before = foot_at(f, i - 1);
        osn_foot_frame *foot = foot_at(f, i);
        float share = pivot_share(before, foot);
        creep = osn_vec3_add(creep, pivot_step(f, before->source, foot->source, share));
        osn_vec3 drag = osn_vec3_scale(osn_vec3_normalise(creep),
                                       fmaxf(osn_vec3_length(creep) - MOST_CREEP * f->leg, 0));
        creep = osn_vec3_sub(creep, drag);
        foot->correction = osn_vec3_sub(osn_vec3_add(before->correction, drag),
                                        pivot_step(f, before->target, foot->target, share));
        mean = osn_vec3_add(mean, osn_vec3_scale(foot->correction, share_of_frame));
        clearance += foot->clearance * share_of_frame;
    }
    /* A clip's first and last poses keep their places, so that it still loops and joins others. */
    osn_vec3 anchor = first == 0             ? foot_at(f, first)->correction
                      : last + 1 == f->count ? foot_at(f, last)->correction
                                             : mean;
    float gap = GROUND_GAP * f->leg;
    for (size_t i = first; i <= last; i++) {
        osn_foot_frame *foot = foot_at(f, i);
        float sink = fabsf(clearance) < gap ? fmaxf(-gap, fminf(foot->clearance, gap)) : 0;
        foot->correction = raised(f->fit, osn_vec3_sub(foot->correction, anchor), -sink);
    }
}

/* Fades the corrections at `first` and `last` into the frames between them. */
static void release(const footsteps *f, size_t first, size_t last) {
    float start = f->frames[first].time, end = f->frames[last].time;
    float duration = fminf(end - start, FADE);
    for (size_t i = first + 1; i < last; i++)
        foot_at(f, i)->correction =
            osn_vec3_add(osn_vec3_scale(foot_at(f, first)->correction,
                                        fading(f->frames[i].time - start, duration)),
                         osn_vec3_scale(foot_at(f, last)->correction,
                                        fading(end - f->frames[i].time, duration)));
}

static void correct_foot(const footsteps *f) {
    find_contacts(f);
    size_t held = 0;
    for (size_t first = 0; first < f->count; first++) {
        if (!foot_at(f, first)->planted)
            continue;
        size_t last = first;
        while (last + 1 < f->count && foot_at(f, last + 1)->planted)
            last++;
        hold(f, first, last);
        release(f, held, first);
        held = first = last;
    }
    release(f, held, f->count - 1);
}

static osn_vec3 ankle_goal(const osn_foot_frame *foot) {
    return osn_vec3_add(foot->target[OSN_FOOT_ANKLE], foot->correction);
}

static float drop_to_reach(const osn_rig_fit *fit, const osn_foot_frame *foot, float leg) {
    osn_vec3 way = osn_vec3_sub(foot->hip, ankle_goal(foot)), level = osn_level(way, fit->up);
    float room = foot->reach * foot->reach - osn_vec3_dot(level, level);
    bool bears = foot->planted || foot->clearance < GROUND_GAP * leg;
    float height = osn_vec3_dot(way, fit->up);
    /* Lowering the hips does not help a leg that lies along the ground to reach further. */
    if (!bears || !(room > 0) || height < 0.5f * leg)
        return 0;
    return fminf(height - sqrtf(room), MOST_DROP * leg);
}

void osn_plant_plan(const osn_rig_fit *fit, osn_plant_frame *frames, size_t count) {
    float leg = (fit->legs[0].length + fit->legs[1].length) / 2;
    for (int side = 0; side < 2; side++) {
        correct_foot(&(footsteps){fit, frames, count, side, leg});
        for (size_t i = 0; i < count; i++)
            frames[i].drop = fmaxf(frames[i].drop, drop_to_reach(fit, &frames[i].feet[side], leg));
    }
    for (size_t i = 1; i < count; i++) {
        float ease = DROP_SPEED * leg * (frames[i].time - frames[i - 1].time);
        frames[i].drop = fmaxf(frames[i].drop, frames[i - 1].drop - ease);
    }
    for (size_t i = count; i-- > 1;) {
        float ease = DROP_SPEED * leg * (frames[i].time - frames[i - 1].time);
        frames[i - 1].drop = fmaxf(frames[i - 1].drop, frames[i].drop - ease);
    }
    for (size_t i = 0; i < count; i++)
        frames[i].hips_shift = raised(fit, frames[i].hips_shift, -frames[i].drop);
}

/* The plane of a nearly straight leg is mostly noise. This rotation of the shin brings it toward
 * the plane in which a knee bends. */
static osn_quat steady_knee(const osn_vec3 joints[3], osn_vec3 usual_hinge) {
    osn_vec3 upper = osn_vec3_normalise(osn_vec3_sub(joints[1], joints[0]));
    osn_vec3 lower = osn_vec3_normalise(osn_vec3_sub(joints[2], joints[1]));
    osn_vec3 hinge = osn_vec3_cross(upper, lower);
    float sine = osn_vec3_length(hinge);
    hinge = osn_vec3_add(hinge,
                         osn_vec3_scale(osn_level(usual_hinge, upper), 2 * fmaxf(0.35f - sine, 0)));
    osn_quat bend = osn_quat_from_axis_angle(hinge, atan2f(sine, osn_vec3_dot(upper, lower)));
    return osn_quat_between(lower, osn_quat_rotate(bend, upper));
}

void osn_plant_bend_legs(const osn_rig_fit *fit, const osn_plant_frame *frame,
                         const osn_transform *to, osn_quat rotations[OSN_LEG_SEGMENTS]) {
    for (size_t side = 0; side < 2; side++) {
        const osn_retarget_leg *leg = &fit->legs[side];
        osn_quat bound = fit->to.bones[leg->thigh].model.orientation;
        osn_limb limb = {{to[leg->thigh].position, to[leg->shin].position, to[leg->foot].position},
                         fit->left,
                         osn_quat_mul(to[leg->thigh].orientation, osn_quat_conjugate(bound))};
        osn_quat steady = steady_knee(limb.joints, osn_quat_rotate(limb.since_binding, fit->left));
        osn_vec3 shin = osn_vec3_sub(limb.joints[2], limb.joints[1]);
        limb.joints[2] = osn_vec3_add(limb.joints[1], osn_quat_rotate(steady, shin));
        osn_ik_goal goal = {.target = ankle_goal(&frame->feet[side])};
        osn_limb_rotations solved = osn_limb_solve(&limb, &goal);
        rotations[OSN_TOE_SEGMENTS + side] = frame->feet[side].toe_lift;
        rotations[2 * side] = solved.swing;
        rotations[2 * side + 1] = osn_quat_mul(solved.swing, osn_quat_mul(solved.bend, steady));
    }
}

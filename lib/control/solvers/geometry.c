/* The usual cases take square roots and no trigonometry. */
#include "control/solvers/geometry.h"

#include "math/checks.h"
#include "math/precise.h"
#include "math/trig.h"

/* Directions whose angle has a smaller sine are in line: their plane would be mostly rounding. */
#define IN_LINE 1e-3f

/* A limited aim lets go of a target that is further round than this, and the cosine of its half. */
#define BEHIND (OSN_PI * 5 / 6)
#define BEHIND_HALF_COS 0.25881905f

static const osn_vec3 zero = {0, 0, 0};

static osn_vec3 direction(osn_vec3 from, osn_vec3 to) {
    return osn_dvec3_direction(osn_dvec3_between(from, to));
}

/* Of the plane of two directions, or zero. */
static osn_vec3 normal(osn_vec3 a, osn_vec3 b) {
    osn_vec3 cross = osn_vec3_cross(a, b);
    return osn_vec3_dot(cross, cross) > IN_LINE * IN_LINE ? osn_vec3_normalise(cross) : zero;
}

/* The part of `v` at right angles to `axis`, as a direction; or zero. */
static osn_vec3 across(osn_vec3 axis, osn_vec3 v) {
    return osn_vec3_normalise(osn_vec3_cross(normal(axis, v), axis));
}

/* As osn_quat_between. `lengths` is the product of the two vectors' lengths. */
static inline osn_quat swing_between(osn_dvec3 from, osn_dvec3 to, double lengths) {
    double w = lengths + osn_dvec3_dot(from, to);
    if (!(w > 0.01 * lengths))
        return osn_quat_between(osn_dvec3_direction(from), osn_dvec3_direction(to));
    return osn_dvec3_rotation(w, osn_dvec3_cross(from, to), 2 * w * lengths);
}

/* The cosine and the sine of half an angle, from those of the whole. All four are in proportion
 * only: the two given have the length `size`, and the results some other. */
static inline osn_sin_cos half_angle(double cosine, double sine, double size) {
    return cosine >= 0 ? (osn_sin_cos){.sin = sine, .cos = size + cosine}
                       : (osn_sin_cos){.sin = size - cosine, .cos = sine};
}

osn_quat osn_face_pole(osn_quat swing, osn_vec3 origin, osn_vec3 axis, osn_vec3 side,
                       osn_vec3 pole) {
    osn_vec3 from = normal(axis, osn_quat_rotate(swing, side));
    osn_vec3 to = normal(axis, direction(origin, pole));
    if (osn_vec3_equal(from, zero) || osn_vec3_equal(to, zero))
        return swing;
    osn_sin_cos half =
        half_angle(osn_vec3_dot(from, to), osn_vec3_dot(osn_vec3_cross(from, to), axis), 1);
    osn_quat roll = osn_dvec3_rotation(half.cos, osn_dvec3_scale(osn_dvec3_of(axis), half.sin),
                                       half.cos * half.cos + half.sin * half.sin);
    return osn_quat_mul(roll, swing);
}

osn_vec3 osn_limb_hinge(const osn_vec3 joints[3]) {
    return normal(direction(joints[0], joints[1]), direction(joints[1], joints[2]));
}

osn_vec3 osn_limb_choose_hinge(const osn_limb *limb, const osn_ik_goal *goal) {
    const osn_vec3 *joints = limb->joints;
    osn_vec3 upper = direction(joints[0], joints[1]), way = direction(joints[0], goal->target);
    osn_vec3 hinge = zero, for_pole = zero;
    if (goal->has_pole)
        for_pole = osn_quat_rotate(osn_quat_between(way, upper),
                                   normal(direction(joints[0], goal->pole), way));
    const osn_vec3 choices[] = {osn_quat_rotate(limb->since_binding, limb->bind_hinge),
                                for_pole,
                                normal(upper, way),
                                {0, 0, 1},
                                {1, 0, 0}};
    for (size_t i = 0; i < sizeof choices / sizeof *choices && osn_vec3_equal(hinge, zero); i++)
        hinge = across(upper, choices[i]);
    return hinge;
}

osn_limb_rotations osn_limb_solve(const osn_limb *limb, const osn_ik_goal *goal) {
    const osn_vec3 *joints = limb->joints;
    osn_dvec3 upper = osn_dvec3_between(joints[0], joints[1]);
    osn_dvec3 lower = osn_dvec3_between(joints[1], joints[2]);
    osn_dvec3 way = osn_dvec3_between(joints[0], goal->target);
    double first = osn_dvec3_dot(upper, upper), second = osn_dvec3_dot(lower, lower);
    double wanted = osn_dvec3_dot(way, way), way_square = wanted;
    if (wanted == 0) {
        way = osn_dvec3_between(joints[0], joints[2]);
        way_square = osn_dvec3_dot(way, way);
    }
    /* With a bone of no length there is nothing to bend, and the other can only point. */
    if (first <= 1e-12 * second || second <= 1e-12 * first)
        return (osn_limb_rotations){
            osn_quat_between(direction(joints[0], joints[2]), osn_dvec3_direction(way)),
            osn_quat_identity()};

    /* Sines and cosines of the knee's angle are kept times `size`, the product of the lengths. */
    double size = sqrt(first * second), cosine = osn_dvec3_dot(upper, lower);
    osn_dvec3 cross = osn_dvec3_cross(upper, lower), hinge;
    double sine = sqrt(osn_dvec3_dot(cross, cross));
    bool in_line = sine <= IN_LINE * size;
    if (in_line) {
        hinge = osn_dvec3_of(osn_limb_choose_hinge(limb, goal));
        sine = osn_dvec3_dot(cross, hinge);
    } else {
        hinge = osn_dvec3_scale(cross, 1 / sine);
    }

    /* The law of cosines gives the angle that reaches as far as is wanted. */
    double new_cosine = 0.5 * (wanted - first - second);
    new_cosine = new_cosine > size ? size : new_cosine < -size ? -size : new_cosine;
    double new_sine = sqrt((size - new_cosine) * (size + new_cosine));
    osn_sin_cos was = half_angle(cosine, sine, size), now = half_angle(new_cosine, new_sine, size);
    double w = now.cos * was.cos + now.sin * was.sin, s = now.sin * was.cos - now.cos * was.sin;
    osn_quat bend = osn_dvec3_rotation(w, osn_dvec3_scale(hinge, s), w * w + s * s);

    /* The way from the first joint to the last once it is bent, times `first`. */
    osn_dvec3 side = osn_dvec3_cross(hinge, upper);
    double along = first + new_cosine;
    /* A limb that counted as straight may still have been a little out of the hinge's plane. */
    if (in_line) {
        osn_vec3 bent = osn_dvec3_direction(osn_dvec3_mix(upper, new_cosine, side, new_sine));
        osn_vec3 near = osn_quat_rotate(bend, osn_dvec3_direction(lower));
        bend = osn_quat_mul(osn_quat_between(near, bent), bend);
    }
    /* Two equal bones that are folded shut reach sideways, as they do just before. */
    if (along == 0 && new_sine == 0)
        new_sine = size;
    osn_dvec3 reach = osn_dvec3_mix(upper, along, side, new_sine);
    double reach_length = sqrt(first * (along * along + new_sine * new_sine));
    osn_quat swing = swing_between(reach, way, reach_length * sqrt(way_square));
    if (goal->has_pole)
        swing = osn_face_pole(swing, joints[0], osn_dvec3_direction(way),
                              osn_dvec3_direction(osn_dvec3_cross(reach, hinge)), goal->pole);
    return (osn_limb_rotations){swing, bend};
}

osn_aim_limit osn_aim_limit_of(float angle) {
    if (angle == 0 || angle >= OSN_PI)
        return (osn_aim_limit){0, -1, 0};
    osn_sin_cos half = osn_sin_cos_of(0.5 * angle);
    return (osn_aim_limit){angle, (float)half.cos, (float)half.sin};
}

/* As a target passes behind, the side to look to changes. The swing falls to nothing on the way
 * there, so that it does not jump from one limit to the other. */
static osn_quat limit_swing(osn_quat swing, const osn_aim_limit *limit) {
    osn_vec3 axis = osn_vec3_make(swing.x, swing.y, swing.z);
    if (swing.w < BEHIND_HALF_COS) {
        double left = OSN_PI - osn_quat_angle(osn_quat_identity(), swing);
        double share = left / (OSN_PI - fmax(BEHIND, limit->angle));
        return osn_quat_from_axis_angle(axis, (float)(limit->angle * fmin(share, 1)));
    }
    axis = osn_vec3_scale(osn_vec3_normalise(axis), limit->half_sin);
    return osn_quat_make(limit->half_cos, axis.x, axis.y, axis.z);
}

osn_quat osn_aim_solve(const osn_aim *aim, const osn_aim_limit *limit, const osn_ik_goal *goal) {
    osn_dvec3 way = osn_dvec3_between(aim->origin, goal->target);
    double square = osn_dvec3_dot(way, way);
    if (square == 0)
        return osn_quat_identity();
    osn_vec3 forward = osn_quat_rotate(aim->orientation, aim->forward);
    osn_dvec3 ahead = osn_dvec3_of(forward);
    osn_quat swing = swing_between(ahead, way, sqrt(square * osn_dvec3_dot(ahead, ahead)));
    /* To look straight behind, it turns round rather than over. */
    if (swing.w < 5e-7f) {
        osn_vec3 upright = across(forward, osn_quat_rotate(aim->orientation, aim->up));
        if (!osn_vec3_equal(upright, zero))
            swing = osn_quat_make(0, upright.x, upright.y, upright.z);
    }
    if (swing.w < limit->half_cos)
        swing = limit_swing(swing, limit);
    if (!goal->has_pole)
        return swing;
    return osn_face_pole(swing, aim->origin, osn_quat_rotate(swing, forward),
                         osn_quat_rotate(aim->orientation, aim->up), goal->pole);
}

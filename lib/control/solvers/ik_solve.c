#include "control/solvers/ik.h"

#include "math/checks.h"
#include "math/trig.h"

/* Directions whose angle has a smaller sine are in line: their plane would be mostly rounding. */
#define IN_LINE 1e-3f

static const osn_vec3 zero = {0, 0, 0};

/* Halved, so that no two finite points overflow. */
static osn_vec3 half_way(osn_vec3 from, osn_vec3 to) {
    return osn_vec3_sub(osn_vec3_scale(to, 0.5f), osn_vec3_scale(from, 0.5f));
}

static osn_vec3 direction(osn_vec3 from, osn_vec3 to) {
    return osn_vec3_normalise(half_way(from, to));
}

static double distance(osn_vec3 from, osn_vec3 to) {
    return 4.0 * osn_vec3_length(osn_vec3_scale(half_way(from, to), 0.5f));
}

/* Of the plane of two directions, or zero. */
static osn_vec3 normal(osn_vec3 a, osn_vec3 b) {
    osn_vec3 cross = osn_vec3_cross(a, b);
    return osn_vec3_length(cross) > IN_LINE ? osn_vec3_normalise(cross) : zero;
}

/* The part of `v` at right angles to `axis`, as a direction; or zero. */
static osn_vec3 across(osn_vec3 axis, osn_vec3 v) {
    return osn_vec3_normalise(osn_vec3_cross(normal(axis, v), axis));
}

static float angle_about(osn_vec3 axis, osn_vec3 from, osn_vec3 to) {
    return (float)osn_atan2(osn_vec3_dot(osn_vec3_cross(from, to), axis), osn_vec3_dot(from, to));
}

/* Follows `swing` with the roll about `axis` that brings `side` nearest to the pole. */
static osn_quat face_pole(osn_quat swing, osn_vec3 origin, osn_vec3 axis, osn_vec3 side,
                          const osn_ik_goal *goal) {
    if (!goal->has_pole)
        return swing;
    osn_vec3 from = across(axis, osn_quat_rotate(swing, side));
    osn_vec3 to = across(axis, direction(origin, goal->pole));
    if (osn_vec3_equal(from, zero) || osn_vec3_equal(to, zero))
        return swing;
    return osn_quat_mul(osn_quat_from_axis_angle(axis, angle_about(axis, from, to)), swing);
}

osn_vec3 osn_limb_hinge(const osn_vec3 joints[3]) {
    return normal(direction(joints[0], joints[1]), direction(joints[1], joints[2]));
}

/* A limb that has no bend to go by takes the hinge that will need the least roll. */
static osn_vec3 choose_hinge(const osn_vec3 joints[3], osn_vec3 usual, const osn_ik_goal *goal) {
    osn_vec3 upper = direction(joints[0], joints[1]), way = direction(joints[0], goal->target);
    osn_vec3 hinge = zero, for_pole = zero;
    if (goal->has_pole)
        for_pole = osn_quat_rotate(osn_quat_between(way, upper),
                                   normal(direction(joints[0], goal->pole), way));
    const osn_vec3 choices[] = {osn_limb_hinge(joints), usual,     for_pole,
                                normal(upper, way),     {0, 0, 1}, {1, 0, 0}};
    for (size_t i = 0; i < sizeof choices / sizeof *choices && osn_vec3_equal(hinge, zero); i++)
        hinge = across(upper, choices[i]);
    return hinge;
}

osn_limb_turns osn_limb_solve(const osn_vec3 joints[3], osn_vec3 usual_hinge,
                              const osn_ik_goal *goal) {
    double first = distance(joints[0], joints[1]), second = distance(joints[1], joints[2]);
    double wanted = distance(joints[0], goal->target);
    osn_vec3 way = direction(joints[0], wanted > 0 ? goal->target : joints[2]);
    /* With a bone of no length there is nothing to bend, and the other can only point. */
    if (first <= 1e-6 * second || second <= 1e-6 * first)
        return (osn_limb_turns){osn_quat_between(direction(joints[0], joints[2]), way),
                                osn_quat_identity()};

    osn_vec3 upper = direction(joints[0], joints[1]), lower = direction(joints[1], joints[2]);
    osn_vec3 hinge = choose_hinge(joints, usual_hinge, goal);
    double cosine = (wanted * wanted - first * first - second * second) / (2 * first * second);
    double angle = osn_acos(fmax(-1, fmin(cosine, 1)));
    osn_quat bend =
        osn_quat_from_axis_angle(hinge, (float)angle - angle_about(hinge, upper, lower));
    /* A limb that counted as straight may still have been a little out of the hinge's plane. */
    osn_vec3 bent = osn_quat_rotate(osn_quat_from_axis_angle(hinge, (float)angle), upper);
    bend = osn_quat_mul(osn_quat_between(osn_quat_rotate(bend, lower), bent), bend);

    osn_sin_cos knee = osn_sin_cos_of(angle);
    float lean = (float)osn_atan2(second * knee.sin, first + second * knee.cos);
    osn_vec3 reach = osn_quat_rotate(osn_quat_from_axis_angle(hinge, lean), upper);
    osn_quat swing = osn_quat_between(reach, way);
    return (osn_limb_turns){face_pole(swing, joints[0], way, osn_vec3_cross(reach, hinge), goal),
                            bend};
}

osn_quat osn_aim_solve(osn_vec3 origin, osn_vec3 forward, osn_vec3 up, float limit,
                       const osn_ik_goal *goal) {
    osn_vec3 way = direction(origin, goal->target);
    if (osn_vec3_equal(way, zero))
        return osn_quat_identity();
    osn_quat swing = osn_quat_between(forward, way);
    /* To look straight behind, it turns round rather than over. */
    osn_vec3 upright = across(forward, up);
    if (osn_vec3_length(osn_vec3_add(forward, way)) < 1e-6f && !osn_vec3_equal(upright, zero))
        swing = osn_quat_make(0, upright.x, upright.y, upright.z);
    if (limit > 0 && osn_quat_angle(osn_quat_identity(), swing) > limit)
        swing = osn_quat_from_axis_angle(osn_vec3_make(swing.x, swing.y, swing.z), limit);
    return face_pole(swing, origin, osn_quat_rotate(swing, forward), up, goal);
}

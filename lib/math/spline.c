#include <ossein/spline.h>

#include "math/checks.h"
#include "math/curves.h"

osn_vec3 osn_hermite(osn_vec3 from, osn_vec3 out, osn_vec3 in, osn_vec3 to, float u) {
    float rest = 1 - u;
    osn_vec3 bend = osn_vec3_sub(osn_vec3_scale(out, rest), osn_vec3_scale(in, u));
    return osn_vec3_add(osn_vec3_lerp(from, to, u * u * (3 - 2 * u)),
                        osn_vec3_scale(bend, u * rest));
}

osn_quat osn_squad(osn_quat from, osn_quat out, osn_quat in, osn_quat to, float u, bool shortest) {
    return osn_quat_slerp(osn_quat_slerp(from, to, u, shortest), osn_quat_slerp(out, in, u, false),
                          2 * u * (1 - u), false);
}

osn_vec3 osn_spline_tangent(osn_vec3 previous, osn_vec3 next) {
    return osn_vec3_scale(osn_vec3_sub(next, previous), 0.5f);
}

osn_quat osn_spline_control(osn_quat previous, osn_quat point, osn_quat next) {
    osn_vec3 sum =
        osn_vec3_add(osn_quat_log_between(point, next), osn_quat_log_between(point, previous));
    return osn_quat_exp_from(point, osn_vec3_scale(sum, -0.25f));
}

static osn_vec3 tangent_at(const osn_position_spline *spline, size_t index) {
    const osn_vec3 *points = spline->points;
    bool loop = osn_vec3_equal(points[0], points[spline->count - 1]);
    return osn_spline_tangent(points[osn_spline_previous(index, spline->count, loop)],
                              points[osn_spline_next(index, spline->count, loop)]);
}

static osn_quat control_at(const osn_rotation_spline *spline, size_t index) {
    const osn_quat *points = spline->points;
    bool loop = osn_quat_equal(points[0], points[spline->count - 1]);
    return osn_spline_control(points[osn_spline_previous(index, spline->count, loop)],
                              points[index], points[osn_spline_next(index, spline->count, loop)]);
}

osn_vec3 osn_position_spline_segment(const osn_position_spline *spline, size_t index, float u) {
    if (!spline->count)
        return osn_vec3_make(0, 0, 0);
    if (index >= spline->count - 1)
        return spline->points[spline->count - 1];
    return osn_hermite(spline->points[index], tangent_at(spline, index),
                       tangent_at(spline, index + 1), spline->points[index + 1], u);
}

osn_quat osn_rotation_spline_segment(const osn_rotation_spline *spline, size_t index, float u,
                                     bool shortest) {
    if (!spline->count)
        return osn_quat_identity();
    if (index >= spline->count - 1)
        return spline->points[spline->count - 1];
    return osn_squad(spline->points[index], control_at(spline, index),
                     control_at(spline, index + 1), spline->points[index + 1], u, shortest);
}

/* Turns a place along the whole spline into a segment and a place along that. */
static size_t split(size_t count, float *u) {
    double place = (*u > 1 ? 1 : *u > 0 ? *u : 0) * (double)(count ? count - 1 : 0);
    size_t index = (size_t)place;
    *u = (float)(place - (double)index);
    return index;
}

osn_vec3 osn_position_spline_sample(const osn_position_spline *spline, float u) {
    size_t index = split(spline->count, &u);
    return osn_position_spline_segment(spline, index, u);
}

osn_quat osn_rotation_spline_sample(const osn_rotation_spline *spline, float u, bool shortest) {
    size_t index = split(spline->count, &u);
    return osn_rotation_spline_segment(spline, index, u, shortest);
}

/* The pieces that splines are made of. */
#ifndef OSN_MATH_CURVES_H
#define OSN_MATH_CURVES_H

#include <ossein/math.h>

/* Slerp falls back to a normalised lerp from this cosine on. */
#define OSN_SLERP_LIMIT 0.999f

static inline osn_quat osn_quat_scale(osn_quat q, float factor) {
    return osn_quat_make(q.w * factor, q.x * factor, q.y * factor, q.z * factor);
}

/* u_a * a + u_b * b, not normalised. */
static inline osn_quat osn_quat_mix(osn_quat a, float u_a, osn_quat b, float u_b) {
    return osn_quat_make(u_a * a.w + u_b * b.w, u_a * a.x + u_b * b.x, u_a * a.y + u_b * b.y,
                         u_a * a.z + u_b * b.z);
}

/* The logarithm of the rotation from `from` to `to`, and the way back. */
osn_vec3 osn_quat_log_between(osn_quat from, osn_quat to);
osn_quat osn_quat_exp_from(osn_quat from, osn_vec3 log);

osn_vec3 osn_hermite(osn_vec3 from, osn_vec3 out, osn_vec3 in, osn_vec3 to, float u);
osn_quat osn_squad(osn_quat from, osn_quat out, osn_quat in, osn_quat to, float u, bool shortest);

/* Ogre's tangent and squad control at a point, from its neighbours. */
osn_vec3 osn_spline_tangent(osn_vec3 previous, osn_vec3 next);
osn_quat osn_spline_control(osn_quat previous, osn_quat point, osn_quat next);

/* The neighbours of a point. An end stands in for its own, unless the spline is a loop. */
static inline size_t osn_spline_previous(size_t index, size_t count, bool loop) {
    return index ? index - 1 : loop && count > 1 ? count - 2 : 0;
}

static inline size_t osn_spline_next(size_t index, size_t count, bool loop) {
    return index + 1 < count ? index + 1 : loop && count > 1 ? 1 : index;
}

#endif

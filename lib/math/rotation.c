#include "math/curves.h"

#include "math/trig.h"

#include <math.h>

/* Lengths are summed in double, where no float can overflow or vanish when squared. */
static double length_of(double w, double x, double y, double z) {
    return sqrt(w * w + x * x + y * y + z * z);
}

float osn_vec3_length(osn_vec3 v) {
    return (float)length_of(0, v.x, v.y, v.z);
}

osn_vec3 osn_vec3_normalise(osn_vec3 v) {
    double length = length_of(0, v.x, v.y, v.z);
    if (length == 0)
        return v;
    double factor = 1 / length;
    return osn_vec3_make((float)(v.x * factor), (float)(v.y * factor), (float)(v.z * factor));
}

osn_quat osn_quat_normalise(osn_quat q) {
    double length = length_of(q.w, q.x, q.y, q.z);
    if (length == 0)
        return osn_quat_identity();
    double factor = 1 / length;
    return osn_quat_make((float)(q.w * factor), (float)(q.x * factor), (float)(q.y * factor),
                         (float)(q.z * factor));
}

osn_quat osn_quat_from_axis_angle(osn_vec3 axis, float angle) {
    double length = length_of(0, axis.x, axis.y, axis.z);
    if (length == 0)
        return osn_quat_identity();
    osn_sin_cos half = osn_sin_cos_of(0.5 * angle);
    double factor = half.sin / length;
    return osn_quat_make((float)half.cos, (float)(axis.x * factor), (float)(axis.y * factor),
                         (float)(axis.z * factor));
}

osn_quat osn_quat_between(osn_vec3 from, osn_vec3 to) {
    osn_vec3 a = osn_vec3_normalise(from), b = osn_vec3_normalise(to);
    /* Crossing with the sum keeps the axis accurate when the two are nearly opposite. */
    osn_vec3 axis = osn_vec3_cross(a, osn_vec3_add(a, b));
    float sine = osn_vec3_length(axis), cosine = osn_vec3_dot(a, b);
    if (sine == 0 && cosine == 0)
        return osn_quat_identity();
    if (sine < 1e-6f && cosine < 0) {
        bool along_x = fabsf(a.x) > 0.9f;
        axis = osn_vec3_cross(a, along_x ? osn_vec3_make(0, 1, 0) : osn_vec3_make(1, 0, 0));
    }
    return osn_quat_from_axis_angle(axis, (float)osn_atan2(sine, cosine));
}

float osn_quat_angle(osn_quat a, osn_quat b) {
    double aw = a.w, ax = a.x, ay = a.y, az = a.z;
    double w = aw * b.w + ax * b.x + ay * b.y + az * b.z;
    double x = aw * b.x - ax * b.w - ay * b.z + az * b.y;
    double y = aw * b.y - ay * b.w - az * b.x + ax * b.z;
    double z = aw * b.z - az * b.w - ax * b.y + ay * b.x;
    return (float)(2 * osn_atan2(length_of(0, x, y, z), fabs(w)));
}

osn_quat osn_quat_nlerp(osn_quat a, osn_quat b, float u, bool shortest) {
    bool flip = shortest && osn_quat_dot(a, b) < 0;
    return osn_quat_normalise(osn_quat_mix(a, 1 - u, b, flip ? -u : u));
}

osn_quat osn_quat_slerp(osn_quat a, osn_quat b, float u, bool shortest) {
    double cosine = osn_quat_dot(a, b), sign = shortest && cosine < 0 ? -1 : 1;
    if (!(fabs(cosine) < OSN_SLERP_LIMIT))
        return osn_quat_nlerp(a, b, u, shortest);
    double angle = osn_acos(sign * cosine), sine = osn_sin_cos_of(angle).sin;
    return osn_quat_mix(a, (float)(osn_sin_cos_of((1.0 - u) * angle).sin / sine), b,
                        (float)(sign * osn_sin_cos_of(u * angle).sin / sine));
}

/* Below this, as in Ogre, the logarithm and the exponential leave the vector part unscaled. */
#define SMALL_ANGLE 0.001

osn_vec3 osn_quat_log_between(osn_quat from, osn_quat to) {
    float norm = osn_quat_dot(from, from);
    osn_quat inverse = osn_quat_scale(osn_quat_conjugate(from), norm > 0 ? 1 / norm : 0);
    osn_quat rotation = osn_quat_mul(inverse, to);
    osn_vec3 vector = osn_vec3_make(rotation.x, rotation.y, rotation.z);
    double angle = osn_atan2(length_of(0, rotation.x, rotation.y, rotation.z), rotation.w);
    double sine = osn_sin_cos_of(angle).sin;
    bool scaled = fabsf(rotation.w) < 1 && sine >= SMALL_ANGLE;
    return scaled ? osn_vec3_scale(vector, (float)(angle / sine)) : vector;
}

osn_quat osn_quat_exp_from(osn_quat from, osn_vec3 log) {
    double angle = length_of(0, log.x, log.y, log.z);
    osn_sin_cos rotation = osn_sin_cos_of(angle);
    osn_vec3 vector =
        angle >= SMALL_ANGLE ? osn_vec3_scale(log, (float)(rotation.sin / angle)) : log;
    return osn_quat_mul(from, osn_quat_make((float)rotation.cos, vector.x, vector.y, vector.z));
}

/* Vectors and quaternions in double, where products of several floats neither overflow nor vanish.
 * A scalar operation on a double costs what one on a float does. */
#ifndef OSN_MATH_PRECISE_H
#define OSN_MATH_PRECISE_H

#include <ossein/math.h>

#include <math.h>

typedef struct osn_dvec3 {
    double x, y, z;
} osn_dvec3;

static inline osn_dvec3 osn_dvec3_of(osn_vec3 v) {
    return (osn_dvec3){v.x, v.y, v.z};
}

static inline osn_vec3 osn_dvec3_round(osn_dvec3 v) {
    return osn_vec3_make((float)v.x, (float)v.y, (float)v.z);
}

static inline osn_dvec3 osn_dvec3_between(osn_vec3 from, osn_vec3 to) {
    return (osn_dvec3){(double)to.x - from.x, (double)to.y - from.y, (double)to.z - from.z};
}

static inline osn_dvec3 osn_dvec3_scale(osn_dvec3 v, double factor) {
    return (osn_dvec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline osn_dvec3 osn_dvec3_mix(osn_dvec3 a, double of_a, osn_dvec3 b, double of_b) {
    return (osn_dvec3){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b};
}

static inline double osn_dvec3_dot(osn_dvec3 a, osn_dvec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline osn_dvec3 osn_dvec3_cross(osn_dvec3 a, osn_dvec3 b) {
    return (osn_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* The zero vector stays zero. */
static inline osn_vec3 osn_dvec3_direction(osn_dvec3 v) {
    double square = osn_dvec3_dot(v, v);
    return osn_dvec3_round(osn_dvec3_scale(v, square > 0 ? 1 / sqrt(square) : 0));
}

/* The unit quaternion along (w, v). The caller knows their squared length, which is not 0. */
static inline osn_quat osn_dvec3_rotation(double w, osn_dvec3 v, double square) {
    double factor = 1 / sqrt(square);
    return osn_quat_make((float)(w * factor), (float)(v.x * factor), (float)(v.y * factor),
                         (float)(v.z * factor));
}

#endif

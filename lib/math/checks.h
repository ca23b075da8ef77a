/* Tests on values that come through the API. */
#ifndef OSN_MATH_CHECKS_H
#define OSN_MATH_CHECKS_H

#include <ossein/math.h>

#include <math.h>

static inline bool osn_vec3_is_finite(osn_vec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static inline bool osn_quat_is_finite(osn_quat q) {
    return isfinite(q.w) && isfinite(q.x) && isfinite(q.y) && isfinite(q.z);
}

static inline bool osn_transform_is_finite(const osn_transform *t) {
    return osn_vec3_is_finite(t->position) && osn_quat_is_finite(t->orientation) &&
           osn_vec3_is_finite(t->scale);
}

static inline bool osn_vec3_equal(osn_vec3 a, osn_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool osn_quat_equal(osn_quat a, osn_quat b) {
    return a.w == b.w && a.x == b.x && a.y == b.y && a.z == b.z;
}

#endif

/* Vectors, quaternions, transforms, matrices and boxes: plain values, safe on any thread. Angles
 * are in radians. Nothing here allocates or fails. */
#ifndef OSSEIN_MATH_H
#define OSSEIN_MATH_H

#include <ossein/core.h>

OSN_BEGIN_DECLS

typedef struct osn_vec3 {
    float x, y, z;
} osn_vec3;

typedef struct osn_quat {
    float w, x, y, z;
} osn_quat;

/* Scales, then rotates, then translates. */
typedef struct osn_transform {
    osn_vec3 position;
    osn_quat orientation;
    osn_vec3 scale;
} osn_transform;

/* Three rows of four, acting on column vectors: Ogre's Affine3 without its last row. */
typedef struct osn_matrix {
    float m[3][4];
} osn_matrix;

/* Empty when min exceeds max. */
typedef struct osn_box {
    osn_vec3 min, max;
} osn_box;

static inline osn_vec3 osn_vec3_make(float x, float y, float z) {
    osn_vec3 v = {x, y, z};
    return v;
}

static inline osn_vec3 osn_vec3_add(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_make(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline osn_vec3 osn_vec3_sub(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_make(a.x - b.x, a.y - b.y, a.z - b.z);
}

/* Component by component. */
static inline osn_vec3 osn_vec3_mul(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_make(a.x * b.x, a.y * b.y, a.z * b.z);
}

/* Component by component. A component divided by zero is left as it is. */
static inline osn_vec3 osn_vec3_div(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_make(b.x != 0 ? a.x / b.x : a.x, b.y != 0 ? a.y / b.y : a.y,
                         b.z != 0 ? a.z / b.z : a.z);
}

static inline osn_vec3 osn_vec3_scale(osn_vec3 v, float factor) {
    return osn_vec3_make(v.x * factor, v.y * factor, v.z * factor);
}

static inline float osn_vec3_dot(osn_vec3 a, osn_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline osn_vec3 osn_vec3_cross(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_make(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* `a` where u is 0, and `b` where it is 1. */
static inline osn_vec3 osn_vec3_lerp(osn_vec3 a, osn_vec3 b, float u) {
    return osn_vec3_add(a, osn_vec3_scale(osn_vec3_sub(b, a), u));
}

OSN_API float osn_vec3_length(osn_vec3 v);

/* The zero vector stays zero. */
OSN_API osn_vec3 osn_vec3_normalise(osn_vec3 v);

static inline osn_quat osn_quat_make(float w, float x, float y, float z) {
    osn_quat q = {w, x, y, z};
    return q;
}

static inline osn_quat osn_quat_identity(void) {
    return osn_quat_make(1, 0, 0, 0);
}

/* Rotates by b, then by a. */
static inline osn_quat osn_quat_mul(osn_quat a, osn_quat b) {
    return osn_quat_make(a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
                         a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                         a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
                         a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x);
}

/* The inverse of a unit quaternion. */
static inline osn_quat osn_quat_conjugate(osn_quat q) {
    return osn_quat_make(q.w, -q.x, -q.y, -q.z);
}

static inline float osn_quat_dot(osn_quat a, osn_quat b) {
    return a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z;
}

/* `q` must be a unit quaternion. */
static inline osn_vec3 osn_quat_rotate(osn_quat q, osn_vec3 v) {
    osn_vec3 axis = osn_vec3_make(q.x, q.y, q.z);
    osn_vec3 twice = osn_vec3_scale(osn_vec3_cross(axis, v), 2);
    return osn_vec3_add(v, osn_vec3_add(osn_vec3_scale(twice, q.w), osn_vec3_cross(axis, twice)));
}

/* The zero quaternion becomes the identity. */
OSN_API osn_quat osn_quat_normalise(osn_quat q);

/* The axis may have any length; a zero axis gives the identity. */
OSN_API osn_quat osn_quat_from_axis_angle(osn_vec3 axis, float angle);

/* The smallest rotation that takes the direction `from` to `to`. */
OSN_API osn_quat osn_quat_between(osn_vec3 from, osn_vec3 to);

/* The angle from one orientation to the other, 0 to pi, accurate for small angles too. */
OSN_API float osn_quat_angle(osn_quat a, osn_quat b);

/* A normalised lerp, and a slerp. With `shortest` they take the shorter arc. */
OSN_API osn_quat osn_quat_nlerp(osn_quat a, osn_quat b, float u, bool shortest);
OSN_API osn_quat osn_quat_slerp(osn_quat a, osn_quat b, float u, bool shortest);

static inline osn_transform osn_transform_identity(void) {
    osn_transform t = {{0, 0, 0}, {1, 0, 0, 0}, {1, 1, 1}};
    return t;
}

static inline osn_vec3 osn_transform_point(const osn_transform *t, osn_vec3 point) {
    return osn_vec3_add(t->position,
                        osn_quat_rotate(t->orientation, osn_vec3_mul(t->scale, point)));
}

/* Ogre's inheritance: scales multiply axis by axis, so there is never shear. */
OSN_API osn_transform osn_transform_combine(const osn_transform *parent,
                                            const osn_transform *local);

/* The local transform that combines with `parent` to give `derived`. */
OSN_API osn_transform osn_transform_relative(const osn_transform *parent,
                                             const osn_transform *derived);

static inline osn_matrix osn_matrix_identity(void) {
    osn_matrix m = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    return m;
}

/* Through the 3x3 part alone. */
static inline osn_vec3 osn_matrix_direction(const osn_matrix *m, osn_vec3 v) {
    return osn_vec3_make(m->m[0][0] * v.x + m->m[0][1] * v.y + m->m[0][2] * v.z,
                         m->m[1][0] * v.x + m->m[1][1] * v.y + m->m[1][2] * v.z,
                         m->m[2][0] * v.x + m->m[2][1] * v.y + m->m[2][2] * v.z);
}

static inline osn_vec3 osn_matrix_point(const osn_matrix *m, osn_vec3 v) {
    return osn_vec3_add(osn_matrix_direction(m, v),
                        osn_vec3_make(m->m[0][3], m->m[1][3], m->m[2][3]));
}

OSN_API osn_matrix osn_matrix_from_transform(const osn_transform *t);

/* Applies b, then a. */
OSN_API osn_matrix osn_matrix_mul(const osn_matrix *a, const osn_matrix *b);

/* False, with the identity in `inverse`, for a matrix that has none. */
OSN_API bool osn_matrix_invert(const osn_matrix *m, osn_matrix *inverse);

/* Shear is dropped. A mirror becomes a negative x scale; a flattened axis, a zero scale. */
OSN_API osn_transform osn_matrix_decompose(const osn_matrix *m);

OSN_API osn_box osn_box_empty(void);
OSN_API bool osn_box_is_empty(const osn_box *box);
OSN_API void osn_box_add_point(osn_box *box, osn_vec3 point);
OSN_API void osn_box_add_box(osn_box *box, const osn_box *other);

/* The smallest box around the transformed box. */
OSN_API osn_box osn_box_transform(const osn_box *box, const osn_matrix *m);

OSN_END_DECLS
#endif

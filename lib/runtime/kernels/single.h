/* One bone's vectors and quaternions, each in a v4. A quaternion is w, x, y, z, and a vector is x,
 * y, z and a spare lane, which holds some finite number. */
#ifndef OSN_RUNTIME_KERNELS_SINGLE_H
#define OSN_RUNTIME_KERNELS_SINGLE_H

#include "simd/simd.h"

/* Where the parts of an osn_transform lie, in floats. The scale is read and written as four floats
 * from SCALE - 1, so that nothing past the transform is touched. */
enum { POSITION = 0, ORIENTATION = 3, SCALE = 7 };

/* `scale` has its spare lane first. */
OSN_INLINE void v4_store_transform(float *out, v4 position, v4 orientation, v4 scale) {
    v4_store(out + POSITION, position);
    v4_store(out + SCALE - 1, scale);
    v4_store(out + ORIENTATION, orientation);
}

/* `a` times a quaternion whose components each fill a register. */
OSN_INLINE v4 v4_quat_mul(v4 a, v4 w, v4 x, v4 y, v4 z) {
    static const float signs[3][4] = {{-1, 1, 1, -1}, {-1, -1, 1, 1}, {-1, 1, -1, 1}};
    v4 first = v4_fma(v4_shuffle(a, 1, 0, 3, 2), v4_mul(x, v4_load(signs[0])), v4_mul(a, w));
    v4 sum = v4_fma(v4_shuffle(a, 2, 3, 0, 1), v4_mul(y, v4_load(signs[1])), first);
    return v4_fma(v4_shuffle(a, 3, 2, 1, 0), v4_mul(z, v4_load(signs[2])), sum);
}

/* The same the other way round. */
OSN_INLINE v4 v4_quat_premul(v4 w, v4 x, v4 y, v4 z, v4 b) {
    static const float signs[3][4] = {{-1, 1, -1, 1}, {-1, 1, 1, -1}, {-1, -1, 1, 1}};
    v4 first = v4_fma(v4_shuffle(b, 1, 0, 3, 2), v4_mul(x, v4_load(signs[0])), v4_mul(b, w));
    v4 third = v4_mul(v4_shuffle(b, 2, 3, 0, 1), v4_mul(y, v4_load(signs[1])));
    return v4_add(first, v4_fma(v4_shuffle(b, 3, 2, 1, 0), v4_mul(z, v4_load(signs[2])), third));
}

/* In every lane. */
OSN_INLINE v4 v4_square_length(v4 q) {
    v4 squares = v4_mul(q, q);
    v4 pairs = v4_add(squares, v4_shuffle(squares, 1, 0, 3, 2));
    return v4_add(pairs, v4_shuffle(pairs, 2, 3, 0, 1));
}

OSN_INLINE v4 v4_quat_normalise(v4 q) {
    return v4_div(q, v4_sqrt(v4_square_length(q)));
}

/* The vector part of `q` crossed with `v`. */
OSN_INLINE v4 v4_axis_cross(v4 q, v4 v) {
    return v4_fnma(v4_shuffle(q, 3, 1, 2, 0), v4_shuffle(v, 1, 2, 0, 3),
                   v4_mul(v4_shuffle(q, 2, 3, 1, 0), v4_shuffle(v, 2, 0, 1, 3)));
}

/* `q` has unit length. */
OSN_INLINE v4 v4_quat_rotate(v4 q, v4 v) {
    v4 twice = v4_axis_cross(q, v4_add(v, v));
    return v4_add(v4_fma(twice, v4_splat(q, 0), v), v4_axis_cross(q, twice));
}

#endif

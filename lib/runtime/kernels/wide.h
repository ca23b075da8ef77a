/* Vectors, quaternions and offsets of WIDTH bones at once. */
#ifndef OSN_RUNTIME_KERNELS_WIDE_H
#define OSN_RUNTIME_KERNELS_WIDE_H

#include "runtime/kernels/kernels.h"
#include "simd/simd.h"

osn_sample_fn OSN_KERNEL(osn_kernel_sample_rows), OSN_KERNEL(osn_kernel_sample_curves),
    OSN_KERNEL(osn_kernel_sample_packed);
osn_finish_fn OSN_KERNEL(osn_kernel_clear), OSN_KERNEL(osn_kernel_normalise);
osn_blend_fn OSN_KERNEL(osn_kernel_set), OSN_KERNEL(osn_kernel_add),
    OSN_KERNEL(osn_kernel_additive), OSN_KERNEL(osn_kernel_subtract),
    OSN_KERNEL(osn_kernel_overlay), OSN_KERNEL(osn_kernel_gather);
osn_compose_fn OSN_KERNEL(osn_kernel_compose), OSN_KERNEL(osn_kernel_compose_model);
osn_convert_fn OSN_KERNEL(osn_kernel_unbind_matrices), OSN_KERNEL(osn_kernel_unbind_transforms);
osn_read_out_fn OSN_KERNEL(osn_kernel_read_out);
osn_read_in_fn OSN_KERNEL(osn_kernel_read_in);
osn_follow_fn OSN_KERNEL(osn_kernel_follow);
osn_locate_fn OSN_KERNEL(osn_kernel_locate);
osn_place_fn OSN_KERNEL(osn_kernel_place);
osn_drop_fn OSN_KERNEL(osn_kernel_drop);
osn_compose_kept_fn OSN_KERNEL(osn_kernel_compose_kept);
osn_mix_fn OSN_KERNEL(osn_kernel_mix);

/* With two vectors to a block, unrolling makes their lanes constants. */
#if defined(OSN_LEVEL_AVX2) && defined(__GNUC__)
#define UNROLL_LANES _Pragma("GCC unroll 2")
#else
#define UNROLL_LANES
#endif

/* The first lane of each vector of a block that has a bone before the index `end`. */
#define EACH_LANE(lane, block, end)                        \
    UNROLL_LANES for (size_t lane = 0; (lane) < OSN_BLOCK; \
                      (lane) += WIDTH) if ((block)*OSN_BLOCK + (lane) < (end))

/* A vector's own bits, of a block's sixteen. */
OSN_INLINE unsigned bits_of(unsigned bits, size_t lane) {
    return bits >> lane & ((1u << WIDTH) - 1);
}

/* Stands in for a squared length of zero, so that such a quaternion gives no NaN. */
#define TINY 1e-30f

typedef struct wide_vec3 {
    vf x, y, z;
} wide_vec3;

typedef struct wide_quat {
    vf w;
    wide_vec3 v;
} wide_quat;

typedef struct wide_offset {
    wide_quat rotation;
    wide_vec3 translation, scale;
} wide_offset;

OSN_INLINE vf lerp(vf a, vf b, vf u) {
    return vf_fma(vf_sub(b, a), u, a);
}

OSN_INLINE wide_vec3 vec3_all(vf a) {
    return (wide_vec3){a, a, a};
}

OSN_INLINE wide_vec3 vec3_load(const float *p) {
    return (wide_vec3){vf_load(p), vf_load(p + OSN_BLOCK), vf_load(p + 2 * OSN_BLOCK)};
}

OSN_INLINE void vec3_store(float *p, wide_vec3 a) {
    vf_store(p, a.x);
    vf_store(p + OSN_BLOCK, a.y);
    vf_store(p + 2 * OSN_BLOCK, a.z);
}

OSN_INLINE wide_vec3 vec3_add(wide_vec3 a, wide_vec3 b) {
    return (wide_vec3){vf_add(a.x, b.x), vf_add(a.y, b.y), vf_add(a.z, b.z)};
}

OSN_INLINE wide_vec3 vec3_sub(wide_vec3 a, wide_vec3 b) {
    return (wide_vec3){vf_sub(a.x, b.x), vf_sub(a.y, b.y), vf_sub(a.z, b.z)};
}

OSN_INLINE wide_vec3 vec3_mul(wide_vec3 a, wide_vec3 b) {
    return (wide_vec3){vf_mul(a.x, b.x), vf_mul(a.y, b.y), vf_mul(a.z, b.z)};
}

OSN_INLINE wide_vec3 vec3_scale(wide_vec3 a, vf factor) {
    return vec3_mul(a, vec3_all(factor));
}

/* a * factor + b */
OSN_INLINE wide_vec3 vec3_fma(wide_vec3 a, vf factor, wide_vec3 b) {
    return (wide_vec3){vf_fma(a.x, factor, b.x), vf_fma(a.y, factor, b.y),
                       vf_fma(a.z, factor, b.z)};
}

OSN_INLINE wide_vec3 vec3_lerp(wide_vec3 a, wide_vec3 b, vf u) {
    return vec3_fma(vec3_sub(b, a), u, a);
}

OSN_INLINE vf vec3_dot(wide_vec3 a, wide_vec3 b) {
    return vf_fma(a.z, b.z, vf_fma(a.y, b.y, vf_mul(a.x, b.x)));
}

/* The dot product, plus `sum`. */
OSN_INLINE vf vec3_dot_add(wide_vec3 a, wide_vec3 b, vf sum) {
    return vf_fma(a.z, b.z, vf_fma(a.y, b.y, vf_fma(a.x, b.x, sum)));
}

OSN_INLINE wide_vec3 vec3_cross(wide_vec3 a, wide_vec3 b) {
    return (wide_vec3){vf_fnma(a.z, b.y, vf_mul(a.y, b.z)), vf_fnma(a.x, b.z, vf_mul(a.z, b.x)),
                       vf_fnma(a.y, b.x, vf_mul(a.x, b.y))};
}

/* As osn_vec3_div: a component divided by zero is left as it is. */
OSN_INLINE vf divide(vf a, vf b) {
    return vf_div(a, vf_select(vf_less(vf_set(0), vf_abs(b)), b, vf_set(1)));
}

OSN_INLINE wide_vec3 vec3_div(wide_vec3 a, wide_vec3 b) {
    return (wide_vec3){divide(a.x, b.x), divide(a.y, b.y), divide(a.z, b.z)};
}

OSN_INLINE wide_vec3 vec3_select(vm first, wide_vec3 a, wide_vec3 b) {
    return (wide_vec3){vf_select(first, a.x, b.x), vf_select(first, a.y, b.y),
                       vf_select(first, a.z, b.z)};
}

OSN_INLINE vf component(wide_vec3 v, size_t axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

/* A matrix of the rig's tables times a vector, and the same for its transpose. */
OSN_INLINE wide_vec3 matrix_times(const float matrix[3][3][OSN_BLOCK], size_t lane, wide_vec3 v) {
    return (wide_vec3){vec3_dot(vec3_load((const float *)matrix[0] + lane), v),
                       vec3_dot(vec3_load((const float *)matrix[1] + lane), v),
                       vec3_dot(vec3_load((const float *)matrix[2] + lane), v)};
}

OSN_INLINE wide_vec3 transpose_times(const float matrix[3][3][OSN_BLOCK], size_t lane,
                                     wide_vec3 v) {
    wide_vec3 sum = vec3_scale(vec3_load((const float *)matrix[0] + lane), v.x);
    sum = vec3_fma(vec3_load((const float *)matrix[1] + lane), v.y, sum);
    return vec3_fma(vec3_load((const float *)matrix[2] + lane), v.z, sum);
}

OSN_INLINE wide_quat quat_identity(void) {
    return (wide_quat){vf_set(1), vec3_all(vf_set(0))};
}

OSN_INLINE wide_quat quat_load(const float *p) {
    return (wide_quat){vf_load(p), vec3_load(p + OSN_BLOCK)};
}

OSN_INLINE void quat_store(float *p, wide_quat q) {
    vf_store(p, q.w);
    vec3_store(p + OSN_BLOCK, q.v);
}

OSN_INLINE vf quat_dot(wide_quat a, wide_quat b) {
    return vec3_dot_add(a.v, b.v, vf_mul(a.w, b.w));
}

OSN_INLINE wide_quat quat_scale(wide_quat q, vf factor) {
    return (wide_quat){vf_mul(q.w, factor), vec3_scale(q.v, factor)};
}

/* a * factor + b */
OSN_INLINE wide_quat quat_fma(wide_quat a, vf factor, wide_quat b) {
    return (wide_quat){vf_fma(a.w, factor, b.w), vec3_fma(a.v, factor, b.v)};
}

OSN_INLINE vf quat_inverse_length(wide_quat q) {
    return vf_div(vf_set(1), vf_sqrt(vf_max(quat_dot(q, q), vf_set(TINY))));
}

OSN_INLINE wide_quat quat_normalise(wide_quat q) {
    return quat_scale(q, quat_inverse_length(q));
}

OSN_INLINE wide_quat quat_mul(wide_quat a, wide_quat b) {
    wide_vec3 v = vec3_fma(a.v, b.w, vec3_scale(b.v, a.w));
    return (wide_quat){
        vf_fnma(a.v.z, b.v.z, vf_fnma(a.v.y, b.v.y, vf_fnma(a.v.x, b.v.x, vf_mul(a.w, b.w)))),
        {vf_fnma(a.v.z, b.v.y, vf_fma(a.v.y, b.v.z, v.x)),
         vf_fnma(a.v.x, b.v.z, vf_fma(a.v.z, b.v.x, v.y)),
         vf_fnma(a.v.y, b.v.x, vf_fma(a.v.x, b.v.y, v.z))}};
}

OSN_INLINE wide_quat quat_conjugate(wide_quat q) {
    return (wide_quat){q.w, vec3_sub(vec3_all(vf_set(0)), q.v)};
}

/* `q` has unit length. */
OSN_INLINE wide_vec3 quat_rotate(wide_quat q, wide_vec3 v) {
    wide_vec3 twice = vec3_cross(q.v, v);
    twice = vec3_add(twice, twice);
    return vec3_add(vec3_fma(twice, q.w, v), vec3_cross(q.v, twice));
}

/* The lerp from the identity to `q` by `weight`, as long as `q` is. A negative `side` negates
 * `q` first. */
OSN_INLINE wide_quat quat_weigh(wide_quat q, vf weight, vf side) {
    vf share = vf_flip(weight, side);
    vf rest = vf_mul(vf_sub(vf_set(1), weight), vf_sqrt(quat_dot(q, q)));
    return (wide_quat){vf_fma(q.w, share, rest), vec3_scale(q.v, share)};
}

OSN_INLINE wide_offset offset_load(const osn_lanes *lanes, size_t lane, bool scaled) {
    const float *floats = (const float *)lanes + lane;
    return (wide_offset){quat_load(floats), vec3_load(floats + 4 * OSN_BLOCK),
                         scaled ? vec3_load(floats + 7 * OSN_BLOCK) : vec3_all(vf_set(1))};
}

OSN_INLINE void offset_store(osn_lanes *lanes, size_t lane, wide_offset offset, bool scaled) {
    float *floats = (float *)lanes + lane;
    quat_store(floats, offset.rotation);
    vec3_store(floats + 4 * OSN_BLOCK, offset.translation);
    if (scaled)
        vec3_store(floats + 7 * OSN_BLOCK, offset.scale);
}

OSN_INLINE wide_offset offset_identity(void) {
    return (wide_offset){quat_identity(), vec3_all(vf_set(0)), vec3_all(vf_set(1))};
}

/* Four floats from each lane's own place, as a quaternion or as the first or last three. */
OSN_INLINE wide_quat gather_quat(const float *const *places, size_t offset) {
    vf rows[4];
    vf_load_rows(rows, places, offset);
    return (wide_quat){rows[0], {rows[1], rows[2], rows[3]}};
}

OSN_INLINE wide_vec3 first_three(wide_quat four) {
    return (wide_vec3){four.w, four.v.x, four.v.y};
}

#endif

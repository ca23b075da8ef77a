/* Vectors, quaternions and offsets of WIDTH bones at once. */
#ifndef OSN_RUNTIME_KERNELS_WIDE_H
#define OSN_RUNTIME_KERNELS_WIDE_H

#include "runtime/kernels/kernels.h"
#include "simd/simd.h"

osn_sample_fn OSN_KERNEL(osn_kernel_sample);
osn_play_fn OSN_KERNEL(osn_kernel_play);
osn_add_fn OSN_KERNEL(osn_kernel_add);
osn_normalise_fn OSN_KERNEL(osn_kernel_normalise);
osn_gather_fn OSN_KERNEL(osn_kernel_gather);
osn_overlay_fn OSN_KERNEL(osn_kernel_overlay);
osn_compose_fn OSN_KERNEL(osn_kernel_compose);
osn_place_fn OSN_KERNEL(osn_kernel_place);

#define EACH_LANE(lane) for (size_t lane = 0; (lane) < OSN_GROUP; (lane) += WIDTH)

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

OSN_INLINE wide_vec3 vec3_load(const float *p, size_t stride) {
    return (wide_vec3){vf_load(p), vf_load(p + stride), vf_load(p + 2 * stride)};
}

OSN_INLINE void vec3_store(float *p, wide_vec3 a) {
    vf_store(p, a.x);
    vf_store(p + OSN_GROUP, a.y);
    vf_store(p + 2 * OSN_GROUP, a.z);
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

OSN_INLINE wide_quat quat_identity(void) {
    return (wide_quat){vf_set(1), vec3_all(vf_set(0))};
}

OSN_INLINE wide_quat quat_load(const float *p) {
    return (wide_quat){vf_load(p), vec3_load(p + OSN_GROUP, OSN_GROUP)};
}

OSN_INLINE void quat_store(float *p, wide_quat q) {
    vf_store(p, q.w);
    vec3_store(p + OSN_GROUP, q.v);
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

/* The lerp from the identity to `q` by `weight`, as long as `q` is. A negative `side` turns `q`
 * round first. */
OSN_INLINE wide_quat quat_weigh(wide_quat q, vf weight, vf side) {
    vf share = vf_flip(weight, side);
    vf rest = vf_mul(vf_sub(vf_set(1), weight), vf_sqrt(quat_dot(q, q)));
    return (wide_quat){vf_fma(q.w, share, rest), vec3_scale(q.v, share)};
}

OSN_INLINE wide_offset offset_load(const osn_lanes *lanes, size_t lane, bool scaled) {
    const float *floats = (const float *)lanes + lane;
    return (wide_offset){quat_load(floats), vec3_load(floats + 4 * OSN_GROUP, OSN_GROUP),
                         scaled ? vec3_load(floats + 7 * OSN_GROUP, OSN_GROUP)
                                : vec3_all(vf_set(1))};
}

OSN_INLINE void offset_store(osn_lanes *lanes, size_t lane, wide_offset offset, bool scaled) {
    float *floats = (float *)lanes + lane;
    quat_store(floats, offset.rotation);
    vec3_store(floats + 4 * OSN_GROUP, offset.translation);
    if (scaled)
        vec3_store(floats + 7 * OSN_GROUP, offset.scale);
}

OSN_INLINE void set_identity(osn_lanes *lanes, const osn_lanes *end, bool scaled) {
    wide_offset identity = {quat_identity(), vec3_all(vf_set(0)), vec3_all(vf_set(1))};
    for (; lanes < end; lanes++)
        EACH_LANE(lane) {
            offset_store(lanes, lane, identity, scaled);
        }
}

/* 1 in the lanes whose bit is set, else 0. */
OSN_INLINE vf lanes_of(unsigned bits, size_t lane) {
    float flags[WIDTH];
    for (size_t i = 0; i < WIDTH; i++)
        flags[i] = (float)(bits >> (lane + i) & 1);
    return vf_load(flags);
}

OSN_INLINE vf play_weight(const osn_play *play, const osn_clip_group *group, size_t lane) {
    vf weight = vf_set(play->weight);
    return play->mask ? vf_mul(weight, vf_load(play->mask + group->index * OSN_GROUP + lane))
                      : weight;
}

#endif

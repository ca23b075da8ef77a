/* vertices.h with NEON's interleaving loads and stores. */
#ifndef OSN_SIMD_VERTICES_NEON_H
#define OSN_SIMD_VERTICES_NEON_H

OSN_INLINE void vf_load_triples(vf v[3], const char *first, size_t stride) {
    float32x4x3_t t = vld3q_dup_f32((const void *)first);
    t = vld3q_lane_f32((const void *)(first + stride), t, 1);
    t = vld3q_lane_f32((const void *)(first + 2 * stride), t, 2);
    t = vld3q_lane_f32((const void *)(first + 3 * stride), t, 3);
    for (int i = 0; i < 3; i++)
        v[i] = t.val[i];
}

OSN_INLINE void vf_pack_triples(char *first, const vf v[3]) {
    float32x4x3_t t = {{v[0], v[1], v[2]}};
    vst3q_f32((void *)first, t);
}

OSN_INLINE void vf_store_triples(char *first, size_t stride, const vf v[3]) {
    float32x4x3_t t = {{v[0], v[1], v[2]}};
    vst3q_lane_f32((void *)first, t, 0);
    vst3q_lane_f32((void *)(first + stride), t, 1);
    vst3q_lane_f32((void *)(first + 2 * stride), t, 2);
    vst3q_lane_f32((void *)(first + 3 * stride), t, 3);
}

OSN_INLINE void vf_pack_sixes(char *first, const vf a[3], const vf b[3]) {
    vf low[3] = {vzip1q_f32(a[0], b[0]), vzip1q_f32(a[1], b[1]), vzip1q_f32(a[2], b[2])};
    vf high[3] = {vzip2q_f32(a[0], b[0]), vzip2q_f32(a[1], b[1]), vzip2q_f32(a[2], b[2])};
    vf_pack_triples(first, low);
    vf_pack_triples(first + 48, high);
}

OSN_INLINE void vf_store_sixes(char *first, size_t stride, const vf a[3], const vf b[3]) {
    vf_store_triples(first, stride, a);
    vf_store_triples(first + 12, stride, b);
}

#endif

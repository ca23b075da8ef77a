/* v4 in NEON registers. */
#ifndef OSN_SIMD_NEON_H
#define OSN_SIMD_NEON_H

#include <arm_neon.h>

typedef float32x4_t v4;
typedef uint32x4_t v4_mask;

// clang-format off
OSN_INLINE v4 v4_load(const float *p) { return vld1q_f32(p); }
OSN_INLINE void v4_store(float *p, v4 a) { vst1q_f32(p, a); }
OSN_INLINE v4 v4_set(float a) { return vdupq_n_f32(a); }
OSN_INLINE v4 v4_add(v4 a, v4 b) { return vaddq_f32(a, b); }
OSN_INLINE v4 v4_sub(v4 a, v4 b) { return vsubq_f32(a, b); }
OSN_INLINE v4 v4_mul(v4 a, v4 b) { return vmulq_f32(a, b); }
OSN_INLINE v4 v4_div(v4 a, v4 b) { return vdivq_f32(a, b); }
OSN_INLINE v4 v4_min(v4 a, v4 b) { return vminq_f32(a, b); }
OSN_INLINE v4 v4_max(v4 a, v4 b) { return vmaxq_f32(a, b); }
OSN_INLINE v4 v4_sqrt(v4 a) { return vsqrtq_f32(a); }
OSN_INLINE v4 v4_abs(v4 a) { return vabsq_f32(a); }
OSN_INLINE v4_mask v4_less(v4 a, v4 b) { return vcltq_f32(a, b); }
OSN_INLINE bool v4_any(v4_mask m) { return vmaxvq_u32(m) != 0; }
OSN_INLINE v4 v4_select(v4_mask m, v4 a, v4 b) { return vbslq_f32(m, a, b); }
OSN_INLINE v4 v4_only_last(v4 a) { return vcopyq_laneq_f32(vdupq_n_f32(0), 3, a, 3); }
OSN_INLINE v4 v4_fma(v4 a, v4 b, v4 c) { return vfmaq_f32(c, a, b); }
OSN_INLINE v4 v4_fnma(v4 a, v4 b, v4 c) { return vfmsq_f32(c, a, b); }
OSN_INLINE v4_mask v4_from_bits(unsigned bits) { static const uint32_t each[] = {1, 2, 4, 8}; return vtstq_u32(vdupq_n_u32(bits), vld1q_u32(each)); }
OSN_INLINE v4 v4_make(float a, float b, float c, float d) { const float all[] = {a, b, c, d}; return vld1q_f32(all); }
#define v4_shuffle(a, i, j, k, l) v4_pick(a, (const uint32_t[]){0x03020100u + (i) * 0x04040404u, 0x03020100u + (j) * 0x04040404u, 0x03020100u + (k) * 0x04040404u, 0x03020100u + (l) * 0x04040404u})
OSN_INLINE v4 v4_pick(v4 a, const uint32_t bytes[4]) { return vreinterpretq_f32_u8(vqtbl1q_u8(vreinterpretq_u8_f32(a), vreinterpretq_u8_u32(vld1q_u32(bytes)))); }
#define v4_splat(a, lane) vdupq_laneq_f32(a, lane)
// clang-format on

OSN_INLINE v4 v4_flip(v4 a, v4 sign) {
    uint32x4_t bit = vandq_u32(vreinterpretq_u32_f32(sign), vdupq_n_u32(0x80000000u));
    return vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(a), bit));
}

OSN_INLINE void v4_transpose(v4 v[4]) {
    v4 low_02 = vzip1q_f32(v[0], v[2]), high_02 = vzip2q_f32(v[0], v[2]);
    v4 low_13 = vzip1q_f32(v[1], v[3]), high_13 = vzip2q_f32(v[1], v[3]);
    v[0] = vzip1q_f32(low_02, low_13);
    v[1] = vzip2q_f32(low_02, low_13);
    v[2] = vzip1q_f32(high_02, high_13);
    v[3] = vzip2q_f32(high_02, high_13);
}

#endif

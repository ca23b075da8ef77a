/* integers.h for NEON. */
#ifndef OSN_SIMD_INTEGERS_NEON_H
#define OSN_SIMD_INTEGERS_NEON_H

// clang-format off
typedef uint32x4_t vi;
typedef uint8x16_t vi_places;

OSN_INLINE vi vi_load(const uint8_t *p) { return vreinterpretq_u32_u8(vld1q_u8(p)); }
OSN_INLINE vi vi_set(uint32_t a) { return vdupq_n_u32(a); }
OSN_INLINE vi vi_add(vi a, vi b) { return vaddq_u32(a, b); }
OSN_INLINE vi vi_sub(vi a, vi b) { return vsubq_u32(a, b); }
OSN_INLINE vi vi_and(vi a, vi b) { return vandq_u32(a, b); }
OSN_INLINE vi vi_without(vi a, vi b) { return vbicq_u32(a, b); }
OSN_INLINE vi vi_high_bits(vi n) { return vshlq_u32(vi_set(UINT32_MAX), vreinterpretq_s32_u32(n)); }
OSN_INLINE vf vi_to_float(vi a) { return vcvtq_f32_s32(vreinterpretq_s32_u32(a)); }
OSN_INLINE vf vi_as_float(vi a) { return vreinterpretq_f32_u32(a); }
#define vi_shift_left vshlq_n_u32
#define vi_shift_signed(a, n) vreinterpretq_u32_s32(vshrq_n_s32(vreinterpretq_s32_u32(a), n))

OSN_INLINE vi_places vi_prepare_places(vi places) { return vreinterpretq_u8_u32(vmlaq_n_u32(vi_set(0x03020100), places, 0x01010101)); }
OSN_INLINE vi vi_pick(const uint8_t *base, const uint8_t *windows, vi_places places) { return vreinterpretq_u32_u8(vqtbl1q_u8(vld1q_u8(base + *windows), places)); }
// clang-format on

#endif

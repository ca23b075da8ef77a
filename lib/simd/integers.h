/* Vectors of integers, for kernels that decode bits. Include simd.h's level first.
 *
 *   vi  WIDTH 32-bit integers
 *
 * Memory is little-endian at every level. vi_to_float takes them as signed, and so does
 * vi_shift_signed. vi_high_bits(n) is all ones from bit n up, for n below 32.
 *
 * vi_pick gives each lane the four bytes that start `places[lane]` bytes into a window. Every four
 * lanes have a window of their own, at base + windows[lane / 4]. Places are below 16, and bytes
 * past the sixteenth are undefined, though they may be read.
 *
 * vf_expand hands consecutive floats to the lanes whose bits are set, and leaves the other lanes as
 * they were. It may read WIDTH floats. */
#ifndef OSN_SIMD_INTEGERS_H
#define OSN_SIMD_INTEGERS_H

#include "base/bits.h"
#include "simd/simd.h"

// clang-format off
#if defined(OSN_SIXTEEN_LANES)
typedef __m512i vi;
typedef __m512i vi_places;
typedef __mmask16 vf_expansion;

OSN_INLINE vi vi_load(const uint8_t *p) { return _mm512_loadu_si512(p); }
OSN_INLINE vi vi_set(uint32_t a) { return _mm512_set1_epi32((int)a); }
OSN_INLINE vi vi_add(vi a, vi b) { return _mm512_add_epi32(a, b); }
OSN_INLINE vi vi_sub(vi a, vi b) { return _mm512_sub_epi32(a, b); }
OSN_INLINE vi vi_and(vi a, vi b) { return _mm512_and_si512(a, b); }
OSN_INLINE vi vi_without(vi a, vi b) { return _mm512_andnot_si512(b, a); }
OSN_INLINE vi vi_high_bits(vi n) { return _mm512_sllv_epi32(vi_set(UINT32_MAX), n); }
OSN_INLINE vf vi_to_float(vi a) { return _mm512_cvtepi32_ps(a); }
OSN_INLINE vf vi_as_float(vi a) { return _mm512_castsi512_ps(a); }
#define vi_shift_left _mm512_slli_epi32
#define vi_shift_signed _mm512_srai_epi32

OSN_INLINE vi_places vi_prepare_places(vi places) {
    vi first_bytes = _mm512_broadcast_i32x4(_mm_set_epi32(0x0C0C0C0C, 0x08080808, 0x04040404, 0));
    return vi_add(_mm512_shuffle_epi8(places, first_bytes), vi_set(0x03020100));
}

OSN_INLINE vi vi_pick(const uint8_t *base, const uint8_t *windows, vi_places places) {
    vi bytes = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(base + windows[0])));
    bytes = _mm512_inserti32x4(bytes, _mm_loadu_si128((const void *)(base + windows[1])), 1);
    bytes = _mm512_inserti32x4(bytes, _mm_loadu_si128((const void *)(base + windows[2])), 2);
    bytes = _mm512_inserti32x4(bytes, _mm_loadu_si128((const void *)(base + windows[3])), 3);
    return _mm512_shuffle_epi8(bytes, places);
}

OSN_INLINE vf_expansion vf_prepare_expansion(unsigned bits) { return (vf_expansion)bits; }
OSN_INLINE vf vf_expand(vf rest, vf_expansion lanes, const float *dense) { return _mm512_mask_expand_ps(rest, lanes, vf_load(dense)); }

#elif defined(OSN_LEVEL_AVX2)
typedef __m256i vi;
typedef __m256i vi_places;
typedef __m256i vf_expansion; /* each lane's source, and in the sign bit whether it has one */

OSN_INLINE vi vi_load(const uint8_t *p) { return _mm256_loadu_si256((const void *)p); }
OSN_INLINE vi vi_set(uint32_t a) { return _mm256_set1_epi32((int)a); }
OSN_INLINE vi vi_add(vi a, vi b) { return _mm256_add_epi32(a, b); }
OSN_INLINE vi vi_sub(vi a, vi b) { return _mm256_sub_epi32(a, b); }
OSN_INLINE vi vi_and(vi a, vi b) { return _mm256_and_si256(a, b); }
OSN_INLINE vi vi_without(vi a, vi b) { return _mm256_andnot_si256(b, a); }
OSN_INLINE vi vi_high_bits(vi n) { return _mm256_sllv_epi32(vi_set(UINT32_MAX), n); }
OSN_INLINE vf vi_to_float(vi a) { return _mm256_cvtepi32_ps(a); }
OSN_INLINE vf vi_as_float(vi a) { return _mm256_castsi256_ps(a); }
#define vi_shift_left _mm256_slli_epi32
#define vi_shift_signed _mm256_srai_epi32

OSN_INLINE vi_places vi_prepare_places(vi places) {
    vi first_bytes = _mm256_set_epi32(0x0C0C0C0C, 0x08080808, 0x04040404, 0, 0x0C0C0C0C, 0x08080808, 0x04040404, 0);
    return vi_add(_mm256_shuffle_epi8(places, first_bytes), vi_set(0x03020100));
}

OSN_INLINE vi vi_pick(const uint8_t *base, const uint8_t *windows, vi_places places) {
    vi bytes = _mm256_castsi128_si256(_mm_loadu_si128((const void *)(base + windows[0])));
    bytes = _mm256_inserti128_si256(bytes, _mm_loadu_si128((const void *)(base + windows[1])), 1);
    return _mm256_shuffle_epi8(bytes, places);
}

/* A byte for each lane. Multiplying by 0x0101... sums the bytes below each one. */
OSN_INLINE vf_expansion vf_prepare_expansion(unsigned bits) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t signs = ((bits * ones & UINT64_C(0x8040201008040201)) + 0x7F * ones) & 0x80 * ones;
    return _mm256_cvtepi8_epi32(_mm_cvtsi64_si128((long long)((signs >> 7) * (ones << 8) | signs)));
}

OSN_INLINE vf vf_expand(vf rest, vf_expansion lanes, const float *dense) {
    return vf_select(vi_as_float(lanes), _mm256_permutevar8x32_ps(vf_load(dense), lanes), rest);
}

#elif defined(OSN_LEVEL_NEON)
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

#elif defined(OSN_LEVEL_WASM)
typedef v128_t vi;
typedef v128_t vi_places;

OSN_INLINE vi vi_load(const uint8_t *p) { return wasm_v128_load(p); }
OSN_INLINE vi vi_set(uint32_t a) { return wasm_u32x4_splat(a); }
OSN_INLINE vi vi_add(vi a, vi b) { return wasm_i32x4_add(a, b); }
OSN_INLINE vi vi_sub(vi a, vi b) { return wasm_i32x4_sub(a, b); }
OSN_INLINE vi vi_and(vi a, vi b) { return wasm_v128_and(a, b); }
OSN_INLINE vi vi_without(vi a, vi b) { return wasm_v128_andnot(a, b); }
OSN_INLINE vf vi_to_float(vi a) { return wasm_f32x4_convert_i32x4(a); }
OSN_INLINE vf vi_as_float(vi a) { return a; }
#define vi_shift_left wasm_i32x4_shl
#define vi_shift_signed wasm_i32x4_shr

/* There is no shift by lane, so this builds the float -2^n and converts it. */
OSN_INLINE vi vi_high_bits(vi n) { return wasm_i32x4_trunc_sat_f32x4(vi_add(vi_shift_left(n, 23), vi_set(0xBF800000))); }

OSN_INLINE vi_places vi_prepare_places(vi places) { return vi_add(wasm_i32x4_mul(places, vi_set(0x01010101)), vi_set(0x03020100)); }
OSN_INLINE vi vi_pick(const uint8_t *base, const uint8_t *windows, vi_places places) { return wasm_i8x16_swizzle(vi_load(base + *windows), places); }

#elif defined(OSN_LEVEL_SSE2)
typedef __m128i vi;
typedef struct vi_places { uint32_t at[4]; } vi_places;

OSN_INLINE vi vi_load(const uint8_t *p) { return _mm_loadu_si128((const void *)p); }
OSN_INLINE vi vi_set(uint32_t a) { return _mm_set1_epi32((int)a); }
OSN_INLINE vi vi_add(vi a, vi b) { return _mm_add_epi32(a, b); }
OSN_INLINE vi vi_sub(vi a, vi b) { return _mm_sub_epi32(a, b); }
OSN_INLINE vi vi_and(vi a, vi b) { return _mm_and_si128(a, b); }
OSN_INLINE vi vi_without(vi a, vi b) { return _mm_andnot_si128(b, a); }
OSN_INLINE vf vi_to_float(vi a) { return _mm_cvtepi32_ps(a); }
OSN_INLINE vf vi_as_float(vi a) { return _mm_castsi128_ps(a); }
#define vi_shift_left _mm_slli_epi32
#define vi_shift_signed _mm_srai_epi32

/* SSE2 has no shift by lane, so this builds the float -2^n and converts it. */
OSN_INLINE vi vi_high_bits(vi n) { return _mm_cvttps_epi32(vi_as_float(vi_add(vi_shift_left(n, 23), vi_set(0xBF800000)))); }

OSN_INLINE vi_places vi_prepare_places(vi places) {
    vi_places each;
    _mm_storeu_si128((void *)each.at, places);
    return each;
}

OSN_INLINE vi vi_pick(const uint8_t *base, const uint8_t *windows, vi_places places) {
    const uint8_t *window = base + *windows;
    return _mm_set_epi32((int)osn_load_u32(window + places.at[3]), (int)osn_load_u32(window + places.at[2]),
                         (int)osn_load_u32(window + places.at[1]), (int)osn_load_u32(window + places.at[0]));
}

#else
#define OSN_ONE_INTEGER_LANE
typedef uint32_t vi;
typedef uint32_t vi_places;
typedef bool vf_expansion;

OSN_INLINE vi vi_load(const uint8_t *p) { return osn_load_u32(p); }
OSN_INLINE vi vi_set(uint32_t a) { return a; }
OSN_INLINE vi vi_add(vi a, vi b) { return a + b; }
OSN_INLINE vi vi_sub(vi a, vi b) { return a - b; }
OSN_INLINE vi vi_and(vi a, vi b) { return a & b; }
OSN_INLINE vi vi_without(vi a, vi b) { return a & ~b; }
OSN_INLINE vi vi_high_bits(vi n) { return UINT32_MAX << n; }
OSN_INLINE vf vi_to_float(vi a) { return (float)(int32_t)a; }
OSN_INLINE vf vi_as_float(vi a) { return osn_float_from_bits(a); }
OSN_INLINE vi vi_shift_left(vi a, int n) { return a << n; }
OSN_INLINE vi vi_shift_signed(vi a, int n) { return (vi)((int32_t)a >> n); }
OSN_INLINE vi_places vi_prepare_places(vi places) { return places; }
OSN_INLINE vi vi_pick(const uint8_t *base, const uint8_t *windows, vi_places places) { return osn_load_u32(base + *windows + places); }
OSN_INLINE vf_expansion vf_prepare_expansion(unsigned bits) { return bits; }
OSN_INLINE vf vf_expand(vf rest, vf_expansion lanes, const float *dense) { return lanes ? *dense : rest; }
_Static_assert(WIDTH == 1, "this level has no vi");
#endif
// clang-format on

#if !defined(OSN_SIXTEEN_LANES) && !defined(OSN_LEVEL_AVX2) && !defined(OSN_ONE_INTEGER_LANE)
typedef struct vf_expansion {
    vm lanes;
    unsigned second, third, fourth;
} vf_expansion;

OSN_INLINE vf_expansion vf_prepare_expansion(unsigned bits) {
    unsigned second = bits & 1, third = second + (bits >> 1 & 1);
    return (vf_expansion){vm_from_bits(bits), second, third, third + (bits >> 2 & 1)};
}

OSN_INLINE vf vf_expand(vf rest, vf_expansion from, const float *dense) {
    const float each[] = {dense[0], dense[from.second], dense[from.third], dense[from.fourth]};
    return vf_select(from.lanes, vf_load(each), rest);
}
#endif

#endif

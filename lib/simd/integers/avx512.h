/* integers.h for AVX-512. */
#ifndef OSN_SIMD_INTEGERS_AVX512_H
#define OSN_SIMD_INTEGERS_AVX512_H

// clang-format off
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
// clang-format on

#endif

/* integers.h for SSE2. */
#ifndef OSN_SIMD_INTEGERS_SSE2_H
#define OSN_SIMD_INTEGERS_SSE2_H

// clang-format off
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
// clang-format on

#endif

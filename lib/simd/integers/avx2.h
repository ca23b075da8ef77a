/* integers.h for AVX2. */
#ifndef OSN_SIMD_INTEGERS_AVX2_H
#define OSN_SIMD_INTEGERS_AVX2_H

// clang-format off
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
// clang-format on

#endif

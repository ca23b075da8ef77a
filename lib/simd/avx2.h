/* vf in AVX registers. */
#ifndef OSN_SIMD_AVX2_H
#define OSN_SIMD_AVX2_H

#include "simd/x86.h"

enum { WIDTH = 8 };
typedef __m256 vf;
typedef __m256 vm;

// clang-format off
OSN_INLINE vf vf_load(const float *p) { return _mm256_loadu_ps(p); }
OSN_INLINE void vf_store(float *p, vf a) { _mm256_storeu_ps(p, a); }
OSN_INLINE vf vf_set(float a) { return _mm256_set1_ps(a); }
OSN_INLINE vf vf_add(vf a, vf b) { return _mm256_add_ps(a, b); }
OSN_INLINE vf vf_sub(vf a, vf b) { return _mm256_sub_ps(a, b); }
OSN_INLINE vf vf_mul(vf a, vf b) { return _mm256_mul_ps(a, b); }
OSN_INLINE vf vf_div(vf a, vf b) { return _mm256_div_ps(a, b); }
OSN_INLINE vf vf_min(vf a, vf b) { return _mm256_min_ps(a, b); }
OSN_INLINE vf vf_max(vf a, vf b) { return _mm256_max_ps(a, b); }
OSN_INLINE vf vf_sqrt(vf a) { return _mm256_sqrt_ps(a); }
OSN_INLINE vf vf_abs(vf a) { return _mm256_andnot_ps(vf_set(-0.0f), a); }
OSN_INLINE vf vf_flip(vf a, vf sign) { return _mm256_xor_ps(a, _mm256_and_ps(sign, vf_set(-0.0f))); }
OSN_INLINE vm vf_less(vf a, vf b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
OSN_INLINE bool vm_any(vm m) { return _mm256_movemask_ps(m) != 0; }
OSN_INLINE vm vm_from_bits(unsigned bits) { __m256i each = _mm256_set_epi32(128, 64, 32, 16, 8, 4, 2, 1); return _mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_and_si256(_mm256_set1_epi32((int)bits), each), each)); }
OSN_INLINE vf vf_select(vm m, vf a, vf b) { return _mm256_blendv_ps(b, a, m); }
OSN_INLINE vf vf_fma(vf a, vf b, vf c) { return _mm256_fmadd_ps(a, b, c); }
OSN_INLINE vf vf_fnma(vf a, vf b, vf c) { return _mm256_fnmadd_ps(a, b, c); }
OSN_INLINE vf vf_join(v4 low, v4 high) { return _mm256_insertf128_ps(_mm256_castps128_ps256(low), high, 1); }
#define vf_splat_halves(a, lane) _mm256_castsi256_ps(_mm256_shuffle_epi32(_mm256_castps_si256(a), (lane) * 0x55))
// clang-format on

/* Transposes the low halves of four registers, and the high halves. */
OSN_INLINE void vf_transpose_fours(vf v[4]) {
    vf low_01 = _mm256_unpacklo_ps(v[0], v[1]), high_01 = _mm256_unpackhi_ps(v[0], v[1]);
    vf low_23 = _mm256_unpacklo_ps(v[2], v[3]), high_23 = _mm256_unpackhi_ps(v[2], v[3]);
    v[0] = _mm256_shuffle_ps(low_01, low_23, 0x44);
    v[1] = _mm256_shuffle_ps(low_01, low_23, 0xEE);
    v[2] = _mm256_shuffle_ps(high_01, high_23, 0x44);
    v[3] = _mm256_shuffle_ps(high_01, high_23, 0xEE);
}

OSN_INLINE void vf_load_rows(vf out[4], const float *const rows[WIDTH], size_t offset) {
    for (int i = 0; i < 4; i++)
        out[i] = vf_join(v4_load(rows[i] + offset), v4_load(rows[i + 4] + offset));
    vf_transpose_fours(out);
}

OSN_INLINE void vf_store_rows(float *first, size_t stride, vf a, vf b, vf c, vf d) {
    vf rows[4] = {a, b, c, d};
    vf_transpose_fours(rows);
    for (size_t i = 0; i < 4; i++) {
        v4_store(first + i * stride, _mm256_castps256_ps128(rows[i]));
        v4_store(first + (i + 4) * stride, _mm256_extractf128_ps(rows[i], 1));
    }
}

#endif

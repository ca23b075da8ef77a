/* vf in AVX-512 registers. */
#ifndef OSN_SIMD_AVX512_H
#define OSN_SIMD_AVX512_H

#include "simd/x86.h"

#define OSN_SIXTEEN_LANES
enum { WIDTH = 16 };
typedef __m512 vf;
typedef __mmask16 vm;

// clang-format off
OSN_INLINE vf vf_load(const float *p) { return _mm512_loadu_ps(p); }
OSN_INLINE void vf_store(float *p, vf a) { _mm512_storeu_ps(p, a); }
OSN_INLINE vf vf_set(float a) { return _mm512_set1_ps(a); }
OSN_INLINE vf vf_add(vf a, vf b) { return _mm512_add_ps(a, b); }
OSN_INLINE vf vf_sub(vf a, vf b) { return _mm512_sub_ps(a, b); }
OSN_INLINE vf vf_mul(vf a, vf b) { return _mm512_mul_ps(a, b); }
OSN_INLINE vf vf_div(vf a, vf b) { return _mm512_div_ps(a, b); }
OSN_INLINE vf vf_min(vf a, vf b) { return _mm512_min_ps(a, b); }
OSN_INLINE vf vf_max(vf a, vf b) { return _mm512_max_ps(a, b); }
OSN_INLINE vf vf_sqrt(vf a) { return _mm512_sqrt_ps(a); }
OSN_INLINE vf vf_abs(vf a) { return _mm512_andnot_ps(vf_set(-0.0f), a); }
OSN_INLINE vf vf_flip(vf a, vf sign) { return _mm512_xor_ps(a, _mm512_and_ps(sign, vf_set(-0.0f))); }
OSN_INLINE vm vf_less(vf a, vf b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
OSN_INLINE bool vm_any(vm m) { return m != 0; }
OSN_INLINE vm vm_from_bits(unsigned bits) { return (vm)bits; }
OSN_INLINE vf vf_select(vm m, vf a, vf b) { return _mm512_mask_blend_ps(m, b, a); }
OSN_INLINE vf vf_fma(vf a, vf b, vf c) { return _mm512_fmadd_ps(a, b, c); }
OSN_INLINE vf vf_fnma(vf a, vf b, vf c) { return _mm512_fnmadd_ps(a, b, c); }
OSN_INLINE vf vf_load_halves(const float *low, const float *high) { return _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_loadu_ps(low)), _mm256_loadu_ps(high), 1); }
#define vf_splat_quarters(a, lane) _mm512_permute_ps(a, (lane) * 0x55)
// clang-format on

/* Transposes each quarter of four registers. */
OSN_INLINE void vf_transpose_fours(vf v[4]) {
    vf low_01 = _mm512_unpacklo_ps(v[0], v[1]), high_01 = _mm512_unpackhi_ps(v[0], v[1]);
    vf low_23 = _mm512_unpacklo_ps(v[2], v[3]), high_23 = _mm512_unpackhi_ps(v[2], v[3]);
    v[0] = _mm512_shuffle_ps(low_01, low_23, 0x44);
    v[1] = _mm512_shuffle_ps(low_01, low_23, 0xEE);
    v[2] = _mm512_shuffle_ps(high_01, high_23, 0x44);
    v[3] = _mm512_shuffle_ps(high_01, high_23, 0xEE);
}

OSN_INLINE void vf_load_rows(vf out[4], const float *const rows[WIDTH], size_t offset) {
    for (int i = 0; i < 4; i++) {
        out[i] = _mm512_broadcast_f32x4(v4_load(rows[i] + offset));
        out[i] = _mm512_insertf32x4(out[i], v4_load(rows[i + 4] + offset), 1);
        out[i] = _mm512_insertf32x4(out[i], v4_load(rows[i + 8] + offset), 2);
        out[i] = _mm512_insertf32x4(out[i], v4_load(rows[i + 12] + offset), 3);
    }
    vf_transpose_fours(out);
}

OSN_INLINE void vf_store_rows(float *first, size_t stride, vf a, vf b, vf c, vf d) {
    vf rows[4] = {a, b, c, d};
    vf_transpose_fours(rows);
    for (size_t i = 0; i < 4; i++) {
        v4_store(first + i * stride, _mm512_castps512_ps128(rows[i]));
        v4_store(first + (i + 4) * stride, _mm512_extractf32x4_ps(rows[i], 1));
        v4_store(first + (i + 8) * stride, _mm512_extractf32x4_ps(rows[i], 2));
        v4_store(first + (i + 12) * stride, _mm512_extractf32x4_ps(rows[i], 3));
    }
}

#endif

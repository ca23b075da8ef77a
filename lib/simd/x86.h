/* v4 in SSE registers. */
#ifndef OSN_SIMD_X86_H
#define OSN_SIMD_X86_H

#if defined(OSN_LEVEL_AVX2) || defined(OSN_LEVEL_AVX512)
#include <immintrin.h>
#else
#include <emmintrin.h>
#endif

typedef __m128 v4;
typedef __m128 v4_mask;

// clang-format off
OSN_INLINE v4 v4_load(const float *p) { return _mm_loadu_ps(p); }
OSN_INLINE void v4_store(float *p, v4 a) { _mm_storeu_ps(p, a); }
OSN_INLINE v4 v4_set(float a) { return _mm_set1_ps(a); }
OSN_INLINE v4 v4_add(v4 a, v4 b) { return _mm_add_ps(a, b); }
OSN_INLINE v4 v4_sub(v4 a, v4 b) { return _mm_sub_ps(a, b); }
OSN_INLINE v4 v4_mul(v4 a, v4 b) { return _mm_mul_ps(a, b); }
OSN_INLINE v4 v4_div(v4 a, v4 b) { return _mm_div_ps(a, b); }
OSN_INLINE v4 v4_min(v4 a, v4 b) { return _mm_min_ps(a, b); }
OSN_INLINE v4 v4_max(v4 a, v4 b) { return _mm_max_ps(a, b); }
OSN_INLINE v4 v4_sqrt(v4 a) { return _mm_sqrt_ps(a); }
OSN_INLINE v4 v4_abs(v4 a) { return _mm_andnot_ps(_mm_set1_ps(-0.0f), a); }
OSN_INLINE v4 v4_flip(v4 a, v4 sign) { return _mm_xor_ps(a, _mm_and_ps(sign, _mm_set1_ps(-0.0f))); }
OSN_INLINE v4_mask v4_less(v4 a, v4 b) { return _mm_cmplt_ps(a, b); }
OSN_INLINE bool v4_any(v4_mask m) { return _mm_movemask_ps(m) != 0; }
OSN_INLINE v4 v4_select(v4_mask m, v4 a, v4 b) { return _mm_or_ps(_mm_and_ps(m, a), _mm_andnot_ps(m, b)); }
OSN_INLINE v4 v4_only_last(v4 a) { return _mm_and_ps(a, _mm_castsi128_ps(_mm_set_epi32(-1, 0, 0, 0))); }
#if defined(OSN_LEVEL_AVX2) || defined(OSN_LEVEL_AVX512)
#define v4_fma _mm_fmadd_ps
#define v4_fnma _mm_fnmadd_ps
#else
OSN_INLINE v4 v4_fma(v4 a, v4 b, v4 c) { return _mm_add_ps(_mm_mul_ps(a, b), c); }
OSN_INLINE v4 v4_fnma(v4 a, v4 b, v4 c) { return _mm_sub_ps(c, _mm_mul_ps(a, b)); }
#endif
OSN_INLINE v4_mask v4_from_bits(unsigned bits) { __m128i each = _mm_set_epi32(8, 4, 2, 1); return _mm_castsi128_ps(_mm_cmpeq_epi32(_mm_and_si128(_mm_set1_epi32((int)bits), each), each)); }
OSN_INLINE v4 v4_make(float a, float b, float c, float d) { return _mm_set_ps(d, c, b, a); }
#define v4_shuffle(a, i, j, k, l) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), _MM_SHUFFLE(l, k, j, i)))
#define v4_splat(a, lane) v4_shuffle(a, lane, lane, lane, lane)
// clang-format on

OSN_INLINE void v4_transpose(v4 v[4]) {
    _MM_TRANSPOSE4_PS(v[0], v[1], v[2], v[3]);
}

#endif

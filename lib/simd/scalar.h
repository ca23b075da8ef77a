/* vf and v4 in plain C. */
#ifndef OSN_SIMD_SCALAR_H
#define OSN_SIMD_SCALAR_H

#include <math.h>

enum { WIDTH = 1 };
typedef float vf;
typedef bool vm;
typedef struct v4 {
    float at[4];
} v4;

#define V4_EACH(a, op, b)                                                       \
    ((v4){{(a).at[0] op(b).at[0], (a).at[1] op(b).at[1], (a).at[2] op(b).at[2], \
           (a).at[3] op(b).at[3]}})

// clang-format off
OSN_INLINE vf vf_load(const float *p) { return *p; }
OSN_INLINE void vf_store(float *p, vf a) { *p = a; }
OSN_INLINE vf vf_set(float a) { return a; }
OSN_INLINE vf vf_add(vf a, vf b) { return a + b; }
OSN_INLINE vf vf_sub(vf a, vf b) { return a - b; }
OSN_INLINE vf vf_mul(vf a, vf b) { return a * b; }
OSN_INLINE vf vf_div(vf a, vf b) { return a / b; }
OSN_INLINE vf vf_min(vf a, vf b) { return a < b ? a : b; }
OSN_INLINE vf vf_max(vf a, vf b) { return a > b ? a : b; }
OSN_INLINE vf vf_sqrt(vf a) { return sqrtf(a); }
OSN_INLINE vf vf_abs(vf a) { return fabsf(a); }
OSN_INLINE vf vf_flip(vf a, vf sign) { return a * copysignf(1, sign); }
OSN_INLINE vm vf_less(vf a, vf b) { return a < b; }
OSN_INLINE bool vm_any(vm m) { return m; }
OSN_INLINE vm vm_from_bits(unsigned bits) { return bits & 1; }
OSN_INLINE vf vf_select(vm m, vf a, vf b) { return m ? a : b; }
OSN_INLINE vf vf_fma(vf a, vf b, vf c) { return a * b + c; }
OSN_INLINE vf vf_fnma(vf a, vf b, vf c) { return c - a * b; }

OSN_INLINE v4 v4_load(const float *p) { return (v4){{p[0], p[1], p[2], p[3]}}; }
OSN_INLINE void v4_store(float *p, v4 a) { for (int i = 0; i < 4; i++) p[i] = a.at[i]; }
OSN_INLINE v4 v4_set(float a) { return (v4){{a, a, a, a}}; }
OSN_INLINE v4 v4_add(v4 a, v4 b) { return V4_EACH(a, +, b); }
OSN_INLINE v4 v4_sub(v4 a, v4 b) { return V4_EACH(a, -, b); }
OSN_INLINE v4 v4_mul(v4 a, v4 b) { return V4_EACH(a, *, b); }
OSN_INLINE v4 v4_only_last(v4 a) { return (v4){{0, 0, 0, a.at[3]}}; }
OSN_INLINE v4 v4_fma(v4 a, v4 b, v4 c) { return v4_add(v4_mul(a, b), c); }
OSN_INLINE v4 v4_fnma(v4 a, v4 b, v4 c) { return v4_sub(c, v4_mul(a, b)); }
OSN_INLINE v4 v4_make(float a, float b, float c, float d) { return (v4){{a, b, c, d}}; }
OSN_INLINE v4 v4_div(v4 a, v4 b) { return V4_EACH(a, /, b); }
OSN_INLINE v4 v4_sqrt(v4 a) { return (v4){{sqrtf(a.at[0]), sqrtf(a.at[1]), sqrtf(a.at[2]), sqrtf(a.at[3])}}; }
OSN_INLINE v4 v4_shuffle(v4 a, int i, int j, int k, int l) { return (v4){{a.at[i], a.at[j], a.at[k], a.at[l]}}; }
#define v4_splat(a, lane) v4_set((a).at[lane])
// clang-format on

OSN_INLINE void vf_load_rows(vf out[4], const float *const rows[WIDTH], size_t offset) {
    for (size_t i = 0; i < 4; i++)
        out[i] = rows[0][offset + i];
}

OSN_INLINE void vf_store_rows(float *first, size_t stride, vf a, vf b, vf c, vf d) {
    (void)stride;
    v4_store(first, (v4){{a, b, c, d}});
}

#endif

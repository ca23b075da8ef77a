/* v4 in WebAssembly's 128-bit vectors. It has no fused multiply-add. */
#ifndef OSN_SIMD_WASM_H
#define OSN_SIMD_WASM_H

#include <wasm_simd128.h>

typedef v128_t v4;
typedef v128_t v4_mask;

// clang-format off
OSN_INLINE v4 v4_load(const float *p) { return wasm_v128_load(p); }
OSN_INLINE void v4_store(float *p, v4 a) { wasm_v128_store(p, a); }
OSN_INLINE v4 v4_set(float a) { return wasm_f32x4_splat(a); }
OSN_INLINE v4 v4_make(float a, float b, float c, float d) { return wasm_f32x4_make(a, b, c, d); }
OSN_INLINE v4 v4_add(v4 a, v4 b) { return wasm_f32x4_add(a, b); }
OSN_INLINE v4 v4_sub(v4 a, v4 b) { return wasm_f32x4_sub(a, b); }
OSN_INLINE v4 v4_mul(v4 a, v4 b) { return wasm_f32x4_mul(a, b); }
OSN_INLINE v4 v4_div(v4 a, v4 b) { return wasm_f32x4_div(a, b); }
/* These two are SSE's, in one instruction. The plain min and max take eight on x86. */
OSN_INLINE v4 v4_min(v4 a, v4 b) { return wasm_f32x4_pmin(b, a); }
OSN_INLINE v4 v4_max(v4 a, v4 b) { return wasm_f32x4_pmax(b, a); }
OSN_INLINE v4 v4_sqrt(v4 a) { return wasm_f32x4_sqrt(a); }
OSN_INLINE v4 v4_abs(v4 a) { return wasm_f32x4_abs(a); }
OSN_INLINE v4 v4_flip(v4 a, v4 sign) { return wasm_v128_xor(a, wasm_v128_and(sign, v4_set(-0.0f))); }
OSN_INLINE v4_mask v4_less(v4 a, v4 b) { return wasm_f32x4_lt(a, b); }
OSN_INLINE bool v4_any(v4_mask m) { return wasm_v128_any_true(m); }
OSN_INLINE v4 v4_select(v4_mask m, v4 a, v4 b) { return wasm_v128_bitselect(a, b, m); }
OSN_INLINE v4 v4_only_last(v4 a) { return wasm_v128_and(a, wasm_i32x4_const(0, 0, 0, -1)); }
OSN_INLINE v4 v4_fma(v4 a, v4 b, v4 c) { return v4_add(v4_mul(a, b), c); }
OSN_INLINE v4 v4_fnma(v4 a, v4 b, v4 c) { return v4_sub(c, v4_mul(a, b)); }
OSN_INLINE v4_mask v4_from_bits(unsigned bits) { v128_t each = wasm_i32x4_const(1, 2, 4, 8); return wasm_i32x4_eq(wasm_v128_and(wasm_u32x4_splat(bits), each), each); }
#define v4_shuffle(a, i, j, k, l) wasm_i32x4_shuffle(a, v4_set(0), i, j, k, l)
#define v4_splat(a, lane) v4_shuffle(a, lane, lane, lane, lane)
// clang-format on

OSN_INLINE void v4_transpose(v4 v[4]) {
    v4 low_02 = wasm_i32x4_shuffle(v[0], v[2], 0, 4, 1, 5);
    v4 high_02 = wasm_i32x4_shuffle(v[0], v[2], 2, 6, 3, 7);
    v4 low_13 = wasm_i32x4_shuffle(v[1], v[3], 0, 4, 1, 5);
    v4 high_13 = wasm_i32x4_shuffle(v[1], v[3], 2, 6, 3, 7);
    v[0] = wasm_i32x4_shuffle(low_02, low_13, 0, 4, 1, 5);
    v[1] = wasm_i32x4_shuffle(low_02, low_13, 2, 6, 3, 7);
    v[2] = wasm_i32x4_shuffle(high_02, high_13, 0, 4, 1, 5);
    v[3] = wasm_i32x4_shuffle(high_02, high_13, 2, 6, 3, 7);
}

#endif

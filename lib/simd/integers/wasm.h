/* integers.h for WebAssembly. */
#ifndef OSN_SIMD_INTEGERS_WASM_H
#define OSN_SIMD_INTEGERS_WASM_H

// clang-format off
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
// clang-format on

#endif

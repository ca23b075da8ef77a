/* integers.h in plain C, one lane wide. */
#ifndef OSN_SIMD_INTEGERS_SCALAR_H
#define OSN_SIMD_INTEGERS_SCALAR_H

// clang-format off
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
// clang-format on

#endif

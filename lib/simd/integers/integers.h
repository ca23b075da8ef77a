/* Vectors of integers, for kernels that decode bits. Include simd.h's level first.
 *
 *   vi  WIDTH 32-bit integers
 *
 * Memory is little-endian at every level. vi_to_float takes them as signed, and so does
 * vi_shift_signed. vi_high_bits(n) is all ones from bit n up, for n below 32.
 *
 * vi_pick gives each lane the four bytes that start `places[lane]` bytes into a window. Every four
 * lanes have a window of their own, at base + windows[lane / 4]. Places are below 16, and bytes
 * past the sixteenth are undefined, though they may be read.
 *
 * vf_expand hands consecutive floats to the lanes whose bits are set, and leaves the other lanes as
 * they were. It may read WIDTH floats. */
#ifndef OSN_SIMD_INTEGERS_INTEGERS_H
#define OSN_SIMD_INTEGERS_INTEGERS_H

#include "base/bits.h"
#include "simd/simd.h"

#if defined(OSN_SIXTEEN_LANES)
#include "simd/integers/avx512.h"
#elif defined(OSN_LEVEL_AVX2)
#include "simd/integers/avx2.h"
#elif defined(OSN_LEVEL_NEON)
#include "simd/integers/neon.h"
#elif defined(OSN_LEVEL_WASM)
#include "simd/integers/wasm.h"
#elif defined(OSN_LEVEL_SSE2)
#include "simd/integers/sse2.h"
#else
#include "simd/integers/scalar.h"
#endif

#if !defined(OSN_SIXTEEN_LANES) && !defined(OSN_LEVEL_AVX2) && !defined(OSN_ONE_INTEGER_LANE)
typedef struct vf_expansion {
    vm lanes;
    unsigned second, third, fourth;
} vf_expansion;

OSN_INLINE vf_expansion vf_prepare_expansion(unsigned bits) {
    unsigned second = bits & 1, third = second + (bits >> 1 & 1);
    return (vf_expansion){vm_from_bits(bits), second, third, third + (bits >> 2 & 1)};
}

OSN_INLINE vf vf_expand(vf rest, vf_expansion from, const float *dense) {
    const float each[] = {dense[0], dense[from.second], dense[from.third], dense[from.fourth]};
    return vf_select(from.lanes, vf_load(each), rest);
}
#endif

#endif

/* The vector operations that kernels are written in. A kernel source is compiled once for each CPU
 * level, with OSN_LEVEL_SCALAR, _SSE2, _AVX2, _AVX512, _NEON or _WASM defined, and names its
 * table OSN_KERNEL(name). A source that gains nothing from 16 lanes defines OSN_AT_MOST_8_LANES
 * first.
 *
 *   vf  WIDTH floats, one for each bone or vertex      vm  a lane mask from a comparison
 *   v4  four floats, such as a matrix row
 *
 * No load or store needs alignment. fma(a, b, c) is a * b + c and fnma(a, b, c) is c - a * b; they
 * round once where the level has the instruction. vf_load_rows turns WIDTH rows of four floats into
 * four vectors, and vf_store_rows turns them back. vm_from_bits sets lane i from bit i. The
 * v4_shuffle gives the lanes that its four constants name. */
#ifndef OSN_SIMD_SIMD_H
#define OSN_SIMD_SIMD_H

#include "base/env.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_MSC_VER)
#define OSN_INLINE static __forceinline
#elif !defined(__GNUC__)
#define OSN_INLINE static inline
#elif defined(OSN_INSTRUMENTED) || !defined(__OPTIMIZE__)
/* Such builds are not for speed, and forced inlining would take them minutes to compile. */
#define OSN_INLINE static inline __attribute__((unused))
#else
#define OSN_INLINE static inline __attribute__((always_inline, unused))
#endif

#if defined(__GNUC__)
#define OSN_PREFETCH(address) __builtin_prefetch(address)
#else
#define OSN_PREFETCH(address) ((void)(address))
#endif

/* Takes a number, since the range may lie past the end of any object. */
OSN_INLINE void osn_prefetch_range(uintptr_t first, size_t bytes) {
    for (size_t at = 0; at < bytes; at += OSN_CACHE_LINE)
        OSN_PREFETCH((const void *)(first + at)); // NOLINT(performance-no-int-to-ptr)
}

#if defined(OSN_LEVEL_AVX512) && defined(OSN_AT_MOST_8_LANES)
#define OSN_KERNEL(name) name##_avx512
#define OSN_LEVEL_AVX2
#include "simd/avx2.h"
#elif defined(OSN_LEVEL_AVX512)
#define OSN_KERNEL(name) name##_avx512
#include "simd/avx512.h"
#elif defined(OSN_LEVEL_AVX2)
#define OSN_KERNEL(name) name##_avx2
#include "simd/avx2.h"
#elif defined(OSN_LEVEL_SSE2)
#define OSN_KERNEL(name) name##_sse2
#include "simd/narrow.h"
#elif defined(OSN_LEVEL_NEON)
#define OSN_KERNEL(name) name##_neon
#include "simd/narrow.h"
#elif defined(OSN_LEVEL_WASM)
#define OSN_KERNEL(name) name##_wasm
#include "simd/narrow.h"
#else
#define OSN_KERNEL(name) name##_scalar
#include "simd/scalar.h"
#endif

#endif

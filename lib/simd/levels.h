/* Declares the tables that a kernel source defines at each level, and picks one. */
#ifndef OSN_SIMD_LEVELS_H
#define OSN_SIMD_LEVELS_H

#include <ossein/core.h>

#define OSN_DECLARE_KERNELS(type, name)                                                    \
    extern const type name##_scalar, name##_sse2, name##_avx2, name##_avx512, name##_neon, \
        name##_wasm

#if defined(OSN_HAVE_AVX2)
#define OSN_PICK_KERNELS(name, level)           \
    ((level) == OSN_CPU_AVX512 ? &name##_avx512 \
     : (level) == OSN_CPU_AVX2 ? &name##_avx2   \
     : (level) == OSN_CPU_SSE2 ? &name##_sse2   \
                               : &name##_scalar)
#elif defined(OSN_HAVE_NEON)
#define OSN_PICK_KERNELS(name, level) ((level) == OSN_CPU_NEON ? &name##_neon : &name##_scalar)
#elif defined(OSN_HAVE_WASM)
#define OSN_PICK_KERNELS(name, level) ((level) == OSN_CPU_WASM ? &name##_wasm : &name##_scalar)
#else
#define OSN_PICK_KERNELS(name, level) ((void)(level), &name##_scalar)
#endif

#endif

#include "base/env.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"best", "scalar", "sse2", "avx2", "neon", "avx512", "wasm"};

const char *osn_cpu_name(osn_cpu level) {
    return names[(size_t)level < OSN_COUNT_OF(names) ? level : OSN_CPU_BEST];
}

#if defined(OSN_HAVE_AVX2) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>

/* A bit for each set of registers that the system saves: 1 and 2 for AVX, 5 to 7 for AVX-512. */
static unsigned saved_registers(void) {
    return (unsigned)_xgetbv(0);
}
#endif

static osn_cpu detect(void) {
#if defined(OSN_HAVE_AVX2) && defined(_MSC_VER)
    int features[4];
    __cpuid(features, 1);
    bool saved_by_system = features[2] >> 27 & 1, fma = features[2] >> 12 & 1;
    unsigned saved = saved_by_system ? saved_registers() : 0;
    __cpuid(features, 0);
    if (features[0] >= 7 && fma && (saved & 0x06) == 0x06) {
        const unsigned avx2 = 1U << 5, avx512_f_dq_bw_vl = 0xC0030000U;
        __cpuidex(features, 7, 0);
        unsigned has = (unsigned)features[1];
        if ((has & avx512_f_dq_bw_vl) == avx512_f_dq_bw_vl && (saved & 0xE0) == 0xE0)
            return OSN_CPU_AVX512;
        if (has & avx2)
            return OSN_CPU_AVX2;
    }
#elif defined(OSN_HAVE_AVX2)
    /* These also ask whether the system saves the wider registers. */
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                       __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw")
                   ? OSN_CPU_AVX512
                   : OSN_CPU_AVX2;
#endif
#if defined(OSN_HAVE_SSE2)
    return OSN_CPU_SSE2;
#elif defined(OSN_HAVE_NEON)
    return OSN_CPU_NEON;
#elif defined(OSN_HAVE_WASM)
    return OSN_CPU_WASM;
#else
    return OSN_CPU_SCALAR;
#endif
}

/* SSE2, NEON and WebAssembly are equally wide, so each stands for the others as a cap. */
static osn_cpu apply_cap(osn_cpu level, osn_cpu cap) {
    if (cap == OSN_CPU_SCALAR)
        return OSN_CPU_SCALAR;
    if (level != OSN_CPU_AVX2 && level != OSN_CPU_AVX512)
        return level;
    if (cap == OSN_CPU_SSE2 || cap == OSN_CPU_NEON || cap == OSN_CPU_WASM)
        return OSN_CPU_SSE2;
    return cap == OSN_CPU_AVX2 ? OSN_CPU_AVX2 : level;
}

static osn_cpu environment_cap(void) {
    const char *name = getenv("OSSEIN_CPU");
    for (size_t level = 0; name && level < OSN_COUNT_OF(names); level++)
        if (strcmp(name, names[level]) == 0)
            return (osn_cpu)level;
    return OSN_CPU_BEST;
}

osn_cpu osn_cpu_select(osn_cpu cap) {
    static atomic_int known;
    osn_cpu level = (osn_cpu)atomic_load_explicit(&known, memory_order_relaxed);
    if (level == OSN_CPU_BEST) {
        level = apply_cap(detect(), environment_cap());
        atomic_store_explicit(&known, (int)level, memory_order_relaxed);
    }
    return apply_cap(level, cap);
}

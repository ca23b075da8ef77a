/* Between three vectors, of x, y and z, and WIDTH vertices that lie `stride` bytes apart. No other
 * byte is read or written, and nothing needs alignment.
 *
 *   vf_load_triples, vf_store_triples  three floats for each vertex
 *   vf_store_sixes                     two triples side by side, as a position and its normal
 *   vf_pack_triples, vf_pack_sixes     the same stores where there are no gaps
 *   vf_inverse_sqrt                    of a normal number, to within a few roundings */
#ifndef OSN_SIMD_VERTICES_VERTICES_H
#define OSN_SIMD_VERTICES_VERTICES_H

#include "simd/simd.h"

#include <string.h>

#if defined(OSN_LEVEL_AVX2) || defined(OSN_LEVEL_SSE2)
#include "simd/vertices/x86.h"
#elif defined(OSN_LEVEL_NEON)
#include "simd/vertices/neon.h"
#elif defined(OSN_LEVEL_WASM)
#include "simd/vertices/wasm.h"
#else

OSN_INLINE void vf_load_triples(vf v[3], const char *first, size_t stride) {
    (void)stride;
    memcpy(v, first, 3 * sizeof *v);
}

OSN_INLINE void vf_pack_triples(char *first, const vf v[3]) {
    for (size_t i = 0; i < 3; i++)
        memcpy(first + i * sizeof *v, &v[i], sizeof *v);
}

OSN_INLINE void vf_store_triples(char *first, size_t stride, const vf v[3]) {
    (void)stride;
    vf_pack_triples(first, v);
}

OSN_INLINE void vf_pack_sixes(char *first, const vf a[3], const vf b[3]) {
    vf_pack_triples(first, a);
    vf_pack_triples(first + 3 * sizeof *a, b);
}

OSN_INLINE void vf_store_sixes(char *first, size_t stride, const vf a[3], const vf b[3]) {
    (void)stride;
    vf_pack_sixes(first, a, b);
}

#endif

#if !defined(OSN_LEVEL_AVX2) && !defined(OSN_LEVEL_SSE2)
OSN_INLINE vf vf_inverse_sqrt(vf a) {
    return vf_div(vf_set(1), vf_sqrt(a));
}
#endif
#endif

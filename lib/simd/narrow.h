/* vf for the levels whose widest register is a v4. */
#ifndef OSN_SIMD_NARROW_H
#define OSN_SIMD_NARROW_H

#if defined(OSN_LEVEL_NEON)
#include "simd/neon.h"
#elif defined(OSN_LEVEL_WASM)
#include "simd/wasm.h"
#else
#include "simd/x86.h"
#endif

enum { WIDTH = 4 };
typedef v4 vf;
typedef v4_mask vm;

#define vf_load v4_load
#define vf_store v4_store
#define vf_set v4_set
#define vf_add v4_add
#define vf_sub v4_sub
#define vf_mul v4_mul
#define vf_div v4_div
#define vf_min v4_min
#define vf_max v4_max
#define vf_sqrt v4_sqrt
#define vf_abs v4_abs
#define vf_flip v4_flip
#define vf_less v4_less
#define vm_any v4_any
#define vm_from_bits v4_from_bits
#define vf_select v4_select
#define vf_fma v4_fma
#define vf_fnma v4_fnma

OSN_INLINE void vf_load_rows(vf out[4], const float *const rows[WIDTH], size_t offset) {
    for (int i = 0; i < 4; i++)
        out[i] = v4_load(rows[i] + offset);
    v4_transpose(out);
}

OSN_INLINE void vf_store_rows(float *first, size_t stride, vf a, vf b, vf c, vf d) {
    v4 rows[4] = {a, b, c, d};
    v4_transpose(rows);
    for (size_t i = 0; i < 4; i++)
        v4_store(first + i * stride, rows[i]);
}

#endif

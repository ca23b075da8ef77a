/* vertices.h with WebAssembly's loads and stores of single lanes. */
#ifndef OSN_SIMD_VERTICES_WASM_H
#define OSN_SIMD_VERTICES_WASM_H

OSN_INLINE void vf_load_triples(vf v[3], const char *first, size_t stride) {
    v4 rows[4];
    for (size_t i = 0; i < 4; i++, first += stride)
        rows[i] = wasm_v128_load32_lane(first + 8, wasm_v128_load64_zero(first), 2);
    v4_transpose(rows);
    for (size_t i = 0; i < 3; i++)
        v[i] = rows[i];
}

OSN_INLINE void vf_store_triples(char *first, size_t stride, const vf v[3]) {
    v4 rows[4] = {v[0], v[1], v[2], v[2]};
    v4_transpose(rows);
    for (size_t i = 0; i < 4; i++, first += stride) {
        wasm_v128_store64_lane(first, rows[i], 0);
        wasm_v128_store32_lane(first + 8, rows[i], 2);
    }
}

OSN_INLINE void vf_store_sixes(char *first, size_t stride, const vf a[3], const vf b[3]) {
    v4 rows[4] = {a[0], a[1], a[2], b[0]};
    v4_transpose(rows);
    v4 low = wasm_i32x4_shuffle(b[1], b[2], 0, 4, 1, 5);
    v4 high = wasm_i32x4_shuffle(b[1], b[2], 2, 6, 3, 7);
    for (size_t i = 0; i < 4; i++)
        wasm_v128_store(first + i * stride, rows[i]);
    wasm_v128_store64_lane(first + 16, low, 0);
    wasm_v128_store64_lane(first + stride + 16, low, 1);
    wasm_v128_store64_lane(first + 2 * stride + 16, high, 0);
    wasm_v128_store64_lane(first + 3 * stride + 16, high, 1);
}

OSN_INLINE void vf_pack_triples(char *first, const vf v[3]) {
    vf_store_triples(first, 12, v);
}

OSN_INLINE void vf_pack_sixes(char *first, const vf a[3], const vf b[3]) {
    vf_store_sixes(first, 24, a, b);
}

#endif

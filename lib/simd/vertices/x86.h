/* vertices.h for SSE2 and AVX2. AVX shuffles work within each half of a register, so one sequence
 * serves both: each half holds four vertices. */
#ifndef OSN_SIMD_VERTICES_X86_H
#define OSN_SIMD_VERTICES_X86_H

#if defined(OSN_LEVEL_AVX2)
#define vf_rough_inverse_sqrt _mm256_rsqrt_ps
#define vf_splice(a, b) _mm256_blend_ps(a, b, 0xCC)
#define vf_zip_low _mm256_unpacklo_ps
#define vf_zip_high _mm256_unpackhi_ps
#define vf_pick(a, i, j, b, k, l) _mm256_shuffle_ps(a, b, _MM_SHUFFLE(l, k, j, i))
#define vf_half(a, half) ((half) ? _mm256_extractf128_ps(a, 1) : _mm256_castps256_ps128(a))
#else
#define vf_rough_inverse_sqrt _mm_rsqrt_ps
#define vf_splice(a, b) vf_pick(a, 0, 1, b, 2, 3)
#define vf_zip_low _mm_unpacklo_ps
#define vf_zip_high _mm_unpackhi_ps
#define vf_pick(a, i, j, b, k, l) _mm_shuffle_ps(a, b, _MM_SHUFFLE(l, k, j, i))
#define vf_half(a, half) (a)
#endif

/* The estimate and one Newton step: a shorter wait than a root and a division. */
OSN_INLINE vf vf_inverse_sqrt(vf a) {
    vf rough = vf_rough_inverse_sqrt(a);
    return vf_mul(rough, vf_fnma(vf_mul(a, rough), vf_mul(rough, vf_set(0.5f)), vf_set(1.5f)));
}

/* x, y, y, z */
OSN_INLINE v4 v4_load_triple(const char *at) {
    __m128i xy = _mm_loadl_epi64((const void *)at), yz = _mm_loadl_epi64((const void *)(at + 4));
    return _mm_castsi128_ps(_mm_unpacklo_epi64(xy, yz));
}

OSN_INLINE void vf_load_triples(vf v[3], const char *first, size_t stride) {
    vf rows[4];
    for (size_t i = 0; i < 4; i++) {
#if defined(OSN_LEVEL_AVX2)
        rows[i] =
            vf_join(v4_load_triple(first + i * stride), v4_load_triple(first + (i + 4) * stride));
#else
        rows[i] = v4_load_triple(first + i * stride);
#endif
    }
    vf xy_01 = vf_zip_low(rows[0], rows[1]), xy_23 = vf_zip_low(rows[2], rows[3]);
    vf yz_01 = vf_zip_high(rows[0], rows[1]), yz_23 = vf_zip_high(rows[2], rows[3]);
    v[0] = vf_pick(xy_01, 0, 1, xy_23, 0, 1);
    v[1] = vf_pick(xy_01, 2, 3, xy_23, 2, 3);
    v[2] = vf_pick(yz_01, 2, 3, yz_23, 2, 3);
}

/* Writes `count` registers' first halves in a row, then their second halves. Pairing the halves
 * first costs less than twice as many stores. */
OSN_INLINE void vf_store_halves(char *first, const vf *v, size_t count) {
#if defined(OSN_LEVEL_AVX2)
    for (size_t i = 0; i < 2 * count; i += 2) {
        vf a = v[i % count], b = v[(i + 1) % count];
        vf_store((void *)(first + 16 * i), i + 1 < count ? _mm256_insertf128_ps(a, vf_half(b, 0), 1)
                                           : i < count   ? _mm256_blend_ps(a, b, 0xF0)
                                                         : _mm256_permute2f128_ps(a, b, 0x31));
    }
#else
    for (size_t i = 0; i < count; i++)
        vf_store((void *)(first + 16 * i), v[i]);
#endif
}

OSN_INLINE void vf_pack_triples(char *first, const vf v[3]) {
    vf xy = vf_pick(v[0], 0, 2, v[1], 0, 2), yz = vf_pick(v[1], 1, 3, v[2], 1, 3);
    vf zx = vf_pick(v[2], 0, 2, v[0], 1, 3);
    vf out[3] = {vf_pick(xy, 0, 2, zx, 0, 2), vf_pick(yz, 0, 2, xy, 1, 3),
                 vf_pick(zx, 1, 3, yz, 1, 3)};
    vf_store_halves(first, out, 3);
}

OSN_INLINE void vf_pack_sixes(char *first, const vf a[3], const vf b[3]) {
    vf pairs[2][3] = {{vf_zip_low(a[0], a[1]), vf_zip_low(a[2], b[0]), vf_zip_low(b[1], b[2])},
                      {vf_zip_high(a[0], a[1]), vf_zip_high(a[2], b[0]), vf_zip_high(b[1], b[2])}};
    vf out[6];
    for (size_t i = 0; i < 2; i++) {
        out[3 * i] = vf_pick(pairs[i][0], 0, 1, pairs[i][1], 0, 1);
        out[3 * i + 1] = vf_splice(pairs[i][2], pairs[i][0]);
        out[3 * i + 2] = vf_pick(pairs[i][1], 2, 3, pairs[i][2], 2, 3);
    }
    vf_store_halves(first, out, 6);
}

/* Left to itself, GCC keeps a pointer for every lane on the stack and steps them all. */
OSN_INLINE char *opaque(char *at) {
#if defined(__GNUC__)
    __asm__("" : "+r"(at));
#endif
    return at;
}

/* Two floats for each of four vertices. */
OSN_INLINE void v4_store_pair(char *at, v4 low, v4 high, size_t vertex) {
    v4 both = vertex < 2 ? low : high;
    if (vertex % 2)
        _mm_storeh_pi((void *)at, both);
    else
        _mm_storel_pi((void *)at, both);
}

OSN_INLINE void vf_store_triples(char *first, size_t stride, const vf v[3]) {
    vf low = vf_zip_low(v[0], v[1]), high = vf_zip_high(v[0], v[1]);
    float z[WIDTH];
    vf_store(z, v[2]);
    for (size_t i = 0; i < WIDTH; i++, first = opaque(first + stride)) {
        v4_store_pair(first, vf_half(low, i / 4), vf_half(high, i / 4), i % 4);
        memcpy(first + 8, &z[i], sizeof *z);
    }
}

OSN_INLINE void vf_store_sixes(char *first, size_t stride, const vf a[3], const vf b[3]) {
    vf front_01 = vf_zip_low(a[0], a[1]), front_23 = vf_zip_high(a[0], a[1]);
    vf middle_01 = vf_zip_low(a[2], b[0]), middle_23 = vf_zip_high(a[2], b[0]);
    vf back_01 = vf_zip_low(b[1], b[2]), back_23 = vf_zip_high(b[1], b[2]);
    vf rows[4] = {
        vf_pick(front_01, 0, 1, middle_01, 0, 1), vf_pick(front_01, 2, 3, middle_01, 2, 3),
        vf_pick(front_23, 0, 1, middle_23, 0, 1), vf_pick(front_23, 2, 3, middle_23, 2, 3)};
    for (size_t i = 0; i < WIDTH; i++, first = opaque(first + stride)) {
        v4_store((void *)first, vf_half(rows[i % 4], i / 4));
        v4_store_pair(first + 16, vf_half(back_01, i / 4), vf_half(back_23, i / 4), i % 4);
    }
}

#endif

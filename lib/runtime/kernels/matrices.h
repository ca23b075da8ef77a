/* Building local matrices WIDTH at a time, and multiplying them one by one. */
#ifndef OSN_RUNTIME_KERNELS_MATRICES_H
#define OSN_RUNTIME_KERNELS_MATRICES_H

#include "runtime/kernels/wide.h"

/* A rotation matrix is the identity plus `factor` times `rows`. The factor is 2 / |q|^2, which does
 * the normalising; nothing else waits for that division. */
typedef struct wide_rotation {
    wide_vec3 rows[3];
    vf factor;
} wide_rotation;

OSN_INLINE wide_rotation rotation_of(wide_quat q) {
    vf w = q.w, x = q.v.x, y = q.v.y, z = q.v.z;
    vf less_xx = vf_fnma(x, x, vf_set(0)), less_yy = vf_fnma(y, y, vf_set(0));
    vf less_yy_zz = vf_fnma(z, z, less_yy);
    vf square = vf_sub(vf_fma(x, x, vf_fma(w, w, vf_set(TINY))), less_yy_zz);
    vf xy = vf_mul(x, y), xz = vf_mul(x, z), yz = vf_mul(y, z);
    return (wide_rotation){{{less_yy_zz, vf_fnma(w, z, xy), vf_fma(w, y, xz)},
                            {vf_fma(w, z, xy), vf_fnma(z, z, less_xx), vf_fnma(w, x, yz)},
                            {vf_fnma(w, y, xz), vf_fma(w, x, yz), vf_add(less_xx, less_yy)}},
                           vf_div(vf_set(2), square)};
}

/* A row of `factor` times the rotation's rows, plus `size` times the identity. */
OSN_INLINE wide_vec3 rotation_row(const wide_rotation *rotation, size_t row, vf factor, vf size) {
    wide_vec3 terms = rotation->rows[row];
    return (wide_vec3){row == 0 ? vf_fma(terms.x, factor, size) : vf_mul(terms.x, factor),
                       row == 1 ? vf_fma(terms.y, factor, size) : vf_mul(terms.y, factor),
                       row == 2 ? vf_fma(terms.z, factor, size) : vf_mul(terms.z, factor)};
}

/* The span is osn_rig_local_span's for this level. */
enum { LOCAL_ROW = (int)WIDTH > OSN_GROUP ? OSN_BLOCK : OSN_GROUP, LOCAL_LANE = 3 * LOCAL_ROW };

/* `locals` points to the block's. */
OSN_INLINE void store_row(float *locals, size_t lane, size_t row, wide_vec3 linear, vf shift) {
    float *first = locals + osn_local_offset((uint32_t)lane, LOCAL_ROW) + row * LOCAL_ROW;
#if defined(OSN_SIXTEEN_LANES) || defined(OSN_LEVEL_AVX2)
    vf rows[4] = {linear.x, linear.y, linear.z, shift};
    vf_transpose_fours(rows);
    for (size_t i = 0; i < 4; i++)
        vf_store(first + i * LOCAL_LANE, rows[i]);
#else
    vf_store_rows(first, LOCAL_LANE, linear.x, linear.y, linear.z, shift);
#endif
}

OSN_INLINE v4 multiply_row(v4 row, v4 x, v4 y, v4 z) {
    v4 sum = v4_fma(v4_splat(row, 0), x, v4_only_last(row));
    return v4_fma(v4_splat(row, 2), z, v4_fma(v4_splat(row, 1), y, sum));
}

#if defined(OSN_SIXTEEN_LANES) || defined(OSN_LEVEL_AVX2)
OSN_INLINE __m256 multiply_rows(__m256 rows, __m256 x, __m256 y, __m256 z) {
    __m256i bits = _mm256_castps_si256(rows);
    __m256 sum = _mm256_blend_ps(_mm256_setzero_ps(), rows, 0x88);
    sum = _mm256_fmadd_ps(_mm256_castsi256_ps(_mm256_shuffle_epi32(bits, 0x00)), x, sum);
    sum = _mm256_fmadd_ps(_mm256_castsi256_ps(_mm256_shuffle_epi32(bits, 0x55)), y, sum);
    return _mm256_fmadd_ps(_mm256_castsi256_ps(_mm256_shuffle_epi32(bits, 0xAA)), z, sum);
}
#endif

/* The rows of `right` lie `stride` floats apart. The product may be either operand. */
OSN_INLINE void multiply(float *product, const float *left, const float *right, size_t stride) {
#if defined(OSN_SIXTEEN_LANES) || defined(OSN_LEVEL_AVX2)
    /* The first two rows share a register. */
    __m256 x = _mm256_broadcast_ps((const v4 *)right);
    __m256 y = _mm256_broadcast_ps((const v4 *)(right + stride));
    __m256 z = _mm256_broadcast_ps((const v4 *)(right + 2 * stride));
    __m256 rows = _mm256_loadu_ps(left);
    v4 last = v4_load(left + 8);
    _mm256_storeu_ps(product, multiply_rows(rows, x, y, z));
    v4_store(product + 8, multiply_row(last, _mm256_castps256_ps128(x), _mm256_castps256_ps128(y),
                                       _mm256_castps256_ps128(z)));
#else
    v4 x = v4_load(right), y = v4_load(right + stride), z = v4_load(right + 2 * stride);
    for (size_t row = 0; row < 12; row += 4)
        v4_store(product + row, multiply_row(v4_load(left + row), x, y, z));
#endif
}

/* Multiplies local matrices by their parents' finished ones. The joins belong to the chunk of
 * `blocks`, and begin with all its roots. */
OSN_INLINE void join_bones(const osn_rig *rig, osn_blocks blocks, const osn_join *join,
                           const osn_join *stop, const float *locals, osn_matrix *out) {
    static const float identity[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    float *matrices = (float *)out;
    for (size_t roots = rig->chunks[blocks.first / OSN_CHUNK_BLOCKS].root_count; roots;
         roots--, join++)
        multiply(matrices + join->own, identity, locals + join->local, LOCAL_ROW);
    for (; join < stop; join++)
        multiply(matrices + join->own, matrices + join->parent, locals + join->local, LOCAL_ROW);
}

OSN_INLINE void join_chunk(const osn_rig *rig, osn_blocks blocks, const float *locals,
                           osn_matrix *out) {
    join_bones(rig, blocks, rig->joins + blocks.first * OSN_BLOCK,
               rig->joins + osn_rig_end(rig, blocks), locals, out);
}

OSN_INLINE void fetch_upcoming(const osn_output *output, size_t block, size_t lane) {
    size_t first = block * OSN_BLOCK + lane;
    if (lane % OSN_GROUP == 0)
        osn_prefetch_range((uintptr_t)output->upcoming + first * sizeof(osn_matrix),
                           ((int)WIDTH > OSN_GROUP ? WIDTH : OSN_GROUP) * sizeof(osn_matrix));
}

#endif

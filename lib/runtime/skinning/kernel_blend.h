/* For kernels.c: each lane's matrix in one block, as twelve vectors row by row. */
#ifndef OSN_SKINNING_KERNEL_BLEND_H
#define OSN_SKINNING_KERNEL_BLEND_H

#include "runtime/skinning/kernels.h"
#include "simd/simd.h"

#include <float.h>

OSN_INLINE void blend_rigid(vf m[12], const osn_matrix *matrix) {
    for (int i = 0; i < 12; i++)
        m[i] = vf_set(matrix->m[i / 4][i % 4]);
}

OSN_INLINE void blend_shared(vf m[12], const osn_matrix *matrices, const uint32_t *slots,
                             const float *weights, size_t terms) {
    vf weight = vf_load(weights);
    const float *matrix = (const float *)matrices + slots[0];
    for (int i = 0; i < 12; i++)
        m[i] = vf_mul(vf_set(matrix[i]), weight);
    for (size_t term = 1; term < terms; term++) {
        matrix = (const float *)matrices + slots[term];
        weight = vf_load(weights + term * WIDTH);
        for (int i = 0; i < 12; i++)
            m[i] = vf_fma(vf_set(matrix[i]), weight, m[i]);
    }
}

OSN_INLINE void add_rows(vf sum[4], const float *const rows[WIDTH], size_t offset, vf weight) {
    vf row[4];
    vf_load_rows(row, rows, offset);
    for (int i = 0; i < 4; i++)
        sum[i] = vf_fma(row[i], weight, sum[i]);
}

OSN_INLINE void blend_gathered(vf m[12], const osn_matrix *matrices, const uint32_t *slots,
                               const float *weights, size_t terms) {
    for (int i = 0; i < 12; i++)
        m[i] = vf_set(0);
    for (size_t term = 0; term < terms; term++, slots += WIDTH, weights += WIDTH) {
        const float *rows[WIDTH];
        for (int lane = 0; lane < WIDTH; lane++)
            rows[lane] = (const float *)&matrices[slots[lane]];
        for (size_t row = 0; row < 12; row += 4)
            add_rows(m + row, rows, row, vf_load(weights));
    }
}

OSN_INLINE vf dot4(const vf a[4], const vf b[4]) {
    return vf_fma(a[0], b[0], vf_fma(a[1], b[1], vf_fma(a[2], b[2], vf_mul(a[3], b[3]))));
}

/* Each column of `moved` is a quaternion; the matrix's is the vector part of that divided by q. */
OSN_INLINE void divide_by_rotation(vf m[12], const vf moved[16], const vf q[4]) {
    vf factor = vf_div(vf_set(1), vf_max(dot4(q, q), vf_set(FLT_MIN)));
    vf w = vf_mul(q[0], factor);
    vf axis[3] = {vf_mul(q[1], factor), vf_mul(q[2], factor), vf_mul(q[3], factor)};
    for (int row = 0; row < 3; row++) {
        int next = (row + 1) % 3, last = (row + 2) % 3;
        for (int column = 0; column < 4; column++) {
            const vf *vector = moved + 4 + column;
            vf sum = vf_fnma(moved[column], axis[row], vf_mul(vector[4 * row], w));
            sum = vf_fma(axis[next], vector[4 * last], sum);
            m[4 * row + column] = vf_fnma(axis[last], vector[4 * next], sum);
        }
    }
}

/* Each rotation takes the sign that is nearer to that of the vertex's largest weight. */
OSN_INLINE void blend_dual(vf m[12], const osn_dual_bone *duals, const uint32_t *slots,
                           const float *weights, size_t terms) {
    vf moved[16], sum[4], lead[4];
    for (int i = 0; i < 16; i++)
        moved[i] = sum[i % 4] = lead[i % 4] = vf_set(0);
    for (size_t term = 0; term < terms; term++, slots += WIDTH, weights += WIDTH) {
        const float *rows[WIDTH];
        for (int lane = 0; lane < WIDTH; lane++)
            rows[lane] = (const float *)&duals[slots[lane]];
        vf q[4];
        vf_load_rows(q, rows, offsetof(osn_dual_bone, rotation) / sizeof(float));
        for (int i = 0; i < 4 && term == 0; i++)
            lead[i] = q[i];
        vf weight = vf_flip(vf_load(weights), dot4(q, lead));
        for (int i = 0; i < 4; i++)
            sum[i] = vf_fma(q[i], weight, sum[i]);
        for (size_t row = 0; row < 16; row += 4)
            add_rows(moved + row, rows, row, weight);
    }
    divide_by_rotation(m, moved, sum);
}

OSN_INLINE void blend(vf m[12], const osn_skin_run *run, const osn_block *block, bool dual) {
    const uint32_t *slots = run->slots + block->slots;
    const float *weights = run->weights + block->weights;
    if (!dual && block->kind == OSN_BLOCK_SHARED)
        blend_shared(m, run->matrices, slots, weights, block->terms);
    else if (block->kind != OSN_BLOCK_GATHERED)
        blend_rigid(m, &run->matrices[*slots]);
    else if (dual)
        blend_dual(m, run->duals, slots, weights, block->terms);
    else
        blend_gathered(m, run->matrices, slots, weights, block->terms);
}

#endif

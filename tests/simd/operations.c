#include "simd/lanes.h"

static void check_floats(test_random *random) {
    float a[WIDTH], b[WIDTH], c[WIDTH];
    fill(random, a, WIDTH);
    fill(random, b, WIDTH);
    fill(random, c, WIDTH);
    vf x = vf_load(a), y = vf_load(b), z = vf_load(c);
    ASSERT_LANES(vf_add(x, vf_set(b[0])), a[i] + b[0]);
    ASSERT_LANES(vf_sub(x, y), a[i] - b[i]);
    ASSERT_LANES(vf_mul(x, y), a[i] * b[i]);
    ASSERT_LANES(vf_div(x, y), a[i] / b[i]);
    ASSERT_LANES(vf_fma(x, y, z), a[i] * b[i] + c[i]);
    ASSERT_LANES(vf_fnma(x, y, z), c[i] - a[i] * b[i]);
    ASSERT_LANES(vf_min(x, y), fminf(a[i], b[i]));
    ASSERT_LANES(vf_max(x, y), fmaxf(a[i], b[i]));
    ASSERT_LANES(vf_sqrt(vf_abs(x)), sqrtf(fabsf(a[i])));
    ASSERT_LANES(vf_flip(x, y), b[i] < 0 ? -a[i] : a[i]);
    ASSERT_LANES(vf_select(vf_less(x, y), z, x), a[i] < b[i] ? c[i] : a[i]);
    unsigned bits = test_below(random, 1U << WIDTH);
    ASSERT_LANES(vf_select(vm_from_bits(bits), x, y), bits >> i & 1 ? a[i] : b[i]);
    ck_assert(vm_any(vm_from_bits(1U << test_below(random, WIDTH))) && !vm_any(vf_less(x, x)));
}

static void check_rows(test_random *random) {
    enum { STRIDE = 7, OFFSET = 1 };
    float table[WIDTH][STRIDE], stored[WIDTH][STRIDE];
    const float *rows[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
        fill(random, table[i], STRIDE);
        memcpy(stored[i], table[i], sizeof table[i]);
        memset(stored[i] + OFFSET, 0, 4 * sizeof(float));
        rows[i] = table[i];
    }
    vf columns[4];
    vf_load_rows(columns, rows, OFFSET);
    for (int column = 0; column < 4; column++)
        ASSERT_LANES(columns[column], table[i][OFFSET + column]);
    vf_store_rows((float *)stored + OFFSET, STRIDE, columns[0], columns[1], columns[2], columns[3]);
    ck_assert_mem_eq(stored, table, sizeof table);

    const float *row = table[0];
    float got[4];
    v4_store(got, v4_shuffle(v4_load(row), 2, 0, 3, 3));
    assert_lanes("v4_shuffle", got, (float[]){row[2], row[0], row[3], row[3]}, 4);
    v4_store(got,
             v4_fma(v4_splat(v4_load(row), 1), v4_make(1, 2, 3, 4), v4_only_last(v4_set(128))));
    assert_lanes("v4_fma", got, (float[]){row[1], 2 * row[1], 3 * row[1], 4 * row[1] + 128}, 4);
}

static void check(test_random *random) {
    check_floats(random);
    check_rows(random);
}

const simd_check OSN_KERNEL(simd_floats) = {check};

#define OSN_AT_MOST_8_LANES /* as in the skinning kernels */
#include "simd/lanes.h"
#include "simd/vertices/vertices.h"

enum { STRIDE = 7 };

/* The first `count` floats of each vertex are those of `table`, and all others are still zero. */
static void assert_stored(const char *operation, const float *got, const float *table, int count,
                          int stride) {
    float want[WIDTH * STRIDE] = {0};
    for (int i = 0; i < WIDTH; i++)
        for (int j = 0; j < count; j++)
            want[i * stride + j] = table[i * STRIDE + j];
    assert_lanes(operation, got, want, WIDTH * STRIDE);
}

static void check_vertices(test_random *random) {
    float table[WIDTH * STRIDE], stored[4][WIDTH * STRIDE] = {{0}};
    const size_t stride = STRIDE * sizeof(float);
    fill(random, table, sizeof table / sizeof *table);
    vf a[3], b[3];
    vf_load_triples(a, (const char *)table, stride);
    vf_load_triples(b, (const char *)(table + 3), stride);
    for (int axis = 0; axis < 3; axis++)
        ASSERT_LANES(b[axis], table[i * STRIDE + 3 + axis]);

    vf_store_triples((char *)stored[0], stride, a);
    assert_stored("vf_store_triples", stored[0], table, 3, STRIDE);
    vf_store_sixes((char *)stored[1], stride, a, b);
    assert_stored("vf_store_sixes", stored[1], table, 6, STRIDE);
    vf_pack_triples((char *)stored[2], a);
    assert_stored("vf_pack_triples", stored[2], table, 3, 3);
    vf_pack_sixes((char *)stored[3], a, b);
    assert_stored("vf_pack_sixes", stored[3], table, 6, 6);

    float ones[WIDTH];
    vf_store(ones, vf_mul(vf_abs(a[0]), vf_inverse_sqrt(vf_mul(a[0], a[0]))));
    for (int i = 0; i < WIDTH; i++)
        ck_assert_float_eq_tol(ones[i], 1, 1e-6f);
}

const simd_check OSN_KERNEL(simd_vertices) = {check_vertices};

#include "simd/operations.h"

#include "simd/integers.h"

static void assert_lanes(const char *operation, const float *got, const float *want, int count) {
    if (!test_same_bytes(got, want, (size_t)count * sizeof *got))
        ck_abort_msg("%s is wrong with %d lanes", operation, count);
}

/* `lane` is an expression in `i`. */
#define ASSERT_LANES(vector, lane)               \
    do {                                         \
        float got[WIDTH], want[WIDTH];           \
        vf_store(got, vector);                   \
        for (int i = 0; i < WIDTH; i++)          \
            want[i] = (lane);                    \
        assert_lanes(#vector, got, want, WIDTH); \
    } while (0)

/* Sums and products of these are exact, so fusing a multiply and an add changes nothing. None is
 * zero, whose sign would depend on the order of the operands. */
static void fill(test_random *random, float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = ((float)test_below(random, 128) - 63.5f) / 4;
}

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

static int32_t integer_at(const uint8_t *bytes) {
    return (int32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24);
}

static void check_integers(test_random *random) {
    uint8_t bytes[128], places[WIDTH][4] = {{0}}, windows[4];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)test_below(random, 256);
    for (int i = 0; i < WIDTH; i++)
        places[i][0] = (uint8_t)test_below(random, 13);
    for (int i = 0; i < 4; i++)
        windows[i] = (uint8_t)test_below(random, 100);
    int32_t a[WIDTH];
    for (size_t i = 0; i < WIDTH; i++)
        a[i] = integer_at(bytes + 4 * i);
    vi x = vi_load(bytes), small = vi_load((const uint8_t *)places);
    ASSERT_LANES(vi_to_float(vi_shift_signed(x, 9)), (float)(a[i] >> 9));
    ASSERT_LANES(vi_to_float(vi_sub(vi_and(x, vi_set(255)), vi_shift_left(small, 5))),
                 (float)((a[i] & 255) - 32 * places[i][0]));
    ASSERT_LANES(vi_to_float(vi_without(x, vi_high_bits(vi_add(small, small)))),
                 (float)(a[i] & ((1 << 2 * places[i][0]) - 1)));
    ASSERT_LANES(vi_to_float(vi_pick(bytes, windows, vi_prepare_places(small))),
                 (float)integer_at(bytes + windows[i / 4] + places[i][0]));

    float dense[WIDTH];
    fill(random, dense, WIDTH);
    unsigned bits = test_below(random, 1U << WIDTH), used = 0;
    ASSERT_LANES(vf_expand(vi_as_float(vi_set(0x42C80000)), vf_prepare_expansion(bits), dense),
                 bits >> i & 1 ? dense[used++] : 100);
}

const simd_checks OSN_KERNEL(simd_checks) = {check_floats, check_rows, check_integers};

#include "simd/integers/integers.h"
#include "simd/lanes.h"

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

const simd_check OSN_KERNEL(simd_integers) = {check_integers};

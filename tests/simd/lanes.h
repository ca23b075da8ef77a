/* What the checks of vector operations share. They are compiled once for each level. */
#ifndef TEST_SIMD_LANES_H
#define TEST_SIMD_LANES_H

#include "simd/checks.h"
#include "simd/simd.h"

static inline void assert_lanes(const char *operation, const float *got, const float *want,
                                int count) {
    if (!test_same_bytes(got, want, (size_t)count * sizeof *got))
        ck_abort_msg("%s is wrong with %d lanes", operation, WIDTH);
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
static inline void fill(test_random *random, float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = ((float)test_below(random, 128) - 63.5f) / 4;
}

#endif

/* Each level's vector operations, held to plain C. operations.c is compiled once for each level. */
#ifndef TEST_SIMD_OPERATIONS_H
#define TEST_SIMD_OPERATIONS_H

#include "simd/levels.h"
#include "support/support.h"

typedef void simd_check_fn(test_random *random);

typedef struct simd_checks {
    simd_check_fn *floats, *rows, *integers;
} simd_checks;

OSN_DECLARE_KERNELS(simd_checks, simd_checks);

#endif

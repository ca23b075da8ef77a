/* Each level's vector operations, held to plain C. */
#ifndef TEST_SIMD_CHECKS_H
#define TEST_SIMD_CHECKS_H

#include "simd/levels.h"
#include "support/support.h"

typedef struct simd_check {
    void (*run)(test_random *random);
} simd_check;

OSN_DECLARE_KERNELS(simd_check, simd_floats);
OSN_DECLARE_KERNELS(simd_check, simd_integers);
OSN_DECLARE_KERNELS(simd_check, simd_vertices);

#endif

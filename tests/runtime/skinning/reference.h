/* Morphs, poses and skinning in plain double precision, straight from the mesh. */
#ifndef TEST_SKINNING_REFERENCE_H
#define TEST_SKINNING_REFERENCE_H

#include "skinning/fixtures.h"

typedef struct test_frame {
    const osn_mesh *mesh; /* from test_random_mesh */
    uint32_t influences;
    bool dual; /* the textbook blend, which needs rigid matrices */
    osn_matrix matrices[RANDOM_BONES];
    float morph; /* the time, or below 0 for none */
    float poses[RANDOM_POSES];
} test_frame;

/* By attribute. `strength` is the least length that a direction had before it was normalised, by
 * which rounding is magnified. */
typedef struct test_expected {
    osn_vec3 values[3][RANDOM_VERTICES];
    double strength[3][RANDOM_VERTICES];
} test_expected;

void test_reference(const test_frame *frame, test_expected *expected);

#endif

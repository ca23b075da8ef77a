/* The parts of the tests of limits, growth and faults. */
#ifndef TEST_LIMITS_SUITE_H
#define TEST_LIMITS_SUITE_H

#include "limits/shapes.h"

void add_growth_tests(Suite *suite);

#endif

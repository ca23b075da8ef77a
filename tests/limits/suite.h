/* The parts of the tests of limits, growth and faults. */
#ifndef TEST_LIMITS_SUITE_H
#define TEST_LIMITS_SUITE_H

#include "limits/shapes.h"

/* As test_case, with an empty working folder for each test. */
TCase *folder_case(Suite *suite, const char *name);

/* The fuzzers' seeds, which have every element of their formats. */
asset whole_asset(bool mesh, const osn_options *options);

void add_file_tests(Suite *suite);
void add_growth_tests(Suite *suite);
void add_number_tests(Suite *suite);
void add_refusal_tests(Suite *suite);
void add_sweep_tests(Suite *suite);

#endif

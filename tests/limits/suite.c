#include "limits/suite.h"

Suite *test_suite(void) {
    Suite *suite = suite_create("limits");
    add_growth_tests(suite);
    return suite;
}

#include "runtime/packed/common.h"

Suite *test_suite(void) {
    Suite *suite = suite_create("packed");
    add_damage_tests(suite);
    add_opening_tests(suite);
    add_stored_tests(suite);
    return suite;
}

#include "resource/fixture.h"

Suite *test_suite(void) {
    Suite *suite = suite_create("resource");
    add_finding_tests(suite);
    add_link_tests(suite);
    add_archive_tests(suite);
    add_lifetime_tests(suite);
    add_reload_tests(suite);
    add_carry_over_tests(suite);
    add_packed_tests(suite);
    add_plugin_tests(suite);
    add_sweep_tests(suite);
    return suite;
}

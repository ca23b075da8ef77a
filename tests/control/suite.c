#include "control/fixtures.h"

static TCase *with_chain(Suite *suite, const char *name) {
    TCase *tests = test_case(suite, name);
    tcase_add_checked_fixture(tests, make_chain, free_chain);
    return tests;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("control");
    add_event_tests(with_chain(suite, "events"));
    add_fade_tests(with_chain(suite, "fades"));
    add_feet_tests(with_chain(suite, "feet"));
    add_ik_tests(with_chain(suite, "ik"));
    add_look_at_tests(with_chain(suite, "look-at"));
    add_chain_tests(with_chain(suite, "chain"));
    add_spring_tests(with_chain(suite, "spring"));
    add_ragdoll_tests(with_chain(suite, "ragdoll"));
    add_all_solver_tests(with_chain(suite, "solvers"));
    add_instance_tests(with_chain(suite, "instance"));
    add_return_tests(with_chain(suite, "returns"));
    add_rollback_tests(test_case(suite, "rollback"));
    add_slot_tests(with_chain(suite, "slots"));
    add_snapshot_tests(test_case(suite, "snapshot"));
    add_life_tests(with_chain(suite, "life"));
    add_root_motion_tests(with_chain(suite, "root motion"));
    add_splitting_tests(with_chain(suite, "splitting"));
    add_sync_tests(with_chain(suite, "sync"));
    return suite;
}

#include "control/graph/fixtures.h"

static void free_graph(void) {
    end_character(&lead);
    osn_graph_release(graph);
    graph = NULL;
    free_chain();
}

static TCase *with_chain(Suite *suite, const char *name) {
    TCase *tests = test_case(suite, name);
    tcase_add_checked_fixture(tests, make_chain, free_graph);
    return tests;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("graph");
    add_graph_node_tests(with_chain(suite, "nodes"));
    add_graph_machine_tests(with_chain(suite, "machines"));
    add_graph_inertia_tests(with_chain(suite, "inertia"));
    add_graph_file_tests(with_chain(suite, "file"));
    add_graph_reload_tests(with_chain(suite, "reload"));
    add_graph_rollback_tests(with_chain(suite, "rollback"));
    return suite;
}

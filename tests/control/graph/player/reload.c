/* New contents for a graph, and new clips, under a live character. */
#include "control/graph/fixtures.h"

#define MACHINE "clip a\nclip b\nmachine m\nstate a\nstate b\ntransition a -> b when go\n"

static void run_into_b(void) {
    add_slide("a", 1, 0, 0);
    add_slide("b", 10, 0, 10);
    run_graph("trigger go\nnumber n\n" MACHINE "output m");
    set("go", 1);
    set("n", 0.5f);
    advance(2);
}

static void replace(const char *text) {
    osn_graph *fresh = read_graph(text);
    ASSERT_OK(fresh);
    osn_graph_replace(graph, fresh);
    osn_graph_release(fresh);
}

START_TEST(parameters_states_and_times_are_kept_by_name) {
    add_slide("c", 1, 100, 100);
    run_into_b();
    replace("flag added\nnumber n\ntrigger go\nclip c\n" MACHINE
            "layer l base m input c weight n\noutput l");
    advance(1);
    ck_assert(in_state("b"));
    ASSERT_NEAR(root_x(), (3 + 100) / 2.0, 1e-4);
    replace("clip c\noutput c");
    advance(1);
    ASSERT_NEAR(root_x(), 100, 1e-4);
}

START_TEST(contents_that_do_not_fit_wait_for_their_clip) {
    run_into_b();
    replace("clip c\noutput c");
    advance(1);
    advance(1);
    ck_assert_int_eq(warnings.count, 1);
    ck_assert_ptr_nonnull(strstr(warnings.text, "keeps the graph as it was"));
    ASSERT_NEAR(root_x(), 4, 1e-4);
    add_slide("c", 1, 100, 100);
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    advance(1);
    ASSERT_NEAR(root_x(), 100, 1e-4);
}

START_TEST(a_clip_may_go_and_come_back) {
    run_into_b();
    osn_skeleton_remove_animation(chain, "b");
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    advance(1);
    ASSERT_NEAR(root_x(), 0, 1e-4);
    ck_assert_ptr_nonnull(strstr(warnings.text, "plays on without it"));
    add_slide("b", 1, 7, 7);
    ASSERT_OK(osn_skeleton_commit(chain, &error));
    ASSERT_NEAR(root_x(), 7, 1e-4);
}

START_TEST(a_reload_without_memory_is_tried_again) {
    run_into_b();
    replace("trigger go\n" MACHINE "additive twice base m input m\noutput twice");
    allocator.fail_at = allocator.calls + 1;
    ASSERT_FAILS(osn_graph_player_advance(lead.player, 1, &error), OSN_ERROR_MEMORY, "memory");
    advance(1);
    ASSERT_NEAR(node_weight("twice"), 1, 1e-6);
    ASSERT_NEAR(node_time("b"), 3, 1e-4);
}

void add_graph_reload_tests(TCase *tests) {
    tcase_add_test(tests, parameters_states_and_times_are_kept_by_name);
    tcase_add_test(tests, contents_that_do_not_fit_wait_for_their_clip);
    tcase_add_test(tests, a_clip_may_go_and_come_back);
    tcase_add_test(tests, a_reload_without_memory_is_tried_again);
}

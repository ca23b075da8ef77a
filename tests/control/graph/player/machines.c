/* State machines: conditions, exits, fades and interruption. */
#include "control/graph/fixtures.h"

#define CLOSE 1e-4

/* States a, b and c stand at 0, 100 and 1000, and each loops in one second. */
static void add_states(void) {
    add_slide("a", 1, 0, 0);
    add_slide("b", 1, 100, 100);
    add_slide("c", 1, 1000, 1000);
}

static void run_machine(const char *transitions) {
    if (!graph)
        add_states();
    char text[1024];
    snprintf(text, sizeof text,
             "number n\nflag f\nflag g\ntrigger t\ntrigger late hold 0.5\nclip a\nclip b\nclip c\n"
             "machine m\nstate a\nstate b\nstate c\n%s\noutput m",
             transitions);
    run_graph(text);
}

START_TEST(each_curve_has_its_share_at_a_quarter) {
    static const struct {
        const char *curve;
        float x;
    } cases[] = {{"linear", 25}, {"smooth", 15.625f}, {"ease-in", 6.25f}, {"ease-out", 43.75f}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[64];
        snprintf(text, sizeof text, "transition a -> b fade 2 curve %s when f", cases[i].curve);
        run_machine(text);
        set("f", 1);
        advance(0.5f);
        ASSERT_NEAR(root_x(), cases[i].x, CLOSE);
        advance(1.5f);
        ASSERT_NEAR(root_x(), 100, CLOSE);
        ck_assert_float_eq(node_time("a"), -1);
    }
}

START_TEST(and_binds_more_tightly_than_or) {
    for (int bits = 0; bits < 8; bits++) {
        run_machine("transition a -> b when n >= 2 and not f or g");
        set("n", bits & 1 ? 2 : 1.99f);
        set("f", (float)(bits & 2));
        set("g", (float)(bits & 4));
        advance(0.1f);
        ck_assert_int_eq(in_state("b"), bits == 1 || bits >= 4);
    }
}

START_TEST(an_exit_is_taken_in_the_middle_of_a_step) {
    run_machine("transition a -> b exit 0.75 fade 0.5 when f");
    advance(0.9f);
    set("f", 1);
    advance(1);
    ASSERT_NEAR(node_time("b"), 0.15, CLOSE);
    ASSERT_NEAR(root_x(), 30, CLOSE);
    run_machine("transition a -> b exit 1 ahead fade 0.25");
    advance(0.875f);
    ASSERT_NEAR(root_x(), 50, CLOSE);
}

START_TEST(a_ring_of_exits_gives_the_same_at_any_step) {
    for (int steps = 1; steps <= 243; steps *= 3) {
        run_machine("transition a -> b exit 0.5 fade 0.25\ntransition b -> c exit 1\n"
                    "transition c -> a exit 0.25 fade 0.2 curve smooth");
        for (int i = 0; i < steps; i++)
            advance((2 * 1.75f + 0.1f) / (float)steps);
        ASSERT_NEAR(node_time("a"), 0.1, CLOSE);
        ASSERT_NEAR(root_x(), 500, 0.05);
    }
    advance(1e30f);
    ck_assert(isfinite(root_x()));
}

/* Half way to b, and then half way from there to c. */
START_TEST(a_fade_is_interrupted_as_its_rule_says) {
    static const struct {
        const char *transitions;
        float x;
    } cases[] = {
        {"transition a -> b fade 1 when f\ntransition any -> c fade 0.5 when g", 525},
        {"transition a -> b fade 1 interrupt none when f\ntransition any -> c when g", 75},
        {"transition a -> b fade 1 interrupt earlier when f\ntransition any -> c when g", 75},
        {"transition any -> c fade 0.5 when g\ntransition a -> b fade 1 interrupt earlier when f",
         525}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        run_machine(cases[i].transitions);
        set("f", 1);
        advance(0.5f);
        set("g", 1);
        advance(0.25f);
        ASSERT_NEAR(root_x(), cases[i].x, 1e-3);
        advance(0.5f);
        ck_assert(in_state("c"));
    }
}

START_TEST(a_trigger_is_used_once_and_waits_for_its_hold) {
    run_machine("transition a -> b when t\ntransition b -> c when t or late and f");
    set("t", 1);
    advance(0.1f);
    advance(0.1f);
    ck_assert(in_state("b"));
    set("late", 1);
    advance(0.6f);
    set("f", 1);
    advance(0.1f);
    ck_assert(in_state("b"));
    set("f", 0);
    set("late", 1);
    advance(0.4f);
    set("f", 1);
    advance(0.1f);
    ck_assert(in_state("c"));
}

START_TEST(a_state_starts_anew_unless_it_resumes) {
    run_machine("transition a -> b when f\ntransition b -> a resume when not f");
    static const float times[] = {0.125f, 0.125f, 0.25f, 0.125f};
    for (int i = 0; i < 4; i++) {
        set("f", (float)(i % 2));
        advance(0.125f);
        ASSERT_NEAR(node_time(i % 2 ? "b" : "a"), times[i], CLOSE);
    }
}

START_TEST(a_nested_machine_enters_where_its_conditions_lead) {
    add_states();
    run_graph("flag f\nflag g\nclip a\nclip b\nclip c\n"
              "machine inner\nstate a\nstate b\ntransition a -> b fade 1 when g\n"
              "transition b -> a fade 1 when not g\n"
              "machine outer\nstate c\nstate inner\ntransition c -> inner fade 1 when f\n"
              "output outer");
    set("g", 1);
    advance(0.25f);
    ck_assert(in_state("c") && !in_state("b"));
    set("f", 1);
    advance(0.25f);
    ck_assert(in_state("inner") && in_state("b"));
    ASSERT_NEAR(root_x(), 0.75 * 1000 + 0.25 * 100, CLOSE);
    set("g", 0);
    advance(0.25f);
    ASSERT_NEAR(root_x(), 0.5 * 1000 + 0.5 * 75, CLOSE);
}

/* The speed goes from 1 to 3 in the fade, so the way is 2 in it and 3 after. */
START_TEST(root_motion_follows_a_fade_at_any_step) {
    add_slide("slow", 1, 0, 1);
    add_slide("fast", 1, 0, 3);
    for (int steps = 1; steps <= 100; steps *= 10) {
        run_graph("flag f\nroot-motion b0 travel x\nclip slow\nclip fast\nmachine m\nstate slow\n"
                  "state fast\ntransition slow -> fast fade 1 when f\noutput m");
        set("f", 1);
        for (int i = 0; i < steps; i++)
            advance(2.0f / (float)steps);
        ASSERT_NEAR(lead.place.position.x, 5, CLOSE);
    }
}

void add_graph_machine_tests(TCase *tests) {
    tcase_add_test(tests, each_curve_has_its_share_at_a_quarter);
    tcase_add_test(tests, and_binds_more_tightly_than_or);
    tcase_add_test(tests, an_exit_is_taken_in_the_middle_of_a_step);
    tcase_add_test(tests, a_ring_of_exits_gives_the_same_at_any_step);
    tcase_add_test(tests, a_fade_is_interrupted_as_its_rule_says);
    tcase_add_test(tests, a_trigger_is_used_once_and_waits_for_its_hold);
    tcase_add_test(tests, a_state_starts_anew_unless_it_resumes);
    tcase_add_test(tests, a_nested_machine_enters_where_its_conditions_lead);
    tcase_add_test(tests, root_motion_follows_a_fade_at_any_step);
}

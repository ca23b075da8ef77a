/* Adding transitions: a machine's, and those that a one-shot stands for. */
#include "control/graph/builder.h"

#include <string.h>

static bool find_state(const osn_graph_def *def, const osn_node_def *machine, const char *name,
                       uint16_t *state, osn_error *error) {
    osn_nearest nearest = {.wanted = name};
    const osn_input_def *states = def->inputs.items;
    for (*state = 0; *state < machine->input_count; ++*state)
        if (!strcmp(def->nodes.items[states[machine->first_input + *state].node].label.name, name))
            return true;
    for (size_t i = machine->first_input; i < def->inputs.count; i++)
        osn_nearest_offer(&nearest, def->nodes.items[states[i].node].label.name);
    return osn_fail_no_such(error, &nearest, "earlier state");
}

static bool needs_trigger(const osn_graph_def *def, const osn_transition_def *transition) {
    bool triggered = false;
    for (size_t i = 0; i < transition->test_count; i++) {
        const osn_test_def *test = &transition->tests[i];
        triggered |= def->parameters.items[test->parameter].info.kind == OSN_GRAPH_TRIGGER &&
                     !(test->sides & OSN_TEST_EQUAL);
        if (test->last && !triggered)
            return false;
        triggered &= !test->last;
    }
    return transition->test_count > 0;
}

/* Writes the transition `later` places past the last one, without counting it. */
static bool put_transition(osn_graph_builder *builder, const osn_graph_transition *given,
                           uint16_t from, uint16_t to, size_t later, osn_error *error) {
    osn_graph_def *def = builder->def;
    size_t index = def->transitions.count + later;
    osn_transition_def made = {.from = from,
                               .to = to,
                               .exit = given->exit,
                               .fade = given->fade,
                               .curve = given->curve,
                               .interruption = given->interruption,
                               .ahead = given->ahead,
                               .resume = given->resume};
    if ((unsigned)given->curve > OSN_GRAPH_INERTIAL ||
        (unsigned)given->interruption > OSN_GRAPH_BY_NONE)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "no such curve or rule for interruption");
    if (!osn_builder_check_seconds(given->fade, "a fade", error) ||
        !osn_builder_check_count(index, OSN_GRAPH_MOST_ITEMS, "transitions", error) ||
        !OSN_RESERVE(&builder->env, def->transitions.items, def->transitions.capacity, index + 1,
                     error) ||
        (given->when && !osn_builder_read_condition(builder, given->when, &made, error)))
        return false;
    /* Otherwise a transition from any state would start its own again in every step. */
    made.repeats = from == to || needs_trigger(def, &made);
    def->transitions.items[index] = made;
    return true;
}

static const char *transition_fault(const osn_graph_transition *transition) {
    if (!transition->to)
        return "a transition needs a state to lead to";
    if (!(transition->exit >= 0 && transition->exit <= 1))
        return "an exit is a share of the clip, up to 1";
    if (!transition->when && transition->exit == 0)
        return "a transition needs a condition or an exit, or its state would never play";
    if (transition->ahead && (transition->exit == 0 || transition->curve == OSN_GRAPH_INERTIAL))
        return "only a cross-fade with an exit can start ahead of it";
    if (transition->fade == 0 && transition->curve != OSN_GRAPH_LINEAR)
        return "a curve needs a fade";
    return NULL;
}

bool osn_graph_builder_add_transition(osn_graph_builder *builder,
                                      const osn_graph_transition *transition, osn_error *error) {
    osn_graph_def *def = builder->def;
    osn_node_def *machine = &def->nodes.items[def->nodes.count - 1];
    const char *fault = machine->kind == OSN_GRAPH_MACHINE ? transition_fault(transition)
                                                           : "a transition must follow its machine";
    if (fault)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s", fault);
    uint16_t from = OSN_GRAPH_ABSENT, to;
    if ((transition->from && !find_state(def, machine, transition->from, &from, error)) ||
        !find_state(def, machine, transition->to, &to, error) ||
        !put_transition(builder, transition, from, to, 0, error))
        return false;
    def->transitions.count++;
    machine->transition_count++;
    return true;
}

bool osn_builder_make_one_shot(osn_graph_builder *builder, const osn_graph_node *node,
                               osn_node_def *made, osn_error *error) {
    enum { RESTING, PLAYING };
    const osn_graph_transition fire = {.when = node->trigger,
                                       .fade = node->fade_in,
                                       .curve = node->curve},
                               cancel = {.when = node->cancel,
                                         .fade = node->fade_out,
                                         .curve = node->curve},
                               end = {.exit = 1,
                                      .fade = node->fade_out,
                                      .curve = node->curve,
                                      .ahead = node->curve != OSN_GRAPH_INERTIAL};
    if (!node->trigger)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a one-shot needs a trigger");
    made->transition_count = node->cancel ? 3 : 2;
    return put_transition(builder, &fire, OSN_GRAPH_ABSENT, PLAYING, 0, error) &&
           put_transition(builder, &end, PLAYING, RESTING, 1, error) &&
           (!node->cancel || put_transition(builder, &cancel, PLAYING, RESTING, 2, error));
}

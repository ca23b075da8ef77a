/* State machines: which transition is taken and when, and how its fade goes on. */
#include "control/graph/player/player.h"

/* Seconds by which rounding may miss an exit or the end of a fade. */
#define SLACK 1e-10

/* A fade is followed in straight pieces: no more than this many, and none shorter than a frame. */
#define FADE_PIECES 16
#define SHORTEST_PIECE (1.0 / 30)

static bool passes(const osn_test_def *test, float value) {
    return test->sides & (value < test->value   ? OSN_TEST_BELOW
                          : value > test->value ? OSN_TEST_ABOVE
                                                : OSN_TEST_EQUAL);
}

static bool is_trigger(const osn_graph_run *run, const osn_test_def *test) {
    return run->def->parameters.items[test->parameter].info.kind == OSN_GRAPH_TRIGGER;
}

/* The first test of the first alternative that holds, or NULL. */
static const osn_test_def *alternative(const osn_graph_run *run, const osn_transition_def *way,
                                       bool triggers) {
    const osn_test_def *first = way->tests;
    bool all = true;
    for (const osn_test_def *test = first; test < way->tests + way->test_count; test++) {
        all &= passes(
            test, triggers || !is_trigger(run, test) ? run->parameters[test->parameter].tested : 0);
        if (!test->last)
            continue;
        if (all)
            return first;
        all = true;
        first = test + 1;
    }
    return NULL;
}

static bool is_open(const osn_graph_run *run, const osn_transition_def *way, uint16_t state,
                    bool triggers) {
    return (way->from == state ||
            (way->from == OSN_GRAPH_ABSENT && (way->to != state || way->repeats))) &&
           (!way->test_count || alternative(run, way, triggers));
}

/* How many of a machine's transitions, from the first, its fade lets through. */
static size_t count_allowed(const osn_graph_run *run, const osn_tree_node *machine) {
    uint16_t fading = run->machines[machine->first_machine].fading;
    osn_graph_interruption rule = fading == OSN_GRAPH_ABSENT
                                      ? OSN_GRAPH_BY_ANY
                                      : osn_machine_transitions(run, machine)[fading].interruption;
    return rule == OSN_GRAPH_BY_ANY       ? machine->def->transition_count
           : rule == OSN_GRAPH_BY_EARLIER ? fading
                                          : 0;
}

/* The clip that a state's exits go by: the heaviest of a blend, and a base before its layers. NULL
 * if nothing in it moves. */
static const osn_leaf_state *lead_of(const osn_graph_run *run, const osn_tree_node *node) {
    const osn_leaf_state *lead = NULL;
    if (node->kind == OSN_TREE_CLIP) {
        lead = &run->leaves[node->first_leaf];
        return lead->status == OSN_LEAF_PLAYING && lead->playback != OSN_GRAPH_STILL &&
                       lead->length > 0
                   ? lead
                   : NULL;
    }
    if (node->kind == OSN_TREE_MACHINE)
        return lead_of(run, &node->children[run->machines[node->first_machine].current]);
    if (node->kind == OSN_TREE_BLEND) {
        const osn_blend_weights *weights = &run->blends[node->blend].weights;
        float most = 0;
        for (size_t i = 0; i < weights->count; i++) {
            const osn_leaf_state *own = weights->weights[i] > most
                                            ? lead_of(run, &node->children[weights->points[i]])
                                            : NULL;
            lead = own ? own : lead;
            most = own ? weights->weights[i] : most;
        }
    } else if (node->kind != OSN_TREE_NONE &&
               !(lead = lead_of(run, &node->children[OSN_TREE_BASE]))) {
        lead = lead_of(run, &node->children[OSN_TREE_INPUT]);
    }
    return lead;
}

/* A clip whose speed is written negative runs from its end, and so do its exits. */
static int heading(const osn_leaf_state *leaf) {
    return leaf->speed.constant < 0 ? -1 : 1;
}

/* In seconds of the clip. Negative once it is passed. */
static double distance_to_exit(const osn_leaf_state *leaf, float exit) {
    double played = heading(leaf) < 0 ? leaf->length - leaf->time : leaf->time;
    return (double)exit * leaf->length - played;
}

static bool is_past_exit(const osn_leaf_state *lead, float exit) {
    return !lead || (lead->playback == OSN_GRAPH_ONCE && distance_to_exit(lead, exit) <= 0);
}

static uint16_t choose(const osn_graph_run *run, const osn_tree_node *machine) {
    const osn_machine_state *state = &run->machines[machine->first_machine];
    const osn_transition_def *ways = osn_machine_transitions(run, machine);
    for (size_t i = 0, count = count_allowed(run, machine); i < count; i++)
        if (is_open(run, &ways[i], state->current, true) &&
            (ways[i].exit == 0 || i == state->due ||
             is_past_exit(lead_of(run, &machine->children[state->current]), ways[i].exit)))
            return (uint16_t)i;
    return OSN_GRAPH_ABSENT;
}

/* Follows the conditions from the first state, without exits or triggers. A ring of them is left
 * after one step for each state. */
static uint16_t entry_state(const osn_graph_run *run, const osn_tree_node *machine) {
    uint16_t state = 0;
    for (size_t steps = 0; steps < machine->child_count && machine->def->transition_count;
         steps++) {
        const osn_transition_def *way = osn_machine_transitions(run, machine),
                                 *end = way + machine->def->transition_count;
        while (way < end && (way->exit != 0 || !is_open(run, way, state, false)))
            way++;
        if (way == end || way->to == state)
            break;
        state = way->to;
    }
    return state;
}

void osn_graph_enter(osn_graph_run *run, const osn_tree_node *node) {
    for (osn_leaf_state *leaf = run->leaves + node->first_leaf; leaf < run->leaves + node->end_leaf;
         leaf++) {
        if (leaf->playback != OSN_GRAPH_STILL)
            leaf->time = heading(leaf) < 0 && isfinite(leaf->length) ? leaf->length : 0;
        leaf->rate = 0;
        leaf->status = OSN_LEAF_IDLE;
        leaf->fresh = true;
    }
    for (size_t i = node->first_machine; i < node->end_machine; i++)
        run->machines[i] = (osn_machine_state){.current = entry_state(run, run->def->machines[i]),
                                               .fading = OSN_GRAPH_ABSENT,
                                               .due = OSN_GRAPH_ABSENT,
                                               .chosen = OSN_GRAPH_ABSENT};
}

void osn_machines_survey(osn_graph_run *run) {
    const osn_graph_def *def = run->def;
    run->fade_count = 0;
    for (size_t i = 0; i < def->machine_count; i++)
        run->machines[i].running = true;
    for (size_t i = 0; i < def->machine_count; i++) {
        const osn_tree_node *current = &def->machines[i]->children[run->machines[i].current];
        run->fade_count += run->machines[i].fading != OSN_GRAPH_ABSENT;
        for (size_t k = i + 1; k < def->machines[i]->end_machine; k++)
            run->machines[k].running &= k >= current->first_machine && k < current->end_machine;
    }
}

/* Whether the transition restarts a state that still has weight. Such a state normally plays on; it
 * restarts if the transition leads from it to itself, or if it has a clip that plays once. */
static bool restarts_in_view(const osn_graph_run *run, const osn_tree_node *machine,
                             const osn_transition_def *way) {
    return !way->resume && osn_machine_weight(run, machine, way->to, 0) > 0 &&
           (way->to == run->machines[machine->first_machine].current ||
            machine->children[way->to].has_once);
}

static void use_triggers(osn_graph_run *run, const osn_transition_def *way) {
    for (const osn_test_def *test = way->test_count ? alternative(run, way, true) : NULL; test;
         test = test->last ? NULL : test + 1)
        run->parameters[test->parameter].used |= is_trigger(run, test);
}

static void take(osn_graph_run *run, const osn_tree_node *machine) {
    osn_machine_state *state = &run->machines[machine->first_machine];
    const osn_transition_def *way = &osn_machine_transitions(run, machine)[state->chosen];
    bool hidden = way->to != state->current && osn_machine_weight(run, machine, way->to, 0) == 0;
    if ((hidden && !way->resume) || restarts_in_view(run, machine, way))
        osn_graph_enter(run, &machine->children[way->to]);
    /* An inertial transition has a fade too, from its own state alone, for its rule of
     * interruption.
     */
    for (size_t i = 0; i < machine->child_count; i++)
        run->fade_weights[machine->first_state + i] = way->curve == OSN_GRAPH_INERTIAL
                                                          ? (float)(i == way->to)
                                                          : osn_machine_weight(run, machine, i, 0);
    state->duration = state->chosen == state->due ? state->due_fade : way->fade;
    state->fading = state->duration > 0 ? state->chosen : OSN_GRAPH_ABSENT;
    state->progress = 0;
    state->previous = state->current;
    state->current = way->to;
    state->chosen = OSN_GRAPH_ABSENT;
    use_triggers(run, way);
}

static void take_chosen(osn_graph_run *run) {
    for (size_t i = 0; i < run->def->machine_count; i++)
        if (run->machines[i].chosen != OSN_GRAPH_ABSENT)
            take(run, run->def->machines[i]);
    for (osn_parameter_state *state = run->parameters;
         state < run->parameters + run->def->parameters.count; state++) {
        if (state->used)
            state->value = state->tested = state->velocity = 0;
        state->used = false;
    }
    osn_machines_survey(run);
}

static void take_chosen_and_jump(osn_graph_run *run) {
    take_chosen(run);
    /* At the start of a step, the new pose is that of the new parameters. */
    for (size_t i = 0; i < run->def->parameters.count; i++)
        if (run->def->parameters.items[i].info.smoothing == 0)
            run->parameters[i].value = run->parameters[i].tested;
    osn_graph_weigh(run);
}

/* All machines choose before any moves, so that each sees a trigger that another uses. */
void osn_machines_decide(osn_graph_run *run, int sign) {
    const osn_graph_def *def = run->def;
    bool any = false;
    float inertia = 0;
    for (size_t i = 0; i < def->machine_count; i++) {
        const osn_tree_node *machine = def->machines[i];
        osn_machine_state *state = &run->machines[i];
        if (!state->running || (state->chosen = choose(run, machine)) == OSN_GRAPH_ABSENT)
            continue;
        const osn_transition_def *way = &osn_machine_transitions(run, machine)[state->chosen];
        if (way->curve == OSN_GRAPH_INERTIAL || restarts_in_view(run, machine, way))
            inertia = fmaxf(inertia, way->fade);
        any = true;
        i = machine->end_machine - 1u;
    }
    if (inertia > 0)
        osn_inertia_start(run, inertia, sign, take_chosen_and_jump);
    else if (any)
        take_chosen_and_jump(run);
    for (size_t i = 0; i < def->machine_count; i++)
        run->machines[i].due = OSN_GRAPH_ABSENT;
}

/* The seconds until a transition with an exit starts, and its fade. One that starts ahead takes at
 * most half of the way to the exit, or a short clip would never show. */
static double seconds_to_exit(const osn_leaf_state *lead, const osn_playback *play,
                              const osn_transition_def *way, double limit, double *fade) {
    double distance = distance_to_exit(lead, way->exit);
    bool onward = play->range.direction == heading(lead);
    *fade = way->fade;
    if (osn_playback_wraps(play)) {
        distance = onward ? distance : -distance;
        distance -= floor(distance / lead->length - OSN_EDGE_SLACK) * lead->length;
    } else if (!onward || distance <= 0 || isinf(distance)) {
        return INFINITY;
    }
    if (way->ahead && play->range.direction) {
        double speed = fabs(osn_clock_distance(&play->clock, limit)) / limit;
        *fade = fmin(*fade, (double)way->exit * lead->length / speed / 2);
        distance -= *fade * speed;
    }
    return play->range.direction ? osn_clock_seconds(&play->clock, distance, limit + SLACK)
                                 : INFINITY;
}

double osn_machines_find_exits(osn_graph_run *run, const osn_playback *plays, double seconds) {
    double first = seconds;
    for (size_t index = 0; index < run->def->machine_count; index++) {
        const osn_tree_node *machine = run->def->machines[index];
        osn_machine_state *state = &run->machines[index];
        const osn_leaf_state *lead = NULL;
        state->wait = INFINITY;
        for (size_t i = 0, count = state->running ? count_allowed(run, machine) : 0; i < count;
             i++) {
            const osn_transition_def *way = &osn_machine_transitions(run, machine)[i];
            if (way->exit == 0 || !is_open(run, way, state->current, true))
                continue;
            if (!lead && !(lead = lead_of(run, &machine->children[state->current])))
                break;
            double fade, wait = seconds_to_exit(lead, &plays[lead->play], way, seconds, &fade);
            if (wait < state->wait) {
                state->wait = wait;
                state->due = (uint16_t)i;
                state->due_fade = fade;
                first = wait < first ? wait : first;
            }
        }
    }
    return first;
}

/* A fade that ends at an exit waits for a clip that slows or pauses, so that it is heard to there.
 */
static double paced_rate(const osn_graph_run *run, const osn_tree_node *machine, float exit) {
    const osn_machine_state *state = &run->machines[machine->first_machine];
    const osn_leaf_state *lead = state->previous == state->current
                                     ? NULL
                                     : lead_of(run, &machine->children[state->previous]);
    if (is_past_exit(lead, exit) || lead->playback != OSN_GRAPH_ONCE)
        return INFINITY;
    /* A group's speed is only known from the last sub-step, so the clip gets a small lead. */
    double speed = lead->group ? lead->rate * (1 - 1e-7) : osn_graph_factor_value(run, lead->speed);
    if (lead->group && speed == 0)
        speed = osn_graph_factor_value(run, lead->speed);
    return (1 - state->progress) * fabs(speed) / distance_to_exit(lead, exit);
}

double osn_machines_pace_fades(osn_graph_run *run, double seconds) {
    for (size_t i = 0; i < run->def->machine_count; i++) {
        osn_machine_state *state = &run->machines[i];
        if (state->fading == OSN_GRAPH_ABSENT)
            continue;
        const osn_transition_def *way =
            &osn_machine_transitions(run, run->def->machines[i])[state->fading];
        state->rate = 1 / state->duration;
        if (way->ahead)
            state->rate = fmin(state->rate, paced_rate(run, run->def->machines[i], way->exit));
        if (state->rate * seconds > 1 - state->progress)
            seconds = (1 - state->progress) / state->rate;
        if (seconds > SHORTEST_PIECE * 1.01 && state->rate * seconds * FADE_PIECES > 1)
            seconds = fmax(SHORTEST_PIECE, 1 / (state->rate * FADE_PIECES));
    }
    return seconds;
}

bool osn_machines_advance(osn_graph_run *run, double seconds) {
    bool more = false;
    for (osn_machine_state *state = run->machines; state < run->machines + run->def->machine_count;
         state++) {
        if (state->due != OSN_GRAPH_ABSENT && state->wait > seconds + SLACK)
            state->due = OSN_GRAPH_ABSENT;
        more |= state->due != OSN_GRAPH_ABSENT;
        if (state->fading == OSN_GRAPH_ABSENT)
            continue;
        state->progress += state->rate * seconds;
        if (1 - state->progress <= state->rate * SLACK / 100 + 1e-14) {
            state->fading = OSN_GRAPH_ABSENT;
            run->fade_count--;
            more = true;
        }
    }
    return more;
}

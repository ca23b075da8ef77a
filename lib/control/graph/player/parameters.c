/* A player's parameters through one step. */
#include "control/graph/player/player.h"

#include <float.h>

/* A critically damped spring, from rest, is half way when its rate times the time is this. */
#define HALF_WAY 1.6783469900166605

/* A number has arrived when it is this near, as a share of its range or else of its size. */
#define ARRIVED 1e-6

void osn_parameters_begin(osn_graph_run *run) {
    for (size_t i = 0; i < run->def->parameters.count; i++) {
        const osn_graph_parameter *info = &run->def->parameters.items[i].info;
        osn_parameter_state *state = &run->parameters[i];
        bool trigger = info->kind == OSN_GRAPH_TRIGGER;
        if (trigger && state->target != 0) {
            state->target = 0;
            state->value = 1;
            state->velocity = info->hold;
        }
        state->tested = trigger || info->smoothing > 0 ? state->value : state->target;
    }
}

bool osn_parameters_jump(osn_graph_run *run) {
    bool changed = false;
    for (size_t i = 0; i < run->def->parameters.count; i++) {
        changed |= run->parameters[i].value != run->parameters[i].tested;
        run->parameters[i].value = run->parameters[i].tested;
    }
    return changed;
}

static float to_float(double value) {
    return value > FLT_MAX ? FLT_MAX : value < -FLT_MAX ? -FLT_MAX : (float)value;
}

/* The spring is solved exactly, so the size of the steps does not matter. */
static void smooth(const osn_graph_parameter *info, osn_parameter_state *state, float seconds) {
    double rate = HALF_WAY / info->smoothing;
    if (state->decay_seconds != seconds) {
        state->decay_seconds = seconds;
        state->decay = rate * seconds < 100 ? osn_exp(-rate * seconds) : 0;
    }
    double gap = (double)state->value - state->target,
           drift = (state->velocity + rate * gap) * seconds;
    double velocity = (state->velocity - rate * drift) * state->decay;
    gap = (gap + drift) * state->decay;
    double near = ARRIVED * (fabsf(state->target) +
                             (info->low == info->high ? 1 : (double)info->high - info->low));
    float value = to_float(state->target + gap);
    bool arrived = fabs(gap) < near && fabs(velocity) < near * rate;
    state->value = arrived ? state->target : osn_parameter_limit(info, value);
    state->velocity = arrived || state->value != value ? 0 : to_float(velocity);
}

bool osn_parameters_smooth(osn_graph_run *run, float seconds) {
    bool changed = false;
    for (size_t i = 0; i < run->def->parameters.count; i++) {
        osn_parameter_state *state = &run->parameters[i];
        if (state->value == state->target && state->velocity == 0)
            continue;
        const osn_graph_parameter *info = &run->def->parameters.items[i].info;
        if (info->smoothing > 0 && seconds > 0) {
            smooth(info, state, seconds);
            changed = true;
        }
    }
    return changed;
}

void osn_parameters_expire(osn_graph_run *run, float seconds) {
    for (size_t i = 0; i < run->def->parameters.count; i++) {
        osn_parameter_state *state = &run->parameters[i];
        if (run->def->parameters.items[i].info.kind != OSN_GRAPH_TRIGGER || state->value == 0)
            continue;
        state->velocity -= seconds;
        if (state->velocity <= 0)
            state->value = state->velocity = 0;
    }
}

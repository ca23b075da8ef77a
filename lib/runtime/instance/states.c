/* Sets of states: which state belongs to which clip. */
#include "runtime/instance/states.h"

#include "base/report.h"
#include "base/sort.h"

#include <string.h>

typedef struct free_set {
    osn_states states;
    osn_env env;
} free_set;

osn_states *osn_states_create(const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    free_set *set = osn_alloc(&env, 1, sizeof *set, error);
    if (!set)
        return NULL;
    *set = (free_set){{.env = &set->env}, env};
    return &set->states;
}

osn_more_states *osn_states_need_more(osn_states *states, osn_error *error) {
    if (!states->more)
        states->more = osn_alloc_zero(states->env, 1, sizeof *states->more, error);
    return states->more;
}

osn_state *osn_states_each(const osn_states *states, size_t *cursor) {
    const osn_more_states *more = states->more;
    for (;;) {
        size_t at = (*cursor)++;
        if (at < states->block_count)
            return &states->block[at];
        at -= states->block_count;
        if (!more || at >= more->later_count + more->added_count)
            return NULL;
        if (at < more->later_count)
            return more->later[at].state;
        if (more->added[at - more->later_count]->clip.id == OSN_NO_CLIP)
            return more->added[at - more->later_count]->state;
    }
}

void osn_states_free_contents(osn_states *states) {
    size_t cursor = 0;
    for (const osn_state *state; (state = osn_states_each(states, &cursor));)
        osn_release(state->mask);
    osn_more_states *more = states->more;
    if (more) {
        osn_added_free_all(states);
        for (size_t i = 0; i < more->later_count; i++)
            osn_free(states->env, more->later[i].state);
        osn_free(states->env, more->later);
        osn_free(states->env, more);
    }
    osn_release(states->view.table);
}

void osn_states_destroy(osn_states *states) {
    if (!states || states->view.table)
        return;
    osn_states_free_contents(states);
    osn_free(states->env, states);
}

size_t osn_states_memory(const osn_states *states) {
    const osn_more_states *more = states->more;
    size_t bytes = states->block_count * sizeof(osn_state), cursor = 0;
    for (const osn_state *state; (state = osn_states_each(states, &cursor));)
        bytes += state->mask && !state->mask->users_own ? state->mask->bytes : 0;
    if (more)
        bytes += sizeof *more + more->later_capacity * sizeof *more->later +
                 more->later_count * sizeof(osn_state) + osn_added_memory(states);
    return bytes;
}

static size_t seek_later(const osn_more_states *more, uint32_t id) {
    return osn_first_at_least(more->later, more->later_count, sizeof *more->later, id);
}

osn_state *osn_states_of_clip(const osn_states *states, uint32_t id) {
    const osn_more_states *more = states->more;
    if (id < states->block_count)
        return &states->block[id];
    size_t at = more ? seek_later(more, id) : 0;
    return more && at < more->later_count && more->later[at].id == id ? more->later[at].state
                                                                      : NULL;
}

osn_state *osn_states_need(osn_states *states, uint32_t id, osn_error *error) {
    osn_state *state = osn_states_of_clip(states, id);
    if (state)
        return state;
    osn_more_states *more = osn_states_need_more(states, error);
    osn_state initial = osn_state_initial(states, states->view.table->clips[id]);
    if (!more ||
        !OSN_RESERVE(states->env, more->later, more->later_capacity, more->later_count + 1,
                     error) ||
        !(state = osn_alloc_copy(states->env, &initial, 1, sizeof initial, error)))
        return NULL;
    size_t at = seek_later(more, id);
    memmove(&more->later[at + 1], &more->later[at],
            (more->later_count++ - at) * sizeof *more->later);
    more->later[at] = (struct osn_later_state){id, state};
    return state;
}

osn_state *osn_states_need_named(osn_states *states, const char *name, osn_error *error) {
    const osn_clip *clip = osn_view_find(&states->view, name);
    if (clip)
        return osn_states_need(states, clip->id, error);
    const osn_added_state *added = osn_added_find(states, name);
    if (!added)
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "no animation '%s'", name);
    return added ? added->state : NULL;
}

size_t osn_states_count(const osn_states *states) {
    return states->view.listed + (states->more ? states->more->added_count : 0);
}

/* These two write only to a set that makes its states on demand. */
osn_state *osn_states_at(const osn_states *states, size_t index) {
    if (index < states->view.listed)
        return osn_states_need((osn_states *)states, states->view.table->order[index], NULL);
    return index < osn_states_count(states)
               ? states->more->added[index - states->view.listed]->state
               : NULL;
}

osn_state *osn_states_find(const osn_states *states, const char *name) {
    return osn_states_need_named((osn_states *)states, name, NULL);
}

osn_state *osn_states_next_enabled(const osn_states *states, const osn_state *previous) {
    osn_state *state = previous ? previous->next : states->first_enabled;
    while (state && state->unnamed)
        state = state->next;
    return state;
}

bool osn_states_advance(osn_states *states, float seconds) {
    bool moved = isfinite(seconds);
    for (osn_state *state = moved ? states->first_enabled : NULL; state; state = state->next)
        state->moved = true;
    return moved && osn_states_step(states, seconds);
}

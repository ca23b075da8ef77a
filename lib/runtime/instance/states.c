/* Sets of states: their members, and copying between them. */
#include "runtime/instance/states.h"

#include "base/report.h"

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

static void free_state(osn_state *state) {
    const osn_env *env = state->set->env;
    osn_free(env, state->mask);
    if (!state->clip->baked)
        osn_free(env, state->clip);
    if (state->separate)
        osn_free(env, state);
}

void osn_states_free_contents(osn_states *states) {
    for (size_t i = 0; i < states->total; i++)
        free_state(states->table[i]);
    if (states->capacity)
        osn_free(states->env, states->table);
    osn_names_free(&states->extra_names, states->env);
}

void osn_states_destroy(osn_states *states) {
    if (!states || states->baked)
        return;
    osn_states_free_contents(states);
    osn_free(states->env, states);
}

size_t osn_states_memory(const osn_states *states) {
    size_t bytes =
        states->capacity * sizeof *states->table + osn_names_memory(&states->extra_names);
    for (size_t i = 0; i < states->total; i++) {
        const osn_state *state = states->table[i];
        bytes += state->separate ? sizeof *state : 0;
        bytes += state->clip->baked ? 0 : sizeof *state->clip + strlen(state->clip->name) + 1;
        bytes += state->mask ? sizeof(float) * OSN_GROUP * states->baked->rig.group_count : 0;
    }
    return bytes;
}

osn_clip *osn_clip_make_empty(const osn_env *env, const char *name, float length,
                              osn_error *error) {
    size_t size = strlen(name) + 1;
    osn_clip *clip = osn_alloc(env, 1, sizeof *clip + size, error);
    if (clip)
        *clip = (osn_clip){.length = length, .name = memcpy(clip + 1, name, size)};
    return clip;
}

size_t osn_states_index(const osn_states *states, const char *name) {
    size_t index = states->baked ? osn_names_find(&states->baked->clip_names, name) : OSN_ABSENT;
    return index != OSN_ABSENT ? index : osn_names_find(&states->extra_names, name);
}

/* The name is in the table already, or has room there. */
static void place(osn_states *states, size_t index, osn_state *state) {
    states->table[index] = state;
    osn_names_put(&states->extra_names, states->env, state->clip->name, index, NULL);
}

static bool make_room(osn_states *states, osn_error *error) {
    size_t total = states->total;
    if (!states->capacity) {
        osn_state **table = osn_alloc(states->env, total + 1, sizeof *table, error);
        if (!table)
            return false;
        for (size_t i = 0; i < total; i++)
            table[i] = states->table[i];
        states->table = table;
        states->capacity = total + 1;
    }
    return OSN_RESERVE(states->env, states->table, states->capacity, total + 1, error) &&
           osn_names_reserve(&states->extra_names, states->env, states->extra_names.count + 1,
                             error);
}

/* Puts a new state among the retired. */
static bool append(osn_states *states, const char *name, osn_error *error) {
    osn_clip *clip =
        make_room(states, error) ? osn_clip_make_empty(states->env, name, 0, error) : NULL;
    osn_state *state = clip ? osn_alloc(states->env, 1, sizeof *state, error) : NULL;
    if (!state) {
        osn_free(states->env, clip);
        return false;
    }
    *state = osn_state_initial(states, clip);
    state->separate = true;
    place(states, states->total++, state);
    return true;
}

osn_state *osn_states_add(osn_states *states, const char *name, float length, osn_error *error) {
    size_t index = osn_states_index(states, name);
    if (isnan(length) || index < states->listed) {
        osn_error_set(error, isnan(length) ? OSN_ERROR_ARGUMENT : OSN_ERROR_EXISTS,
                      isnan(length) ? "state '%s': the length is NaN"
                                    : "there is a state '%s' already",
                      name);
        return NULL;
    }
    if (index == OSN_ABSENT && !append(states, name, error))
        return NULL;
    index = osn_states_index(states, name);
    osn_state *state = states->table[index];
    place(states, index, states->table[states->listed]);
    place(states, states->listed++, state);
    states->revision++;
    state->added = true;
    ((osn_clip *)state->clip)->length = length;
    osn_state_move(state, state->time);
    return state;
}

osn_state *osn_states_add_animation(osn_states *states, const osn_animation *animation,
                                    osn_error *error) {
    osn_state *state = osn_states_add(states, animation->name, animation->length, error);
    if (state)
        ((osn_clip *)state->clip)->animation = animation;
    return state;
}

bool osn_states_remove(osn_states *states, osn_state *state) {
    if (!state || state->set != states || !state->added)
        return false;
    state->added = false;
    if (state->clip->baked)
        return false;
    osn_state_set_enabled(state, false);
    size_t index = osn_states_index(states, state->clip->name);
    osn_names_remove(&states->extra_names, state->clip->name);
    states->revision++;
    states->listed--;
    for (states->total--; index < states->total; index++)
        place(states, index, states->table[index + 1]);
    free_state(state);
    return true;
}

size_t osn_states_count(const osn_states *states) {
    return states->listed;
}

osn_state *osn_states_at(const osn_states *states, size_t index) {
    return index < states->listed ? states->table[index] : NULL;
}

osn_state *osn_states_find(const osn_states *states, const char *name) {
    return osn_states_at(states, osn_states_index(states, name));
}

osn_state *osn_states_next_enabled(const osn_states *states, const osn_state *previous) {
    return previous ? previous->next : states->first_enabled;
}

bool osn_states_advance(osn_states *states, float seconds) {
    return isfinite(seconds) && osn_states_step(states, seconds);
}

/* All that can fail in a copy. A new mask weighs 1 everywhere, so it changes no pose yet. */
static bool prepare_copy(osn_state *target, const osn_state *source, osn_error *error) {
    return !source->mask || target->mask || !target->set->baked ||
           osn_state_fill_mask(target, 1, error);
}

static void copy_settings(osn_state *target, const osn_state *source) {
    target->weight = source->weight;
    target->speed = source->speed;
    target->layer = source->layer;
    target->additive = source->additive;
    target->loop = source->loop;
    osn_state_move(target, source->time);
    if (!source->mask)
        osn_state_remove_mask(target);
    if (!source->mask || !target->mask)
        return;
    const osn_rig *rig = &target->set->baked->rig, *source_rig = &source->set->baked->rig;
    for (size_t slot = 0; slot < rig->bone_count; slot++) {
        int from = rig == source_rig ? (int)slot : osn_rig_match(source_rig, rig, slot);
        target->mask[slot] = from == OSN_NO_BONE ? 1 : source->mask[from];
    }
}

bool osn_state_copy(osn_state *target, const osn_state *source, osn_error *error) {
    if (!prepare_copy(target, source, error))
        return false;
    copy_settings(target, source);
    if (target->enabled != source->enabled)
        osn_state_set_enabled(target, source->enabled);
    return true;
}

bool osn_states_copy(osn_states *target, const osn_states *source, osn_error *error) {
    if (target == source)
        return true;
    for (size_t i = 0; i < target->listed; i++) {
        const osn_state *from = osn_states_find(source, target->table[i]->clip->name);
        if (from && !prepare_copy(target->table[i], from, error))
            return false;
    }
    for (size_t i = 0; i < target->listed; i++) {
        const osn_state *from = osn_states_find(source, target->table[i]->clip->name);
        if (!from)
            continue;
        copy_settings(target->table[i], from);
        osn_state_set_enabled(target->table[i], false);
    }
    for (const osn_state *from = source->first_enabled; from; from = from->next)
        osn_state_set_enabled(osn_states_find(target, from->clip->name), true);
    return true;
}

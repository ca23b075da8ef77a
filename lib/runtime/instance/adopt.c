/* Moving a live instance to its skeleton's new data. All that can fail is prepared first, so the
 * instance either moves whole or stays as it was. */
#include "runtime/instance/instance.h"

/* What one of the old states will have. */
typedef struct change {
    osn_clip *empty_clip; /* if its baked clip is gone */
    float *mask;
} change;

typedef struct plan {
    osn_baked *baked;
    change *changes;
    osn_state **table; /* starts with a state for each new clip */
    size_t capacity;
    osn_names extra_names;
    void *scales;
    osn_posture_buffers buffers;
    osn_manual *manuals;
    size_t manual_count;
    osn_scene_nodes nodes;
} plan;

static bool has_clip(const osn_baked *baked, const osn_state *state) {
    return osn_names_find(&baked->clip_names, state->clip->name) != OSN_ABSENT;
}

static bool prepare_old_states(const osn_states *states, plan *next) {
    size_t extras = 0;
    for (size_t i = 0; i < states->total; i++) {
        const osn_state *state = states->table[i];
        change *to = &next->changes[i];
        bool extra = !has_clip(next->baked, state);
        extras += extra;
        if (extra && state->clip->baked) {
            to->empty_clip =
                osn_clip_make_empty(states->env, state->clip->name, state->clip->length, NULL);
            if (!to->empty_clip)
                return false;
        }
        if (state->mask) {
            to->mask = osn_mask_make(states->env, &next->baked->rig, state->mask,
                                     &states->baked->rig, NULL);
            if (!to->mask)
                return false;
        }
    }
    return osn_names_reserve(&next->extra_names, states->env, extras, NULL);
}

/* A new state belongs to no set until the move. */
static bool prepare_new_states(const osn_states *states, plan *next) {
    for (size_t i = 0; i < next->baked->clip_count; i++) {
        const osn_clip *clip = &next->baked->clips[i];
        size_t old = osn_states_index(states, clip->name);
        osn_state fresh = osn_state_initial(NULL, clip);
        fresh.separate = true;
        next->table[i] = old != OSN_ABSENT
                             ? states->table[old]
                             : osn_alloc_copy(states->env, &fresh, 1, sizeof fresh, NULL);
        if (!next->table[i])
            return false;
    }
    return true;
}

static bool prepare(osn_instance *instance, plan *next) {
    const osn_states *states = &instance->states;
    const osn_env *env = states->env;
    const osn_rig *rig = &next->baked->rig;
    next->capacity = next->baked->clip_count + states->total + 1;
    next->changes = osn_alloc_zero(env, states->total, sizeof *next->changes, NULL);
    next->table = osn_alloc_zero(env, next->capacity, sizeof *next->table, NULL);
    if (osn_scales_bytes(rig))
        next->scales = osn_alloc(env, osn_scales_bytes(rig), 1, NULL);
    if (!next->changes || !next->table || (osn_scales_bytes(rig) && !next->scales) ||
        !prepare_old_states(states, next) || !prepare_new_states(states, next))
        return false;
    if (instance->posture &&
        !(osn_posture_buffers_make(&next->buffers, env, rig, NULL) &&
          osn_manuals_remap(instance->posture, rig, &next->manuals, &next->manual_count, NULL)))
        return false;
    return !instance->scene || osn_scene_prepare(instance, rig, &next->nodes, NULL);
}

static void abandon(const osn_instance *instance, plan *next) {
    const osn_env *env = instance->states.env;
    for (size_t i = 0; next->changes && i < instance->states.total; i++) {
        osn_free(env, next->changes[i].empty_clip);
        osn_free(env, next->changes[i].mask);
    }
    for (size_t i = 0; next->table && next->table[i]; i++)
        if (!next->table[i]->set)
            osn_free(env, next->table[i]);
    osn_free(env, next->table);
    osn_names_free(&next->extra_names, env);
    osn_free(env, next->scales);
    osn_free(env, next->buffers.block);
    osn_free(env, next->manuals);
    osn_scene_abandon(instance, &next->nodes);
}

static size_t list_extras(const osn_states *states, plan *next, size_t count, bool added) {
    for (size_t i = 0; i < states->total; i++) {
        osn_state *state = states->table[i];
        if (state->added != added || has_clip(next->baked, state))
            continue;
        if (next->changes[i].empty_clip)
            state->clip = next->changes[i].empty_clip;
        osn_names_put(&next->extra_names, states->env, state->clip->name, count, NULL);
        next->table[count++] = state;
    }
    return count;
}

static void move_states(osn_states *states, plan *next) {
    const osn_env *env = states->env;
    for (size_t i = 0; i < states->total; i++) {
        osn_free(env, states->table[i]->mask);
        states->table[i]->mask = next->changes[i].mask;
    }
    size_t listed = list_extras(states, next, next->baked->clip_count, true);
    size_t total = list_extras(states, next, listed, false);
    for (size_t i = 0; i < next->baked->clip_count; i++) {
        osn_state *state = next->table[i];
        if (!state->clip->baked)
            osn_free(env, state->clip);
        state->set = states;
        state->clip = &next->baked->clips[i];
        osn_state_move(state, state->time);
    }
    if (states->capacity)
        osn_free(env, states->table);
    osn_names_free(&states->extra_names, env);
    states->baked = next->baked;
    states->table = next->table;
    states->capacity = next->capacity;
    states->listed = (uint32_t)listed;
    states->total = (uint32_t)total;
    states->extra_names = next->extra_names;
}

static void move_posture(osn_posture *posture, const plan *next) {
    const osn_env *env = posture->instance->states.env;
    osn_free(env, posture->buffers.block);
    osn_free(env, posture->manuals);
    posture->buffers = next->buffers;
    posture->manuals = next->manuals;
    posture->manual_count = posture->manual_capacity = next->manual_count;
}

void osn_instance_adopt(osn_instance *instance) {
    const osn_env *env = instance->states.env;
    osn_baked *old = (osn_baked *)instance->states.baked;
    plan next = {.baked = osn_baked_acquire(instance->skeleton)};
    bool ready = prepare(instance, &next);
    if (ready) {
        move_states(&instance->states, &next);
        osn_free(env, instance->scales);
        instance->scales = next.scales;
        instance->revision++;
        if (!instance->own_blend_mode)
            instance->blend_mode = (uint8_t)next.baked->blend_mode;
        if (instance->posture)
            move_posture(instance->posture, &next);
        if (instance->scene)
            osn_scene_move(instance, &next.nodes);
    } else {
        abandon(instance, &next);
    }
    osn_free(env, next.changes);
    osn_baked_release(ready ? &old->header : &next.baked->header);
}

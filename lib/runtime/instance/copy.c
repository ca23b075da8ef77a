/* Copying states, within a set or between sets. */
#include "runtime/instance/states.h"

static bool shares_mask(const osn_state *target, const osn_state *source) {
    return source->mask->users_own && osn_mask_fits(source->mask, target->set->view.table->rig);
}

/* All that can fail in a copy. It leaves the target a mask of its own, and changes no pose yet. */
static bool prepare_copy(osn_state *target, const osn_state *source, osn_error *error) {
    return !source->mask || !target->set->view.table || shares_mask(target, source) ||
           osn_state_own_mask(target, error);
}

static void copy_settings(osn_state *target, const osn_state *source) {
    target->weight = source->weight;
    target->speed = source->speed;
    target->layer = source->layer;
    target->additive = source->additive;
    osn_state_set_loop(target, source->loop);
    osn_state_move(target, osn_state_exact_time(source));
    target->moved = true;
    if (!source->mask || !target->set->view.table)
        osn_state_remove_mask(target);
    else if (shares_mask(target, source))
        osn_state_use_mask(target, source->mask, NULL);
    else
        osn_mask_assign(target->mask, source->mask);
}

bool osn_state_copy(osn_state *target, const osn_state *source, osn_error *error) {
    if (!osn_state_check(target, error) || !osn_state_check(source, error) ||
        !prepare_copy(target, source, error))
        return false;
    copy_settings(target, source);
    if (target->enabled != source->enabled)
        osn_state_set_enabled(target, source->enabled);
    return true;
}

static bool has_name(const osn_states *states, const char *name) {
    return osn_view_find(&states->view, name) || osn_added_find(states, name);
}

/* The source's state of that name, without making one: `initial` stands in for one not yet made. */
static const osn_state *namesake(const osn_states *source, const osn_state *state,
                                 osn_state *initial) {
    if (!state->clip->data && !state->added)
        return NULL;
    const osn_added_state *added = osn_added_find(source, state->clip->name);
    const osn_clip *clip = osn_view_find(&source->view, state->clip->name);
    if (!clip)
        return added ? added->state : NULL;
    *initial = osn_state_initial(NULL, clip);
    const osn_state *made = osn_states_of_clip(source, clip->id);
    return made ? made : initial;
}

static bool prepare_all(osn_states *target, const osn_states *source, osn_error *error) {
    size_t cursor = 0;
    for (const osn_state *from; (from = osn_states_each(source, &cursor));) {
        if (!has_name(source, from->clip->name) || !has_name(target, from->clip->name))
            continue;
        osn_state *state = osn_states_need_named(target, from->clip->name, error);
        if (!state || !prepare_copy(state, from, error))
            return false;
    }
    return true;
}

bool osn_states_copy(osn_states *target, const osn_states *source, osn_error *error) {
    if (target == source)
        return true;
    if (!prepare_all(target, source, error))
        return false;
    size_t cursor = 0;
    for (osn_state *state, initial; (state = osn_states_each(target, &cursor));) {
        const osn_state *from = namesake(source, state, &initial);
        if (!from)
            continue;
        copy_settings(state, from);
        osn_state_set_enabled(state, false);
    }
    for (const osn_state *from = NULL; (from = osn_states_next_enabled(source, from));)
        osn_state_set_enabled(osn_states_find(target, from->clip->name), true);
    return true;
}

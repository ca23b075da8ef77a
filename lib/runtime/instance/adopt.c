/* Moving a live instance to its animset's new table. All that can fail is prepared first, so the
 * instance either moves whole or stays as it was. While clips are only added, the work grows with
 * their number alone. */
#include "runtime/instance/instance.h"

typedef struct plan {
    osn_animset_version next;
    const osn_rig *new_rig; /* NULL if it stays */
    size_t later_count;     /* the states prepared past the set's own count */
    osn_mask **masks;       /* in the order of next_state */
    size_t mask_count;
    osn_manual *manuals;
    void *workspace;
} plan;

/* Visits the named states and then the slots, from a zeroed cursor. */
typedef struct cursor {
    size_t named;
    bool in_slots;
    osn_state *slot;
} cursor;

static osn_state *next_state(const osn_states *states, cursor *at) {
    osn_state *state = at->in_slots ? NULL : osn_states_each(states, &at->named);
    if (state)
        return state;
    at->slot = at->in_slots ? at->slot->next : states->first_enabled;
    at->in_slots = true;
    while (at->slot && !at->slot->unnamed)
        at->slot = at->slot->next;
    return at->slot;
}

/* A new clip takes over an added state of its name. A new state belongs to no set until the move.
 */
static bool prepare_new_states(osn_states *states, plan *to) {
    const osn_clip_view *view = &to->next.view;
    for (uint32_t id = states->view.count; id < view->count; id++) {
        const osn_added_state *added = osn_added_find(states, view->table->clips[id]->name);
        if (!added && states->on_demand)
            continue;
        osn_more_states *more = osn_states_need_more(states, NULL);
        if (!more || !OSN_RESERVE(states->env, more->later, more->later_capacity,
                                  more->later_count + to->later_count + 1, NULL))
            return false;
        osn_state initial = osn_state_initial(NULL, view->table->clips[id]);
        osn_state *state =
            added ? added->state : osn_alloc_copy(states->env, &initial, 1, sizeof initial, NULL);
        if (!state)
            return false;
        more->later[more->later_count + to->later_count++] = (struct osn_later_state){id, state};
    }
    return true;
}

static bool needs_new_mask(const osn_state *state, const plan *to) {
    return state->mask && !osn_mask_fits(state->mask, to->new_rig);
}

static bool prepare_masks(const osn_states *states, plan *to) {
    size_t capacity = 0;
    cursor at = {0};
    for (const osn_state *state; (state = next_state(states, &at));) {
        if (!needs_new_mask(state, to))
            continue;
        if (!osn_reserve(states->env, &to->masks, &capacity, to->mask_count + 1, sizeof(osn_mask *),
                         NULL) ||
            !(to->masks[to->mask_count] = osn_mask_make(to->new_rig, state->mask, NULL)))
            return false;
        to->mask_count++;
    }
    return true;
}

static bool prepare_rig(osn_instance *instance, plan *to) {
    size_t workspace_bytes = osn_workspace_bytes(to->new_rig);
    return (!workspace_bytes ||
            (to->workspace = osn_alloc(instance->states.env, workspace_bytes, 1, NULL))) &&
           prepare_masks(&instance->states, to) &&
           (!instance->steering ||
            (to->manuals = osn_manuals_remap(instance, to->new_rig, NULL))) &&
           (!instance->observer ||
            instance->observer->calls->prepare(instance->observer, to->new_rig));
}

static void abandon(const osn_states *states, const plan *to) {
    for (size_t i = 0; i < to->later_count; i++) {
        const osn_state *state = states->more->later[states->more->later_count + i].state;
        if (!state->set)
            osn_free(states->env, state);
    }
    for (size_t i = 0; i < to->mask_count; i++)
        osn_release(to->masks[i]);
    osn_free(states->env, to->manuals);
    osn_free(states->env, to->workspace);
    osn_release(to->next.view.table);
}

static void move_to_rig(osn_instance *instance, const plan *to) {
    const osn_rig *old_rig = instance->rig;
    cursor at = {0};
    size_t taken = 0;
    for (osn_state *state;
         taken < to->mask_count && (state = next_state(&instance->states, &at));) {
        if (needs_new_mask(state, to)) {
            osn_release(state->mask);
            state->mask = to->masks[taken++];
        }
    }
    if (instance->steering)
        osn_manuals_move(instance, to->manuals);
    osn_free(instance->states.env, instance->workspace);
    instance->workspace = to->workspace;
    instance->rig = to->new_rig;
    instance->rig_revision++;
    instance->in_interval = false;
    if (instance->observer)
        instance->observer->calls->finish(instance->observer, old_rig);
}

static void follow_clip(const osn_clip_view *view, osn_state *state) {
    if (state->clip->id == OSN_NO_CLIP)
        return;
    const osn_clip *clip = view->table->clips[state->clip->id];
    if (state->added && !clip->data && !state->clip->data)
        return;
    float time = state->time;
    state->clip = clip;
    if (time >= clip->length)
        osn_state_move(state, time);
    state->moved |= state->time != time;
}

static void move_states(osn_states *states, const plan *to) {
    const osn_clip_view *view = &to->next.view;
    bool only_added = view->epoch == states->view.epoch, takes_added = false;
    states->view = *view;
    for (size_t i = 0; i < to->later_count; i++) {
        const struct osn_later_state *later = &states->more->later[states->more->later_count++];
        if (later->state->set) {
            osn_added_find(states, later->state->clip->name)->clip.id = later->id;
            takes_added = true;
        }
        later->state->set = states;
    }
    if (only_added && !takes_added)
        return;
    cursor at = {0};
    for (osn_state *state; (state = next_state(states, &at));)
        follow_clip(view, state);
    if (states->more)
        osn_added_follow_view(states);
}

void osn_instance_adopt(osn_instance *instance) {
    if (instance->posing || instance->looking_ahead || (instance->driver && instance->driver->busy))
        return;
    osn_states *states = &instance->states;
    plan to = {.next = osn_animset_acquire(instance->animset)};
    const osn_clip_table *old = states->view.table;
    if (to.next.view.table->rig != instance->rig)
        to.new_rig = to.next.view.table->rig;
    if (prepare_new_states(states, &to) && (!to.new_rig || prepare_rig(instance, &to))) {
        if (to.new_rig)
            move_to_rig(instance, &to);
        move_states(states, &to);
        instance->animset_revision = to.next.revision;
        instance->revision++;
        if (!instance->own_blend_mode)
            instance->blend_mode = (uint8_t)to.next.blend_mode;
        osn_release(old);
    } else {
        abandon(states, &to);
    }
    osn_free(states->env, to.masks);
}

/* States that the user adds to a set, such as those of a mesh's animations. */
#include "base/hash.h"
#include "base/report.h"
#include "runtime/instance/states.h"

#include <string.h>

osn_added_state *osn_added_find(const osn_states *states, const char *name) {
    size_t index = states->more ? osn_names_find(&states->more->names, name) : OSN_ABSENT;
    return index == OSN_ABSENT ? NULL : states->more->added[index];
}

/* The name is in the table already, or has room there. */
static void list_at(osn_states *states, size_t index, osn_added_state *added) {
    states->more->added[index] = added;
    osn_names_put(&states->more->names, states->env, added->clip.name, index, NULL);
}

/* A state that belongs to an id stays, for when a clip of its name comes back. */
static void free_record(const osn_states *states, osn_added_state *added) {
    if (added->clip.id == OSN_NO_CLIP)
        osn_free(states->env, added->state);
    osn_free(states->env, added);
}

void osn_added_free_all(osn_states *states) {
    osn_more_states *more = states->more;
    for (size_t i = 0; i < more->added_count; i++)
        free_record(states, more->added[i]);
    for (osn_added_state *at = more->hidden, *next; at; at = next) {
        next = at->next_hidden;
        free_record(states, at);
    }
    osn_free(states->env, more->added);
    osn_names_free(&more->names, states->env);
}

size_t osn_added_memory(const osn_states *states) {
    const osn_more_states *more = states->more;
    size_t bytes =
        more->added_capacity * sizeof(osn_added_state *) + osn_names_memory(&more->names);
    for (size_t i = 0; i < more->added_count; i++)
        bytes += more->added[i]->clip.bytes +
                 (more->added[i]->clip.id == OSN_NO_CLIP ? sizeof(osn_state) : 0);
    for (const osn_added_state *at = more->hidden; at; at = at->next_hidden)
        bytes += at->clip.bytes;
    return bytes;
}

static bool has_data(const osn_states *states, const osn_added_state *added) {
    return added->clip.id != OSN_NO_CLIP && states->view.table->clips[added->clip.id]->data;
}

void osn_added_follow_view(osn_states *states) {
    osn_more_states *more = states->more;
    size_t kept = 0;
    for (size_t i = 0; i < more->added_count; i++) {
        osn_added_state *added = more->added[i];
        if (has_data(states, added)) {
            osn_names_remove(&more->names, added->clip.name);
            added->next_hidden = more->hidden;
            more->hidden = added;
            more->hidden_count++;
        } else {
            list_at(states, kept++, added);
            added->state->clip = &added->clip;
        }
    }
    for (osn_added_state **link = &more->hidden, *added; (added = *link);) {
        if (has_data(states, added)) {
            link = &added->next_hidden;
            continue;
        }
        *link = added->next_hidden;
        more->hidden_count--;
        added->clip.length = states->view.table->clips[added->clip.id]->length;
        added->state->clip = &added->clip;
        list_at(states, kept++, added);
    }
    more->added_count = kept;
}

static bool make_room(osn_states *states, osn_error *error) {
    osn_more_states *more = osn_states_need_more(states, error);
    size_t count = more ? more->added_count + more->hidden_count + 1 : 0;
    return more &&
           osn_reserve(states->env, &more->added, &more->added_capacity, count,
                       sizeof(osn_added_state *), error) &&
           osn_names_reserve(&more->names, states->env, count, error);
}

osn_state *osn_states_add(osn_states *states, const char *name, float length, osn_error *error) {
    if (isnan(length)) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "state '%s': the length is NaN", name);
        return NULL;
    }
    if (osn_view_find(&states->view, name) || osn_added_find(states, name)) {
        osn_error_set(error, OSN_ERROR_EXISTS, "there is a state '%s' already", name);
        return NULL;
    }
    size_t size = strlen(name) + 1;
    osn_added_state *added =
        make_room(states, error) ? osn_alloc(states->env, 1, sizeof *added + size, error) : NULL;
    if (!added)
        return NULL;
    uint32_t id = osn_view_id(&states->view, name);
    osn_state initial = osn_state_initial(states, NULL);
    osn_state *state = id == OSN_NO_CLIP
                           ? osn_alloc_copy(states->env, &initial, 1, sizeof initial, error)
                           : osn_states_need(states, id, error);
    if (!state) {
        osn_free(states->env, added);
        return NULL;
    }
    *added = (osn_added_state){.clip = {.length = length,
                                        .link_scale = 1,
                                        .id = id,
                                        .name = memcpy(added + 1, name, size),
                                        .name_hash = osn_hash_text(0, name),
                                        .bytes = sizeof *added + size},
                               .state = state};
    list_at(states, states->more->added_count++, added);
    states->revision++;
    state->clip = &added->clip;
    state->added = true;
    osn_state_set_time(state, state->time);
    return state;
}

static bool remove_hidden(osn_states *states, const osn_state *state) {
    osn_added_state **link = &states->more->hidden;
    while (*link && (*link)->state != state)
        link = &(*link)->next_hidden;
    osn_added_state *added = *link;
    if (!added)
        return false;
    *link = added->next_hidden;
    states->more->hidden_count--;
    free_record(states, added);
    return true;
}

bool osn_states_remove(osn_states *states, osn_state *state) {
    if (!state || state->set != states || !state->added)
        return false;
    state->added = false;
    if (remove_hidden(states, state))
        return false;
    osn_states_announce_removal(states, state);
    osn_state_set_enabled(state, false);
    osn_state_remove_mask(state);
    osn_more_states *more = states->more;
    size_t index = osn_names_find(&more->names, state->clip->name);
    osn_added_state *added = more->added[index];
    osn_names_remove(&more->names, added->clip.name);
    for (more->added_count--; index < more->added_count; index++)
        list_at(states, index, more->added[index + 1]);
    if (added->clip.id != OSN_NO_CLIP)
        *state = osn_state_initial(states, states->view.table->clips[added->clip.id]);
    free_record(states, added);
    states->revision++;
    return true;
}

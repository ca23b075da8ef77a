/* The insides of states and their sets. */
#ifndef OSN_RUNTIME_INSTANCE_STATES_H
#define OSN_RUNTIME_INSTANCE_STATES_H

#include "runtime/rig/baked.h"

#include <ossein/state.h>

#include <math.h>

struct osn_state {
    const osn_clip *clip; /* the skeleton's, or one of its own that has only a name and a length */
    float *mask;          /* by slot, for every lane of every group */
    osn_state *next;      /* among the enabled */
    float time, weight, speed;
    uint8_t layer;
    bool enabled : 1, loop : 1, additive : 1;
    bool added : 1;    /* asked for by the user, so it stays listed without a baked clip */
    bool separate : 1; /* not part of its instance's block */
    osn_states *set;
};

/* `table` has a state for each baked clip in order, then the added ones, then the retired: those
 * whose clip an edit took away. They are no longer listed, but pointers to them stay good. */
struct osn_states {
    osn_state *first_enabled, *last_enabled;
    const osn_baked *baked; /* NULL in a free set */
    const osn_env *env;
    osn_state **table;
    size_t capacity; /* 0 while the table is part of the instance's block */
    uint32_t listed, total;
    uint32_t revision;     /* counts additions and removals, for those who keep states by address */
    osn_names extra_names; /* of the added and the retired */
};

osn_state osn_state_initial(osn_states *set, const osn_clip *clip);

/* A clip without tracks, in one block with its name. */
osn_clip *osn_clip_make_empty(const osn_env *env, const char *name, float length, osn_error *error);

/* The table index of a name, retired states included; or OSN_ABSENT. */
size_t osn_states_index(const osn_states *states, const char *name);

void osn_states_free_contents(osn_states *states);
size_t osn_states_memory(const osn_states *states);

/* A mask for `rig` that takes its weights by name from one for `old_rig`; both may be NULL. */
float *osn_mask_make(const osn_env *env, const osn_rig *rig, const float *old,
                     const osn_rig *old_rig, osn_error *error);

/* Brings any finite time into the state's range. */
float osn_state_fit_time(const osn_state *state, float time);

static inline bool osn_state_move(osn_state *state, float time) {
    if (!(time >= 0 && time < state->clip->length)) {
        if (!isfinite(time))
            return false;
        time = osn_state_fit_time(state, time);
    }
    state->time = time;
    return true;
}

/* `seconds` is finite. */
static inline bool osn_states_step(osn_states *states, float seconds) {
    bool moved = true;
    for (osn_state *state = states->first_enabled; state; state = state->next)
        moved &= osn_state_move(state, state->time + seconds * state->speed);
    return moved;
}

#endif

/* The insides of states and their sets. */
#ifndef OSN_RUNTIME_INSTANCE_STATES_H
#define OSN_RUNTIME_INSTANCE_STATES_H

#include "runtime/animset/table.h"
#include "runtime/rig/mask.h"

#include <ossein/state.h>

#include <math.h>

/* One playing of a clip. A named state is one of these, and so is a driver's slot. */
struct osn_state {
    const osn_clip *clip; /* borrowed from the set's table, or from its osn_added_state */
    osn_mask *mask;       /* held; it fits the set's rig */
    osn_state *next;      /* among the enabled */
    float time, weight, speed;
    float time_residual;  /* what rounding took from `time`, so that steps do not drift */
    uint16_t driver_slot; /* the driver's to use; 0 at first */
    uint8_t layer;
    bool enabled : 1, loop : 1, additive : 1;
    bool added : 1;       /* asked for by the user, so it stays listed without a clip's data */
    bool unnamed : 1;     /* a slot: users never see it */
    bool played_once : 1; /* a driver turned `loop` off; cleared when the user sets `loop` */
    bool moved : 1;       /* the time was set by a public call or a reload; a driver clears it */
    bool claimed : 1;     /* only while a snapshot is read: a list in it has named this state */
    osn_states *set;
};

/* What osn_states_add keeps. While the animset has a clip of this name, the state plays that and
 * the record is hidden. */
typedef struct osn_added_state {
    osn_clip clip; /* without data; its id is OSN_NO_CLIP unless the animset has known the name */
    osn_state *state;
    const osn_animation *animation;
    struct osn_added_state *next_hidden;
} osn_added_state;

/* What only some sets need. */
typedef struct osn_more_states {
    struct osn_later_state {
        uint32_t id; /* first, for osn_first_at_least */
        osn_state *state;
    } * later; /* the states of clips that are not in the set's block, by id */
    size_t later_count, later_capacity;
    osn_added_state **added, *hidden; /* `added` has room for the hidden too */
    size_t added_count, added_capacity, hidden_count;
    osn_names names; /* into `added` */
} osn_more_states;

struct osn_states {
    osn_state *first_enabled, *last_enabled;
    osn_clip_view view; /* its table is held, and is NULL in a free set */
    bool on_demand;     /* a clip gets its state when that is first asked for */
    uint32_t revision;  /* counts additions and removals, for those who keep states by address */
    uint32_t block_count;
    osn_state *block; /* the states of the first ids, in one block with the instance */
    osn_more_states *more;
    const osn_env *env;
};

static inline osn_state osn_state_initial(osn_states *set, const osn_clip *clip) {
    return (osn_state){.clip = clip, .weight = 1, .speed = 1, .loop = true, .set = set};
}

/* states.c. The named state of a clip's id. The first gives NULL if it has not been made. */
osn_state *osn_states_of_clip(const osn_states *states, uint32_t id);
osn_state *osn_states_need(osn_states *states, uint32_t id, osn_error *error);

/* As osn_states_find, but says why not. */
osn_state *osn_states_need_named(osn_states *states, const char *name, osn_error *error);

/* Every named state that has been made, listed or not, from `*cursor` = 0. NULL at the end. */
osn_state *osn_states_each(const osn_states *states, size_t *cursor);

osn_more_states *osn_states_need_more(osn_states *states, osn_error *error);
void osn_states_free_contents(osn_states *states);
size_t osn_states_memory(const osn_states *states);

/* added.c */
osn_added_state *osn_added_find(const osn_states *states, const char *name); /* unless hidden */
void osn_added_follow_view(osn_states *states); /* hides and shows them, after a change of table */
void osn_added_free_all(osn_states *states);
size_t osn_added_memory(const osn_states *states);

/* state.c. A slot lies in its driver's memory, and blends like an enabled state from when it starts
 * until it stops. It follows the instance through reloads meanwhile. Its clip is one of the set's
 * table. Stopping lets go of its mask. */
void osn_slot_start(osn_state *slot, osn_states *set, const osn_clip *clip);
void osn_slot_stop(osn_state *slot);

/* Fails for NULL, which is what a look-up gives for a name that is not there. */
bool osn_state_check(const osn_state *state, osn_error *error);

/* state_mask.c: gives an instance's state a mask that is not shared, with the weights it had. */
bool osn_state_own_mask(osn_state *state, osn_error *error);

/* Brings a time into the state's range, and sets it. False if it is too large or not a number. */
bool osn_state_fit_time(osn_state *state, double time);

static inline double osn_state_exact_time(const osn_state *state) {
    return (double)state->time + state->time_residual;
}

/* As osn_state_set_time, without setting `moved`. */
static inline bool osn_state_move(osn_state *state, double time) {
    float shown = (float)time;
    if (!(shown >= 0 && shown < state->clip->length))
        return osn_state_fit_time(state, time);
    state->time = shown;
    state->time_residual = (float)(time - shown);
    return true;
}

/* `seconds` is finite. */
static inline bool osn_states_step(osn_states *states, float seconds) {
    bool moved = true;
    for (osn_state *state = states->first_enabled; state; state = state->next)
        moved &=
            osn_state_move(state, osn_state_exact_time(state) + (double)seconds * state->speed);
    return moved;
}

/* instance.c: tells the driver, if there is one, that an added state is about to go. */
void osn_states_announce_removal(osn_states *states, osn_state *state);

#endif

/* The inside of a controller. It keeps a slot for each state that is in play: enabled, queued, or
 * waiting for a one-shot to return. A step is cut into sub-steps, which playback.h describes. */
#ifndef OSN_CONTROL_CONTROLLER_H
#define OSN_CONTROL_CONTROLLER_H

#include "control/playback/root_motion.h"
#include "runtime/instance/instance.h"

/* A weight on its way to a goal, at a steady rate. */
typedef struct osn_weight_fade {
    double weight; /* the state's, without the rounding that would add up over steps */
    double left;   /* seconds; 0 when no fade is under way */
    float goal;
    bool paced : 1;     /* it keeps pace with the layer's leaving clip, to end when that does */
    bool returning : 1; /* it is part of a one-shot's return */
    bool leaving : 1;   /* this is the clip that is handing the layer over */
} osn_weight_fade;

typedef struct osn_slot {
    osn_state *state; /* NULL while the slot is free */
    osn_weight_fade fade;
    float return_fade;   /* in seconds, if it `returns` */
    float return_weight; /* that it had before the layer's OSN_ENDING_RETURN clip */
    float base_weight;   /* that it had before the layer's clips that play once */
    uint16_t marks;      /* one more than the index of its osn_own_marks, or 0 */
    bool return_loops : 1, base_loops : 1; /* whether it looped at those two times */
    bool returns : 1;
    bool played_last : 1; /* on its layer */
    bool in_phase : 1;    /* it has been lined up with its sync group since it started */
    bool fresh : 1;       /* as in osn_playback */
    bool ended : 1;       /* osn_state_ended, before anyone else set the time */
} osn_slot;

/* When a clip fades into itself, the named state starts again and its earlier playing fades out
 * here. It is in use while `state` is enabled. */
typedef struct osn_outgoing {
    osn_state state;
    osn_slot slot;
    osn_state *named;
} osn_outgoing;

/* The events and the sync mark that this character alone has for a clip. */
typedef struct osn_own_marks {
    osn_state *state;
    osn_clip_marks marks; /* a negative sync mark leaves the clip's own */
} osn_own_marks;

typedef struct osn_queued_play {
    float fade, weight;
    uint16_t slot, ending;
} osn_queued_play;

/* What a sub-step keeps for each enabled state, beside its osn_playback. */
typedef struct osn_slot_timing {
    osn_slot *slot;
    const osn_playback *pacer; /* the clip whose end its fade waits for, or NULL */
    double fade_seconds;       /* until its fade ends */
    double wait; /* seconds until it hands its layer over; NaN if nothing is to follow it */
} osn_slot_timing;

/* What gives a root input its share. */
typedef struct osn_root_weight {
    double weight, slope; /* a very short fade has a slope beyond any float */
    float mask;
    int layer;
} osn_root_weight;

/* Arrays with an item for each enabled state. */
typedef struct osn_step_room {
    osn_playback *plays;
    osn_slot_timing *timings;
    osn_root_input *inputs;
    osn_root_weight *weights;
} osn_step_room;

enum {
    OSN_FIRST_SLOTS = 8, /* these and the first marks lie in the controller's own block */
    OSN_FIRST_MARKS = 2,
    OSN_OUTGOING = 3,
    OSN_STACK_PLAYS = OSN_FIRST_SLOTS + OSN_OUTGOING,
    OSN_MOST_SLOTS = UINT16_MAX
};

/* What a frame reads comes first. */
struct osn_controller {
    osn_driver driver; /* first, so that its address is the controller's */
    osn_instance *instance;
    osn_slot *slots; /* a state's `driver_slot` is one more than its index here, or 0 */
    osn_event_listener listener;
    uint32_t revision;             /* the instance's, when root motion was last bound */
    uint16_t slot_count, slot_end; /* those in use, and the index after the last of them */
    uint16_t slot_capacity, marks_count, marks_capacity;
    uint8_t queued;
    bool has_outgoing; /* one may be in use */
    osn_own_marks *marks;
    osn_root_motion root;
    osn_own_marks first_marks[OSN_FIRST_MARKS];
    osn_slot first_slots[OSN_FIRST_SLOTS];
    osn_queued_play queue[OSN_MAX_QUEUED];
    osn_outgoing outgoing[OSN_OUTGOING];
    osn_stateful stateful;
};

/* NULL for NULL, and for a state that is not in play. */
static inline osn_slot *osn_slot_of(const osn_controller *controller, osn_state *state) {
    if (state && state->driver_slot)
        return &controller->slots[state->driver_slot - 1];
    return state && state->unnamed ? &((osn_outgoing *)state)->slot : NULL;
}

/* In the order of enabling, after osn_controller_gather. The body may disable its own slot. */
#define EACH_ENABLED(slot, controller)                                                 \
    for (osn_slot * (slot) =                                                           \
             osn_slot_of(controller, (controller)->instance->states.first_enabled),    \
                    *slot##_next;                                                      \
         (slot) && (slot##_next = osn_slot_of(controller, (slot)->state->next), true); \
         (slot) = slot##_next)

/* The named states' slots, enabled or not, that share a layer with `rival`. */
#define EACH_RIVAL(slot, controller, rival)                               \
    for (osn_slot * (slot) = (controller)->slots;                         \
         (slot) < (controller)->slots + (controller)->slot_end; (slot)++) \
        if ((slot)->state && osn_slots_compete(slot, rival))

static inline float osn_slot_length(const osn_slot *slot) {
    return slot->state->clip->length > 0 ? slot->state->clip->length : 0;
}

static inline bool osn_slot_wraps(const osn_slot *slot) {
    return slot->state->loop && osn_length_wraps(slot->state->clip->length);
}

static inline bool osn_state_only_added(const osn_state *state) {
    return state->added && !state->clip->data;
}

/* Whether playing one replaces the other. Such slots are each other's rivals. */
static inline bool osn_slots_compete(const osn_slot *a, const osn_slot *b) {
    return a->state->layer == b->state->layer && a->state->additive == b->state->additive &&
           osn_state_only_added(a->state) == osn_state_only_added(b->state);
}

static inline double osn_slot_weight(const osn_slot *slot) {
    return slot->fade.left > 0 ? slot->fade.weight : slot->state->weight;
}

/* The weight that it will have when its fade is over. */
static inline float osn_slot_goal(const osn_slot *slot) {
    return !slot->state->enabled ? 0 : slot->fade.left > 0 ? slot->fade.goal : slot->state->weight;
}

/* Where its sync group and mark are found. */
static inline const osn_clip_marks *osn_slot_sync(const osn_controller *controller,
                                                  const osn_slot *slot) {
    const osn_clip_marks *own = slot->marks ? &controller->marks[slot->marks - 1].marks : NULL;
    return own && own->sync_mark >= 0 ? own : &slot->state->clip->marks;
}

static inline int osn_slot_group(const osn_controller *controller, const osn_slot *slot) {
    int group = osn_slot_sync(controller, slot)->sync_group;
    return group && osn_slot_wraps(slot) ? group : 0;
}

/* `time` is from 0 to the length. */
static inline void osn_slot_set_time(osn_slot *slot, double time) {
    osn_state *state = slot->state;
    float length = state->clip->length, shown = (float)time;
    /* Rounding up must not show an end that has not been reached. */
    if (shown >= length && time < length)
        shown = nextafterf(length, 0);
    else if (shown >= length && osn_slot_wraps(slot))
        time = shown = 0;
    state->time = shown;
    state->time_residual = (float)(time - shown);
    slot->ended = !state->loop && osn_state_ended(state);
}

/* controller.c */
void osn_controller_rebind(osn_controller *controller);
bool osn_controller_refuse_listener(osn_error *error);

static inline void osn_controller_follow_reload(osn_controller *controller) {
    if (controller->revision != controller->instance->revision)
        osn_controller_rebind(controller);
}

/* Every public call that can fail starts with this, or with osn_controller_state, which calls
 * it. */
static inline bool osn_controller_ready(osn_controller *controller, osn_error *error) {
    if (controller->driver.busy)
        return osn_controller_refuse_listener(error);
    osn_instance_keep_up(controller->instance);
    osn_controller_follow_reload(controller);
    return true;
}
osn_state *osn_controller_state(osn_controller *controller, const char *clip, osn_error *error);

/* slots.c. The first two may move all the slots, so no pointer to a slot outlasts them. */
bool osn_slots_reserve(osn_controller *controller, size_t count, osn_error *error);
osn_slot *osn_slot_need(osn_controller *controller, osn_state *state, osn_error *error);
void osn_slot_free(osn_controller *controller, osn_slot *slot);
void osn_slots_clear(osn_controller *controller);
size_t osn_slots_memory(const osn_controller *controller); /* outside the controller's block */

/* The sub-step's arrays, for a controller that has grown past its first slots. */
osn_step_room osn_slots_step_room(const osn_controller *controller);

/* Takes in what the user did to the states, so that every enabled one has a slot. */
bool osn_controller_gather(osn_controller *controller, osn_error *error);

/* marks.c */
uint16_t osn_marks_index(const osn_controller *controller,
                         const osn_state *state); /* as in a slot */
bool osn_marks_reserve(osn_controller *controller, size_t count, osn_error *error);
osn_clip_marks *osn_marks_need(osn_controller *controller, osn_state *state, osn_error *error);
void osn_marks_forget(osn_controller *controller, const osn_state *state);
void osn_marks_free(osn_controller *controller);
size_t osn_marks_memory(const osn_controller *controller); /* outside the controller's block */

/* sync.c. Takes in times that were set from outside, and brings each group into one phase. */
void osn_controller_line_up(osn_controller *controller);

/* fades.c. `sign` is that of the step, here and below. */

/* The rival that has the layer, or NULL: the last played of those that are not on their way out,
 * or else the heaviest. */
osn_slot *osn_layer_holder(const osn_controller *controller, const osn_slot *rival);
osn_slot *osn_layer_leaving(const osn_controller *controller, const osn_slot *rival);
void osn_slot_settle(osn_slot *slot, float weight);
void osn_slot_fade(osn_slot *slot, float weight, double seconds);
void osn_slot_wake(osn_slot *slot);

/* Starts the clip from its beginning. If it is to fade in over its own earlier playing, that is
 * returned, and has all the weight. */
osn_slot *osn_slot_restart(osn_controller *controller, osn_slot *slot, bool loop, bool fades,
                           int sign);

/* Ties the fades on a layer to the clip that leaves it, which may be NULL. */
void osn_layer_tie_fades(osn_controller *controller, osn_slot *leaving, bool paced, bool returning);

/* outgoing.c. osn_outgoing_split moves a clip's playing to an outgoing slot, so that it can fade
 * into itself. It gives NULL if there is no slot to spare, and the clip then cuts. */
osn_slot *osn_outgoing_split(osn_controller *controller, osn_slot *slot);
void osn_outgoing_start(osn_controller *controller, osn_outgoing *outgoing, osn_state *named);
void osn_outgoing_follow(osn_controller *controller); /* the named states' settings */
void osn_outgoing_stop(osn_controller *controller, const osn_state *named); /* all for NULL */

/* returns.c. Call osn_layer_remember before a clip starts: it records what the layer will return
 * to. */
void osn_layer_remember(osn_controller *controller, const osn_slot *starting, osn_ending ending);
void osn_layer_return(osn_controller *controller, osn_slot *one_shot, float seconds, bool paced,
                      int sign);

/* play.c */
float osn_play_fade(const osn_controller *controller, const osn_queued_play *play);
const osn_queued_play *osn_queue_next(const osn_controller *controller, const osn_slot *rival);
void osn_queue_drop(osn_controller *controller, const osn_slot *slot);
void osn_queue_start_unblocked(osn_controller *controller, int sign);

/* Gives the layer to the next clip in the queue, or back to the clips that it had before. A
 * cancelled one-shot fades out over `seconds`. */
void osn_slot_hand_over(osn_controller *controller, osn_slot *slot, int sign);
void osn_slot_cancel(osn_controller *controller, osn_slot *slot, float seconds);

/* root_motion.c. `room` holds the playbacks of the sub-step that has just been worked out. */
void osn_controller_add_motion(osn_controller *controller, const osn_step_room *room, size_t count,
                               double seconds);
/* For a steady step: before the states move, and with where each enabled one is going. */
void osn_controller_set_motion(osn_controller *controller, const double *times);
void osn_controller_remove_motion(osn_driver *driver, osn_pose_buffer *pose);

/* steady.c. In most frames the clips only move on. False, having changed nothing, if there is more
 * to do. */
bool osn_controller_play_steadily(osn_controller *controller, float seconds);

/* save.c */
extern const osn_stateful_type osn_controller_stateful;

#endif

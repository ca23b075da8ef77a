/* The inside of a controller. A step is cut into stretches, within which every weight changes at a
 * steady rate, every clip plays one way, and none starts or stops. */
#ifndef OSN_CONTROL_CONTROLLER_H
#define OSN_CONTROL_CONTROLLER_H

#include "control/controller/clock.h"
#include "control/controller/screw.h"
#include "runtime/instance/instance.h"

#include <ossein/controller.h>

typedef struct osn_named_time {
    float time;
    char *name;
} osn_named_time;

typedef struct osn_weight_fade {
    float from, to, seconds; /* no fade is under way while `seconds` is 0 */
    double elapsed;
} osn_weight_fade;

/* Where a stretch takes a clip. Backward, a loop's seam is at its length instead of 0. */
typedef struct osn_passage {
    osn_clock clock;
    int direction;
    double from, to;
    double laps; /* arrivals at the seam */
    bool ends;
} osn_passage;

/* A voice's next event in its passage. */
typedef struct osn_event_cursor {
    double lap, seconds; /* infinite seconds when there is none */
    size_t index;        /* in the order of play; one past the named events is the loop or end */
} osn_event_cursor;

/* What the controller knows of one state. */
typedef struct osn_voice {
    osn_state *state;
    const char *name;       /* a copy, since a removed state takes its own along */
    struct osn_voice *next; /* among the enabled */
    uint64_t gathered, started;

    double time; /* the state's, without the rounding that would add up over steps */
    float shown_time, length;
    bool fresh;    /* it has not moved since it was put here */
    uint8_t claim; /* how good its right is to set its group's phase */

    osn_weight_fade fade;
    bool returns, due;
    float return_fade, return_weight;

    int group;
    float mark;

    osn_named_time *events; /* by time */
    size_t event_count, event_capacity;

    osn_passage passage;
    osn_event_cursor cursor;
    double wait;             /* seconds until it hands its layer over */
    double root_mask, share; /* of the root bone, and of its motion */
} osn_voice;

typedef struct osn_queued_play {
    osn_voice *voice;
    osn_play_options options;
} osn_queued_play;

struct osn_controller {
    osn_driver driver; /* first, so that its address is the controller's */
    osn_instance *instance;
    const osn_env *env;
    uint32_t instance_revision, states_revision;
    osn_voice *voices; /* as the table of states, in one block with their names */
    size_t voice_count;
    osn_voice *enabled;
    uint64_t gatherings, starts;

    osn_queued_play queue[OSN_MAX_QUEUED];
    size_t queued;

    osn_clip_event_fn *listener;
    void *listener_user;
    bool busy;

    char *root_name; /* NULL without root motion */
    unsigned travel, turn;
    osn_screw motion;
};

#define EACH_VOICE(voice, controller) \
    for (osn_voice * (voice) = (controller)->enabled; (voice); (voice) = (voice)->next)

static inline bool osn_voice_loops(const osn_voice *voice) {
    return voice->state->loop && voice->length > 0 && isfinite(voice->length);
}

static inline double osn_voice_weight_slope(const osn_voice *voice) {
    const osn_weight_fade *fade = &voice->fade;
    return fade->seconds > 0 ? ((double)fade->to - fade->from) / fade->seconds : 0;
}

/* Some seconds into the stretch. Negative weights count as 0, as they do in layers. */
static inline double osn_voice_weight(const osn_voice *voice, double seconds) {
    const osn_weight_fade *fade = &voice->fade;
    return fmax(0, fade->seconds > 0
                       ? fade->from + osn_voice_weight_slope(voice) * (fade->elapsed + seconds)
                       : voice->state->weight);
}

/* controller.c. Every public call that can fail starts with one of the first two. */
bool osn_controller_ready(osn_controller *controller, osn_error *error);
osn_voice *osn_controller_voice(osn_controller *controller, const char *clip, osn_error *error);

/* Lists the enabled voices, takes in what was done to their states, and lines up the groups. */
void osn_controller_gather(osn_controller *controller);
void osn_voice_set_time(osn_voice *voice, double time);

/* fades.c. `sign` is that of the step. */
void osn_queue_start_unblocked(osn_controller *controller, int sign);
double osn_voice_wait(const osn_controller *controller, const osn_voice *voice, double limit);
bool osn_voice_has_successor(const osn_controller *controller, const osn_voice *voice);
void osn_voice_hand_over(osn_controller *controller, osn_voice *voice, int sign);
void osn_voice_advance_fade(osn_voice *voice, double seconds);

/* sync.c. Setting the clock returns the seconds until it would turn round. */
void osn_sync_align(const osn_controller *controller);
double osn_sync_set_clock(const osn_controller *controller, osn_voice *voice, int sign);
bool osn_sync_follows(const osn_controller *controller, const osn_voice *voice, double seconds);

/* events.c. The stretch begins `offset` seconds into the step. */
void osn_events_fire(osn_controller *controller, double offset, double seconds);
void osn_events_free(const osn_env *env, osn_voice *voice);

/* root_motion.c */
void osn_root_motion_add(osn_controller *controller, double seconds);
void osn_root_motion_end(osn_controller *controller);

#endif

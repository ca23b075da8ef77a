/* One playing of a clip during a sub-step, as the controller and graph players both describe it to
 * the code for sync, events and root motion. Within a sub-step every weight changes at a steady
 * rate, every clip plays one way, and none starts or stops. Nothing here outlasts the sub-step. */
#ifndef OSN_CONTROL_PLAYBACK_H
#define OSN_CONTROL_PLAYBACK_H

#include "control/playback/clock.h"
#include "runtime/clip/clip.h"

#include <ossein/controller.h>

#include <math.h>

/* Where a sub-step takes a clip. Backward, a loop's seam is at its length instead of 0. */
typedef struct osn_time_range {
    double from, to;
    double laps; /* arrivals at the seam */
    int direction;
    bool ends;
} osn_time_range;

/* The next event in a time range. */
typedef struct osn_event_cursor {
    double lap, seconds; /* infinite seconds when there is none */
    uint32_t passed[2];  /* in this lap: of the clip's events, and of the extra ones */
} osn_event_cursor;

typedef struct osn_playback {
    /* Filled in by the caller. */
    const osn_clip *clip;
    const osn_state *state;      /* for the listener; with NULL it gets one that stands in */
    const osn_clip_marks *extra; /* events besides the clip's own; or NULL */
    double weight, weight_slope; /* at the start of the sub-step, and for each second */
    double speed;                /* negative when this step plays the clip backward */
    float length;                /* not negative, and may be infinite */
    int group;                   /* the sync group, or 0; only a clip that wraps has one */
    bool loop;
    bool fresh; /* it has not moved since it was started or set, so an event right here fires */

    osn_clock clock;         /* from osn_playback_set_clock, or the caller's own */
    osn_time_range range;    /* from osn_playback_set_out and osn_playback_arrive */
    osn_event_cursor cursor; /* for osn_playback_fire_events alone */
} osn_playback;

static inline bool osn_length_wraps(float length) {
    return length > 0 && length < INFINITY;
}

static inline bool osn_playback_wraps(const osn_playback *play) {
    return play->loop && osn_length_wraps(play->length);
}

/* Negative weights count as 0, as they do in layers. */
static inline double osn_playback_weight(const osn_playback *play, double seconds) {
    double weight = play->weight + play->weight_slope * seconds;
    return weight > 0 ? weight : 0;
}

/* sync.c. A group plays at the weighted mean of its members' loops per second. Returns the seconds
 * until that speed changes sign, where the sub-step must end; or infinity. */
double osn_playback_set_clock(osn_playback *play, const osn_playback *plays, size_t count);

/* Whether an event of this name, or a loop for NULL, is also reported by a clip that leads this one
 * in its group, some seconds into the sub-step. */
bool osn_playback_follows(const osn_playback *play, const osn_playback *plays, size_t count,
                          const char *name, double seconds);

/* Starts the range at `time`, once the clock is set. The clock holds for `seconds`. */
static inline void osn_playback_set_out(osn_playback *play, double time, double seconds) {
    osn_time_range *range = &play->range;
    double way = seconds > 0 ? osn_clock_distance(&play->clock, seconds) : play->clock.pace;
    range->direction = (way > 0) - (way < 0);
    range->from = time < play->length ? time : play->length;
    if (way < 0 && range->from == 0 && osn_playback_wraps(play))
        range->from = play->length;
}

/* A sub-step that was cut to end with a clip may miss by this share of it, through rounding.
 * Falling short would lose the end, and going over would cross the seam again if play then
 * reversed. */
#define OSN_EDGE_SLACK 1e-12

/* range.c, for osn_playback_arrive. */
void osn_playback_arrive_near_edge(osn_playback *play, double distance);

/* Ends the range after `seconds`. A clip that wraps may be left at its length, which is the same
 * place as 0. Afterwards the clip is no longer fresh, unless `range.direction` is 0. */
static inline void osn_playback_arrive(osn_playback *play, double seconds) {
    osn_time_range *range = &play->range;
    double distance = fabs(osn_clock_distance(&play->clock, seconds));
    double slack = 2 * OSN_EDGE_SLACK * play->length;
    range->to = range->from + range->direction * distance;
    range->laps = 0;
    range->ends = false;
    if (!(range->to > slack && range->to < play->length - slack))
        osn_playback_arrive_near_edge(play, distance);
}

/* Whether an event lies at or between two times. `marks` may be NULL. */
static inline bool osn_marks_within(const osn_clip_marks *marks, double low, double high) {
    for (size_t i = 0; marks && i < marks->event_count && marks->events[i].time <= high; i++)
        if (marks->events[i].time >= low)
            return true;
    return false;
}

/* events.c. Reports the events of all the ranges in order of time. The sub-step lasts `seconds`,
 * and begins `offset` seconds into the step. The listener is read again for each event, since it
 * may replace or remove itself. */
typedef struct osn_event_listener {
    osn_clip_event_fn *hear; /* or NULL */
    void *user;
} osn_event_listener;
void osn_playback_fire_events(osn_playback *plays, size_t count, double offset, double seconds,
                              const osn_event_listener *listener);

#endif

/* Firing the events of several clips in order of time. Whether one fires is settled by comparing
 * laps and clip times alone, so that no rounding can lose or repeat it. */
#include "control/playback/playback.h"

#include "runtime/instance/states.h"

enum { CLIP_EVENTS, EXTRA_EVENTS };

/* The list's next event in the order of play, or NULL. */
static const osn_event_key *next_in_list(const osn_playback *play, int list) {
    const osn_clip_marks *marks = list == CLIP_EVENTS ? &play->clip->marks : play->extra;
    uint32_t passed = play->cursor.passed[list];
    if (!marks || passed == marks->event_count)
        return NULL;
    return &marks->events[play->range.direction < 0 ? marks->event_count - 1 - passed : passed];
}

/* At one time the clip's events come before the extra ones, and backward play reverses that. */
static int list_at_cursor(const osn_playback *play) {
    const osn_event_key *own = next_in_list(play, CLIP_EVENTS);
    const osn_event_key *extra = next_in_list(play, EXTRA_EVENTS);
    bool extra_first = extra && (!own || (extra->time < own->time) == (play->range.direction > 0));
    return extra_first ? EXTRA_EVENTS : CLIP_EVENTS;
}

/* NULL for the loop or the end, which follows the named events. */
static const osn_event_key *event_at_cursor(const osn_playback *play) {
    return next_in_list(play, list_at_cursor(play));
}

static float time_of(const osn_playback *play, const osn_event_key *event) {
    return event ? event->time : play->range.direction < 0 ? 0 : play->length;
}

/* Lap 0 runs up to the first seam. The last listed one stands for the whole laps that are left. */
static double laps_at_cursor(const osn_playback *play) {
    double lap = play->cursor.lap, left = play->range.laps - lap;
    return lap == OSN_MAX_LISTED_LOOPS && left > 1 ? left : 1;
}

static void move_cursor(osn_playback *play) {
    osn_event_cursor *cursor = &play->cursor;
    int list = list_at_cursor(play);
    if (next_in_list(play, list)) {
        cursor->passed[list]++;
        return;
    }
    cursor->passed[CLIP_EVENTS] = cursor->passed[EXTRA_EVENTS] = 0;
    cursor->lap = cursor->lap >= play->range.laps       ? INFINITY
                  : cursor->lap == OSN_MAX_LISTED_LOOPS ? play->range.laps
                                                        : cursor->lap + 1;
}

/* Events lie past the clip's end only when a reload has cut it short. */
static bool is_passed_over(const osn_playback *play, const osn_event_key *event) {
    double ahead = play->range.direction * (event->time - play->range.from);
    return event->time > play->length ||
           (play->cursor.lap == 0 && (ahead < 0 || (ahead == 0 && !play->fresh)));
}

static bool is_reached(const osn_playback *play, const osn_event_key *event) {
    const osn_time_range *range = &play->range;
    if (play->cursor.lap != range->laps)
        return play->cursor.lap < range->laps;
    return event ? range->direction * (range->to - event->time) >= 0 : range->ends;
}

/* Finds the next event at or after the cursor, and when it happens. */
static void seek_event(osn_playback *play, double limit) {
    const osn_time_range *range = &play->range;
    osn_event_cursor *cursor = &play->cursor;
    const osn_event_key *event;
    while ((event = event_at_cursor(play)) && is_passed_over(play, event))
        move_cursor(play);
    if (!is_reached(play, event)) {
        cursor->seconds = INFINITY;
        return;
    }
    double distance = range->direction * (time_of(play, event) - range->from);
    if (cursor->lap > 0)
        distance += cursor->lap * play->length;
    double seconds = fmin(osn_clock_seconds(&play->clock, distance, limit), limit);
    cursor->seconds = fmax(cursor->seconds, seconds);
}

/* A quick test that spares most frames the search. */
static bool may_fire(const osn_playback *play) {
    const osn_time_range *range = &play->range;
    double low = range->direction < 0 ? range->to : range->from;
    double high = range->direction < 0 ? range->from : range->to;
    return range->direction &&
           (range->laps > 0 || range->ends || osn_marks_within(&play->clip->marks, low, high) ||
            osn_marks_within(play->extra, low, high));
}

static osn_clip_event describe(const osn_playback *play, const osn_playback *plays, size_t count,
                               double offset) {
    const osn_event_key *named = event_at_cursor(play);
    double seconds = play->cursor.seconds, laps = laps_at_cursor(play);
    return (osn_clip_event){
        .kind = named              ? OSN_CLIP_EVENT_NAMED
                : play->range.ends ? OSN_CLIP_EVENT_END
                                   : OSN_CLIP_EVENT_LOOP,
        .name = named ? named->name : "",
        .time = time_of(play, named),
        .offset = (float)(offset + seconds),
        .weight = (float)osn_playback_weight(play, seconds),
        .backward = play->range.direction < 0,
        .follower = osn_playback_follows(play, plays, count, named ? named->name : NULL, seconds),
        .count = laps < 0x1p64 ? (uint64_t)laps : UINT64_MAX};
}

/* A temporary state for an event of a clip that no state plays, as in a graph, so that the listener
 * can ask for the clip's name and length. */
static osn_state stand_in(const osn_playback *play, const osn_clip_event *event) {
    return (osn_state){.clip = play->clip,
                       .time = event->time,
                       .weight = event->weight,
                       .speed = (float)play->speed,
                       .enabled = true,
                       .loop = play->loop};
}

static osn_playback *earliest(osn_playback *plays, size_t count) {
    osn_playback *first = NULL;
    for (osn_playback *play = plays; play < plays + count; play++)
        if (play->cursor.seconds < (first ? first->cursor.seconds : INFINITY))
            first = play;
    return first;
}

void osn_playback_fire_events(osn_playback *plays, size_t count, double offset, double seconds,
                              const osn_event_listener *listener) {
    if (!listener->hear)
        return;
    for (osn_playback *play = plays; play < plays + count; play++) {
        play->cursor.seconds = INFINITY;
        if (may_fire(play)) {
            play->cursor = (osn_event_cursor){0};
            seek_event(play, seconds);
        }
    }
    for (osn_playback *play; listener->hear && (play = earliest(plays, count));) {
        osn_clip_event event = describe(play, plays, count, offset);
        osn_state state = stand_in(play, &event);
        event.state = play->state ? play->state : &state;
        listener->hear(listener->user, &event);
        move_cursor(play);
        seek_event(play, seconds);
    }
}

/* A clip's events, and firing those of all clips in order. Whether one fires is settled by
 * comparing laps and clip times alone, so that no rounding can lose or repeat it. */
#include "control/controller/controller.h"

#include "base/report.h"

#include <string.h>

void osn_controller_set_listener(osn_controller *controller, osn_clip_event_fn *listener,
                                 void *user) {
    controller->listener = listener;
    controller->listener_user = user;
}

bool osn_controller_add_event(osn_controller *controller, const char *clip, float time,
                              const char *name, osn_error *error) {
    osn_voice *voice = osn_controller_voice(controller, clip, error);
    if (!voice)
        return false;
    if (!(isfinite(time) && time >= 0 && time <= fmaxf(osn_state_length(voice->state), 0)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': the event '%s' is outside it",
                        clip, name);
    if (!OSN_RESERVE(controller->env, voice->events, voice->event_capacity, voice->event_count + 1,
                     error))
        return false;
    char *copy = osn_string_copy(controller->env, name, error);
    if (!copy)
        return false;
    size_t index = voice->event_count++;
    for (; index && voice->events[index - 1].time > time; index--)
        voice->events[index] = voice->events[index - 1];
    voice->events[index] = (osn_named_time){time, copy};
    return true;
}

static void remove_named(const osn_env *env, osn_voice *voice, const char *name) {
    size_t kept = 0;
    for (size_t i = 0; i < voice->event_count; i++) {
        if (name && strcmp(voice->events[i].name, name) != 0)
            voice->events[kept++] = voice->events[i];
        else
            osn_free(env, voice->events[i].name);
    }
    voice->event_count = kept;
}

bool osn_controller_remove_events(osn_controller *controller, const char *clip, const char *name,
                                  osn_error *error) {
    osn_voice *voice = osn_controller_voice(controller, clip, error);
    if (voice)
        remove_named(controller->env, voice, name);
    return voice != NULL;
}

void osn_events_free(const osn_env *env, osn_voice *voice) {
    remove_named(env, voice, NULL);
    osn_free(env, voice->events);
}

/* NULL for the loop or the end. */
static const osn_named_time *event_at_cursor(const osn_voice *voice) {
    size_t index = voice->cursor.index, count = voice->event_count;
    if (index == count)
        return NULL;
    return &voice->events[voice->passage.direction < 0 ? count - 1 - index : index];
}

static float time_at_cursor(const osn_voice *voice) {
    const osn_named_time *event = event_at_cursor(voice);
    return event ? event->time : voice->passage.direction < 0 ? 0 : voice->length;
}

/* Lap 0 runs up to the first seam. The last listed one stands for the whole laps that are left. */
static double laps_at_cursor(const osn_voice *voice) {
    double lap = voice->cursor.lap;
    return lap == OSN_MAX_LISTED_LOOPS ? fmax(voice->passage.laps - lap, 1) : 1;
}

static void move_cursor(osn_voice *voice) {
    osn_event_cursor *cursor = &voice->cursor;
    if (cursor->index++ < voice->event_count)
        return;
    cursor->index = 0;
    cursor->lap = cursor->lap >= voice->passage.laps    ? INFINITY
                  : cursor->lap == OSN_MAX_LISTED_LOOPS ? voice->passage.laps
                                                        : cursor->lap + 1;
}

/* Events lie past the clip's end only when a reload has cut it short. */
static bool is_passed_over(const osn_voice *voice) {
    double ahead = voice->passage.direction * (time_at_cursor(voice) - voice->passage.from);
    return event_at_cursor(voice) &&
           (time_at_cursor(voice) > voice->length ||
            (voice->cursor.lap == 0 && (ahead < 0 || (ahead == 0 && !voice->fresh))));
}

static bool is_reached(const osn_voice *voice) {
    const osn_passage *passage = &voice->passage;
    if (voice->cursor.lap != passage->laps)
        return voice->cursor.lap < passage->laps;
    return event_at_cursor(voice) ? passage->direction * (passage->to - time_at_cursor(voice)) >= 0
                                  : passage->ends;
}

/* Finds the next event at or after the cursor, and when it happens. */
static void seek_event(osn_voice *voice, double limit) {
    const osn_passage *passage = &voice->passage;
    osn_event_cursor *cursor = &voice->cursor;
    while (is_passed_over(voice))
        move_cursor(voice);
    if (!passage->direction || !is_reached(voice)) {
        cursor->seconds = INFINITY;
        return;
    }
    double distance = passage->direction * (time_at_cursor(voice) - passage->from);
    if (cursor->lap > 0)
        distance += cursor->lap * voice->length;
    double seconds = fmin(osn_clock_seconds(&passage->clock, distance, limit), limit);
    cursor->seconds = fmax(cursor->seconds, seconds);
}

static void fire(const osn_controller *controller, const osn_voice *voice, double offset) {
    const osn_named_time *named = event_at_cursor(voice);
    double seconds = voice->cursor.seconds, count = laps_at_cursor(voice);
    osn_clip_event event = {.kind = named                 ? OSN_CLIP_EVENT_NAMED
                                    : voice->passage.ends ? OSN_CLIP_EVENT_END
                                                          : OSN_CLIP_EVENT_LOOP,
                            .name = named ? named->name : "",
                            .state = voice->state,
                            .time = time_at_cursor(voice),
                            .offset = (float)(offset + seconds),
                            .weight = (float)osn_voice_weight(voice, seconds),
                            .backward = voice->passage.direction < 0,
                            .follower = osn_sync_follows(controller, voice, seconds),
                            .count = count < 0x1p64 ? (uint64_t)count : UINT64_MAX};
    controller->listener(controller->listener_user, &event);
}

static osn_voice *earliest(const osn_controller *controller) {
    osn_voice *first = NULL;
    EACH_VOICE(voice, controller)
        if (voice->cursor.seconds < (first ? first->cursor.seconds : INFINITY))
            first = voice;
    return first;
}

void osn_events_fire(osn_controller *controller, double offset, double seconds) {
    if (!controller->listener)
        return;
    EACH_VOICE(voice, controller) {
        voice->cursor = (osn_event_cursor){0};
        seek_event(voice, seconds);
    }
    controller->busy = true;
    for (osn_voice *voice; controller->listener && (voice = earliest(controller));) {
        fire(controller, voice, offset);
        move_cursor(voice);
        seek_event(voice, seconds);
    }
    controller->busy = false;
}

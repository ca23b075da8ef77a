/* Loops that stay in phase: how fast they play, and which of them leads. */
#include "control/playback/playback.h"

#include <string.h>

/* Shares of a speed, and differences of weight, that are only rounding. */
#define NOISE 1e-9

double osn_playback_set_clock(osn_playback *play, const osn_playback *plays, size_t count) {
    osn_clock *clock = &play->clock, weighted = {0}, even = {0};
    if (!play->group) {
        *clock = osn_clock_steady(play->speed);
        return INFINITY;
    }
    double largest_pace = 0;
    for (const osn_playback *other = plays; other < plays + count; other++) {
        if (other->group != play->group)
            continue;
        double speed = (double)play->length / other->length * other->speed;
        double weight = osn_playback_weight(other, 0), slope = other->weight_slope;
        weighted.pace += speed * weight;
        weighted.pace_slope += speed * slope;
        weighted.weight += weight;
        weighted.weight_slope += slope;
        even.pace += speed;
        even.weight++;
        largest_pace += fabs(speed) * weight;
    }
    *clock = weighted.weight > 0 || weighted.weight_slope > 0 ? weighted : even;
    if (clock->pace_slope == 0 && clock->weight_slope == 0) {
        *clock = osn_clock_steady(clock->pace / clock->weight);
        return INFINITY;
    }
    bool slows = clock->pace * clock->pace_slope < 0 && fabs(clock->pace) > NOISE * largest_pace;
    double stops = slows ? -clock->pace / clock->pace_slope : INFINITY;
    /* If the pace reaches 0 only because the weights do, the group does not reverse there. */
    return slows && clock->weight + clock->weight_slope * stops > NOISE * clock->weight ? stops
                                                                                        : INFINITY;
}

static bool has_event(const osn_clip_marks *marks, float length, const char *name) {
    for (size_t i = 0; marks && i < marks->event_count; i++)
        if (marks->events[i].time <= length && strcmp(marks->events[i].name, name) == 0)
            return true;
    return false;
}

/* The heavier clip leads, and of equal weights the one listed first. */
bool osn_playback_follows(const osn_playback *play, const osn_playback *plays, size_t count,
                          const char *name, double seconds) {
    double weight = osn_playback_weight(play, seconds);
    for (const osn_playback *other = plays; play->group && other < plays + count; other++)
        if (other->group == play->group &&
            osn_playback_weight(other, seconds) - weight > (other < play ? -NOISE : NOISE) &&
            (!name || has_event(&other->clip->marks, other->length, name) ||
             has_event(other->extra, other->length, name)))
            return true;
    return false;
}

/* Keeping loops in phase. */
#include "control/controller/controller.h"

#include "base/report.h"

/* Differences of phase, and shares of a speed, that are only rounding. */
#define NOISE 1e-9

static bool in_sync(const osn_voice *a, const osn_voice *b) {
    return a->group && a->group == b->group && osn_voice_loops(a) && osn_voice_loops(b);
}

bool osn_controller_set_sync(osn_controller *controller, const char *clip, int group, float mark,
                             osn_error *error) {
    osn_voice *voice = osn_controller_voice(controller, clip, error);
    if (!voice)
        return false;
    if (!(isfinite(mark) && mark >= 0 && mark <= fmaxf(osn_state_length(voice->state), 0)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': the mark is outside it", clip);
    /* A newcomer takes the group's phase, however heavy it is. */
    if (voice->group != group)
        voice->gathered = 0;
    voice->group = group;
    voice->mark = mark;
    return true;
}

static const osn_voice *phase_setter(const osn_controller *controller, const osn_voice *voice) {
    const osn_voice *best = NULL;
    EACH_VOICE(other, controller)
        if (in_sync(voice, other) &&
            (!best || other->claim > best->claim ||
             (other->claim == best->claim && other->state->weight > best->state->weight)))
            best = other;
    return best;
}

static double phase_of(const osn_voice *voice) {
    return (voice->time - voice->mark) / voice->length;
}

void osn_sync_align(const osn_controller *controller) {
    EACH_VOICE(voice, controller) {
        const osn_voice *setter = voice->group ? phase_setter(controller, voice) : NULL;
        if (!setter || fabs(remainder(phase_of(setter) - phase_of(voice), 1)) < NOISE)
            continue;
        double place = phase_of(setter) + (double)voice->mark / voice->length;
        osn_voice_set_time(voice, (place - floor(place)) * voice->length);
        voice->fresh = true;
    }
}

double osn_sync_set_clock(const osn_controller *controller, osn_voice *voice, int sign) {
    osn_clock *clock = &voice->passage.clock, weighted = {0}, even = {0};
    if (!in_sync(voice, voice)) {
        *clock = (osn_clock){.pace = (double)sign * voice->state->speed, .weight = 1};
        return INFINITY;
    }
    double largest_pace = 0;
    EACH_VOICE(other, controller) {
        if (!in_sync(voice, other))
            continue;
        double speed = (double)voice->length / other->length * other->state->speed * sign;
        double weight = osn_voice_weight(other, 0), slope = osn_voice_weight_slope(other);
        weighted.pace += speed * weight;
        weighted.pace_slope += speed * slope;
        weighted.weight += weight;
        weighted.weight_slope += slope;
        even.pace += speed;
        even.weight++;
        largest_pace += fabs(speed) * (weight + fabs(slope) * other->fade.seconds);
    }
    *clock = weighted.weight > 0 || weighted.weight_slope > 0 ? weighted : even;
    bool slows = clock->pace * clock->pace_slope < 0 && fabs(clock->pace) > NOISE * largest_pace;
    double stops = slows ? -clock->pace / clock->pace_slope : INFINITY;
    /* A pace that only runs out together with the weights is no change of direction. */
    return slows && clock->weight + clock->weight_slope * stops > NOISE * clock->weight ? stops
                                                                                        : INFINITY;
}

/* Of equal weights, the one enabled first leads. */
bool osn_sync_follows(const osn_controller *controller, const osn_voice *voice, double seconds) {
    double weight = osn_voice_weight(voice, seconds);
    bool earlier = true;
    EACH_VOICE(other, controller) {
        earlier &= other != voice;
        if (in_sync(voice, other) &&
            osn_voice_weight(other, seconds) - weight > (earlier ? -NOISE : NOISE))
            return true;
    }
    return false;
}

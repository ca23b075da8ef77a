/* One step, stretch by stretch. Each but the last ends a fade, turns a group round or hands a layer
 * over, so their number does not grow with the step. */
#include "control/controller/controller.h"

#include "base/report.h"

#include <float.h>

/* A stretch that was cut to end with a clip may miss by this share of it, through rounding. Falling
 * short would lose the end, and going over would cross the seam again if play then turned round. */
#define MISS 1e-12

/* Sets the clocks, and returns how long they hold. */
static double set_clocks(osn_controller *controller, double seconds, int sign) {
    EACH_VOICE(voice, controller) {
        if (voice->fade.seconds > 0)
            seconds = fmin(seconds, fmax(voice->fade.seconds - voice->fade.elapsed, 0));
        seconds = fmin(seconds, osn_sync_set_clock(controller, voice, sign));
    }
    return seconds;
}

static void set_out(osn_voice *voice, double seconds) {
    osn_passage *passage = &voice->passage;
    double way = seconds > 0 ? osn_clock_distance(&passage->clock, seconds) : passage->clock.pace;
    passage->direction = (way > 0) - (way < 0);
    passage->from = fmin(voice->time, voice->length);
    if (way < 0 && passage->from == 0 && osn_voice_loops(voice))
        passage->from = voice->length;
}

static void arrive(osn_voice *voice, double seconds) {
    osn_passage *passage = &voice->passage;
    bool backward = passage->direction < 0;
    double length = fminf(voice->length, FLT_MAX), edge = backward ? 0 : length;
    double distance = fabs(osn_clock_distance(&passage->clock, seconds));
    double ahead = fabs(edge - passage->from), slack = isfinite(voice->length) ? MISS * length : 0;
    double beyond = distance > ahead + slack ? distance - ahead : 0;
    bool reaches = passage->direction && distance >= ahead - slack;
    passage->to = reaches ? edge : passage->from + passage->direction * distance;
    passage->laps = 0;
    passage->ends = reaches && !voice->state->loop && (ahead > 0 || voice->fresh);
    if (reaches && osn_voice_loops(voice)) {
        double rest = fmod(beyond, length);
        passage->laps = 1 + round((beyond - rest) / length);
        passage->to = backward ? length - rest : rest;
    }
}

static osn_voice *first_due(const osn_controller *controller) {
    EACH_VOICE(voice, controller)
        if (voice->due)
            return voice;
    return NULL;
}

static void finish_stretch(osn_controller *controller, double seconds, int sign) {
    EACH_VOICE(voice, controller)
        voice->due = voice->wait <= seconds ||
                     (voice->passage.laps > 0 && osn_voice_has_successor(controller, voice));
    EACH_VOICE(voice, controller) {
        osn_voice_set_time(voice, voice->passage.to);
        voice->fresh &= !voice->passage.direction;
        osn_voice_advance_fade(voice, seconds);
    }
    for (osn_voice *voice; (voice = first_due(controller));) {
        voice->due = false;
        osn_voice_hand_over(controller, voice, sign);
    }
}

/* Plays at most `left` seconds, and returns how many. */
static double play_stretch(osn_controller *controller, double offset, double left, int sign) {
    double steady = set_clocks(controller, left, sign), seconds = steady;
    EACH_VOICE(voice, controller) {
        set_out(voice, steady);
        voice->wait = osn_voice_wait(controller, voice, steady);
        seconds = fmin(seconds, voice->wait);
    }
    EACH_VOICE(voice, controller)
        arrive(voice, seconds);
    osn_root_motion_add(controller, seconds);
    osn_events_fire(controller, offset, seconds);
    finish_stretch(controller, seconds, sign);
    return seconds;
}

bool osn_controller_advance(osn_controller *controller, float seconds, osn_error *error) {
    if (!isfinite(seconds))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a step must be a finite number of seconds");
    if (!osn_controller_ready(controller, error))
        return false;
    int sign = seconds < 0 ? -1 : 1;
    controller->motion = (osn_screw){0};
    osn_controller_gather(controller);
    osn_queue_start_unblocked(controller, sign);
    for (double offset = 0, left = fabsf(seconds); left > 0;) {
        double played = play_stretch(controller, offset, left, sign);
        offset += played;
        left -= played;
        if (left > 0)
            osn_controller_gather(controller);
    }
    return true;
}

/* One step, in sub-steps. Each but the last ends a fade, reverses a sync group or hands a layer
 * over, so their number does not grow with the step. */
#include "control/controller/controller.h"

#include "base/report.h"

/* A fade that has only this many seconds left is over: it was meant to end with a hand-over or with
 * a clip, and missed through rounding. */
#define FADE_SLACK 1e-11

static inline void describe(const osn_controller *controller, const osn_slot *slot, int sign,
                            osn_playback *play) {
    const osn_state *state = slot->state;
    play->clip = state->clip;
    play->state = state->unnamed ? ((const osn_outgoing *)state)->named : state;
    play->extra = slot->marks ? &controller->marks[slot->marks - 1].marks : NULL;
    play->weight = osn_slot_weight(slot);
    play->weight_slope = 0;
    play->speed = sign < 0 ? -state->speed : state->speed;
    play->length = osn_slot_length(slot);
    play->group = osn_slot_group(controller, slot);
    play->loop = state->loop;
    play->fresh = slot->fresh;
    play->clock = osn_clock_steady(play->speed);
}

/* The seconds until a clip that plays once reaches the end that it is heading for. */
static double seconds_to_end(const osn_slot *slot, const osn_playback *play) {
    double time = osn_state_exact_time(slot->state);
    double ahead = play->speed < 0 ? time : play->length - time;
    return ahead <= 0 ? 0 : play->speed == 0 ? INFINITY : ahead / fabs(play->speed);
}

/* A clip that hands its layer over must still have weight when it reaches its end, so the layer's
 * fades slow down or pause when it does. A one-shot's return must be over by that end, so it also
 * speeds up with the clip. */
static void pace_fade(const osn_step_room *room, size_t count, osn_slot_timing *timing) {
    for (size_t i = 0; i < count; i++) {
        const osn_slot *leaving = room->timings[i].slot;
        const osn_playback *play = &room->plays[i];
        if (!leaving->fade.leaving || play->loop || isinf(play->length) ||
            !osn_slots_compete(leaving, timing->slot))
            continue;
        double seconds = seconds_to_end(leaving, play);
        timing->fade_seconds =
            timing->slot->fade.returning ? seconds : fmax(seconds, timing->fade_seconds);
        timing->pacer = seconds > 0 ? play : NULL;
        return;
    }
}

/* Sets the weights' slopes and the clocks, and returns how many of the seconds they hold for. */
static double set_rates(const osn_step_room *room, size_t count, double seconds) {
    for (size_t i = 0; i < count; i++) {
        osn_slot_timing *timing = &room->timings[i];
        const osn_weight_fade *fade = &timing->slot->fade;
        if (fade->left == 0)
            continue;
        if (fade->paced)
            pace_fade(room, count, timing);
        if (timing->fade_seconds > 0)
            room->plays[i].weight_slope = (fade->goal - fade->weight) / timing->fade_seconds;
        seconds = timing->fade_seconds < seconds ? timing->fade_seconds : seconds;
    }
    for (size_t i = 0; i < count; i++) {
        double steady = osn_playback_set_clock(&room->plays[i], room->plays, count);
        seconds = steady < seconds ? steady : seconds;
    }
    return seconds;
}

static bool has_successor(const osn_controller *controller, const osn_slot *slot) {
    return (slot->returns || (controller->queued && osn_queue_next(controller, slot))) &&
           osn_layer_holder(controller, slot) == slot;
}

static double seconds_to_hand_over(const osn_controller *controller, const osn_slot *slot,
                                   const osn_playback *play, double limit) {
    const osn_time_range *range = &play->range;
    double ahead = range->direction < 0 ? range->from : play->length - range->from;
    double seconds = osn_clock_seconds(&play->clock, ahead, limit);
    if (osn_playback_wraps(play))
        return seconds;
    const osn_queued_play *next = osn_queue_next(controller, slot);
    return fmax(0, seconds - (next ? osn_play_fade(controller, next) : slot->return_fade));
}

static void advance_fade(const osn_slot_timing *timing, double seconds) {
    osn_slot *slot = timing->slot;
    osn_weight_fade *fade = &slot->fade;
    double rest = timing->fade_seconds - seconds;
    bool may_end = !timing->pacer || timing->pacer->range.ends;
    if (rest <= 0 || (may_end && rest <= FADE_SLACK * (1 + seconds))) {
        osn_slot_settle(slot, fade->goal);
        return;
    }
    double share_left = isinf(rest) ? 1 : rest / timing->fade_seconds;
    fade->weight = fade->goal + (fade->weight - fade->goal) * share_left;
    fade->left =
        fade->left == timing->fade_seconds ? rest : fmax(fade->left * share_left, FADE_SLACK);
    slot->state->weight = (float)fade->weight;
}

/* What follows once the time ranges are known: root motion, events, and the states' new times. */
static inline void play_ranges(osn_controller *controller, const osn_step_room *room, size_t count,
                               double offset, double seconds) {
    if (controller->root.rig)
        osn_controller_add_motion(controller, room, count, seconds);
    if (controller->listener.hear && !controller->instance->looking_ahead) {
        controller->driver.busy = true;
        osn_playback_fire_events(room->plays, count, offset, seconds, &controller->listener);
        controller->driver.busy = false;
    }
    for (size_t i = 0; i < count; i++) {
        osn_slot *slot = room->timings[i].slot;
        osn_slot_set_time(slot, room->plays[i].range.to);
        slot->fresh &= !room->plays[i].range.direction;
    }
}

/* Plays at most `left` seconds, and returns how many. */
static double play_sub_step(osn_controller *controller, const osn_step_room *room, double offset,
                            double left, int sign) {
    size_t count = 0;
    EACH_ENABLED(slot, controller) {
        describe(controller, slot, sign, &room->plays[count]);
        room->timings[count++] = (osn_slot_timing){slot, NULL, slot->fade.left, NAN};
    }
    double steady = set_rates(room, count, left), seconds = steady;
    for (size_t i = 0; i < count; i++) {
        osn_slot_timing *timing = &room->timings[i];
        osn_playback_set_out(&room->plays[i], osn_state_exact_time(timing->slot->state), steady);
        if (has_successor(controller, timing->slot))
            timing->wait = seconds_to_hand_over(controller, timing->slot, &room->plays[i], steady);
        seconds = timing->wait < seconds ? timing->wait : seconds;
    }
    for (size_t i = 0; i < count; i++)
        osn_playback_arrive(&room->plays[i], seconds);
    play_ranges(controller, room, count, offset, seconds);
    for (size_t i = 0; i < count; i++)
        if (room->timings[i].slot->fade.left > 0)
            advance_fade(&room->timings[i], seconds);
    for (size_t i = 0; i < count; i++) {
        const osn_slot_timing *timing = &room->timings[i];
        if (timing->wait <= seconds || (room->plays[i].range.laps > 0 && !isnan(timing->wait)))
            osn_slot_hand_over(controller, timing->slot, sign);
    }
    return seconds;
}

static bool play_sub_steps(osn_controller *controller, float seconds, osn_error *error) {
    if (!osn_controller_gather(controller, error))
        return false;
    osn_playback plays[OSN_STACK_PLAYS];
    osn_slot_timing timings[OSN_STACK_PLAYS];
    osn_root_input inputs[OSN_STACK_PLAYS];
    osn_root_weight weights[OSN_STACK_PLAYS];
    osn_step_room room = controller->slot_count > OSN_FIRST_SLOTS
                             ? osn_slots_step_room(controller)
                             : (osn_step_room){plays, timings, inputs, weights};
    int sign = seconds < 0 ? -1 : 1;
    osn_root_motion_clear(&controller->root);
    osn_queue_start_unblocked(controller, sign);
    for (double offset = 0, left = fabsf(seconds); left > 0;) {
        double played = play_sub_step(controller, &room, offset, left, sign);
        offset += played;
        left -= played;
    }
    return true;
}

bool osn_controller_advance(osn_controller *controller, float seconds, osn_error *error) {
    if (!isfinite(seconds))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a step must be a finite number of seconds");
    if (!osn_controller_ready(controller, error) ||
        !(osn_controller_play_steadily(controller, seconds) ||
          play_sub_steps(controller, seconds, error)))
        return false;
    controller->instance->elapsed += seconds;
    return true;
}

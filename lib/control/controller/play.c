/* Playing, queueing, fading and stopping clips, and handing a layer from one to the next. */
#include "control/controller/controller.h"

#include "base/report.h"

#include <string.h>

/* A clip that has to fade both in and out would not be seen if either took more than half of it. */
float osn_play_fade(const osn_controller *controller, const osn_queued_play *play) {
    const osn_slot *slot = &controller->slots[play->slot];
    float speed = fabsf(slot->state->speed);
    bool both_ways = play->ending == OSN_ENDING_RETURN && speed > 0;
    return both_ways ? fminf(play->fade, osn_slot_length(slot) / speed / 2) : play->fade;
}

static bool is_heading_for(const osn_controller *controller, const osn_slot *slot, float weight) {
    EACH_ENABLED(other, controller)
        if (osn_slots_compete(other, slot) &&
            (other == slot ? osn_slot_goal(other) != weight
                           : other->fade.left == 0 || other->fade.goal != 0))
            return false;
    return true;
}

/* `leaving` is the clip that plays once and has reached the time to make way; or NULL. */
static void start(osn_controller *controller, const osn_queued_play *play, osn_slot *leaving,
                  int sign) {
    osn_slot *slot = &controller->slots[play->slot];
    bool loop = play->ending == OSN_ENDING_LOOP;
    bool carries_on = loop && slot->state->enabled && slot->state->loop;
    float weight = play->weight > 0 ? play->weight : 1, seconds = osn_play_fade(controller, play);
    /* Asking for the same thing in every frame must not keep the fade from ending. */
    if (carries_on && seconds > 0 && !slot->returns && is_heading_for(controller, slot, weight))
        return;
    osn_layer_remember(controller, slot, (osn_ending)play->ending);
    if (!carries_on) {
        osn_slot *outgoing = osn_slot_restart(controller, slot, loop, seconds > 0, sign);
        if (leaving && leaving == slot)
            leaving = outgoing;
    }
    /* Line the clip up with its sync group first. After a cut, the clips that it would take its
     * phase from are stopped. */
    osn_controller_line_up(controller);
    EACH_ENABLED(other, controller)
        if (osn_slots_compete(other, slot))
            osn_slot_fade(other, other == slot ? weight : 0, seconds);
    EACH_RIVAL(other, controller, slot) {
        other->played_last = other == slot;
        other->returns = other == slot && play->ending == OSN_ENDING_RETURN;
    }
    slot->return_fade = seconds;
    osn_layer_tie_fades(controller, leaving, true, false);
}

static osn_slot *queued_slot(const osn_controller *controller, size_t index) {
    return &controller->slots[controller->queue[index].slot];
}

const osn_queued_play *osn_queue_next(const osn_controller *controller, const osn_slot *rival) {
    for (size_t i = 0; i < controller->queued; i++)
        if (osn_slots_compete(queued_slot(controller, i), rival))
            return &controller->queue[i];
    return NULL;
}

static osn_queued_play dequeue(osn_controller *controller, size_t index) {
    osn_queued_play *at = &controller->queue[index], play = *at;
    memmove(at, at + 1, (--controller->queued - index) * sizeof *at);
    return play;
}

void osn_queue_drop(osn_controller *controller, const osn_slot *slot) {
    for (size_t i = controller->queued; i--;)
        if (queued_slot(controller, i) == slot)
            dequeue(controller, i);
}

void osn_queue_start_unblocked(osn_controller *controller, int sign) {
    for (size_t i = 0; i < controller->queued;) {
        if (osn_layer_holder(controller, queued_slot(controller, i))) {
            i++;
            continue;
        }
        osn_queued_play play = dequeue(controller, i);
        start(controller, &play, NULL, sign);
    }
}

static bool start_next(osn_controller *controller, const osn_slot *rival, osn_slot *leaving,
                       int sign) {
    const osn_queued_play *next = osn_queue_next(controller, rival);
    if (!next)
        return false;
    osn_queued_play play = dequeue(controller, (size_t)(next - controller->queue));
    start(controller, &play, leaving, sign);
    return true;
}

void osn_slot_hand_over(osn_controller *controller, osn_slot *slot, int sign) {
    bool plays_out = !slot->state->loop;
    if (!start_next(controller, slot, plays_out ? slot : NULL, sign))
        osn_layer_return(controller, slot, slot->return_fade, plays_out, sign);
}

void osn_slot_cancel(osn_controller *controller, osn_slot *slot, float seconds) {
    if (!start_next(controller, slot, NULL, 1))
        osn_layer_return(controller, slot, seconds, false, 1);
}

static bool is_amount(float value) {
    return isfinite(value) && value >= 0;
}

/* Checks a call, and gives its clip a slot. */
static bool make_request(osn_controller *controller, const char *clip,
                         const osn_play_options *options, osn_queued_play *play, osn_error *error) {
    osn_play_options given = options ? *options : (osn_play_options){0};
    if (!is_amount(given.fade) || !is_amount(given.weight))
        return osn_fail(
            error, OSN_ERROR_ARGUMENT,
            "animation '%s': a fade's seconds and weight must be finite and not negative", clip);
    if ((unsigned)given.ending > OSN_ENDING_RETURN)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': unknown ending", clip);
    osn_state *state = osn_controller_state(controller, clip, error);
    if (!state || !osn_controller_gather(controller, error) ||
        !osn_slot_need(controller, state, error))
        return false;
    *play = (osn_queued_play){given.fade, given.weight, (uint16_t)(state->driver_slot - 1),
                              (uint16_t)given.ending};
    return true;
}

bool osn_controller_play(osn_controller *controller, const char *clip,
                         const osn_play_options *options, osn_error *error) {
    osn_queued_play play;
    if (!make_request(controller, clip, options, &play, error))
        return false;
    for (size_t i = controller->queued; i--;)
        if (osn_slots_compete(queued_slot(controller, i), &controller->slots[play.slot]))
            dequeue(controller, i);
    start(controller, &play, NULL, 1);
    return true;
}

bool osn_controller_queue(osn_controller *controller, const char *clip,
                          const osn_play_options *options, osn_error *error) {
    osn_queued_play play;
    if (!make_request(controller, clip, options, &play, error))
        return false;
    if (controller->queued == OSN_MAX_QUEUED)
        return osn_fail(error, OSN_ERROR_LIMIT, "animation '%s': %d clips are queued already", clip,
                        OSN_MAX_QUEUED);
    controller->queue[controller->queued++] = play;
    osn_queue_start_unblocked(controller, 1);
    return true;
}

static void set_return_weight(osn_slot *slot, float weight) {
    if (slot->return_weight == 0)
        slot->return_loops = slot->state->loop || slot->state->played_once;
    slot->return_weight = weight;
    if (slot->return_loops) {
        slot->base_weight = weight;
        slot->base_loops = true;
    }
}

/* A clip that was played once, and has gone or is going, comes back as the loop that it was. */
static void bring_in(osn_controller *controller, osn_slot *slot, bool fades) {
    osn_state *state = slot->state;
    bool going = state->enabled && slot->fade.left > 0 && slot->fade.goal == 0;
    if (!state->enabled || (going && state->played_once && osn_state_ended(state))) {
        osn_slot_restart(controller, slot, state->loop || state->played_once, fades, 1);
    } else if (going && state->played_once) {
        osn_state_set_loop(state, true);
        slot->in_phase = false;
    }
    osn_controller_line_up(controller);
}

/* The whole return is hurried with its one-shot, so that the weights keep their sum. */
static void hurry_return(osn_controller *controller, osn_slot *leaving, float seconds) {
    double left = fmin(seconds, leaving->fade.left);
    EACH_ENABLED(slot, controller)
        if (slot->fade.returning && osn_slots_compete(slot, leaving))
            osn_slot_fade(slot, slot->fade.goal, left);
    osn_layer_tie_fades(controller, leaving, false, true);
}

/* A new goal is reached together with the end of the return. */
static void join_return(osn_slot *slot, float weight, const osn_slot *leaving) {
    osn_slot_fade(slot, weight, leaving->fade.left);
    slot->fade.paced = leaving->fade.paced;
    slot->fade.returning = true;
}

static void fade_beside_others(osn_controller *controller, osn_slot *slot, float weight,
                               float seconds) {
    if (weight > 0)
        bring_in(controller, slot, seconds > 0);
    osn_slot *leaving = osn_layer_leaving(controller, slot);
    bool returning = leaving && leaving->fade.returning;
    if (returning && leaving != slot)
        join_return(slot, weight, leaving);
    else if (returning && weight == 0)
        hurry_return(controller, leaving, seconds);
    else if (seconds == 0 || slot->fade.left == 0 || slot->fade.goal != weight)
        osn_slot_fade(slot, weight, seconds);
}

bool osn_controller_fade(osn_controller *controller, const char *clip, float weight, float seconds,
                         osn_error *error) {
    osn_queued_play play;
    if (!make_request(controller, clip, &(osn_play_options){.fade = seconds, .weight = weight},
                      &play, error))
        return false;
    osn_slot *slot = &controller->slots[play.slot];
    const osn_slot *holder = osn_layer_holder(controller, slot);
    if (holder && holder->returns && holder != slot)
        set_return_weight(slot, weight);
    else if (slot->returns && weight == 0)
        osn_slot_cancel(controller, slot, seconds);
    else if (slot->state->enabled || weight > 0)
        fade_beside_others(controller, slot, weight, seconds);
    return true;
}

static bool is_on_layer(const osn_slot *slot, int layer) {
    return slot->state && slot->state->layer == layer && !osn_state_only_added(slot->state);
}

bool osn_controller_stop(osn_controller *controller, int layer, float seconds, osn_error *error) {
    if (layer < 0 || layer > UINT8_MAX || !is_amount(seconds))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "stopping needs a layer from 0 to 255, and seconds from 0 up");
    if (!osn_controller_ready(controller, error) || !osn_controller_gather(controller, error))
        return false;
    for (osn_slot *slot = controller->slots; slot < controller->slots + controller->slot_end;
         slot++) {
        if (!is_on_layer(slot, layer))
            continue;
        osn_queue_drop(controller, slot);
        slot->return_weight = slot->base_weight = 0;
    }
    /* Asking in every frame must not keep the fade from ending. */
    bool under_way = seconds > 0;
    EACH_ENABLED(slot, controller)
        under_way &= !is_on_layer(slot, layer) || (slot->fade.left > 0 && slot->fade.goal == 0);
    EACH_ENABLED(slot, controller)
        if (is_on_layer(slot, layer))
            osn_slot_fade(slot, 0, under_way ? slot->fade.left : seconds);
    return true;
}

/* Starting a slot, and fading its weight. */
#include "control/controller/controller.h"

osn_slot *osn_layer_holder(const osn_controller *controller, const osn_slot *rival) {
    osn_slot *best = NULL;
    EACH_ENABLED(slot, controller)
        if (osn_slots_compete(slot, rival) && osn_slot_goal(slot) > 0 &&
            (!best || slot->played_last > best->played_last ||
             (slot->played_last == best->played_last && osn_slot_goal(slot) > osn_slot_goal(best))))
            best = slot;
    return best;
}

osn_slot *osn_layer_leaving(const osn_controller *controller, const osn_slot *rival) {
    EACH_ENABLED(slot, controller)
        if (slot->fade.leaving && osn_slots_compete(slot, rival))
            return slot;
    return NULL;
}

void osn_slot_settle(osn_slot *slot, float weight) {
    slot->fade = (osn_weight_fade){0};
    slot->state->weight = weight;
    if (weight != 0)
        return;
    if (slot->state->unnamed)
        osn_slot_stop(slot->state);
    else
        osn_state_set_enabled(slot->state, false);
}

void osn_slot_fade(osn_slot *slot, float weight, double seconds) {
    slot->returns &= weight > 0;
    if (seconds > 0)
        slot->fade = (osn_weight_fade){
            .weight = fmax(osn_slot_weight(slot), 0), .left = seconds, .goal = weight};
    else
        osn_slot_settle(slot, weight);
}

void osn_slot_wake(osn_slot *slot) {
    if (slot->state->enabled)
        return;
    osn_slot_settle(slot, 0);
    slot->returns = slot->played_last = slot->in_phase = false;
    osn_state_set_enabled(slot->state, true);
}

osn_slot *osn_slot_restart(osn_controller *controller, osn_slot *slot, bool loop, bool fades,
                           int sign) {
    osn_state *state = slot->state;
    float length = osn_slot_length(slot);
    float start = state->speed * (float)sign < 0 && isfinite(length) ? length : 0;
    osn_slot *outgoing =
        fades && state->time != start ? osn_outgoing_split(controller, slot) : NULL;
    osn_slot_wake(slot);
    state->played_once = !loop && (state->loop || state->played_once);
    state->loop = loop;
    state->moved = false;
    osn_slot_set_time(slot, start);
    slot->fresh = true;
    slot->in_phase = false;
    return outgoing;
}

void osn_layer_tie_fades(osn_controller *controller, osn_slot *leaving, bool paced,
                         bool returning) {
    if (!leaving || leaving->fade.left == 0 || leaving->fade.goal != 0)
        return;
    leaving->fade.leaving = true;
    EACH_ENABLED(slot, controller) {
        if (!osn_slots_compete(slot, leaving))
            continue;
        slot->fade.paced = paced;
        slot->fade.returning = returning;
    }
}

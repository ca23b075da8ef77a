/* A clip that fades into itself: its earlier playing goes on in a state of the controller's own. */
#include "control/controller/controller.h"

#include <float.h>

static void follow(osn_outgoing *outgoing) {
    osn_state *state = &outgoing->state;
    const osn_state *named = outgoing->named;
    state->speed = named->speed;
    state->layer = named->layer;
    state->additive = named->additive;
    if (state->mask == named->mask)
        return;
    osn_release(state->mask);
    state->mask = osn_retain(named->mask);
}

void osn_outgoing_follow(osn_controller *controller) {
    controller->has_outgoing = false;
    for (osn_outgoing *at = controller->outgoing; at < controller->outgoing + OSN_OUTGOING; at++) {
        if (!at->state.enabled)
            continue;
        follow(at);
        controller->has_outgoing = true;
    }
}

void osn_outgoing_start(osn_controller *controller, osn_outgoing *outgoing, osn_state *named) {
    osn_states *states = &controller->instance->states;
    osn_slot_start(&outgoing->state, states, states->view.table->clips[named->clip->id]);
    outgoing->slot =
        (osn_slot){.state = &outgoing->state, .marks = osn_marks_index(controller, named)};
    outgoing->named = named;
    follow(outgoing);
    controller->has_outgoing = true;
}

void osn_outgoing_stop(osn_controller *controller, const osn_state *named) {
    for (osn_outgoing *at = controller->outgoing; at < controller->outgoing + OSN_OUTGOING; at++)
        if (at->state.enabled && (!named || at->named == named))
            osn_slot_stop(&at->state);
}

/* Chooses a free outgoing slot. If all are in use it takes the lightest on this layer, but only one
 * lighter than `slot`: otherwise cutting `slot` shows less. */
static osn_outgoing *choose(osn_controller *controller, const osn_slot *slot) {
    osn_outgoing *chosen = NULL;
    double least = osn_slot_weight(slot);
    for (osn_outgoing *at = controller->outgoing; at < controller->outgoing + OSN_OUTGOING; at++) {
        if (!at->state.enabled)
            return at;
        if (osn_slots_compete(&at->slot, slot) && osn_slot_weight(&at->slot) < least) {
            least = osn_slot_weight(&at->slot);
            chosen = at;
        }
    }
    return chosen;
}

osn_slot *osn_outgoing_split(osn_controller *controller, osn_slot *slot) {
    osn_state *named = slot->state;
    double weight = osn_slot_weight(slot);
    osn_outgoing *outgoing =
        named->enabled && named->clip->data && weight > 0 ? choose(controller, slot) : NULL;
    if (!outgoing)
        return NULL;
    /* The layer's weights keep their sum, so that the bind pose does not show through. */
    if (outgoing->state.enabled) {
        weight = fmin(weight + osn_slot_weight(&outgoing->slot), FLT_MAX);
        osn_slot_stop(&outgoing->state);
    }
    osn_outgoing_start(controller, outgoing, named);
    osn_state *state = &outgoing->state;
    state->time = named->time;
    state->time_residual = named->time_residual;
    state->loop = named->loop;
    state->weight = (float)weight;
    outgoing->slot.fade = slot->fade;
    outgoing->slot.fade.weight = slot->fade.left > 0 ? weight : 0;
    outgoing->slot.in_phase = slot->in_phase;
    outgoing->slot.fresh = slot->fresh;
    outgoing->slot.ended = slot->ended;
    slot->fade = (osn_weight_fade){0};
    named->weight = 0;
    return &outgoing->slot;
}

/* Bringing the loops of a sync group into one phase. */
#include "control/controller/controller.h"

/* A difference of phase that is only rounding. */
#define NOISE 1e-9

/* Ranks a clip's claim to set its group's phase: 2 if the user set its time, 1 if it is playing in
 * phase, and 0 if it has just joined. */
static int claim_of(const osn_slot *slot) {
    return slot->in_phase ? 1 + slot->state->moved : 0;
}

static const osn_slot *phase_setter(const osn_controller *controller, int group) {
    const osn_slot *best = NULL;
    EACH_ENABLED(slot, controller)
        if (osn_slot_group(controller, slot) == group &&
            (!best || claim_of(slot) > claim_of(best) ||
             (claim_of(slot) == claim_of(best) && slot->state->weight > best->state->weight)))
            best = slot;
    return best;
}

static double phase_of(const osn_controller *controller, const osn_slot *slot) {
    return (osn_state_exact_time(slot->state) - osn_slot_sync(controller, slot)->sync_mark) /
           osn_slot_length(slot);
}

static void take_phase(const osn_controller *controller, osn_slot *slot, const osn_slot *setter) {
    if (slot == setter)
        return;
    double phase = phase_of(controller, setter), gap = fabs(phase - phase_of(controller, slot));
    if (gap < NOISE || fabs(gap - round(gap)) < NOISE)
        return;
    double length = osn_slot_length(slot),
           place = phase + osn_slot_sync(controller, slot)->sync_mark / length;
    osn_slot_set_time(slot, (place - floor(place)) * length);
    slot->fresh = true;
}

void osn_controller_line_up(osn_controller *controller) {
    EACH_ENABLED(slot, controller) {
        int group = osn_slot_group(controller, slot);
        if (group)
            take_phase(controller, slot, phase_setter(controller, group));
    }
    EACH_ENABLED(slot, controller) {
        slot->in_phase = true;
        if (!slot->state->moved)
            continue;
        /* A clip that had ended does not end again because a reload cut it shorter. */
        bool ended = osn_state_ended(slot->state);
        slot->fresh |= !(slot->ended && ended);
        slot->ended = ended;
        slot->state->moved = false;
    }
}

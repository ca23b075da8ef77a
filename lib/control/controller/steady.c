/* The step of most frames, in which every clip moves on at its own speed: nothing fades, loops,
 * ends, fires or keeps in phase. It gives the bits that step.c would. */
#include "control/controller/controller.h"

#include "simd/simd.h"

static bool is_steady(const osn_controller *controller, const osn_slot *slot) {
    return slot->in_phase && !slot->returns && slot->fade.left == 0 &&
           !osn_slot_group(controller, slot);
}

static bool passes_event(const osn_controller *controller, const osn_slot *slot, double from,
                         double to) {
    double low = from < to ? from : to, high = from < to ? to : from;
    return osn_marks_within(&slot->state->clip->marks, low, high) ||
           (slot->marks && osn_marks_within(&controller->marks[slot->marks - 1].marks, low, high));
}

/* Finds the clip's time after the step, unless something happens on the way. */
static bool find_time(const osn_controller *controller, const osn_slot *slot, float seconds,
                      double *to) {
    double length = osn_slot_length(slot), slack = 2 * OSN_EDGE_SLACK * length;
    double from = osn_state_exact_time(slot->state), way = (double)seconds * slot->state->speed;
    *to = from + way;
    if (way != 0 && slot->fresh)
        return false;
    if (*to > slack && *to < length - slack && from <= length)
        return (!controller->root.rig || fabs(way) <= OSN_ROOT_LONGEST_SPAN) &&
               !(controller->listener.hear && passes_event(controller, slot, from, *to));
    /* A clip that is paused, or holds its last pose, stays where it is. */
    *to = from;
    return way == 0 ? from < length : !osn_slot_wraps(slot) && from == (way > 0 ? length : 0);
}

bool osn_controller_play_steadily(osn_controller *controller, float seconds) {
    osn_state *first = controller->instance->states.first_enabled;
    if (controller->queued || controller->slot_count > OSN_STACK_PLAYS || seconds == 0 ||
        (controller->root.rig && fabsf(seconds) > OSN_ROOT_LONGEST_FRAME))
        return false;
    double times[OSN_STACK_PLAYS];
    size_t count = 0;
    for (const osn_state *state = first; state; state = state->next) {
        if (!state->driver_slot || state->moved)
            return false;
        if (state->mask) /* for the evaluation that follows */
            osn_prefetch_range((uintptr_t)state->mask, 7 * OSN_CACHE_LINE);
        const osn_slot *slot = &controller->slots[state->driver_slot - 1];
        if (!is_steady(controller, slot) || !find_time(controller, slot, seconds, &times[count++]))
            return false;
    }
    if (!count || count != controller->slot_count)
        return false;
    if (controller->root.rig)
        osn_controller_set_motion(controller, times);
    else
        osn_root_motion_clear(&controller->root);
    count = 0;
    for (osn_state *state = first; state; state = state->next)
        osn_slot_set_time(&controller->slots[state->driver_slot - 1], times[count++]);
    return true;
}

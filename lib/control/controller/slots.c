/* Giving a slot to each state that comes into play, and taking it back afterwards. */
#include "control/controller/controller.h"

#include "base/report.h"

#include <string.h>

/* A sub-step's arrays fit the stack only for the first slots. A block of more slots therefore holds
 * those arrays too. */
static size_t block_bytes(size_t capacity) {
    return capacity * sizeof(osn_slot) +
           (capacity + OSN_OUTGOING) * (sizeof(osn_playback) + sizeof(osn_slot_timing) +
                                        sizeof(osn_root_input) + sizeof(osn_root_weight));
}

osn_step_room osn_slots_step_room(const osn_controller *controller) {
    size_t count = (size_t)controller->slot_capacity + OSN_OUTGOING;
    osn_step_room room = {.plays = (osn_playback *)(controller->slots + controller->slot_capacity)};
    room.timings = (osn_slot_timing *)(room.plays + count);
    room.inputs = (osn_root_input *)(room.timings + count);
    room.weights = (osn_root_weight *)(room.inputs + count);
    return room;
}

size_t osn_slots_memory(const osn_controller *controller) {
    return controller->slots == controller->first_slots ? 0
                                                        : block_bytes(controller->slot_capacity);
}

bool osn_slots_reserve(osn_controller *controller, size_t count, osn_error *error) {
    if (count <= controller->slot_capacity)
        return true;
    if (count > OSN_MOST_SLOTS)
        return osn_fail(error, OSN_ERROR_LIMIT, "more than %d clips are in play", OSN_MOST_SLOTS);
    const osn_env *env = controller->instance->states.env;
    size_t capacity = 2 * count < OSN_MOST_SLOTS ? 2 * count : OSN_MOST_SLOTS;
    osn_slot *slots = osn_alloc(env, block_bytes(capacity), 1, error);
    if (!slots)
        return false;
    memcpy(slots, controller->slots, controller->slot_end * sizeof *slots);
    if (controller->slots != controller->first_slots)
        osn_free(env, controller->slots);
    controller->slots = slots;
    controller->slot_capacity = (uint16_t)capacity;
    return true;
}

bool osn_controller_reserve(osn_controller *controller, size_t clips, osn_error *error) {
    return osn_controller_ready(controller, error) && osn_slots_reserve(controller, clips, error) &&
           osn_marks_reserve(controller, clips, error);
}

osn_slot *osn_slot_need(osn_controller *controller, osn_state *state, osn_error *error) {
    if (state->driver_slot || state->unnamed)
        return osn_slot_of(controller, state);
    if (!osn_slots_reserve(controller, controller->slot_count + (size_t)1, error))
        return NULL;
    uint16_t index = 0;
    while (index < controller->slot_end && controller->slots[index].state)
        index++;
    controller->slot_end += index == controller->slot_end;
    controller->slot_count++;
    state->driver_slot = (uint16_t)(index + 1);
    osn_slot *slot = &controller->slots[index];
    *slot = (osn_slot){.state = state,
                       .marks = osn_marks_index(controller, state),
                       .fresh = state->moved || state->time == 0};
    return slot;
}

void osn_slot_free(osn_controller *controller, osn_slot *slot) {
    slot->state->driver_slot = 0;
    slot->state = NULL;
    controller->slot_count--;
    while (controller->slot_end && !controller->slots[controller->slot_end - 1].state)
        controller->slot_end--;
}

void osn_slots_clear(osn_controller *controller) {
    osn_outgoing_stop(controller, NULL);
    controller->queued = 0;
    while (controller->slot_end)
        osn_slot_free(controller, &controller->slots[controller->slot_end - 1]);
}

static bool is_awaited(const osn_controller *controller, const osn_slot *slot) {
    bool awaited = slot->returns || slot->return_weight > 0 || slot->base_weight > 0;
    for (size_t i = 0; !awaited && i < controller->queued; i++)
        awaited = &controller->slots[controller->queue[i].slot] == slot;
    return awaited;
}

static void free_idle_slots(osn_controller *controller) {
    for (size_t i = 0; i < controller->slot_end; i++) {
        osn_slot *slot = &controller->slots[i];
        if (!slot->state || slot->state->enabled)
            continue;
        slot->in_phase = false;
        if (is_awaited(controller, slot))
            continue;
        slot->state->moved |= slot->fresh;
        osn_slot_free(controller, slot);
    }
}

/* A one-shot that the user disabled, or took the weight from, leaves its layer empty. */
static void return_from_silenced(osn_controller *controller) {
    for (osn_slot *slot = controller->slots; slot < controller->slots + controller->slot_end;
         slot++) {
        if (!slot->state || !slot->returns || osn_slot_goal(slot) > 0)
            continue;
        if (!osn_layer_holder(controller, slot))
            osn_slot_cancel(controller, slot, 0);
        slot->returns &= osn_slot_goal(slot) > 0;
    }
}

bool osn_controller_gather(osn_controller *controller, osn_error *error) {
    if (controller->has_outgoing)
        osn_outgoing_follow(controller);
    free_idle_slots(controller);
    for (osn_state *state = controller->instance->states.first_enabled; state; state = state->next)
        if (!osn_slot_need(controller, state, error))
            return false;
    osn_controller_line_up(controller);
    return_from_silenced(controller);
    return true;
}

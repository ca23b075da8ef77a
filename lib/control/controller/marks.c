/* The events and sync marks that one character has, besides those that its clips share. */
#include "control/controller/controller.h"

#include "base/report.h"

#include <string.h>

enum { MOST_MARKED_CLIPS = UINT16_MAX };

uint16_t osn_marks_index(const osn_controller *controller, const osn_state *state) {
    uint16_t index = controller->marks_count;
    while (index && controller->marks[index - 1].state != state)
        index--;
    return index;
}

/* Tells the slots where their marks now are. */
static void link_slots(osn_controller *controller) {
    for (osn_slot *slot = controller->slots; slot < controller->slots + controller->slot_end;
         slot++)
        slot->marks = osn_marks_index(controller, slot->state);
    for (osn_outgoing *at = controller->outgoing; at < controller->outgoing + OSN_OUTGOING; at++)
        at->slot.marks = osn_marks_index(controller, at->named);
}

bool osn_marks_reserve(osn_controller *controller, size_t count, osn_error *error) {
    if (count <= controller->marks_capacity)
        return true;
    if (count > MOST_MARKED_CLIPS)
        return osn_fail(error, OSN_ERROR_LIMIT,
                        "a controller has events or marks for more than %d clips",
                        MOST_MARKED_CLIPS);
    const osn_env *env = controller->instance->states.env;
    size_t capacity = 2 * count < MOST_MARKED_CLIPS ? 2 * count : MOST_MARKED_CLIPS;
    osn_own_marks *marks = osn_alloc(env, capacity, sizeof *marks, error);
    if (!marks)
        return false;
    memcpy(marks, controller->marks, controller->marks_count * sizeof *marks);
    if (controller->marks != controller->first_marks)
        osn_free(env, controller->marks);
    controller->marks = marks;
    controller->marks_capacity = (uint16_t)capacity;
    return true;
}

osn_clip_marks *osn_marks_need(osn_controller *controller, osn_state *state, osn_error *error) {
    size_t index = osn_marks_index(controller, state);
    if (!index) {
        if (!osn_marks_reserve(controller, controller->marks_count + (size_t)1, error))
            return NULL;
        index = ++controller->marks_count;
        controller->marks[index - 1] = (osn_own_marks){state, {.sync_mark = -1}};
        link_slots(controller);
    }
    return &controller->marks[index - 1].marks;
}

/* All of them for NULL. */
static void remove_events(const osn_env *env, osn_clip_marks *marks, const char *name) {
    osn_event_key *events = (osn_event_key *)marks->events;
    uint32_t kept = 0;
    for (size_t i = 0; i < marks->event_count; i++) {
        if (name && strcmp(events[i].name, name) != 0)
            events[kept++] = events[i];
        else
            osn_free(env, events[i].name);
    }
    marks->event_count = kept;
    if (!kept) {
        osn_free(env, events);
        marks->events = NULL;
    }
}

void osn_marks_forget(osn_controller *controller, const osn_state *state) {
    size_t index = osn_marks_index(controller, state);
    if (!index)
        return;
    osn_own_marks *own = &controller->marks[index - 1];
    remove_events(controller->instance->states.env, &own->marks, NULL);
    *own = controller->marks[--controller->marks_count];
    link_slots(controller);
}

void osn_marks_free(osn_controller *controller) {
    const osn_env *env = controller->instance->states.env;
    for (size_t i = 0; i < controller->marks_count; i++)
        remove_events(env, &controller->marks[i].marks, NULL);
    if (controller->marks != controller->first_marks)
        osn_free(env, controller->marks);
}

size_t osn_marks_memory(const osn_controller *controller) {
    size_t bytes = controller->marks == controller->first_marks
                       ? 0
                       : controller->marks_capacity * sizeof *controller->marks;
    for (size_t i = 0; i < controller->marks_count; i++) {
        const osn_clip_marks *marks = &controller->marks[i].marks;
        for (size_t event = 0; event < marks->event_count; event++)
            bytes += sizeof *marks->events + strlen(marks->events[event].name) + 1;
    }
    return bytes;
}

static bool is_within(const osn_state *state, float time) {
    return isfinite(time) && time >= 0 && time <= fmaxf(state->clip->length, 0);
}

bool osn_controller_add_event(osn_controller *controller, const char *clip, float time,
                              const char *name, osn_error *error) {
    osn_state *state = osn_controller_state(controller, clip, error);
    if (!state)
        return false;
    if (!is_within(state, time))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': the event '%s' is outside it",
                        clip, name);
    const osn_env *env = controller->instance->states.env;
    osn_clip_marks *marks = osn_marks_need(controller, state, error);
    char *copy = marks ? osn_string_copy(env, name, error) : NULL;
    osn_event_key *events = copy ? osn_resize(env, (void *)marks->events,
                                              marks->event_count + (size_t)1, sizeof *events, error)
                                 : NULL;
    if (!events) {
        osn_free(env, copy);
        return false;
    }
    size_t index = marks->event_count++;
    for (; index && events[index - 1].time > time; index--)
        events[index] = events[index - 1];
    events[index] = (osn_event_key){time, copy};
    marks->events = events;
    return true;
}

bool osn_controller_remove_events(osn_controller *controller, const char *clip, const char *name,
                                  osn_error *error) {
    const osn_state *state = osn_controller_state(controller, clip, error);
    size_t index = state ? osn_marks_index(controller, state) : 0;
    if (index)
        remove_events(controller->instance->states.env, &controller->marks[index - 1].marks, name);
    return state != NULL;
}

bool osn_controller_set_sync(osn_controller *controller, const char *clip, int group, float mark,
                             osn_error *error) {
    osn_state *state = osn_controller_state(controller, clip, error);
    if (!state)
        return false;
    if (!is_within(state, mark))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': the mark is outside it", clip);
    osn_clip_marks *marks = osn_marks_need(controller, state, error);
    if (!marks)
        return false;
    /* A clip that joins a group takes the group's phase, even if it is the heaviest member. */
    osn_slot *slot = osn_slot_of(controller, state);
    if (slot && osn_slot_sync(controller, slot)->sync_group != group)
        slot->in_phase = false;
    marks->sync_group = group;
    marks->sync_mark = mark;
    return true;
}

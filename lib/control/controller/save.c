/* A controller in a snapshot. Slots keep their indices, since those decide the order in which the
 * clips of a layer come back. */
#include "control/controller/controller.h"

#include "control/snapshot/states.h"

#include <float.h>

enum {
    USED = 1 << 0,
    FADING = 1 << 1,
    PACED = 1 << 2,
    RETURNING = 1 << 3,
    LEAVING = 1 << 4,
    RETURN_LOOPS = 1 << 5,
    BASE_LOOPS = 1 << 6,
    RETURNS = 1 << 7,
    PLAYED_LAST = 1 << 8,
    IN_PHASE = 1 << 9,
    FRESH = 1 << 10,
    ENDED = 1 << 11,
    ALL_FLAGS = (1 << 12) - 1
};

/* Far below any float, and large enough that a weight's slope stays finite. */
#define SHORTEST_FADE 1e-60

static osn_controller *controller_of(const osn_stateful *part) {
    return (osn_controller *)((char *)part - offsetof(osn_controller, stateful));
}

/* Writes its flags, then the state that it is named by and the rest. */
static void save_slot(const osn_slot *slot, const osn_state *named, osn_snapshot_writer *out) {
    const osn_weight_fade *fade = &slot->fade;
    uint32_t fade_flags =
        FADING | fade->paced * PACED | fade->returning * RETURNING | fade->leaving * LEAVING;
    osn_snapshot_put_word(out, USED | (fade->left > 0 ? fade_flags : 0) |
                                   slot->return_loops * RETURN_LOOPS |
                                   slot->base_loops * BASE_LOOPS | slot->returns * RETURNS |
                                   slot->played_last * PLAYED_LAST | slot->in_phase * IN_PHASE |
                                   slot->fresh * FRESH | slot->ended * ENDED);
    osn_snapshot_put_state(out, named);
    osn_snapshot_put_words(out,
                           (float[]){slot->return_fade, slot->return_weight, slot->base_weight}, 3);
    if (fade->left == 0)
        return;
    osn_snapshot_put_double(out, fade->weight);
    osn_snapshot_put_double(out, fade->left);
    osn_snapshot_put_float(out, fade->goal);
}

static void save_outgoing(const osn_controller *controller, osn_snapshot_writer *out) {
    uint32_t count = 0, place = 0;
    for (size_t i = 0; controller->has_outgoing && i < OSN_OUTGOING; i++)
        count += controller->outgoing[i].state.enabled;
    osn_snapshot_put_word(out, count);
    for (const osn_state *state = count ? controller->instance->states.first_enabled : NULL; state;
         state = state->next, place++) {
        if (!state->unnamed)
            continue;
        const osn_outgoing *outgoing = (const osn_outgoing *)state;
        uint32_t flags = (uint32_t)(state->loop | state->moved << 1);
        osn_snapshot_put_words(
            out, (uint32_t[]){(uint32_t)(outgoing - controller->outgoing), place, flags}, 3);
        save_slot(&outgoing->slot, outgoing->named, out);
        osn_snapshot_put_words(out, (float[]){state->time, state->time_residual, state->weight}, 3);
    }
}

/* Sync marks are saved in the order of their states, so that the snapshot does not depend on the
 * order in which they were set. */
static void save_sync_marks(const osn_controller *controller, osn_snapshot_writer *out) {
    uint32_t count = 0;
    for (size_t i = 0; i < controller->marks_count; i++)
        count += controller->marks[i].marks.sync_mark >= 0;
    osn_snapshot_put_word(out, count);
    size_t cursor = 0;
    for (const osn_state *state;
         count && (state = osn_states_each(&controller->instance->states, &cursor));) {
        size_t index = osn_marks_index(controller, state);
        const osn_clip_marks *marks = index ? &controller->marks[index - 1].marks : NULL;
        if (!marks || marks->sync_mark < 0)
            continue;
        osn_snapshot_put_state(out, state);
        osn_snapshot_put_word(out, (uint32_t)marks->sync_group);
        osn_snapshot_put_float(out, marks->sync_mark);
        count--;
    }
}

static void save(const osn_stateful *part, osn_snapshot_writer *out) {
    osn_controller *controller = controller_of(part);
    osn_controller_follow_reload(controller);
    osn_root_motion_save_options(&controller->root, out);
    osn_root_motion_save(&controller->root, out);
    save_sync_marks(controller, out);
    osn_snapshot_put_word(out, controller->queued);
    for (const osn_queued_play *play = controller->queue;
         play < controller->queue + controller->queued; play++) {
        osn_snapshot_put_word(out, (uint32_t)play->slot << 2 | play->ending);
        osn_snapshot_put_words(out, (float[]){play->fade, play->weight}, 2);
    }
    osn_snapshot_put_word(out, controller->slot_end);
    for (const osn_slot *slot = controller->slots; slot < controller->slots + controller->slot_end;
         slot++) {
        if (slot->state)
            save_slot(slot, slot->state, out);
        else
            osn_snapshot_put_word(out, 0);
    }
    save_outgoing(controller, out);
}

/* Each of the readers below returns false once it has met damage, or has set the error. */

static float get_amount(osn_snapshot_reader *in) {
    float amount = osn_snapshot_get_float(in);
    osn_snapshot_require(in, amount >= 0);
    return amount;
}

/* A free slot has no state. */
static bool read_slot(osn_controller *controller, osn_slot *slot, osn_snapshot_reader *in,
                      osn_error *error) {
    uint32_t flags = osn_snapshot_get_word(in);
    *slot = (osn_slot){0};
    if (!flags)
        return !in->damaged;
    if (!osn_snapshot_require(in, flags & USED && flags <= ALL_FLAGS) ||
        !(slot->state = osn_snapshot_get_state(in, &controller->instance->states, error)))
        return false;
    slot->return_fade = get_amount(in);
    slot->return_weight = get_amount(in);
    slot->base_weight = get_amount(in);
    slot->return_loops = flags & RETURN_LOOPS;
    slot->base_loops = flags & BASE_LOOPS;
    slot->returns = flags & RETURNS;
    slot->played_last = flags & PLAYED_LAST;
    slot->in_phase = flags & IN_PHASE;
    slot->fresh = flags & FRESH;
    slot->ended = flags & ENDED;
    if (flags & FADING) {
        osn_weight_fade *fade = &slot->fade;
        *fade = (osn_weight_fade){
            .paced = flags & PACED, .returning = flags & RETURNING, .leaving = flags & LEAVING};
        fade->weight = osn_snapshot_get_double(in);
        fade->left = osn_snapshot_get_double(in);
        fade->goal = get_amount(in);
        osn_snapshot_require(in, fade->weight >= 0 && fade->weight <= FLT_MAX &&
                                     fade->left >= SHORTEST_FADE && fade->left <= FLT_MAX);
    }
    slot->marks = in->apply ? osn_marks_index(controller, slot->state) : 0;
    return !in->damaged;
}

static bool restore_sync_marks(osn_controller *controller, osn_snapshot_reader *in,
                               osn_error *error) {
    size_t count = osn_snapshot_get_word(in), needed = controller->marks_count;
    for (size_t i = 0; in->apply && i < controller->marks_count; i++)
        controller->marks[i].marks.sync_mark = -1;
    for (; count; count--) {
        osn_state *state = osn_snapshot_get_state(in, &controller->instance->states, error);
        if (!state)
            return false;
        int32_t group;
        osn_snapshot_get_words(in, &group, 1);
        float mark = get_amount(in);
        needed += !osn_marks_index(controller, state);
        osn_clip_marks *marks = in->apply ? osn_marks_need(controller, state, NULL) : NULL;
        if (marks) {
            marks->sync_group = group;
            marks->sync_mark = mark;
        }
    }
    return !in->damaged && osn_marks_reserve(controller, needed, error);
}

typedef struct queue_copy {
    osn_queued_play plays[OSN_MAX_QUEUED];
    uint32_t count;
} queue_copy;

static bool read_queue(queue_copy *queue, osn_snapshot_reader *in) {
    queue->count = osn_snapshot_get_word(in);
    if (!osn_snapshot_require(in, queue->count <= OSN_MAX_QUEUED))
        return false;
    for (osn_queued_play *play = queue->plays; play < queue->plays + queue->count; play++) {
        uint32_t word = osn_snapshot_get_word(in);
        osn_snapshot_require(in, word >> 2 < OSN_MOST_SLOTS && (word & 3) <= OSN_ENDING_RETURN);
        play->slot = (uint16_t)(word >> 2);
        play->ending = word & 3;
        play->fade = get_amount(in);
        play->weight = get_amount(in);
    }
    return !in->damaged;
}

/* Also checks that each entry of the queue has a slot that is in use. */
static bool restore_slots(osn_controller *controller, const queue_copy *queue,
                          osn_snapshot_reader *in, osn_error *error) {
    uint32_t end = osn_snapshot_get_word(in), queued_found = 0;
    if (!osn_snapshot_require(in, end <= OSN_MOST_SLOTS))
        return false;
    for (uint32_t index = 0; index < end; index++) {
        osn_slot slot;
        if (!read_slot(controller, &slot, in, error) ||
            !osn_snapshot_require(in, slot.state || index + 1 < end) ||
            (slot.state && !in->apply && !osn_snapshot_claim(in, slot.state)))
            return false;
        for (size_t i = 0; slot.state && i < queue->count; i++)
            queued_found += queue->plays[i].slot == index;
        if (!in->apply)
            continue;
        controller->slots[controller->slot_end++] = slot;
        if (slot.state) {
            slot.state->driver_slot = controller->slot_end;
            controller->slot_count++;
        }
    }
    return osn_snapshot_require(in, queued_found == queue->count) &&
           osn_slots_reserve(controller, end, error);
}

/* Moves the last enabled state to this place in the order of enabling. */
static void move_last_to(osn_states *states, uint32_t place) {
    osn_state *state = states->first_enabled;
    const osn_state *last = states->last_enabled;
    for (; place && state != last; place--)
        state = state->next;
    while (state != last) {
        osn_state *next = state->next;
        osn_state_set_enabled(state, true);
        state = next;
    }
}

static bool restore_outgoing(osn_controller *controller, osn_snapshot_reader *in,
                             osn_error *error) {
    uint32_t taken = 0;
    for (uint32_t count = osn_snapshot_get_word(in); count; count--) {
        uint32_t index = osn_snapshot_get_word(in), place = osn_snapshot_get_word(in),
                 flags = osn_snapshot_get_word(in);
        osn_slot slot;
        if (!osn_snapshot_require(in, index < OSN_OUTGOING && !(taken >> index & 1) && flags < 4) ||
            !read_slot(controller, &slot, in, error) ||
            !osn_snapshot_require(in, slot.state && slot.state->clip->id != OSN_NO_CLIP &&
                                          slot.fade.left > 0 && slot.fade.goal == 0 &&
                                          !slot.returns && slot.return_weight == 0))
            return false;
        taken |= 1u << index;
        osn_state timed = {.clip = slot.state->clip};
        osn_snapshot_get_time(in, &timed);
        float weight = osn_snapshot_get_float(in);
        if (!in->apply)
            continue;
        osn_outgoing *outgoing = &controller->outgoing[index];
        osn_outgoing_start(controller, outgoing, slot.state);
        osn_state *state = slot.state = &outgoing->state;
        outgoing->slot = slot;
        state->time = timed.time;
        state->time_residual = timed.time_residual;
        state->weight = weight;
        state->loop = flags & 1;
        state->moved = flags >> 1;
        move_last_to(state->set, place);
    }
    return !in->damaged;
}

static bool restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error) {
    osn_controller *controller = controller_of(part);
    osn_controller_follow_reload(controller);
    if (in->apply)
        osn_slots_clear(controller);
    osn_root_motion_restore_options(&controller->root, controller->instance->rig, in);
    osn_root_motion_restore(&controller->root, in);
    queue_copy queue;
    bool read = restore_sync_marks(controller, in, error) && read_queue(&queue, in) &&
                restore_slots(controller, &queue, in, error) &&
                restore_outgoing(controller, in, error);
    if (!in->apply)
        osn_snapshot_drop_claims(&controller->instance->states);
    if (read && in->apply) {
        memcpy(controller->queue, queue.plays, queue.count * sizeof *queue.plays);
        controller->queued = (uint8_t)queue.count;
    }
    return read || in->damaged;
}

const osn_stateful_type osn_controller_stateful = {OSN_STATEFUL_CONTROLLER, "a controller", save,
                                                   restore};

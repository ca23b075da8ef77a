/* The share that each of a controller's clips has in root motion: that which blending gives it of
 * the root bone. */
#include "control/controller/controller.h"

#include "simd/simd.h"

typedef struct sharing {
    osn_root_weight *weights;
    osn_blend_mode mode;
    double total, total_slope; /* of every clip's weight, for OSN_BLEND_AVERAGE */
} sharing;

/* Adds a state to the inputs if it affects the root bone, and returns the new count. */
static inline size_t list_input(const osn_controller *controller, sharing *by,
                                osn_root_input *inputs, size_t count, const osn_state *state,
                                const osn_playback *play) {
    double weight = play ? play->weight : state->weight;
    double slope = play ? play->weight_slope : 0;
    float mask = osn_root_motion_mask(&controller->root, state->clip, state->mask);
    if (by->mode == OSN_BLEND_AVERAGE && state->clip->data) {
        by->total += weight;
        by->total_slope += slope;
    }
    if (mask == 0)
        return count;
    bool additive = state->additive || by->mode != OSN_BLEND_LAYERED;
    inputs[count] = (osn_root_input){state->clip, play, 0, additive};
    by->weights[count] = (osn_root_weight){weight, slope, mask, state->layer};
    return count + 1;
}

static inline float clamp_share(float share) {
    return share < 0 ? 0 : share < 1 ? share : 1;
}

/* From the lowest layer up, each takes its share from all that is below it. */
static inline void share_by_layer(const osn_root_weight *weights, osn_root_input *inputs,
                                  size_t count, int layer) {
    while (layer <= UINT8_MAX) {
        int above = UINT8_MAX + 1;
        float total = 0;
        for (size_t i = 0; i < count; i++) {
            if (weights[i].layer == layer && !inputs[i].additive)
                total += inputs[i].share;
            else if (weights[i].layer > layer && weights[i].layer < above)
                above = weights[i].layer;
        }
        for (size_t i = 0; i < count; i++) {
            if (weights[i].layer < layer)
                inputs[i].share *= 1 - clamp_share(total);
            else if (weights[i].layer == layer && !inputs[i].additive && total > 1)
                inputs[i].share /= total;
        }
        layer = above;
    }
}

static inline void set_shares(void *user, osn_root_input *inputs, size_t count, double seconds) {
    const sharing *by = user;
    int lowest = UINT8_MAX + 1;
    for (size_t i = 0; i < count; i++) {
        const osn_root_weight *own = &by->weights[i];
        float share = (float)(own->weight + own->slope * seconds) * own->mask;
        if (by->mode == OSN_BLEND_AVERAGE)
            share /= fmaxf((float)(by->total + by->total_slope * seconds), 1);
        else if (by->mode == OSN_BLEND_LAYERED)
            share = inputs[i].additive ? clamp_share(share) : share > 0 ? share : 0;
        inputs[i].share = share;
        lowest = own->layer < lowest ? own->layer : lowest;
    }
    if (by->mode == OSN_BLEND_LAYERED)
        share_by_layer(by->weights, inputs, count, lowest);
}

void osn_controller_add_motion(osn_controller *controller, const osn_step_room *room, size_t count,
                               double seconds) {
    sharing by = {room->weights, (osn_blend_mode)controller->instance->blend_mode, 0, 0};
    size_t listed = 0;
    bool steady = true;
    for (size_t i = 0; i < count; i++) {
        listed = list_input(controller, &by, room->inputs, listed, room->timings[i].slot->state,
                            &room->plays[i]);
        steady &= room->plays[i].weight_slope == 0;
    }
    if (steady)
        set_shares(&by, room->inputs, listed, 0);
    osn_root_motion_add(&controller->root, room->inputs, listed, seconds,
                        steady ? NULL : set_shares, &by);
}

/* Most characters have all the clips that move the root on one layer, and none additive, so their
 * shares take one pass. Lists them as list_input and set_shares would, or gives
 * false if the character is not like that. */
OSN_INLINE bool share_one_layer(const osn_controller *controller, osn_root_input *inputs,
                                size_t *count) {
    const osn_instance *instance = controller->instance;
    size_t listed = 0;
    unsigned layer = 0;
    float total = 0;
    if (instance->blend_mode != OSN_BLEND_LAYERED)
        return false;
    for (const osn_state *state = instance->states.first_enabled; state; state = state->next) {
        float mask = osn_root_motion_mask(&controller->root, state->clip, state->mask);
        if (mask == 0)
            continue;
        if (state->additive || (listed && state->layer != layer) || listed == OSN_STACK_PLAYS)
            return false;
        float share = state->weight * mask > 0 ? state->weight * mask : 0;
        layer = state->layer;
        total += share;
        inputs[listed++] = (osn_root_input){state->clip, NULL, share, false};
    }
    for (size_t i = 0; total > 1 && i < listed; i++)
        inputs[i].share /= total;
    *count = listed;
    return true;
}

/* The user may have enabled any number of states since the last step. If memory runs out for them,
 * the last ones leave their starting place out of the pose. */
static size_t widen(osn_controller *controller, osn_step_room *room) {
    size_t count = 0;
    for (const osn_state *state = controller->instance->states.first_enabled; state;
         state = state->next)
        count++;
    if (!osn_slots_reserve(controller, count - OSN_OUTGOING, NULL))
        return OSN_STACK_PLAYS;
    *room = osn_slots_step_room(controller);
    return count;
}

/* Returns the state that found no room, or NULL. */
static inline const osn_state *list_states(const osn_controller *controller, sharing *by,
                                           const osn_step_room *room, size_t capacity,
                                           size_t *count) {
    const osn_state *state = controller->instance->states.first_enabled;
    *by = (sharing){room->weights, (osn_blend_mode)controller->instance->blend_mode, 0, 0};
    for (*count = 0; state && capacity; state = state->next, capacity--)
        *count = list_input(controller, by, room->inputs, *count, state, NULL);
    return state;
}

/* For any states. `inputs` has room for OSN_STACK_PLAYS, and is replaced if that is too few. */
static size_t share_all(osn_controller *controller, osn_root_input **inputs) {
    osn_root_weight weights[OSN_STACK_PLAYS];
    osn_step_room room = {.inputs = *inputs, .weights = weights};
    sharing by;
    size_t count;
    if (list_states(controller, &by, &room, OSN_STACK_PLAYS, &count)) {
        size_t capacity = widen(controller, &room);
        list_states(controller, &by, &room, capacity, &count);
    }
    set_shares(&by, room.inputs, count, 0);
    *inputs = room.inputs;
    return count;
}

_Static_assert((int)OSN_STACK_PLAYS <= OSN_ROOT_MOST_SPANS, "a steady step has that many at most");

void osn_controller_set_motion(osn_controller *controller, const double *times) {
    osn_root_input stack[OSN_STACK_PLAYS], *inputs = stack;
    osn_root_span spans[OSN_STACK_PLAYS];
    size_t count;
    if (!share_one_layer(controller, inputs, &count))
        count = share_all(controller, &inputs);
    /* In a steady step no clip plays twice, so an input's clip tells its state. */
    const osn_state *state = controller->instance->states.first_enabled;
    for (size_t i = 0; i < count; state = state->next, times++)
        if (state->clip == inputs[i].clip)
            spans[i++] = (osn_root_span){(float)osn_state_exact_time(state), (float)*times};
    osn_root_motion_set(&controller->root, inputs, spans, count);
}

void osn_controller_remove_motion(osn_driver *driver, osn_pose_buffer *pose) {
    osn_controller *controller = (osn_controller *)driver;
    osn_controller_follow_reload(controller);
    osn_root_motion *root = &controller->root;
    if (!root->rig)
        return;
    osn_root_input stack[OSN_STACK_PLAYS], *inputs = stack;
    size_t count;
    if (!share_one_layer(controller, inputs, &count))
        count = share_all(controller, &inputs);
    osn_transform baked = osn_pose_baked(pose, root->index);
    osn_root_motion_remove(root, inputs, count, &baked);
    osn_lanes *lanes = &pose->lanes[root->index / OSN_BLOCK];
    osn_lanes_put_rotation(lanes, root->index % OSN_BLOCK, baked.orientation);
    osn_lanes_put_vector(lanes->translation, root->index % OSN_BLOCK, baked.position);
    osn_pose_forget_joints(pose);
}

osn_transform osn_controller_motion(const osn_controller *controller) {
    return osn_root_motion_transform(&controller->root);
}

bool osn_controller_set_root_motion(osn_controller *controller,
                                    const osn_root_motion_options *options, osn_error *error) {
    return osn_controller_ready(controller, error) &&
           osn_root_motion_configure(&controller->root, controller->instance->rig, options, error);
}

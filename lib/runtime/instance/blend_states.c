/* Blending an instance's enabled states into a pose. */
#include "runtime/instance/instance.h"

#include <string.h>

static bool plays(const osn_state *state) {
    return state->weight != 0 && state->clip->data && state->clip->data->block_count;
}

static osn_blend_input input_of(const osn_state *state, float factor) {
    return (osn_blend_input){.clip = state->clip,
                             .mask = state->mask,
                             .time = state->time,
                             .weight = state->weight * factor};
}

static void accumulate(osn_instance *instance, osn_pose_buffer *pose) {
    const osn_state *first = instance->states.first_enabled;
    float total = 0;
    for (const osn_state *state = first; state; state = state->next)
        total += state->clip->data ? state->weight : 0;
    float factor = total > 1 && instance->blend_mode == OSN_BLEND_AVERAGE ? 1 / total : 1;
    for (const osn_state *state = first; state; state = state->next) {
        osn_blend_input input = input_of(state, factor);
        if (plays(state))
            osn_pose_accumulate(pose, &input, instance);
    }
}

/* Layered states go by layer, the additive after the others, and then by their clip, so the order
 * of enabling only tells apart the slots of one clip. */
enum { PLACE_BITS = 24, ID_BITS = 30 };

static uint64_t rank(const osn_state *state, uint64_t place) {
    uint64_t layer = (uint64_t)state->layer << 1 | state->additive;
    return ((layer << ID_BITS | state->clip->id) << PLACE_BITS | place) + 1;
}

/* The layer, and in the lowest bit whether it is the additive part. */
static unsigned layer_of(uint64_t rank) {
    return (unsigned)((rank - 1) >> (ID_BITS + PLACE_BITS));
}

/* The states that play, in order of rank, seen through a window. Nearly always it holds them all.
 */
enum { WINDOW = 16 };
typedef struct sorted_states {
    const osn_state *first;
    size_t start, count, total; /* the window's place and size, and how many there are in all */
    size_t layer_start;
    uint64_t ranks[WINDOW];
    osn_blend_input inputs[WINDOW];
} sorted_states;

/* Takes in the lowest ranks above `after`. */
static inline void fill_window(sorted_states *sorted, size_t start, uint64_t after) {
    const osn_state *states[WINDOW];
    size_t count = 0, total = 0;
    for (const osn_state *state = sorted->first; state; state = state->next) {
        if (!(state->weight > 0 && plays(state)))
            continue;
        uint64_t own = rank(state, total++);
        if (own <= after || (count == WINDOW && own > sorted->ranks[WINDOW - 1]))
            continue;
        size_t at = count < WINDOW ? count++ : WINDOW - 1;
        for (; at && sorted->ranks[at - 1] > own; at--) {
            sorted->ranks[at] = sorted->ranks[at - 1];
            states[at] = states[at - 1];
        }
        sorted->ranks[at] = own;
        states[at] = state;
    }
    for (size_t i = 0; i < count; i++)
        sorted->inputs[i] = input_of(states[i], 1);
    sorted->start = start;
    sorted->count = count;
    sorted->total = total;
}

static void move_window(sorted_states *sorted, size_t index) {
    if (index < sorted->start)
        fill_window(sorted, 0, 0);
    while (sorted->count == WINDOW && index >= sorted->start + WINDOW)
        fill_window(sorted, sorted->start + WINDOW, sorted->ranks[WINDOW - 1]);
}

/* Where the state at this index of the order lies in the window. */
static inline size_t reach(sorted_states *sorted, size_t index) {
    if (index - sorted->start >= sorted->count)
        move_window(sorted, index);
    return index - sorted->start;
}

static const osn_blend_input *layer_input(void *context, size_t index) {
    sorted_states *sorted = context;
    return &sorted->inputs[reach(sorted, sorted->layer_start + index)];
}

static void blend_layers(osn_instance *instance, osn_pose_buffer *pose) {
    sorted_states sorted;
    memset(sorted.ranks, 0, sizeof sorted.ranks);
    sorted.first = instance->states.first_enabled;
    fill_window(&sorted, 0, 0);
    for (size_t first = 0, end = 1; first < sorted.total; first = end++) {
        size_t at = reach(&sorted, first);
        unsigned layer = layer_of(sorted.ranks[at]);
        if (layer & 1) {
            osn_pose_add(pose, &sorted.inputs[at], instance);
            continue;
        }
        while (end < sorted.total && layer_of(sorted.ranks[reach(&sorted, end)]) == layer)
            end++;
        sorted.layer_start = first;
        if (first >= sorted.start)
            osn_pose_blend(pose, &sorted.inputs[at], end - first, instance);
        else
            osn_pose_blend_each(pose, layer_input, &sorted, end - first, instance);
    }
}

void osn_instance_blend_states(osn_instance *instance, osn_pose_buffer *pose) {
    if (instance->blend_mode == OSN_BLEND_LAYERED)
        blend_layers(instance, pose);
    else
        accumulate(instance, pose);
}

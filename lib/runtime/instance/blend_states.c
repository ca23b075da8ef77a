/* Blending an instance's enabled states into a pose. */
#include "runtime/instance/instance.h"

static bool plays(const osn_state *state) {
    return state->weight != 0 && state->clip->data && state->clip->data->block_count;
}

/* Field by field: a whole struct would go through the stack, and stall on the way. */
static void make_input(osn_blend_input *input, const osn_state *state, float factor) {
    input->clip = state->clip;
    input->pose = NULL;
    input->mask = state->mask;
    input->time = state->time;
    input->weight = state->weight * factor;
}

static void accumulate(osn_instance *instance, osn_pose_buffer *pose) {
    const osn_state *first = instance->states.first_enabled;
    float total = 0;
    for (const osn_state *state = first; state; state = state->next)
        total += state->clip->data ? state->weight : 0;
    float factor = total > 1 && instance->blend_mode == OSN_BLEND_AVERAGE ? 1 / total : 1;
    for (const osn_state *state = first; state; state = state->next) {
        osn_blend_input input;
        make_input(&input, state, factor);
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

static unsigned layer_of(const osn_state *state) {
    return (unsigned)state->layer << 1 | state->additive;
}

/* Walks the states that play in order of rank. There are few, so each step is a search. */
typedef struct walk {
    const osn_state *first, *state;
    uint64_t rank;
} walk;

static const osn_state *step(walk *at) {
    uint64_t least = UINT64_MAX, place = 0;
    at->state = NULL;
    for (const osn_state *state = at->first; state; state = state->next) {
        uint64_t own = rank(state, place++);
        if (own > at->rank && own < least && state->weight > 0 && plays(state)) {
            least = own;
            at->state = state;
        }
    }
    at->rank = least;
    return at->state;
}

/* The first few of a layer's inputs, and the way to the others. */
enum { LISTED_INPUTS = 16 };
typedef struct layer {
    osn_blend_input inputs[LISTED_INPUTS + 1];
    walk rest, at;
} layer;

static const osn_blend_input *layer_input(void *context, size_t index) {
    layer *own = context;
    if (index < LISTED_INPUTS)
        return &own->inputs[index];
    if (index == LISTED_INPUTS)
        own->at = own->rest;
    make_input(&own->inputs[LISTED_INPUTS], step(&own->at), 1);
    return &own->inputs[LISTED_INPUTS];
}

static void blend_layers(osn_instance *instance, osn_pose_buffer *pose) {
    walk at = {instance->states.first_enabled, NULL, 0};
    layer own;
    for (step(&at); at.state;) {
        const osn_state *first = at.state;
        if (first->additive) {
            make_input(own.inputs, first, 1);
            osn_pose_add(pose, own.inputs, instance);
            step(&at);
            continue;
        }
        size_t count = 0;
        for (; at.state && layer_of(at.state) == layer_of(first); step(&at), count++) {
            if (count < LISTED_INPUTS)
                make_input(&own.inputs[count], at.state, 1);
            if (count == LISTED_INPUTS - 1)
                own.rest = at;
        }
        if (count <= LISTED_INPUTS)
            osn_pose_blend(pose, own.inputs, count, instance);
        else
            osn_pose_blend_each(pose, layer_input, &own, count, instance);
    }
}

void osn_instance_blend_states(osn_instance *instance, osn_pose_buffer *pose) {
    if (instance->blend_mode == OSN_BLEND_LAYERED)
        blend_layers(instance, pose);
    else
        accumulate(instance, pose);
}

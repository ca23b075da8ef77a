/* Blending an instance's enabled states into a pose, a chunk at a time. */
#include "runtime/instance/instance.h"

#include "model/animation/sample.h"

#include <string.h>

/* Rotations are left unnormalised, so many products in a row could run out of range. */
enum { PLAYS_BETWEEN_NORMALISING = 8 };

static bool plays(const osn_state *state) {
    return state->weight != 0 && state->clip->group_count;
}

osn_mix osn_mix_plan(const osn_instance *instance) {
    osn_mix mix = {1, OSN_SCALING_NONE, instance->blend_mode == OSN_BLEND_LAYERED};
    float total = 0;
    for (const osn_state *state = instance->states.first_enabled; state; state = state->next) {
        const osn_clip *clip = state->clip;
        total += clip->baked ? state->weight : 0;
        if (!plays(state))
            continue;
        mix.scaling = clip->scaling > mix.scaling ? clip->scaling : mix.scaling;
        mix.scaled |= !clip->plain | (clip->scaling != OSN_SCALING_NONE);
    }
    if (total > 1 && instance->blend_mode == OSN_BLEND_AVERAGE)
        mix.factor = 1 / total;
    return mix;
}

static void sample(osn_instance *instance, const osn_play *play, osn_groups groups,
                   osn_lanes *samples) {
    const osn_clip *clip = play->clip;
    const osn_rig *rig = osn_instance_rig(instance);
    instance->states.baked->kernels->sample(clip, play->time, groups, samples);
    for (size_t i = 0; i < clip->listener_count; i++) {
        const osn_clip_listener *heard = &clip->listeners[i];
        uint32_t group = heard->slot / OSN_GROUP;
        if (group < groups.first || group >= groups.end ||
            (play->mask && play->mask[heard->slot] == 0))
            continue;
        osn_lanes *lanes = &samples[group - groups.first];
        osn_track_sample value = {OSN_TRACK_NODE,
                                  heard->handle,
                                  play->time,
                                  instance,
                                  osn_lanes_get(lanes, rig, heard->slot),
                                  {{0}}};
        osn_listen(heard->listener, heard->user, &value);
        osn_lanes_set(lanes, rig, heard->slot, &value.transform);
    }
}

static void clear(osn_groups groups, osn_lanes *pose) {
    for (size_t i = 0; i < groups.end - groups.first; i++)
        pose[i] = osn_identity_lanes;
}

static void sample_and_add(osn_instance *instance, const osn_play *play, osn_groups groups,
                           osn_lanes *pose, bool first) {
    if (first && !osn_play_is_weighted(play)) {
        sample(instance, play, groups, pose);
        return;
    }
    osn_lanes samples[OSN_CHUNK_GROUPS];
    if (first)
        clear(groups, pose);
    sample(instance, play, groups, samples);
    instance->states.baked->kernels->add(play, groups, samples, pose);
}

/* Layered states go by layer, the additive after the others, and then by their place in the
 * skeleton: the order of enabling plays no part. */
static uint64_t rank(const osn_state *state) {
    return ((uint64_t)state->layer << 1 | state->additive) << 32 | state->clip->order;
}

static const osn_state *next_by_rank(const osn_instance *instance, const osn_state *previous) {
    const osn_state *next = NULL;
    for (const osn_state *state = instance->states.first_enabled; state; state = state->next)
        if (plays(state) && (!previous || rank(state) > rank(previous)) &&
            (!next || rank(state) < rank(next)))
            next = state;
    return next;
}

static void mix_layers(osn_instance *instance, osn_groups groups, osn_lanes *pose) {
    const osn_pose_kernels *kernels = instance->states.baked->kernels;
    size_t count = groups.end - groups.first;
    osn_lanes samples[OSN_CHUNK_GROUPS];
    osn_layer layer;
    clear(groups, pose);
    for (const osn_state *state = next_by_rank(instance, NULL); state;) {
        const osn_state *first = state;
        memset(layer.sums, 0, count * sizeof *layer.sums);
        memset(layer.weights, 0, count * sizeof *layer.weights);
        for (; state && rank(state) >> 32 == rank(first) >> 32;
             state = next_by_rank(instance, state)) {
            osn_play play = {state->clip, state->mask, state->time, state->weight};
            sample(instance, &play, groups, samples);
            kernels->gather(&play, groups, samples, &layer);
        }
        kernels->overlay(&layer, first->additive, pose, count);
    }
}

void osn_mix_groups(osn_instance *instance, const osn_mix *mix, osn_groups groups,
                    osn_lanes *pose) {
    if (instance->blend_mode == OSN_BLEND_LAYERED) {
        mix_layers(instance, groups, pose);
        return;
    }
    const osn_pose_kernels *kernels = instance->states.baked->kernels;
    size_t played = 0;
    for (const osn_state *state = instance->states.first_enabled; state; state = state->next) {
        if (!plays(state))
            continue;
        osn_play play = {state->clip, state->mask, state->time, state->weight * mix->factor};
        if (play.clip->plain)
            kernels->play(&play, groups, pose, !played, mix->scaled);
        else
            sample_and_add(instance, &play, groups, pose, !played);
        if (++played % PLAYS_BETWEEN_NORMALISING == 0)
            kernels->normalise(pose, groups.end - groups.first);
    }
    if (!played)
        clear(groups, pose);
}

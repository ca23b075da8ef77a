/* From an instance's states to the morphs and poses that play on each target. */
#include "model/animation/sample.h"
#include "runtime/instance/states.h"
#include "skinning/entity.h"

#include <string.h>

/* The state's entry, or the free one where it would go. */
static osn_state_clip *entry_for(const osn_entity_data *data, const osn_state *state) {
    size_t at = (size_t)((uintptr_t)state * UINT64_C(0x9E3779B97F4A7C15) >> 32);
    for (;; at++) {
        osn_state_clip *entry = &data->clips[at & (data->clip_capacity - 1)];
        if (!entry->state || entry->state == state)
            return entry;
    }
}

static void find_states(osn_entity_data *data, const osn_states *states) {
    memset(data->clips, 0, data->clip_capacity * sizeof *data->clips);
    for (size_t i = 0; i < data->baked->clip_count; i++) {
        const osn_vertex_clip *clip = &data->baked->clips[i];
        const osn_state *state = osn_states_find(states, clip->animation->name);
        if (state)
            *entry_for(data, state) = (osn_state_clip){state, clip};
    }
    data->states_revision = states->revision;
}

/* A state whose length came from this mesh follows it through a reload. */
static void follow_lengths(const osn_baked_mesh *baked, const osn_baked_mesh *old,
                           osn_states *states) {
    for (size_t i = 0; old && i < baked->clip_count; i++) {
        const osn_animation *animation = baked->clips[i].animation;
        osn_state *state = osn_states_find(states, animation->name);
        size_t before = osn_names_find(&old->clip_names, animation->name);
        if (before == OSN_ABSENT || state->clip->data ||
            state->clip->length != old->clips[before].animation->length)
            continue;
        ((osn_clip *)state->clip)->length = animation->length; /* the state's own */
        osn_state_move(state, state->time);
    }
}

bool osn_entity_add_states(osn_entity_data *data, const osn_baked_mesh *old, osn_states *states,
                           osn_error *error) {
    const osn_baked_mesh *baked = data->baked;
    if (baked->clip_count == 0)
        return true;
    for (data->clip_capacity = 4; data->clip_capacity <= 2 * baked->clip_count;)
        data->clip_capacity *= 2;
    if (!OSN_TAKE(&data->arena, data->clips, data->clip_capacity, error))
        return false;
    size_t count = osn_states_count(states);
    for (size_t i = 0; i < baked->clip_count; i++) {
        const osn_animation *animation = baked->clips[i].animation;
        if (osn_states_find(states, animation->name) ||
            osn_states_add(states, animation->name, animation->length, error))
            continue;
        for (size_t added = osn_states_count(states); added > count; added--)
            osn_states_remove(states, osn_states_at(states, added - 1));
        return false;
    }
    follow_lengths(baked, old, states);
    find_states(data, states);
    return true;
}

static void play_clip(osn_entity_data *data, const osn_vertex_clip *clip, const osn_state *state) {
    const osn_animation *animation = clip->animation;
    float time = osn_animation_wrap_time(animation, osn_state_time(state));
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        osn_key_span span;
        if (track->kind == OSN_TRACK_POSE)
            osn_add_pose_weights(track, time, osn_state_weight(state), data->pose_weights);
        else if (track->kind == OSN_TRACK_MORPH && osn_track_find_keys(track, time, &span))
            data->targets[track->handle] = (osn_target_frame){
                .morph_keys = track->keys, .morph_boxes = clip->key_boxes[i], .span = span};
    }
}

static void list_active_poses(osn_entity_data *data) {
    const osn_baked_mesh *baked = data->baked;
    for (size_t i = 0; i < baked->pose_count; i++) {
        uint32_t index = baked->pose_order[i];
        if (data->pose_weights[index] == 0)
            continue;
        const osn_pose *pose = &baked->poses[index].pose;
        osn_target_frame *frame = &data->targets[pose->target];
        data->active[baked->targets[pose->target].first_pose + frame->active_count++] =
            (osn_pose_ref){index, data->pose_weights[index]};
        frame->posed_normals |= pose->normals != NULL;
    }
}

void osn_entity_play(osn_entity_data *data, const osn_states *states) {
    const osn_baked_mesh *baked = data->baked;
    if (baked->clip_count == 0 && baked->pose_count == 0)
        return;
    memset(data->targets, 0, baked->target_count * sizeof *data->targets);
    if (baked->pose_count > 0)
        memcpy(data->pose_weights, data->direct, baked->pose_count * sizeof *data->direct);
    if (baked->clip_count > 0) {
        if (data->states_revision != states->revision)
            find_states(data, states);
        for (const osn_state *state = NULL; (state = osn_states_next_enabled(states, state));) {
            const osn_vertex_clip *clip = entry_for(data, state)->clip;
            if (clip)
                play_clip(data, clip, state);
        }
    }
    list_active_poses(data);
}

/* One state's settings. */
#include "runtime/instance/states.h"

osn_state osn_state_initial(osn_states *set, const osn_clip *clip) {
    return (osn_state){.clip = clip, .weight = 1, .speed = 1, .loop = true, .set = set};
}

const char *osn_state_name(const osn_state *state) {
    return state->clip->name;
}

float osn_state_length(const osn_state *state) {
    return state->clip->length;
}

float osn_state_time(const osn_state *state) {
    return state->time;
}

float osn_state_fit_time(const osn_state *state, float time) {
    float length = state->clip->length;
    if (length <= 0)
        return 0;
    if (!state->loop || isinf(length))
        return time < 0 ? 0 : time < length ? time : length;
    time = fmodf(time, length);
    if (time < 0)
        time += length;
    return time < length ? time : nextafterf(length, 0);
}

bool osn_state_set_time(osn_state *state, float seconds) {
    return osn_state_move(state, seconds);
}

bool osn_state_add_time(osn_state *state, float seconds) {
    return osn_state_move(state, state->time + seconds);
}

bool osn_state_ended(const osn_state *state) {
    return !state->loop &&
           (state->speed < 0 ? state->time <= 0 : state->time >= state->clip->length);
}

float osn_state_weight(const osn_state *state) {
    return state->weight;
}

bool osn_state_set_weight(osn_state *state, float weight) {
    if (!isfinite(weight))
        return false;
    state->weight = weight;
    return true;
}

float osn_state_speed(const osn_state *state) {
    return state->speed;
}

bool osn_state_set_speed(osn_state *state, float speed) {
    if (!isfinite(speed))
        return false;
    state->speed = speed;
    return true;
}

bool osn_state_enabled(const osn_state *state) {
    return state->enabled;
}

static void leave_enabled(osn_state *state) {
    osn_states *set = state->set;
    osn_state *previous = NULL;
    for (osn_state *at = set->first_enabled; at != state; at = at->next)
        previous = at;
    *(previous ? &previous->next : &set->first_enabled) = state->next;
    if (!state->next)
        set->last_enabled = previous;
    state->next = NULL;
}

bool osn_state_set_enabled(osn_state *state, bool enabled) {
    if (!state)
        return false;
    if (state->enabled)
        leave_enabled(state);
    state->enabled = enabled;
    if (enabled) {
        osn_states *set = state->set;
        *(set->last_enabled ? &set->last_enabled->next : &set->first_enabled) = state;
        set->last_enabled = state;
    }
    return true;
}

bool osn_state_loop(const osn_state *state) {
    return state->loop;
}

void osn_state_set_loop(osn_state *state, bool loop) {
    state->loop = loop;
}

int osn_state_layer(const osn_state *state) {
    return state->layer;
}

bool osn_state_additive(const osn_state *state) {
    return state->additive;
}

bool osn_state_set_layer(osn_state *state, int layer, bool additive) {
    if (layer < 0 || layer > UINT8_MAX)
        return false;
    state->layer = (uint8_t)layer;
    state->additive = additive;
    return true;
}

bool osn_state_sample(const osn_state *state, int bone, float time, osn_transform *offset) {
    const osn_baked *baked = state->set->baked;
    const osn_clip *clip = state->clip;
    *offset = osn_transform_identity();
    if (!clip->baked || !isfinite(time) || !osn_rig_find(&baked->rig, bone))
        return false;
    uint32_t slot = baked->rig.slots[bone], index = slot / OSN_GROUP;
    const osn_clip_group *group = osn_clip_seek_group(clip, index);
    if (group == clip->groups + clip->group_count || group->index != index ||
        !(group->tracked >> slot % OSN_GROUP & 1))
        return false;
    osn_lanes lanes;
    baked->kernels->sample(clip, time, (osn_groups){index, index + 1}, &lanes);
    *offset = osn_lanes_get(&lanes, &baked->rig, slot);
    offset->position = osn_vec3_scale(offset->position, clip->link_scale);
    if (clip->link_scale != 1)
        offset->scale = osn_vec3_lerp(osn_vec3_make(1, 1, 1), offset->scale, clip->link_scale);
    return true;
}

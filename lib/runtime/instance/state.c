/* One state's settings. */
#include "runtime/instance/states.h"

#include "base/report.h"

#include <float.h>

bool osn_state_check(const osn_state *state, osn_error *error) {
    return state || osn_fail(error, OSN_ERROR_NOT_FOUND, "no such state");
}

const char *osn_state_name(const osn_state *state) {
    return state ? state->clip->name : NULL;
}

float osn_state_length(const osn_state *state) {
    return state ? state->clip->length : 0;
}

float osn_state_time(const osn_state *state) {
    return state ? state->time : 0;
}

/* A time that only rounds to the length counts as having reached it. */
static double fit(const osn_state *state, double time) {
    float length = state->clip->length;
    if (length <= 0)
        return 0;
    if (!state->loop || isinf(length))
        return time < 0 ? 0 : (float)time < length ? time : length;
    if ((float)time == length)
        return fmax(time - length, 0);
    time = fmod(time, length);
    time += time < 0 ? length : 0;
    return (float)time < length ? time : nextafterf(length, 0);
}

bool osn_state_fit_time(osn_state *state, double time) {
    if (!(fabs(time) <= FLT_MAX))
        return false;
    time = fit(state, time);
    state->time = (float)time;
    state->time_residual = (float)(time - state->time);
    return true;
}

static bool move_by_user(osn_state *state, double time) {
    if (!osn_state_move(state, time))
        return false;
    state->moved = true;
    return true;
}

bool osn_state_set_time(osn_state *state, float seconds) {
    return state && move_by_user(state, seconds);
}

bool osn_state_add_time(osn_state *state, float seconds) {
    return state && move_by_user(state, osn_state_exact_time(state) + seconds);
}

bool osn_state_ended(const osn_state *state) {
    return state && !state->loop &&
           (state->speed < 0 ? state->time <= 0 : state->time >= state->clip->length);
}

float osn_state_weight(const osn_state *state) {
    return state ? state->weight : 0;
}

bool osn_state_set_weight(osn_state *state, float weight) {
    if (!state || !isfinite(weight))
        return false;
    state->weight = weight;
    return true;
}

float osn_state_speed(const osn_state *state) {
    return state ? state->speed : 0;
}

bool osn_state_set_speed(osn_state *state, float speed) {
    if (!state || !isfinite(speed))
        return false;
    state->speed = speed;
    return true;
}

bool osn_state_enabled(const osn_state *state) {
    return state && state->enabled;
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

void osn_slot_start(osn_state *slot, osn_states *set, const osn_clip *clip) {
    *slot = osn_state_initial(set, clip);
    slot->unnamed = true;
    osn_state_set_enabled(slot, true);
}

void osn_slot_stop(osn_state *slot) {
    osn_state_set_enabled(slot, false);
    osn_state_remove_mask(slot);
}

bool osn_state_loop(const osn_state *state) {
    return state && state->loop;
}

void osn_state_set_loop(osn_state *state, bool loop) {
    if (!state)
        return;
    state->loop = loop;
    state->played_once = false;
}

int osn_state_layer(const osn_state *state) {
    return state ? state->layer : 0;
}

bool osn_state_additive(const osn_state *state) {
    return state && state->additive;
}

bool osn_state_set_layer(osn_state *state, int layer, bool additive) {
    if (!state || layer < 0 || layer > UINT8_MAX)
        return false;
    state->layer = (uint8_t)layer;
    state->additive = additive;
    return true;
}

bool osn_state_sample(const osn_state *state, int bone, float time, osn_transform *offset) {
    const osn_clip *clip = state ? state->clip : NULL;
    const osn_rig_bone *found = clip && clip->data ? osn_rig_find(clip->rig, bone) : NULL;
    osn_transform baked;
    *offset = osn_transform_identity();
    if (!found || !isfinite(time) ||
        !osn_clip_sample_bone(clip->data, clip->rig->indices[bone], time, &baked))
        return false;
    *offset = osn_rig_unbake_offset(found, &baked);
    offset->position = osn_vec3_scale(offset->position, clip->link_scale);
    if (clip->link_scale != 1)
        offset->scale = osn_vec3_lerp(osn_vec3_make(1, 1, 1), offset->scale, clip->link_scale);
    return true;
}

#include "exchange/scene/keys.h"

#include <string.h>

void osn_keys_add_corners(const osn_keys *keys, osn_corners *corners) {
    for (size_t i = 0; i < keys->count; i++) {
        const osn_scene_key *key = &keys->items[i];
        osn_corners_add(corners, key->time);
        if (i && key->time == key[-1].time)
            osn_corners_add(corners, key->time + osn_jump_time(key->time));
        else if (i && keys->mode == OSN_KEYS_STEP)
            osn_corners_add(corners, key->time - osn_jump_time(key->time));
    }
}

static osn_quat as_quat(const float *value) {
    return osn_quat_normalise(osn_quat_make(value[0], value[1], value[2], value[3]));
}

static void sample(const osn_keys *keys, float time, bool rotation, float value[4]) {
    size_t index = osn_first_at_or_after(keys->items, keys->count - 1, sizeof *keys->items, time);
    const osn_scene_key *to = &keys->items[index];
    const osn_scene_key *from = index && time < to->time ? to - 1 : to;
    memcpy(value, from->value, sizeof from->value);
    if (from == to || keys->mode == OSN_KEYS_STEP)
        return;
    float gap = to->time - from->time, u = (time - from->time) / gap;
    bool cubic = keys->mode == OSN_KEYS_CUBIC;
    for (int i = 0; i < 4; i++) {
        value[i] += (to->value[i] - from->value[i]) * (cubic ? u * u * (3 - 2 * u) : u);
        value[i] += gap * u * (1 - u) * (from->slope_out[i] * (1 - u) - to->slope_in[i] * u);
    }
    if (rotation && !cubic) {
        osn_quat slerped = osn_quat_slerp(as_quat(from->value), as_quat(to->value), u, true);
        memcpy(value, &slerped, sizeof slerped);
    }
}

osn_vec3 osn_keys_vector(const osn_keys *keys, float time, osn_vec3 rest) {
    float value[4];
    if (!keys->count)
        return rest;
    sample(keys, time, false, value);
    return osn_vec3_make(value[0], value[1], value[2]);
}

osn_quat osn_keys_rotation(const osn_keys *keys, float time, osn_quat rest) {
    float value[4];
    if (!keys->count)
        return rest;
    sample(keys, time, true, value);
    return as_quat(value);
}

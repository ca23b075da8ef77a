/* The keys of one imported channel, played as glTF plays them. */
#ifndef OSN_EXCHANGE_SCENE_KEYS_H
#define OSN_EXCHANGE_SCENE_KEYS_H

#include "exchange/curve.h"

typedef enum osn_keys_mode { OSN_KEYS_LINEAR, OSN_KEYS_STEP, OSN_KEYS_CUBIC } osn_keys_mode;

/* A rotation is w, x, y, z. */
typedef struct osn_scene_key {
    float time;
    float value[4];
    float slope_in[4], slope_out[4]; /* for cubic keys, by the second */
} osn_scene_key;

/* Zero is no keys. */
typedef struct osn_keys {
    osn_scene_key *items;
    size_t count;
    osn_keys_mode mode;
} osn_keys;

/* Adds the times at which the motion may bend or jump. */
void osn_keys_add_corners(const osn_keys *keys, osn_corners *corners);

/* Without keys, these return `rest`. */
osn_vec3 osn_keys_vector(const osn_keys *keys, float time, osn_vec3 rest);
osn_quat osn_keys_rotation(const osn_keys *keys, float time, osn_quat rest);

#endif

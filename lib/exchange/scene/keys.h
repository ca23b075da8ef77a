/* One channel of a foreign animation, in seconds, played as its own format plays it. */
#ifndef OSN_EXCHANGE_SCENE_KEYS_H
#define OSN_EXCHANGE_SCENE_KEYS_H

#include "exchange/curve.h"

typedef enum osn_keys_mode { OSN_KEYS_LINEAR, OSN_KEYS_STEP, OSN_KEYS_CUBIC } osn_keys_mode;

/* A rotation is w, x, y, z. */
typedef struct osn_foreign_key {
    float time;
    float value[4];
    float slope_in[4], slope_out[4]; /* for cubic keys, by the second */
} osn_foreign_key;

/* Zero is no keys. */
typedef struct osn_keys {
    osn_foreign_key *items;
    size_t count, capacity;
    osn_keys_mode mode;
} osn_keys;

bool osn_keys_add(osn_keys *keys, const osn_env *env, const osn_foreign_key *key, osn_error *error);

/* Checks that they are finite, sorts them, and widens `first` and `last` to take them in. */
bool osn_keys_finish(osn_keys *keys, const osn_env *env, float *first, float *last,
                     osn_error *error);

void osn_keys_add_corners(const osn_keys *keys, osn_times *corners);

/* Without keys, these return `rest`. */
osn_vec3 osn_keys_vector(const osn_keys *keys, float time, osn_vec3 rest);
osn_quat osn_keys_rotation(const osn_keys *keys, float time, osn_quat rest);

void osn_keys_free(osn_keys *keys, const osn_env *env);

#endif

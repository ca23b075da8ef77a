/* The steps of baking an animation's keys for a rig. */
#ifndef OSN_BAKE_KEYS_H
#define OSN_BAKE_KEYS_H

#include "model/skeleton/playable.h"
#include "runtime/clip/data.h"

/* A track on its way into a clip. */
typedef struct osn_bake_track {
    uint32_t index; /* of its bone */
    const osn_track *source;
    osn_transform base;
    osn_transform_key *keys; /* baked, with one more at the clip's length if the track wraps */
    size_t key_count;
} osn_bake_track;

typedef struct osn_bake {
    const osn_rig *rig;
    const osn_animation *animation;
    float link_scale;
    osn_arena *arena;
    osn_error *error;
    osn_clip_data *data;
    osn_clip_group *groups; /* two for each of the data's blocks */
    size_t group_count;
    osn_bake_track *tracks; /* by index */
    size_t track_count;
} osn_bake;

/* shared_keys.c. Gives a reference to the playable's keys, which are baked only if no skeleton with
 * this bind pose has done so. `handles` has the rig's bone for each of the playable's owner's. */
const osn_clip_data *osn_bake_shared_keys(const osn_rig *rig, const osn_playable *playable,
                                          const osn_playable *base, const int *handles,
                                          osn_error *error);

/* keys.c. Fills `bake->data` from `bake->tracks`, which have no keys yet. */
bool osn_bake_keys(osn_bake *bake);

bool osn_bake_rows(const osn_bake *bake);
bool osn_bake_curves(const osn_bake *bake);

static inline bool osn_bake_in_group(const osn_bake *bake, const osn_bake_track *track,
                                     const osn_clip_group *group) {
    size_t place = (size_t)(group - bake->groups);
    return track < bake->tracks + bake->track_count &&
           track->index / OSN_GROUP == 2 * (size_t)bake->data->blocks[place / 2].index + place % 2;
}

/* A bit for each of the group's bones that has a track. */
static inline uint8_t osn_bake_tracked(const osn_bake *bake, const osn_clip_group *group) {
    size_t place = (size_t)(group - bake->groups);
    return (uint8_t)(bake->data->blocks[place / 2].tracked >> place % 2 * OSN_GROUP);
}

/* Sorted. A time appears twice where some track steps: for the value there, and just after. */
typedef struct osn_key_times {
    float *times;
    size_t count, capacity;
} osn_key_times;

bool osn_key_times_unite(const osn_bake *bake, const osn_key_times *a, const osn_key_times *b,
                         osn_key_times *both);
bool osn_key_times_add_track(const osn_bake *bake, osn_key_times *list, const osn_bake_track *track,
                             osn_key_times *spare);
void osn_key_times_swap(osn_key_times *a, osn_key_times *b);

#endif

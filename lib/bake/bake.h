/* The steps of baking a clip. */
#ifndef OSN_BAKE_H
#define OSN_BAKE_H

#include "model/animation/animation.h"
#include "runtime/clip/clip.h"

/* A track on its way into a clip. */
typedef struct osn_bake_track {
    uint32_t slot;
    const osn_track *source;
    osn_transform base;
    osn_transform_key *keys; /* baked, with one more at the clip's length if the track wraps */
    size_t key_count;
} osn_bake_track;

typedef struct osn_bake {
    const osn_rig *rig;
    osn_arena *arena;
    osn_error *error;
    osn_clip *clip;
    osn_clip_group *groups;
    osn_bake_track *tracks; /* by slot */
    size_t track_count;
} osn_bake;

/* `handles` gives the rig's bone for each of the playable's owner's. */
bool osn_clip_bake(osn_clip *clip, const osn_playable *playable, const osn_playable *base,
                   const int *handles, const osn_rig *rig, osn_arena *arena, osn_error *error);

bool osn_bake_rows(const osn_bake *bake);
bool osn_bake_curves(const osn_bake *bake);

static inline bool osn_bake_in_group(const osn_bake *bake, const osn_bake_track *track,
                                     const osn_clip_group *group) {
    return track < bake->tracks + bake->track_count && track->slot / OSN_GROUP == group->index;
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

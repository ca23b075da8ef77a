/* The steps of baking a clip. */
#ifndef OSN_RUNTIME_BAKE_H
#define OSN_RUNTIME_BAKE_H

#include "model/animation.h"
#include "runtime/clip.h"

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

#endif

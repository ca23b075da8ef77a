/* Choosing the keys that a clip can do without. */
#ifndef OSN_EDIT_REDUCE_H
#define OSN_EDIT_REDUCE_H

#include "edit/clip/flat_rig.h"

enum {
    OSN_KEY_KEPT = 1,
    OSN_KEY_PINNED = 2,  /* set by the caller: it must stay, and the track's values must too */
    OSN_KEY_UNSCALED = 4 /* its scale is noise, and becomes exactly 1 */
};

/* One clip's tracks, by bone, and a byte for each of their keys. */
typedef struct osn_thinning {
    const osn_flat_rig *rig;
    osn_animation *animation; /* owns the tracks; its rule for after the last key is borrowed */
    const osn_track *const *tracks;
    unsigned char *const *marks;
    float tolerance;
    float worst_error; /* the results */
    int worst_bone;
} osn_thinning;

/* Marks the keys to keep. */
bool osn_thin(osn_thinning *job, osn_error *error);

/* The same, measuring at `times`. */
bool osn_thin_at(osn_thinning *job, const osn_times *times, osn_error *error);

/* Thins in place a clip that has no base key frame and is none. */
bool osn_thin_in_place(osn_animation *animation, const osn_flat_rig *rig, float tolerance,
                       osn_error *error);

#endif

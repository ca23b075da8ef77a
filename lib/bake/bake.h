/* From a skeleton to what an animset is made of. */
#ifndef OSN_BAKE_H
#define OSN_BAKE_H

#include "model/skeleton/playable.h"
#include "runtime/animset/animset.h"

/* rig.c. Bones are sorted depth first, and siblings by handle, so the order follows from the
 * handles and parents alone. */
const osn_rig *osn_bake_rig(const osn_skeleton *skeleton, osn_error *error);

/* clips.c. Clips for an animset, as they are gathered. Zero, with the first two set, is empty. */
typedef struct osn_clip_batch {
    const osn_skeleton *skeleton;
    const osn_rig *rig;
    osn_clip_desc *clips; /* their data is held */
    size_t count, capacity;
    bool has_bases, lacks_bases;
    osn_arena names; /* of hidden clips */
} osn_clip_batch;

/* All that the skeleton reaches through its links. */
bool osn_batch_add_all(osn_clip_batch *batch, osn_error *error);

/* Some animations of one owner. */
bool osn_batch_add(osn_clip_batch *batch, osn_skeleton *owner, osn_animation *const *animations,
                   size_t count, float link_scale, osn_error *error);

/* A clip to be taken away. */
bool osn_batch_add_removal(osn_clip_batch *batch, const char *name, osn_error *error);

void osn_batch_free(osn_clip_batch *batch);

#endif

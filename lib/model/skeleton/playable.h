/* What a skeleton can play through its links. */
#ifndef OSN_MODEL_SKELETON_PLAYABLE_H
#define OSN_MODEL_SKELETON_PLAYABLE_H

#include "model/skeleton/skeleton.h"

/* Fails if a link within reach is unresolved, or too deep. */
bool osn_skeleton_check_links(const osn_skeleton *skeleton, osn_error *error);

/* Visits all that a skeleton reaches, in playing order and under the link lock. `link` is NULL,
 * unless an earlier animation hides this one: then it is the name of the link that leads to it. */
typedef void osn_playable_fn(void *context, const osn_playable *playable, const char *link);
void osn_skeleton_each_playable(const osn_skeleton *skeleton, osn_playable_fn *visit,
                                void *context);

/* The animation that the playable's base key frame names: its owner's, or one that links give. */
bool osn_playable_base(const osn_playable *playable, osn_playable *base);

/* The same for many playables, without a walk of the links for each. Give one owner's together.
 * Zero, with `env` set, is a new finder. */
typedef struct osn_base_finder {
    const osn_env *env;
    const osn_skeleton *owner; /* whose playables it holds */
    osn_playable *playables;
    osn_names names;
} osn_base_finder;

/* Without a base, the result's animation is NULL. Fails only for want of memory. */
OSN_INTERNAL bool osn_base_find(osn_base_finder *finder, const osn_playable *playable,
                                osn_playable *base, osn_error *error);
OSN_INTERNAL void osn_base_finder_free(osn_base_finder *finder);

/* The track of `base` that goes with a track of `playable`, or NULL. */
OSN_INTERNAL const osn_track *osn_playable_base_track(const osn_playable *playable,
                                                      const osn_playable *base,
                                                      const osn_track *track);

#endif

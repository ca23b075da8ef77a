/* Working a base key frame into an animation's keys, and the sums of pose weights that it takes. */
#ifndef OSN_MODEL_ANIMATION_BASE_KEY_H
#define OSN_MODEL_ANIMATION_BASE_KEY_H

#include "model/animation/animation.h"

/* Leaves each pose in the key once, in order. The references must be the caller's own. */
bool osn_pose_key_sort(osn_pose_key *key, const osn_env *env, osn_error *error);

/* A pose's weight in a sorted key. */
OSN_INTERNAL float osn_pose_key_weight(const osn_pose_key *key, uint32_t pose);

/* A pose track, which may be NULL, at a time, as a sorted key. The caller frees `key->refs`. */
OSN_INTERNAL bool osn_track_sample_poses(const osn_track *track, float time, const osn_env *env,
                                         osn_pose_key *key, osn_error *error);

/* Subtracts the base key frame that lies at `u` between two sorted keys. As in Ogre, a key loses
 * the base's weight only for the poses that it names itself. */
void osn_rebase_poses(osn_track *track, const osn_pose_key *from, const osn_pose_key *to, float u);

/* Makes the keys of a node track relative to the base key frame in `base_track`. */
bool osn_rebase_nodes(osn_track *track, const osn_track *base_track, osn_error *error);

/* Makes the keys of `copy` relative to its base key frame, which lies in `base`, and turns that
 * off. `base` may be NULL, and is not `copy` itself. */
OSN_INTERNAL bool osn_animation_bake_base(osn_animation *copy, const osn_animation *base,
                                          osn_error *error);

#endif

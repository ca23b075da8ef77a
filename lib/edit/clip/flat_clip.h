/* Animations as they play, with base key frames and links worked in. */
#ifndef OSN_EDIT_CLIP_FLAT_CLIP_H
#define OSN_EDIT_CLIP_FLAT_CLIP_H

#include "model/animation/base_key.h"
#include "model/skeleton/skeleton.h"

/* A private copy of a playable's node tracks. Zero is empty. */
typedef struct osn_flat_clip {
    osn_animation *animation; /* owns the tracks, under their owner's handles */
    const osn_track **tracks; /* for each bone of the skeleton that plays it; NULL without keys */
    size_t bone_count;
    bool additive; /* it had a base key frame */
} osn_flat_clip;

/* Free the clip even after a failure. */
bool osn_flat_clip_init(osn_flat_clip *clip, const osn_skeleton *skeleton,
                        const osn_playable *playable, const osn_env *env, osn_error *error);
void osn_flat_clip_free(osn_flat_clip *clip);

/* A free copy with `env`'s allocator. */
osn_animation *osn_animation_copy_with(const osn_animation *source, const osn_env *env,
                                       osn_error *error);

/* A morph track's vertices at a time. The track has keys. The caller frees `key->positions`. */
bool osn_sample_morph(const osn_track *track, float time, const osn_env *env, osn_morph_key *key,
                      osn_error *error);

/* Calls `progress` if there is one, and fails if it cancels. */
bool osn_tell_progress(osn_progress_fn *progress, void *user, size_t done, size_t total,
                       osn_error *error);

/* All that the skeleton can play. The caller frees the array. */
osn_playable *osn_list_playables(const osn_skeleton *skeleton, const osn_env *env, size_t *count,
                                 osn_error *error);

#endif

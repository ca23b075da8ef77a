/* An edit of one clip, made on copies, so that the clip and those whose base key frame lies in it
 * take all of it or none. */
#ifndef OSN_EDIT_CLIP_CHANGE_H
#define OSN_EDIT_CLIP_CHANGE_H

#include "edit/clip/flat_clip.h"

typedef struct osn_change {
    /* Edits `copy`, which starts with the tracks of `before` in the same order. It may add tracks,
     * and a track that it empties is removed. */
    bool (*apply)(osn_animation *copy, const osn_animation *before, const void *user,
                  osn_error *error);
    /* Given a base key frame's time in the clip, finds the time with that pose afterwards. If it is
     * NULL or returns false, the base key frame is worked into the keys that depend on it. */
    bool (*move_base)(float *time, const void *user);
    bool absolute; /* the clip's own base key frame is first worked into its keys */
    const void *user;
} osn_change;

bool osn_animation_change(osn_animation *animation, const osn_change *change, osn_error *error);

/* Works the base key frame of `source` into `copy`. Fails if its owner lacks that animation. */
bool osn_animation_make_absolute(osn_animation *copy, const osn_animation *source,
                                 osn_error *error);

/* Fails unless the length is finite and not negative. `verb` ends "it cannot be ...". */
bool osn_animation_check_length(const osn_animation *animation, const char *verb, osn_error *error);

/* One of the skeleton's own clips, or NULL with an error. */
osn_animation *osn_skeleton_own_clip(const osn_skeleton *skeleton, const char *name,
                                     osn_error *error);

/* Fails if a bone does not inherit its parent's orientation, which rigid edits rely on. */
bool osn_skeleton_check_inheritance(const osn_skeleton *skeleton, osn_error *error);

#endif

/* What an export and a fit must agree on, for the one to know the other's work again. */
#ifndef OSN_EDIT_FIT_EXPORTED_H
#define OSN_EDIT_FIT_EXPORTED_H

#include "base/arena.h"
#include "model/skeleton/playable.h"

/* What an export calls the things that have no name in Ogre, and by which a fit knows them again.
 * A shape is a pose, by its place among its target's, or a key of an animation's morph track. */
#define OSN_SUBMESH_LABEL "submesh_%u"
#define OSN_SHAPE_LABEL "%s_%u"
#define OSN_UNNAMED_POSE "pose"
#define OSN_SCALE_JOINT_ENDING "_scale"
#define OSN_ROOT_LABEL "skeleton_root"

/* Where a clip ends outside Ogre, which for an infinite length is at its last key. */
OSN_INTERNAL float osn_exported_length(const osn_animation *animation);

typedef struct osn_exported_clip {
    osn_playable playable;
    const char *name; /* LINK:name for a linked clip that another of its name hides */
} osn_exported_clip;

/* The skeleton's own clips, and with `linked` those of its resolved links. NULL on failure. */
OSN_INTERNAL osn_exported_clip *osn_exported_clips(const osn_skeleton *skeleton, bool linked,
                                                   osn_arena *arena, size_t *count,
                                                   osn_error *error);

#endif

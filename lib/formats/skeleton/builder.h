/* What both skeleton readers build on. Files give bones in any order and may mention one before
 * they define it, so bones, parents and tracks wait here until they can join the skeleton.
 * Failures stick in the task, with the place where the item was added. */
#ifndef OSN_FORMATS_SKELETON_BUILDER_H
#define OSN_FORMATS_SKELETON_BUILDER_H

#include "formats/io/task.h"

/* A bone by name, or if that is NULL by handle. */
typedef struct osn_bone_ref {
    const char *name;
    uint32_t handle;
} osn_bone_ref;

typedef struct osn_draft {
    osn_task *task;
    osn_skeleton *skeleton;
    osn_animation *animation; /* the latest */
    osn_buffer names, bones, parents, tracks, keys;
    size_t bone_count; /* waiting or not */
} osn_draft;

/* These two return the transform to fill in, which lasts until the next call. NULL on failure. */
osn_transform *osn_draft_bone(osn_draft *draft, const char *name, uint32_t handle);
osn_transform *osn_draft_key(osn_draft *draft, float time);

void osn_draft_parent(osn_draft *draft, osn_bone_ref child, osn_bone_ref parent);
void osn_draft_animation(osn_draft *draft, const char *name, float length);
void osn_draft_base(osn_draft *draft, const char *name, float time);
void osn_draft_link(osn_draft *draft, const char *name, float scale);

/* Starts a track of the latest animation; keys go to the latest track. */
void osn_draft_track(osn_draft *draft, osn_bone_ref bone);

/* Moves the bones and tracks that are waiting into the skeleton. */
void osn_draft_settle(osn_draft *draft);

/* The readers, for a task that is open. */
void osn_skeleton_read_binary(osn_draft *draft);
void osn_skeleton_read_xml(osn_draft *draft);

bool osn_draft_begin(osn_draft *draft, osn_task *task);

/* The skeleton, or NULL if anything failed. `unit` is "line" or "byte". */
osn_skeleton *osn_draft_end(osn_draft *draft, const char *unit);

#endif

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

typedef struct osn_skeleton_builder {
    osn_task *task;
    osn_skeleton *skeleton;
    osn_animation *animation; /* the latest */
    osn_buffer names, bones, parents, tracks, keys;
    size_t bone_count; /* waiting or not */
} osn_skeleton_builder;

/* These two return the transform to fill in, which lasts until the next call. NULL on failure. */
osn_transform *osn_builder_bone(osn_skeleton_builder *builder, const char *name, uint32_t handle);
osn_transform *osn_builder_key(osn_skeleton_builder *builder, float time);

void osn_builder_parent(osn_skeleton_builder *builder, osn_bone_ref child, osn_bone_ref parent);
void osn_builder_animation(osn_skeleton_builder *builder, const char *name, float length);
void osn_builder_base(osn_skeleton_builder *builder, const char *name, float time);
void osn_builder_link(osn_skeleton_builder *builder, const char *name, float scale);

/* Starts a track of the latest animation; keys go to the latest track. */
void osn_builder_track(osn_skeleton_builder *builder, osn_bone_ref bone);

/* Moves the bones and tracks that are waiting into the skeleton. */
void osn_builder_settle(osn_skeleton_builder *builder);

/* The readers, for a task that is open. */
void osn_skeleton_read_binary(osn_skeleton_builder *builder);
void osn_skeleton_read_xml(osn_skeleton_builder *builder);

bool osn_builder_begin(osn_skeleton_builder *builder, osn_task *task);

/* The skeleton, or NULL if anything failed. `unit` is "line" or "byte". */
osn_skeleton *osn_builder_end(osn_skeleton_builder *builder, const char *unit);

#endif

/* A skeleton's bones in flat arrays, for posing it many times without touching it. */
#ifndef OSN_EDIT_CLIP_FLAT_RIG_H
#define OSN_EDIT_CLIP_FLAT_RIG_H

#include "base/env.h"

#include <ossein/skeleton.h>

typedef struct osn_flat_bone {
    int parent;
    bool inherits_orientation, inherits_scale;
    osn_transform binding, model;
    float skin; /* how far the skin lies from it, in its own units */
} osn_flat_bone;

typedef struct osn_flat_rig {
    const osn_env *env;
    int count;
    int *order; /* parents first */
    osn_flat_bone *bones;
    float size; /* the diagonal of the box around the bind pose, or 1 if that is a point */
    float skin_distance;
} osn_flat_rig;

/* A zero `skin_distance` takes the default. Free the rig even after a failure. */
bool osn_flat_rig_init(osn_flat_rig *rig, const osn_skeleton *skeleton, float skin_distance,
                       const osn_env *env, osn_error *error);
void osn_flat_rig_free(osn_flat_rig *rig);

/* For each bone, how many its subtree has, itself included. */
void osn_flat_rig_count_below(const osn_flat_rig *rig, int *counts);

/* A rig of one bone as a root, which lives in `storage` and needs no freeing. */
typedef struct osn_lone_bone {
    int order;
    osn_flat_bone bone;
} osn_lone_bone;
osn_flat_rig osn_flat_rig_of_one(const osn_flat_rig *rig, int bone, osn_lone_bone *storage);

/* The bone relative to its parent while `track`, which may be NULL, plays alone. */
osn_transform osn_flat_bone_local(const osn_flat_bone *bone, const osn_track *track, float time);

/* The bone in model space. `parent` is NULL for a root. */
osn_transform osn_flat_bone_inherit(const osn_flat_bone *bone, const osn_transform *parent,
                                    osn_transform local);

/* Model-space transforms. `tracks` has a track or NULL for each bone. */
void osn_flat_rig_pose(const osn_flat_rig *rig, const osn_track *const *tracks, float time,
                       osn_transform *pose);

/* A bound on how far a point within `reach` of a bone, in its own units, moves from `a` to `b`. */
float osn_transform_gap(const osn_transform *a, const osn_transform *b, float reach);

/* The largest component, without its sign. */
float osn_vec3_largest(osn_vec3 v);

/* How many bone poses a tool may work out for one clip before it falls back on a cheaper method.
 * Tracks that all have different key times would otherwise cost tracks times keys. */
size_t osn_pose_budget(size_t keys);

/* A set of moments in a clip. Zero is empty. */
typedef struct osn_times {
    float *items;
    size_t count, capacity;
    size_t keys; /* how many went into it */
} osn_times;

/* Adds every key's time; and for a repeated time, which is a step, the moment just after. */
bool osn_times_add_keys(osn_times *times, const osn_track *const *tracks, size_t count,
                        const osn_env *env, osn_error *error);

/* Adds 0 and a finite length, sorts, and drops repeats. With `clamp`, also what lies outside. */
bool osn_times_finish(osn_times *times, float length, bool clamp, const osn_env *env,
                      osn_error *error);

/* Cuts each interval into at least `least` pieces, and into more, up to 64, until no chain of bones
 * rotates by over `step` in a piece. */
bool osn_times_subdivide(osn_times *times, const osn_flat_rig *rig, const osn_track *const *tracks,
                         float step, int least, osn_error *error);

/* Whether posing the rig at all of them is within the budget. */
bool osn_times_affordable(const osn_times *times, const osn_flat_rig *rig);

#endif

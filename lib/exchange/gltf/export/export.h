/* One glTF file in the making. Failures of Jansson and of the buffer stick, and show at the end. */
#ifndef OSN_EXCHANGE_GLTF_EXPORT_H
#define OSN_EXCHANGE_GLTF_EXPORT_H

#include "base/arena.h"
#include "base/names.h"
#include "base/report.h"
#include "edit/fit/exported.h"
#include "exchange/curve.h"
#include "exchange/gltf/bytes.h"
#include "model/skeleton/playable.h"

#include <ossein/exchange.h>

/* What the file cannot say as the source does. Each kind gives one warning, with its count. */
typedef enum osn_gltf_warning {
    OSN_GLTF_LATIN_NAMES,
    OSN_GLTF_ENDLESS_CLIPS,
    OSN_GLTF_LOOSE_TRACKS,
    OSN_GLTF_MISSING_BASES,
    OSN_GLTF_UNINHERITED,
    OSN_GLTF_BAD_NORMALS,
    OSN_GLTF_BAD_NUMBERS,
    OSN_GLTF_NEGATIVE_WEIGHTS,
    OSN_GLTF_OTHER_ATTRIBUTES,
    OSN_GLTF_UNDRAWN,
    OSN_GLTF_LODS,
    OSN_GLTF_WARNINGS
} osn_gltf_warning;

/* A bone. Its node and its place in the skin are both its handle. */
typedef struct osn_gltf_joint {
    osn_transform model; /* the bind pose in model space, as Ogre has it */
    /* The node's, which has no scale. Ogre's skinning cancels a binding scale, so that only places
     * the children; glTF would make shear of it, and Blender's bones cannot hold it. */
    osn_transform rest;
    osn_box reach; /* what it moves, in model space */
    /* A split bone's node only translates and rotates. A second joint below it, with the model's
     * axes, takes the scale and the weights, which is just what Ogre's skinning matrix does. */
    bool split;
    int skin_joint, depth;
    const osn_track *track; /* in the clip at hand, with its base key frame */
    osn_transform base;
} osn_gltf_joint;

/* One target's vertices. */
typedef struct osn_gltf_part {
    int node; /* 0 or more once it is written */
    size_t first_shape, shape_count;
} osn_gltf_part;

/* A morph target: a pose, or one key of a morph track. */
typedef struct osn_gltf_shape {
    int target;
    const osn_pose *pose;
    const osn_track *track;
    size_t key;
} osn_gltf_shape;

typedef struct osn_gltf {
    const osn_env *env;
    osn_error *error;
    const osn_skeleton *skeleton; /* either may be NULL */
    const osn_mesh *mesh;
    osn_gltf_options options;
    float size; /* of the model */

    json_t *root, *scene_nodes;
    osn_buffer data;
    osn_arena arena;
    bool failed, overflowed;
    size_t warnings[OSN_GLTF_WARNINGS];

    int bone_count, depth;
    osn_gltf_joint *joints;
    int *order;      /* parents first */
    int still_joint; /* for vertices without weights, or OSN_NO_BONE */
    bool has_loose_vertices, has_splits;

    osn_exported_clip *clips;
    size_t clip_count;
    const osn_skeleton *matched; /* whose bones `handles` translates */
    int *handles;
    int *driven; /* the bones that have a track in the clip at hand */
    size_t driven_count;
    float link_scale;
    osn_base_finder bases;

    osn_gltf_part *parts;
    osn_gltf_shape *shapes;      /* sorted by target, then poses first, then by animation */
    size_t *pose_slots;          /* each pose's place among its part's shapes */
    osn_names materials, images; /* to their indices in the file */

    /* The animation at hand. */
    json_t *animation;
    float length;
    osn_corners corners;
    osn_curve curve;
    int time_accessor; /* the latest, which the next channel can often share */
    size_t time_offset, time_count;
} osn_gltf;

/* json.c. These take the reference to `value`, which may be NULL after a failure. */

void osn_gltf_set(osn_gltf *gltf, json_t *object, const char *key, json_t *value);

/* Appends to the array under `key`, which it makes if need be, and returns the index. */
int osn_gltf_add(osn_gltf *gltf, json_t *object, const char *key, json_t *value);

/* Borrowed; NULL after a failure. */
json_t *osn_gltf_node(const osn_gltf *gltf, int index);

json_t *osn_gltf_name(osn_gltf *gltf, const char *name);
json_t *osn_gltf_numbers(osn_gltf *gltf, const float *values, size_t count);

typedef enum osn_gltf_use {
    OSN_GLTF_DATA,
    OSN_GLTF_VERTICES = 34962,
    OSN_GLTF_INDICES = 34963
} osn_gltf_use;

/* A buffer view of the bytes from `start` to the end. */
int osn_gltf_view(osn_gltf *gltf, size_t start, osn_gltf_use use);

/* These write an accessor of `count` items, each `width` numbers, and return its index. */
int osn_gltf_floats(osn_gltf *gltf, const float *values, size_t count, size_t width,
                    osn_gltf_use use, bool bounded);
int osn_gltf_integers(osn_gltf *gltf, const uint32_t *values, size_t count, size_t width, bool wide,
                      osn_gltf_use use);

/* Values for `count` of `total` items, at least one, in rising order; the others are zero. A width
 * of 3 is for a vertex attribute. */
int osn_gltf_sparse(osn_gltf *gltf, const uint32_t *items, const float *values, size_t count,
                    size_t total, size_t width);

/* rig.c */
bool osn_gltf_plan_rig(osn_gltf *gltf);
bool osn_gltf_write_rig(osn_gltf *gltf);

/* A bone's position as its node has it, given the position that Ogre has. */
osn_vec3 osn_gltf_translation(const osn_gltf *gltf, int bone, osn_vec3 position);

/* motion.c */
bool osn_gltf_list_clips(osn_gltf *gltf);

/* Gives the joints this clip's tracks. */
bool osn_gltf_take_clip(osn_gltf *gltf, const osn_playable *clip);

/* A bone's offset from its bind pose in the clip at hand. */
osn_transform osn_gltf_offset(const osn_gltf *gltf, int bone, float time);

/* scale.c: measures what non-uniform scale would cost, warns, and marks the bones to split. */
bool osn_gltf_plan_splits(osn_gltf *gltf);

/* mesh.c */
bool osn_gltf_write_mesh(osn_gltf *gltf);

/* materials.c */
bool osn_gltf_set_material(osn_gltf *gltf, const osn_submesh *submesh, json_t *primitive);

/* Sets TANGENT if the vertices have tangents or need them. `room` is for four floats each. */
bool osn_gltf_write_tangents(osn_gltf *gltf, int target, float *room, json_t *attributes);

/* skin.c */
bool osn_gltf_measure_weights(osn_gltf *gltf);
bool osn_gltf_write_weights(osn_gltf *gltf, const osn_geometry *geometry, json_t *attributes);

/* shapes.c */
bool osn_gltf_list_shapes(osn_gltf *gltf);

/* Sets `targets` in `primitive` and their names in `mesh`. `normals` may be NULL. */
bool osn_gltf_write_shapes(osn_gltf *gltf, int target, const float *positions, const float *normals,
                           json_t *mesh, json_t *primitive);

/* weights.c */
bool osn_gltf_write_shape_channels(osn_gltf *gltf, const osn_animation *animation);

/* clips.c */
bool osn_gltf_write_clips(osn_gltf *gltf);

/* The time of a key; for one that repeats the time before it, the end of that jump. */
float osn_gltf_key_time(const osn_track *track, size_t index);

/* Adds a channel to the animation at hand. `input` and `output` are accessors. */
void osn_gltf_add_channel(osn_gltf *gltf, int input, int output, int node, const char *path);

#endif

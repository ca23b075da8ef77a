/* An imported scene on its way to a skeleton and a mesh.
 *
 * In the scene a vertex goes through a node's matrix W(t) and an inverse bind matrix that depends
 * on the mesh as well. Ogre has one binding B for each bone, and skins with W(t) / B. So each mesh
 * is given a placement P in model space, and each joint the binding P / inverse bind. */
#ifndef OSN_EXCHANGE_SCENE_CONVERT_H
#define OSN_EXCHANGE_SCENE_CONVERT_H

#include "base/buffer.h"
#include "base/names.h"
#include "base/report.h"
#include "exchange/import.h"
#include "exchange/scene/matrices.h"

/* A twin is a child that never moves from its joint, for a mesh that binds that joint elsewhere. */
typedef struct osn_convert_node {
    const osn_scene_node *source; /* NULL for a twin */
    int parent;
    osn_matrix rest;     /* relative to the parent */
    osn_transform parts; /* of `rest` */
    osn_matrix world;    /* at rest; later, in the pose at hand */
    osn_matrix binding;  /* in model space */
    int next_twin;
    bool has_children, joint, animated, bound, kept;
    int bone;           /* its own if it is kept, else the nearest above */
    size_t morph_count; /* the most that a primitive here has */

    /* In the animation at hand. */
    osn_keys keys[OSN_TRANSFORM_PATHS];
    const osn_keys **weights; /* for each morph target, its keys or NULL; or NULL for all */
    bool non_uniform;         /* it, or something above it, has shear or non-uniform scale */
} osn_convert_node;

typedef struct osn_convert_bone {
    int node, depth;
    osn_transform model;   /* the bind pose as Ogre has it */
    osn_matrix unbind;     /* the inverse of the node's binding */
    osn_box reach;         /* of its vertices */
    osn_transform derived; /* in the pose at hand */
} osn_convert_bone;

/* A set of vertices at a node, which becomes a submesh's vertices or the shared ones. */
typedef struct osn_convert_part {
    const osn_scene_instance *instance; /* the first that draws it */
    const osn_scene_vertices *vertices;
    const osn_scene_skin *skin; /* NULL for a rigid mesh */
    int *joints;                /* the node for each of the skin's joints */
    int target;                 /* as in ossein/mesh.h */
    bool has_loose_vertices;
    osn_matrix placement;
    int first_pose;
} osn_convert_part;

typedef struct osn_conversion {
    const osn_env *env;
    osn_error *error;
    const char *file;
    osn_scene *scene;
    osn_import *import;

    osn_convert_node *nodes; /* the scene's, then the twins */
    size_t node_count, node_capacity;
    osn_convert_part *parts;
    size_t part_count;
    size_t *instance_parts; /* the part of each instance */
    osn_convert_bone *bones;
    int bone_count;
    float size; /* of the model */

    const osn_scene_animation *animation; /* the one at hand */
    osn_corners corners;
    osn_curve curve;
    float shear_error; /* in model units */
} osn_conversion;

/* convert.c: gives the import its skeleton and mesh. `file` is for messages. */
bool osn_convert_scene(osn_import *import, const char *file, osn_error *error);
int osn_convert_add_node(osn_conversion *job, const osn_scene_node *source, int parent);

/* names.c. A name that Ogre's files can hold and `taken` lacks, which is then put there: `name`
 * itself if possible, else with `number` added, and `fallback` for an empty one. NULL `taken`
 * allows any. The result lasts as long as the scene, and is NULL on failure. */
const char *osn_convert_name(osn_conversion *job, osn_names *taken, const char *name,
                             const char *fallback, size_t number);

/* bind.c: lists the parts, places the skinned ones, and binds their joints. */
bool osn_convert_bind_parts(osn_conversion *job);

/* Whether a weight is one that moves its vertex. */
bool osn_convert_weight_counts(const osn_convert_part *part, osn_scene_weight weight);

/* bones.c: chooses the bones, binds the other nodes, and makes the skeleton. */
bool osn_convert_skeleton(osn_conversion *job);

/* mesh.c */
bool osn_convert_mesh(osn_conversion *job);

/* geometry.c: the attributes and weights of a part whose submeshes have their indices. */
bool osn_convert_geometry(osn_conversion *job, const osn_convert_part *part);

/* clips.c */
bool osn_convert_clips(osn_conversion *job);

/* Fits `job->curve` to the corners that were added, for the animation at hand. */
bool osn_convert_fit(osn_conversion *job, osn_curve_kind kind, size_t width, osn_sample_fn *sample,
                     void *user);

/* tracks.c: the bone tracks of the animation at hand. */
bool osn_convert_tracks(osn_conversion *job, osn_animation *animation);

/* poses.c */
bool osn_convert_poses(osn_conversion *job, osn_convert_part *part);

/* pose_tracks.c: the mesh's animation for the one at hand, if that has any morph weight. */
bool osn_convert_pose_tracks(osn_conversion *job, const char *name);

#endif

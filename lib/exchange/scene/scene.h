/* Assimp's scene on its way to a skeleton and a mesh.
 *
 * In the scene a vertex goes through a node's matrix W(t) and an offset matrix that depends on the
 * mesh as well. Ogre has one binding B for each bone, and skins with W(t) / B. So each mesh is
 * given a placement P in model space, and each joint the binding P / offset. */
#ifndef OSN_EXCHANGE_SCENE_H
#define OSN_EXCHANGE_SCENE_H

#include "exchange/assimp/source.h"
#include "exchange/scene/keys.h"

enum { OSN_NO_NODE = -1 };

/* A scale less even than this cannot be copied from a node's keys to a bone's. */
#define OSN_SCENE_UNEVEN 5e-5f

typedef enum osn_key_path {
    OSN_PATH_POSITION,
    OSN_PATH_ROTATION,
    OSN_PATH_SCALE,
    OSN_PATHS
} osn_key_path;

/* Doubtful input. Each kind gives one warning, with its count. */
typedef enum osn_scene_doubt {
    OSN_SCENE_SHARED_NAMES,
    OSN_SCENE_LOOSE_CHANNELS,
    OSN_SCENE_UNGROUPED,
    OSN_SCENE_DROPPED_MORPHS,
    OSN_SCENE_STRAIGHTENED,
    OSN_SCENE_TWINS,
    OSN_SCENE_FOLDED,
    OSN_SCENE_MANY_WEIGHTS,
    OSN_SCENE_NO_WEIGHTS,
    OSN_SCENE_BAD_WEIGHTS,
    OSN_SCENE_BAD_ATTRIBUTES,
    OSN_SCENE_DROPPED_FACES,
    OSN_SCENE_DOUBT_KINDS
} osn_scene_doubt;

/* A twin is a child that never moves from its joint, for a mesh that binds that joint elsewhere. */
typedef struct osn_scene_node {
    const struct aiNode *source; /* NULL for a twin */
    int parent;
    osn_matrix rest;     /* relative to the parent */
    osn_transform parts; /* of `rest` */
    osn_matrix world;    /* at rest; later, in the pose at hand */
    osn_matrix binding;  /* in model space */
    int next_twin;
    bool pivot; /* one of the steps that Assimp makes of an FBX node's transform */
    bool name_shared, joint, animated, bound, kept;
    int bone; /* its own if it is kept, else the nearest above */

    /* In the animation at hand. */
    osn_keys keys[OSN_PATHS];
    osn_keys *weights; /* for each morph target */
    size_t weight_count;
    bool bypassed; /* a pivot whose step is already in the keys of the node below */
    bool uneven;   /* it, or something above it, has shear or uneven scale */
} osn_scene_node;

typedef struct osn_scene_bone {
    int node, depth;
    osn_transform model;   /* the binding pose as Ogre has it */
    osn_matrix unbind;     /* the inverse of the node's binding */
    osn_box reach;         /* of its vertices */
    osn_transform derived; /* in the pose at hand */
} osn_scene_bone;

/* A mesh at a node, which becomes a submesh. */
typedef struct osn_scene_part {
    const struct aiMesh *mesh;
    int node;
    int *joints; /* the node for each of the mesh's bones; NULL for a rigid mesh */
    bool has_loose_vertices;
    osn_matrix placement;
    int first_pose;
} osn_scene_part;

struct osn_import {
    osn_env env;
    osn_skeleton *skeleton;
    osn_mesh *mesh;
    osn_import_material *materials;
    size_t material_count, submesh_count;
    uint32_t *submesh_materials;
};

typedef struct osn_scene {
    const osn_env *env;
    osn_error *error;
    osn_foreign *source;
    const struct aiScene *ai;
    osn_import *import;
    size_t doubts[OSN_SCENE_DOUBT_KINDS];

    osn_scene_node *nodes; /* parents first */
    size_t node_count, node_capacity;
    osn_names node_names, submesh_names;
    osn_scene_part *parts;
    size_t part_count, part_capacity;
    osn_scene_bone *bones;
    int bone_count;
    float size; /* of the model */

    /* The animation at hand, from its first key or 0 to its last key or its length. */
    float start, end, length;
    osn_times corners;
    osn_curve curve;
    float shear_error; /* in model units */
} osn_scene;

/* import.c: takes over the source, which is not yet open. */
osn_import *osn_import_from(osn_foreign *source, const osn_import_options *options,
                            osn_error *error);

/* scene_nodes.c */
bool osn_scene_list_nodes(osn_scene *scene);
int osn_scene_add_node(osn_scene *scene, const struct aiNode *source, int parent);
int osn_scene_find_node(const osn_scene *scene, const char *name);
osn_matrix osn_scene_matrix(const struct aiMatrix4x4 *matrix);
bool osn_matrix_is_finite(const osn_matrix *matrix);
float osn_matrix_determinant(const osn_matrix *matrix);

/* Whether a matrix only moves, turns and scales evenly. */
bool osn_matrix_is_even(const osn_matrix *matrix);

/* A name that Ogre's files can hold: `fallback` and `number` for an empty one, and with `number`
 * added once more for each of `retries`. */
typedef struct osn_scene_name {
    char text[1200];
} osn_scene_name;
osn_scene_name osn_scene_make_name(const char *name, const char *fallback, size_t number,
                                   size_t retries);

/* scene_bind.c: lists the parts, places the skinned ones, and binds their joints. */
bool osn_scene_bind_parts(osn_scene *scene);

/* scene_bones.c: chooses the bones, binds the other nodes, and makes the skeleton. */
bool osn_scene_make_skeleton(osn_scene *scene);

/* scene_mesh.c */
bool osn_scene_make_mesh(osn_scene *scene);

/* scene_materials.c */
bool osn_scene_make_materials(osn_scene *scene);
osn_scene_name osn_scene_material_name(const osn_scene *scene, unsigned material);

/* scene_channels.c: gives the nodes one animation's keys. `clip` may be NULL. */
bool osn_scene_take_animation(osn_scene *scene, unsigned index, const osn_foreign_clip *clip);
void osn_scene_drop_animation(osn_scene *scene);

/* scene_clips.c */
bool osn_scene_make_clips(osn_scene *scene);

/* Fits `scene->curve` to the corners that were added, for the animation at hand. */
bool osn_scene_fit(osn_scene *scene, osn_curve_kind kind, size_t width, osn_sample_fn *sample,
                   void *user);

/* scene_tracks.c: the bone tracks of the animation at hand. */
bool osn_scene_make_tracks(osn_scene *scene, osn_animation *animation);

/* scene_poses.c. `originals` has the source vertex of each of the submesh's. */
bool osn_scene_make_poses(osn_scene *scene, size_t part, const uint32_t *originals, size_t count);
bool osn_scene_make_pose_tracks(osn_scene *scene, const char *name);

/* A part's normal in model space, of unit length or zero. */
osn_vec3 osn_scene_place_normal(const osn_scene_part *part, struct aiVector3D normal);

static inline osn_vec3 osn_scene_vector(struct aiVector3D v) {
    return osn_vec3_make((float)v.x, (float)v.y, (float)v.z);
}

#endif

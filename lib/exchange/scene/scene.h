/* An imported scene: what a glTF, BVH, COLLADA or FBX file holds, in one form.
 *
 * A reader fills it, and scene/convert.h makes a skeleton and a mesh of it. It keeps the file's own
 * node tree, units and axes. Times are seconds. Names are never NULL; they may be "" or repeated.
 * Everything that it points to lasts as long as it does, and nothing points into the file. */
#ifndef OSN_EXCHANGE_SCENE_SCENE_H
#define OSN_EXCHANGE_SCENE_SCENE_H

#include "base/arena.h"
#include "exchange/scene/keys.h"

#include <jansson.h>

enum { OSN_NO_NODE = -1, OSN_SCENE_NONE = -1, OSN_SCENE_UV_SETS = 8, OSN_SCENE_COLOUR_SETS = 2 };

/* Each `extras` below is glTF's, or NULL. Read its numbers with json_number_value: all are reals.
 */

typedef struct osn_scene_node {
    const char *name;
    int parent;          /* an earlier node; OSN_NO_NODE for node 0 alone */
    size_t number;       /* its index among the file's nodes */
    osn_matrix rest;     /* relative to the parent */
    osn_transform parts; /* of `rest`; they stand in for the channels that a clip lacks */
    bool implicit;       /* the root that a reader put above the file's own nodes */
    bool helper;         /* a step of its child's transform, which never becomes a bone */
    bool attachment;     /* it holds a mesh, a camera or a light */
    const json_t *extras;
} osn_scene_node;

typedef struct osn_scene_joint {
    const char *name;
    int node;                /* or OSN_NO_NODE, if the scene lacks it */
    osn_matrix inverse_bind; /* from the mesh's space to the joint's */
} osn_scene_joint;

typedef struct osn_scene_skin {
    const osn_scene_joint *joints;
    size_t joint_count;
    /* Where the mesh lay below the root when it was bound, or NULL for where its node lies. */
    const osn_matrix *bind_shape;
    const json_t *extras;
} osn_scene_skin;

/* The joint is an index into the skin. The weight is as the file has it, but is never 0. */
typedef struct osn_scene_weight {
    uint32_t joint;
    float weight;
} osn_scene_weight;

/* A morph target, for the vertices that it changes. */
typedef struct osn_scene_morph {
    const char *name;
    size_t count;
    const uint32_t *vertices;
    const osn_vec3 *offsets;
    const osn_vec3 *normal_offsets; /* or NULL */
} osn_scene_morph;

/* A set of vertices, which several primitives may draw. An attribute that it lacks is NULL. */
typedef struct osn_scene_vertices {
    size_t count;
    const osn_vec3 *positions, *normals;
    const float *tangents;                       /* x, y, z and the handedness, 1 or -1 */
    const float *uvs[OSN_SCENE_UV_SETS];         /* two each, from the image's top left */
    const float *colours[OSN_SCENE_COLOUR_SETS]; /* red, green, blue, alpha */
    const size_t *weight_starts; /* count + 1 of them: where each vertex's weights start */
    const osn_scene_weight *weights;
    const osn_scene_morph *morphs;
    size_t morph_count;
} osn_scene_vertices;

/* A list of points, lines or triangles with one material. */
typedef struct osn_scene_primitive {
    const char *name; /* its mesh's */
    int vertices;
    int material;     /* or OSN_SCENE_NONE */
    unsigned corners; /* 1, 2 or 3 */
    const uint32_t *indices;
    size_t index_count;
    const json_t *extras, *mesh_extras;
} osn_scene_primitive;

/* A primitive at a node. Each becomes a submesh, in this order. */
typedef struct osn_scene_instance {
    int node, primitive;
    int skin;                   /* or OSN_SCENE_NONE: it follows its node */
    const float *morph_weights; /* of each target where it has no keys, or NULL for zeros */
} osn_scene_instance;

typedef enum osn_scene_wrap { OSN_WRAP_REPEAT, OSN_WRAP_CLAMP, OSN_WRAP_MIRROR } osn_scene_wrap;

typedef struct osn_scene_texture {
    /* The path that the file gives, unchecked; "*N" for its embedded image N if that has none; NULL
     * without a texture. */
    const char *path;
    const char *name; /* the image's own, or "" */
    const void *data; /* an image file such as a PNG, if it is embedded; else NULL */
    size_t size;
    unsigned uv_set;
    osn_scene_wrap wrap[2]; /* across and down */
} osn_scene_texture;

typedef enum osn_scene_alpha {
    OSN_SCENE_OPAQUE,
    OSN_SCENE_MASKED, /* what is below `alpha_cutoff` is not drawn */
    OSN_SCENE_BLENDED
} osn_scene_alpha;

typedef struct osn_scene_material {
    const char *name;
    float colour[4], emissive[3];
    float roughness, metallic; /* from 0 to 1 */
    osn_scene_alpha alpha;
    float alpha_cutoff;
    bool two_sided, unlit;
    osn_scene_texture base, normal;
    const json_t *extras;
} osn_scene_material;

typedef enum osn_key_path {
    OSN_PATH_POSITION,
    OSN_PATH_ROTATION,
    OSN_PATH_SCALE,
    OSN_TRANSFORM_PATHS,
    OSN_PATH_WEIGHT = OSN_TRANSFORM_PATHS
} osn_key_path;

typedef struct osn_scene_channel {
    int node;
    osn_key_path path;
    size_t morph; /* for a weight: which target of the primitives at the node */
    osn_keys keys;
} osn_scene_channel;

typedef struct osn_scene_animation {
    const char *name;
    float length;
    float start, end; /* the times for which keys are made; they take in 0 and the length */
    size_t first_channel, channel_count;
    const json_t *extras;
} osn_scene_animation;

/* What an import changes or leaves out. Each kind gives one warning, with its count. */
typedef enum osn_scene_warning {
    OSN_WARN_SHARED_NAMES,
    OSN_WARN_LOOSE_CHANNELS,
    OSN_WARN_UNGROUPED_CLIPS,
    OSN_WARN_DROPPED_MORPHS,
    OSN_WARN_STRAIGHTENED,
    OSN_WARN_AUTOMATIC_TANGENTS,
    OSN_WARN_EXTRAPOLATION,
    OSN_WARN_MIXED_LAYERS,
    OSN_WARN_UNPLAYED_PROPERTIES,
    OSN_WARN_SCALE_INHERITANCE,
    OSN_WARN_CONSTRAINTS,
    OSN_WARN_IN_BETWEENS,
    OSN_WARN_DUAL_QUATERNIONS,
    OSN_WARN_DROPPED_MESHES,
    OSN_WARN_OTHER_SCENES,
    OSN_WARN_NO_POSITIONS,
    OSN_WARN_GPU_INSTANCES,
    OSN_WARN_UNPLAYED_WEIGHTS,
    OSN_WARN_TWINS,
    OSN_WARN_MERGED_NODES,
    OSN_WARN_MANY_WEIGHTS,
    OSN_WARN_NO_WEIGHTS,
    OSN_WARN_BAD_WEIGHTS,
    OSN_WARN_BAD_ATTRIBUTES,
    OSN_WARN_DROPPED_FACES,
    OSN_SCENE_WARNINGS
} osn_scene_warning;

#define OSN_SCENE_LIST(type)    \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

typedef struct osn_scene {
    const osn_env *env;
    OSN_SCENE_LIST(osn_scene_node) nodes; /* parents first, depth first */
    OSN_SCENE_LIST(osn_scene_skin) skins;
    OSN_SCENE_LIST(osn_scene_vertices) vertices;
    OSN_SCENE_LIST(osn_scene_primitive) primitives;
    OSN_SCENE_LIST(osn_scene_instance) instances;
    OSN_SCENE_LIST(osn_scene_material) materials;
    OSN_SCENE_LIST(osn_scene_channel) channels;
    OSN_SCENE_LIST(osn_scene_animation) animations;
    const json_t *extras; /* of the file's default scene */
    json_t *gltf;         /* the whole document, or NULL for the other formats */
    size_t warnings[OSN_SCENE_WARNINGS];
    osn_arena arena;
    uint64_t bytes_left; /* that the scene, and what is made of it, may still take */
} osn_scene;

/* An empty scene. A small file can describe a vast one, so it may take no more memory than the
 * limit on a file's bytes, and what the bytes that were really read account for. */
osn_scene osn_scene_make(const osn_env *env);
void osn_scene_credit(osn_scene *scene, size_t file_bytes);
bool osn_scene_charge(osn_scene *scene, uint64_t count, uint64_t size, osn_error *error);
void osn_scene_discard(osn_scene *scene);

/* Zeroed memory, and a copy of text, that last as long as the scene. */
void *osn_scene_take(osn_scene *scene, size_t count, size_t size, osn_error *error);
const char *osn_scene_text(osn_scene *scene, const char *text, size_t length, osn_error *error);
#define OSN_SCENE_ARRAY(scene, array, count, error) \
    (((array) = osn_scene_take(scene, count, sizeof *(array), error)) != NULL)

/* Appends `*item` to one of the lists. */
#define OSN_SCENE_ADD(scene, list, item, error)                             \
    (osn_scene_charge(scene, 1, sizeof *(item), error) &&                   \
     OSN_RESERVE((scene)->env, (scene)->list.items, (scene)->list.capacity, \
                 (scene)->list.count + 1, error) &&                         \
     ((scene)->list.items[(scene)->list.count++] = *(item), true))

/* A node with this transform, numbered by its place, or OSN_NO_NODE. The name is not copied. */
int osn_scene_add_node(osn_scene *scene, const char *name, int parent, const osn_transform *parts,
                       osn_error *error);

/* Makes node 0 an implicit root that changes nothing. */
bool osn_scene_add_root(osn_scene *scene, const char *name, osn_error *error);

/* Adds a channel to the last animation, after checking and sorting its keys, and widens that
 * animation's `start` and `end` to take them in. */
bool osn_scene_add_channel(osn_scene *scene, const osn_scene_channel *channel, osn_error *error);

/* Weights in any order, for the formats that list them by joint. The caller frees `items`. */
typedef struct osn_vertex_weight {
    size_t vertex;
    osn_scene_weight weight;
} osn_vertex_weight;

typedef OSN_SCENE_LIST(osn_vertex_weight) osn_weight_list;

bool osn_weight_list_add(osn_scene *scene, osn_weight_list *list, size_t vertex,
                         osn_scene_weight weight, osn_error *error);
bool osn_scene_set_weights(osn_scene *scene, osn_scene_vertices *set, const osn_weight_list *list,
                           osn_error *error);

/* White, opaque and rough, with no name. */
osn_scene_material osn_scene_plain_material(void);

/* Gives one warning for each kind that was counted. */
void osn_scene_warn(const osn_scene *scene, const char *file);

/* sharing.c. Ogre has one set of shared vertices, so of the sets that several primitives draw, one
 * stays. Every other such primitive gets a set of its own, of only the vertices that it draws. */
bool osn_scene_separate_vertices(osn_scene *scene, osn_error *error);

/* Does the same for each primitive from `first` on. They must all draw one set. */
bool osn_scene_separate_from(osn_scene *scene, size_t first, osn_error *error);

/* weld.c. For those same primitives, whose set has a vertex for each corner of a face: joins the
 * vertices that are alike in every way, and gives each primitive a set of its own. */
bool osn_scene_weld_from(osn_scene *scene, size_t first, osn_error *error);

#endif

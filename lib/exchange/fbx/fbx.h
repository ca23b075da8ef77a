/* What we read of an FBX file ourselves: the node tree and its motion, which Assimp gets wrong in
 * many ways without a word. Meshes and materials are left to it: see meshes.c. */
#ifndef OSN_EXCHANGE_FBX_FBX_H
#define OSN_EXCHANGE_FBX_FBX_H

#include "exchange/fbx/records.h"

#define OSN_FBX_TICKS 46186158000.0 /* in a second */

typedef enum osn_fbx_kind {
    OSN_FBX_OTHER,
    OSN_FBX_MODEL,
    OSN_FBX_ATTACHMENT, /* a camera or a light */
    OSN_FBX_GEOMETRY,
    OSN_FBX_SKIN,
    OSN_FBX_CLUSTER,
    OSN_FBX_BLEND_SHAPE,
    OSN_FBX_SHAPE_CHANNEL,
    OSN_FBX_SHAPE,
    OSN_FBX_CONSTRAINT,
    /* The rest is animation. */
    OSN_FBX_TAKE,
    OSN_FBX_LAYER,
    OSN_FBX_CURVE_NODE,
    OSN_FBX_CURVE
} osn_fbx_kind;

typedef struct osn_fbx_object osn_fbx_object;
typedef struct osn_fbx_driver osn_fbx_driver;

/* A connection, as one of its two objects sees it. */
typedef struct osn_fbx_link {
    osn_fbx_object *object;
    osn_fbx_text property; /* of the parent, or empty */
    struct osn_fbx_link *next;
} osn_fbx_link;

struct osn_fbx_object {
    int64_t id;
    const osn_fbx_record *record;
    osn_fbx_kind kind;
    osn_fbx_link *children, *last_child; /* in the file's order */
    osn_fbx_link driven;                 /* of a curve node */
    osn_fbx_object *parent;              /* of a model */
    int node;                            /* of a model: in the scene, or OSN_NO_NODE */
    /* In the take at hand, by osn_key_path. A shape channel has only the first. */
    osn_fbx_driver *drivers[OSN_TRANSFORM_PATHS];
};

/* A model in the tree, with the properties that make up its transform. */
typedef struct osn_fbx_model {
    osn_fbx_object *object;
    size_t parent; /* among the models, or SIZE_MAX */
    size_t depth;
    osn_vec3 values[OSN_TRANSFORM_PATHS]; /* the rotation is Euler angles, in degrees */
    osn_vec3 rotation_offset, rotation_pivot, scaling_offset, scaling_pivot;
    osn_quat pre_rotation, post_rotation;
    int order;   /* of the Euler angles */
    int inherit; /* FBX's InheritType */
    /* A helper node above its own, which takes its position and undoes its parent's scale; or
     * OSN_NO_NODE. */
    int compensator;
} osn_fbx_model;

/* A morph target: one shape of a channel. It has its full effect when the channel's percentage is
 * `peak`, and none at the peaks of its neighbours. The first has 0 below, and the last NaN above.
 */
typedef struct osn_fbx_target {
    const osn_fbx_object *channel, *shape;
    const char *name;
    float below, peak, above;
    bool before_last; /* past the last peak, the last two shapes carry on in a straight line */
    float percent;    /* of the channel, without keys */
} osn_fbx_target;

/* A geometry at a model. Its node is a helper below the model's, with the geometric transform. */
typedef struct osn_fbx_mesh {
    const osn_fbx_object *model, *geometry;
    int node;
    size_t first_target, target_count;
} osn_fbx_mesh;

typedef struct osn_fbx {
    osn_fbx_records records;
    osn_scene *scene;
    osn_error *error;
    osn_fbx_object root, *objects; /* in the file's order */
    size_t object_count;
    const osn_fbx_record *model_template;
    OSN_SCENE_LIST(osn_fbx_model) models; /* parents first */
    OSN_SCENE_LIST(osn_fbx_mesh) meshes;  /* in the order of their nodes */
    OSN_SCENE_LIST(osn_fbx_target) targets;
} osn_fbx;

/* objects.c. Opening gives the scene its nodes and animations. The caller closes the file even
 * after a failure. */
bool osn_fbx_open(osn_fbx *file, const osn_import_source *source, osn_scene *scene,
                  osn_error *error);
void osn_fbx_close(osn_fbx *file);

/* The first link from `link` on whose object is of this kind, or NULL. */
const osn_fbx_link *osn_fbx_find(const osn_fbx_link *link, osn_fbx_kind kind);
/* NOLINTBEGIN(bugprone-macro-parentheses): `link` is declared here. */
#define OSN_FBX_EACH(link, parent, kind)                                          \
    for (const osn_fbx_link *link = osn_fbx_find((parent)->children, kind); link; \
         (link) = osn_fbx_find((link)->next, kind))
/* NOLINTEND(bugprone-macro-parentheses) */

/* It lasts as long as the scene, and is NULL on failure. */
const char *osn_fbx_name(osn_fbx *file, const osn_fbx_object *object);

/* A property from the record's Properties70, or for a model from the template. */
double osn_fbx_number(const osn_fbx *file, const osn_fbx_record *record, const char *name,
                      double absent);
osn_vec3 osn_fbx_vector(const osn_fbx *file, const osn_fbx_record *record, const char *name,
                        float absent);

/* nodes.c */
bool osn_fbx_read_nodes(osn_fbx *file);
osn_quat osn_fbx_euler(osn_vec3 degrees, int order);

/* The transform of the model's node, or of its compensator, when `pose` has its three animated
 * properties and its parent has this scale. */
osn_transform osn_fbx_local(const osn_fbx_model *model, bool compensator, osn_transform pose,
                            osn_vec3 parent_scale);

/* Counts the models that inherit scale in a way that the scene's tree does not. */
bool osn_fbx_check_inheritance(osn_fbx *file);

/* shapes.c: lists the mesh's targets. */
bool osn_fbx_read_targets(osn_fbx *file, osn_fbx_mesh *mesh);
float osn_fbx_target_weight(const osn_fbx_target *target, float percent);

/* rewrite.c: the file as Assimp should have it. */
#define OSN_FBX_MARK                                                            \
    "(object)" /* with its index, this names a model, geometry or shape channel \
                */
bool osn_fbx_rewrite(const osn_fbx *file, osn_buffer *out);

/* takes.c */
bool osn_fbx_read_takes(osn_fbx *file);

#endif

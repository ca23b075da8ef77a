/* An armature: bones as shapes in model space, from which a skeleton and a mesh's weights are made.
 * Add the bones one by one, or have marks.h find them. */
#ifndef OSSEIN_ARMATURE_H
#define OSSEIN_ARMATURE_H

#include <ossein/mesh.h>

OSN_BEGIN_DECLS

typedef struct osn_armature osn_armature;

typedef struct osn_armature_bone {
    const char *name;
    int parent;          /* an earlier bone, or OSN_NO_BONE */
    osn_vec3 head, tail; /* it rotates about its head */
    float head_radius, tail_radius;
    float colour[4]; /* red, green, blue and alpha, for an editor to draw it with */
    bool weightless; /* it moves no vertices itself, only its children */
    uint32_t reserved[4];
} osn_armature_bone;

typedef struct osn_armature_attribute {
    const char *key, *value;
} osn_armature_attribute;

typedef struct osn_weigh_options {
    uint32_t influences; /* the most bones for one vertex, up to 8: 4 */
    /* How widely neighbouring bones share vertices, up to 1: 0.5. A bone's share ends where its
     * surface is further off than the nearest by this fraction of the distance to its axis. */
    float blend;
    osn_progress_fn *progress;
    void *progress_user;
    uint64_t reserved[4];
} osn_weigh_options;

/* `name` starts each message, and may be NULL. */
OSN_API osn_armature *osn_armature_create(const char *name, const osn_options *options,
                                          osn_error *error);
OSN_API void osn_armature_destroy(osn_armature *armature);

/* Returns the next handle. The name must be new, the numbers finite and the radii 0 or more. */
OSN_API int osn_armature_add_bone(osn_armature *armature, const osn_armature_bone *bone,
                                  osn_error *error);

OSN_API int osn_armature_bone_count(const osn_armature *armature);
OSN_API int osn_armature_find_bone(const osn_armature *armature, const char *name);
OSN_API const osn_armature_bone *osn_armature_get_bone(const osn_armature *armature, int bone);

/* A bone's free attributes, in the order they were first set. A NULL `value` removes one. Finding
 * gives the value or NULL, and like setting takes a step for each attribute of the bone. */
OSN_API bool osn_armature_set_attribute(osn_armature *armature, int bone, const char *key,
                                        const char *value, osn_error *error);
OSN_API const char *osn_armature_find_attribute(const osn_armature *armature, int bone,
                                                const char *key);
OSN_API size_t osn_armature_attribute_count(const osn_armature *armature, int bone);
OSN_API osn_armature_attribute osn_armature_get_attribute(const osn_armature *armature, int bone,
                                                          size_t index);

/* A new skeleton with the same names and handles, which the caller releases. Each bone is bound at
 * its head, with the model's axes; osn_skeleton_model_bindings and osn_skeleton_inverse_bindings
 * give the matrices. Set a joint through osn_skeleton_bone: with osn_node_set_orientation, with
 * osn_node_set_position, or from a matrix with osn_matrix_decompose and osn_node_set_local. */
OSN_API osn_skeleton *osn_armature_create_skeleton(const osn_armature *armature, osn_error *error);

/* An edit of the mesh: replaces the weights of all its vertices, by their distance to the bones.
 * A vertex's weights sum to 1. Its skeleton link stays: see osn_mesh_set_skeleton. Warns, through
 * the mesh's options, if the two do not seem to be in the same place. */
OSN_API bool osn_armature_weigh(const osn_armature *armature, osn_mesh *mesh,
                                const osn_weigh_options *options, osn_error *error);

OSN_END_DECLS
#endif

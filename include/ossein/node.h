/* A tree of transforms. Bones, tag points and scene nodes are all nodes.
 *
 * Derived transforms are worked out when asked for and are never stale. Asking may therefore write
 * to the node and its ancestors, which is why those getters take no const. After osn_node_update on
 * the root they write nothing until the next change, and several threads may call them.
 *
 * Setters return false, and change nothing, for a value that is not finite and for the bones of an
 * instance, which follow its animation. */
#ifndef OSSEIN_NODE_H
#define OSSEIN_NODE_H

#include <ossein/math.h>

OSN_BEGIN_DECLS

typedef struct osn_node osn_node;

/* For the bones of an instance or a pose, prefer the last two names: there OSN_SPACE_LOCAL is an
 * offset from the bind pose, as a key is, and OSN_SPACE_WORLD is the model's space. */
typedef enum osn_space {
    OSN_SPACE_LOCAL,
    OSN_SPACE_PARENT,
    OSN_SPACE_WORLD,
    OSN_SPACE_BIND_OFFSET = OSN_SPACE_LOCAL,
    OSN_SPACE_MODEL = OSN_SPACE_WORLD
} osn_space;

typedef enum osn_node_event {
    OSN_NODE_UPDATED, /* its derived transform was worked out again */
    OSN_NODE_ATTACHED,
    OSN_NODE_DETACHED,
    OSN_NODE_DESTROYED
} osn_node_event;

/* A listener may read the tree but not change it. */
typedef void osn_node_listener_fn(void *user, osn_node *node, osn_node_event event);

/* A root at the identity. `name` may be NULL, and need not be unique. */
OSN_API osn_node *osn_node_create(const char *name, const osn_options *options, osn_error *error);

/* Creates and attaches in one step. `local` may be NULL. The child is the caller's. */
OSN_API osn_node *osn_node_create_child(osn_node *parent, const char *name,
                                        const osn_transform *local, osn_error *error);

/* Its children become roots. Does nothing to a bone, which belongs to its skeleton or instance. */
OSN_API void osn_node_destroy(osn_node *node);

/* Destroys the node and all below it, other than bones and what hangs from them. */
OSN_API void osn_node_destroy_tree(osn_node *node);

/* Makes `node` the last child of `parent`, or a root if that is NULL. Its local transform stays.
 * Fails for a ring, and for a bone: see osn_skeleton_set_parent. */
OSN_API bool osn_node_set_parent(osn_node *node, osn_node *parent, osn_error *error);

OSN_API const char *osn_node_name(const osn_node *node);
OSN_API int osn_node_bone_handle(const osn_node *node); /* OSN_NO_BONE for other nodes */
OSN_API osn_node *osn_node_parent(const osn_node *node);
OSN_API size_t osn_node_child_count(const osn_node *node);
OSN_API osn_node *osn_node_child(const osn_node *node, size_t index); /* takes `index` steps */
OSN_API osn_node *osn_node_next_sibling(const osn_node *node);
OSN_API osn_node *osn_node_find_child(const osn_node *node, const char *name);

/* Relative to the parent. Orientations are normalised as they are set. */
OSN_API osn_transform osn_node_local(const osn_node *node);
OSN_API bool osn_node_set_local(osn_node *node, const osn_transform *local);
OSN_API bool osn_node_set_position(osn_node *node, osn_vec3 position);
OSN_API bool osn_node_set_orientation(osn_node *node, osn_quat orientation);
OSN_API bool osn_node_set_scale(osn_node *node, osn_vec3 scale);

/* The node's x, y and z axes in its parent's space. */
OSN_API void osn_node_local_axes(const osn_node *node, osn_vec3 axes[3]);

/* Along or about the axes of `space`: the node's own, its parent's or the world's. */
OSN_API bool osn_node_translate(osn_node *node, osn_vec3 offset, osn_space space);
OSN_API bool osn_node_rotate(osn_node *node, osn_quat rotation, osn_space space);
OSN_API bool osn_node_pitch(osn_node *node, float angle, osn_space space); /* about x */
OSN_API bool osn_node_yaw(osn_node *node, float angle, osn_space space);   /* about y */
OSN_API bool osn_node_roll(osn_node *node, float angle, osn_space space);  /* about z */

/* Scales along the axes of `space`. A node cannot shear, so each of its own axes takes the
 * scale that lies along it. */
OSN_API bool osn_node_scale(osn_node *node, osn_vec3 factors, osn_space space);

/* Both are on at first. The position follows the parent either way. */
OSN_API bool osn_node_inherits_orientation(const osn_node *node);
OSN_API bool osn_node_inherits_scale(const osn_node *node);
OSN_API bool osn_node_set_inherits_orientation(osn_node *node, bool inherits);
OSN_API bool osn_node_set_inherits_scale(osn_node *node, bool inherits);

/* In world space. The setters change the local transform so as to give the value. */
OSN_API osn_transform osn_node_derived(osn_node *node);
OSN_API osn_matrix osn_node_matrix(osn_node *node);
OSN_API bool osn_node_set_derived_position(osn_node *node, osn_vec3 position);
OSN_API bool osn_node_set_derived_orientation(osn_node *node, osn_quat orientation);
OSN_API bool osn_node_set_derived_scale(osn_node *node, osn_vec3 scale);

/* Between the node's own space and the world. `scaled` says whether a direction takes the scale. */
OSN_API osn_vec3 osn_node_point_to_world(osn_node *node, osn_vec3 point);
OSN_API osn_vec3 osn_node_point_to_local(osn_node *node, osn_vec3 point);
OSN_API osn_vec3 osn_node_direction_to_world(osn_node *node, osn_vec3 direction, bool scaled);
OSN_API osn_vec3 osn_node_direction_to_local(osn_node *node, osn_vec3 direction, bool scaled);
OSN_API osn_quat osn_node_orientation_to_world(osn_node *node, osn_quat orientation);
OSN_API osn_quat osn_node_orientation_to_local(osn_node *node, osn_quat orientation);

/* The local transform that osn_node_reset returns to, and that tracks are offsets from. A bone's is
 * its bind pose. */
OSN_API osn_transform osn_node_initial(const osn_node *node);
OSN_API bool osn_node_set_initial_state(osn_node *node);
OSN_API bool osn_node_reset(osn_node *node);

/* Brings the node's derived transform up to date, and with `update_children` those below it,
 * visiting only branches that changed. `parent_changed` treats all of them as changed. */
OSN_API void osn_node_update(osn_node *node, bool update_children, bool parent_changed);

/* One listener for each node; NULL removes it. */
OSN_API void osn_node_set_listener(osn_node *node, osn_node_listener_fn *listener, void *user);

OSN_API void *osn_node_user_data(const osn_node *node);
OSN_API void osn_node_set_user_data(osn_node *node, void *data);

OSN_END_DECLS
#endif

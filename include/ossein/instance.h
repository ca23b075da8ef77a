/* One character: a set of states over a shared skeleton or animset.
 *
 * An instance is for one thread at a time. Different instances may run on different threads, even
 * while their skeleton is committed or reloaded. Advancing and evaluating take no lock and allocate
 * nothing, except once after such a change. */
#ifndef OSSEIN_INSTANCE_H
#define OSSEIN_INSTANCE_H

#include <ossein/pose.h>
#include <ossein/state.h>

OSN_BEGIN_DECLS

/* Has a state for each playable animation, and holds a reference to the skeleton. It first commits
 * the skeleton if that has edits pending. Several threads may create from one skeleton. */
OSN_API osn_instance *osn_instance_create(osn_skeleton *skeleton, osn_error *error);
OSN_API void osn_instance_destroy(osn_instance *instance);

typedef struct osn_instance_options {
    /* A clip's state is made when it is first played or asked for, so that a large library costs a
     * character nothing. osn_states_find and osn_states_at may then allocate, need the instance
     * alone, and give NULL when memory runs out. */
    bool states_on_demand;
    uint64_t reserved[4];
} osn_instance_options;

/* Has a state for each clip, and holds a reference to the animset. Any thread. */
OSN_API osn_instance *osn_instance_create_from(osn_animset *animset,
                                               const osn_instance_options *options,
                                               osn_error *error);

/* Borrowed for as long as the instance lives. */
OSN_API osn_animset *osn_instance_animset(const osn_instance *instance);
OSN_API osn_skeleton *
osn_instance_skeleton(const osn_instance *instance); /* NULL for a packed file's */
OSN_API osn_states *osn_instance_states(osn_instance *instance);

/* The state of the clip of that name, or NULL. */
OSN_API osn_state *osn_instance_find_state(osn_instance *instance, const char *name);

/* Adds seconds times its speed to each enabled state, through its controller or graph player if it
 * has one. False if `seconds` is not finite, or if they fail. */
OSN_API bool osn_instance_advance(osn_instance *instance, float seconds);

/* Writes the skinning matrices, by handle, and returns the bone count. If that is above `capacity`
 * nothing is written, so check it in each frame: a reload can add bones. It reads back from
 * `matrices`, so do not pass write-combined GPU memory. */
OSN_API size_t osn_instance_evaluate(osn_instance *instance, osn_matrix *matrices, size_t capacity);

/* As evaluate, but writes each bone's transform: in OSN_SPACE_MODEL, relative to its parent for
 * OSN_SPACE_PARENT, or as an offset from its bind pose for OSN_SPACE_BIND_OFFSET. */
OSN_API size_t osn_instance_transforms(osn_instance *instance, osn_space space,
                                       osn_transform *transforms, size_t capacity);

/* One evaluation for both outputs, each of `capacity` bones. Either may be NULL. */
OSN_API size_t osn_instance_evaluate_both(osn_instance *instance, osn_matrix *matrices,
                                          osn_space space, osn_transform *transforms,
                                          size_t capacity);

/* Evaluates into a pose buffer. False, with nothing done, if that was made for other bones than
 * osn_instance_rig now gives. */
OSN_API bool osn_instance_pose(osn_instance *instance, osn_pose_buffer *pose);

/* Starts as the skeleton's. */
OSN_API osn_blend_mode osn_instance_blend_mode(const osn_instance *instance);
OSN_API bool osn_instance_set_blend_mode(osn_instance *instance, osn_blend_mode mode);

/* Off at first. When on, skinning matrices come from whole parent matrices, as in glTF, so a
 * non-uniform scale shears rotated children. Transforms and bone nodes cannot shear, and keep
 * Ogre's rule. */
OSN_API bool osn_instance_matrix_inheritance(const osn_instance *instance);
OSN_API void osn_instance_set_matrix_inheritance(osn_instance *instance, bool enabled);

/* The bones as this instance plays them. Unlike the skeleton's own getters, these are safe while
 * another thread reloads it. Those that take a const instance answer for the data that it has, and
 * do not take a reload themselves. What they return is borrowed until it does. */
OSN_API const osn_rig *osn_instance_rig(const osn_instance *instance);
OSN_API const osn_clip *osn_instance_find_clip(osn_instance *instance, const char *name);
OSN_API int osn_instance_bone_count(osn_instance *instance);
OSN_API int osn_instance_find_bone(osn_instance *instance, const char *name);
OSN_API const char *osn_instance_bone_name(const osn_instance *instance, int bone);
OSN_API int osn_instance_bone_parent(const osn_instance *instance, int bone);
OSN_API osn_transform osn_instance_binding(const osn_instance *instance, int bone);

/* Changes whenever the instance takes new data from its skeleton. Handles may differ after that. */
OSN_API uint32_t osn_instance_revision(osn_instance *instance);

/* Bytes that this instance alone holds, with its controller or graph, its solvers and its nodes. */
OSN_API size_t osn_instance_memory(const osn_instance *instance);

/* Yours alone. NULL at first. */
OSN_API void *osn_instance_user_data(const osn_instance *instance);
OSN_API void osn_instance_set_user_data(osn_instance *instance, void *data);

/* In a scene. An instance that is attached, or has nodes attached, is part of that node tree:
 * evaluating it changes the tree below its node. */

/* The instance's own node, made on first use, with its root bones below. Move it and give it a
 * parent to place the instance, under a scene node or another instance's bone. It lasts as long as
 * the instance. */
OSN_API osn_node *osn_instance_node(osn_instance *instance, osn_error *error);

/* A bone as a read-only node that shows the last evaluation. It lasts as long as the instance, and
 * costs a frame only that bone's chain. The other bones get their nodes when something first walks
 * from one bone's node to another, or listens to one: that allocates, and needs the instance alone.
 * A node that is made after an evaluation starts from the states as they are. */
OSN_API osn_node *osn_instance_bone(osn_instance *instance, int bone, osn_error *error);

/* A plain node under the named bone, for a sword or a rider. `offset` may be NULL. The node is the
 * caller's. */
OSN_API osn_node *osn_instance_create_tag_point(osn_instance *instance, const char *bone,
                                                const osn_transform *offset, osn_error *error);

/* As evaluate, but the matrices take vertices on through the instance's node into the space of
 * `root`, or of the world if that is NULL. */
OSN_API size_t osn_instance_evaluate_relative(osn_instance *instance, osn_node *root,
                                              osn_matrix *matrices, size_t capacity);

OSN_END_DECLS
#endif

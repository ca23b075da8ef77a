/* A skeleton: bones in their bind pose, animations, and links to other skeletons' animations.
 *
 * Instances play a baked copy, so an edit does not reach them until osn_skeleton_commit, and they
 * may evaluate on other threads meanwhile. An edit needs the skeleton itself alone, along with any
 * that link to it. Reloading through a manager is an edit and a commit. */
#ifndef OSSEIN_SKELETON_H
#define OSSEIN_SKELETON_H

#include <ossein/animation.h>
#include <ossein/animset.h>

OSN_BEGIN_DECLS

typedef struct osn_skeleton osn_skeleton;

typedef enum osn_blend_mode {
    OSN_BLEND_AVERAGE,    /* as cumulative, but weights that sum above 1 are scaled down to it */
    OSN_BLEND_CUMULATIVE, /* each state adds its weighted offset, in the order of enabling */
    OSN_BLEND_LAYERED     /* for instances only: see osn_state_set_layer */
} osn_blend_mode;

typedef struct osn_link {
    const char *name;
    float scale;
    osn_skeleton *skeleton; /* NULL until it is resolved */
} osn_link;

/* An animation that a skeleton can play: its own, or one reached through links. */
typedef struct osn_playable {
    osn_animation *animation;
    osn_skeleton *owner;
    float scale; /* of the link that led there */
} osn_playable;

/* An empty skeleton with one reference. `name` is for messages, and may be NULL. */
OSN_API osn_skeleton *osn_skeleton_create(const char *name, const osn_options *options,
                                          osn_error *error);

/* A deep copy that links to the same skeletons. NULL `options` keeps the source's. */
OSN_API osn_skeleton *osn_skeleton_clone(const osn_skeleton *source, const osn_options *options,
                                         osn_error *error);

/* Any thread. A skeleton ends when no reference and no living skeleton's link leads to it, so a
 * ring of links ends too. Retain returns its argument. */
OSN_API osn_skeleton *osn_skeleton_retain(osn_skeleton *skeleton);
OSN_API void osn_skeleton_release(osn_skeleton *skeleton);

/* Bakes the skeleton, and those that link to it, for playing. Each live instance takes the new data
 * at its next advance, evaluation or look-up by name, which may allocate, and keeps its states,
 * masks and bones by name. Warns of linked tracks that bind by name or not at all, and of clips
 * that share a name. On failure instances keep the old data. */
OSN_API bool osn_skeleton_commit(osn_skeleton *skeleton, osn_error *error);

/* What its instances play, which it first commits if it has edits pending. Borrowed for as long as
 * the skeleton lives. Several threads may call it at once. */
OSN_API osn_animset *osn_skeleton_animset(osn_skeleton *skeleton, osn_error *error);

OSN_API const char *osn_skeleton_name(const osn_skeleton *skeleton);

/* Bytes held by the editable data, and by the baked copy. */
OSN_API size_t osn_skeleton_memory(const osn_skeleton *skeleton);
OSN_API size_t osn_skeleton_baked_memory(const osn_skeleton *skeleton);

/* Average or cumulative: what new instances start with, and what a file stores. */
OSN_API osn_blend_mode osn_skeleton_blend_mode(const osn_skeleton *skeleton);
OSN_API bool osn_skeleton_set_blend_mode(osn_skeleton *skeleton, osn_blend_mode mode);

/* Bones. */

/* Returns the next handle. The name must be new; `parent` may be OSN_NO_BONE, and `binding`, which
 * is relative to the parent, NULL. */
OSN_API int osn_skeleton_add_bone(osn_skeleton *skeleton, const char *name, int parent,
                                  const osn_transform *binding, osn_error *error);

/* Fails for a ring. The bone's local transform stays. */
OSN_API bool osn_skeleton_set_parent(osn_skeleton *skeleton, int bone, int parent,
                                     osn_error *error);
OSN_API bool osn_skeleton_rename_bone(osn_skeleton *skeleton, int bone, const char *name,
                                      osn_error *error);

OSN_API int osn_skeleton_bone_count(const osn_skeleton *skeleton);
OSN_API int osn_skeleton_find_bone(const osn_skeleton *skeleton, const char *name);
OSN_API const char *osn_skeleton_bone_name(const osn_skeleton *skeleton, int bone);
OSN_API int osn_skeleton_bone_parent(const osn_skeleton *skeleton, int bone);

/* Writes every handle, parents before their children. */
OSN_API void osn_skeleton_bone_order(const osn_skeleton *skeleton, int *handles);

/* The bone as a node of the skeleton's own tree. Moving it does not change the bind pose. */
OSN_API osn_node *osn_skeleton_bone(const osn_skeleton *skeleton, int bone);

/* The bind pose relative to the parent, exactly as it was given. Setting it also moves the bone
 * there. */
OSN_API osn_transform osn_skeleton_binding(const osn_skeleton *skeleton, int bone);
OSN_API bool osn_skeleton_set_binding(osn_skeleton *skeleton, int bone,
                                      const osn_transform *binding);

/* Takes where the bones are now as the bind pose. */
OSN_API void osn_skeleton_set_binding_pose(osn_skeleton *skeleton);

/* The bind pose in model space, and its inverse: one entry for each bone, by handle. */
OSN_API void osn_skeleton_model_bindings(const osn_skeleton *skeleton, osn_transform *transforms);
OSN_API void osn_skeleton_inverse_bindings(const osn_skeleton *skeleton, osn_matrix *matrices);

/* Animations. */

/* The name must be new. The length may be infinite, but not NaN. */
OSN_API osn_animation *osn_skeleton_add_animation(osn_skeleton *skeleton, const char *name,
                                                  float length, osn_error *error);

/* Adds a copy, with handles as they are. A NULL `name` keeps the source's. */
OSN_API osn_animation *osn_skeleton_copy_animation(osn_skeleton *skeleton,
                                                   const osn_animation *source, const char *name,
                                                   osn_error *error);

/* Its own animations, in the order they were added. Removing returns whether there was one. */
OSN_API size_t osn_skeleton_animation_count(const osn_skeleton *skeleton);
OSN_API osn_animation *osn_skeleton_animation(const osn_skeleton *skeleton, size_t index);
OSN_API osn_animation *osn_skeleton_find_animation(const osn_skeleton *skeleton, const char *name);
OSN_API bool osn_skeleton_remove_animation(osn_skeleton *skeleton, const char *name);

/* Links. */

/* Lets the skeleton play `target`'s animations, and keeps `target` alive. `name` is what a saved
 * file will say; NULL takes the target's. A NULL target leaves the link unresolved: the skeleton
 * can then be saved but not played. Adding and removing commit a skeleton that has been baked, so
 * the change shows at once in its instances. */
OSN_API bool osn_skeleton_add_link(osn_skeleton *skeleton, const char *name, osn_skeleton *target,
                                   float scale, osn_error *error);
OSN_API bool osn_skeleton_remove_link(osn_skeleton *skeleton, size_t index, osn_error *error);

/* Gives a link its target, or with NULL takes it away. An edit, without a commit. */
OSN_API bool osn_skeleton_resolve_link(osn_skeleton *skeleton, size_t index, osn_skeleton *target);

OSN_API size_t osn_skeleton_link_count(const osn_skeleton *skeleton);
OSN_API osn_link osn_skeleton_link(const osn_skeleton *skeleton, size_t index);

/* Own animations first, then each link's in order, links of links included; the first of a name
 * wins. Writes at most `capacity` and returns how many there are. One that lost its name to an
 * earlier one is not listed, but is found, as a state too, as "LINK:name", by its link's name. */
OSN_API size_t osn_skeleton_playables(const osn_skeleton *skeleton, osn_playable *playables,
                                      size_t capacity);
OSN_API bool osn_skeleton_find_playable(const osn_skeleton *skeleton, const char *name,
                                        osn_playable *playable);

/* For each bone of `owner`, writes the bone of `skeleton` that its tracks drive, or OSN_NO_BONE.
 * They bind by handle, unless some name has different handles in the two: then by name, and the
 * result is true. */
OSN_API bool osn_skeleton_match_bones(const osn_skeleton *skeleton, const osn_skeleton *owner,
                                      int *handles);

/* Posing the skeleton's own tree. This is the slow, plain definition of playback, for tools;
 * instances give the same answers and are not affected by it. */

/* Returns every bone to the bind pose. */
OSN_API void osn_skeleton_reset(osn_skeleton *skeleton);

/* Adds the offsets of the playable `name` at `time`. `mask` is NULL or a weight for each bone. */
OSN_API bool osn_skeleton_apply(osn_skeleton *skeleton, const char *name, float time, float weight,
                                const float *mask, osn_error *error);

/* The skinning matrices of the tree as it stands: one for each bone, by handle. */
OSN_API void osn_skeleton_matrices(osn_skeleton *skeleton, osn_matrix *matrices);

OSN_END_DECLS
#endif

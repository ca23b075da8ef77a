/* Animation states: what is playing, where, and how strongly.
 *
 * A state belongs to its set and stays at the same address until it is removed or the set ends,
 * across commits and reloads too. Changing a state is changing its set, and its instance. Only the
 * functions that take an osn_error allocate. */
#ifndef OSSEIN_STATE_H
#define OSSEIN_STATE_H

#include <ossein/rig.h>
#include <ossein/skeleton.h>

OSN_BEGIN_DECLS

typedef struct osn_state osn_state;
typedef struct osn_states osn_states;

/* A state starts disabled and looping, at time 0, with weight 1 and speed 1. Every osn_state_ call
 * takes NULL, so that the result of a look-up can be passed straight in: a setter then fails. */

OSN_API const char *osn_state_name(const osn_state *state);
OSN_API float osn_state_length(const osn_state *state);

/* A looping time wraps into [0, length), from below too; any other is clamped. */
OSN_API float osn_state_time(const osn_state *state);
OSN_API bool osn_state_set_time(osn_state *state, float seconds);
OSN_API bool osn_state_add_time(osn_state *state, float seconds);

/* True once a state that does not loop is at its length, or at 0 when its speed is negative. */
OSN_API bool osn_state_ended(const osn_state *state);

/* How strongly it plays, 1 being in full. The blend mode says how weights combine. */
OSN_API float osn_state_weight(const osn_state *state);
OSN_API bool osn_state_set_weight(osn_state *state, float weight);

/* Multiplies the seconds given to osn_states_advance; negative plays backward. */
OSN_API float osn_state_speed(const osn_state *state);
OSN_API bool osn_state_set_speed(osn_state *state, float speed);

/* Enabled states blend in the order they were enabled; enabling again moves a state last. */
OSN_API bool osn_state_enabled(const osn_state *state);
OSN_API bool osn_state_set_enabled(osn_state *state, bool enabled);

/* Whether its time wraps at the ends, or stops there. */
OSN_API bool osn_state_loop(const osn_state *state);
OSN_API void osn_state_set_loop(osn_state *state, bool loop);

/* For OSN_BLEND_LAYERED. Within a layer each bone takes the weighted mean of the states that have a
 * track for it, in no order. Layers then apply from 0 up, each as strongly as its weights for that
 * bone sum to, at most 1. A layer replaces what is below it; then each of its additive states adds
 * to that. Layers run from 0 to 255, and negative weights count as 0. */
OSN_API int osn_state_layer(const osn_state *state);
OSN_API bool osn_state_additive(const osn_state *state);
OSN_API bool osn_state_set_layer(osn_state *state, int layer, bool additive);

/* A mask is a second weight for each bone, for the states of an instance. The first call makes one,
 * with 1 for the bones it does not set; later calls do not allocate. */
OSN_API bool osn_state_fill_mask(osn_state *state, float weight, osn_error *error);
OSN_API bool osn_state_set_mask(osn_state *state, int bone, float weight, osn_error *error);

/* By name; with `subtree`, for all bones below it too. */
OSN_API bool osn_state_set_mask_by_name(osn_state *state, const char *bone, bool subtree,
                                        float weight, osn_error *error);

/* Shares a mask, in place of one of the state's own; NULL removes it. A mask made for other bones
 * is copied by name, and so is a shared one when the calls above, or a reload, would change it. */
OSN_API bool osn_state_use_mask(osn_state *state, const osn_mask *mask, osn_error *error);
OSN_API void osn_state_remove_mask(osn_state *state);
OSN_API bool osn_state_has_mask(const osn_state *state);
OSN_API float osn_state_mask(const osn_state *state, int bone); /* 1 without a mask */

/* What the state's clip gives a bone of its instance at `time`, before weights, masks and
 * listeners. False, with the identity, if it has no track for the bone. */
OSN_API bool osn_state_sample(const osn_state *state, int bone, float time, osn_transform *offset);

/* Copies time, weight, speed, enabled, loop, layer and mask. Masks are matched by bone name. */
OSN_API bool osn_state_copy(osn_state *target, const osn_state *source, osn_error *error);

/* Sets of states. An instance has one; a free one drives plain nodes and animables. */

/* An empty free set. `options` may be NULL. */
OSN_API osn_states *osn_states_create(const osn_options *options, osn_error *error);

/* Does nothing to an instance's set. */
OSN_API void osn_states_destroy(osn_states *states);

/* A state that only keeps time, as for a mesh's animation. The name must be new. */
OSN_API osn_state *osn_states_add(osn_states *states, const char *name, float length,
                                  osn_error *error);

/* A state for osn_states_apply to play. The set borrows the animation. */
OSN_API osn_state *osn_states_add_animation(osn_states *states, const osn_animation *animation,
                                            osn_error *error);

/* Destroys an added state. False for one that the instance's skeleton provides. */
OSN_API bool osn_states_remove(osn_states *states, osn_state *state);

OSN_API size_t osn_states_count(const osn_states *states);
OSN_API osn_state *osn_states_at(const osn_states *states, size_t index);
OSN_API osn_state *osn_states_find(const osn_states *states, const char *name);

/* The enabled state after `previous` in blending order: the first for NULL, NULL at the end. */
OSN_API osn_state *osn_states_next_enabled(const osn_states *states, const osn_state *previous);

/* Adds seconds times its speed to each enabled state. */
OSN_API bool osn_states_advance(osn_states *states, float seconds);

/* Copies each state onto the target's of the same name, and the order of enabling. */
OSN_API bool osn_states_copy(osn_states *target, const osn_states *source, osn_error *error);

/* Resets the nodes and animables that the enabled states' added animations drive, then applies
 * those in order. It needs those targets alone. */
OSN_API void osn_states_apply(const osn_states *states);

/* Resets the skeleton's own tree and poses it by the enabled states that name its playables, in its
 * blend mode. */
OSN_API bool osn_skeleton_apply_states(osn_skeleton *skeleton, const osn_states *states,
                                       osn_error *error);

OSN_END_DECLS
#endif

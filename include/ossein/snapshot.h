/* Saving and restoring a character, for rollback, replays and saved games; and looking ahead.
 *
 * A snapshot is plain bytes with a version and a checksum, laid out alike on every machine. It has
 * all that changes as a character plays: its states and their masks, its controller or graph, its
 * solvers' settings, its manual bones, and the state of your modifiers. It has no assets, events,
 * listeners or nodes. The thread rules are the instance's, and none of these calls is for a
 * listener or a modifier. docs/snapshots.md says which bits are the same between machines. */
#ifndef OSSEIN_SNAPSHOT_H
#define OSSEIN_SNAPSHOT_H

#include <ossein/posture.h>

OSN_BEGIN_DECLS

/* Returns the snapshot's size, which changes with what plays. If that is above `capacity`, or
 * `bytes` is NULL, there is no snapshot yet: call again with more room. Returns 0 in a listener or
 * a modifier. `bytes` needs no alignment. */
OSN_API size_t osn_instance_save(osn_instance *instance, void *bytes, size_t capacity);

/* Puts a snapshot back, on its own instance or on one that is set up alike: the same bones, clips
 * of the same names and lengths, a controller or the same graph, and the same solvers in the same
 * order. The same calls then give the same bits and the same events. Nodes follow at the next
 * evaluation. Bytes after the snapshot's end are ignored.
 *
 * It fails, and changes nothing, with OSN_ERROR_FORMAT for damaged bytes, OSN_ERROR_UNSUPPORTED for
 * a later version and OSN_ERROR_ARGUMENT for other assets. It allocates only for what the instance
 * has no room for, such as a mask that was removed since. */
OSN_API bool osn_instance_restore(osn_instance *instance, const void *bytes, size_t size,
                                  osn_error *error);

/* Has snapshots keep the first `size` bytes at a modifier's `user`, as they are, so they should
 * hold no pointers. 0, as at first, keeps none. False if the instance has no such modifier, or
 * `size` is above the limit. */
enum { OSN_MAX_MODIFIER_STATE = 1 << 20 };
OSN_API bool osn_instance_set_modifier_state(osn_instance *instance, osn_modifier_fn *modifier,
                                             void *user, size_t size);

/* Gives the pose and the root motion that advancing by `seconds` would, and changes nothing: no
 * event is heard and no node moves. Modifiers run for the pose, and their state is put back. `pose`
 * and `motion` may each be NULL. It allocates only if a snapshot takes more than 8 KiB. */
OSN_API bool osn_instance_look_ahead(osn_instance *instance, float seconds, osn_pose_buffer *pose,
                                     osn_transform *motion, osn_error *error);

OSN_END_DECLS
#endif

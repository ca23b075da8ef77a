/* An animset is what instances play: a rig and named clips, which a whole crowd shares. A skeleton
 * has one (osn_skeleton_animset), and a packed file opens as one.
 *
 * A change to an animset, or to its skeleton, needs it alone among the calls of this header.
 * Instances may play on other threads meanwhile, and each takes the change at its next advance or
 * evaluation. The rig and the clips are borrowed until the next change; retain them to keep them.
 */
#ifndef OSSEIN_ANIMSET_H
#define OSSEIN_ANIMSET_H

#include <ossein/rig.h>

OSN_BEGIN_DECLS

typedef struct osn_animset osn_animset;

/* An animation baked for a rig. It never changes, so any thread may use it. */
typedef struct osn_clip osn_clip;

/* Any thread. A reference to a skeleton's animset keeps the skeleton alive. Retain returns its
 * argument. */
OSN_API osn_animset *osn_animset_retain(osn_animset *animset);
OSN_API void osn_animset_release(osn_animset *animset);

/* Borrowed until the next change. A clip that is not there is NULL. */
OSN_API const osn_rig *osn_animset_rig(const osn_animset *animset);
OSN_API size_t osn_animset_clip_count(const osn_animset *animset);
OSN_API const osn_clip *osn_animset_clip(const osn_animset *animset, size_t index);
OSN_API const osn_clip *osn_animset_find_clip(const osn_animset *animset, const char *name);

/* An event that every controller and graph fires for this clip, `time` seconds in, from 0 to the
 * clip's length. Events and sync marks are kept by the clip's name, through commits and reloads. */
OSN_API bool osn_animset_add_event(osn_animset *animset, const char *clip, float time,
                                   const char *name, osn_error *error);

/* Removes the clip's events of that name, if any, or all of them for NULL. */
OSN_API bool osn_animset_remove_events(osn_animset *animset, const char *clip, const char *name,
                                       osn_error *error);

/* As osn_controller_set_sync, for every character that does not set its own. */
OSN_API bool osn_animset_set_sync(osn_animset *animset, const char *clip, int group, float mark,
                                  osn_error *error);

/* Keeps a borrowed clip past a change. Any thread. Retain returns its argument. */
OSN_API const osn_clip *osn_clip_retain(const osn_clip *clip);
OSN_API void osn_clip_release(const osn_clip *clip);

OSN_API const char *osn_clip_name(const osn_clip *clip);
OSN_API float osn_clip_length(const osn_clip *clip); /* in seconds */

/* Events are in order of time. Returns the name, or NULL past the last. `time` may be NULL. */
OSN_API size_t osn_clip_event_count(const osn_clip *clip);
OSN_API const char *osn_clip_event_at(const osn_clip *clip, size_t index, float *time);

/* Returns the sync group, or 0 for none. `mark` may be NULL. */
OSN_API int osn_clip_sync(const osn_clip *clip, float *mark);

OSN_END_DECLS
#endif

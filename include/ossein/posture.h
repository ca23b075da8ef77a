/* Steering an instance's bones by hand, after its states are blended and before its matrices are
 * made. Manual bones apply first, parents before children; then modifiers, in the order added.
 * No pose carries over between frames: each evaluation starts from the states.
 *
 * The thread rules are the instance's. Only the functions that take an osn_error allocate. */
#ifndef OSSEIN_POSTURE_H
#define OSSEIN_POSTURE_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef enum osn_manual_mode {
    OSN_MANUAL_OVERRIDE, /* the transform stands in for the tracks, as osn_posture_set takes it */
    OSN_MANUAL_OFFSET /* it moves, rotates and scales the animated bone, along the space's axes */
} osn_manual_mode;

/* Takes control of a bone, or changes how. Only the first call for a bone allocates. */
OSN_API bool osn_instance_set_manual(osn_instance *instance, int bone, osn_manual_mode mode,
                                     osn_space space, const osn_transform *transform,
                                     osn_error *error);
OSN_API void osn_instance_clear_manual(osn_instance *instance, int bone);
OSN_API bool osn_instance_is_manual(const osn_instance *instance, int bone);

/* The bones of an instance in the middle of an evaluation. It lasts until the modifier returns. */
typedef struct osn_posture osn_posture;

/* May read the instance and its states, but not change or evaluate them. */
typedef void osn_modifier_fn(void *user, osn_posture *posture);

/* Modifiers run in rising `order`, and within one order as they were added. Removing takes away the
 * one with this function and user, and returns whether there was one. */
OSN_API bool osn_instance_add_modifier(osn_instance *instance, osn_modifier_fn *modifier,
                                       void *user, int order, osn_error *error);
OSN_API bool osn_instance_remove_modifier(osn_instance *instance, osn_modifier_fn *modifier,
                                          void *user);

OSN_API const osn_instance *osn_posture_instance(const osn_posture *posture);

/* The seconds that the instance was advanced by since its last evaluation. */
OSN_API float osn_posture_seconds(const osn_posture *posture);

/* The same bones as a pose buffer, for the calls of pose.h. */
OSN_API osn_pose_buffer *osn_posture_buffer(osn_posture *posture);

/* A bone's transform in OSN_SPACE_MODEL, relative to its parent for OSN_SPACE_PARENT, or as an
 * offset from its bind pose, like a key, for OSN_SPACE_BIND_OFFSET.
 * Children follow a bone that is set. */
OSN_API osn_transform osn_posture_get(osn_posture *posture, int bone, osn_space space);
OSN_API bool osn_posture_set(osn_posture *posture, int bone, osn_space space,
                             const osn_transform *transform);

OSN_END_DECLS
#endif

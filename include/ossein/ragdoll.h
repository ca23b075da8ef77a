/* Blends from the animation to the pose of your physics engine's ragdoll, and back. Each bone
 * blends relative to its parent, so limbs swing over and keep their length. Bones without a body,
 * such as fingers, go on playing, and scales stay as animated. This is a solver, under the rules at
 * the top of ik.h. */
#ifndef OSSEIN_RAGDOLL_H
#define OSSEIN_RAGDOLL_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef struct osn_ragdoll osn_ragdoll;

typedef struct osn_ragdoll_options {
    int order; /* among the instance's modifiers */
    /* A body below another gives only its orientation, which hides joints that physics has pulled
     * apart. Otherwise each bone goes to its body's position too. */
    bool keep_lengths;
    uint64_t reserved[4];
} osn_ragdoll_options;

/* `bones` are those that have a body, in any order; the calls below number the bodies in that
 * order. It borrows the instance: destroy it first. */
OSN_API osn_ragdoll *osn_ragdoll_create(osn_instance *instance, const char *const *bones,
                                        size_t count, const osn_ragdoll_options *options,
                                        osn_error *error);
OSN_API void osn_ragdoll_destroy(osn_ragdoll *ragdoll);

/* Copies a model-space transform for each body's bone, as osn_instance_transforms gives them, and
 * ignores their scales. The ragdoll does nothing until it has a pose, and holds the last. False,
 * with nothing changed, for a wrong count or a simulation that has blown up: a value that is not
 * finite, a position beyond 1e15, or an orientation of zero. */
OSN_API bool osn_ragdoll_set_pose(osn_ragdoll *ragdoll, const osn_transform *bodies, size_t count);

/* From 0, the animation, to 1, the ragdoll. A body's weight multiplies the whole's, to let one arm
 * go limp. All start at 1. */
OSN_API bool osn_ragdoll_set_weight(osn_ragdoll *ragdoll, float weight);
OSN_API bool osn_ragdoll_set_body_weight(osn_ragdoll *ragdoll, size_t body, float weight);

OSN_END_DECLS
#endif

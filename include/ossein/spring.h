/* Lets a chain of bones lag, swing and settle, for hair, tails and antennae. The tip of each bone
 * hangs on a damped spring to its animated place, and the bone points at it. Bones only rotate, by
 * less than a right angle from their animated direction, and nothing collides.
 *
 * Time passes as the instance is advanced. Each step is solved exactly, so any step is stable. This
 * is a solver, under the rules at the top of ik.h. */
#ifndef OSSEIN_SPRING_H
#define OSSEIN_SPRING_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef struct osn_spring osn_spring;

typedef struct osn_spring_options {
    int order;       /* among the instance's modifiers */
    float frequency; /* swings a second without damping, from 0.001 to 1000: 2 */
    float damping;   /* as a share of what just stops any overshoot, up to 1000: 0.5 */
    float limit;     /* the most that a bone swings from its animated direction, in radians: none */
    osn_vec3 tip;    /* of the last bone, in its own axes. With none it rotates with its parent */
    uint64_t reserved[4];
} osn_spring_options;

/* For the bones from `first` down to `last`, which may be the same bone if it has a tip. It starts
 * at rest, and again after a reload that changes the bones. It borrows the instance: destroy it
 * first. */
OSN_API osn_spring *osn_spring_create(osn_instance *instance, const char *first, const char *last,
                                      const osn_spring_options *options, osn_error *error);
OSN_API void osn_spring_destroy(osn_spring *spring);

/* From model space to the world: the identity at first. Set it before each evaluation, so that the
 * spring feels the character move. */
OSN_API bool osn_spring_set_placement(osn_spring *spring, const osn_transform *placement);

/* Gravity and wind, in the world's units per second squared: none at first. */
OSN_API bool osn_spring_set_acceleration(osn_spring *spring, osn_vec3 acceleration);

/* The share of each rotation to make, from 0 to 1. It starts at 1. At 0 the spring is at rest. */
OSN_API bool osn_spring_set_weight(osn_spring *spring, float weight);

/* Has the next evaluation start at rest, as after a teleport. */
OSN_API void osn_spring_reset(osn_spring *spring);

OSN_END_DECLS
#endif

/* Plants feet on uneven ground: the pelvis goes down with the lowest foot, the other legs bend, and
 * each sole rotates to the slope. A foot stays as far from the ground as its clip has it from a
 * flat floor, so steps keep their lift. This is a solver, under the rules at the top of ik.h. */
#ifndef OSSEIN_FEET_H
#define OSSEIN_FEET_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef struct osn_feet osn_feet;

/* Each bone must lie below the one before, though not directly. The ankle's is the foot. */
typedef struct osn_leg {
    const char *hip, *knee, *ankle;
    const void *reserved[3];
} osn_leg;

/* A plane in model space. The point may be any on it, and the normal may have any length. */
typedef struct osn_ground {
    osn_vec3 point, normal;
    uint32_t reserved[4];
} osn_ground;

/* Reports the ground below or above the animated `ankle`, once for each leg in each evaluation and
 * under the rules of a modifier. `ground` starts as the flat floor. With false, a value that is not
 * finite or a normal that does not point up, the foot keeps its animated place. */
typedef bool osn_ground_fn(void *user, size_t leg, osn_vec3 ankle, osn_ground *ground);

typedef struct osn_feet_options {
    int order;        /* among the instance's modifiers */
    osn_vec3 up;      /* in model space: +y */
    osn_vec3 forward; /* where a knee goes if its leg is straight in the bind pose too: +z */
    float floor;      /* how far along `up` the floor of the clips lies: 0 */
    /* The furthest step up or down: half of the leg's length. A foot lets go of lower ground by
     * degrees, and wholly at twice this depth. */
    float reach;
    float limit;     /* the most that a sole tilts, in radians: pi / 4 */
    float smoothing; /* the seconds in which a foot covers 63% of a change in the ground: none */
    uint64_t reserved[4];
} osn_feet_options;

/* All legs must lie below `pelvis`. It borrows the instance: destroy it first. */
enum { OSN_MAX_LEGS = 64 };
OSN_API osn_feet *osn_feet_create(osn_instance *instance, const char *pelvis, const osn_leg *legs,
                                  size_t count, osn_ground_fn *ground, void *user,
                                  const osn_feet_options *options, osn_error *error);
OSN_API void osn_feet_destroy(osn_feet *feet);

/* The share of the ground's height and slope to follow, from 0 to 1. It starts at 1. At 0 the
 * ground is not asked for. */
OSN_API bool osn_feet_set_weight(osn_feet *feet, float weight);

/* Has the next evaluation take the ground without smoothing, as after a teleport. */
OSN_API void osn_feet_reset(osn_feet *feet);

OSN_END_DECLS
#endif

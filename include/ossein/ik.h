/* Inverse kinematics: a limb that reaches for a point, and a bone that aims at one.
 *
 * A solver is a modifier (see posture.h), so it acts in every evaluation, and is part of its
 * instance for the thread rules. It only rotates bones, and only creating it allocates. Points are
 * in model space, as osn_instance_transforms gives it. Bones are kept by name: while a reload
 * leaves them missing or out of line, the solver does nothing, after one warning. */
#ifndef OSSEIN_IK_H
#define OSSEIN_IK_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef struct osn_ik osn_ik;

typedef struct osn_ik_options {
    int order; /* among the instance's modifiers */
    /* The rest is for aiming. The two directions are in the bone's own axes. */
    osn_vec3 forward; /* points at the target: +z */
    osn_vec3 up;      /* leans toward the pole: +y */
    /* The most that `forward` swings from the animated pose, in radians: none. Within 30 degrees of
     * straight behind a limited aim eases back to that pose, so that it never jumps sides. */
    float limit;
    uint64_t reserved[4];
} osn_ik_options;

/* Bends `middle` and turns `upper` to bring `end` to the target, or as near as it can come. Each
 * must lie below the one before, though not directly. Both kinds borrow the instance: destroy them
 * first. */
OSN_API osn_ik *osn_ik_create_two_bone(osn_instance *instance, const char *upper,
                                       const char *middle, const char *end,
                                       const osn_ik_options *options, osn_error *error);
OSN_API osn_ik *osn_ik_create_aim(osn_instance *instance, const char *bone,
                                  const osn_ik_options *options, osn_error *error);
OSN_API void osn_ik_destroy(osn_ik *ik);

/* A solver does nothing until it has a target. An earlier modifier may call these three. */
OSN_API bool osn_ik_set_target(osn_ik *ik, osn_vec3 target);

/* The point that the knee or elbow faces, or that `up` leans toward. With NULL, as at first, the
 * bones take the smallest rotation from the animated pose. */
OSN_API bool osn_ik_set_pole(osn_ik *ik, const osn_vec3 *pole);

/* The share of each rotation to make, from 0 to 1. It starts at 1. */
OSN_API bool osn_ik_set_weight(osn_ik *ik, float weight);

OSN_END_DECLS
#endif

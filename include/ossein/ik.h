/* Inverse kinematics: a limb or a chain that reaches for a point, and bones that aim at one. These
 * only rotate bones.
 *
 * A solver is a modifier (see posture.h), so it acts in every evaluation, and is part of its
 * instance for the thread rules and for snapshots. It allocates only when it is created, or once
 * after a reload. Points are in model space, as osn_instance_transforms gives it. A setter refuses
 * a value that is not finite. Bones are kept by name: while a reload leaves them missing or out of
 * line, the solver does nothing, after one warning. */
#ifndef OSSEIN_IK_H
#define OSSEIN_IK_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef struct osn_ik osn_ik;

typedef struct osn_ik_options {
    int order; /* among the instance's modifiers */
    /* The next three are for aiming. The two directions are in the bone's own axes. */
    osn_vec3 forward; /* points at the target: +z */
    osn_vec3 up;      /* leans toward the pole: +y */
    /* The most that `forward` swings from the animated pose, in radians: none. Within 30 degrees of
     * straight behind a limited aim eases back to that pose, so that it never jumps sides. */
    float limit;
    /* For reaching: the end bone keeps its animated orientation in model space, as a hand on a rail
     * does. Otherwise it rotates with its parent. */
    bool keep_orientation;
    uint32_t reserved_word;
    uint64_t reserved[3];
} osn_ik_options;

/* Bends `middle` and rotates `upper` to bring `end` to the target, or as near as it can come. Each
 * must lie below the one before, though not directly. All kinds borrow the instance: destroy them
 * first. */
OSN_API osn_ik *osn_ik_create_two_bone(osn_instance *instance, const char *upper,
                                       const char *middle, const char *end,
                                       const osn_ik_options *options, osn_error *error);

/* The same for all the bones from `first` down to `end`, however many. The chain straightens or
 * curls evenly from its animated shape, and its bulge faces the pole. Joints have no limits. */
OSN_API osn_ik *osn_ik_create_chain(osn_instance *instance, const char *first, const char *end,
                                    const osn_ik_options *options, osn_error *error);

/* Rotates one bone so that its `forward` axis points at the target. */
OSN_API osn_ik *osn_ik_create_aim(osn_instance *instance, const char *bone,
                                  const osn_ik_options *options, osn_error *error);

/* Aims the last of `bones`, and spreads the rotation over them all in proportion to `shares`, which
 * are above 0; or evenly, with NULL. Each must lie below the one before, as spine, neck and head
 * do. The options' directions are the last bone's, and the limit is for the whole rotation. */
OSN_API osn_ik *osn_ik_create_look_at(osn_instance *instance, const char *const *bones,
                                      const float *shares, size_t count,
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

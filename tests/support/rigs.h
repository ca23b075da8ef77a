/* Skeletons built in code: small ones with known answers, and seeded random ones. */
#ifndef TEST_RIGS_H
#define TEST_RIGS_H

#include "support/support.h"

osn_transform test_shift(float x, float y, float z);
osn_transform test_rotation_z(float degrees);
osn_transform test_scaling(float x, float y, float z);

/* A chain of bones "b0", "b1", ... with b0 at the origin and each next one a step along x. */
osn_skeleton *test_chain(int bones, const osn_options *options);

/* Gives the animation, which is one second long and made if need be, a track that goes from the
 * identity to `end`. */
osn_track *test_ramp(osn_skeleton *skeleton, const char *animation, int bone, osn_transform end);

osn_instance *test_instance(osn_skeleton *skeleton);
osn_state *test_play(osn_instance *instance, const char *name, float time, float weight);

/* The bone's model-space transform in an evaluation of an instance of at most 64 bones. */
osn_transform test_bone(osn_instance *instance, int bone);

typedef enum test_scale { TEST_NO_SCALE, TEST_UNIFORM_SCALE, TEST_ANY_SCALE } test_scale;

typedef struct test_rig {
    int bones, clips;
    test_scale binding_scale, key_scale;
    bool shared_times;    /* all tracks of a clip have the same key times */
    bool odd_keys;        /* repeated, negative and late times; flipped signs; empty tracks */
    bool close_keys;      /* neighbours turn little, as in a real clip */
    bool uniform_parents; /* keys scale a bone that has children alike on every axis */
    bool flat_keys;       /* some scale an axis to nothing, or mirror it */
    bool odd_bones;       /* some do not inherit */
    osn_animation_modes modes;
    const char *prefix; /* of the clips' names, which end in their number */
} test_rig;

/* Its parents may have higher handles than their children, and it may have several roots. */
osn_skeleton *test_random_rig(test_random *random, const test_rig *rig, const osn_options *options);

/* The largest difference, with translations as a share of the largest one. */
float test_palette_gap(const osn_matrix *got, const osn_matrix *want, size_t count);

#endif

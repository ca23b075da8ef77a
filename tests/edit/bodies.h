/* One human body, under several rigs' names, axes, rest poses and sizes. */
#ifndef TEST_EDIT_BODIES_H
#define TEST_EDIT_BODIES_H

#include "edit/fixtures.h"

typedef enum convention { MIXAMO, BIPED, BLENDER, JOINTS, NUMBERS, CONVENTIONS } convention;

typedef enum part {
    HIPS,
    SPINE,
    CHEST,
    NECK,
    HEAD,
    THIGH, /* from here on, on both sides */
    SHIN,
    FOOT,
    TOE,
    CLAVICLE,
    UPPER_ARM,
    FOREARM,
    HAND,
    INDEX,
    MIDDLE,
    MIDDLE_2,
    PINKY,
    PARTS
} part;

typedef struct build {
    convention names;
    float size;      /* 1 gives legs of 0.9 */
    float arm_droop; /* in degrees below a T pose */
    osn_quat stance; /* from y up and z in front; zero for just that */
    bool mirrored;   /* left and right have changed places */
    uint64_t axes;   /* a seed for each bone's own axes; 0 keeps the model's */
} build;

osn_skeleton *make_body(build how, test_warnings *warnings);

/* Lasts until the fourth call after this one. */
const char *part_name(convention names, part which, bool right);

/* Retargets with each allocation failing in turn, and releases both skeletons. */
void sweep_retarget(osn_skeleton *source, osn_skeleton *target);

#endif

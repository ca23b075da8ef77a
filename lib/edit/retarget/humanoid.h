/* Finds the parts of a human body in a skeleton, from its names and its hierarchy. */
#ifndef OSN_EDIT_RETARGET_HUMANOID_H
#define OSN_EDIT_RETARGET_HUMANOID_H

#include "edit/clip/flat_rig.h"

enum { OSN_FINGERS = 5, OSN_FINGER_JOINTS = 3, OSN_MOST_SPINE_BONES = 16 };

/* The left side's roles. Add OSN_SIDE_ROLES for the right's. Each limb's come in order. */
enum {
    OSN_ROLE_CLAVICLE,
    OSN_ROLE_UPPER_ARM,
    OSN_ROLE_FOREARM,
    OSN_ROLE_HAND,
    OSN_ROLE_THIGH,
    OSN_ROLE_SHIN,
    OSN_ROLE_FOOT,
    OSN_ROLE_TOE,
    OSN_ROLE_FINGERS, /* from the thumb on, each from the knuckle out */
    OSN_SIDE_ROLES = OSN_ROLE_FINGERS + OSN_FINGERS * OSN_FINGER_JOINTS,
    OSN_ROLE_HIPS = 2 * OSN_SIDE_ROLES,
    OSN_ROLE_NECK,
    OSN_ROLE_HEAD,
    OSN_ROLE_COUNT
};

typedef struct osn_humanoid {
    int bones[OSN_ROLE_COUNT];       /* or OSN_NO_BONE */
    int spine[OSN_MOST_SPINE_BONES]; /* from above the hips to the one that carries the arms */
    int spine_count;
} osn_humanoid;

bool osn_humanoid_guess(osn_humanoid *body, const osn_skeleton *skeleton, const osn_env *env,
                        osn_error *error);

/* The turn that takes x, y and z to the body's left, up and front in its binding pose. False if it
 * has too few parts to tell. */
bool osn_humanoid_axes(const osn_humanoid *body, const osn_flat_rig *rig, osn_quat *axes);

#endif

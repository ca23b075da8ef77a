/* Finds the parts of a human body in a skeleton, from its names, hierarchy and shape. */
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
    bool by_shape; /* the names did not tell its arms, or its legs */
} osn_humanoid;

bool osn_humanoid_guess(osn_humanoid *body, const osn_skeleton *skeleton, const osn_env *env,
                        osn_error *error);

/* Sets the limbs, the neck and the head alone; to no bones if the rig has no such body. */
bool osn_humanoid_from_shape(osn_humanoid *body, const osn_flat_rig *rig, osn_error *error);

/* Whether both sides have the bone of this role, and the next one down the limb. */
bool osn_humanoid_has(const osn_humanoid *body, int upper_role);

/* The rest of this file measures a rig at rest, which is in its bones' `model` transforms. */

/* The rotation that takes x, y and z to the body's left, up and front. False if it has too few
 * parts to tell. */
bool osn_humanoid_axes(const osn_humanoid *body, const osn_flat_rig *rig, osn_quat *axes);

/* The same from two directions. `up` has unit length, and is kept exactly. */
osn_quat osn_axes_from(osn_vec3 left, osn_vec3 up);

/* A bone at the top of the trunk, or OSN_NO_BONE. */
int osn_humanoid_top(const osn_humanoid *body);

/* Whether it stands with its toes pointing to what its sides make the back. */
bool osn_humanoid_is_mirrored(const osn_humanoid *body, const osn_flat_rig *rig);

/* From the hip to the ankle by way of the knee; 0 if a part is missing or has no length. */
float osn_leg_length(const osn_humanoid *body, const osn_flat_rig *rig, int side);

/* The height of the lower ankle. The body has both feet. */
float osn_ankle_level(const osn_humanoid *body, const osn_flat_rig *rig, osn_vec3 up);

/* Looks only so far up, which keeps a long chain from costing its square. */
bool osn_hangs_from(const osn_flat_rig *rig, int bone, int ancestor);

static inline osn_vec3 osn_rest_span(const osn_flat_rig *rig, int from, int to) {
    return osn_vec3_sub(rig->bones[to].model.position, rig->bones[from].model.position);
}

static inline bool osn_rest_apart(const osn_flat_rig *rig, int a, int b) {
    return osn_vec3_length(osn_rest_span(rig, a, b)) > 1e-3f * rig->size;
}

/* The part of `v` at right angles to the unit vector `up`. */
static inline osn_vec3 osn_level(osn_vec3 v, osn_vec3 up) {
    return osn_vec3_sub(v, osn_vec3_scale(up, osn_vec3_dot(v, up)));
}

#endif

/* Directions and lengths of a body at rest. */
#include "edit/retarget/humanoid.h"

#include <math.h>

/* From one role to another, or zero if either is missing. */
static osn_vec3 span(const osn_humanoid *body, const osn_flat_rig *rig, int from, int to) {
    if (body->bones[from] == OSN_NO_BONE || body->bones[to] == OSN_NO_BONE)
        return osn_vec3_make(0, 0, 0);
    return osn_rest_span(rig, body->bones[from], body->bones[to]);
}

static osn_vec3 both_sides(const osn_humanoid *body, const osn_flat_rig *rig, int from, int to) {
    int right_to = to < OSN_SIDE_ROLES ? to + OSN_SIDE_ROLES : to;
    return osn_vec3_add(span(body, rig, from, to),
                        span(body, rig, from + OSN_SIDE_ROLES, right_to));
}

/* A figure leans and slouches, but its modeller stood it along an axis. */
static osn_vec3 snap(osn_vec3 v, float least_cosine) {
    v = osn_vec3_normalise(v);
    if (osn_vec3_largest(v) < least_cosine)
        return v;
    return osn_vec3_make(truncf(v.x / least_cosine), truncf(v.y / least_cosine),
                         truncf(v.z / least_cosine));
}

int osn_humanoid_top(const osn_humanoid *body) {
    if (body->bones[OSN_ROLE_NECK] != OSN_NO_BONE)
        return body->bones[OSN_ROLE_NECK];
    if (body->bones[OSN_ROLE_HEAD] != OSN_NO_BONE)
        return body->bones[OSN_ROLE_HEAD];
    return body->spine_count ? body->spine[body->spine_count - 1] : OSN_NO_BONE;
}

/* 1 for a figure that stands, 0 on all fours and -1 folded up; 1 if parts are missing. */
static float trunk_along_legs(const osn_humanoid *body, const osn_flat_rig *rig) {
    osn_vec3 legs = osn_vec3_normalise(both_sides(body, rig, OSN_ROLE_FOOT, OSN_ROLE_THIGH));
    osn_vec3 trunk = osn_vec3_normalise(both_sides(body, rig, OSN_ROLE_THIGH, OSN_ROLE_UPPER_ARM));
    return osn_vec3_length(legs) > 0 && osn_vec3_length(trunk) > 0 ? osn_vec3_dot(legs, trunk) : 1;
}

osn_quat osn_axes_from(osn_vec3 left, osn_vec3 up) {
    left = osn_vec3_normalise(osn_level(left, up));
    osn_vec3 front = osn_vec3_cross(left, up);
    osn_matrix m = {
        {{left.x, up.x, front.x, 0}, {left.y, up.y, front.y, 0}, {left.z, up.z, front.z, 0}}};
    return osn_matrix_decompose(&m).orientation;
}

bool osn_humanoid_axes(const osn_humanoid *body, const osn_flat_rig *rig, osn_quat *axes) {
    static const int rising[][2] = {{OSN_ROLE_FOOT, OSN_ROLE_THIGH},
                                    {OSN_ROLE_THIGH, OSN_ROLE_HEAD},
                                    {OSN_ROLE_SHIN, OSN_ROLE_THIGH},
                                    {OSN_ROLE_THIGH, OSN_ROLE_UPPER_ARM},
                                    {OSN_ROLE_UPPER_ARM, OSN_ROLE_HEAD}};
    osn_vec3 up = {0, 0, 0};
    /* On all fours, only the legs tell. */
    size_t count = trunk_along_legs(body, rig) < 0.5f ? 1 : OSN_COUNT_OF(rising);
    for (size_t i = 0; i < count; i++)
        up = osn_vec3_add(up, both_sides(body, rig, rising[i][0], rising[i][1]));
    up = snap(up, 0.85f);
    osn_vec3 left =
        osn_vec3_add(span(body, rig, OSN_ROLE_THIGH + OSN_SIDE_ROLES, OSN_ROLE_THIGH),
                     span(body, rig, OSN_ROLE_UPPER_ARM + OSN_SIDE_ROLES, OSN_ROLE_UPPER_ARM));
    osn_vec3 front = snap(osn_vec3_cross(left, up), 0.96f);
    left = osn_vec3_cross(up, front);
    if (!(osn_vec3_length(left) > 0.5f))
        return false;
    *axes = osn_axes_from(left, up);
    return true;
}

bool osn_humanoid_is_mirrored(const osn_humanoid *body, const osn_flat_rig *rig) {
    osn_quat axes;
    osn_vec3 toes = osn_vec3_normalise(both_sides(body, rig, OSN_ROLE_FOOT, OSN_ROLE_TOE));
    return trunk_along_legs(body, rig) > -0.7f && osn_humanoid_axes(body, rig, &axes) &&
           osn_vec3_dot(toes, osn_quat_rotate(axes, osn_vec3_make(0, 0, 1))) < -0.4f;
}

float osn_leg_length(const osn_humanoid *body, const osn_flat_rig *rig, int side) {
    int thigh = OSN_ROLE_THIGH + side * OSN_SIDE_ROLES;
    float upper = osn_vec3_length(span(body, rig, thigh, thigh + 1));
    float lower = osn_vec3_length(span(body, rig, thigh + 1, thigh + 2));
    return upper > 1e-3f * rig->size && lower > 1e-3f * rig->size && isfinite(upper + lower)
               ? upper + lower
               : 0;
}

float osn_ankle_level(const osn_humanoid *body, const osn_flat_rig *rig, osn_vec3 up) {
    int left = body->bones[OSN_ROLE_FOOT], right = body->bones[OSN_ROLE_FOOT + OSN_SIDE_ROLES];
    return fminf(osn_vec3_dot(rig->bones[left].model.position, up),
                 osn_vec3_dot(rig->bones[right].model.position, up));
}

bool osn_hangs_from(const osn_flat_rig *rig, int bone, int ancestor) {
    for (int steps = 0; steps < 64 && bone != OSN_NO_BONE; steps++)
        if ((bone = rig->bones[bone].parent) == ancestor)
            return true;
    return false;
}

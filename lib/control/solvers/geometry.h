/* The geometry of reaching and aiming. All is in model space. */
#ifndef OSN_CONTROL_SOLVERS_GEOMETRY_H
#define OSN_CONTROL_SOLVERS_GEOMETRY_H

#include <ossein/math.h>

typedef struct osn_ik_goal {
    osn_vec3 target, pole;
    bool has_pole;
} osn_ik_goal;

typedef struct osn_limb {
    osn_vec3 joints[3];
    /* For a limb that is straight: its hinge in the bind pose, which may be zero, and the upper
     * bone's rotation since then. */
    osn_vec3 bind_hinge;
    osn_quat since_binding;
} osn_limb;

/* The middle bone rotates by `bend`, and then the whole limb by `swing`. */
typedef struct osn_limb_rotations {
    osn_quat swing, bend;
} osn_limb_rotations;

/* The axis that three joints bend about, or zero if they are in line. */
osn_vec3 osn_limb_hinge(const osn_vec3 joints[3]);

/* For a limb that has no bend to go by: the hinge that it was bound with, or else the one that will
 * need the least roll. */
osn_vec3 osn_limb_choose_hinge(const osn_limb *limb, const osn_ik_goal *goal);

/* Follows `swing` with the roll about `axis` that brings `side` nearest to the pole. */
osn_quat osn_face_pole(osn_quat swing, osn_vec3 origin, osn_vec3 axis, osn_vec3 side,
                       osn_vec3 pole);

osn_limb_rotations osn_limb_solve(const osn_limb *limb, const osn_ik_goal *goal);

typedef struct osn_aim {
    osn_vec3 origin;
    osn_quat orientation;
    osn_vec3 forward, up; /* of unit length, before `orientation` */
} osn_aim;

/* How far an aim may swing. */
typedef struct osn_aim_limit {
    float angle, half_cos, half_sin;
} osn_aim_limit;

/* An angle of 0 is no limit. */
osn_aim_limit osn_aim_limit_of(float angle);

osn_quat osn_aim_solve(const osn_aim *aim, const osn_aim_limit *limit, const osn_ik_goal *goal);

#endif

/* The geometry of the two solvers. All is in model space. */
#ifndef OSN_CONTROL_SOLVERS_IK_H
#define OSN_CONTROL_SOLVERS_IK_H

#include <ossein/math.h>

typedef struct osn_ik_goal {
    osn_vec3 target, pole;
    bool has_pole;
} osn_ik_goal;

/* The middle bone turns by `bend`, and then the whole limb by `swing`. */
typedef struct osn_limb_turns {
    osn_quat swing, bend;
} osn_limb_turns;

/* The axis that three joints bend about, or zero if they are in line. */
osn_vec3 osn_limb_hinge(const osn_vec3 joints[3]);

/* `usual_hinge` serves for a limb that is straight, and may be zero. */
osn_limb_turns osn_limb_solve(const osn_vec3 joints[3], osn_vec3 usual_hinge,
                              const osn_ik_goal *goal);

/* `forward` and `up` have unit length. A `limit` of 0 is none. */
osn_quat osn_aim_solve(osn_vec3 origin, osn_vec3 forward, osn_vec3 up, float limit,
                       const osn_ik_goal *goal);

#endif

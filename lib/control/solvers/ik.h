/* The inside of the solvers that have a target. */
#ifndef OSN_CONTROL_SOLVERS_IK_H
#define OSN_CONTROL_SOLVERS_IK_H

#include "control/solvers/posing.h"

#include <ossein/ik.h>

typedef struct osn_aim_bone {
    uint16_t index;
    osn_aim_limit limit;
    osn_vec3 bind_forward, bind_up; /* along the axes of the bind pose's model space */
    osn_vec3 forward, up;           /* along the bone's own axes */
} osn_aim_bone;

struct osn_ik {
    osn_solver solver;
    osn_ik_goal goal;
    bool has_target, keep_orientation;
    union {
        osn_limb_bones limb;
        osn_aim_bone aim;
    };
};

/* As osn_solver_create, for a struct of `size` bytes that starts with an osn_ik. It checks the
 * options, which may be NULL, and takes them. */
void *osn_ik_create(osn_instance *instance, size_t size, const char *const *names, size_t count,
                    const osn_ik_options *options, osn_error *error);
osn_ik *osn_ik_start(osn_ik *ik, const osn_solver_type *type, const osn_ik_options *options,
                     osn_error *error);

static inline bool osn_ik_is_active(osn_ik *ik, const osn_posture *posture) {
    return osn_solver_is_ready(&ik->solver, posture->instance) && ik->has_target &&
           ik->solver.weight != 0;
}

void osn_ik_save(const osn_stateful *part, osn_snapshot_writer *out);
bool osn_ik_restore(osn_stateful *part, osn_snapshot_reader *in, osn_error *error);

#endif

/* How a source stands, going by its motion. A capture's bind pose may hang from the origin, lie
 * along another axis, or be folded up with every bone pointing one way. */
#ifndef OSN_EDIT_RETARGET_STANCE_H
#define OSN_EDIT_RETARGET_STANCE_H

#include "edit/retarget/humanoid.h"

/* A foot that is slower than this, in leg lengths a second, is planted. */
#define OSN_PLANTED_SPEED 0.25f

typedef struct osn_stance_job {
    const osn_skeleton *skeleton;
    const osn_humanoid *body;
    bool keep_feet;     /* the bind pose's feet count as flat, whatever the motion shows */
    bool keep_standing; /* a bind pose that stands where the motion does is left as it is */
    bool moved;         /* the result: whether the bind pose stood elsewhere, or not at all */
} osn_stance_job;

/* Changes the bones' `model` transforms from the bind pose to a pose that stands with flat feet
 * on the ground of the skeleton's clips. Does nothing for a body without two whole legs. */
bool osn_stand_rig(osn_flat_rig *rig, osn_stance_job *job, osn_error *error);

#endif

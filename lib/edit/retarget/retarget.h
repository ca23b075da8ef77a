/* How two rigs lie against each other, worked out once for all clips. */
#ifndef OSN_EDIT_RETARGET_H
#define OSN_EDIT_RETARGET_H

#include "edit/clip/flat_rig.h"

#include <ossein/retarget.h>

typedef enum osn_placement {
    OSN_PLACE_BOUND,   /* at its binding offset from its parent */
    OSN_PLACE_SHIFTED, /* the same, plus the source bone's own translation */
    OSN_PLACE_TRAVELS, /* as far from its binding place, in model space, as the source bone is */
    OSN_PLACE_CARRIED  /* as if it hung from `carrier`, as it does in the source */
} osn_placement;

/* One bone of the target. */
typedef struct osn_joint_fit {
    int source;       /* or OSN_NO_BONE */
    int source_above; /* of its nearest matched ancestor, or OSN_NO_BONE */
    osn_placement placement;
    int carrier; /* the hips, or one of its ancestors */
    /* The turn, in model space, that lays the bone as the source's lies at rest. */
    osn_quat alignment;
    /* Its orientation in model space is always facing * the source bone's * axes. */
    osn_quat axes;
} osn_joint_fit;

typedef struct osn_rig_fit {
    osn_flat_rig from, to;
    osn_joint_fit *joints;
    osn_quat facing; /* from the source's model space to the target's */
    float size_ratio, travel_scale;
    int hips;      /* in the target, or OSN_NO_BONE */
    osn_vec3 lift; /* of the hips, which keeps aligned legs on the ground */
} osn_rig_fit;

/* Free the fit even after a failure. */
bool osn_rig_fit_init(osn_rig_fit *fit, const osn_skeleton *target, const osn_skeleton *source,
                      const osn_retarget_options *options, osn_error *error);
void osn_rig_fit_free(osn_rig_fit *fit);

#endif

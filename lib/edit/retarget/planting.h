/* Keeps the target's feet on the ground, and in place, while the source's are. Copying rotations
 * does not, unless the legs, the hips and the feet all have the source's proportions. */
#ifndef OSN_EDIT_RETARGET_PLANTING_H
#define OSN_EDIT_RETARGET_PLANTING_H

#include "edit/retarget/retarget.h"

/* One foot at one moment, in the target's model space and units. */
typedef struct osn_foot_frame {
    osn_vec3 source[OSN_FOOT_POINTS];
    osn_vec3 target[OSN_FOOT_POINTS]; /* before the correction */
    osn_vec3 correction;
    osn_vec3 hip;
    osn_quat toe_lift; /* in model space */
    float clearance;   /* of the source's lower point, above where it is in a flat foot */
    float reach;       /* how far from the hip the ankle may be */
    float speeds[OSN_FOOT_POINTS];
    bool planted;
} osn_foot_frame;

typedef struct osn_plant_frame {
    float time;
    osn_vec3 hips_shift;
    float drop; /* of the hips, so that both planted feet can be reached */
    osn_foot_frame feet[2];
} osn_plant_frame;

/* From the model-space poses of the source, and of the target with copied rotations. */
osn_plant_frame osn_plant_read(const osn_rig_fit *fit, float time, const osn_transform *from,
                               const osn_transform *to);

/* Works out the corrections and the final shifts of the hips for a clip's frames, in time order. */
void osn_plant_plan(const osn_rig_fit *fit, osn_plant_frame *frames, size_t count);

/* The model-space rotations to put on the legs' segments, in the pose `to`
 * with the hips shifted. */
void osn_plant_bend_legs(const osn_rig_fit *fit, const osn_plant_frame *frame,
                         const osn_transform *to, osn_quat rotations[OSN_LEG_SEGMENTS]);

#endif

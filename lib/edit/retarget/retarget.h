/* How two rigs lie against each other, worked out once for all clips. */
#ifndef OSN_EDIT_RETARGET_H
#define OSN_EDIT_RETARGET_H

#include "edit/retarget/humanoid.h"

#include <ossein/retarget.h>

typedef enum osn_placement {
    OSN_PLACE_BOUND,   /* at its binding offset from its parent */
    OSN_PLACE_SHIFTED, /* the same, plus the source bone's own translation */
    OSN_PLACE_TRAVELS, /* as far from its binding place, in model space, as the source bone is */
    OSN_PLACE_CARRIED  /* as if it hung from `carrier`, as it does in the source */
} osn_placement;

/* A foot touches the ground under its ankle and at its ball. */
enum { OSN_FOOT_ANKLE, OSN_FOOT_BALL, OSN_FOOT_POINTS };

/* The left thigh and shin, then the right; then the left and the right toes. */
enum { OSN_TOE_SEGMENTS = 4, OSN_LEG_SEGMENTS = 6, OSN_NO_SEGMENT = OSN_LEG_SEGMENTS };

typedef struct osn_retarget_leg {
    int thigh, shin, foot;
    int toe; /* in the target, if it is paired; else OSN_NO_BONE */
    float length;
    osn_vec3 ball; /* from the ankle, along the foot's axes but in model units */
    /* The points' heights in a flat foot on the ground, in the target's units. */
    float levels[OSN_FOOT_POINTS];
} osn_retarget_leg;

enum { OSN_SOLE_DIRECTIONS = 24 };

typedef struct osn_sole_point {
    int bone;
    osn_vec3 offset; /* along the bone's axes, in model units */
} osn_sole_point;

/* The points of a target's shoe that may be its lowest. */
typedef struct osn_sole {
    osn_sole_point points[2 * OSN_SOLE_DIRECTIONS];
    int count;
    float level; /* of the lowest, in the bind pose */
} osn_sole;

/* One bone of the target. */
typedef struct osn_joint_fit {
    int source;       /* or OSN_NO_BONE */
    int source_above; /* of its nearest matched ancestor, or OSN_NO_BONE */
    osn_placement placement;
    int carrier; /* the hips, one of its ancestors, or for a foot its shin */
    int segment; /* of a leg, which it rotates with when a foot is planted */
    /* The rotation, in model space, that lays the bone as the source's lies at rest. */
    osn_quat alignment;
    /* Its orientation in model space is always facing * the source bone's * axes. */
    osn_quat axes;
} osn_joint_fit;

typedef struct osn_rig_fit {
    osn_flat_rig from, to; /* `from` is at rest as osn_stand_rig leaves it */
    osn_joint_fit *joints;
    osn_quat facing; /* from the source's model space to the target's */
    float size_ratio, travel_scale;
    int hips;          /* in the target, or OSN_NO_BONE */
    osn_vec3 lift;     /* of the hips, which keeps aligned legs on the ground */
    osn_vec3 up, left; /* the target's, or zero */
    bool same_rest_pose;
    bool has_loose_foot; /* one that is carried by a shin which may come later in the order */
    bool plants_feet;    /* only then are the legs set */
    osn_retarget_leg source_legs[2], legs[2];
    osn_sole soles[2];
} osn_rig_fit;

/* `mesh` may be NULL. Free the fit even after a failure. */
bool osn_rig_fit_init(osn_rig_fit *fit, const osn_skeleton *target, const osn_mesh *mesh,
                      const osn_skeleton *source, const osn_retarget_options *options,
                      osn_error *error);
void osn_rig_fit_free(osn_rig_fit *fit);

/* Sets the legs, the soles and the joints' segments, for bodies that both have two whole legs. */
bool osn_fit_legs(osn_rig_fit *fit, const osn_humanoid *source, const osn_humanoid *target,
                  const osn_mesh *mesh, osn_error *error);

#endif

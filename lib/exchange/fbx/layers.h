/* What the layers of one take do to the animated properties. */
#ifndef OSN_EXCHANGE_FBX_LAYERS_H
#define OSN_EXCHANGE_FBX_LAYERS_H

#include "exchange/fbx/curves.h"
#include "exchange/fbx/fbx.h"

typedef struct osn_fbx_layer {
    float weight;
    bool additive;
    bool composes_rotations; /* else it blends their Euler angles one by one */
    bool multiplies_scales;
} osn_fbx_layer;

/* What one layer has for one property. A percentage uses only the first axis. */
struct osn_fbx_driver {
    osn_fbx_layer layer;
    osn_fbx_curve curves[3];
    float values[3];       /* for the axes without a curve; NaN to leave one alone */
    osn_fbx_driver *below; /* that of the next layer down */
};

/* Gives the objects that the take animates their drivers, which lie in the file's arrays. */
bool osn_fbx_bind_take(osn_fbx *file, const osn_fbx_object *take, const osn_fbx_span *span);
void osn_fbx_unbind_take(osn_fbx *file, const osn_fbx_object *take);

/* The model's three animated properties, and a shape channel's percentage. */
osn_transform osn_fbx_model_pose(const osn_fbx_model *model, float time);
float osn_fbx_percent(const osn_fbx_target *target, float time);

#endif

#include "math/inherit.h"

#include <float.h>
#include <math.h>

osn_transform osn_transform_combine(const osn_transform *parent, const osn_transform *local) {
    /* Normalising keeps rounding from growing down a long chain. Most products need none yet. */
    osn_quat orientation = osn_quat_mul(parent->orientation, local->orientation);
    if (!(fabsf(osn_quat_dot(orientation, orientation) - 1) <= 2 * FLT_EPSILON))
        orientation = osn_quat_normalise(orientation);
    return (osn_transform){osn_transform_point(parent, local->position), orientation,
                           osn_vec3_mul(parent->scale, local->scale)};
}

osn_transform osn_transform_relative(const osn_transform *parent, const osn_transform *derived) {
    osn_quat back = osn_quat_conjugate(parent->orientation);
    osn_vec3 offset = osn_quat_rotate(back, osn_vec3_sub(derived->position, parent->position));
    return (osn_transform){osn_vec3_div(offset, parent->scale),
                           osn_quat_normalise(osn_quat_mul(back, derived->orientation)),
                           osn_vec3_div(derived->scale, parent->scale)};
}

osn_transform osn_inherit(const osn_transform *parent, const osn_transform *local, bool orientation,
                          bool scale) {
    osn_transform derived = osn_transform_combine(parent, local);
    if (!orientation)
        derived.orientation = osn_quat_normalise(local->orientation);
    if (!scale)
        derived.scale = local->scale;
    return derived;
}

osn_transform osn_disinherit(const osn_transform *parent, const osn_transform *derived,
                             bool orientation, bool scale) {
    osn_transform local = osn_transform_relative(parent, derived);
    if (!orientation)
        local.orientation = osn_quat_normalise(derived->orientation);
    if (!scale)
        local.scale = derived->scale;
    return local;
}

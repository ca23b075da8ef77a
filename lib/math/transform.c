#include <ossein/math.h>

osn_transform osn_transform_combine(const osn_transform *parent, const osn_transform *local) {
    /* Normalising keeps rounding from growing down a long chain. */
    osn_quat orientation = osn_quat_mul(parent->orientation, local->orientation);
    return (osn_transform){osn_transform_point(parent, local->position),
                           osn_quat_normalise(orientation),
                           osn_vec3_mul(parent->scale, local->scale)};
}

osn_transform osn_transform_relative(const osn_transform *parent, const osn_transform *derived) {
    osn_quat back = osn_quat_conjugate(parent->orientation);
    osn_vec3 offset = osn_quat_rotate(back, osn_vec3_sub(derived->position, parent->position));
    return (osn_transform){osn_vec3_div(offset, parent->scale),
                           osn_quat_normalise(osn_quat_mul(back, derived->orientation)),
                           osn_vec3_div(derived->scale, parent->scale)};
}

#include "runtime/rig/joint.h"

#include "math/inherit.h"

osn_joint osn_joint_follow(const osn_rig *rig, const osn_rig_bone *bone, const osn_joint *parent,
                           const osn_transform *baked) {
    if (rig->irregular) {
        osn_transform offset = osn_rig_unbake_offset(bone, baked);
        osn_transform local = osn_rig_offset_to_local(bone, &offset);
        return osn_inherit(parent, &local, bone->inherits_orientation, bone->inherits_scale);
    }
    osn_vec3 way = osn_vec3_add(bone->from_parent, baked->position), scale = parent->scale;
    if (scale.x == scale.y && scale.x == scale.z) {
        way = osn_vec3_scale(way, scale.x);
    } else {
        /* The parent's scale acts along its own axes. */
        way = osn_quat_rotate(osn_quat_conjugate(bone->parent_frame), way);
        way = osn_quat_rotate(bone->parent_frame, osn_vec3_mul(way, scale));
    }
    osn_quat rotation = osn_quat_mul(parent->orientation, osn_quat_normalise(baked->orientation));
    if (osn_joint_is_normalised(bone))
        rotation = osn_quat_normalise(rotation);
    return (osn_joint){osn_vec3_add(parent->position, osn_quat_rotate(parent->orientation, way)),
                       rotation, osn_vec3_mul(scale, baked->scale)};
}

/* Following one chain of bones, with the joint in registers all the way. */
#include "runtime/kernels/single.h"
#include "runtime/kernels/wide.h"

/* Added to w, it makes a zero quaternion the identity and leaves any other as it is. */
#define NEAR_ZERO 1e-15f

/* A bone's first float. Each next one is a block further on. */
OSN_INLINE const float *lane_of(const osn_lanes *pose, size_t index) {
    return (const float *)&pose[index / OSN_BLOCK] + index % OSN_BLOCK;
}

OSN_INLINE v4 scale_at(const float *own) {
    return v4_make(own[7 * OSN_BLOCK], own[7 * OSN_BLOCK], own[8 * OSN_BLOCK], own[9 * OSN_BLOCK]);
}

OSN_INLINE void follow(const osn_rig *rig, const osn_lanes *pose, bool scaled,
                       const osn_joint *parent, const uint16_t *path, size_t length,
                       osn_joint *joints) {
    const osn_rig_bone *bones = rig->bones;
    v4 position = v4_make(parent->position.x, parent->position.y, parent->position.z, 0);
    v4 rotation = v4_load((const float *)parent + ORIENTATION);
    v4 scale = v4_set(scaled ? parent->scale.x : 1);
    while (length) {
        size_t index = path[--length];
        const osn_rig_bone *bone = &bones[index];
        const float *own = lane_of(pose, index);
        v4 way = v4_add(v4_load(&bone->from_parent.x),
                        v4_make(own[4 * OSN_BLOCK], own[5 * OSN_BLOCK], own[6 * OSN_BLOCK], 0));
        if (scaled) {
            way = v4_mul(way, scale);
            scale = v4_mul(scale, scale_at(own));
        }
        position = v4_add(position, v4_quat_rotate(rotation, way));

        v4 w = v4_add(v4_set(own[0]), v4_set(NEAR_ZERO)), x = v4_set(own[OSN_BLOCK]);
        v4 y = v4_set(own[2 * OSN_BLOCK]), z = v4_set(own[3 * OSN_BLOCK]);
        v4 square = v4_add(v4_fma(x, x, v4_mul(w, w)), v4_fma(z, z, v4_mul(y, y)));
        rotation = v4_mul(v4_quat_mul(rotation, w, x, y, z), v4_div(v4_set(1), v4_sqrt(square)));
        if (osn_joint_is_normalised(bone))
            rotation = v4_quat_normalise(rotation);
        v4_store_transform((float *)&joints[index], position, rotation, scale);
    }
}

void OSN_KERNEL(osn_kernel_follow)(const osn_rig *rig, const osn_lanes *pose, bool scaled,
                                   const osn_joint *parent, const uint16_t *path, size_t length,
                                   osn_joint *joints) {
    if (scaled)
        follow(rig, pose, true, parent, path, length, joints);
    else
        follow(rig, pose, false, parent, path, length, joints);
}

bool OSN_KERNEL(osn_kernel_locate)(const osn_rig *rig, const osn_lanes *pose, bool scaled,
                                   int index, const osn_matrix *matrix, osn_transform *model) {
    const osn_rig_bone *bones = rig->bones;
    v4 rotation = v4_load((const float *)&bones[index].frame);
    v4 scale = v4_load((const float *)&bones[index].model + SCALE - 1);
    for (int at = index; at != OSN_NO_BONE; at = bones[at].parent) {
        const float *own = lane_of(pose, (uint32_t)at);
        rotation = v4_quat_premul(v4_set(own[0]), v4_set(own[OSN_BLOCK]),
                                  v4_set(own[2 * OSN_BLOCK]), v4_set(own[3 * OSN_BLOCK]), rotation);
        if (scaled)
            scale = v4_mul(scale, scale_at(own));
    }
    float square[4];
    v4_store(square, v4_square_length(rotation));
    if (!(square[0] > NEAR_ZERO && square[0] < 1 / NEAR_ZERO))
        return false;
    osn_vec3 at = osn_matrix_point(matrix, bones[index].model.position);
    v4_store_transform((float *)model, v4_make(at.x, at.y, at.z, 0), v4_quat_normalise(rotation),
                       scale);
    return true;
}

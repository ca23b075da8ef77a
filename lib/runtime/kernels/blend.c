/* Setting a pose, and adding offsets to it. */
#include "runtime/kernels/operand.h"
#include "runtime/kernels/slerp.h"

void OSN_KERNEL(osn_kernel_clear)(const osn_blend_target *shared) {
    const osn_blend_target target = *shared;
    for (size_t block = target.blocks.first; block < target.blocks.end; block++)
        EACH_LANE(lane, block, target.end) {
            offset_store(&target.pose[block - target.blocks.first], lane, offset_identity(),
                         target.scaled);
        }
}

void OSN_KERNEL(osn_kernel_drop)(const osn_rig *rig, const uint16_t *kept, bool scaled,
                                 osn_lanes *pose) {
    size_t end = rig->bone_count;
    for (size_t block = 0; block * OSN_BLOCK < end; block++, pose++)
        EACH_LANE(lane, block, end) {
            offset_store(
                pose, lane,
                offset_or_identity(bits_of(kept[block], lane), offset_load(pose, lane, scaled)),
                scaled);
        }
}

void OSN_KERNEL(osn_kernel_normalise)(const osn_blend_target *target) {
    for (size_t block = target->blocks.first; block < target->blocks.end; block++)
        EACH_LANE(lane, block, target->end) {
            float *rotation = (float *)&target->pose[block - target->blocks.first] + lane;
            quat_store(rotation, quat_normalise(quat_load(rotation)));
        }
}

/* Whether sampling straight into the pose has left this vector as it should be. */
OSN_INLINE bool is_in_place(const reader *in, size_t lane, bool scaled) {
    return in->operand.lanes == in->target.pose && in->operand.scaled == scaled &&
           ((int)WIDTH > OSN_GROUP ? in->active & UINT8_MAX && in->active >> OSN_GROUP
                                   : bits_of(in->active, lane));
}

OSN_INLINE void set(const osn_operand *operand, const osn_blend_target *target, bool fused,
                    bool scaled) {
    reader in = start_reading(operand, target, fused);
    in.operand.mask = NULL;
    EACH_BLOCK(in, fused) {
        EACH_LANE(lane, in.block, in.target.end) {
            if (!bits_of(in.active, lane))
                offset_store(in.pose, lane, offset_identity(), scaled);
            else if (fused || !is_in_place(&in, lane, scaled))
                offset_store(in.pose, lane, read_vector(&in, lane, fused, scaled), scaled);
        }
    }
}

void OSN_KERNEL(osn_kernel_set)(const osn_operand *operand, const osn_blend_target *target) {
    SPECIALISE(set, operand, target, target->scaled);
}

void OSN_KERNEL(osn_kernel_sample_rows)(const osn_clip_data *data, float time, osn_blocks blocks,
                                        const uint16_t *wanted, osn_lanes *samples) {
    (void)wanted;
    osn_operand operand = {.data = data, .time = time};
    osn_blend_target target = {.pose = samples,
                               .blocks = blocks,
                               .end = blocks.end * OSN_BLOCK,
                               .scaled = data->scaling != OSN_SCALING_NONE};
    OSN_KERNEL(osn_kernel_set)(&operand, &target);
}

OSN_INLINE void accumulate(osn_lanes *lanes, size_t lane, wide_offset sample, bool scaled) {
    wide_offset pose = offset_load(lanes, lane, scaled);
    pose = (wide_offset){quat_mul(pose.rotation, sample.rotation),
                         vec3_add(pose.translation, sample.translation),
                         vec3_mul(pose.scale, sample.scale)};
    offset_store(lanes, lane, pose, scaled);
}

/* The share of a rotation, by the clip's own rule and on the arc that its track asks for. */
OSN_INLINE wide_quat weigh_rotation(const reader *in, size_t lane, wide_quat rotation, vf weight) {
    vf side = vf_select(vm_from_bits(in->long_arc >> lane), vf_set(1), rotation.w);
    if (!in->operand.data || !in->operand.data->spherical)
        return quat_weigh(rotation, weight, side);
    rotation = quat_scale(rotation, vf_flip(quat_inverse_length(rotation), side));
    return quat_slerp(quat_identity(), rotation, weight, true);
}

OSN_INLINE void add(const osn_operand *operand, const osn_blend_target *target, bool fused,
                    bool scaled) {
    reader in = start_reading(operand, target, fused);
    float link_scale = in.operand.link_scale;
    EACH_BLOCK(in, fused) {
        EACH_LANE(lane, in.block, in.target.end) {
            if (!bits_of(in.active, lane))
                continue;
            wide_offset sample = read_vector(&in, lane, fused, scaled);
            vf weight = read_weight(&in, lane);
            sample.rotation = fused ? quat_weigh(sample.rotation, weight, sample.rotation.w)
                                    : weigh_rotation(&in, lane, sample.rotation, weight);
            sample.translation = vec3_scale(sample.translation, vf_mul(weight, vf_set(link_scale)));
            /* As in Ogre, a link's scale stands in for the weight of the scale. */
            if (link_scale != 1)
                weight =
                    vf_select(vf_less(vf_set(0), vf_abs(weight)), vf_set(link_scale), vf_set(0));
            sample.scale = vec3_lerp(vec3_all(vf_set(1)), sample.scale, weight);
            accumulate(in.pose, lane, sample, scaled);
        }
    }
}

void OSN_KERNEL(osn_kernel_add)(const osn_operand *operand, const osn_blend_target *target) {
    SPECIALISE(add, operand, target, operand->scaled);
}

OSN_INLINE void additive(const osn_operand *operand, const osn_blend_target *target, bool fused,
                         bool scaled) {
    reader in = start_reading(operand, target, fused);
    EACH_BLOCK(in, fused) {
        EACH_LANE(lane, in.block, in.target.end) {
            if (!bits_of(in.active, lane))
                continue;
            wide_offset sample = read_linked(&in, lane, fused, scaled);
            vf weight = vf_min(vf_max(read_weight(&in, lane), vf_set(0)), vf_set(1));
            sample = (wide_offset){quat_weigh(sample.rotation, weight, sample.rotation.w),
                                   vec3_scale(sample.translation, weight),
                                   vec3_lerp(vec3_all(vf_set(1)), sample.scale, weight)};
            accumulate(in.pose, lane, sample, scaled);
        }
    }
}

void OSN_KERNEL(osn_kernel_additive)(const osn_operand *operand, const osn_blend_target *target) {
    SPECIALISE(additive, operand, target, operand->scaled);
}

void OSN_KERNEL(osn_kernel_subtract)(const osn_operand *operand, const osn_blend_target *target) {
    reader in = start_reading(operand, target, false);
    bool scaled = operand->scaled;
    EACH_BLOCK(in, false) {
        EACH_LANE(lane, in.block, in.target.end) {
            if (!bits_of(in.active, lane))
                continue;
            wide_offset base = read_lanes(&in, lane, scaled);
            wide_offset pose = offset_load(in.pose, lane, scaled);
            pose = (wide_offset){quat_mul(quat_conjugate(base.rotation), pose.rotation),
                                 vec3_sub(pose.translation, base.translation),
                                 vec3_div(pose.scale, base.scale)};
            offset_store(in.pose, lane, pose, scaled);
        }
    }
}

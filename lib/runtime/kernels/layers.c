/* Layered blending: a weighted mean within each layer, laid over the layers below. */
#include "runtime/kernels/operand.h"

/* Keeps the share `1 - strength` of the pose, and adds `factor` times the vectors of `above`.
 * Bringing its rotation to the length of the pose's takes one root, where normalising both would
 * take two. */
OSN_INLINE void lay(osn_lanes *pose, size_t lane, wide_offset above, vf strength, vf factor,
                    bool scaled) {
    wide_offset below = offset_load(pose, lane, scaled);
    vf rest = vf_sub(vf_set(1), strength);
    vf ratio = vf_div(quat_dot(below.rotation, below.rotation),
                      vf_max(quat_dot(above.rotation, above.rotation), vf_set(TINY)));
    vf share = vf_mul(vf_flip(strength, quat_dot(below.rotation, above.rotation)), vf_sqrt(ratio));
    wide_offset laid = {quat_fma(above.rotation, share, quat_scale(below.rotation, rest)),
                        vec3_fma(above.translation, factor, vec3_scale(below.translation, rest)),
                        vec3_fma(above.scale, factor, vec3_scale(below.scale, rest))};
    offset_store(pose, lane, laid, scaled);
}

/* The same over the bind pose, which need not be read. */
OSN_INLINE void lay_first(osn_lanes *pose, size_t lane, wide_offset above, vf strength, vf factor,
                          bool scaled) {
    vf rest = vf_sub(vf_set(1), strength);
    vf share = vf_mul(vf_flip(strength, above.rotation.w), quat_inverse_length(above.rotation));
    wide_offset laid = {
        {vf_fma(above.rotation.w, share, rest), vec3_scale(above.rotation.v, share)},
        vec3_scale(above.translation, factor),
        vec3_fma(above.scale, factor, vec3_all(rest))};
    offset_store(pose, lane, laid, scaled);
}

OSN_INLINE wide_offset add_to_sum(wide_offset sum, wide_offset sample, vf weight) {
    /* Taking the side of the sum so far makes the mean follow the shorter arc. */
    vf share = vf_flip(vf_mul(weight, quat_inverse_length(sample.rotation)),
                       quat_dot(sum.rotation, sample.rotation));
    return (wide_offset){quat_fma(sample.rotation, share, sum.rotation),
                         vec3_fma(sample.translation, weight, sum.translation),
                         vec3_fma(sample.scale, weight, sum.scale)};
}

OSN_INLINE void gather(const osn_operand *operand, const osn_blend_target *target, bool fused,
                       bool scaled) {
    reader in = start_reading(operand, target, fused);
    osn_layer *layer = target->layer;
    EACH_BLOCK(in, fused) {
        size_t at = in.block - in.target.blocks.first;
        unsigned touched = layer->touched[at];
        layer->touched[at] = (uint16_t)(touched | in.active);
        EACH_LANE(lane, in.block, in.target.end) {
            if (!bits_of(in.active, lane))
                continue;
            wide_offset sample = read_linked(&in, lane, fused, scaled), sum;
            vf weight = read_layer_weight(&in, lane), total = weight;
            if (bits_of(touched, lane)) {
                sum = add_to_sum(offset_load(&layer->sums[at], lane, scaled), sample, weight);
                total = vf_add(vf_load(&layer->weights[at][lane]), weight);
            } else {
                vf share = vf_mul(weight, quat_inverse_length(sample.rotation));
                sum = (wide_offset){quat_scale(sample.rotation, share),
                                    vec3_scale(sample.translation, weight),
                                    vec3_scale(sample.scale, weight)};
            }
            offset_store(&layer->sums[at], lane, sum, scaled);
            vf_store(&layer->weights[at][lane], total);
        }
    }
}

void OSN_KERNEL(osn_kernel_gather)(const osn_operand *operand, const osn_blend_target *target) {
    SPECIALISE(gather, operand, target, target->scaled);
}

OSN_INLINE void overlay(const osn_operand *operand, const osn_blend_target *target, bool fused,
                        bool scaled) {
    reader in = start_reading(operand, target, fused);
    const osn_layer *layer = target->layer;
    EACH_BLOCK(in, fused) {
        size_t at = in.block - in.target.blocks.first;
        unsigned touched = layer ? layer->touched[at] : 0;
        EACH_LANE(lane, in.block, in.target.end) {
            wide_offset above;
            vf strength, factor, one = vf_set(1);
            if (layer && bits_of(touched, lane)) {
                above = offset_load(&layer->sums[at], lane, scaled);
                vf total = vf_load(&layer->weights[at][lane]);
                if (bits_of(in.active, lane)) {
                    vf weight = read_layer_weight(&in, lane);
                    above = add_to_sum(above, read_linked(&in, lane, fused, scaled), weight);
                    total = vf_add(total, weight);
                }
                strength = vf_min(total, one);
                /* A sum times this is the mean times the strength, even where the total is 0. */
                factor = vf_div(one, vf_max(total, one));
            } else if (bits_of(in.active, lane)) {
                above = read_linked(&in, lane, fused, scaled);
                strength = factor = vf_min(read_layer_weight(&in, lane), one);
            } else {
                if (in.target.blank)
                    offset_store(in.pose, lane, offset_identity(), scaled);
                continue;
            }
            if (in.target.blank)
                lay_first(in.pose, lane, above, strength, factor, scaled);
            else
                lay(in.pose, lane, above, strength, factor, scaled);
        }
    }
}

void OSN_KERNEL(osn_kernel_overlay)(const osn_operand *operand, const osn_blend_target *target) {
    SPECIALISE(overlay, operand, target, target->scaled);
}

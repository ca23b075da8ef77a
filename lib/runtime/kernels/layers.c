/* Layered blending: a weighted mean within each layer, laid over the layers below. */
#include "runtime/kernels/operand.h"

/* A sum of weights counts as at least this, and a rotation's length likewise. */
#define LEAST 1e-9f

/* These kernels wait on their roots and divisions, so the way to each is kept short. */
OSN_INLINE vf square_length(wide_quat q) {
    return vf_add(vf_fma(q.v.x, q.v.x, vf_fma(q.w, q.w, vf_set(LEAST * LEAST))),
                  vf_fma(q.v.z, q.v.z, vf_mul(q.v.y, q.v.y)));
}

/* What a layer lays over the pose. */
typedef struct layer_sum {
    wide_offset sum;
    vf to_mean;  /* the sum times this is the mean */
    vf strength; /* how much of the pose it replaces */
    vf factor;   /* the product of the two */
} layer_sum;

/* Bringing the pose's rotation to the length of the mean's takes one root, where normalising both
 * would take two. The bind pose need not be read. */
OSN_INLINE void lay(osn_lanes *pose, size_t lane, layer_sum above, bool blank, bool scaled) {
    vf rest = vf_sub(vf_set(1), above.strength), keep = vf_mul(rest, above.to_mean);
    wide_quat rotation = above.sum.rotation;
    vf square = square_length(rotation);
    wide_offset laid;
    if (blank) {
        rotation = quat_scale(rotation, vf_flip(above.factor, rotation.w));
        laid = (wide_offset){{vf_fma(vf_sqrt(square), keep, rotation.w), rotation.v},
                             vec3_scale(above.sum.translation, above.factor),
                             vec3_fma(above.sum.scale, above.factor, vec3_all(rest))};
    } else {
        wide_offset below = offset_load(pose, lane, scaled);
        keep = vf_sqrt(vf_mul(square, vf_div(vf_mul(keep, keep), square_length(below.rotation))));
        rotation = quat_scale(rotation, vf_flip(above.factor, quat_dot(below.rotation, rotation)));
        laid = (wide_offset){
            quat_fma(below.rotation, keep, rotation),
            vec3_fma(above.sum.translation, above.factor, vec3_scale(below.translation, rest)),
            vec3_fma(above.sum.scale, above.factor, vec3_scale(below.scale, rest))};
    }
    offset_store(pose, lane, laid, scaled);
}

OSN_INLINE wide_offset add_to_sum(wide_offset sum, wide_offset sample, vf weight) {
    /* Taking the side of the sum so far makes the mean follow the shorter arc. */
    vf share = vf_div(vf_flip(weight, quat_dot(sum.rotation, sample.rotation)),
                      vf_sqrt(square_length(sample.rotation)));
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
                vf share = vf_div(weight, vf_sqrt(square_length(sample.rotation)));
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
            vf one = vf_set(1);
            if (layer && bits_of(touched, lane)) {
                wide_offset sum = offset_load(&layer->sums[at], lane, scaled);
                vf total = vf_load(&layer->weights[at][lane]);
                if (bits_of(in.active, lane)) {
                    vf weight = read_layer_weight(&in, lane);
                    sum = add_to_sum(sum, read_linked(&in, lane, fused, scaled), weight);
                    total = vf_add(total, weight);
                }
                vf to_mean = vf_div(one, vf_max(total, vf_set(LEAST)));
                lay(in.pose, lane,
                    (layer_sum){sum, to_mean, vf_min(total, one), vf_min(to_mean, one)},
                    in.target.blank, scaled);
            } else if (bits_of(in.active, lane)) {
                vf strength = vf_min(read_layer_weight(&in, lane), one);
                lay(in.pose, lane,
                    (layer_sum){read_linked(&in, lane, fused, scaled), one, strength, strength},
                    in.target.blank, scaled);
            } else if (in.target.blank) {
                offset_store(in.pose, lane, offset_identity(), scaled);
            }
        }
    }
}

void OSN_KERNEL(osn_kernel_overlay)(const osn_operand *operand, const osn_blend_target *target) {
    SPECIALISE(overlay, operand, target, target->scaled);
}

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

OSN_INLINE layer_sum of_one(wide_offset sample, vf weight) {
    vf strength = vf_min(weight, vf_set(1));
    return (layer_sum){sample, vf_set(1), strength, strength};
}

OSN_INLINE layer_sum of_several(wide_offset sum, vf total) {
    vf one = vf_set(1), to_mean = vf_div(one, vf_max(total, vf_set(LEAST)));
    return (layer_sum){sum, to_mean, vf_min(total, one), vf_min(to_mean, one)};
}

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

/* A touched vector's sum so far, with `sample` added. */
OSN_INLINE wide_offset extend_sum(const osn_layer *layer, size_t at, size_t lane,
                                  wide_offset sample, vf weight, bool scaled) {
    wide_offset sum = offset_load(&layer->sums[at], lane, scaled);
    /* Taking the side of the sum so far makes the mean follow the shorter arc. */
    vf side = quat_dot(sum.rotation, sample.rotation);
    if (!bits_of(layer->summed[at], lane)) {
        vf first = vf_load(&layer->weights[at][lane]);
        side = vf_mul(side, first);
        sum = (wide_offset){
            quat_scale(sum.rotation, vf_div(first, vf_sqrt(square_length(sum.rotation)))),
            vec3_scale(sum.translation, first), vec3_scale(sum.scale, first)};
    }
    vf share = vf_div(vf_flip(weight, side), vf_sqrt(square_length(sample.rotation)));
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
        if (!touched)
            layer->summed[at] = 0;
        EACH_LANE(lane, in.block, in.target.end) {
            if (!bits_of(in.active, lane))
                continue;
            wide_offset sum = read_linked(&in, lane, fused, scaled);
            vf total = read_layer_weight(&in, lane);
            if (bits_of(touched, lane)) {
                sum = extend_sum(layer, at, lane, sum, total, scaled);
                total = vf_add(vf_load(&layer->weights[at][lane]), total);
                layer->summed[at] |= (uint16_t)(((1u << WIDTH) - 1) << lane);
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
            bool gathered = layer && bits_of(touched, lane), active = bits_of(in.active, lane);
            if (gathered && active) {
                vf weight = read_layer_weight(&in, lane);
                wide_offset sum = extend_sum(layer, at, lane, read_linked(&in, lane, fused, scaled),
                                             weight, scaled);
                vf total = vf_add(vf_load(&layer->weights[at][lane]), weight);
                lay(in.pose, lane, of_several(sum, total), in.target.blank, scaled);
            } else if (gathered) {
                wide_offset sum = offset_load(&layer->sums[at], lane, scaled);
                vf total = vf_load(&layer->weights[at][lane]);
                lay(in.pose, lane,
                    bits_of(layer->summed[at], lane) ? of_several(sum, total) : of_one(sum, total),
                    in.target.blank, scaled);
            } else if (active) {
                vf weight = read_layer_weight(&in, lane);
                lay(in.pose, lane, of_one(read_linked(&in, lane, fused, scaled), weight),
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

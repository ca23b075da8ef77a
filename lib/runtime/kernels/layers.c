/* Layered blending: a weighted mean within each layer, laid over the layers below. */
#include "runtime/kernels/rows.h"

void OSN_KERNEL(osn_kernel_gather)(const osn_play *play, osn_groups groups,
                                   const osn_lanes *samples, osn_layer *layer) {
    vf link_scale = vf_set(play->clip->link_scale);
    EACH_GROUP(group, play->clip, groups) {
        size_t index = group->index - groups.first;
        EACH_LANE(lane) {
            vf weight = vf_max(play_weight(play, group, lane), vf_set(0));
            if (group->tracked != UINT8_MAX)
                weight = vf_mul(weight, lanes_of(group->tracked, lane));
            wide_offset sample = offset_load(&samples[index], lane, true);
            wide_offset sum = offset_load(&layer->sums[index], lane, true);
            /* Taking the side of the sum so far makes the mean follow the arc between rotations. */
            vf share = vf_flip(vf_mul(weight, quat_inverse_length(sample.rotation)),
                               quat_dot(sum.rotation, sample.rotation));
            wide_vec3 scale = vec3_lerp(vec3_all(vf_set(1)), sample.scale, link_scale);
            sum = (wide_offset){
                quat_fma(sample.rotation, share, sum.rotation),
                vec3_fma(sample.translation, vf_mul(weight, link_scale), sum.translation),
                vec3_fma(scale, weight, sum.scale)};
            offset_store(&layer->sums[index], lane, sum, true);
            float *total = &layer->weights[index][lane];
            vf_store(total, vf_add(vf_load(total), weight));
        }
    }
}

void OSN_KERNEL(osn_kernel_overlay)(const osn_layer *layer, bool additive, osn_lanes *pose,
                                    size_t count) {
    vf one = vf_set(1);
    for (size_t i = 0; i < count; i++)
        EACH_LANE(lane) {
            wide_offset sum = offset_load(&layer->sums[i], lane, true);
            wide_offset below = offset_load(&pose[i], lane, true);
            vf total = vf_load(&layer->weights[i][lane]);
            vf strength = vf_min(total, one), rest = vf_sub(one, strength);
            /* A sum times this is the mean times the strength, even where the total is 0. */
            vf shrink = vf_div(one, vf_max(total, one));
            wide_quat mean = quat_normalise(sum.rotation);
            wide_offset above;
            if (additive) {
                wide_quat turn = quat_scale(mean, vf_flip(strength, mean.w));
                turn.w = vf_add(turn.w, rest);
                above = (wide_offset){
                    quat_mul(below.rotation, turn),
                    vec3_fma(sum.translation, shrink, below.translation),
                    vec3_mul(below.scale, vec3_fma(sum.scale, shrink, vec3_all(rest)))};
            } else {
                vf share = vf_flip(strength, quat_dot(below.rotation, mean));
                above = (wide_offset){
                    quat_fma(mean, share, quat_scale(below.rotation, rest)),
                    vec3_fma(sum.translation, shrink, vec3_scale(below.translation, rest)),
                    vec3_fma(sum.scale, shrink, vec3_scale(below.scale, rest))};
            }
            above.rotation = quat_normalise(above.rotation);
            offset_store(&pose[i], lane, above, true);
        }
}

/* Ogre's blending: each state adds its weighted offset to the pose. */
#include "runtime/kernels/rows.h"
#include "runtime/kernels/slerp.h"

/* Weighs all but the rotation. Under a link's scale, that stands in for the scale's weight. */
OSN_INLINE wide_offset weigh_vectors(wide_offset sample, vf weight, float link_scale, bool scaled) {
    sample.translation = vec3_scale(sample.translation, vf_mul(weight, vf_set(link_scale)));
    if (!scaled)
        return sample;
    if (link_scale != 1)
        weight = vf_select(vf_less(vf_set(0), vf_abs(weight)), vf_set(link_scale), vf_set(0));
    sample.scale = vec3_lerp(vec3_all(vf_set(1)), sample.scale, weight);
    return sample;
}

OSN_INLINE void accumulate(osn_lanes *lanes, size_t lane, wide_offset sample, bool scaled) {
    wide_offset pose = offset_load(lanes, lane, scaled);
    pose = (wide_offset){quat_mul(pose.rotation, sample.rotation),
                         vec3_add(pose.translation, sample.translation),
                         vec3_mul(pose.scale, sample.scale)};
    offset_store(lanes, lane, pose, scaled);
}

OSN_INLINE void play_rows(const osn_play *shared, osn_groups groups, osn_lanes *pose, bool first,
                          bool weighted, bool scaled) {
    /* Copies tell the compiler that storing to the pose changes neither. */
    const osn_play play = *shared;
    const osn_clip clip = *play.clip;
    osn_lanes *unset = pose;
    seeker at = {.time = play.time};
    EACH_GROUP(group, &clip, groups) {
        osn_lanes *lanes = &pose[group->index - groups.first];
        if (first)
            set_identity(unset, lanes, scaled);
        unset = lanes + 1;
        seek(&at, group->timeline);
        EACH_LANE(lane) {
            wide_offset sample = sample_row(&clip, group, &at.cursor, lane, scaled);
            if (weighted) {
                vf weight = play_weight(&play, group, lane);
                sample = weigh_vectors(sample, weight, clip.link_scale, scaled);
                sample.rotation = quat_weigh(sample.rotation, weight, sample.rotation.w);
            }
            if (first)
                offset_store(lanes, lane, sample, scaled);
            else
                accumulate(lanes, lane, sample, scaled);
        }
    }
    if (first)
        set_identity(unset, pose + (groups.end - groups.first), scaled);
}

/* Constant arguments give each case a loop of its own, with no test inside. */
OSN_INLINE void play_scaled(const osn_play *play, osn_groups groups, osn_lanes *pose, bool first,
                            bool weighted, bool scaled) {
    if (scaled)
        play_rows(play, groups, pose, first, weighted, true);
    else
        play_rows(play, groups, pose, first, weighted, false);
}

void OSN_KERNEL(osn_kernel_play)(const osn_play *play, osn_groups groups, osn_lanes *pose,
                                 bool first, bool scaled) {
    if (!first)
        play_scaled(play, groups, pose, false, true, scaled && play->clip->scaling);
    else if (osn_play_is_weighted(play))
        play_scaled(play, groups, pose, true, true, scaled);
    else
        play_scaled(play, groups, pose, true, false, scaled);
}

void OSN_KERNEL(osn_kernel_add)(const osn_play *play, osn_groups groups, const osn_lanes *samples,
                                osn_lanes *pose) {
    const osn_clip *clip = play->clip;
    EACH_GROUP(group, clip, groups) {
        size_t index = group->index - groups.first;
        EACH_LANE(lane) {
            vf weight = play_weight(play, group, lane);
            wide_offset sample = weigh_vectors(offset_load(&samples[index], lane, true), weight,
                                               clip->link_scale, true);
            wide_quat turn = sample.rotation;
            vf side = turn.w;
            if (group->long_arc)
                side =
                    vf_select(vf_less(vf_set(0), lanes_of(group->long_arc, lane)), vf_set(1), side);
            if (clip->spherical) {
                turn = quat_scale(turn, vf_flip(quat_inverse_length(turn), side));
                sample.rotation = quat_slerp(quat_identity(), turn, weight, true);
            } else {
                sample.rotation = quat_weigh(turn, weight, side);
            }
            accumulate(&pose[index], lane, sample, true);
        }
    }
}

void OSN_KERNEL(osn_kernel_normalise)(osn_lanes *pose, size_t count) {
    for (size_t i = 0; i < count; i++)
        EACH_LANE(lane) {
            float *rotation = (float *)&pose[i] + lane;
            quat_store(rotation, quat_normalise(quat_load(rotation)));
        }
}

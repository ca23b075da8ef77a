#include "runtime/clip/data.h"

#include "math/curves.h"
#include "runtime/kernels/kernels.h"

#define ONES 1, 1, 1, 1, 1, 1, 1, 1
static _Alignas(32) const float no_rotation[4 * OSN_GROUP] = {ONES};
static _Alignas(32) const float no_scale[3 * OSN_GROUP] = {ONES, ONES, ONES};

const osn_clip_group osn_still_group = {
    .timeline = &osn_still_timeline, .channels = {no_rotation, no_rotation + OSN_GROUP, no_scale}};

static osn_vec3 vector_at(const float *lane, size_t stride) {
    return osn_vec3_make(lane[0], lane[stride], lane[2 * stride]);
}

static osn_quat rotation_at(const float *lane) {
    return osn_quat_make(lane[0], lane[OSN_GROUP], lane[2 * OSN_GROUP], lane[3 * OSN_GROUP]);
}

static osn_transform sample_rows(const osn_clip_data *data, const osn_clip_group *group,
                                 size_t lane, float time) {
    osn_cursor cursor = osn_timeline_seek(group->timeline, time);
    const float *from[OSN_CHANNELS], *to[OSN_CHANNELS];
    for (int channel = 0; channel < OSN_CHANNELS; channel++) {
        from[channel] = osn_group_row(group, channel, cursor.from) + lane;
        to[channel] = osn_group_row(group, channel, cursor.to) + lane;
    }
    osn_transform baked = {osn_vec3_lerp(vector_at(from[OSN_TRANSLATION], OSN_GROUP),
                                         vector_at(to[OSN_TRANSLATION], OSN_GROUP), cursor.u),
                           osn_quat_mix(rotation_at(from[OSN_ROTATION]), 1 - cursor.u,
                                        rotation_at(to[OSN_ROTATION]), cursor.u),
                           {1, 1, 1}};
    size_t stride = data->scaling > OSN_SCALING_UNIFORM ? OSN_GROUP : 0;
    if (data->scaling != OSN_SCALING_NONE)
        baked.scale = osn_vec3_lerp(vector_at(from[OSN_SCALE], stride),
                                    vector_at(to[OSN_SCALE], stride), cursor.u);
    return baked;
}

/* The scalar kernel gives root motion the same bits at every level. It is shown a clip with this
 * one track, so that it skips the block's other group. */
static osn_transform sample_curves(const osn_clip_data *data, uint32_t at, uint32_t index,
                                   float time) {
    osn_clip_block only = data->blocks[at];
    only.tracked = (uint16_t)(1u << index % OSN_BLOCK);
    osn_clip_data track = {.blocks = &only,
                           .groups = data->groups + at,
                           .block_count = 1,
                           .kind = OSN_CLIP_CURVES,
                           .scaling = data->scaling,
                           .spline = data->spline};
    osn_lanes lanes;
    uint32_t block = index / OSN_BLOCK;
    osn_pose_kernels_scalar.sample[OSN_CLIP_CURVES](&track, time, (osn_blocks){block, block + 1},
                                                    NULL, &lanes);
    return osn_lanes_get(&lanes, index % OSN_BLOCK, data->scaling != OSN_SCALING_NONE);
}

bool osn_clip_sample_bone(const osn_clip_data *data, uint32_t index, float time,
                          osn_transform *baked) {
    uint32_t at = osn_clip_seek_block(data, index / OSN_BLOCK), lane = index % OSN_BLOCK;
    bool tracked = at < data->block_count && data->blocks[at].index == index / OSN_BLOCK &&
                   data->blocks[at].tracked >> lane & 1;
    if (!tracked)
        *baked = osn_transform_identity();
    else if (data->kind == OSN_CLIP_ROWS)
        *baked = sample_rows(data, &data->groups[at][lane / OSN_GROUP], lane % OSN_GROUP, time);
    else if (data->kind == OSN_CLIP_CURVES)
        *baked = sample_curves(data, at, index, time);
    else
        *baked = osn_packed_sample_bone(data, index, time);
    return tracked;
}

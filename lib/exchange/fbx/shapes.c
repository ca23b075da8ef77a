/* Blend shape channels as morph targets. A channel with in-between shapes goes from each shape to
 * the next as its percentage rises, so each is a target whose weight rises and falls again. */
#include "exchange/fbx/fbx.h"

#include <math.h>

float osn_fbx_target_weight(const osn_fbx_target *target, float percent) {
    if (percent > target->peak && !isnan(target->above)) {
        float weight = (target->above - percent) / (target->above - target->peak);
        return target->before_last ? weight : fmaxf(weight, 0);
    }
    float weight = (percent - target->below) / (target->peak - target->below);
    return target->below == 0 ? weight : fmaxf(weight, 0);
}

static bool rise_from_zero(osn_fbx_array peaks) {
    for (size_t i = 0; i < peaks.count; i++)
        if (!((float)peaks.items[i] > (i ? (float)peaks.items[i - 1] : 0)))
            return false;
    return true;
}

static bool read_channel(osn_fbx *file, const osn_fbx_object *channel) {
    size_t count = 0, index = 0;
    OSN_FBX_EACH(link, channel, OSN_FBX_SHAPE) {
        count++;
    }
    /* With one shape, some exporters put a weight for each vertex here. */
    osn_fbx_array peaks = {(const double[]){100}, 1};
    if (count > 1 &&
        !osn_fbx_read_array(&file->records, channel->record, "FullWeights", false, &peaks))
        return false;
    bool even = count > 1 && (peaks.count != count || !rise_from_zero(peaks));
    file->scene->warnings[OSN_WARN_IN_BETWEENS] += even;
    double stated =
        osn_fbx_value_at(&file->records, osn_fbx_child(channel->record, "DeformPercent"), 0).number;
    osn_fbx_target target = {
        .channel = channel,
        .percent = (float)osn_fbx_number(file, channel->record, "DeformPercent", stated)};
    OSN_FBX_EACH(link, channel, OSN_FBX_SHAPE) {
        if (index == count)
            break;
        target.shape = link->object;
        target.name = osn_fbx_name(file, index + 1 < count ? link->object : channel);
        target.below = target.peak;
        target.peak =
            (float)(even ? 100.0 * (double)(index + 1) / (double)count : peaks.items[index]);
        index++;
        target.above = index == count ? NAN
                       : even         ? (float)(100.0 * (double)(index + 1) / (double)count)
                                      : (float)peaks.items[index];
        target.before_last = index + 1 == count;
        if (!target.name || !osn_scene_charge(file->scene, 1, sizeof target, file->error) ||
            !OSN_RESERVE(file->scene->env, file->targets.items, file->targets.capacity,
                         file->targets.count + 1, file->error))
            return false;
        file->targets.items[file->targets.count++] = target;
    }
    return true;
}

bool osn_fbx_read_targets(osn_fbx *file, osn_fbx_mesh *mesh) {
    mesh->first_target = file->targets.count;
    OSN_FBX_EACH(blend, mesh->geometry, OSN_FBX_BLEND_SHAPE) {
        OSN_FBX_EACH(channel, blend->object, OSN_FBX_SHAPE_CHANNEL) {
            if (!read_channel(file, channel->object))
                return false;
        }
    }
    mesh->target_count = file->targets.count - mesh->first_target;
    return true;
}

/* Sampling a linear clip's rows. */
#ifndef OSN_RUNTIME_KERNELS_ROWS_H
#define OSN_RUNTIME_KERNELS_ROWS_H

#include "runtime/kernels/wide.h"

/* A time, and where it lies on the timeline that was needed last. */
typedef struct seeker {
    float time;
    const osn_timeline *timeline;
    osn_cursor cursor;
} seeker;

OSN_INLINE void seek(seeker *at, const osn_timeline *timeline) {
    if (timeline == at->timeline)
        return;
    at->timeline = timeline;
    at->cursor = osn_timeline_seek(timeline, at->time);
}

/* A constant channel reads one place twice, which costs less than a branch. */
OSN_INLINE const float *row_of(const osn_clip_group *group, int channel, size_t offset) {
    return group->channels[channel] + (offset & (size_t)(ptrdiff_t)group->moves[channel]);
}

OSN_INLINE wide_vec3 sample_vectors(const osn_clip_group *group, int channel,
                                    const osn_cursor *cursor, size_t lane, size_t stride) {
    return vec3_lerp(vec3_load(row_of(group, channel, cursor->from) + lane, stride),
                     vec3_load(row_of(group, channel, cursor->to) + lane, stride),
                     vf_set(cursor->u));
}

OSN_INLINE wide_offset sample_row(const osn_clip *clip, const osn_clip_group *group,
                                  const osn_cursor *cursor, size_t lane, bool scaled) {
    wide_quat from = quat_load(row_of(group, OSN_ROTATION, cursor->from) + lane);
    wide_quat to = quat_load(row_of(group, OSN_ROTATION, cursor->to) + lane);
    vf u = vf_set(cursor->u);
    size_t scale_stride = clip->scaling > OSN_SCALING_UNIFORM ? OSN_GROUP : 0;
    return (wide_offset){{lerp(from.w, to.w, u), vec3_lerp(from.v, to.v, u)},
                         sample_vectors(group, OSN_TRANSLATION, cursor, lane, OSN_GROUP),
                         scaled ? sample_vectors(group, OSN_SCALE, cursor, lane, scale_stride)
                                : vec3_all(vf_set(1))};
}

/* Runs over a clip's groups within a range. */
#define EACH_GROUP(group, clip, range)                                             \
    for (const osn_clip_group *(group) = osn_clip_seek_group(clip, (range).first), \
                              *last_ = (clip)->groups + (clip)->group_count;       \
         (group) < last_ && (group)->index < (range).end; (group)++)

#endif

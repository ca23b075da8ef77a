/* Sampling any clip into lanes. */
#include "runtime/kernels/rows.h"
#include "runtime/kernels/slerp.h"

enum {
    ROTATION_AT = offsetof(osn_curve_point, rotation) / sizeof(float),
    TRANSLATION_AT = offsetof(osn_curve_point, translation) / sizeof(float),
    SCALE_AT = offsetof(osn_curve_point, scale) / sizeof(float)
};

/* For each lane of a group, the keys on either side of the time. */
typedef struct segments {
    const float *from[OSN_GROUP], *to[OSN_GROUP];
    float u[OSN_GROUP];
} segments;

OSN_INLINE wide_quat gather_quat(const float *const *points, size_t offset) {
    vf rows[4];
    vf_load_rows(rows, points, offset);
    return (wide_quat){rows[0], {rows[1], rows[2], rows[3]}};
}

OSN_INLINE wide_vec3 gather_vec3(const float *const *points, size_t offset) {
    vf rows[4];
    vf_load_rows(rows, points, offset);
    return (wide_vec3){rows[0], rows[1], rows[2]};
}

OSN_INLINE wide_vec3 follow_vectors(const osn_clip *clip, const float *const *from,
                                    const float *const *to, size_t offset, vf u) {
    wide_vec3 start = gather_vec3(from, offset), end = gather_vec3(to, offset);
    if (!clip->in_offset)
        return vec3_lerp(start, end, u);
    vf rest = vf_sub(vf_set(1), u), both = vf_mul(u, rest);
    wide_vec3 point = vec3_lerp(start, end, vf_mul(vf_mul(u, u), vf_fnma(vf_set(2), u, vf_set(3))));
    point = vec3_fma(gather_vec3(from, offset + OSN_POINT_FLOATS), vf_mul(both, rest), point);
    return vec3_fma(gather_vec3(to, offset + clip->in_offset), vf_fnma(both, u, vf_set(0)), point);
}

OSN_INLINE wide_offset follow_curves(const osn_clip *clip, const segments *at, size_t lane) {
    const float *const *from = at->from + lane, *const *to = at->to + lane;
    vf u = vf_load(at->u + lane), shift_and_flip[4];
    vf_load_rows(shift_and_flip, to, TRANSLATION_AT);
    wide_quat turn =
        quat_slerp(gather_quat(from, ROTATION_AT),
                   quat_scale(gather_quat(to, ROTATION_AT), shift_and_flip[3]), u, false);
    if (clip->in_offset) {
        wide_quat inner = quat_slerp(gather_quat(from, OSN_POINT_FLOATS + ROTATION_AT),
                                     gather_quat(to, clip->in_offset + ROTATION_AT), u, false);
        turn = quat_slerp(turn, inner, vf_mul(vf_add(u, u), vf_sub(vf_set(1), u)), false);
    }
    return (wide_offset){turn, follow_vectors(clip, from, to, TRANSLATION_AT, u),
                         clip->scaling == OSN_SCALING_NONE
                             ? vec3_all(vf_set(1))
                             : follow_vectors(clip, from, to, SCALE_AT, u)};
}

static void sample_curves(const osn_clip *clip, float time, osn_groups groups, osn_lanes *samples) {
    /* All keys are found before any is read, so that their cache misses overlap. */
    segments found[OSN_CHUNK_GROUPS], *next = found;
    seeker at = {.time = time};
    EACH_GROUP(group, clip, groups) {
        for (size_t lane = 0; lane < OSN_GROUP; lane++) {
            const osn_curve *curve = &group->curves[lane];
            seek(&at, curve->timeline);
            next->from[lane] = curve->points + at.cursor.from;
            next->to[lane] = curve->points + at.cursor.to;
            next->u[lane] = at.cursor.u;
            OSN_PREFETCH(next->from[lane]);
            OSN_PREFETCH(next->to[lane]);
            OSN_PREFETCH(next->to[lane] + clip->in_offset + TRANSLATION_AT);
        }
        next++;
    }
    const osn_clip_group *group = osn_clip_seek_group(clip, groups.first);
    for (const segments *each = found; each < next; each++, group++)
        EACH_LANE(lane) {
            offset_store(&samples[group->index - groups.first], lane,
                         follow_curves(clip, each, lane), true);
        }
}

void OSN_KERNEL(osn_kernel_sample)(const osn_clip *clip, float time, osn_groups groups,
                                   osn_lanes *samples) {
    osn_lanes *unset = samples;
    seeker at = {.time = time};
    EACH_GROUP(group, clip, groups) {
        osn_lanes *lanes = &samples[group->index - groups.first];
        set_identity(unset, lanes, true);
        unset = lanes + 1;
        if (clip->curved)
            continue;
        seek(&at, group->timeline);
        EACH_LANE(lane) {
            offset_store(lanes, lane, sample_row(clip, group, &at.cursor, lane, true), true);
        }
    }
    set_identity(unset, samples + (groups.end - groups.first), true);
    if (clip->curved)
        sample_curves(clip, time, groups, samples);
}

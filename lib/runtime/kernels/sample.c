/* Sampling any clip into lanes. */
#include "runtime/kernels/rows.h"
#include "runtime/kernels/slerp.h"

#define AT(field) (offsetof(osn_segment_part, field) / sizeof(float))

OSN_INLINE wide_quat gather_quat(const float *const *segments, size_t offset) {
    vf rows[4];
    vf_load_rows(rows, segments, offset);
    return (wide_quat){rows[0], {rows[1], rows[2], rows[3]}};
}

/* `fourth` takes the float that follows each vector. */
OSN_INLINE wide_vec3 gather_vec3(const float *const *segments, size_t offset, vf *fourth) {
    vf rows[4];
    vf_load_rows(rows, segments, offset);
    *fourth = rows[3];
    return (wide_vec3){rows[0], rows[1], rows[2]};
}

/* A polynomial's terms from the first power up, over u. `upper` is where the second power lies. */
OSN_INLINE wide_vec3 slope(const float *const *segments, bool cubic, wide_vec3 first, size_t upper,
                           vf u) {
    if (!cubic)
        return first;
    vf unused;
    wide_vec3 second = gather_vec3(segments, upper, &unused);
    return vec3_fma(vec3_fma(gather_vec3(segments, upper + 4, &unused), u, second), u, first);
}

OSN_INLINE wide_vec3 follow_scale(const float *const *segments, bool spline, vf u) {
    size_t at = spline ? 2 * OSN_PART_FLOATS : OSN_PART_FLOATS;
    vf unused;
    return vec3_fma(slope(segments, spline, gather_vec3(segments, at + 4, &unused), at + 8, u), u,
                    gather_vec3(segments, at, &unused));
}

OSN_INLINE wide_quat follow_arc(const float *const *segments, size_t part, vf u) {
    return quat_slerp_near(gather_quat(segments, part + AT(from)),
                           gather_quat(segments, part + AT(to)), u, true);
}

/* A group's segments, and what one pass over them leaves for the next. */
typedef struct curves {
    const float *segments[OSN_GROUP];
    osn_lanes *lanes;
    _Alignas(32) float u[OSN_GROUP];
    float inner[4 * OSN_GROUP];
} curves;

OSN_INLINE void follow_vectors(const osn_clip *clip, float time, curves *at, size_t lane) {
    const float *const *segments = at->segments + lane;
    vf start, duration;
    wide_vec3 low = gather_vec3(segments, AT(low), &start);
    wide_vec3 high = gather_vec3(segments, AT(high), &duration);
    vf u = vf_min(vf_div(vf_sub(vf_set(time), start), duration), vf_set(1));
    vf_store(at->u + lane, u);
    vec3_store((float *)at->lanes->translation + lane,
               vec3_fma(slope(segments, clip->spline, high, OSN_PART_FLOATS + AT(low), u), u, low));
    vec3_store((float *)at->lanes->scale + lane, clip->scaling == OSN_SCALING_NONE
                                                     ? vec3_all(vf_set(1))
                                                     : follow_scale(segments, clip->spline, u));
}

/* Short passes over all the groups let the processor overlap their waits. */
static void sample_curves(const osn_clip *clip, float time, osn_groups groups, osn_lanes *samples) {
    curves found[OSN_CHUNK_GROUPS], *end = found;
    const osn_timeline *timeline = NULL;
    uint32_t passed = 0;
    EACH_GROUP(group, clip, groups) {
        if (group->timeline != timeline)
            passed = osn_timeline_passed(timeline = group->timeline, time);
        for (size_t lane = 0; lane < OSN_GROUP; lane++)
            end->segments[lane] = group->segments + group->playing[passed][lane];
        end++->lanes = &samples[group->index - groups.first];
    }
    for (curves *at = found; at < end; at++)
        EACH_LANE(lane) {
            follow_vectors(clip, time, at, lane);
        }
    for (curves *at = found; at < end; at++)
        EACH_LANE(lane) {
            vf u = vf_load(at->u + lane);
            quat_store((float *)at->lanes + lane, follow_arc(at->segments + lane, 0, u));
            if (clip->spline)
                quat_store(at->inner + lane, follow_arc(at->segments + lane, OSN_PART_FLOATS, u));
        }
    for (curves *at = found; clip->spline && at < end; at++)
        EACH_LANE(lane) {
            vf u = vf_load(at->u + lane);
            float *outer = (float *)at->lanes + lane;
            quat_store(outer, quat_slerp_near(quat_load(outer), quat_load(at->inner + lane),
                                              vf_mul(vf_add(u, u), vf_sub(vf_set(1), u)), false));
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

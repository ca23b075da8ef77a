/* Sampling a spline or spherical clip. Each lane reads a segment of its own, and wider gathers gain
 * nothing. */
#define OSN_AT_MOST_8_LANES
#include "runtime/kernels/slerp.h"

#define AT(field) (offsetof(osn_segment_part, field) / sizeof(float))

#define EACH_GROUP_LANE(lane) for (size_t lane = 0; (lane) < OSN_GROUP; (lane) += WIDTH)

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
    float *out; /* its first lane in the block */
    float u[OSN_GROUP];
    wide_quat inner[OSN_GROUP / WIDTH];
} curves;

OSN_INLINE void follow_vectors(const osn_clip_data *data, float time, curves *at, size_t lane) {
    const float *const *segments = at->segments + lane;
    vf start, duration;
    wide_vec3 low = gather_vec3(segments, AT(low), &start);
    wide_vec3 high = gather_vec3(segments, AT(high), &duration);
    vf u = vf_min(vf_div(vf_sub(vf_set(time), start), duration), vf_set(1));
    vf_store(at->u + lane, u);
    vec3_store(at->out + 4 * OSN_BLOCK + lane,
               vec3_fma(slope(segments, data->spline, high, OSN_PART_FLOATS + AT(low), u), u, low));
    if (data->scaling != OSN_SCALING_NONE)
        vec3_store(at->out + 7 * OSN_BLOCK + lane, follow_scale(segments, data->spline, u));
}

/* Returns the end of the list. */
static curves *find_segments(const osn_clip_data *data, float time, osn_blocks blocks,
                             const uint16_t *wanted, osn_lanes *samples, curves *end) {
    const osn_timeline *timeline = NULL;
    uint32_t passed = 0;
    for (uint32_t at = osn_clip_seek_block(data, blocks.first);
         at < data->block_count && data->blocks[at].index < blocks.end; at++) {
        size_t block = data->blocks[at].index;
        unsigned active = data->blocks[at].tracked & (wanted ? wanted[block] : ~0u);
        for (size_t half = 0; half < 2; half++) {
            const osn_clip_group *group = &data->groups[at][half];
            if (!(active >> half * OSN_GROUP & UINT8_MAX))
                continue;
            if (group->timeline != timeline)
                passed = osn_timeline_passed(timeline = group->timeline, time);
            for (size_t lane = 0; lane < OSN_GROUP; lane++)
                end->segments[lane] = group->segments + group->playing[passed][lane];
            end++->out = (float *)&samples[block - blocks.first] + half * OSN_GROUP;
        }
    }
    return end;
}

/* Several short passes over all the groups let the processor overlap the groups' dependent
 * operations. */
void OSN_KERNEL(osn_kernel_sample_curves)(const osn_clip_data *data, float time, osn_blocks blocks,
                                          const uint16_t *wanted, osn_lanes *samples) {
    curves found[OSN_CHUNK / OSN_GROUP];
    const curves *end = find_segments(data, time, blocks, wanted, samples, found);
    for (curves *at = found; at < end; at++)
        EACH_GROUP_LANE(lane) {
            follow_vectors(data, time, at, lane);
        }
    for (curves *at = found; at < end; at++)
        EACH_GROUP_LANE(lane) {
            vf u = vf_load(at->u + lane);
            quat_store(at->out + lane, follow_arc(at->segments + lane, 0, u));
            if (data->spline)
                at->inner[lane / WIDTH] = follow_arc(at->segments + lane, OSN_PART_FLOATS, u);
        }
    for (curves *at = found; data->spline && at < end; at++)
        EACH_GROUP_LANE(lane) {
            vf u = vf_load(at->u + lane);
            float *outer = at->out + lane;
            quat_store(outer, quat_slerp_near(quat_load(outer), at->inner[lane / WIDTH],
                                              vf_mul(vf_add(u, u), vf_sub(vf_set(1), u)), false));
        }
}

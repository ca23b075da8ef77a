/* Reading an operand a vector at a time: from a linear clip's rows, or from lanes. */
#ifndef OSN_RUNTIME_KERNELS_OPERAND_H
#define OSN_RUNTIME_KERNELS_OPERAND_H

#include "runtime/kernels/wide.h"

/* An operand on its way through a chunk. It holds copies, which tell the compiler that storing to
 * the pose changes none of them. */
typedef struct reader {
    osn_operand operand;
    osn_blend_target target;
    const osn_clip_block *next, *last;
    const osn_clip_group (*next_groups)[2];
    size_t scale_stride;

    /* The block that it has come to. */
    size_t block;
    osn_lanes *pose;
    const osn_clip_group *groups;
    unsigned tracked, long_arc, active; /* `active` leaves out what the mask does */

    /* Where the time lies on the timeline that was needed last. */
    const osn_timeline *timeline;
    osn_cursor cursor;
} reader;

OSN_INLINE reader start_reading(const osn_operand *operand, const osn_blend_target *target,
                                bool fused) {
    reader in = {.operand = *operand, .target = *target, .block = target->blocks.first};
    const osn_clip_data *data = operand->data;
    if (!fused && !data)
        return in;
    uint32_t first = osn_clip_seek_block(data, target->blocks.first);
    in.next = data->blocks + first;
    in.last = data->blocks + data->block_count;
    in.next_groups = fused ? data->groups + first : NULL;
    in.groups = fused ? *in.next_groups : NULL;
    in.scale_stride = data->scaling > OSN_SCALING_UNIFORM ? OSN_GROUP : 0;
    return in;
}

/* Takes in the block `in->block`, with or without tracks. False past the chunk. */
OSN_INLINE bool enter_block(reader *in, bool fused) {
    if (in->block >= in->target.blocks.end)
        return false;
    in->pose = &in->target.pose[in->block - in->target.blocks.first];
    in->tracked = in->long_arc = 0;
    if (!fused && !in->operand.data) {
        in->tracked = UINT16_MAX;
    } else if (in->next != in->last && in->next->index == in->block) {
        in->tracked = in->next->tracked;
        in->long_arc = in->next++->long_arc;
        if (fused)
            in->groups = *in->next_groups++;
    }
    in->active = in->operand.mask ? in->tracked & in->operand.mask->used[in->block] : in->tracked;
    if (in->operand.wanted)
        in->active &= in->operand.wanted[in->block];
    return true;
}

#define EACH_BLOCK(in, fused) for (; enter_block(&(in), fused); (in).block++)

/* The floats of one channel's first component, on either side of the time. */
typedef struct row_pair {
    const float *from, *to;
} row_pair;

typedef struct group_rows {
    row_pair channels[OSN_CHANNELS];
    float u;
} group_rows;

OSN_INLINE row_pair channel_rows(const osn_clip_group *group, int channel, const osn_cursor *cursor,
                                 size_t lane) {
    return (row_pair){osn_group_row(group, channel, cursor->from) + lane,
                      osn_group_row(group, channel, cursor->to) + lane};
}

OSN_INLINE group_rows find_rows(reader *in, size_t lane) {
    const osn_clip_group *group = &in->groups[lane / OSN_GROUP];
    if (group->timeline != in->timeline) {
        in->timeline = group->timeline;
        in->cursor = osn_timeline_seek(in->timeline, in->operand.time);
    }
    return (group_rows){{channel_rows(group, OSN_ROTATION, &in->cursor, lane % OSN_GROUP),
                         channel_rows(group, OSN_TRANSLATION, &in->cursor, lane % OSN_GROUP),
                         channel_rows(group, OSN_SCALE, &in->cursor, lane % OSN_GROUP)},
                        in->cursor.u};
}

/* A vector of sixteen spans two groups, and any other lies within one. */
typedef struct vector_rows {
    group_rows low, high;
    vf u;
} vector_rows;

OSN_INLINE vf sample_component(const vector_rows *rows, int channel, size_t offset) {
    const row_pair *low = &rows->low.channels[channel];
#if defined(OSN_SIXTEEN_LANES)
    const row_pair *high = &rows->high.channels[channel];
    return lerp(vf_load_halves(low->from + offset, high->from + offset),
                vf_load_halves(low->to + offset, high->to + offset), rows->u);
#else
    return lerp(vf_load(low->from + offset), vf_load(low->to + offset), rows->u);
#endif
}

OSN_INLINE wide_vec3 sample_three(const vector_rows *rows, int channel, size_t first,
                                  size_t stride) {
    return (wide_vec3){sample_component(rows, channel, first),
                       sample_component(rows, channel, first + stride),
                       sample_component(rows, channel, first + 2 * stride)};
}

OSN_INLINE wide_offset read_rows(reader *in, size_t lane, bool scaled) {
    vector_rows rows;
    rows.low = find_rows(in, lane);
    rows.u = vf_set(rows.low.u);
#if defined(OSN_SIXTEEN_LANES)
    rows.high = find_rows(in, OSN_GROUP);
    rows.u = vf_select(vm_from_bits(UINT8_MAX), rows.u, vf_set(rows.high.u));
#endif
    /* Most bones only rotate. */
    bool still = (int)WIDTH <= OSN_GROUP && !in->groups[lane / OSN_GROUP].moves[OSN_TRANSLATION];
    const float *rest = in->groups[lane / OSN_GROUP].channels[OSN_TRANSLATION] + lane % OSN_GROUP;
    wide_vec3 translation =
        still ? (wide_vec3){vf_load(rest), vf_load(rest + OSN_GROUP), vf_load(rest + 2 * OSN_GROUP)}
              : sample_three(&rows, OSN_TRANSLATION, 0, OSN_GROUP);
    return (wide_offset){{sample_component(&rows, OSN_ROTATION, 0),
                          sample_three(&rows, OSN_ROTATION, OSN_GROUP, OSN_GROUP)},
                         translation,
                         scaled ? sample_three(&rows, OSN_SCALE, 0, in->scale_stride)
                                : vec3_all(vf_set(1))};
}

/* The identity, but for the lanes that have a bit. */
OSN_INLINE wide_offset offset_or_identity(unsigned bits, wide_offset offset) {
    vm own = vm_from_bits(bits);
    wide_offset rest = offset_identity();
    return (wide_offset){{vf_select(own, offset.rotation.w, rest.rotation.w),
                          vec3_select(own, offset.rotation.v, rest.rotation.v)},
                         vec3_select(own, offset.translation, rest.translation),
                         vec3_select(own, offset.scale, rest.scale)};
}

OSN_INLINE wide_offset read_lanes(const reader *in, size_t lane, bool scaled) {
    const osn_lanes *lanes = &in->operand.lanes[in->block - in->target.blocks.first];
    wide_offset sample = offset_load(lanes, lane, scaled && in->operand.scaled);
#if defined(OSN_SIXTEEN_LANES)
    /* Sampling may have left one of the two groups unwritten. */
    sample = offset_or_identity(in->active, sample);
#endif
    return sample;
}

/* For a vector with an active bone. */
OSN_INLINE wide_offset read_vector(reader *in, size_t lane, bool fused, bool scaled) {
    return fused ? read_rows(in, lane, scaled) : read_lanes(in, lane, scaled);
}

OSN_INLINE vf read_weight(const reader *in, size_t lane) {
    vf weight = vf_set(in->operand.weight);
    const osn_mask *mask = in->operand.mask;
    return mask ? vf_mul(weight, vf_load(mask->weights + in->block * OSN_BLOCK + lane)) : weight;
}

/* The weight in a layer: never negative, and 0 for a bone without a track. */
OSN_INLINE vf read_layer_weight(const reader *in, size_t lane) {
    vf weight = vf_max(read_weight(in, lane), vf_set(0));
    return vf_select(vm_from_bits(in->tracked >> lane), weight, vf_set(0));
}

/* In a layer, a link's scale acts on the whole offset, before any weight. */
OSN_INLINE wide_offset read_linked(reader *in, size_t lane, bool fused, bool scaled) {
    wide_offset sample = read_vector(in, lane, fused, scaled);
    if (in->operand.link_scale != 1) {
        vf link_scale = vf_set(in->operand.link_scale);
        sample.translation = vec3_scale(sample.translation, link_scale);
        sample.scale = vec3_lerp(vec3_all(vf_set(1)), sample.scale, link_scale);
    }
    return sample;
}

/* Calls `loop(operand, target, fused, scaled)`. Constant arguments give each case a loop of its
 * own, with no test inside. */
#define SPECIALISE(loop, operand, target, scaled)            \
    ((operand)->lanes ? loop(operand, target, false, scaled) \
     : (scaled)       ? loop(operand, target, true, true)    \
                      : loop(operand, target, true, false))

#endif

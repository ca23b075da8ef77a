/* Sampling a packed clip. Tracks are stored without gaps, so they are decoded a full vector at a
 * time however few bones move, and then spread over their bones' lanes. */
#include "runtime/kernels/wide.h"
#include "runtime/packed/format.h"
#include "simd/integers/integers.h"

/* Decoded tracks, a row for each component. Spreading reads a vector past the last track. */
enum { DENSE_ROW = OSN_CHUNK + OSN_BLOCK };
typedef struct dense_tracks {
    _Alignas(64) float rotation[4][DENSE_ROW];
    float translation[3][DENSE_ROW], scale[3][DENSE_ROW];
} dense_tracks;

OSN_INLINE float *dense_channel(dense_tracks *dense, size_t channel) {
    return (float *)dense + (channel == OSN_ROTATION ? 0 : 1 + 3 * channel) * DENSE_ROW;
}

/* A rotation is stored as its stereographic projection p, which is as precise at a half turn as
 * anywhere, and comes back without a square root: with this factor f, it is (f - 1, f * p). */
OSN_INLINE vf projection_factor(wide_vec3 p) {
    return vf_div(vf_set(2), vec3_dot_add(p, p, vf_set(1)));
}

OSN_INLINE void store_vector(float *rows, wide_vec3 v) {
    vf_store(rows, v.x);
    vf_store(rows + DENSE_ROW, v.y);
    vf_store(rows + 2 * DENSE_ROW, v.z);
}

/* A scale is stored less 1. */
OSN_INLINE void store_linear(float *rows, wide_vec3 v, size_t channel) {
    store_vector(rows, channel == OSN_SCALE ? vec3_add(v, vec3_all(vf_set(1))) : v);
}

typedef struct track_span {
    size_t first, end;
} track_span;

OSN_INLINE void decode_constants(const osn_track_list *list, track_span span, int unit,
                                 size_t channel, float *rows) {
    vf factor = vf_set(osn_power_of_two(unit - 31));
    vi low = vi_set((1u << OSN_CONSTANT_SHIFT) - 1);
    for (size_t track = span.first / WIDTH * WIDTH; track < span.end; track += WIDTH) {
        vi first = vi_load(list->words + 4 * track);
        vi second = vi_load(list->words + 4 * (list->count + track));
        vi third = vi_add(vi_shift_left(first, 32 - OSN_CONSTANT_SHIFT),
                          vi_shift_left(vi_and(second, low), 32 - 2 * OSN_CONSTANT_SHIFT));
        wide_vec3 v =
            vec3_scale((wide_vec3){vi_to_float(vi_without(first, low)),
                                   vi_to_float(vi_without(second, low)), vi_to_float(third)},
                       factor);
        if (channel == OSN_ROTATION) {
            vf f = projection_factor(v);
            vf_store(rows + track, vf_sub(f, vf_set(1)));
            store_vector(rows + DENSE_ROW + track, vec3_scale(v, f));
        } else {
            store_linear(rows + track, v, channel);
        }
    }
}

/* The two frames around a time. */
typedef struct frame_pair {
    const uint8_t *from, *to;
    float u;
} frame_pair;

/* One component in both frames. Fields stay where they are in their words, and the step makes up
 * for it, which saves a shift that not every level has. */
typedef struct wide_field {
    vf base, step, from, to;
} wide_field;

OSN_INLINE wide_field read_field(const uint8_t *words, frame_pair frames, const uint8_t *windows,
                                 int unit) {
    vi word = vi_load(words);
    vi end = vi_and(vi_shift_left(word, 23 - OSN_END_SHIFT), vi_set(31u << 23));
    vi start = vi_and(vi_shift_signed(word, OSN_START_SHIFT), vi_set(7));
    vi mask = vi_without(vi_high_bits(start), vi_high_bits(vi_shift_signed(end, 23)));
    vi range =
        vi_and(vi_shift_left(word, 21 - OSN_RANGE_SHIFT), vi_set((OSN_RANGE_CODES - 1u) << 21));
    vi least_range = vi_set(osn_float_bits(osn_power_of_two(unit + OSN_LEAST_RANGE)));
    vi base = vi_and(word, vi_set(UINT32_MAX << OSN_RANGE_SHIFT));
    vi_places places = vi_prepare_places(vi_and(word, vi_set(OSN_PLACE_MASK)));
    return (wide_field){vf_mul(vi_to_float(base), vf_set(osn_power_of_two(unit - 31))),
                        vi_as_float(vi_sub(vi_add(range, least_range), end)),
                        vi_to_float(vi_and(vi_pick(frames.from, windows, places), mask)),
                        vi_to_float(vi_and(vi_pick(frames.to, windows, places), mask))};
}

/* What one step of an earlier component's field adds to a later component. */
typedef struct wide_shear {
    vf yx, zx, zy;
} wide_shear;

OSN_INLINE wide_shear read_shear(const uint8_t *words, vf x_step, vf y_step) {
    vi word = vi_load(words), top = vi_set(UINT32_MAX << (32 - OSN_SHEAR_BITS));
    vf factor = vf_set(osn_power_of_two(OSN_SHEAR_POWER - 31)), x = vf_mul(x_step, factor);
    return (wide_shear){
        vf_mul(vi_to_float(vi_and(word, top)), x),
        vf_mul(vi_to_float(vi_and(vi_shift_left(word, OSN_SHEAR_BITS), top)), x),
        vf_mul(vi_to_float(vi_shift_left(word, 2 * OSN_SHEAR_BITS)), vf_mul(y_step, factor))};
}

OSN_INLINE wide_vec3 dequantise(wide_vec3 field, wide_vec3 base, wide_vec3 step, wide_shear shear) {
    wide_vec3 own = {vf_fma(field.x, step.x, base.x), vf_fma(field.y, step.y, base.y),
                     vf_fma(field.z, step.z, base.z)};
    return (wide_vec3){own.x, vf_fma(field.x, shear.yx, own.y),
                       vf_fma(field.y, shear.zy, vf_fma(field.x, shear.zx, own.z))};
}

/* The lerp of the two unit quaternions, on the shorter arc. */
OSN_INLINE void store_rotation(float *rows, wide_vec3 from, wide_vec3 to, float u) {
    vf from_factor = projection_factor(from), to_factor = projection_factor(to);
    vf from_w = vf_sub(from_factor, vf_set(1)), to_w = vf_sub(to_factor, vf_set(1));
    vf side = vf_fma(vf_mul(from_factor, to_factor), vec3_dot(from, to), vf_mul(from_w, to_w));
    vf from_share = vf_set(1 - u), to_share = vf_flip(vf_set(u), side);
    vf_store(rows, vf_fma(to_w, to_share, vf_mul(from_w, from_share)));
    store_vector(rows + DENSE_ROW, vec3_fma(to, vf_mul(to_factor, to_share),
                                            vec3_scale(from, vf_mul(from_factor, from_share))));
}

OSN_INLINE void decode_moving(const osn_track_list *list, track_span span, frame_pair rows,
                              int unit, size_t channel, float *out) {
    const uint8_t *tables = osn_list_windows(list), *first_words = list->words;
    size_t plane = 4 * list->count;
    for (size_t track = span.first / WIDTH * WIDTH; track < span.end; track += WIDTH) {
        const uint8_t *table = tables + track / OSN_BLOCK * OSN_WINDOW_TABLE_BYTES;
        const uint8_t *windows = table + 2 + track % OSN_BLOCK / OSN_WINDOW_TRACKS;
        const uint8_t *words = first_words + 4 * track;
        size_t place = osn_load_u16(table);
        frame_pair frames = {rows.from + place, rows.to + place, rows.u};
        wide_field x = read_field(words, frames, windows, unit);
        wide_field y = read_field(words + plane, frames, windows + OSN_WINDOWS / 3, unit);
        wide_field z = read_field(words + 2 * plane, frames, windows + 2 * OSN_WINDOWS / 3, unit);
        wide_shear shear = read_shear(words + 3 * plane, x.step, y.step);
        wide_vec3 base = {x.base, y.base, z.base}, step = {x.step, y.step, z.step};
        wide_vec3 from = {x.from, y.from, z.from}, to = {x.to, y.to, z.to};
        if (channel == OSN_ROTATION)
            store_rotation(out + track, dequantise(from, base, step, shear),
                           dequantise(to, base, step, shear), rows.u);
        else
            store_linear(out + track,
                         dequantise(vec3_lerp(from, to, vf_set(rows.u)), base, step, shear),
                         channel);
    }
}

/* Blocks of one chunk, counted from its start. */
typedef struct chunk_range {
    size_t first, end, all;
    size_t bones; /* from the chunk's start to the rig's end */
} chunk_range;

OSN_INLINE unsigned mask_of(const osn_track_list *list, size_t block) {
    return osn_load_u16(list->masks + 2 * block);
}

OSN_INLINE track_span span_of(const osn_track_list *list, chunk_range range) {
    track_span span = {0, list->count};
    for (size_t block = 0; block < range.first; block++)
        span.first += osn_count_bits(mask_of(list, block));
    for (size_t block = range.end; block < range.all; block++)
        span.end -= osn_count_bits(mask_of(list, block));
    span.end = span.end > span.first ? span.end : 0;
    return span;
}

/* Where each list's next track lies, as its tracks are spread. */
typedef struct channel_cursor {
    const float *constant, *moving;
} channel_cursor;

OSN_INLINE channel_cursor decode_channel(const osn_part *part, size_t channel, chunk_range range,
                                         frame_pair frames, dense_tracks dense[2]) {
    const osn_track_list *constant = &part->constant[channel], *moving = &part->moving[channel];
    track_span constants = span_of(constant, range), movers = span_of(moving, range);
    float *constant_rows = dense_channel(&dense[0], channel);
    float *moving_rows = dense_channel(&dense[1], channel);
    int unit = osn_part_unit(part, channel);
    decode_moving(moving, movers, frames, unit, channel, moving_rows);
    decode_constants(constant, constants, unit, channel, constant_rows);
    return (channel_cursor){constant_rows + constants.first, moving_rows + movers.first};
}

OSN_INLINE void expand_into(wide_quat *value, bool four, unsigned bits, const float **rows) {
    if (!bits)
        return;
    vf_expansion lanes = vf_prepare_expansion(bits);
    const float *x = *rows + (four ? DENSE_ROW : 0);
    if (four)
        value->w = vf_expand(value->w, lanes, *rows);
    value->v =
        (wide_vec3){vf_expand(value->v.x, lanes, x), vf_expand(value->v.y, lanes, x + DENSE_ROW),
                    vf_expand(value->v.z, lanes, x + 2 * DENSE_ROW)};
    *rows += osn_count_bits(bits);
}

OSN_INLINE void spread_channel(const osn_part *part, size_t channel, chunk_range range,
                               channel_cursor next, osn_lanes *lanes) {
    const osn_track_list constant = part->constant[channel], moving = part->moving[channel];
    for (size_t block = range.first; block < range.end; block++, lanes++) {
        unsigned constants = mask_of(&constant, block), movers = mask_of(&moving, block);
        EACH_LANE(lane, block, range.bones) {
            wide_quat value = {vf_set(1), vec3_all(vf_set(channel == OSN_SCALE ? 1 : 0))};
            expand_into(&value, channel == OSN_ROTATION, bits_of(constants, lane), &next.constant);
            expand_into(&value, channel == OSN_ROTATION, bits_of(movers, lane), &next.moving);
            if (channel == OSN_ROTATION)
                quat_store((float *)lanes->rotation + lane, value);
            else
                vec3_store((float *)(channel == OSN_SCALE ? lanes->scale : lanes->translation) +
                               lane,
                           value.v);
        }
    }
}

/* Finds what the clip stores for some blocks of one chunk, around a time. */
OSN_INLINE chunk_range seek(const osn_clip_data *data, float time, osn_blocks blocks,
                            osn_part *part, frame_pair *frames) {
    const osn_packed_clip *clip = (const osn_packed_clip *)data;
    osn_segment segment =
        osn_segment_at(clip, osn_first_time_from(clip->segments, OSN_SEGMENT_ENTRY_BYTES,
                                                 clip->segment_count, time));
    size_t chunk = blocks.first / OSN_CHUNK_BLOCKS, skipped = chunk * OSN_CHUNK_BLOCKS;
    chunk_range range = {blocks.first - skipped, blocks.end - skipped,
                         osn_chunk_blocks(data->rig->block_count, chunk),
                         data->rig->bone_count - chunk * OSN_CHUNK};
    osn_part_read(part, segment.first_byte + osn_load_u32(segment.parts + 4 * chunk), range.all);
    osn_cursor cursor = osn_segment_seek(&segment, time);
    *frames = (frame_pair){part->rows + cursor.from * part->row_bytes,
                           part->rows + cursor.to * part->row_bytes, cursor.u};
    return range;
}

void OSN_KERNEL(osn_kernel_sample_packed)(const osn_clip_data *data, float time, osn_blocks blocks,
                                          const uint16_t *wanted, osn_lanes *samples) {
    for (; wanted && blocks.first < blocks.end && !wanted[blocks.first]; samples++)
        blocks.first++;
    while (wanted && blocks.first < blocks.end && !wanted[blocks.end - 1])
        blocks.end--;
    if (blocks.first == blocks.end)
        return;
    osn_part part;
    frame_pair frames;
    chunk_range range = seek(data, time, blocks, &part, &frames);

    /* Spreading makes loads that span two recent stores, which stall. So both channels are decoded
     * before either is spread. */
    dense_tracks dense[2];
    channel_cursor rotations = decode_channel(&part, OSN_ROTATION, range, frames, dense);
    channel_cursor translations = decode_channel(&part, OSN_TRANSLATION, range, frames, dense);
    if (data->scaling != OSN_SCALING_NONE)
        spread_channel(&part, OSN_SCALE, range,
                       decode_channel(&part, OSN_SCALE, range, frames, dense), samples);
    spread_channel(&part, OSN_ROTATION, range, rotations, samples);
    spread_channel(&part, OSN_TRANSLATION, range, translations, samples);
}

#if defined(OSN_LEVEL_SCALAR)
/* The one track that a list has for a lane of the range's block, or none. */
OSN_INLINE track_span track_of(const osn_track_list *list, chunk_range range, size_t lane) {
    unsigned mask = mask_of(list, range.first);
    if (!(mask >> lane & 1))
        return (track_span){0, 0};
    size_t track = span_of(list, range).first + osn_count_bits(mask & ((1u << lane) - 1));
    return (track_span){track, track + 1};
}

/* Leaves the components as they are if the lane has no track. */
OSN_INLINE void decode_lane(const osn_part *part, size_t channel, chunk_range range, size_t lane,
                            frame_pair frames, float *components) {
    float rows[4 * DENSE_ROW];
    int unit = osn_part_unit(part, channel);
    track_span span = track_of(&part->moving[channel], range, lane);
    if (span.end)
        decode_moving(&part->moving[channel], span, frames, unit, channel, rows);
    else if ((span = track_of(&part->constant[channel], range, lane)).end)
        decode_constants(&part->constant[channel], span, unit, channel, rows);
    for (size_t i = 0; span.end && i < (channel == OSN_ROTATION ? 4u : 3u); i++)
        components[i] = rows[i * DENSE_ROW + span.first];
}

osn_transform osn_packed_sample_bone(const osn_clip_data *data, uint32_t index, float time) {
    uint32_t block = index / OSN_BLOCK, lane = index % OSN_BLOCK;
    osn_part part;
    frame_pair frames;
    chunk_range range = seek(data, time, (osn_blocks){block, block + 1}, &part, &frames);
    float q[4] = {1, 0, 0, 0}, t[3] = {0, 0, 0}, s[3] = {1, 1, 1};
    decode_lane(&part, OSN_ROTATION, range, lane, frames, q);
    decode_lane(&part, OSN_TRANSLATION, range, lane, frames, t);
    if (data->scaling != OSN_SCALING_NONE)
        decode_lane(&part, OSN_SCALE, range, lane, frames, s);
    return (osn_transform){{t[0], t[1], t[2]}, {q[0], q[1], q[2], q[3]}, {s[0], s[1], s[2]}};
}
#endif

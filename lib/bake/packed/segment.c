/* Writing a segment, in the layout of runtime/packed/format.h. */
#include "bake/packed/packer.h"

size_t osn_put_zeros(osn_buffer *out, size_t count) {
    size_t start = out->size;
    unsigned char *room = count ? osn_buffer_room(out, count) : NULL;
    if (room) {
        memset(room, 0, count);
        out->size += count;
    }
    return start;
}

/* The tracks of one chunk that have one channel and one form. */
typedef struct track_list {
    size_t count;
    uint32_t tracks[OSN_CHUNK];
    uint16_t masks[OSN_CHUNK_BLOCKS];
    uint16_t starts[3][OSN_CHUNK]; /* of each field, in bits from the start of the row */
} track_list;

static void find_tracks(const osn_segment_coder *coder, size_t chunk, size_t channel,
                        osn_track_form form, track_list *list) {
    *list = (track_list){0};
    for (size_t i = 0; i < OSN_CHUNK && chunk * OSN_CHUNK + i < coder->packer->bones; i++) {
        size_t track = (chunk * OSN_CHUNK + i) * OSN_CHANNELS + channel;
        if (coder->tracks[track].form != form)
            continue;
        list->tracks[list->count++] = (uint32_t)track;
        list->masks[i / OSN_BLOCK] |= (uint16_t)(1u << i % OSN_BLOCK);
    }
}

/* Sixteen tracks' x fields lie together, then their y and z. Returns the row's length in bits. */
static unsigned place_fields(const osn_segment_coder *coder, track_list *list, unsigned bits) {
    for (size_t first = 0; first < list->count; first += OSN_BLOCK)
        for (size_t axis = 0; axis < 3; axis++)
            for (size_t i = first; i < first + OSN_BLOCK && i < list->count; i++) {
                list->starts[axis][i] = (uint16_t)bits;
                bits += coder->tracks[list->tracks[i]].widths[axis];
            }
    return bits;
}

static unsigned window_of(const track_list *list, size_t axis, size_t i) {
    return list->starts[axis][i - i % OSN_WINDOW_TRACKS] / 8u;
}

static uint32_t moving_word(const osn_segment_coder *coder, const track_list *list, size_t word,
                            size_t i) {
    const osn_packed_track *track = &coder->tracks[list->tracks[i]];
    if (word == 3 || !track->widths[word])
        return track->words[word];
    unsigned start = list->starts[word][i];
    return track->words[word] | (start / 8 - window_of(list, word, i)) |
           start % 8 << OSN_START_SHIFT | (start % 8 + track->widths[word]) << OSN_END_SHIFT;
}

static void write_list(const osn_segment_coder *coder, const track_list *list, size_t blocks,
                       bool moving, osn_buffer *out) {
    for (size_t block = 0; list->count && block < blocks; block++)
        osn_put_number(out, list->masks[block], 2);
    for (size_t word = 0; word < (moving ? OSN_MOVING_WORDS : OSN_CONSTANT_WORDS); word++)
        for (size_t i = 0; i < list->count; i++)
            osn_put_number(out,
                           moving ? moving_word(coder, list, word, i)
                                  : coder->tracks[list->tracks[i]].words[word],
                           4);
    for (size_t first = 0; moving && first < list->count; first += OSN_BLOCK) {
        unsigned place = window_of(list, 0, first);
        osn_put_number(out, place, 2);
        for (size_t axis = 0; axis < 3; axis++)
            for (size_t i = first; i < first + OSN_BLOCK; i += OSN_WINDOW_TRACKS)
                osn_put_number(out, i < list->count ? window_of(list, axis, i) - place : 0, 1);
    }
}

static void write_fields(const osn_segment_coder *coder, const track_list *list, uint8_t *rows,
                         size_t row_bytes) {
    for (size_t i = 0; i < list->count; i++) {
        osn_packed_track track = coder->tracks[list->tracks[i]];
        osn_track_frames frames = osn_coder_frames(coder, list->tracks[i]);
        osn_quantise(&track, &frames, 0, coder->quantised);
        for (size_t axis = 0; axis < 3; axis++)
            for (size_t frame = 0; track.widths[axis] && frame < frames.count; frame++) {
                uint8_t *at = rows + frame * row_bytes + list->starts[axis][i] / 8;
                for (uint32_t bits = coder->quantised->fields[axis][frame]
                                     << list->starts[axis][i] % 8;
                     bits; bits >>= 8)
                    *at++ |= (uint8_t)bits;
            }
    }
}

static void write_part(const osn_segment_coder *coder, size_t chunk, osn_buffer *out) {
    size_t blocks = osn_chunk_blocks(coder->packer->rig->block_count, chunk);
    size_t header = osn_put_zeros(out, OSN_PART_HEADER_BYTES);
    track_list constant, moving[OSN_CHANNELS];
    unsigned bits = 0;
    for (size_t channel = 0; channel < OSN_CHANNELS; channel++) {
        find_tracks(coder, chunk, channel, OSN_CONSTANT, &constant);
        find_tracks(coder, chunk, channel, OSN_MOVING, &moving[channel]);
        bits = place_fields(coder, &moving[channel], bits);
        write_list(coder, &constant, blocks, false, out);
        write_list(coder, &moving[channel], blocks, true, out);
        osn_patch_number(out, header + 2 * channel, constant.count | moving[channel].count << 8, 2);
        osn_patch_number(out, header + OSN_PART_UNITS_AT + channel,
                         (uint64_t)(coder->units[chunk][channel] - OSN_LEAST_UNIT), 1);
    }
    size_t row_bytes = (bits + 7) / 8;
    osn_patch_number(out, header + OSN_PART_ROW_BYTES_AT, row_bytes, 2);
    size_t rows = osn_put_zeros(out, row_bytes * coder->frame_count);
    for (size_t channel = 0; !out->failed && channel < OSN_CHANNELS; channel++)
        write_fields(coder, &moving[channel], out->data + rows, row_bytes);
}

static osn_scaling scaling_of(const osn_segment_coder *coder) {
    osn_scaling scaling = OSN_SCALING_NONE;
    for (size_t i = 0; i < coder->packer->bones; i++) {
        const osn_packed_track *track = &coder->tracks[i * OSN_CHANNELS + OSN_SCALE];
        bool leaf = (size_t)coder->packer->rig->bones[i].subtree_end == i + 1;
        if (track->form != OSN_AT_BIND_POSE)
            scaling = osn_scaling_max(scaling, track->uniform ? OSN_SCALING_UNIFORM
                                               : leaf         ? OSN_SCALING_LEAVES
                                                              : OSN_SCALING_ANY);
    }
    return scaling;
}

osn_scaling osn_write_segment(const osn_segment_coder *coder, osn_buffer *out) {
    size_t start = out->size, chunks = osn_chunk_count(coder->packer->rig->block_count);
    osn_put_float(out, coder->times[0]);
    osn_put_float(out, coder->rate);
    osn_put_number(out, coder->frame_count, 2);
    size_t parts = osn_put_zeros(out, 4 * chunks);
    for (size_t i = 0; coder->rate == 0 && i < coder->frame_count; i++)
        osn_put_float(out, coder->times[i]);
    for (size_t chunk = 0; chunk < chunks; chunk++) {
        osn_patch_number(out, parts + 4 * chunk, out->size - start, 4);
        write_part(coder, chunk, out);
    }
    return scaling_of(coder);
}

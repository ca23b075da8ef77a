/* Checking a file's bytes before they are played. The kernel is safe, and gives finite numbers, for
 * any bits in a track's words and in the rows, so those are left to the checksum. */
#include "runtime/packed/format.h"

#include "base/hash.h"

#include <math.h>

/* Four sums run side by side, since each step waits for a multiplication. A step is one to one, so
 * damage within one word always shows. */
uint64_t osn_packed_checksum(const uint8_t *file, size_t size) {
    uint64_t a = osn_load_u64(file), b = osn_load_u64(file + 8), c = 1, d = 2;
    size_t at = OSN_PACKED_CHECKSUM_AT + 8;
    for (; size - at >= 32; at += 32) {
        a = osn_hash_word(a, osn_load_u64(file + at));
        b = osn_hash_word(b, osn_load_u64(file + at + 8));
        c = osn_hash_word(c, osn_load_u64(file + at + 16));
        d = osn_hash_word(d, osn_load_u64(file + at + 24));
    }
    uint64_t sum = osn_hash_word(osn_hash_word(osn_hash_word(osn_hash_word(0, a), b), c), d);
    for (; at < size; at++)
        sum = osn_hash_word(sum, file[at]);
    return sum;
}

static bool masks_agree(const osn_part *part, size_t channel, size_t blocks,
                        const uint8_t *tracked) {
    size_t constants = 0, movers = 0;
    for (size_t at = 0; at < 2 * blocks; at += 2) {
        unsigned constant = osn_load_u16(part->constant[channel].masks + at);
        unsigned moving = osn_load_u16(part->moving[channel].masks + at);
        if (constant & moving || (constant | moving) & ~(unsigned)osn_load_u16(tracked + at))
            return false;
        constants += osn_count_bits(constant);
        movers += osn_count_bits(moving);
    }
    return constants == part->constant[channel].count && movers == part->moving[channel].count;
}

static bool windows_fit(const osn_track_list *list, size_t row_bytes) {
    const uint8_t *table = osn_list_windows(list);
    for (size_t track = 0; track < list->count; track += OSN_BLOCK, table += OSN_WINDOW_TABLE_BYTES)
        for (size_t i = 0; i < OSN_WINDOWS; i++)
            if ((size_t)osn_load_u16(table) + table[2 + i] > row_bytes)
                return false;
    return true;
}

/* Moves `*at` past a part, which must lie before `size`. */
static const char *check_part(const uint8_t *bytes, size_t *at, size_t size, size_t blocks,
                              size_t frames, const uint8_t *tracked) {
    const uint8_t *header = bytes + *at;
    if (size - *at < OSN_PART_HEADER_BYTES)
        return "a part runs past the clip's end";
    uint64_t length =
        OSN_PART_HEADER_BYTES + (uint64_t)frames * osn_load_u16(header + OSN_PART_ROW_BYTES_AT);
    for (size_t list = 0; list < (size_t)2 * OSN_CHANNELS; list++)
        length += osn_list_bytes(header[list], blocks, list % 2);
    if (length > size - *at)
        return "a part runs past the clip's end";
    *at += (size_t)length;
    osn_part part;
    osn_part_read(&part, header, blocks);
    for (size_t channel = 0; channel < OSN_CHANNELS; channel++) {
        if (osn_part_unit(&part, channel) >
            (channel == OSN_ROTATION ? OSN_MOST_ROTATION_UNIT : OSN_MOST_UNIT))
            return "a channel's unit is out of range";
        if (!masks_agree(&part, channel, blocks, tracked))
            return "a list of tracks does not match its bones";
        if (!windows_fit(&part.moving[channel], part.row_bytes))
            return "a track lies outside its row";
    }
    return NULL;
}

static bool times_are_sound(const osn_segment *segment, float end) {
    if (!isfinite(segment->start) || !isfinite(end) || !isfinite(segment->rate) ||
        segment->rate < 0 || end < segment->start)
        return false;
    if (segment->rate > 0)
        return true;
    for (size_t i = 1; i < segment->frame_count; i++)
        if (!(osn_load_f32(segment->times + 4 * i) > osn_load_f32(segment->times + 4 * i - 4)))
            return false;
    return osn_load_f32(segment->times) == segment->start &&
           osn_load_f32(segment->times + (size_t)4 * (segment->frame_count - 1)) == end;
}

/* Every offset must lead just past what came before. Nothing can then overlap, so checking costs no
 * more than the file's size. */
static const char *check_segment(const osn_packed_clip *clip, size_t index, size_t *at, size_t size,
                                 const uint8_t *tracked) {
    size_t blocks = clip->data.rig->block_count, chunks = osn_chunk_count(blocks), start = *at;
    if (osn_load_u32(clip->segments + index * OSN_SEGMENT_ENTRY_BYTES + 4) != start)
        return "a segment is not where the table says";
    if (size - start < OSN_SEGMENT_HEADER_BYTES + 4 * chunks)
        return "a segment runs past the clip's end";
    osn_segment segment = osn_segment_at(clip, index);
    size_t header = OSN_SEGMENT_HEADER_BYTES + 4 * chunks +
                    (segment.rate > 0 ? 0 : (size_t)4 * segment.frame_count);
    if (size - start < header)
        return "a segment runs past the clip's end";
    if (!segment.frame_count || segment.frame_count > OSN_MOST_FRAMES ||
        !times_are_sound(&segment, osn_segment_end(clip, index)) ||
        (index && segment.start != osn_segment_end(clip, index - 1)))
        return "its frames are not in order of time";
    *at += header;
    const char *fault = NULL;
    for (size_t chunk = 0; !fault && chunk < chunks; chunk++)
        fault = osn_load_u32(segment.parts + 4 * chunk) != *at - start
                    ? "a part is not where the table says"
                    : check_part(clip->segments, at, size, osn_chunk_blocks(blocks, chunk),
                                 segment.frame_count, tracked + chunk * 2 * OSN_CHUNK_BLOCKS);
    return fault;
}

const char *osn_packed_clip_check(const osn_packed_clip *clip, size_t size,
                                  const uint8_t *tracked) {
    if (!clip->segment_count || clip->segment_count > size / OSN_SEGMENT_ENTRY_BYTES)
        return "its table of segments does not fit";
    size_t at = (size_t)clip->segment_count * OSN_SEGMENT_ENTRY_BYTES;
    const char *fault = NULL;
    for (size_t i = 0; !fault && i < clip->segment_count; i++)
        fault = check_segment(clip, i, &at, size, tracked);
    return fault || at == size ? fault : "bytes follow its last segment";
}

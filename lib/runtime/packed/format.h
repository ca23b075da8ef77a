/* The layout of an .osn file, for its reader, its writer and the kernel. docs/packed.md gives every
 * field. Numbers are little-endian and unaligned. */
#ifndef OSN_RUNTIME_PACKED_FORMAT_H
#define OSN_RUNTIME_PACKED_FORMAT_H

#include "base/bits.h"
#include "runtime/clip/data.h"

#define OSN_PACKED_MAGIC "\x89OSN\r\n\x1A\n"

enum {
    OSN_PACKED_VERSION = 1,

    OSN_PACKED_MAGIC_BYTES = 8,
    OSN_PACKED_SIZE_AT = 12,
    OSN_PACKED_CHECKSUM_AT = 16,
    OSN_PACKED_FLAGS_AT = 24,
    OSN_PACKED_BONES_AT = 28,
    OSN_PACKED_BINDING_AT = 32,
    OSN_PACKED_CLIPS_AT = 40,
    OSN_PACKED_TOLERANCE_AT = 44,
    OSN_PACKED_HEADER_BYTES = 48,
    /* Zeros at the end of a file. Vector loads reach this far past what they need. */
    OSN_PACKED_PADDING = 64,

    OSN_PACKED_HAS_RIG = 1,
    OSN_PACKED_CUMULATIVE = 2,

    OSN_PACKED_INHERITS_ORIENTATION = 1,
    OSN_PACKED_INHERITS_SCALE = 2,
    OSN_PACKED_HAS_SCALE = 4,
    OSN_PACKED_NO_PARENT = 0xFFFF,

    OSN_PACKED_SCALING_MASK = 3,
    OSN_PACKED_SPHERICAL = 4,

    OSN_SEGMENT_ENTRY_BYTES = 8,
    OSN_SEGMENT_HEADER_BYTES = 10,
    OSN_PART_UNITS_AT = 6,
    OSN_PART_ROW_BYTES_AT = 9,
    OSN_PART_HEADER_BYTES = 11,
    OSN_MOST_FRAMES = 256, /* in one segment */

    /* A channel's values lie within its unit, which is 2 to a power in this range. */
    OSN_LEAST_UNIT = -40,
    OSN_MOST_UNIT = 60,
    OSN_MOST_ROTATION_UNIT = 2
};

/* Covers every byte of a file of at least a header's size, but for the checksum's own. */
uint64_t osn_packed_checksum(const uint8_t *file, size_t size);

/* A constant track is two words: x and y in their top 21 bits, and z in the bits left over.
 *
 * A moving track is a word for each component, and one for its shear. Each frame has a row of bits,
 * in which a component has a field of up to 24. Its value is base + range * field / 2^width. */
enum {
    OSN_CONSTANT_WORDS = 2,
    OSN_CONSTANT_SHIFT = 11,

    OSN_MOVING_WORDS = 4,
    OSN_MOST_WIDTH = 24,
    /* The field is the bits from `start` up to `end` of the four bytes at `place` in its window. */
    OSN_PLACE_MASK = 15,
    OSN_START_SHIFT = 4,
    OSN_END_SHIFT = 7,
    /* The range is a float of four exponent and two mantissa bits, from 2^-14 units up. */
    OSN_RANGE_SHIFT = 12,
    OSN_RANGE_CODES = 64,
    OSN_LEAST_RANGE = -14,
    /* The base is the word's top 20 bits, as a signed share of the unit. It overlaps the range,
     * which a component without a field has no other use for. */
    OSN_BASE_SHIFT = 18,

    /* A joint mostly rotates about one axis, which is seldom x, y or z. So y adds a multiple of x's
     * field, and z of both, and their own fields hold what is left. The three multiples are signed
     * shares of 8, in 11, 11 and 10 bits. */
    OSN_SHEAR_POWER = 3,
    OSN_SHEAR_BITS = 11,

    /* Sixteen tracks have a place in the row, and from there one window of 16 bytes for each
     * component of every four. */
    OSN_WINDOW_TRACKS = 4,
    OSN_WINDOWS = 3 * OSN_BLOCK / OSN_WINDOW_TRACKS,
    OSN_WINDOW_TABLE_BYTES = 2 + OSN_WINDOWS
};

static inline float osn_power_of_two(int power) {
    return osn_float_from_bits((uint32_t)(power + 127) << 23);
}

typedef struct osn_packed_clip {
    osn_clip_data data;
    const uint8_t *segments; /* for each, its end time and its offset from here */
    uint32_t segment_count;
    float error;
    size_t file_bytes; /* of its record */
    osn_shared *file;  /* keeps the bytes */
} osn_packed_clip;

/* A run of frames with ranges of its own. It shares its first frame's time with the one before. */
typedef struct osn_segment {
    float start, rate; /* frames a second, or 0 if the times are listed */
    uint32_t frame_count;
    const uint8_t *first_byte;
    const uint8_t *parts; /* for each chunk of the rig, an offset from the first byte */
    const uint8_t *times;
} osn_segment;

static inline size_t osn_chunk_count(size_t block_count) {
    return (block_count + OSN_CHUNK_BLOCKS - 1) / OSN_CHUNK_BLOCKS;
}

static inline size_t osn_chunk_blocks(size_t block_count, size_t chunk) {
    size_t left = block_count - chunk * OSN_CHUNK_BLOCKS;
    return left < OSN_CHUNK_BLOCKS ? left : OSN_CHUNK_BLOCKS;
}

static inline osn_segment osn_segment_at(const osn_packed_clip *clip, size_t index) {
    const uint8_t *at =
        clip->segments + osn_load_u32(clip->segments + index * OSN_SEGMENT_ENTRY_BYTES + 4);
    const uint8_t *parts = at + OSN_SEGMENT_HEADER_BYTES;
    return (osn_segment){osn_load_f32(at),
                         osn_load_f32(at + 4),
                         osn_load_u16(at + 8),
                         at,
                         parts,
                         parts + 4 * osn_chunk_count(clip->data.rig->block_count)};
}

static inline float osn_segment_end(const osn_packed_clip *clip, size_t index) {
    return osn_load_f32(clip->segments + index * OSN_SEGMENT_ENTRY_BYTES);
}

/* Rounding may put an evenly spaced segment's last frame a little off its end. */
static inline float osn_frame_time(const osn_segment *segment, size_t frame) {
    return segment->rate > 0 ? (float)(segment->start + (double)frame / segment->rate)
                             : osn_load_f32(segment->times + 4 * frame);
}

/* In `count` sorted floats that lie `stride` bytes apart: the first at or after a time, or else the
 * last. It takes no branch on the time, which a crowd would mispredict. */
static inline size_t osn_first_time_from(const uint8_t *times, size_t stride, size_t count,
                                         float time) {
    size_t first = 0;
    for (; count > 1; count -= count / 2)
        first +=
            (size_t)(osn_load_f32(times + (first + count / 2 - 1) * stride) < time) * (count / 2);
    return first;
}

/* The frames on either side of a time. */
static inline osn_cursor osn_even_frames_seek(float start, float rate, uint32_t count, float time) {
    float place = (time - start) * rate, last = (float)(count - 1);
    place = place > 0 ? place : 0;
    place = place < last ? place : last;
    uint32_t from = (uint32_t)place;
    return (osn_cursor){from, from + (from + 1 < count), place - (float)from};
}

static inline osn_cursor osn_frames_between(size_t to, float from_time, float to_time, float time) {
    float u = to ? (time - from_time) / (to_time - from_time) : 0;
    u = u > 0 ? u : 0;
    return (osn_cursor){to - (to > 0), to, u < 1 ? u : 1};
}

static inline osn_cursor osn_segment_seek(const osn_segment *segment, float time) {
    if (segment->rate > 0)
        return osn_even_frames_seek(segment->start, segment->rate, segment->frame_count, time);
    size_t to = osn_first_time_from(segment->times, 4, segment->frame_count, time);
    return osn_frames_between(to, osn_load_f32(segment->times + 4 * (to - (to > 0))),
                              osn_load_f32(segment->times + 4 * to), time);
}

/* The tracks of one channel that are constant, or that move, without gaps. */
typedef struct osn_track_list {
    size_t count;
    const uint8_t *masks; /* for each block of the chunk, 16 bits that say whose they are */
    const uint8_t *words; /* every track's first word, then every second one, and so on */
} osn_track_list;

/* One chunk of the rig in one segment. A channel that is in neither list is at the bind pose. */
typedef struct osn_part {
    osn_track_list constant[OSN_CHANNELS], moving[OSN_CHANNELS];
    const uint8_t *units, *rows;
    size_t row_bytes;
} osn_part;

static inline const uint8_t *osn_list_windows(const osn_track_list *moving) {
    return moving->words + moving->count * OSN_MOVING_WORDS * 4;
}

static inline size_t osn_list_bytes(size_t count, size_t blocks, bool moving) {
    size_t windows = (count + OSN_BLOCK - 1) / OSN_BLOCK * OSN_WINDOW_TABLE_BYTES;
    return (count ? 2 * blocks : 0) +
           (moving ? count * OSN_MOVING_WORDS * 4 + windows : count * OSN_CONSTANT_WORDS * 4);
}

static inline const uint8_t *osn_list_read(osn_track_list *list, const uint8_t *at, size_t count,
                                           size_t blocks, bool moving) {
    static const uint8_t nobody[2 * OSN_CHUNK_BLOCKS];
    *list = (osn_track_list){count, count ? at : nobody, at + 2 * blocks};
    return at + osn_list_bytes(count, blocks, moving);
}

static inline void osn_part_read(osn_part *part, const uint8_t *header, size_t blocks) {
    const uint8_t *at = header + OSN_PART_HEADER_BYTES;
    for (size_t channel = 0; channel < OSN_CHANNELS; channel++) {
        at = osn_list_read(&part->constant[channel], at, header[2 * channel], blocks, false);
        at = osn_list_read(&part->moving[channel], at, header[2 * channel + 1], blocks, true);
    }
    part->units = header + OSN_PART_UNITS_AT;
    part->row_bytes = osn_load_u16(header + OSN_PART_ROW_BYTES_AT);
    part->rows = at;
}

static inline int osn_part_unit(const osn_part *part, size_t channel) {
    return part->units[channel] + OSN_LEAST_UNIT;
}

/* Checks every offset and count that the kernel follows, within the `size` bytes at `segments`.
 * Returns what is wrong, or NULL. `tracked` has 16 bits for each block of the rig. */
const char *osn_packed_clip_check(const osn_packed_clip *clip, size_t size, const uint8_t *tracked);

#endif

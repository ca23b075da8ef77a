/* Packing an exact clip. The steps, in order: choose the times of its frames (frames.c), cut them
 * into segments (clip.c), give each track of a segment as few bits as the tolerance allows
 * (bit_rates.c, quantise.c), and write the segment (segment.c). What was written is then played and
 * measured against the exact clip (measure.c). Only the scalar kernels run, so that every machine
 * writes the same bytes. */
#ifndef OSN_BAKE_PACKED_PACKER_H
#define OSN_BAKE_PACKED_PACKER_H

#include "base/buffer.h"
#include "runtime/clip/clip.h"
#include "runtime/packed/format.h"
#include "runtime/rig/joint.h"

typedef struct osn_pack_settings {
    float tolerance, skin_distance;
    bool (*advance)(void *user, float share, osn_error *error); /* of the clip; false cancels */
    void *user;
} osn_pack_settings;

typedef struct osn_packed_keys {
    osn_buffer bytes; /* the table of segments, and the segments */
    uint32_t segment_count;
    osn_scaling scaling;
    float error;
} osn_packed_keys;

/* The link's scale goes into the keys. The caller frees `keys->bytes`, even after a failure. */
bool osn_pack_clip(const osn_clip *clip, const osn_pack_settings *settings, osn_packed_keys *keys,
                   osn_error *error);

/* The rest is for the files of this folder. Bones go by index, and offsets are baked. */

typedef struct osn_time_list {
    float *times;
    size_t count, capacity;
} osn_time_list;

typedef struct osn_packer {
    const osn_env *env;
    osn_error *error;
    const osn_clip *clip;
    const osn_rig *rig;
    size_t bones;
    float limit;        /* the tolerance, less its margins */
    float extent;       /* how far from the origin any skin gets */
    osn_time_list keys; /* between two of these, every track is smooth */
    size_t most_times;  /* keys and frames whose poses may be in memory together */
    float *skins;       /* each bone's reach */

    /* Scratch. */
    osn_arena arena;
    osn_lanes *lanes;
    osn_transform *offsets, *earlier, *ends[2];
    osn_joint *wanted, *got;
    float *angles;
    osn_time_list checks;
} osn_packer;

/* measure.c */
bool osn_packer_init(osn_packer *packer, const osn_clip *clip, float skin_distance,
                     osn_error *error);
void osn_packer_free(osn_packer *packer);
bool osn_time_list_add(const osn_packer *packer, osn_time_list *list, float time);
bool osn_time_list_sort(const osn_packer *packer, osn_time_list *list); /* and drops repeats */
size_t osn_packer_keys_before(const osn_packer *packer, float time);

void osn_sample_exact(const osn_packer *packer, float time, osn_transform *offsets);
void osn_sample_clip(const osn_packer *packer, const osn_clip_data *data, float time,
                     osn_transform *offsets);
void osn_follow_bones(const osn_packer *packer, const osn_transform *offsets, osn_joint *joints);
float osn_worst_gap(const osn_packer *packer, const osn_joint *wanted, const osn_joint *got);

/* How far `offsets` are from the exact clip at a time. Infinite for what is not a number. */
float osn_error_at(const osn_packer *packer, float time, const osn_transform *offsets);

/* Between two frames, as the kernel does it. */
osn_transform osn_mix_frames(const osn_transform *from, const osn_transform *to, float u);

/* The times at which to measure: the frames, the keys among them, and `pieces` steps from each of
 * those to the next, or more where bones rotate far. */
bool osn_list_checks(const osn_packer *packer, const float *frames, size_t count, unsigned pieces,
                     osn_time_list *checks);

/* frames.c. Without `thin`, every key is a frame. Either way, unquantised frames stay well within
 * the limit. */
bool osn_plan_frames(osn_packer *packer, bool thin, osn_time_list *frames);
bool osn_fail_too_fine(const osn_packer *packer);

/* quantise.c. One channel of one bone in one segment. */
typedef enum osn_track_form { OSN_AT_BIND_POSE, OSN_CONSTANT, OSN_MOVING } osn_track_form;

typedef struct osn_packed_track {
    osn_track_form form;
    bool uniform; /* a scale whose y and z repeat x */
    uint8_t widths[3];
    uint32_t words[OSN_MOVING_WORDS]; /* without the places of their fields */
} osn_packed_track;

/* A frame of a track: a projected rotation, a translation, or a scale less 1. */
typedef struct osn_track_value {
    float at[3];
} osn_track_value;

typedef struct osn_track_frames {
    const osn_track_value *values;
    size_t count;
    size_t channel;
    int unit;
} osn_track_frames;

typedef struct osn_quantised {
    osn_track_value values[OSN_MOST_FRAMES];
    uint32_t fields[3][OSN_MOST_FRAMES];
} osn_quantised;

/* A `step` above 0 first chooses the form and the widths that are that fine. */
void osn_quantise(osn_packed_track *track, const osn_track_frames *frames, float step,
                  osn_quantised *out);

/* One bone's values from its offsets, which lie `stride` apart, and one channel's way back. */
void osn_project_offsets(const osn_transform *offsets, size_t stride, size_t count,
                         osn_track_value *values);
void osn_unproject(osn_track_value value, size_t channel, osn_transform *offset);

/* bit_rates.c. A segment on its way. Tracks go by bone, and then by channel. */
typedef struct osn_segment_coder {
    osn_packer *packer;
    const float *times;
    size_t frame_count;
    float rate; /* or 0 if the times are listed */
    osn_packed_track *tracks;
    osn_track_value *values;    /* by track, and then by frame */
    float *levers;              /* for each track, the error that a change of 1 can cause */
    int (*units)[OSN_CHANNELS]; /* by chunk */
    osn_quantised *quantised;   /* scratch */
    osn_arena arena;
} osn_segment_coder;

/* Free it even after a failure. */
bool osn_coder_init(osn_segment_coder *coder, osn_packer *packer, const float *times, size_t count);
osn_track_frames osn_coder_frames(const osn_segment_coder *coder, size_t track);

/* About how many bytes some of its frames would take as a segment of their own. */
size_t osn_coder_estimate(const osn_segment_coder *coder, size_t first, size_t count);

/* Sets the rate and the tracks, so that the error at each of `checks` is within `limit`. */
bool osn_choose_bit_rates(osn_segment_coder *coder, const osn_time_list *checks, float limit);

/* segment.c. Appends the segment, and returns the kind of its scales. */
osn_scaling osn_write_segment(const osn_segment_coder *coder, osn_buffer *out);

static inline void osn_put_number(osn_buffer *out, uint64_t value, size_t bytes) {
    uint8_t stored[8];
    osn_store_number(stored, value, bytes);
    osn_buffer_append(out, stored, bytes);
}

static inline void osn_put_float(osn_buffer *out, float value) {
    osn_put_number(out, osn_float_bits(value), 4);
}

static inline void osn_patch_number(osn_buffer *out, size_t at, uint64_t value, size_t bytes) {
    if (!out->failed)
        osn_store_number(out->data + at, value, bytes);
}

/* Returns where they start. */
size_t osn_put_zeros(osn_buffer *out, size_t count);

#endif

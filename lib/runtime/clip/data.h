/* An animation's keys, baked for one bind pose. All skeletons that have that pose share them. */
#ifndef OSN_RUNTIME_CLIP_DATA_H
#define OSN_RUNTIME_CLIP_DATA_H

#include "base/sort.h"
#include "runtime/clip/timeline.h"
#include "runtime/rig/rig.h"

#include <ossein/track.h>

enum { OSN_ROTATION, OSN_TRANSLATION, OSN_SCALE, OSN_CHANNELS };

typedef enum osn_clip_kind {
    OSN_CLIP_ROWS,   /* linear: each key is a row with the moving channels of many groups */
    OSN_CLIP_CURVES, /* spline or spherical: each track keeps its own segments */
    OSN_CLIP_PACKED, /* quantised, in the bytes of an .osn file: see runtime/packed/format.h */
    OSN_CLIP_KINDS
} osn_clip_kind;

/* Spline and spherical clips keep each track's own keys, since added keys would bend their curves.
 * A track is a row of segments, with one before its first key and one after its last, and a segment
 * is one to three of these parts. Vectors are polynomials in the share of the segment that has
 * passed, lowest power first. */
typedef struct osn_segment_part {
    /* The keys, on the arc to take; in a spline's second part, its tangents. */
    float from[4], to[4];
    float low[3], start; /* two terms of the translation, and in the first part the times */
    float high[3], duration;
} osn_segment_part;
typedef struct osn_segment_scale {
    float terms[4][4];
} osn_segment_scale;
enum { OSN_PART_FLOATS = sizeof(osn_segment_part) / sizeof(float) };

/* Eight bones of an exact clip. Its timeline has the key times of them all. */
typedef struct osn_clip_group {
    const osn_timeline *timeline;
    union {
        const float *channels[OSN_CHANNELS]; /* in the first row, or alone if constant */
        struct {
            const float *segments;
            const uint32_t (*playing)[OSN_GROUP]; /* by keys passed: each segment, in floats */
        };
    };
    int8_t moves[OSN_CHANNELS]; /* a mask for the row's offset: -1, or 0 if constant */
} osn_clip_group;

/* A block with at least one track. */
typedef struct osn_clip_block {
    uint16_t index;
    uint16_t tracked, long_arc; /* a bit for each lane */
} osn_clip_block;

typedef struct osn_clip_listener {
    uint32_t index;
    int handle;
    osn_track_listener_fn *listener;
    void *user;
} osn_clip_listener;

typedef struct osn_clip_data {
    osn_shared shared;
    const osn_clip_block *blocks;      /* by index */
    const osn_clip_group (*groups)[2]; /* for each of the blocks; a group without tracks is still */
    uint32_t block_count;
    osn_clip_kind kind;
    osn_scaling scaling; /* up to UNIFORM, rows hold one scale for the three axes */
    bool fused;          /* rows, on the shorter arc, with no listener: blended as it is sampled */
    bool spline, spherical;
    uint32_t listener_count;
    const osn_clip_listener *listeners; /* by index */
    const osn_rig *rig;                 /* that it was baked with, and holds */
    size_t bytes;
} osn_clip_data;

/* The rows of a group that rests in the bind pose. */
extern const osn_clip_group osn_still_group;

/* A constant channel reads one place twice, which costs less than a branch. */
static inline const float *osn_group_row(const osn_clip_group *group, int channel, size_t offset) {
    return group->channels[channel] + (offset & (size_t)(ptrdiff_t)group->moves[channel]);
}

/* The first of the clip's blocks at or after an index. */
static inline uint32_t osn_clip_seek_block(const osn_clip_data *data, uint32_t index) {
    size_t at;
    OSN_SEARCH(at, index ? data->block_count : 0, data->blocks[at].index < index);
    return (uint32_t)at;
}

/* One bone's baked offset, before listeners and the link's scale. Its rotation need not have unit
 * length. False, with the identity, if the bone has no track. */
bool osn_clip_sample_bone(const osn_clip_data *data, uint32_t index, float time,
                          osn_transform *baked);

#endif

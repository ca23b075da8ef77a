/* An animation baked for one rig. */
#ifndef OSN_RUNTIME_CLIP_H
#define OSN_RUNTIME_CLIP_H

#include "runtime/clip/timeline.h"
#include "runtime/rig/rig.h"

enum { OSN_ROTATION, OSN_TRANSLATION, OSN_SCALE, OSN_CHANNELS };

/* Spline and spherical clips keep each track's own keys, since added keys would bend their curves.
 * A track is a row of segments, with one before its first key and one after its last, and a segment
 * is one to three of these parts. Vectors are polynomials in the share of the segment that has
 * passed, lowest power first. */
typedef struct osn_segment_part {
    float from[4],
        to[4];           /* the keys, on the arc to take; in a spline's second part, its controls */
    float low[3], start; /* two terms of the translation, and in the first part the times */
    float high[3], duration;
} osn_segment_part;
typedef struct osn_segment_scale {
    float terms[4][4];
} osn_segment_scale;
enum { OSN_PART_FLOATS = sizeof(osn_segment_part) / sizeof(float) };

/* A group with at least one track. Its timeline has the key times of them all. In a linear clip a
 * key is a row with the changing channels of all the groups on that timeline. */
typedef struct osn_clip_group {
    const float *channels[OSN_CHANNELS]; /* in the first row, or alone if constant */
    const osn_timeline *timeline;
    const float *segments;
    const uint32_t (*playing)[OSN_GROUP]; /* by keys passed: each lane's segment, in floats */
    uint16_t index;
    int8_t moves[OSN_CHANNELS]; /* a mask for the row's offset: -1, or 0 if constant */
    uint8_t tracked, long_arc;  /* a bit for each lane */
} osn_clip_group;

typedef struct osn_clip_listener {
    uint32_t slot;
    int handle;
    osn_track_listener_fn *listener;
    void *user;
} osn_clip_listener;

/* A state that has no bones to play has a clip without groups. */
typedef struct osn_clip {
    float length, link_scale;
    const osn_clip_group *groups; /* by index */
    uint32_t group_count;
    osn_scaling scaling; /* up to UNIFORM, rows hold one scale for the three axes */
    bool plain;          /* linear, on the shorter arc, unheard: sampled and blended in one pass */
    bool curved, spline, spherical;
    bool baked; /* from a skeleton, rather than added to a set of states */
    uint32_t order, listener_count;
    const osn_clip_listener *listeners; /* by slot */
    const char *name;
    const osn_animation *animation; /* for osn_states_apply */
} osn_clip;

/* The first of the clip's groups at or after an index. */
static inline const osn_clip_group *osn_clip_seek_group(const osn_clip *clip, uint32_t index) {
    uint32_t low = 0;
    for (uint32_t high = index ? clip->group_count : 0; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (clip->groups[middle].index < index)
            low = middle + 1;
        else
            high = middle;
    }
    return clip->groups + low;
}

#endif

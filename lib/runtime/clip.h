/* An animation baked for one rig. */
#ifndef OSN_RUNTIME_CLIP_H
#define OSN_RUNTIME_CLIP_H

#include "runtime/rig.h"
#include "runtime/timeline.h"

enum { OSN_ROTATION, OSN_TRANSLATION, OSN_SCALE, OSN_CHANNELS };

/* Spline and spherical clips keep each track's own keys, since added keys would bend their curves.
 * A key is one of these, and for a spline one or two more for its controls. */
typedef struct osn_curve_point {
    float rotation[4];
    float translation[3];
    float flip; /* -1 where the way here from the key before takes the other side of the sphere */
    float scale[3];
    float unused;
} osn_curve_point;
enum { OSN_POINT_FLOATS = sizeof(osn_curve_point) / sizeof(float) };

typedef struct osn_curve {
    const osn_timeline *timeline;
    const float *points;
} osn_curve;

/* A group with at least one track. In a linear clip its tracks share their key times, and a key is
 * a row with the changing channels of all the groups on that timeline. */
typedef struct osn_clip_group {
    const float *channels[OSN_CHANNELS]; /* in the first row, or alone if constant */
    const osn_timeline *timeline;
    const osn_curve *curves; /* for each lane, in place of the two above */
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
    osn_scaling scaling; /* below ANY, rows hold one scale for the three axes */
    bool plain;          /* linear, on the shorter arc, unheard: sampled and blended in one pass */
    bool curved, spherical;
    bool baked;        /* from a skeleton, rather than added to a set of states */
    uint8_t in_offset; /* floats from a spline's point to its incoming control, else 0 */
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

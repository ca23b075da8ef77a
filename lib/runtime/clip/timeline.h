/* Key times with a table that finds any time in about one step. There is no cursor, so seeking and
 * playing backward cost the same as playing on. */
#ifndef OSN_RUNTIME_CLIP_TIMELINE_H
#define OSN_RUNTIME_CLIP_TIMELINE_H

#include "base/arena.h"

typedef struct osn_timeline {
    const float *times;      /* sorted, and followed by infinity */
    const uint32_t *buckets; /* for each equal slice of time, its first key */
    float start, buckets_per_second, last_bucket;
    uint32_t count;
    size_t stride; /* floats from one key's data to the next */
} osn_timeline;

/* Offsets, in floats, of the data on either side of a time. */
typedef struct osn_cursor {
    size_t from, to;
    float u;
} osn_cursor;

/* For data that never changes. */
extern const osn_timeline osn_still_timeline;

const osn_timeline *osn_timeline_make(osn_arena *arena, const float *times, size_t count,
                                      size_t stride, osn_error *error);

static inline uint32_t osn_timeline_bucket(const osn_timeline *timeline, float time) {
    float place = (time - timeline->start) * timeline->buckets_per_second;
    place = place > 0 ? place : 0;
    return (uint32_t)(place < timeline->last_bucket ? place : timeline->last_bucket);
}

/* How many keys come before `time`. */
static inline uint32_t osn_timeline_passed(const osn_timeline *timeline, float time) {
    const float *times = timeline->times;
    const uint32_t *bucket = &timeline->buckets[osn_timeline_bucket(timeline, time)];
    uint32_t next = bucket[0];
    for (uint32_t end = bucket[1]; end - next > 1;) {
        uint32_t middle = next + (end - next) / 2;
        if (times[middle] < time)
            next = middle;
        else
            end = middle;
    }
    return next + (times[next] < time);
}

static inline osn_cursor osn_timeline_seek(const osn_timeline *timeline, float time) {
    const float *times = timeline->times;
    uint32_t next = osn_timeline_passed(timeline, time);
    uint32_t from = next - (next > 0), to = next - (next == timeline->count);
    float u = from == to ? 0 : (time - times[from]) / (times[to] - times[from]);
    return (osn_cursor){from * timeline->stride, to * timeline->stride, u < 1 ? u : 1};
}

#endif

#include "runtime/clip/timeline.h"

#include "base/report.h"

#include <math.h>
#include <string.h>

/* A float holds every bucket's number exactly up to here. */
enum { MOST_BUCKETS = 1 << 23 };

const osn_timeline osn_still_timeline = {
    (const float[]){0, INFINITY}, (const uint32_t[]){0, 1}, 0, 0, 0, 1, 0};

const osn_timeline *osn_timeline_make(osn_arena *arena, const float *times, size_t count,
                                      size_t stride, osn_error *error) {
    if (count >= UINT32_MAX) {
        osn_error_set(error, OSN_ERROR_LIMIT, "a track has more keys than can be played");
        return NULL;
    }
    /* Two buckets for each key keep evenly spaced keys apart, whatever the rounding. */
    size_t bucket_count = count < MOST_BUCKETS / 2 ? 2 * count : MOST_BUCKETS;
    osn_timeline *timeline;
    float *copy;
    uint32_t *buckets;
    if (!OSN_ARENA_ARRAY(arena, timeline, 1, error) ||
        !OSN_ARENA_ARRAY(arena, copy, count + 1, error) ||
        !OSN_ARENA_ARRAY(arena, buckets, bucket_count + 1, error))
        return NULL;
    memcpy(copy, times, count * sizeof *copy);
    copy[count] = INFINITY;
    float span = copy[count - 1] - copy[0], rate = span > 0 ? (float)bucket_count / span : 0;
    *timeline = (osn_timeline){copy,
                               buckets,
                               copy[0],
                               isfinite(rate) ? rate : 0,
                               (float)(bucket_count - 1),
                               (uint32_t)count,
                               stride};
    size_t filled = 0;
    for (size_t i = 0; i <= count; i++) {
        size_t bucket = i < count ? osn_timeline_bucket(timeline, copy[i]) : bucket_count;
        while (filled <= bucket)
            buckets[filled++] = (uint32_t)i;
    }
    return timeline;
}

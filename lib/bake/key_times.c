/* The union of tracks' key times. */
#include "bake/keys.h"

#include <math.h>

static bool make_room(const osn_bake *bake, osn_key_times *list, size_t count) {
    return OSN_RESERVE(bake->arena->env, list->times, list->capacity, count, bake->error);
}

static void merge(const float *a, size_t a_count, const float *b, size_t b_count,
                  osn_key_times *both) {
    size_t count = 0;
    for (size_t i = 0, j = 0; i < a_count || j < b_count;) {
        float left = i < a_count ? a[i] : INFINITY, right = j < b_count ? b[j] : INFINITY;
        both->times[count++] = left < right ? left : right;
        i += left <= right;
        j += right <= left;
    }
    both->count = count;
}

bool osn_key_times_unite(const osn_bake *bake, const osn_key_times *a, const osn_key_times *b,
                         osn_key_times *both) {
    if (!make_room(bake, both, a->count + b->count))
        return false;
    merge(a->times, a->count, b->times, b->count, both);
    return true;
}

bool osn_key_times_add_track(const osn_bake *bake, osn_key_times *list, const osn_bake_track *track,
                             osn_key_times *spare) {
    if (!make_room(bake, list, list->count + track->key_count) ||
        !make_room(bake, spare, list->count + track->key_count))
        return false;
    float *own = list->times + list->count;
    size_t count = 0;
    for (size_t i = 0; i < track->key_count; i++)
        if (i < 2 || track->keys[i].time != track->keys[i - 2].time)
            own[count++] = track->keys[i].time;
    merge(list->times, list->count, own, count, spare);
    osn_key_times_swap(list, spare);
    return true;
}

void osn_key_times_swap(osn_key_times *a, osn_key_times *b) {
    osn_key_times held = *a;
    *a = *b;
    *b = held;
}

#include "runtime/skinning/influences.h"

#include <float.h>
#include <math.h>

size_t osn_influences_insert(osn_influence *list, size_t length, size_t room, osn_influence entry) {
    size_t at = length;
    for (; at > 0 && list[at - 1].weight <= entry.weight; at--)
        if (at < room)
            list[at] = list[at - 1];
    if (at < room)
        list[at] = entry;
    return length + (length < room);
}

/* The share of the bone in entry `at`, or 0 if an earlier entry has already claimed it. */
static double share_of(const osn_influence *list, size_t count, size_t at, double sum) {
    double weight = 0;
    for (size_t i = 0; i < count; i++) {
        if (list[i].bone != list[at].bone)
            continue;
        if (i < at)
            return 0;
        weight += list[i].weight;
    }
    return weight / sum;
}

size_t osn_influences_normalise(const osn_influence *list, size_t count, osn_influence *kept) {
    double sum = 0, size = 0;
    for (size_t i = 0; i < count; i++) {
        sum += list[i].weight;
        size += fabsf(list[i].weight);
    }
    size_t length = 0;
    for (size_t i = 0; i < count && fabs(sum) > size * FLT_EPSILON; i++) {
        osn_influence entry = {list[i].bone, (float)share_of(list, count, i, sum)};
        if (entry.weight != 0)
            length = osn_influences_insert(kept, length, count, entry);
    }
    return length;
}

/* A stable sort, and a search of what is sorted. The C library's sort is not stable, and allocates
 * behind the allocator's back. */
#ifndef OSN_BASE_SORT_H
#define OSN_BASE_SORT_H

#include "base/env.h"

/* Whether `a` must come before `b`. */
typedef bool osn_before_fn(const void *a, const void *b);

/* Items already in order cost one pass and no allocation. On failure they are untouched. */
OSN_INTERNAL bool osn_sort(const osn_env *env, void *items, size_t count, size_t size,
                           osn_before_fn *before, osn_error *error);

/* For items that start with a float, as keys do. */
OSN_INTERNAL bool osn_float_before(const void *a, const void *b);

/* A binary search. `is_before` is an expression in the size_t `at`, and holds for a first run of
 * the indices below `count`. `at` ends as the length of that run. */
#define OSN_SEARCH(at, count, is_before)                   \
    do {                                                   \
        size_t low_ = 0, high_ = (count);                  \
        while (((at) = low_ + (high_ - low_) / 2) < high_) \
            if (is_before)                                 \
                low_ = (at) + 1;                           \
            else                                           \
                high_ = (at);                              \
    } while (0)

/* In items that start with a uint32_t and are sorted by it: the index of the first that has at
 * least `value`, or `count`. */
static inline size_t osn_first_at_least(const void *items, size_t count, size_t size,
                                        size_t value) {
    size_t at;
    OSN_SEARCH(at, count, *(const uint32_t *)((const char *)items + at * size) < value);
    return at;
}

/* The same in items that start with a time, as keys do: the first at or after `time`. */
static inline size_t osn_first_at_or_after(const void *items, size_t count, size_t size,
                                           float time) {
    size_t at;
    OSN_SEARCH(at, count, *(const float *)((const char *)items + at * size) < time);
    return at;
}

#endif

/* Cleared and copied arrays in an arena. */
#ifndef OSN_SKINNING_ARENA_H
#define OSN_SKINNING_ARENA_H

#include "base/arena.h"

#include <string.h>

static inline void *osn_arena_zeros(osn_arena *arena, size_t count, size_t size, osn_error *error) {
    void *array = osn_arena_take(arena, count, size, error);
    return array ? memset(array, 0, count * size) : NULL;
}

static inline void *osn_arena_copy(osn_arena *arena, const void *source, size_t count, size_t size,
                                   osn_error *error) {
    void *copy = osn_arena_take(arena, count, size, error);
    return copy && count ? memcpy(copy, source, count * size) : copy;
}

/* Points `array` at `count` cleared items, and is whether that worked. */
#define OSN_TAKE(arena, array, count, error) \
    (((array) = osn_arena_zeros(arena, count, sizeof *(array), error)) != NULL)

#endif

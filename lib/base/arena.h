/* Memory that is written once and freed together. Zero, with `env` set, is an empty arena. */
#ifndef OSN_BASE_ARENA_H
#define OSN_BASE_ARENA_H

#include "base/env.h"

typedef struct osn_arena {
    const osn_env *env;
    void *blocks;
    char *next;
    size_t left, bytes;
} osn_arena;

/* Not cleared, and aligned for the widest vector. */
OSN_INTERNAL void *osn_arena_take(osn_arena *arena, size_t count, size_t size, osn_error *error);
OSN_INTERNAL char *osn_arena_string(osn_arena *arena, const char *text, osn_error *error);
OSN_INTERNAL void osn_arena_free(osn_arena *arena);

#define OSN_ARENA_ARRAY(arena, array, count, error) \
    (((array) = osn_arena_take(arena, count, sizeof *(array), error)) != NULL)

#endif

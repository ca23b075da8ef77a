/* What every object carries: options with their defaults filled in, and allocation through them. */
#ifndef OSN_BASE_ENV_H
#define OSN_BASE_ENV_H

#include "base/internal.h"

/* An osn_env is itself valid as options, so passing one on needs no conversion. */
typedef osn_options osn_env;

/* Fills in every default, and turns `cpu` into the level that will run. `options` may be NULL. */
OSN_INTERNAL osn_env osn_env_make(const osn_options *options);

/* These check count * size for overflow, give a valid block for a count of 0, and on failure set
 * OSN_ERROR_MEMORY and return NULL. A failed resize leaves the block as it was. */
OSN_INTERNAL void *osn_alloc(const osn_env *env, size_t count, size_t size, osn_error *error);
OSN_INTERNAL void *osn_alloc_zero(const osn_env *env, size_t count, size_t size, osn_error *error);
OSN_INTERNAL void *osn_alloc_copy(const osn_env *env, const void *source, size_t count, size_t size,
                                  osn_error *error);
OSN_INTERNAL void *osn_resize(const osn_env *env, void *block, size_t count, size_t size,
                              osn_error *error);
OSN_INTERNAL char *osn_string_copy(const osn_env *env, const char *text, osn_error *error);
OSN_INTERNAL char *osn_string_copy_n(const osn_env *env, const char *text, size_t length,
                                     osn_error *error);

/* Accepts NULL. `env` may lie inside the block. */
OSN_INTERNAL void osn_free(const osn_env *env, const void *block);

/* Makes room for `needed` items, growing geometrically. `array` points to the array's pointer. */
OSN_INTERNAL bool osn_reserve(const osn_env *env, void *array, size_t *capacity, size_t needed,
                              size_t size, osn_error *error);
#define OSN_RESERVE(env, array, capacity, needed, error) \
    osn_reserve(env, &(array), &(capacity), needed, sizeof *(array), error)

/* The first cache line boundary in a block that was allocated OSN_CACHE_LINE bytes too long. */
enum { OSN_CACHE_LINE = 64 };
static inline void *osn_align(void *block) {
    return (char *)block + (-(uintptr_t)block & (OSN_CACHE_LINE - 1));
}

#define OSN_COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif

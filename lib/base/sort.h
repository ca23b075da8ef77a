/* A stable sort. The C library's is not stable, and allocates behind the allocator's back. */
#ifndef OSN_BASE_SORT_H
#define OSN_BASE_SORT_H

#include "base/env.h"

/* Whether `a` must come before `b`. */
typedef bool osn_before_fn(const void *a, const void *b);

/* Items already in order cost one pass and no allocation. On failure they are untouched. */
bool osn_sort(const osn_env *env, void *items, size_t count, size_t size, osn_before_fn *before,
              osn_error *error);

/* For items that start with a float, as keys do. */
bool osn_float_before(const void *a, const void *b);

#endif

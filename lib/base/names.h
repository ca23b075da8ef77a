/* A hash table from names to indices. It borrows the names. Zero is an empty table. */
#ifndef OSN_BASE_NAMES_H
#define OSN_BASE_NAMES_H

#include "base/env.h"

#define OSN_ABSENT SIZE_MAX

typedef struct osn_name_entry {
    const char *name;
    uint32_t hash, value;
} osn_name_entry;

typedef struct osn_names {
    osn_name_entry *entries;
    size_t capacity, count;
    uint64_t seed;
} osn_names;

/* After this, puts cannot fail while the table holds at most `count` names. */
OSN_INTERNAL bool osn_names_reserve(osn_names *names, const osn_env *env, size_t count,
                                    osn_error *error);

/* Adds the name or replaces its entry. Values are below 2^32. */
OSN_INTERNAL bool osn_names_put(osn_names *names, const osn_env *env, const char *name,
                                size_t value, osn_error *error);
OSN_INTERNAL size_t osn_names_find(const osn_names *names, const char *name); /* or OSN_ABSENT */
OSN_INTERNAL void osn_names_remove(osn_names *names, const char *name);
OSN_INTERNAL void osn_names_free(osn_names *names, const osn_env *env);

static inline size_t osn_names_memory(const osn_names *names) {
    return names->capacity * sizeof *names->entries;
}

#endif

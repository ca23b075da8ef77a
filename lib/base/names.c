#include "base/names.h"

#include "base/hash.h"

#include <string.h>

static uint32_t hash_name(uint64_t seed, const char *name) {
    uint64_t hash = osn_hash_text(seed, name);
    return (uint32_t)(hash ^ hash >> 32);
}

/* The entry that holds the name, or the empty one where it would go. */
static osn_name_entry *probe(const osn_names *names, const char *name, uint32_t hash) {
    size_t mask = names->capacity - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        osn_name_entry *entry = &names->entries[at];
        if (!entry->name || (entry->hash == hash && strcmp(entry->name, name) == 0))
            return entry;
    }
}

bool osn_names_reserve(osn_names *names, const osn_env *env, size_t count, osn_error *error) {
    if (count <= names->capacity / 2)
        return true;
    osn_names grown = {NULL, 8, names->count, names->seed};
    while (grown.capacity / 2 < count)
        grown.capacity *= 2;
    grown.entries = osn_alloc_zero(env, grown.capacity, sizeof *grown.entries, error);
    if (!grown.entries)
        return false;
    /* An address differs from run to run, so a file cannot be made of names that collide. */
    if (!grown.seed)
        grown.seed = (uintptr_t)grown.entries * UINT64_C(0xD1B54A32D192ED03);
    for (size_t i = 0; i < names->capacity; i++) {
        const osn_name_entry *entry = &names->entries[i];
        if (entry->name)
            *probe(&grown, entry->name, entry->hash) = *entry;
    }
    osn_free(env, names->entries);
    *names = grown;
    return true;
}

bool osn_names_put(osn_names *names, const osn_env *env, const char *name, size_t value,
                   osn_error *error) {
    bool full = names->count >= names->capacity / 2;
    if (full && osn_names_find(names, name) == OSN_ABSENT &&
        !osn_names_reserve(names, env, names->count + 1, error))
        return false;
    uint32_t hash = hash_name(names->seed, name);
    osn_name_entry *entry = probe(names, name, hash);
    names->count += !entry->name;
    *entry = (osn_name_entry){name, hash, (uint32_t)value};
    return true;
}

size_t osn_names_find(const osn_names *names, const char *name) {
    if (!names->count)
        return OSN_ABSENT;
    const osn_name_entry *entry = probe(names, name, hash_name(names->seed, name));
    return entry->name ? entry->value : OSN_ABSENT;
}

void osn_names_remove(osn_names *names, const char *name) {
    if (!names->count)
        return;
    osn_name_entry *entries = names->entries;
    size_t mask = names->capacity - 1;
    size_t hole = (size_t)(probe(names, name, hash_name(names->seed, name)) - entries);
    if (!entries[hole].name)
        return;
    /* Entries that probed past the hole move back into it, so that no search stops short. */
    for (size_t at = (hole + 1) & mask; entries[at].name; at = (at + 1) & mask) {
        if (((at - entries[at].hash) & mask) >= ((at - hole) & mask)) {
            entries[hole] = entries[at];
            hole = at;
        }
    }
    entries[hole].name = NULL;
    names->count--;
}

void osn_names_free(osn_names *names, const osn_env *env) {
    osn_free(env, names->entries);
    *names = (osn_names){0};
}

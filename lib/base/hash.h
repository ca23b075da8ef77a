/* A hash for tables and for telling assets apart. It is the same on every machine, and files store
 * its results, so it never changes. */
#ifndef OSN_BASE_HASH_H
#define OSN_BASE_HASH_H

#include <stdint.h>
#include <string.h>

static inline uint64_t osn_hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

/* By their bits. */
static inline uint64_t osn_hash_floats(uint64_t hash, const void *floats, size_t bytes) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)floats + at, sizeof word);
        hash = osn_hash_word(hash, word);
    }
    return hash;
}

static inline uint64_t osn_hash_text(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = osn_hash_word(hash, (unsigned char)*text);
    return hash;
}

#endif

/* Writing and reading the words of a snapshot, which are little-endian and 32 bits wide; and how a
 * driver or a solver has its changing state saved with its instance's. */
#ifndef OSN_CONTROL_SNAPSHOT_STREAM_H
#define OSN_CONTROL_SNAPSHOT_STREAM_H

#include <ossein/instance.h>

#include <math.h>
#include <string.h>

/* `size` goes on counting when the room runs out. */
typedef struct osn_snapshot_writer {
    unsigned char *bytes;
    size_t size, capacity;
} osn_snapshot_writer;

/* Reading past the end, or a number that is not finite, gives 0 and sets `damaged`. */
typedef struct osn_snapshot_reader {
    const unsigned char *at, *end;
    bool damaged;
    bool apply; /* see osn_stateful_type */
} osn_snapshot_reader;

/* Compilers turn these two into one load or store where the byte order allows. */
static inline uint32_t osn_snapshot_load(const unsigned char *at) {
    unsigned char bytes[4];
    memcpy(bytes, at, sizeof bytes);
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void osn_snapshot_store(unsigned char *at, uint32_t word) {
    const unsigned char bytes[4] = {(unsigned char)word, (unsigned char)(word >> 8),
                                    (unsigned char)(word >> 16), (unsigned char)(word >> 24)};
    memcpy(at, bytes, sizeof bytes);
}

/* Copies words between a snapshot's byte order and the machine's, either way. */
static inline void osn_snapshot_copy(void *target, const void *source, size_t count) {
    const uint32_t one = 1;
    unsigned char first_byte;
    memcpy(&first_byte, &one, 1);
    if (first_byte) {
        memcpy(target, source, 4 * count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t word = osn_snapshot_load((const unsigned char *)source + 4 * i);
        memcpy((unsigned char *)target + 4 * i, &word, sizeof word);
    }
}

/* `words` is an array or a struct of nothing but 32-bit integers and floats. */
static inline void osn_snapshot_put_words(osn_snapshot_writer *out, const void *words,
                                          size_t count) {
    size_t at = out->size;
    out->size += 4 * count;
    if (count && out->size <= out->capacity)
        osn_snapshot_copy(out->bytes + at, words, count);
}

static inline void osn_snapshot_put_word(osn_snapshot_writer *out, uint32_t word) {
    osn_snapshot_put_words(out, &word, 1);
}

static inline void osn_snapshot_put_float(osn_snapshot_writer *out, float value) {
    osn_snapshot_put_words(out, &value, 1);
}

static inline void osn_snapshot_put_vec3(osn_snapshot_writer *out, osn_vec3 value) {
    osn_snapshot_put_words(out, &value, 3);
}

static inline void osn_snapshot_put_long(osn_snapshot_writer *out, uint64_t value) {
    osn_snapshot_put_word(out, (uint32_t)value);
    osn_snapshot_put_word(out, (uint32_t)(value >> 32));
}

static inline void osn_snapshot_put_double(osn_snapshot_writer *out, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    osn_snapshot_put_long(out, bits);
}

/* Marks the snapshot as damaged unless `condition` holds, and returns it. */
static inline bool osn_snapshot_require(osn_snapshot_reader *in, bool condition) {
    in->damaged |= !condition;
    return condition;
}

/* Passes over `count` words, and returns where they lie; or NULL. */
static inline const unsigned char *osn_snapshot_skip(osn_snapshot_reader *in, size_t count) {
    if (!osn_snapshot_require(in, count <= (size_t)(in->end - in->at) / 4))
        return NULL;
    in->at += 4 * count;
    return in->at - 4 * count;
}

/* Floats among these are not checked. */
static inline void osn_snapshot_get_words(osn_snapshot_reader *in, void *words, size_t count) {
    const unsigned char *at = osn_snapshot_skip(in, count);
    if (at)
        osn_snapshot_copy(words, at, count);
    else
        memset(words, 0, 4 * count);
}

static inline uint32_t osn_snapshot_get_word(osn_snapshot_reader *in) {
    const unsigned char *at = osn_snapshot_skip(in, 1);
    return at ? osn_snapshot_load(at) : 0;
}

static inline float osn_snapshot_get_float(osn_snapshot_reader *in) {
    float value;
    osn_snapshot_get_words(in, &value, 1);
    return osn_snapshot_require(in, isfinite(value)) ? value : 0;
}

static inline osn_vec3 osn_snapshot_get_vec3(osn_snapshot_reader *in) {
    float x = osn_snapshot_get_float(in), y = osn_snapshot_get_float(in);
    return osn_vec3_make(x, y, osn_snapshot_get_float(in));
}

static inline uint64_t osn_snapshot_get_long(osn_snapshot_reader *in) {
    uint32_t halves[2];
    osn_snapshot_get_words(in, halves, 2);
    return halves[0] | (uint64_t)halves[1] << 32;
}

static inline double osn_snapshot_get_double(osn_snapshot_reader *in) {
    uint64_t bits = osn_snapshot_get_long(in);
    double value;
    memcpy(&value, &bits, sizeof value);
    return osn_snapshot_require(in, isfinite(value)) ? value : 0;
}

/* Snapshots store these numbers, so they never change. Add new kinds at the end. */
typedef enum osn_stateful_kind {
    OSN_STATEFUL_CONTROLLER = 1,
    OSN_STATEFUL_GRAPH_PLAYER,
    OSN_STATEFUL_IK,
    OSN_STATEFUL_LOOK_AT,
    OSN_STATEFUL_CHAIN,
    OSN_STATEFUL_FEET,
    OSN_STATEFUL_SPRING,
    OSN_STATEFUL_RAGDOLL
} osn_stateful_kind;

typedef struct osn_stateful osn_stateful;

typedef struct osn_stateful_type {
    osn_stateful_kind kind;
    const char *name; /* for messages, as in "a controller" */

    /* Writes all that changes from frame to frame, after whatever tells its asset from another.
     * Equal states must give equal bytes: no pointers, padding or leftovers. */
    void (*save)(const osn_stateful *part, osn_snapshot_writer *out);

    /* Runs twice over the words that `save` wrote. The first time `in->apply` is false: it checks
     * every value with osn_snapshot_require, may reserve memory, and changes nothing else. It
     * returns false, with the error, only for another asset (OSN_ERROR_ARGUMENT) or for lack of
     * memory. The second time, after the instance's states are restored, it takes the values and
     * cannot fail. */
    bool (*restore)(osn_stateful *part, osn_snapshot_reader *in, osn_error *error);
} osn_stateful_type;

/* A member of the driver or the solver. */
struct osn_stateful {
    const osn_stateful_type *type;
    osn_stateful *next;
};

/* Parts are saved by kind, and within a kind in the order added. While `instance->looking_ahead` is
 * set, a driver must not call its listener. */
void osn_instance_add_stateful(osn_instance *instance, osn_stateful *part,
                               const osn_stateful_type *type);
void osn_instance_remove_stateful(osn_instance *instance, osn_stateful *part);

#endif

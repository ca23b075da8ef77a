/* Counted references to an object that any thread may hold. */
#ifndef OSN_BASE_SHARED_H
#define OSN_BASE_SHARED_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* The first member of the object. It is counted through const pointers too, since holding an object
 * does not change it. */
typedef struct osn_shared {
    atomic_size_t references;
    void (*destroy)(struct osn_shared *shared);
} osn_shared;

static inline void osn_shared_init(osn_shared *shared, void (*destroy)(osn_shared *shared)) {
    atomic_init(&shared->references, 1);
    shared->destroy = destroy;
}

/* Both accept NULL. Retain returns its argument. */
static inline void *osn_retain(const void *object) {
    osn_shared *shared = (osn_shared *)object;
    if (shared)
        atomic_fetch_add_explicit(&shared->references, 1, memory_order_relaxed);
    return shared;
}

static inline void osn_release(const void *object) {
    osn_shared *shared = (osn_shared *)object;
    if (shared && atomic_fetch_sub(&shared->references, 1) == 1)
        shared->destroy(shared);
}

static inline size_t osn_references(const void *object) {
    return atomic_load(&((osn_shared *)object)->references);
}

/* Whether the caller's reference is the only one. */
static inline bool osn_is_sole_holder(const void *object) {
    return osn_references(object) == 1;
}

#endif

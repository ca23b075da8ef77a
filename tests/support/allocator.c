#include "support/support.h"

typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static void *reallocate(void *user, void *block, size_t size) {
    test_allocator *counts = user;
    if (++counts->calls == counts->fail_at)
        return NULL;
    header *old = block ? (header *)block - 1 : NULL;
    size_t old_size = old ? old->size : 0;
    header *grown = realloc(old, sizeof *grown + size);
    if (!grown)
        return NULL;
    grown->size = size;
    counts->blocks += !block;
    size_t bytes = atomic_fetch_add(&counts->bytes, size - old_size) + size - old_size;
    if (bytes > counts->peak_bytes)
        counts->peak_bytes = bytes;
    return grown + 1;
}

static void *allocate(void *user, size_t size) {
    return reallocate(user, NULL, size);
}

static void release(void *user, void *block) {
    test_allocator *counts = user;
    header *old = (header *)block - 1;
    counts->blocks--;
    counts->bytes -= old->size;
    free(old);
}

osn_options test_allocator_options(test_allocator *allocator) {
    return (osn_options){.allocator = {allocate, reallocate, release, allocator}};
}

void test_sweep_allocations(bool (*attempt)(const osn_options *options, osn_error *error)) {
    for (size_t fail_at = 1;; fail_at++) {
        test_allocator counts = {.fail_at = fail_at};
        osn_options options = test_allocator_options(&counts);
        osn_error error = {0};
        bool done = attempt(&options, &error);
        ck_assert_msg(counts.blocks == 0, "failing allocation %zu leaks", fail_at);
        ck_assert_msg(done || (error.code == OSN_ERROR_MEMORY && counts.calls >= fail_at),
                      "failing allocation %zu gives error %d: %s", fail_at, error.code,
                      error.message);
        if (counts.calls < fail_at) {
            ck_assert_msg(fail_at > 1, "nothing was allocated through the options");
            return;
        }
    }
}

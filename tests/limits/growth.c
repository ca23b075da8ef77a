/* Ten times the file costs about ten times the memory, at every stage. */
#include "limits/suite.h"

/* What a small instance keeps on the stack, and a large one allocates. */
enum { STACK_BYTES = 4096 };

typedef struct costs {
    test_allocator allocator;
    size_t calls_before, bytes_before;
    size_t calls[STAGES], peak_bytes[STAGES];
} costs;

static void note_costs(void *user, stage now, bool ended) {
    costs *seen = user;
    if (ended) {
        seen->calls[now] = seen->allocator.calls - seen->calls_before;
        seen->peak_bytes[now] = seen->allocator.peak_bytes - seen->bytes_before;
    } else {
        seen->calls_before = seen->allocator.calls;
        seen->allocator.peak_bytes = seen->bytes_before = seen->allocator.bytes;
    }
}

static void measure(const shape *file, size_t count, costs *seen) {
    osn_options options = test_allocator_options(&seen->allocator);
    travel(file, count, &options, note_costs, seen);
    ck_assert_uint_eq(seen->allocator.blocks, 0);
}

/* Tables double, so ten times the items can take sixteen times the room; a square would take 100.
 */
START_TEST(memory_grows_in_step) {
    costs small = {0}, large = {0};
    measure(&shapes[_i], 200, &small);
    measure(&shapes[_i], 2000, &large);
    ck_assert_uint_gt(large.peak_bytes[READ_XML], 4 * small.peak_bytes[READ_XML]);
    for (int at = 0; at < STAGES; at++) {
        ck_assert_msg(large.calls[at] <= 12 * small.calls[at], "%s, stage %d: %zu calls, then %zu",
                      shapes[_i].name, at, small.calls[at], large.calls[at]);
        ck_assert_msg(large.peak_bytes[at] <= 16 * (small.peak_bytes[at] + STACK_BYTES),
                      "%s, stage %d: %zu bytes, then %zu", shapes[_i].name, at,
                      small.peak_bytes[at], large.peak_bytes[at]);
    }
}

void add_growth_tests(Suite *suite) {
    tcase_add_loop_test(test_case(suite, "growth"), memory_grows_in_step, 0, shape_count);
}

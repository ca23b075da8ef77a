/* Ten times the file costs about ten times the memory, at every stage. */
#include "limits/suite.h"
#include "runtime/pose/buffer.h"

/* The pose of 100 bones: a small instance keeps it on the stack, and a large one allocates it. */
enum { STACK_BYTES = OSN_POSE_BYTES(100 / OSN_BLOCK + 1) };

typedef struct costs {
    test_allocator allocator;
    size_t calls_before, bytes_before;
    size_t calls[STAGES], peak_bytes[STAGES];
} costs;

static void record_costs(void *user, stage now, bool ended) {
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
    travel(file, count, &options, record_costs, seen);
    ck_assert_uint_eq(seen->allocator.blocks, 0);
}

/* Tables double, so ten times the items can take sixteen times the room; a square would take 100.
 */
START_TEST(memory_grows_in_step) {
    costs small = {0}, large = {0};
    measure(&shapes[_i], 100, &small);
    measure(&shapes[_i], 1000, &large);
    ck_assert_uint_gt(large.peak_bytes[READ_XML], 4 * small.peak_bytes[READ_XML]);
    for (int at = 0; at < STAGES; at++) {
        ck_assert_msg(large.calls[at] <= 12 * small.calls[at], "%s, stage %d: %zu calls, then %zu",
                      shapes[_i].name, at, small.calls[at], large.calls[at]);
        ck_assert_msg(large.peak_bytes[at] <= 16 * (small.peak_bytes[at] + STACK_BYTES),
                      "%s, stage %d: %zu bytes, then %zu", shapes[_i].name, at,
                      small.peak_bytes[at], large.peak_bytes[at]);
    }
}

/* Unloading also frees the manager's own records of files and links, which are no resource's. */
START_TEST(a_managers_sizes_are_what_unloading_frees) {
    osn_error error;
    test_allocator counts = {0};
    osn_options options = test_allocator_options(&counts);
    char *text = expand(shapes[_i].pattern, 200);
    osn_bytes top = {.data = (unsigned char *)text, .size = strlen(text)};
    osn_manager *manager = manager_of(&shapes[_i], 200, &top, &options);
    free(text);
    ASSERT_OK(osn_manager_apply(manager, osn_manager_declare(manager, "top", NULL, &error),
                                OSN_LOAD, &error));
    size_t stated = osn_manager_memory(manager), held = counts.bytes;
    ASSERT_OK(osn_manager_apply_group(manager, NULL, OSN_UNLOAD, NULL, NULL, &error));
    size_t freed = held - counts.bytes;
    ck_assert_msg(stated <= freed && stated >= freed - freed / 50, "%s: %zu stated, %zu freed",
                  shapes[_i].name, stated, freed);
    osn_manager_destroy(manager);
}

void add_growth_tests(Suite *suite) {
    TCase *tests = test_case(suite, "growth");
    tcase_add_loop_test(tests, memory_grows_in_step, 0, shape_count);
    tcase_add_loop_test(tests, a_managers_sizes_are_what_unloading_frees, 0, shape_count);
}

/* What every test program shares. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include "support/os/system.h"

#include <ossein/ossein.h>

#include <check.h>
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEST_PI 3.14159265358979323846f

/* Each program defines this; main.c runs it. */
Suite *test_suite(void);

/* Adds a test case with a time limit that allows for sanitizers and emulators. */
TCase *test_case(Suite *suite, const char *name);

/* Runs a call that reports into a local `error`, and shows the message if it fails. */
#define ASSERT_OK(call) ck_assert_msg((call), "%s failed: %s", #call, error.message)

/* Expects a call to fail with this code, and with `text` in the local `error`'s message. */
#define ASSERT_FAILS(call, status, text)                                                       \
    do {                                                                                       \
        ck_assert_msg(!(call), "%s should fail", #call);                                       \
        ck_assert_msg(error.code == (status) && strstr(error.message, text),                   \
                      "got error %d \"%s\", wanted %d with \"%s\"", error.code, error.message, \
                      status, text);                                                           \
    } while (0)

/* The largest difference of any component; infinite for NaN. Quaternions may differ in sign. */
float test_gap(const float *a, const float *b, size_t count);
float test_vec3_gap(osn_vec3 a, osn_vec3 b);
float test_quat_gap(osn_quat a, osn_quat b);
float test_transform_gap(osn_transform a, osn_transform b);
float test_matrix_gap(osn_matrix a, osn_matrix b);

bool test_same_bytes(const void *a, const void *b, size_t size);

/* The names in a folder, sorted, each on a line, without the two files that hold a command's
 * output. It lasts until the next call. */
const char *test_listing(const char *folder);

#define ASSERT_NEAR(a, b, tolerance) ck_assert_double_eq_tol(a, b, tolerance)
#define ASSERT_VEC3(got, want_x, want_y, want_z, tolerance)                                 \
    do {                                                                                    \
        osn_vec3 got_ = (got), want_ = osn_vec3_make(want_x, want_y, want_z);               \
        ck_assert_msg(test_vec3_gap(got_, want_) <= (tolerance),                            \
                      "%s is (%g, %g, %g), not (%g, %g, %g)", #got, got_.x, got_.y, got_.z, \
                      want_.x, want_.y, want_.z);                                           \
    } while (0)
#define ASSERT_QUAT(got, want, tolerance) ck_assert_float_le(test_quat_gap(got, want), tolerance)

/* Collects warnings: set options.warn to test_warn and options.warn_user to one of these. */
typedef struct test_warnings {
    int count;
    char text[8192];
} test_warnings;
void test_warn(void *warnings, const char *message);

/* Counts blocks and bytes, and fails the allocation numbered `fail_at`, counted from 1. */
typedef struct test_allocator {
    atomic_size_t calls, blocks, bytes, peak_bytes, fail_at;
} test_allocator;
osn_options test_allocator_options(test_allocator *allocator);

/* Runs `attempt` with each of its allocations failing in turn, then with none. Whenever it returns
 * false the error must be OSN_ERROR_MEMORY; it must never leak, and must succeed in the end. */
void test_sweep_allocations(bool (*attempt)(const osn_options *options, osn_error *error));

/* A seeded generator that is the same everywhere. */
typedef struct test_random {
    uint64_t state;
} test_random;
uint32_t test_below(test_random *random, uint32_t limit);
float test_uniform(test_random *random, float low, float high);
osn_vec3 test_random_vec3(test_random *random, float low, float high);
osn_quat test_random_quat(test_random *random);

/* Entries are pairs of a name and a text, ended by NULL. */
void write_zip(const char *path, bool deflate, const char *const *entries);

#endif

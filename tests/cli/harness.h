/* Running the programs as a user would. Each test has an empty folder as its working directory, and
 * every string returned lasts until the test ends. */
#ifndef TEST_CLI_HARNESS_H
#define TEST_CLI_HARNESS_H

#include "support/support.h"

typedef struct test_run {
    int status;
    const char *out, *err;
} test_run;

/* As test_case, with the folder. */
TCase *test_command_case(Suite *suite, const char *name);

/* `argv` ends with NULL. Without a slash, argv[0] is sought on the PATH, except on Windows. */
test_run test_run_program(const char *const *argv);

#define RUN(...) test_run_program((const char *const[]){__VA_ARGS__, NULL})
#define OSSEIN(...) RUN(TEST_OSSEIN, __VA_ARGS__)

/* Expects this status, and `text` in stderr; NULL means that stderr is empty. Returns stdout. */
#define EXPECT(run, status, text) test_expect(run, status, text, __FILE__, __LINE__)
#define CLEAN(run) EXPECT(run, 0, NULL)
const char *test_expect(test_run run, int status, const char *text, const char *file, int line);

#define ASSERT_HAS(text, part) ck_assert_msg(test_has(text, part), "no \"%s\"", part)
bool test_has(const char *text, const char *part);

void test_put_bytes(const char *path, const void *data, size_t size);
void test_put_text(const char *path, const char *text);
const char *test_get_bytes(const char *path, size_t *size); /* `size` may be NULL */
void test_copy_file(const char *from, const char *to);      /* the copy may be run */
bool test_same_files(const char *a, const char *b);
bool test_exists(const char *path);

/* `text` with every `from`, of which there must be one, changed into `to`. */
const char *test_replaced(const char *text, const char *from, const char *to);

/* The numbers of the first member `key` that follows `anchor`, whether one or in nested arrays. */
void test_json_numbers(const char *json, const char *anchor, const char *key, float *values,
                       size_t count);
float test_json_number(const char *json, const char *anchor, const char *key);

/* A bone's position in the output of `pose --json`. */
osn_vec3 test_json_position(const char *json, const char *bone);

#endif

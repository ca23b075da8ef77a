#include "cli/harness.h"

typedef struct kept {
    struct kept *next;
    char text[];
} kept;

static kept *kept_strings;

static char *keep(size_t size) {
    kept *block = calloc(1, sizeof *block + size + 1);
    if (!block)
        abort();
    block->next = kept_strings;
    kept_strings = block;
    return block->text;
}

static void leave_folder(void) {
    leave_scratch_folder();
    while (kept_strings) {
        kept *next = kept_strings->next;
        free(kept_strings);
        kept_strings = next;
    }
}

TCase *test_command_case(Suite *suite, const char *name) {
    TCase *tests = test_case(suite, name);
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_folder);
    return tests;
}

test_run test_run_program(const char *const *argv) {
    int status = test_spawn(argv, ".out", ".err");
    test_run run = {status, test_get_bytes(".out", NULL), test_get_bytes(".err", NULL)};
    /* A sanitizer exits with 1, as a command that fails cleanly does. */
    ck_assert_msg(!strstr(run.err, "Sanitizer") && !strstr(run.err, "runtime error"), "%.3000s",
                  run.err);
    return run;
}

const char *test_expect(test_run run, int status, const char *text, const char *file, int line) {
    ck_assert_msg(run.status == status && (text ? strstr(run.err, text) != NULL : !*run.err),
                  "%s:%d: wanted status %d and \"%s\", got %d and \"%.1500s\"", file, line, status,
                  text ? text : "", run.status, run.err);
    return run.out;
}

bool test_has(const char *text, const char *part) {
    bool found = strstr(text, part) != NULL;
    if (!found)
        fprintf(stderr, "%.3000s\n", text);
    return found;
}

void test_put_bytes(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, "%s", path);
}

void test_put_text(const char *path, const char *text) {
    test_put_bytes(path, text, strlen(text));
}

const char *test_get_bytes(const char *path, size_t *size) {
    struct stat status = {0};
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file && stat(path, &status) == 0, "there is no %s", path);
    char *data = keep((size_t)status.st_size);
    size_t got = fread(data, 1, (size_t)status.st_size, file);
    fclose(file);
    if (size)
        *size = got;
    return data;
}

void test_copy_file(const char *from, const char *to) {
    size_t size;
    const char *data = test_get_bytes(from, &size);
    test_put_bytes(to, data, size);
    ck_assert_int_eq(chmod(to, 0700), 0);
}

bool test_same_files(const char *a, const char *b) {
    size_t sizes[2];
    const char *first = test_get_bytes(a, &sizes[0]), *second = test_get_bytes(b, &sizes[1]);
    return sizes[0] == sizes[1] && memcmp(first, second, sizes[0]) == 0;
}

bool test_exists(const char *path) {
    return access(path, F_OK) == 0;
}

const char *test_replaced(const char *text, const char *from, const char *to) {
    size_t count = 0;
    for (const char *at = text; (at = strstr(at, from)); at += strlen(from))
        count++;
    ck_assert_msg(count > 0, "nothing to replace: %s", from);
    char *result = keep(strlen(text) + count * strlen(to)), *end = result;
    for (const char *at; (at = strstr(text, from)); text = at + strlen(from))
        end += sprintf(end, "%.*s%s", (int)(at - text), text, to);
    memcpy(end, text, strlen(text) + 1);
    return result;
}

void test_json_numbers(const char *json, const char *anchor, const char *key, float *values,
                       size_t count) {
    char member[64];
    snprintf(member, sizeof member, "\"%s\":", key);
    const char *at = strstr(json, anchor);
    at = at ? strstr(at, member) : NULL;
    ck_assert_msg(at, "no %s after %s in %.1500s", member, anchor, json);
    at += strlen(member);
    for (size_t i = 0; i < count; i++) {
        char *end;
        at += strspn(at, " \n[],");
        values[i] = strtof(at, &end);
        ck_assert_msg(end != at, "no number at %.40s", at);
        at = end;
    }
}

float test_json_number(const char *json, const char *anchor, const char *key) {
    float value;
    test_json_numbers(json, anchor, key, &value, 1);
    return value;
}

osn_vec3 test_json_position(const char *json, const char *bone) {
    char anchor[128];
    snprintf(anchor, sizeof anchor, "\"name\": \"%s\"", bone);
    float xyz[3];
    test_json_numbers(json, anchor, "position", xyz, 3);
    return osn_vec3_make(xyz[0], xyz[1], xyz[2]);
}

#include "support/support.h"

TCase *test_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 200);
    suite_add_tcase(suite, tests);
    return tests;
}

float test_gap(const float *a, const float *b, size_t count) {
    float worst = 0;
    for (size_t i = 0; i < count; i++) {
        float gap = fabsf(a[i] - b[i]);
        worst = isnan(gap) ? INFINITY : fmaxf(worst, gap);
    }
    return worst;
}

float test_vec3_gap(osn_vec3 a, osn_vec3 b) {
    return test_gap((float[]){a.x, a.y, a.z}, (float[]){b.x, b.y, b.z}, 3);
}

float test_quat_gap(osn_quat a, osn_quat b) {
    const float got[] = {a.w, a.x, a.y, a.z};
    return fminf(test_gap(got, (float[]){b.w, b.x, b.y, b.z}, 4),
                 test_gap(got, (float[]){-b.w, -b.x, -b.y, -b.z}, 4));
}

float test_transform_gap(osn_transform a, osn_transform b) {
    return fmaxf(fmaxf(test_vec3_gap(a.position, b.position), test_vec3_gap(a.scale, b.scale)),
                 test_quat_gap(a.orientation, b.orientation));
}

float test_matrix_gap(osn_matrix a, osn_matrix b) {
    float worst = 0;
    for (int row = 0; row < 3; row++)
        worst = fmaxf(worst, test_gap(a.m[row], b.m[row], 4));
    return worst;
}

void test_warn(void *warnings, const char *message) {
    test_warnings *seen = warnings;
    size_t used = strlen(seen->text);
    snprintf(seen->text + used, sizeof seen->text - used, "%s\n", message);
    seen->count++;
}

bool test_same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

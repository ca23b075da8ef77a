#include "simd/checks.h"

START_TEST(each_operation_agrees_with_plain_c) {
    /* A level that this processor lacks gives the best one below it. */
    osn_cpu level = osn_cpu_select((osn_cpu)_i);
    test_random random = {(uint64_t)_i};
    for (int round = 0; round < 200; round++) {
        OSN_PICK_KERNELS(simd_floats, level)->run(&random);
        OSN_PICK_KERNELS(simd_integers, level)->run(&random);
        OSN_PICK_KERNELS(simd_vertices, level)->run(&random);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("simd");
    tcase_add_loop_test(test_case(suite, "operations"), each_operation_agrees_with_plain_c,
                        OSN_CPU_SCALAR, OSN_CPU_WASM + 1);
    return suite;
}

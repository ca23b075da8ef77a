#include "support/support.h"

#include "base/names.h"
#include "base/report.h"
#include "base/sort.h"

START_TEST(names_survive_random_puts_and_removals) {
    enum { COUNT = 200 };
    osn_env env = osn_env_make(NULL);
    test_random random = {1};
    osn_names names = {0};
    char texts[COUNT][8];
    size_t values[COUNT];
    for (int i = 0; i < COUNT; i++) {
        snprintf(texts[i], sizeof texts[i], "n%d", i);
        values[i] = OSN_ABSENT;
    }
    osn_names_remove(&names, "n0");
    for (size_t step = 0; step < 5000; step++) {
        uint32_t changed = test_below(&random, COUNT), asked = test_below(&random, COUNT);
        values[changed] = test_below(&random, 3) ? step : OSN_ABSENT;
        if (values[changed] == OSN_ABSENT)
            osn_names_remove(&names, texts[changed]);
        else
            ck_assert(osn_names_put(&names, &env, texts[changed], step, NULL));
        ck_assert_uint_eq(osn_names_find(&names, texts[asked]), values[asked]);
    }
    osn_names_free(&names, &env);
}
END_TEST

START_TEST(sorting_keeps_equal_items_in_order) {
    osn_env env = osn_env_make(NULL);
    test_random random = {2};
    float items[70][2];
    for (size_t count = 0; count <= 70; count++) {
        float sum = 0;
        for (size_t i = 0; i < count; i++) {
            items[i][0] = (float)test_below(&random, 9);
            sum += items[i][1] = (float)i;
        }
        ck_assert(osn_sort(&env, items, count, sizeof *items, osn_float_before, NULL));
        for (size_t i = 0; i < count; i++) {
            sum -= items[i][1];
            ck_assert(!i || items[i - 1][0] < items[i][0] ||
                      (items[i - 1][0] == items[i][0] && items[i - 1][1] < items[i][1]));
        }
        ck_assert_float_eq(sum, 0);
    }
}
END_TEST

START_TEST(a_search_finds_the_first_of_equal_items) {
    static const float times[] = {0, 1, 1, 1, 2, 5, 5};
    for (size_t count = 0; count <= OSN_COUNT_OF(times); count++)
        for (int halves = -1; halves < 12; halves++) {
            float time = (float)halves / 2;
            size_t before = 0;
            for (size_t i = 0; i < count; i++)
                before += times[i] < time;
            ck_assert_uint_eq(osn_first_at_or_after(times, count, sizeof *times, time), before);
        }
}
END_TEST

START_TEST(a_size_that_overflows_is_refused) {
    osn_env env = osn_env_make(NULL);
    osn_error error;
    ASSERT_FAILS(osn_alloc(&env, SIZE_MAX / 2, 4, &error), OSN_ERROR_MEMORY, "memory");
}
END_TEST

START_TEST(a_long_name_leaves_the_place_and_the_cause) {
    char name[4000] = {0};
    memset(name, 'n', sizeof name - 1);
    osn_error error;
    osn_error_set(&error, OSN_ERROR_EXISTS, "bone '%s' is there twice", name);
    osn_error_prefix(&error, "a.skeleton:%d", 7);
    ck_assert(strncmp(error.message, "a.skeleton:7: bone 'nnn", 23) == 0 &&
              error.code == OSN_ERROR_EXISTS);
    ck_assert_ptr_nonnull(strstr(error.message, "nnn' is there twice"));
}
END_TEST

START_TEST(a_cap_never_raises_the_level) {
    ck_assert_str_eq(osn_cpu_name(osn_cpu_select(OSN_CPU_SCALAR)), "scalar");
    ck_assert_int_ne(osn_cpu_select(OSN_CPU_SSE2), OSN_CPU_AVX2);
    ck_assert_int_ne(osn_cpu_select(OSN_CPU_BEST), OSN_CPU_BEST);
    ck_assert_str_eq(osn_version(), OSN_VERSION);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("containers");
    TCase *tests = test_case(suite, "base");
    tcase_add_test(tests, names_survive_random_puts_and_removals);
    tcase_add_test(tests, sorting_keeps_equal_items_in_order);
    tcase_add_test(tests, a_search_finds_the_first_of_equal_items);
    tcase_add_test(tests, a_size_that_overflows_is_refused);
    tcase_add_test(tests, a_long_name_leaves_the_place_and_the_cause);
    tcase_add_test(tests, a_cap_never_raises_the_level);
    return suite;
}

/* The table of buckets against a plain count of the keys. */
#include "runtime/clip/timeline.h"

#include "base/sort.h"
#include "support/support.h"

enum { MOST_KEYS = 40, STRIDE = 3 };

static osn_error error;
static osn_env env;
static osn_arena arena;

static void begin(void) {
    env = osn_env_make(NULL);
    arena = (osn_arena){.env = &env};
}

static void end(void) {
    osn_arena_free(&arena);
}

static void assert_cursor(const osn_timeline *timeline, float time, size_t from, size_t to,
                          float u) {
    osn_cursor cursor = osn_timeline_seek(timeline, time);
    ck_assert_msg(cursor.from == from * STRIDE && cursor.to == to * STRIDE && cursor.u == u,
                  "at %g: from %d to %d at %g", time, (int)cursor.from, (int)cursor.to, cursor.u);
}

START_TEST(a_cursor_lies_between_keys_and_holds_at_the_ends) {
    const osn_timeline *timeline =
        osn_timeline_make(&arena, (const float[]){1, 2, 2, 6}, 4, STRIDE, &error);
    ASSERT_OK(timeline);
    assert_cursor(timeline, -INFINITY, 0, 0, 0);
    assert_cursor(timeline, 1, 0, 0, 0);
    assert_cursor(timeline, 1.5f, 0, 1, 0.5f);
    assert_cursor(timeline, 2, 0, 1, 1);
    assert_cursor(timeline, 3, 2, 3, 0.25f);
    assert_cursor(timeline, 7, 3, 3, 0);
    assert_cursor(timeline, INFINITY, 3, 3, 0);
    assert_cursor(&osn_still_timeline, 5, 0, 0, 0);
}
END_TEST

/* Keys bunch and repeat, and span from almost no time to more than a float can hold. */
START_TEST(any_time_is_found_among_any_keys) {
    static const float reaches[] = {1e-40f, 1e-3f, 1, 1e6f, 3e38f};
    test_random random = {12};
    for (size_t round = 0; round < 300; round++) {
        float times[MOST_KEYS], reach = reaches[round % OSN_COUNT_OF(reaches)];
        size_t count = 1 + test_below(&random, MOST_KEYS);
        for (size_t i = 0; i < count; i++) {
            float share = test_uniform(&random, -1, 1);
            times[i] = i && !test_below(&random, 5) ? times[i - 1] : reach * share * share * share;
        }
        ASSERT_OK(osn_sort(&env, times, count, sizeof *times, osn_float_before, &error));
        const osn_timeline *timeline = osn_timeline_make(&arena, times, count, STRIDE, &error);
        ASSERT_OK(timeline);
        size_t wrong = 0;
        for (size_t probe = 0; probe < 3 * count; probe++) {
            float key = times[probe / 3], toward[] = {-INFINITY, key, INFINITY};
            float time = nextafterf(key, toward[probe % 3]);
            size_t before = 0;
            while (before < count && times[before] < time)
                before++;
            wrong += osn_timeline_passed(timeline, time) != before;
        }
        ck_assert_uint_eq(wrong, 0);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("timeline");
    TCase *tests = test_case(suite, "timeline");
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, a_cursor_lies_between_keys_and_holds_at_the_ends);
    tcase_add_test(tests, any_time_is_found_among_any_keys);
    return suite;
}

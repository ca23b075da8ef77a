#include "base/text/number.h"

#include "support/support.h"

#include <float.h>

static uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static float random_float(test_random *random) {
    uint32_t bits = test_below(random, 0x7F800000) | test_below(random, 2) << 31;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static int significant_digits(const char *text) {
    int count = 0, through_last_nonzero = 0;
    for (; *text && *text != 'e'; text++) {
        count += *text >= '0' && *text <= '9' && (count || *text != '0');
        if (*text >= '1' && *text <= '9')
            through_last_nonzero = count;
    }
    return through_last_nonzero;
}

START_TEST(floats_are_spelled_plainly) {
    static const struct {
        float value;
        const char *text;
    } cases[] = {{0, "0"},
                 {-0.0F, "-0"},
                 {1, "1"},
                 {-1.5F, "-1.5"},
                 {0.1F, "0.1"},
                 {100, "100"},
                 {1.0F / 3, "0.33333334"},
                 {0.00001F, "0.00001"},
                 {0.0000012F, "1.2e-6"},
                 {16777216, "16777216"},
                 {1e8F, "100000000"},
                 {1e9F, "1e9"},
                 {-FLT_MAX, "-3.4028235e38"},
                 {FLT_MIN, "1.1754944e-38"},
                 {1e-45F, "1e-45"},
                 {INFINITY, "inf"},
                 {-INFINITY, "-inf"},
                 {NAN, "nan"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[OSN_FLOAT_TEXT_BYTES];
        ck_assert_uint_eq(osn_float_to_text(cases[i].value, text), strlen(cases[i].text));
        ck_assert_str_eq(text, cases[i].text);
    }
}
END_TEST

static void check_shortest(float value) {
    osn_number_text ours = osn_float_text(value);
    float back = NAN;
    char shorter[32];
    int digits = significant_digits(ours.text);
    snprintf(shorter, sizeof shorter, "%.*e", digits > 1 ? digits - 2 : 0, value);
    if (!osn_float_from_text(ours.text, &back) || bits_of(back) != bits_of(value) ||
        strtof(ours.text, NULL) != value || (digits > 1 && strtof(shorter, NULL) == value))
        ck_abort_msg("%a is written as %s", value, ours.text);
}

START_TEST(floats_read_back_from_the_fewest_digits) {
    test_random random = {1};
    for (int i = 0; i < 100000; i++)
        check_shortest(random_float(&random));
    for (int exponent = -149; exponent < 128; exponent++) {
        float power = ldexpf(1, exponent);
        check_shortest(power);
        check_shortest(nextafterf(power, 0));
        check_shortest(nextafterf(power, INFINITY));
    }
}
END_TEST

static void check_parse(const char *text) {
    float value = NAN;
    const char *end = text + strlen(text);
    if (osn_parse_float(text, end, '.', &value) != end ||
        bits_of(value) != bits_of(strtof(text, NULL)))
        ck_abort_msg("%s is read as %a", text, value);
}

START_TEST(parsing_rounds_as_the_c_library_does) {
    static const char *const cases[] = {"+15.0E-001",     ".5",    "5.",      "-0",
                                        "0e999999999999", "1e-70", "1e70",    "16777217",
                                        "3.4028235e38",   "7e-46", "7.1e-46", "3.4028236e38"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        check_parse(cases[i]);
    test_random random = {2};
    for (int i = 0; i < 20000; i++) {
        float value = random_float(&random);
        double tie = ((double)value + nextafterf(value, 0)) / 2;
        char text[256];
        snprintf(text, sizeof text, "%.*e", (int)test_below(&random, 22), tie);
        check_parse(text);
        /* A tie goes to the even float, unless a digit far out breaks it. */
        snprintf(text, sizeof text, "%.150e", tie);
        check_parse(text);
        strchr(text, 'e')[-1] = '1';
        check_parse(text);
    }
}
END_TEST

START_TEST(only_whole_finite_numbers_pass) {
    static const char *const cases[] = {"",    "-",       ".",   "e5",   "1e",   "1e+",
                                        "1,5", " 1",      "inf", "nan",  "1e39", "0x10",
                                        "1f",  "-1.#IND", "--1", "1.2.3"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        float value = 7;
        ck_assert_msg(!osn_float_from_text(cases[i], &value) && value == 7, "%s passes", cases[i]);
    }
    float value = 0;
    const char *text = "-2,25e1;";
    ck_assert_ptr_eq(osn_parse_float(text, text + 8, ',', &value), text + 7);
    ck_assert_float_eq(value, -22.5F);
}
END_TEST

START_TEST(whole_numbers_print) {
    char text[11] = {0};
    ck_assert_uint_eq(osn_print_uint(0, text), 1);
    ck_assert_str_eq(text, "0");
    ck_assert_uint_eq(osn_print_uint(100, text), 3);
    ck_assert_str_eq(text, "100");
    ck_assert_uint_eq(osn_print_uint(UINT32_MAX, text), 10);
    ck_assert_str_eq(text, "4294967295");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("number");
    TCase *tests = test_case(suite, "text");
    tcase_add_test(tests, floats_are_spelled_plainly);
    tcase_add_test(tests, floats_read_back_from_the_fewest_digits);
    tcase_add_test(tests, parsing_rounds_as_the_c_library_does);
    tcase_add_test(tests, only_whole_finite_numbers_pass);
    tcase_add_test(tests, whole_numbers_print);
    return suite;
}

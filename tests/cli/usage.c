/* What all commands share: help, statuses, text, and the optional parts. */
#include "cli/fixtures.h"
#include "common/cli.h"

#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

START_TEST(help_and_version) {
    ASSERT_HAS(CLEAN(OSSEIN("--help")), "\n  convert ");
    ASSERT_HAS(CLEAN(OSSEIN("--version")), "ossein " OSN_VERSION " (");
    const char *help = CLEAN(OSSEIN("pose", "a", "b", "--help"));
    ASSERT_HAS(help, "\nexample:\n  ossein pose ");
    ck_assert_str_eq(CLEAN(OSSEIN("help", "pose")), help);
}
END_TEST

START_TEST(wrong_usage_is_status_2) {
    ck_assert_str_eq(EXPECT(RUN(TEST_OSSEIN), 2, "usage: ossein COMMAND"), "");
    EXPECT(OSSEIN("covnert"), 2, "nearest: \"convert\"");
    EXPECT(OSSEIN("info"), 2, "usage: ossein info FILE");
    EXPECT(OSSEIN("pose", "a", "b"), 2, "\"b\"");
    EXPECT(OSSEIN("convert", "a", "--optimize"), 2, "nearest: --optimise");
    EXPECT(OSSEIN("info", "a", "--json=yes"), 2, "takes no value");
    EXPECT(OSSEIN("pose", "a", "--anim"), 2, "needs a value");
    EXPECT(OSSEIN("pose", "a", "--no-loop"), 2, "must follow");
    EXPECT(OSSEIN("pose", "a", "--blend", "averag"), 2, "average|cumulative|layered");
    static const char *const not_numbers[] = {"", "nan", "inf", "1e99", "1,5", "1s"};
    for (size_t i = 0; i < CLI_COUNT(not_numbers); i++)
        EXPECT(OSSEIN("pose", "a", "--anim", "b", "--time", not_numbers[i]), 2, "finite number");
}
END_TEST

START_TEST(two_dashes_end_the_options) {
    test_put_text("--json", ARM);
    ASSERT_HAS(CLEAN(OSSEIN("info", "--", "--json")), "--json: skeleton, xml");
}
END_TEST

#ifndef _WIN32
START_TEST(lost_results_are_a_failure) {
    if (test_exists("/dev/full"))
        EXPECT(RUN("sh", "-c", "\"$0\" --help >/dev/full", TEST_OSSEIN), 1, "cannot write");
}
END_TEST

START_TEST(parts_are_found_beside_the_real_program) {
    ck_assert(mkdir("cli", 0700) == 0 && mkdir("viewer", 0700) == 0);
    CLEAN(RUN("cp", TEST_OSSEIN, "cli/ossein"));
    ck_assert_int_eq(symlink("cli/ossein", "link"), 0);
    test_put_text("a.xml", ARM);
    EXPECT(RUN("./link", "view", "a.xml"), 1, "\"viewer\", which was not built");
    EXPECT(RUN("./link", "convert", "a.xml", "a.glb"), 1, "-Dexchange=enabled");
    test_put_text("viewer/ossein-viewer", "#!/bin/sh\necho \"$@\"\nexit 7\n");
    ck_assert_int_eq(chmod("viewer/ossein-viewer", 0700), 0);
    ck_assert_str_eq(EXPECT(RUN("./link", "render", "a.xml", "-o", "a.png"), 7, NULL),
                     "render a.xml -o a.png\n");
}
END_TEST
#endif

START_TEST(escaping_keeps_only_valid_visible_characters) {
    static const char *const cases[][2] = {
        {"\xC3\xA9\xE6\x89\x8B\xF0\x9F\xA6\xB4", "\xC3\xA9\xE6\x89\x8B\xF0\x9F\xA6\xB4"},
        {"\t\x7F", "\\x09\\x7f"},
        {"\xC2\x9B", "\\xc2\\x9b"},                   /* the one-character form of ESC [ */
        {"\xE2\x80\xAE", "\\xe2\\x80\\xae"},          /* reverses the text after it */
        {"\xC0\xAF", "\\xc0\\xaf"},                   /* too long a form */
        {"\xED\xA0\x80", "\\xed\\xa0\\x80"},          /* a surrogate */
        {"\xF4\x90\x80\x80", "\\xf4\\x90\\x80\\x80"}, /* past the last character */
        {"\xE6\x89", "\\xe6\\x89"},
    };
    for (size_t i = 0; i < CLI_COUNT(cases); i++) {
        char *escaped = cli_escape(cases[i][0]);
        ck_assert_str_eq(escaped, cases[i][1]);
        free(escaped);
    }
    ck_assert_uint_eq(cli_width("e\xCC\x81\xE6\x89\x8B"), 3);
}
END_TEST

START_TEST(json_numbers_ignore_the_locale) {
    setlocale(LC_ALL, "de_DE.UTF-8"); /* where there is one */
    cli_json json = {.out = fopen("a.json", "wb")};
    cli_json_floats(&json, NULL, (const float[]){0.1f, NAN, -INFINITY, -1234.5f}, 4);
    fclose(json.out);
    setlocale(LC_ALL, "C");
    ck_assert_str_eq(test_get_bytes("a.json", NULL), "[0.1, null, null, -1234.5]\n");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("usage");
    TCase *tests = test_command_case(suite, "usage");
    tcase_add_test(tests, help_and_version);
    tcase_add_test(tests, wrong_usage_is_status_2);
    tcase_add_test(tests, two_dashes_end_the_options);
#ifndef _WIN32
    tcase_add_test(tests, lost_results_are_a_failure);
    tcase_add_test(tests, parts_are_found_beside_the_real_program);
#endif
    tcase_add_test(tests, escaping_keeps_only_valid_visible_characters);
    tcase_add_test(tests, json_numbers_ignore_the_locale);
    return suite;
}

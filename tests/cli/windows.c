/* The commands with Windows' paths and wildcards. */
#include "cli/fixtures.h"
#include "common/files/files.h"

#define HERO "\xE5\x8B\x87\xE8\x80\x85 \xC3\xA9"

START_TEST(names_pass_through_any_code_page) {
    ck_assert_int_eq(mkdir(HERO, 0700), 0);
    test_put_text(HERO "/" HERO ".skeleton.xml", ARM);
    CLEAN(OSSEIN("convert", HERO "\\" HERO ".skeleton.xml"));
    ASSERT_HAS(CLEAN(OSSEIN("info", HERO "\\" HERO ".skeleton")), HERO "\\" HERO ".skeleton: ");
    CLEAN(OSSEIN("convert", HERO "\\", "out.d\\" HERO "\\", "--to", "xml"));
    ck_assert_str_eq(test_listing("out.d/" HERO), HERO ".skeleton.xml\n");
    EXPECT(OSSEIN("info", "C:\\no\\" HERO), 1, "C:\\no\\" HERO ": cannot open: No such file");
}

START_TEST(wildcards_are_expanded_in_file_names_only) {
    ck_assert_int_eq(mkdir("in", 0700), 0);
    test_put_text("in/b.xml", ARM);
    test_put_text("in/a.xml", ARM);
    test_put_text("in/c.txt", "not a skeleton");
    const char *out = CLEAN(OSSEIN("info", "in\\*.xml"));
    ck_assert(test_has(out, "in\\a.xml: ") && strstr(out, "in\\a.xml") < strstr(out, "in\\b.xml"));
    EXPECT(OSSEIN("info", "*.mesh"), 1, "*.mesh: cannot open");
    EXPECT(OSSEIN("pose", "in\\a.xml", "--anim", "i*"), 1, "\"i*\"");
}

START_TEST(arguments_survive_quoting) {
    static const char *const awkward[] = {"a b\\", "\"", "a\\\\\"b c", "\\\\a\\b"};
    test_put_text("a.xml", ARM);
    for (size_t i = 0; i < sizeof awkward / sizeof *awkward; i++) {
        char quoted[32];
        snprintf(quoted, sizeof quoted, "\"%s\"", awkward[i]);
        EXPECT(OSSEIN("pose", "a.xml", "--anim", awkward[i]), 1, quoted);
    }
}

START_TEST(another_spelling_of_an_input_is_the_same_file) {
    test_put_text("a.xml", ARM);
    test_put_text("b.xml", ARM);
    ck_assert(cli_same_file("a.xml", ".\\A.XML") && !cli_same_file("a.xml", "b.xml"));
    EXPECT(RUN(TEST_XMLCONVERTER, "-log", "A.XML", "a.xml"), 1, "the log would replace a.xml");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("commands on Windows");
    TCase *tests = test_command_case(suite, "windows");
    tcase_add_test(tests, names_pass_through_any_code_page);
    tcase_add_test(tests, wildcards_are_expanded_in_file_names_only);
    tcase_add_test(tests, arguments_survive_quoting);
    tcase_add_test(tests, another_spelling_of_an_input_is_the_same_file);
    return suite;
}

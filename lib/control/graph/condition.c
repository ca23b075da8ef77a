/* Reads a condition: tests joined by "and" and "or", of which "and" binds more tightly. A test is
 * NAME, not NAME, or NAME compared with a number. */
#include "base/text/ascii.h"
#include "base/text/lines.h"
#include "base/text/number.h"
#include "control/graph/builder.h"

#include <math.h>
#include <string.h>

static bool is_letter(char c) {
    return osn_is_letter(c) || c == '_' || (unsigned char)c > 127;
}

static size_t name_length(const char *text) {
    size_t length = 0;
    while (is_letter(text[length]) ||
           (length && text[length] && strchr("0123456789.-", text[length])))
        length++;
    return length;
}

bool osn_is_parameter_name(const char *name) {
    return *name && !name[name_length(name)] && strcmp(name, "and") != 0 &&
           strcmp(name, "or") != 0 && strcmp(name, "not") != 0;
}

static bool take_word(char **text, const char *word) {
    size_t length = strlen(word);
    if (name_length(*text) != length || strncmp(*text, word, length) != 0)
        return false;
    *text = osn_skip_blanks(*text + length);
    return true;
}

static uint8_t take_comparison(char **text) {
    static const struct {
        const char *sign;
        uint8_t sides;
    } signs[] = {{"<=", OSN_TEST_BELOW | OSN_TEST_EQUAL},
                 {">=", OSN_TEST_ABOVE | OSN_TEST_EQUAL},
                 {"!=", OSN_TEST_BELOW | OSN_TEST_ABOVE},
                 {"==", OSN_TEST_EQUAL},
                 {"<", OSN_TEST_BELOW},
                 {">", OSN_TEST_ABOVE}};
    for (size_t i = 0; i < OSN_COUNT_OF(signs); i++) {
        if (!strncmp(*text, signs[i].sign, strlen(signs[i].sign))) {
            *text = osn_skip_blanks(*text + strlen(signs[i].sign));
            return signs[i].sides;
        }
    }
    return 0;
}

static bool expected(const char *what, const char *text, osn_error *error) {
    return *text
               ? osn_fail(error, OSN_ERROR_ARGUMENT, "in the condition, expected %s at '%s'", what,
                          text)
               : osn_fail(error, OSN_ERROR_ARGUMENT, "the condition ends where it needs %s", what);
}

static bool read_test(const osn_graph_def *def, char **text, osn_test_def *test, osn_error *error) {
    bool negated = take_word(text, "not");
    char *name = *text, *end = name + name_length(name), after = *end;
    if (end == name)
        return expected("a parameter", name, error);
    *end = 0;
    *test = (osn_test_def){.sides = OSN_TEST_BELOW | OSN_TEST_ABOVE};
    if (!osn_builder_find(OSN_LABELS(def->parameters, "parameter"), name, &test->parameter, error))
        return false;
    *end = after;
    *text = osn_skip_blanks(end);
    uint8_t sides = take_comparison(text);
    if (sides) {
        const osn_graph_parameter *compared = &def->parameters.items[test->parameter].info;
        if (compared->kind != OSN_GRAPH_NUMBER)
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "'%s' is not a number; write it alone, or after 'not'", compared->name);
        char *stop = *text + strcspn(*text, " \t");
        if (osn_parse_float(*text, stop, '.', &test->value) != stop || !isfinite(test->value))
            return expected("a number such as 0.5", *text, error);
        *text = osn_skip_blanks(stop);
        test->sides = sides;
    }
    if (negated)
        test->sides ^= OSN_TEST_BELOW | OSN_TEST_EQUAL | OSN_TEST_ABOVE;
    return true;
}

static bool read_tests(const osn_graph_def *def, char *text, osn_test_def *tests, uint16_t *count,
                       osn_error *error) {
    for (*count = 0;;) {
        if (!osn_builder_check_count(*count, OSN_GRAPH_MOST_TESTS, "tests in a condition", error) ||
            !read_test(def, &text, &tests[*count], error))
            return false;
        osn_test_def *test = &tests[(*count)++];
        test->last = !take_word(&text, "and");
        if (test->last && !take_word(&text, "or"))
            return !*text ||
                   expected("a comparison, 'and', 'or' or the end of the line", text, error);
    }
}

bool osn_builder_read_condition(osn_graph_builder *builder, const char *text,
                                osn_transition_def *transition, osn_error *error) {
    osn_test_def tests[OSN_GRAPH_MOST_TESTS], *kept = NULL;
    char *copy = osn_string_copy(&builder->env, text, error);
    bool ok =
        copy &&
        read_tests(builder->def, osn_skip_blanks(copy), tests, &transition->test_count, error) &&
        OSN_ARENA_ARRAY(&builder->def->arena, kept, transition->test_count, error);
    if (ok)
        transition->tests = memcpy(kept, tests, transition->test_count * sizeof *tests);
    osn_free(&builder->env, copy);
    return ok;
}

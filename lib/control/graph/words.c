#include "control/graph/words.h"

#include "base/text/lines.h"
#include "base/text/number.h"

#include <math.h>
#include <string.h>

bool osn_take_word(char **text, char **word, osn_error *error) {
    char *start = osn_skip_blanks(*text), *end, *rest;
    *word = NULL;
    *text = start;
    if (osn_line_is_over(start))
        return true;
    if (*start != '"')
        rest = end = start + strcspn(start, " \t");
    else if (!(rest = osn_unquote(start, &end)))
        return osn_fail(error, OSN_ERROR_FORMAT, "a quoted name has no closing quote");
    else if (*rest && !osn_is_blank(*rest))
        return osn_fail(error, OSN_ERROR_FORMAT, "a quoted name needs a space after it");
    *text = rest + (*rest != 0);
    *end = 0;
    *word = start;
    return true;
}

static bool take_value(char **text, const osn_word_field *field, char **word, osn_error *error) {
    return osn_take_word(text, word, error) &&
           (*word ||
            osn_fail(error, OSN_ERROR_FORMAT, "the line ends where it needs %s", field->what));
}

static bool expected(const osn_word_field *field, const char *word, osn_error *error) {
    return osn_fail(error, OSN_ERROR_FORMAT, "expected %s, not '%s'", field->what, word);
}

static bool read_number(const osn_word_field *field, const char *word, float *number,
                        osn_error *error) {
    return osn_float_from_text(word, number) ||
           osn_fail(error, OSN_ERROR_FORMAT, "expected %s, a number such as 0.5, not '%s'",
                    field->what, word);
}

/* 1.5, pace, or 1.5*pace. */
static bool read_factor(const osn_word_field *field, char *word, osn_graph_factor *factor,
                        osn_error *error) {
    char *star = strchr(word, '*');
    if (osn_is_parameter_name(word)) {
        factor->parameter = word;
        return true;
    }
    if (star) {
        *star = 0;
        factor->parameter = star + 1;
    }
    return read_number(field, word, &factor->constant, error) &&
           (factor->constant != 0 ||
            osn_fail(error, OSN_ERROR_FORMAT, "%s of 0 would play nothing; 'at' holds a clip still",
                     field->what));
}

static bool read_axes(const osn_word_field *field, const char *word, unsigned *axes,
                      osn_error *error) {
    if (!*word || word[strspn(word, "xyz")])
        return expected(field, word, error);
    for (; *word; word++)
        *axes |= 1u << (*word - 'x');
    return true;
}

static bool read_choice(const osn_word_field *field, const char *word, int *choice,
                        osn_error *error) {
    osn_nearest nearest = {.wanted = word};
    for (*choice = 0; field->choices[*choice]; ++*choice) {
        if (!strcmp(field->choices[*choice], word))
            return true;
        osn_nearest_offer(&nearest, field->choices[*choice]);
    }
    return osn_fail_no_such(error, &nearest, field->key);
}

static bool read_value(char **text, const osn_word_field *field, void *value, osn_error *error) {
    char *word = NULL;
    float number = 0;
    if (field->type == OSN_WORD_SWITCH) {
        *(bool *)value = true;
        return true;
    }
    if (field->type == OSN_WORD_THE_REST) {
        *(const char **)value = *text;
        *text += strcspn(*text, "#");
        **text = 0;
        return true;
    }
    if (!take_value(text, field, &word, error))
        return false;
    switch (field->type) {
    case OSN_WORD_NUMBER:
        return read_number(field, word, value, error);
    case OSN_WORD_RANGE:
        return read_number(field, word, value, error) && take_value(text, field, &word, error) &&
               read_number(field, word, (float *)value + 1, error);
    case OSN_WORD_GROUP:
        if (!osn_float_from_text(word, &number) || number < 1 || number > 1e6f ||
            number != floorf(number))
            return expected(field, word, error);
        *(int *)value = (int)number;
        return true;
    case OSN_WORD_FACTOR:
        return read_factor(field, word, value, error);
    case OSN_WORD_AXES:
        return read_axes(field, word, value, error);
    case OSN_WORD_CHOICE:
        return read_choice(field, word, value, error);
    case OSN_WORD_ARROW:
        return !strcmp(word, "->") || expected(field, word, error);
    default:
        *(const char **)value = word;
        return true;
    }
}

static const osn_word_field *find_key(const osn_word_field *fields, const char *word,
                                      osn_error *error) {
    for (const osn_word_field *field = fields; field->what; field++)
        if (!strcmp(field->key, word))
            return field;
    osn_nearest nearest = {.wanted = word};
    for (const osn_word_field *field = fields; field->what; field++)
        osn_nearest_offer(&nearest, field->key);
    if (nearest.count)
        osn_error_no_such(error, &nearest, "option");
    else
        osn_error_set(error, OSN_ERROR_FORMAT,
                      "'%s' is one word too many; put a name that has spaces in double quotes",
                      word);
    return NULL;
}

bool osn_read_fields(char *text, const osn_word_field *fields, void *target, osn_error *error) {
    for (; fields->what && !fields->key; fields++)
        if (!(fields->optional && osn_line_is_over(osn_skip_blanks(text))) &&
            !read_value(&text, fields, (char *)target + fields->offset, error))
            return false;
    for (unsigned seen = 0;;) {
        char *word;
        if (!osn_take_word(&text, &word, error))
            return false;
        if (!word)
            return true;
        const osn_word_field *field = find_key(fields, word, error);
        if (!field)
            return false;
        if (seen >> (field - fields) & 1)
            return osn_fail(error, OSN_ERROR_FORMAT, "'%s' is given twice", word);
        seen |= 1u << (field - fields);
        if (!read_value(&text, field, (char *)target + field->offset, error))
            return false;
    }
}

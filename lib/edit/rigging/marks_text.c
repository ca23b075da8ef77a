/* Marks as text. Points are read in a first pass and links in a second, so any order will do. */
#include "base/text/ascii.h"
#include "base/text/lines.h"
#include "edit/rigging/marks.h"
#include "formats/io/task.h"

#include <string.h>

#define POINT_FORM "point NAME X Y Z RADIUS [MARK]"

/* Cuts the next word out of the line. At the end of the line, the word is NULL. */
static bool next_word(char **rest, const char **word, osn_error *error) {
    char *start = osn_skip_blanks(*rest), *end = start + strcspn(start, " \t"), *after = end;
    *word = NULL;
    if (osn_line_is_over(start))
        return true;
    if (*start == '"') {
        if (!(after = osn_unquote(start, &end)))
            return osn_fail(error, OSN_ERROR_FORMAT, "a quoted name has no closing quote");
        if (*after && !osn_is_blank(*after))
            return osn_fail(error, OSN_ERROR_FORMAT, "text straight after a quoted name");
    }
    *rest = after + (*after != 0);
    *end = 0;
    *word = start;
    return true;
}

static bool is_keyword(const char *word, const char *keyword) {
    return word && osn_is_word(word, strlen(word), keyword);
}

static bool read_number(char **rest, const char *what, float *value, osn_error *error) {
    const char *word;
    if (!next_word(rest, &word, error))
        return false;
    if (!word)
        return osn_fail(error, OSN_ERROR_FORMAT, "no %s; expected " POINT_FORM, what);
    const char *advice = strchr(word, ',') ? "; write numbers as 1.5, with blanks between" : "";
    return osn_float_from_text(word, value) ||
           osn_fail(error, OSN_ERROR_FORMAT, "%s is '%s', not a finite number%s", what, word,
                    advice);
}

static bool read_mark(char **rest, osn_mark *mark, osn_error *error) {
    const char *word;
    if (!next_word(rest, &word, error))
        return false;
    if (!word)
        return true;
    for (*mark = OSN_MARK_JOINT; !is_keyword(word, osn_mark_word(*mark)); ++*mark)
        if (*mark == OSN_MARK_TAIL)
            return osn_fail(error, OSN_ERROR_FORMAT,
                            "'%s' is no mark; expected neck, limb, tail or joint", word);
    return osn_line_is_over(osn_skip_blanks(*rest)) ||
           osn_fail(error, OSN_ERROR_FORMAT, "text after the mark; a point has one at most");
}

static bool read_point(void *marks, char *text, size_t line, osn_error *error) {
    const char *keyword;
    if (!next_word(&text, &keyword, error))
        return false;
    if (is_keyword(keyword, "link"))
        return true;
    if (!is_keyword(keyword, "point"))
        return osn_fail(error, OSN_ERROR_FORMAT, "expected " POINT_FORM " or link NAME NAME...");
    osn_marks_point point = {0};
    if (!next_word(&text, &point.name, error))
        return false;
    if (!point.name)
        return osn_fail(error, OSN_ERROR_FORMAT, "no name; expected " POINT_FORM);
    if (read_number(&text, "x", &point.position.x, error) &&
        read_number(&text, "y", &point.position.y, error) &&
        read_number(&text, "z", &point.position.z, error) &&
        read_number(&text, "radius", &point.radius, error) && read_mark(&text, &point.mark, error))
        return osn_marks_put_point(marks, (osn_point_record){point, line}, error);
    osn_error_prefix(error, "point '%s'", point.name);
    return false;
}

static bool read_links(void *marks, char *text, size_t line, osn_error *error) {
    const char *keyword, *from, *to;
    if (!next_word(&text, &keyword, error))
        return false;
    if (!is_keyword(keyword, "link"))
        return true;
    if (!next_word(&text, &from, error) || !next_word(&text, &to, error))
        return false;
    if (!from || !to)
        return osn_fail(error, OSN_ERROR_FORMAT, "a link needs two points or more");
    while (to) {
        if (!osn_marks_put_link(marks, from, to, line, error))
            return false;
        from = to;
        if (!next_word(&text, &to, error))
            return false;
    }
    return true;
}

/* A pass cuts the text up, so the first works on a copy. */
static bool read_text(osn_marks *marks, const void *data, size_t size, osn_error *error) {
    osn_bytes text;
    if (!osn_text_read(&marks->env, marks->name, data, size, NULL, &text, error))
        return false;
    char *start = (char *)text.data,
         *copy = osn_string_copy_n(&marks->env, start, text.size, error);
    bool ok = copy &&
              osn_lines_visit(marks->name, copy, copy + text.size, read_point, marks, error) &&
              osn_lines_visit(marks->name, start, start + text.size, read_links, marks, error);
    osn_free(&marks->env, copy);
    osn_bytes_release(&text);
    return ok;
}

osn_marks *osn_marks_read(const void *data, size_t size, const char *name,
                          const osn_options *options, osn_error *error) {
    osn_marks *marks = osn_marks_create(name, options, error);
    if (marks && read_text(marks, data, size, error))
        return marks;
    osn_marks_destroy(marks);
    return NULL;
}

osn_marks *osn_marks_load(const char *path, const osn_options *options, osn_error *error) {
    osn_bytes text;
    if (!osn_file_load(path, options, &text, error))
        return NULL;
    osn_marks *marks = osn_marks_read(text.data, text.size, path, options, error);
    osn_bytes_release(&text);
    return marks;
}

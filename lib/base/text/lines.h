/* What the text formats that have one statement on each line share. */
#ifndef OSN_BASE_TEXT_LINES_H
#define OSN_BASE_TEXT_LINES_H

#include "base/env.h"

/* `text` is one line without its ending, and may be cut up in place. */
typedef bool osn_line_fn(void *user, char *text, size_t line, osn_error *error);

/* Visits each line that is neither blank nor a comment. A failure gets "name:line: " before it, and
 * what would be a wrong call in code becomes OSN_ERROR_FORMAT. `text` has a zero byte at `end`, and
 * is cut up as it is read. */
bool osn_lines_visit(const char *name, char *text, const char *end, osn_line_fn *visit, void *user,
                     osn_error *error);

static inline bool osn_is_blank(char c) {
    return c == ' ' || c == '\t';
}

static inline char *osn_skip_blanks(char *text) {
    while (osn_is_blank(*text))
        text++;
    return text;
}

/* Whether nothing is left of the line but a comment. */
static inline bool osn_line_is_over(const char *text) {
    return !*text || *text == '#';
}

/* Moves the name in double quotes at `text`, in which "" is one quote, to between `text` and `end`.
 * Returns what follows the closing quote, or NULL without one. */
OSN_INTERNAL char *osn_unquote(char *text, char **end);

#endif

#include "base/text/lines.h"

#include "base/report.h"
#include "base/text/ascii.h"

char *osn_unquote(char *text, char **end) {
    *end = text;
    for (text++; *text != '"' || text[1] == '"'; text++) {
        if (!*text)
            return NULL;
        text += *text == '"';
        *(*end)++ = *text;
    }
    return text + 1;
}

static void blame_line(osn_error *error, const char *name, size_t line) {
    if (error && error->code != OSN_ERROR_MEMORY && error->code != OSN_ERROR_LIMIT &&
        error->code != OSN_ERROR_UNSUPPORTED)
        error->code = OSN_ERROR_FORMAT;
    osn_error_prefix(error, "%s:%zu", name, line);
}

bool osn_lines_visit(const char *name, char *text, const char *end, osn_line_fn *visit, void *user,
                     osn_error *error) {
    for (size_t line = 1; text < end; line++) {
        /* Files that were joined have a byte order mark at the start of each. */
        text += osn_starts_with(text, (size_t)(end - text), OSN_BYTE_ORDER_MARK);
        char *stop = text + strcspn(text, "\r\n");
        char *next = stop + (stop < end) + (stop[0] == '\r' && stop[1] == '\n');
        bool ok = *stop || stop == end ||
                  osn_fail(error, OSN_ERROR_FORMAT, "a zero byte; save the file as UTF-8 text");
        *stop = 0;
        if (!ok || !(osn_line_is_over(osn_skip_blanks(text)) || visit(user, text, line, error))) {
            blame_line(error, name, line);
            return false;
        }
        text = next;
    }
    return true;
}

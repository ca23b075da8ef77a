#include "common/suggest.h"

#include "common/terminal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { COMPARED_BYTES = 96 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The edit distance, ignoring case. Letters that `name` has before or after the match cost a
 * quarter, so that "walk" finds "Armature|Walk" before "idle". */
static size_t distance(const char *wanted, const char *name) {
    enum { OUTSIDE = 1, EDIT = 4 };
    size_t rows = strnlen(wanted, COMPARED_BYTES), columns = strnlen(name, COMPARED_BYTES);
    size_t costs[COMPARED_BYTES + 1];
    for (size_t j = 0; j <= columns; j++)
        costs[j] = j * OUTSIDE;
    for (size_t i = 1; i <= rows; i++) {
        size_t diagonal = costs[0];
        costs[0] = i * EDIT;
        for (size_t j = 1; j <= columns; j++) {
            bool same =
                tolower((unsigned char)wanted[i - 1]) == tolower((unsigned char)name[j - 1]);
            size_t best = smaller(diagonal + (same ? 0 : EDIT), costs[j] + EDIT);
            diagonal = costs[j];
            costs[j] = smaller(best, costs[j - 1] + (i == rows ? OUTSIDE : EDIT));
        }
    }
    return costs[columns];
}

void cli_suggest(cli_suggestions *suggestions, const char *name) {
    size_t cost = distance(suggestions->wanted, name), at = suggestions->count;
    if (suggestions->count < CLI_SUGGESTIONS)
        suggestions->count++;
    for (; at > 0 && suggestions->distances[at - 1] > cost; at--) {
        if (at < CLI_SUGGESTIONS) {
            suggestions->names[at] = suggestions->names[at - 1];
            suggestions->distances[at] = suggestions->distances[at - 1];
        }
    }
    if (at < CLI_SUGGESTIONS) {
        suggestions->names[at] = name;
        suggestions->distances[at] = cost;
    }
}

int cli_no_such(const cli_suggestions *suggestions, const char *where, const char *kind) {
    char *hint = cli_format("%s", suggestions->count ? "; nearest:" : ", nor any other");
    for (size_t i = 0; i < suggestions->count; i++) {
        char *longer = cli_format("%s%s \"%s\"", hint, i ? "," : "", suggestions->names[i]);
        free(hint);
        hint = longer;
    }
    cli_error("%s has no %s \"%s\"%s", where, kind, suggestions->wanted, hint);
    free(hint);
    return CLI_FAILED;
}

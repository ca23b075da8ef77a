#include "base/text/nearest.h"

#include "base/text/ascii.h"

#include <string.h>

enum { COMPARED_BYTES = 96 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The edit distance, ignoring case. Letters that `name` has before or after the match cost a
 * quarter, so that "walk" finds "Armature|Walk" before "idle". */
static size_t distance(const char *wanted, const char *name) {
    enum { OUTSIDE = 1, EDIT = 4 };
    size_t rows = smaller(strlen(wanted), COMPARED_BYTES);
    size_t columns = smaller(strlen(name), COMPARED_BYTES);
    size_t costs[COMPARED_BYTES + 1];
    for (size_t j = 0; j <= columns; j++)
        costs[j] = j * OUTSIDE;
    for (size_t i = 1; i <= rows; i++) {
        size_t diagonal = costs[0];
        costs[0] = i * EDIT;
        for (size_t j = 1; j <= columns; j++) {
            bool same = osn_lower(wanted[i - 1]) == osn_lower(name[j - 1]);
            size_t best = smaller(diagonal + (same ? 0 : EDIT), costs[j] + EDIT);
            diagonal = costs[j];
            costs[j] = smaller(best, costs[j - 1] + (i == rows ? OUTSIDE : EDIT));
        }
    }
    return costs[columns];
}

void osn_nearest_offer(osn_nearest *nearest, const char *name) {
    size_t cost = distance(nearest->wanted, name), at = nearest->count;
    if (nearest->count < OSN_NEAREST_NAMES)
        nearest->count++;
    for (; at > 0 && nearest->distances[at - 1] > cost; at--) {
        if (at < OSN_NEAREST_NAMES) {
            nearest->names[at] = nearest->names[at - 1];
            nearest->distances[at] = nearest->distances[at - 1];
        }
    }
    if (at < OSN_NEAREST_NAMES) {
        nearest->names[at] = name;
        nearest->distances[at] = cost;
    }
}

void osn_error_no_such(osn_error *error, const osn_nearest *nearest, const char *kind) {
    osn_error_set(error, OSN_ERROR_NOT_FOUND, "no %s '%s'%s", kind, nearest->wanted,
                  nearest->count ? "; nearest:" : ", nor any other");
    for (size_t i = 0; error && i < nearest->count; i++)
        osn_error_set(error, error->code, "%s%s '%s'", error->message, i ? "," : "",
                      nearest->names[i]);
}

#include "base/text/pattern.h"

#include <string.h>

bool osn_matches(const char *pattern, const char *name) {
    if (!pattern)
        return true;
    /* Only the latest star ever needs to take more. */
    const char *after_star = NULL, *taken = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken = name;
        } else if (*pattern == '?' || *pattern == *name) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++taken;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

/* Names against patterns. */
#ifndef OSN_BASE_TEXT_PATTERN_H
#define OSN_BASE_TEXT_PATTERN_H

#include <stdbool.h>

/* * stands for any run of bytes and ? for one. A NULL pattern matches all. */
bool osn_matches(const char *pattern, const char *name);

#endif

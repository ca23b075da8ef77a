/* Numbers to and from text, exactly and without the locale. ossein/file.h declares the two public
 * ones: osn_float_to_text and osn_float_from_text. */
#ifndef OSN_BASE_TEXT_NUMBER_H
#define OSN_BASE_TEXT_NUMBER_H

#include "base/internal.h"

#include <ossein/file.h>

/* Reads the decimal number that starts at `text`, with `point` as its decimal mark, and returns
 * where it stops; NULL if there is none. One too large for a float gives infinity. */
OSN_INTERNAL const char *osn_parse_float(const char *text, const char *end, char point,
                                         float *value);

/* Writes at most 10 digits and no zero byte, and returns how many. */
OSN_INTERNAL size_t osn_print_uint(uint32_t value, char *text);

/* For messages: osn_warn(env, "time %s", osn_float_text(time).text). */
typedef struct osn_number_text {
    char text[OSN_FLOAT_TEXT_BYTES];
} osn_number_text;

static inline osn_number_text osn_float_text(float value) {
    osn_number_text number;
    osn_float_to_text(value, number.text);
    return number;
}

#endif

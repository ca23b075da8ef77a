/* The error for a name that does not exist. */
#ifndef OSN_BASE_TEXT_NEAREST_H
#define OSN_BASE_TEXT_NEAREST_H

#include "base/report.h"

#include <ossein/nearest.h>

/* Sets OSN_ERROR_NOT_FOUND, with "no KIND 'wanted'; nearest: 'a', 'b'". */
void osn_error_no_such(osn_error *error, const osn_nearest *nearest, const char *kind);
#define osn_fail_no_such(...) (osn_error_no_such(__VA_ARGS__), osn_false())

#endif

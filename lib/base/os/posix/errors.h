#ifndef OSN_BASE_OS_POSIX_ERRORS_H
#define OSN_BASE_OS_POSIX_ERRORS_H

#include "base/report.h"

/* The most bytes that one read or write is given. */
enum { OSN_LARGEST_CALL = 1 << 30 };

/* Reports errno, as "PATH: cannot ACTION: REASON". */
void osn_set_system_error(osn_error *error, const char *path, const char *action);
#define osn_system_fail(...) (osn_set_system_error(__VA_ARGS__), osn_false())

#endif

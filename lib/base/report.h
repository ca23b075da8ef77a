/* Errors and warnings. Format floats with care: printf follows the locale. */
#ifndef OSN_BASE_REPORT_H
#define OSN_BASE_REPORT_H

#include "base/env.h"

#if defined(__MINGW32__) && !defined(__clang__)
#define OSN_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define OSN_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define OSN_PRINTF(format_at, first_at)
#endif

OSN_INTERNAL void osn_error_set(osn_error *error, osn_status code, const char *format, ...)
    OSN_PRINTF(3, 4);

/* Sets the error, which may be NULL, and is false. Spelled out so that analysers see the value. */
static inline bool osn_false(void) {
    return false;
}
#define osn_fail(...) (osn_error_set(__VA_ARGS__), osn_false())

/* Puts a place before the message that is there, as "place: message". */
OSN_INTERNAL void osn_error_prefix(osn_error *error, const char *format, ...) OSN_PRINTF(2, 3);

/* Copies a message. A long name must not push the cause out, so it is the middle that gives way. */
void osn_shorten(char *message, size_t capacity, const char *text);

OSN_INTERNAL void osn_warn(const osn_env *env, const char *format, ...) OSN_PRINTF(2, 3);

#endif

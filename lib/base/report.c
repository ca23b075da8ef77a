#include "base/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_BYTES = sizeof((osn_error *)NULL)->message, LONGEST_MESSAGE = 16384 };

void osn_shorten(char *message, size_t capacity, const char *text) {
    size_t length = strlen(text);
    int half = (int)(capacity - 4) / 2;
    if (length < capacity)
        memcpy(message, text, length + 1);
    else
        snprintf(message, capacity, "%.*s...%.*s", half, text, half, text + length - half);
}

void osn_error_set(osn_error *error, osn_status code, const char *format, ...) {
    if (!error)
        return;
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error->code = code;
    osn_shorten(error->message, MESSAGE_BYTES, text);
}

void osn_error_prefix(osn_error *error, const char *format, ...) {
    if (!error)
        return;
    char place[LONGEST_MESSAGE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    osn_error_set(error, error->code, "%s: %s", place, error->message);
}

void osn_warn(const osn_env *env, const char *format, ...) {
    if (!env->warn)
        return;
    char text[LONGEST_MESSAGE], message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    osn_shorten(message, MESSAGE_BYTES, text);
    env->warn(env->warn_user, message);
}

/* Allocation for commands. Running out of memory ends the process with a message and status 1. */
#ifndef CLI_MEMORY_H
#define CLI_MEMORY_H

#include <stdarg.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define CLI_PRINTF(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#elif defined(__GNUC__)
#define CLI_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define CLI_PRINTF(at)
#endif

#define CLI_COUNT(array) (sizeof(array) / sizeof *(array))

/* Returns the result of an allocation, unless that is NULL. */
void *cli_need_memory(void *block);

/* Zeroed, and never NULL. End with free. */
void *cli_allocate(size_t count, size_t size);

/* Makes room for one more item in an array of `count` that only this function has sized. */
void *cli_grow(void *items, size_t count, size_t size);

/* A new string. End with free. */
char *cli_format(const char *format, ...) CLI_PRINTF(1);
char *cli_format_list(const char *format, va_list arguments);

#endif

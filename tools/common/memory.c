#include "common/memory.h"

#include "common/print/terminal.h"

#include <stdint.h>
#include <stdlib.h>

void *cli_need_memory(void *block) {
    if (!block) {
        fprintf(stderr, "%s: error: out of memory\n", cli_program);
        exit(CLI_FAILED);
    }
    return block;
}

void *cli_allocate(size_t count, size_t size) {
    return cli_need_memory(calloc(count ? count : 1, size ? size : 1));
}

void *cli_grow(void *items, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0; /* capacities are powers of two */
    if (!full)
        return items;
    return cli_need_memory(
        count > SIZE_MAX / 2 / size ? NULL : realloc(items, (count ? 2 * count : 1) * size));
}

char *cli_format_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text = cli_need_memory(length < 0 ? NULL : malloc((size_t)length + 1));
    vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

char *cli_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = cli_format_list(format, arguments);
    va_end(arguments);
    return text;
}

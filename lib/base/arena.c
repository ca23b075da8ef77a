#include "base/arena.h"

#include "base/report.h"

#include <string.h>

enum { VECTOR_BYTES = OSN_CACHE_LINE, PAGE_BYTES = 2048 };

static char *add_block(osn_arena *arena, size_t bytes, osn_error *error) {
    bytes += sizeof(void *) + OSN_CACHE_LINE;
    void **block = osn_alloc(arena->env, bytes, 1, error);
    if (!block)
        return NULL;
    *block = arena->blocks;
    arena->blocks = block;
    arena->bytes += bytes;
    return osn_align(block + 1);
}

void *osn_arena_take(osn_arena *arena, size_t count, size_t size, osn_error *error) {
    if (size && count > (size_t)PTRDIFF_MAX / 2 / size) {
        osn_error_set(error, OSN_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    size_t bytes = (count * size + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES;
    if (bytes > PAGE_BYTES / 2)
        return add_block(arena, bytes, error);
    if (!arena->next || bytes > arena->left) {
        char *page = add_block(arena, PAGE_BYTES, error);
        if (!page)
            return NULL;
        arena->next = page;
        arena->left = PAGE_BYTES;
    }
    arena->left -= bytes;
    arena->next += bytes;
    return arena->next - bytes;
}

char *osn_arena_string(osn_arena *arena, const char *text, osn_error *error) {
    size_t size = strlen(text) + 1;
    char *copy = osn_arena_take(arena, size, 1, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

void osn_arena_free(osn_arena *arena) {
    for (void **block = arena->blocks, **next; block; block = next) {
        next = *block;
        osn_free(arena->env, block);
    }
}

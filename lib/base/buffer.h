/* A growing block of bytes. A failed allocation sticks: later appends do nothing, so that a writer
 * checks once, at the end. Zero, with `env` set, is an empty buffer. */
#ifndef OSN_BASE_BUFFER_H
#define OSN_BASE_BUFFER_H

#include "base/env.h"

#include <ossein/file.h>

#include <string.h>

typedef struct osn_buffer {
    const osn_env *env;
    unsigned char *data;
    size_t size, capacity;
    bool failed;
} osn_buffer;

OSN_INTERNAL unsigned char *osn_buffer_grow(osn_buffer *buffer, size_t more);

/* Room for `more` bytes at the end, or NULL. The caller adds what it used to `size`. */
static inline unsigned char *osn_buffer_room(osn_buffer *buffer, size_t more) {
    return more < buffer->capacity - buffer->size ? buffer->data + buffer->size
                                                  : osn_buffer_grow(buffer, more);
}

static inline void osn_buffer_append(osn_buffer *buffer, const void *data, size_t size) {
    unsigned char *room = size ? osn_buffer_room(buffer, size) : NULL;
    if (room) {
        memcpy(room, data, size);
        buffer->size += size;
    }
}

static inline void osn_buffer_append_text(osn_buffer *buffer, const char *text) {
    osn_buffer_append(buffer, text, strlen(text));
}

/* The contents with a zero byte after them, or NULL after a failure. */
OSN_INTERNAL const char *osn_buffer_text(osn_buffer *buffer);

/* Hands the contents over, or fails with OSN_ERROR_MEMORY. Either way the buffer is then empty. */
OSN_INTERNAL bool osn_buffer_finish(osn_buffer *buffer, osn_bytes *bytes, osn_error *error);

OSN_INTERNAL void osn_buffer_free(osn_buffer *buffer);

/* Room for a file of this size, within the limit, and for the zero byte after it. */
bool osn_bytes_make(const osn_env *env, uint64_t size, osn_bytes *bytes, osn_error *error);

#endif

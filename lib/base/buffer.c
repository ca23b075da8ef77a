#include "base/buffer.h"

#include "base/report.h"

#include <inttypes.h>

enum { SMALLEST_CAPACITY = 128 };

unsigned char *osn_buffer_grow(osn_buffer *buffer, size_t more) {
    if (!buffer->failed && more < SIZE_MAX - buffer->size) {
        size_t needed = buffer->size + more + 1;
        if (needed < SMALLEST_CAPACITY)
            needed = SMALLEST_CAPACITY;
        if (OSN_RESERVE(buffer->env, buffer->data, buffer->capacity, needed, NULL))
            return buffer->data + buffer->size;
    }
    /* With no room left, the inline test sends every later append here. */
    buffer->capacity = buffer->size;
    buffer->failed = true;
    return NULL;
}

const char *osn_buffer_text(osn_buffer *buffer) {
    unsigned char *end = buffer->failed ? NULL : osn_buffer_room(buffer, 0);
    if (!end)
        return NULL;
    *end = 0;
    return (const char *)buffer->data;
}

bool osn_buffer_finish(osn_buffer *buffer, osn_bytes *bytes, osn_error *error) {
    *bytes = (osn_bytes){0};
    if (!osn_buffer_text(buffer)) {
        osn_buffer_free(buffer);
        return osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    }
    *bytes = (osn_bytes){buffer->data, buffer->size, buffer->env->allocator};
    *buffer = (osn_buffer){.env = buffer->env};
    return true;
}

void osn_buffer_free(osn_buffer *buffer) {
    osn_free(buffer->env, buffer->data);
    *buffer = (osn_buffer){.env = buffer->env};
}

bool osn_bytes_make(const osn_env *env, uint64_t size, osn_bytes *bytes, osn_error *error) {
    if (size > env->limits.file_bytes || size >= SIZE_MAX)
        return osn_fail(error, OSN_ERROR_LIMIT,
                        "%" PRIu64 " bytes is past the limit of %" PRIu64 " bytes for a file", size,
                        env->limits.file_bytes);
    unsigned char *data = osn_alloc(env, (size_t)size + 1, 1, error);
    if (!data)
        return false;
    data[size] = 0;
    *bytes = (osn_bytes){data, (size_t)size, env->allocator};
    return true;
}

void osn_bytes_release(osn_bytes *bytes) {
    if (!bytes || !bytes->data)
        return;
    bytes->allocator.release(bytes->allocator.user, bytes->data);
    *bytes = (osn_bytes){0};
}

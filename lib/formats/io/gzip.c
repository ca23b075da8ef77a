#include "formats/io/gzip.h"

#include "base/buffer.h"
#include "base/report.h"
#include "base/text/ascii.h"

#include <inttypes.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW = 16 + MAX_WBITS,
    LARGEST_STEP = 1 << 30,
    TRUSTED_BYTES = 64 << 20, /* the most that is allocated on the word of the file's trailer */
    BEST_RATIO = 1032         /* of the deflate format */
};

bool osn_is_gzip(const void *data, size_t size) {
    return osn_starts_with(data, size, "\x1F\x8B\x08");
}

static void *env_allocate(void *env, unsigned count, unsigned size) {
    return osn_alloc(env, count, size, NULL);
}

static void env_release(void *env, void *block) {
    osn_free(env, block);
}

static z_stream stream_for(const osn_env *env, const void *data) {
    return (z_stream){
        .next_in = data, .zalloc = env_allocate, .zfree = env_release, .opaque = (void *)env};
}

static unsigned step_of(size_t size) {
    return size < LARGEST_STEP ? (unsigned)size : LARGEST_STEP;
}

/* The size of the last member, modulo 2^32, unless the file is cut. */
static uint64_t stated_size(const unsigned char *data, size_t size) {
    uint64_t stated = 0;
    for (size_t i = 1; i <= 4 && i <= size; i++)
        stated = stated << 8 | data[size - i];
    return stated / BEST_RATIO <= size ? stated : 0;
}

static bool explain(const z_stream *stream, int status, osn_error *error) {
    if (status == Z_MEM_ERROR)
        return osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    if (status == Z_BUF_ERROR)
        return osn_fail(error, OSN_ERROR_FORMAT, "the gzip data is cut short");
    return osn_fail(error, OSN_ERROR_FORMAT, "the gzip data is damaged: %s",
                    stream->msg ? stream->msg : "unknown cause");
}

/* Stores the first `capacity` bytes and counts them all. */
static bool inflate_into(const osn_env *env, const unsigned char *data, size_t size,
                         unsigned char *out, size_t capacity, uint64_t *total, osn_error *error) {
    uint64_t limit = env->limits.file_bytes;
    if (stated_size(data, size) > limit && limit > TRUSTED_BYTES)
        limit = TRUSTED_BYTES; /* it admits to being too large, so do not count to the end */
    unsigned char spill[16384];
    z_stream stream = stream_for(env, data);
    int status = inflateInit2(&stream, GZIP_WINDOW);
    for (*total = 0; status == Z_OK && *total <= limit;) {
        stream.avail_in = step_of((size_t)(data + size - stream.next_in));
        stream.next_out = *total < capacity ? out + *total : spill;
        stream.avail_out = *total < capacity ? step_of(capacity - (size_t)*total) : sizeof spill;
        unsigned offered = stream.avail_out;
        status = inflate(&stream, Z_NO_FLUSH);
        *total += offered - stream.avail_out;
        size_t left = (size_t)(data + size - stream.next_in);
        if (status == Z_STREAM_END && left && *stream.next_in)
            status = inflateReset(&stream); /* another member; zeros are padding */
    }
    bool done = *total > limit ? osn_fail(error, OSN_ERROR_LIMIT,
                                          "decompressed, the file is larger than the limit of "
                                          "%" PRIu64 " bytes",
                                          env->limits.file_bytes)
                               : status == Z_STREAM_END || explain(&stream, status, error);
    inflateEnd(&stream);
    return done;
}

/* The limit is checked before the memory is taken. If the trailer's size is wrong, which is rare,
 * the first round only counts. */
static bool inflate_all(const osn_env *env, const void *data, size_t size, osn_bytes *bytes,
                        osn_error *error) {
    uint64_t total = stated_size(data, size);
    if (total > TRUSTED_BYTES || total > env->limits.file_bytes)
        total = 0;
    do {
        osn_bytes_release(bytes);
        if (!osn_bytes_make(env, total, bytes, error) ||
            !inflate_into(env, data, size, bytes->data, bytes->size, &total, error))
            return false;
    } while (total > bytes->size);
    bytes->size = (size_t)total;
    bytes->data[total] = 0;
    return true;
}

/* A web server may compress a file that is compressed already. */
bool osn_unpack(const osn_env *env, const void *data, size_t size, osn_bytes *bytes,
                osn_error *error) {
    for (int layers = 0; osn_is_gzip(data, size); layers++) {
        osn_bytes plain = {0};
        bool ok = layers < 2
                      ? inflate_all(env, data, size, &plain, error)
                      : osn_fail(error, OSN_ERROR_FORMAT, "the file is compressed more than twice");
        osn_bytes_release(bytes);
        *bytes = plain;
        if (!ok) {
            osn_bytes_release(bytes);
            return false;
        }
        data = plain.data;
        size = plain.size;
    }
    return true;
}

/* Room for zlib's state and its 32 KiB window. */
typedef struct arena {
    max_align_t cells[44 * 1024 / sizeof(max_align_t)];
    size_t used;
} arena;

static void *arena_allocate(void *user, unsigned count, unsigned size) {
    arena *room = user;
    size_t cells = (size_t)count * size / sizeof *room->cells + 1;
    if (cells > OSN_COUNT_OF(room->cells) - room->used)
        return NULL;
    room->used += cells;
    return room->cells + room->used - cells;
}

static void arena_release(void *user, void *block) {
    (void)user;
    (void)block;
}

size_t osn_gzip_peek(const void *data, size_t size, unsigned char *start, size_t capacity) {
    arena room;
    room.used = 0;
    z_stream stream = {.next_in = data,
                       .avail_in = step_of(size),
                       .next_out = start,
                       .avail_out = step_of(capacity),
                       .zalloc = arena_allocate,
                       .zfree = arena_release,
                       .opaque = &room};
    if (inflateInit2(&stream, GZIP_WINDOW) == Z_OK)
        inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return (size_t)(stream.next_out - start);
}

bool osn_gzip_deflate(const osn_env *env, const void *data, size_t size, osn_bytes *bytes,
                      osn_error *error) {
    osn_buffer buffer = {.env = env};
    z_stream stream = stream_for(env, data);
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, 8,
                              Z_DEFAULT_STRATEGY);
    const unsigned step = 1 << 16;
    while (status == Z_OK && (stream.next_out = osn_buffer_room(&buffer, step))) {
        size_t left = size - (size_t)(stream.next_in - (const unsigned char *)data);
        stream.avail_in = step_of(left);
        stream.avail_out = step;
        status = deflate(&stream, left == stream.avail_in ? Z_FINISH : Z_NO_FLUSH);
        buffer.size += step - stream.avail_out;
    }
    deflateEnd(&stream);
    buffer.failed |= status != Z_STREAM_END;
    return osn_buffer_finish(&buffer, bytes, error);
}

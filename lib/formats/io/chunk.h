/* Ogre's binary container: a byte order mark, a version string, then chunks of a u16 id, a u32
 * length and a body. Failures stick in the task; after one, reads give zeros and "". */
#ifndef OSN_FORMATS_IO_CHUNK_H
#define OSN_FORMATS_IO_CHUNK_H

#include "formats/io/task.h"

#include <ossein/math.h>

enum { OSN_CHUNK_HEADER_BYTES = 6, OSN_CHUNK_FILE_MARK = 0x1000 };

typedef struct osn_chunk {
    uint16_t id;
    uint32_t length; /* as the file states it, with the header; real files get it wrong */
    size_t start;    /* of the header */
} osn_chunk;

typedef struct osn_chunk_reader {
    osn_task *task;
    const unsigned char *data;
    size_t at, size;
    bool swap; /* the file's byte order is not this machine's */
    osn_buffer text;
} osn_chunk_reader;

static inline bool osn_host_is_big_endian(void) {
    const uint16_t one = 1;
    return *(const unsigned char *)&one == 0;
}

/* Reverses the bytes of each of `count` values that are `width` bytes wide. */
void osn_swap_bytes(void *values, size_t count, size_t width);

/* Starts after the version string of a task that was opened on a binary file. */
void osn_chunk_reader_begin(osn_chunk_reader *reader, osn_task *task);
void osn_chunk_reader_end(osn_chunk_reader *reader);

/* Reads a header, and makes it the place in messages. False at the end, and after a failure. */
bool osn_chunk_next(osn_chunk_reader *reader, osn_chunk *chunk);

/* Returns to the chunk's header, for the level above to read. */
void osn_chunk_back(osn_chunk_reader *reader, const osn_chunk *chunk);

/* Goes to the chunk's stated end, which must lie in the file. The second also warns. */
bool osn_chunk_skip(osn_chunk_reader *reader, const osn_chunk *chunk);
bool osn_chunk_skip_unknown(osn_chunk_reader *reader, const osn_chunk *chunk);

/* Whether `count` items of `size` bytes are left; if not, the file is cut. Ask before allocating.
 */
bool osn_chunk_has(osn_chunk_reader *reader, size_t count, size_t size);

/* Passes over `count` items of `size` bytes and returns them as they lie, or NULL. */
const unsigned char *osn_chunk_take(osn_chunk_reader *reader, size_t count, size_t size);

/* Copies values that are 1, 2, 4 or 8 bytes wide, in this machine's byte order. On failure
 * `values` is untouched. */
bool osn_read_array(osn_chunk_reader *reader, void *values, size_t count, size_t width);

/* The same for floats, which must be finite. */
bool osn_read_floats(osn_chunk_reader *reader, float *values, size_t count);

bool osn_read_bool(osn_chunk_reader *reader);
uint16_t osn_read_u16(osn_chunk_reader *reader);
uint32_t osn_read_u32(osn_chunk_reader *reader);
float osn_read_float(osn_chunk_reader *reader); /* finite */
osn_vec3 osn_read_vec3(osn_chunk_reader *reader);

/* An animation's length, which may be infinite, with a warning. */
float osn_read_length(osn_chunk_reader *reader);

/* Within the limit on a name, and converted from names_encoding. It lasts until the next one. */
const char *osn_read_name(osn_chunk_reader *reader);

typedef struct osn_chunk_writer {
    osn_task *task;
    osn_buffer buffer; /* end with osn_task_deliver */
    bool swap;
} osn_chunk_writer;

/* Writes the mark and `version`, such as "[Serializer_v1.80]". The order is little or big. */
void osn_chunk_writer_begin(osn_chunk_writer *writer, osn_task *task, osn_byte_order order,
                            const char *version);

/* Opening returns the chunk's start. Closing gives it the length of all written since, and fails
 * past 4 GiB. */
size_t osn_chunk_open(osn_chunk_writer *writer, uint16_t id);
void osn_chunk_close(osn_chunk_writer *writer, size_t start);

/* A header whose length is known. */
void osn_write_header(osn_chunk_writer *writer, uint16_t id, uint32_t length);

void osn_write_array(osn_chunk_writer *writer, const void *values, size_t count, size_t width);
void osn_write_bool(osn_chunk_writer *writer, bool value);
void osn_write_u16(osn_chunk_writer *writer, uint16_t value);
void osn_write_u32(osn_chunk_writer *writer, uint32_t value);
void osn_write_float(osn_chunk_writer *writer, float value);
void osn_write_vec3(osn_chunk_writer *writer, osn_vec3 value);
void osn_write_length(osn_chunk_writer *writer, float length); /* warns if it is infinite */

/* Fails for a name with a line break, which would end it. */
void osn_write_name(osn_chunk_writer *writer, const char *name);

#endif

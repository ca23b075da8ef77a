#include "formats/io/chunk.h"

#include "base/text/number.h"
#include "formats/io/encoding.h"

#include <math.h>

enum { LONGEST_VERSION_LINE = 80 };

void osn_swap_bytes(void *values, size_t count, size_t width) {
    unsigned char *value = values;
    for (size_t i = 0; i < count; i++, value += width) {
        for (size_t low = 0; low < width / 2; low++) {
            unsigned char kept = value[low];
            value[low] = value[width - 1 - low];
            value[width - 1 - low] = kept;
        }
    }
}

static bool fail_cut(osn_chunk_reader *reader) {
    return osn_task_broken(
        reader->task, "the file is cut short: data runs past its end at byte %zu", reader->size);
}

void osn_chunk_reader_begin(osn_chunk_reader *reader, osn_task *task) {
    bool big = task->format.byte_order == OSN_BYTE_ORDER_BIG;
    *reader = (osn_chunk_reader){.task = task,
                                 .data = task->data,
                                 .size = task->size,
                                 .swap = big != osn_host_is_big_endian(),
                                 .text = {.env = &task->env}};
    task->unit = "byte";
    task->place = 0;
    size_t reach = task->size < LONGEST_VERSION_LINE ? task->size : LONGEST_VERSION_LINE;
    const unsigned char *end = memchr(task->data, '\n', reach);
    if (!end && reach < LONGEST_VERSION_LINE)
        fail_cut(reader);
    else if (end && end[-1] == '\r')
        osn_task_broken(task,
                        "the file was damaged by converting its line ends, as if it were text");
    else if (!end || end[-1] != ']')
        osn_task_broken(task, "the version string is damaged");
    else
        reader->at = (size_t)(end - task->data) + 1;
}

void osn_chunk_reader_end(osn_chunk_reader *reader) {
    osn_buffer_free(&reader->text);
    reader->task->unit = NULL;
}

bool osn_chunk_has(osn_chunk_reader *reader, size_t count, size_t size) {
    size_t left = reader->size - reader->at;
    if (reader->task->failed)
        return false;
    /* Small factors cannot overflow, and save a division for each value. */
    bool small = count <= UINT16_MAX && size <= UINT16_MAX;
    return (small ? count * size <= left : !size || count <= left / size) || fail_cut(reader);
}

const unsigned char *osn_chunk_take(osn_chunk_reader *reader, size_t count, size_t size) {
    if (!osn_chunk_has(reader, count, size))
        return NULL;
    const unsigned char *start = reader->data + reader->at;
    reader->at += count * size;
    return start;
}

bool osn_read_array(osn_chunk_reader *reader, void *values, size_t count, size_t width) {
    const unsigned char *source = osn_chunk_take(reader, count, width);
    if (!source || !count)
        return source != NULL;
    memcpy(values, source, count * width);
    if (reader->swap)
        osn_swap_bytes(values, count, width);
    return true;
}

bool osn_read_bool(osn_chunk_reader *reader) {
    const unsigned char *byte = osn_chunk_take(reader, 1, 1);
    return byte && *byte;
}

uint16_t osn_read_u16(osn_chunk_reader *reader) {
    uint16_t value = 0;
    osn_read_array(reader, &value, 1, sizeof value);
    return value;
}

uint32_t osn_read_u32(osn_chunk_reader *reader) {
    uint32_t value = 0;
    osn_read_array(reader, &value, 1, sizeof value);
    return value;
}

static bool fail_number(osn_chunk_reader *reader, float value, size_t from_end) {
    reader->task->place = reader->at - from_end * sizeof value;
    return osn_task_broken(reader->task, "the number %s is not finite", osn_float_text(value).text);
}

bool osn_read_floats(osn_chunk_reader *reader, float *values, size_t count) {
    if (!osn_read_array(reader, values, count, sizeof *values))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(values[i])) {
            fail_number(reader, values[i], count - i);
            memset(values, 0, count * sizeof *values);
            return false;
        }
    }
    return true;
}

float osn_read_float(osn_chunk_reader *reader) {
    float value = 0;
    osn_read_floats(reader, &value, 1);
    return value;
}

osn_vec3 osn_read_vec3(osn_chunk_reader *reader) {
    float values[3] = {0};
    osn_read_floats(reader, values, 3);
    return osn_vec3_make(values[0], values[1], values[2]);
}

float osn_read_length(osn_chunk_reader *reader) {
    float length = 0;
    osn_read_array(reader, &length, 1, sizeof length);
    if (isnan(length) || length == -INFINITY) {
        fail_number(reader, length, 1);
        return 0;
    }
    osn_task_warn_of_length(reader->task, length);
    return length;
}

/* Puts the name, as UTF-8 if the options give its encoding, in the reader's text. */
static void keep_name(osn_chunk_reader *reader, const unsigned char *start, size_t length) {
    osn_task *task = reader->task;
    if (length && !start[length - 1])
        osn_task_warn(task, "a name ends in zero bytes, which are left out");
    while (length && !start[length - 1])
        length--;
    reader->text.size = 0;
    if (memchr(start, 0, length))
        osn_task_broken(task, "a name has a zero byte in it, after \"%s\"", (const char *)start);
    else if (!task->converter)
        osn_buffer_append(&reader->text, start, length);
    else if (!osn_convert(task->converter, start, length, &reader->text))
        osn_task_broken(task, "the name \"%.*s\" is not valid %s", (int)length, (const char *)start,
                        task->env.names_encoding);
}

const char *osn_read_name(osn_chunk_reader *reader) {
    osn_task *task = reader->task;
    if (task->failed)
        return "";
    const unsigned char *start = reader->data + reader->at;
    const unsigned char *end = memchr(start, '\n', reader->size - reader->at);
    size_t length = end ? (size_t)(end - start) : reader->size - reader->at;
    if (!osn_task_check_name(task, length) || !osn_chunk_take(reader, length + 1, 1))
        return "";
    keep_name(reader, start, length);
    const char *name = osn_buffer_text(&reader->text);
    if (!name)
        osn_task_fail(task, OSN_ERROR_MEMORY, "out of memory");
    return name && osn_task_check_name(task, reader->text.size) ? name : "";
}

/* Some tools round a file's size up with zeros, or add a line end. Fewer zeros than a header has
 * could be the start of one. */
static bool drop_padding(osn_chunk_reader *reader) {
    size_t left = reader->size - reader->at, zeros = 0;
    for (size_t i = reader->at; i < reader->size; i++) {
        if (reader->data[i] && reader->data[i] != '\n' && reader->data[i] != '\r')
            return false;
        zeros += !reader->data[i];
    }
    if (zeros && left < OSN_CHUNK_HEADER_BYTES)
        return false;
    if (zeros)
        osn_task_warn(reader->task, "the file ends in %zu zero bytes", zeros);
    else
        osn_task_warn(reader->task, "a line end follows the data, and is left out");
    reader->size = reader->at;
    return true;
}

bool osn_chunk_next(osn_chunk_reader *reader, osn_chunk *chunk) {
    *chunk = (osn_chunk){.start = reader->at};
    if (reader->at == reader->size || reader->task->failed)
        return false;
    reader->task->place = reader->at;
    if (drop_padding(reader))
        return false;
    chunk->id = osn_read_u16(reader);
    chunk->length = osn_read_u32(reader);
    return !reader->task->failed;
}

void osn_chunk_back(osn_chunk_reader *reader, const osn_chunk *chunk) {
    reader->at = chunk->start;
}

bool osn_chunk_skip(osn_chunk_reader *reader, const osn_chunk *chunk) {
    if (chunk->length < OSN_CHUNK_HEADER_BYTES)
        return osn_task_broken(reader->task, "chunk 0x%04X has the impossible length %u", chunk->id,
                               (unsigned)chunk->length);
    if (chunk->length > reader->size - chunk->start)
        return osn_task_broken(reader->task,
                               "chunk 0x%04X runs past the end: the file is cut short or damaged",
                               chunk->id);
    reader->at = chunk->start + chunk->length;
    return !reader->task->failed;
}

bool osn_chunk_skip_unknown(osn_chunk_reader *reader, const osn_chunk *chunk) {
    if (!osn_chunk_skip(reader, chunk))
        return false;
    osn_task_warn(reader->task, "the unknown chunk 0x%04X is left out", chunk->id);
    return true;
}

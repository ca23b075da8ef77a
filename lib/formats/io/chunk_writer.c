#include "formats/io/chunk.h"

void osn_chunk_writer_begin(osn_chunk_writer *writer, osn_task *task, osn_byte_order order,
                            const char *version) {
    *writer = (osn_chunk_writer){.task = task,
                                 .buffer = {.env = &task->env},
                                 .swap = (order == OSN_BYTE_ORDER_BIG) != osn_host_is_big_endian()};
    osn_write_u16(writer, OSN_CHUNK_FILE_MARK);
    osn_write_name(writer, version);
}

void osn_write_array(osn_chunk_writer *writer, const void *values, size_t count, size_t width) {
    osn_buffer *buffer = &writer->buffer;
    size_t start = buffer->size;
    osn_buffer_append(buffer, values, count * width);
    if (writer->swap && buffer->size > start)
        osn_swap_bytes(buffer->data + start, count, width);
}

void osn_write_bool(osn_chunk_writer *writer, bool value) {
    unsigned char byte = value;
    osn_write_array(writer, &byte, 1, sizeof byte);
}

void osn_write_u16(osn_chunk_writer *writer, uint16_t value) {
    osn_write_array(writer, &value, 1, sizeof value);
}

void osn_write_u32(osn_chunk_writer *writer, uint32_t value) {
    osn_write_array(writer, &value, 1, sizeof value);
}

void osn_write_float(osn_chunk_writer *writer, float value) {
    osn_write_array(writer, &value, 1, sizeof value);
}

void osn_write_vec3(osn_chunk_writer *writer, osn_vec3 value) {
    const float values[] = {value.x, value.y, value.z};
    osn_write_array(writer, values, 3, sizeof *values);
}

void osn_write_length(osn_chunk_writer *writer, float length) {
    osn_task_warn_of_length(writer->task, length);
    osn_write_float(writer, length);
}

void osn_write_name(osn_chunk_writer *writer, const char *name) {
    if (strchr(name, '\n'))
        osn_task_fail(writer->task, OSN_ERROR_UNSUPPORTED,
                      "the name \"%s\" has a line break, which a binary file cannot hold", name);
    osn_buffer_append_text(&writer->buffer, name);
    osn_buffer_append_text(&writer->buffer, "\n");
}

void osn_write_header(osn_chunk_writer *writer, uint16_t id, uint32_t length) {
    osn_write_u16(writer, id);
    osn_write_u32(writer, length);
}

size_t osn_chunk_open(osn_chunk_writer *writer, uint16_t id) {
    size_t start = writer->buffer.size;
    osn_write_header(writer, id, 0);
    return start;
}

void osn_chunk_close(osn_chunk_writer *writer, size_t start) {
    if (writer->buffer.failed)
        return;
    size_t size = writer->buffer.size - start;
    uint32_t length = (uint32_t)size;
    if (length != size)
        osn_task_fail(writer->task, OSN_ERROR_LIMIT, "a chunk is past the format's limit of 4 GiB");
    if (writer->swap)
        osn_swap_bytes(&length, 1, sizeof length);
    memcpy(writer->buffer.data + start + sizeof(uint16_t), &length, sizeof length);
}

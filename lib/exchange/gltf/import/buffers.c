/* Buffers, the URIs that name or hold them, and views of them. */
#include "exchange/gltf/import/reader.h"

#include "exchange/gltf/bytes.h"

static int hex_value(char digit) {
    int lower = digit | 0x20;
    return digit >= '0' && digit <= '9'   ? digit - '0'
           : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10
                                          : -1;
}

/* Undoes escapes such as %20, in new memory. */
static osn_gltf_span unescape(osn_gltf_reader *reader, const char *text) {
    unsigned char *plain = osn_gltf_take(reader, strlen(text) + 1, 1);
    size_t size = 0;
    for (; plain && *text; text++) {
        int high = *text == '%' ? hex_value(text[1]) : -1,
            low = high >= 0 ? hex_value(text[2]) : -1;
        plain[size++] = low >= 0 ? (unsigned char)(high * 16 + low) : (unsigned char)*text;
        text += low >= 0 ? 2 : 0;
    }
    return (osn_gltf_span){plain, size};
}

const char *osn_gltf_uri_path(osn_gltf_reader *reader, const char *uri) {
    return (const char *)unescape(reader, uri).data;
}

bool osn_gltf_is_data_uri(const char *uri) {
    return strncmp(uri, "data:", strlen("data:")) == 0;
}

/* Decodes in place, and returns the new size. Blanks are passed over, as browsers do. */
static size_t decode_base64(osn_gltf_reader *reader, unsigned char *text, size_t length) {
    unsigned char values[256] = {0}; /* of each digit, plus 1 */
    for (unsigned char i = 0; i < 64; i++)
        values[(unsigned char)OSN_BASE64_DIGITS[i]] = (unsigned char)(i + 1);
    uint32_t bits = 0;
    size_t size = 0;
    for (size_t i = 0, held = 0; i < length && text[i] != '='; i++) {
        if (text[i] <= ' ')
            continue;
        if (!values[text[i]])
            return osn_gltf_fail(reader, OSN_ERROR_FORMAT,
                                 "character %zu of its data is not base64", i + 1);
        bits = (bits << 6 | (uint32_t)(values[text[i]] - 1)) & 0xFFFF;
        held += 6;
        if (held >= 8) {
            held -= 8;
            text[size++] = (unsigned char)(bits >> held);
        }
    }
    return size;
}

osn_gltf_span osn_gltf_decode_data(osn_gltf_reader *reader, const char *uri) {
    const char *comma = strchr(uri, ',');
    if (!comma) {
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "its data URI has no comma");
        return (osn_gltf_span){0};
    }
    osn_gltf_span data = unescape(reader, comma + 1);
    const char *base64 = strstr(uri, ";base64,");
    if (data.data && base64 && base64 < comma)
        data.size = decode_base64(reader, (unsigned char *)data.data, data.size);
    return data;
}

/* Only the first buffer adds to what the scene may take, since all could name one file. */
static osn_gltf_span read_file(osn_gltf_reader *reader, const char *uri, bool first) {
    const char *path = osn_gltf_uri_path(reader, uri);
    osn_bytes bytes;
    if (!path ||
        !osn_gltf_check(reader, osn_import_read_side(reader->source, path, &bytes, reader->error)))
        return (osn_gltf_span){0};
    if (first)
        osn_scene_credit(reader->scene, bytes.size);
    osn_gltf_span span = {osn_gltf_take(reader, bytes.size, 1), bytes.size};
    if (span.data && span.size)
        memcpy((void *)span.data, bytes.data, bytes.size);
    osn_bytes_release(&bytes);
    return span;
}

static osn_gltf_span read_buffer(osn_gltf_reader *reader, size_t index) {
    osn_gltf_span *span = &reader->buffers[index];
    if (span->data)
        return *span;
    const json_t *buffer = osn_gltf_item(reader, "buffers", index);
    const char *uri = osn_gltf_text(reader, buffer, "uri");
    if (*uri)
        *span = osn_gltf_is_data_uri(uri) ? osn_gltf_decode_data(reader, uri)
                                          : read_file(reader, uri, index == 0);
    else if (index == 0 && reader->body.data)
        *span = reader->body;
    else
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "it has no \"uri\", and the file no data for it");
    size_t stated = osn_gltf_integer(reader, buffer, "byteLength", 0);
    if (span->size < stated)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "it has %zu of its %zu bytes", span->size, stated);
    osn_gltf_place(reader, "buffers", index);
    return *span;
}

osn_gltf_span osn_gltf_read_view(osn_gltf_reader *reader, size_t index) {
    const json_t *view = osn_gltf_item(reader, "bufferViews", index);
    size_t buffer = osn_gltf_needed_index(reader, view, "buffer", "buffers");
    size_t start = osn_gltf_integer(reader, view, "byteOffset", 0);
    size_t size = osn_gltf_integer(reader, view, "byteLength", 0);
    osn_gltf_span whole = reader->failed ? (osn_gltf_span){0} : read_buffer(reader, buffer);
    if (start > whole.size || size > whole.size - start)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "it does not fit its buffer");
    return osn_gltf_place(reader, "bufferViews", index) ? (osn_gltf_span){whole.data + start, size}
                                                        : (osn_gltf_span){0};
}

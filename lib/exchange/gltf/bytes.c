#include "exchange/gltf/bytes.h"

#include "base/report.h"

void osn_put_uint(osn_buffer *buffer, uint32_t value, size_t bytes) {
    unsigned char little[4];
    for (size_t i = 0; i < sizeof little; i++)
        little[i] = (unsigned char)(value >> 8 * i);
    osn_buffer_append(buffer, little, bytes);
}

void osn_put_float(osn_buffer *buffer, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    osn_put_uint(buffer, bits, sizeof bits);
}

uint32_t osn_get_uint(const unsigned char *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

void osn_put_padding(osn_buffer *buffer, char filler) {
    osn_buffer_append(buffer, (char[]){filler, filler, filler}, -buffer->size & 3);
}

static int append_text(const char *text, size_t size, void *buffer) {
    osn_buffer_append(buffer, text, size);
    return 0;
}

void osn_put_json(osn_buffer *buffer, const json_t *json) {
    if (json_dump_callback(json, append_text, buffer, JSON_COMPACT | JSON_REAL_PRECISION(9)))
        buffer->failed = true;
}

bool osn_put_glb_start(osn_buffer *buffer, const json_t *json, size_t more, osn_error *error) {
    osn_buffer text = {.env = buffer->env};
    osn_put_json(&text, json);
    osn_put_padding(&text, ' ');
    uint64_t total = (uint64_t)OSN_GLB_HEADER_BYTES + text.size + more;
    osn_buffer_append_text(buffer, "glTF");
    osn_put_uint(buffer, 2, 4);
    osn_put_uint(buffer, (uint32_t)total, 4);
    osn_put_uint(buffer, (uint32_t)text.size, 4);
    osn_buffer_append_text(buffer, "JSON");
    osn_buffer_append(buffer, text.data, text.size);
    buffer->failed |= text.failed;
    osn_buffer_free(&text);
    return total <= UINT32_MAX ||
           osn_fail(error, OSN_ERROR_LIMIT, "a binary glTF file holds at most 4 GiB");
}

json_t *osn_json_buffer(const osn_env *env, const unsigned char *data, size_t size) {
    osn_buffer uri = {.env = env};
    osn_buffer_append_text(&uri, "data:application/octet-stream;base64,");
    for (size_t at = 0; at < size; at += 3) {
        size_t left = size - at;
        uint32_t bits = (uint32_t)data[at] << 16 | (left > 1 ? (uint32_t)data[at + 1] << 8 : 0) |
                        (left > 2 ? data[at + 2] : 0);
        char group[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i < sizeof group && i <= left; i++)
            group[i] = OSN_BASE64_DIGITS[bits >> (18 - 6 * i) & 63];
        osn_buffer_append(&uri, group, sizeof group);
    }
    json_t *json =
        json_pack("{sIss}", "byteLength", (json_int_t)size, "uri", osn_buffer_text(&uri));
    osn_buffer_free(&uri);
    return json;
}

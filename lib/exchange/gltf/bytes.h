/* The bytes and text that glTF files are made of. */
#ifndef OSN_EXCHANGE_GLTF_BYTES_H
#define OSN_EXCHANGE_GLTF_BYTES_H

#include "base/buffer.h"

#include <jansson.h>

#define OSN_BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

enum {
    OSN_GLB_HEADER_BYTES = 20, /* the file's, and its JSON chunk's */
    OSN_GL_UNSIGNED_SHORT = 5123,
    OSN_GL_UNSIGNED_INT = 5125,
    OSN_GL_FLOAT = 5126
};

/* Little-endian, whatever the machine. */
void osn_put_uint(osn_buffer *buffer, uint32_t value, size_t bytes);
void osn_put_float(osn_buffer *buffer, float value);
uint32_t osn_get_uint(const unsigned char *bytes);

/* Pads to a multiple of four bytes. */
void osn_put_padding(osn_buffer *buffer, char filler);

/* Compact, with enough digits for a float to read back exactly. */
void osn_put_json(osn_buffer *buffer, const json_t *json);

/* A binary glTF file up to the end of its JSON, in an empty buffer; `more` bytes will follow. False
 * if that would be more than the format can count. */
bool osn_put_glb_start(osn_buffer *buffer, const json_t *json, size_t more, osn_error *error);

/* A glTF buffer object that holds the bytes as base64. NULL without memory. */
json_t *osn_json_buffer(const osn_env *env, const unsigned char *data, size_t size);

#endif

/* A glTF accessor's numbers, for the keys and attributes that Assimp misreads. */
#include "exchange/assimp/source.h"

#include <math.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, BODY_HEADER_BYTES = 8 };

/* Items of numbers in a buffer, all of which lie inside it. */
typedef struct span {
    const unsigned char *data;
    size_t stride, size;
    uint64_t type;
} span;

/* Anything out of range becomes too large for any buffer, yet safe to multiply by a stride. */
static uint64_t number(const json_t *object, const char *key) {
    json_int_t value = json_integer_value(json_object_get(object, key));
    return value < 0 || value > UINT32_MAX ? UINT32_MAX : (uint64_t)value;
}

static bool broken(osn_error *error) {
    return osn_fail(error, OSN_ERROR_FORMAT, "an accessor does not fit its buffer");
}

/* `place` has the view and the offset in it. */
static bool find_span(osn_foreign *source, const json_t *place, uint64_t type, uint64_t count,
                      size_t width, span *found, osn_error *error) {
    const json_t *view =
        osn_foreign_item(source, "bufferViews", json_object_get(place, "bufferView"));
    const json_t *buffer = osn_foreign_item(source, "buffers", json_object_get(view, "buffer"));
    const char *uri = json_string_value(json_object_get(buffer, "uri"));
    if (!buffer || !count || (!uri && source->body_size < BODY_HEADER_BYTES))
        return broken(error);
    const osn_bytes *side = uri ? osn_foreign_side_file(source, uri) : NULL;
    if (uri && !side)
        return osn_fail(error, source->side_error.code, "%s", source->side_error.message);
    size_t size = type <= UNSIGNED_BYTE ? 1 : type <= OSN_GL_UNSIGNED_SHORT ? 2 : 4;
    uint64_t stride = number(view, "byteStride") ? number(view, "byteStride") : size * width;
    uint64_t start = number(view, "byteOffset") + number(place, "byteOffset");
    if (stride > UINT8_MAX || start + (count - 1) * stride + size * width >
                                  (side ? side->size : source->body_size - BODY_HEADER_BYTES))
        return broken(error);
    *found = (span){(side ? side->data : source->body + BODY_HEADER_BYTES) + start, (size_t)stride,
                    size, type};
    return true;
}

static uint32_t raw_number(const span *from, size_t item, size_t component) {
    unsigned char bytes[4] = {0};
    memcpy(bytes, from->data + item * from->stride + component * from->size, from->size);
    return osn_get_uint(bytes);
}

/* In all that is read here, integers stand for fractions. */
static void read_item(const span *from, size_t item, size_t width, float *values) {
    for (size_t i = 0; i < width; i++) {
        uint32_t bits = raw_number(from, item, i);
        float range = from->size == 1 ? 256 : 65536, whole = (float)bits;
        if (from->size == 4)
            memcpy(&values[i], &bits, sizeof bits);
        else if (from->type == BYTE || from->type == SHORT)
            values[i] = fmaxf((whole < range / 2 ? whole : whole - range) / (range / 2 - 1), -1);
        else
            values[i] = whole / (range - 1);
    }
}

static bool read_sparse(osn_foreign *source, const json_t *accessor, size_t width, float *values,
                        osn_error *error) {
    const json_t *sparse = json_object_get(accessor, "sparse");
    const json_t *indices = json_object_get(sparse, "indices");
    uint64_t count = number(sparse, "count");
    span where, what;
    if (!find_span(source, indices, number(indices, "componentType"), count, 1, &where, error) ||
        !find_span(source, json_object_get(sparse, "values"), number(accessor, "componentType"),
                   count, width, &what, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t item = raw_number(&where, i, 0);
        if (item >= number(accessor, "count"))
            return broken(error);
        read_item(&what, i, width, values + item * width);
    }
    return true;
}

float *osn_foreign_read_accessor(osn_foreign *source, const json_t *index, size_t *count,
                                 osn_error *error) {
    const json_t *accessor = osn_foreign_item(source, "accessors", index);
    const char *type = json_string_value(json_object_get(accessor, "type"));
    size_t width = type && !strncmp(type, "VEC", 3) && type[3] >= '2' && type[3] <= '4'
                       ? (size_t)(type[3] - '0')
                       : 1;
    uint64_t items = number(accessor, "count");
    span dense = {0};
    if (!items || items * width * sizeof(float) > source->env->limits.file_bytes) {
        broken(error);
        return NULL;
    }
    if (json_object_get(accessor, "bufferView") &&
        !find_span(source, accessor, number(accessor, "componentType"), items, width, &dense,
                   error))
        return NULL;
    float *values = osn_alloc_zero(source->env, (size_t)items, width * sizeof *values, error);
    for (size_t i = 0; values && dense.data && i < items; i++)
        read_item(&dense, i, width, values + i * width);
    if (values && json_object_get(accessor, "sparse") &&
        !read_sparse(source, accessor, width, values, error)) {
        osn_free(source->env, values);
        return NULL;
    }
    *count = (size_t)items * width;
    return values;
}

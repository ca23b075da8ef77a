/* The members of glTF's JSON objects, each checked for its type and range. */
#include "exchange/gltf/import/reader.h"

#include <float.h>
#include <math.h>

bool osn_gltf_place(osn_gltf_reader *reader, const char *list, size_t index) {
    if (reader->failed && !reader->placed)
        osn_error_prefix(reader->error, "%s[%zu]", list, index);
    reader->placed = reader->failed;
    return !reader->failed;
}

void *osn_gltf_take(osn_gltf_reader *reader, size_t count, size_t size) {
    void *block = reader->failed ? NULL : osn_scene_take(reader->scene, count, size, reader->error);
    reader->failed = !block;
    return block;
}

/* Some exporters write null for what they leave out. */
const json_t *osn_gltf_member(osn_gltf_reader *reader, const json_t *object, const char *key,
                              json_type type) {
    const json_t *member = json_object_get(object, key);
    if (!member || json_is_null(member) || reader->failed)
        return NULL;
    if (json_typeof(member) == type)
        return member;
    osn_gltf_fail(reader, OSN_ERROR_FORMAT, "\"%s\" is not %s", key,
                  type == JSON_OBJECT   ? "an object"
                  : type == JSON_ARRAY  ? "an array"
                  : type == JSON_STRING ? "a string"
                                        : "a number");
    return NULL;
}

const char *osn_gltf_text(osn_gltf_reader *reader, const json_t *object, const char *key) {
    const json_t *text = osn_gltf_member(reader, object, key, JSON_STRING);
    return text ? json_string_value(text) : "";
}

/* JSON has one kind of number, so 168.0 and 1.68e2 are integers too. */
static bool is_integer(const json_t *number) {
    double value = json_number_value(number);
    return json_is_number(number) && value >= 0 && value < UINT32_MAX && value == floor(value);
}

size_t osn_gltf_integer(osn_gltf_reader *reader, const json_t *object, const char *key,
                        size_t absent) {
    const json_t *number = osn_gltf_member(reader, object, key, JSON_REAL);
    if (is_integer(number))
        return (size_t)json_number_value(number);
    if (number)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "\"%s\" is not a whole number below 2^32", key);
    return absent;
}

static float as_float(const json_t *number) {
    double value = json_number_value(number);
    return fabs(value) <= FLT_MAX ? (float)value : INFINITY;
}

float osn_gltf_number(osn_gltf_reader *reader, const json_t *object, const char *key,
                      float absent) {
    const json_t *number = osn_gltf_member(reader, object, key, JSON_REAL);
    if (number && !isfinite(as_float(number)))
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "\"%s\" is not finite", key);
    return number ? as_float(number) : absent;
}

bool osn_gltf_read_numbers(osn_gltf_reader *reader, const json_t *object, const char *key,
                           float *values, size_t count) {
    const json_t *array = osn_gltf_member(reader, object, key, JSON_ARRAY);
    for (size_t i = 0; array && i < count; i++) {
        const json_t *number = json_array_get(array, i);
        values[i] = as_float(number);
        if (json_array_size(array) != count || !json_is_number(number) || !isfinite(values[i]))
            return osn_gltf_fail(reader, OSN_ERROR_FORMAT, "\"%s\" is not %zu finite number(s)",
                                 key, count);
    }
    return array != NULL;
}

const json_t *osn_gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

size_t osn_gltf_count(const osn_gltf_reader *reader, const char *list) {
    return json_array_size(json_object_get(reader->root, list));
}

const json_t *osn_gltf_item(const osn_gltf_reader *reader, const char *list, size_t index) {
    return json_array_get(json_object_get(reader->root, list), index);
}

size_t osn_gltf_index(osn_gltf_reader *reader, const json_t *number, const char *list) {
    if (!number || json_is_null(number) || reader->failed)
        return OSN_ABSENT;
    if (!is_integer(number)) {
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "an index into \"%s\" is not a whole number", list);
        return OSN_ABSENT;
    }
    size_t index = (size_t)json_number_value(number);
    if (index < osn_gltf_count(reader, list))
        return index;
    osn_gltf_fail(reader, OSN_ERROR_FORMAT, "there is no %s[%zu]", list, index);
    return OSN_ABSENT;
}

size_t osn_gltf_needed_index(osn_gltf_reader *reader, const json_t *object, const char *key,
                             const char *list) {
    size_t index = osn_gltf_index(reader, json_object_get(object, key), list);
    if (index == OSN_ABSENT)
        osn_gltf_fail(reader, OSN_ERROR_FORMAT, "\"%s\" is missing", key);
    return index;
}

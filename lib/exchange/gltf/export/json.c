/* JSON values, buffer views and accessors. */
#include "exchange/gltf/export/export.h"
#include "formats/io/encoding.h"

#include <math.h>

void osn_gltf_set(osn_gltf *gltf, json_t *object, const char *key, json_t *value) {
    gltf->failed |= json_object_set_new(object, key, value) != 0;
}

int osn_gltf_add(osn_gltf *gltf, json_t *object, const char *key, json_t *value) {
    if (!json_object_get(object, key))
        osn_gltf_set(gltf, object, key, json_array());
    json_t *array = json_object_get(object, key);
    int index = (int)json_array_size(array);
    gltf->failed |= json_array_append_new(array, value) != 0;
    return index;
}

json_t *osn_gltf_node(const osn_gltf *gltf, int index) {
    return json_array_get(json_object_get(gltf->root, "nodes"), (size_t)index);
}

/* Jansson refuses what is not UTF-8. Read as Latin-1, such names at least stay distinct. */
json_t *osn_gltf_name(osn_gltf *gltf, const char *name) {
    json_t *json = json_string(name);
    if (json)
        return json;
    osn_bytes text;
    if (osn_text_convert(gltf->env, name, strlen(name), "ISO-8859-1", &text, NULL))
        json = json_string((const char *)text.data);
    osn_bytes_release(&text);
    gltf->warnings[OSN_GLTF_LATIN_NAMES]++;
    return json;
}

json_t *osn_gltf_numbers(osn_gltf *gltf, const float *values, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        gltf->overflowed |= !isfinite(values[i]);
        gltf->failed |= json_array_append_new(array, json_real(values[i])) != 0;
    }
    return array;
}

int osn_gltf_view(osn_gltf *gltf, size_t start, osn_gltf_use use) {
    json_t *view = json_pack("{sisIsI}", "buffer", 0, "byteOffset", (json_int_t)start, "byteLength",
                             (json_int_t)(gltf->data.size - start));
    if (use != OSN_GLTF_DATA)
        osn_gltf_set(gltf, view, "target", json_integer(use));
    osn_put_padding(&gltf->data, 0);
    return osn_gltf_add(gltf, gltf->root, "bufferViews", view);
}

static int add_float_view(osn_gltf *gltf, const float *values, size_t count, osn_gltf_use use) {
    size_t start = gltf->data.size;
    for (size_t i = 0; i < count; i++) {
        gltf->overflowed |= !isfinite(values[i]);
        osn_put_float(&gltf->data, values[i]);
    }
    return osn_gltf_view(gltf, start, use);
}

static int add_integer_view(osn_gltf *gltf, const uint32_t *values, size_t count, bool wide,
                            osn_gltf_use use) {
    size_t start = gltf->data.size;
    for (size_t i = 0; i < count; i++)
        osn_put_uint(&gltf->data, values[i], wide ? 4 : 2);
    return osn_gltf_view(gltf, start, use);
}

static json_t *make_accessor(int component, size_t count, size_t width) {
    static const char *const types[] = {"MAT4", "SCALAR", "VEC2", "VEC3", "VEC4"};
    return json_pack("{sisIss}", "componentType", component, "count", (json_int_t)count, "type",
                     types[width % 16]);
}

static void set_bounds(osn_gltf *gltf, json_t *accessor, const float *values, size_t count,
                       size_t width, bool with_zero) {
    float low[3] = {0}, high[3] = {0};
    for (size_t i = 0; i < count * width; i++) {
        bool first = i < width && !with_zero;
        low[i % width] = first ? values[i] : fminf(low[i % width], values[i]);
        high[i % width] = first ? values[i] : fmaxf(high[i % width], values[i]);
    }
    osn_gltf_set(gltf, accessor, "min", osn_gltf_numbers(gltf, low, width));
    osn_gltf_set(gltf, accessor, "max", osn_gltf_numbers(gltf, high, width));
}

static int add_accessor(osn_gltf *gltf, json_t *accessor, int view) {
    osn_gltf_set(gltf, accessor, "bufferView", json_integer(view));
    return osn_gltf_add(gltf, gltf->root, "accessors", accessor);
}

int osn_gltf_floats(osn_gltf *gltf, const float *values, size_t count, size_t width,
                    osn_gltf_use use, bool bounded) {
    json_t *accessor = make_accessor(OSN_GL_FLOAT, count, width);
    if (bounded)
        set_bounds(gltf, accessor, values, count, width, false);
    return add_accessor(gltf, accessor, add_float_view(gltf, values, count * width, use));
}

int osn_gltf_integers(osn_gltf *gltf, const uint32_t *values, size_t count, size_t width, bool wide,
                      osn_gltf_use use) {
    int component = wide ? OSN_GL_UNSIGNED_INT : OSN_GL_UNSIGNED_SHORT;
    return add_accessor(gltf, make_accessor(component, count, width),
                        add_integer_view(gltf, values, count * width, wide, use));
}

int osn_gltf_sparse(osn_gltf *gltf, const uint32_t *items, const float *values, size_t count,
                    size_t total, size_t width) {
    bool vertices = width == 3;
    if (count == total)
        return osn_gltf_floats(gltf, values, count, width,
                               vertices ? OSN_GLTF_VERTICES : OSN_GLTF_DATA, vertices);
    json_t *accessor = make_accessor(OSN_GL_FLOAT, total, width);
    if (vertices)
        set_bounds(gltf, accessor, values, count, width, true);
    int index_view = add_integer_view(gltf, items, count, true, OSN_GLTF_DATA);
    int value_view = add_float_view(gltf, values, count * width, OSN_GLTF_DATA);
    osn_gltf_set(gltf, accessor, "sparse",
                 json_pack("{sIs{sisi}s{si}}", "count", (json_int_t)count, "indices", "bufferView",
                           index_view, "componentType", OSN_GL_UNSIGNED_INT, "values", "bufferView",
                           value_view));
    return osn_gltf_add(gltf, gltf->root, "accessors", accessor);
}

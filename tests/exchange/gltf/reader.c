#include "exchange/gltf/reader.h"

#include <stdarg.h>

static json_t *root;
static unsigned char *body;
static size_t body_size, array_count;
static gltf_array *arrays;

json_t *json_follow(json_t *json, const char *path) {
    while (json && *path) {
        size_t length = strcspn(path, ".");
        char key[64];
        snprintf(key, sizeof key, "%.*s", (int)length, path);
        json = json_is_array(json) ? json_array_get(json, strtoul(key, NULL, 10))
                                   : json_object_get(json, key);
        path += length + (path[length] == '.');
    }
    return json;
}

static json_t *find(const char *format, va_list arguments) {
    char path[256];
    vsnprintf(path, sizeof path, format, arguments);
    return json_follow(root, path);
}

json_t *gltf_json(const char *path, ...) {
    va_list arguments;
    va_start(arguments, path);
    json_t *json = find(path, arguments);
    va_end(arguments);
    return json;
}

static int find_int(const char *path, va_list arguments) {
    json_t *json = find(path, arguments);
    if (!json_is_integer(json))
        ck_abort_msg("no integer at %s", path);
    return (int)json_integer_value(json);
}

int gltf_int(const char *path, ...) {
    va_list arguments;
    va_start(arguments, path);
    int value = find_int(path, arguments);
    va_end(arguments);
    return value;
}

gltf_array gltf_accessor(const char *path, ...) {
    va_list arguments;
    va_start(arguments, path);
    size_t index = (size_t)find_int(path, arguments);
    va_end(arguments);
    if (index >= array_count)
        ck_abort_msg("no accessor %zu", index);
    return arrays[index];
}

static uint32_t little(const unsigned char *bytes, size_t count) {
    uint32_t value = 0;
    while (count--)
        value = value << 8 | bytes[count];
    return value;
}

static size_t member(json_t *json, const char *path) {
    return (size_t)json_integer_value(json_follow(json, path));
}

static double *read_view(size_t index, size_t type, size_t count) {
    json_t *view = gltf_json("bufferViews.%zu", index);
    size_t start = member(view, "byteOffset"), size = type == 5123 ? 2 : 4;
    ck_assert(start % 4 == 0 && member(view, "byteLength") == count * size);
    ck_assert(count && start + count * size <= body_size);
    double *values = calloc(count + 1, sizeof *values);
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = little(body + start + i * size, size);
        float number;
        memcpy(&number, &bits, sizeof number);
        values[i] = type == 5126 ? number : (double)bits;
    }
    return values;
}

static void check_bounds(json_t *accessor, gltf_array array) {
    for (size_t k = 0; json_object_get(accessor, "min") && k < array.width; k++) {
        double low = INFINITY, high = -INFINITY;
        for (size_t i = 0; i < array.count; i++) {
            low = fmin(low, array.values[i * array.width + k]);
            high = fmax(high, array.values[i * array.width + k]);
        }
        ck_assert((float)json_number_value(json_array_get(json_follow(accessor, "min"), k)) == low);
        ck_assert((float)json_number_value(json_array_get(json_follow(accessor, "max"), k)) ==
                  high);
    }
}

static gltf_array read_accessor(json_t *accessor) {
    const char *shape = json_string_value(json_object_get(accessor, "type"));
    size_t width = shape[0] == 'S' ? 1 : shape[0] == 'M' ? 16 : (size_t)(shape[3] - '0');
    size_t count = member(accessor, "count"), type = member(accessor, "componentType");
    size_t given = member(accessor, "sparse.count");
    if (!given)
        return (gltf_array){read_view(member(accessor, "bufferView"), type, count * width), count,
                            width};
    gltf_array array = {calloc(count * width, sizeof(double)), count, width};
    double *where = read_view(member(accessor, "sparse.indices.bufferView"),
                              member(accessor, "sparse.indices.componentType"), given);
    double *what = read_view(member(accessor, "sparse.values.bufferView"), type, given * width);
    for (size_t i = 0; i < given; i++) {
        ck_assert(where[i] < (double)count && (!i || where[i] > where[i - 1]));
        memcpy(array.values + (size_t)where[i] * width, what + i * width, width * sizeof *what);
    }
    free(where);
    free(what);
    return array;
}

static void check_samplers(int animation) {
    ck_assert(gltf_json("animations.%d.channels.0", animation));
    for (int i = 0; gltf_json("animations.%d.samplers.%d", animation, i); i++) {
        ck_assert(gltf_json("accessors.%d.max",
                            gltf_int("animations.%d.samplers.%d.input", animation, i)));
        gltf_array times = gltf_accessor("animations.%d.samplers.%d.input", animation, i);
        gltf_array keys = gltf_accessor("animations.%d.samplers.%d.output", animation, i);
        bool sound = times.values[0] >= 0 && keys.count % times.count == 0;
        for (size_t k = 1; k < times.count; k++)
            sound &= times.values[k] > times.values[k - 1];
        for (size_t k = 0; keys.width == 4 && k < keys.count; k++) {
            const double *q = keys.values + 4 * k;
            sound &= fabs(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3] - 1) < 1e-5;
        }
        ck_assert_msg(sound, "sampler %d of animation %d breaks a rule", i, animation);
    }
}

static void open_text(const char *text, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    root = json_loadb(text, size, 0, NULL);
    const char *uri = json_string_value(gltf_json("buffers.0.uri"));
    if (!uri)
        return;
    uri = strstr(uri, ";base64,") + strlen(";base64,");
    ck_assert_uint_eq(strlen(uri) % 4, 0);
    body_size = strcspn(uri, "=") * 6 / 8;
    body = calloc(body_size + 1, 1);
    for (size_t bit = 0; bit < 8 * body_size; bit++)
        body[bit / 8] |= ((strchr(digits, uri[bit / 6]) - digits) >> (5 - bit % 6) & 1)
                         << (7 - bit % 8);
}

static void open_binary(const unsigned char *data, size_t size) {
    size_t length = little(data + 12, 4);
    ck_assert(little(data + 4, 4) == 2 && little(data + 8, 4) == size && length % 4 == 0);
    ck_assert_mem_eq(data + 16, "JSON", 4);
    root = json_loadb((const char *)data + 20, length, 0, NULL);
    if (20 + length == size)
        return;
    body_size = little(data + 20 + length, 4);
    ck_assert(28 + length + body_size == size && size % 4 == 0);
    ck_assert_mem_eq(data + 24 + length, "BIN", 4);
    body = malloc(body_size);
    memcpy(body, data + 28 + length, body_size);
}

void gltf_open(const void *data, size_t size) {
    gltf_close();
    if (memcmp(data, "glTF", 4) == 0)
        open_binary(data, size);
    else
        open_text(data, size);
    ASSERT_JSON("asset.version", "'2.0'");
    ck_assert_uint_eq(member(root, "buffers.0.byteLength"), body_size);
    array_count = json_array_size(gltf_json("accessors"));
    arrays = calloc(array_count + 1, sizeof *arrays);
    for (size_t i = 0; i < array_count; i++) {
        arrays[i] = read_accessor(gltf_json("accessors.%zu", i));
        check_bounds(gltf_json("accessors.%zu", i), arrays[i]);
    }
    for (int i = 0; gltf_json("animations.%d", i); i++)
        check_samplers(i);
}

void gltf_close(void) {
    while (array_count)
        free(arrays[--array_count].values);
    free(arrays);
    free(body);
    json_decref(root);
    root = NULL;
    body = NULL;
    arrays = NULL;
    body_size = 0;
}

void gltf_export(osn_gltf_options chosen) {
    osn_bytes bytes;
    warnings = (test_warnings){0};
    ASSERT_OK(osn_gltf_write(skeleton, mesh, &chosen, &options, &bytes, &error));
    gltf_open(bytes.data, bytes.size);
    osn_bytes_release(&bytes);
}

void gltf_expect(const char *path, const char *text, const char *file, int line) {
    char got[512] = "";
    json_dumpb(json_follow(root, path), got, sizeof got - 1, JSON_ENCODE_ANY);
    json_t *want = json_loads(strchr(text, '\'') ? test_replaced(text, "'", "\"") : text,
                              JSON_DECODE_ANY, NULL);
    bool equal = json_equal(json_follow(root, path), want);
    json_decref(want);
    ck_assert_msg(equal, "%s:%d: %s is %s, not %s", file, line, path, got, text);
}

void gltf_expect_values(gltf_array got, const double *want, size_t count, const char *file,
                        int line) {
    ck_assert_msg(got.count * got.width == count, "%s:%d: there are %zu numbers, not %zu", file,
                  line, got.count * got.width, count);
    for (size_t i = 0; i < count; i++)
        ck_assert_msg(fabs(got.values[i] - want[i]) < 1e-5, "%s:%d: number %zu is %g, not %g", file,
                      line, i, got.values[i], want[i]);
}

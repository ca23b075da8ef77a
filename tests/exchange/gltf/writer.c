#include "exchange/gltf/writer.h"
#include "exchange/gltf/reader.h"

static json_t *document;

static json_t *parse(const char *text) {
    json_t *json = json_loads(strchr(text, '\'') ? test_replaced(text, "'", "\"") : text,
                              JSON_DECODE_ANY, NULL);
    ck_assert_msg(json, "not JSON: %s", text);
    return json;
}

void builder_start(void) {
    document = parse(
        "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0,3]}],"
        "'nodes':[{'name':'upper','children':[1]},"
        "{'name':'lower','translation':[1,0,0],'children':[2]},"
        "{'name':'tip','translation':[1,0,0]},{'name':'body','mesh':0,'skin':0}],"
        "'meshes':[{'name':'arm','primitives':[{'attributes':{"
        "'POSITION':'@VEC3 0 0 0 2 0 0 1 1 0','JOINTS_0':'@VEC4/5123 0 0 0 0 1 0 0 0 0 1 0 0',"
        "'WEIGHTS_0':'@VEC4 1 0 0 0 1 0 0 0 0.5 0.5 0 0'}}]}],"
        "'skins':[{'joints':[0,1],'inverseBindMatrices':'@MAT4" MOVE(0, 0, 0)
            MOVE(-1, 0, 0) "'}],"
                           "'animations':[{'name':'go','channels':[],'samplers':[]}],'accessors':[]"
                           ",'bufferViews':[]}");
}

void builder_end(void) {
    json_decref(document);
    document = NULL;
}

void builder_set(const char *path, const char *json) {
    const char *dot = strrchr(path, '.'), *key = dot ? dot + 1 : path;
    char above[128];
    snprintf(above, sizeof above, "%.*s", (int)(key - path), path);
    json_t *parent = json_follow(document, above);
    size_t index = strtoul(key, NULL, 10);
    int fault = !json                             ? json_object_del(parent, key)
                : json_is_object(parent)          ? json_object_set_new(parent, key, parse(json))
                : index < json_array_size(parent) ? json_array_set_new(parent, index, parse(json))
                                                  : json_array_append_new(parent, parse(json));
    ck_assert_msg(!fault, "cannot set %s", path);
}

void builder_channel(int node, const char *path, const char *mode, const char *times,
                     const char *values) {
    char text[512];
    snprintf(text, sizeof text, "{'sampler':%zu,'target':{'node':%d,'path':'%s'}}",
             json_array_size(json_follow(document, "animations.0.samplers")), node, path);
    builder_set("animations.0.channels.999", text);
    snprintf(text, sizeof text, "{'interpolation':'%s','input':'@SCALAR %s','output':'@%s'}", mode,
             times, values);
    builder_set("animations.0.samplers.999", text);
}

void builder_raise(void) {
    builder_channel(UPPER, "rotation", "LINEAR", "0 1", "VEC4 0 0 0 1 " QUARTER);
}

static json_t *add_accessor(json_t *root, FILE *buffer, const char *text) {
    char shape[8], *end;
    size_t length = strcspn(text, "/ "), count = 0;
    snprintf(shape, sizeof shape, "%.*s", (int)length, text);
    text += length;
    int type = *text == '/' ? (int)strtol(text + 1, NULL, 10) : 5126;
    int size = type < 5122 ? 1 : type < 5125 ? 2 : 4;
    long start = ftell(buffer);
    for (text = strchr(text, ' '); *text; text = end, count++) {
        float value = strtof(text, &end);
        uint32_t bits = type == 5126 ? 0 : (uint32_t)(int)value;
        if (type == 5126)
            memcpy(&bits, &value, sizeof bits);
        for (int i = 0; i < size; i++)
            fputc((int)(bits >> 8 * i & 255), buffer);
    }
    json_t *views = json_object_get(root, "bufferViews"), *all = json_object_get(root, "accessors");
    count /= shape[0] == 'S' ? 1 : shape[0] == 'M' ? 16 : (size_t)(shape[3] - '0');
    json_array_append_new(all,
                          json_pack("{sisisiss}", "bufferView", (int)json_array_size(views),
                                    "componentType", type, "count", (int)count, "type", shape));
    json_array_append_new(views, json_pack("{sisisi}", "buffer", 0, "byteOffset", (int)start,
                                           "byteLength", (int)(ftell(buffer) - start)));
    while (ftell(buffer) % 4)
        fputc(0, buffer);
    return json_integer((json_int_t)json_array_size(all) - 1);
}

/* A member "bufferView" takes the accessor's view. */
static void expand(json_t *root, FILE *buffer, json_t *json) {
    for (size_t i = 0; i < json_array_size(json); i++)
        expand(root, buffer, json_array_get(json, i));
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        const char *text = json_string_value(json_object_iter_value(at));
        if (!text || *text != '@') {
            expand(root, buffer, json_object_iter_value(at));
            continue;
        }
        json_t *index = add_accessor(root, buffer, text + 1);
        if (!strcmp(json_object_iter_key(at), "bufferView"))
            json_integer_set(index,
                             (json_int_t)json_array_size(json_follow(root, "bufferViews")) - 1);
        json_object_iter_set_new(json, at, index);
    }
}

void builder_save(const char *path, const char *buffer, const char *uri) {
    json_t *root = json_deep_copy(document);
    FILE *file = fopen(buffer, "wb");
    ck_assert(file);
    expand(root, file, root);
    json_object_set_new(root, "buffers",
                        json_pack("[{sssi}]", "uri", uri, "byteLength", (int)ftell(file)));
    ck_assert(fclose(file) == 0 && json_dump_file(root, path, 0) == 0);
    json_decref(root);
}

bool builder_import(void) {
    builder_save("a.gltf", "a.bin", "a.bin");
    return import_path("a.gltf");
}

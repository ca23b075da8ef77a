/* A glTF file's container and JSON, and the steps of reading it in order. */
#include "exchange/gltf/import/reader.h"

#include "base/text/number.h"
#include "exchange/gltf/bytes.h"
#include "formats/io/encoding.h"

#include <math.h>

enum { FILE_HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

static bool check_version(osn_gltf_reader *reader, const char *version) {
    return (version[0] == '2' && (version[1] == '.' || !version[1])) ||
           osn_gltf_fail(reader, OSN_ERROR_UNSUPPORTED, "only glTF 2 can be read, and this is %s",
                         *version ? version : "of no version");
}

/* Finds the JSON of a binary file, and its buffer if it has one. */
static bool open_chunks(osn_gltf_reader *reader, osn_gltf_span *text) {
    const unsigned char *data = reader->source->data;
    size_t size = reader->source->size;
    if (size >= FILE_HEADER_BYTES && osn_get_uint(data + 4) != 2)
        return osn_gltf_fail(reader, OSN_ERROR_UNSUPPORTED,
                             "only glTF 2 can be read, and this is %lu",
                             (unsigned long)osn_get_uint(data + 4));
    if (size < OSN_GLB_HEADER_BYTES || osn_get_uint(data + 8) > size)
        return osn_gltf_fail(reader, OSN_ERROR_FORMAT, "the file is cut short, at byte %zu", size);
    *text = (osn_gltf_span){0};
    for (size_t at = FILE_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= size && !reader->body.data;) {
        osn_gltf_span chunk = {data + at + CHUNK_HEADER_BYTES, osn_get_uint(data + at)};
        if (text->data && at >= osn_get_uint(data + 8))
            break;
        if (chunk.size > size - at - CHUNK_HEADER_BYTES)
            return osn_gltf_fail(reader, OSN_ERROR_FORMAT, "the chunk at byte %zu is cut short",
                                 at);
        if (!text->data && memcmp(data + at + 4, "JSON", 4) != 0)
            return osn_gltf_fail(reader, OSN_ERROR_FORMAT, "its first chunk is not JSON");
        if (!text->data)
            *text = chunk;
        else if (memcmp(data + at + 4, "BIN", 4) == 0)
            reader->body = chunk;
        at += CHUNK_HEADER_BYTES + (chunk.size + 3) / 4 * 4;
    }
    while (text->size && !text->data[text->size - 1])
        text->size--;
    return true;
}

/* JSON allows numbers that no double holds, and Jansson refuses them. They are all too large for a
 * float, so each is overwritten with one that is merely that. */
static void cap_numbers(char *text, size_t size) {
    static const char cap[] = {'1', 'e', '9', '9'};
    bool quoted = false;
    for (char *at = text, *end = text + size; at < end; at++) {
        quoted ^= *at == '"';
        at += quoted && *at == '\\';
        float value;
        const char *after =
            !quoted && *at >= '0' && *at <= '9' ? osn_parse_float(at, end, '.', &value) : NULL;
        if (!after)
            continue;
        size_t length = (size_t)(after - at);
        if (isinf(value) && length >= sizeof cap)
            memcpy(memset(at, ' ', length), cap, sizeof cap);
        at += length - 1;
    }
}

static bool parse(osn_gltf_reader *reader) {
    const osn_import_source *source = reader->source;
    osn_gltf_span bytes = {source->data, source->size};
    osn_bytes text;
    if ((source->kind == OSN_FILE_GLB && !open_chunks(reader, &bytes)) ||
        !osn_text_decode(source->env, bytes.data, bytes.size, source->env->names_encoding, &text,
                         reader->error))
        return false;
    const size_t flags = JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL;
    json_error_t fault;
    json_t *root = json_loadb((char *)text.data, text.size, flags, &fault);
    if (!root && json_error_code(&fault) == json_error_numeric_overflow) {
        cap_numbers((char *)text.data, text.size);
        root = json_loadb((char *)text.data, text.size, flags, &fault);
    }
    osn_bytes_release(&text);
    reader->root = reader->scene->gltf = root;
    return root || osn_gltf_fail(reader, OSN_ERROR_FORMAT, "line %d of the JSON: %s", fault.line,
                                 fault.text);
}

/* Those that change only how a model is lit or which image it has cannot make its motion wrong. */
static bool is_supported(const char *extension) {
    static const char *const starts[] = {
        "KHR_mesh_quantization", "KHR_texture_",        "EXT_texture_",
        "MSFT_texture_",         "KHR_materials_",      "KHR_lights_",
        "KHR_techniques_webgl",  "KHR_technique_webgl", "KHR_xmp"};
    for (size_t i = 0; i < OSN_COUNT_OF(starts); i++)
        if (strncmp(extension, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static bool check_features(osn_gltf_reader *reader) {
    const json_t *asset = osn_gltf_member(reader, reader->root, "asset", JSON_OBJECT);
    const char *least = osn_gltf_text(reader, asset, "minVersion");
    check_version(reader, osn_gltf_text(reader, asset, "version"));
    if (*least && strcmp(least, "2.0") != 0)
        osn_gltf_fail(reader, OSN_ERROR_UNSUPPORTED, "it needs glTF %s, and only 2.0 can be read",
                      least);
    const json_t *required =
        osn_gltf_member(reader, reader->root, "extensionsRequired", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (name && !is_supported(name))
            osn_gltf_fail(reader, OSN_ERROR_UNSUPPORTED,
                          "it needs the extension %s, which Ossein lacks: export it without that",
                          name);
    }
    return !reader->failed;
}

static bool check_lists(osn_gltf_reader *reader) {
    static const char *const lists[] = {"accessors", "animations", "buffers", "bufferViews",
                                        "images",    "materials",  "meshes",  "nodes",
                                        "samplers",  "scenes",     "skins",   "textures"};
    for (size_t i = 0; i < OSN_COUNT_OF(lists); i++) {
        const json_t *list = osn_gltf_member(reader, reader->root, lists[i], JSON_ARRAY);
        for (size_t k = 0; k < json_array_size(list); k++)
            if (!json_is_object(json_array_get(list, k)))
                osn_gltf_fail(reader, OSN_ERROR_FORMAT, "%s[%zu] is not an object", lists[i], k);
    }
    return !reader->failed;
}

#define TABLE(reader, list) \
    ((reader)->list = osn_gltf_take(reader, osn_gltf_count(reader, #list), sizeof *(reader)->list))

bool osn_read_gltf(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    osn_gltf_reader reader = {.source = source, .scene = scene, .error = error};
    return parse(&reader) && check_features(&reader) && check_lists(&reader) &&
           TABLE(&reader, buffers) && TABLE(&reader, images) && TABLE(&reader, accessors) &&
           TABLE(&reader, meshes) && TABLE(&reader, nodes) && osn_gltf_read_materials(&reader) &&
           osn_gltf_read_nodes(&reader) && osn_gltf_read_animations(&reader);
}

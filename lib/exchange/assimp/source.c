#include "exchange/assimp/source.h"

enum { SNIFF_BYTES = 4096 };

/* The first bytes without zeros, which makes UTF-16 readable, and without any mark or blank. */
static const char *read_start(const unsigned char *data, size_t size, char text[SNIFF_BYTES]) {
    size_t length = 0;
    for (size_t i = 0; i < size && i < SNIFF_BYTES - 1; i++)
        if (data[i])
            text[length++] = (char)data[i];
    text[length] = '\0';
    return text + strspn(text, "\xEF\xBB\xBF\xFE\xFF \t\r\n");
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

osn_foreign_format osn_foreign_identify(const void *data, size_t size) {
    char room[SNIFF_BYTES];
    const char *text = read_start(data, size, room);
    if (size >= 4 && memcmp(data, "glTF", 4) == 0)
        return OSN_FOREIGN_GLB;
    if (text[0] == '{' && text[1 + strspn(text + 1, " \t\r\n")] == '"')
        return OSN_FOREIGN_GLTF;
    if (text[0] == '<')
        return strstr(text, "<COLLADA") ? OSN_FOREIGN_COLLADA : OSN_FOREIGN_UNKNOWN;
    if (starts_with(text, "HIERARCHY"))
        return OSN_FOREIGN_BVH;
    if (starts_with(text, "Kaydara FBX Binary") || starts_with(text, "FBXHeaderExtension") ||
        (text[0] == ';' && strstr(text, "FBX")))
        return OSN_FOREIGN_FBX;
    return OSN_FOREIGN_UNKNOWN;
}

bool osn_import_recognises(const void *data, size_t size) {
    return osn_foreign_identify(data, size) != OSN_FOREIGN_UNKNOWN;
}

static int digit_value(char digit, const char *digits) {
    const char *at = digit ? strchr(digits, digit) : NULL;
    return at ? (int)(at - digits) : -1;
}

static int hex_value(char digit) {
    int value = digit_value(digit, "0123456789abcdefABCDEF");
    return value < 16 ? value : value - 6;
}

static void unescape(osn_buffer *path, const char *uri) {
    for (; *uri; uri++) {
        unsigned char byte = (unsigned char)*uri;
        int high = byte == '%' ? hex_value(uri[1]) : -1, low = high >= 0 ? hex_value(uri[2]) : -1;
        if (low >= 0 && high + low > 0) {
            byte = (unsigned char)(high * 16 + low);
            uri += 2;
        }
        osn_buffer_append(path, &byte, 1);
    }
}

static void decode_base64(osn_buffer *data, const char *text) {
    uint32_t bits = 0;
    for (int held = 0, value; (value = digit_value(*text, OSN_BASE64_DIGITS)) >= 0; text++) {
        bits = (bits << 6 | (uint32_t)value) & 0xFFFF;
        held += 6;
        if (held >= 8) {
            held -= 8;
            osn_put_uint(data, bits >> held, 1);
        }
    }
}

static bool read_uri(const osn_foreign *source, const char *uri, osn_bytes *bytes,
                     osn_error *error) {
    osn_buffer buffer = {.env = source->env};
    const char *base64 = starts_with(uri, "data:") ? strstr(uri, ";base64,") : NULL;
    if (base64) {
        decode_base64(&buffer, base64 + strlen(";base64,"));
        return osn_buffer_finish(&buffer, bytes, error);
    }
    if (!source->read_side)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "it names \"%s\", so load it from a file", uri);
    unescape(&buffer, uri);
    const char *path = osn_buffer_text(&buffer);
    bool ok = path ? source->read_side(source->user, path, bytes, error)
                   : osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    osn_buffer_free(&buffer);
    return ok;
}

const osn_bytes *osn_foreign_side_file(osn_foreign *source, const char *uri) {
    const osn_env *env = source->env;
    size_t index = osn_names_find(&source->side_names, uri);
    if (index != OSN_ABSENT)
        return &source->sides[index].bytes;
    osn_error error;
    osn_side_file file = {osn_string_copy(env, uri, &error), {0}};
    index = source->side_count;
    if (file.name && OSN_RESERVE(env, source->sides, source->side_capacity, index + 1, &error) &&
        read_uri(source, uri, &file.bytes, &error) &&
        osn_names_put(&source->side_names, env, file.name, index, &error)) {
        source->sides[source->side_count++] = file;
        return &source->sides[index].bytes;
    }
    osn_bytes_release(&file.bytes);
    osn_free(env, file.name);
    if (source->side_error.code == OSN_OK || error.code == OSN_ERROR_MEMORY)
        source->side_error = error;
    return NULL;
}

bool osn_foreign_open(osn_foreign *source, osn_error *error) {
    source->mended.env = source->env;
    if (source->size > source->env->limits.file_bytes)
        return osn_fail(error, OSN_ERROR_LIMIT, "it passes the limit on a file's bytes");
    source->format = osn_foreign_identify(source->data, source->size);
    if (source->size >= 2 && memcmp(source->data, "PK", 2) == 0 &&
        osn_has_ending(source->name, ".zae"))
        source->format = OSN_FOREIGN_ZAE;
    source->ungrouped = source->format == OSN_FOREIGN_ZAE;
    if (source->format == OSN_FOREIGN_UNKNOWN)
        return osn_fail(error, OSN_ERROR_FORMAT, "not a glTF, COLLADA, FBX or BVH file");
    bool gltf = source->format == OSN_FOREIGN_GLTF || source->format == OSN_FOREIGN_GLB;
    size_t mark = osn_utf8_mark(source->data, source->size);
    if (!gltf && source->format != OSN_FOREIGN_COLLADA)
        return osn_foreign_run_assimp(source, source->data + mark, source->size - mark, error);
    return (gltf ? osn_foreign_mend_gltf : osn_foreign_mend_collada)(source, error) &&
           osn_foreign_run_assimp(source, source->mended.data, source->mended.size, error);
}

void osn_foreign_close(osn_foreign *source) {
    aiReleaseImport(source->scene);
    for (size_t i = 0; i < source->side_count; i++) {
        osn_bytes_release(&source->sides[i].bytes);
        osn_free(source->env, source->sides[i].name);
    }
    for (size_t i = 0; i < source->clip_count; i++)
        osn_free(source->env, source->clips[i].name);
    for (size_t i = 0; i < source->shape_count; i++)
        osn_free(source->env, source->shapes[i].geometry);
    osn_free(source->env, source->shapes);
    osn_free(source->env, source->clips);
    osn_free(source->env, source->sides);
    osn_names_free(&source->side_names, source->env);
    osn_buffer_free(&source->mended);
    json_decref(source->json);
}

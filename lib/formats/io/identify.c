#include "formats/io/chunk.h"
#include "formats/io/encoding.h"
#include "formats/io/gzip.h"

/* "[Serializer_v1.80]" or "[MeshSerializer_v1.100]"; ogre-next adds to it: "v2.1 R2". */
static void read_version(const unsigned char *text, size_t size, osn_file_format *format) {
    static const struct {
        const char *prefix;
        osn_file_kind kind;
    } kinds[] = {{"[Serializer_v", OSN_FILE_SKELETON}, {"[MeshSerializer_v", OSN_FILE_MESH}};
    for (size_t i = 0; i < OSN_COUNT_OF(kinds); i++) {
        size_t at = strlen(kinds[i].prefix);
        if (size < at || memcmp(text, kinds[i].prefix, at) != 0)
            continue;
        format->kind = kinds[i].kind;
        for (size_t length = 0; length + 1 < sizeof format->version; length++, at++) {
            if (at == size || text[at] == ']' || text[at] < ' ' || text[at] > '~')
                break;
            format->version[length] = (char)text[at];
        }
    }
}

static osn_file_format identify_binary(const unsigned char *data, size_t size) {
    osn_file_format format = {0};
    if (size < 2)
        return format;
    bool little = (data[0] | data[1] << 8) == OSN_CHUNK_FILE_MARK;
    if (little || (data[0] << 8 | data[1]) == OSN_CHUNK_FILE_MARK)
        read_version(data + 2, size - 2, &format);
    if (format.kind != OSN_FILE_UNKNOWN) {
        format.form = OSN_FORM_BINARY;
        format.byte_order = little ? OSN_BYTE_ORDER_LITTLE : OSN_BYTE_ORDER_BIG;
    }
    return format;
}

/* Sees the ASCII in text of any Unicode layout. */
typedef struct scanner {
    const unsigned char *data;
    size_t at, count; /* in units */
    osn_text_layout layout;
} scanner;

/* 0 past the end, and 128 for all that is not ASCII. */
static int peek(const scanner *text, size_t ahead) {
    if (text->at + ahead >= text->count)
        return 0;
    size_t width = text->layout.unit_bytes;
    const unsigned char *unit = text->data + (text->at + ahead) * width;
    uint32_t code = 0;
    for (size_t i = 0; i < width; i++)
        code = code << 8 | unit[text->layout.big_endian ? i : width - 1 - i];
    return code < 128 ? (int)code : 128;
}

static bool take(scanner *text, const char *word) {
    size_t length = 0;
    for (; word[length]; length++)
        if (peek(text, length) != word[length])
            return false;
    text->at += length;
    return true;
}

static void skip_past(scanner *text, const char *word) {
    while (text->at < text->count && !take(text, word))
        text->at++;
}

/* Stops after the '<' of the first element. The declarations inside a DOCTYPE are passed one by
 * one, like those before it. */
static void skip_prolog(scanner *text) {
    while (text->at < text->count) {
        if (take(text, "<!--"))
            skip_past(text, "-->");
        else if (take(text, "<?"))
            skip_past(text, "?>");
        else if (take(text, "\""))
            skip_past(text, "\"");
        else if (take(text, "'"))
            skip_past(text, "'");
        else if (!take(text, "<"))
            text->at++;
        else if (peek(text, 0) != '!')
            return;
    }
}

static osn_file_format identify_xml(const unsigned char *data, size_t size) {
    osn_text_layout layout = osn_text_layout_of(data, size);
    scanner text = {data + layout.mark_bytes, 0, (size - layout.mark_bytes) / layout.unit_bytes,
                    layout};
    while (osn_is_space(peek(&text, 0)))
        text.at++;
    if (peek(&text, 0) != '<')
        return (osn_file_format){0};
    skip_prolog(&text);
    osn_file_kind kind = take(&text, "skeleton") ? OSN_FILE_SKELETON
                         : take(&text, "mesh")   ? OSN_FILE_MESH
                                                 : OSN_FILE_UNKNOWN;
    int next = peek(&text, 0);
    bool whole = !next || osn_is_space(next) || next == '>' || next == '/';
    return (osn_file_format){.kind = whole ? kind : OSN_FILE_UNKNOWN, .form = OSN_FORM_XML};
}

static osn_file_format identify_plain(const unsigned char *data, size_t size) {
    osn_file_format format = identify_binary(data, size);
    return format.form == OSN_FORM_BINARY || !size ? format : identify_xml(data, size);
}

static osn_file_format identify_compressed(const void *data, size_t size) {
    unsigned char start[8192];
    return identify_plain(start, osn_gzip_peek(data, size, start, sizeof start));
}

osn_file_format osn_file_identify(const void *data, size_t size) {
    return osn_is_gzip(data, size) ? identify_compressed(data, size) : identify_plain(data, size);
}

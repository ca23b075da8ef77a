#include "formats/io/encoding.h"

#include "base/report.h"

#include <libxml/encoding.h>
#include <libxml/xmlstring.h>

/* libxml2 decodes some sequences that are not valid, and which ones depends on its version. */
size_t osn_utf8_multibyte_length(const unsigned char *text, const unsigned char *end) {
    if (*text < 0xC2 || *text > 0xF4)
        return 0;
    int length = end - text < 4 ? (int)(end - text) : 4, code = xmlGetUTF8Char(text, &length);
    bool shortest = length == 2 + (code >= 0x800) + (code >= 0x10000);
    return shortest && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? (size_t)length : 0;
}

size_t osn_utf8_span(const unsigned char *text, size_t size) {
    size_t at = 0;
    for (size_t length = 1; at < size && length; at += length)
        length = osn_utf8_length(text + at, text + size);
    return at;
}

size_t osn_line_at(const unsigned char *text, size_t size) {
    size_t line = 1;
    for (size_t i = 0; i < size; i++)
        line += text[i] == '\n';
    return line;
}

bool osn_text_convert(const osn_env *env, const void *data, size_t size, const char *encoding,
                      osn_bytes *text, osn_error *error) {
    *text = (osn_bytes){0};
    void *converter = osn_converter_open(encoding, error);
    if (!converter)
        return false;
    osn_buffer out = {.env = env};
    bool ok = osn_convert(converter, data, size, &out)
                  ? osn_buffer_finish(&out, text, error)
                  : osn_fail(error, OSN_ERROR_FORMAT, "line %zu: the text is not valid %s",
                             osn_line_at(out.data, out.size), encoding);
    osn_buffer_free(&out);
    osn_converter_close(converter);
    return ok;
}

/* libxml2 knows UTF-32 only without a byte order mark, and UTF-16 only with a mark or a
 * declaration. Release 1.0 read the others too; their first character is ASCII, so zeros tell. */
static const char *wide_encoding(const unsigned char *data, size_t size) {
    xmlCharEncoding found = xmlDetectCharEncoding(data, size < 4 ? (int)size : 4);
    bool whole = size >= 4;
    if (found == XML_CHAR_ENCODING_UTF16LE || (whole && data[0] && !data[1]))
        return whole && !data[2] && !data[3] ? "UTF-32LE" : "UTF-16LE";
    if (found == XML_CHAR_ENCODING_UTF16BE || (whole && !data[0] && data[3]))
        return data[1] ? "UTF-16BE" : "UTF-32BE";
    return NULL;
}

const char *osn_text_encoding(const void *data, size_t size, const char *encoding) {
    const char *wide = wide_encoding(data, size);
    return !wide && encoding && *encoding && osn_utf8_span(data, size) < size ? encoding : wide;
}

bool osn_text_decode(const osn_env *env, const void *data, size_t size, const char *encoding,
                     osn_bytes *text, osn_error *error) {
    const char *from = osn_text_encoding(data, size, encoding);
    size_t mark = osn_starts_with(data, size, OSN_BYTE_ORDER_MARK);
    const void *rest = mark ? (const char *)data + mark : data;
    if (!from) {
        osn_buffer copy = {.env = env};
        osn_buffer_append(&copy, rest, size - mark);
        return osn_buffer_finish(&copy, text, error);
    }
    if (!osn_text_convert(env, rest, size - mark, from, text, error))
        return false;
    mark = osn_starts_with(text->data, text->size, OSN_BYTE_ORDER_MARK);
    text->size -= mark;
    memmove(text->data, text->data + mark, text->size + 1);
    return true;
}

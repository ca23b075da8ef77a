#include "formats/io/encoding.h"

#include "base/report.h"

#include <libxml/encoding.h>

size_t osn_utf8_length(const unsigned char *text, const unsigned char *end) {
    unsigned lead = text[0];
    if (lead < 0x80)
        return 1;
    size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || (size_t)(end - text) < length)
        return 0;
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    static const uint32_t least[] = {0x80, 0x800, 0x10000};
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[length - 2] && code <= 0x10FFFF && !surrogate ? length : 0;
}

size_t osn_utf8_span(const unsigned char *text, size_t size) {
    size_t at = 0;
    for (size_t length = 1; at < size && length; at += length)
        length = osn_utf8_length(text + at, text + size);
    return at;
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
}

bool osn_is_word(const char *text, size_t length, const char *word) {
    for (size_t i = 0; i < length; i++)
        if (!word[i] || lower(text[i]) != lower(word[i]))
            return false;
    return !word[length];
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

/* Our texts start with ASCII or a byte order mark, so zeros tell what libxml2 does not. */
const char *osn_wide_encoding(const unsigned char *data, size_t size) {
    xmlCharEncoding found = xmlDetectCharEncoding(data, size < 4 ? (int)size : 4);
    bool whole = size >= 4;
    if (found == XML_CHAR_ENCODING_UTF16LE || (whole && data[0] && !data[1]))
        return whole && !data[2] && !data[3] ? "UTF-32LE" : "UTF-16LE";
    if (found == XML_CHAR_ENCODING_UTF16BE || (whole && !data[0] && data[3]))
        return data[1] ? "UTF-16BE" : "UTF-32BE";
    return NULL;
}

size_t osn_utf8_mark(const unsigned char *text, size_t size) {
    return size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool osn_text_decode(const osn_env *env, const void *data, size_t size, const char *encoding,
                     osn_bytes *text, osn_error *error) {
    const char *from = osn_wide_encoding(data, size);
    if (!from && encoding && *encoding && !osn_utf8_mark(data, size) &&
        osn_utf8_span(data, size) < size)
        from = encoding;
    osn_buffer copy = {.env = env};
    if (!from)
        osn_buffer_append(&copy, data, size);
    if (from ? !osn_text_convert(env, data, size, from, text, error)
             : !osn_buffer_finish(&copy, text, error))
        return false;
    size_t mark = osn_utf8_mark(text->data, text->size);
    text->size -= mark;
    memmove(text->data, text->data + mark, text->size + 1);
    return true;
}

bool osn_lines_read(const osn_env *env, const char *name, const char *data, size_t size,
                    osn_line_fn *visit, void *user, osn_error *error) {
    if (size > env->limits.file_bytes || size == SIZE_MAX)
        return osn_fail(error, OSN_ERROR_LIMIT, "%s: larger than the limit on a file", name);
    osn_bytes text;
    if (!osn_text_decode(env, data, size, NULL, &text, error)) {
        osn_error_prefix(error, "%s", name);
        return false;
    }
    char *start = (char *)text.data;
    bool ok = osn_lines_visit(name, start, start + text.size, visit, user, error);
    osn_bytes_release(&text);
    return ok;
}

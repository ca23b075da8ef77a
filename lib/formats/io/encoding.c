#include "formats/io/encoding.h"

#include <errno.h>
#include <iconv.h>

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

osn_text_layout osn_text_layout_of(const unsigned char *data, size_t size) {
    static const struct {
        const char *mark;
        osn_text_layout layout;
    } marks[] = {
        {"\xFF\xFE\0\0", {"UTF-32LE", 4, 4, false}}, {"\0\0\xFE\xFF", {"UTF-32BE", 4, 4, true}},
        {"\xFF\xFE", {"UTF-16LE", 2, 2, false}},     {"\xFE\xFF", {"UTF-16BE", 2, 2, true}},
        {"\xEF\xBB\xBF", {"UTF-8", 3, 1, false}},
    };
    for (size_t i = 0; i < OSN_COUNT_OF(marks); i++) {
        osn_text_layout layout = marks[i].layout;
        if (size >= layout.mark_bytes && memcmp(data, marks[i].mark, layout.mark_bytes) == 0)
            return layout;
    }
    if (size < 4 || (data[0] && data[1]))
        return (osn_text_layout){.unit_bytes = 1};
    size_t wide = data[0] ? (data[2] ? 2 : 0) : (data[1] ? 3 : 1);
    osn_text_layout layout = marks[wide].layout;
    layout.mark_bytes = 0;
    return layout;
}

bool osn_converter_open(osn_task *task, const char *encoding, osn_status code) {
    osn_converter_close(task);
    /* After a slash come iconv's own options, such as to drop what it cannot read. */
    errno = 0;
    iconv_t converter = strchr(encoding, '/') ? NULL : iconv_open("UTF-8", encoding);
    if (converter && (intptr_t)converter != -1) {
        task->converter = converter;
        return true;
    }
    if (errno == ENOMEM)
        return osn_task_fail(task, OSN_ERROR_MEMORY, "out of memory");
    return osn_task_fail(task, code, "the encoding \"%s\" is not known", encoding);
}

void osn_converter_close(osn_task *task) {
    if (task->converter)
        iconv_close(task->converter);
    task->converter = NULL;
}

bool osn_convert(osn_task *task, const unsigned char *text, size_t size, osn_buffer *out) {
    char *in = (char *)text;
    for (bool flushed = false; !flushed;) {
        size_t offered = size + 64, left = offered;
        char *room = (char *)osn_buffer_room(out, offered);
        if (!room)
            return true; /* the buffer keeps the failure */
        /* Some encodings hold a letter back until they know that no accent follows. */
        flushed = size == 0;
        size_t result = iconv(task->converter, flushed ? NULL : &in, &size, &room, &left);
        out->size += offered - left;
        if (result == (size_t)-1 && errno != E2BIG)
            return false;
    }
    return true;
}

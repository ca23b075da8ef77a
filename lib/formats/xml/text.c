#include "formats/xml/text.h"

#include "formats/io/encoding.h"

enum { BLOCK = 4096, MOST_ATTRIBUTES = 1024, LONGEST_DECLARATION = 256, LONGEST_REFERENCE = 64 };

unsigned osn_stood_for(const unsigned char *text, const unsigned char *end) {
    if (end - text < 4 || text[0] != 0xF4 || text[1] != 0x8F || (text[2] & 0xFC) != 0xB8)
        return 0;
    return (text[2] & 3U) << 6 | (text[3] & 0x3FU);
}

static void append_stand_in(osn_buffer *out, unsigned byte) {
    const unsigned char text[] = {0xF4, 0x8F, (unsigned char)(0xB8 | byte >> 6),
                                  (unsigned char)(0x80 | (byte & 0x3F))};
    osn_buffer_append(out, text, sizeof text);
}

bool osn_xml_allows(const unsigned char *text, size_t length) {
    if (length == 1)
        return text[0] >= ' ' || osn_is_space(text[0]);
    return length != 3 || text[0] != 0xEF || text[1] != 0xBF || text[2] < 0xBE;
}

static size_t count_of(unsigned char byte, const unsigned char *text, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += text[i] == byte;
    return count;
}

static void point_at(osn_task *task, const osn_xml_source *source, size_t offset) {
    task->unit = "line";
    task->place = 1 + source->lines_before + count_of('\n', source->data, offset);
}

static void advance(osn_xml_source *source, size_t count) {
    source->lines_before += count_of('\n', source->data, count);
    source->data += count;
    source->size -= count;
}

static bool adopt(osn_task *task, osn_xml_source *source, osn_buffer *text) {
    bool whole = osn_buffer_text(text) != NULL;
    osn_buffer_free(&source->owned);
    source->owned = *text;
    source->data = text->data;
    source->size = text->size;
    return whole || osn_task_fail(task, OSN_ERROR_MEMORY, "out of memory");
}

static bool convert(osn_task *task, osn_xml_source *source, const char *encoding, osn_status code) {
    if (!osn_converter_open(task, encoding, code))
        return false;
    osn_buffer text = {.env = &task->env};
    bool valid = osn_convert(task, source->data, source->size, &text);
    if (!adopt(task, source, &text))
        return false;
    if (!valid)
        point_at(task, source, source->size);
    return valid || osn_task_broken(task, "the text is not valid %s", encoding);
}

/* Removes the declaration, which need not come first, and copies out the encoding that it names. */
static void take_declaration(osn_xml_source *source, char encoding[LONGEST_DECLARATION]) {
    size_t blank = 0;
    while (blank < source->size && osn_is_space(source->data[blank]))
        blank++;
    advance(source, blank);
    char text[LONGEST_DECLARATION] = {0};
    memcpy(text, source->data, source->size < sizeof text ? source->size : sizeof text - 1);
    char *end = strstr(text, "?>");
    encoding[0] = '\0';
    if (!osn_is_word(text, 5, "<?xml") || !osn_is_space(text[5]) || !end)
        return;
    *end = '\0';
    advance(source, (size_t)(end - text) + 2);
    const char *name = strstr(text, "encoding");
    if (!name)
        return;
    name += strlen("encoding");
    name += strspn(name, " \t\r\n=\"'");
    size_t length = strcspn(name, " \t\r\n\"'");
    memcpy(encoding, name, length);
    encoding[length] = '\0';
}

/* Printable ASCII without references needs no further look. Written so that it vectorises. */
static bool is_plain(const unsigned char *text, size_t size) {
    unsigned char odd = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned char c = text[i];
        odd |= (((signed char)c < ' ') & (c != '\t') & (c != '\n') & (c != '\r')) | (c == '&');
    }
    return !odd;
}

static bool is_name_byte(unsigned char c) {
    return c >= 0x80 || (unsigned)((c | 0x20) - 'a') < 26 || (unsigned)(c - '0') < 10 ||
           (c && strchr("#_-.:", c));
}

/* For the '&' at `text`: the byte to stand in for its first `*length` bytes, or 0 to leave it.
 * Ogre writes control characters as references, and many exporters do not escape '&' at all. */
static unsigned odd_reference(const unsigned char *text, const unsigned char *end, size_t *length) {
    size_t at = 1;
    while (text + at < end && at < LONGEST_REFERENCE && is_name_byte(text[at]))
        at++;
    if (text + at == end || text[at] != ';' || at == 1)
        return '&';
    if (text[1] != '#')
        return 0;
    unsigned base = text[2] == 'x' ? 16 : 10, code = 0;
    for (size_t i = base == 16 ? 3 : 2; i < at && code < ' '; i++) {
        unsigned digit = text[i] <= '9' ? text[i] - (unsigned)'0' : (text[i] | 0x20U) - 'a' + 10;
        code = digit < base ? code * base + digit : ' ';
    }
    if (!code || code >= ' ')
        return 0;
    *length = at + 1;
    return code;
}

/* Copies the text only if something in it needs a stand-in. */
static bool stand_in_for_odd_bytes(osn_task *task, osn_xml_source *source) {
    osn_buffer text = {.env = &task->env};
    const unsigned char *at = source->data, *end = at + source->size, *copied = at;
    for (size_t length; at < end; at += length) {
        length = osn_utf8_length(at, end);
        unsigned byte = length && osn_xml_allows(at, length) ? 0 : *at;
        if (byte || !length)
            length = 1;
        if (*at == '&')
            byte = odd_reference(at, end, &length);
        if (!byte)
            continue;
        osn_buffer_append(&text, copied, (size_t)(at - copied));
        append_stand_in(&text, byte);
        copied = at + length;
    }
    if (copied == source->data)
        return true;
    osn_buffer_append(&text, copied, (size_t)(end - copied));
    return adopt(task, source, &text);
}

/* A file that has been read as single bytes is not UTF-16, whatever it says. */
static bool is_unicode(const char *encoding) {
    return osn_is_word(encoding, 3, "UTF") || osn_is_word(encoding, 3, "UCS") ||
           osn_is_word(encoding, strlen(encoding), "unicode");
}

static bool settle_encoding(osn_task *task, osn_xml_source *source, const char *declared) {
    if (*declared && !is_unicode(declared))
        return convert(task, source, declared, OSN_ERROR_UNSUPPORTED);
    size_t valid = osn_utf8_span(source->data, source->size);
    if (valid == source->size)
        return true;
    if (*task->env.names_encoding)
        return convert(task, source, task->env.names_encoding, OSN_ERROR_ARGUMENT);
    point_at(task, source, valid);
    osn_task_warn(task, "the text is not UTF-8, so names keep their bytes; give their encoding to "
                        "convert them");
    task->unit = NULL;
    return true;
}

/* libxml2 compares each attribute of an element with every other before it reports any. No tag
 * contains a '<', so one with too many shows as a long stretch without, full of '='. */
static bool check_attribute_counts(osn_task *task, const osn_xml_source *source) {
    size_t count = 0;
    for (size_t at = 0; at + BLOCK <= source->size; at += BLOCK) {
        const unsigned char *block = source->data + at;
        if (memchr(block, '<', BLOCK)) {
            count = 0;
            continue;
        }
        size_t equals = count_of('=', block, BLOCK);
        size_t values = (count_of('"', block, BLOCK) + count_of('\'', block, BLOCK) + 1) / 2;
        count += equals < values ? equals : values;
        if (count > MOST_ATTRIBUTES) {
            point_at(task, source, at);
            return osn_task_fail(task, OSN_ERROR_LIMIT,
                                 "an element is past the limit of %d attributes", MOST_ATTRIBUTES);
        }
    }
    return true;
}

bool osn_xml_source_prepare(osn_task *task, osn_xml_source *source) {
    osn_text_layout layout = osn_text_layout_of(task->data, task->size);
    *source = (osn_xml_source){.data = task->data + layout.mark_bytes,
                               .size = task->size - layout.mark_bytes,
                               .owned = {.env = &task->env}};
    if (layout.unit_bytes > 1 && !convert(task, source, layout.encoding, OSN_ERROR_UNSUPPORTED))
        return false;
    /* Padding, and the end-of-file mark of DOS. */
    while (source->size &&
           (!source->data[source->size - 1] || source->data[source->size - 1] == 26))
        source->size--;
    char declared[LONGEST_DECLARATION];
    take_declaration(source, declared);
    if (!is_plain(source->data, source->size) &&
        !(settle_encoding(task, source, layout.encoding ? "" : declared) &&
          stand_in_for_odd_bytes(task, source)))
        return false;
    return check_attribute_counts(task, source);
}

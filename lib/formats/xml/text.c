#include "formats/xml/text.h"

#include "formats/io/encoding.h"
#include "formats/xml/libxml2.h"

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

/* `end` if the word is not there. */
static const unsigned char *find(const unsigned char *text, const unsigned char *end,
                                 const char *word) {
    while (text < end && !osn_starts_with(text, (size_t)(end - text), word))
        text++;
    return text;
}

static void point_at(osn_task *task, const osn_xml_source *source, size_t offset) {
    task->unit = "line";
    task->place = source->lines_before + osn_line_at(source->data, offset);
}

/* Leaves out padding, and the end-of-file mark of DOS. */
static void use_text(osn_xml_source *source, const unsigned char *text, size_t size) {
    while (size && (!text[size - 1] || text[size - 1] == 26))
        size--;
    source->data = text;
    source->size = size;
}

/* Where the declaration ends, or the blanks if none follows them. Ogre takes one that does not come
 * first or is not well-formed, so the parser is never given it. */
static const unsigned char *after_declaration(const osn_xml_source *source) {
    const unsigned char *at = source->data, *end = at + source->size;
    while (at < end && osn_is_space(*at))
        at++;
    if (end - at < 6 || !osn_is_word((const char *)at, 5, "<?xml") || !osn_is_space(at[5]))
        return at;
    const unsigned char *close = find(at, end, "?>");
    return close < end ? close + 2 : at;
}

/* libxml2 reads the declaration as an element, whose attributes may be any and in any order.
 * Release 1.0 also took an encoding from one with wrong quotes, as the word after "encoding". */
static void declared_encoding(const osn_xml_source *source, char name[LONGEST_DECLARATION]) {
    const unsigned char *end = after_declaration(source), *start = find(source->data, end, "<?");
    char tag[LONGEST_DECLARATION];
    int size =
        start < end ? snprintf(tag, sizeof tag, "<%.*s/>", (int)(end - start - 4), start + 2) : 0;
    *name = '\0';
    if (size <= 0 || size >= (int)sizeof tag)
        return;
    osn_libxml2_scope scope = osn_libxml2_begin(NULL, NULL);
    xmlDocPtr document = xmlReadMemory(tag, size, NULL, NULL, 0);
    xmlChar *value = xmlGetProp(xmlDocGetRootElement(document), BAD_CAST "encoding");
    if (value) {
        snprintf(name, LONGEST_DECLARATION, "%s", (const char *)value);
        xmlFree(value);
    } else if (!document && strstr(tag, "encoding")) {
        sscanf(strstr(tag, "encoding"), "encoding%*[ \t\r\n=\"']%255[^ \t\r\n\"'/]", name);
    }
    xmlFreeDoc(document);
    osn_libxml2_end(scope);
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
    return c >= 0x80 || osn_is_letter((char)c) || (unsigned)(c - '0') < 10 ||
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

/* Copies the text only if something in it needs a stand-in. That includes two dashes in a comment,
 * which XML forbids and Ogre takes. */
static bool stand_in_for_odd_bytes(osn_task *task, osn_xml_source *source) {
    osn_buffer text = {.env = &task->env};
    const unsigned char *at = source->data, *end = at + source->size, *copied = at;
    const unsigned char *comment = at, *closing = at; /* the last comment, CDATA or instruction */
    for (size_t length; at < end; at += length) {
        if (*at == '<' && at >= closing) {
            comment = osn_starts_with(at, (size_t)(end - at), "<!--") ? at + 4 : end;
            closing = comment < end ? find(comment, end, "-->")
                      : osn_starts_with(at, (size_t)(end - at), "<![CDATA[") ? find(at, end, "]]>")
                      : osn_starts_with(at, (size_t)(end - at), "<?")        ? find(at, end, "?>")
                                                                             : at;
        }
        length = osn_utf8_length(at, end);
        unsigned byte = length && osn_xml_allows(at, length) ? 0 : *at;
        if (byte || !length)
            length = 1;
        if (*at == '&')
            byte = odd_reference(at, end, &length);
        if (at >= comment && at < closing && osn_starts_with(at, (size_t)(end - at), "--"))
            byte = '-';
        if (!byte)
            continue;
        osn_buffer_append(&text, copied, (size_t)(at - copied));
        append_stand_in(&text, byte);
        copied = at + length;
    }
    if (copied == source->data)
        return true;
    osn_buffer_append(&text, copied, (size_t)(end - copied));
    osn_bytes_release(&source->owned);
    bool ok = osn_buffer_finish(&text, &source->owned, &task->cause);
    use_text(source, source->owned.data, source->owned.size);
    return osn_task_check(task, ok);
}

/* A file that has been read as single bytes is not UTF-16, whatever it says. */
static bool is_unicode(const char *encoding) {
    return !*encoding || osn_is_word(encoding, 3, "UTF") || osn_is_word(encoding, 3, "UCS") ||
           osn_is_word(encoding, strlen(encoding), "unicode");
}

/* A byte order mark, or text in UTF-16 or UTF-32, hides the declaration here, and so overrules
 * it. */
static bool decode(osn_task *task, osn_xml_source *source) {
    const osn_env *env = &task->env;
    osn_error *cause = &task->cause;
    char declared[LONGEST_DECLARATION];
    declared_encoding(source, declared);
    if (is_unicode(declared) && !osn_text_encoding(task->data, task->size, env->names_encoding)) {
        size_t mark = osn_starts_with(source->data, source->size, OSN_BYTE_ORDER_MARK);
        use_text(source, source->data + mark, source->size - mark);
        return true;
    }
    bool ok = !is_unicode(declared) ? osn_text_convert(env, source->data, source->size, declared,
                                                       &source->owned, cause)
                                    : osn_text_decode(env, task->data, task->size,
                                                      env->names_encoding, &source->owned, cause);
    if (!ok)
        return osn_task_fail(
            task, cause->code == OSN_ERROR_ARGUMENT ? OSN_ERROR_UNSUPPORTED : cause->code, "%s",
            cause->message);
    use_text(source, source->owned.data, source->owned.size);
    return true;
}

static void warn_unless_utf8(osn_task *task, const osn_xml_source *source) {
    size_t valid = osn_utf8_span(source->data, source->size);
    if (valid < source->size) {
        point_at(task, source, valid);
        osn_task_warn(task,
                      "the text is not UTF-8, so names keep their bytes; give their encoding to "
                      "convert them");
        task->unit = NULL;
    }
}

/* libxml2 compares each attribute of an element with every other before it reports any. No tag
 * contains a '<', so one with too many shows as a long run without, full of '='. */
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
    *source = (osn_xml_source){0};
    use_text(source, task->data, task->size);
    bool plain = is_plain(source->data, source->size);
    if (!plain) {
        if (!decode(task, source))
            return false;
        /* Many files are plain but for a byte order mark, or for being UTF-16. */
        plain = is_plain(source->data, source->size);
    }
    if (!plain && !source->owned.data)
        warn_unless_utf8(task, source);
    size_t prolog = (size_t)(after_declaration(source) - source->data);
    source->lines_before = osn_line_at(source->data, prolog) - 1;
    source->data += prolog;
    source->size -= prolog;
    bool comments = memchr(source->data, '!', source->size);
    return ((plain && !comments) || stand_in_for_odd_bytes(task, source)) &&
           check_attribute_counts(task, source);
}

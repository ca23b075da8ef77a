#include "formats/xml/state.h"

#include "base/text/number.h"
#include "formats/io/encoding.h"
#include "formats/xml/text.h"

#include <math.h>
#include <stdio.h>

enum { LONGEST_QUOTE = 80 };

/* `start` is NULL for an attribute that is not there. */
typedef struct span {
    const char *start, *end;
} span;

static span value_at(const osn_xml *xml, size_t index) {
    const unsigned char **attribute = xml->attributes + index * OSN_XML_FIELDS;
    return (span){(const char *)attribute[OSN_XML_VALUE],
                  (const char *)attribute[OSN_XML_VALUE_END]};
}

static size_t length_of(span value) {
    return (size_t)(value.end - value.start);
}

/* Most names have one letter, for which a call to strcmp costs more than the comparison. */
static bool same(const unsigned char *a, const char *b) {
    for (; *a == (unsigned char)*b; a++, b++)
        if (!*a)
            return true;
    return false;
}

/* Whether the attribute at `index` is `name`, which then counts as known. */
static inline bool ask(osn_xml *xml, size_t index, const char *name) {
    const unsigned char **attribute = xml->attributes + index * OSN_XML_FIELDS;
    if (!same(attribute[OSN_XML_NAME], name) || attribute[OSN_XML_PREFIX])
        return false;
    xml->asked |= index < 64 ? UINT64_C(1) << index : 0;
    return true;
}

/* The attribute count if there is none. */
static size_t index_of(osn_xml *xml, const char *name) {
    size_t index = 0;
    while (index < xml->attribute_count && !ask(xml, index, name))
        index++;
    return index;
}

static span trim(span value) {
    while (value.start < value.end && osn_is_space(*value.start))
        value.start++;
    while (value.start < value.end && osn_is_space(value.end[-1]))
        value.end--;
    return value;
}

/* Without the spaces around it. */
static span find(osn_xml *xml, const char *name) {
    size_t index = index_of(xml, name);
    return index < xml->attribute_count ? trim(value_at(xml, index)) : (span){0};
}

static void fail_missing(osn_xml *xml, const char *name) {
    osn_task_broken(xml->task, "<%s> has no attribute \"%s\"", xml->element, name);
}

static span require(osn_xml *xml, const char *name) {
    span value = find(xml, name);
    if (!value.start)
        fail_missing(xml, name);
    return value;
}

static int quoted_length(span value) {
    return length_of(value) < LONGEST_QUOTE ? (int)length_of(value) : LONGEST_QUOTE;
}

static void fail_value(osn_xml *xml, const char *name, span value, const char *wanted) {
    osn_task_broken(xml->task, "%s=\"%.*s\" in <%s> is not %s", name, quoted_length(value),
                    value.start, xml->element, wanted);
}

bool osn_xml_has(osn_xml *xml, const char *name) {
    return index_of(xml, name) < xml->attribute_count;
}

/* Each attribute has its own place in the buffer, so that asking for one never moves another. */
static char *room_for(osn_xml *xml, size_t index) {
    size_t offset = 0, total = 0;
    for (size_t i = 0; i < xml->attribute_count; i++) {
        offset = i == index ? total : offset;
        total += length_of(value_at(xml, i)) + 1;
    }
    char *room = (char *)osn_buffer_room(&xml->text, total);
    if (!room)
        osn_task_fail(xml->task, OSN_ERROR_MEMORY, "out of memory");
    return room ? room + offset : NULL;
}

const char *osn_xml_text_or(osn_xml *xml, const char *name, const char *fallback) {
    size_t index = index_of(xml, name);
    if (index == xml->attribute_count)
        return fallback;
    char *text = room_for(xml, index);
    if (!text)
        return "";
    span value = value_at(xml, index);
    const unsigned char *at = (const unsigned char *)value.start, *end = at + length_of(value);
    size_t length = 0;
    while (at < end) {
        unsigned byte = osn_stood_for(at, end);
        if (byte == '&')
            osn_task_warn(xml->task, "an & that should be &amp; is taken as it stands");
        text[length++] = (char)(byte ? byte : *at);
        at += byte ? 4 : 1;
    }
    text[length] = '\0';
    return osn_task_check_name(xml->task, length) ? text : "";
}

const char *osn_xml_text(osn_xml *xml, const char *name) {
    const char *text = osn_xml_text_or(xml, name, NULL);
    if (!text)
        fail_missing(xml, name);
    return text ? text : "";
}

static bool parse_whole(span value, char point, float *number) {
    return osn_parse_float(value.start, value.end, point, number) == value.end && isfinite(*number);
}

static float to_odd_float(osn_xml *xml, const char *name, span value) {
    float number = 0;
    if (parse_whole(value, '.', &number))
        return number;
    if (parse_whole(value, ',', &number)) {
        osn_task_warn(xml->task, "%s=\"%.*s\" has a decimal comma, and is read as %s", name,
                      quoted_length(value), value.start, osn_float_text(number).text);
        return number;
    }
    fail_value(xml, name, value, "a finite number");
    return 0;
}

static inline float to_float(osn_xml *xml, const char *name, span value) {
    float number;
    return parse_whole(value, '.', &number) ? number : to_odd_float(xml, name, trim(value));
}

/* `likely` is where the attribute usually stands. */
static inline float float_near(osn_xml *xml, const char *name, size_t likely) {
    size_t index =
        likely < xml->attribute_count && ask(xml, likely, name) ? likely : index_of(xml, name);
    if (index < xml->attribute_count)
        return to_float(xml, name, value_at(xml, index));
    fail_missing(xml, name);
    return 0;
}

float osn_xml_float(osn_xml *xml, const char *name) {
    return float_near(xml, name, 0);
}

float osn_xml_float_or(osn_xml *xml, const char *name, float fallback) {
    size_t index = index_of(xml, name);
    return index < xml->attribute_count ? to_float(xml, name, value_at(xml, index)) : fallback;
}

osn_vec3 osn_xml_vec3(osn_xml *xml) {
    float x = float_near(xml, "x", 0), y = float_near(xml, "y", 1), z = float_near(xml, "z", 2);
    return osn_vec3_make(x, y, z);
}

static int word_index(span value, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (osn_is_word(value.start, length_of(value), words[i]))
            return i;
    return -1;
}

float osn_xml_length(osn_xml *xml, const char *name) {
    static const char *const endless[] = {"inf", "+inf", "infinity", "+infinity", "1.#INF", NULL};
    span value = require(xml, name);
    if (!value.start)
        return 0;
    float length = word_index(value, endless) >= 0 ? INFINITY : to_float(xml, name, value);
    osn_task_warn_of_length(xml->task, length);
    return length;
}

size_t osn_xml_floats(osn_xml *xml, const char *name, float *values, size_t least, size_t most) {
    span all = require(xml, name), rest = all;
    size_t count = 0;
    for (; rest.start && rest.start != rest.end && count < most; rest = trim(rest)) {
        span word = {rest.start, rest.start};
        while (word.end < rest.end && !osn_is_space(*word.end))
            word.end++;
        values[count++] = to_float(xml, name, word);
        rest.start = word.end;
    }
    if (all.start && (count < least || rest.start != rest.end)) {
        char wanted[64];
        if (least == most)
            snprintf(wanted, sizeof wanted, "%zu numbers", most);
        else
            snprintf(wanted, sizeof wanted, "%zu to %zu numbers", least, most);
        fail_value(xml, name, all, wanted);
    }
    return xml->task->failed ? 0 : count;
}

/* Scripts that hold every number as a float write "3.0". */
static uint32_t to_uint(osn_xml *xml, const char *name, span value, uint32_t most) {
    const char *first = value.start + (value.start < value.end && *value.start == '+'), *at = first;
    uint64_t number = 0;
    for (; at < value.end && *at >= '0' && *at <= '9' && number <= most; at++)
        number = number * 10 + (uint64_t)(*at - '0');
    bool has_digits = at > first;
    if (at < value.end && *at == '.') {
        do
            at++;
        while (at < value.end && *at == '0');
    }
    if (has_digits && at == value.end && number <= most)
        return (uint32_t)number;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from 0 to %lu", (unsigned long)most);
    fail_value(xml, name, value, wanted);
    return 0;
}

uint32_t osn_xml_uint(osn_xml *xml, const char *name, uint32_t most) {
    span value = require(xml, name);
    return value.start ? to_uint(xml, name, value, most) : 0;
}

uint32_t osn_xml_uint_or(osn_xml *xml, const char *name, uint32_t most, uint32_t fallback) {
    span value = find(xml, name);
    return value.start ? to_uint(xml, name, value, most) : fallback;
}

bool osn_xml_bool_or(osn_xml *xml, const char *name, bool fallback) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};
    span value = find(xml, name);
    if (!value.start)
        return fallback;
    int index = word_index(value, words);
    if (index < 0)
        fail_value(xml, name, value, "true or false");
    return index % 2 == 1;
}

int osn_xml_choice(osn_xml *xml, const char *name, const char *const *words, int fallback) {
    span value = fallback < 0 ? require(xml, name) : find(xml, name);
    if (!value.start)
        return fallback < 0 ? 0 : fallback;
    int index = word_index(value, words);
    if (index >= 0)
        return index;
    char wanted[512] = "one of";
    for (size_t i = 0; words[i]; i++) {
        size_t used = strlen(wanted);
        snprintf(wanted + used, sizeof wanted - used, "%s %s", i ? "," : "", words[i]);
    }
    fail_value(xml, name, value, wanted);
    return 0;
}

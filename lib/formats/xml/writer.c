#include "formats/xml/writer.h"

#include "base/text/number.h"
#include "formats/io/encoding.h"
#include "formats/xml/text.h"

#include <stdio.h>

/* Names of elements and attributes are ours, and short. Room for the longest spares measuring. */
enum { LONGEST_NAME = 64, LONGEST_TAG = OSN_XML_WRITER_DEPTH + LONGEST_NAME + 8 };

static char *room(osn_xml_writer *writer, size_t size) {
    return (char *)osn_buffer_room(&writer->buffer, size);
}

static void used_up_to(osn_xml_writer *writer, const char *end) {
    writer->buffer.size = (size_t)(end - (char *)writer->buffer.data);
}

static char *put(char *at, const char *name) {
    for (size_t i = 0; i < LONGEST_NAME && name[i]; i++)
        *at++ = name[i];
    return at;
}

static char *indent(char *at, size_t depth) {
    memset(at, '\t', OSN_XML_WRITER_DEPTH);
    return at + depth;
}

/* The declaration names no encoding: UTF-8 is the default, and names may turn out not to be. */
void osn_xml_writer_begin(osn_xml_writer *writer, osn_task *task, size_t expected_bytes) {
    *writer = (osn_xml_writer){.task = task, .buffer = {.env = &task->env}};
    room(writer, expected_bytes);
    osn_buffer_append_text(&writer->buffer, "<?xml version=\"1.0\"?>\n");
}

void osn_xml_open(osn_xml_writer *writer, const char *name) {
    char *at = room(writer, LONGEST_TAG);
    if (!at || writer->depth == OSN_XML_WRITER_DEPTH) {
        osn_task_fail(writer->task, at ? OSN_ERROR_LIMIT : OSN_ERROR_MEMORY, "%s",
                      at ? "XML nesting is too deep to write" : "out of memory");
        return;
    }
    if (writer->in_tag)
        at = put(at, ">\n");
    at = indent(at, writer->depth);
    *at++ = '<';
    used_up_to(writer, put(at, name));
    writer->open[writer->depth++] = name;
    writer->in_tag = true;
}

void osn_xml_close(osn_xml_writer *writer) {
    char *at = room(writer, LONGEST_TAG);
    if (!at || !writer->depth)
        return;
    writer->depth--;
    if (writer->in_tag)
        *at++ = '/';
    else
        at = put(put(indent(at, writer->depth), "</"), writer->open[writer->depth]);
    used_up_to(writer, put(at, ">\n"));
    writer->in_tag = false;
}

/* Where the value goes, with room for `size` bytes and the closing quote; or NULL. */
static char *begin_value(osn_xml_writer *writer, const char *name, size_t size) {
    char *at = room(writer, LONGEST_TAG + size);
    return at ? put(put(put(at, " "), name), "=\"") : NULL;
}

static void end_value(osn_xml_writer *writer, char *at) {
    *at++ = '"';
    used_up_to(writer, at);
}

static const char *reference_for(unsigned char c) {
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\t':
        return "&#9;";
    case '\n':
        return "&#10;";
    case '\r':
        return "&#13;";
    default:
        return NULL;
    }
}

enum { STAND_IN_BYTES = sizeof "&#x10FE00;" };

static char *put_stand_ins(char *at, const unsigned char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        at += snprintf(at, STAND_IN_BYTES, "&#x%X;", OSN_STAND_IN + text[i]);
    return at;
}

void osn_xml_put_text(osn_xml_writer *writer, const char *name, const char *value) {
    const unsigned char *text = (const unsigned char *)value, *end = text + strlen(value);
    char *at = begin_value(writer, name, (size_t)(end - text) * STAND_IN_BYTES);
    if (!at)
        return;
    bool not_utf8 = false, replaced = false;
    for (size_t length; text < end; text += length) {
        length = osn_utf8_length(text, end);
        if (!length) {
            not_utf8 = true;
            length = 1;
        }
        if (reference_for(*text)) {
            at = put(at, reference_for(*text));
        } else if (!osn_xml_allows(text, length) || osn_stood_for(text, text + length)) {
            replaced = true;
            at = put_stand_ins(at, text, length);
        } else {
            memcpy(at, text, length);
            at += length;
        }
    }
    end_value(writer, at);
    if (not_utf8)
        osn_task_warn(writer->task,
                      "the name \"%s\" is not UTF-8 and keeps its bytes, which strict XML readers "
                      "refuse; give its encoding to convert it",
                      value);
    if (replaced)
        osn_task_warn(writer->task,
                      "the name \"%s\" has a control character that XML cannot hold; a private-use "
                      "character stands in, which only Ossein turns back",
                      value);
}

void osn_xml_put_floats(osn_xml_writer *writer, const char *name, const float *values,
                        size_t count) {
    char *at = begin_value(writer, name, count * OSN_FLOAT_TEXT_BYTES);
    if (!at)
        return;
    for (size_t i = 0; i < count; i++) {
        if (i)
            *at++ = ' ';
        at += osn_float_to_text(values[i], at);
    }
    end_value(writer, at);
}

void osn_xml_put_float(osn_xml_writer *writer, const char *name, float value) {
    osn_xml_put_floats(writer, name, &value, 1);
}

void osn_xml_put_uint(osn_xml_writer *writer, const char *name, uint32_t value) {
    char *at = begin_value(writer, name, OSN_FLOAT_TEXT_BYTES);
    if (at)
        end_value(writer, at + osn_print_uint(value, at));
}

void osn_xml_put_bool(osn_xml_writer *writer, const char *name, bool value) {
    osn_xml_put_text(writer, name, value ? "true" : "false");
}

void osn_xml_put_length(osn_xml_writer *writer, const char *name, float length) {
    osn_task_warn_of_length(writer->task, length);
    osn_xml_put_float(writer, name, length);
}

void osn_xml_vec3_element(osn_xml_writer *writer, const char *name, osn_vec3 value) {
    osn_xml_open(writer, name);
    osn_xml_put_float(writer, "x", value.x);
    osn_xml_put_float(writer, "y", value.y);
    osn_xml_put_float(writer, "z", value.z);
    osn_xml_close(writer);
}

/* Writes indented XML in UTF-8. Failures stick in the task or the buffer. */
#ifndef OSN_FORMATS_XML_WRITER_H
#define OSN_FORMATS_XML_WRITER_H

#include "formats/io/task.h"

#include <ossein/math.h>

enum { OSN_XML_WRITER_DEPTH = 16 };

typedef struct osn_xml_writer {
    osn_task *task;
    osn_buffer buffer; /* end with osn_task_deliver */
    const char *open[OSN_XML_WRITER_DEPTH];
    size_t depth;
    bool in_tag;
} osn_xml_writer;

/* Writes the declaration. `expected_bytes` is a guess that saves growing, and may be 0. */
void osn_xml_writer_begin(osn_xml_writer *writer, osn_task *task, size_t expected_bytes);

/* `name` is borrowed until the element is closed. Attributes follow at once. */
void osn_xml_open(osn_xml_writer *writer, const char *name);
void osn_xml_close(osn_xml_writer *writer);

/* Any bytes: they read back the same. Warns of those that are not UTF-8, or not allowed in XML. */
void osn_xml_put_text(osn_xml_writer *writer, const char *name, const char *value);

void osn_xml_put_float(osn_xml_writer *writer, const char *name, float value);
void osn_xml_put_floats(osn_xml_writer *writer, const char *name, const float *values,
                        size_t count);
void osn_xml_put_uint(osn_xml_writer *writer, const char *name, uint32_t value);
void osn_xml_put_bool(osn_xml_writer *writer, const char *name, bool value);

/* An animation's length. Warns if it is infinite. */
void osn_xml_put_length(osn_xml_writer *writer, const char *name, float length);

/* A whole element with the attributes x, y and z. */
void osn_xml_vec3_element(osn_xml_writer *writer, const char *name, osn_vec3 value);

#endif

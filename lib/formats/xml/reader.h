/* Reads XML through libxml2's SAX2 interface, led by tables of elements.
 *
 * This layer deals with encodings, limits, entities and line numbers. It warns of each element that
 * is not in its parent's table, skipping all inside it, of each attribute that `begin` did not ask
 * for, and of stray text. Failures stick in the task: a getter that fails returns zero or "", and
 * parsing stops when the handler returns. */
#ifndef OSN_FORMATS_XML_READER_H
#define OSN_FORMATS_XML_READER_H

#include "formats/io/task.h"

#include <ossein/math.h>

typedef struct osn_xml osn_xml;

/* Fail through the task. In `end`, the place in messages is the line where the element began. */
typedef void osn_xml_fn(osn_xml *xml, void *user);

enum {
    OSN_XML_ONCE = 1,     /* a second one in the same parent is an error */
    OSN_XML_REQUIRED = 2, /* a parent without one is an error */
    OSN_XML_IGNORED = 4   /* skipped in silence, with all inside it */
};

/* A table has at most 32 entries, the most frequent first, and ends with {0}. */
typedef struct osn_xml_element {
    const char *name;
    osn_xml_fn *begin, *end;                /* either may be NULL */
    const struct osn_xml_element *children; /* or NULL */
    unsigned flags;
} osn_xml_element;

/* Parses the bytes of an opened task, whose root element must be `root`. */
bool osn_xml_parse(osn_task *task, const osn_xml_element *root, void *user);

/* The name of the element that is beginning or ending. */
const char *osn_xml_element_name(const osn_xml *xml);

/* Attributes, in `begin` only. Without _or, a missing one is an error. */

/* Asking also counts as knowing the attribute, so this is how to ignore one. */
bool osn_xml_has(osn_xml *xml, const char *name);

/* Within the limit on a name. Each value lasts until `begin` returns. */
const char *osn_xml_text(osn_xml *xml, const char *name);
const char *osn_xml_text_or(osn_xml *xml, const char *name, const char *fallback);

/* Finite. Spaces around it are allowed, and a decimal comma is read with a warning. */
float osn_xml_float(osn_xml *xml, const char *name);
float osn_xml_float_or(osn_xml *xml, const char *name, float fallback);

/* The attributes x, y and z. */
osn_vec3 osn_xml_vec3(osn_xml *xml);

/* An animation's length, which may be "inf", with a warning. */
float osn_xml_length(osn_xml *xml, const char *name);

/* Between `least` and `most` numbers with spaces between them. Returns how many. */
size_t osn_xml_floats(osn_xml *xml, const char *name, float *values, size_t least, size_t most);

/* A whole number from 0 to `most`. */
uint32_t osn_xml_uint(osn_xml *xml, const char *name, uint32_t most);
uint32_t osn_xml_uint_or(osn_xml *xml, const char *name, uint32_t most, uint32_t fallback);

/* true, yes, on or 1; false, no, off or 0; in any letter case. */
bool osn_xml_bool_or(osn_xml *xml, const char *name, bool fallback);

/* The index of the value among `words`, which end with NULL, in any letter case. A missing
 * attribute gives `fallback`, or if that is negative an error. After a failure it is 0. */
int osn_xml_choice(osn_xml *xml, const char *name, const char *const *words, int fallback);

#endif

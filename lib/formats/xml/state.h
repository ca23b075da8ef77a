/* What the XML reader's two halves share: reader.c walks elements, and attributes.c reads their
 * values. */
#ifndef OSN_FORMATS_XML_STATE_H
#define OSN_FORMATS_XML_STATE_H

#include "formats/xml/reader.h"

/* libxml2 gives five pointers for each attribute. */
enum { OSN_XML_NAME, OSN_XML_PREFIX, OSN_XML_VALUE = 3, OSN_XML_VALUE_END, OSN_XML_FIELDS };

struct osn_xml {
    osn_task *task;
    const char *element;
    const unsigned char **attributes;
    size_t attribute_count;
    uint64_t asked;  /* a bit for each of the first 64 attributes */
    osn_buffer text; /* values that were asked for as text */
};

#endif

/* Between a file's bytes and the well-formed UTF-8 that libxml2 is given.
 *
 * Names are bytes, and XML cannot carry them all. A byte that it cannot is stood in for by the
 * private-use character OSN_STAND_IN + byte, which the reader turns back. The writer does that for
 * control characters, and the reader, in memory only, for all that libxml2 would refuse. */
#ifndef OSN_FORMATS_XML_TEXT_H
#define OSN_FORMATS_XML_TEXT_H

#include "formats/io/task.h"

enum { OSN_STAND_IN = 0x10FE00 };

typedef struct osn_xml_source {
    const unsigned char *data; /* without byte order mark or declaration */
    size_t size;
    size_t lines_before;
    osn_bytes owned;
} osn_xml_source;

/* Release `owned` afterwards, also on failure. */
bool osn_xml_source_prepare(osn_task *task, osn_xml_source *source);

/* The byte that the UTF-8 at `text` stands in for, or 0. A stand-in is four bytes long. */
unsigned osn_stood_for(const unsigned char *text, const unsigned char *end);

/* Whether XML 1.0 allows this valid UTF-8 character of `length` bytes. */
bool osn_xml_allows(const unsigned char *text, size_t length);

#endif

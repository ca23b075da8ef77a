/* The system's converters from other encodings to UTF-8. Encodings have iconv's names. */
#ifndef OSN_BASE_OS_CHARSET_H
#define OSN_BASE_OS_CHARSET_H

#include "base/buffer.h"

/* OSN_ERROR_ARGUMENT if there is no encoding of that name. Closing accepts NULL. */
void *osn_converter_open(const char *encoding, osn_error *error);
void osn_converter_close(void *converter);

/* Appends the text as UTF-8. False at bytes that the encoding does not have, with at least the
 * lines before theirs appended. */
bool osn_convert(void *converter, const unsigned char *text, size_t size, osn_buffer *out);

#endif

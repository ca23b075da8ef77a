/* UTF-8, and the way to it from other encodings. */
#ifndef OSN_FORMATS_IO_ENCODING_H
#define OSN_FORMATS_IO_ENCODING_H

#include "base/buffer.h"
#include "base/os/charset.h"
#include "base/text/ascii.h"

OSN_INTERNAL size_t osn_utf8_multibyte_length(const unsigned char *text, const unsigned char *end);

/* The length of the valid UTF-8 character at `text`, which is before `end`; 0 if there is none.
 * Whole files go through this, so ASCII costs no call. */
static inline size_t osn_utf8_length(const unsigned char *text, const unsigned char *end) {
    return *text < 0x80 ? 1 : osn_utf8_multibyte_length(text, end);
}

/* How many bytes at the start are valid UTF-8. */
OSN_INTERNAL size_t osn_utf8_span(const unsigned char *text, size_t size);

/* A file's bytes as UTF-8, without a byte order mark. UTF-16 and UTF-32 are converted. Otherwise,
 * text that is valid UTF-8 stays, and other text is converted from `encoding`, such as the options'
 * names_encoding, or with NULL or "" keeps its bytes. Messages name the line but not the file.
 * On failure `text` is zeroed. */
OSN_INTERNAL bool osn_text_decode(const osn_env *env, const void *data, size_t size,
                                  const char *encoding, osn_bytes *text, osn_error *error);

/* What osn_text_decode would convert from, or NULL if it would keep the bytes. */
const char *osn_text_encoding(const void *data, size_t size, const char *encoding);

/* As osn_text_decode, from a known encoding. OSN_ERROR_ARGUMENT if there is none of that name. */
OSN_INTERNAL bool osn_text_convert(const osn_env *env, const void *data, size_t size,
                                   const char *encoding, osn_bytes *text, osn_error *error);

/* The number of the line that the first `size` bytes end in. */
OSN_INTERNAL size_t osn_line_at(const unsigned char *text, size_t size);

#endif

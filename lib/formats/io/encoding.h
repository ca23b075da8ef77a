/* UTF-8, and the way to it from other encodings. */
#ifndef OSN_FORMATS_IO_ENCODING_H
#define OSN_FORMATS_IO_ENCODING_H

#include "base/buffer.h"
#include "base/os/charset.h"
#include "base/text/lines.h"

/* The length of the valid UTF-8 character at `text`, which is before `end`; 0 if there is none. */
OSN_INTERNAL size_t osn_utf8_length(const unsigned char *text, const unsigned char *end);

/* How many bytes at the start are valid UTF-8. */
OSN_INTERNAL size_t osn_utf8_span(const unsigned char *text, size_t size);

/* Whether the text is `word`, ignoring the case of ASCII letters whatever the locale. */
OSN_INTERNAL bool osn_is_word(const char *text, size_t length, const char *word);

static inline bool osn_is_space(int c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/* The length of the byte order mark that the text starts with, or 0. */
OSN_INTERNAL size_t osn_utf8_mark(const unsigned char *text, size_t size);

/* iconv's name for the text's form of UTF-16 or UTF-32, or NULL if it is neither. */
const char *osn_wide_encoding(const unsigned char *data, size_t size);

/* A file's bytes as UTF-8, without a byte order mark. UTF-16 and UTF-32 are converted. Otherwise,
 * text that is valid UTF-8 stays, and other text is converted from `encoding`, such as the options'
 * names_encoding, or with NULL or "" keeps its bytes. Messages name the line but not the file.
 * On failure `text` is zeroed. */
OSN_INTERNAL bool osn_text_decode(const osn_env *env, const void *data, size_t size,
                                  const char *encoding, osn_bytes *text, osn_error *error);

/* Decodes a file, and then is osn_lines_visit. */
OSN_INTERNAL bool osn_lines_read(const osn_env *env, const char *name, const char *data,
                                 size_t size, osn_line_fn *visit, void *user, osn_error *error);

/* As osn_text_decode, from a known encoding. OSN_ERROR_ARGUMENT if there is none of that name. */
bool osn_text_convert(const osn_env *env, const void *data, size_t size, const char *encoding,
                      osn_bytes *text, osn_error *error);

/* The number of the line that the first `size` bytes end in. */
OSN_INTERNAL size_t osn_line_at(const unsigned char *text, size_t size);

#endif

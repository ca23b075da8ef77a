/* UTF-8, and the way to it from other encodings. */
#ifndef OSN_FORMATS_IO_ENCODING_H
#define OSN_FORMATS_IO_ENCODING_H

#include "formats/io/task.h"

/* The length of the valid UTF-8 character at `text`, which is before `end`; 0 if there is none. */
size_t osn_utf8_length(const unsigned char *text, const unsigned char *end);

/* How many bytes at the start are valid UTF-8. */
size_t osn_utf8_span(const unsigned char *text, size_t size);

/* Whether the text is `word`, ignoring the case of ASCII letters whatever the locale. */
bool osn_is_word(const char *text, size_t length, const char *word);

static inline bool osn_is_space(int c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/* How Unicode text is laid out, by its byte order mark or else by the zeros in its first unit. */
typedef struct osn_text_layout {
    const char *encoding; /* NULL for bytes that have no mark */
    size_t mark_bytes, unit_bytes;
    bool big_endian;
} osn_text_layout;

osn_text_layout osn_text_layout_of(const unsigned char *data, size_t size);

/* Makes `encoding` the one that osn_convert reads. `code` is the error if it is unknown. */
bool osn_converter_open(osn_task *task, const char *encoding, osn_status code);
void osn_converter_close(osn_task *task);

/* Appends the text as UTF-8. False, without an error, at bytes that the encoding does not have. */
bool osn_convert(osn_task *task, const unsigned char *text, size_t size, osn_buffer *out);

#endif

/* Valid COLLADA that Assimp 5.2 rejects: blanks before an element's first number, and UTF-16. */
#include "exchange/assimp/source.h"

#include <stdio.h>

typedef struct reader {
    const unsigned char *at, *end;
    bool wide, big_endian;
} reader;

/* A byte, or a unit of UTF-16. */
static uint32_t next_unit(reader *from) {
    uint32_t unit = *from->at++;
    if (!from->wide || from->at == from->end)
        return unit;
    return from->big_endian ? unit << 8 | *from->at++ : unit | (uint32_t)*from->at++ << 8;
}

static void put_reference(osn_buffer *text, uint32_t unit, reader *from) {
    if (unit >> 10 == 0xD800 >> 10 && from->at < from->end)
        unit = 0x10000 + ((unit & 0x3FF) << 10 | (next_unit(from) & 0x3FF));
    char reference[16];
    snprintf(reference, sizeof reference, "&#%lu;", (unsigned long)unit);
    osn_buffer_append_text(text, reference);
}

static bool is_among(uint32_t unit, const char *characters) {
    return unit && unit < 0x80 && strchr(characters, (int)unit);
}

static void mend(osn_buffer *text, const unsigned char *data, size_t size) {
    reader from = {data, data + size, false, false};
    from.big_endian = memcmp(from.at, "\xFE\xFF", 2) == 0;
    from.wide = from.big_endian || memcmp(from.at, "\xFF\xFE", 2) == 0;
    from.at += from.wide ? 2 : 0;
    size_t tag_end = 0; /* while only blanks have followed it */
    while (from.at < from.end && !text->failed) {
        uint32_t unit = next_unit(&from);
        if (tag_end && is_among(unit, "0123456789+-."))
            text->size = tag_end;
        if (from.wide && unit >= 0x80)
            put_reference(text, unit, &from);
        else
            osn_put_uint(text, unit, 1);
        tag_end = unit == '>' ? text->size : is_among(unit, " \t\r\n") ? tag_end : 0;
    }
}

bool osn_foreign_mend_collada(osn_foreign *source, osn_error *error) {
    osn_buffer grouped = {.env = source->env};
    bool ok = osn_foreign_rewrite_xml(source, &grouped, error);
    if (ok)
        mend(&source->mended, grouped.size ? grouped.data : source->data,
             grouped.size ? grouped.size : source->size);
    osn_buffer_free(&grouped);
    return ok && (!source->mended.failed || osn_fail(error, OSN_ERROR_MEMORY, "out of memory"));
}

#include "common/print/text.h"

#include "common/memory.h"

#include <libxml/xmlstring.h>
#include <stdio.h>
#include <string.h>

/* libxml2 also decodes overlong forms and surrogates, which a terminal must not be sent. */
size_t cli_decode(const char *text, uint32_t *character) {
    unsigned char lead = (unsigned char)*text;
    int length = (int)strnlen(text, 4), code = xmlGetUTF8Char((const xmlChar *)text, &length);
    bool valid = (lead < 0x80 || (lead >= 0xC2 && lead <= 0xF4)) &&
                 length == 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000) &&
                 code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    *character = valid ? (uint32_t)code : lead;
    return valid ? (size_t)length : 0;
}

bool cli_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

char *cli_escape(const char *text) {
    char *escaped = cli_allocate(strlen(text) + 1, 4), *end = escaped;
    while (*text) {
        uint32_t character;
        size_t length = cli_decode(text, &character);
        if (length && !cli_is_control(character)) {
            memcpy(end, text, length);
            end += length;
            text += length;
        } else {
            end += snprintf(end, 5, "\\x%02x", (unsigned char)*text++);
        }
    }
    return escaped;
}

static size_t character_width(uint32_t c) {
    if (c >= 0x300 && c < 0x370)
        return 0;
    bool east_asian = (c >= 0x2E80 && c < 0xA4D0) || (c >= 0xAC00 && c < 0xD7A4) ||
                      (c >= 0xF900 && c < 0xFB00) || (c >= 0xFF01 && c < 0xFF61);
    return east_asian ? 2 : 1;
}

size_t cli_width(const char *text) {
    size_t width = 0;
    while (*text) {
        uint32_t character;
        size_t length = cli_decode(text, &character);
        width += character_width(character);
        text += length ? length : 1;
    }
    return width;
}

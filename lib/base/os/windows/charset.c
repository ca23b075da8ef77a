/* Windows has code pages where other systems have iconv. A converter is its code page's number. */
#include "base/os/charset.h"

#include "base/os/windows/system.h"
#include "base/text/ascii.h"

#include <stdlib.h>

/* Windows numbers these four, but does not convert them. */
enum { UTF_16LE = 1200, UTF_16BE = 1201, UTF_32LE = 12000, UTF_32BE = 12001 };

/* This page drops the top bit of a byte that has one, where the others refuse what they lack. */
enum { ASCII = 20127 };

/* `name` is in lower case, without - and _. Returns 0 if it is not known. */
static UINT page_named(const char *name) {
    static const struct {
        const char *name;
        UINT page;
    } pages[] =
        {
            {"utf8", CP_UTF8},     {"utf16le", UTF_16LE}, {"utf16be", UTF_16BE},
            {"utf32le", UTF_32LE}, {"utf32be", UTF_32BE}, {"ascii", ASCII},
            {"usascii", ASCII},    {"latin1", 28591},     {"latin2", 28592},
            {"latin9", 28605},     {"koi8r", 20866},      {"koi8u", 21866},
            {"macintosh", 10000},  {"gbk", 936},          {"gb2312", 936},
            {"euccn", 936},        {"gb18030", 54936},    {"big5", 950},
            {"shiftjis", 932},     {"sjis", 932},         {"windows31j", 932},
            {"eucjp", 20932},      {"euckr", 949},        {"uhc", 949},
            {"tis620", 874},
        },
      families[] = {{"cp", 0}, {"windows", 0}, {"ibm", 0}, {"iso8859", 28590}};
    for (size_t i = 0; i < OSN_COUNT_OF(pages); i++)
        if (strcmp(name, pages[i].name) == 0)
            return pages[i].page;
    for (size_t i = 0; i < OSN_COUNT_OF(families); i++) {
        size_t length = strlen(families[i].name);
        if (strncmp(name, families[i].name, length) != 0)
            continue;
        char *end;
        unsigned long number = strtoul(name + length, &end, 10);
        /* Pages up to 42 mean "this machine's" and the like. */
        bool valid = families[i].page ? number >= 1 && number <= 16 : number > CP_SYMBOL;
        return valid && !*end ? families[i].page + number : 0;
    }
    return 0;
}

static size_t unit_bytes(UINT page) {
    return page == UTF_32LE || page == UTF_32BE ? 4 : page == UTF_16LE || page == UTF_16BE ? 2 : 1;
}

void *osn_converter_open(const char *encoding, osn_error *error) {
    char name[32] = {0};
    size_t length = 0;
    for (const char *at = encoding; *at && length < sizeof name - 1; at++)
        if (*at != '-' && *at != '_')
            name[length++] = osn_lower(*at);
    UINT page = page_named(name);
    /* A page that cannot report bad bytes fails this too. */
    if (page && (unit_bytes(page) > 1 ||
                 MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, "a", 1, NULL, 0) > 0))
        return UIntToPtr(page);
    osn_error_set(error, OSN_ERROR_ARGUMENT, "the encoding \"%s\" is not known", encoding);
    return NULL;
}

void osn_converter_close(void *converter) {
    (void)converter;
}

static uint32_t unit_at(const unsigned char *text, UINT page) {
    size_t size = unit_bytes(page);
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++)
        unit = unit << 8 | text[page == UTF_16BE || page == UTF_32BE ? i : size - 1 - i];
    return unit;
}

/* Returns how many characters it wrote, at most `size`, or 0 if the bytes are not valid. */
static int to_utf16(UINT page, const unsigned char *text, int size, wchar_t *wide) {
    int step = (int)unit_bytes(page), count = 0;
    for (int at = 0; page == ASCII && at < size; at++)
        if (text[at] > 0x7F)
            return 0;
    if (step == 1)
        return MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, (const char *)text, size, wide,
                                   size);
    for (int at = 0; at + step <= size; at += step) {
        uint32_t unit = unit_at(text + at, page);
        if (step == 4 && (unit > 0x10FFFF || (unit >= 0xD800 && unit <= 0xDFFF)))
            return 0;
        if (unit > 0xFFFF)
            wide[count++] = (wchar_t)(0xD800 + ((unit - 0x10000) >> 10));
        wide[count++] = (wchar_t)(unit > 0xFFFF ? 0xDC00 + (unit & 0x3FF) : unit);
    }
    return size % step ? 0 : count;
}

static bool convert_line(UINT page, const unsigned char *text, size_t size, osn_buffer *out) {
    if (size > INT_MAX / 8)
        return false;
    /* The UTF-16 lies in the buffer too, behind the most UTF-8 that it can become. */
    char *room = (char *)osn_buffer_room(out, 5 * size + 1);
    if (!room)
        return true; /* the buffer keeps the failure */
    char *behind = room + 3 * size;
    wchar_t *wide = (wchar_t *)(behind + (uintptr_t)behind % 2);
    int count = to_utf16(page, text, (int)size, wide);
    int length = count ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count, room,
                                             3 * (int)size, NULL, NULL)
                       : 0;
    out->size += (size_t)length;
    return length > 0;
}

/* Line by line, because Windows does not say where the bad bytes are. */
bool osn_convert(void *converter, const unsigned char *text, size_t size, osn_buffer *out) {
    UINT page = PtrToUint(converter);
    size_t step = unit_bytes(page);
    for (size_t start = 0, end = 0; start < size; start = end) {
        while (end + step < size && unit_at(text + end, page) != '\n')
            end += step;
        end = min(end + step, size);
        if (!convert_line(page, text + start, end - start, out))
            return false;
    }
    return true;
}

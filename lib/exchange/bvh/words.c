/* BVH's text as words, with their lines. */
#include "exchange/bvh/reader.h"

#include "base/text/number.h"
#include "formats/io/encoding.h"

#include <math.h>

enum { MOST_QUOTED = 40, MOST_DIGITS = 18 };

/* Old tools end a file with zeros or with Ctrl-Z. */
static bool is_blank(char c) {
    return (unsigned char)c <= ' ';
}

static bool is_mark(char c) {
    return c == '{' || c == '}' || c == ':';
}

void osn_bvh_advance(osn_bvh_reader *reader) {
    const char *at = reader->at, *end = reader->end;
    size_t line = reader->line;
    for (; at < end && is_blank(*at); at++)
        line += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
    const char *start = at;
    while (at < end && !is_blank(*at) && !is_mark(*at))
        at++;
    at += at == start && at < end;
    reader->line = start < end ? line : reader->line;
    reader->word = (osn_bvh_word){start, (size_t)(at - start), reader->line};
    reader->at = at;
}

void osn_bvh_extend(osn_bvh_reader *reader) {
    for (const char *at = reader->at; at < reader->end && *at != '\n' && *at != '\r'; at++) {
        if (*at == '{' && (is_blank(at[-1]) || at + 1 == reader->end || is_blank(at[1])))
            break;
        if (!is_blank(*at))
            reader->at = at + 1;
    }
    reader->word.length = (size_t)(reader->at - reader->word.text);
}

bool osn_bvh_unexpected(const osn_bvh_reader *reader, const char *wanted) {
    osn_bvh_word word = reader->word;
    if (!word.length)
        return osn_fail(reader->error, OSN_ERROR_FORMAT, "line %zu: the file ends before %s",
                        word.line, wanted);
    return osn_fail(reader->error, OSN_ERROR_FORMAT, "line %zu: \"%.*s\" stands where %s should",
                    word.line, (int)(word.length < MOST_QUOTED ? word.length : MOST_QUOTED),
                    word.text, wanted);
}

bool osn_bvh_accept(osn_bvh_reader *reader, const char *word) {
    bool found = osn_is_word(reader->word.text, reader->word.length, word);
    if (found)
        osn_bvh_advance(reader);
    return found;
}

bool osn_bvh_expect(osn_bvh_reader *reader, const char *word) {
    return osn_bvh_accept(reader, word) || osn_bvh_unexpected(reader, word);
}

bool osn_bvh_number(osn_bvh_reader *reader, float *value) {
    if (osn_parse_float(reader->word.text, reader->at, '.', value) != reader->at ||
        !isfinite(*value))
        return osn_bvh_unexpected(reader, "a number");
    osn_bvh_advance(reader);
    return true;
}

bool osn_bvh_count(osn_bvh_reader *reader, uint64_t *count) {
    osn_bvh_word word = reader->word;
    size_t digits = 0;
    for (*count = 0; digits < word.length && digits < MOST_DIGITS && word.text[digits] >= '0' &&
                     word.text[digits] <= '9';
         digits++)
        *count = *count * 10 + (uint64_t)(word.text[digits] - '0');
    if (!digits || digits < word.length)
        return osn_bvh_unexpected(reader, "a count");
    osn_bvh_advance(reader);
    return true;
}

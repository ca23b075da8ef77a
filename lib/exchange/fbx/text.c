/* The text form: `Name: value, "value" { children }`, with comments from a semicolon on. An array
 * is `Name: *3 { a: 1,2,3 }`. */
#include "exchange/fbx/records.h"

#include "base/text/number.h"

#include <math.h>

typedef enum token_kind { END, WORD, QUOTED, UNCLOSED, NAME, OPEN, CLOSE } token_kind;

typedef struct token {
    token_kind kind;
    size_t start, end;
} token;

static bool ends_word(unsigned char c) {
    return c <= ' ' || c == ',' || c == ';' || c == ':' || c == '{' || c == '}' || c == '"';
}

static token token_at(const osn_fbx_records *file, size_t at, size_t end) {
    const unsigned char *text = file->data;
    for (bool comment = false; at < end; at++) {
        comment = text[at] == ';' || (comment && text[at] != '\n' && text[at] != '\r');
        if (!comment && text[at] > ' ' && text[at] != ',')
            break;
    }
    if (at == end)
        return (token){END, at, at};
    if (text[at] == '{' || text[at] == '}')
        return (token){text[at] == '{' ? OPEN : CLOSE, at, at + 1};
    if (text[at] == '"') {
        const unsigned char *quote = memchr(text + at + 1, '"', end - at - 1);
        return quote ? (token){QUOTED, at, (size_t)(quote - text) + 1} : (token){UNCLOSED, at, end};
    }
    size_t after = at;
    while (after < end && !ends_word(text[after]))
        after++;
    return after < end && text[after] == ':' ? (token){NAME, at, after + 1}
                                             : (token){WORD, at, after};
}

/* Ids and times need all their 64 bits. What is no number is NaN. */
static void parse_number(osn_fbx_value *value) {
    const char *start = value->text.data, *end = start + value->text.size;
    const char *digits = start + (*start == '-'), *at = digits;
    uint64_t whole = 0;
    for (; at < end && at - digits < 19 && *at >= '0' && *at <= '9'; at++)
        whole = whole * 10 + (uint64_t)(*at - '0');
    value->integer = (int64_t)(*start == '-' ? 0 - whole : whole);
    float number;
    value->number = at == end && at > digits                           ? (double)value->integer
                    : osn_parse_float(start, end, '.', &number) == end ? number
                                                                       : NAN;
}

bool osn_fbx_text_value(const osn_fbx_records *file, size_t *at, size_t end, osn_fbx_value *value) {
    token next = token_at(file, *at, end);
    if (next.kind != WORD && next.kind != QUOTED)
        return false;
    size_t quotes = next.kind == QUOTED;
    *value = (osn_fbx_value){.start = next.start,
                             .end = next.end,
                             .text = {(const char *)file->data + next.start + quotes,
                                      next.end - next.start - 2 * quotes}};
    if (!quotes)
        parse_number(value);
    *at = next.end;
    return true;
}

/* Reads records from `*next` on, which is left at the token after them. */
static bool parse_children(osn_fbx_records *file, osn_fbx_record *parent, token *next, int depth) {
    for (osn_fbx_record **link = &parent->child; next->kind == NAME; link = &(*link)->next) {
        if (depth == OSN_FBX_DEPTH)
            return osn_fbx_fault(file, next->start, "records are nested too deeply");
        osn_fbx_record *record = *link = osn_fbx_take(file, &file->arena, 1, sizeof *record);
        if (!record)
            return false;
        record->name =
            (osn_fbx_text){(const char *)file->data + next->start, next->end - next->start - 1};
        record->start = next->start;
        record->values_start = next->end;
        do {
            record->end = record->values_end = next->end;
            *next = token_at(file, next->end, file->size);
        } while (next->kind == WORD || next->kind == QUOTED);
        if (next->kind != OPEN)
            continue;
        *next = token_at(file, next->end, file->size);
        if (!parse_children(file, record, next, depth + 1))
            return false;
        record->end = next->end;
        *next = token_at(file, next->end, file->size);
    }
    if (next->kind == (depth ? CLOSE : END))
        return true;
    return osn_fbx_fault(file, next->start,
                         next->kind == END        ? "the file ends before a closing brace"
                         : next->kind == UNCLOSED ? "a text has no closing quote"
                                                  : "a name and a colon should stand here");
}

bool osn_fbx_parse_text(osn_fbx_records *file) {
    token next = token_at(file, 0, file->size);
    file->root.end = file->size;
    return parse_children(file, &file->root, &next, 0);
}

bool osn_fbx_text_array(osn_fbx_records *file, const osn_fbx_record *record, osn_fbx_array *array) {
    const osn_fbx_record *list = record->child ? record->child : record;
    size_t count = 0, at = list->values_start;
    for (token next = {WORD, at, at}; (next = token_at(file, next.end, list->values_end)).kind;)
        count++;
    if (!record->child && count == 1 && osn_fbx_is(osn_fbx_value_at(file, record, 0).text, "*0"))
        return true;
    double *items = osn_fbx_take(file, &file->arrays, count, sizeof *items);
    osn_fbx_value value;
    for (size_t i = 0; items && osn_fbx_text_value(file, &at, list->values_end, &value); i++) {
        if (isnan(value.number))
            return osn_fbx_fault(file, value.start, "a number should stand here");
        items[i] = value.number;
    }
    *array = (osn_fbx_array){items, count};
    return items != NULL;
}

/* Tests on the ASCII in a text. Only its letters have a case, whatever the locale. */
#ifndef OSN_BASE_TEXT_ASCII_H
#define OSN_BASE_TEXT_ASCII_H

#include <stdbool.h>
#include <string.h>

#define OSN_BYTE_ORDER_MARK "\xEF\xBB\xBF"

static inline bool osn_is_space(int c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

static inline bool osn_is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool osn_is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

static inline bool osn_is_letter(char c) {
    return osn_is_upper(c) || osn_is_lower(c);
}

static inline char osn_lower(char c) {
    return (char)(osn_is_upper(c) ? c - 'A' + 'a' : c);
}

static inline void osn_make_lower(char *text) {
    for (; *text; text++)
        *text = osn_lower(*text);
}

/* Whether the `length` bytes are `word`, in any case. */
static inline bool osn_is_word(const char *text, size_t length, const char *word) {
    for (size_t i = 0; i < length; i++)
        if (!word[i] || osn_lower(text[i]) != osn_lower(word[i]))
            return false;
    return !word[length];
}

/* Whether they end with `word`, in any case. */
static inline bool osn_ends_with(const char *text, size_t length, const char *word) {
    return length >= strlen(word) && osn_is_word(text + length - strlen(word), strlen(word), word);
}

/* The length of `start` if the bytes begin with exactly that, or 0. */
static inline size_t osn_starts_with(const void *data, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(data, start, strlen(start)) == 0 ? strlen(start) : 0;
}

#endif

/* The tokens of a script. As in Ogre, a comment can only start where a word could. */
#ifndef OSN_FORMATS_MATERIAL_LEXER_H
#define OSN_FORMATS_MATERIAL_LEXER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum osn_token {
    OSN_TOKEN_END,
    OSN_TOKEN_LINE_END,
    OSN_TOKEN_OPEN,
    OSN_TOKEN_CLOSE,
    OSN_TOKEN_WORD,
    OSN_TOKEN_QUOTED
} osn_token;

typedef struct osn_lexer {
    const char *at; /* in text that ends with a zero byte */
    char *room;     /* for the words: one byte more than the text is always enough */
    uint32_t line;

    char *word; /* the latest */
    uint32_t token_line;
    const char *unclosed; /* "quote" or "comment", if the text ended inside one */
    uint32_t unclosed_line;
} osn_lexer;

osn_token osn_lex(osn_lexer *lexer);

#endif

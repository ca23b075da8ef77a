#include "formats/material/lexer.h"

#include "base/text/ascii.h"

#include <string.h>

/* Takes one byte. A line ends with LF, CR or both. */
static char take(osn_lexer *lexer) {
    char c = *lexer->at++;
    lexer->line += c == '\n' || (c == '\r' && *lexer->at != '\n');
    return c;
}

static bool starts(const osn_lexer *lexer, const char pair[2]) {
    return lexer->at[0] == pair[0] && lexer->at[1] == pair[1];
}

static void set_unclosed(osn_lexer *lexer, const char *what, uint32_t line) {
    lexer->unclosed = what;
    lexer->unclosed_line = line;
}

static void skip_block_comment(osn_lexer *lexer) {
    uint32_t line = lexer->line;
    for (lexer->at += 2; *lexer->at && !starts(lexer, "*/");)
        take(lexer);
    if (*lexer->at)
        lexer->at += 2;
    else
        set_unclosed(lexer, "comment", line);
}

static void skip_blanks(osn_lexer *lexer) {
    for (;;) {
        if (*lexer->at == ' ' || *lexer->at == '\t')
            lexer->at++;
        else if (!strncmp(lexer->at, OSN_BYTE_ORDER_MARK, 3)) /* where files were joined */
            lexer->at += 3;
        else if (starts(lexer, "//"))
            lexer->at += strcspn(lexer->at, "\r\n");
        else if (starts(lexer, "/*"))
            skip_block_comment(lexer);
        else
            return;
    }
}

static void read_quoted(osn_lexer *lexer) {
    for (lexer->at++; *lexer->at && *lexer->at != '"';) {
        lexer->at += starts(lexer, "\\\"");
        *lexer->room++ = take(lexer);
    }
    if (*lexer->at)
        lexer->at++;
    else
        set_unclosed(lexer, "quote", lexer->token_line);
}

osn_token osn_lex(osn_lexer *lexer) {
    skip_blanks(lexer);
    lexer->token_line = lexer->line;
    char first = *lexer->at;
    if (!first)
        return OSN_TOKEN_END;
    if (strchr("\r\n{}", first)) {
        take(lexer);
        return first == '{' ? OSN_TOKEN_OPEN : first == '}' ? OSN_TOKEN_CLOSE : OSN_TOKEN_LINE_END;
    }
    lexer->word = lexer->room;
    if (first == '"')
        read_quoted(lexer);
    else
        while (!strchr(" \t\r\n{}", *lexer->at))
            *lexer->room++ = *lexer->at++;
    *lexer->room++ = '\0';
    return first == '"' ? OSN_TOKEN_QUOTED : OSN_TOKEN_WORD;
}

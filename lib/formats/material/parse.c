/* From a script's text to its tree. A mistake of syntax is recorded, and parsing goes on. */
#include "formats/io/task.h"
#include "formats/material/lexer.h"
#include "formats/material/script.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_SCRIPT = 16 << 20 };

typedef struct parser {
    osn_scripts *scripts;
    osn_script *script;
    osn_lexer lexer;
    osn_token token; /* the next one */
    osn_statement *block;
    uint32_t depth;

    /* The statement at hand. */
    osn_word *words;
    size_t count, capacity;
    uint32_t line;
} parser;

static bool record_fault(parser *p, uint32_t line, const char *what, const char *problem) {
    if (p->script->fault)
        return true;
    char text[200];
    snprintf(text, sizeof text, "%" PRIu32 ": %.100s %s", line, what, problem);
    p->script->fault = osn_arena_string(&p->scripts->arena, text, p->scripts->error);
    return p->script->fault != NULL;
}

void osn_script_report(const osn_scripts *scripts, osn_script *script) {
    if (script->fault)
        osn_warn(scripts->env, "%s:%s", script->path, script->fault);
    script->fault = NULL;
}

void osn_statements_append(osn_statements *list, osn_statement *statement) {
    *(list->last ? &list->last->next : &list->first) = statement;
    list->last = statement;
    statement->next = NULL;
}

bool osn_defines_material(const osn_statement *block) {
    return !block->abstract && *block->name && !strcmp(block->keyword, "material");
}

static void advance(parser *p) {
    p->token = osn_lex(&p->lexer);
}

static void skip_line_ends(parser *p) {
    while (p->token == OSN_TOKEN_LINE_END)
        advance(p);
}

static bool add_word(parser *p, const char *text, bool quoted) {
    const osn_env *env = p->scripts->env;
    if (strlen(text) > env->limits.name_bytes)
        return osn_fail(p->scripts->error, OSN_ERROR_LIMIT,
                        "%s:%" PRIu32 ": a word is past the limit of %" PRIu32 " bytes",
                        p->script->path, p->lexer.token_line, env->limits.name_bytes);
    /* Scripts copied from a web page have these, and Ogre takes them for letters. */
    if (!quoted && strstr(text, "\xC2\xA0") &&
        !record_fault(p, p->lexer.token_line, "a no-break space",
                      "does not part words; use a plain one"))
        return false;
    if (!OSN_RESERVE(env, p->words, p->capacity, p->count + 1, p->scripts->error))
        return false;
    p->words[p->count++] = (osn_word){text, quoted};
    return true;
}

/* A statement ends with its line, but a block's base and its brace may come on later ones. */
static bool read_words(parser *p) {
    p->count = 0;
    p->line = p->lexer.token_line;
    while (p->token == OSN_TOKEN_WORD || p->token == OSN_TOKEN_QUOTED) {
        const char *text = p->lexer.word;
        bool quoted = p->token == OSN_TOKEN_QUOTED;
        if (!add_word(p, text, quoted))
            return false;
        advance(p);
        if (!quoted && text[strlen(text) - 1] == ':')
            skip_line_ends(p);
    }
    skip_line_ends(p);
    return true;
}

static bool word_is(const parser *p, size_t index, const char *text) {
    return index < p->count && !p->words[index].quoted && !strcmp(p->words[index].text, text);
}

/* The words from `first` on, with room for one more. */
static osn_statement *make_statement(parser *p, size_t first, osn_word **words) {
    osn_arena *arena = &p->scripts->arena;
    size_t count = p->count - first - 1;
    osn_statement *made;
    if (!OSN_ARENA_ARRAY(arena, made, 1, p->scripts->error) ||
        !OSN_ARENA_ARRAY(arena, *words, count + 1, p->scripts->error))
        return NULL;
    memcpy(*words, p->words + first + 1, count * sizeof **words);
    *made = (osn_statement){.parent = p->block,
                            .script = p->script,
                            .line = p->line,
                            .keyword = p->words[first].text,
                            .name = "",
                            .words = *words,
                            .word_count = (uint32_t)count};
    return osn_scripts_step(p->scripts, made) ? made : NULL;
}

/* Parts the words at the first colon, which may stand alone or be part of a word. */
static void split_bases(osn_statement *block, osn_word *words) {
    uint32_t count = block->word_count;
    for (uint32_t i = 0; i < count; i++) {
        char *colon = words[i].quoted ? NULL : strchr(words[i].text, ':');
        if (!colon)
            continue;
        *colon = '\0';
        memmove(words + i + 1, words + i, (count - i) * sizeof *words);
        words[i + 1].text = colon + 1;
        uint32_t first_base = i + 1 + !colon[1];
        block->word_count = i + (*words[i].text != '\0');
        block->bases = words + first_base;
        block->base_count = count + 1 - first_base;
        return;
    }
}

/* In `pass:Base`, the colon and what follows become words of their own. */
static bool split_keyword(parser *p, size_t keyword) {
    char *colon = strchr(p->words[keyword].text, ':');
    if (!colon)
        return true;
    char *rest = osn_arena_string(&p->scripts->arena, colon, p->scripts->error);
    if (!rest || !add_word(p, rest, false))
        return false;
    *colon = '\0';
    osn_word *after = p->words + keyword + 1;
    memmove(after + 1, after, (p->count - keyword - 2) * sizeof *after);
    *after = (osn_word){rest, false};
    return true;
}

static bool list_block(parser *p, osn_statement *block) {
    osn_script *script = p->script;
    const osn_env *env = p->scripts->env;
    osn_error *error = p->scripts->error;
    if (!OSN_RESERVE(env, script->blocks, script->block_capacity, script->block_count + 1, error) ||
        !osn_names_put(&script->block_names, env, block->name, script->block_count, error))
        return false;
    script->blocks[script->block_count++] = block;
    return true;
}

static bool open_block(parser *p) {
    uint32_t deepest = p->scripts->env->limits.xml_depth;
    if (p->depth >= deepest)
        return osn_fail(p->scripts->error, OSN_ERROR_LIMIT,
                        "%s:%" PRIu32 ": blocks are nested past the limit of %" PRIu32,
                        p->script->path, p->line, deepest);
    if (!p->count &&
        !(record_fault(p, p->line, "this {", "follows no keyword") && add_word(p, "", false)))
        return false;
    bool abstract = p->count > 1 && word_is(p, 0, "abstract");
    osn_word *words;
    osn_statement *block = split_keyword(p, abstract) ? make_statement(p, abstract, &words) : NULL;
    if (!block)
        return false;
    split_bases(block, words);
    block->block = true;
    block->abstract = abstract;
    block->name = block->word_count ? words[0].text : "";
    osn_statements_append(&p->block->children, block);
    p->block = block;
    advance(p);
    return p->depth++ > 0 || list_block(p, block);
}

static bool close_block(parser *p) {
    uint32_t line = p->lexer.token_line;
    advance(p);
    if (!p->depth)
        return record_fault(p, line, "this }", "closes no block, and Ogre reads no further");
    p->depth--;
    p->block = p->block->parent;
    return true;
}

static bool add_import(parser *p) {
    osn_script *script = p->script;
    if (p->count < 4 || !word_is(p, 2, "from"))
        return record_fault(p, p->line, "an import", "must read: import NAME from \"FILE\"");
    if (!OSN_RESERVE(p->scripts->env, script->imports, script->import_capacity,
                     script->import_count + 1, p->scripts->error))
        return false;
    script->imports[script->import_count++] =
        (osn_script_import){p->words[1].text, p->words[3].text, NULL};
    return true;
}

static bool add_variable(parser *p) {
    if (p->count < 3 || p->words[1].text[0] != '$')
        return record_fault(p, p->line, "a variable", "must be given as: set $NAME \"VALUE\"");
    if (p->count > 3 && !record_fault(p, p->line, p->words[1].text,
                                      "takes only the first word; put the value in quotes"))
        return false;
    osn_word *words;
    osn_statement *variable = make_statement(p, 1, &words);
    if (!variable)
        return false;
    variable->name = variable->keyword;
    variable->next = p->block->variables;
    p->block->variables = variable;
    return true;
}

static bool add_statement(parser *p) {
    if (!read_words(p))
        return false;
    if (word_is(p, 0, "import"))
        return add_import(p);
    if (word_is(p, 0, "set"))
        return add_variable(p);
    if (p->token == OSN_TOKEN_OPEN)
        return open_block(p);
    if (!p->depth)
        return record_fault(p, p->line, p->words[0].text,
                            "stands outside any block, and is ignored");
    osn_word *words;
    osn_statement *property = make_statement(p, 0, &words);
    if (property)
        osn_statements_append(&p->block->children, property);
    return property != NULL;
}

static bool parse_text(parser *p, const osn_bytes *text) {
    p->lexer = (osn_lexer){.at = (const char *)text->data, .line = 1};
    if (!OSN_ARENA_ARRAY(&p->scripts->arena, p->lexer.room, text->size + 1, p->scripts->error))
        return false;
    advance(p);
    for (skip_line_ends(p); p->token != OSN_TOKEN_END; skip_line_ends(p))
        if (!(p->token == OSN_TOKEN_CLOSE ? close_block(p) : add_statement(p)))
            return false;
    if (p->lexer.at != (const char *)text->data + text->size) {
        p->script->fault = NULL;
        return record_fault(p, p->lexer.line, "a zero byte",
                            "ends the script; is this a text file?");
    }
    if (p->lexer.unclosed)
        return record_fault(p, p->lexer.unclosed_line, p->lexer.unclosed, "is never closed");
    return !p->depth || record_fault(p, p->block->line, p->block->keyword, "has no closing }");
}

static osn_script *add_script(osn_scripts *scripts, const char *path) {
    osn_script *script;
    if (!OSN_ARENA_ARRAY(&scripts->arena, script, 1, scripts->error))
        return NULL;
    *script = (osn_script){.path = osn_arena_string(&scripts->arena, path, scripts->error),
                           .root = {.script = script, .block = true, .keyword = "", .name = ""}};
    *(scripts->last ? &scripts->last->next : &scripts->first) = script;
    scripts->last = script;
    return script->path ? script : NULL;
}

osn_script *osn_script_parse(osn_scripts *scripts, const char *path, const void *data,
                             size_t size) {
    osn_env env = *scripts->env;
    if (env.limits.file_bytes > LARGEST_SCRIPT)
        env.limits.file_bytes = LARGEST_SCRIPT;
    parser p = {.scripts = scripts, .script = add_script(scripts, path)};
    osn_bytes text;
    if (!p.script ||
        !osn_text_read(&env, path, data, size, env.names_encoding, &text, scripts->error))
        return NULL;
    p.block = &p.script->root;
    scripts->bytes += text.size;
    bool ok = parse_text(&p, &text);
    osn_free(scripts->env, p.words);
    osn_bytes_release(&text);
    return ok ? p.script : NULL;
}

void osn_scripts_free(osn_scripts *scripts) {
    for (osn_script *script = scripts->first; script; script = script->next) {
        osn_free(scripts->env, script->blocks);
        osn_free(scripts->env, script->imports);
        osn_names_free(&script->block_names, scripts->env);
    }
    osn_arena_free(&scripts->arena);
}

/* Variables. A value is text, which is read as words where it is used and may name more of them. */
#include "formats/material/lexer.h"
#include "formats/material/script.h"

#include <string.h>

enum { DEEPEST_EXPANSION = 16 };

typedef struct expansion {
    osn_scripts *scripts;
    osn_script *script;
    const osn_statement *property;
    osn_arguments *arguments;
} expansion;

static bool find_in(osn_scripts *scripts, const osn_statement *block, const char *name,
                    const osn_statement **found) {
    for (const osn_statement *variable = block->variables; variable; variable = variable->next) {
        if (!osn_scripts_step(scripts, variable))
            return false;
        if (strcmp(variable->name, name) != 0)
            continue;
        *found = variable;
        /* In a block the last `set` holds, but at the top level the first does. */
        if (block->parent)
            break;
    }
    return true;
}

bool osn_block_variable(osn_scripts *scripts, const osn_statement *block, const char *name,
                        const osn_statement **found) {
    for (*found = NULL; !*found && block->parent; block = block->parent)
        if (!find_in(scripts, block, name, found))
            return false;
    return true;
}

/* At the top level of the script, and then of all that it imports. */
static bool find_global(osn_scripts *scripts, osn_script *script, const char *name, uint32_t depth,
                        const osn_statement **found) {
    script->visit = scripts->visits;
    if (!find_in(scripts, &script->root, name, found))
        return false;
    for (size_t i = 0; !*found && i < script->import_count; i++) {
        osn_script *imported = script->imports[i].script;
        if (!osn_scripts_step(scripts, &script->root) ||
            (imported && imported->visit != scripts->visits &&
             depth < scripts->env->limits.link_depth &&
             !find_global(scripts, imported, name, depth + 1, found)))
            return false;
    }
    return true;
}

static bool add_word(expansion *e, osn_word word, int depth);

static bool add_value(expansion *e, const char *value, int depth) {
    osn_arguments *arguments = e->arguments;
    size_t size = strlen(value) + 1;
    if (size > sizeof arguments->text - arguments->used)
        return true;
    osn_lexer lexer = {.at = value, .room = arguments->text + arguments->used};
    arguments->used += size;
    for (osn_token token; (token = osn_lex(&lexer)) != OSN_TOKEN_END;)
        if (token >= OSN_TOKEN_WORD &&
            !add_word(e, (osn_word){lexer.word, token == OSN_TOKEN_QUOTED}, depth))
            return false;
    return true;
}

static bool add_word(expansion *e, osn_word word, int depth) {
    osn_arguments *arguments = e->arguments;
    if (arguments->count == OSN_MOST_ARGUMENTS)
        return true;
    if (word.quoted || word.text[0] != '$' || !word.text[1]) {
        arguments->at[arguments->count++] = word.text;
        return true;
    }
    const osn_statement *variable;
    e->scripts->visits++;
    if (!osn_scripts_step(e->scripts, e->property) ||
        !osn_block_variable(e->scripts, e->property->parent, word.text, &variable) ||
        (!variable && !find_global(e->scripts, e->script, word.text, 0, &variable)))
        return false;
    if (variable && depth < DEEPEST_EXPANSION)
        return add_value(e, variable->words[0].text, depth + 1);
    arguments->unset = word.text;
    return true;
}

bool osn_expand(osn_scripts *scripts, osn_script *script, const osn_statement *property,
                osn_arguments *arguments) {
    expansion e = {scripts, script, property, arguments};
    arguments->count = arguments->used = 0;
    arguments->unset = NULL;
    for (uint32_t i = 0; i < property->word_count && arguments->count < OSN_MOST_ARGUMENTS; i++)
        if (!add_word(&e, property->words[i], 0))
            return false;
    return true;
}

/* Imports and inheritance. Ogre merges bases into blocks in the order of the text, so a base that
 * is defined further down has not yet received anything from its own bases. */
#include "base/text/pattern.h"
#include "formats/material/script.h"

#include <inttypes.h>
#include <string.h>

/* A few lines can ask for a copy that doubles at each of them, so work has a limit. */
enum { FREE_STEPS = 1 << 20, STEPS_PER_BYTE = 4, MOST_MEMORY = 512 << 20 };

bool osn_scripts_step(osn_scripts *scripts, const osn_statement *at) {
    if (scripts->arena.bytes > MOST_MEMORY)
        return osn_fail(scripts->error, OSN_ERROR_LIMIT,
                        "%s:%" PRIu32 ": the scripts take memory past the limit of %d MiB",
                        at->script->path, at->line, MOST_MEMORY >> 20);
    return ++scripts->steps <= FREE_STEPS + STEPS_PER_BYTE * scripts->bytes ||
           osn_fail(scripts->error, OSN_ERROR_LIMIT,
                    "%s:%" PRIu32 ": inheritance and variables expand past the limit",
                    at->script->path, at->line);
}

static bool check_depth(osn_scripts *scripts, const osn_statement *at, uint32_t depth) {
    return depth <= scripts->env->limits.xml_depth ||
           osn_fail(scripts->error, OSN_ERROR_LIMIT,
                    "%s:%" PRIu32 ": inheritance nests blocks past the limit of %" PRIu32,
                    at->script->path, at->line, scripts->env->limits.xml_depth);
}

/* A deep copy for `parent`, at that depth. Only the original inherits from its bases. */
static osn_statement *copy(osn_scripts *scripts, const osn_statement *from, osn_statement *parent,
                           uint32_t depth) {
    osn_statement *made;
    if (!osn_scripts_step(scripts, from) || !check_depth(scripts, from, depth - !from->block) ||
        !OSN_ARENA_ARRAY(&scripts->arena, made, 1, scripts->error))
        return NULL;
    *made = *from;
    made->parent = parent;
    made->base_count = 0;
    made->children = made->inherited = (osn_statements){0};
    for (const osn_statement *child = from->children.first; child; child = child->next) {
        osn_statement *next = copy(scripts, child, made, depth + 1);
        if (!next)
            return NULL;
        osn_statements_append(&made->children, next);
    }
    return made;
}

/* A NULL `before` is the start of the list. */
static void insert_after(osn_statements *list, osn_statement *before, osn_statement *added) {
    osn_statement **link = before ? &before->next : &list->first;
    added->next = *link;
    *link = added;
    if (!added->next)
        list->last = added;
}

/* A block in the base, and the heir's block that overrides it. */
typedef struct pairing {
    const osn_statement *base;
    osn_statement *heir;
} pairing;

/* One of the heir's blocks that no name has matched, and the first pairing that it may take. */
typedef struct unmatched {
    osn_statement *block;
    size_t first;
} unmatched;

typedef struct merge {
    osn_scripts *scripts;
    osn_statement *heir;
    uint32_t depth;
    pairing *pairs;
    unmatched *rest;
    size_t pair_count, rest_count;
    size_t furthest; /* of the pairings that names have matched */
} merge;

/* Pairs a block by its name. One with * in its name gives a copy to each block that it matches. */
static bool match_name(merge *m, osn_statement *block) {
    bool pattern = strchr(block->name, '*') != NULL;
    for (size_t i = 0; *block->name && i < m->pair_count; i++) {
        const osn_statement *base = m->pairs[i].base;
        if (!osn_scripts_step(m->scripts, block))
            return false;
        if (m->pairs[i].heir || strcmp(base->keyword, block->keyword) != 0 ||
            !(pattern ? osn_matches(block->name, base->name) : !strcmp(block->name, base->name)))
            continue;
        osn_statement *paired = pattern ? copy(m->scripts, block, m->heir, m->depth + 1) : block;
        if (!paired)
            return false;
        paired->name = base->name;
        m->pairs[i].heir = paired;
        m->furthest = i > m->furthest ? i : m->furthest;
        osn_statements_append(&m->heir->children, paired);
        if (!pattern)
            return true;
    }
    if (!pattern) {
        m->rest[m->rest_count++] = (unmatched){block, m->furthest};
        osn_statements_append(&m->heir->children, block);
    }
    return true;
}

/* The others take, in order, the base's blocks of their kind that have no name. */
static bool match_place(merge *m, unmatched left) {
    for (size_t i = left.first; i < m->pair_count; i++) {
        const osn_statement *base = m->pairs[i].base;
        if (!osn_scripts_step(m->scripts, left.block))
            return false;
        if (!m->pairs[i].heir && !*base->name && !strcmp(base->keyword, left.block->keyword)) {
            m->pairs[i].heir = left.block;
            break;
        }
    }
    return true;
}

static bool pair_blocks(merge *m) {
    osn_statement *child = m->heir->children.first;
    m->heir->children = (osn_statements){0};
    for (osn_statement *next; child; child = next) {
        next = child->next;
        if (!child->block)
            osn_statements_append(&m->heir->children, child);
        else if (!match_name(m, child))
            return false;
    }
    for (size_t i = 0; i < m->rest_count; i++)
        if (!match_place(m, m->rest[i]))
            return false;
    return true;
}

static bool inherit_variables(osn_scripts *scripts, const osn_statement *base,
                              osn_statement *heir) {
    for (const osn_statement *variable = base->variables; variable; variable = variable->next) {
        const osn_statement *own;
        if (!osn_block_variable(scripts, heir, variable->name, &own))
            return false;
        if (own)
            continue;
        osn_statement *added = copy(scripts, variable, heir, 1);
        if (!added)
            return false;
        added->next = heir->variables;
        heir->variables = added;
    }
    return true;
}

static bool count_children(osn_scripts *scripts, const osn_statement *block, size_t *count) {
    *count = 0;
    for (const osn_statement *child = block->children.first; child; child = child->next, ++*count)
        if (!osn_scripts_step(scripts, child))
            return false;
    return true;
}

/* Copies the base's properties, and lists its blocks. */
static bool begin_merge(merge *m, const osn_statement *base) {
    osn_scripts *scripts = m->scripts;
    size_t given, own;
    if (!count_children(scripts, base, &given) || !count_children(scripts, m->heir, &own) ||
        !(m->pairs = osn_alloc(scripts->env, given, sizeof *m->pairs, scripts->error)) ||
        !(m->rest = osn_alloc(scripts->env, own, sizeof *m->rest, scripts->error)))
        return false;
    for (const osn_statement *child = base->children.first; child; child = child->next) {
        if (child->block) {
            m->pairs[m->pair_count++] = (pairing){child, NULL};
            continue;
        }
        osn_statement *property = copy(scripts, child, m->heir, 1);
        if (!property)
            return false;
        osn_statements_append(&m->heir->inherited, property);
    }
    return true;
}

static bool merge_base(osn_scripts *scripts, const osn_statement *base, osn_statement *heir,
                       uint32_t depth) {
    merge m = {.scripts = scripts, .heir = heir, .depth = depth};
    bool ok = inherit_variables(scripts, base, heir) && begin_merge(&m, base) && pair_blocks(&m);
    /* A block that nothing overrides is copied in after the one that precedes it in the base. */
    osn_statement *previous = NULL;
    for (size_t i = 0; ok && i < m.pair_count; i++) {
        osn_statement *block = m.pairs[i].heir;
        if (block)
            ok = merge_base(scripts, m.pairs[i].base, block, depth + 1);
        else if ((block = copy(scripts, m.pairs[i].base, heir, depth + 1)))
            insert_after(&heir->children, previous, block);
        else
            ok = false;
        previous = block;
    }
    osn_free(scripts->env, m.pairs);
    osn_free(scripts->env, m.rest);
    return ok;
}

static const osn_statement *top_block(const osn_script *script, const char *name) {
    size_t index = osn_names_find(&script->block_names, name);
    return index == OSN_ABSENT ? NULL : script->blocks[index];
}

/* What an imported script imports is in reach too. */
static bool find_imported(osn_scripts *scripts, osn_script *script, const char *name,
                          uint32_t depth, const osn_statement **found) {
    script->visit = scripts->visits;
    for (size_t i = 0; !*found && i < script->import_count; i++) {
        const osn_script_import *import = &script->imports[i];
        if (!osn_scripts_step(scripts, &script->root))
            return false;
        if (!import->script || import->script->state != OSN_SCRIPT_RESOLVED)
            continue;
        if (!strcmp(import->target, "*") || !strcmp(import->target, name))
            *found = top_block(import->script, name);
        if (!*found && import->script->visit != scripts->visits &&
            depth < scripts->env->limits.link_depth &&
            !find_imported(scripts, import->script, name, depth + 1, found))
            return false;
    }
    return true;
}

static bool find_base(osn_scripts *scripts, osn_script *script, const osn_statement *heir,
                      const char *name, const osn_statement **found) {
    *found = top_block(script, name);
    for (const osn_statement *around = heir; around; around = around->parent)
        if (around == *found)
            *found = NULL;
    scripts->visits++;
    return *found || find_imported(scripts, script, name, 0, found);
}

static bool resolve_block(osn_scripts *scripts, osn_script *script, osn_statement *block,
                          uint32_t depth) {
    for (uint32_t i = 0; i < block->base_count; i++) {
        const osn_statement *base;
        if (!find_base(scripts, script, block, block->bases[i].text, &base) ||
            (base && !merge_base(scripts, base, block, depth)))
            return false;
        if (!base)
            block->missing_base = block->bases[i].text;
        else if (base->missing_base && !block->missing_base)
            block->missing_base = base->missing_base;
    }
    for (osn_statement *child = block->children.first; child; child = child->next)
        if (child->block && !resolve_block(scripts, script, child, depth + 1))
            return false;
    /* Inherited properties go first, so that the block's own override them. */
    if (block->inherited.first) {
        block->inherited.last->next = block->children.first;
        block->children.first = block->inherited.first;
        block->children.last = block->children.last ? block->children.last : block->inherited.last;
        block->inherited = (osn_statements){0};
    }
    return true;
}

static bool resolve(osn_scripts *scripts, osn_script *script, uint32_t depth) {
    if (script->state != OSN_SCRIPT_PARSED)
        return true;
    if (depth > scripts->env->limits.link_depth)
        return osn_fail(scripts->error, OSN_ERROR_LIMIT,
                        "%s: imports are nested past the limit of %" PRIu32, script->path,
                        scripts->env->limits.link_depth);
    script->state = OSN_SCRIPT_RESOLVING;
    osn_script_report(scripts, script);
    for (size_t i = 0; scripts->open_import && i < script->import_count; i++) {
        osn_script_import *import = &script->imports[i];
        if (!scripts->open_import(scripts->user, script, import->file, &import->script) ||
            (import->script && !resolve(scripts, import->script, depth + 1)))
            return false;
    }
    if (!resolve_block(scripts, script, &script->root, 0))
        return false;
    script->state = OSN_SCRIPT_RESOLVED;
    return true;
}

bool osn_script_resolve(osn_scripts *scripts, osn_script *script) {
    if (!resolve(scripts, script, 0))
        return false;
    /* An earlier try has failed, and left the tree half merged. */
    return script->state == OSN_SCRIPT_RESOLVED ||
           osn_fail(scripts->error, OSN_ERROR_LIMIT, "%s: the script is past a limit",
                    script->path);
}

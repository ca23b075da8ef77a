/* Ogre's material scripts. One is parsed into a tree (parse.c), the bases of its blocks are merged
 * into them (inherit.c), and a material's block is then translated (translate.c) with its variables
 * expanded (variables.c). */
#ifndef OSN_FORMATS_MATERIAL_SCRIPT_H
#define OSN_FORMATS_MATERIAL_SCRIPT_H

#include "base/arena.h"
#include "base/names.h"
#include "base/report.h"

#include <ossein/material.h>

typedef struct osn_script osn_script;
typedef struct osn_statement osn_statement;

typedef struct osn_word {
    const char *text;
    bool quoted;
} osn_word;

typedef struct osn_statements {
    osn_statement *first, *last;
} osn_statements;

/* A property such as `diffuse 1 0 0`, or a block such as `pass one : Base { ... }`. */
struct osn_statement {
    osn_statement *next, *parent;
    const osn_script *script; /* where it was written */
    uint32_t line;
    bool block, abstract;
    const char *keyword;
    const char *name;      /* a block's first word or "", or the variable that is set */
    const osn_word *words; /* after the keyword, up to any colon */
    const osn_word *bases;
    uint32_t word_count, base_count;
    const char *missing_base; /* one of its bases, or of theirs, that was not found */
    osn_statements children;
    osn_statements inherited; /* properties from bases, until they join the children */
    osn_statement *variables; /* the one that holds comes first */
};

typedef struct osn_script_import {
    const char *target, *file; /* a target of "*" takes every block */
    osn_script *script;        /* NULL until it is resolved, and if it is missing */
} osn_script_import;

typedef enum osn_script_state {
    OSN_SCRIPT_PARSED,
    OSN_SCRIPT_RESOLVING,
    OSN_SCRIPT_RESOLVED
} osn_script_state;

struct osn_script {
    const char *path;
    void *source; /* the owner's */
    osn_script *next;
    osn_statement root;
    osn_statement **blocks; /* those at the top level */
    size_t block_count, block_capacity;
    osn_names block_names; /* to the last block of each name */
    osn_script_import *imports;
    size_t import_count, import_capacity;
    const char *fault; /* its first mistake of syntax, until that has been reported */
    osn_script_state state;
    size_t visit; /* the latest search of imports that came here */
};

/* Scripts that may import each other. Start from zero, with `env`, `arena.env` and `error` set. */
typedef struct osn_scripts {
    const osn_env *env;
    osn_error *error; /* never NULL */
    osn_arena arena;
    osn_script *first, *last;
    size_t bytes, steps, visits;

    /* Optional: finds a file that `from` imports. One that is missing leaves `found` NULL. */
    bool (*open_import)(void *user, const osn_script *from, const char *file, osn_script **found);
    void *user;
} osn_scripts;

/* parse.c */

osn_script *osn_script_parse(osn_scripts *scripts, const char *path, const void *data, size_t size);
void osn_scripts_free(osn_scripts *scripts);

/* Warns of the script's mistake of syntax, if it has one that is not yet reported. */
void osn_script_report(const osn_scripts *scripts, osn_script *script);

void osn_statements_append(osn_statements *list, osn_statement *statement);

/* Whether it is a top-level block that Ogre makes a material of. */
bool osn_defines_material(const osn_statement *block);

/* inherit.c */

/* Counts one step of work, and fails once the scripts have taken more time or memory than allowed.
 */
bool osn_scripts_step(osn_scripts *scripts, const osn_statement *at);

/* Opens the script's imports, and merges bases into its blocks. Doing so again does nothing. */
bool osn_script_resolve(osn_scripts *scripts, osn_script *script);

/* variables.c */

/* The `set` statement of a variable in `block` or a block around it, or NULL. */
bool osn_block_variable(osn_scripts *scripts, const osn_statement *block, const char *name,
                        const osn_statement **found);

enum { OSN_MOST_ARGUMENTS = 16, OSN_ARGUMENT_BYTES = 4352 };

/* A property's words, with variables expanded. Words past the room for them are dropped. */
typedef struct osn_arguments {
    const char *at[OSN_MOST_ARGUMENTS];
    size_t count;
    const char *unset; /* a variable that has no value, or NULL */
    size_t used;
    char text[OSN_ARGUMENT_BYTES];
} osn_arguments;

/* `property` lies in a block of `script`, wherever it was written. */
bool osn_expand(osn_scripts *scripts, osn_script *script, const osn_statement *property,
                osn_arguments *arguments);

/* read.c */

void osn_warn_of_second_material(const osn_scripts *scripts, const osn_statement *first,
                                 const osn_statement *second);

/* translate.c */

/* Resolves the script, and translates one of its blocks. Names last as long as the scripts. */
bool osn_translate_material(osn_scripts *scripts, osn_script *script, const osn_statement *block,
                            osn_material *material);

#endif

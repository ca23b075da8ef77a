/* One material's block on its way to an osn_material. */
#ifndef OSN_FORMATS_MATERIAL_TRANSLATE_H
#define OSN_FORMATS_MATERIAL_TRANSLATE_H

#include "formats/material/script.h"

#include <string.h>

typedef struct osn_translation {
    osn_scripts *scripts;
    osn_script *script;
    const osn_statement *material;
    const osn_statement *at; /* the statement at hand */
    osn_arguments arguments; /* its words */
    size_t warnings;
    bool failed; /* it sticks, and ends every walk */
} osn_translation;

/* What a texture is for. */
typedef enum osn_texture_role {
    OSN_ROLE_UNKNOWN,
    OSN_ROLE_BASE,
    OSN_ROLE_NORMAL,
    OSN_ROLE_OTHER
} osn_texture_role;

typedef struct osn_unit {
    osn_texture texture;
    osn_texture_role stated;  /* by its properties, which is certain */
    osn_texture_role by_name; /* by its name or alias, which is a guess */
    osn_texture_role by_file; /* by its image's name, which is a weaker one */
    bool replaces;            /* it takes the place of the lit colour */
    bool has_colour;          /* with this colour, and not with an image */
    bool tints;               /* or it multiplies what came before by this colour */
    float colour[3];
} osn_unit;

/* properties.c */

/* Moves `*at` to the next child of `block`, from NULL to the first, and expands its words. What
 * Ogre would refuse gets a warning and is passed over. False at the end. */
bool osn_next_statement(osn_translation *t, const osn_statement *block, const osn_statement **at);

/* Warns, naming the file and line of the statement at hand, and the material. */
void osn_translation_warn(osn_translation *t, const char *format, ...) OSN_PRINTF(2, 3);

static inline bool osn_keyword_is(const osn_translation *t, const char *keyword) {
    return !strcmp(t->at->keyword, keyword);
}

static inline bool osn_argument_is(const osn_translation *t, size_t index, const char *word) {
    return index < t->arguments.count && !strcmp(t->arguments.at[index], word);
}

/* The place of a word among those of `list`, which has a space after each, or -1. */
int osn_word_index(const char *list, const char *word);

/* These read the statement's words. They warn of a wrong one, and then give -1 or 0. */
int osn_read_choice(osn_translation *t, size_t index, const char *choices);
size_t osn_read_numbers(osn_translation *t, size_t first, size_t least, size_t most, float *values);

/* A copy that lasts as long as the scripts; NULL after a failure. */
const char *osn_keep_text(osn_translation *t, const char *text);

/* units.c */

osn_unit osn_read_unit(osn_translation *t, const osn_statement *block);

/* The normal map that a pass's rtshader_system block names, if it does. */
osn_unit osn_read_shader_system(osn_translation *t, const osn_statement *block);

#endif

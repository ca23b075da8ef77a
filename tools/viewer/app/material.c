#include "viewer/app/material.h"

#include "common/memory.h"

#include <ossein/file.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_WORDS = 16, DEEPEST_INHERITANCE = 32 };

/* A variable ("$name") or a texture alias. */
typedef struct setting {
    char *name, *value;
} setting;

typedef struct material {
    char *name, *parent;
    size_t order;
    char *texture, *alias; /* of the first texture unit that may be the diffuse one */
    float colour[3];
    bool has_colour, cutout;
    setting *settings;
    size_t setting_count;
} material;

/* A statement ends at a line's end or a brace. */
typedef struct statement {
    char *words[MOST_WORDS];
    size_t count;
} statement;

typedef struct parser {
    material_library *library;
    material *current; /* NULL outside a material */
    size_t depth;
    int units;          /* texture units so far that may be the diffuse one */
    bool in_other_unit; /* in a normal map or the like */
} parser;

static const char *skip_blanks(const char *at) {
    for (;;) {
        at += strspn(at, " \t\r");
        if (strncmp(at, "//", 2) == 0)
            return at + strcspn(at, "\n");
        if (strncmp(at, "/*", 2) != 0)
            return at;
        for (at += 2; *at && strncmp(at, "*/", 2) != 0;)
            at++;
        at += *at ? 2 : 0;
    }
}

static const char *read_statement(const char *at, statement *line) {
    for (at = skip_blanks(at); *at && !strchr("\n{}", *at); at = skip_blanks(at)) {
        bool quoted = *at == '"';
        at += quoted;
        size_t length = strcspn(at, quoted ? "\"\n" : " \t\r\n{}");
        if (line->count < MOST_WORDS)
            line->words[line->count++] = cli_format("%.*s", (int)length, at);
        at += length + (quoted && at[length] == '"');
    }
    return at;
}

static bool is(const statement *line, const char *keyword, size_t arguments) {
    return line->count > arguments && strcmp(line->words[0], keyword) == 0;
}

static bool mentions(const char *text, const char *word) {
    for (; *text; text++)
        if (strncasecmp(text, word, strlen(word)) == 0)
            return true;
    return false;
}

static void replace(char **text, const char *value) {
    free(*text);
    *text = cli_format("%s", value);
}

/* Old scripts have names with spaces and no quotes. */
static void append_word(char **text, const char *word) {
    char *joined = *text ? cli_format("%s %s", *text, word) : cli_format("%s", word);
    free(*text);
    *text = joined;
}

static void begin_material(parser *state, const statement *line) {
    size_t first = is(line, "abstract", 1) ? 1 : 0;
    state->current = NULL;
    if (line->count < first + 2 || strcmp(line->words[first], "material") != 0 ||
        strcmp(line->words[first + 1], ":") == 0)
        return;
    material_library *library = state->library;
    library->materials = cli_grow(library->materials, library->count, sizeof(material));
    material *added = &library->materials[library->count];
    *added = (material){.order = library->count++};
    char **text = &added->name;
    for (size_t i = first + 1; i < line->count; i++)
        if (strcmp(line->words[i], ":") == 0)
            text = &added->parent;
        else
            append_word(text, line->words[i]);
    library->sorted = false;
    *state = (parser){.library = library, .current = added};
}

static void begin_unit(parser *state, const char *name) {
    static const char *const others[] = {"normal", "bump", "specular", "shadow", "env", "light"};
    state->in_other_unit = false;
    for (size_t i = 0; i < CLI_COUNT(others); i++)
        state->in_other_unit |= mentions(name, others[i]);
    if (state->in_other_unit || state->current->texture)
        return;
    if (state->units++ == 0)
        replace(&state->current->alias, name);
}

static void read_colour(material *target, const statement *line) {
    float colour[3];
    for (size_t i = 0; i < 3; i++)
        if (!osn_float_from_text(line->words[i + 1], &colour[i]))
            return;
    memcpy(target->colour, colour, sizeof colour);
    target->has_colour = true;
}

static void read_property(parser *state, const statement *line) {
    material *target = state->current;
    char *const *words = line->words;
    if (is(line, "texture_unit", 0)) {
        begin_unit(state, line->count > 1 ? words[1] : "");
    } else if (is(line, "texture", 1) && !state->in_other_unit && !target->texture) {
        replace(&target->texture, words[1]);
    } else if (is(line, "texture_alias", 1) && !state->in_other_unit && state->units == 1) {
        replace(&target->alias, words[1]);
    } else if (is(line, "diffuse", 3) && !target->has_colour) {
        read_colour(target, line);
    } else if (is(line, "alpha_rejection", 2) || is(line, "scene_blend", 1)) {
        target->cutout |= mentions(words[1], "greater") || mentions(words[1], "alpha");
    } else if (is(line, "set", 2) || is(line, "set_texture_alias", 2)) {
        target->settings = cli_grow(target->settings, target->setting_count, sizeof(setting));
        target->settings[target->setting_count++] =
            (setting){cli_format("%s", words[1]), cli_format("%s", words[2])};
    }
}

void material_parse(material_library *library, const char *script) {
    parser state = {.library = library};
    const char *at = script + (strncmp(script, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    while (*at) {
        statement line = {0};
        at = read_statement(at, &line);
        if (line.count > 0 && state.depth == 0)
            begin_material(&state, &line);
        else if (state.current)
            read_property(&state, &line);
        for (size_t i = 0; i < line.count; i++)
            free(line.words[i]);
        state.depth += *at == '{';
        state.depth -= *at == '}' && state.depth > 0;
        at += *at != '\0';
    }
}

static int compare_materials(const void *left, const void *right) {
    const material *a = left, *b = right;
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : (a->order > b->order) - (a->order < b->order);
}

static int compare_name(const void *name, const void *item) {
    return strcmp(name, ((const material *)item)->name);
}

static const material *look_up(const material_library *library, const char *name) {
    if (!name || library->count == 0)
        return NULL;
    const material *found =
        bsearch(name, library->materials, library->count, sizeof(material), compare_name);
    while (found && found > library->materials && strcmp(found[-1].name, name) == 0)
        found--;
    return found;
}

static const char *find_setting(const material *const *chain, size_t length, const char *name) {
    for (size_t i = 0; name && i < length; i++)
        for (size_t k = 0; k < chain[i]->setting_count; k++)
            if (strcmp(chain[i]->settings[k].name, name) == 0)
                return chain[i]->settings[k].value;
    return NULL;
}

static const char *find_texture(const material *const *chain, size_t length) {
    for (size_t i = 0; i < length; i++) {
        const char *aliased = find_setting(chain, length, chain[i]->alias);
        const char *name = aliased ? aliased : chain[i]->texture;
        if (name)
            return name[0] == '$' ? find_setting(chain, length, name) : name;
    }
    return NULL;
}

bool material_find(material_library *library, const char *name, material_look *look) {
    if (!library->sorted && library->count > 0)
        qsort(library->materials, library->count, sizeof(material), compare_materials);
    library->sorted = true;

    const material *chain[DEEPEST_INHERITANCE];
    size_t length = 0;
    for (const material *link = look_up(library, name); link && length < DEEPEST_INHERITANCE;
         link = look_up(library, link->parent))
        chain[length++] = link;

    *look = (material_look){{1, 1, 1}, find_texture(chain, length), false};
    for (size_t i = length; i-- > 0;) {
        if (chain[i]->has_colour)
            memcpy(look->colour, chain[i]->colour, sizeof look->colour);
        look->cutout |= chain[i]->cutout;
    }
    return length > 0;
}

void material_clear(material_library *library) {
    for (size_t i = 0; i < library->count; i++) {
        material *item = &library->materials[i];
        for (size_t k = 0; k < item->setting_count; k++) {
            free(item->settings[k].name);
            free(item->settings[k].value);
        }
        free(item->settings);
        free(item->name);
        free(item->parent);
        free(item->texture);
        free(item->alias);
    }
    free(library->materials);
    *library = (material_library){0};
}

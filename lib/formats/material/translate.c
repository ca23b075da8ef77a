/* From a material's techniques and passes to the one look that other tools can show. */
#include "formats/material/translate.h"

#include <math.h>

/* The texture that fits a role best so far. Of equals, the first stays. */
typedef struct candidate {
    osn_unit unit;
    int fit;
} candidate;

typedef struct pass {
    osn_material look; /* without textures */
    bool per_light, programmed, writes_depth, blends, rejects;
} pass;

typedef struct technique {
    pass first, first_per_light;
    size_t pass_count;
    bool lit, has_per_light;
    candidate base, normal;
    osn_unit flat, tint; /* the first that gives a plain colour, and that multiplies by one */
} technique;

static void read_diffuse(osn_translation *t, osn_material *look) {
    look->vertex_colours = osn_argument_is(t, 0, "vertexcolour");
    float colour[4] = {1, 1, 1, 1};
    if (look->vertex_colours || osn_read_numbers(t, 0, 3, 4, colour))
        memcpy(look->diffuse, colour, sizeof colour);
}

/* The exponent comes last, with or without an alpha before it. */
static void read_specular(osn_translation *t, osn_material *look) {
    if (osn_argument_is(t, 0, "vertexcolour"))
        return;
    float values[5];
    size_t count = osn_read_numbers(t, 0, 3, 5, values);
    if (count)
        memcpy(look->specular, values, sizeof look->specular);
    if (count > 3)
        look->shininess = values[count - 1];
}

static void read_blend(osn_translation *t, pass *into) {
    static const char modes[] = "replace alpha_blend add modulate colour_blend ";
    static const char factors[] =
        "one zero src_alpha one_minus_src_alpha dest_colour src_colour one_minus_dest_colour "
        "one_minus_src_colour dest_alpha one_minus_dest_alpha ";
    enum { ONE, ZERO, SOURCE_ALPHA, REST_OF_ALPHA };
    size_t words_for_mode = osn_keyword_is(t, "scene_blend") ? 1 : 2;
    bool by_alpha;
    if (t->arguments.count <= words_for_mode) {
        int mode = osn_read_choice(t, 0, modes);
        into->blends = mode > 0;
        by_alpha = mode == 1;
    } else {
        int source = osn_read_choice(t, 0, factors), target = osn_read_choice(t, 1, factors);
        into->blends = source >= 0 && target >= 0 && !(source == ONE && target == ZERO);
        by_alpha = (source == SOURCE_ALPHA || source == ONE) && target == REST_OF_ALPHA;
    }
    into->look.alpha_mode = into->blends && by_alpha ? OSN_ALPHA_BLEND : OSN_ALPHA_OPAQUE;
}

static void read_rejection(osn_translation *t, pass *into) {
    enum { GREATER_EQUAL, GREATER, NOT_EQUAL, EQUAL };
    int test = osn_read_choice(
        t, 0, "greater_equal greater not_equal equal always_pass always_fail less less_equal ");
    float level = 0;
    osn_read_numbers(t, 1, 0, 1, &level);
    into->rejects = test == GREATER_EQUAL || test == GREATER || (test == NOT_EQUAL && level == 0) ||
                    (test == EQUAL && level == 255);
    if (into->rejects)
        into->look.alpha_cutoff =
            fminf(fmaxf(level + (float)(test == GREATER || test == NOT_EQUAL), 0) / 255, 1);
}

static void read_switch(osn_translation *t, bool *value, bool when_on) {
    int choice = osn_read_choice(t, 0, "on off true false yes no ");
    if (choice >= 0)
        *value = choice % 2 ? !when_on : when_on;
}

static void offer(candidate *best, const osn_unit *unit, int fit) {
    if (unit->texture.image && fit > best->fit)
        *best = (candidate){*unit, fit};
}

static int fit_as_base(const osn_unit *unit, bool programmed) {
    if (unit->stated || unit->by_name == OSN_ROLE_NORMAL)
        return 0;
    if (unit->by_name == OSN_ROLE_BASE)
        return 4;
    if (!unit->by_name && unit->by_file <= OSN_ROLE_BASE)
        return 3;
    /* Without a shader, Ogre paints on any image, whatever it is called. */
    return !unit->by_name ? 2 : !programmed;
}

static int fit_as_normal(const osn_unit *unit) {
    if (unit->stated)
        return unit->stated == OSN_ROLE_NORMAL ? 3 : 0;
    return unit->by_name == OSN_ROLE_NORMAL                                     ? 2
           : unit->by_name != OSN_ROLE_BASE && unit->by_file == OSN_ROLE_NORMAL ? 1
                                                                                : 0;
}

static bool has_fragment_program(const osn_statement *block) {
    for (const osn_statement *child = block->children.first; child; child = child->next)
        if (!strcmp(child->keyword, "fragment_program_ref"))
            return true;
    return false;
}

static void add_unit(technique *whole, osn_unit unit, bool programmed) {
    if (unit.has_colour && !whole->flat.has_colour)
        whole->flat = unit;
    if (unit.tints && !whole->tint.tints && !programmed && whole->pass_count == 0)
        whole->tint = unit;
    unit.replaces &= !programmed && whole->pass_count == 0;
    offer(&whole->base, &unit, unit.has_colour || unit.tints ? 0 : fit_as_base(&unit, programmed));
    offer(&whole->normal, &unit, fit_as_normal(&unit));
}

static void add_pass(osn_translation *t, const osn_statement *block, technique *whole) {
    pass p = {.look = osn_material_default(t->material->name),
              .programmed = has_fragment_program(block),
              .writes_depth = true};
    for (const osn_statement *at = NULL; osn_next_statement(t, block, &at);) {
        if (osn_keyword_is(t, "texture_unit"))
            add_unit(whole, osn_read_unit(t, at), p.programmed);
        else if (osn_keyword_is(t, "rtshader_system"))
            add_unit(whole, osn_read_shader_system(t, at), true);
        else if (osn_keyword_is(t, "diffuse"))
            read_diffuse(t, &p.look);
        else if (osn_keyword_is(t, "specular"))
            read_specular(t, &p.look);
        else if (osn_keyword_is(t, "emissive") && !osn_argument_is(t, 0, "vertexcolour"))
            osn_read_numbers(t, 0, 3, 3, p.look.emissive);
        else if (osn_keyword_is(t, "scene_blend") || osn_keyword_is(t, "separate_scene_blend"))
            read_blend(t, &p);
        else if (osn_keyword_is(t, "alpha_rejection"))
            read_rejection(t, &p);
        else if (osn_keyword_is(t, "cull_hardware"))
            p.look.two_sided = osn_read_choice(t, 0, "clockwise anticlockwise none ") > 0;
        else if (osn_keyword_is(t, "lighting"))
            read_switch(t, &p.look.unlit, false);
        else if (osn_keyword_is(t, "depth_write"))
            read_switch(t, &p.writes_depth, true);
        else if (osn_keyword_is(t, "iteration") || osn_keyword_is(t, "illumination_stage"))
            for (size_t i = 0; i < t->arguments.count; i++)
                p.per_light |= strstr(t->arguments.at[i], "_light") != NULL;
    }
    if (whole->pass_count++ == 0)
        whole->first = p;
    if (p.per_light && !whole->has_per_light)
        whole->first_per_light = p;
    whole->has_per_light |= p.per_light;
    whole->lit |= !p.look.unlit || p.programmed;
}

/* Whether Ogre would use it close up, in the default scheme. */
static bool is_default_technique(osn_translation *t, const osn_statement *block) {
    bool scheme = true, nearest = true;
    for (const osn_statement *at = block->children.first; at && !t->failed; at = at->next) {
        t->failed = !osn_expand(t->scripts, t->script, at, &t->arguments);
        if (!strcmp(at->keyword, "scheme"))
            scheme = osn_argument_is(t, 0, "Default");
        else if (!strcmp(at->keyword, "lod_index"))
            nearest = osn_argument_is(t, 0, "0");
    }
    return scheme && nearest;
}

static const osn_statement *choose_technique(osn_translation *t) {
    const osn_statement *first = NULL, *usual = NULL;
    for (const osn_statement *at = NULL; osn_next_statement(t, t->material, &at);) {
        if (!osn_keyword_is(t, "technique"))
            continue;
        first = first ? first : at;
        usual = !usual && is_default_technique(t, at) ? at : usual;
    }
    return usual ? usual : first;
}

static void set_colours(const technique *whole, osn_material *material) {
    /* Where lights are added one by one, the first pass has only the ambient colour. */
    const osn_material *lit =
        whole->has_per_light ? &whole->first_per_light.look : &whole->first.look;
    osn_material plain = osn_material_default(NULL);
    bool flat = whole->flat.has_colour && !whole->base.fit && !whole->first.programmed;
    material->unlit = !whole->lit || flat || whole->base.unit.replaces;
    if (material->unlit) {
        /* With lighting off, Ogre uses the vertices' colours and none of the pass's. */
        plain.vertex_colours = !flat && !whole->base.unit.replaces;
        if (flat)
            memcpy(plain.diffuse, whole->flat.colour, sizeof whole->flat.colour);
        memset(material->emissive, 0, sizeof material->emissive);
        lit = &plain;
    }
    memcpy(material->diffuse, lit->diffuse, sizeof lit->diffuse);
    for (int i = 0; whole->tint.tints && i < 3; i++)
        material->diffuse[i] *= whole->tint.colour[i];
    memcpy(material->specular, lit->specular, sizeof lit->specular);
    material->shininess = lit->shininess;
    material->vertex_colours = lit->vertex_colours;
}

static void combine(osn_translation *t, const technique *whole, osn_material *material) {
    const pass *first = &whole->first;
    *material = first->look;
    set_colours(whole, material);
    if (whole->base.fit)
        material->base = whole->base.unit.texture;
    if (whole->normal.fit && whole->normal.unit.texture.image != material->base.image)
        material->normal = whole->normal.unit.texture;
    if (first->blends && material->alpha_mode != OSN_ALPHA_BLEND) {
        t->at = t->material;
        osn_translation_warn(t, "its scene_blend is shown as blending by alpha");
        material->alpha_mode = OSN_ALPHA_BLEND;
    }
    /* Hair and leaves do both, and blend only to soften the edge of what is cut out. */
    if (first->rejects && (!first->blends || (first->writes_depth && material->diffuse[3] >= 1)))
        material->alpha_mode = OSN_ALPHA_MASK;
}

bool osn_translate_material(osn_scripts *scripts, osn_script *script, const osn_statement *block,
                            osn_material *material) {
    *material = osn_material_default(block->name);
    if (!osn_script_resolve(scripts, script))
        return false;
    osn_translation t = {.scripts = scripts, .script = script, .material = block};
    const osn_statement *chosen = choose_technique(&t);
    technique whole = {0};
    for (const osn_statement *at = NULL; chosen && osn_next_statement(&t, chosen, &at);)
        if (osn_keyword_is(&t, "pass"))
            add_pass(&t, at, &whole);
    if (whole.pass_count && !t.failed)
        combine(&t, &whole, material);
    return !t.failed;
}

/* A texture unit: its image, how that is laid on, and what it is for. */
#include "base/text/ascii.h"
#include "formats/material/translate.h"

#include <math.h>
#include <stdio.h>

static osn_texture_role role_of_word(const char *word) {
    if (osn_word_index("albedo base basemap color colormap colour colourmap decal decalmap diff "
                       "diffuse diffusemap ",
                       word) >= 0)
        return OSN_ROLE_BASE;
    if (osn_word_index("nm nmap nor norm normal normalmap normals nrm ", word) >= 0)
        return OSN_ROLE_NORMAL;
    if (osn_word_index("ao bump bumpmap detail emissive env envmap gloss glow height lightmap mask "
                       "metallic occlusion reflection roughness shadow shadowmap spec specmap "
                       "specular specularmap ",
                       word) >= 0)
        return OSN_ROLE_OTHER;
    return OSN_ROLE_UNKNOWN;
}

/* By the last word that tells, in names such as NormalMap, skin_spec and Twilight_diffuse. */
static osn_texture_role role_of_name(const char *name) {
    osn_texture_role role = OSN_ROLE_UNKNOWN;
    for (const char *at = name; *at;) {
        char word[16];
        size_t length = 0;
        const char *start = at;
        for (; osn_is_lower(*at) || (osn_is_upper(*at) && (at == start || osn_is_upper(at[-1])));
             at++)
            if (length < sizeof word - 1)
                word[length++] = osn_lower(*at);
        word[length] = '\0';
        at += !length;
        osn_texture_role told = role_of_word(word);
        if (!strcmp(word, "n") && start > name && *at == '.') /* as in skin_n.png */
            told = OSN_ROLE_NORMAL;
        /* SpecularColor is still specular. */
        if (told && !(told == OSN_ROLE_BASE && role && !strncmp(word, "colo", 4)))
            role = told;
    }
    return role;
}

static void set_image(osn_translation *t, osn_unit *unit, size_t argument) {
    if (argument >= t->arguments.count)
        osn_translation_warn(t, "%s names no image", t->at->keyword);
    else
        unit->texture.image = osn_keep_text(t, t->arguments.at[argument]);
}

static void read_texture(osn_translation *t, osn_unit *unit) {
    set_image(t, unit, 0);
    for (size_t i = 1; i < t->arguments.count; i++)
        if (osn_word_index("1d 3d cubic 2darray ", t->arguments.at[i]) >= 0)
            unit->stated = OSN_ROLE_OTHER;
    if (t->arguments.count > 1 && !strchr(t->arguments.at[0], '.') &&
        strchr(t->arguments.at[t->arguments.count - 1], '.'))
        osn_translation_warn(t, "a texture's name with a space in it needs quotes");
}

/* The first frame. `anim_texture flame.png 2 1` stands for flame_0.png and flame_1.png. */
static void read_frames(osn_translation *t, osn_unit *unit) {
    float frames;
    if (t->arguments.count != 3 || !osn_float_from_text(t->arguments.at[1], &frames)) {
        set_image(t, unit, 0);
        return;
    }
    const char *name = t->arguments.at[0], *dot = strrchr(name, '.');
    size_t size = strlen(name) + sizeof "_0";
    char *first = osn_arena_take(&t->scripts->arena, size, 1, t->scripts->error);
    t->failed |= !first;
    if (first)
        snprintf(first, size, "%.*s_0%s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name,
                 dot ? dot : "");
    unit->texture.image = first;
}

static void read_address_modes(osn_translation *t, osn_texture *texture) {
    for (size_t axis = 0; axis < 2; axis++) {
        int mode =
            osn_read_choice(t, t->arguments.count > 1 ? axis : 0, "wrap clamp mirror border ");
        if (mode < 0)
            return;
        texture->address[axis] =
            mode > OSN_ADDRESS_MIRROR ? OSN_ADDRESS_CLAMP : (osn_address_mode)mode;
    }
}

static void read_coordinate_set(osn_translation *t, size_t argument, osn_texture *texture) {
    float set;
    if (osn_read_numbers(t, argument, 1, 1, &set))
        texture->coordinate_set = (uint32_t)fminf(fmaxf(set, 0), OSN_MAX_VERTEX_ELEMENTS);
}

static void read_operation(osn_translation *t, osn_unit *unit) {
    bool first_source = osn_argument_is(t, 0, "source1");
    if (osn_argument_is(t, 0, "dotproduct"))
        unit->stated = OSN_ROLE_NORMAL;
    unit->has_colour = first_source && osn_argument_is(t, 1, "src_manual") &&
                       osn_read_numbers(t, 3, 3, 3, unit->colour);
    unit->tints = osn_argument_is(t, 0, "modulate") && osn_argument_is(t, 1, "src_manual") &&
                  osn_argument_is(t, 2, "src_current") &&
                  osn_read_numbers(t, 3, 3, 3, unit->colour);
    unit->replaces = unit->has_colour || (first_source && osn_argument_is(t, 1, "src_texture"));
}

/* Ogre 14 marks a unit as the normal map with a block inside it. */
static void read_unit_shader_system(osn_translation *t, const osn_statement *block,
                                    osn_unit *unit) {
    for (const osn_statement *at = NULL; osn_next_statement(t, block, &at);)
        if (osn_keyword_is(t, "normal_map"))
            unit->stated = osn_argument_is(t, 0, "object_space") ? OSN_ROLE_OTHER : OSN_ROLE_NORMAL;
}

osn_unit osn_read_shader_system(osn_translation *t, const osn_statement *block) {
    osn_unit unit = {.texture = osn_material_default(NULL).normal, .stated = OSN_ROLE_NORMAL};
    for (const osn_statement *at = NULL; osn_next_statement(t, block, &at);) {
        if (!osn_keyword_is(t, "lighting_stage") || !osn_argument_is(t, 0, "normal_map") ||
            osn_argument_is(t, 2, "object_space"))
            continue;
        set_image(t, &unit, 1);
        if (t->arguments.count > 3)
            read_coordinate_set(t, 3, &unit.texture);
    }
    return unit;
}

/* Ogre scales and rotates about the image's middle, and scrolls between the two. */
static void place(osn_translation *t, osn_texture *texture, const float scale[2],
                  const float scroll[2], float degrees) {
    osn_texture placed = *texture;
    float shift[2];
    for (int i = 0; i < 2; i++) {
        placed.scale[i] = 1 / scale[i];
        shift[i] = scroll[i] - placed.scale[i] / 2;
    }
    placed.rotation = degrees * 0.017453292f;
    float c = cosf(placed.rotation), s = sinf(placed.rotation);
    placed.offset[0] = c * shift[0] - s * shift[1] + 0.5f;
    placed.offset[1] = s * shift[0] + c * shift[1] + 0.5f;
    if (isfinite(placed.offset[0]) && isfinite(placed.offset[1]))
        *texture = placed;
    else
        osn_translation_warn(t, "a texture's scale of 0 is ignored");
}

/* The last set_texture_alias of that name holds, so a material overrides its base. */
static void apply_alias(osn_translation *t, const char *alias, osn_unit *unit) {
    for (const osn_statement *at = t->material->children.first; at && !t->failed; at = at->next) {
        t->failed = !osn_scripts_step(t->scripts, at);
        if (t->failed || at->block || strcmp(at->keyword, "set_texture_alias") != 0)
            continue;
        t->failed = !osn_expand(t->scripts, t->script, at, &t->arguments);
        if (!t->failed && t->arguments.count > 1 && osn_argument_is(t, 0, alias))
            set_image(t, unit, 1);
    }
}

static const char *file_part(const char *image) {
    for (const char *at = image; *at; at++)
        image = *at == '/' || *at == '\\' ? at + 1 : image;
    return image;
}

osn_unit osn_read_unit(osn_translation *t, const osn_statement *block) {
    osn_unit unit = {.texture = osn_material_default(NULL).base};
    const char *alias = block->name;
    float scale[2] = {1, 1}, scroll[2] = {0, 0}, degrees = 0;
    for (const osn_statement *at = NULL; osn_next_statement(t, block, &at);) {
        if (osn_keyword_is(t, "texture"))
            read_texture(t, &unit);
        else if (osn_keyword_is(t, "anim_texture"))
            read_frames(t, &unit);
        else if (osn_keyword_is(t, "texture_alias") && t->arguments.count)
            alias = osn_keep_text(t, t->arguments.at[0]);
        else if (osn_keyword_is(t, "tex_coord_set"))
            read_coordinate_set(t, 0, &unit.texture);
        else if (osn_keyword_is(t, "tex_address_mode"))
            read_address_modes(t, &unit.texture);
        else if (osn_keyword_is(t, "scale"))
            osn_read_numbers(t, 0, 2, 2, scale);
        else if (osn_keyword_is(t, "scroll"))
            osn_read_numbers(t, 0, 2, 2, scroll);
        else if (osn_keyword_is(t, "rotate"))
            osn_read_numbers(t, 0, 1, 1, &degrees);
        else if (osn_keyword_is(t, "colour_op"))
            unit.replaces = osn_read_choice(t, 0, "replace add modulate alpha_blend ") == 0;
        else if (osn_keyword_is(t, "colour_op_ex"))
            read_operation(t, &unit);
        else if (osn_keyword_is(t, "rtshader_system"))
            read_unit_shader_system(t, at, &unit);
        else if (osn_keyword_is(t, "cubic_texture") ||
                 (osn_keyword_is(t, "env_map") && !osn_argument_is(t, 0, "off")) ||
                 (osn_keyword_is(t, "content_type") && !osn_argument_is(t, 0, "named")))
            unit.stated = OSN_ROLE_OTHER;
    }
    if (t->failed)
        return unit;
    t->at = block;
    place(t, &unit.texture, scale, scroll, degrees);
    apply_alias(t, alias, &unit);
    unit.by_name = role_of_name(alias) ? role_of_name(alias) : role_of_name(block->name);
    unit.by_file =
        unit.texture.image ? role_of_name(file_part(unit.texture.image)) : OSN_ROLE_UNKNOWN;
    return unit;
}

/* Walking through a material's statements, and reading their words. */
#include "formats/material/translate.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { MOST_WARNINGS = 8 }; /* for one material */

/* What the versions of Ogre accept in each block, so that a mistyped word is not lost silently. */
static const struct {
    const char *keyword, *blocks, *properties;
} grammar[] = {
    {"material", "technique ",
     "lod_distances lod_strategy lod_values receive_shadows set_texture_alias "
     "transparency_casts_shadows "},
    {"technique", "pass ",
     "gpu_device_rule gpu_vendor_rule lod_index scheme shadow_caster_material "
     "shadow_receiver_material "},
    {"pass", "texture_unit rtshader_system ",
     "alpha_rejection alpha_to_coverage ambient colour_write cull_hardware cull_software "
     "depth_bias depth_check depth_func depth_write diffuse emissive fog_override "
     "illumination_stage iteration iteration_depth_bias light_clip_planes light_mask light_scissor "
     "lighting line_width max_lights normalise_normals point_size point_size_attenuation "
     "point_size_max point_size_min point_sprites polygon_mode polygon_mode_overrideable "
     "scene_blend scene_blend_op separate_scene_blend separate_scene_blend_op shading specular "
     "start_light transparent_sorting "},
    {"texture_unit", "rtshader_system texture_source ",
     "alpha_op_ex anim_texture binding_type colour_op colour_op_ex colour_op_multipass_fallback "
     "comp_func compare_func compare_test content_type cubic_texture env_map filtering "
     "max_anisotropy mipmap_bias rotate rotate_anim sampler_ref scale scroll scroll_anim "
     "tex_address_mode tex_border_colour tex_coord_set texture texture_alias transform "
     "unordered_access_mip wave_xform "},
};

void osn_translation_warn(osn_translation *t, const char *format, ...) {
    if (++t->warnings > MOST_WARNINGS)
        return;
    char text[600];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    osn_warn(t->scripts->env, "%s:%" PRIu32 ": material \"%s\": %s%s", t->at->script->path,
             t->at->line, t->material->name, text,
             t->warnings == MOST_WARNINGS ? "; further warnings for it are left out" : "");
}

int osn_word_index(const char *list, const char *word) {
    size_t length = strlen(word);
    for (int index = 0; *list; index++) {
        size_t listed = strcspn(list, " ");
        if (listed == length && !memcmp(list, word, length))
            return index;
        list += listed + 1;
    }
    return -1;
}

static bool is_allowed(const osn_statement *block, const osn_statement *child) {
    if (child->block && strstr(child->keyword, "_program_ref"))
        return true;
    for (size_t i = 0; i < OSN_COUNT_OF(grammar); i++)
        if (!strcmp(grammar[i].keyword, block->keyword))
            return osn_word_index(child->block ? grammar[i].blocks : grammar[i].properties,
                                  child->keyword) >= 0;
    return true;
}

static bool accept(osn_translation *t, const osn_statement *block) {
    const osn_statement *at = t->at;
    if (!is_allowed(block, at)) {
        osn_translation_warn(t, "a %s has no %s \"%s\", so it is ignored", block->keyword,
                             at->block ? "block" : "property", at->keyword);
        return false;
    }
    t->arguments.count = 0;
    if (at->block)
        return !at->abstract;
    t->failed = !osn_expand(t->scripts, t->script, at, &t->arguments);
    if (!t->failed && t->arguments.unset)
        osn_translation_warn(t, "the variable %s has no value", t->arguments.unset);
    return !t->failed && (t->arguments.count || !t->arguments.unset);
}

static void report_missing_base(osn_translation *t, const osn_statement *block) {
    const char *missing = NULL;
    for (size_t i = 0; !missing && i < t->script->import_count; i++)
        missing = t->script->imports[i].script ? NULL : t->script->imports[i].file;
    t->at = block;
    osn_translation_warn(t, "its base \"%s\" is neither in the script nor imported%s%s",
                         block->missing_base, missing ? "; cannot find " : "",
                         missing ? missing : "");
}

bool osn_next_statement(osn_translation *t, const osn_statement *block, const osn_statement **at) {
    if (!*at && block->missing_base)
        report_missing_base(t, block);
    for (*at = *at ? (*at)->next : block->children.first; *at && !t->failed; *at = (*at)->next) {
        t->at = *at;
        if (accept(t, block))
            return true;
    }
    return false;
}

int osn_read_choice(osn_translation *t, size_t index, const char *choices) {
    const char *word = index < t->arguments.count ? t->arguments.at[index] : "";
    int choice = osn_word_index(choices, word);
    if (choice < 0)
        osn_translation_warn(t, "%s is ignored: \"%s\" is not one of: %.*s", t->at->keyword, word,
                             (int)strlen(choices) - 1, choices);
    return choice;
}

/* Ogre stops at the f of 0.5f, which programmers write out of habit. */
static bool read_number(const char *word, float *value) {
    char text[64];
    size_t length = strlen(word);
    if (length < 2 || length > sizeof text || word[length - 1] != 'f')
        return osn_float_from_text(word, value);
    memcpy(text, word, length - 1);
    text[length - 1] = '\0';
    return osn_float_from_text(text, value);
}

size_t osn_read_numbers(osn_translation *t, size_t first, size_t least, size_t most,
                        float *values) {
    float read[OSN_MOST_ARGUMENTS];
    size_t count = 0;
    for (; count < most && first + count < t->arguments.count; count++) {
        const char *word = t->arguments.at[first + count];
        if (!read_number(word, &read[count])) {
            osn_translation_warn(t, "%s is ignored: \"%s\" is not a number such as 0.5",
                                 t->at->keyword, word);
            return 0;
        }
    }
    if (count < least) {
        osn_translation_warn(t, "%s is ignored: it needs %zu number(s)", t->at->keyword, least);
        return 0;
    }
    memcpy(values, read, count * sizeof *values);
    return count;
}

const char *osn_keep_text(osn_translation *t, const char *text) {
    const char *copy = osn_arena_string(&t->scripts->arena, text, t->scripts->error);
    t->failed |= !copy;
    return copy;
}

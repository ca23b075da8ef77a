/* Materials as a script, each with one technique and one pass. */
#include "base/buffer.h"
#include "base/report.h"
#include "base/text/number.h"
#include "model/material/materials.h"

#include <math.h>

typedef struct writer {
    osn_buffer text;
    int depth;
    const char *unwritable; /* a name that Ogre would read as another */
} writer;

static void put(writer *w, const char *text) {
    osn_buffer_append_text(&w->text, text);
}

static void begin_line(writer *w, const char *text) {
    for (int i = 0; i < w->depth; i++)
        put(w, "    ");
    put(w, text);
}

static void put_line(writer *w, const char *text) {
    begin_line(w, text);
    put(w, "\n");
}

static void open_block(writer *w) {
    put_line(w, "{");
    w->depth++;
}

static void close_block(writer *w) {
    w->depth--;
    put_line(w, "}");
}

static void put_name(writer *w, const char *name) {
    bool quoted = name[strcspn(name, " \t\r\n{}:\"\xEF")] || name[0] == '$' || name[0] == '/';
    size_t length = strlen(name);
    /* In quotes, Ogre drops a backslash that comes before a quote or another backslash. */
    if (!length ||
        (quoted && (name[length - 1] == '\\' || strstr(name, "\\\"") || strstr(name, "\\\\"))))
        w->unwritable = name;
    put(w, quoted ? " \"" : " ");
    for (const char *at = name; *at; at++) {
        if (*at == '"')
            put(w, "\\");
        osn_buffer_append(&w->text, at, 1);
    }
    put(w, quoted ? "\"" : "");
}

static void put_numbers(writer *w, const char *keyword, const float *values, size_t count) {
    begin_line(w, keyword);
    for (size_t i = 0; i < count; i++) {
        put(w, " ");
        put(w, osn_float_text(values[i]).text);
    }
    put(w, "\n");
}

/* Ogre scales and rotates about the image's middle, and scrolls between the two. */
static void put_placing(writer *w, const osn_texture *texture) {
    float c = cosf(texture->rotation), s = sinf(texture->rotation);
    float u = texture->offset[0] - 0.5f, v = texture->offset[1] - 0.5f;
    float scale[2] = {1 / texture->scale[0], 1 / texture->scale[1]};
    float scroll[2] = {c * u + s * v + texture->scale[0] / 2,
                       c * v - s * u + texture->scale[1] / 2};
    float degrees = texture->rotation * 57.29578f;
    if (!isfinite(scale[0] + scale[1] + scroll[0] + scroll[1] + degrees))
        return;
    if (scale[0] != 1 || scale[1] != 1)
        put_numbers(w, "scale", scale, 2);
    if (scroll[0] != 0 || scroll[1] != 0)
        put_numbers(w, "scroll", scroll, 2);
    if (degrees != 0)
        put_numbers(w, "rotate", &degrees, 1);
}

static void put_texture(writer *w, const osn_texture *texture) {
    static const char *const modes[] = {" wrap", " clamp", " mirror"};
    begin_line(w, "texture");
    put_name(w, texture->image);
    put(w, "\n");
    if (texture->coordinate_set)
        put_numbers(w, "tex_coord_set", &(float){(float)texture->coordinate_set}, 1);
    if (texture->address[0] || texture->address[1]) {
        begin_line(w, "tex_address_mode");
        put(w, modes[texture->address[0]]);
        put(w, modes[texture->address[1]]);
        put(w, " wrap\n");
    }
    put_placing(w, texture);
}

static bool is_white(const float colour[3]) {
    return colour[0] == 1 && colour[1] == 1 && colour[2] == 1;
}

/* With lighting off Ogre ignores every colour of a pass, so a translucent one glows instead. */
static bool glows(const osn_material *material) {
    return material->unlit && material->diffuse[3] != 1;
}

/* Where the pass has no place for the diffuse colour, a unit multiplies by it. */
static void put_tint(writer *w, const osn_material *material) {
    if (is_white(material->diffuse) || glows(material) ||
        !(material->unlit || material->vertex_colours))
        return;
    put_line(w, "texture_unit");
    open_block(w);
    put_numbers(w, "colour_op_ex modulate src_manual src_current", material->diffuse, 3);
    close_block(w);
}

static void put_units(writer *w, const osn_material *material) {
    if (material->base.image) {
        put_line(w, "texture_unit diffuse_map");
        open_block(w);
        put_texture(w, &material->base);
        close_block(w);
    }
    if (material->normal.image) {
        put_line(w, "// For a shader to use. Without one, it leaves the colour as it is.");
        put_line(w, "texture_unit normal_map");
        open_block(w);
        put_texture(w, &material->normal);
        put_line(w, "colour_op_ex source1 src_current src_current");
        put_line(w, "alpha_op_ex source1 src_current src_current");
        close_block(w);
    }
}

static bool is_black(const float colour[3]) {
    return colour[0] == 0 && colour[1] == 0 && colour[2] == 0;
}

static void put_colours(writer *w, const osn_material *material) {
    const float *diffuse = material->diffuse, *specular = material->specular;
    if (material->unlit && !glows(material)) {
        put_line(w, "lighting off");
    } else if (material->unlit) {
        put_line(w, "ambient 0 0 0");
        put_numbers(w, "diffuse", (const float[]){0, 0, 0, diffuse[3]}, 4);
        put_numbers(w, "emissive", diffuse, 3);
    } else if (material->vertex_colours) {
        put_line(w, "ambient vertexcolour");
        put_line(w, "diffuse vertexcolour");
    } else {
        put_numbers(w, "ambient", diffuse, 3);
        put_numbers(w, "diffuse", diffuse, 4);
    }
    if (material->unlit)
        return;
    if (!is_black(specular))
        put_numbers(w, "specular",
                    (const float[]){specular[0], specular[1], specular[2], material->shininess}, 4);
    if (!is_black(material->emissive))
        put_numbers(w, "emissive", material->emissive, 3);
}

static void put_pass(writer *w, const osn_material *material) {
    put_colours(w, material);
    if (material->alpha_mode == OSN_ALPHA_MASK) {
        float level = fminf(fmaxf(ceilf(255 * material->alpha_cutoff - 0.01f), 0), 255);
        put_numbers(w, "alpha_rejection greater_equal", &level, 1);
    } else if (material->alpha_mode == OSN_ALPHA_BLEND) {
        put_line(w, "scene_blend alpha_blend");
        put_line(w, "depth_write off");
    }
    if (material->two_sided) {
        put_line(w, "cull_hardware none");
        put_line(w, "cull_software none");
    }
    put_units(w, material);
    put_tint(w, material);
}

static void put_material(writer *w, const osn_material *material) {
    put(w, w->text.size ? "\nmaterial" : "material");
    put_name(w, material->name);
    put(w, "\n");
    open_block(w);
    put_line(w, "technique");
    open_block(w);
    put_line(w, "pass");
    open_block(w);
    put_pass(w, material);
    while (w->depth)
        close_block(w);
}

bool osn_materials_write(const osn_materials *materials, osn_bytes *bytes, osn_error *error) {
    writer w = {.text = {.env = &materials->env}};
    *bytes = (osn_bytes){0};
    for (size_t i = 0; i < osn_materials_count(materials); i++)
        put_material(&w, osn_materials_at(materials, i));
    if (!w.unwritable)
        return osn_buffer_finish(&w.text, bytes, error);
    osn_buffer_free(&w.text);
    return osn_fail(error, OSN_ERROR_UNSUPPORTED, "a script cannot hold the name \"%s\"",
                    w.unwritable);
}

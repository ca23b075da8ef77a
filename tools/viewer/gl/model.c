#include "viewer/gl/model.h"

#include "common/print/terminal.h"
#include "viewer/gl/textures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct part {
    struct part *next; /* of the same target */
    GLenum mode;
    GLuint indices, image;
    GLsizei index_count;
    osn_material look;
} part;

typedef struct target {
    gpu_skin *skin;
    part *parts;
} target;

struct model {
    target *targets;
    int target_count;
    textures images;
};

static uint32_t *list_lines(const osn_submesh *submesh, size_t *count) {
    const uint32_t *given = osn_submesh_indices(submesh, 0);
    size_t given_count = osn_submesh_index_count(submesh, 0);
    *count = given_count ? given_count : osn_geometry_vertex_count(osn_submesh_geometry(submesh));
    uint32_t *indices = cli_allocate(*count, sizeof *indices);
    for (size_t i = 0; i < *count; i++)
        indices[i] = given_count ? given[i] : (uint32_t)i;
    return indices;
}

static uint32_t *list_triangles(const osn_submesh *submesh, size_t *count) {
    *count = 3 * osn_submesh_triangles(submesh, NULL);
    uint32_t *indices = cli_allocate(*count, sizeof *indices);
    osn_submesh_triangles(submesh, indices);
    return indices;
}

static GLenum mode_of(const osn_submesh *submesh) {
    switch ((int)osn_submesh_operation(submesh)) {
    case OSN_OPERATION_LINE_LIST:
        return GL_LINES;
    case OSN_OPERATION_LINE_STRIP:
        return GL_LINE_STRIP;
    default: /* what has no triangles, such as patches, still shows its vertices */
        return osn_submesh_triangles(submesh, NULL) > 0 ? GL_TRIANGLES : GL_POINTS;
    }
}

static void send_indices(part *piece, const osn_submesh *submesh) {
    size_t count;
    piece->mode = mode_of(submesh);
    uint32_t *indices =
        piece->mode == GL_TRIANGLES ? list_triangles(submesh, &count) : list_lines(submesh, &count);
    piece->index_count = (GLsizei)count;
    glGenBuffers(1, &piece->indices);
    glBindBuffer(GL_ARRAY_BUFFER, piece->indices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices, GL_STATIC_DRAW);
    free(indices);
}

static void paint(model *shown, part *piece, source *from, size_t submesh) {
    /* Submeshes without a material get different colours, so that they can be told apart. */
    static const float plain_colours[][3] = {{0.42f, 0.56f, 0.74f}, {0.58f, 0.72f, 0.46f},
                                             {0.86f, 0.62f, 0.46f}, {0.88f, 0.76f, 0.46f},
                                             {0.70f, 0.56f, 0.68f}, {0.80f, 0.48f, 0.44f}};
    const char *name = osn_submesh_material(osn_mesh_submesh(from->input.mesh, submesh));
    const osn_material *known = osn_materials_find(from->materials, name);
    piece->look = known ? *known : osn_material_default(name);
    piece->image = textures_get(&shown->images,
                                osn_materials_find_image(from->materials, piece->look.base.image));
    /* White is the default of every format, and would be lost against the background. */
    float *colour = piece->look.diffuse;
    if (!piece->image && !piece->look.vertex_colours && colour[0] == 1 && colour[1] == 1 &&
        colour[2] == 1)
        memcpy(colour, plain_colours[submesh % CLI_COUNT(plain_colours)], sizeof *plain_colours);
}

static bool add_part(model *shown, source *from, const osn_entity *entity, size_t index) {
    const osn_submesh *submesh = osn_mesh_submesh(from->input.mesh, index);
    int number = osn_submesh_target(submesh);
    if (osn_entity_target(entity, number).vertex_count == 0)
        return true;
    target *owner = &shown->targets[number];
    if (!owner->skin)
        owner->skin = gpu_skin_create(entity, number);
    part *piece = cli_allocate(1, sizeof *piece);
    piece->next = owner->parts;
    owner->parts = piece;
    send_indices(piece, submesh);
    paint(shown, piece, from, index);
    return owner->skin != NULL;
}

model *model_create(source *from, const osn_entity *entity) {
    model *shown = cli_allocate(1, sizeof *shown);
    shown->target_count = osn_entity_target_count(entity);
    shown->targets = cli_allocate((size_t)shown->target_count, sizeof(target));
    bool ok = true;
    /* Backward, because each part goes to the front of its list. */
    for (size_t i = osn_mesh_submesh_count(from->input.mesh); ok && i-- > 0;)
        ok = add_part(shown, from, entity, i);
    if (ok && gl_check("loading the mesh"))
        return shown;
    model_destroy(shown);
    return NULL;
}

void model_destroy(model *shown) {
    if (!shown)
        return;
    for (int i = 0; i < shown->target_count; i++) {
        gpu_skin_destroy(shown->targets[i].skin);
        for (part *piece = shown->targets[i].parts, *next; piece; piece = next) {
            next = piece->next;
            glDeleteBuffers(1, &piece->indices);
            free(piece);
        }
    }
    textures_clear(&shown->images);
    free(shown->targets);
    free(shown);
}

static void bind_texture(const part *piece, GLuint program) {
    static const GLint wraps[] = {[OSN_ADDRESS_WRAP] = GL_REPEAT,
                                  [OSN_ADDRESS_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [OSN_ADDRESS_MIRROR] = GL_MIRRORED_REPEAT};
    const osn_texture *base = &piece->look.base;
    glActiveTexture(GL_TEXTURE0 + GPU_SKIN_FREE_UNIT);
    glBindTexture(GL_TEXTURE_2D, piece->image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[base->address[0]]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[base->address[1]]);
    float c = cosf(base->rotation), s = sinf(base->rotation);
    float columns[] = {c * base->scale[0], s * base->scale[0], -s * base->scale[1],
                       c * base->scale[1], base->offset[0],    base->offset[1]};
    glUniformMatrix3x2fv(glGetUniformLocation(program, "uv_transform"), 1, GL_FALSE, columns);
    gl_set_int(program, "textured", piece->image != 0);
}

static void draw_part(const part *piece, gpu_skin *skin, GLuint program, size_t instances) {
    const osn_material *look = &piece->look;
    glUniform4fv(glGetUniformLocation(program, "colour"), 1, look->diffuse);
    glUniform3fv(glGetUniformLocation(program, "emissive"), 1, look->emissive);
    /* Texels that are nearly transparent are discarded, so that they cast no shadow. */
    glUniform1f(glGetUniformLocation(program, "cutoff"),
                look->alpha_mode == OSN_ALPHA_MASK    ? look->alpha_cutoff
                : look->alpha_mode == OSN_ALPHA_BLEND ? 0.02f
                                                      : -INFINITY);
    gl_set_int(program, "blended", look->alpha_mode == OSN_ALPHA_BLEND);
    gl_set_int(program, "tinted", look->vertex_colours);
    gl_set_int(program, "lit", piece->mode == GL_TRIANGLES && !look->unlit);
    bind_texture(piece, program);
    gpu_skin_use_coordinates(skin, look->base.coordinate_set);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, piece->indices);
    glDrawElementsInstanced(piece->mode, piece->index_count, GL_UNSIGNED_INT, NULL,
                            (GLsizei)instances);
}

static const part *next_part(const part *piece, bool blended) {
    while (piece && (piece->look.alpha_mode == OSN_ALPHA_BLEND) != blended)
        piece = piece->next;
    return piece;
}

void model_draw(const model *shown, GLuint program, const posed_copies *copies, bool blended) {
    gl_set_int(program, "image", GPU_SKIN_FREE_UNIT);
    for (int i = 0; i < shown->target_count; i++) {
        const target *vertices = &shown->targets[i];
        if (!next_part(vertices->parts, blended))
            continue;
        gpu_skin_bind(vertices->skin, program);
        for (size_t first = 0, sent; first < copies->count; first += sent) {
            sent = gpu_skin_send_palettes(vertices->skin, copies, first);
            for (const part *piece = vertices->parts; (piece = next_part(piece, blended));
                 piece = piece->next)
                draw_part(piece, vertices->skin, program, sent);
        }
    }
}

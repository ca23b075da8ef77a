#include "viewer/gl/gpu_skin.h"

#include "common/print/terminal.h"

#include <ossein/mesh.h>

#include <stdlib.h>

/* The shader's attribute locations and texture units. */
enum {
    POSITION,
    NORMAL,
    MORPH_POSITION,
    MORPH_NORMAL,
    BONES,
    WEIGHTS,
    TEXCOORD,
    COLOUR,
    ATTRIBUTES
};
enum { PALETTE, POSE_WEIGHTS, POSE_SHAPES, LISTS };

enum { MATRICES_PER_ROW = LIST_WIDTH / 3, ROWS_PER_BATCH = 1024 };

struct gpu_skin {
    const osn_entity *entity;
    int target;
    size_t vertex_count;
    GLuint array, buffers[ATTRIBUTES], lists[LISTS];
    osn_vec3 *positions, *normals;
    const osn_vec3 *held[MORPH_NORMAL + 1]; /* what the first four buffers have now */
    uint32_t coordinate_set;                /* what TEXCOORD has now */
    int *bones;
    size_t palette_size;
    osn_pose_ref *poses; /* those in POSE_SHAPES, by index */
    size_t pose_count;
    bool warned;
};

static void fill(gpu_skin *skin, GLuint attribute, const void *data, size_t bytes_each) {
    glBindBuffer(GL_ARRAY_BUFFER, skin->buffers[attribute]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(skin->vertex_count * bytes_each), data,
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(attribute);
}

static void fill_floats(gpu_skin *skin, GLuint attribute, const void *data, int components) {
    fill(skin, attribute, data, (size_t)components * sizeof(float));
    glVertexAttribPointer(attribute, components, GL_FLOAT, GL_FALSE, 0, NULL);
}

static bool fill_weights(gpu_skin *skin) {
    uint16_t(*bones)[4] = cli_allocate(skin->vertex_count, sizeof *bones);
    float(*weights)[4] = cli_allocate(skin->vertex_count, sizeof *weights);
    osn_weights_job job = {.target = skin->target,
                           .count = skin->vertex_count,
                           .indices = {bones, sizeof *bones},
                           .weights = {weights, sizeof *weights},
                           .index_type = OSN_PACK_UINT16};
    osn_error error;
    bool ok = osn_entity_pack_weights(skin->entity, &job, &error);
    if (!ok)
        cli_fail(&error);
    fill(skin, BONES, bones, sizeof *bones);
    glVertexAttribIPointer(BONES, 4, GL_UNSIGNED_SHORT, 0, NULL);
    fill_floats(skin, WEIGHTS, weights, 4);
    free(bones);
    free(weights);
    return ok;
}

/* Zeros if the geometry has no such attribute. */
static void *read_attribute(const gpu_skin *skin, osn_semantic semantic, uint32_t index,
                            size_t components) {
    float *values = cli_allocate(skin->vertex_count, components * sizeof *values);
    osn_geometry_get(osn_mesh_geometry(osn_entity_mesh(skin->entity), skin->target), semantic,
                     index, values, components);
    return values;
}

static void fill_coordinates(gpu_skin *skin, uint32_t set) {
    float *coordinates = read_attribute(skin, OSN_SEMANTIC_TEXCOORD, set, 2);
    fill_floats(skin, TEXCOORD, coordinates, 2);
    free(coordinates);
    skin->coordinate_set = set;
}

void gpu_skin_use_coordinates(gpu_skin *skin, uint32_t set) {
    if (set != skin->coordinate_set)
        fill_coordinates(skin, set);
}

static void fill_colours(gpu_skin *skin) {
    float *colours = cli_allocate(skin->vertex_count, 4 * sizeof *colours);
    for (size_t i = 0; i < 4 * skin->vertex_count; i++)
        colours[i] = 1;
    osn_geometry_get(osn_mesh_geometry(osn_entity_mesh(skin->entity), skin->target),
                     OSN_SEMANTIC_DIFFUSE, 0, colours, 4);
    fill_floats(skin, COLOUR, colours, 4);
    free(colours);
}

gpu_skin *gpu_skin_create(const osn_entity *entity, int target) {
    osn_target_info info = osn_entity_target(entity, target);
    gpu_skin *skin = cli_allocate(1, sizeof *skin);
    *skin = (gpu_skin){.entity = entity,
                       .target = target,
                       .vertex_count = info.vertex_count,
                       .bones = cli_allocate(info.palette_size, sizeof(int)),
                       .palette_size = info.palette_size};
    osn_entity_palette_bones(entity, target, skin->bones, skin->palette_size);
    skin->positions = read_attribute(skin, OSN_SEMANTIC_POSITION, 0, 3);
    skin->normals = read_attribute(skin, OSN_SEMANTIC_NORMAL, 0, 3);

    glGenVertexArrays(1, &skin->array);
    glBindVertexArray(skin->array);
    glGenBuffers(ATTRIBUTES, skin->buffers);
    for (int i = 0; i < LISTS; i++)
        skin->lists[i] = gl_create_list();
    fill_coordinates(skin, 0);
    fill_colours(skin);
    if (fill_weights(skin))
        return skin;
    gpu_skin_destroy(skin);
    return NULL;
}

void gpu_skin_destroy(gpu_skin *skin) {
    if (!skin)
        return;
    glDeleteVertexArrays(1, &skin->array);
    glDeleteBuffers(ATTRIBUTES, skin->buffers);
    glDeleteTextures(LISTS, skin->lists);
    free(skin->positions);
    free(skin->normals);
    free(skin->bones);
    free(skin->poses);
    free(skin);
}

static void hold(gpu_skin *skin, GLuint attribute, const osn_vec3 *values) {
    if (skin->held[attribute] != values)
        fill_floats(skin, attribute, values, 3);
    skin->held[attribute] = values;
}

static void bind_morph(gpu_skin *skin, GLuint program) {
    osn_morph_pair pair;
    if (!osn_entity_active_morph(skin->entity, skin->target, &pair)) {
        pair = (osn_morph_pair){.from.positions = skin->positions};
    } else {
        hold(skin, MORPH_POSITION, pair.to.positions);
        hold(skin, MORPH_NORMAL, pair.to.normals ? pair.to.normals : skin->normals);
    }
    hold(skin, POSITION, pair.from.positions);
    hold(skin, NORMAL, pair.from.normals ? pair.from.normals : skin->normals);
    glUniform1f(glGetUniformLocation(program, "morph_weight"), pair.weight);
}

static void select_list(const gpu_skin *skin, int list) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)list);
    glBindTexture(GL_TEXTURE_2D, skin->lists[list]);
}

static int by_pose(const void *left, const void *right) {
    const osn_pose_ref *a = left, *b = right;
    return (a->pose > b->pose) - (a->pose < b->pose);
}

static void send_pose_shapes(const gpu_skin *skin) {
    size_t each = skin->vertex_count;
    osn_vec3 *shapes = cli_allocate(skin->pose_count, 2 * each * sizeof *shapes);
    for (size_t i = 0; i < skin->pose_count; i++)
        osn_entity_pack_pose(skin->entity, (int)skin->poses[i].pose, shapes + 2 * i * each,
                             shapes + (2 * i + 1) * each, each);
    select_list(skin, POSE_SHAPES);
    gl_fill_list(&shapes->x, 2 * each * skin->pose_count, 3);
    free(shapes);
}

static size_t count_poses(gpu_skin *skin) {
    size_t active = osn_entity_active_poses(skin->entity, skin->target, NULL, 0);
    size_t room = gl_largest_texture() * LIST_WIDTH / (2 * skin->vertex_count);
    if (active <= room)
        return active;
    if (!skin->warned)
        cli_warning("only the strongest %zu of %zu poses fit in a texture and are shown", room,
                    active);
    skin->warned = true;
    return room;
}

/* Weights change in every frame, but shapes only when a pose starts or stops. */
static void send_poses(gpu_skin *skin, size_t count) {
    osn_pose_ref *poses = cli_allocate(count, sizeof *poses);
    float *weights = cli_allocate(count, sizeof *weights);
    osn_entity_active_poses(skin->entity, skin->target, poses, count);
    qsort(poses, count, sizeof *poses, by_pose);
    bool same = count == skin->pose_count;
    for (size_t i = 0; i < count; i++) {
        same = same && poses[i].pose == skin->poses[i].pose;
        weights[i] = poses[i].influence;
    }
    free(skin->poses);
    skin->poses = poses;
    skin->pose_count = count;
    if (!same)
        send_pose_shapes(skin);
    select_list(skin, POSE_WEIGHTS);
    gl_fill_list(weights, count, 1);
    free(weights);
}

void gpu_skin_bind(gpu_skin *skin, GLuint program) {
    static const char *const samplers[LISTS] = {"palette", "pose_weights", "pose_shapes"};
    glBindVertexArray(skin->array);
    bind_morph(skin, program);
    size_t pose_count = count_poses(skin);
    if (pose_count > 0)
        send_poses(skin, pose_count);
    for (int i = 0; i < LISTS; i++) {
        select_list(skin, i);
        gl_set_int(program, samplers[i], i);
    }
    gl_set_int(program, "pose_count", (int)pose_count);
    gl_set_int(program, "vertex_count", (int)skin->vertex_count);
    gl_set_int(program, "palette_size", (int)skin->palette_size);
}

size_t gpu_skin_send_palettes(gpu_skin *skin, const posed_copies *copies, size_t first) {
    size_t count = (size_t)MATRICES_PER_ROW * ROWS_PER_BATCH / skin->palette_size;
    if (count > copies->count - first)
        count = copies->count - first;
    osn_matrix *palettes = cli_allocate(count, skin->palette_size * sizeof *palettes);
    osn_matrix *next = palettes;
    for (size_t i = first; i < first + count; i++) {
        const osn_matrix *place = &copies->places[i];
        for (size_t k = 0; k < skin->palette_size; k++)
            *next++ = skin->bones[k] == OSN_NO_BONE || !copies->matrices
                          ? *place
                          : osn_matrix_mul(
                                place,
                                &copies->matrices[i * copies->bone_count + (size_t)skin->bones[k]]);
    }
    /* At a width that 3 divides, osn_matrices_to_texture would only copy. */
    select_list(skin, PALETTE);
    gl_fill_list(palettes->m[0], 3 * count * skin->palette_size, 4);
    free(palettes);
    return count;
}

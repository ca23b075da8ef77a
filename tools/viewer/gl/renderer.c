#include "viewer/gl/renderer.h"

#include "common/memory.h"
#include "viewer/app/settings.h"
#include "viewer/ui/guides.h"
#include "viewer/ui/labels.h"

#include <math.h>
#include <stdlib.h>

/* With more bones than this in a picture, they are drawn as lines to keep the frame rate up. */
enum { MOST_SOLID_BONES = 20000 };

/* One picture in progress. */
typedef struct pass {
    renderer *drawing;
    const scene *shown;
    const posed_copies *copies;
    shot taken;
    osn_vec3 light;
    mat4 view_projection;
} pass;

bool renderer_open(renderer *drawing) {
    *drawing = (renderer){0};
    drawing->program = gl_mesh_program();
    return shapes_open(&drawing->batch) && drawing->program;
}

void renderer_close(renderer *drawing) {
    glDeleteProgram(drawing->program);
    shapes_close(&drawing->batch);
}

shot shot_from_settings(const scene *shown) {
    return (shot){.view = framing_first_camera(shown),
                  .mesh = true,
                  .bones = settings.bones,
                  .names = settings.names,
                  .bounds = settings.bounds,
                  .grid = !settings.no_floor};
}

static bool shows_mesh(const pass *now) {
    return now->taken.mesh && scene_has_mesh(now->shown, false);
}

static void draw_background(shapes *batch) {
    mat4 screen = mat4_screen(1, 1);
    shapes_gradient(batch, (rect){0, 0, 1, 1}, (rgba){238, 242, 247, 255},
                    (rgba){208, 216, 228, 255});
    shapes_draw(batch, GL_TRIANGLES, &screen);
}

static void draw_piece(const pass *now, const piece *part, bool blended) {
    posed_copies copies = *now->copies;
    osn_matrix *places = NULL;
    if (part->bone != OSN_NO_BONE) {
        places = cli_allocate(copies.count, sizeof *places);
        for (size_t i = 0; i < copies.count; i++)
            places[i] = scene_place(now->shown, part, now->copies, i);
        copies = (posed_copies){.count = copies.count, .places = places};
    }
    model_draw(part->model, now->drawing->program, &copies, blended);
    free(places);
}

static void draw_meshes(const pass *now, const mat4 *view_projection) {
    GLuint program = now->drawing->program;
    glUseProgram(program);
    gl_set_mat4(program, "view_projection", view_projection);
    gl_set_vec3(program, "eye", camera_eye(&now->taken.view));
    gl_set_vec3(program, "light", now->light);
    /* Soles dip a little below the floor in most clips, so that much does not count as sunk. */
    float sunk = now->shown->floor - 0.01f * now->taken.floor.size;
    glUniform1f(glGetUniformLocation(program, "floor_height"), now->taken.grid ? sunk : -INFINITY);
    for (int blended = 0; blended < 2; blended++) {
        glDepthMask(!blended);
        for (size_t i = 0; i < now->shown->piece_count; i++)
            if (now->shown->pieces[i].model)
                draw_piece(now, &now->shown->pieces[i], blended);
    }
    glDepthMask(GL_TRUE);
}

static void draw_bones(const pass *now, const mat4 *view_projection) {
    shapes *batch = &now->drawing->batch;
    bool solid = now->copies->count * now->copies->bone_count <= MOST_SOLID_BONES;
    if (solid)
        guides_bones(batch, now->shown, now->copies, now->taken.floor.size, now->light);
    else
        guides_bone_lines(batch, now->shown, now->copies);
    shapes_draw(batch, solid ? GL_TRIANGLES : GL_LINES, view_projection);
}

/* The shadow is the model projected onto the floor. The stencil darkens each pixel only once. */
static void draw_shadow(const pass *now) {
    float floor = now->taken.floor.centre.y;
    float x = 0.3f * now->light.x, z = 0.3f * now->light.z;
    osn_matrix flatten = {{{1, -x, 0, x * floor}, {0, 0, 0, floor}, {0, -z, 1, z * floor}}};
    mat4 flattened = mat4_after(&now->view_projection, &flatten);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glBlendColor(0.78f, 0.79f, 0.82f, 1);
    glBlendFunc(GL_ZERO, GL_CONSTANT_COLOR);
    if (shows_mesh(now))
        draw_meshes(now, &flattened);
    else
        draw_bones(now, &flattened);
    glDisable(GL_STENCIL_TEST);
}

static void blend_over(void) {
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

/* It is drawn without depth, so it never hides a model that dips below it. */
static void draw_floor(const pass *now) {
    const shot *taken = &now->taken;
    shapes *batch = &now->drawing->batch;
    guides_grid(batch, taken->floor.centre,
                taken->floor_radius > 0 ? taken->floor_radius : 0.9f * taken->floor.size);
    shapes_draw(batch, GL_LINES, &now->view_projection);
    if (now->copies->count == 1) /* a crowd's frame time should not count each member twice */
        draw_shadow(now);
    blend_over();
}

static pass begin_pass(renderer *drawing, const scene *shown, const posed_copies *copies,
                       const shot *taken, float aspect) {
    pass now = {.drawing = drawing, .shown = shown, .copies = copies, .taken = *taken};
    if (taken->floor.follows && copies->count == 1) {
        osn_vec3 anchor = framing_anchor(shown);
        now.taken.view.target = osn_vec3_add(taken->view.target, anchor);
        now.taken.floor.centre = osn_vec3_add(taken->floor.centre, anchor);
    }
    camera_axes axes = camera_axes_of(&taken->view);
    osn_vec3 aside =
        osn_vec3_add(osn_vec3_scale(axes.right, -0.75f), osn_vec3_scale(axes.up, 0.8f));
    now.light = osn_vec3_normalise(osn_vec3_add(axes.back, aside));
    now.view_projection = camera_matrix(&now.taken.view, aspect);
    return now;
}

void renderer_draw(renderer *drawing, const scene *shown, const posed_copies *copies,
                   const shot *taken, int width, int height) {
    pass now = begin_pass(drawing, shown, copies, taken, (float)width / (float)height);
    glViewport(0, 0, width, height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_BLEND);
    blend_over();
    draw_background(&drawing->batch);
    if (taken->grid)
        draw_floor(&now);

    glEnable(GL_DEPTH_TEST);
    if (shows_mesh(&now))
        draw_meshes(&now, &now.view_projection);
    if (taken->bounds && copies->count == 1) {
        guides_box(&drawing->batch, scene_bounds(shown));
        shapes_draw(&drawing->batch, GL_LINES, &now.view_projection);
    }
    if (taken->bones || taken->names || !taken->mesh || !scene_has_mesh(shown, true)) {
        glClear(GL_DEPTH_BUFFER_BIT); /* bones show through the mesh */
        draw_bones(&now, &now.view_projection);
    }
    glDisable(GL_DEPTH_TEST);
    if (taken->names && copies->count == 1)
        drawing->names_left_out =
            labels_draw(&drawing->batch, shown, &now.view_projection, width, height);
}

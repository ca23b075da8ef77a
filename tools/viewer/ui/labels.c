#include "viewer/ui/labels.h"

#include "common/memory.h"
#include "viewer/ui/camera.h"
#include "viewer/ui/guides.h"

#include <math.h>
#include <stdlib.h>

/* In the font's pixels. */
#define ROW 11.0f
#define GAP 24.0f /* between the outermost joint and its column */
#define MARGIN 3.0f

static const rgba ink = {20, 28, 44, 255}, paper = {255, 255, 255, 190};
static const rgba leader = {20, 28, 44, 130};

typedef struct label {
    const char *name;
    float x, y; /* of the joint */
    float top;  /* of the text */
} label;

static int by_x(const void *a, const void *b) {
    float left = ((const label *)a)->x, right = ((const label *)b)->x;
    return (left > right) - (left < right);
}

static int by_y(const void *a, const void *b) {
    float upper = ((const label *)a)->y, lower = ((const label *)b)->y;
    return (upper > lower) - (upper < lower);
}

/* False for a point outside the picture. One behind the camera leaves `to` as it was. */
static bool project(const mat4 *m, osn_vec3 point, rect picture, label *to) {
    float clip[4];
    for (int i = 0; i < 4; i++)
        clip[i] = m->m[0][i] * point.x + m->m[1][i] * point.y + m->m[2][i] * point.z + m->m[3][i];
    if (!(clip[3] > 0))
        return false;
    to->x = picture.width * (1 + clip[0] / clip[3]) / 2;
    to->y = picture.height * (1 - clip[1] / clip[3]) / 2;
    return fabsf(clip[0]) < clip[3] && fabsf(clip[1]) < clip[3];
}

/* Each name goes level with its joint, as far as its neighbours and the edges allow. */
static void stack(label *column, size_t count, float height) {
    qsort(column, count, sizeof *column, by_y);
    float next = 0;
    for (size_t i = 0; i < count; i++) {
        column[i].top = floorf(fmaxf(column[i].y - ROW / 2, next));
        next = column[i].top + ROW;
    }
    next = floorf(height);
    for (size_t i = count; i-- > 0;)
        next = column[i].top = fminf(column[i].top, next - ROW);
}

/* The column stands outside `edge` and its joints, as far as the picture allows. */
static void draw_column(shapes *batch, label *column, size_t count, bool left, float edge,
                        rect picture) {
    float widest = 0;
    for (size_t i = 0; i < count; i++) {
        widest = fmaxf(widest, fminf(shapes_text_width(column[i].name), picture.width / 3));
        edge = left ? fminf(edge, column[i].x - GAP) : fmaxf(edge, column[i].x + GAP);
    }
    edge =
        floorf(left ? fmaxf(edge, widest + MARGIN) : fminf(edge, picture.width - widest - MARGIN));
    stack(column, count, picture.height);
    mat4 screen = mat4_screen(picture.width, picture.height);
    for (size_t i = 0; i < count; i++) {
        shapes_vertex(batch, osn_vec3_make(edge, column[i].top + ROW / 2, 0), leader);
        shapes_vertex(batch, osn_vec3_make(column[i].x, column[i].y, 0), leader);
    }
    shapes_draw(batch, GL_LINES, &screen);
    for (size_t i = 0; i < count; i++) {
        float width = fminf(shapes_text_width(column[i].name), widest);
        float x = left ? edge - width - 1 : edge + 2;
        shapes_rect(batch, (rect){x - 2, column[i].top, width + 3, ROW}, paper);
        shapes_text(batch, x, column[i].top, widest, column[i].name, ink);
    }
    shapes_draw(batch, GL_TRIANGLES, &screen);
}

/* The font doubles in size where every name still has a row. */
static float font_scale(const scene *shown, int width, int height) {
    bool large = width >= 1000 && (float)height >= fmaxf(700, ROW * (float)(shown->bone_count + 2));
    return large ? 2 : 1;
}

float labels_free_share(const scene *shown, int width, int height) {
    float widest = 0;
    for (int bone = 0; bone < (int)shown->bone_count; bone++)
        widest = fmaxf(widest, shapes_text_width(osn_instance_bone_name(shown->instance, bone)));
    float column = (widest + 2 * MARGIN) * font_scale(shown, width, height) / (float)width;
    return 1 - 2 * fmaxf(0.15f, fminf(column, 1.0f / 3));
}

size_t labels_draw(shapes *batch, const scene *shown, const mat4 *view_projection, int width,
                   int height) {
    float scale = font_scale(shown, width, height);
    rect picture = {0, 0, (float)width / scale, (float)height / scale};
    label *labels = cli_allocate(shown->bone_count, sizeof *labels);
    size_t count = 0, room = 2 * (size_t)(picture.height / ROW), left_out = 0;
    posed_copies alone = scene_copies(shown);
    for (int bone = 0; bone < (int)shown->bone_count; bone++) {
        label next = {.name = osn_instance_bone_name(shown->instance, bone)};
        if (!project(view_projection, scene_joint(shown, &alone, 0, bone), picture, &next))
            continue;
        if (count < room)
            labels[count++] = next;
        else
            left_out++;
    }
    /* A cape or a sword reaches beyond the joints. */
    osn_box box = scene_bounds(shown);
    float leftmost = picture.width, rightmost = 0;
    for (int i = 0; i < 8; i++) {
        label corner = {.x = picture.width / 2};
        project(view_projection, guides_corner(&box, i), picture, &corner);
        leftmost = fminf(leftmost, corner.x);
        rightmost = fmaxf(rightmost, corner.x);
    }
    qsort(labels, count, sizeof *labels, by_x);
    draw_column(batch, labels, count / 2, true, leftmost, picture);
    draw_column(batch, labels + count / 2, count - count / 2, false, rightmost, picture);
    free(labels);
    return left_out;
}

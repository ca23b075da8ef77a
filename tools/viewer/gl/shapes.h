/* Unlit lines, triangles and text, gathered and then drawn at once. */
#ifndef VIEWER_SHAPES_H
#define VIEWER_SHAPES_H

#include "viewer/gl/gl.h"

typedef struct rgba {
    unsigned char r, g, b, a;
} rgba;

typedef struct rect {
    float x, y, width, height;
} rect;

typedef struct shape_vertex {
    osn_vec3 position;
    rgba colour;
} shape_vertex;

typedef struct shapes {
    GLuint program, array, buffer;
    shape_vertex *vertices;
    size_t count;
} shapes;

bool shapes_open(shapes *batch);
void shapes_close(shapes *batch);

/* Draws what was added, as GL_LINES or GL_TRIANGLES, and empties the batch. */
void shapes_draw(shapes *batch, GLenum mode, const mat4 *view_projection);

void shapes_vertex(shapes *batch, osn_vec3 position, rgba colour);

/* These add triangles, in pixels. Text is 12 high, and is cut short to fit `room`. */
void shapes_gradient(shapes *batch, rect area, rgba top, rgba bottom);
void shapes_rect(shapes *batch, rect area, rgba colour);
void shapes_text(shapes *batch, float x, float y, float room, const char *text, rgba colour);
float shapes_text_width(const char *text);

#endif

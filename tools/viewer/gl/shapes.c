#include "viewer/gl/shapes.h"

#include "common/memory.h"
#include "common/print/text.h"

#include <stb_easy_font.h>
#include <string.h>

enum { LONGEST_TEXT = 160, QUADS_PER_LETTER = 16 };

bool shapes_open(shapes *batch) {
    *batch = (shapes){.program = gl_plain_program()};
    glGenVertexArrays(1, &batch->array);
    glGenBuffers(1, &batch->buffer);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(shape_vertex), NULL);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer */
    const void *colour = (const void *)offsetof(shape_vertex, colour);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(shape_vertex), colour);
    stb_easy_font_spacing(0);
    return batch->program != 0;
}

void shapes_close(shapes *batch) {
    glDeleteProgram(batch->program);
    glDeleteVertexArrays(1, &batch->array);
    glDeleteBuffers(1, &batch->buffer);
    free(batch->vertices);
}

void shapes_draw(shapes *batch, GLenum mode, const mat4 *view_projection) {
    glUseProgram(batch->program);
    gl_set_mat4(batch->program, "view_projection", view_projection);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch->count * sizeof(shape_vertex)),
                 batch->vertices, GL_STREAM_DRAW);
    glDrawArrays(mode, 0, (GLsizei)batch->count);
    batch->count = 0;
}

void shapes_vertex(shapes *batch, osn_vec3 position, rgba colour) {
    batch->vertices = cli_grow(batch->vertices, batch->count, sizeof(shape_vertex));
    batch->vertices[batch->count++] = (shape_vertex){position, colour};
}

void shapes_gradient(shapes *batch, rect area, rgba top, rgba bottom) {
    static const float corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < 6; i++) {
        osn_vec3 at = {area.x + corners[i][0] * area.width, area.y + corners[i][1] * area.height,
                       0};
        shapes_vertex(batch, at, corners[i][1] > 0 ? bottom : top);
    }
}

void shapes_rect(shapes *batch, rect area, rgba colour) {
    shapes_gradient(batch, area, colour, colour);
}

/* The font has printable ASCII only, and reads outside its table for anything else. */
static size_t to_ascii(const char *text, char ascii[LONGEST_TEXT + 1]) {
    size_t length = 0;
    while (*text && length < LONGEST_TEXT) {
        uint32_t character;
        size_t bytes = cli_decode(text, &character);
        ascii[length++] = (char)(*text >= ' ' && *text <= '~' ? *text : '?');
        text += bytes ? bytes : 1;
    }
    ascii[length] = '\0';
    return length;
}

float shapes_text_width(const char *text) {
    char ascii[LONGEST_TEXT + 1];
    to_ascii(text, ascii);
    return (float)stb_easy_font_width(ascii);
}

void shapes_text(shapes *batch, float x, float y, float room, const char *text, rgba colour) {
    static shape_vertex quads[LONGEST_TEXT * QUADS_PER_LETTER][4];
    char ascii[LONGEST_TEXT + 1];
    for (size_t length = to_ascii(text, ascii);
         length > 2 && (float)stb_easy_font_width(ascii) > room; length--)
        memcpy(ascii + length - 3, "..", 3);
    int count = stb_easy_font_print(x, y + 2, ascii, NULL, quads, sizeof quads);
    for (int i = 0; i < count; i++) {
        osn_vec3 from = quads[i][0].position, to = quads[i][2].position;
        shapes_rect(batch, (rect){from.x, from.y, to.x - from.x, to.y - from.y}, colour);
    }
}

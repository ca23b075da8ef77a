#include "viewer/gl/gl.h"

#include "common/print/terminal.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
static const char *const skinning_vert[] = {
#include "skinning.vert.inc"
};
static const char *const lit_frag[] = {
#include "lit.frag.inc"
};
static const char *const plain_vert[] = {
#include "plain.vert.inc"
};
static const char *const plain_frag[] = {
#include "plain.frag.inc"
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void attach(GLuint program, GLenum stage, const char *const *lines, size_t count) {
    GLuint shader = glCreateShader(stage);
    GLint compiled = 0;
    glShaderSource(shader, (GLsizei)count, lines, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[1024] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        cli_error("the OpenGL driver cannot compile a shader: %s", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint link_program(GLuint program) {
    GLint linked = 0;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    char log[1024] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    cli_error("the OpenGL driver cannot link the shaders: %s", log);
    glDeleteProgram(program);
    return 0;
}

GLuint gl_mesh_program(void) {
    static const char *const outputs[] = {"skinned_position", "skinned_normal"};
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, skinning_vert, CLI_COUNT(skinning_vert));
    attach(program, GL_FRAGMENT_SHADER, lit_frag, CLI_COUNT(lit_frag));
    glTransformFeedbackVaryings(program, CLI_COUNT(outputs), outputs, GL_INTERLEAVED_ATTRIBS);
    return link_program(program);
}

GLuint gl_plain_program(void) {
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, plain_vert, CLI_COUNT(plain_vert));
    attach(program, GL_FRAGMENT_SHADER, plain_frag, CLI_COUNT(plain_frag));
    return link_program(program);
}

void gl_set_int(GLuint program, const char *name, int value) {
    glUniform1i(glGetUniformLocation(program, name), value);
}

void gl_set_vec3(GLuint program, const char *name, osn_vec3 value) {
    glUniform3f(glGetUniformLocation(program, name), value.x, value.y, value.z);
}

void gl_set_mat4(GLuint program, const char *name, const mat4 *value) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, value->m[0]);
}

size_t gl_largest_texture(void) {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return (size_t)side;
}

GLuint gl_create_list(void) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

void gl_fill_list(const float *values, size_t count, int components) {
    GLenum format = components == 1 ? GL_RED : components == 3 ? GL_RGB : GL_RGBA;
    GLint stored = components == 1 ? GL_R32F : GL_RGBA32F;
    GLsizei rows = (GLsizei)(count / LIST_WIDTH), rest = (GLsizei)(count % LIST_WIDTH);
    glTexImage2D(GL_TEXTURE_2D, 0, stored, LIST_WIDTH, rows + (rest > 0), 0, format, GL_FLOAT,
                 NULL);
    if (rows > 0)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, LIST_WIDTH, rows, format, GL_FLOAT, values);
    if (rest > 0)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, rest, 1, format, GL_FLOAT,
                        values + (count - (size_t)rest) * (size_t)components);
}

bool gl_check(const char *work) {
    GLenum fault = glGetError();
    if (fault == GL_OUT_OF_MEMORY)
        cli_error("the OpenGL driver ran out of memory while %s", work);
    else if (fault != GL_NO_ERROR)
        cli_error("OpenGL error 0x%x while %s", fault, work);
    return fault == GL_NO_ERROR;
}

/* The viewer's shader programs, and lists kept in float textures. All need a current context. */
#ifndef VIEWER_GL_H
#define VIEWER_GL_H

#include <epoxy/gl.h>
#include <ossein/math.h>

/* Column by column, as OpenGL takes it. */
typedef struct mat4 {
    float m[4][4];
} mat4;

/* Whole matrices fit in a row, and OpenGL 3.3 promises this width. */
enum { LIST_WIDTH = 1023 };

/* Both return 0 after printing the driver's log. The first can give its skinned_position and
 * skinned_normal to transform feedback, interleaved. */
GLuint gl_mesh_program(void);
GLuint gl_plain_program(void);

/* These set a uniform of the program in use. */
void gl_set_int(GLuint program, const char *name, int value);
void gl_set_vec3(GLuint program, const char *name, osn_vec3 value);
void gl_set_mat4(GLuint program, const char *name, const mat4 *value);

size_t gl_largest_texture(void);

GLuint gl_create_list(void);

/* Fills the bound texture with `count` texels of 1, 3 or 4 floats. */
void gl_fill_list(const float *values, size_t count, int components);

/* False, after saying so, if a call has failed since the last check. */
bool gl_check(const char *work);

#endif

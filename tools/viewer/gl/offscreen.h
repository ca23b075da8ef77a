/* OpenGL 3.3 through EGL, with no display. */
#ifndef VIEWER_OFFSCREEN_H
#define VIEWER_OFFSCREEN_H

#include "viewer/gl/gl.h"

#include <epoxy/egl.h>

typedef struct offscreen {
    EGLDisplay display;
    EGLContext context;
    GLuint samples, pixels; /* framebuffers: the one drawn to, and that one smoothed */
    int width, height;
} offscreen;

/* Makes a context current, with a framebuffer bound. On failure there is nothing to close. */
bool offscreen_open(offscreen *canvas, int width, int height);
void offscreen_close(offscreen *canvas);

/* Copies the leftmost `width` columns as RGB, bottom row first, into rows `stride` pixels long. */
void offscreen_read(const offscreen *canvas, int width, unsigned char *pixels, int stride);

#endif

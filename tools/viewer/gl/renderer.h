/* Draws one picture, for the window and for a file alike. */
#ifndef VIEWER_RENDERER_H
#define VIEWER_RENDERER_H

#include "viewer/gl/shapes.h"
#include "viewer/ui/framing.h"

typedef struct renderer {
    GLuint program;
    shapes batch;
    size_t names_left_out; /* of the last picture, for want of room */
} renderer;

typedef struct shot {
    camera view;
    stage floor;
    float floor_radius; /* 0 for one that suits a single model */
    bool mesh, bones, names, bounds, grid;
} shot;

bool renderer_open(renderer *drawing);
void renderer_close(renderer *drawing);

/* What the options ask to see, from framing_first_camera; it is not yet framed. */
shot shot_from_settings(const scene *shown);

/* Fills the bound framebuffer, which needs depth and stencil. */
void renderer_draw(renderer *drawing, const scene *shown, const posed_copies *copies,
                   const shot *taken, int width, int height);

#endif

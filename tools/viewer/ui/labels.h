/* Bone names, in a column on each side of the character, with a line to each joint. */
#ifndef VIEWER_LABELS_H
#define VIEWER_LABELS_H

#include "viewer/app/scene.h"
#include "viewer/gl/shapes.h"

/* The share of the width of a picture of this size that is left between the columns. */
float labels_free_share(const scene *shown, int width, int height);

/* Draws over a picture of this size in pixels, and returns how many names found no room. */
size_t labels_draw(shapes *batch, const scene *shown, const mat4 *view_projection, int width,
                   int height);

#endif

/* What is drawn around a model. Each adds to a batch, in the world. */
#ifndef VIEWER_GUIDES_H
#define VIEWER_GUIDES_H

#include "viewer/app/scene.h"
#include "viewer/gl/shapes.h"

/* One of eight. */
osn_vec3 guides_corner(const osn_box *box, int index);

/* Lines. The grid fades out toward `radius`. */
void guides_grid(shapes *batch, osn_vec3 centre, float radius);
void guides_box(shapes *batch, osn_box box);
void guides_bone_lines(shapes *batch, const scene *shown, const posed_copies *copies);

/* Triangles, shaded by `light`, for a model whose longest side is `size`. */
void guides_bones(shapes *batch, const scene *shown, const posed_copies *copies, float size,
                  osn_vec3 light);

#endif

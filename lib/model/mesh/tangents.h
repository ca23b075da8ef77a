/* Tangents for normal maps. As in Ogre and in glTF, a tangent points along u, and
 * w * cross(normal, tangent) points up the image. */
#ifndef OSN_MODEL_MESH_TANGENTS_H
#define OSN_MODEL_MESH_TANGENTS_H

#include "base/internal.h"

#include <ossein/mesh.h>

/* Completes `tangents`, four floats for each of the target's vertices. One that is zero is made
 * from the coordinates of `uv_set`, and so is a w of zero. All then have length 1, and a w of 1 or
 * -1. */
OSN_INTERNAL bool osn_mesh_tangents(const osn_mesh *mesh, int target, uint32_t uv_set,
                                    float *tangents, osn_error *error);

#endif

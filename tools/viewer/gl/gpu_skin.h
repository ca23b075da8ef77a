/* One set of an entity's vertices, as shaders/skinning.vert takes it. */
#ifndef VIEWER_GPU_SKIN_H
#define VIEWER_GPU_SKIN_H

#include "viewer/app/posed_copies.h"
#include "viewer/gl/gl.h"

#include <ossein/gpu.h>

/* The shader's lists take the texture units below this one. */
enum { GPU_SKIN_FREE_UNIT = 3 };

typedef struct gpu_skin gpu_skin;

/* The target must have vertices. It borrows the entity, whose mesh must not change. */
gpu_skin *gpu_skin_create(const osn_entity *entity, int target);
void gpu_skin_destroy(gpu_skin *skin);

/* Binds the vertices and the entity's morph and poses for `program`, which must be in use. */
void gpu_skin_bind(gpu_skin *skin, GLuint program);

/* Sends the palettes of as many copies, from `first` on, as one texture holds. Returns how many:
 * the instances to draw. */
size_t gpu_skin_send_palettes(gpu_skin *skin, const posed_copies *copies, size_t first);

/* Chooses the set of texture coordinates, while the skin is bound. */
void gpu_skin_use_coordinates(gpu_skin *skin, uint32_t set);

#endif

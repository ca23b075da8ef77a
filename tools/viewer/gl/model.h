/* A mesh on the GPU: its vertices, and each submesh's indices, colour and texture. */
#ifndef VIEWER_MODEL_H
#define VIEWER_MODEL_H

#include "viewer/app/source.h"
#include "viewer/gl/gpu_skin.h"

typedef struct model model;

/* Borrows the entity, whose mesh is the source's. */
model *model_create(source *from, const osn_entity *entity);
void model_destroy(model *shown);

/* `program` is gl_mesh_program's, in use. Draws either the blended parts or the others. */
void model_draw(const model *shown, GLuint program, const posed_copies *copies, bool blended);

#endif

/* A model's images on the GPU, each loaded once. Start from {0}. */
#ifndef VIEWER_TEXTURES_H
#define VIEWER_TEXTURES_H

#include "viewer/app/source.h"
#include "viewer/gl/gl.h"

typedef struct textures {
    struct texture *items;
    size_t count;
} textures;

/* 0 if the look has no texture, or after one warning if that cannot be loaded. */
GLuint textures_get(textures *loaded, source *from, const source_look *look);

void textures_clear(textures *loaded);

#endif

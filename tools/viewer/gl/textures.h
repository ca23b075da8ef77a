/* A model's images on the GPU, each loaded once. Start from {0}. */
#ifndef VIEWER_TEXTURES_H
#define VIEWER_TEXTURES_H

#include "viewer/gl/gl.h"

#include <ossein/material.h>

typedef struct textures {
    struct texture *items;
    size_t count;
} textures;

/* 0 for a NULL file, or after one warning if it cannot be decoded. The file must outlive the set.
 */
GLuint textures_get(textures *loaded, const osn_image_file *file);

void textures_clear(textures *loaded);

#endif

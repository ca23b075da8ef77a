/* The user's file with all that it links, in any format that `convert` reads. */
#ifndef VIEWER_SOURCE_H
#define VIEWER_SOURCE_H

#include "common/input.h"
#include "viewer/app/material.h"
#include "viewer/app/watch.h"

typedef struct source {
    cli_input input;
    struct osn_import *import; /* NULL for Ogre's own formats */
    material_library materials;
    watch files;
} source;

/* How a submesh looks. It lasts as long as the source. */
typedef struct source_look {
    bool known; /* false for a material that no script has */
    material_look material;
    const void *embedded; /* the texture's file, if the imported one holds it */
    size_t embedded_size;
} source_look;

/* On failure there is nothing to close. */
bool source_open(source *opened, const char *path);
void source_close(source *opened);

source_look source_submesh_look(source *opened, size_t submesh);

/* Reads a script or a texture from beside the file or from a --path, and watches it if beside. */
bool source_read(source *opened, const char *name, osn_bytes *bytes, osn_error *error);

#endif

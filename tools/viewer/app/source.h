/* A file of the user's with all that it links, in any format that `convert` reads. */
#ifndef VIEWER_SOURCE_H
#define VIEWER_SOURCE_H

#include "common/files/input.h"
#include "viewer/app/watch.h"

#include <ossein/material.h>

typedef struct source {
    cli_input input;
    bool imported;
    osn_materials *materials; /* NULL without a mesh */
} source;

/* Adds every file that it reads to `files`. On failure closing is harmless. */
bool source_open(source *opened, const char *path, watch *files);
void source_close(source *opened);

#endif

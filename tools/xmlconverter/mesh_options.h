/* What -merge and -x do to a mesh. They print their own errors. */
#ifndef XMLCONVERTER_MESH_OPTIONS_H
#define XMLCONVERTER_MESH_OPTIONS_H

#include <ossein/mesh.h>

/* Makes one set of texture coordinates, with the lower number, out of two. */
bool merge_texcoords(osn_mesh *mesh, uint32_t first, uint32_t second);

/* Gives each submesh at most `count` of its vertices, far apart, as its extreme points. */
bool choose_extremes(osn_mesh *mesh, size_t count);

#endif

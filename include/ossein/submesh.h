/* A part of a mesh with one material. It belongs to its mesh and lasts as long as the mesh's
 * contents do; changing it is an edit of the mesh. */
#ifndef OSSEIN_SUBMESH_H
#define OSSEIN_SUBMESH_H

#include <ossein/geometry.h>

OSN_BEGIN_DECLS

typedef struct osn_submesh osn_submesh;

/* The numbers that a .mesh file stores. Patches of n control points, up to 32, are
 * OSN_OPERATION_PATCHES + n - 1. OSN_OPERATION_ADJACENCY may be added to a list or strip of lines
 * or triangles. */
typedef enum osn_operation {
    OSN_OPERATION_POINT_LIST = 1,
    OSN_OPERATION_LINE_LIST,
    OSN_OPERATION_LINE_STRIP,
    OSN_OPERATION_TRIANGLE_LIST,
    OSN_OPERATION_TRIANGLE_STRIP,
    OSN_OPERATION_TRIANGLE_FAN,
    OSN_OPERATION_PATCHES,
    OSN_OPERATION_ADJACENCY = 64
} osn_operation;

/* Old Ogre versions let a submesh choose a texture for its material. */
typedef struct osn_texture_alias {
    const char *alias, *texture;
} osn_texture_alias;

/* A name such as "triangle_list". Static; NULL for a number that is no operation. */
OSN_API const char *osn_operation_name(osn_operation operation);

/* The name is "" if it has none, and need not be unique. */
OSN_API const char *osn_submesh_name(const osn_submesh *submesh);
OSN_API bool osn_submesh_set_name(osn_submesh *submesh, const char *name, osn_error *error);
OSN_API const char *osn_submesh_material(const osn_submesh *submesh);
OSN_API bool osn_submesh_set_material(osn_submesh *submesh, const char *material, osn_error *error);

/* The vertices that it draws, its own or the shared ones, and their target. */
OSN_API osn_geometry *osn_submesh_geometry(const osn_submesh *submesh);
OSN_API int osn_submesh_target(const osn_submesh *submesh);

/* A triangle list at first. */
OSN_API osn_operation osn_submesh_operation(const osn_submesh *submesh);
OSN_API bool osn_submesh_set_operation(osn_submesh *submesh, osn_operation operation);

/* Indices at a level of detail: 0 is full detail. Each is below the vertex count. A submesh with
 * none at level 0 draws its vertices in order. A level that names another mesh has none. */
OSN_API size_t osn_submesh_index_count(const osn_submesh *submesh, size_t level);
OSN_API const uint32_t *osn_submesh_indices(const osn_submesh *submesh, size_t level);
OSN_API bool osn_submesh_set_indices(osn_submesh *submesh, size_t level, const uint32_t *indices,
                                     size_t count, osn_error *error);

/* Level 0 as a triangle list, whether it is a list, a strip or a fan, with indices or without.
 * Returns how many triangles there are, none for points and lines, and unless `indices` is NULL
 * writes three for each. */
OSN_API size_t osn_submesh_triangles(const osn_submesh *submesh, uint32_t *indices);

/* Points by which Ogre sorts transparent submeshes. */
OSN_API size_t osn_submesh_extreme_count(const osn_submesh *submesh);
OSN_API const osn_vec3 *osn_submesh_extremes(const osn_submesh *submesh);
OSN_API bool osn_submesh_set_extremes(osn_submesh *submesh, const osn_vec3 *points, size_t count,
                                      osn_error *error);

OSN_API size_t osn_submesh_alias_count(const osn_submesh *submesh);
OSN_API osn_texture_alias osn_submesh_alias(const osn_submesh *submesh, size_t index);
OSN_API bool osn_submesh_add_alias(osn_submesh *submesh, const char *alias, const char *texture,
                                   osn_error *error);

OSN_END_DECLS
#endif

/* A mesh: vertices, submeshes, levels of detail, poses, vertex animations and a skeleton link.
 *
 * A target names a set of vertices: 0 the shared ones, else a submesh's index + 1.
 *
 * An edit needs the mesh alone. Skinning works from a baked copy, which an edit does not change.
 * Reloading through a manager replaces the contents, and ends every pointer borrowed from them. */
#ifndef OSSEIN_MESH_H
#define OSSEIN_MESH_H

#include <ossein/file.h>
#include <ossein/submesh.h>

OSN_BEGIN_DECLS

typedef struct osn_mesh osn_mesh;

enum { OSN_NO_POSE = -1, OSN_MAX_POSES = 65536, OSN_MAX_SUBMESHES = 65535, OSN_MAX_LODS = 65535 };

/* In place of a submesh's own vertex count. */
#define OSN_SHARED_VERTICES SIZE_MAX

/* Offsets for some of one target's vertices, such as a smile. */
typedef struct osn_pose {
    const char *name; /* need not be unique; may be "" */
    int target;
    size_t count;
    const uint32_t *vertices;
    const osn_vec3 *offsets;
    const osn_vec3 *normals; /* the posed normals themselves, or NULL */
} osn_pose;

/* A level of detail. */
typedef struct osn_lod {
    float value;           /* where it starts: a distance, or what the strategy measures */
    const char *mesh_name; /* another mesh to draw, or NULL when submeshes have indices for it */
} osn_lod;

typedef struct osn_bounds {
    osn_box box;
    float radius; /* about the origin */
} osn_bounds;

/* An empty mesh with one reference. `name` is for messages, and may be NULL. */
OSN_API osn_mesh *osn_mesh_create(const char *name, const osn_options *options, osn_error *error);

/* A deep copy that links to the same skeleton. NULL `options` keeps the source's. */
OSN_API osn_mesh *osn_mesh_clone(const osn_mesh *source, const osn_options *options,
                                 osn_error *error);

/* Any thread. Retain returns its argument. */
OSN_API osn_mesh *osn_mesh_retain(osn_mesh *mesh);
OSN_API void osn_mesh_release(osn_mesh *mesh);

OSN_API const char *osn_mesh_name(const osn_mesh *mesh);

/* Bytes held by the editable data, without the skeleton. */
OSN_API size_t osn_mesh_memory(const osn_mesh *mesh);

/* Checks what single edits cannot: that vertices have positions, that morph keys have their
 * target's vertex count, and that pose keys name poses of their own target. A mesh that was read
 * has passed, and one that fails can be neither written nor skinned. */
OSN_API bool osn_mesh_check(const osn_mesh *mesh, osn_error *error);

/* Files: .mesh and .mesh.xml, under the rules of ossein/file.h and as for a skeleton. Any thread.
 * The skeleton link is left unresolved: load through a manager to have it found. */

OSN_API osn_mesh *osn_mesh_read(const void *data, size_t size, const char *name,
                                const osn_options *options, osn_error *error);
OSN_API osn_mesh *osn_mesh_load(const char *path, const osn_options *options, osn_error *error);
OSN_API bool osn_mesh_write(const osn_mesh *mesh, const osn_write_options *options,
                            osn_bytes *bytes, osn_error *error);
OSN_API bool osn_mesh_save(const osn_mesh *mesh, const char *path, const osn_write_options *options,
                           osn_error *error);

/* The format that it was read from. */
OSN_API osn_file_format osn_mesh_format(const osn_mesh *mesh);

/* Vertices and submeshes. New vertices have no attributes. */

/* Fails if there are shared vertices already. */
OSN_API osn_geometry *osn_mesh_add_shared_geometry(osn_mesh *mesh, size_t vertex_count,
                                                   osn_error *error);

/* With OSN_SHARED_VERTICES as the count, the shared vertices must exist. */
OSN_API osn_submesh *osn_mesh_add_submesh(osn_mesh *mesh, const char *material, size_t vertex_count,
                                          osn_error *error);

OSN_API size_t osn_mesh_submesh_count(const osn_mesh *mesh);
OSN_API osn_submesh *osn_mesh_submesh(const osn_mesh *mesh, size_t index);
OSN_API osn_submesh *osn_mesh_find_submesh(const osn_mesh *mesh, const char *name); /* the first */

/* Targets run from 0 to the submesh count. NULL for 0 without shared vertices, and for a submesh
 * that draws the shared ones. */
OSN_API osn_geometry *osn_mesh_geometry(const osn_mesh *mesh, int target);

/* The skeleton. */

/* The name that a file gives, or NULL without a link; and the skeleton, or NULL until resolved. */
OSN_API const char *osn_mesh_skeleton_name(const osn_mesh *mesh);
OSN_API osn_skeleton *osn_mesh_skeleton(const osn_mesh *mesh);

/* Retains `skeleton`. A NULL `name` takes the skeleton's, a NULL `skeleton` leaves the link
 * unresolved, and both NULL remove it. `name` may be the one that is there. */
OSN_API bool osn_mesh_set_skeleton(osn_mesh *mesh, const char *name, osn_skeleton *skeleton,
                                   osn_error *error);

/* Poses, by the index that pose keys use. */

/* Both copy the pose and sort it by vertex; of a vertex given twice the last stays. Adding returns
 * the index, or OSN_NO_POSE. */
OSN_API int osn_mesh_add_pose(osn_mesh *mesh, const osn_pose *pose, osn_error *error);
OSN_API bool osn_mesh_set_pose(osn_mesh *mesh, int index, const osn_pose *pose, osn_error *error);

/* Keys lose their references to it, and follow the later poses down. False if there is none. */
OSN_API bool osn_mesh_remove_pose(osn_mesh *mesh, int index);

OSN_API int osn_mesh_pose_count(const osn_mesh *mesh);
OSN_API const osn_pose *osn_mesh_pose(const osn_mesh *mesh, int index);
OSN_API int osn_mesh_find_pose(const osn_mesh *mesh, const char *name); /* the first, or none */

/* Animations, as for a skeleton. They hold morph and pose tracks, on targets that have vertices. */

OSN_API osn_animation *osn_mesh_add_animation(osn_mesh *mesh, const char *name, float length,
                                              osn_error *error);
OSN_API osn_animation *osn_mesh_copy_animation(osn_mesh *mesh, const osn_animation *source,
                                               const char *name, osn_error *error);
OSN_API size_t osn_mesh_animation_count(const osn_mesh *mesh);
OSN_API osn_animation *osn_mesh_animation(const osn_mesh *mesh, size_t index);
OSN_API osn_animation *osn_mesh_find_animation(const osn_mesh *mesh, const char *name);
OSN_API bool osn_mesh_remove_animation(osn_mesh *mesh, const char *name);

/* Levels of detail. Level 0 is the mesh itself, so the count is at least 1. */

OSN_API size_t osn_mesh_lod_count(const osn_mesh *mesh);
OSN_API osn_lod osn_mesh_lod(const osn_mesh *mesh, size_t level);

/* Appends a level. Without a `mesh_name`, fill it with osn_submesh_set_indices. */
OSN_API bool osn_mesh_add_lod(osn_mesh *mesh, float value, const char *mesh_name, osn_error *error);
OSN_API bool osn_mesh_set_lod_value(osn_mesh *mesh, size_t level, float value);
OSN_API void osn_mesh_remove_lods(osn_mesh *mesh);

/* Ogre's name for what the values measure: "distance_sphere" at first. */
OSN_API const char *osn_mesh_lod_strategy(const osn_mesh *mesh);
OSN_API bool osn_mesh_set_lod_strategy(osn_mesh *mesh, const char *strategy, osn_error *error);

/* Bounds and edge lists. */

/* The stored bounds, or without any those of the vertices. Setting NULL drops the stored ones. */
OSN_API osn_bounds osn_mesh_bounds(const osn_mesh *mesh);
OSN_API bool osn_mesh_has_stored_bounds(const osn_mesh *mesh);
OSN_API bool osn_mesh_set_bounds(osn_mesh *mesh, const osn_bounds *bounds);

/* Ogre's stencil shadow data, which a binary file may hold. It is written back, and follows moved
 * vertices. Changing indices, operations, submeshes or levels of detail drops it. */
OSN_API bool osn_mesh_has_edge_lists(const osn_mesh *mesh);
OSN_API void osn_mesh_remove_edge_lists(osn_mesh *mesh);

OSN_END_DECLS
#endif

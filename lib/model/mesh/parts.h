/* What the files of the mesh model share with each other and with the readers and writers. */
#ifndef OSN_MODEL_MESH_PARTS_H
#define OSN_MODEL_MESH_PARTS_H

#include "model/mesh/mesh.h"

/* Vertex types. */

/* Components that the type lacks decode as 0, 0, 0, 1. Encoding rounds and clamps. */
void osn_vertex_decode(osn_vertex_type type, const unsigned char *bytes, double values[4]);
void osn_vertex_encode(osn_vertex_type type, const double values[4], unsigned char *bytes);

/* The size of the numbers whose bytes a change of byte order reverses. */
size_t osn_vertex_type_unit(osn_vertex_type type);

static inline osn_vertex_type osn_float_type(size_t components) {
    return (osn_vertex_type)(OSN_VERTEX_FLOAT1 + components - 1);
}

/* Doubles and 32-bit integers. */
static inline bool osn_vertex_type_exceeds_float(osn_vertex_type type) {
    return (type >= OSN_VERTEX_DOUBLE1 && type <= OSN_VERTEX_DOUBLE4) ||
           (type >= OSN_VERTEX_INT1 && type <= OSN_VERTEX_UINT4);
}

static inline bool osn_is_blend_semantic(osn_semantic semantic) {
    return semantic == OSN_SEMANTIC_BLEND_WEIGHTS || semantic == OSN_SEMANTIC_BLEND_INDICES;
}

static inline bool osn_is_colour_semantic(osn_semantic semantic) {
    return semantic == OSN_SEMANTIC_DIFFUSE || semantic == OSN_SEMANTIC_SPECULAR;
}

/* Geometry. */

static inline unsigned char *osn_element_bytes(const osn_geometry *geometry,
                                               const osn_vertex_element *element, size_t vertex) {
    const osn_buffer_record *buffer = &geometry->buffers[element->buffer];
    return buffer->data + vertex * buffer->stride + element->offset;
}

osn_geometry *osn_geometry_new(osn_mesh *mesh, size_t vertex_count, osn_error *error);
void osn_geometry_free(osn_geometry *geometry);

/* The position of one vertex, or zero without positions. */
osn_vec3 osn_geometry_position(const osn_geometry *geometry, size_t vertex);

/* As osn_geometry_add_buffer, for readers: any value is let in, and the mesh's bounds stay. */
bool osn_geometry_attach(osn_geometry *geometry, const osn_vertex_element *elements, size_t count,
                         const void *data, size_t stride, osn_error *error);

/* The first vertex at which the attribute is not finite as a float, or OSN_ABSENT. */
size_t osn_geometry_find_non_finite(const osn_geometry *geometry,
                                    const osn_vertex_element *element);

/* Fails, naming it, for an assignment that the geometry cannot have. */
bool osn_assignment_check(const osn_bone_assignment *assignment, size_t vertex_count,
                          osn_error *error);

/* Submeshes and levels of detail. */

enum { OSN_MAX_PATCH_POINTS = 32 };

void osn_submesh_free(osn_submesh *submesh);
size_t osn_submesh_vertex_count(const osn_submesh *submesh);

/* Fails, naming it, for an index outside the vertices. Marks the list wide if it must be. */
bool osn_index_list_check(osn_index_list *list, size_t vertex_count, osn_error *error);

/* NULL if the submesh has no indices at this level, which is at least 1. */
const osn_lod_part *osn_lod_find_part(const osn_submesh *submesh, size_t level);

/* The list that a part's range lies in. */
const osn_index_list *osn_lod_part_list(const osn_submesh *submesh, const osn_lod_part *part);

/* Takes over the list if it succeeds. */
bool osn_lod_set_list(osn_submesh *submesh, size_t level, osn_index_list list, osn_error *error);

/* The mesh. */

/* The bounds of the vertices, whatever is stored. */
osn_bounds osn_mesh_measure(const osn_mesh *mesh);

void osn_mesh_mark_vertices_moved(osn_mesh *mesh);
void osn_mesh_free_poses(osn_mesh *mesh);

/* Fails, saying why, for a target that has no vertices. */
osn_geometry *osn_mesh_require_geometry(const osn_mesh *mesh, int target, osn_error *error);

/* Fails, saying why, unless the pose exists and is on this target. */
bool osn_mesh_check_pose_ref(const osn_mesh *mesh, uint32_t pose, int target, osn_error *error);

/* Whether it is a morph track, and some key has normals. */
bool osn_track_morphs_normals(const osn_track *track);

/* "the shared vertices" or "submesh 3", for messages. */
typedef struct osn_target_text {
    char text[24];
} osn_target_text;
osn_target_text osn_target_describe(int target);

/* Replaces a name that the mesh owns, after checking its length. */
bool osn_mesh_set_string(osn_mesh *mesh, char **slot, const char *what, const char *text,
                         osn_error *error);

bool osn_points_are_finite(const osn_vec3 *points, size_t count);

/* Works out which vertices the edge lists that were just read stand for, and checks every index. */
bool osn_mesh_bind_edge_lists(osn_mesh *mesh, osn_error *error);

/* Gives the groups of a list their triangle ranges, which version 1.30 does not store. */
bool osn_edge_list_group_triangles(osn_edge_list *list, const osn_env *env, osn_error *error);

/* The triangle's plane for the vertices as they are now. */
void osn_edge_triangle_plane(const osn_mesh *mesh, const osn_edge_triangle *triangle,
                             float plane[4]);

#endif

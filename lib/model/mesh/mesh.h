/* The inside of a mesh. */
#ifndef OSN_MODEL_MESH_H
#define OSN_MODEL_MESH_H

#include "model/skeleton/skeleton.h"

#include <ossein/mesh.h>

typedef struct osn_buffer_record {
    unsigned char *data;
    uint32_t stride, binding;
    size_t bytes; /* allocated */
} osn_buffer_record;

struct osn_geometry {
    osn_mesh *mesh;
    size_t vertex_count;
    osn_vertex_element *elements;
    size_t element_count, element_capacity;
    osn_buffer_record *buffers; /* each has at least one element */
    size_t buffer_count, buffer_capacity;
    osn_bone_assignment *assignments;
    size_t assignment_count, assignment_capacity;
};

typedef struct osn_index_list {
    uint32_t *items;
    size_t count;
    bool wide; /* a file stores them in 32 bits */
} osn_index_list;

struct osn_submesh {
    osn_mesh *mesh;
    size_t index;
    char *name, *material;  /* the name may be NULL */
    osn_geometry *geometry; /* its own, or NULL */
    osn_operation operation;
    osn_index_list indices;
    osn_vec3 *extremes;
    size_t extreme_count;
    osn_texture_alias *aliases;
    size_t alias_count, alias_capacity;
};

/* One submesh at one level of detail: a range of its own list, or of an earlier level's. */
typedef struct osn_lod_part {
    uint32_t submesh;      /* first, for osn_first_at_least */
    uint32_t source_level; /* the level that has the list, or 0 for this one */
    size_t first, count;
    osn_index_list list;
} osn_lod_part;

typedef struct osn_lod_record {
    float value;
    char *mesh_name;
    osn_lod_part *parts; /* sorted by submesh; one that is absent has no indices */
    size_t part_count, part_capacity;
} osn_lod_record;

typedef struct osn_edge_triangle {
    uint32_t index_set, vertex_set, vertices[3], welded[3];
    float plane[4];
} osn_edge_triangle;

typedef struct osn_edge {
    uint32_t triangles[2], vertices[2], welded[2];
    bool open; /* it has no second triangle */
} osn_edge;

typedef struct osn_edge_group {
    uint32_t vertex_set, first_triangle, triangle_count;
    osn_edge *edges;
    size_t edge_count;
} osn_edge_group;

typedef struct osn_edge_list {
    uint32_t level;
    bool manual, closed;
    osn_edge_triangle *triangles;
    size_t triangle_count;
    osn_edge_group *groups;
    size_t group_count;
} osn_edge_list;

/* What a reload exchanges, along with the animations. */
typedef struct osn_mesh_contents {
    osn_origin origin;
    osn_geometry *shared;
    osn_submesh **submeshes;
    size_t submesh_count, submesh_capacity;

    char *skeleton_name;
    osn_skeleton *skeleton;
    bool skeleton_from_file; /* as a manager loaded it; a reload keeps any other */

    osn_pose *poses;
    size_t pose_count, pose_capacity;
    size_t file_pose_count; /* the first so many are as a manager loaded them */
    osn_names pose_names;

    char *lod_strategy;   /* NULL for the default */
    osn_lod_record *lods; /* from level 1 on */
    size_t lod_count, lod_capacity;

    bool has_bounds;
    osn_bounds bounds;

    osn_edge_list *edge_lists;
    size_t edge_list_count, edge_list_capacity;
    int *edge_targets; /* for each vertex set that the lists may name */
    size_t edge_target_count;
    bool vertices_moved; /* since the edge lists' planes were worked out */
} osn_mesh_contents;

/* The start of the copy that skinning bakes: all that the model needs to know of it. */
typedef struct osn_baked_header {
    osn_shared shared;
    size_t bytes;
} osn_baked_header;

struct osn_mesh {
    osn_env env;
    char *name;
    osn_mesh_contents contents;
    osn_animation_list animations;

    atomic_size_t references;
    atomic_bool stale; /* every edit sets it; skinning clears it when it makes `baked` */
    atomic_flag publishing;
    _Atomic(osn_baked_header *) baked; /* the mesh holds one reference, and drops it as it ends */
};

/* Must follow every edit, so that the baked copy is made again. */
void osn_mesh_touch(osn_mesh *mesh);

/* Any thread. */
size_t osn_mesh_references(const osn_mesh *mesh);

/* Exchanges the contents and animations of two meshes that have the same allocator. Names, options,
 * references, `stale` and `baked` stay. A second call undoes it. */
void osn_mesh_swap(osn_mesh *a, osn_mesh *b);

/* For reloading; it lives in lib/skinning. Swaps with `fresh` and renews the baked copy. On
 * failure both are as they were. The caller then releases `fresh`. */
bool osn_mesh_replace(osn_mesh *mesh, osn_mesh *fresh, osn_error *error);

#endif

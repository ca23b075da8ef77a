/* What the binary and the XML reader of meshes share. Failures go to the task. */
#ifndef OSN_FORMATS_MESH_BUILDER_H
#define OSN_FORMATS_MESH_BUILDER_H

#include "formats/io/task.h"
#include "model/mesh/parts.h"

/* Gathers a pose or a track, so that each reaches the model in one call and is sorted once. */
typedef struct osn_mesh_build {
    osn_task *task;
    osn_mesh *mesh;
    osn_buffer vertices, points, normals, refs, keys;

    char *pose_name;
    osn_track *track;
    int target; /* of the pose or the track */
    size_t vertex_count;
    bool pose_has_normals;
    bool needs_repair; /* some face or bone assignment names a vertex that is not there */
    size_t key_points, key_normals, key_refs; /* bytes that earlier keys took */
} osn_mesh_build;

void osn_build_begin(osn_mesh_build *build, osn_task *task, osn_mesh *mesh);
void osn_build_end(osn_mesh_build *build);

/* Fails if the buffer could not grow. */
bool osn_build_has_memory(osn_mesh_build *build, const osn_buffer *buffer);

/* Adds a buffer. An attribute that is there twice takes the next free index, so `elements` may
 * change. */
bool osn_build_buffer(osn_mesh_build *build, osn_geometry *geometry, osn_vertex_element *elements,
                      size_t count, const void *data, size_t stride);

/* Warns that `what`, such as "a face", names a vertex past the target's. Ending the build then
 * calls osn_build_repair, which leaves all such out. */
void osn_build_missing_vertex(osn_mesh_build *build, const char *what, int target, uint32_t vertex,
                              size_t vertex_count);
void osn_build_repair(osn_mesh_build *build);

/* Warns so of a list of indices, and marks it wide if it must be. */
void osn_build_check_indices(osn_mesh_build *build, const osn_submesh *submesh,
                             osn_index_list *list);

/* Until the vertices are `counted`, checking the assignment's vertex is left to the caller. */
void osn_build_assignment(osn_mesh_build *build, int target, const osn_bone_assignment *assignment,
                          bool counted);

/* NULL, with a failure that mentions `what`, if there is no such submesh. */
osn_submesh *osn_build_submesh(osn_mesh_build *build, uint32_t index, const char *what);

void osn_build_submesh_name(osn_mesh_build *build, uint32_t index, const char *name);
void osn_build_extremes(osn_mesh_build *build, osn_submesh *submesh); /* from `points` */

/* Appends to the last level of detail, and takes over the part's list even if it fails. */
void osn_build_lod_part(osn_mesh_build *build, osn_lod_part part);

void osn_build_pose_begin(osn_mesh_build *build, const char *name, int target);
void osn_build_pose_offset(osn_mesh_build *build, uint32_t vertex, osn_vec3 offset,
                           const osn_vec3 *normal);
void osn_build_pose_end(osn_mesh_build *build);

/* A key takes the points, normals and pose references that were added since the last one. */
void osn_build_track_begin(osn_mesh_build *build, osn_animation *animation, osn_track_kind kind,
                           int target);
void osn_build_pose_ref(osn_mesh_build *build, uint32_t pose, float influence);
void osn_build_key(osn_mesh_build *build, float time);
void osn_build_track_end(osn_mesh_build *build);

/* For writers. Levels of detail that share indices, or lack them, can take far more room in a file
 * than in memory: this fails once the file is past the size that could be read back. */
bool osn_mesh_can_grow(osn_task *task, const osn_buffer *file);

static inline void osn_append_vec3(osn_buffer *buffer, osn_vec3 value) {
    osn_buffer_append(buffer, &value, sizeof value);
}

#endif

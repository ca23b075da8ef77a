/* The bytes that a mesh holds. */
#include "model/mesh/parts.h"

#include <string.h>

static size_t string_memory(const char *text) {
    return text ? strlen(text) + 1 : 0;
}

static size_t geometry_memory(const osn_geometry *geometry) {
    if (!geometry)
        return 0;
    size_t bytes = sizeof *geometry + geometry->element_capacity * sizeof *geometry->elements +
                   geometry->buffer_capacity * sizeof *geometry->buffers +
                   geometry->assignment_capacity * sizeof *geometry->assignments;
    for (size_t i = 0; i < geometry->buffer_count; i++)
        bytes += geometry->buffers[i].bytes;
    return bytes;
}

static size_t submesh_memory(const osn_submesh *submesh) {
    size_t bytes = sizeof *submesh + string_memory(submesh->name) +
                   string_memory(submesh->material) + geometry_memory(submesh->geometry) +
                   submesh->indices.count * sizeof(uint32_t) +
                   submesh->extreme_count * sizeof *submesh->extremes +
                   submesh->alias_capacity * sizeof *submesh->aliases;
    for (size_t i = 0; i < submesh->alias_count; i++)
        bytes +=
            string_memory(submesh->aliases[i].alias) + string_memory(submesh->aliases[i].texture);
    return bytes;
}

static size_t pose_memory(const osn_pose *pose) {
    size_t vectors = pose->normals ? 2 : 1;
    return string_memory(pose->name) +
           pose->count * (sizeof(uint32_t) + vectors * sizeof(osn_vec3));
}

static size_t lod_memory(const osn_lod_record *record) {
    size_t bytes = string_memory(record->mesh_name) + record->part_capacity * sizeof *record->parts;
    for (size_t i = 0; i < record->part_count; i++)
        bytes += record->parts[i].list.count * sizeof(uint32_t);
    return bytes;
}

static size_t edge_list_memory(const osn_edge_list *list) {
    size_t bytes =
        list->triangle_count * sizeof *list->triangles + list->group_count * sizeof *list->groups;
    for (size_t i = 0; i < list->group_count; i++)
        bytes += list->groups[i].edge_count * sizeof(osn_edge);
    return bytes;
}

size_t osn_mesh_memory(const osn_mesh *mesh) {
    const osn_mesh_contents *contents = &mesh->contents;
    size_t bytes = sizeof *mesh + string_memory(mesh->name) +
                   string_memory(contents->skeleton_name) + string_memory(contents->lod_strategy) +
                   geometry_memory(contents->shared) + osn_names_memory(&contents->pose_names) +
                   osn_animation_list_memory(&mesh->animations) +
                   contents->submesh_capacity * sizeof *contents->submeshes +
                   contents->pose_capacity * sizeof *contents->poses +
                   contents->lod_capacity * sizeof *contents->lods +
                   contents->edge_list_capacity * sizeof *contents->edge_lists;
    if (contents->edge_targets)
        bytes += (contents->submesh_count + 1) * sizeof *contents->edge_targets;
    for (size_t i = 0; i < contents->submesh_count; i++)
        bytes += submesh_memory(contents->submeshes[i]);
    for (size_t i = 0; i < contents->pose_count; i++)
        bytes += pose_memory(&contents->poses[i]);
    for (size_t i = 0; i < contents->lod_count; i++)
        bytes += lod_memory(&contents->lods[i]);
    for (size_t i = 0; i < contents->edge_list_count; i++)
        bytes += edge_list_memory(&contents->edge_lists[i]);
    return bytes;
}

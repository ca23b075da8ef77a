/* Deep copies of a mesh. Each array is counted only once it is safe to free. */
#include "model/mesh/parts.h"

#include <string.h>

/* `slot` points to the array's pointer, which ends up NULL for an empty array or a failure. */
static bool copy_array(const osn_mesh *mesh, void *slot, const void *source, size_t count,
                       size_t size, osn_error *error) {
    void *copy = count ? osn_alloc_copy(&mesh->env, source, count, size, error) : NULL;
    memcpy(slot, &copy, sizeof copy);
    return copy || !count;
}
#define COPY_ARRAY(mesh, array, source, count, error) \
    copy_array(mesh, &(array), source, count, sizeof *(array), error)

static bool copy_geometry(osn_geometry *to, const osn_geometry *from, osn_error *error) {
    const osn_mesh *mesh = to->mesh;
    if (!COPY_ARRAY(mesh, to->elements, from->elements, from->element_count, error) ||
        !COPY_ARRAY(mesh, to->buffers, from->buffers, from->buffer_count, error) ||
        !COPY_ARRAY(mesh, to->assignments, from->assignments, from->assignment_count, error))
        return false;
    to->element_count = to->element_capacity = from->element_count;
    to->assignment_count = to->assignment_capacity = from->assignment_count;
    to->buffer_capacity = from->buffer_count;
    for (; to->buffer_count < from->buffer_count; to->buffer_count++) {
        osn_buffer_record *buffer = &to->buffers[to->buffer_count];
        buffer->bytes = to->vertex_count * buffer->stride;
        buffer->data = osn_alloc_copy(&mesh->env, buffer->data, buffer->bytes, 1, error);
        if (!buffer->data)
            return false;
    }
    return true;
}

static bool copy_submesh(osn_mesh *mesh, const osn_submesh *from, osn_error *error) {
    size_t vertex_count = from->geometry ? from->geometry->vertex_count : OSN_SHARED_VERTICES;
    osn_submesh *to = osn_mesh_add_submesh(mesh, from->material, vertex_count, error);
    if (!to)
        return false;
    to->operation = from->operation;
    to->indices.wide = from->indices.wide;
    for (size_t i = 0; i < from->alias_count; i++)
        if (!osn_submesh_add_alias(to, from->aliases[i].alias, from->aliases[i].texture, error))
            return false;
    return osn_submesh_set_name(to, osn_submesh_name(from), error) &&
           osn_submesh_set_indices(to, 0, from->indices.items, from->indices.count, error) &&
           osn_submesh_set_extremes(to, from->extremes, from->extreme_count, error) &&
           (!from->geometry || copy_geometry(to->geometry, from->geometry, error));
}

static bool copy_lod(osn_mesh *mesh, const osn_lod_record *from, osn_error *error) {
    if (!osn_mesh_add_lod(mesh, from->value, from->mesh_name, error))
        return false;
    osn_lod_record *to = &mesh->contents.lods[mesh->contents.lod_count - 1];
    if (!COPY_ARRAY(mesh, to->parts, from->parts, from->part_count, error))
        return false;
    to->part_capacity = from->part_count;
    for (; to->part_count < from->part_count; to->part_count++) {
        osn_index_list *list = &to->parts[to->part_count].list;
        if (!COPY_ARRAY(mesh, list->items, list->items, list->count, error))
            return false;
    }
    return true;
}

static bool copy_edge_list(const osn_mesh *mesh, osn_edge_list *to, const osn_edge_list *from,
                           osn_error *error) {
    *to = (osn_edge_list){
        from->level, from->manual, from->closed, NULL, from->triangle_count, NULL, 0};
    if (!COPY_ARRAY(mesh, to->triangles, from->triangles, from->triangle_count, error) ||
        !COPY_ARRAY(mesh, to->groups, from->groups, from->group_count, error))
        return false;
    for (; to->group_count < from->group_count; to->group_count++) {
        osn_edge_group *group = &to->groups[to->group_count];
        if (!COPY_ARRAY(mesh, group->edges, group->edges, group->edge_count, error))
            return false;
    }
    return true;
}

static bool copy_edge_lists(osn_mesh *mesh, const osn_mesh_contents *from, osn_error *error) {
    osn_mesh_contents *to = &mesh->contents;
    if (!from->edge_list_count)
        return true;
    if (!COPY_ARRAY(mesh, to->edge_lists, from->edge_lists, from->edge_list_count, error) ||
        !COPY_ARRAY(mesh, to->edge_targets, from->edge_targets, from->submesh_count + 1, error))
        return false;
    to->edge_target_count = from->edge_target_count;
    to->edge_list_capacity = from->edge_list_count;
    to->vertices_moved = from->vertices_moved;
    for (size_t i = 0; i < from->edge_list_count; i++)
        if (!copy_edge_list(mesh, &to->edge_lists[to->edge_list_count++], &from->edge_lists[i],
                            error))
            return false;
    return true;
}

static bool copy_contents(osn_mesh *mesh, const osn_mesh *source, osn_error *error) {
    const osn_mesh_contents *from = &source->contents;
    mesh->contents.origin = from->origin;
    mesh->contents.has_bounds = from->has_bounds;
    mesh->contents.bounds = from->bounds;
    bool ok = osn_mesh_set_skeleton(mesh, from->skeleton_name, from->skeleton, error) &&
              osn_mesh_set_lod_strategy(mesh, from->lod_strategy, error);
    if (ok && from->shared)
        ok = osn_mesh_add_shared_geometry(mesh, from->shared->vertex_count, error) &&
             copy_geometry(mesh->contents.shared, from->shared, error);
    for (size_t i = 0; ok && i < from->submesh_count; i++)
        ok = copy_submesh(mesh, from->submeshes[i], error);
    for (size_t i = 0; ok && i < from->lod_count; i++)
        ok = copy_lod(mesh, &from->lods[i], error);
    for (size_t i = 0; ok && i < from->pose_count; i++)
        ok = osn_mesh_add_pose(mesh, &from->poses[i], error) != OSN_NO_POSE;
    for (size_t i = 0; ok && i < source->animations.count; i++)
        ok = osn_mesh_copy_animation(mesh, source->animations.items[i], NULL, error);
    return ok && copy_edge_lists(mesh, from, error);
}

osn_mesh *osn_mesh_clone(const osn_mesh *source, const osn_options *options, osn_error *error) {
    osn_mesh *mesh = osn_mesh_create(source->name, options ? options : &source->env, error);
    if (mesh && copy_contents(mesh, source, error))
        return mesh;
    osn_mesh_release(mesh);
    return NULL;
}

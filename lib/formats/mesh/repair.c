/* Leaves out the faces and bone assignments that name a vertex which is not there. Ogre loads such
 * files. This runs once the whole mesh is read, as only then is every submesh's operation known. */
#include "formats/mesh/builder.h"

/* A primitive has `size` indices, and the next one starts `step` later. */
typedef struct primitive {
    size_t size, step;
    osn_operation as_list;
} primitive;

static primitive primitive_of(osn_operation operation, size_t index_count) {
    switch ((int)operation) {
    case OSN_OPERATION_POINT_LIST:
        return (primitive){1, 1, operation};
    case OSN_OPERATION_LINE_LIST:
        return (primitive){2, 2, operation};
    case OSN_OPERATION_LINE_STRIP:
        return (primitive){2, 1, OSN_OPERATION_LINE_LIST};
    case OSN_OPERATION_TRIANGLE_LIST:
        return (primitive){3, 3, operation};
    case OSN_OPERATION_TRIANGLE_STRIP:
    case OSN_OPERATION_TRIANGLE_FAN:
        return (primitive){3, 1, OSN_OPERATION_TRIANGLE_LIST};
    case OSN_OPERATION_LINE_LIST + OSN_OPERATION_ADJACENCY:
        return (primitive){4, 4, operation};
    case OSN_OPERATION_LINE_STRIP + OSN_OPERATION_ADJACENCY:
        return (primitive){4, 1, OSN_OPERATION_LINE_LIST + OSN_OPERATION_ADJACENCY};
    case OSN_OPERATION_TRIANGLE_LIST + OSN_OPERATION_ADJACENCY:
        return (primitive){6, 6, operation};
    case OSN_OPERATION_TRIANGLE_STRIP + OSN_OPERATION_ADJACENCY:
        return (primitive){index_count ? index_count : 1, index_count + 1, operation};
    default: {
        size_t points = (size_t)operation - OSN_OPERATION_PATCHES + 1;
        return (primitive){points, points, operation};
    }
    }
}

/* Gives `list` the whole primitives among `indices`, which may lie in it. `budget` counts down
 * bytes, since any number of levels of detail may share one long list. */
static bool keep_whole(osn_task *task, const osn_submesh *submesh, const uint32_t *indices,
                       size_t count, osn_index_list *list, uint64_t *budget) {
    const osn_env *env = &submesh->mesh->env;
    primitive shape = primitive_of(submesh->operation, count);
    size_t room = count < shape.size ? 0 : ((count - shape.size) / shape.step + 1) * shape.size;
    if (room > *budget / sizeof *indices)
        return osn_task_fail(task, OSN_ERROR_LIMIT,
                             "the mended indices are past the limit on a file's bytes");
    *budget -= room * sizeof *indices;
    osn_index_list kept = {osn_alloc(env, room, sizeof *indices, &task->cause), 0, list->wide};
    if (!osn_task_check(task, kept.items))
        return false;
    size_t vertex_count = osn_submesh_vertex_count(submesh);
    for (size_t start = 0; start + shape.size <= count; start += shape.step) {
        uint32_t *face =
            memcpy(kept.items + kept.count, indices + start, shape.size * sizeof *face);
        if (submesh->operation == OSN_OPERATION_TRIANGLE_FAN) {
            face[0] = indices[0];
        } else if (submesh->operation == OSN_OPERATION_TRIANGLE_STRIP && start % 2) {
            face[0] = indices[start + 1];
            face[1] = indices[start];
        }
        osn_index_list one = {face, shape.size, false};
        if (osn_index_list_check(&one, vertex_count, NULL)) {
            kept.count += shape.size;
            kept.wide |= one.wide;
        }
    }
    osn_free(env, list->items);
    *list = kept;
    return true;
}

static bool is_sound(const osn_submesh *submesh, osn_index_list *list) {
    return osn_index_list_check(list, osn_submesh_vertex_count(submesh), NULL);
}

/* Levels go from the last, since they may lie in the lists of earlier ones. */
static void repair_faces(osn_task *task, osn_mesh *mesh, bool *unsound) {
    osn_mesh_contents *contents = &mesh->contents;
    uint64_t budget = task->env.limits.file_bytes;
    for (size_t i = 0; i < contents->submesh_count; i++)
        unsound[i] = !is_sound(contents->submeshes[i], &contents->submeshes[i]->indices);
    for (size_t level = 0; level < contents->lod_count; level++)
        for (size_t i = 0; i < contents->lods[level].part_count; i++) {
            osn_lod_part *part = &contents->lods[level].parts[i];
            unsound[part->submesh] |= !is_sound(contents->submeshes[part->submesh], &part->list);
        }
    for (size_t level = contents->lod_count; level > 0; level--)
        for (size_t i = 0; i < contents->lods[level - 1].part_count; i++) {
            osn_lod_part *part = &contents->lods[level - 1].parts[i];
            const osn_submesh *submesh = contents->submeshes[part->submesh];
            if (!unsound[part->submesh])
                continue;
            if (!keep_whole(task, submesh, osn_submesh_indices(submesh, level), part->count,
                            &part->list, &budget))
                return;
            *part = (osn_lod_part){part->submesh, 0, 0, part->list.count, part->list};
        }
    for (size_t i = 0; i < contents->submesh_count; i++) {
        osn_submesh *submesh = contents->submeshes[i];
        osn_index_list *list = &submesh->indices;
        if (!unsound[i] || !keep_whole(task, submesh, list->items, list->count, list, &budget))
            continue;
        submesh->operation = primitive_of(submesh->operation, 0).as_list;
        if (osn_mesh_has_edge_lists(mesh)) {
            osn_task_warn(task, "the edge lists are left out with the faces that they describe");
            osn_mesh_remove_edge_lists(mesh);
        }
    }
}

static void repair_assignments(osn_geometry *geometry) {
    size_t kept = 0;
    for (size_t i = 0; i < geometry->assignment_count; i++)
        if (geometry->assignments[i].vertex < geometry->vertex_count)
            geometry->assignments[kept++] = geometry->assignments[i];
    geometry->assignment_count = kept;
}

void osn_build_repair(osn_mesh_build *build) {
    osn_task *task = build->task;
    osn_mesh *mesh = build->mesh;
    size_t count = mesh->contents.submesh_count;
    bool *unsound = osn_alloc(&task->env, count, sizeof *unsound, &task->cause);
    if (osn_task_check(task, unsound))
        repair_faces(task, mesh, unsound);
    osn_free(&task->env, unsound);
    for (int target = 0; (size_t)target <= count; target++)
        if (osn_mesh_geometry(mesh, target))
            repair_assignments(osn_mesh_geometry(mesh, target));
}

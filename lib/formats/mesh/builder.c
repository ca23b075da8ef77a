#include "formats/mesh/builder.h"

void osn_build_begin(osn_mesh_build *build, osn_task *task, osn_mesh *mesh) {
    osn_buffer empty = {.env = &task->env};
    *build = (osn_mesh_build){.task = task, .mesh = mesh};
    build->vertices = build->points = build->normals = build->refs = build->keys = empty;
}

void osn_build_end(osn_mesh_build *build) {
    if (build->needs_repair && !build->task->failed)
        osn_build_repair(build);
    osn_buffer_free(&build->vertices);
    osn_buffer_free(&build->points);
    osn_buffer_free(&build->normals);
    osn_buffer_free(&build->refs);
    osn_buffer_free(&build->keys);
    osn_free(&build->mesh->env, build->pose_name);
}

bool osn_build_has_memory(osn_mesh_build *build, const osn_buffer *buffer) {
    return buffer->failed ? osn_task_fail(build->task, OSN_ERROR_MEMORY, "out of memory")
                          : !build->task->failed;
}

bool osn_mesh_can_grow(osn_task *task, const osn_buffer *file) {
    if (file->size > task->env.limits.file_bytes)
        return osn_task_fail(task, OSN_ERROR_LIMIT,
                             "the levels of detail take the file past the limit of %llu bytes",
                             (unsigned long long)task->env.limits.file_bytes);
    return !task->failed && !file->failed;
}

static bool all_gathered(osn_mesh_build *build) {
    return osn_build_has_memory(build, &build->vertices) &&
           osn_build_has_memory(build, &build->points) &&
           osn_build_has_memory(build, &build->normals) &&
           osn_build_has_memory(build, &build->refs) && osn_build_has_memory(build, &build->keys);
}

static void forget_gathered(osn_mesh_build *build) {
    build->vertices.size = build->points.size = build->normals.size = 0;
    build->refs.size = build->keys.size = 0;
    build->key_points = build->key_normals = build->key_refs = 0;
}

static void renumber_if_taken(osn_task *task, const osn_geometry *geometry,
                              osn_vertex_element *elements, size_t at) {
    osn_vertex_element *element = &elements[at];
    uint32_t next = 0;
    bool taken = false;
    for (size_t i = 0; i < geometry->element_count + at; i++) {
        const osn_vertex_element *other = i < at ? &elements[i] : &geometry->elements[i - at];
        if (other->semantic != element->semantic)
            continue;
        taken |= other->index == element->index;
        next = other->index < next ? next : other->index + 1;
    }
    if (!taken || !osn_semantic_name(element->semantic))
        return;
    osn_task_warn(task, "the vertices have %s %u twice; the second becomes number %u",
                  osn_semantic_name(element->semantic), element->index, next);
    element->index = next;
}

bool osn_build_buffer(osn_mesh_build *build, osn_geometry *geometry, osn_vertex_element *elements,
                      size_t count, const void *data, size_t stride) {
    osn_task *task = build->task;
    for (size_t i = 0; i < count; i++)
        renumber_if_taken(task, geometry, elements, i);
    return osn_task_check(
        task, osn_geometry_attach(geometry, elements, count, data, stride, &task->cause));
}

void osn_build_missing_vertex(osn_mesh_build *build, const char *what, int target, uint32_t vertex,
                              size_t vertex_count) {
    osn_task_warn_as(build->task, what,
                     "%s of %s names vertex %u, but there are %zu vertices; it is left out", what,
                     osn_target_describe(target).text, vertex, vertex_count);
    build->needs_repair = true;
}

void osn_build_check_indices(osn_mesh_build *build, const osn_submesh *submesh,
                             osn_index_list *list) {
    size_t vertex_count = osn_submesh_vertex_count(submesh);
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] >= vertex_count)
            osn_build_missing_vertex(build, "a face", (int)submesh->index + 1, list->items[i],
                                     vertex_count);
        else
            list->wide |= list->items[i] > UINT16_MAX;
    }
}

void osn_build_assignment(osn_mesh_build *build, int target, const osn_bone_assignment *assignment,
                          bool counted) {
    osn_error *cause = &build->task->cause;
    osn_geometry *geometry = osn_mesh_require_geometry(build->mesh, target, cause);
    if (!geometry)
        osn_error_prefix(cause, "a bone assignment");
    else if (counted && assignment->vertex >= geometry->vertex_count)
        osn_build_missing_vertex(build, "a bone assignment", target, assignment->vertex,
                                 geometry->vertex_count);
    bool ok = geometry &&
              OSN_RESERVE(&build->mesh->env, geometry->assignments, geometry->assignment_capacity,
                          geometry->assignment_count + 1, cause);
    if (osn_task_check(build->task, ok))
        geometry->assignments[geometry->assignment_count++] = *assignment;
}

osn_submesh *osn_build_submesh(osn_mesh_build *build, uint32_t index, const char *what) {
    osn_submesh *submesh = osn_mesh_submesh(build->mesh, index);
    if (!submesh)
        osn_task_set_error(build->task, OSN_ERROR_FORMAT, "%s for submesh %u, but there are %zu",
                           what, index, osn_mesh_submesh_count(build->mesh));
    return build->task->failed ? NULL : submesh;
}

void osn_build_submesh_name(osn_mesh_build *build, uint32_t index, const char *name) {
    osn_submesh *submesh = osn_mesh_submesh(build->mesh, index);
    if (!submesh) {
        osn_task_warn(build->task,
                      "the name '%s' is for submesh %u, but there are %zu; it is left out", name,
                      index, osn_mesh_submesh_count(build->mesh));
        return;
    }
    if (submesh->name && strcmp(submesh->name, name) != 0)
        osn_task_warn(build->task, "submesh %u has two names; '%s' gives way to '%s'", index,
                      submesh->name, name);
    osn_task_check(build->task, osn_submesh_set_name(submesh, name, &build->task->cause));
}

void osn_build_extremes(osn_mesh_build *build, osn_submesh *submesh) {
    if (submesh->extreme_count)
        osn_task_warn(build->task, "submesh %zu has two lists of extremes; the last is kept",
                      submesh->index);
    if (all_gathered(build))
        osn_task_check(build->task,
                       osn_submesh_set_extremes(submesh, (const void *)build->points.data,
                                                build->points.size / sizeof(osn_vec3),
                                                &build->task->cause));
    forget_gathered(build);
}

void osn_build_lod_part(osn_mesh_build *build, osn_lod_part part) {
    osn_task *task = build->task;
    osn_mesh *mesh = build->mesh;
    osn_lod_record *record = &mesh->contents.lods[mesh->contents.lod_count - 1];
    osn_build_check_indices(build, mesh->contents.submeshes[part.submesh], &part.list);
    if (!task->failed &&
        osn_task_check(task, OSN_RESERVE(&mesh->env, record->parts, record->part_capacity,
                                         record->part_count + 1, &task->cause)))
        record->parts[record->part_count++] = part;
    else
        osn_free(&mesh->env, part.list.items);
}

static bool aim_at(osn_mesh_build *build, int target, const char *what, const char *name) {
    osn_task *task = build->task;
    const osn_geometry *geometry = osn_mesh_require_geometry(build->mesh, target, &task->cause);
    if (!geometry) {
        osn_error_prefix(&task->cause, "%s '%s'", what, name);
        return osn_task_check(task, false);
    }
    forget_gathered(build);
    build->target = target;
    build->vertex_count = geometry->vertex_count;
    return !task->failed;
}

void osn_build_pose_begin(osn_mesh_build *build, const char *name, int target) {
    build->pose_has_normals = false;
    if (aim_at(build, target, "pose", name))
        osn_task_check(build->task, osn_mesh_set_string(build->mesh, &build->pose_name, "pose",
                                                        name, &build->task->cause));
}

void osn_build_pose_offset(osn_mesh_build *build, uint32_t vertex, osn_vec3 offset,
                           const osn_vec3 *normal) {
    if (vertex >= build->vertex_count) {
        osn_task_warn(build->task,
                      "pose '%s' names vertex %u, but there are %zu vertices; that is left out",
                      build->pose_name, vertex, build->vertex_count);
        return;
    }
    if (build->vertices.size && build->pose_has_normals != (normal != NULL))
        osn_task_warn(build->task, "pose '%s' has normals for some vertices only",
                      build->pose_name);
    build->pose_has_normals |= normal != NULL;
    osn_buffer_append(&build->vertices, &vertex, sizeof vertex);
    osn_append_vec3(&build->points, offset);
    osn_append_vec3(&build->normals, normal ? *normal : (osn_vec3){0});
}

void osn_build_pose_end(osn_mesh_build *build) {
    if (!all_gathered(build))
        return;
    osn_pose pose = {build->pose_name,
                     build->target,
                     build->vertices.size / sizeof(uint32_t),
                     (const void *)build->vertices.data,
                     (const void *)build->points.data,
                     build->pose_has_normals ? (const void *)build->normals.data : NULL};
    int index = osn_mesh_add_pose(build->mesh, &pose, &build->task->cause);
    if (osn_task_check(build->task, index != OSN_NO_POSE) &&
        osn_mesh_pose(build->mesh, index)->count < pose.count)
        osn_task_warn(build->task, "pose '%s' names a vertex twice; the last offset is kept",
                      pose.name);
    forget_gathered(build);
}

void osn_build_track_begin(osn_mesh_build *build, osn_animation *animation, osn_track_kind kind,
                           int target) {
    if (!aim_at(build, target, "animation", animation->name))
        return;
    build->track = osn_animation_add_track(animation, kind, target, &build->task->cause);
    osn_task_check(build->task, build->track);
}

void osn_build_pose_ref(osn_mesh_build *build, uint32_t pose, float influence) {
    osn_task *task = build->task;
    const osn_pose *named = osn_mesh_pose(build->mesh, (int)pose);
    if (!named) {
        osn_task_warn(task, "a key names pose %u, but there are %d; that is left out", pose,
                      osn_mesh_pose_count(build->mesh));
        return;
    }
    if (named->count == 0 && named->target != build->target) {
        osn_task_warn(task, "a key names the empty pose '%s' of other vertices; that is left out",
                      named->name);
        return;
    }
    osn_pose_ref ref = {pose, influence};
    if (osn_task_check(task,
                       osn_mesh_check_pose_ref(build->mesh, pose, build->target, &task->cause)))
        osn_buffer_append(&build->refs, &ref, sizeof ref);
}

static void gather_morph_key(osn_mesh_build *build, float time) {
    static const osn_vec3 present = {0}; /* stands in until the buffers have stopped moving */
    size_t points = (build->points.size - build->key_points) / sizeof(osn_vec3);
    size_t normals = (build->normals.size - build->key_normals) / sizeof(osn_vec3);
    if (points != build->vertex_count || (normals && normals != points))
        osn_task_set_error(build->task, OSN_ERROR_FORMAT,
                           "a morph key has %zu positions and %zu normals for the %zu vertices "
                           "of %s",
                           points, normals, build->vertex_count,
                           osn_target_describe(build->target).text);
    osn_morph_key key = {time, (uint32_t)points, NULL, normals ? &present : NULL};
    osn_buffer_append(&build->keys, &key, sizeof key);
    build->key_points = build->points.size;
    build->key_normals = build->normals.size;
}

void osn_build_key(osn_mesh_build *build, float time) {
    if (!all_gathered(build))
        return;
    if (build->track->kind == OSN_TRACK_MORPH) {
        gather_morph_key(build, time);
        return;
    }
    size_t count = (build->refs.size - build->key_refs) / sizeof(osn_pose_ref);
    osn_pose_key key = {time, (uint32_t)count, NULL};
    osn_buffer_append(&build->keys, &key, sizeof key);
    build->key_refs = build->refs.size;
}

static bool add_morph_keys(osn_mesh_build *build) {
    osn_morph_key *keys = (void *)build->keys.data;
    const osn_vec3 *points = (void *)build->points.data, *normals = (void *)build->normals.data;
    size_t count = build->keys.size / sizeof *keys;
    for (size_t k = 0; k < count && build->vertex_count; k++) {
        keys[k].positions = points + k * build->vertex_count;
        if (keys[k].normals) {
            keys[k].normals = normals;
            normals += build->vertex_count;
        }
    }
    return osn_track_add_morph_keys(build->track, keys, count, &build->task->cause);
}

static bool add_pose_keys(osn_mesh_build *build) {
    osn_pose_key *keys = (void *)build->keys.data;
    const osn_pose_ref *refs = (void *)build->refs.data;
    size_t count = build->keys.size / sizeof *keys;
    for (size_t k = 0; k < count && refs; k++) {
        keys[k].refs = refs;
        refs += keys[k].ref_count;
    }
    return osn_track_add_pose_keys(build->track, keys, count, &build->task->cause);
}

void osn_build_track_end(osn_mesh_build *build) {
    if (all_gathered(build))
        osn_task_check(build->task, build->track->kind == OSN_TRACK_MORPH ? add_morph_keys(build)
                                                                          : add_pose_keys(build));
    forget_gathered(build);
}

/* Writes a binary .mesh, with its chunks in Ogre's order. */
#include "formats/mesh/binary/binary.h"

#include <stdio.h>

void osn_mesh_write_indices(osn_mesh_writer *writer, const uint32_t *indices, size_t count,
                            bool wide) {
    for (size_t i = 0; i < count; i++) {
        if (wide)
            osn_write_u32(&writer->out, indices[i]);
        else
            osn_write_u16(&writer->out, (uint16_t)indices[i]);
    }
}

static void write_assignments(osn_chunk_writer *out, const osn_geometry *geometry, uint16_t id) {
    for (size_t i = 0; geometry && i < geometry->assignment_count; i++) {
        const osn_bone_assignment *assignment = &geometry->assignments[i];
        osn_write_header(out, id, OSN_CHUNK_HEADER_BYTES + 10);
        osn_write_u32(out, assignment->vertex);
        osn_write_u16(out, (uint16_t)assignment->bone);
        osn_write_float(out, assignment->weight);
    }
}

static void write_submesh(osn_mesh_writer *writer, const osn_submesh *submesh) {
    osn_chunk_writer *out = &writer->out;
    const osn_index_list *indices = &submesh->indices;
    size_t start = osn_chunk_open(out, MESH_CHUNK_SUBMESH);
    osn_write_name(out, submesh->material);
    osn_write_bool(out, !submesh->geometry);
    osn_write_u32(out, (uint32_t)indices->count);
    osn_write_bool(out, indices->wide);
    osn_mesh_write_indices(writer, indices->items, indices->count, indices->wide);
    osn_mesh_write_geometry(writer, (int)submesh->index + 1);
    for (size_t i = 0; i < submesh->alias_count; i++) {
        size_t alias = osn_chunk_open(out, MESH_CHUNK_TEXTURE_ALIAS);
        osn_write_name(out, submesh->aliases[i].alias);
        osn_write_name(out, submesh->aliases[i].texture);
        osn_chunk_close(out, alias);
    }
    osn_write_header(out, MESH_CHUNK_OPERATION, OSN_CHUNK_HEADER_BYTES + 2);
    osn_write_u16(out, (uint16_t)submesh->operation);
    write_assignments(out, submesh->geometry, MESH_CHUNK_SUBMESH_ASSIGNMENT);
    osn_chunk_close(out, start);
}

static void write_skeleton_link(osn_chunk_writer *out, const char *name) {
    if (!name)
        return;
    size_t start = osn_chunk_open(out, MESH_CHUNK_SKELETON_LINK);
    osn_write_name(out, name);
    osn_chunk_close(out, start);
}

static void write_bounds(osn_chunk_writer *out, const osn_mesh *mesh) {
    osn_bounds bounds = osn_mesh_bounds(mesh);
    if (!mesh->contents.has_bounds && osn_box_is_empty(&bounds.box))
        bounds = (osn_bounds){0};
    size_t start = osn_chunk_open(out, MESH_CHUNK_BOUNDS);
    osn_write_vec3(out, bounds.box.min);
    osn_write_vec3(out, bounds.box.max);
    osn_write_float(out, bounds.radius);
    osn_chunk_close(out, start);
}

static void write_names(osn_chunk_writer *out, const osn_mesh_contents *contents) {
    size_t table = osn_chunk_open(out, MESH_CHUNK_NAMES);
    for (size_t i = 0; i < contents->submesh_count; i++) {
        if (!contents->submeshes[i]->name)
            continue;
        size_t start = osn_chunk_open(out, MESH_CHUNK_NAME);
        osn_write_u16(out, (uint16_t)i);
        osn_write_name(out, contents->submeshes[i]->name);
        osn_chunk_close(out, start);
    }
    osn_chunk_close(out, table);
}

static void write_extremes(osn_chunk_writer *out, const osn_submesh *submesh) {
    if (!submesh->extreme_count)
        return;
    size_t start = osn_chunk_open(out, MESH_CHUNK_EXTREMES);
    osn_write_u16(out, (uint16_t)submesh->index);
    for (size_t i = 0; i < submesh->extreme_count; i++)
        osn_write_vec3(out, submesh->extremes[i]);
    osn_chunk_close(out, start);
}

static void write_mesh(osn_mesh_writer *writer) {
    osn_chunk_writer *out = &writer->out;
    const osn_mesh_contents *contents = &writer->mesh->contents;
    size_t start = osn_chunk_open(out, MESH_CHUNK_MESH);
    osn_write_bool(out, contents->skeleton_name);
    osn_mesh_write_geometry(writer, 0);
    for (size_t i = 0; i < contents->submesh_count; i++)
        write_submesh(writer, contents->submeshes[i]);
    write_skeleton_link(out, contents->skeleton_name);
    write_assignments(out, contents->shared, MESH_CHUNK_SHARED_ASSIGNMENT);
    osn_mesh_write_lods(writer);
    write_bounds(out, writer->mesh);
    write_names(out, contents);
    osn_mesh_write_edge_lists(writer);
    osn_mesh_write_poses(writer);
    osn_mesh_write_animations(writer);
    for (size_t i = 0; i < contents->submesh_count; i++)
        write_extremes(out, contents->submeshes[i]);
    osn_chunk_close(out, start);
}

bool osn_mesh_write_binary(osn_task *task, const osn_mesh *mesh, const osn_write_options *plan,
                           osn_bytes *bytes) {
    osn_mesh_writer writer = {.task = task, .mesh = mesh};
    writer.version = osn_mesh_choose_version(task, mesh, plan->version);
    char header[32];
    snprintf(header, sizeof header, "[MeshSerializer_v%s]", osn_mesh_version_text(writer.version));
    osn_chunk_writer_begin(&writer.out, task, plan->byte_order, header);
    if (!task->failed && osn_mesh_survey_animation(&writer))
        write_mesh(&writer);
    osn_free(&mesh->env, writer.animated);
    return osn_task_deliver(task, &writer.out.buffer, bytes);
}

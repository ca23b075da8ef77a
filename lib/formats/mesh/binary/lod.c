/* Levels of detail in a binary .mesh, read and written. */
#include "formats/mesh/binary/binary.h"

#include <math.h>

static bool add_level(osn_mesh_reader *reader, float value, bool manual) {
    const char *mesh_name = manual ? osn_read_name(&reader->in) : NULL;
    return osn_task_check(reader->task,
                          osn_mesh_add_lod(reader->mesh, value, mesh_name, &reader->task->cause));
}

/* The list that an earlier level lends to this part, which then names the list's owner. */
static const osn_index_list *borrow_list(osn_mesh_reader *reader, const osn_submesh *submesh,
                                         osn_lod_part *part, uint32_t level) {
    const osn_lod_part *lender = osn_lod_find_part(submesh, level);
    if (!lender) {
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT,
                           "level of detail %zu shares the indices of level %u, which has none",
                           reader->mesh->contents.lod_count, level);
        return &part->list;
    }
    part->source_level = lender->source_level ? lender->source_level : level;
    return osn_lod_part_list(submesh, part);
}

static void read_part(osn_mesh_reader *reader, const osn_submesh *submesh) {
    osn_lod_part part = {.submesh = (uint32_t)submesh->index};
    part.count = osn_read_u32(&reader->in);
    part.first = osn_read_u32(&reader->in);
    uint32_t source = osn_read_u32(&reader->in);
    const osn_index_list *list = &part.list;
    if (source == MESH_OWN_INDICES) {
        bool wide = osn_read_bool(&reader->in);
        part.list = osn_mesh_read_indices(reader, osn_read_u32(&reader->in), wide);
    } else {
        list = borrow_list(reader, submesh, &part, source);
    }
    if (part.count && (uint64_t)part.first + part.count > list->count)
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT,
                           "level of detail %zu has %zu indices from %zu on, in a list of %zu",
                           reader->mesh->contents.lod_count, part.count, part.first, list->count);
    osn_build_lod_part(&reader->build, part);
}

static void read_level(osn_mesh_reader *reader) {
    osn_chunk chunk;
    bool manual = osn_mesh_next_chunk(reader, MESH_CHUNK_LOD_MANUAL, MESH_CHUNK_LOD_MANUAL, &chunk);
    if (!manual && !osn_mesh_expect_chunk(reader, MESH_CHUNK_LOD_GENERATED, "a level of detail"))
        return;
    if (!add_level(reader, osn_read_float(&reader->in), manual) || manual)
        return;
    for (size_t i = 0; i < reader->mesh->contents.submesh_count && !reader->task->failed; i++)
        read_part(reader, reader->mesh->contents.submeshes[i]);
}

static void read_old_level(osn_mesh_reader *reader, bool manual) {
    if (!osn_mesh_expect_chunk(reader, MESH_CHUNK_LOD_USAGE, "a level of detail"))
        return;
    float value = osn_read_float(&reader->in);
    if (reader->version < OSN_MESH_1_41)
        value = sqrtf(value); /* it was a squared distance */
    if (manual)
        osn_mesh_expect_chunk(reader, MESH_CHUNK_LOD_MANUAL, "the mesh of a level of detail");
    if (!add_level(reader, value, manual) || manual)
        return;
    for (uint32_t i = 0; i < reader->mesh->contents.submesh_count; i++) {
        if (!osn_mesh_expect_chunk(reader, MESH_CHUNK_LOD_GENERATED, "a level of detail's indices"))
            return;
        uint32_t count = osn_read_u32(&reader->in);
        osn_index_list list = osn_mesh_read_indices(reader, count, osn_read_bool(&reader->in));
        osn_build_lod_part(&reader->build, (osn_lod_part){i, 0, 0, list.count, list});
    }
}

void osn_mesh_read_lods(osn_mesh_reader *reader) {
    osn_task *task = reader->task;
    if (reader->seen_lods)
        osn_task_set_error(task, OSN_ERROR_FORMAT, "a second table of levels of detail");
    reader->seen_lods = true;
    if (reader->version >= OSN_MESH_1_41)
        osn_task_check(task, osn_mesh_set_lod_strategy(reader->mesh, osn_read_name(&reader->in),
                                                       &task->cause));
    size_t count = osn_read_u16(&reader->in);
    bool old = reader->version < OSN_MESH_1_100, manual = old && osn_read_bool(&reader->in);
    for (size_t level = 1; level < count && !task->failed; level++) {
        if (old)
            read_old_level(reader, manual);
        else
            read_level(reader);
    }
}

static void write_part(osn_mesh_writer *writer, const osn_submesh *submesh, size_t level) {
    static const osn_lod_part absent = {0};
    const osn_lod_part *part = osn_lod_find_part(submesh, level);
    if (!part)
        part = &absent;
    osn_write_u32(&writer->out, (uint32_t)part->count);
    osn_write_u32(&writer->out, (uint32_t)part->first);
    osn_write_u32(&writer->out, part->source_level ? part->source_level : MESH_OWN_INDICES);
    if (part->source_level)
        return;
    osn_write_bool(&writer->out, part->list.wide);
    osn_write_u32(&writer->out, (uint32_t)part->list.count);
    osn_mesh_write_indices(writer, part->list.items, part->list.count, part->list.wide);
}

static void write_old_part(osn_mesh_writer *writer, const osn_submesh *submesh, size_t level) {
    const osn_lod_part *part = osn_lod_find_part(submesh, level);
    bool wide = part && osn_lod_part_list(submesh, part)->wide;
    size_t count = osn_submesh_index_count(submesh, level);
    size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_LOD_GENERATED);
    osn_write_u32(&writer->out, (uint32_t)count);
    osn_write_bool(&writer->out, wide);
    osn_mesh_write_indices(writer, osn_submesh_indices(submesh, level), count, wide);
    osn_chunk_close(&writer->out, start);
}

static void write_level(osn_mesh_writer *writer, size_t level) {
    const osn_mesh_contents *contents = &writer->mesh->contents;
    osn_lod lod = osn_mesh_lod(writer->mesh, level);
    bool old = writer->version < OSN_MESH_1_100;
    uint16_t id = lod.mesh_name ? MESH_CHUNK_LOD_MANUAL : MESH_CHUNK_LOD_GENERATED;
    size_t start = osn_chunk_open(&writer->out, old ? MESH_CHUNK_LOD_USAGE : id);
    osn_write_float(&writer->out, lod.value);
    if (lod.mesh_name) {
        size_t inner = old ? osn_chunk_open(&writer->out, id) : 0;
        osn_write_name(&writer->out, lod.mesh_name);
        if (old)
            osn_chunk_close(&writer->out, inner);
    }
    for (size_t i = 0; !lod.mesh_name && i < contents->submesh_count; i++)
        (old ? write_old_part : write_part)(writer, contents->submeshes[i], level);
    osn_chunk_close(&writer->out, start);
}

void osn_mesh_write_lods(osn_mesh_writer *writer) {
    size_t count = osn_mesh_lod_count(writer->mesh);
    if (count == 1)
        return;
    const char *strategy = osn_mesh_lod_strategy(writer->mesh);
    bool old = writer->version < OSN_MESH_1_100;
    size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_LODS);
    osn_write_name(&writer->out, old ? osn_mesh_old_strategy(strategy) : strategy);
    osn_write_u16(&writer->out, (uint16_t)count);
    if (old)
        osn_write_bool(&writer->out, osn_mesh_lod(writer->mesh, 1).mesh_name);
    for (size_t level = 1; level < count && osn_mesh_can_grow(writer->task, &writer->out.buffer);
         level++)
        write_level(writer, level);
    osn_chunk_close(&writer->out, start);
}

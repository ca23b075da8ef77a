/* Edge lists in a binary .mesh, read and written. */
#include "formats/mesh/binary/binary.h"

enum { TRIANGLE_BYTES = 48, EDGE_BYTES = 25, LEAST_GROUP_BYTES = 14 };

/* Zeroed room for `count` items that take `stored` bytes each in the file. NULL for none. */
static void *allocate_for(osn_mesh_reader *reader, size_t count, size_t stored, size_t size) {
    if (!count || !osn_chunk_has(&reader->in, count, stored))
        return NULL;
    void *items = osn_alloc_zero(&reader->mesh->env, count, size, &reader->task->cause);
    osn_task_check(reader->task, items);
    return items;
}

static void read_group(osn_mesh_reader *reader, osn_edge_group *group) {
    osn_chunk_reader *in = &reader->in;
    group->vertex_set = osn_read_u32(in);
    if (reader->version >= OSN_MESH_1_40) {
        group->first_triangle = osn_read_u32(in);
        group->triangle_count = osn_read_u32(in);
    }
    size_t count = osn_read_u32(in);
    group->edges = allocate_for(reader, count, EDGE_BYTES, sizeof *group->edges);
    for (; group->edges && group->edge_count < count; group->edge_count++) {
        osn_edge *edge = &group->edges[group->edge_count];
        osn_read_array(in, edge->triangles, 2, 4);
        osn_read_array(in, edge->vertices, 2, 4);
        osn_read_array(in, edge->welded, 2, 4);
        edge->open = osn_read_bool(in);
    }
}

static void read_list(osn_mesh_reader *reader, osn_edge_list *list) {
    osn_chunk_reader *in = &reader->in;
    list->closed = reader->version >= OSN_MESH_1_40 && osn_read_bool(in);
    size_t triangle_count = osn_read_u32(in);
    size_t group_count = osn_read_u32(in);
    list->triangles = allocate_for(reader, triangle_count, TRIANGLE_BYTES, sizeof *list->triangles);
    for (; list->triangles && list->triangle_count < triangle_count; list->triangle_count++) {
        osn_edge_triangle *triangle = &list->triangles[list->triangle_count];
        triangle->index_set = osn_read_u32(in);
        triangle->vertex_set = osn_read_u32(in);
        osn_read_array(in, triangle->vertices, 3, 4);
        osn_read_array(in, triangle->welded, 3, 4);
        osn_read_array(in, triangle->plane, 4, 4);
    }
    list->groups = allocate_for(reader, group_count, LEAST_GROUP_BYTES, sizeof *list->groups);
    list->group_count = list->groups ? group_count : 0;
    for (size_t g = 0; g < list->group_count; g++)
        if (osn_mesh_expect_chunk(reader, MESH_CHUNK_EDGE_GROUP, "an edge group"))
            read_group(reader, &list->groups[g]);
}

static bool check_level(osn_mesh_reader *reader, const osn_edge_list *list) {
    const osn_mesh_contents *contents = &reader->mesh->contents;
    if (list->level > contents->lod_count)
        return osn_task_broken(reader->task,
                               "an edge list for level of detail %u, but there are %zu",
                               list->level, contents->lod_count + 1);
    if (contents->edge_list_count &&
        list->level <= contents->edge_lists[contents->edge_list_count - 1].level)
        return osn_task_broken(reader->task, "the edge list of level %u is out of order",
                               list->level);
    if (!list->manual && osn_mesh_lod(reader->mesh, list->level).mesh_name)
        return osn_task_broken(reader->task, "level of detail %u has edges but is another mesh",
                               list->level);
    return true;
}

void osn_mesh_read_edge_lists(osn_mesh_reader *reader) {
    osn_mesh_contents *contents = &reader->mesh->contents;
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_EDGE_LIST, MESH_CHUNK_EDGE_LIST, &chunk)) {
        osn_edge_list list = {.level = osn_read_u16(&reader->in)};
        list.manual = osn_read_bool(&reader->in);
        if (!check_level(reader, &list) ||
            !osn_task_check(reader->task,
                            OSN_RESERVE(&reader->mesh->env, contents->edge_lists,
                                        contents->edge_list_capacity, contents->edge_list_count + 1,
                                        &reader->task->cause)))
            return;
        if (!list.manual)
            read_list(reader, &list);
        contents->edge_lists[contents->edge_list_count++] = list;
    }
}

void osn_mesh_check_edge_lists(osn_mesh_reader *reader) {
    osn_task *task = reader->task;
    osn_mesh *mesh = reader->mesh;
    if (task->failed || !osn_mesh_has_edge_lists(mesh))
        return;
    task->place = reader->edge_lists_at;
    bool ok = true;
    for (size_t i = 0; ok && i < mesh->contents.edge_list_count; i++)
        if (reader->version < OSN_MESH_1_40 && !mesh->contents.edge_lists[i].manual)
            ok = osn_edge_list_group_triangles(&mesh->contents.edge_lists[i], &mesh->env,
                                               &task->cause);
    if (ok && osn_mesh_bind_edge_lists(mesh, &task->cause))
        return;
    if (osn_task_check(task, task->cause.code != OSN_ERROR_MEMORY))
        osn_task_warn(task, "%s; the edge lists are left out", task->cause.message);
    osn_mesh_remove_edge_lists(mesh);
}

static void write_group(osn_chunk_writer *out, const osn_edge_group *group) {
    size_t start = osn_chunk_open(out, MESH_CHUNK_EDGE_GROUP);
    osn_write_u32(out, group->vertex_set);
    osn_write_u32(out, group->first_triangle);
    osn_write_u32(out, group->triangle_count);
    osn_write_u32(out, (uint32_t)group->edge_count);
    for (size_t e = 0; e < group->edge_count; e++) {
        const osn_edge *edge = &group->edges[e];
        osn_write_array(out, edge->triangles, 2, 4);
        osn_write_array(out, edge->vertices, 2, 4);
        osn_write_array(out, edge->welded, 2, 4);
        osn_write_bool(out, edge->open);
    }
    osn_chunk_close(out, start);
}

static void write_list(osn_mesh_writer *writer, const osn_edge_list *list) {
    osn_chunk_writer *out = &writer->out;
    osn_write_bool(out, list->closed);
    osn_write_u32(out, (uint32_t)list->triangle_count);
    osn_write_u32(out, (uint32_t)list->group_count);
    for (size_t t = 0; t < list->triangle_count; t++) {
        const osn_edge_triangle *triangle = &list->triangles[t];
        float plane[4];
        osn_edge_triangle_plane(writer->mesh, triangle, plane);
        osn_write_u32(out, triangle->index_set);
        osn_write_u32(out, triangle->vertex_set);
        osn_write_array(out, triangle->vertices, 3, 4);
        osn_write_array(out, triangle->welded, 3, 4);
        osn_write_array(out, plane, 4, 4);
    }
    for (size_t g = 0; g < list->group_count; g++)
        write_group(out, &list->groups[g]);
}

void osn_mesh_write_edge_lists(osn_mesh_writer *writer) {
    const osn_mesh_contents *contents = &writer->mesh->contents;
    if (!contents->edge_list_count)
        return;
    size_t table = osn_chunk_open(&writer->out, MESH_CHUNK_EDGE_LISTS);
    for (size_t i = 0; i < contents->edge_list_count; i++) {
        const osn_edge_list *list = &contents->edge_lists[i];
        size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_EDGE_LIST);
        osn_write_u16(&writer->out, (uint16_t)list->level);
        osn_write_bool(&writer->out, list->manual);
        if (!list->manual)
            write_list(writer, list);
        osn_chunk_close(&writer->out, start);
    }
    osn_chunk_close(&writer->out, table);
}

/* Reads a binary .mesh: the chunk structure, and submeshes. */
#include "formats/mesh/binary/binary.h"

static bool is_known(uint16_t id) {
    static const uint16_t known[] = {MESH_CHUNK_SUBMESH_ASSIGNMENT,
                                     MESH_CHUNK_SHARED_ASSIGNMENT,
                                     MESH_CHUNK_POSE_VERTEX,
                                     MESH_CHUNK_POSE_REF,
                                     MESH_CHUNK_POSE_KEY,
                                     MESH_CHUNK_MESH,
                                     MESH_CHUNK_SUBMESH,
                                     MESH_CHUNK_OPERATION,
                                     MESH_CHUNK_TEXTURE_ALIAS,
                                     MESH_CHUNK_GEOMETRY,
                                     MESH_CHUNK_DECLARATION,
                                     MESH_CHUNK_ELEMENT,
                                     MESH_CHUNK_BUFFER,
                                     MESH_CHUNK_BUFFER_DATA,
                                     MESH_CHUNK_OLD_TEXCOORDS,
                                     MESH_CHUNK_SKELETON_LINK,
                                     MESH_CHUNK_LODS,
                                     MESH_CHUNK_LOD_USAGE,
                                     MESH_CHUNK_LOD_MANUAL,
                                     MESH_CHUNK_LOD_GENERATED,
                                     MESH_CHUNK_BOUNDS,
                                     MESH_CHUNK_NAMES,
                                     MESH_CHUNK_NAME,
                                     MESH_CHUNK_EDGE_LISTS,
                                     MESH_CHUNK_EDGE_LIST,
                                     MESH_CHUNK_EDGE_GROUP,
                                     MESH_CHUNK_POSES,
                                     MESH_CHUNK_POSE,
                                     MESH_CHUNK_ANIMATIONS,
                                     MESH_CHUNK_ANIMATION,
                                     MESH_CHUNK_BASE_KEY,
                                     MESH_CHUNK_TRACK,
                                     MESH_CHUNK_MORPH_KEY,
                                     MESH_CHUNK_EXTREMES};
    for (size_t i = 0; i < OSN_COUNT_OF(known); i++)
        if (known[i] == id)
            return true;
    return false;
}

static uint16_t renumber_old_chunk(uint16_t id) {
    if (id == MESH_CHUNK_OLD_NAMES)
        return MESH_CHUNK_NAMES;
    return id == MESH_CHUNK_OLD_NAME ? MESH_CHUNK_NAME : id;
}

/* Bytes that follow a complete mesh and are no chunk are padding, not a cut. */
static bool skip_trailing_bytes(osn_mesh_reader *reader) {
    osn_chunk_reader *in = &reader->in;
    size_t start = in->at, left = in->size - start;
    if (start != reader->stated_end || !left || !reader->seen_bounds || reader->task->failed)
        return false;
    if (left >= OSN_CHUNK_HEADER_BYTES) {
        uint16_t id = osn_read_u16(in);
        uint32_t length = osn_read_u32(in);
        in->at = start;
        if (is_known(id) || (length >= OSN_CHUNK_HEADER_BYTES && length <= left))
            return false;
    }
    reader->task->place = start;
    osn_task_warn(reader->task, "%zu stray bytes follow the mesh", left);
    in->at = in->size;
    return true;
}

bool osn_mesh_next_chunk(osn_mesh_reader *reader, uint16_t first, uint16_t last, osn_chunk *chunk) {
    while (!skip_trailing_bytes(reader) && osn_chunk_next(&reader->in, chunk)) {
        if (reader->version <= OSN_MESH_1_20)
            chunk->id = renumber_old_chunk(chunk->id);
        if (!is_known(chunk->id)) {
            osn_chunk_skip_unknown(&reader->in, chunk);
            continue;
        }
        if (chunk->id >= first && chunk->id <= last)
            return true;
        osn_chunk_back(&reader->in, chunk);
        break;
    }
    return false;
}

bool osn_mesh_expect_chunk(osn_mesh_reader *reader, uint16_t id, const char *what) {
    osn_chunk chunk;
    if (osn_mesh_next_chunk(reader, id, id, &chunk))
        return true;
    reader->task->place = reader->in.at;
    if (reader->in.at == reader->in.size)
        return osn_task_broken(reader->task, "the file is cut short before %s", what);
    return osn_task_broken(reader->task, "expected %s (chunk 0x%04X)", what, id);
}

void osn_mesh_check_whole(osn_mesh_reader *reader, const osn_chunk *chunk, const char *what) {
    if (reader->in.at < reader->in.size || chunk->length <= reader->in.size - chunk->start)
        return;
    reader->task->place = chunk->start;
    osn_task_set_error(reader->task, OSN_ERROR_FORMAT,
                       "the file is cut short: %s runs %zu bytes past its end", what,
                       chunk->length - (reader->in.size - chunk->start));
}

static void misplaced(osn_mesh_reader *reader, const osn_chunk *chunk) {
    osn_task_set_error(reader->task, OSN_ERROR_FORMAT, "chunk 0x%04X does not belong here",
                       chunk->id);
}

osn_index_list osn_mesh_read_indices(osn_mesh_reader *reader, uint32_t count, bool wide) {
    osn_index_list list = {.wide = wide};
    if (!count || !osn_chunk_has(&reader->in, count, wide ? 4 : 2))
        return list;
    list.items = osn_alloc(&reader->mesh->env, count, sizeof *list.items, &reader->task->cause);
    if (!osn_task_check(reader->task, list.items))
        return list;
    for (; list.count < count; list.count++)
        list.items[list.count] = wide ? osn_read_u32(&reader->in) : osn_read_u16(&reader->in);
    return list;
}

static void read_assignment(osn_mesh_reader *reader, int target) {
    osn_bone_assignment assignment;
    assignment.vertex = osn_read_u32(&reader->in);
    assignment.bone = osn_read_u16(&reader->in);
    assignment.weight = osn_read_float(&reader->in);
    osn_build_assignment(&reader->build, target, &assignment, true);
}

static void read_alias(osn_mesh_reader *reader, osn_submesh *submesh) {
    osn_task *task = reader->task;
    char *alias = osn_string_copy(&task->env, osn_read_name(&reader->in), &task->cause);
    osn_task_check(task, alias && osn_submesh_add_alias(submesh, alias, osn_read_name(&reader->in),
                                                        &task->cause));
    osn_free(&task->env, alias);
}

static void read_operation(osn_mesh_reader *reader, osn_submesh *submesh) {
    uint16_t operation = osn_read_u16(&reader->in);
    if (osn_operation_name((osn_operation)operation))
        submesh->operation = (osn_operation)operation;
    else
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT, "unknown operation type %u", operation);
}

static void read_submesh(osn_mesh_reader *reader, const osn_chunk *own) {
    osn_task *task = reader->task;
    const char *material = osn_read_name(&reader->in);
    size_t vertex_count = osn_read_bool(&reader->in) ? OSN_SHARED_VERTICES : 0;
    osn_submesh *submesh = osn_mesh_add_submesh(reader->mesh, material, vertex_count, &task->cause);
    if (!osn_task_check(task, submesh))
        return;
    uint32_t index_count = osn_read_u32(&reader->in);
    submesh->indices = osn_mesh_read_indices(reader, index_count, osn_read_bool(&reader->in));
    if (submesh->geometry &&
        osn_mesh_expect_chunk(reader, MESH_CHUNK_GEOMETRY, "a submesh's vertices"))
        osn_mesh_read_geometry(reader, submesh->geometry);
    task->place = own->start;
    osn_build_check_indices(&reader->build, submesh, &submesh->indices);
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_OPERATION, MESH_CHUNK_TEXTURE_ALIAS, &chunk)) {
        if (chunk.id == MESH_CHUNK_SUBMESH_ASSIGNMENT)
            read_assignment(reader, (int)submesh->index + 1);
        else if (chunk.id == MESH_CHUNK_OPERATION)
            read_operation(reader, submesh);
        else
            read_alias(reader, submesh);
    }
    osn_mesh_check_whole(reader, own, "a submesh");
}

static void read_shared_geometry(osn_mesh_reader *reader) {
    if (reader->mesh->contents.shared) {
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT, "a second set of shared vertices");
        return;
    }
    osn_geometry *geometry = osn_mesh_add_shared_geometry(reader->mesh, 0, &reader->task->cause);
    if (osn_task_check(reader->task, geometry))
        osn_mesh_read_geometry(reader, geometry);
}

static void read_skeleton_link(osn_mesh_reader *reader) {
    const char *name = osn_read_name(&reader->in);
    if (osn_mesh_skeleton_name(reader->mesh))
        osn_task_warn(reader->task, "a second skeleton link, '%s', replaces the first", name);
    osn_task_check(reader->task, osn_mesh_set_skeleton(reader->mesh, *name ? name : NULL, NULL,
                                                       &reader->task->cause));
}

static void read_bounds(osn_mesh_reader *reader) {
    float v[7];
    if (!osn_read_array(&reader->in, v, OSN_COUNT_OF(v), sizeof *v))
        return;
    reader->seen_bounds = true;
    osn_bounds bounds = {{{v[0], v[1], v[2]}, {v[3], v[4], v[5]}}, v[6]};
    if (!osn_mesh_set_bounds(reader->mesh, &bounds))
        osn_task_warn(reader->task, "the stored bounds are not finite; the vertices' are used");
}

static void read_names(osn_mesh_reader *reader) {
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_NAME, MESH_CHUNK_NAME, &chunk)) {
        uint16_t index = osn_read_u16(&reader->in);
        osn_build_submesh_name(&reader->build, index, osn_read_name(&reader->in));
    }
}

/* The one chunk whose length must be trusted: nothing else counts the points. */
static void read_extremes(osn_mesh_reader *reader, const osn_chunk *chunk) {
    const uint32_t before = OSN_CHUNK_HEADER_BYTES + 2, each = 12;
    osn_submesh *submesh = osn_build_submesh(&reader->build, osn_read_u16(&reader->in), "extremes");
    if (chunk->length < before || (chunk->length - before) % each)
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT,
                           "a list of extremes cannot be %u bytes long", chunk->length);
    size_t count = (chunk->length - before) / each;
    if (!submesh || reader->task->failed || !osn_chunk_has(&reader->in, count, each))
        return;
    for (size_t i = 0; i < count; i++)
        osn_append_vec3(&reader->build.points, osn_read_vec3(&reader->in));
    osn_build_extremes(&reader->build, submesh);
}

static void read_part(osn_mesh_reader *reader, const osn_chunk *chunk) {
    /* The lengths of names and edge lists are relied on only in the newest version. */
    bool exact_tables = reader->version == OSN_MESH_1_100;
    switch (chunk->id) {
    case MESH_CHUNK_GEOMETRY:
        read_shared_geometry(reader);
        break;
    case MESH_CHUNK_SUBMESH:
        read_submesh(reader, chunk);
        break;
    case MESH_CHUNK_SKELETON_LINK:
        read_skeleton_link(reader);
        break;
    case MESH_CHUNK_SHARED_ASSIGNMENT:
        read_assignment(reader, 0);
        break;
    case MESH_CHUNK_LODS:
        osn_mesh_read_lods(reader);
        break;
    case MESH_CHUNK_BOUNDS:
        read_bounds(reader);
        break;
    case MESH_CHUNK_NAMES:
        read_names(reader);
        if (exact_tables)
            osn_mesh_check_whole(reader, chunk, "the table of names");
        break;
    case MESH_CHUNK_EDGE_LISTS:
        reader->edge_lists_at = chunk->start;
        osn_mesh_read_edge_lists(reader);
        if (exact_tables)
            osn_mesh_check_whole(reader, chunk, "the table of edge lists");
        break;
    case MESH_CHUNK_POSES:
        osn_mesh_read_poses(reader);
        osn_mesh_check_whole(reader, chunk, "the list of poses");
        break;
    case MESH_CHUNK_ANIMATIONS:
        osn_mesh_read_animations(reader);
        osn_mesh_check_whole(reader, chunk, "the list of animations");
        break;
    case MESH_CHUNK_EXTREMES:
        read_extremes(reader, chunk);
        break;
    default:
        misplaced(reader, chunk);
    }
}

/* The top chunk's length proves little, but every writer puts bounds after the vertices and
 * weights: a file that stops early without them was cut. */
static void check_end(osn_mesh_reader *reader, const osn_chunk *top) {
    reader->task->place = top->start;
    if (!reader->seen_bounds)
        osn_mesh_check_whole(reader, top, "the mesh");
    else if (reader->version == OSN_MESH_1_100 && reader->stated_end > reader->in.size)
        osn_task_warn(reader->task, "the mesh states a length past the end: the file may be cut");
}

static void read_mesh(osn_mesh_reader *reader) {
    osn_chunk top, chunk;
    if (!osn_mesh_next_chunk(reader, MESH_CHUNK_MESH, MESH_CHUNK_MESH, &top)) {
        osn_mesh_expect_chunk(reader, MESH_CHUNK_MESH, "the mesh");
        return;
    }
    reader->stated_end = (uint64_t)top.start + top.length;
    osn_read_bool(&reader->in); /* whether it has a skeleton, which the link says too */
    while (osn_mesh_next_chunk(reader, 0, UINT16_MAX, &chunk))
        read_part(reader, &chunk);
    check_end(reader, &top);
    osn_mesh_check_edge_lists(reader);
}

bool osn_mesh_read_binary(osn_task *task, osn_mesh *mesh) {
    osn_mesh_reader reader = {.task = task, .mesh = mesh};
    osn_chunk_reader_begin(&reader.in, task);
    if (!osn_mesh_version_find(task->format.version, &reader.version))
        osn_task_fail(task, OSN_ERROR_UNSUPPORTED,
                      "cannot read mesh version %s, only 1.10, 1.20, 1.30, 1.40, 1.41, 1.8 and "
                      "1.100",
                      task->format.version);
    osn_build_begin(&reader.build, task, mesh);
    if (!task->failed)
        read_mesh(&reader);
    osn_build_end(&reader.build);
    osn_chunk_reader_end(&reader.in);
    return !task->failed;
}

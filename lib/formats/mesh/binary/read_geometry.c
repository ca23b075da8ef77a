/* Reads the vertices of a binary .mesh. */
#include "formats/mesh/binary/binary.h"

/* Until its buffer is read, an element's `buffer` holds the binding that it names. */
typedef struct declaration {
    osn_vertex_element elements[OSN_MAX_VERTEX_ELEMENTS];
    bool bound[OSN_MAX_VERTEX_ELEMENTS];
    size_t count;
} declaration;

/* Ogre loads tangents and the like that are not numbers, and real files have them. */
static void check_finite(osn_task *task, const osn_geometry *geometry,
                         const osn_vertex_element *element) {
    size_t vertex = osn_geometry_find_non_finite(geometry, element);
    if (vertex == OSN_ABSENT)
        return;
    if (element->semantic == OSN_SEMANTIC_POSITION)
        osn_task_set_error(task, OSN_ERROR_FORMAT, "the position of vertex %zu is not finite",
                           vertex);
    else
        osn_task_warn(task, "the %s of vertex %zu is not finite",
                      osn_semantic_name(element->semantic), vertex);
}

static bool read_vertices(osn_mesh_reader *reader, osn_geometry *geometry,
                          osn_vertex_element *elements, size_t count, size_t stride) {
    const unsigned char *data = osn_chunk_take(&reader->in, geometry->vertex_count, stride);
    if (!data || !osn_build_buffer(&reader->build, geometry, elements, count, data, stride))
        return false;
    for (size_t i = geometry->element_count - count; i < geometry->element_count; i++) {
        const osn_vertex_element *element = &geometry->elements[i];
        size_t unit = osn_vertex_type_unit(element->type);
        for (size_t v = 0; reader->in.swap && v < geometry->vertex_count; v++)
            osn_swap_bytes(osn_element_bytes(geometry, element, v),
                           osn_vertex_type_size(element->type) / unit, unit);
        check_finite(reader->task, geometry, element);
    }
    return !reader->task->failed;
}

static void read_declaration(osn_mesh_reader *reader, declaration *declared) {
    osn_chunk chunk;
    uint16_t fields[5];
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_ELEMENT, MESH_CHUNK_ELEMENT, &chunk) &&
           osn_read_array(&reader->in, fields, OSN_COUNT_OF(fields), sizeof *fields)) {
        if (declared->count == OSN_MAX_VERTEX_ELEMENTS) {
            osn_task_set_error(reader->task, OSN_ERROR_LIMIT,
                               "more than the limit of %d vertex elements",
                               OSN_MAX_VERTEX_ELEMENTS);
            return;
        }
        declared->bound[declared->count] = false;
        declared->elements[declared->count++] =
            (osn_vertex_element){.buffer = fields[0],
                                 .type = (osn_vertex_type)fields[1],
                                 .semantic = (osn_semantic)fields[2],
                                 .offset = fields[3],
                                 .index = fields[4]};
    }
}

static void read_buffer(osn_mesh_reader *reader, osn_geometry *geometry, declaration *declared) {
    uint16_t binding = osn_read_u16(&reader->in);
    uint16_t stride = osn_read_u16(&reader->in);
    for (size_t i = 0; i < geometry->buffer_count; i++)
        if (geometry->buffers[i].binding == binding)
            osn_task_set_error(reader->task, OSN_ERROR_FORMAT, "a second vertex buffer %u",
                               binding);
    osn_vertex_element elements[OSN_MAX_VERTEX_ELEMENTS];
    size_t declared_at[OSN_MAX_VERTEX_ELEMENTS], count = 0;
    for (size_t i = 0; i < declared->count; i++)
        if (!declared->bound[i] && declared->elements[i].buffer == binding) {
            declared_at[count] = i;
            elements[count++] = declared->elements[i];
        }
    if (!osn_mesh_expect_chunk(reader, MESH_CHUNK_BUFFER_DATA, "a vertex buffer's data"))
        return;
    if (!count) {
        /* Old tools left a buffer of no bytes behind when they removed an attribute. */
        if (osn_chunk_take(&reader->in, geometry->vertex_count, stride) && stride)
            osn_task_warn(reader->task, "vertex buffer %u has no elements, and is left out",
                          binding);
        return;
    }
    if (!read_vertices(reader, geometry, elements, count, stride))
        return;
    geometry->buffers[geometry->buffer_count - 1].binding = binding;
    for (size_t i = 0; i < count; i++) {
        declared->elements[declared_at[i]] =
            geometry->elements[geometry->element_count - count + i];
        declared->bound[declared_at[i]] = true;
    }
}

static void read_declared_geometry(osn_mesh_reader *reader, osn_geometry *geometry) {
    declaration declared;
    declared.count = 0;
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_DECLARATION, MESH_CHUNK_DECLARATION, &chunk))
        read_declaration(reader, &declared);
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_BUFFER, MESH_CHUNK_BUFFER, &chunk))
        read_buffer(reader, geometry, &declared);
    if (reader->task->failed)
        return;
    /* Back into the order of the declaration, which Direct3D 9 cares about. */
    for (size_t i = 0, placed = 0; i < declared.count; i++) {
        if (declared.bound[i])
            geometry->elements[placed++] = declared.elements[i];
        else if (geometry->vertex_count)
            osn_task_warn(reader->task, "a vertex element names buffer %u, which is not there",
                          declared.elements[i].buffer);
    }
}

static void read_old_attribute(osn_mesh_reader *reader, osn_geometry *geometry,
                               osn_semantic semantic, uint32_t index, osn_vertex_type type) {
    osn_vertex_element element = {semantic, index, type, 0, 0};
    if (!read_vertices(reader, geometry, &element, 1, osn_vertex_type_size(type)) ||
        reader->version > OSN_MESH_1_10 || type != OSN_VERTEX_FLOAT2)
        return;
    /* As in Ogre, only coordinates of two dimensions are turned upside down. */
    for (size_t vertex = 0; vertex < geometry->vertex_count; vertex++) {
        unsigned char *bytes =
            osn_element_bytes(geometry, &geometry->elements[geometry->element_count - 1], vertex);
        float uv[2];
        memcpy(uv, bytes, sizeof uv);
        uv[1] = 1 - uv[1];
        memcpy(bytes, uv, sizeof uv);
    }
}

static void read_old_geometry(osn_mesh_reader *reader, osn_geometry *geometry) {
    read_old_attribute(reader, geometry, OSN_SEMANTIC_POSITION, 0, OSN_VERTEX_FLOAT3);
    osn_chunk chunk;
    uint32_t sets = 0;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_OLD_NORMALS, MESH_CHUNK_OLD_TEXCOORDS, &chunk)) {
        if (chunk.id == MESH_CHUNK_OLD_NORMALS) {
            read_old_attribute(reader, geometry, OSN_SEMANTIC_NORMAL, 0, OSN_VERTEX_FLOAT3);
        } else if (chunk.id == MESH_CHUNK_OLD_COLOURS) {
            read_old_attribute(reader, geometry, OSN_SEMANTIC_DIFFUSE, 0, OSN_VERTEX_COLOUR);
        } else if (chunk.id == MESH_CHUNK_OLD_TEXCOORDS) {
            uint16_t dimensions = osn_read_u16(&reader->in);
            if (dimensions >= 1 && dimensions <= 4)
                read_old_attribute(reader, geometry, OSN_SEMANTIC_TEXCOORD, sets++,
                                   osn_float_type(dimensions));
            else
                osn_task_set_error(reader->task, OSN_ERROR_FORMAT,
                                   "texture coordinates cannot have %u dimensions", dimensions);
        } else {
            osn_chunk_back(&reader->in, &chunk);
            return;
        }
    }
}

void osn_mesh_read_geometry(osn_mesh_reader *reader, osn_geometry *geometry) {
    size_t start = reader->task->place;
    geometry->vertex_count = osn_read_u32(&reader->in);
    if (reader->version <= OSN_MESH_1_20)
        read_old_geometry(reader, geometry);
    else
        read_declared_geometry(reader, geometry);
    /* Positions also prove that the count is no larger than the file. */
    if (geometry->vertex_count && !osn_geometry_find_element(geometry, OSN_SEMANTIC_POSITION, 0)) {
        reader->task->place = start;
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT, "%s%zu vertices have no positions",
                           reader->in.at == reader->in.size ? "the file is cut short: " : "",
                           geometry->vertex_count);
    }
}

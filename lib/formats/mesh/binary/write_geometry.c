/* Writes the vertices of a binary .mesh, laid out so that Ogre can animate them. */
#include "formats/mesh/binary/binary.h"

/* Each element as the file will have it, with its binding in `buffer`. */
typedef struct layout {
    const osn_geometry *geometry;
    osn_vertex_element elements[OSN_MAX_VERTEX_ELEMENTS];
} layout;

static bool is_float3_at(const osn_vertex_element *element, uint32_t buffer, uint32_t offset) {
    return element->type == OSN_VERTEX_FLOAT3 && element->buffer == buffer &&
           element->offset == offset;
}

/* Ogre writes morphed and posed vertices over the start of the positions' buffer, normals next if
 * they are animated. Morphs, and poses before Ogre 1.8, need that buffer to themselves. */
static bool suits_animation(const osn_mesh_writer *writer, const osn_geometry *geometry,
                            const osn_vertex_element *position, const osn_vertex_element *normal,
                            uint8_t animated) {
    bool alone = geometry->buffers[position->buffer].stride == (normal ? 24u : 12u);
    bool as_it_was = writer->mesh->contents.origin.binary && !(animated & MESH_ANIMATES_MORPH);
    return is_float3_at(position, position->buffer, 0) &&
           (!normal || is_float3_at(normal, position->buffer, 12)) && (alone || as_it_was);
}

static void move_to_front(layout *plan, const osn_vertex_element *element, uint32_t offset) {
    osn_vertex_element *moved = &plan->elements[element - plan->geometry->elements];
    moved->buffer = 0;
    moved->offset = offset;
    moved->type = OSN_VERTEX_FLOAT3;
}

/* The lowest binding from `least` on that is in use, or UINT32_MAX. */
static uint32_t next_binding(const layout *plan, uint32_t least) {
    uint32_t found = UINT32_MAX;
    for (size_t i = 0; i < plan->geometry->element_count; i++)
        if (plan->elements[i].buffer >= least && plan->elements[i].buffer < found)
            found = plan->elements[i].buffer;
    return found;
}

static void isolate_animated(layout *plan, const osn_vertex_element *position,
                             const osn_vertex_element *normal) {
    size_t count = plan->geometry->element_count;
    for (size_t i = 0; i < count; i++)
        plan->elements[i].buffer++;
    move_to_front(plan, position, 0);
    if (normal)
        move_to_front(plan, normal, 12);
    for (uint32_t to = 1, from; (from = next_binding(plan, to)) != UINT32_MAX; to++)
        for (size_t i = 0; i < count; i++)
            if (plan->elements[i].buffer == from)
                plan->elements[i].buffer = to;
}

/* The bytes that a binding's elements take before `offset`. */
static uint32_t bytes_before(const layout *plan, uint32_t binding, uint32_t offset) {
    size_t bytes = 0;
    for (size_t i = 0; i < plan->geometry->element_count; i++)
        if (plan->elements[i].buffer == binding && plan->elements[i].offset < offset)
            bytes += osn_vertex_type_size(plan->elements[i].type);
    return (uint32_t)bytes;
}

static void warn_if_narrowed(osn_task *task, const osn_vertex_element *element) {
    if (element && (osn_vertex_type_components(element->type) == 4 ||
                    osn_vertex_type_exceeds_float(element->type)))
        osn_task_warn(task,
                      "the %s of type %s is written as float3, which Ogre needs to animate it",
                      osn_semantic_name(element->semantic), osn_vertex_type_name(element->type));
}

static void plan_layout(const osn_mesh_writer *writer, int target, layout *plan) {
    const osn_geometry *geometry = plan->geometry;
    for (size_t i = 0; i < geometry->element_count; i++) {
        osn_vertex_element *element = &plan->elements[i];
        *element = geometry->elements[i];
        element->buffer = geometry->buffers[element->buffer].binding;
        element->type = osn_mesh_type_in_version(writer->mesh, element->type, writer->version);
    }
    uint8_t animated = writer->animated[target];
    const osn_vertex_element *position =
        osn_geometry_find_element(geometry, OSN_SEMANTIC_POSITION, 0);
    const osn_vertex_element *normal = NULL;
    if (animated & MESH_ANIMATES_NORMALS)
        normal = osn_geometry_find_element(geometry, OSN_SEMANTIC_NORMAL, 0);
    if (animated && position && !suits_animation(writer, geometry, position, normal, animated)) {
        warn_if_narrowed(writer->task, position);
        warn_if_narrowed(writer->task, normal);
        isolate_animated(plan, position, normal);
    }
    uint32_t offsets[OSN_MAX_VERTEX_ELEMENTS];
    for (size_t i = 0; i < geometry->element_count; i++)
        offsets[i] = bytes_before(plan, plan->elements[i].buffer, plan->elements[i].offset);
    for (size_t i = 0; i < geometry->element_count; i++)
        plan->elements[i].offset = offsets[i];
}

static void write_declaration(osn_chunk_writer *out, const layout *plan) {
    size_t start = osn_chunk_open(out, MESH_CHUNK_DECLARATION);
    for (size_t i = 0; i < plan->geometry->element_count; i++) {
        const osn_vertex_element *element = &plan->elements[i];
        uint16_t fields[] = {(uint16_t)element->buffer, (uint16_t)element->type,
                             (uint16_t)element->semantic, (uint16_t)element->offset,
                             (uint16_t)element->index};
        size_t inner = osn_chunk_open(out, MESH_CHUNK_ELEMENT);
        osn_write_array(out, fields, OSN_COUNT_OF(fields), sizeof *fields);
        osn_chunk_close(out, inner);
    }
    osn_chunk_close(out, start);
}

static void copy_attribute(const layout *plan, size_t index, unsigned char *vertices, size_t stride,
                           bool swap) {
    const osn_vertex_element *from = &plan->geometry->elements[index], *to = &plan->elements[index];
    size_t size = osn_vertex_type_size(to->type), unit = osn_vertex_type_unit(to->type);
    for (size_t v = 0; v < plan->geometry->vertex_count; v++) {
        const unsigned char *source = osn_element_bytes(plan->geometry, from, v);
        unsigned char *bytes = vertices + v * stride + to->offset;
        if (from->type == to->type) {
            memcpy(bytes, source, size);
        } else {
            double values[4];
            osn_vertex_decode(from->type, source, values);
            osn_vertex_encode(to->type, values, bytes);
        }
        if (swap)
            osn_swap_bytes(bytes, size / unit, unit);
    }
}

static void write_buffer(osn_chunk_writer *out, const layout *plan, uint32_t binding) {
    size_t stride = bytes_before(plan, binding, UINT32_MAX);
    size_t size = plan->geometry->vertex_count * stride;
    size_t start = osn_chunk_open(out, MESH_CHUNK_BUFFER);
    osn_write_u16(out, (uint16_t)binding);
    osn_write_u16(out, (uint16_t)stride);
    size_t data = osn_chunk_open(out, MESH_CHUNK_BUFFER_DATA);
    unsigned char *vertices = osn_buffer_room(&out->buffer, size);
    if (!vertices)
        return;
    for (size_t i = 0; i < plan->geometry->element_count; i++)
        if (plan->elements[i].buffer == binding)
            copy_attribute(plan, i, vertices, stride, out->swap);
    out->buffer.size += size;
    osn_chunk_close(out, data);
    osn_chunk_close(out, start);
}

void osn_mesh_write_geometry(osn_mesh_writer *writer, int target) {
    layout plan = {.geometry = osn_mesh_geometry(writer->mesh, target)};
    if (!plan.geometry)
        return;
    plan_layout(writer, target, &plan);
    size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_GEOMETRY);
    osn_write_u32(&writer->out, (uint32_t)plan.geometry->vertex_count);
    write_declaration(&writer->out, &plan);
    for (uint32_t at = next_binding(&plan, 0); at != UINT32_MAX; at = next_binding(&plan, at + 1))
        write_buffer(&writer->out, &plan, at);
    osn_chunk_close(&writer->out, start);
}

/* One attribute of a geometry at a time, whatever type it is stored in. */
#include "model/mesh/parts.h"

#include "base/report.h"

#include <float.h>
#include <math.h>
#include <string.h>

static void decode(const osn_geometry *geometry, const osn_vertex_element *element, size_t vertex,
                   double values[4]) {
    osn_vertex_decode(element->type, osn_element_bytes(geometry, element, vertex), values);
}

osn_vec3 osn_geometry_position(const osn_geometry *geometry, size_t vertex) {
    const osn_vertex_element *element =
        osn_geometry_find_element(geometry, OSN_SEMANTIC_POSITION, 0);
    double values[4] = {0};
    if (element)
        decode(geometry, element, vertex, values);
    return osn_vec3_make((float)values[0], (float)values[1], (float)values[2]);
}

size_t osn_geometry_find_non_finite(const osn_geometry *geometry,
                                    const osn_vertex_element *element) {
    for (size_t v = 0; v < geometry->vertex_count; v++) {
        double values[4];
        decode(geometry, element, v, values);
        for (size_t i = 0; i < 4; i++)
            if (!(fabs(values[i]) <= FLT_MAX))
                return v;
    }
    return OSN_ABSENT;
}

bool osn_geometry_get(const osn_geometry *geometry, osn_semantic semantic, uint32_t index,
                      float *values, size_t components) {
    const osn_vertex_element *element = osn_geometry_find_element(geometry, semantic, index);
    if (!element || components < 1 || components > 4)
        return false;
    for (size_t v = 0; v < geometry->vertex_count; v++) {
        double decoded[4];
        decode(geometry, element, v, decoded);
        for (size_t i = 0; i < components; i++)
            values[v * components + i] = (float)decoded[i];
    }
    return true;
}

static bool check_values(const osn_geometry *geometry, const float *values, size_t components,
                         osn_error *error) {
    if (components < 1 || components > 4)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "an attribute has 1 to 4 components, not %zu",
                        components);
    for (size_t i = 0; i < geometry->vertex_count * components; i++)
        if (!isfinite(values[i]))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "a value of vertex %zu is not finite",
                            i / components);
    return true;
}

bool osn_geometry_set(osn_geometry *geometry, osn_semantic semantic, uint32_t index,
                      const float *values, size_t components, osn_error *error) {
    if (!check_values(geometry, values, components, error))
        return false;
    const osn_vertex_element *element = osn_geometry_find_element(geometry, semantic, index);
    bool fresh = !element;
    if (fresh) {
        osn_vertex_element added = {semantic, index, osn_float_type(components), 0, 0};
        if (osn_is_colour_semantic(semantic))
            added.type = OSN_VERTEX_COLOUR_ABGR;
        if (!osn_geometry_attach(geometry, &added, 1, NULL, osn_vertex_type_size(added.type),
                                 error))
            return false;
        element = &geometry->elements[geometry->element_count - 1];
    }
    for (size_t v = 0; v < geometry->vertex_count; v++) {
        double merged[4] = {0, 0, 0, 1};
        if (!fresh)
            decode(geometry, element, v, merged);
        for (size_t i = 0; i < components; i++)
            merged[i] = values[v * components + i];
        osn_vertex_encode(element->type, merged, osn_element_bytes(geometry, element, v));
    }
    if (semantic == OSN_SEMANTIC_POSITION)
        osn_mesh_mark_vertices_moved(geometry->mesh);
    osn_mesh_touch(geometry->mesh);
    return true;
}

static void cut_from_buffer(osn_geometry *geometry, const osn_vertex_element *gone) {
    osn_buffer_record *buffer = &geometry->buffers[gone->buffer];
    uint32_t size = (uint32_t)osn_vertex_type_size(gone->type);
    size_t narrower = buffer->stride - size;
    for (size_t v = 0; v < geometry->vertex_count; v++) {
        unsigned char *to = buffer->data + v * narrower, *from = buffer->data + v * buffer->stride;
        memmove(to, from, gone->offset);
        memmove(to + gone->offset, from + gone->offset + size, narrower - gone->offset);
    }
    buffer->stride -= size;
    for (size_t i = 0; i < geometry->element_count; i++) {
        osn_vertex_element *element = &geometry->elements[i];
        if (element->buffer == gone->buffer && element->offset > gone->offset)
            element->offset -= size;
    }
}

/* Later bindings move down too: some of Ogre's render systems allow no gaps. */
static void drop_buffer(osn_geometry *geometry, uint32_t index) {
    osn_buffer_record gone = geometry->buffers[index];
    osn_free(&geometry->mesh->env, gone.data);
    geometry->buffer_count--;
    memmove(&geometry->buffers[index], &geometry->buffers[index + 1],
            (geometry->buffer_count - index) * sizeof gone);
    for (size_t i = 0; i < geometry->buffer_count; i++)
        geometry->buffers[i].binding -= geometry->buffers[i].binding > gone.binding;
    for (size_t i = 0; i < geometry->element_count; i++)
        geometry->elements[i].buffer -= geometry->elements[i].buffer > index;
}

bool osn_geometry_remove(osn_geometry *geometry, osn_semantic semantic, uint32_t index) {
    const osn_vertex_element *found = osn_geometry_find_element(geometry, semantic, index);
    if (!found)
        return false;
    osn_vertex_element gone = *found;
    size_t at = (size_t)(found - geometry->elements);
    geometry->element_count--;
    memmove(&geometry->elements[at], found + 1, (geometry->element_count - at) * sizeof gone);
    cut_from_buffer(geometry, &gone);
    if (geometry->buffers[gone.buffer].stride == 0)
        drop_buffer(geometry, gone.buffer);
    osn_mesh_touch(geometry->mesh);
    return true;
}

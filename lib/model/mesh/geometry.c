/* A geometry's buffers and bone assignments. */
#include "model/mesh/parts.h"

#include "base/report.h"

#include <math.h>
#include <string.h>

osn_geometry *osn_geometry_new(osn_mesh *mesh, size_t vertex_count, osn_error *error) {
    if (vertex_count != (uint32_t)vertex_count) {
        osn_error_set(error, OSN_ERROR_LIMIT, "%zu vertices are more than 32-bit indices reach",
                      vertex_count);
        return NULL;
    }
    osn_geometry *geometry = osn_alloc(&mesh->env, 1, sizeof *geometry, error);
    if (geometry)
        *geometry = (osn_geometry){.mesh = mesh, .vertex_count = vertex_count};
    return geometry;
}

void osn_geometry_free(osn_geometry *geometry) {
    if (!geometry)
        return;
    const osn_env *env = &geometry->mesh->env;
    for (size_t i = 0; i < geometry->buffer_count; i++)
        osn_free(env, geometry->buffers[i].data);
    osn_free(env, geometry->buffers);
    osn_free(env, geometry->elements);
    osn_free(env, geometry->assignments);
    osn_free(env, geometry);
}

size_t osn_geometry_vertex_count(const osn_geometry *geometry) {
    return geometry->vertex_count;
}

size_t osn_geometry_element_count(const osn_geometry *geometry) {
    return geometry->element_count;
}

const osn_vertex_element *osn_geometry_element(const osn_geometry *geometry, size_t index) {
    return index < geometry->element_count ? &geometry->elements[index] : NULL;
}

const osn_vertex_element *osn_geometry_find_element(const osn_geometry *geometry,
                                                    osn_semantic semantic, uint32_t index) {
    for (size_t i = 0; i < geometry->element_count; i++)
        if (geometry->elements[i].semantic == semantic && geometry->elements[i].index == index)
            return &geometry->elements[i];
    return NULL;
}

size_t osn_geometry_buffer_count(const osn_geometry *geometry) {
    return geometry->buffer_count;
}

osn_vertex_buffer osn_geometry_buffer(const osn_geometry *geometry, size_t index) {
    if (index >= geometry->buffer_count)
        return (osn_vertex_buffer){0};
    const osn_buffer_record *buffer = &geometry->buffers[index];
    return (osn_vertex_buffer){buffer->data, buffer->stride, buffer->binding};
}

static size_t end_of(const osn_vertex_element *element) {
    return element->offset + osn_vertex_type_size(element->type);
}

/* Checks element `at` by itself and against those before it. */
static bool check_element(const osn_geometry *geometry, const osn_vertex_element *elements,
                          size_t at, size_t stride, osn_error *error) {
    const osn_vertex_element *element = &elements[at];
    const char *name = osn_semantic_name(element->semantic);
    if (!name)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "unknown vertex semantic %d",
                        (int)element->semantic);
    if (!osn_vertex_type_name(element->type))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s has the unknown vertex type %d", name,
                        (int)element->type);
    if (element->index > UINT16_MAX)
        return osn_fail(error, OSN_ERROR_LIMIT, "%s index %u is above 65535", name, element->index);
    if (element->offset > stride || end_of(element) > stride)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "%s at offset %u lies outside its vertex of %zu bytes", name,
                        element->offset, stride);
    bool taken = osn_geometry_find_element(geometry, element->semantic, element->index);
    for (size_t i = 0; i < at; i++) {
        taken |= elements[i].semantic == element->semantic && elements[i].index == element->index;
        if (elements[i].offset < end_of(element) && element->offset < end_of(&elements[i]))
            return osn_fail(error, OSN_ERROR_ARGUMENT, "%s at offset %u overlaps %s", name,
                            element->offset, osn_semantic_name(elements[i].semantic));
    }
    return !taken || osn_fail(error, OSN_ERROR_EXISTS, "the vertices have %s %u already", name,
                              element->index);
}

static bool check_elements(const osn_geometry *geometry, const osn_vertex_element *elements,
                           size_t count, size_t stride, osn_error *error) {
    if (count == 0)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a vertex buffer has no elements");
    if (count > OSN_MAX_VERTEX_ELEMENTS - geometry->element_count)
        return osn_fail(error, OSN_ERROR_LIMIT, "more than the limit of %d vertex elements",
                        OSN_MAX_VERTEX_ELEMENTS);
    for (size_t i = 0; i < count; i++)
        if (!check_element(geometry, elements, i, stride, error))
            return false;
    return true;
}

/* Where `offset` falls once the bytes between the elements are gone. */
static uint32_t packed_offset(const osn_vertex_element *elements, size_t count, size_t offset) {
    size_t packed = 0;
    for (size_t i = 0; i < count; i++)
        if (elements[i].offset < offset)
            packed += osn_vertex_type_size(elements[i].type);
    return (uint32_t)packed;
}

static uint32_t free_binding(const osn_geometry *geometry) {
    bool taken[OSN_MAX_VERTEX_ELEMENTS + 1] = {0};
    for (size_t i = 0; i < geometry->buffer_count; i++)
        if (geometry->buffers[i].binding < OSN_COUNT_OF(taken))
            taken[geometry->buffers[i].binding] = true;
    uint32_t binding = 0;
    while (taken[binding])
        binding++;
    return binding;
}

bool osn_geometry_attach(osn_geometry *geometry, const osn_vertex_element *elements, size_t count,
                         const void *data, size_t stride, osn_error *error) {
    const osn_env *env = &geometry->mesh->env;
    if (!check_elements(geometry, elements, count, stride, error) ||
        !OSN_RESERVE(env, geometry->elements, geometry->element_capacity,
                     geometry->element_count + count, error) ||
        !OSN_RESERVE(env, geometry->buffers, geometry->buffer_capacity, geometry->buffer_count + 1,
                     error))
        return false;
    uint32_t packed = packed_offset(elements, count, stride);
    unsigned char *copy = osn_alloc_zero(env, geometry->vertex_count, packed, error);
    if (!copy)
        return false;
    geometry->buffers[geometry->buffer_count] =
        (osn_buffer_record){copy, packed, free_binding(geometry), geometry->vertex_count * packed};
    for (size_t i = 0; i < count; i++) {
        osn_vertex_element *element = &geometry->elements[geometry->element_count++];
        *element = elements[i];
        element->buffer = (uint32_t)geometry->buffer_count;
        element->offset = packed_offset(elements, count, elements[i].offset);
        size_t size = osn_vertex_type_size(element->type);
        for (size_t v = 0; data && v < geometry->vertex_count; v++)
            memcpy(osn_element_bytes(geometry, element, v),
                   (const char *)data + v * stride + elements[i].offset, size);
    }
    geometry->buffer_count++;
    osn_mesh_touch(geometry->mesh);
    return true;
}

bool osn_geometry_add_buffer(osn_geometry *geometry, const osn_vertex_element *elements,
                             size_t element_count, const void *data, size_t stride,
                             osn_error *error) {
    size_t first = geometry->element_count;
    if (!osn_geometry_attach(geometry, elements, element_count, data, stride, error))
        return false;
    bool moved = false;
    for (size_t i = first; i < geometry->element_count; i++) {
        const osn_vertex_element *element = &geometry->elements[i];
        size_t vertex = osn_geometry_find_non_finite(geometry, element);
        if (vertex != OSN_ABSENT) {
            geometry->element_count = first;
            osn_free(&geometry->mesh->env, geometry->buffers[--geometry->buffer_count].data);
            return osn_fail(error, OSN_ERROR_ARGUMENT, "the %s of vertex %zu is not finite",
                            osn_semantic_name(element->semantic), vertex);
        }
        moved |= element->semantic == OSN_SEMANTIC_POSITION;
    }
    if (moved)
        osn_mesh_mark_vertices_moved(geometry->mesh);
    return true;
}

size_t osn_geometry_assignment_count(const osn_geometry *geometry) {
    return geometry->assignment_count;
}

const osn_bone_assignment *osn_geometry_assignments(const osn_geometry *geometry) {
    return geometry->assignments;
}

bool osn_assignment_check(const osn_bone_assignment *assignment, size_t vertex_count,
                          osn_error *error) {
    if (assignment->vertex >= vertex_count)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "a bone assignment names vertex %u, but there are %zu vertices",
                        assignment->vertex, vertex_count);
    if (assignment->bone < 0 || assignment->bone > UINT16_MAX)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "vertex %u is assigned to bone %d",
                        assignment->vertex, assignment->bone);
    return isfinite(assignment->weight) ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "a weight of vertex %u is not finite",
                    assignment->vertex);
}

bool osn_geometry_set_assignments(osn_geometry *geometry, const osn_bone_assignment *assignments,
                                  size_t count, osn_error *error) {
    const osn_env *env = &geometry->mesh->env;
    for (size_t i = 0; i < count; i++)
        if (!osn_assignment_check(&assignments[i], geometry->vertex_count, error))
            return false;
    osn_bone_assignment *copy = NULL;
    if (count) {
        copy = osn_alloc_copy(env, assignments, count, sizeof *copy, error);
        if (!copy)
            return false;
    }
    osn_free(env, geometry->assignments);
    geometry->assignments = copy;
    geometry->assignment_count = geometry->assignment_capacity = count;
    for (size_t i = geometry->element_count; i--;) {
        osn_vertex_element element = geometry->elements[i];
        if (osn_is_blend_semantic(element.semantic))
            osn_geometry_remove(geometry, element.semantic, element.index);
    }
    osn_mesh_touch(geometry->mesh);
    return true;
}

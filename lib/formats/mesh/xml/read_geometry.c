/* Reads the vertices of a .mesh.xml. */
#include "formats/mesh/xml/xml.h"

#include <math.h>

static osn_vertex_type read_type(osn_xml *xml, osn_task *task, const char *attribute,
                                 osn_vertex_type fallback) {
    const char *text = osn_xml_text_or(xml, attribute, "");
    if (!*text)
        return fallback;
    if (text[0] >= '1' && text[0] <= '4' && !text[1])
        return osn_float_type((size_t)(text[0] - '0'));
    const char *words[OSN_VERTEX_HALF4 + 2] = {0};
    for (int type = 0; type <= OSN_VERTEX_HALF4; type++)
        words[type] = osn_vertex_type_name((osn_vertex_type)type);
    osn_vertex_type type = (osn_vertex_type)osn_xml_choice(xml, attribute, words, -1);
    if (task->failed)
        return fallback;
    return type == OSN_VERTEX_COLOUR ? OSN_VERTEX_COLOUR_ABGR : type;
}

static void declare(osn_xml_vertex_buffer *buffer, osn_vertex_element element) {
    element.offset = (uint32_t)buffer->stride;
    buffer->stride += osn_vertex_type_size(element.type);
    buffer->elements[buffer->count++] = element;
}

static void declare_plain(osn_xml *xml, osn_mesh_xml *reader, const osn_xml_semantic *words) {
    osn_vertex_type type = OSN_VERTEX_FLOAT3;
    if (osn_is_colour_semantic(words->semantic))
        type = OSN_VERTEX_COLOUR_ABGR;
    if (words->semantic == OSN_SEMANTIC_TANGENT &&
        osn_xml_uint_or(xml, "tangent_dimensions", 4, 3) == 4)
        type = OSN_VERTEX_FLOAT4;
    if (!osn_xml_bool_or(xml, words->flag, false))
        return;
    osn_vertex_element element = {.semantic = words->semantic};
    element.type = read_type(xml, reader->task, words->type, type);
    element.index = osn_xml_uint_or(xml, words->index, UINT16_MAX, 0);
    declare(&reader->buffer, element);
}

static void declare_texcoords(osn_xml *xml, osn_mesh_xml *reader) {
    enum { SETS_IN_THE_DTD = 8 };
    const osn_xml_semantic *words = &osn_xml_semantics[OSN_XML_TEXCOORD];
    osn_xml_vertex_buffer *buffer = &reader->buffer;
    uint32_t sets = osn_xml_uint_or(xml, words->flag, UINT32_MAX, 0);
    if (sets > OSN_MAX_VERTEX_ELEMENTS - buffer->count) {
        osn_task_set_error(reader->task, OSN_ERROR_LIMIT,
                           "more than the limit of %d vertex elements", OSN_MAX_VERTEX_ELEMENTS);
        return;
    }
    buffer->first_texcoord = buffer->count;
    for (size_t set = 0; set < sets || set < SETS_IN_THE_DTD; set++) {
        osn_xml_name dimensions = osn_xml_numbered("texture_coord_dimensions_", set);
        if (set >= sets) {
            osn_xml_has(xml, dimensions.text); /* exporters describe sets that they leave out */
            continue;
        }
        osn_vertex_type spelt = read_type(xml, reader->task, dimensions.text, OSN_VERTEX_FLOAT2);
        osn_vertex_element element = {.semantic = OSN_SEMANTIC_TEXCOORD};
        element.type = read_type(xml, reader->task, osn_xml_numbered(words->type, set).text, spelt);
        element.index = osn_xml_uint_or(xml, osn_xml_numbered(words->index, set).text, UINT16_MAX,
                                        reader->texcoord_sets++);
        buffer->spelt[buffer->count] = spelt;
        declare(buffer, element);
    }
}

static void begin_buffer(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    reader->buffer.count = reader->buffer.stride = reader->buffer.vertex_count = 0;
    reader->build.vertices.size = 0;
    for (size_t i = 0; i < OSN_XML_TEXCOORD; i++)
        declare_plain(xml, reader, &osn_xml_semantics[i]);
    declare_texcoords(xml, reader);
}

static void end_buffer(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_xml_vertex_buffer *buffer = &reader->buffer;
    osn_geometry *geometry = reader->geometry;
    if (!buffer->count)
        return;
    if (geometry->buffer_count && buffer->vertex_count != geometry->vertex_count) {
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT,
                           "this vertex buffer has %zu vertices, and the first has %zu",
                           buffer->vertex_count, geometry->vertex_count);
        return;
    }
    geometry->vertex_count = buffer->vertex_count;
    osn_build_buffer(&reader->build, geometry, buffer->elements, buffer->count,
                     reader->build.vertices.data, buffer->stride);
}

static void begin_vertex(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_xml_vertex_buffer *buffer = &reader->buffer;
    buffer->vertex = osn_buffer_room(&reader->build.vertices, buffer->stride);
    osn_build_has_memory(&reader->build, &reader->build.vertices);
    memset(buffer->filled, 0, buffer->count);
    buffer->next_texcoord = buffer->first_texcoord;
}

static const char *element_name(osn_semantic semantic) {
    size_t at = 0;
    while (osn_xml_semantics[at].semantic != semantic)
        at++;
    return osn_xml_semantics[at].element;
}

static void end_vertex(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_xml_vertex_buffer *buffer = &reader->buffer;
    for (size_t i = 0; i < buffer->count; i++)
        if (!buffer->filled[i])
            osn_task_set_error(reader->task, OSN_ERROR_FORMAT,
                               "vertex %zu lacks a <%s> that its buffer declares",
                               buffer->vertex_count, element_name(buffer->elements[i].semantic));
    reader->build.vertices.size += buffer->stride;
    buffer->vertex_count++;
}

static void read_colour(osn_xml *xml, const char *attribute, double values[4]) {
    float colour[4] = {0, 0, 0, 1};
    osn_xml_floats(xml, attribute, colour, 3, 4);
    for (size_t i = 0; i < 4; i++)
        values[i] = colour[i];
}

static void read_texcoord(osn_xml *xml, osn_task *task, osn_vertex_type spelt, double values[4]) {
    if (spelt == OSN_VERTEX_COLOUR_ARGB || spelt == OSN_VERTEX_COLOUR_ABGR) {
        read_colour(xml, "u", values);
        return;
    }
    double range = osn_xml_texcoord_range(spelt);
    for (size_t i = 0; i < osn_vertex_type_components(spelt); i++) {
        const char *name = osn_xml_component(OSN_SEMANTIC_TEXCOORD, i);
        values[i] = 0;
        if (i == 0 || osn_xml_has(xml, name))
            values[i] = osn_xml_float(xml, name);
        else
            osn_task_warn(task, "<texcoord> lacks '%s', which is read as 0", name);
        if (range > 0)
            values[i] = round(values[i] * range);
        if (range == UINT16_MAX && values[i] > INT16_MAX)
            values[i] -= UINT16_MAX + 1;
    }
}

static void store(osn_mesh_xml *reader, size_t at, const double values[4]) {
    const osn_vertex_element *element = &reader->buffer.elements[at];
    unsigned char *bytes = reader->buffer.vertex + element->offset;
    osn_vertex_encode(element->type, values, bytes);
    reader->buffer.filled[at] = true;
    if (element->type <= OSN_VERTEX_FLOAT4)
        return;
    double stored[4];
    osn_vertex_decode(element->type, bytes, stored);
    for (size_t i = 0; i < osn_vertex_type_components(element->type); i++)
        if (fabs(stored[i] - values[i]) > 0.004 * fmax(1, fabs(stored[i])))
            osn_task_warn(reader->task, "a value of <%s> does not fit the type %s, and is clamped",
                          element_name(element->semantic), osn_vertex_type_name(element->type));
}

/* The element of the buffer that this XML element fills, or OSN_ABSENT. */
static size_t find_slot(osn_xml_vertex_buffer *buffer, const char *name) {
    if (strcmp(name, "texcoord") == 0)
        return buffer->next_texcoord < buffer->count ? buffer->next_texcoord++ : OSN_ABSENT;
    for (size_t i = 0; i < buffer->first_texcoord; i++)
        if (!buffer->filled[i] && strcmp(name, element_name(buffer->elements[i].semantic)) == 0)
            return i;
    return OSN_ABSENT;
}

static void read_attribute(osn_xml *xml, void *user) {
    static const char *const any[] = {"x", "y", "z", "w", "u", "v", "value"};
    osn_mesh_xml *reader = user;
    size_t at = find_slot(&reader->buffer, osn_xml_element_name(xml));
    if (at == OSN_ABSENT) {
        osn_task_warn(reader->task, "a <%s> that the vertex buffer does not declare is left out",
                      osn_xml_element_name(xml));
        for (size_t i = 0; i < OSN_COUNT_OF(any); i++)
            osn_xml_has(xml, any[i]);
        return;
    }
    const osn_vertex_element *element = &reader->buffer.elements[at];
    double values[4] = {0, 0, 0, 1};
    if (element->semantic == OSN_SEMANTIC_TEXCOORD) {
        read_texcoord(xml, reader->task, reader->buffer.spelt[at], values);
    } else if (osn_is_colour_semantic(element->semantic)) {
        read_colour(xml, "value", values);
    } else {
        osn_vec3 v = osn_xml_vec3(xml);
        values[0] = v.x;
        values[1] = v.y;
        values[2] = v.z;
        if (osn_vertex_type_components(element->type) == 4)
            values[3] = osn_xml_float_or(xml, "w", 1);
    }
    store(reader, at, values);
}

void osn_mesh_xml_begin_vertices(osn_xml *xml, osn_mesh_xml *reader, osn_geometry *geometry) {
    reader->geometry = geometry;
    reader->texcoord_sets = 0;
    uint32_t older = osn_xml_uint_or(xml, "count", UINT32_MAX, MESH_XML_UNSTATED);
    reader->stated_vertices = osn_xml_uint_or(xml, "vertexcount", UINT32_MAX, older);
}

void osn_mesh_xml_end_vertices(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    const osn_geometry *geometry = reader->geometry;
    osn_mesh_xml_check_count(reader, reader->stated_vertices, geometry->vertex_count, "vertices");
    if (geometry->vertex_count && !osn_geometry_find_element(geometry, OSN_SEMANTIC_POSITION, 0))
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT, "%zu vertices have no positions",
                           geometry->vertex_count);
}

static const osn_xml_element in_vertex[] = {
    {.name = "position", .begin = read_attribute},
    {.name = "normal", .begin = read_attribute},
    {.name = "texcoord", .begin = read_attribute},
    {.name = "tangent", .begin = read_attribute},
    {.name = "binormal", .begin = read_attribute},
    {.name = "colour_diffuse", .begin = read_attribute},
    {.name = "colour_specular", .begin = read_attribute},
    {0},
};

static const osn_xml_element in_buffer[] = {
    {"vertex", begin_vertex, end_vertex, in_vertex, 0},
    {0},
};

const osn_xml_element osn_mesh_xml_in_geometry[] = {
    {"vertexbuffer", begin_buffer, end_buffer, in_buffer, 0},
    {0},
};

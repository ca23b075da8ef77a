/* Writes the vertices of a .mesh.xml. */
#include "formats/mesh/xml/xml.h"

#include <float.h>
#include <math.h>

/* What goes into one <vertexbuffer>, in the order that a reader lays it out. */
typedef struct group {
    const osn_vertex_element *elements[OSN_MAX_VERTEX_ELEMENTS];
    const osn_xml_semantic *words[OSN_MAX_VERTEX_ELEMENTS];
    size_t count;
} group;

static bool is_packed_colour(osn_vertex_type type) {
    return type == OSN_VERTEX_COLOUR || type == OSN_VERTEX_COLOUR_ARGB ||
           type == OSN_VERTEX_COLOUR_ABGR || type == OSN_VERTEX_UBYTE4_NORM;
}

static void declare_plain(osn_xml_writer *out, const osn_vertex_element *element,
                          const osn_xml_semantic *words) {
    osn_xml_put_bool(out, words->flag, true);
    osn_vertex_type implied = OSN_VERTEX_FLOAT3;
    if (element->semantic == OSN_SEMANTIC_TANGENT &&
        osn_vertex_type_components(element->type) == 4) {
        osn_xml_put_uint(out, "tangent_dimensions", 4);
        implied = OSN_VERTEX_FLOAT4;
    }
    if (osn_is_colour_semantic(element->semantic) ? !is_packed_colour(element->type)
                                                  : element->type != implied)
        osn_xml_put_text(out, words->type, osn_vertex_type_name(element->type));
    if (element->index)
        osn_xml_put_uint(out, words->index, element->index);
}

static void declare_texcoord(osn_xml_writer *out, const osn_vertex_element *element, size_t set,
                             uint32_t implied_index) {
    const osn_xml_semantic *words = &osn_xml_semantics[OSN_XML_TEXCOORD];
    osn_xml_name dimensions = osn_xml_numbered("texture_coord_dimensions_", set);
    const char *type = osn_vertex_type_name(element->type);
    if (osn_xml_texcoord_range(element->type) > 0) {
        osn_xml_put_text(out, dimensions.text, type);
    } else {
        /* A bare number is what every version of Ogre's converter reads. */
        osn_xml_put_uint(out, dimensions.text, (uint32_t)osn_vertex_type_components(element->type));
        if (element->type > OSN_VERTEX_FLOAT4)
            osn_xml_put_text(out, osn_xml_numbered(words->type, set).text, type);
    }
    if (element->index != implied_index)
        osn_xml_put_uint(out, osn_xml_numbered(words->index, set).text, element->index);
}

static void decode(osn_task *task, const osn_geometry *geometry, const osn_vertex_element *element,
                   size_t vertex, float values[4]) {
    const char *name = osn_semantic_name(element->semantic);
    double exact[4];
    osn_vertex_decode(element->type, osn_element_bytes(geometry, element, vertex), exact);
    double range =
        element->semantic == OSN_SEMANTIC_TEXCOORD ? osn_xml_texcoord_range(element->type) : 0;
    for (size_t i = 0; i < 4; i++) {
        if (!(fabs(exact[i]) <= FLT_MAX)) {
            osn_task_warn(task, "the %s of vertex %zu is not finite, and is written as 0", name,
                          vertex);
            exact[i] = 0;
        }
        if (range > 0)
            exact[i] = (exact[i] < 0 ? exact[i] + range + 1 : exact[i]) / range;
        values[i] = (float)exact[i];
        if (osn_vertex_type_exceeds_float(element->type) && values[i] != exact[i])
            osn_task_warn(task, "the %s of vertex %zu is rounded to a float", name, vertex);
    }
}

static void write_attribute(osn_xml_writer *out, const osn_geometry *geometry, const group *members,
                            size_t at, size_t vertex) {
    const osn_vertex_element *element = members->elements[at];
    float values[4];
    decode(out->task, geometry, element, vertex, values);
    size_t components = osn_vertex_type_components(element->type);
    if (element->semantic != OSN_SEMANTIC_TEXCOORD && components < 3)
        components = 3;
    osn_xml_open(out, members->words[at]->element);
    if (osn_is_colour_semantic(element->semantic))
        osn_xml_put_floats(out, "value", values, 4);
    else
        for (size_t i = 0; i < components; i++)
            osn_xml_put_float(out, osn_xml_component(element->semantic, i), values[i]);
    osn_xml_close(out);
}

static void write_group(osn_xml_writer *out, const osn_geometry *geometry, const group *members,
                        uint32_t *texcoord_sets) {
    if (!members->count)
        return;
    osn_xml_open(out, "vertexbuffer");
    uint32_t sets = 0;
    for (size_t i = 0; i < members->count; i++) {
        if (members->elements[i]->semantic == OSN_SEMANTIC_TEXCOORD)
            declare_texcoord(out, members->elements[i], sets++, (*texcoord_sets)++);
        else
            declare_plain(out, members->elements[i], members->words[i]);
    }
    if (sets)
        osn_xml_put_uint(out, osn_xml_semantics[OSN_XML_TEXCOORD].flag, sets);
    for (size_t v = 0; v < geometry->vertex_count; v++) {
        osn_xml_open(out, "vertex");
        for (size_t i = 0; i < members->count; i++)
            write_attribute(out, geometry, members, i, v);
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

/* A <vertexbuffer> holds one of each semantic, apart from texture coordinates. */
static bool needs_own_group(const osn_vertex_element *element) {
    return element->index > 0 && element->semantic != OSN_SEMANTIC_TEXCOORD;
}

/* Ogre numbers texture coordinates as it meets them, so they are sorted by index. */
static void join(group *members, const osn_vertex_element *element, const osn_xml_semantic *words) {
    size_t at = members->count;
    members->words[members->count++] = words;
    for (;
         at && members->words[at - 1] == words && members->elements[at - 1]->index > element->index;
         at--)
        members->elements[at] = members->elements[at - 1];
    members->elements[at] = element;
}

static void gather(group *members, const osn_geometry *geometry, size_t buffer,
                   const osn_vertex_element *only) {
    members->count = 0;
    for (size_t s = 0; s < OSN_XML_SEMANTICS; s++)
        for (size_t i = 0; i < geometry->element_count; i++) {
            const osn_vertex_element *element = &geometry->elements[i];
            bool belongs =
                only ? element == only : element->buffer == buffer && !needs_own_group(element);
            if (belongs && element->semantic == osn_xml_semantics[s].semantic)
                join(members, element, &osn_xml_semantics[s]);
        }
}

void osn_mesh_xml_write_geometry(osn_xml_writer *out, const char *name,
                                 const osn_geometry *geometry) {
    if (!geometry)
        return;
    osn_xml_open(out, name);
    osn_xml_put_uint(out, "vertexcount", (uint32_t)geometry->vertex_count);
    group members;
    uint32_t texcoord_sets = 0;
    for (size_t buffer = 0; buffer < geometry->buffer_count; buffer++) {
        gather(&members, geometry, buffer, NULL);
        write_group(out, geometry, &members, &texcoord_sets);
    }
    for (size_t i = 0; i < geometry->element_count; i++) {
        const osn_vertex_element *element = &geometry->elements[i];
        if (osn_is_blend_semantic(element->semantic) && !geometry->assignment_count)
            osn_task_warn(out->task, "XML cannot hold blend weights and indices inside a vertex "
                                     "buffer, and no bone assignments stand for them");
        if (needs_own_group(element)) {
            gather(&members, geometry, 0, element);
            write_group(out, geometry, &members, &texcoord_sets);
        }
    }
    osn_xml_close(out);
}

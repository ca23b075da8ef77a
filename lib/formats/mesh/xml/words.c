/* The spellings that the reader and the writer of .mesh.xml agree on. */
#include "formats/mesh/xml/xml.h"

#include <stdio.h>

#define SEMANTIC(semantic, element, flag) \
    { OSN_SEMANTIC_##semantic, element, flag, element "_type", element "_index" }

const osn_xml_semantic osn_xml_semantics[OSN_XML_SEMANTICS] = {
    SEMANTIC(POSITION, "position", "positions"),
    SEMANTIC(NORMAL, "normal", "normals"),
    SEMANTIC(TANGENT, "tangent", "tangents"),
    SEMANTIC(BINORMAL, "binormal", "binormals"),
    SEMANTIC(DIFFUSE, "colour_diffuse", "colours_diffuse"),
    SEMANTIC(SPECULAR, "colour_specular", "colours_specular"),
    {OSN_SEMANTIC_TEXCOORD, "texcoord", "texture_coords", "texcoord_type_", "texcoord_index_"},
};

const char *osn_xml_component(osn_semantic semantic, size_t component) {
    static const char *const names[2][4] = {{"x", "y", "z", "w"}, {"u", "v", "w", "x"}};
    return names[semantic == OSN_SEMANTIC_TEXCOORD][component];
}

osn_xml_name osn_xml_numbered(const char *start, size_t number) {
    osn_xml_name name;
    snprintf(name.text, sizeof name.text, "%s%u", start, (unsigned)number);
    return name;
}

double osn_xml_texcoord_range(osn_vertex_type type) {
    if (type >= OSN_VERTEX_SHORT1 && type <= OSN_VERTEX_SHORT4)
        return UINT16_MAX;
    return type == OSN_VERTEX_UBYTE4 ? UINT8_MAX : 0;
}

size_t osn_xml_face_size(osn_operation operation, size_t at) {
    switch (operation) {
    case OSN_OPERATION_TRIANGLE_LIST:
        return 3;
    case OSN_OPERATION_TRIANGLE_STRIP:
    case OSN_OPERATION_TRIANGLE_FAN:
        return at ? 1 : 3;
    case OSN_OPERATION_LINE_LIST:
        return 2;
    case OSN_OPERATION_LINE_STRIP:
        return at ? 1 : 2;
    default:
        return 1;
    }
}

const char *osn_xml_corner(size_t corner) {
    static const char *const names[] = {"v1", "v2", "v3"};
    return names[corner];
}

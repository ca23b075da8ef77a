/* The .mesh.xml format, and the parts of its reader and writer. */
#ifndef OSN_FORMATS_MESH_XML_H
#define OSN_FORMATS_MESH_XML_H

#include "formats/mesh/builder.h"
#include "formats/xml/reader.h"
#include "formats/xml/writer.h"

/* Fills an empty mesh from an opened task. */
bool osn_mesh_read_xml(osn_task *task, osn_mesh *mesh);

/* Ends the task. */
bool osn_mesh_write_xml(osn_task *task, const osn_mesh *mesh, osn_bytes *bytes);

/* How XML spells a semantic: the element in a vertex, the attribute by which a buffer declares it,
 * and our own attributes for a type or an index that Ogre's do not express. Ogre ignores those two,
 * and reads the same values as floats. For texture coordinates their names end in a number. */
typedef struct osn_xml_semantic {
    osn_semantic semantic;
    const char *element, *flag, *type, *index;
} osn_xml_semantic;

/* In the order that a buffer read from XML has them; texture coordinates are last. */
enum { OSN_XML_SEMANTICS = 7, OSN_XML_TEXCOORD = 6 };
extern const osn_xml_semantic osn_xml_semantics[OSN_XML_SEMANTICS];

/* "x", "y", "z", "w", or for texture coordinates "u", "v", "w", "x". */
const char *osn_xml_component(osn_semantic semantic, size_t component);

/* `start` followed by the number. */
typedef struct osn_xml_name {
    char text[40];
} osn_xml_name;
osn_xml_name osn_xml_numbered(const char *start, size_t number);

/* Ogre spells short and byte texture coordinates as shares of this, unsigned; otherwise 0. */
double osn_xml_texcoord_range(osn_vertex_type type);

/* How many indices face number `at` has, and "v1", "v2" or "v3" for each. */
size_t osn_xml_face_size(osn_operation operation, size_t at);
const char *osn_xml_corner(size_t corner);

/* The parts of a file that others refer to. */
enum { MESH_XML_SHARED = 1, MESH_XML_SUBMESHES = 2, MESH_XML_POSES = 4 };

/* The greatest index met before the vertices that it counts, and its line. */
typedef struct osn_xml_reach {
    bool any;
    uint32_t index;
    size_t line;
} osn_xml_reach;

typedef struct osn_xml_vertex_buffer {
    osn_vertex_element elements[OSN_MAX_VERTEX_ELEMENTS];
    osn_vertex_type spelt[OSN_MAX_VERTEX_ELEMENTS]; /* the type that a texcoord is written as */
    bool filled[OSN_MAX_VERTEX_ELEMENTS];           /* in the vertex that is open */
    size_t count, stride, vertex_count;
    size_t first_texcoord, next_texcoord;
    unsigned char *vertex;
} osn_xml_vertex_buffer;

typedef struct osn_mesh_xml {
    osn_mesh_build build;
    osn_task *task;
    osn_mesh *mesh;
    unsigned seen;     /* MESH_XML_ parts */
    bool in_passes;    /* each part is read before those that refer to it */
    bool out_of_order; /* something referred to a part that may yet come */

    osn_geometry *geometry, *ignored_geometry;
    osn_xml_vertex_buffer buffer;
    uint32_t texcoord_sets, stated_vertices;

    osn_submesh *submesh;
    bool may_share; /* it says neither way, and has shown no vertices */
    osn_buffer indices;
    osn_xml_reach face_reach, assignment_reach;
    uint32_t stated_faces, faces, stated_levels;

    osn_animation *animation;
    float key_time;
} osn_mesh_xml;

/* A count that the file does not state. */
#define MESH_XML_UNSTATED UINT32_MAX

/* Stops this reading, for one in passes, unless the parts have been met. */
bool osn_mesh_xml_needs(osn_mesh_xml *reader, unsigned parts);

/* Warns if the stated count is not the true one. */
void osn_mesh_xml_check_count(osn_mesh_xml *reader, uint32_t stated, size_t found,
                              const char *what);

/* Gathers the indices of one face, and takes all that are gathered; the caller frees those. */
void osn_mesh_xml_read_face(osn_xml *xml, osn_mesh_xml *reader, osn_operation operation);
osn_index_list osn_mesh_xml_take_indices(osn_mesh_xml *reader);

void osn_mesh_xml_begin_vertices(osn_xml *xml, osn_mesh_xml *reader, osn_geometry *geometry);
void osn_mesh_xml_end_vertices(osn_xml *xml, void *user);
void osn_mesh_xml_begin_lods(osn_xml *xml, void *user);
void osn_mesh_xml_end_lods(osn_xml *xml, void *user);

extern const osn_xml_element osn_mesh_xml_in_geometry[], osn_mesh_xml_in_submeshes[],
    osn_mesh_xml_in_shared_assignments[], osn_mesh_xml_in_lods[], osn_mesh_xml_in_poses[],
    osn_mesh_xml_in_animations[];

/* Writes the element `name` with the geometry's vertex buffers. */
void osn_mesh_xml_write_geometry(osn_xml_writer *out, const char *name,
                                 const osn_geometry *geometry);
void osn_mesh_xml_write_poses(osn_xml_writer *out, const osn_mesh *mesh);
void osn_mesh_xml_write_animations(osn_xml_writer *out, const osn_mesh *mesh);

#endif

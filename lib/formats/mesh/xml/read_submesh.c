/* Reads the submeshes and bone assignments of a .mesh.xml. Faces come before their vertices, so
 * indices are checked when the submesh ends. */
#include "formats/mesh/xml/xml.h"

static void extend_reach(osn_xml_reach *reach, uint32_t index, size_t line) {
    if (!reach->any || index > reach->index)
        *reach = (osn_xml_reach){true, index, line};
}

static void check_reach(osn_mesh_xml *reader, const osn_xml_reach *reach, const char *what) {
    size_t vertex_count = osn_submesh_vertex_count(reader->submesh);
    if (!reach->any || reach->index < vertex_count || reader->task->failed)
        return;
    reader->task->place = reach->line;
    osn_build_missing_vertex(&reader->build, what, (int)reader->submesh->index + 1, reach->index,
                             vertex_count);
}

static osn_operation read_operation(osn_xml *xml) {
    static const int operations[] = {1, 2, 3, 4, 5, 6, 7, 66, 67, 68, 69};
    const char *words[OSN_COUNT_OF(operations) + 1] = {0};
    for (size_t i = 0; i < OSN_COUNT_OF(operations); i++)
        words[i] = osn_operation_name((osn_operation)operations[i]);
    int operation =
        operations[osn_xml_choice(xml, "operationtype", words, OSN_OPERATION_TRIANGLE_LIST - 1)];
    if (operation == OSN_OPERATION_PATCHES) {
        uint32_t points = osn_xml_uint(xml, "controlpoints", OSN_MAX_PATCH_POINTS);
        operation += points ? (int)points - 1 : 0;
    }
    return (osn_operation)operation;
}

static void begin_submesh(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    osn_task *task = reader->task;
    bool shared = osn_xml_bool_or(xml, "usesharedvertices", false);
    if (shared && !osn_mesh_xml_needs(reader, MESH_XML_SHARED))
        return;
    reader->submesh = osn_mesh_add_submesh(reader->mesh, osn_xml_text_or(xml, "material", ""),
                                           shared ? OSN_SHARED_VERTICES : 0, &task->cause);
    if (!osn_task_check(task, reader->submesh))
        return;
    reader->may_share = !osn_xml_has(xml, "usesharedvertices");
    reader->submesh->indices.wide = osn_xml_bool_or(xml, "use32bitindexes", false);
    reader->submesh->operation = read_operation(xml);
    reader->face_reach = reader->assignment_reach = (osn_xml_reach){0};
    reader->indices.size = 0;
}

/* The DTD makes shared vertices the default, and Ogre's reader a submesh's own. */
static void share_by_default(osn_mesh_xml *reader) {
    osn_submesh *submesh = reader->submesh;
    if (reader->may_share && !reader->assignment_reach.any &&
        osn_mesh_xml_needs(reader, MESH_XML_SHARED) && reader->mesh->contents.shared) {
        osn_geometry_free(submesh->geometry);
        submesh->geometry = NULL;
    }
}

osn_index_list osn_mesh_xml_take_indices(osn_mesh_xml *reader) {
    osn_index_list list = {.wide = reader->submesh->indices.wide};
    size_t count = reader->indices.size / sizeof *list.items;
    reader->indices.size = 0;
    if (!osn_build_has_memory(&reader->build, &reader->indices) || !count)
        return list;
    list.items = osn_alloc_copy(&reader->mesh->env, reader->indices.data, count, sizeof *list.items,
                                &reader->task->cause);
    if (osn_task_check(reader->task, list.items))
        list.count = count;
    return list;
}

static void end_submesh(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_index_list *indices = &reader->submesh->indices;
    share_by_default(reader);
    check_reach(reader, &reader->face_reach, "a face");
    check_reach(reader, &reader->assignment_reach, "a bone assignment");
    if (reader->face_reach.index > UINT16_MAX && !indices->wide &&
        osn_submesh_vertex_count(reader->submesh) > UINT16_MAX + 1) {
        osn_task_warn(reader->task, "vertex %u needs use32bitindexes, which is taken as true",
                      reader->face_reach.index);
        indices->wide = true;
    }
    *indices = osn_mesh_xml_take_indices(reader);
}

static void begin_faces(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    reader->stated_faces = osn_xml_uint_or(xml, "count", UINT32_MAX, MESH_XML_UNSTATED);
    reader->faces = 0;
}

static void end_faces(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_mesh_xml_check_count(reader, reader->stated_faces, reader->faces, "faces");
}

void osn_mesh_xml_read_face(osn_xml *xml, osn_mesh_xml *reader, osn_operation operation) {
    size_t size = osn_xml_face_size(operation, reader->faces++);
    for (size_t i = 0; i < size; i++) {
        uint32_t index = osn_xml_uint(xml, osn_xml_corner(i), UINT32_MAX);
        extend_reach(&reader->face_reach, index, reader->task->place);
        osn_buffer_append(&reader->indices, &index, sizeof index);
    }
}

static void read_face(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    osn_mesh_xml_read_face(xml, reader, reader->submesh->operation);
}

static void begin_geometry(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    osn_geometry *geometry = reader->submesh->geometry;
    if (!geometry) {
        osn_geometry_free(reader->ignored_geometry);
        geometry = osn_geometry_new(reader->mesh, 0, &reader->task->cause);
        reader->ignored_geometry = geometry;
        osn_task_check(reader->task, geometry);
    }
    reader->may_share = false;
    osn_mesh_xml_begin_vertices(xml, reader, geometry);
}

static void end_geometry(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    if (reader->submesh->geometry)
        osn_mesh_xml_end_vertices(xml, reader);
    else if (reader->geometry->vertex_count)
        osn_task_warn(reader->task, "submesh %zu uses shared vertices, so its own are left out",
                      reader->submesh->index);
}

static osn_bone_assignment read_assignment(osn_xml *xml) {
    osn_bone_assignment assignment;
    assignment.vertex = osn_xml_uint(xml, "vertexindex", UINT32_MAX);
    assignment.bone = (int)osn_xml_uint(xml, "boneindex", UINT16_MAX);
    assignment.weight = osn_xml_float_or(xml, "weight", 1);
    return assignment;
}

static void read_own_assignment(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    osn_bone_assignment assignment = read_assignment(xml);
    extend_reach(&reader->assignment_reach, assignment.vertex, reader->task->place);
    osn_build_assignment(&reader->build, (int)reader->submesh->index + 1, &assignment, false);
}

static void read_shared_assignment(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    osn_bone_assignment assignment = read_assignment(xml);
    if (osn_mesh_xml_needs(reader, MESH_XML_SHARED))
        osn_build_assignment(&reader->build, 0, &assignment, true);
}

static void read_alias(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    const char *alias = osn_xml_text(xml, "alias");
    osn_task_check(reader->task,
                   osn_submesh_add_alias(reader->submesh, alias, osn_xml_text(xml, "name"),
                                         &reader->task->cause));
}

static const osn_xml_element in_faces[] = {{.name = "face", .begin = read_face}, {0}};
static const osn_xml_element in_textures[] = {{.name = "texture", .begin = read_alias}, {0}};

static const osn_xml_element in_assignments[] = {
    {.name = "vertexboneassignment", .begin = read_own_assignment},
    {0},
};

const osn_xml_element osn_mesh_xml_in_shared_assignments[] = {
    {.name = "vertexboneassignment", .begin = read_shared_assignment},
    {0},
};

static const osn_xml_element in_submesh[] = {
    {"faces", begin_faces, end_faces, in_faces, OSN_XML_ONCE},
    {"geometry", begin_geometry, end_geometry, osn_mesh_xml_in_geometry, OSN_XML_ONCE},
    {"boneassignments", NULL, NULL, in_assignments, OSN_XML_ONCE},
    {"textures", NULL, NULL, in_textures, OSN_XML_ONCE},
    {0},
};

const osn_xml_element osn_mesh_xml_in_submeshes[] = {
    {"submesh", begin_submesh, end_submesh, in_submesh, 0},
    {0},
};

/* Reads the levels of detail of a .mesh.xml. */
#include "formats/mesh/xml/xml.h"

#include "base/sort.h"

#include <math.h>

void osn_mesh_xml_begin_lods(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    reader->stated_levels = osn_xml_uint_or(xml, "numlevels", UINT16_MAX, MESH_XML_UNSTATED);
    osn_xml_has(xml, "manual"); /* each level says it again */
    if (osn_xml_has(xml, "strategy"))
        osn_task_check(reader->task,
                       osn_mesh_set_lod_strategy(reader->mesh, osn_xml_text(xml, "strategy"),
                                                 &reader->task->cause));
}

void osn_mesh_xml_end_lods(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_mesh_xml_check_count(reader, reader->stated_levels, osn_mesh_lod_count(reader->mesh),
                             "levels of detail");
}

static void add_level(osn_xml *xml, osn_mesh_xml *reader, const char *mesh_name) {
    bool squared = osn_xml_has(xml, "fromdepthsquared") && !osn_xml_has(xml, "value");
    float value = osn_xml_float(xml, squared ? "fromdepthsquared" : "value");
    osn_task_check(reader->task, osn_mesh_add_lod(reader->mesh, squared ? sqrtf(value) : value,
                                                  mesh_name, &reader->task->cause));
}

static void read_manual(osn_xml *xml, void *user) {
    add_level(xml, user, osn_xml_text(xml, "meshname"));
}

static void begin_generated(osn_xml *xml, void *user) {
    osn_xml_has(xml, "meshname"); /* the DTD asks for it, and nothing reads it */
    add_level(xml, user, NULL);
}

static bool part_before(const void *a, const void *b) {
    return ((const osn_lod_part *)a)->submesh < ((const osn_lod_part *)b)->submesh;
}

static void end_generated(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_task *task = reader->task;
    osn_lod_record *record = &reader->mesh->contents.lods[reader->mesh->contents.lod_count - 1];
    osn_task_check(task, osn_sort(&task->env, record->parts, record->part_count,
                                  sizeof *record->parts, part_before, &task->cause));
    for (size_t i = 1; i < record->part_count; i++)
        if (record->parts[i].submesh == record->parts[i - 1].submesh)
            osn_task_set_error(task, OSN_ERROR_FORMAT,
                               "this level of detail has two face lists for submesh %u",
                               record->parts[i].submesh);
}

static void begin_face_list(osn_xml *xml, void *user) {
    osn_mesh_xml *reader = user;
    if (!osn_mesh_xml_needs(reader, MESH_XML_SUBMESHES))
        return;
    reader->submesh = osn_build_submesh(
        &reader->build, osn_xml_uint(xml, "submeshindex", UINT32_MAX), "a face list");
    reader->stated_faces = osn_xml_uint_or(xml, "numfaces", UINT32_MAX, MESH_XML_UNSTATED);
    reader->faces = 0;
}

static void end_face_list(osn_xml *xml, void *user) {
    (void)xml;
    osn_mesh_xml *reader = user;
    osn_mesh_xml_check_count(reader, reader->stated_faces, reader->faces, "faces");
    osn_index_list list = osn_mesh_xml_take_indices(reader);
    osn_build_lod_part(&reader->build,
                       (osn_lod_part){(uint32_t)reader->submesh->index, 0, 0, list.count, list});
}

/* Three indices each, whatever the submesh draws. */
static void read_face(osn_xml *xml, void *user) {
    osn_mesh_xml_read_face(xml, user, OSN_OPERATION_TRIANGLE_LIST);
}

static const osn_xml_element in_face_list[] = {{.name = "face", .begin = read_face}, {0}};

static const osn_xml_element in_generated[] = {
    {"lodfacelist", begin_face_list, end_face_list, in_face_list, 0},
    {0},
};

const osn_xml_element osn_mesh_xml_in_lods[] = {
    {"lodgenerated", begin_generated, end_generated, in_generated, 0},
    {.name = "lodmanual", .begin = read_manual},
    {0},
};

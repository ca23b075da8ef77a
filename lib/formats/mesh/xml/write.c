/* Writes a .mesh.xml, with its parts in the order of Ogre's DTD. */
#include "formats/mesh/xml/xml.h"

#include <math.h>

/* Puts the number of faces in `count_name`, then the faces. */
static void write_faces(osn_xml_writer *out, const osn_submesh *submesh, size_t level,
                        const char *count_name) {
    osn_operation operation = level ? OSN_OPERATION_TRIANGLE_LIST : submesh->operation;
    const uint32_t *indices = osn_submesh_indices(submesh, level);
    size_t count = osn_submesh_index_count(submesh, level);
    size_t first = osn_xml_face_size(operation, 0), later = osn_xml_face_size(operation, 1);
    size_t faces = count < first ? 0 : 1 + (count - first) / later, at = 0;
    osn_xml_put_uint(out, count_name, (uint32_t)faces);
    for (size_t face = 0; face < faces; face++) {
        osn_xml_open(out, "face");
        for (size_t i = 0; i < (face ? later : first); i++)
            osn_xml_put_uint(out, osn_xml_corner(i), indices[at++]);
        osn_xml_close(out);
    }
    if (at < count)
        osn_task_warn(
            out->task,
            "XML cannot hold the last %zu indices of submesh %zu, which are no whole face",
            count - at, submesh->index);
}

static void write_assignments(osn_xml_writer *out, const osn_geometry *geometry) {
    if (!geometry || !geometry->assignment_count)
        return;
    osn_xml_open(out, "boneassignments");
    for (size_t i = 0; i < geometry->assignment_count; i++) {
        const osn_bone_assignment *assignment = &geometry->assignments[i];
        osn_xml_open(out, "vertexboneassignment");
        osn_xml_put_uint(out, "vertexindex", assignment->vertex);
        osn_xml_put_uint(out, "boneindex", (uint32_t)assignment->bone);
        osn_xml_put_float(out, "weight", assignment->weight);
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

static void write_aliases(osn_xml_writer *out, const osn_submesh *submesh) {
    if (!submesh->alias_count)
        return;
    osn_xml_open(out, "textures");
    for (size_t i = 0; i < submesh->alias_count; i++) {
        osn_xml_open(out, "texture");
        osn_xml_put_text(out, "alias", submesh->aliases[i].alias);
        osn_xml_put_text(out, "name", submesh->aliases[i].texture);
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

static void put_operation(osn_xml_writer *out, const osn_submesh *submesh) {
    osn_operation operation = submesh->operation;
    bool patches = operation >= OSN_OPERATION_PATCHES && operation < OSN_OPERATION_ADJACENCY;
    bool triangles = operation >= OSN_OPERATION_TRIANGLE_LIST && operation < OSN_OPERATION_PATCHES;
    osn_xml_put_text(out, "operationtype", osn_operation_name(operation));
    if (patches)
        osn_xml_put_uint(out, "controlpoints", (uint32_t)(operation - OSN_OPERATION_PATCHES) + 1);
    if (!triangles && (patches || submesh->indices.count))
        osn_task_warn(out->task,
                      "submesh %zu draws %s, whose indices OgreXMLConverter does not read",
                      submesh->index, osn_operation_name(operation));
}

static void write_submesh(osn_xml_writer *out, const osn_submesh *submesh) {
    osn_xml_open(out, "submesh");
    osn_xml_put_text(out, "material", submesh->material);
    osn_xml_put_bool(out, "usesharedvertices", !submesh->geometry);
    osn_xml_put_bool(out, "use32bitindexes", submesh->indices.wide);
    put_operation(out, submesh);
    write_aliases(out, submesh);
    if (submesh->indices.count) {
        osn_xml_open(out, "faces");
        write_faces(out, submesh, 0, "count");
        osn_xml_close(out);
    }
    osn_mesh_xml_write_geometry(out, "geometry", submesh->geometry);
    write_assignments(out, submesh->geometry);
    osn_xml_close(out);
}

static void write_level(osn_xml_writer *out, const osn_mesh *mesh, size_t level) {
    osn_lod lod = osn_mesh_lod(mesh, level);
    osn_xml_open(out, lod.mesh_name ? "lodmanual" : "lodgenerated");
    osn_xml_put_float(out, "value", lod.value);
    if (lod.mesh_name)
        osn_xml_put_text(out, "meshname", lod.mesh_name);
    for (size_t i = 0; !lod.mesh_name && i < mesh->contents.submesh_count; i++) {
        osn_xml_open(out, "lodfacelist");
        osn_xml_put_uint(out, "submeshindex", (uint32_t)i);
        write_faces(out, mesh->contents.submeshes[i], level, "numfaces");
        osn_xml_close(out);
    }
    osn_xml_close(out);
}

static void write_lods(osn_xml_writer *out, const osn_mesh *mesh) {
    size_t count = osn_mesh_lod_count(mesh);
    if (count == 1)
        return;
    bool manual = false;
    for (size_t level = 1; level < count; level++)
        manual |= osn_mesh_lod(mesh, level).mesh_name != NULL;
    osn_xml_open(out, "levelofdetail");
    osn_xml_put_text(out, "strategy", osn_mesh_lod_strategy(mesh));
    osn_xml_put_uint(out, "numlevels", (uint32_t)count);
    osn_xml_put_bool(out, "manual", manual);
    for (size_t level = 1; level < count && osn_mesh_can_grow(out->task, &out->buffer); level++)
        write_level(out, mesh, level);
    osn_xml_close(out);
}

static bool write_name(osn_xml_writer *out, const osn_submesh *submesh) {
    if (out && submesh->name) {
        osn_xml_open(out, "submeshname");
        osn_xml_put_text(out, "name", submesh->name);
        osn_xml_put_uint(out, "index", (uint32_t)submesh->index);
        osn_xml_close(out);
    }
    return submesh->name;
}

static bool write_extremes(osn_xml_writer *out, const osn_submesh *submesh) {
    if (out && submesh->extreme_count) {
        osn_xml_open(out, "submesh_extremes");
        osn_xml_put_uint(out, "index", (uint32_t)submesh->index);
        for (size_t i = 0; i < submesh->extreme_count; i++)
            osn_xml_vec3_element(out, "position", submesh->extremes[i]);
        osn_xml_close(out);
    }
    return submesh->extreme_count;
}

/* Leaves out a table with no entries. `entry` says whether a submesh has one, and writes it unless
 * the writer is NULL. */
static void write_table(osn_xml_writer *out, const osn_mesh_contents *contents, const char *name,
                        bool (*entry)(osn_xml_writer *out, const osn_submesh *submesh)) {
    size_t at = 0;
    while (at < contents->submesh_count && !entry(NULL, contents->submeshes[at]))
        at++;
    if (at == contents->submesh_count)
        return;
    osn_xml_open(out, name);
    for (; at < contents->submesh_count; at++)
        entry(out, contents->submeshes[at]);
    osn_xml_close(out);
}

/* Ogre pads the bounds that it stores by 1% a side, each time it saves. That is no loss. */
static bool bounds_were_chosen(const osn_mesh *mesh) {
    osn_box stored = mesh->contents.bounds.box, measured = osn_mesh_measure(mesh).box;
    if (!mesh->contents.has_bounds || osn_box_is_empty(&measured))
        return false;
    float gap = fmaxf(osn_vec3_length(osn_vec3_sub(stored.min, measured.min)),
                      osn_vec3_length(osn_vec3_sub(stored.max, measured.max)));
    return gap > 0.05f * osn_vec3_length(osn_vec3_sub(measured.max, measured.min));
}

bool osn_mesh_write_xml(osn_task *task, const osn_mesh *mesh, osn_bytes *bytes) {
    const osn_mesh_contents *contents = &mesh->contents;
    if (osn_mesh_has_edge_lists(mesh))
        osn_task_warn(task, "XML cannot hold edge lists; OgreMeshUpgrader builds them again");
    if (bounds_were_chosen(mesh))
        osn_task_warn(task, "XML cannot hold the stored bounds, which differ from the vertices'");
    osn_xml_writer out;
    osn_xml_writer_begin(&out, task, 0);
    osn_xml_open(&out, "mesh");
    osn_mesh_xml_write_geometry(&out, "sharedgeometry", contents->shared);
    osn_xml_open(&out, "submeshes");
    for (size_t i = 0; i < contents->submesh_count; i++)
        write_submesh(&out, contents->submeshes[i]);
    osn_xml_close(&out);
    if (contents->skeleton_name) {
        osn_xml_open(&out, "skeletonlink");
        osn_xml_put_text(&out, "name", contents->skeleton_name);
        osn_xml_close(&out);
    }
    write_assignments(&out, contents->shared);
    write_lods(&out, mesh);
    write_table(&out, contents, "submeshnames", write_name);
    osn_mesh_xml_write_poses(&out, mesh);
    osn_mesh_xml_write_animations(&out, mesh);
    write_table(&out, contents, "extremes", write_extremes);
    osn_xml_close(&out);
    return osn_task_deliver(task, &out.buffer, bytes);
}

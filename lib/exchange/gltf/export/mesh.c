/* A glTF mesh and node for each set of vertices, with a primitive for each submesh that draws it.
 */
#include "exchange/gltf/export/export.h"

#include <math.h>
#include <stdio.h>

enum { POINTS = 0, LINES = 1, LINE_STRIP = 3, TRIANGLES = 4 };

typedef struct drawing {
    int mode;
    uint32_t *indices;
    size_t count;
} drawing;

/* Points and lines, less any neighbours that are there for a geometry shader. */
static void list_line_indices(const osn_submesh *submesh, size_t count, drawing *draw) {
    const uint32_t *indices = osn_submesh_indices(submesh, 0);
    bool indexed = osn_submesh_index_count(submesh, 0) > 0;
    bool adjacency = osn_submesh_operation(submesh) & OSN_OPERATION_ADJACENCY;
    if (draw->mode == LINES)
        count -= count % (adjacency ? 4 : 2);
    for (size_t i = 0; i < count; i++) {
        bool neighbour = draw->mode == LINES ? i % 4 == 0 || i % 4 == 3 : i == 0 || i == count - 1;
        if (!adjacency || !neighbour)
            draw->indices[draw->count++] = indexed ? indices[i] : (uint32_t)i;
    }
    if (draw->mode == LINE_STRIP && draw->count < 2)
        draw->count = 0;
}

static bool list_indices(osn_gltf *gltf, const osn_submesh *submesh, drawing *draw) {
    static const int line_modes[] = {0, POINTS, LINES, LINE_STRIP};
    unsigned operation = osn_submesh_operation(submesh) & ~(unsigned)OSN_OPERATION_ADJACENCY;
    bool lines = operation < OSN_OPERATION_TRIANGLE_LIST;
    size_t count =
        lines ? osn_submesh_index_count(submesh, 0) : 3 * osn_submesh_triangles(submesh, NULL);
    if (lines && !count)
        count = osn_geometry_vertex_count(osn_submesh_geometry(submesh));
    *draw = (drawing){lines ? line_modes[operation] : TRIANGLES,
                      osn_alloc(gltf->env, count, sizeof *draw->indices, gltf->error), 0};
    if (!draw->indices)
        return false;
    if (lines)
        list_line_indices(submesh, count, draw);
    else
        draw->count = 3 * osn_submesh_triangles(submesh, draw->indices);
    return true;
}

static bool add_primitive(osn_gltf *gltf, const osn_submesh *submesh, json_t *mesh) {
    drawing draw;
    if (!list_indices(gltf, submesh, &draw))
        return false;
    bool ok = true;
    if (draw.count) {
        /* The largest 16-bit index means a restart. */
        bool wide = osn_geometry_vertex_count(osn_submesh_geometry(submesh)) > UINT16_MAX;
        int indices = osn_gltf_integers(gltf, draw.indices, draw.count, 1, wide, OSN_GLTF_INDICES);
        json_t *primitive = json_pack("{sisi}", "mode", draw.mode, "indices", indices);
        ok = osn_gltf_set_material(gltf, submesh, primitive);
        osn_gltf_add(gltf, mesh, "primitives", primitive);
    }
    gltf->warnings[OSN_GLTF_UNDRAWN] += !draw.count;
    osn_free(gltf->env, draw.indices);
    return ok;
}

static void make_unit(osn_gltf *gltf, float *normals, size_t count) {
    for (float *n = normals; n < normals + 3 * count; n += 3) {
        double length = sqrt((double)n[0] * n[0] + (double)n[1] * n[1] + (double)n[2] * n[2]);
        bool usable = length > 0 && isfinite(length);
        gltf->warnings[OSN_GLTF_BAD_NORMALS] += !usable;
        for (int i = 0; i < 3; i++)
            n[i] = usable ? (float)(n[i] / length) : (float)(i == 1);
    }
}

static void set_attribute(osn_gltf *gltf, json_t *attributes, const char *name, float *values,
                          size_t count, size_t width) {
    for (size_t i = 0; i < count * width; i++) {
        gltf->warnings[OSN_GLTF_BAD_NUMBERS] += !isfinite(values[i]);
        values[i] = isfinite(values[i]) ? values[i] : 0;
    }
    bool bounded = !strcmp(name, "POSITION");
    osn_gltf_set(
        gltf, attributes, name,
        json_integer(osn_gltf_floats(gltf, values, count, width, OSN_GLTF_VERTICES, bounded)));
}

/* Texture coordinates and colours. glTF numbers its sets without gaps. */
static void write_surface(osn_gltf *gltf, const osn_geometry *geometry, float *room,
                          json_t *attributes) {
    size_t count = osn_geometry_vertex_count(geometry), sets = 0;
    for (uint32_t index = 0; index < OSN_MAX_VERTEX_ELEMENTS; index++) {
        if (!osn_geometry_get(geometry, OSN_SEMANTIC_TEXCOORD, index, room, 2))
            continue;
        char name[32];
        snprintf(name, sizeof name, "TEXCOORD_%zu", sets++);
        set_attribute(gltf, attributes, name, room, count, 2);
    }
    if (osn_geometry_get(geometry, OSN_SEMANTIC_DIFFUSE, 0, room, 4)) {
        for (size_t i = 0; i < 4 * count; i++)
            room[i] = fminf(fmaxf(room[i], 0), 1);
        set_attribute(gltf, attributes, "COLOR_0", room, count, 4);
    }
    for (size_t i = 0; i < osn_geometry_element_count(geometry); i++) {
        const osn_vertex_element *element = osn_geometry_element(geometry, i);
        /* A binormal follows from the normal and the tangent. */
        if (element->semantic >= OSN_SEMANTIC_BINORMAL && element->index == 0 &&
            json_object_get(attributes, "TANGENT"))
            continue;
        gltf->warnings[OSN_GLTF_OTHER_ATTRIBUTES] +=
            element->semantic == OSN_SEMANTIC_TEXCOORD
                ? osn_vertex_type_components(element->type) > 2
                : element->semantic > OSN_SEMANTIC_DIFFUSE || element->index > 0;
    }
}

static bool is_skinned(const osn_gltf *gltf, const osn_geometry *geometry) {
    return gltf->bone_count && osn_geometry_assignment_count(geometry);
}

/* Fills in what all the primitives of `mesh` have in common. */
static bool write_vertices(osn_gltf *gltf, int target, json_t *mesh, json_t *common) {
    const osn_geometry *geometry = osn_mesh_geometry(gltf->mesh, target);
    size_t count = osn_geometry_vertex_count(geometry);
    float *positions = osn_alloc(gltf->env, count, (3 + 3 + 4) * sizeof(float), gltf->error);
    if (!positions)
        return false;
    float *normals = positions + 3 * count;
    osn_gltf_set(gltf, common, "attributes", json_object());
    json_t *attributes = json_object_get(common, "attributes");
    osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, positions, 3);
    set_attribute(gltf, attributes, "POSITION", positions, count, 3);
    bool lit = osn_geometry_get(geometry, OSN_SEMANTIC_NORMAL, 0, normals, 3);
    if (lit) {
        make_unit(gltf, normals, count);
        set_attribute(gltf, attributes, "NORMAL", normals, count, 3);
    }
    bool ok = !lit || osn_gltf_write_tangents(gltf, target, normals + 3 * count, attributes);
    write_surface(gltf, geometry, normals + 3 * count, attributes);
    ok = ok &&
         (!is_skinned(gltf, geometry) || osn_gltf_write_weights(gltf, geometry, attributes)) &&
         osn_gltf_write_shapes(gltf, target, positions, lit ? normals : NULL, mesh, common);
    osn_free(gltf->env, positions);
    return ok;
}

static json_t *part_name(osn_gltf *gltf, int target) {
    if (!target)
        return json_string("shared_geometry");
    const char *name = osn_submesh_name(osn_mesh_submesh(gltf->mesh, (size_t)target - 1));
    return *name ? osn_gltf_name(gltf, name)
                 : json_sprintf(OSN_SUBMESH_LABEL, (unsigned)target - 1);
}

static void add_part_node(osn_gltf *gltf, int target, json_t *mesh) {
    osn_gltf_set(gltf, mesh, "name", part_name(gltf, target));
    json_t *node = json_pack("{sOsi}", "name", json_object_get(mesh, "name"), "mesh",
                             osn_gltf_add(gltf, gltf->root, "meshes", json_incref(mesh)));
    if (is_skinned(gltf, osn_mesh_geometry(gltf->mesh, target)))
        osn_gltf_set(gltf, node, "skin", json_integer(0));
    int index = gltf->parts[target].node = osn_gltf_add(gltf, gltf->root, "nodes", node);
    gltf->failed |= json_array_append_new(gltf->scene_nodes, json_integer(index)) != 0;
}

static bool write_part(osn_gltf *gltf, int target) {
    json_t *mesh = json_object(), *common = json_object();
    size_t end = target ? (size_t)target : osn_mesh_submesh_count(gltf->mesh);
    bool ok = true;
    for (size_t i = target ? end - 1 : 0; ok && i < end; i++) {
        const osn_submesh *submesh = osn_mesh_submesh(gltf->mesh, i);
        ok = osn_submesh_target(submesh) != target || add_primitive(gltf, submesh, mesh);
    }
    json_t *primitives = json_object_get(mesh, "primitives");
    if (ok && primitives) {
        ok = write_vertices(gltf, target, mesh, common);
        for (size_t i = 0; i < json_array_size(primitives); i++)
            gltf->failed |= json_object_update(json_array_get(primitives, i), common) != 0;
        add_part_node(gltf, target, mesh);
    }
    json_decref(common);
    json_decref(mesh);
    return ok;
}

bool osn_gltf_write_mesh(osn_gltf *gltf) {
    if (!gltf->mesh)
        return true;
    size_t count = osn_mesh_submesh_count(gltf->mesh) + 1;
    gltf->parts = osn_alloc_zero(gltf->env, count, sizeof *gltf->parts, gltf->error);
    if (!gltf->parts || !osn_gltf_list_shapes(gltf))
        return false;
    for (int target = 0; (size_t)target < count; target++) {
        gltf->parts[target].node = -1;
        if (osn_mesh_geometry(gltf->mesh, target) && !write_part(gltf, target))
            return false;
    }
    gltf->warnings[OSN_GLTF_LODS] = osn_mesh_lod_count(gltf->mesh) - 1;
    return true;
}

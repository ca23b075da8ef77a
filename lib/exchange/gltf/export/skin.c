/* Bone assignments as joints and weights. */
#include "exchange/gltf/export/export.h"
#include "model/mesh/influences.h"

enum { INFLUENCES = OSN_DEFAULT_INFLUENCES };

static bool measure(osn_gltf *gltf, const osn_geometry *geometry, osn_box *whole) {
    const osn_bone_assignment *all = osn_geometry_assignments(geometry);
    for (size_t i = 0; i < osn_geometry_assignment_count(geometry); i++)
        gltf->warnings[OSN_GLTF_NEGATIVE_WEIGHTS] += all[i].weight < 0;
    size_t count = osn_geometry_vertex_count(geometry);
    osn_arena arena = {.env = gltf->env};
    osn_influence_table table;
    osn_vec3 *points = NULL;
    bool ok = osn_influence_table_make(&table, geometry, &arena, gltf->error) &&
              OSN_ARENA_ARRAY(&arena, points, count, gltf->error);
    if (ok)
        osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, (float *)points, 3);
    for (size_t i = 0; ok && i < count; i++) {
        osn_influence kept[INFLUENCES];
        size_t length = osn_keep_positive_influences(&table, i, kept);
        osn_box_add_point(whole, points[i]);
        gltf->has_loose_vertices |= table.items && length == 0;
        for (size_t k = 0; ok && k < length; k++) {
            ok = (int)kept[k].bone < gltf->bone_count ||
                 osn_fail(gltf->error, OSN_ERROR_FORMAT,
                          "a vertex is weighted to bone %d, but the skeleton has %d",
                          (int)kept[k].bone, gltf->bone_count);
            if (ok)
                osn_box_add_point(&gltf->joints[kept[k].bone].reach, points[i]);
        }
    }
    osn_arena_free(&arena);
    return ok;
}

bool osn_gltf_measure_weights(osn_gltf *gltf) {
    osn_box whole = osn_box_empty();
    for (size_t target = 0; target <= osn_mesh_submesh_count(gltf->mesh); target++) {
        const osn_geometry *geometry = osn_mesh_geometry(gltf->mesh, (int)target);
        if (geometry && !measure(gltf, geometry, &whole))
            return false;
    }
    gltf->size = osn_box_size(&whole);
    return true;
}

bool osn_gltf_write_weights(osn_gltf *gltf, const osn_geometry *geometry, json_t *attributes) {
    size_t count = osn_geometry_vertex_count(geometry);
    osn_arena arena = {.env = gltf->env};
    osn_influence_table table;
    uint32_t *joints = NULL;
    float *weights = NULL;
    bool ok = osn_influence_table_make(&table, geometry, &arena, gltf->error) &&
              OSN_ARENA_ARRAY(&arena, joints, count * INFLUENCES, gltf->error) &&
              OSN_ARENA_ARRAY(&arena, weights, count * INFLUENCES, gltf->error);
    for (size_t i = 0; ok && i < count; i++) {
        osn_influence kept[INFLUENCES] = {{0}};
        size_t length = osn_keep_positive_influences(&table, i, kept);
        for (size_t k = 0; k < length; k++)
            kept[k].bone = (uint32_t)gltf->joints[kept[k].bone].skin_joint;
        if (length == 0)
            kept[0] = (osn_influence){(uint32_t)gltf->still_joint, 1};
        for (size_t k = 0; k < INFLUENCES; k++) {
            joints[INFLUENCES * i + k] = kept[k].bone;
            weights[INFLUENCES * i + k] = kept[k].weight;
        }
    }
    if (ok) {
        int accessor = osn_gltf_integers(gltf, joints, count, 4, false, OSN_GLTF_VERTICES);
        osn_gltf_set(gltf, attributes, "JOINTS_0", json_integer(accessor));
        accessor = osn_gltf_floats(gltf, weights, count, 4, OSN_GLTF_VERTICES, false);
        osn_gltf_set(gltf, attributes, "WEIGHTS_0", json_integer(accessor));
    }
    osn_arena_free(&arena);
    return ok;
}

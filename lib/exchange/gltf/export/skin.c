/* Bone assignments as joints and weights. */
#include "exchange/gltf/export/export.h"
#include "exchange/influences.h"

/* Unfinished, for each vertex. The caller frees them. */
static osn_influences *gather(osn_gltf *gltf, const osn_geometry *geometry, size_t *negative) {
    const osn_bone_assignment *all = osn_geometry_assignments(geometry);
    osn_influences *influences = osn_alloc_zero(gltf->env, osn_geometry_vertex_count(geometry),
                                                sizeof *influences, gltf->error);
    for (size_t i = 0; influences && i < osn_geometry_assignment_count(geometry); i++) {
        *negative += all[i].weight < 0;
        if (all[i].weight <= 0)
            continue;
        if (all[i].bone >= gltf->bone_count) {
            osn_error_set(gltf->error, OSN_ERROR_FORMAT,
                          "a vertex is weighted to bone %d, but the skeleton has %d", all[i].bone,
                          gltf->bone_count);
            osn_free(gltf->env, influences);
            return NULL;
        }
        osn_influences_add(&influences[all[i].vertex], all[i].bone, all[i].weight);
    }
    return influences;
}

static bool measure(osn_gltf *gltf, const osn_geometry *geometry, osn_box *whole) {
    size_t count = osn_geometry_vertex_count(geometry);
    osn_influences *influences = gather(gltf, geometry, &gltf->losses[OSN_GLTF_NEGATIVE_WEIGHTS]);
    float *xyz = influences ? osn_alloc(gltf->env, count, 3 * sizeof *xyz, gltf->error) : NULL;
    if (xyz)
        osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, xyz, 3);
    bool skinned = osn_geometry_assignment_count(geometry) > 0;
    for (size_t i = 0; xyz && i < count; i++) {
        osn_vec3 point = osn_vec3_make(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
        osn_box_add_point(whole, point);
        gltf->has_loose_vertices |= skinned && influences[i].weights[0] == 0;
        for (int k = 0; k < OSN_INFLUENCES && influences[i].weights[k] > 0; k++)
            osn_box_add_point(&gltf->joints[influences[i].bones[k]].reach, point);
    }
    bool ok = xyz != NULL;
    osn_free(gltf->env, xyz);
    osn_free(gltf->env, influences);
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
    const osn_env *env = gltf->env;
    size_t count = osn_geometry_vertex_count(geometry), counted_already = 0;
    osn_influences *influences = gather(gltf, geometry, &counted_already);
    uint32_t *joints = influences ? osn_alloc(env, count, 4 * sizeof *joints, gltf->error) : NULL;
    float *weights = joints ? osn_alloc(env, count, 4 * sizeof *weights, gltf->error) : NULL;
    for (size_t i = 0; weights && i < count; i++) {
        osn_influences *vertex = &influences[i];
        for (int k = 0; k < OSN_INFLUENCES && vertex->weights[k] > 0; k++)
            vertex->bones[k] = gltf->joints[vertex->bones[k]].skin_joint;
        osn_influences_finish(vertex, gltf->still_joint);
        for (size_t k = 0; k < OSN_INFLUENCES; k++) {
            joints[4 * i + k] = (uint32_t)vertex->bones[k];
            weights[4 * i + k] = vertex->weights[k];
        }
    }
    bool ok = weights != NULL;
    if (ok) {
        int accessor = osn_gltf_integers(gltf, joints, count, 4, false, OSN_GLTF_VERTICES);
        osn_gltf_set(gltf, attributes, "JOINTS_0", json_integer(accessor));
        accessor = osn_gltf_floats(gltf, weights, count, 4, OSN_GLTF_VERTICES, false);
        osn_gltf_set(gltf, attributes, "WEIGHTS_0", json_integer(accessor));
    }
    osn_free(env, weights);
    osn_free(env, joints);
    osn_free(env, influences);
    return ok;
}

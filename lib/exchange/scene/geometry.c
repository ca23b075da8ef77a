/* A part's vertices in model space, with their attributes and bone weights. */
#include "exchange/scene/convert.h"
#include "runtime/skinning/influences.h"

#include "math/checks.h"

/* Ogre animates vertices only if their positions and normals have a buffer to themselves. */
typedef struct vertex {
    osn_vec3 position, normal;
} vertex;

typedef struct building {
    osn_conversion *job;
    const osn_convert_part *part;
    osn_geometry *geometry;
    vertex *vertices;
    size_t count;
} building;

static void add_face_normals(const building *build, const osn_submesh *submesh, osn_vec3 *sums) {
    const vertex *vertices = build->vertices;
    const uint32_t *corner = osn_submesh_indices(submesh, 0);
    if (osn_submesh_operation(submesh) != OSN_OPERATION_TRIANGLE_LIST)
        return;
    for (size_t i = 0; i < osn_submesh_index_count(submesh, 0); i += 3) {
        osn_vec3 first = vertices[corner[i]].position;
        osn_vec3 area = osn_vec3_cross(osn_vec3_sub(vertices[corner[i + 1]].position, first),
                                       osn_vec3_sub(vertices[corner[i + 2]].position, first));
        for (size_t k = i; k < i + 3; k++)
            sums[corner[k]] = osn_vec3_add(sums[corner[k]], area);
    }
}

/* A vertex whose normal is absent or has no direction takes that of the faces around it. */
static bool fill_normals(const building *build) {
    const osn_mesh *mesh = build->job->import->mesh;
    int target = build->part->target;
    osn_vec3 *sums = osn_alloc_zero(build->job->env, build->count, sizeof *sums, build->job->error);
    if (!sums)
        return false;
    if (target)
        add_face_normals(build, osn_mesh_submesh(mesh, (size_t)target - 1), sums);
    for (size_t i = 0; !target && i < osn_mesh_submesh_count(mesh); i++)
        if (!osn_submesh_target(osn_mesh_submesh(mesh, i)))
            add_face_normals(build, osn_mesh_submesh(mesh, i), sums);
    for (size_t i = 0; i < build->count; i++) {
        float length = osn_vec3_length(sums[i]);
        if (osn_vec3_length(build->vertices[i].normal) == 0)
            build->vertices[i].normal = length > 0 && isfinite(length) ? osn_vec3_normalise(sums[i])
                                                                       : osn_vec3_make(0, 1, 0);
    }
    osn_free(build->job->env, sums);
    return true;
}

static bool set_positions(const building *build) {
    static const osn_vertex_element layout[] = {
        {OSN_SEMANTIC_POSITION, 0, OSN_VERTEX_FLOAT3, 0, offsetof(vertex, position)},
        {OSN_SEMANTIC_NORMAL, 0, OSN_VERTEX_FLOAT3, 0, offsetof(vertex, normal)}};
    const osn_matrix *placement = &build->part->placement;
    const osn_scene_vertices *from = build->part->vertices;
    for (size_t i = 0; i < build->count; i++) {
        build->vertices[i].position = osn_matrix_point(placement, from->positions[i]);
        if (from->normals)
            build->vertices[i].normal = osn_matrix_normal(placement, from->normals[i]);
    }
    return fill_normals(build) &&
           osn_geometry_add_buffer(build->geometry, layout, OSN_COUNT_OF(layout), build->vertices,
                                   sizeof *build->vertices, build->job->error);
}

/* A mirror changes the handedness. A tangent that is not finite becomes zero. */
static void place_tangents(const building *build, float *values) {
    const osn_matrix *placement = &build->part->placement;
    bool mirrored = osn_matrix_mirrors(placement);
    for (float *at = values; at < values + 4 * build->count; at += 4) {
        osn_vec3 along = osn_matrix_direction(placement, osn_vec3_make(at[0], at[1], at[2]));
        along = osn_vec3_is_finite(along) ? osn_vec3_normalise(along) : (osn_vec3){0};
        memcpy(at, &along, sizeof along);
        at[3] = (at[3] < 0) != mirrored ? -1 : 1;
    }
}

static bool fit_bytes(const float *colours, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (colours[i] < 0 || colours[i] > 1 ||
            fabsf(colours[i] * 255 - roundf(colours[i] * 255)) > 1e-3f)
            return false;
    return true;
}

/* Does nothing if `given` is NULL. Colours stay floats if bytes would change them. */
static bool set_attribute(const building *build, osn_semantic semantic, uint32_t index,
                          const float *given, size_t width) {
    osn_conversion *job = build->job;
    if (!given)
        return true;
    float *values =
        osn_alloc_copy(job->env, given, build->count, width * sizeof *given, job->error);
    if (!values)
        return false;
    if (semantic == OSN_SEMANTIC_TANGENT)
        place_tangents(build, values);
    for (size_t i = 0; i < build->count * width; i++) {
        job->scene->warnings[OSN_WARN_BAD_ATTRIBUTES] += !isfinite(values[i]);
        values[i] = isfinite(values[i]) ? values[i] : 0;
    }
    bool colour = semantic == OSN_SEMANTIC_DIFFUSE || semantic == OSN_SEMANTIC_SPECULAR;
    osn_vertex_element floats = {semantic, index, OSN_VERTEX_FLOAT4, 0, 0};
    bool ok = colour && !fit_bytes(values, build->count * width)
                  ? osn_geometry_add_buffer(build->geometry, &floats, 1, values,
                                            width * sizeof *values, job->error)
                  : osn_geometry_set(build->geometry, semantic, index, values, width, job->error);
    osn_free(job->env, values);
    return ok;
}

static bool set_surface(const building *build) {
    const osn_scene_vertices *from = build->part->vertices;
    for (uint32_t i = 0, set = 0; i < OSN_SCENE_UV_SETS; i++)
        if (from->uvs[i] && !set_attribute(build, OSN_SEMANTIC_TEXCOORD, set++, from->uvs[i], 2))
            return false;
    return set_attribute(build, OSN_SEMANTIC_DIFFUSE, 0, from->colours[0], 4) &&
           set_attribute(build, OSN_SEMANTIC_SPECULAR, 0, from->colours[1], 4) &&
           set_attribute(build, OSN_SEMANTIC_TANGENT, 0, from->tangents, 4);
}

enum { MOST_WEIGHTS = 4 }; /* as Ogre keeps */

/* Writes a vertex's largest weights, and returns how many. One without any follows its node. */
static size_t weigh(const building *build, size_t index, osn_influence kept[MOST_WEIGHTS]) {
    const osn_convert_part *part = build->part;
    const osn_convert_node *nodes = build->job->nodes;
    const osn_scene_vertices *from = part->vertices;
    size_t *warnings = build->job->scene->warnings;
    osn_influence largest[MOST_WEIGHTS];
    size_t length = 0, first = part->skin ? from->weight_starts[index] : 0;
    for (size_t i = first; part->skin && i < from->weight_starts[index + 1]; i++) {
        osn_scene_weight given = from->weights[i];
        if (!osn_convert_weight_counts(part, given)) {
            warnings[OSN_WARN_BAD_WEIGHTS]++;
            continue;
        }
        warnings[OSN_WARN_MANY_WEIGHTS] += length == MOST_WEIGHTS;
        osn_influence entry = {(uint32_t)nodes[part->joints[given.joint]].bone, given.weight};
        length = osn_influences_insert(largest, length, MOST_WEIGHTS, entry);
    }
    length = osn_influences_normalise(largest, length, kept);
    if (length)
        return length;
    warnings[OSN_WARN_NO_WEIGHTS] += part->skin != NULL;
    kept[0] = (osn_influence){(uint32_t)nodes[part->instance->node].bone, 1};
    return 1;
}

static bool set_weights(const building *build) {
    osn_conversion *job = build->job;
    osn_bone_assignment *all =
        osn_alloc(job->env, build->count, MOST_WEIGHTS * sizeof *all, job->error);
    if (!all)
        return false;
    size_t count = 0;
    for (uint32_t i = 0; i < build->count; i++) {
        osn_influence kept[MOST_WEIGHTS];
        for (size_t k = 0, length = weigh(build, i, kept); k < length; k++) {
            all[count++] = (osn_bone_assignment){i, (int)kept[k].bone, kept[k].weight};
            osn_box_add_point(&job->bones[kept[k].bone].reach, build->vertices[i].position);
        }
    }
    bool ok = osn_geometry_set_assignments(build->geometry, all, count, job->error);
    osn_free(job->env, all);
    return ok;
}

bool osn_convert_geometry(osn_conversion *job, const osn_convert_part *part) {
    building build = {job, part, osn_mesh_geometry(job->import->mesh, part->target), NULL,
                      part->vertices->count};
    build.vertices = osn_alloc_zero(job->env, build.count, sizeof *build.vertices, job->error);
    bool ok = build.vertices && set_positions(&build) && set_surface(&build) && set_weights(&build);
    osn_free(job->env, build.vertices);
    return ok;
}

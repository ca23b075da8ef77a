#include "model/mesh/tangents.h"

#include "model/mesh/mesh.h"

#include <math.h>
#include <string.h>

typedef struct frames {
    size_t count;
    osn_vec3 *along_u, *along_v; /* summed over each vertex's triangles */
    float *uvs;
} frames;

static osn_vec3 vec3_at(const float *values) {
    return osn_vec3_make(values[0], values[1], values[2]);
}

static void add_triangle(frames *f, const float *positions, const uint32_t corners[3]) {
    osn_vec3 edges[2];
    float du[2], dv[2];
    size_t first = corners[0];
    for (size_t i = 0; i < 2; i++) {
        size_t other = corners[i + 1];
        edges[i] = osn_vec3_sub(vec3_at(positions + 3 * other), vec3_at(positions + 3 * first));
        du[i] = f->uvs[2 * other] - f->uvs[2 * first];
        dv[i] = f->uvs[2 * other + 1] - f->uvs[2 * first + 1];
    }
    float area = du[0] * dv[1] - du[1] * dv[0], sign = area < 0 ? -1 : 1;
    if (area == 0 || !isfinite(area))
        return;
    osn_vec3 u = osn_vec3_sub(osn_vec3_scale(edges[0], dv[1]), osn_vec3_scale(edges[1], dv[0]));
    osn_vec3 v = osn_vec3_sub(osn_vec3_scale(edges[1], du[0]), osn_vec3_scale(edges[0], du[1]));
    for (size_t i = 0; i < 3; i++) {
        f->along_u[corners[i]] = osn_vec3_add(f->along_u[corners[i]], osn_vec3_scale(u, sign));
        f->along_v[corners[i]] = osn_vec3_add(f->along_v[corners[i]], osn_vec3_scale(v, sign));
    }
}

static bool add_submesh(const osn_env *env, const osn_submesh *submesh, const float *positions,
                        frames *f, osn_error *error) {
    size_t count = osn_submesh_triangles(submesh, NULL);
    uint32_t *indices = osn_alloc(env, count, 3 * sizeof *indices, error);
    if (!indices)
        return false;
    count = osn_submesh_triangles(submesh, indices);
    for (const uint32_t *t = indices; t < indices + 3 * count; t += 3)
        if (t[0] < f->count && t[1] < f->count && t[2] < f->count)
            add_triangle(f, positions, t);
    osn_free(env, indices);
    return true;
}

/* False for a vector without a direction. */
static bool make_unit(osn_vec3 *v) {
    double length = sqrt((double)v->x * v->x + (double)v->y * v->y + (double)v->z * v->z);
    if (length == 0 || !isfinite(length))
        return false;
    *v = osn_vec3_make((float)(v->x / length), (float)(v->y / length), (float)(v->z / length));
    return true;
}

static osn_vec3 made_tangent(osn_vec3 normal, osn_vec3 along_u) {
    osn_vec3 tangent = osn_vec3_sub(along_u, osn_vec3_scale(normal, osn_vec3_dot(normal, along_u)));
    if (!make_unit(&tangent)) {
        bool along_x = fabsf(normal.x) > 0.9f;
        tangent = osn_vec3_cross(normal, osn_vec3_make(along_x ? 0 : 1, along_x ? 1 : 0, 0));
        make_unit(&tangent);
    }
    return tangent;
}

static void finish(const frames *f, const float *normals, float *tangents) {
    for (size_t i = 0; i < f->count; i++) {
        float *out = tangents + 4 * i;
        osn_vec3 normal = vec3_at(normals + 3 * i), tangent = vec3_at(out);
        make_unit(&normal);
        bool own = make_unit(&tangent);
        if (!own)
            tangent = made_tangent(normal, f->along_u[i]);
        bool mirrored = own && out[3] != 0
                            ? out[3] < 0
                            : osn_vec3_dot(osn_vec3_cross(normal, tangent), f->along_v[i]) > 0;
        memcpy(out, (float[]){tangent.x, tangent.y, tangent.z, mirrored ? -1 : 1}, 4 * sizeof *out);
    }
}

bool osn_mesh_tangents(const osn_mesh *mesh, int target, uint32_t uv_set, float *tangents,
                       osn_error *error) {
    const osn_env *env = &mesh->env;
    const osn_geometry *geometry = osn_mesh_geometry(mesh, target);
    size_t count = osn_geometry_vertex_count(geometry);
    float *positions = osn_alloc_zero(env, count, (3 + 3 + 2) * sizeof(float), error);
    osn_vec3 *sums = osn_alloc_zero(env, count, 2 * sizeof *sums, error);
    bool ok = positions && sums;
    if (ok) {
        float *normals = positions + 3 * count;
        frames f = {count, sums, sums + count, normals + 3 * count};
        osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, positions, 3);
        osn_geometry_get(geometry, OSN_SEMANTIC_NORMAL, 0, normals, 3);
        osn_geometry_get(geometry, OSN_SEMANTIC_TEXCOORD, uv_set, f.uvs, 2);
        size_t end = target ? (size_t)target : osn_mesh_submesh_count(mesh);
        for (size_t i = target ? end - 1 : 0; ok && i < end; i++) {
            const osn_submesh *submesh = osn_mesh_submesh(mesh, i);
            ok = osn_submesh_target(submesh) != target ||
                 add_submesh(env, submesh, positions, &f, error);
        }
        finish(&f, normals, tangents);
    }
    osn_free(env, positions);
    osn_free(env, sums);
    return ok;
}

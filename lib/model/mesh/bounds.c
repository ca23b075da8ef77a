/* A mesh's bounds, stored or measured. */
#include "model/mesh/parts.h"

#include "math/checks.h"

#include <float.h>
#include <math.h>

bool osn_points_are_finite(const osn_vec3 *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!osn_vec3_is_finite(points[i]))
            return false;
    return true;
}

osn_bounds osn_mesh_measure(const osn_mesh *mesh) {
    osn_box box = osn_box_empty();
    double farthest = 0;
    for (size_t target = 0; target <= mesh->contents.submesh_count; target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, (int)target);
        if (!geometry || !osn_geometry_find_element(geometry, OSN_SEMANTIC_POSITION, 0))
            continue;
        for (size_t v = 0; v < geometry->vertex_count; v++) {
            osn_vec3 p = osn_geometry_position(geometry, v);
            osn_box_add_point(&box, p);
            farthest = fmax(farthest, (double)p.x * p.x + (double)p.y * p.y + (double)p.z * p.z);
        }
    }
    return (osn_bounds){box, (float)fmin(sqrt(farthest), FLT_MAX)};
}

osn_bounds osn_mesh_bounds(const osn_mesh *mesh) {
    return mesh->contents.has_bounds ? mesh->contents.bounds : osn_mesh_measure(mesh);
}

bool osn_mesh_has_stored_bounds(const osn_mesh *mesh) {
    return mesh->contents.has_bounds;
}

bool osn_mesh_set_bounds(osn_mesh *mesh, const osn_bounds *bounds) {
    if (bounds) {
        if (!osn_vec3_is_finite(bounds->box.min) || !osn_vec3_is_finite(bounds->box.max) ||
            !isfinite(bounds->radius))
            return false;
        mesh->contents.bounds = *bounds;
    }
    mesh->contents.has_bounds = bounds;
    osn_mesh_touch(mesh);
    return true;
}

void osn_mesh_mark_vertices_moved(osn_mesh *mesh) {
    mesh->contents.has_bounds = false;
    mesh->contents.vertices_moved = true;
}

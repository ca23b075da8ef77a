#include "mesh_options.h"

#include "common/print/terminal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COMPONENTS = 4 };

static size_t texcoord_size(const osn_geometry *geometry, uint32_t set) {
    const osn_vertex_element *element =
        osn_geometry_find_element(geometry, OSN_SEMANTIC_TEXCOORD, set);
    return element ? osn_vertex_type_components(element->type) : 0;
}

static bool merge_sets(osn_geometry *geometry, uint32_t low, uint32_t high, osn_error *error) {
    size_t vertices = osn_geometry_vertex_count(geometry), low_size = texcoord_size(geometry, low);
    size_t high_size = texcoord_size(geometry, high), size = low_size + high_size;
    float *merged = cli_allocate(vertices, size * sizeof *merged);
    float *added = cli_allocate(vertices, high_size * sizeof *added);
    osn_geometry_get(geometry, OSN_SEMANTIC_TEXCOORD, low, merged, size);
    osn_geometry_get(geometry, OSN_SEMANTIC_TEXCOORD, high, added, high_size);
    for (size_t i = 0; i < vertices; i++)
        memcpy(merged + i * size + low_size, added + i * high_size, high_size * sizeof *added);
    osn_geometry_remove(geometry, OSN_SEMANTIC_TEXCOORD, low);
    osn_geometry_remove(geometry, OSN_SEMANTIC_TEXCOORD, high);
    bool ok = osn_geometry_set(geometry, OSN_SEMANTIC_TEXCOORD, low, merged, size, error);
    free(merged);
    free(added);
    return ok;
}

bool merge_texcoords(osn_mesh *mesh, uint32_t first, uint32_t second) {
    uint32_t low = first < second ? first : second, high = first < second ? second : first;
    size_t unmerged = 0;
    for (int target = 0; target <= (int)osn_mesh_submesh_count(mesh); target++) {
        osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        if (!geometry)
            continue;
        size_t low_size = texcoord_size(geometry, low), high_size = texcoord_size(geometry, high);
        osn_error error;
        if (low_size == 0 || high_size == 0 || low_size + high_size > MOST_COMPONENTS)
            unmerged++;
        else if (!cli_check(merge_sets(geometry, low, high, &error), &error))
            return false;
    }
    if (unmerged > 0)
        cli_warning("%s: -merge left %zu of its sets of vertices alone, which lack texture "
                    "coordinates %u or %u, or have more than four components in them",
                    osn_mesh_name(mesh), unmerged, (unsigned)low, (unsigned)high);
    return true;
}

/* The positions that the submesh draws, each vertex once. End with free. */
static osn_vec3 *drawn_points(const osn_submesh *submesh, size_t *count) {
    const osn_geometry *geometry = osn_submesh_geometry(submesh);
    size_t vertices = osn_geometry_vertex_count(geometry);
    size_t index_count = osn_submesh_index_count(submesh, 0);
    const uint32_t *indices = osn_submesh_indices(submesh, 0);
    osn_vec3 *points = cli_allocate(vertices, sizeof *points);
    bool *drawn = cli_allocate(vertices, sizeof *drawn);
    osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, (float *)points, 3);
    for (size_t i = 0; i < index_count; i++)
        drawn[indices[i]] = true;
    *count = 0;
    for (size_t i = 0; i < vertices; i++)
        if (drawn[i] || index_count == 0)
            points[(*count)++] = points[i];
    free(drawn);
    return points;
}

static float squared_distance(osn_vec3 a, osn_vec3 b) {
    osn_vec3 between = osn_vec3_sub(a, b);
    return osn_vec3_dot(between, between);
}

static size_t farthest_from_centre(const osn_vec3 *points, size_t count) {
    osn_vec3 centre = {0};
    for (size_t i = 0; i < count; i++)
        centre = osn_vec3_lerp(centre, points[i], 1 / (float)(i + 1));
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (squared_distance(points[i], centre) > squared_distance(points[best], centre))
            best = i;
    return best;
}

/* Each point after the first is the one farthest from all before it. Returns how many it chose. */
static size_t spread_points(const osn_vec3 *points, size_t count, osn_vec3 *chosen, size_t wanted) {
    float *gaps = cli_allocate(count, sizeof *gaps);
    for (size_t i = 0; i < count; i++)
        gaps[i] = INFINITY;
    size_t found = 0;
    for (size_t next = farthest_from_centre(points, count); found < wanted && gaps[next] > 0;) {
        osn_vec3 latest = chosen[found++] = points[next];
        next = 0;
        for (size_t i = 0; i < count; i++) {
            gaps[i] = fminf(gaps[i], squared_distance(points[i], latest));
            next = gaps[i] > gaps[next] ? i : next;
        }
    }
    free(gaps);
    return found;
}

bool choose_extremes(osn_mesh *mesh, size_t count) {
    bool ok = true;
    for (size_t i = 0; ok && i < osn_mesh_submesh_count(mesh); i++) {
        osn_submesh *submesh = osn_mesh_submesh(mesh, i);
        size_t point_count;
        osn_vec3 *points = drawn_points(submesh, &point_count);
        size_t wanted = count < point_count ? count : point_count;
        osn_vec3 *chosen = cli_allocate(wanted, sizeof *chosen);
        size_t found = spread_points(points, point_count, chosen, wanted);
        osn_error error;
        ok = cli_check(osn_submesh_set_extremes(submesh, chosen, found, &error), &error);
        free(chosen);
        free(points);
    }
    return ok;
}

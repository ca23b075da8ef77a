/* Edge lists: Ogre's stencil shadow data, which is checked and carried but never built. */
#include "model/mesh/parts.h"

#include "base/report.h"

#include <string.h>

bool osn_mesh_has_edge_lists(const osn_mesh *mesh) {
    return mesh->contents.edge_list_count > 0;
}

void osn_mesh_remove_edge_lists(osn_mesh *mesh) {
    osn_mesh_contents *contents = &mesh->contents;
    for (size_t i = 0; i < contents->edge_list_count; i++) {
        const osn_edge_list *list = &contents->edge_lists[i];
        for (size_t g = 0; g < list->group_count; g++)
            osn_free(&mesh->env, list->groups[g].edges);
        osn_free(&mesh->env, list->groups);
        osn_free(&mesh->env, list->triangles);
    }
    osn_free(&mesh->env, contents->edge_lists);
    osn_free(&mesh->env, contents->edge_targets);
    contents->edge_lists = NULL;
    contents->edge_targets = NULL;
    contents->edge_list_count = contents->edge_list_capacity = contents->edge_target_count = 0;
    osn_mesh_touch(mesh);
}

static const osn_geometry *geometry_of_set(const osn_mesh *mesh, uint32_t set) {
    const osn_mesh_contents *contents = &mesh->contents;
    return set < contents->edge_target_count ? osn_mesh_geometry(mesh, contents->edge_targets[set])
                                             : NULL;
}

static bool check_vertices(const osn_mesh *mesh, uint32_t set, const uint32_t *vertices,
                           size_t count, osn_error *error) {
    const osn_geometry *geometry = geometry_of_set(mesh, set);
    if (!geometry)
        return osn_fail(error, OSN_ERROR_FORMAT, "there is no vertex set %u", set);
    for (size_t i = 0; i < count; i++)
        if (vertices[i] >= geometry->vertex_count)
            return osn_fail(error, OSN_ERROR_FORMAT,
                            "it names vertex %u, but vertex set %u has %zu", vertices[i], set,
                            geometry->vertex_count);
    return true;
}

static bool check_edge_triangles(const osn_edge_list *list, const osn_edge *edge,
                                 osn_error *error) {
    for (size_t side = 0; side < (edge->open ? 1u : 2u); side++)
        if (edge->triangles[side] >= list->triangle_count)
            return osn_fail(error, OSN_ERROR_FORMAT, "an edge names triangle %u, but there are %zu",
                            edge->triangles[side], list->triangle_count);
    return true;
}

static bool check_list(const osn_mesh *mesh, const osn_edge_list *list, osn_error *error) {
    for (size_t t = 0; t < list->triangle_count; t++) {
        const osn_edge_triangle *triangle = &list->triangles[t];
        if (!check_vertices(mesh, triangle->vertex_set, triangle->vertices, 3, error))
            return false;
    }
    for (size_t g = 0; g < list->group_count; g++) {
        const osn_edge_group *group = &list->groups[g];
        if (!check_vertices(mesh, group->vertex_set, NULL, 0, error))
            return false;
        if (group->triangle_count &&
            (uint64_t)group->first_triangle + group->triangle_count > list->triangle_count)
            return osn_fail(error, OSN_ERROR_FORMAT,
                            "group %zu has %u triangles from %u on, but there are %zu", g,
                            group->triangle_count, group->first_triangle, list->triangle_count);
        for (size_t e = 0; e < group->edge_count; e++)
            if (!check_edge_triangles(list, &group->edges[e], error) ||
                !check_vertices(mesh, group->vertex_set, group->edges[e].vertices, 2, error))
                return false;
    }
    return true;
}

/* Vertex sets count the shared vertices and then each submesh's own. Newer versions of Ogre pass
 * over submeshes of points and lines; older ones do not. */
static bool try_numbering(osn_mesh *mesh, bool triangles_only, osn_error *error) {
    osn_mesh_contents *contents = &mesh->contents;
    contents->edge_target_count = 0;
    if (contents->shared)
        contents->edge_targets[contents->edge_target_count++] = 0;
    for (size_t i = 0; i < contents->submesh_count; i++) {
        const osn_submesh *submesh = contents->submeshes[i];
        bool triangles = submesh->operation >= OSN_OPERATION_TRIANGLE_LIST &&
                         submesh->operation <= OSN_OPERATION_TRIANGLE_FAN;
        if (submesh->geometry && (triangles || !triangles_only))
            contents->edge_targets[contents->edge_target_count++] = (int)i + 1;
    }
    for (size_t i = 0; i < contents->edge_list_count; i++)
        if (!check_list(mesh, &contents->edge_lists[i], error)) {
            osn_error_prefix(error, "edge list of level %u", contents->edge_lists[i].level);
            return false;
        }
    return true;
}

bool osn_mesh_bind_edge_lists(osn_mesh *mesh, osn_error *error) {
    osn_mesh_contents *contents = &mesh->contents;
    contents->edge_targets =
        osn_alloc_zero(&mesh->env, contents->submesh_count + 1, sizeof(int), error);
    return contents->edge_targets &&
           (try_numbering(mesh, true, NULL) || try_numbering(mesh, false, error));
}

static bool count_group_triangles(osn_edge_list *list, osn_error *error) {
    for (size_t t = 0; t < list->triangle_count; t++) {
        uint32_t set = list->triangles[t].vertex_set;
        if (set >= list->group_count)
            return osn_fail(error, OSN_ERROR_FORMAT,
                            "an edge list's triangle is in group %u, but there are %zu", set,
                            list->group_count);
        list->groups[set].triangle_count++;
    }
    uint32_t first = 0;
    for (size_t g = 0; g < list->group_count; g++) {
        list->groups[g].first_triangle = first;
        first += list->groups[g].triangle_count;
        list->groups[g].triangle_count = 0;
    }
    return true;
}

bool osn_edge_list_group_triangles(osn_edge_list *list, const osn_env *env, osn_error *error) {
    if (!count_group_triangles(list, error))
        return false;
    uint32_t *moved_to = osn_alloc(env, list->triangle_count, sizeof *moved_to, error);
    osn_edge_triangle *grouped = osn_alloc(env, list->triangle_count, sizeof *grouped, error);
    if (!moved_to || !grouped) {
        osn_free(env, moved_to);
        osn_free(env, grouped);
        return false;
    }
    for (size_t t = 0; t < list->triangle_count; t++) {
        osn_edge_group *group = &list->groups[list->triangles[t].vertex_set];
        moved_to[t] = group->first_triangle + group->triangle_count++;
        grouped[moved_to[t]] = list->triangles[t];
    }
    list->closed = true;
    for (size_t g = 0; g < list->group_count; g++)
        for (size_t e = 0; e < list->groups[g].edge_count; e++) {
            osn_edge *edge = &list->groups[g].edges[e];
            list->closed &= !edge->open;
            for (size_t side = 0; side < (edge->open ? 1u : 2u); side++)
                if (edge->triangles[side] < list->triangle_count) /* else binding reports it */
                    edge->triangles[side] = moved_to[edge->triangles[side]];
        }
    osn_free(env, moved_to);
    osn_free(env, list->triangles);
    list->triangles = grouped;
    return true;
}

void osn_edge_triangle_plane(const osn_mesh *mesh, const osn_edge_triangle *triangle,
                             float plane[4]) {
    if (!mesh->contents.vertices_moved) {
        memcpy(plane, triangle->plane, sizeof triangle->plane);
        return;
    }
    const osn_geometry *geometry = geometry_of_set(mesh, triangle->vertex_set);
    osn_vec3 corners[3];
    for (size_t i = 0; i < 3; i++)
        corners[i] = osn_geometry_position(geometry, triangle->vertices[i]);
    osn_vec3 normal =
        osn_vec3_cross(osn_vec3_sub(corners[1], corners[0]), osn_vec3_sub(corners[2], corners[0]));
    plane[0] = normal.x;
    plane[1] = normal.y;
    plane[2] = normal.z;
    plane[3] = -osn_vec3_dot(normal, corners[0]);
}

/* A mesh in flat arrays, and which attributes of two meshes stand for each other. */
#include "edit/fit/mesh.h"

static bool read_vertices(osn_mesh_fit *m, osn_fit_surface *surface, int target) {
    const osn_geometry *geometry = osn_mesh_geometry(surface->mesh, target);
    osn_influence_table table;
    if (!geometry)
        return true;
    if (!osn_influence_table_make(&table, geometry, &m->arena, m->error))
        return false;
    for (size_t i = 0; i < geometry->vertex_count; i++) {
        osn_fit_vertex *vertex = &surface->vertices[surface->first_vertex[target] + i];
        *vertex = (osn_fit_vertex){.position = osn_geometry_position(geometry, i),
                                   .target = target,
                                   .twin = OSN_FIT_NONE,
                                   .number = OSN_FIT_NONE};
        /* An edited vertex without weights followed a helper bone, which stands still. */
        if (surface == &m->original || (table.items && table.first[i] < table.first[i + 1]))
            osn_keep_positive_influences(&table, i, vertex->weights);
    }
    return true;
}

static bool read_faces(osn_mesh_fit *m, osn_fit_surface *surface, const osn_submesh *submesh) {
    size_t count = osn_submesh_triangles(submesh, NULL);
    uint32_t *indices, first = surface->first_vertex[osn_submesh_target(submesh)];
    if (!OSN_FIT_ARRAY(m, indices, 3 * count))
        return false;
    osn_submesh_triangles(submesh, indices);
    for (size_t i = 0; i < count; i++, indices += 3)
        surface->faces[surface->first_face[submesh->index] + i] =
            (osn_fit_face){.corners = {first + indices[0], first + indices[1], first + indices[2]},
                           .submesh = (uint32_t)submesh->index,
                           .twin = OSN_FIT_NONE,
                           .piece = OSN_FIT_NONE};
    return true;
}

static bool list_poses(osn_mesh_fit *m, osn_fit_surface *surface) {
    const osn_mesh_contents *contents = &surface->mesh->contents;
    if (!OSN_FIT_ARRAY(m, surface->first_pose, surface->target_count + 1) ||
        !OSN_FIT_ARRAY(m, surface->poses, contents->pose_count) ||
        !OSN_FIT_ARRAY(m, surface->pose_slots, contents->pose_count))
        return false;
    for (size_t i = 0; i < contents->pose_count; i++)
        surface->pose_slots[i] = surface->first_pose[contents->poses[i].target + 1]++;
    for (size_t target = 0; target < surface->target_count; target++)
        surface->first_pose[target + 1] += surface->first_pose[target];
    for (uint32_t i = 0; i < contents->pose_count; i++)
        surface->poses[surface->first_pose[contents->poses[i].target] + surface->pose_slots[i]] = i;
    return true;
}

bool osn_fit_surface_init(osn_mesh_fit *m, osn_fit_surface *surface, const osn_mesh *mesh) {
    size_t submeshes = osn_mesh_submesh_count(mesh);
    *surface = (osn_fit_surface){.mesh = mesh, .target_count = submeshes + 1};
    if (!OSN_FIT_ARRAY(m, surface->first_vertex, submeshes + 2) ||
        !OSN_FIT_ARRAY(m, surface->first_face, submeshes + 1))
        return false;
    uint64_t vertices = 0, faces = 0;
    for (size_t target = 0; target <= submeshes; target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, (int)target);
        vertices += geometry ? geometry->vertex_count : 0;
        faces += target ? osn_submesh_triangles(osn_mesh_submesh(mesh, target - 1), NULL) : 0;
        if (vertices + 3 * faces > INT32_MAX)
            return osn_fail(m->error, OSN_ERROR_LIMIT, "the mesh is too large to fit");
        surface->first_vertex[target + 1] = (uint32_t)vertices;
        surface->first_face[target] = (uint32_t)faces;
    }
    bool ok = OSN_FIT_ARRAY(m, surface->vertices, (size_t)vertices) &&
              OSN_FIT_ARRAY(m, surface->faces, (size_t)faces) && list_poses(m, surface);
    for (size_t target = 0; ok && target <= submeshes; target++)
        ok = read_vertices(m, surface, (int)target) &&
             (!target || read_faces(m, surface, osn_mesh_submesh(mesh, target - 1)));
    return ok;
}

bool osn_fit_is_editable(const osn_vertex_element *element) {
    return element->semantic == OSN_SEMANTIC_TEXCOORD ||
           (!element->index && (element->semantic == OSN_SEMANTIC_POSITION ||
                                element->semantic == OSN_SEMANTIC_NORMAL ||
                                element->semantic == OSN_SEMANTIC_DIFFUSE));
}

static size_t sets_before(const osn_geometry *geometry, const osn_vertex_element *element) {
    size_t count = 0;
    for (size_t i = 0; i < geometry->element_count; i++)
        count += geometry->elements[i].semantic == element->semantic &&
                 geometry->elements[i].index < element->index;
    return count;
}

const osn_vertex_element *osn_fit_counterpart(const osn_geometry *own,
                                              const osn_vertex_element *element,
                                              const osn_geometry *other) {
    if (!osn_fit_is_editable(element))
        return NULL;
    size_t rank = sets_before(own, element);
    for (size_t i = 0; i < other->element_count; i++)
        if (other->elements[i].semantic == element->semantic &&
            sets_before(other, &other->elements[i]) == rank)
            return &other->elements[i];
    return NULL;
}

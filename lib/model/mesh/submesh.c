/* Submeshes: their names, indices and extras. */
#include "model/mesh/parts.h"

#include "base/report.h"

#include <string.h>

const char *osn_operation_name(osn_operation operation) {
    static const char *const plain[] = {NULL,          "point_list",    "line_list",
                                        "line_strip",  "triangle_list", "triangle_strip",
                                        "triangle_fan"};
    static const char *const adjacent[] = {
        NULL, NULL, "line_list_adj", "line_strip_adj", "triangle_list_adj", "triangle_strip_adj"};
    size_t number = (size_t)operation;
    if (number < OSN_COUNT_OF(plain))
        return plain[number];
    if (number < OSN_OPERATION_PATCHES + OSN_MAX_PATCH_POINTS)
        return "patches";
    number -= OSN_OPERATION_ADJACENCY;
    return number < OSN_COUNT_OF(adjacent) ? adjacent[number] : NULL;
}

void osn_submesh_free(osn_submesh *submesh) {
    const osn_env *env = &submesh->mesh->env;
    for (size_t i = 0; i < submesh->alias_count; i++) {
        osn_free(env, submesh->aliases[i].alias);
        osn_free(env, submesh->aliases[i].texture);
    }
    osn_free(env, submesh->aliases);
    osn_free(env, submesh->extremes);
    osn_free(env, submesh->indices.items);
    osn_geometry_free(submesh->geometry);
    osn_free(env, submesh->material);
    osn_free(env, submesh->name);
    osn_free(env, submesh);
}

static bool make_room(osn_mesh *mesh, size_t vertex_count, osn_error *error) {
    osn_mesh_contents *contents = &mesh->contents;
    if (contents->submesh_count == OSN_MAX_SUBMESHES)
        return osn_fail(error, OSN_ERROR_LIMIT, "more than the limit of %d submeshes",
                        OSN_MAX_SUBMESHES);
    if (vertex_count == OSN_SHARED_VERTICES && !contents->shared)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "submesh %zu uses shared vertices, but the mesh has none",
                        contents->submesh_count);
    return OSN_RESERVE(&mesh->env, contents->submeshes, contents->submesh_capacity,
                       contents->submesh_count + 1, error);
}

osn_submesh *osn_mesh_add_submesh(osn_mesh *mesh, const char *material, size_t vertex_count,
                                  osn_error *error) {
    if (!make_room(mesh, vertex_count, error))
        return NULL;
    osn_submesh *submesh = osn_alloc(&mesh->env, 1, sizeof *submesh, error);
    if (!submesh)
        return NULL;
    *submesh = (osn_submesh){.mesh = mesh,
                             .index = mesh->contents.submesh_count,
                             .operation = OSN_OPERATION_TRIANGLE_LIST};
    bool shared = vertex_count == OSN_SHARED_VERTICES;
    if (!shared)
        submesh->geometry = osn_geometry_new(mesh, vertex_count, error);
    if ((!shared && !submesh->geometry) || !osn_submesh_set_material(submesh, material, error)) {
        osn_submesh_free(submesh);
        return NULL;
    }
    mesh->contents.submeshes[mesh->contents.submesh_count++] = submesh;
    osn_mesh_remove_edge_lists(mesh);
    return submesh;
}

size_t osn_mesh_submesh_count(const osn_mesh *mesh) {
    return mesh->contents.submesh_count;
}

osn_submesh *osn_mesh_submesh(const osn_mesh *mesh, size_t index) {
    return index < mesh->contents.submesh_count ? mesh->contents.submeshes[index] : NULL;
}

osn_submesh *osn_mesh_find_submesh(const osn_mesh *mesh, const char *name) {
    for (size_t i = 0; i < mesh->contents.submesh_count; i++) {
        osn_submesh *submesh = mesh->contents.submeshes[i];
        if (submesh->name && strcmp(submesh->name, name) == 0)
            return submesh;
    }
    return NULL;
}

const char *osn_submesh_name(const osn_submesh *submesh) {
    return submesh->name ? submesh->name : "";
}

bool osn_submesh_set_name(osn_submesh *submesh, const char *name, osn_error *error) {
    return osn_mesh_set_string(submesh->mesh, &submesh->name, "submesh", *name ? name : NULL,
                               error);
}

const char *osn_submesh_material(const osn_submesh *submesh) {
    return submesh->material;
}

bool osn_submesh_set_material(osn_submesh *submesh, const char *material, osn_error *error) {
    return osn_mesh_set_string(submesh->mesh, &submesh->material, "material",
                               material ? material : "", error);
}

osn_geometry *osn_submesh_geometry(const osn_submesh *submesh) {
    return submesh->geometry ? submesh->geometry : submesh->mesh->contents.shared;
}

size_t osn_submesh_vertex_count(const osn_submesh *submesh) {
    return osn_submesh_geometry(submesh)->vertex_count;
}

int osn_submesh_target(const osn_submesh *submesh) {
    return submesh->geometry ? (int)submesh->index + 1 : 0;
}

osn_operation osn_submesh_operation(const osn_submesh *submesh) {
    return submesh->operation;
}

bool osn_submesh_set_operation(osn_submesh *submesh, osn_operation operation) {
    if (!osn_operation_name(operation))
        return false;
    if (operation != submesh->operation)
        osn_mesh_remove_edge_lists(submesh->mesh);
    submesh->operation = operation;
    return true;
}

size_t osn_submesh_index_count(const osn_submesh *submesh, size_t level) {
    if (level == 0)
        return submesh->indices.count;
    const osn_lod_part *part = osn_lod_find_part(submesh, level);
    return part ? part->count : 0;
}

const uint32_t *osn_submesh_indices(const osn_submesh *submesh, size_t level) {
    if (level == 0)
        return submesh->indices.items;
    const osn_lod_part *part = osn_lod_find_part(submesh, level);
    return part && part->count ? osn_lod_part_list(submesh, part)->items + part->first : NULL;
}

bool osn_index_list_check(osn_index_list *list, size_t vertex_count, osn_error *error) {
    if (list->count != (uint32_t)list->count)
        return osn_fail(error, OSN_ERROR_LIMIT, "%zu indices are more than a file can count",
                        list->count);
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] >= vertex_count)
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "index %zu names vertex %u, but there are %zu vertices", i,
                            list->items[i], vertex_count);
        list->wide |= list->items[i] > UINT16_MAX;
    }
    return true;
}

bool osn_submesh_set_indices(osn_submesh *submesh, size_t level, const uint32_t *indices,
                             size_t count, osn_error *error) {
    const osn_env *env = &submesh->mesh->env;
    osn_index_list list = {NULL, count, submesh->indices.wide};
    if (count) {
        list.items = osn_alloc_copy(env, indices, count, sizeof *indices, error);
        if (!list.items)
            return false;
    }
    if (!osn_index_list_check(&list, osn_submesh_vertex_count(submesh), error) ||
        (level && !osn_lod_set_list(submesh, level, list, error))) {
        osn_free(env, list.items);
        return false;
    }
    if (level == 0) {
        osn_free(env, submesh->indices.items);
        submesh->indices = list;
    }
    osn_mesh_remove_edge_lists(submesh->mesh);
    return true;
}

size_t osn_submesh_triangles(const osn_submesh *submesh, uint32_t *indices) {
    const osn_index_list *list = &submesh->indices;
    /* With adjacency, every second index is a neighbour's corner. */
    size_t step = submesh->operation & OSN_OPERATION_ADJACENCY ? 2 : 1;
    size_t corners = (list->count ? list->count : osn_submesh_vertex_count(submesh)) / step;
    int shape = (int)submesh->operation & ~OSN_OPERATION_ADJACENCY;
    bool separate = shape == OSN_OPERATION_TRIANGLE_LIST, fan = shape == OSN_OPERATION_TRIANGLE_FAN;
    if (corners < 3 || !(separate || fan || shape == OSN_OPERATION_TRIANGLE_STRIP))
        return 0;
    size_t count = separate ? corners / 3 : corners - 2;
    for (size_t t = 0; indices && t < count; t++) {
        size_t first = separate ? t * 3 : t, flipped = !separate && !fan && t % 2;
        size_t at[3] = {fan ? 0 : first + flipped, first + 1 - flipped, first + 2};
        for (size_t i = 0; i < 3; i++)
            indices[t * 3 + i] = list->count ? list->items[at[i] * step] : (uint32_t)(at[i] * step);
    }
    return count;
}

size_t osn_submesh_extreme_count(const osn_submesh *submesh) {
    return submesh->extreme_count;
}

const osn_vec3 *osn_submesh_extremes(const osn_submesh *submesh) {
    return submesh->extremes;
}

bool osn_submesh_set_extremes(osn_submesh *submesh, const osn_vec3 *points, size_t count,
                              osn_error *error) {
    if (!osn_points_are_finite(points, count))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "an extreme point of submesh %zu is not finite",
                        submesh->index);
    osn_vec3 *copy = NULL;
    if (count) {
        copy = osn_alloc_copy(&submesh->mesh->env, points, count, sizeof *points, error);
        if (!copy)
            return false;
    }
    osn_free(&submesh->mesh->env, submesh->extremes);
    submesh->extremes = copy;
    submesh->extreme_count = count;
    osn_mesh_touch(submesh->mesh);
    return true;
}

size_t osn_submesh_alias_count(const osn_submesh *submesh) {
    return submesh->alias_count;
}

osn_texture_alias osn_submesh_alias(const osn_submesh *submesh, size_t index) {
    return index < submesh->alias_count ? submesh->aliases[index] : (osn_texture_alias){0};
}

bool osn_submesh_add_alias(osn_submesh *submesh, const char *alias, const char *texture,
                           osn_error *error) {
    osn_mesh *mesh = submesh->mesh;
    char *alias_copy = NULL, *texture_copy = NULL;
    if (!OSN_RESERVE(&mesh->env, submesh->aliases, submesh->alias_capacity,
                     submesh->alias_count + 1, error) ||
        !osn_mesh_set_string(mesh, &alias_copy, "texture alias", alias, error) ||
        !osn_mesh_set_string(mesh, &texture_copy, "texture", texture, error)) {
        osn_free(&mesh->env, alias_copy);
        return false;
    }
    submesh->aliases[submesh->alias_count++] = (osn_texture_alias){alias_copy, texture_copy};
    return true;
}

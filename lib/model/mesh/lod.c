/* Levels of detail. */
#include "model/mesh/parts.h"

#include "base/report.h"
#include "base/sort.h"

#include <math.h>
#include <string.h>

static osn_lod_record *record_of(const osn_mesh *mesh, size_t level) {
    return level >= 1 && level <= mesh->contents.lod_count ? &mesh->contents.lods[level - 1] : NULL;
}

size_t osn_mesh_lod_count(const osn_mesh *mesh) {
    return mesh->contents.lod_count + 1;
}

osn_lod osn_mesh_lod(const osn_mesh *mesh, size_t level) {
    const osn_lod_record *record = record_of(mesh, level);
    return record ? (osn_lod){record->value, record->mesh_name} : (osn_lod){0};
}

bool osn_mesh_add_lod(osn_mesh *mesh, float value, const char *mesh_name, osn_error *error) {
    osn_mesh_contents *contents = &mesh->contents;
    if (!isfinite(value))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the value of level of detail %zu is not finite",
                        contents->lod_count + 1);
    if (mesh_name && !*mesh_name)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "manual level of detail %zu names no mesh",
                        contents->lod_count + 1);
    if (osn_mesh_lod_count(mesh) == OSN_MAX_LODS)
        return osn_fail(error, OSN_ERROR_LIMIT, "more than the limit of %d levels of detail",
                        OSN_MAX_LODS);
    osn_lod_record record = {.value = value};
    if (!OSN_RESERVE(&mesh->env, contents->lods, contents->lod_capacity, contents->lod_count + 1,
                     error) ||
        !osn_mesh_set_string(mesh, &record.mesh_name, "mesh", mesh_name, error))
        return false;
    contents->lods[contents->lod_count++] = record;
    osn_mesh_remove_edge_lists(mesh);
    return true;
}

bool osn_mesh_set_lod_value(osn_mesh *mesh, size_t level, float value) {
    osn_lod_record *record = record_of(mesh, level);
    if (!record || !isfinite(value))
        return false;
    record->value = value;
    osn_mesh_touch(mesh);
    return true;
}

void osn_mesh_remove_lods(osn_mesh *mesh) {
    osn_mesh_contents *contents = &mesh->contents;
    if (contents->lod_count)
        osn_mesh_remove_edge_lists(mesh);
    for (size_t i = 0; i < contents->lod_count; i++) {
        osn_lod_record *record = &contents->lods[i];
        for (size_t p = 0; p < record->part_count; p++)
            osn_free(&mesh->env, record->parts[p].list.items);
        osn_free(&mesh->env, record->parts);
        osn_free(&mesh->env, record->mesh_name);
    }
    osn_free(&mesh->env, contents->lods);
    contents->lods = NULL;
    contents->lod_count = contents->lod_capacity = 0;
}

const char *osn_mesh_lod_strategy(const osn_mesh *mesh) {
    return mesh->contents.lod_strategy ? mesh->contents.lod_strategy : "distance_sphere";
}

bool osn_mesh_set_lod_strategy(osn_mesh *mesh, const char *strategy, osn_error *error) {
    return osn_mesh_set_string(mesh, &mesh->contents.lod_strategy, "strategy", strategy, error);
}

/* Where the submesh's part is, or would go. */
static size_t place_of(const osn_lod_record *record, size_t submesh) {
    return osn_first_at_least(record->parts, record->part_count, sizeof *record->parts, submesh);
}

static osn_lod_part *part_of(const osn_submesh *submesh, size_t level) {
    const osn_lod_record *record = record_of(submesh->mesh, level);
    if (!record)
        return NULL;
    size_t at = place_of(record, submesh->index);
    bool found = at < record->part_count && record->parts[at].submesh == submesh->index;
    return found ? &record->parts[at] : NULL;
}

const osn_lod_part *osn_lod_find_part(const osn_submesh *submesh, size_t level) {
    return part_of(submesh, level);
}

const osn_index_list *osn_lod_part_list(const osn_submesh *submesh, const osn_lod_part *part) {
    const osn_lod_part *source = part_of(submesh, part->source_level);
    return source ? &source->list : &part->list;
}

/* Before a level's list goes, the later levels that lie in it get copies of their ranges. */
static bool detach_sharers(osn_submesh *submesh, size_t level, const osn_index_list *list,
                           osn_error *error) {
    for (size_t later = level + 1; later <= submesh->mesh->contents.lod_count; later++) {
        osn_lod_part *part = part_of(submesh, later);
        if (!part || part->source_level != level)
            continue;
        uint32_t *copy = NULL;
        if (part->count) {
            copy = osn_alloc_copy(&submesh->mesh->env, list->items + part->first, part->count,
                                  sizeof *copy, error);
            if (!copy)
                return false;
        }
        *part = (osn_lod_part){part->submesh, 0, 0, part->count, {copy, part->count, list->wide}};
    }
    return true;
}

bool osn_lod_set_list(osn_submesh *submesh, size_t level, osn_index_list list, osn_error *error) {
    const osn_env *env = &submesh->mesh->env;
    osn_lod_record *record = record_of(submesh->mesh, level);
    if (!record)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "there is no level of detail %zu", level);
    if (record->mesh_name)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "level of detail %zu is the mesh '%s', and has no indices", level,
                        record->mesh_name);
    osn_lod_part *part = part_of(submesh, level);
    if (part) {
        if (!detach_sharers(submesh, level, &part->list, error))
            return false;
        osn_free(env, part->list.items);
    } else {
        if (!OSN_RESERVE(env, record->parts, record->part_capacity, record->part_count + 1, error))
            return false;
        size_t at = place_of(record, submesh->index);
        part = &record->parts[at];
        memmove(part + 1, part, (record->part_count++ - at) * sizeof *part);
    }
    *part = (osn_lod_part){(uint32_t)submesh->index, 0, 0, list.count, list};
    return true;
}

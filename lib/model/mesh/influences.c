#include "model/mesh/influences.h"

#include <string.h>

static void find_lowest_bones(osn_influence_table *table, size_t vertices) {
    uint32_t lowest = OSN_STILL_BONE;
    for (size_t rank = 0; rank < OSN_MAX_INFLUENCES; rank++) {
        for (size_t vertex = 0; vertex < vertices; vertex++) {
            size_t at = table->first[vertex] + rank;
            if (at < table->first[vertex + 1] && table->items[at].bone < lowest)
                lowest = table->items[at].bone;
        }
        table->lowest_bone[rank] = lowest;
    }
}

bool osn_influence_table_make(osn_influence_table *table, const osn_geometry *geometry,
                              osn_arena *arena, osn_error *error) {
    const osn_bone_assignment *given = osn_geometry_assignments(geometry);
    size_t count = osn_geometry_assignment_count(geometry);
    size_t vertices = osn_geometry_vertex_count(geometry);
    *table = (osn_influence_table){0};
    if (count == 0)
        return true;
    if (!OSN_ARENA_ARRAY(arena, table->first, vertices + 1, error))
        return false;
    size_t *first = memset(table->first, 0, (vertices + 1) * sizeof *first);
    for (size_t i = 0; i < count; i++)
        first[given[i].vertex + 1] += first[given[i].vertex + 1] < OSN_MAX_INFLUENCES;
    for (size_t vertex = 0; vertex < vertices; vertex++) {
        table->unweighted += first[vertex + 1] == 0;
        first[vertex + 1] += first[vertex];
    }
    uint8_t *lengths = OSN_ARENA_ARRAY(arena, table->items, first[vertices], error)
                           ? osn_alloc_zero(arena->env, vertices, 1, error)
                           : NULL;
    if (!lengths)
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t vertex = given[i].vertex;
        osn_influence entry = {(uint32_t)given[i].bone, given[i].weight};
        lengths[vertex] = (uint8_t)osn_influences_insert(
            table->items + first[vertex], lengths[vertex], OSN_MAX_INFLUENCES, entry);
    }
    osn_free(arena->env, lengths);
    if (table->unweighted)
        find_lowest_bones(table, vertices);
    return true;
}

size_t osn_keep_influences(const osn_influence_table *table, size_t vertex, size_t limit,
                           osn_influence *kept) {
    kept[0] = (osn_influence){OSN_STILL_BONE, 1};
    if (!table->items)
        return 1;
    size_t count = table->first[vertex + 1] - table->first[vertex];
    if (count == 0)
        kept[0].bone = table->lowest_bone[limit - 1];
    count = osn_influences_normalise(table->items + table->first[vertex],
                                     count < limit ? count : limit, kept);
    return count ? count : 1;
}

size_t osn_keep_positive_influences(const osn_influence_table *table, size_t vertex,
                                    osn_influence *kept) {
    osn_influence all[OSN_DEFAULT_INFLUENCES];
    size_t count = osn_keep_influences(table, vertex, OSN_DEFAULT_INFLUENCES, all);
    while (count && (all[count - 1].weight < 0 || all[count - 1].bone == OSN_STILL_BONE))
        count--;
    return osn_influences_normalise(all, count, kept);
}

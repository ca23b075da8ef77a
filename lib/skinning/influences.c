/* From a mesh's bone assignments to the weights that skin each vertex. */
#include "skinning/baked_mesh.h"

#include <float.h>
#include <math.h>

/* Keeps the list in falling order and within `room`. On a tie the earlier entry goes, as in Ogre.
 */
static void insert(osn_influence *list, size_t length, size_t room, osn_influence entry) {
    size_t at = length;
    for (; at > 0 && list[at - 1].weight <= entry.weight; at--)
        if (at < room)
            list[at] = list[at - 1];
    if (at < room)
        list[at] = entry;
}

bool osn_prepare_influences(osn_prepared *prepared, osn_prepared_target *target,
                            const osn_geometry *geometry, osn_error *error) {
    const osn_bone_assignment *given = osn_geometry_assignments(geometry);
    size_t count = osn_geometry_assignment_count(geometry), vertices = target->vertex_count;
    if (count == 0)
        return true;
    if (!OSN_TAKE(&prepared->arena, target->first_influence, vertices + 1, error))
        return false;
    size_t *first = target->first_influence;
    for (size_t i = 0; i < count; i++)
        first[given[i].vertex + 1] += first[given[i].vertex + 1] < OSN_MAX_INFLUENCES;
    for (size_t vertex = 0; vertex < vertices; vertex++)
        first[vertex + 1] += first[vertex];
    if (!OSN_TAKE(&prepared->arena, target->influences, first[vertices], error))
        return false;

    uint8_t *lengths = osn_alloc_zero(&prepared->env, vertices, 1, error);
    if (!lengths)
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t vertex = given[i].vertex;
        osn_influence entry = {(uint32_t)given[i].bone, given[i].weight};
        insert(target->influences + first[vertex], lengths[vertex], OSN_MAX_INFLUENCES, entry);
        lengths[vertex] += lengths[vertex] < OSN_MAX_INFLUENCES;
    }
    osn_free(&prepared->env, lengths);
    return true;
}

/* The share of the bone in entry `at`, or 0 if an earlier entry has already claimed it. */
static double share_of(const osn_influence *list, size_t count, size_t at, double sum) {
    double weight = 0;
    for (size_t i = 0; i < count; i++) {
        if (list[i].bone != list[at].bone)
            continue;
        if (i < at)
            return 0;
        weight += list[i].weight;
    }
    return weight / sum;
}

size_t osn_keep_influences(const osn_prepared_target *target, size_t vertex, size_t limit,
                           osn_influence kept[OSN_MAX_INFLUENCES]) {
    size_t length = 0;
    if (target->influences) {
        const osn_influence *list = target->influences + target->first_influence[vertex];
        size_t count = target->first_influence[vertex + 1] - target->first_influence[vertex];
        count = count < limit ? count : limit;
        double sum = 0, size = 0;
        for (size_t i = 0; i < count; i++) {
            sum += list[i].weight;
            size += fabsf(list[i].weight);
        }
        /* Weights that cancel are as good as none. */
        for (size_t i = 0; i < count && fabs(sum) > size * FLT_EPSILON; i++) {
            osn_influence entry = {list[i].bone, (float)share_of(list, count, i, sum)};
            if (entry.weight != 0)
                insert(kept, length++, OSN_MAX_INFLUENCES, entry);
        }
    }
    if (length == 0)
        kept[length++] = (osn_influence){OSN_STILL_BONE, 1};
    return length;
}

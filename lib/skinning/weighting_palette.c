/* The bones that one target uses, and a box for each. */
#include "base/sort.h"
#include "skinning/weighting.h"

static bool slot_before(const void *a, const void *b) {
    return ((const osn_palette_entry *)a)->slot < ((const osn_palette_entry *)b)->slot;
}

static bool pair_before(const void *a, const void *b) {
    const osn_shared_bone *first = a, *second = b;
    return first->entry != second->entry ? first->entry < second->entry
                                         : first->slot < second->slot;
}

/* Sets entry_of to `mark` for the target's slots. Returns how many changed, and lists them if there
 * is a palette. */
static size_t mark_slots(const osn_weigher *weigher, uint32_t mark) {
    size_t found = 0;
    for (size_t vertex = 0; vertex < weigher->target->vertex_count; vertex++) {
        osn_influence kept[OSN_MAX_INFLUENCES];
        size_t count = osn_weigher_keep(weigher, vertex, kept);
        for (size_t i = 0; i < count; i++) {
            if (weigher->entry_of[kept[i].bone] == mark)
                continue;
            weigher->entry_of[kept[i].bone] = mark;
            if (weigher->result->palette)
                weigher->result->palette[found] =
                    (osn_palette_entry){kept[i].bone, 0, osn_box_empty(), osn_box_empty()};
            found++;
        }
    }
    return found;
}

static void measure_vertex(const osn_weigher *weigher, size_t vertex) {
    const osn_baked_target *target = weigher->target;
    osn_target_weights *result = weigher->result;
    const float *x = target->bind.lanes[OSN_POSITIONS] + osn_lane_of(vertex, weigher->width);
    osn_vec3 position = osn_vec3_make(x[0], x[weigher->width], x[2 * weigher->width]);

    osn_influence kept[OSN_MAX_INFLUENCES];
    size_t count = osn_weigher_keep(weigher, vertex, kept);
    if (kept[0].bone != weigher->weighting->slot_count - 1 && count > result->influences)
        result->influences = (uint32_t)count;
    float others = 0;
    for (size_t i = 1; i < count; i++)
        others += fabsf(kept[i].weight);
    result->spread = fmaxf(result->spread, kept[0].weight + others);

    size_t boxes = weigher->weighting->method == OSN_SKIN_LINEAR ? count : 1;
    for (size_t i = 0; i < boxes; i++) {
        osn_palette_entry *entry = &result->palette[weigher->entry_of[kept[i].bone]];
        entry->others = fmaxf(entry->others, others);
        osn_box_add_point(&entry->box, position);
        if (target->morph_reach)
            osn_box_add_box(&entry->morphed_box, &target->morph_reach[vertex]);
    }
}

static bool find_pairs(const osn_weigher *weigher, osn_error *error) {
    osn_arena *arena = &weigher->weighting->arena;
    osn_target_weights *result = weigher->result;
    size_t vertices = weigher->target->vertex_count, found = 0;
    osn_shared_bone *pairs =
        osn_alloc(arena->env, vertices, (result->influences - 1) * sizeof *pairs, error);
    if (!pairs)
        return false;
    for (size_t vertex = 0; vertex < vertices; vertex++) {
        osn_influence kept[OSN_MAX_INFLUENCES];
        size_t count = osn_weigher_keep(weigher, vertex, kept);
        for (size_t i = 1; i < count; i++)
            pairs[found++] = (osn_shared_bone){weigher->entry_of[kept[0].bone], kept[i].bone};
    }
    if (osn_sort(arena->env, pairs, found, sizeof *pairs, pair_before, error)) {
        for (size_t i = 0; i < found; i++)
            if (i == 0 || pair_before(&pairs[result->pair_count - 1], &pairs[i]))
                pairs[result->pair_count++] = pairs[i];
        result->pairs = osn_arena_copy(arena, pairs, result->pair_count, sizeof *pairs, error);
    }
    osn_free(arena->env, pairs);
    return result->pairs != NULL;
}

bool osn_weigher_make_palette(const osn_weigher *weigher, osn_error *error) {
    osn_weighting *weighting = weigher->weighting;
    osn_target_weights *result = weigher->result;
    size_t size = result->palette_size = mark_slots(weigher, 1);
    if (!OSN_TAKE(&weighting->arena, result->palette, size, error))
        return false;
    mark_slots(weigher, 0);
    if (!osn_sort(weighting->arena.env, result->palette, size, sizeof *result->palette, slot_before,
                  error))
        return false;

    for (size_t i = 0; i < size; i++)
        weigher->entry_of[result->palette[i].slot] = (uint32_t)i;
    for (size_t vertex = 0; vertex < weigher->target->vertex_count; vertex++)
        measure_vertex(weigher, vertex);
    bool ok = weighting->method == OSN_SKIN_LINEAR || result->influences < 2 ||
              find_pairs(weigher, error);
    for (size_t i = 0; i < size; i++)
        weigher->entry_of[result->palette[i].slot] = 0;
    return ok;
}

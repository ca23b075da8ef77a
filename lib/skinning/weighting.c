#include "skinning/weighting.h"

size_t osn_weigher_keep(const osn_weigher *weigher, size_t vertex,
                        osn_influence kept[OSN_MAX_INFLUENCES]) {
    const osn_weighting *weighting = weigher->weighting;
    size_t count =
        osn_keep_influences(&weigher->target->influences, vertex, weighting->limit, kept);
    for (size_t i = 0; i < count; i++)
        kept[i].bone = kept[i].bone == OSN_STILL_BONE ? (uint32_t)weighting->slot_count - 1
                                                      : weigher->slot_of[kept[i].bone];
    return count;
}

static size_t keep(const void *weigher, size_t vertex, osn_influence kept[OSN_MAX_INFLUENCES]) {
    return osn_weigher_keep(weigher, vertex, kept);
}

static bool make_blocks(const osn_weigher *weigher, osn_error *error) {
    osn_weight_source source = {weigher->target->vertex_count, weigher->width,
                                weigher->weighting->method, keep, weigher};
    return osn_weight_blocks_make(&weigher->result->blocks, &source, &weigher->weighting->arena,
                                  error);
}

/* One more than the highest handle that has a weight. */
static size_t handles_of(const osn_baked_mesh *baked) {
    size_t handles = 0;
    for (size_t t = 0; t < baked->target_count; t++) {
        const osn_baked_target *target = &baked->targets[t];
        const osn_influence_table *table = &target->influences;
        size_t count = table->items ? table->first[target->vertex_count] : 0;
        for (size_t i = 0; i < count; i++)
            if (table->items[i].bone >= handles)
                handles = table->items[i].bone + (size_t)1;
    }
    return handles;
}

static void mark_used_bones(const osn_baked_target *target, size_t limit, uint32_t *used) {
    for (size_t vertex = 0; vertex < target->vertex_count; vertex++) {
        osn_influence kept[OSN_MAX_INFLUENCES];
        size_t count = osn_keep_influences(&target->influences, vertex, limit, kept);
        for (size_t i = 0; i < count && kept[i].bone != OSN_STILL_BONE; i++)
            used[kept[i].bone] = 1;
    }
}

static bool number_slots(osn_weighting *weighting, const osn_baked_mesh *baked, uint32_t *slot_of,
                         size_t handles, osn_error *error) {
    for (size_t t = 0; t < baked->target_count; t++)
        mark_used_bones(&baked->targets[t], weighting->limit, slot_of);
    weighting->slot_count = 1;
    for (size_t bone = 0; bone < handles; bone++)
        weighting->slot_count += slot_of[bone];
    if (!OSN_TAKE(&weighting->arena, weighting->bones, weighting->slot_count, error))
        return false;
    uint32_t slot = 0;
    for (uint32_t bone = 0; bone < handles; bone++) {
        if (!slot_of[bone])
            continue;
        slot_of[bone] = slot;
        weighting->bones[slot++] = bone;
    }
    weighting->bones[slot] = OSN_STILL_BONE;
    return true;
}

static bool fill(osn_weighting *weighting, const osn_baked_mesh *baked, osn_error *error) {
    size_t handles = handles_of(baked);
    uint32_t *tables = osn_alloc_zero(&baked->env, 2 * handles + 1, sizeof *tables, error);
    if (!tables)
        return false;
    osn_weigher weigher = {weighting, baked->kernels->width, NULL, NULL, tables, tables + handles};
    bool ok = number_slots(weighting, baked, tables, handles, error) &&
              OSN_TAKE(&weighting->arena, weighting->targets, baked->target_count, error);
    for (size_t t = 0; ok && t < baked->target_count; t++) {
        weigher.target = &baked->targets[t];
        weigher.result = &weighting->targets[t];
        if (weigher.target->vertex_count > 0)
            ok = osn_weigher_make_palette(&weigher, error) &&
                 (weigher.result->influences == 0 || make_blocks(&weigher, error));
    }
    osn_free(&baked->env, tables);
    return ok;
}

const osn_weighting *osn_baked_weighting(osn_baked_mesh *baked, size_t limit,
                                         osn_skin_method method, osn_error *error) {
    _Atomic(osn_weighting *) *place = &baked->weightings[method][limit - 1];
    osn_weighting *known = atomic_load(place);
    if (known)
        return known;
    osn_weighting *made = osn_alloc_zero(&baked->env, 1, sizeof *made, error);
    if (!made)
        return NULL;
    made->arena.env = &baked->env;
    made->limit = limit;
    made->method = method;
    if (fill(made, baked, error) && atomic_compare_exchange_strong(place, &known, made))
        return made;
    osn_weighting_destroy(made);
    return known; /* another thread's, or NULL */
}

void osn_weighting_destroy(osn_weighting *weighting) {
    if (!weighting)
        return;
    osn_arena_free(&weighting->arena);
    osn_free(weighting->arena.env, weighting);
}

/* A graph's masks, made once for each layout of bones and shared by all its players. */
#include "control/graph/definition.h"
#include "runtime/rig/mask.h"

typedef struct osn_graph_mask_set {
    struct osn_graph_mask_set *next;
    uint64_t layout_hash;
    osn_mask *masks[];
} osn_graph_mask_set;

static void free_set(const osn_graph_def *def, osn_graph_mask_set *set) {
    for (size_t i = 0; i < def->masks.count; i++)
        osn_release(set->masks[i]);
    osn_free(&def->env, set);
}

static osn_graph_mask_set *make_set(const osn_graph_def *def, const osn_rig *rig,
                                    osn_error *error) {
    osn_graph_mask_set *set =
        osn_alloc_zero(&def->env, 1, sizeof *set + def->masks.count * sizeof(osn_mask *), error);
    if (!set)
        return NULL;
    set->layout_hash = rig->layout_hash;
    for (size_t i = 0; i < def->masks.count; i++) {
        if (!(set->masks[i] = osn_mask_create(rig, 0, error))) {
            free_set(def, set);
            return NULL;
        }
    }
    for (size_t i = 0; i < def->mask_bones.count; i++) {
        const osn_mask_bone_def *entry = &def->mask_bones.items[i];
        osn_mask_set(set->masks[entry->mask], entry->bone.name, true, entry->weight, NULL);
    }
    return set;
}

/* Two threads may each add a set for one layout, which only wastes one. */
osn_mask *const *osn_graph_masks(osn_graph_def *def, const osn_rig *rig, osn_error *error) {
    osn_graph_mask_set *set = atomic_load(&def->mask_sets);
    while (set && set->layout_hash != rig->layout_hash)
        set = set->next;
    if (set)
        return set->masks;
    if (!(set = make_set(def, rig, error)))
        return NULL;
    while (!atomic_compare_exchange_weak(&def->mask_sets, &set->next, set)) {
    }
    return set->masks;
}

void osn_graph_free_masks(osn_graph_def *def) {
    for (osn_graph_mask_set *set = atomic_load(&def->mask_sets), *next; set; set = next) {
        next = set->next;
        free_set(def, set);
    }
}

/* Making a detail level: which bones it keeps, and the tables that skip the others. */
#include "runtime/rig/detail.h"

#include "base/report.h"

static void destroy(osn_shared *shared) {
    osn_detail *detail = (osn_detail *)shared;
    osn_mask *mask = detail->mask;
    osn_release(detail->original);
    osn_free(&mask->rig->env, detail);
    osn_release(mask);
}

static bool is_kept(const osn_detail *detail, uint32_t index) {
    return detail->kept[index / OSN_BLOCK] >> index % OSN_BLOCK & 1;
}

static void keep(osn_detail *detail, uint32_t index) {
    detail->kept[index / OSN_BLOCK] |= (uint16_t)(1u << index % OSN_BLOCK);
}

static void choose_bones(osn_detail *detail, const osn_rig *rig) {
    for (uint32_t index = rig->bone_count; index--;) {
        int parent = rig->bones[index].parent;
        if (parent == OSN_NO_BONE || detail->mask->weights[index] != 0)
            keep(detail, index);
        if (parent != OSN_NO_BONE && is_kept(detail, index))
            keep(detail, (uint32_t)parent);
    }
    for (uint32_t handle = 0; handle < rig->bone_count; handle++)
        if (is_kept(detail, rig->indices[handle]))
            detail->kept_handles[detail->kept_count++] = (uint16_t)handle;
}

/* A dropped bone's whole subtree is dropped, and follows it in the rig's order. */
static void list_dropped(osn_detail *detail, const osn_rig *rig) {
    for (uint32_t index = 0; index < rig->bone_count;) {
        const osn_rig_bone *top = &rig->bones[index];
        if (is_kept(detail, index)) {
            index++;
            continue;
        }
        for (; index < (uint32_t)top->subtree_end; index++)
            detail->dropped[detail->dropped_count++] =
                (osn_dropped_bone){rig->handles[index], rig->handles[top->parent]};
    }
}

static void list_joins(osn_detail *detail, const osn_rig *rig) {
    uint32_t count = 0;
    for (uint32_t at = 0; at < rig->bone_count; at++) {
        if (is_kept(detail, at / OSN_CHUNK * OSN_CHUNK + rig->by_depth[at].own))
            detail->joins[count++] = rig->joins[at];
        detail->chunk_starts[at / OSN_CHUNK + 1] = count;
    }
}

static osn_detail *make(const osn_rig *rig, const osn_detail_options *options, osn_error *error) {
    size_t bones = rig->bone_count, starts = bones / OSN_CHUNK + 2;
    size_t bytes = sizeof(osn_detail) + starts * sizeof(uint32_t) +
                   bones * (sizeof(osn_join) + sizeof(osn_dropped_bone) + sizeof(uint16_t)) +
                   rig->block_count * sizeof(uint16_t);
    osn_mask *mask = osn_mask_make(rig, options->bones, error);
    osn_detail *detail = mask ? osn_alloc_zero(&rig->env, 1, bytes, error) : NULL;
    if (!detail) {
        osn_release(mask);
        return NULL;
    }
    osn_shared_init(&detail->shared, destroy);
    detail->joins_hash = osn_rig_joins_hash(rig);
    detail->interval = (uint8_t)(options->interval && !options->unseen ? options->interval : 1);
    detail->blends = detail->interval > 1 && !options->hold;
    detail->holds = detail->interval > 1 && options->hold;
    detail->unseen = options->unseen;
    detail->skip_modifiers = options->skip_modifiers;
    detail->mask = mask;
    detail->bytes = bytes + mask->bytes;
    detail->joins = (osn_join *)(detail + 1);
    detail->chunk_starts = (uint32_t *)(detail->joins + bones);
    detail->dropped = (osn_dropped_bone *)(detail->chunk_starts + starts);
    detail->kept_handles = (uint16_t *)(detail->dropped + bones);
    detail->kept = detail->kept_handles + bones;
    choose_bones(detail, rig);
    list_dropped(detail, rig);
    list_joins(detail, rig);
    return detail;
}

osn_detail *osn_detail_create(const osn_rig *rig, const osn_detail_options *options,
                              osn_error *error) {
    if (options && options->interval > OSN_MAX_DETAIL_INTERVAL) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "a detail level's interval is at most %d, not %u",
                      OSN_MAX_DETAIL_INTERVAL, options->interval);
        return NULL;
    }
    return make(rig, options ? options : &(osn_detail_options){0}, error);
}

osn_detail *osn_detail_refit(const osn_detail *detail, const osn_rig *rig, osn_error *error) {
    const osn_detail *original = detail->original ? detail->original : detail;
    osn_detail_options options = {.bones = original->mask,
                                  .skip_modifiers = original->skip_modifiers,
                                  .interval = original->interval,
                                  .hold = original->holds,
                                  .unseen = original->unseen};
    osn_detail *copy = make(rig, &options, error);
    if (copy)
        copy->original = osn_retain(original);
    return copy;
}

void osn_detail_release(osn_detail *detail) {
    osn_release(detail);
}

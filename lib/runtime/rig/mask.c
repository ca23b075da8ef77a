#include "runtime/rig/mask.h"

#include "base/report.h"

#include <math.h>
#include <string.h>

static void destroy(osn_shared *shared) {
    const osn_rig *rig = ((osn_mask *)shared)->rig;
    osn_free(&rig->env, shared);
    osn_release(rig);
}

void osn_mask_fill(osn_mask *mask, int first, int end, float weight) {
    for (int index = first; index < end; index++) {
        unsigned bit = 1u << index % OSN_BLOCK;
        uint16_t *used = &mask->used[index / OSN_BLOCK];
        *used = (uint16_t)(weight != 0 ? *used | bit : *used & ~bit);
        mask->weights[index] = weight;
    }
}

/* A mask's weights with their names: its rig's bones, then the absent ones. */
static size_t named_count(const osn_mask *mask) {
    return mask ? mask->rig->bone_count + mask->absent_count : 0;
}

static osn_absent_weight named_weight(const osn_mask *mask, size_t i) {
    size_t bones = mask->rig->bone_count;
    return i < bones ? (osn_absent_weight){mask->rig->bones[i].name, mask->weights[i]}
                     : mask->absent[i - bones];
}

static bool must_keep(osn_absent_weight named, const osn_rig *rig) {
    return named.weight != 1 && osn_rig_index(rig, named.bone) == OSN_NO_BONE;
}

void osn_mask_assign(osn_mask *mask, const osn_mask *source) {
    const osn_rig *rig = mask->rig;
    if (source && osn_mask_fits(source, rig)) {
        memmove(mask->weights, source->weights, sizeof(float) * OSN_BLOCK * rig->block_count);
        memmove(mask->used, source->used, sizeof *mask->used * rig->block_count);
        return;
    }
    osn_mask_fill(mask, 0, (int)rig->bone_count, 1);
    for (size_t i = 0; i < named_count(source); i++) {
        osn_absent_weight named = named_weight(source, i);
        int index = osn_rig_index(rig, named.bone);
        if (index != OSN_NO_BONE)
            osn_mask_fill(mask, index, index + 1, named.weight);
    }
}

osn_mask *osn_mask_make(const osn_rig *rig, const osn_mask *source, osn_error *error) {
    size_t absent = 0, lanes = (size_t)rig->block_count * OSN_BLOCK;
    size_t bytes = sizeof(osn_mask) + lanes * sizeof(float) + rig->block_count * sizeof(uint16_t);
    for (size_t i = 0; i < named_count(source); i++) {
        osn_absent_weight named = named_weight(source, i);
        if (must_keep(named, rig)) {
            absent++;
            bytes += sizeof named + strlen(named.bone) + 1;
        }
    }
    osn_mask *mask = osn_alloc_zero(&rig->env, 1, bytes, error);
    if (!mask)
        return NULL;
    osn_shared_init(&mask->shared, destroy);
    mask->rig = osn_retain(rig);
    mask->bytes = bytes;
    mask->absent = (osn_absent_weight *)(mask + 1);
    mask->weights = (float *)(mask->absent + absent);
    mask->used = (uint16_t *)(mask->weights + lanes);
    char *names = (char *)(mask->used + rig->block_count);
    for (size_t i = 0; mask->absent_count < absent; i++) {
        osn_absent_weight named = named_weight(source, i);
        if (!must_keep(named, rig))
            continue;
        size_t size = strlen(named.bone) + 1;
        named.bone = memcpy(names, named.bone, size);
        mask->absent[mask->absent_count++] = named;
        names += size;
    }
    osn_mask_assign(mask, source);
    return mask;
}

bool osn_mask_check_weight(float weight, osn_error *error) {
    return isfinite(weight) ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "a mask's weight must be finite");
}

osn_mask *osn_mask_create(const osn_rig *rig, float weight, osn_error *error) {
    osn_mask *mask = osn_mask_check_weight(weight, error) ? osn_mask_make(rig, NULL, error) : NULL;
    if (mask) {
        mask->users_own = true;
        osn_mask_fill(mask, 0, (int)rig->bone_count, weight);
    }
    return mask;
}

void osn_mask_release(osn_mask *mask) {
    osn_release(mask);
}

bool osn_mask_set(osn_mask *mask, const char *bone, bool subtree, float weight, osn_error *error) {
    int index = osn_rig_require(mask->rig, bone, error);
    if (index == OSN_NO_BONE)
        return false;
    if (!osn_mask_check_weight(weight, error))
        return false;
    osn_mask_fill(mask, index, subtree ? mask->rig->bones[index].subtree_end : index + 1, weight);
    return true;
}

float osn_mask_weight(const osn_mask *mask, int bone) {
    return osn_rig_find(mask->rig, bone) ? mask->weights[mask->rig->indices[bone]] : 0;
}

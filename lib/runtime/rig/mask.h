/* The inside of a mask. */
#ifndef OSN_RUNTIME_RIG_MASK_H
#define OSN_RUNTIME_RIG_MASK_H

#include "runtime/rig/rig.h"

/* The weight of a bone that a reload took away, kept in case it comes back. */
typedef struct osn_absent_weight {
    const char *bone;
    float weight;
} osn_absent_weight;

struct osn_mask {
    osn_shared shared;
    const osn_rig *rig;
    float *weights; /* by index, for every lane of every block */
    uint16_t *used; /* for each block, a bit for each weight that is not 0 */
    osn_absent_weight *absent;
    uint32_t absent_count;
    bool users_own; /* from osn_mask_create, so a state copies it before it sets a weight */
    size_t bytes;
};

static inline bool osn_mask_fits(const osn_mask *mask, const osn_rig *rig) {
    return mask->rig->layout_hash == rig->layout_hash;
}

/* A mask for `rig` that takes its weights by name from `source`, and has 1 for the other bones.
 * `source` may be NULL. */
osn_mask *osn_mask_make(const osn_rig *rig, const osn_mask *source, osn_error *error);

/* The same weights, into a mask that exists. */
void osn_mask_assign(osn_mask *mask, const osn_mask *source);

/* Sets the indices from `first` up to `end`. */
void osn_mask_fill(osn_mask *mask, int first, int end, float weight);

bool osn_mask_check_weight(float weight, osn_error *error);

#endif

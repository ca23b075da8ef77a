/* What follows from a mesh's weights under one limit on influences and one method.
 *
 * A slot is a bone that some vertex uses, numbered in the order of handles. Entities keep a matrix
 * for each slot, so no kernel can read past what a caller gave. */
#ifndef OSN_SKINNING_WEIGHTING_H
#define OSN_SKINNING_WEIGHTING_H

#include "skinning/baked_mesh.h"

/* One entry of a target's palette. The boxes go around the vertices that the bone moves; for dual
 * quaternions, only those for which it has the largest weight. */
typedef struct osn_palette_entry {
    uint32_t slot;
    float others; /* for dual quaternions: the most weight that such a vertex gives other bones */
    osn_box box, morphed_box;
} osn_palette_entry;

/* For dual quaternions: some vertex has its largest weight on `entry`, and another on `slot`. */
typedef struct osn_shared_bone {
    uint32_t entry, slot;
} osn_shared_bone;

typedef struct osn_target_weights {
    uint32_t influences; /* the most that a vertex has; 0 if no bone moves any */
    float spread;        /* the largest sum of a vertex's absolute weights: 1 unless some are < 0 */

    osn_weight_blocks blocks;

    osn_palette_entry *palette;
    size_t palette_size;
    osn_shared_bone *pairs; /* sorted */
    size_t pair_count;
} osn_target_weights;

struct osn_weighting {
    osn_arena arena;
    size_t limit;
    osn_skin_method method;
    uint32_t *bones; /* each slot's handle in the mesh; the last is OSN_STILL_BONE */
    size_t slot_count;
    osn_target_weights *targets;
};

/* Borrowed from `baked`. Any thread. */
const osn_weighting *osn_baked_weighting(osn_baked_mesh *baked, size_t limit,
                                         osn_skin_method method, osn_error *error);
void osn_weighting_destroy(osn_weighting *weighting);

/* What the steps of making a weighting share, for one target at a time. */
typedef struct osn_weigher {
    osn_weighting *weighting;
    size_t width;
    const osn_baked_target *target;
    osn_target_weights *result;
    uint32_t *slot_of;  /* by handle, as far as the highest that is used */
    uint32_t *entry_of; /* by slot; all zero between targets */
} osn_weigher;

/* As osn_keep_influences, with slots for bones. */
size_t osn_weigher_keep(const osn_weigher *weigher, size_t vertex,
                        osn_influence kept[OSN_MAX_INFLUENCES]);

bool osn_weigher_make_palette(const osn_weigher *weigher, osn_error *error);

#endif

/* The inside of a detail level. */
#ifndef OSN_RUNTIME_RIG_DETAIL_H
#define OSN_RUNTIME_RIG_DETAIL_H

#include "runtime/rig/mask.h"

#include <ossein/detail.h>

/* By handle: a dropped bone, and the nearest kept bone above it. */
typedef struct osn_dropped_bone {
    uint16_t own, source;
} osn_dropped_bone;

struct osn_detail {
    osn_shared shared;
    uint64_t joins_hash; /* of the rigs that the tables fit */
    uint8_t interval;    /* at least 1 */
    bool blends, holds;  /* between evaluations; neither at an interval of 1 */
    bool unseen, skip_modifiers;
    uint32_t kept_count, dropped_count;
    uint16_t *kept;         /* for each block, a bit for each kept bone */
    uint16_t *kept_handles; /* in rising order */
    osn_dropped_bone *dropped;
    osn_join *joins;            /* the rig's, without those of dropped bones */
    uint32_t *chunk_starts;     /* into the joins, with one more for their end */
    osn_mask *mask;             /* its own copy */
    const osn_detail *original; /* held: the user's level, if this is its copy for another rig */
    size_t bytes;
};

/* A copy for other bones. */
osn_detail *osn_detail_refit(const osn_detail *detail, const osn_rig *rig, osn_error *error);

#endif

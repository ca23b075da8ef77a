/* One vertex's bones and weights. */
#ifndef OSN_RUNTIME_SKINNING_INFLUENCES_H
#define OSN_RUNTIME_SKINNING_INFLUENCES_H

#include "base/env.h"

typedef struct osn_influence {
    uint32_t bone;
    float weight;
} osn_influence;

/* Adds to a list of the `room` largest weights, largest first, and returns its new length. On a tie
 * the earlier entry goes. */
OSN_INTERNAL size_t osn_influences_insert(osn_influence *list, size_t length, size_t room,
                                          osn_influence entry);

/* Gives `kept` each bone once, largest first, with a sum of 1, and returns how many. That is 0 if
 * the weights sum to 0. `kept` is not `list`. */
OSN_INTERNAL size_t osn_influences_normalise(const osn_influence *list, size_t count,
                                             osn_influence *kept);

#endif

/* From bone assignments to the weights that skin each vertex, by Ogre's rules. */
#ifndef OSN_MODEL_MESH_INFLUENCES_H
#define OSN_MODEL_MESH_INFLUENCES_H

#include "base/arena.h"
#include "runtime/skinning/influences.h"

#include <ossein/entity.h>
#include <ossein/geometry.h>

/* The bone of a vertex that nothing moves. */
enum { OSN_STILL_BONE = UINT16_MAX + 1 };

/* The largest weights of each vertex of a set. Zero is a set without any. */
typedef struct osn_influence_table {
    osn_influence *items;
    size_t *first;                            /* for each vertex, and one more */
    size_t unweighted;                        /* vertices without an assignment */
    uint32_t lowest_bone[OSN_MAX_INFLUENCES]; /* that is kept, by the limit less one */
} osn_influence_table;

OSN_INTERNAL bool osn_influence_table_make(osn_influence_table *table, const osn_geometry *geometry,
                                           osn_arena *arena, osn_error *error);

/* The weights that skin a vertex: from 1 to `limit` of them, normalised. A vertex without any
 * follows the lowest bone that the set keeps. Weights that sum to 0, and a set without any, give
 * OSN_STILL_BONE. */
OSN_INTERNAL size_t osn_keep_influences(const osn_influence_table *table, size_t vertex,
                                        size_t limit, osn_influence *kept);

/* The same as other formats have them: the default number at most, and none below zero. Returns 0
 * for a vertex that stays still. */
OSN_INTERNAL size_t osn_keep_positive_influences(const osn_influence_table *table, size_t vertex,
                                                 osn_influence *kept);

#endif

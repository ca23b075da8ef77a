/* The weights of a blend space. Its points are joined into triangles, so at most three have weight.
 * A place outside counts as the nearest one on the border. Points in a line have only a border. */
#ifndef OSN_CONTROL_GRAPH_BLEND_SPACE_H
#define OSN_CONTROL_GRAPH_BLEND_SPACE_H

#include "base/arena.h"

enum { OSN_GRAPH_MOST_POINTS = 64 };

typedef struct osn_blend_point {
    double x, y;
} osn_blend_point;

/* A triangle, or an edge of the border. The weight of its second or third corner at a place is the
 * dot product of that corner's gradient with the way from `origin`, the first corner. */
typedef struct osn_blend_cell {
    osn_blend_point origin, gradients[2];
    uint8_t corners[3]; /* rising */
} osn_blend_cell;

typedef struct osn_blend_space {
    osn_blend_point scale; /* gives both axes the same extent, since their units may differ */
    osn_blend_point *points;
    osn_blend_cell *triangles, *edges;
    uint32_t triangle_count, edge_count;
} osn_blend_space;

/* They sum to 1. The points are in rising order. */
typedef struct osn_blend_weights {
    uint8_t count, points[3];
    float weights[3];
} osn_blend_weights;

/* There is at least one point, and no two are the same. */
bool osn_blend_space_make(osn_blend_space *space, osn_arena *arena, const osn_blend_point *points,
                          size_t count, osn_error *error);

void osn_blend_space_weigh(const osn_blend_space *space, float x, float y,
                           osn_blend_weights *weights);

#endif

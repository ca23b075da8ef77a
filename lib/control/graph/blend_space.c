#include "control/graph/blend_space.h"

#include "base/sort.h"

#include <math.h>
#include <string.h>

/* A point this near to an edge, as a share of the extent, counts as on it. Coordinates such as
 * 0.707 are typed with few digits, and would otherwise make slivers. */
#define ON_EDGE 1e-3

/* A clip with less weight is not worth sampling. */
#define LEAST_WEIGHT 1e-6

enum { MOST_CELLS = 3 * OSN_GRAPH_MOST_POINTS };

typedef struct edge {
    float length;
    uint8_t from, to, triangles;
} edge;

typedef struct triangulation {
    const osn_blend_point *points;
    size_t point_count, edge_count;
    edge edges[MOST_CELLS];
    edge *between[OSN_GRAPH_MOST_POINTS][OSN_GRAPH_MOST_POINTS];
    osn_blend_cell cells[MOST_CELLS];
} triangulation;

static osn_blend_point minus(osn_blend_point a, osn_blend_point b) {
    return (osn_blend_point){a.x - b.x, a.y - b.y};
}

static double dot(osn_blend_point a, osn_blend_point b) {
    return a.x * b.x + a.y * b.y;
}

/* Twice the signed area of the triangle. */
static double area(osn_blend_point a, osn_blend_point b, osn_blend_point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool is_free(const triangulation *mesh, edge wanted) {
    const osn_blend_point *points = mesh->points, a = points[wanted.from], b = points[wanted.to];
    double square = dot(minus(b, a), minus(b, a));
    for (size_t i = 0; i < mesh->point_count; i++) {
        double off = area(a, b, points[i]);
        if (dot(minus(points[i], a), minus(points[i], b)) < 0 &&
            off * off <= ON_EDGE * ON_EDGE * square)
            return false;
    }
    for (size_t i = 0; i < mesh->edge_count; i++) {
        osn_blend_point c = points[mesh->edges[i].from], d = points[mesh->edges[i].to];
        if (area(a, b, c) * area(a, b, d) < 0 && area(c, d, a) * area(c, d, b) < 0)
            return false;
    }
    return true;
}

/* Takes the shortest edges first, and each that crosses nothing. Of two equal diagonals the one
 * that ends nearer to the origin wins, which keeps a grid symmetric. */
static bool join_points(triangulation *mesh, const osn_env *env, osn_error *error) {
    edge *all = osn_alloc(env, mesh->point_count * mesh->point_count, sizeof *all, error);
    size_t count = 0;
    for (size_t to = 1; all && to < mesh->point_count; to++) {
        for (size_t from = 0; from < to; from++) {
            osn_blend_point a = mesh->points[from], b = mesh->points[to];
            double near = fmin(dot(a, a), dot(b, b)), bias = 1 + 1e-4 * near / (1 + near);
            all[count++] = (edge){(float)(dot(minus(a, b), minus(a, b)) * bias), (uint8_t)from,
                                  (uint8_t)to, 0};
        }
    }
    bool ok = all && osn_sort(env, all, count, sizeof *all, osn_float_before, error);
    for (size_t i = 0; ok && i < count && mesh->edge_count < MOST_CELLS; i++) {
        if (!is_free(mesh, all[i]))
            continue;
        mesh->edges[mesh->edge_count] = all[i];
        mesh->between[all[i].from][all[i].to] = &mesh->edges[mesh->edge_count++];
    }
    osn_free(env, all);
    return ok;
}

static bool make_triangle(const triangulation *mesh, edge side, size_t third,
                          osn_blend_cell *cell) {
    osn_blend_point a = mesh->points[side.from], b = mesh->points[side.to], c = mesh->points[third];
    double whole = area(a, b, c);
    if (fabs(whole) < 1e-18)
        return false;
    for (size_t i = 0; i < mesh->point_count; i++) {
        osn_blend_point p = mesh->points[i];
        if (area(a, b, p) * whole > 0 && area(b, c, p) * whole > 0 && area(c, a, p) * whole > 0 &&
            i != side.from && i != side.to && i != third)
            return false;
    }
    *cell = (osn_blend_cell){
        a,
        {{(c.y - a.y) / whole, (a.x - c.x) / whole}, {(a.y - b.y) / whole, (b.x - a.x) / whole}},
        {side.from, side.to, (uint8_t)third}};
    return true;
}

static uint32_t find_triangles(triangulation *mesh) {
    uint32_t count = 0;
    for (edge *side = mesh->edges; side < mesh->edges + mesh->edge_count; side++) {
        for (size_t third = side->to + 1u; third < mesh->point_count && count < MOST_CELLS;
             third++) {
            edge *left = mesh->between[side->from][third], *right = mesh->between[side->to][third];
            if (!left || !right || !make_triangle(mesh, *side, third, &mesh->cells[count]))
                continue;
            count++;
            side->triangles++;
            left->triangles++;
            right->triangles++;
        }
    }
    return count;
}

static uint32_t find_border(triangulation *mesh) {
    uint32_t count = 0;
    for (const edge *side = mesh->edges; side < mesh->edges + mesh->edge_count; side++) {
        osn_blend_point a = mesh->points[side->from], way = minus(mesh->points[side->to], a);
        double square = dot(way, way);
        if (side->triangles < 2 && square > 0)
            mesh->cells[count++] =
                (osn_blend_cell){a, {{way.x / square, way.y / square}}, {side->from, side->to}};
    }
    return count;
}

static bool keep_cells(const triangulation *mesh, osn_arena *arena, osn_blend_cell **cells,
                       size_t count, osn_error *error) {
    if (!OSN_ARENA_ARRAY(arena, *cells, count, error))
        return false;
    memcpy(*cells, mesh->cells, count * sizeof **cells);
    return true;
}

static osn_blend_point scale_of(const osn_blend_point *points, size_t count) {
    osn_blend_point low = points[0], high = points[0];
    for (size_t i = 1; i < count; i++) {
        low = (osn_blend_point){fmin(low.x, points[i].x), fmin(low.y, points[i].y)};
        high = (osn_blend_point){fmax(high.x, points[i].x), fmax(high.y, points[i].y)};
    }
    return (osn_blend_point){high.x > low.x ? 1 / (high.x - low.x) : 0,
                             high.y > low.y ? 1 / (high.y - low.y) : 0};
}

bool osn_blend_space_make(osn_blend_space *space, osn_arena *arena, const osn_blend_point *points,
                          size_t count, osn_error *error) {
    *space = (osn_blend_space){.scale = scale_of(points, count)};
    if (!OSN_ARENA_ARRAY(arena, space->points, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        space->points[i] =
            (osn_blend_point){points[i].x * space->scale.x, points[i].y * space->scale.y};
    triangulation *mesh = osn_alloc_zero(arena->env, 1, sizeof *mesh, error);
    if (!mesh)
        return false;
    mesh->points = space->points;
    mesh->point_count = count;
    bool ok = join_points(mesh, arena->env, error);
    space->triangle_count = find_triangles(mesh);
    ok = ok && keep_cells(mesh, arena, &space->triangles, space->triangle_count, error);
    space->edge_count = find_border(mesh);
    ok = ok && keep_cells(mesh, arena, &space->edges, space->edge_count, error);
    osn_free(arena->env, mesh);
    return ok;
}

static void weigh_cell(const osn_blend_cell *cell, double second, double third,
                       osn_blend_weights *kept) {
    const double all[3] = {1 - second - third, second, third};
    uint8_t count = 0;
    for (int i = 0; i < 3; i++) {
        if (all[i] > LEAST_WEIGHT) {
            kept->points[count] = cell->corners[i];
            kept->weights[count++] = (float)all[i];
        }
    }
    if (count == 1)
        kept->weights[0] = 1;
    else if (count == 2)
        kept->weights[1] = 1 - kept->weights[0];
    kept->count = count;
}

void osn_blend_space_weigh(const osn_blend_space *space, float x, float y,
                           osn_blend_weights *weights) {
    osn_blend_point place = {x * space->scale.x, y * space->scale.y};
    for (uint32_t i = 0; i < space->triangle_count; i++) {
        const osn_blend_cell *cell = &space->triangles[i];
        osn_blend_point way = minus(place, cell->origin);
        double second = dot(way, cell->gradients[0]), third = dot(way, cell->gradients[1]);
        if (second > -1e-9 && third > -1e-9 && second + third < 1 + 1e-9) {
            weigh_cell(cell, second, third, weights);
            return;
        }
    }
    const osn_blend_cell *nearest = NULL;
    double least = INFINITY, share = 0;
    for (const osn_blend_cell *cell = space->edges; cell && cell < space->edges + space->edge_count;
         cell++) {
        osn_blend_point way = minus(place, cell->origin);
        osn_blend_point side = minus(space->points[cell->corners[1]], cell->origin);
        double along = dot(way, cell->gradients[0]);
        along = along < 0 ? 0 : along > 1 ? 1 : along;
        /* The square of the distance, less that of `place`, which would drown a far one's digits.
         */
        osn_blend_point foot = {cell->origin.x + side.x * along, cell->origin.y + side.y * along};
        double distance = dot(foot, foot) - 2 * dot(foot, place);
        if (distance < least) {
            nearest = cell;
            least = distance;
            share = along;
        }
    }
    if (nearest)
        weigh_cell(nearest, share, 0, weights);
    else
        *weights = (osn_blend_weights){1, {0}, {1}};
}

#include "edit/rigging/point_tree.h"

/* Link i has the ends 2i and 2i + 1. Each point has a list of the ends that lie at it. */
static void list_ends(const osn_marks *marks, size_t *first_end, size_t *next_end) {
    for (size_t i = 0; i < marks->count; i++)
        first_end[i] = OSN_ABSENT;
    for (size_t end = 2 * marks->link_count; end--;) {
        size_t point = end % 2 ? marks->links[end / 2].b : marks->links[end / 2].a;
        next_end[end] = first_end[point];
        first_end[point] = end;
    }
}

static bool fail_for_ring(const osn_point_tree *tree, const osn_point_link *link,
                          osn_error *error) {
    osn_error_set(error, OSN_ERROR_FORMAT,
                  "the link from point '%s' to '%s' is part of a ring; take one link out",
                  osn_point_at(tree, link->a)->name, osn_point_at(tree, link->b)->name);
    osn_marks_locate(tree->marks, link->line, error);
    return false;
}

/* Breadth first, with `order` as the queue. A point with neighbours has been reached. */
static bool find_parents(osn_point_tree *tree, const size_t *first_end, const size_t *next_end,
                         osn_error *error) {
    const osn_marks *marks = tree->marks;
    osn_tree_point *points = tree->points;
    points[0].parent = OSN_ABSENT;
    for (size_t done = 0, reached = 1; done < reached; done++) {
        size_t at = tree->order[done];
        for (size_t end = first_end[at]; end != OSN_ABSENT; end = next_end[end]) {
            const osn_point_link *link = &marks->links[end / 2];
            size_t other = end % 2 ? link->a : link->b;
            if (!points[other].neighbours) {
                points[other] = (osn_tree_point){.parent = at, .neighbours = 1};
                points[at].neighbours++;
                tree->order[reached++] = other;
            } else if (points[other].parent != at && points[at].parent != other) {
                return fail_for_ring(tree, link, error);
            }
        }
    }
    if (!points[0].neighbours)
        return osn_point_fail(marks, 0, error, "is not linked to any other");
    for (size_t i = 1; i < marks->count; i++)
        if (!points[i].neighbours)
            return osn_point_fail(marks, i, error, "is not joined by links to '%s'",
                                  osn_point_at(tree, 0)->name);
    return true;
}

bool osn_point_tree_init(osn_point_tree *tree, const osn_marks *marks, osn_error *error) {
    const osn_env *env = &marks->env;
    size_t count = marks->count;
    *tree = (osn_point_tree){.marks = marks};
    tree->points = osn_alloc_zero(env, count, sizeof *tree->points, error);
    tree->order = osn_alloc_zero(env, count, sizeof *tree->order, error);
    size_t *ends = osn_alloc(env, count + 2 * marks->link_count, sizeof *ends, error);
    bool ok = tree->points && tree->order && ends;
    if (ok) {
        list_ends(marks, ends, ends + count);
        ok = find_parents(tree, ends, ends + count, error);
    }
    osn_free(env, ends);
    if (ok)
        osn_point_tree_hang(tree, 0);
    return ok;
}

void osn_point_tree_free(osn_point_tree *tree) {
    osn_free(&tree->marks->env, tree->points);
    osn_free(&tree->marks->env, tree->order);
}

static size_t next_in_depth(const osn_tree_point *points, size_t at) {
    if (points[at].first_child != OSN_ABSENT)
        return points[at].first_child;
    while (at != OSN_ABSENT && points[at].next_sibling == OSN_ABSENT)
        at = points[at].parent;
    return at == OSN_ABSENT ? at : points[at].next_sibling;
}

void osn_point_tree_hang(osn_point_tree *tree, size_t root) {
    osn_tree_point *points = tree->points;
    size_t count = tree->marks->count;
    for (size_t at = root, below = OSN_ABSENT; at != OSN_ABSENT;) {
        size_t above = points[at].parent;
        points[at].parent = below;
        below = at;
        at = above;
    }
    for (size_t i = 0; i < count; i++)
        points[i].first_child = points[i].next_sibling = OSN_ABSENT;
    for (size_t i = count; i--;) {
        if (i == root)
            continue;
        points[i].next_sibling = points[points[i].parent].first_child;
        points[points[i].parent].first_child = i;
    }
    size_t *out = tree->order;
    for (size_t at = root; at != OSN_ABSENT; at = next_in_depth(points, at))
        *out++ = at;
}

/* The points of a set of marks as a tree, which can be hung from any of them. Points go by their
 * index, and OSN_ABSENT is none. Every call is linear in time, and none recurses. */
#ifndef OSN_EDIT_RIGGING_POINT_TREE_H
#define OSN_EDIT_RIGGING_POINT_TREE_H

#include "edit/rigging/marks.h"

typedef struct osn_tree_point {
    size_t parent, first_child, next_sibling; /* children are in the order of the points */
    size_t neighbours;
} osn_tree_point;

typedef struct osn_point_tree {
    const osn_marks *marks;
    osn_tree_point *points;
    size_t *order; /* depth first, from the root */
} osn_point_tree;

/* Hangs the points, of which there must be one, from the first. Fails for a ring, and for a point
 * that is not joined to the rest. Free the tree even after a failure. */
bool osn_point_tree_init(osn_point_tree *tree, const osn_marks *marks, osn_error *error);
void osn_point_tree_free(osn_point_tree *tree);

void osn_point_tree_hang(osn_point_tree *tree, size_t root);

static inline const osn_marks_point *osn_point_at(const osn_point_tree *tree, size_t point) {
    return &tree->marks->points[point].point;
}

static inline bool osn_point_is_fork(const osn_point_tree *tree, size_t point) {
    return tree->points[point].neighbours > 2;
}

static inline bool osn_point_starts_branch(const osn_point_tree *tree, size_t point) {
    return osn_point_at(tree, point)->mark >= OSN_MARK_NECK;
}

#endif

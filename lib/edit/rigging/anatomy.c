/* Tells the spine from the branches, and chooses the root. */
#include "edit/rigging/anatomy.h"

#include <math.h>

static bool check_place(const osn_point_tree *tree, size_t point, osn_error *error) {
    osn_mark mark = osn_point_at(tree, point)->mark;
    const char *fix = mark == OSN_MARK_JOINT ? "a fork divides bones without one, so take it out"
                                             : "move it to the first point of its branch";
    if (mark != OSN_MARK_NONE && osn_point_is_fork(tree, point))
        return osn_point_fail(tree->marks, point, error, "has a %s mark at a fork; %s",
                              osn_mark_word(mark), fix);
    if (osn_point_starts_branch(tree, point) && tree->points[point].neighbours == 1)
        return osn_point_fail(tree->marks, point, error, "has a %s mark at a tip; %s",
                              osn_mark_word(mark), fix);
    return true;
}

/* Fills in `first`, `free_form` and each branch's number among those with its mark. */
static bool survey(osn_anatomy *anatomy, osn_error *error) {
    const osn_marks *marks = anatomy->tree.marks;
    size_t counts[OSN_COUNT_OF(anatomy->first)] = {0};
    for (size_t i = 0; i < OSN_COUNT_OF(counts); i++)
        anatomy->first[i] = OSN_ABSENT;
    for (size_t i = 0; i < marks->count; i++) {
        osn_mark mark = marks->points[i].point.mark;
        if (!check_place(&anatomy->tree, i, error))
            return false;
        if (!counts[mark]++)
            anatomy->first[mark] = i;
        anatomy->roles[i] = (osn_point_role){OSN_ABSENT, counts[mark]};
    }
    anatomy->free_form = counts[OSN_MARK_NONE] + counts[OSN_MARK_JOINT] == marks->count;
    return counts[OSN_MARK_NONE] < marks->count ||
           osn_fail(error, OSN_ERROR_FORMAT, "%s: no point is marked neck, limb, tail or joint",
                    marks->name);
}

/* In proportion to the volume of the cone between a point and its parent. */
static double bulk_above(const osn_point_tree *tree, size_t point) {
    const osn_marks_point *a = osn_point_at(tree, point);
    const osn_marks_point *b = osn_point_at(tree, tree->points[point].parent);
    double r = a->radius, s = b->radius;
    return osn_vec3_length(osn_vec3_sub(a->position, b->position)) * (r * r + r * s + s * s);
}

/* Which of the mark's two neighbours is on the spine: the one toward more of the other branches, or
 * else the one on the bulkier side. Leaves the tree hanging from the mark. */
static size_t inward_of(osn_point_tree *tree, size_t mark) {
    osn_point_tree_hang(tree, mark);
    size_t one = tree->points[mark].first_child, other = tree->points[one].next_sibling, side = one;
    size_t branches[2] = {0};
    double bulks[2] = {0};
    for (size_t i = 1; i < tree->marks->count; i++) {
        size_t point = tree->order[i];
        if (point == other)
            side = other;
        branches[side == other] += osn_point_starts_branch(tree, point);
        bulks[side == other] += bulk_above(tree, point);
    }
    if (branches[0] != branches[1])
        return branches[1] > branches[0] ? other : one;
    return bulks[1] > bulks[0] ? other : one;
}

/* The tree must hang from a point that is meant to be on the spine. */
static bool find_branches(osn_anatomy *anatomy, osn_error *error) {
    const osn_point_tree *tree = &anatomy->tree;
    for (size_t i = 0; i < tree->marks->count; i++) {
        size_t point = tree->order[i];
        size_t branch = i ? anatomy->roles[tree->points[point].parent].branch : OSN_ABSENT;
        if (osn_point_starts_branch(tree, point)) {
            if (branch != OSN_ABSENT)
                return osn_point_fail(
                    tree->marks, point, error,
                    "starts a %s inside the %s of '%s'; each branch must leave the spine",
                    osn_mark_word(osn_point_at(tree, point)->mark),
                    osn_mark_word(osn_point_at(tree, branch)->mark),
                    osn_point_at(tree, branch)->name);
            branch = point;
        }
        anatomy->roles[point].branch = branch;
    }
    return true;
}

/* Of the points between two limbs, the fork nearest to the middle; without a fork, any point. */
static size_t hub_between(osn_point_tree *tree, const size_t limbs[2]) {
    osn_point_tree_hang(tree, limbs[0]);
    size_t best = tree->points[limbs[1]].parent;
    for (size_t at = best; at != limbs[0]; at = tree->points[at].parent) {
        bool fork = osn_point_is_fork(tree, at);
        bool nearer =
            fabsf(osn_point_at(tree, at)->position.x) < fabsf(osn_point_at(tree, best)->position.x);
        if (fork == osn_point_is_fork(tree, best) ? nearer : fork)
            best = at;
    }
    return best;
}

/* The end of the spine that is furthest in a straight line from the neck. */
static size_t rear_of(const osn_anatomy *anatomy, size_t neck) {
    const osn_point_tree *tree = &anatomy->tree;
    size_t best = tree->order[0];
    float furthest = 0;
    for (size_t i = 0; i < tree->marks->count; i++) {
        float distance = osn_vec3_length(
            osn_vec3_sub(osn_point_at(tree, i)->position, osn_point_at(tree, neck)->position));
        if (anatomy->roles[i].branch == OSN_ABSENT && tree->points[i].neighbours == 1 &&
            distance > furthest) {
            furthest = distance;
            best = i;
        }
    }
    return best;
}

static bool arrange_animal(osn_anatomy *anatomy, osn_error *error) {
    osn_point_tree *tree = &anatomy->tree;
    size_t neck = anatomy->first[OSN_MARK_NECK], tail = anatomy->first[OSN_MARK_TAIL];
    size_t limb = anatomy->first[OSN_MARK_LIMB];
    size_t start = tail != OSN_ABSENT ? tail : neck != OSN_ABSENT ? neck : limb;
    size_t root = inward_of(tree, start);
    osn_point_tree_hang(tree, root);
    if (!find_branches(anatomy, error))
        return false;
    if (limb != OSN_ABSENT) {
        size_t hind[2];
        if (!osn_anatomy_pair_limbs(anatomy, hind, error))
            return false;
        root = hub_between(tree, hind);
    } else if (tail == OSN_ABSENT) {
        root = rear_of(anatomy, neck);
    }
    osn_point_tree_hang(tree, root);
    return true;
}

static bool arrange(osn_anatomy *anatomy, const osn_marks *marks, osn_error *error) {
    if (!osn_point_tree_init(&anatomy->tree, marks, error))
        return false;
    anatomy->roles = osn_alloc_zero(&marks->env, marks->count, sizeof *anatomy->roles, error);
    return anatomy->roles && survey(anatomy, error) &&
           (anatomy->free_form || arrange_animal(anatomy, error));
}

osn_armature *osn_marks_create_armature(const osn_marks *marks, osn_error *error) {
    if (!marks->count) {
        osn_error_set(error, OSN_ERROR_FORMAT, "%s: there are no points", marks->name);
        return NULL;
    }
    osn_anatomy anatomy = {0};
    osn_armature *armature = arrange(&anatomy, marks, error)
                                 ? osn_armature_create(marks->name, &marks->env, error)
                                 : NULL;
    if (armature && !osn_anatomy_add_bones(&anatomy, armature, error)) {
        osn_armature_destroy(armature);
        armature = NULL;
    }
    osn_free(&marks->env, anatomy.roles);
    osn_point_tree_free(&anatomy.tree);
    return armature;
}

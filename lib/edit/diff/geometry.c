#include "base/sort.h"
#include "edit/diff/diff.h"
#include "model/mesh/mesh.h"

#include <math.h>

typedef struct pair {
    osn_differ *differ;
    int target;
    const osn_geometry *a, *b;
} pair;

/* A file may hold NaN outside positions; the same NaN in both is no difference. */
static float distance(const float *a, const float *b) {
    double sum = 0;
    for (int i = 0; i < 4; i++)
        if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
            sum += ((double)a[i] - b[i]) * ((double)a[i] - b[i]);
    return (float)sqrt(sum);
}

static void compare_values(const pair *p, const osn_vertex_element *element, float *values) {
    size_t count = p->a->vertex_count;
    float *a = values, *b = values + 4 * count;
    osn_geometry_get(p->a, element->semantic, element->index, a, 4);
    osn_geometry_get(p->b, element->semantic, element->index, b, 4);
    osn_worst worst = {0};
    for (size_t i = 0; i < count; i++)
        osn_worst_update(&worst, distance(&a[4 * i], &b[4 * i]), 0, i);
    float tolerance = p->differ->options.tolerance;
    if (worst.gap > (element->semantic == OSN_SEMANTIC_POSITION ? tolerance : OSN_UNIT_TOLERANCE))
        osn_differ_tell(p->differ, OSN_DIFFERENCE_GEOMETRY, "", worst.gap,
                        "target %d: %s %u differs by %s at vertex %zu", p->target,
                        osn_semantic_name(element->semantic), (unsigned)element->index,
                        osn_rough_text(worst.gap).text, worst.index);
}

/* Blend data in a buffer is derived from the weights, and XML leaves it out. */
static bool is_derived(const osn_vertex_element *element) {
    return element->semantic == OSN_SEMANTIC_BLEND_WEIGHTS ||
           element->semantic == OSN_SEMANTIC_BLEND_INDICES;
}

static bool in_both(const pair *p, const osn_vertex_element *element, bool of_first) {
    if (is_derived(element))
        return false;
    if (osn_geometry_find_element(of_first ? p->b : p->a, element->semantic, element->index))
        return true;
    osn_differ_tell(p->differ, OSN_DIFFERENCE_GEOMETRY, "", 0, "target %d: %s %u is only in the %s",
                    p->target, osn_semantic_name(element->semantic), (unsigned)element->index,
                    of_first ? "first" : "second");
    return false;
}

static bool compare_attributes(const pair *p, osn_error *error) {
    float *values = osn_alloc(p->differ->env, p->a->vertex_count, 8 * sizeof *values, error);
    if (!values)
        return false;
    for (size_t i = 0; i < p->a->element_count; i++)
        if (in_both(p, &p->a->elements[i], true))
            compare_values(p, &p->a->elements[i], values);
    for (size_t i = 0; i < p->b->element_count; i++)
        in_both(p, &p->b->elements[i], false);
    osn_free(p->differ->env, values);
    return true;
}

static bool assignment_before(const void *first, const void *second) {
    const osn_bone_assignment *a = first, *b = second;
    return a->vertex != b->vertex ? a->vertex < b->vertex : a->bone < b->bone;
}

/* With the second's weights negated, each vertex and bone should sum to nothing, in any order. */
static bool compare_weights(const pair *p, osn_error *error) {
    const osn_env *env = p->differ->env;
    size_t first = p->a->assignment_count, count = first + p->b->assignment_count;
    osn_bone_assignment *all = osn_alloc(env, count, sizeof *all, error);
    for (size_t i = 0; all && i < count; i++) {
        all[i] = i < first ? p->a->assignments[i] : p->b->assignments[i - first];
        all[i].weight *= i < first ? 1 : -1;
    }
    bool ok = all && osn_sort(env, all, count, sizeof *all, assignment_before, error);
    osn_worst worst = {0};
    float sum = 0;
    for (size_t i = 0; ok && i < count; i++) {
        sum += all[i].weight;
        if (i + 1 == count || assignment_before(&all[i], &all[i + 1])) {
            osn_worst_update(&worst, fabsf(sum), 0, i);
            sum = 0;
        }
    }
    if (ok && worst.gap > OSN_UNIT_TOLERANCE)
        osn_differ_tell(p->differ, OSN_DIFFERENCE_GEOMETRY, "", worst.gap,
                        "target %d: the weight of bone %d differs by %s at vertex %u", p->target,
                        all[worst.index].bone, osn_rough_text(worst.gap).text,
                        (unsigned)all[worst.index].vertex);
    osn_free(env, all);
    return ok;
}

bool osn_diff_geometry(osn_differ *differ, int target, const osn_geometry *a, const osn_geometry *b,
                       osn_error *error) {
    size_t first = a ? a->vertex_count : 0, second = b ? b->vertex_count : 0;
    if (first != second)
        osn_differ_tell(differ, OSN_DIFFERENCE_GEOMETRY, "", 0,
                        "target %d has %zu vertices against %zu", target, first, second);
    if (first != second || !first)
        return true;
    pair p = {differ, target, a, b};
    return compare_attributes(&p, error) && compare_weights(&p, error);
}

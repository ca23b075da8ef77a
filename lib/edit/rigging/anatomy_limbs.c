/* Pairs limbs: each side is put in order from the front, and the nth left goes with the nth right.
 */
#include "base/sort.h"
#include "edit/rigging/anatomy.h"

#include <math.h>

typedef struct limb {
    size_t point;
    bool left;
    float forward, across; /* where it starts: along the body, and along the other of y and z */
} limb;

static bool limb_before(const void *first, const void *second) {
    const limb *a = first, *b = second;
    if (a->left != b->left)
        return a->left;
    return a->forward != b->forward ? a->forward > b->forward : a->across > b->across;
}

static osn_vec3 place_of(const osn_anatomy *anatomy, size_t point) {
    return osn_point_at(&anatomy->tree, point)->position;
}

/* The body lies along y or z, whichever the limbs spread along more, with its front toward the neck
 * or away from the tail. */
static osn_vec3 find_forward(const osn_anatomy *anatomy, const limb *limbs, size_t count) {
    osn_box box = osn_box_empty();
    for (size_t i = 0; i < count; i++)
        osn_box_add_point(&box, place_of(anatomy, limbs[i].point));
    osn_vec3 spread = osn_vec3_sub(box.max, box.min);
    osn_vec3 axis = spread.y > spread.z ? osn_vec3_make(0, 1, 0) : osn_vec3_make(0, 0, 1);
    float middle = osn_vec3_dot(box.min, axis) / 2 + osn_vec3_dot(box.max, axis) / 2;
    size_t neck = anatomy->first[OSN_MARK_NECK], tail = anatomy->first[OSN_MARK_TAIL];
    bool reversed = neck != OSN_ABSENT ? osn_vec3_dot(place_of(anatomy, neck), axis) < middle
                                       : tail != OSN_ABSENT &&
                                             osn_vec3_dot(place_of(anatomy, tail), axis) > middle;
    return osn_vec3_scale(axis, reversed ? -1 : 1);
}

static float mismatch(const limb *a, const limb *b) {
    return hypotf(a->forward - b->forward, a->across - b->across);
}

/* The first limb of the fuller side whose would-be partner suits the next one better. */
static const limb *odd_one(const limb *many, const limb *few, size_t few_count) {
    size_t i = 0;
    while (i < few_count && mismatch(&many[i], &few[i]) <= mismatch(&many[i + 1], &few[i]))
        i++;
    return &many[i];
}

static bool pair(osn_anatomy *anatomy, limb *limbs, size_t count, size_t hind[2],
                 osn_error *error) {
    const osn_marks *marks = anatomy->tree.marks;
    osn_vec3 forward = find_forward(anatomy, limbs, count);
    size_t lefts = 0;
    for (size_t i = 0; i < count; i++) {
        osn_vec3 place = place_of(anatomy, limbs[i].point);
        if (place.x == 0)
            return osn_point_fail(marks, limbs[i].point, error,
                                  "starts a limb at x = 0, which is neither left nor right");
        limbs[i].left = place.x > 0;
        limbs[i].forward = osn_vec3_dot(place, forward);
        limbs[i].across = forward.y != 0 ? place.z : place.y;
        lefts += limbs[i].left;
    }
    if (!osn_sort(&marks->env, limbs, count, sizeof *limbs, limb_before, error))
        return false;
    size_t rights = count - lefts;
    if (lefts != rights) {
        const limb *odd = lefts > rights ? odd_one(limbs, limbs + lefts, rights)
                                         : odd_one(limbs + lefts, limbs, lefts);
        return osn_point_fail(marks, odd->point, error,
                              "starts a limb without a partner: %zu on the left (x > 0), but %zu "
                              "on the right",
                              lefts, rights);
    }
    for (size_t i = 0; i < lefts; i++) {
        hind[0] = limbs[i].point;
        hind[1] = limbs[lefts + i].point;
        anatomy->roles[hind[0]].number = anatomy->roles[hind[1]].number = i + 1;
    }
    return true;
}

bool osn_anatomy_pair_limbs(osn_anatomy *anatomy, size_t hind[2], osn_error *error) {
    const osn_marks *marks = anatomy->tree.marks;
    limb *limbs = NULL;
    size_t count = 0, capacity = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < marks->count; i++) {
        if (marks->points[i].point.mark != OSN_MARK_LIMB)
            continue;
        ok = OSN_RESERVE(&marks->env, limbs, capacity, count + 1, error);
        if (ok)
            limbs[count++] = (limb){.point = i};
    }
    ok = ok && pair(anatomy, limbs, count, hind, error);
    osn_free(&marks->env, limbs);
    return ok;
}

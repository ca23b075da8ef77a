/* What part of the body each point is, worked out on the way from marks to an armature. */
#ifndef OSN_EDIT_RIGGING_ANATOMY_H
#define OSN_EDIT_RIGGING_ANATOMY_H

#include "edit/rigging/point_tree.h"

typedef struct osn_point_role {
    size_t branch; /* the marked point that starts its branch, or OSN_ABSENT on the spine */
    size_t number; /* of a point that starts a branch: which neck, tail or pair of limbs, from 1 */
} osn_point_role;

typedef struct osn_anatomy {
    osn_point_tree tree;
    osn_point_role *roles;
    size_t first[OSN_MARK_TAIL + 1]; /* the first point with each mark, or OSN_ABSENT */
    bool free_form;
} osn_anatomy;

/* Numbers the pairs from the front, and writes the two limbs of the last. There must be a limb. */
bool osn_anatomy_pair_limbs(osn_anatomy *anatomy, size_t hind[2], osn_error *error);

/* The tree hangs from the point that becomes the root bone. */
bool osn_anatomy_add_bones(const osn_anatomy *anatomy, osn_armature *armature, osn_error *error);

#endif

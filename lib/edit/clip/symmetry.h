/* Which bone of a skeleton is the mirror image of which. */
#ifndef OSN_EDIT_CLIP_SYMMETRY_H
#define OSN_EDIT_CLIP_SYMMETRY_H

#include "edit/clip/flat_rig.h"

#include <ossein/clip_edit.h>

typedef struct osn_symmetry_bone {
    /* The bone itself in the middle of the body; OSN_NO_BONE for one that only one side has. */
    int partner;
    int first_child, next_sibling;
} osn_symmetry_bone;

typedef struct osn_symmetry {
    osn_symmetry_bone *bones;
    osn_vec3 normal; /* of the mirror, of length 1 */
    int pair_count;
} osn_symmetry;

/* The caller frees `symmetry->bones` with the rig's allocator, even after a failure. */
bool osn_symmetry_find(osn_symmetry *symmetry, const osn_skeleton *skeleton,
                       const osn_flat_rig *rig, const osn_mirror_options *options,
                       osn_error *error);

static inline bool osn_symmetry_is_paired(const osn_symmetry *symmetry, int bone) {
    return symmetry->bones[bone].partner != bone && symmetry->bones[bone].partner != OSN_NO_BONE;
}

static inline osn_vec3 osn_reflect(osn_vec3 v, osn_vec3 normal) {
    return osn_vec3_sub(v, osn_vec3_scale(normal, 2 * osn_vec3_dot(v, normal)));
}

/* From the bone's parent, or the origin, to the bone, in the bind pose and in model space. */
osn_vec3 osn_bone_vector(const osn_flat_rig *rig, int bone);

#endif

/* Adapts animations to a rig with other names, bone axes, rest pose, facing and proportions. The
 * rules at the top of merge.h hold here too. */
#ifndef OSSEIN_RETARGET_H
#define OSSEIN_RETARGET_H

#include <ossein/merge.h>

OSN_BEGIN_DECLS

typedef struct osn_retarget_options {
    osn_clip_choice clips;
    const osn_bone_map *map;
    osn_bone_match match; /* by default OSN_MATCH_HUMANOID */
    /* Takes the two bind poses as one and the same pose. Otherwise a humanoid's limbs are
     * rotated to lie as the source's do, which is what a T pose against an A pose needs. */
    bool same_rest_pose;
    /* Multiplies the root's travel. By default the ratio of the legs' lengths, or of the rigs'.
     * Feet are planted only at the default. */
    float travel_scale;
    osn_progress_fn *progress;
    void *progress_user;
    uint64_t reserved[4];
} osn_retarget_options;

/* Adds to `target` what `source` can play. Unmatched bones of the target follow their parents;
 * osn_bone_map_resolve tells which they are. A humanoid stands on the ground of its bind pose,
 * and its feet are planted while the source's are. The source's ground is found from all its clips,
 * whichever are chosen. Warns if few bones pair, and fails if no track moves a matched bone. */
OSN_API bool osn_skeleton_retarget(osn_skeleton *target, const osn_skeleton *source,
                                   const osn_retarget_options *options, osn_error *error);

/* The same, and keeps the soles of `mesh` out of the ground. The mesh is weighted to `target`'s
 * bones, is only read, and may be NULL. */
OSN_API bool osn_skeleton_retarget_for_mesh(osn_skeleton *target, const osn_mesh *mesh,
                                            const osn_skeleton *source,
                                            const osn_retarget_options *options, osn_error *error);

OSN_END_DECLS
#endif

/* Copies animations between rigs that are built alike. For rigs that are not, see retarget.h.
 *
 * Each call is an edit of the target, which live instances take at osn_skeleton_commit. Afterwards
 * the clips are the target's own, to list and remove like any other. The source is only read, and
 * may be the target itself. Warnings go through the target's options. */
#ifndef OSSEIN_MERGE_H
#define OSSEIN_MERGE_H

#include <ossein/bone_map.h>
#include <ossein/mesh.h>

OSN_BEGIN_DECLS

/* What to do when the target has an animation of that name. */
typedef enum osn_name_clash { OSN_CLASH_FAIL, OSN_CLASH_REPLACE, OSN_CLASH_SKIP } osn_name_clash;

/* Which of the source's animations to take, and under what names. Zero takes all, as they are. */
typedef struct osn_clip_choice {
    const char *only;   /* this one alone */
    const char *name;   /* a new name for it */
    const char *prefix; /* put before each name */
    osn_name_clash clash;
    uint32_t reserved[3];
} osn_clip_choice;

/* What to do about a bone whose bind pose differs in the two. A clip with a base key frame is
 * meant to add to others, so it is never corrected.
 *
 * A source whose joints lie where the target's do, but whose bones have other axes, has been
 * through an editor. The first two rules then give the target's mesh the motion that the source's
 * had. */
typedef enum osn_binding_fix {
    OSN_FIX_ALL_BONES,     /* as Ogre: it takes the source's pose, with a new track if need be */
    OSN_FIX_TRACKED_BONES, /* the same, but a bone without a track keeps its own pose */
    OSN_FIX_NO_BONES       /* keys are copied as they are, so it keeps its own proportions */
} osn_binding_fix;

typedef struct osn_merge_options {
    osn_clip_choice clips;
    const osn_bone_map *map;
    osn_bone_match match;
    osn_binding_fix fix;
    /* Gives the target the source's unmatched bones, other than those that the map leaves out.
     * Otherwise their tracks are dropped, with a warning. */
    bool add_bones;
    osn_progress_fn *progress;
    void *progress_user;
    uint64_t reserved[4];
} osn_merge_options;

/* Takes what `source` can play, its resolved links included. Fails if there is nothing to take, or
 * if no track finds a bone. */
OSN_API bool osn_skeleton_merge(osn_skeleton *target, const osn_skeleton *source,
                                const osn_merge_options *options, osn_error *error);

/* Merges the one clip `name`, by bone name; bones without a track keep their pose. `new_name` and
 * `map` may be NULL. */
OSN_API bool osn_skeleton_add_clip(osn_skeleton *target, const osn_skeleton *source,
                                   const char *name, const char *new_name, const osn_bone_map *map,
                                   osn_error *error);

/* Copies morph and pose animations between meshes with the same vertices, and the poses they use
 * that the target lacks. Of the options, `clips` and `progress` apply. */
OSN_API bool osn_mesh_merge(osn_mesh *target, const osn_mesh *source,
                            const osn_merge_options *options, osn_error *error);

OSN_END_DECLS
#endif

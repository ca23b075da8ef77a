/* The inside of a skeleton. */
#ifndef OSN_MODEL_SKELETON_H
#define OSN_MODEL_SKELETON_H

#include "base/shared.h"
#include "model/animation/animation.h"
#include "model/origin.h"

#include <ossein/skeleton.h>

#include <stdatomic.h>

/* One end of a link is its owner's array; the other is the target's list of those that lead in. */
typedef struct osn_link_record {
    char *name;
    float scale;
    osn_skeleton *owner, *target;
    struct osn_link_record *next_in, *previous_in;
    bool from_file; /* as a manager loaded it; a reload keeps the others */
} osn_link_record;

struct osn_skeleton {
    osn_env env;
    char *name;
    osn_origin origin;
    osn_blend_mode blend_mode;

    osn_node *root; /* not a bone: the parent of the root bones, so that one walk covers them */
    osn_node **bones;
    size_t bone_count, bone_capacity;
    osn_names bone_names;
    osn_animation_list animations;

    /* Guarded by the link lock. */
    osn_link_record **links, *first_in;
    size_t link_count, link_capacity;
    struct osn_skeleton *next_forward, *came_from, *next_backward, *next_suspect;
    size_t links_followed;
    const osn_link_record *reached_by;
    float reached_scale;
    uint32_t reached_depth;
    bool seen_forward, seen_backward, suspect, dead;

    atomic_size_t references;
    atomic_bool stale;     /* it, or something it links to, has edits that are not baked */
    atomic_bool announced; /* those that link here know of the latest edit */
    uint64_t edits;        /* by osn_skeleton_touch */

    /* Baking's own, which the skeleton only releases. It is set once. */
    _Atomic(osn_animset *) animset;
    bool has_bases, lacks_bases; /* among the base key frames of what was last baked */
};

/* Records an edit to anything, the keys of its animations included. */
void osn_skeleton_touch(osn_skeleton *skeleton);

/* Records an edit that leaves its bones and keys as they were, such as one to its links. */
void osn_skeleton_touch_settings(osn_skeleton *skeleton);

/* Tells the skeleton and those that link to it that they need baking. */
void osn_skeleton_announce(osn_skeleton *skeleton);

/* The bone after `bone`, parents first: the first for NULL, NULL at the end. */
const osn_node *osn_skeleton_next_bone(const osn_skeleton *skeleton, const osn_node *bone);

/* From a bone's model-space transforms, now and in the bind pose. */
osn_matrix osn_skinning_matrix(const osn_transform *derived, const osn_transform *binding);

/* Bones in the longest chain. */
size_t osn_skeleton_depth(const osn_skeleton *skeleton);

/* The references apart from links. Any thread. */
size_t osn_skeleton_references(const osn_skeleton *skeleton);

/* Appends a link, without a commit. */
bool osn_skeleton_append_link(osn_skeleton *skeleton, const char *name, osn_skeleton *target,
                              float scale, osn_error *error);

/* For reloading; it lives in bake/. Exchanges bones, animations and links with `fresh`, which
 * has the same allocator, and commits. Instances may be created and evaluated meanwhile. On failure
 * both are as they were. The caller then releases `fresh`. */
bool osn_skeleton_replace(osn_skeleton *skeleton, osn_skeleton *fresh, osn_error *error);

#endif

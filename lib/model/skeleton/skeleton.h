/* The inside of a skeleton. */
#ifndef OSN_MODEL_SKELETON_H
#define OSN_MODEL_SKELETON_H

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
} osn_link_record;

/* The start of the runtime's baked copy: all that the model needs to know of it. */
typedef struct osn_baked_header {
    atomic_size_t references;
    size_t bytes;
    void (*destroy)(struct osn_baked_header *baked);
} osn_baked_header;

static inline void osn_baked_release(osn_baked_header *baked) {
    if (baked && atomic_fetch_sub(&baked->references, 1) == 1)
        baked->destroy(baked);
}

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
    struct osn_skeleton *next_forward, *came_from, *next_backward, *next_doubtful;
    size_t links_followed;
    float reached_scale;
    uint32_t reached_depth;
    bool seen_forward, seen_backward, doubtful, dead;

    atomic_size_t references;
    atomic_bool stale;     /* it, or something it links to, has edits that are not baked */
    atomic_bool announced; /* those that link here know of the latest edit */
    atomic_flag publishing;
    _Atomic(osn_baked_header *) baked;
};

/* Notes an edit. */
void osn_skeleton_touch(osn_skeleton *skeleton);

/* The bone after `bone`, parents first: the first for NULL, NULL at the end. */
const osn_node *osn_skeleton_next_bone(const osn_skeleton *skeleton, const osn_node *bone);

/* From a bone's model-space transforms, now and in the binding pose. */
osn_matrix osn_skinning_matrix(const osn_transform *derived, const osn_transform *binding);

/* Bones in the longest chain. */
size_t osn_skeleton_depth(const osn_skeleton *skeleton);

/* The references apart from links. Any thread. */
size_t osn_skeleton_references(const osn_skeleton *skeleton);

/* Appends a link, without a commit. */
bool osn_skeleton_append_link(osn_skeleton *skeleton, const char *name, osn_skeleton *target,
                              float scale, osn_error *error);

/* For reloading; it lives in the runtime. Exchanges bones, animations and links with `fresh`, which
 * has the same allocator, and commits. Instances may be created and evaluated meanwhile. On failure
 * both are as they were. The caller then releases `fresh`. */
bool osn_skeleton_replace(osn_skeleton *skeleton, osn_skeleton *fresh, osn_error *error);

#endif

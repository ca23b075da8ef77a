/* A skeleton's life and its animations. */
#include "model/skeleton/skeleton.h"

#include "base/report.h"
#include "model/node/node.h"
#include "model/skeleton/links.h"

#include <string.h>

static void changed(void *skeleton) {
    osn_skeleton_announce(skeleton);
}

static bool accepts_track(void *owner, osn_track_kind kind, int handle, osn_error *error) {
    if (kind == OSN_TRACK_MORPH || kind == OSN_TRACK_POSE)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "vertex tracks belong in a mesh");
    return kind != OSN_TRACK_NODE || osn_skeleton_bone(owner, handle) ||
           osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone has the handle %d", handle);
}

osn_skeleton *osn_skeleton_create(const char *name, const osn_options *options, osn_error *error) {
    static const osn_node_role root_role = {.hidden = true, .fixed = true};
    osn_env env = osn_env_make(options);
    osn_skeleton *skeleton = osn_alloc_zero(&env, 1, sizeof *skeleton, error);
    if (!skeleton)
        return NULL;
    skeleton->env = env;
    skeleton->animations = (osn_animation_list){.env = &skeleton->env,
                                                .owner = skeleton,
                                                .changed = changed,
                                                .accepts_track = accepts_track};
    atomic_init(&skeleton->references, 1);
    atomic_init(&skeleton->stale, true);
    atomic_init(&skeleton->announced, true);
    atomic_init(&skeleton->animset, NULL);
    skeleton->name = osn_string_copy(&env, name ? name : "skeleton", error);
    skeleton->root = osn_node_new(&skeleton->env, NULL, &root_role, skeleton, error);
    if (!skeleton->name || !skeleton->root) {
        osn_skeleton_free(skeleton);
        return NULL;
    }
    return skeleton;
}

void osn_skeleton_free(osn_skeleton *skeleton) {
    const osn_env *env = &skeleton->env;
    osn_release(atomic_load(&skeleton->animset));
    for (size_t i = 0; i < skeleton->link_count; i++)
        osn_link_free(skeleton->links[i]);
    osn_animation_list_free(&skeleton->animations);
    for (size_t i = 0; i < skeleton->bone_count; i++)
        osn_node_free(skeleton->bones[i]);
    osn_node_free(skeleton->root);
    osn_names_free(&skeleton->bone_names, env);
    osn_free(env, skeleton->links);
    osn_free(env, skeleton->bones);
    osn_free(env, skeleton->name);
    osn_free(env, skeleton);
}

static bool copy_bones(osn_skeleton *clone, const osn_skeleton *source, osn_error *error) {
    for (size_t i = 0; i < source->bone_count; i++) {
        const osn_node *bone = source->bones[i];
        if (osn_skeleton_add_bone(clone, bone->name, OSN_NO_BONE, &bone->initial, error) < 0)
            return false;
        clone->bones[i]->inherits_orientation = bone->inherits_orientation;
        clone->bones[i]->inherits_scale = bone->inherits_scale;
    }
    /* In walking order, so that siblings keep theirs. */
    for (const osn_node *at = osn_skeleton_next_bone(source, NULL); at;
         at = osn_skeleton_next_bone(source, at))
        if (!osn_skeleton_set_parent(clone, at->handle, at->parent->handle, error))
            return false;
    return true;
}

osn_skeleton *osn_skeleton_clone(const osn_skeleton *source, const osn_options *options,
                                 osn_error *error) {
    osn_skeleton *clone =
        osn_skeleton_create(source->name, options ? options : &source->env, error);
    if (!clone)
        return NULL;
    clone->origin = source->origin;
    clone->blend_mode = source->blend_mode;
    bool copied = copy_bones(clone, source, error);
    for (size_t i = 0; copied && i < source->animations.count; i++)
        copied = osn_skeleton_copy_animation(clone, source->animations.items[i], NULL, error);
    for (size_t i = 0; copied && i < source->link_count; i++) {
        const osn_link_record *link = source->links[i];
        copied = osn_skeleton_append_link(clone, link->name, link->target, link->scale, error);
    }
    if (copied)
        return clone;
    osn_skeleton_release(clone);
    return NULL;
}

static void claim_parts(osn_skeleton *skeleton) {
    for (size_t i = 0; i <= skeleton->bone_count; i++) {
        osn_node *node = i < skeleton->bone_count ? skeleton->bones[i] : skeleton->root;
        node->env = &skeleton->env;
        node->owner = skeleton;
    }
    for (size_t i = 0; i < skeleton->link_count; i++)
        skeleton->links[i]->owner = skeleton;
}

#define SWAP(type, field)     \
    do {                      \
        type held = a->field; \
        a->field = b->field;  \
        b->field = held;      \
    } while (0)

void osn_skeleton_swap(osn_skeleton *a, osn_skeleton *b) {
    SWAP(osn_origin, origin);
    SWAP(uint64_t, edits);
    SWAP(osn_blend_mode, blend_mode);
    SWAP(osn_node *, root);
    SWAP(osn_node **, bones);
    SWAP(size_t, bone_count);
    SWAP(size_t, bone_capacity);
    SWAP(osn_names, bone_names);
    SWAP(osn_link_record **, links);
    SWAP(size_t, link_count);
    SWAP(size_t, link_capacity);
    osn_animation_list_swap(&a->animations, &b->animations);
    claim_parts(a);
    claim_parts(b);
}

const char *osn_skeleton_name(const osn_skeleton *skeleton) {
    return skeleton->name;
}

size_t osn_skeleton_memory(const osn_skeleton *skeleton) {
    size_t bytes = sizeof *skeleton + strlen(skeleton->name) + 1 + osn_node_memory(skeleton->root) +
                   (skeleton->bone_capacity + skeleton->link_capacity) * sizeof(void *) +
                   osn_names_memory(&skeleton->bone_names) +
                   osn_animation_list_memory(&skeleton->animations);
    for (size_t i = 0; i < skeleton->bone_count; i++)
        bytes += osn_node_memory(skeleton->bones[i]);
    for (size_t i = 0; i < skeleton->link_count; i++)
        bytes += sizeof(osn_link_record) + strlen(skeleton->links[i]->name) + 1;
    return bytes;
}

osn_blend_mode osn_skeleton_blend_mode(const osn_skeleton *skeleton) {
    return skeleton->blend_mode;
}

bool osn_skeleton_set_blend_mode(osn_skeleton *skeleton, osn_blend_mode mode) {
    if (mode != OSN_BLEND_AVERAGE && mode != OSN_BLEND_CUMULATIVE)
        return false;
    skeleton->blend_mode = mode;
    osn_skeleton_touch_settings(skeleton);
    return true;
}

osn_animation *osn_skeleton_add_animation(osn_skeleton *skeleton, const char *name, float length,
                                          osn_error *error) {
    return osn_animation_list_add(&skeleton->animations, name, length, error);
}

osn_animation *osn_skeleton_copy_animation(osn_skeleton *skeleton, const osn_animation *source,
                                           const char *name, osn_error *error) {
    return osn_animation_list_copy(&skeleton->animations, source, name, error);
}

size_t osn_skeleton_animation_count(const osn_skeleton *skeleton) {
    return skeleton->animations.count;
}

osn_animation *osn_skeleton_animation(const osn_skeleton *skeleton, size_t index) {
    return index < skeleton->animations.count ? skeleton->animations.items[index] : NULL;
}

osn_animation *osn_skeleton_find_animation(const osn_skeleton *skeleton, const char *name) {
    return osn_animation_list_find(&skeleton->animations, name);
}

bool osn_skeleton_remove_animation(osn_skeleton *skeleton, const char *name) {
    return osn_animation_list_remove(&skeleton->animations, name);
}

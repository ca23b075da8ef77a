#include "edit/clip/change.h"

#include "base/report.h"
#include "base/text/number.h"
#include "base/text/pattern.h"
#include "edit/clip/track_keys.h"
#include "math/checks.h"
#include "model/animation/sample.h"

#include <ossein/clip_edit.h>
#include <ossein/trim.h>

#include <math.h>

bool osn_animation_matches(const osn_animation *animation, const char *pattern) {
    return animation && osn_matches(pattern, animation->name);
}

bool osn_animation_check_length(const osn_animation *animation, const char *verb,
                                osn_error *error) {
    return (isfinite(animation->length) && animation->length >= 0) ||
           osn_fail(error, OSN_ERROR_ARGUMENT,
                    "animation '%s' has the length %s, so it cannot be %s", animation->name,
                    osn_float_text(animation->length).text, verb);
}

osn_animation *osn_skeleton_own_clip(const osn_skeleton *skeleton, const char *name,
                                     osn_error *error) {
    osn_animation *animation = name ? osn_skeleton_find_animation(skeleton, name) : NULL;
    if (!animation)
        osn_error_set(error, OSN_ERROR_NOT_FOUND, "there is no animation '%s'", name ? name : "");
    return animation;
}

bool osn_skeleton_check_inheritance(const osn_skeleton *skeleton, osn_error *error) {
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++)
        if (osn_skeleton_bone_parent(skeleton, bone) != OSN_NO_BONE &&
            !osn_node_inherits_orientation(osn_skeleton_bone(skeleton, bone)))
            return osn_fail(error, OSN_ERROR_ARGUMENT,
                            "bone '%s' does not inherit its parent's orientation",
                            osn_skeleton_bone_name(skeleton, bone));
    return true;
}

bool osn_animation_make_absolute(osn_animation *copy, const osn_animation *source,
                                 osn_error *error) {
    if (!copy->base_name)
        return true;
    const osn_animation *base = osn_animation_base(source);
    if (!base)
        return osn_fail(error, OSN_ERROR_NOT_FOUND,
                        "animation '%s' has its base key frame in '%s', which is not in this "
                        "file; merge that in first",
                        source->name, source->base_name);
    return osn_animation_bake_base(copy, base, error);
}

static bool follow_base(osn_animation *copy, const osn_animation *base, const osn_change *change,
                        osn_error *error) {
    float time = osn_animation_wrap_time(base, copy->base_time);
    if (!change->move_base || !change->move_base(&time, change->user))
        return osn_animation_bake_base(copy, base, error);
    copy->base_time = time;
    return true;
}

static bool check_keys(const osn_animation *copy, osn_error *error) {
    for (size_t i = 0; i < copy->track_count; i++) {
        const osn_track *track = copy->tracks[i];
        const osn_transform_key *keys = osn_track_transform_keys(track);
        for (size_t k = 0; k < track->key_count; k++)
            if (!isfinite(osn_track_key_time(track, k)) ||
                (keys && !osn_transform_is_finite(&keys[k].offset)))
                return osn_fail(error, OSN_ERROR_LIMIT,
                                "animation '%s', track %d: a key would be out of range", copy->name,
                                track->handle);
    }
    return true;
}

/* The last step that can fail, so it undoes itself. */
static bool add_new_tracks(osn_animation *animation, const osn_animation *copy, osn_error *error) {
    size_t count = animation->track_count;
    bool ok = true;
    for (size_t i = count; ok && i < copy->track_count; i++)
        ok = osn_animation_add_track(animation, copy->tracks[i]->kind, copy->tracks[i]->handle,
                                     error) != NULL;
    while (!ok && animation->track_count > count)
        osn_animation_remove_track(animation, animation->tracks[animation->track_count - 1]);
    return ok;
}

static bool apply(osn_animation *copy, osn_animation *animation, const osn_change *change,
                  osn_error *error) {
    if (change->absolute && !osn_animation_make_absolute(copy, animation, error))
        return false;
    osn_animation *before = osn_animation_clone(copy, NULL, error);
    bool ok = before && change->apply(copy, before, change->user, error) &&
              check_keys(copy, error) && add_new_tracks(animation, copy, error);
    osn_animation_destroy(before);
    return ok;
}

/* The tracks themselves stay, since callers may hold them. */
static void take_keys(osn_animation *animation, osn_animation *copy) {
    for (size_t i = animation->track_count; i-- > 0;) {
        osn_track *track = animation->tracks[i];
        osn_track_swap_keys(track, copy->tracks[i]);
        track->shortest_arc = copy->tracks[i]->shortest_arc;
        if (!track->key_count && copy->tracks[i]->key_count)
            osn_animation_remove_track(animation, track);
    }
    char *old_base = animation->base_name;
    animation->base_name = copy->base_name;
    animation->base_time = copy->base_time;
    animation->length = copy->length;
    copy->base_name = old_base;
    osn_animation_touch(animation);
}

bool osn_animation_change(osn_animation *animation, const osn_change *change, osn_error *error) {
    if (!osn_animation_given(animation, error))
        return false;
    bool shared = animation->list && osn_animation_serves_as_base(animation);
    size_t count = shared ? animation->list->count : 1, own = 0;
    osn_animation **peers = shared ? animation->list->items : &animation;
    osn_animation **copies = osn_alloc_zero(animation->env, count, sizeof *copies, error);
    if (!copies)
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        bool depends = osn_animation_base(peers[i]) == animation;
        own = peers[i] == animation ? i : own;
        if (depends || (peers[i] == animation && change->apply))
            ok = (copies[i] = osn_animation_clone(peers[i], NULL, error)) != NULL &&
                 (!depends || follow_base(copies[i], animation, change, error));
    }
    ok = ok && (!change->apply || apply(copies[own], animation, change, error));
    for (size_t i = 0; i < count; i++) {
        if (ok && copies[i])
            take_keys(peers[i], copies[i]);
        osn_animation_destroy(copies[i]);
    }
    osn_free(animation->env, copies);
    return ok;
}

bool osn_animation_bake_dependants(osn_animation *animation, osn_error *error) {
    return osn_animation_change(animation, &(osn_change){0}, error);
}

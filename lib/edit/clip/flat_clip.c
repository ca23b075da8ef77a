#include "edit/clip/flat_clip.h"

#include "base/report.h"
#include "math/checks.h"
#include "model/animation/sample.h"
#include "model/skeleton/playable.h"

bool osn_tell_progress(osn_progress_fn *progress, void *user, size_t done, size_t total,
                       osn_error *error) {
    return !progress || progress(user, done, total) ||
           osn_fail(error, OSN_ERROR_CANCELLED, "cancelled");
}

osn_playable *osn_list_playables(const osn_skeleton *skeleton, const osn_env *env, size_t *count,
                                 osn_error *error) {
    *count = osn_skeleton_playables(skeleton, NULL, 0);
    osn_playable *playables = osn_alloc(env, *count, sizeof *playables, error);
    if (playables)
        osn_skeleton_playables(skeleton, playables, *count);
    return playables;
}

osn_animation *osn_animation_copy_with(const osn_animation *source, const osn_env *env,
                                       osn_error *error) {
    osn_animation *copy = osn_animation_create(source->name, source->length, env, error);
    if (copy && osn_animation_copy_contents(copy, source, error))
        return copy;
    osn_animation_destroy(copy);
    return NULL;
}

bool osn_sample_morph(const osn_track *track, float time, const osn_env *env, osn_morph_key *key,
                      osn_error *error) {
    osn_key_span span;
    osn_track_find_keys(track, time, &span);
    const osn_morph_key *from = &osn_track_morph_keys(track)[span.from];
    const osn_morph_key *to = &osn_track_morph_keys(track)[span.to];
    uint32_t count = from->vertex_count;
    *key = (osn_morph_key){.time = time, .vertex_count = count};
    if (to->vertex_count != count)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': morph keys differ in size",
                        track->animation->name);
    osn_vec3 *positions = osn_alloc(env, count, 2 * sizeof *positions, error);
    if (!positions)
        return false;
    osn_vec3 *normals = from->normals && to->normals ? positions + count : NULL;
    for (uint32_t i = 0; i < count; i++) {
        positions[i] = osn_vec3_lerp(from->positions[i], to->positions[i], span.u);
        if (normals)
            normals[i] = osn_vec3_lerp(from->normals[i], to->normals[i], span.u);
    }
    key->positions = positions;
    key->normals = normals;
    return true;
}

static bool check_finite(const osn_track *track, const osn_transform *key, osn_error *error) {
    return osn_transform_is_finite(key) ||
           osn_fail(error, OSN_ERROR_LIMIT, "animation '%s', track %d: a key is out of range",
                    track->animation->name, track->handle);
}

static bool apply_link_scale(osn_track *track, float scale, osn_error *error) {
    osn_transform_key *keys = track->keys;
    for (size_t i = 0; scale != 1 && i < track->key_count; i++) {
        osn_transform *key = &keys[i].offset;
        key->position = osn_vec3_scale(key->position, scale);
        key->scale = osn_vec3_lerp(osn_vec3_make(1, 1, 1), key->scale, scale);
        if (!check_finite(track, key, error))
            return false;
    }
    return true;
}

static bool flatten(osn_flat_clip *clip, const osn_playable *playable, const int *handles,
                    osn_error *error) {
    osn_playable base;
    bool based = osn_playable_base(playable, &base);
    clip->additive = playable->animation->base_name != NULL;
    for (size_t i = 0; i < clip->animation->track_count; i++) {
        osn_track *track = clip->animation->tracks[i];
        if (track->kind != OSN_TRACK_NODE || !track->key_count)
            continue;
        const osn_track *base_track =
            based ? osn_playable_base_track(playable, &base, playable->animation->tracks[i]) : NULL;
        if ((base_track && !osn_rebase_nodes(track, base_track, error)) ||
            !apply_link_scale(track, playable->scale, error))
            return false;
        int bone = handles ? handles[track->handle] : track->handle;
        if (bone != OSN_NO_BONE)
            clip->tracks[bone] = track;
    }
    return osn_animation_set_base(clip->animation, NULL, 0, error);
}

bool osn_flat_clip_init(osn_flat_clip *clip, const osn_skeleton *skeleton,
                        const osn_playable *playable, const osn_env *env, osn_error *error) {
    *clip = (osn_flat_clip){.bone_count = skeleton->bone_count};
    if (!(clip->animation = osn_animation_copy_with(playable->animation, env, error)) ||
        !(clip->tracks = osn_alloc_zero(env, clip->bone_count, sizeof *clip->tracks, error)))
        return false;
    if (playable->owner == skeleton)
        return flatten(clip, playable, NULL, error);
    int *handles = osn_alloc(env, playable->owner->bone_count, sizeof *handles, error);
    if (!handles)
        return false;
    osn_skeleton_match_bones(skeleton, playable->owner, handles);
    bool ok = flatten(clip, playable, handles, error);
    osn_free(env, handles);
    return ok;
}

void osn_flat_clip_free(osn_flat_clip *clip) {
    if (clip->animation)
        osn_free(clip->animation->env, clip->tracks);
    osn_animation_destroy(clip->animation);
    *clip = (osn_flat_clip){0};
}

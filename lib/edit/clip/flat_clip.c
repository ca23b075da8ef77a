#include "edit/clip/flat_clip.h"

#include "base/report.h"
#include "base/sort.h"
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

static bool pose_before(const void *a, const void *b) {
    return ((const osn_pose_ref *)a)->pose < ((const osn_pose_ref *)b)->pose;
}

static void add_refs(osn_influences *influences, const osn_pose_key *key, float share) {
    for (uint32_t i = 0; i < key->ref_count; i++)
        influences->refs[influences->count++] =
            (osn_pose_ref){key->refs[i].pose, key->refs[i].influence * share};
}

bool osn_sample_influences(const osn_track *track, float time, const osn_env *env,
                           osn_influences *influences, osn_error *error) {
    *influences = (osn_influences){0};
    osn_key_span span;
    if (!track || !osn_track_find_keys(track, time, &span))
        return true;
    const osn_pose_key *from = &osn_track_pose_keys(track)[span.from];
    const osn_pose_key *to = &osn_track_pose_keys(track)[span.to];
    osn_pose_ref *refs =
        osn_alloc(env, (size_t)from->ref_count + to->ref_count, sizeof *refs, error);
    if (!(influences->refs = refs))
        return false;
    add_refs(influences, from, 1 - span.u);
    add_refs(influences, to, span.u);
    if (!osn_sort(env, refs, influences->count, sizeof *refs, pose_before, error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < influences->count; i++) {
        if (kept && refs[kept - 1].pose == refs[i].pose)
            refs[kept - 1].influence += refs[i].influence;
        else
            refs[kept++] = refs[i];
    }
    influences->count = kept;
    return true;
}

float osn_influence_of(const osn_influences *influences, uint32_t pose) {
    const osn_pose_ref *refs = influences->refs;
    size_t at = osn_first_at_least(refs, influences->count, sizeof *refs, pose);
    return at < influences->count && refs[at].pose == pose ? refs[at].influence : 0;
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

static bool rebase_nodes(osn_track *track, const osn_track *base_track, osn_error *error) {
    osn_transform base = osn_base_offset(track->animation, base_track);
    osn_transform_key *keys = track->keys;
    for (size_t i = 0; i < track->key_count; i++) {
        keys[i].offset = osn_rebase(&keys[i].offset, &base);
        if (!check_finite(track, &keys[i].offset, error))
            return false;
    }
    return true;
}

/* As in Ogre, a key loses the base's influence only for poses that it names itself. */
static bool rebase_poses(osn_track *track, const osn_track *base_track, osn_error *error) {
    const osn_env *env = track->animation->env;
    float time = osn_animation_fold_time(base_track->animation, track->animation->base_time);
    osn_influences base;
    bool ok = osn_sample_influences(base_track, time, env, &base, error);
    const osn_pose_key *keys = track->keys;
    for (size_t k = 0; ok && k < track->key_count; k++) {
        osn_pose_ref *refs = (osn_pose_ref *)keys[k].refs;
        for (uint32_t i = 0; i < keys[k].ref_count; i++)
            refs[i].influence -= osn_influence_of(&base, refs[i].pose);
    }
    osn_free(env, base.refs);
    return ok;
}

bool osn_animation_bake_base(osn_animation *copy, const osn_animation *base, osn_error *error) {
    for (size_t i = 0; base && i < copy->track_count; i++) {
        osn_track *track = copy->tracks[i];
        const osn_track *base_track = osn_animation_find_track(base, track->kind, track->handle);
        if (base_track && track->kind == OSN_TRACK_NODE && !rebase_nodes(track, base_track, error))
            return false;
        if (base_track && track->kind == OSN_TRACK_POSE && !rebase_poses(track, base_track, error))
            return false;
    }
    return osn_animation_set_base(copy, NULL, 0, error);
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
        if ((base_track && !rebase_nodes(track, base_track, error)) ||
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

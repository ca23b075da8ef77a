#include "model/animation/base_key.h"

#include "base/report.h"
#include "base/sort.h"
#include "math/checks.h"
#include "model/animation/sample.h"

static bool pose_before(const void *a, const void *b) {
    return ((const osn_pose_ref *)a)->pose < ((const osn_pose_ref *)b)->pose;
}

bool osn_pose_key_sort(osn_pose_key *key, const osn_env *env, osn_error *error) {
    osn_pose_ref *refs = (osn_pose_ref *)key->refs;
    if (!osn_sort(env, refs, key->ref_count, sizeof *refs, pose_before, error))
        return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < key->ref_count; i++) {
        if (kept && refs[kept - 1].pose == refs[i].pose)
            refs[kept - 1].influence += refs[i].influence;
        else
            refs[kept++] = refs[i];
    }
    key->ref_count = kept;
    return true;
}

float osn_pose_key_weight(const osn_pose_key *key, uint32_t pose) {
    size_t at = osn_first_at_least(key->refs, key->ref_count, sizeof *key->refs, pose);
    return at < key->ref_count && key->refs[at].pose == pose ? key->refs[at].influence : 0;
}

bool osn_track_sample_poses(const osn_track *track, float time, const osn_env *env,
                            osn_pose_key *key, osn_error *error) {
    *key = (osn_pose_key){.time = time};
    osn_key_span span;
    if (!track || !osn_track_find_keys(track, time, &span))
        return true;
    const osn_pose_key *keys = track->keys, *ends[2] = {&keys[span.from], &keys[span.to]};
    osn_pose_ref *refs =
        osn_alloc(env, (size_t)ends[0]->ref_count + ends[1]->ref_count, sizeof *refs, error);
    key->refs = refs;
    for (int end = 0; refs && end < 2; end++)
        for (uint32_t i = 0; i < ends[end]->ref_count; i++) {
            refs[key->ref_count] = ends[end]->refs[i];
            refs[key->ref_count++].influence *= end ? span.u : 1 - span.u;
        }
    return refs && osn_pose_key_sort(key, env, error);
}

void osn_rebase_poses(osn_track *track, const osn_pose_key *from, const osn_pose_key *to, float u) {
    const osn_pose_key *keys = track->keys;
    for (size_t k = 0; k < track->key_count; k++) {
        osn_pose_ref *refs = (osn_pose_ref *)keys[k].refs;
        for (uint32_t i = 0; i < keys[k].ref_count; i++)
            refs[i].influence -= (1 - u) * osn_pose_key_weight(from, refs[i].pose) +
                                 u * osn_pose_key_weight(to, refs[i].pose);
    }
}

static bool rebase_poses(osn_track *track, const osn_track *base_track, osn_error *error) {
    const osn_env *env = track->animation->env;
    float time = osn_animation_wrap_time(base_track->animation, track->animation->base_time);
    osn_pose_key base;
    bool ok = osn_track_sample_poses(base_track, time, env, &base, error);
    if (ok)
        osn_rebase_poses(track, &base, &base, 0);
    osn_free(env, base.refs);
    return ok;
}

bool osn_rebase_nodes(osn_track *track, const osn_track *base_track, osn_error *error) {
    osn_transform base = osn_base_offset(track->animation, base_track);
    osn_transform_key *keys = track->keys;
    for (size_t i = 0; i < track->key_count; i++) {
        keys[i].offset = osn_rebase(&keys[i].offset, &base);
        if (!osn_transform_is_finite(&keys[i].offset))
            return osn_fail(error, OSN_ERROR_LIMIT,
                            "animation '%s', track %d: a key is out of range",
                            track->animation->name, track->handle);
    }
    return true;
}

bool osn_animation_bake_base(osn_animation *copy, const osn_animation *base, osn_error *error) {
    for (size_t i = 0; base && i < copy->track_count; i++) {
        osn_track *track = copy->tracks[i];
        const osn_track *base_track = osn_animation_find_track(base, track->kind, track->handle);
        if (base_track && track->kind == OSN_TRACK_NODE &&
            !osn_rebase_nodes(track, base_track, error))
            return false;
        if (base_track && track->kind == OSN_TRACK_POSE && !rebase_poses(track, base_track, error))
            return false;
    }
    return osn_animation_set_base(copy, NULL, 0, error);
}

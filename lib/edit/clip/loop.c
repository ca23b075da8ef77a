/* Closes a loop by adding a growing share of the gap between its ends to the keys, which keeps the
 * shape of the motion where a cross-fade would flatten it. */
#include "edit/clip/loop.h"

#include "base/report.h"
#include "edit/clip/track_keys.h"
#include "model/animation/value.h"

#include <ossein/clip_edit.h>

#include <math.h>

/* The blend runs from `start` to the clip's `end`. */
typedef struct blend_range {
    float start, end;
} blend_range;

static float share_at(blend_range range, float time) {
    if (time >= range.end)
        return 1;
    return time <= range.start ? 0 : (time - range.start) / (range.end - range.start);
}

static osn_vec3 add_gap(osn_vec3 value, osn_vec3 first, osn_vec3 last, float share) {
    return share == 1 ? first
                      : osn_vec3_add(value, osn_vec3_scale(osn_vec3_sub(first, last), share));
}

static void close_nodes(osn_track *out, const osn_track *track, blend_range range) {
    osn_transform first = osn_track_sample_transform(track, 0);
    osn_transform last = osn_track_sample_transform(track, range.end);
    osn_quat gap =
        osn_quat_normalise(osn_quat_mul(first.orientation, osn_quat_conjugate(last.orientation)));
    osn_transform_key *keys = out->keys;
    for (size_t k = 0; k < out->key_count; k++) {
        osn_transform *key = &keys[k].offset;
        float share = share_at(range, keys[k].time);
        if (share == 0)
            continue;
        key->position = add_gap(key->position, first.position, last.position, share);
        key->scale = add_gap(key->scale, first.scale, last.scale, share);
        osn_quat q =
            osn_quat_mul(osn_quat_slerp(osn_quat_identity(), gap, share, true), key->orientation);
        /* The end takes the start's very numbers, with the sign that its neighbours have. */
        osn_quat f = first.orientation;
        if (share == 1)
            q = osn_quat_dot(q, f) < 0 ? osn_quat_make(-f.w, -f.x, -f.y, -f.z) : f;
        key->orientation = q;
    }
}

/* Values may be integers or rotations, which only a cross-fade suits alike. */
static void close_numbers(osn_track *out, const osn_track *track, blend_range range) {
    osn_value first = osn_track_sample_value(track, 0);
    osn_numeric_key *keys = out->keys;
    for (size_t k = 0; k < out->key_count; k++) {
        float share = share_at(range, keys[k].time);
        keys[k].value =
            share == 1 ? first : osn_value_lerp(out->value_type, keys[k].value, first, share);
    }
}

static bool close_morph_key(const osn_morph_key *key, const osn_morph_key *first,
                            const osn_morph_key *last, float share) {
    if (key->vertex_count != first->vertex_count || key->vertex_count != last->vertex_count)
        return false;
    osn_vec3 *positions = (osn_vec3 *)key->positions, *normals = (osn_vec3 *)key->normals;
    for (uint32_t i = 0; share > 0 && i < key->vertex_count; i++) {
        positions[i] = add_gap(positions[i], first->positions[i], last->positions[i], share);
        if (normals && first->normals && last->normals)
            normals[i] =
                osn_vec3_normalise(add_gap(normals[i], first->normals[i], last->normals[i], share));
    }
    return true;
}

static bool close_morphs(osn_track *out, const osn_track *track, blend_range range,
                         osn_error *error) {
    const osn_env *env = out->animation->env;
    const osn_morph_key *keys = out->keys;
    osn_morph_key first = {0}, last = {0};
    bool ok = osn_sample_morph(track, 0, env, &first, error) &&
              osn_sample_morph(track, range.end, env, &last, error);
    for (size_t k = 0; ok && k < out->key_count; k++)
        ok = close_morph_key(&keys[k], &first, &last, share_at(range, keys[k].time)) ||
             osn_fail(error, OSN_ERROR_ARGUMENT, "animation '%s': morph keys differ in size",
                      track->animation->name);
    osn_free(env, first.positions);
    osn_free(env, last.positions);
    return ok;
}

/* Gives the key the weighted sum of three, one of which may be itself. */
static bool sum_poses(osn_pose_key *key, const osn_pose_key *const *terms, const float *weights,
                      const osn_env *env, osn_error *error) {
    size_t count = (size_t)terms[0]->ref_count + terms[1]->ref_count + terms[2]->ref_count;
    osn_pose_ref *refs = osn_alloc(env, count, sizeof *refs, error);
    if (!refs)
        return false;
    osn_pose_key sum = {.time = key->time, .refs = refs};
    for (int t = 0; t < 3; t++)
        for (uint32_t i = 0; weights[t] != 0 && i < terms[t]->ref_count; i++) {
            refs[sum.ref_count] = terms[t]->refs[i];
            refs[sum.ref_count++].influence *= weights[t];
        }
    osn_free(env, key->refs);
    *key = sum;
    return osn_pose_key_sort(key, env, error);
}

static bool close_poses(osn_track *out, const osn_track *track, blend_range range,
                        osn_error *error) {
    const osn_env *env = out->animation->env;
    osn_pose_key *keys = out->keys, first = {0}, last = {0};
    bool ok = osn_track_sample_poses(track, 0, env, &first, error) &&
              osn_track_sample_poses(track, range.end, env, &last, error);
    for (size_t k = 0; ok && k < out->key_count; k++) {
        float share = share_at(range, keys[k].time), before_end = share < 1 ? 1 : 0;
        ok = share == 0 || sum_poses(&keys[k], (const osn_pose_key *[]){&keys[k], &first, &last},
                                     (float[]){before_end, share, -share * before_end}, env, error);
    }
    osn_free(env, first.refs);
    osn_free(env, last.refs);
    return ok;
}

static bool is_closed(const osn_track *track, float end) {
    if (track->key_count < 2)
        return true;
    if (track->kind != OSN_TRACK_NODE)
        return false;
    osn_transform a = osn_track_sample_transform(track, 0);
    osn_transform b = osn_track_sample_transform(track, end);
    return osn_vec3_length(osn_vec3_sub(a.position, b.position)) == 0 &&
           osn_vec3_length(osn_vec3_sub(a.scale, b.scale)) == 0 &&
           osn_quat_angle(a.orientation, b.orientation) == 0;
}

/* The keys within the clip, with one at each end of it and of the blend. */
static bool add_keys(osn_track *out, const osn_track *track, blend_range range, osn_error *error) {
    osn_track_remove_keys(out, 0, SIZE_MAX);
    if (range.start > 0 && !osn_track_add_range(out, track, 0, range.start, error))
        return false;
    size_t count = out->key_count;
    while (count > 0 && osn_track_key_time(out, count - 1) == range.start)
        count--;
    osn_track_remove_keys(out, count, SIZE_MAX);
    return osn_track_add_range(out, track, range.start, range.end, error);
}

static bool close_track(osn_track *out, const osn_track *track, blend_range range,
                        osn_error *error) {
    if (is_closed(track, range.end))
        return true;
    if (!add_keys(out, track, range, error))
        return false;
    switch (track->kind) {
    case OSN_TRACK_NODE:
        close_nodes(out, track, range);
        return true;
    case OSN_TRACK_NUMERIC:
        close_numbers(out, track, range);
        return true;
    case OSN_TRACK_MORPH:
        return close_morphs(out, track, range, error);
    default:
        return close_poses(out, track, range, error);
    }
}

bool osn_loop_close(osn_animation *copy, float blend, osn_error *error) {
    if (!isfinite(blend) || blend < 0)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the blend must be finite, from 0 up");
    if (!osn_animation_check_length(copy, "looped", error))
        return false;
    blend_range range = {blend > 0 ? fmaxf(copy->length - blend, 0) : 0, copy->length};
    osn_animation *before = osn_animation_clone(copy, NULL, error);
    bool ok = before != NULL;
    for (size_t i = 0; ok && i < copy->track_count; i++)
        ok = close_track(copy->tracks[i], before->tracks[i], range, error);
    osn_animation_destroy(before);
    return ok;
}

static bool close_loop(osn_animation *copy, const osn_animation *before, const void *user,
                       osn_error *error) {
    (void)before;
    return osn_loop_close(copy, *(const float *)user, error);
}

bool osn_animation_close_loop(osn_animation *animation, float blend, osn_error *error) {
    return osn_animation_change(animation, &(osn_change){.apply = close_loop, .user = &blend},
                                error);
}

#include "edit/clip/track_keys.h"

#include <math.h>
#include <string.h>

bool osn_track_add_sample(osn_track *out, const osn_track *track, float time, osn_error *error) {
    const osn_env *env = out->animation->env;
    if (track->kind == OSN_TRACK_NODE) {
        osn_transform_key key = {time, osn_track_sample_transform(track, time)};
        return osn_track_add_transform_keys(out, &key, 1, error);
    }
    if (track->kind == OSN_TRACK_NUMERIC) {
        osn_numeric_key key = {time, osn_track_sample_value(track, time)};
        return osn_track_add_numeric_keys(out, &key, 1, error);
    }
    if (track->kind == OSN_TRACK_MORPH) {
        osn_morph_key key;
        bool ok = osn_sample_morph(track, time, env, &key, error) &&
                  osn_track_add_morph_keys(out, &key, 1, error);
        osn_free(env, key.positions);
        return ok;
    }
    osn_pose_key at;
    bool ok = osn_track_sample_poses(track, time, env, &at, error) &&
              osn_track_add_pose_keys(out, &at, 1, error);
    osn_free(env, at.refs);
    return ok;
}

/* A normalised lerp rotates at a varying speed, so a part of one is not itself a normalised lerp.
 * Returns into how many pieces a cut interval must go to follow the old curve. */
static int pieces_needed(const osn_track *track, float from, float to) {
    const osn_animation_modes *modes = &track->animation->modes;
    if (track->kind != OSN_TRACK_NODE || modes->interpolation != OSN_INTERPOLATION_LINEAR ||
        modes->rotation != OSN_ROTATION_LINEAR)
        return 1;
    osn_quat start = osn_track_sample_transform(track, nextafterf(from, to)).orientation;
    osn_quat stop = osn_track_sample_transform(track, to).orientation;
    float worst = 0;
    for (int quarter = 1; quarter < 4; quarter++) {
        float u = (float)quarter / 4;
        osn_quat old = osn_track_sample_transform(track, from + (to - from) * u).orientation;
        worst = fmaxf(worst, osn_quat_angle(osn_quat_normalise(old),
                                            osn_quat_nlerp(start, stop, u, track->shortest_arc)));
    }
    /* The gap is a cubic, which bends most at its ends: n pieces leave up to 8 / n^2 of it. */
    const float allowed_angle = 5e-5f;
    return (int)fminf(1 + sqrtf(8 * worst / allowed_angle), 128);
}

static bool add_between(osn_track *out, const osn_track *track, float from, float to,
                        osn_error *error) {
    int pieces = pieces_needed(track, from, to);
    for (int i = 1; i < pieces; i++) {
        float time = from + (to - from) * (float)i / (float)pieces;
        if (time > from && time < to && !osn_track_add_sample(out, track, time, error))
            return false;
    }
    return true;
}

static bool add_kept(osn_track *out, const osn_track *track, size_t first, size_t count,
                     osn_error *error) {
    switch (track->kind) {
    case OSN_TRACK_NODE:
        return osn_track_add_transform_keys(out, osn_track_transform_keys(track) + first, count,
                                            error);
    case OSN_TRACK_NUMERIC:
        return osn_track_add_numeric_keys(out, osn_track_numeric_keys(track) + first, count, error);
    case OSN_TRACK_MORPH:
        return osn_track_add_morph_keys(out, osn_track_morph_keys(track) + first, count, error);
    default:
        return osn_track_add_pose_keys(out, osn_track_pose_keys(track) + first, count, error);
    }
}

bool osn_track_add_range(osn_track *out, const osn_track *track, float from, float to,
                         osn_error *error) {
    size_t first = 0, stop = track->key_count;
    while (first < stop && osn_track_key_time(track, first) < from)
        first++;
    while (stop > first && osn_track_key_time(track, stop - 1) > to)
        stop--;
    bool has_end = isfinite(to);
    float inner_from = first < stop ? osn_track_key_time(track, first) : has_end ? to : from;
    float inner_to = first < stop ? osn_track_key_time(track, stop - 1) : inner_from;

    if ((first == stop || inner_from > from) && !(osn_track_add_sample(out, track, from, error) &&
                                                  add_between(out, track, from, inner_from, error)))
        return false;
    if (!add_kept(out, track, first, stop - first, error))
        return false;
    if (has_end && osn_track_key_time(out, out->key_count - 1) < to &&
        !(add_between(out, track, inner_to, to, error) &&
          osn_track_add_sample(out, track, to, error)))
        return false;
    return true;
}

static void reverse_keys(osn_track *track) {
    size_t size = osn_track_key_size(track);
    char *keys = track->keys;
    for (size_t i = 0; i < track->key_count / 2; i++) {
        union {
            osn_transform_key node;
            osn_numeric_key numeric;
            osn_morph_key morph;
            osn_pose_key pose;
        } spare;
        char *early = keys + i * size, *late = keys + (track->key_count - 1 - i) * size;
        memcpy(&spare, early, size);
        memcpy(early, late, size);
        memcpy(late, &spare, size);
    }
}

void osn_track_retime(osn_track *track, float start, float speed) {
    size_t size = osn_track_key_size(track);
    for (size_t i = 0; i < track->key_count; i++) {
        float old = osn_track_key_time(track, i);
        float time = old == start ? 0 : (old - start) / speed; /* never -0 */
        memcpy((char *)track->keys + i * size, &time, sizeof time);
    }
    if (speed < 0)
        reverse_keys(track);
}

void osn_track_swap_keys(osn_track *a, osn_track *b) {
    osn_track old = *a;
    a->keys = b->keys;
    a->key_count = b->key_count;
    a->key_capacity = b->key_capacity;
    b->keys = old.keys;
    b->key_count = old.key_count;
    b->key_capacity = old.key_capacity;
}

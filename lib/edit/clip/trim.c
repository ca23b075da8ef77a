#include <ossein/trim.h>

#include "base/number.h"
#include "base/report.h"
#include "edit/clip/flat_clip.h"
#include "model/animation/sample.h"

#include <math.h>

/* Exchanges keys and base key frames with a copy that has the same tracks. */
static void take_keys(osn_animation *animation, osn_animation *copy) {
    for (size_t i = 0; i < animation->track_count; i++) {
        osn_track *track = animation->tracks[i], *other = copy->tracks[i], old = *track;
        track->keys = other->keys;
        track->key_count = other->key_count;
        track->key_capacity = other->key_capacity;
        other->keys = old.keys;
        other->key_count = old.key_count;
        other->key_capacity = old.key_capacity;
    }
    char *old_base = animation->base_name;
    animation->base_name = copy->base_name;
    animation->base_time = copy->base_time;
    animation->length = copy->length;
    copy->base_name = old_base;
    osn_animation_touch(animation);
}

/* New contents for an animation and those that depend on it, which they take all or not at all. */
typedef struct change {
    osn_animation *base;
    osn_animation **peers, **copies;
    size_t count;
} change;

static bool begin(change *c, osn_animation *base, osn_error *error) {
    *c = (change){.base = base, .count = base->list ? base->list->count : 1};
    c->peers = base->list ? base->list->items : &c->base;
    c->copies = osn_alloc_zero(base->env, c->count, sizeof *c->copies, error);
    return c->copies != NULL;
}

static bool end(change *c, bool ok) {
    for (size_t i = 0; i < c->count; i++) {
        if (ok && c->copies[i])
            take_keys(c->peers[i], c->copies[i]);
        osn_animation_destroy(c->copies[i]);
    }
    osn_free(c->base->env, c->copies);
    return ok;
}

static bool copy_peer(change *c, size_t i, osn_error *error) {
    return (c->copies[i] = osn_animation_clone(c->peers[i], NULL, error)) != NULL;
}

bool osn_animation_bake_dependants(osn_animation *animation, osn_error *error) {
    change c;
    if (!begin(&c, animation, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < c.count; i++)
        if (osn_animation_base(c.peers[i]) == animation)
            ok = copy_peer(&c, i, error) && osn_animation_bake_base(c.copies[i], animation, error);
    return end(&c, ok);
}

/* Appends to `out` what `track` plays at `time`. */
static bool add_sample(osn_track *out, const osn_track *track, float time, osn_error *error) {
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

/* A normalised lerp turns at an uneven speed, so a part of one is not itself a normalised lerp.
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
        if (time > from && time < to && !add_sample(out, track, time, error))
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

static bool cut_track(osn_track *out, const osn_track *track, float from, float to,
                      osn_error *error) {
    size_t first = 0, stop = track->key_count;
    while (first < stop && osn_track_key_time(track, first) < from)
        first++;
    while (stop > first && osn_track_key_time(track, stop - 1) > to)
        stop--;
    bool has_end = isfinite(to);
    float inner_from = first < stop ? osn_track_key_time(track, first) : has_end ? to : from;
    float inner_to = first < stop ? osn_track_key_time(track, stop - 1) : inner_from;

    osn_track_remove_keys(out, 0, SIZE_MAX);
    if ((first == stop || inner_from > from) &&
        !(add_sample(out, track, from, error) && add_between(out, track, from, inner_from, error)))
        return false;
    if (!add_kept(out, track, first, stop - first, error))
        return false;
    if (has_end && osn_track_key_time(out, out->key_count - 1) < to &&
        !(add_between(out, track, inner_to, to, error) && add_sample(out, track, to, error)))
        return false;
    return true;
}

static void shift_keys(osn_track *track, float by) {
    for (size_t i = 0; i < track->key_count; i++) {
        if (track->kind == OSN_TRACK_NODE)
            ((osn_transform_key *)track->keys)[i].time -= by;
        else if (track->kind == OSN_TRACK_NUMERIC)
            ((osn_numeric_key *)track->keys)[i].time -= by;
        else if (track->kind == OSN_TRACK_MORPH)
            ((osn_morph_key *)track->keys)[i].time -= by;
        else
            ((osn_pose_key *)track->keys)[i].time -= by;
    }
}

static bool cut(osn_animation *copy, float from, float to, osn_error *error) {
    osn_animation *whole = osn_animation_clone(copy, NULL, error);
    bool ok = whole != NULL;
    for (size_t i = 0; ok && i < copy->track_count; i++) {
        ok = !whole->tracks[i]->key_count ||
             cut_track(copy->tracks[i], whole->tracks[i], from, to, error);
        shift_keys(copy->tracks[i], from);
    }
    copy->length = to - from;
    osn_animation_destroy(whole);
    return ok;
}

static bool keep_base(osn_animation *copy, const osn_animation *base, float from, float to,
                      osn_error *error) {
    float time = osn_animation_fold_time(base, copy->base_time);
    if (time < from || time > to || base->modes.interpolation != OSN_INTERPOLATION_LINEAR)
        return osn_animation_bake_base(copy, base, error);
    copy->base_time = time - from;
    return true;
}

bool osn_animation_trim(osn_animation *animation, float from, float to, osn_error *error) {
    if (!(isfinite(from) && from >= 0 && from <= to && to <= animation->length))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "animation '%s' runs from 0 to %s, so it cannot be cut from %s to %s",
                        animation->name, osn_float_text(animation->length).text,
                        osn_float_text(from).text, osn_float_text(to).text);
    change c;
    if (!begin(&c, animation, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < c.count; i++) {
        bool itself = c.peers[i] == animation,
             depends = osn_animation_base(c.peers[i]) == animation;
        if (itself || depends)
            ok = copy_peer(&c, i, error) &&
                 (!depends || keep_base(c.copies[i], animation, from, to, error)) &&
                 (!itself || cut(c.copies[i], from, to, error));
    }
    return end(&c, ok);
}

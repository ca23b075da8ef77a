#include <ossein/reduce.h>

#include "base/report.h"
#include "edit/clip/flat_clip.h"
#include "edit/reduce/reduce.h"
#include "model/animation/sample.h"

#include <math.h>

/* The marks of one animation's node tracks. */
typedef struct clip_marks {
    unsigned char **tracks; /* by the track's index; their bytes follow in the same block */
} clip_marks;

static size_t node_keys(const osn_track *track) {
    return track->kind == OSN_TRACK_NODE ? track->key_count : 0;
}

static size_t count_keys(const osn_animation *animation) {
    size_t keys = 0;
    for (size_t i = 0; i < animation->track_count; i++)
        keys += node_keys(animation->tracks[i]);
    return keys;
}

static bool make_marks(clip_marks *marks, const osn_animation *animation, osn_error *error) {
    size_t table = animation->track_count * sizeof *marks->tracks;
    marks->tracks = osn_alloc_zero(animation->env, table + count_keys(animation), 1, error);
    for (size_t i = 0, at = table; marks->tracks && i < animation->track_count; i++) {
        marks->tracks[i] = (unsigned char *)marks->tracks + at;
        at += node_keys(animation->tracks[i]);
    }
    return marks->tracks != NULL;
}

static void keep_marked(osn_animation *animation, const clip_marks *marks) {
    for (size_t t = 0; t < animation->track_count; t++) {
        osn_track *track = animation->tracks[t];
        osn_transform_key *keys = track->keys;
        size_t kept = 0, count = node_keys(track);
        for (size_t i = 0; i < count; i++) {
            if (marks->tracks[t][i] & OSN_KEY_UNSCALED)
                keys[i].offset.scale = osn_vec3_make(1, 1, 1);
            if (marks->tracks[t][i] & OSN_KEY_KEPT)
                keys[kept++] = keys[i];
        }
        osn_track_remove_keys(track, kept, count - kept);
    }
    osn_animation_touch(animation);
}

/* `job` lacks only its tracks and marks. */
static bool thin(osn_thinning *job, const clip_marks *marks, osn_error *error) {
    const osn_env *env = job->rig->env;
    size_t bones = (size_t)job->rig->count;
    const osn_track **tracks = osn_alloc_zero(env, bones, sizeof *tracks, error);
    unsigned char **by_bone = tracks ? osn_alloc_zero(env, bones, sizeof *by_bone, error) : NULL;
    for (size_t i = 0; by_bone && i < job->animation->track_count; i++) {
        const osn_track *track = job->animation->tracks[i];
        if (node_keys(track)) {
            tracks[track->handle] = track;
            by_bone[track->handle] = marks->tracks[i];
        }
    }
    job->tracks = tracks;
    job->marks = by_bone;
    bool ok = by_bone && osn_thin(job, error);
    osn_free(env, tracks);
    osn_free(env, by_bone);
    return ok;
}

bool osn_thin_in_place(osn_animation *animation, const osn_flat_rig *rig, float tolerance,
                       osn_error *error) {
    clip_marks marks;
    osn_thinning job = {rig, animation, .tolerance = tolerance};
    bool ok = make_marks(&marks, animation, error) && thin(&job, &marks, error);
    if (ok)
        keep_marked(animation, &marks);
    osn_free(animation->env, marks.tracks);
    return ok;
}

typedef struct reduction {
    osn_skeleton *skeleton;
    osn_reduce_options options;
    osn_flat_rig rig;
    clip_marks *marks; /* for each animation; empty for one that is left alone */
    osn_reduce_report report;
} reduction;

static bool choose(reduction *r, osn_error *error) {
    const osn_animation_list *list = &r->skeleton->animations;
    const osn_animation *only =
        r->options.only ? osn_animation_list_find(list, r->options.only) : NULL;
    if (r->options.only && !only)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "%s has no animation '%s'", r->skeleton->name,
                        r->options.only);
    size_t splines = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (only && list->items[i] != only)
            continue;
        if (list->items[i]->modes.interpolation != OSN_INTERPOLATION_LINEAR)
            splines++;
        else if (!make_marks(&r->marks[i], list->items[i], error))
            return false;
    }
    if (splines)
        osn_warn(list->env, "%s: %zu animation(s) play as splines, and keep their keys",
                 r->skeleton->name, splines);
    return true;
}

/* A base key frame keeps its value if the keys on both sides of it stay. */
static void pin_base(const reduction *r, const osn_animation *animation) {
    const osn_animation *base = osn_animation_base(animation);
    if (!base)
        return;
    const clip_marks *marks = &r->marks[osn_animation_list_index(base->list, base->name)];
    float time = osn_animation_wrap_time(base, animation->base_time);
    for (size_t i = 0; marks->tracks && i < base->track_count; i++) {
        osn_key_span span;
        if (node_keys(base->tracks[i]) && osn_track_find_keys(base->tracks[i], time, &span))
            marks->tracks[i][span.from] = marks->tracks[i][span.to] = OSN_KEY_PINNED;
    }
    /* This clip's scales are divided by the base's when it plays, so scales near 1 must not be
     * rounded to 1. */
    marks = &r->marks[osn_animation_list_index(base->list, animation->name)];
    for (size_t i = 0; marks->tracks && i < animation->track_count; i++)
        if (node_keys(animation->tracks[i]))
            marks->tracks[i][0] = OSN_KEY_PINNED;
}

static bool reduce_clip(reduction *r, size_t index, float tolerance, osn_error *error) {
    osn_playable playable = {r->skeleton->animations.items[index], r->skeleton, 1};
    osn_flat_clip clip;
    bool ok = osn_flat_clip_init(&clip, r->skeleton, &playable, &r->skeleton->env, error);
    osn_thinning job = {&r->rig, clip.animation, .tolerance = tolerance};
    ok = ok && thin(&job, &r->marks[index], error);
    osn_flat_clip_free(&clip);
    if (ok && job.worst_error > r->report.worst_error) {
        r->report.worst_error = job.worst_error;
        r->report.worst_bone = job.worst_bone;
        r->report.worst_animation = playable.animation;
    }
    return ok;
}

static bool check_inheritance(const reduction *r, osn_error *error) {
    for (int bone = 0; bone < r->rig.count; bone++)
        if (!r->rig.bones[bone].inherits_scale)
            return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                            "bone '%s' does not inherit scale, so its error has no bound",
                            osn_skeleton_bone_name(r->skeleton, bone));
    return true;
}

static bool reduce(reduction *r, float tolerance, osn_error *error) {
    const osn_animation_list *list = &r->skeleton->animations;
    const osn_reduce_options *options = &r->options;
    if (!osn_flat_rig_init(&r->rig, r->skeleton, options->skin_distance, list->env, error) ||
        !check_inheritance(r, error) ||
        !(r->marks = osn_alloc_zero(list->env, list->count, sizeof *r->marks, error)) ||
        !choose(r, error))
        return false;
    for (size_t i = 0; i < list->count; i++) {
        pin_base(r, list->items[i]);
        r->report.keys_before += count_keys(list->items[i]);
    }
    size_t done = 0, total = r->report.keys_before;
    for (size_t i = 0; i < list->count; done += count_keys(list->items[i++]))
        if (r->marks[i].tracks &&
            !(osn_tell_progress(options->progress, options->progress_user, done, total, error) &&
              reduce_clip(r, i, tolerance, error)))
            return false;
    return osn_tell_progress(options->progress, options->progress_user, total, total, error);
}

bool osn_skeleton_reduce(osn_skeleton *skeleton, float tolerance, const osn_reduce_options *options,
                         osn_reduce_report *report, osn_error *error) {
    if (!(tolerance >= 0 && isfinite(tolerance)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the tolerance must be finite, from 0 up");
    reduction r = {skeleton, options ? *options : (osn_reduce_options){0},
                   .report = {.worst_bone = OSN_NO_BONE}};
    bool ok = reduce(&r, tolerance, error);
    const osn_animation_list *list = &skeleton->animations;
    for (size_t i = 0; r.marks && i < list->count; i++) {
        if (ok && r.marks[i].tracks)
            keep_marked(list->items[i], &r.marks[i]);
        r.report.keys_after += count_keys(list->items[i]);
        osn_free(list->env, r.marks[i].tracks);
    }
    r.report.skin_distance = r.rig.skin_distance;
    osn_free(list->env, r.marks);
    osn_flat_rig_free(&r.rig);
    if (ok && report)
        *report = r.report;
    return ok;
}

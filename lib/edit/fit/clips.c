/* The edited clips on the fitted skeleton. A clip that was only resampled stays the original's, and
 * so does each such track of a clip that was edited. */
#include "edit/fit/fit.h"

#include "model/skeleton/playable.h"

#include <math.h>
#include <string.h>

/* A track may be this far from the original's, in radians, and count as not edited. */
#define USUAL_TOLERANCE 5e-4f

/* In choosing a frame rate, no track counts as farther off than this: it may have been edited. */
#define EDITED_GAP 3e-2f

typedef struct edited_clip {
    const char *name;         /* as the file has it */
    osn_animation *converted; /* with the fitted skeleton's handles */
    size_t original;          /* among the original's, or OSN_ABSENT */
    float rate;
    float *gaps; /* for each bone, against the original */
    bool unedited;
} edited_clip;

typedef struct clip_fitting {
    osn_fit *fit;
    const osn_exported_clip *originals;
    size_t original_count, count;
    edited_clip **returned; /* for each original, or NULL */
    edited_clip *clips;
} clip_fitting;

static float tolerance_of(const osn_fit *fit) {
    return fit->options.tolerance > 0 ? fit->options.tolerance : USUAL_TOLERANCE;
}

static const osn_track *old_track(const osn_flat_clip *old, int bone) {
    return (size_t)bone < old->bone_count ? old->tracks[bone] : NULL;
}

static const osn_track *new_track(const edited_clip *clip, int bone) {
    return osn_animation_find_track(clip->converted, OSN_TRACK_NODE, bone);
}

static bool convert(osn_fit *fit, size_t index, edited_clip *clip) {
    osn_playable source = {osn_skeleton_animation(fit->edited.skeleton, index),
                           fit->edited.skeleton, 1};
    *clip = (edited_clip){.name = source.animation->name, .original = OSN_ABSENT};
    osn_flat_clip flat;
    bool ok = osn_flat_clip_init(&flat, fit->edited.skeleton, &source, fit->env, fit->error) &&
              (clip->converted = osn_animation_create(clip->name, source.animation->length,
                                                      fit->env, fit->error)) &&
              osn_rig_match_convert(&fit->match, &flat, clip->converted, fit->error) &&
              (clip->gaps = osn_alloc_zero(fit->env, (size_t)fit->match.to.count,
                                           2 * sizeof *clip->gaps, fit->error));
    osn_flat_clip_free(&flat);
    if (!ok)
        osn_error_prefix(fit->error, "animation '%s'", clip->name);
    return ok;
}

/* Finds the frame rate at which the clip is nearest to the old one, and the gaps at that rate. */
static void compare(osn_fit *fit, edited_clip *clip, const osn_flat_clip *old) {
    int count = fit->match.to.count;
    float end = fminf(osn_exported_length(clip->converted), osn_exported_length(old->animation));
    float rates[OSN_FIT_RATES], least = INFINITY, *trial = clip->gaps + count;
    size_t rate_count = osn_fit_rates(fit, clip->converted, rates);
    clip->rate = rates[0];
    for (size_t r = 0; r < rate_count && least > 0; r++) {
        float cost = 0;
        for (int bone = 0; bone < count && cost < least; bone++) {
            trial[bone] = fit->match.sources[bone] == OSN_NO_BONE
                              ? 0
                              : osn_fit_track_gap(fit, bone, new_track(clip, bone),
                                                  old_track(old, bone), rates[r], end);
            cost += trial[bone] <= tolerance_of(fit) ? 0 : fminf(trial[bone], EDITED_GAP);
        }
        if (cost < 0.9f * least) {
            least = cost;
            clip->rate = rates[r];
            memcpy(clip->gaps, trial, (size_t)count * sizeof *trial);
        }
    }
}

static bool measure(clip_fitting *f, edited_clip *clip, size_t original) {
    osn_fit *fit = f->fit;
    osn_flat_clip old;
    bool ok = osn_flat_clip_init(&old, fit->original.skeleton, &f->originals[original].playable,
                                 fit->env, fit->error);
    if (ok)
        compare(fit, clip, &old);
    osn_flat_clip_free(&old);
    return ok;
}

/* A track that moves and agrees at this rate shows that the editor sampled at it. */
static void record_rate(osn_fit *fit, const edited_clip *clip) {
    for (size_t i = 0; i < clip->converted->track_count; i++) {
        const osn_track *track = clip->converted->tracks[i];
        if (track->key_count > 2 && clip->gaps[track->handle] <= tolerance_of(fit))
            fit->frame_rate = clip->rate;
    }
}

static bool keeps_length(const clip_fitting *f, const edited_clip *clip, size_t original) {
    return osn_fit_same_length(osn_exported_length(clip->converted),
                               osn_exported_length(f->originals[original].playable.animation),
                               clip->rate);
}

static bool is_unedited(const clip_fitting *f, const edited_clip *clip, size_t original) {
    for (int bone = 0; bone < f->fit->match.to.count; bone++)
        if (!(clip->gaps[bone] <= tolerance_of(f->fit)))
            return false;
    return keeps_length(f, clip, original);
}

static void pair(clip_fitting *f, edited_clip *clip, size_t original) {
    if (original != OSN_ABSENT && clip->original == OSN_ABSENT && !f->returned[original]) {
        clip->original = original;
        f->returned[original] = clip;
    }
}

static bool pair_by_name(clip_fitting *f) {
    osn_name_index *index = &f->fit->clip_names;
    bool ok = true;
    for (size_t i = 0; ok && i < f->original_count; i++)
        ok = osn_name_index_add(index, f->originals[i].name, i, f->fit->error);
    for (size_t i = 0; ok && i < f->count; i++)
        pair(f, &f->clips[i], osn_names_find(&index->exact, f->clips[i].name));
    for (size_t i = 0; ok && i < f->count; i++)
        pair(f, &f->clips[i], osn_fit_find_clip(f->fit, index, f->clips[i].name));
    return ok;
}

/* COLLADA's one clip has no name, and an import numbers it. It may be any of the original's. */
static bool pair_nameless(clip_fitting *f, edited_clip *clip) {
    for (size_t i = 0; i < f->original_count && clip->original == OSN_ABSENT; i++) {
        if (f->returned[i])
            continue;
        if (!measure(f, clip, i))
            return false;
        if ((clip->unedited = is_unedited(f, clip, i)))
            pair(f, clip, i);
    }
    return true;
}

static bool judge(clip_fitting *f) {
    osn_fit *fit = f->fit;
    for (size_t i = 0; i < f->count; i++)
        if (!osn_tell_progress(fit->options.progress, fit->options.user, i, 2 * f->count,
                               fit->error) ||
            !convert(fit, i, &f->clips[i]))
            return false;
    if (!pair_by_name(f))
        return false;
    for (size_t i = 0; i < f->count; i++) {
        edited_clip *clip = &f->clips[i];
        if (!osn_tell_progress(fit->options.progress, fit->options.user, f->count + i + 1,
                               2 * f->count, fit->error) ||
            (clip->original != OSN_ABSENT && !measure(f, clip, clip->original)))
            return false;
        if (clip->original == OSN_ABSENT)
            continue;
        record_rate(fit, clip);
        clip->unedited = is_unedited(f, clip, clip->original);
    }
    return f->count != 1 || pair_nameless(f, f->clips);
}

/* The editor cut the clip at a whole frame. The old track supplies the motion from there to the
 * end, so that a loop stays closed. */
static bool restore_end(osn_track *track, const osn_track *old, float cut, float end,
                        osn_error *error) {
    osn_transform_key last = {end, osn_track_sample_transform(track, cut)};
    if (old && cut < end) {
        osn_transform from = osn_track_sample_transform(old, cut);
        osn_transform to = osn_track_sample_transform(old, end), *offset = &last.offset;
        osn_quat rest = osn_quat_mul(osn_quat_conjugate(from.orientation), to.orientation);
        offset->position = osn_vec3_add(offset->position, osn_vec3_sub(to.position, from.position));
        offset->orientation = osn_quat_normalise(osn_quat_mul(offset->orientation, rest));
        offset->scale = osn_vec3_mul(offset->scale, osn_vec3_div(to.scale, from.scale));
    }
    size_t kept = track->key_count;
    while (kept && osn_track_key_time(track, kept - 1) >= end)
        kept--;
    osn_track_remove_keys(track, kept, SIZE_MAX);
    return osn_track_add_transform_keys(track, &last, 1, error);
}

/* Each bone takes the old track unless it was edited. */
static bool combine(clip_fitting *f, const edited_clip *clip, const osn_flat_clip *old,
                    osn_animation *animation) {
    osn_fit *fit = f->fit;
    bool same_length = keeps_length(f, clip, clip->original);
    float cut = clip->converted->length, end = osn_exported_length(old->animation);
    osn_animation_set_length(animation, same_length ? old->animation->length : cut);
    for (int bone = 0; bone < fit->match.to.count; bone++) {
        bool keep = fit->match.sources[bone] == OSN_NO_BONE ||
                    (same_length && clip->gaps[bone] <= tolerance_of(fit));
        const osn_track *source = keep ? old_track(old, bone) : new_track(clip, bone);
        if (!source)
            continue;
        osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, bone, fit->error);
        if (!track || !osn_track_add_transform_keys(track, osn_track_transform_keys(source),
                                                    source->key_count, fit->error))
            return false;
        if (!keep && same_length && cut != end &&
            !restore_end(track, old_track(old, bone), cut, end, fit->error))
            return false;
    }
    return true;
}

static bool stays(const clip_fitting *f, size_t original) {
    const edited_clip *clip = f->returned[original];
    return clip ? clip->unedited : f->fit->options.keep_missing || !f->count;
}

/* A clip that stays must not take its base key frame from one that does not. */
static bool loses_base(const clip_fitting *f, size_t original) {
    const osn_animation *base = osn_animation_base(f->originals[original].playable.animation);
    for (size_t i = 0; base && i < f->original_count; i++)
        if (f->originals[i].playable.animation == base)
            return !stays(f, i);
    return false;
}

static bool add_original(clip_fitting *f, size_t index) {
    osn_fit *fit = f->fit;
    const osn_playable *original = &f->originals[index].playable;
    const char *name = f->originals[index].name;
    bool own = original->owner == fit->original.skeleton, kept = stays(f, index);
    if (!f->returned[index] && !own)
        return true;
    if (!f->returned[index] && !kept) {
        osn_fit_report(fit, OSN_FIT_ANIMATION, OSN_FIT_GONE, name);
        return true;
    }
    if (kept && !(own && loses_base(f, index))) {
        osn_fit_report(fit, OSN_FIT_ANIMATION, OSN_FIT_KEPT, name);
        return !own || osn_skeleton_copy_animation(fit->fitted.skeleton, original->animation, NULL,
                                                   fit->error);
    }
    osn_fit_report(fit, OSN_FIT_ANIMATION, OSN_FIT_CHANGED, name);
    osn_flat_clip old;
    bool ok = osn_flat_clip_init(&old, fit->original.skeleton, original, fit->env, fit->error);
    if (ok && kept) {
        ok = osn_skeleton_copy_animation(fit->fitted.skeleton, old.animation, NULL, fit->error);
    } else if (ok) {
        osn_animation *animation =
            osn_skeleton_add_animation(fit->fitted.skeleton, name, 0, fit->error);
        ok = animation && combine(f, f->returned[index], &old, animation);
    }
    osn_flat_clip_free(&old);
    return ok;
}

static bool add_new(const osn_fit *fit, const edited_clip *clip) {
    const char *name = osn_fit_shown_name(fit, clip->name);
    if (osn_skeleton_find_animation(fit->fitted.skeleton, name))
        name = clip->name;
    /* An import makes an empty clip for one that moves only the mesh's vertices. */
    if (!clip->converted->track_count && fit->edited.mesh &&
        osn_mesh_find_animation(fit->edited.mesh, clip->name))
        return true;
    osn_fit_report(fit, OSN_FIT_ANIMATION, OSN_FIT_NEW, name);
    return osn_skeleton_copy_animation(fit->fitted.skeleton, clip->converted, name, fit->error);
}

bool osn_fit_clips(osn_fit *fit) {
    const osn_env *env = fit->env;
    clip_fitting f = {.fit = fit};
    f.count = fit->matched ? osn_skeleton_animation_count(fit->edited.skeleton) : 0;
    bool ok =
        (f.originals = fit->clips = osn_exported_clips(fit->original.skeleton, true, &fit->arena,
                                                       &f.original_count, fit->error)) &&
        (f.returned = osn_alloc_zero(env, f.original_count, sizeof(edited_clip *), fit->error)) &&
        (f.clips = osn_alloc_zero(env, f.count, sizeof *f.clips, fit->error)) && judge(&f);
    osn_animation_list *list = &fit->fitted.skeleton->animations;
    while (list->count)
        osn_animation_list_remove(list, list->items[list->count - 1]->name);
    for (size_t i = 0; ok && i < f.original_count; i++)
        ok = add_original(&f, i);
    for (size_t i = 0; ok && i < f.count; i++)
        ok = f.clips[i].original != OSN_ABSENT || add_new(fit, &f.clips[i]);
    for (size_t i = 0; f.clips && i < f.count; i++) {
        osn_animation_destroy(f.clips[i].converted);
        osn_free(env, f.clips[i].gaps);
    }
    osn_free(env, f.returned);
    osn_free(env, f.clips);
    return ok;
}

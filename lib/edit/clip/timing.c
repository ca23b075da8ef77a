/* Edits of a clip's time: trimming, speed and frame rate. */
#include "base/report.h"
#include "base/text/number.h"
#include "edit/clip/change.h"
#include "edit/clip/track_keys.h"
#include "model/animation/sample.h"

#include <ossein/clip_edit.h>
#include <ossein/trim.h>

#include <math.h>

typedef struct time_range {
    float from, to;
    bool linear; /* a spline takes other tangents at a cut, so its values change */
} time_range;

static bool trim(osn_animation *copy, const osn_animation *before, const void *user,
                 osn_error *error) {
    const time_range *range = user;
    for (size_t i = 0; i < copy->track_count; i++) {
        osn_track_remove_keys(copy->tracks[i], 0, SIZE_MAX);
        if (before->tracks[i]->key_count &&
            !osn_track_add_range(copy->tracks[i], before->tracks[i], range->from, range->to, error))
            return false;
        osn_track_retime(copy->tracks[i], range->from, 1);
    }
    copy->length = range->to - range->from;
    return true;
}

static bool trim_base(float *time, const void *user) {
    const time_range *range = user;
    bool inside = *time >= range->from && *time <= range->to;
    *time -= range->from;
    return inside && range->linear;
}

bool osn_animation_trim(osn_animation *animation, float from, float to, osn_error *error) {
    if (!osn_animation_given(animation, error))
        return false;
    if (!(isfinite(from) && from >= 0 && from <= to && to <= animation->length))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "animation '%s' runs from 0 to %s, so it cannot be cut from %s to %s",
                        animation->name, osn_float_text(animation->length).text,
                        osn_float_text(from).text, osn_float_text(to).text);
    time_range range = {from, to, animation->modes.interpolation == OSN_INTERPOLATION_LINEAR};
    return osn_animation_change(
        animation, &(osn_change){.apply = trim, .move_base = trim_base, .user = &range}, error);
}

/* Reversed, a track that wrapped after its last key would have to do so before its first, and one
 * that held before its first would wrap. Keys at both ends settle that. */
static bool pin_ends(osn_track *out, const osn_track *track, osn_error *error) {
    const osn_animation_modes *modes = &track->animation->modes;
    if (!track->key_count || modes->after_last != OSN_AFTER_LAST_WRAP ||
        (track->kind == OSN_TRACK_NODE && modes->interpolation != OSN_INTERPOLATION_LINEAR))
        return true;
    osn_track_remove_keys(out, 0, SIZE_MAX);
    return osn_track_add_range(out, track, 0, track->animation->length, error);
}

static bool change_speed(osn_animation *copy, const osn_animation *before, const void *user,
                         osn_error *error) {
    float factor = *(const float *)user;
    for (size_t i = 0; i < copy->track_count; i++) {
        if (factor < 0 && !pin_ends(copy->tracks[i], before->tracks[i], error))
            return false;
        osn_track_retime(copy->tracks[i], factor < 0 ? before->length : 0, factor);
    }
    copy->length = before->length / fabsf(factor);
    return isfinite(copy->length) || !isfinite(before->length) ||
           osn_fail(error, OSN_ERROR_LIMIT, "animation '%s' would be too long", copy->name);
}

static bool speed_base(float *time, const void *user) {
    float factor = *(const float *)user;
    *time /= factor;
    return factor > 0 && isfinite(*time);
}

bool osn_animation_change_speed(osn_animation *animation, float factor, osn_error *error) {
    if (!osn_animation_given(animation, error))
        return false;
    if (!isfinite(factor) || factor == 0)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the speed must be finite, and not 0");
    osn_change change = {.apply = change_speed, .move_base = speed_base, .user = &factor};
    return (factor > 0 || osn_animation_check_length(animation, "reversed", error)) &&
           osn_animation_change(animation, &change, error);
}

/* A frame that falls within a hundredth of a frame of the end gives way to the key at the end. */
static double frames_before_end(float length, float rate) {
    return length > 0 ? fmax(1, ceil((double)length * rate - 0.01)) : 0;
}

static bool resample(osn_animation *copy, const osn_animation *before, const void *user,
                     osn_error *error) {
    float rate = *(const float *)user;
    size_t frames = (size_t)frames_before_end(before->length, rate);
    for (size_t i = 0; i < copy->track_count; i++) {
        osn_track_remove_keys(copy->tracks[i], 0, SIZE_MAX);
        for (size_t frame = 0; before->tracks[i]->key_count && frame <= frames; frame++) {
            float time = frame < frames ? (float)((double)frame / rate) : before->length;
            if (!osn_track_add_sample(copy->tracks[i], before->tracks[i], time, error))
                return false;
        }
    }
    return true;
}

static double bytes_per_frame(const osn_animation *animation) {
    double bytes = 1;
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->key_count)
            bytes += (double)osn_track_key_size(track);
        if (track->key_count && track->kind == OSN_TRACK_MORPH)
            bytes += 2.0 * sizeof(osn_vec3) * osn_track_morph_keys(track)->vertex_count;
    }
    return bytes;
}

bool osn_animation_resample(osn_animation *animation, float frames_per_second, osn_error *error) {
    if (!osn_animation_given(animation, error))
        return false;
    if (!isfinite(frames_per_second) || frames_per_second <= 0)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the frame rate must be finite, and above 0");
    if (!osn_animation_check_length(animation, "resampled", error))
        return false;
    if (frames_before_end(animation->length, frames_per_second) * bytes_per_frame(animation) >
        (double)animation->env->limits.file_bytes)
        return osn_fail(error, OSN_ERROR_LIMIT,
                        "animation '%s' at %s frames a second would be larger than a file may be",
                        animation->name, osn_float_text(frames_per_second).text);
    return osn_animation_change(
        animation, &(osn_change){.apply = resample, .user = &frames_per_second}, error);
}

/* Tells a track that was only resampled from one that was edited. An editor keeps the values at its
 * frames and loses what lay between them, so the two must agree at the frames; between two frames
 * they may part by as much as the bone moves there. */
#include "edit/fit/fit.h"

#include <math.h>

/* A translation by a share of the rig's size shows more than a rotation by as many radians. */
#define TRANSLATION_WEIGHT 5

/* Rounding down can take a whole frame, and a clip of no length gets one. */
bool osn_fit_same_length(float edited, float original, float rate) {
    float frames = (edited - original) * rate;
    return frames > -1.01f && frames < (original * rate < 0.01f ? 1.01f : 0.99f);
}

typedef struct comparing {
    const osn_track *edited, *original;
    float per_unit; /* of translation */
    float rate, end;
} comparing;

static osn_transform sample(const osn_track *track, float time) {
    return track ? osn_track_sample_transform(track, time) : osn_transform_identity();
}

static float offset_gap(const comparing *c, osn_transform a, osn_transform b) {
    float angle =
        osn_quat_angle(osn_quat_normalise(a.orientation), osn_quat_normalise(b.orientation));
    /* Files keep a position to a share of its own size, which matters for a root that travels. */
    float travel = osn_vec3_length(b.position) * c->per_unit / TRANSLATION_WEIGHT;
    float moved =
        osn_vec3_length(osn_vec3_sub(a.position, b.position)) * c->per_unit / fmaxf(travel, 1);
    float scaled = osn_vec3_largest(osn_vec3_sub(a.scale, b.scale));
    return fmaxf(fmaxf(angle, moved), scaled / fmaxf(osn_vec3_largest(b.scale), 1));
}

static float gap_at_frame(const comparing *c, float time) {
    osn_transform edited = sample(c->edited, time);
    float gap = offset_gap(c, edited, sample(c->original, time));
    for (int side = -1; gap > 1e-3f && side <= 1; side += 2)
        gap = fminf(
            gap, offset_gap(c, edited, sample(c->original, time + (float)side * OSN_JUMP_SECONDS)));
    return gap;
}

static float gap_around(const comparing *c, float time) {
    float frame = floorf(time * c->rate + 1e-3f);
    float before = frame / c->rate, after = (frame + 1) / c->rate;
    float gap = gap_at_frame(c, before);
    if ((time - before) * c->rate < 1e-3f)
        return gap;
    osn_transform original = sample(c->original, time);
    float motion = offset_gap(c, sample(c->original, before), original) +
                   offset_gap(c, sample(c->original, after), original);
    gap = fmaxf(gap, offset_gap(c, sample(c->edited, time), original) - 2 * motion);
    return after <= c->end + 1e-3f / c->rate ? fmaxf(gap, gap_at_frame(c, after)) : gap;
}

float osn_fit_track_gap(const osn_fit *fit, int bone, const osn_track *edited,
                        const osn_track *original, float rate, float end) {
    const osn_flat_rig *rig = &fit->match.to;
    int parent = rig->bones[bone].parent;
    float scale = parent == OSN_NO_BONE ? 1 : osn_vec3_largest(rig->bones[parent].model.scale);
    comparing c = {edited, original, TRANSLATION_WEIGHT * scale / rig->size, rate, end};
    const osn_track *tracks[] = {edited, original};
    float gap = fmaxf(gap_around(&c, 0), gap_around(&c, end));
    for (size_t t = 0; t < OSN_COUNT_OF(tracks); t++)
        for (size_t k = 0; tracks[t] && k < tracks[t]->key_count; k++) {
            float time = osn_track_key_time(tracks[t], k);
            if (time > 0 && time < end)
                gap = fmaxf(gap, gap_around(&c, time));
        }
    return gap;
}

/* The whole number of keys a second that more than half of the clip's intervals have, if any has:
 * Boyer and Moore's majority vote. */
static float usual_rate(const osn_animation *animation) {
    float rate = 0;
    size_t lead = 0;
    for (size_t t = 0; t < animation->track_count; t++) {
        const osn_track *track = animation->tracks[t];
        for (size_t k = 1; track->key_count > 3 && k < track->key_count; k++) {
            float found =
                roundf(1 / (osn_track_key_time(track, k) - osn_track_key_time(track, k - 1)));
            rate = lead ? rate : found;
            lead = found == rate ? lead + 1 : lead - 1;
        }
    }
    return rate >= 8 && rate <= 1000 ? rate : 0;
}

size_t osn_fit_rates(const osn_fit *fit, const osn_animation *edited, float rates[OSN_FIT_RATES]) {
    const float likely[OSN_FIT_RATES] = {
        fit->frame_rate, OSN_FIT_USUAL_RATE, 30, 25, 60, 50, 48, 120, 24 / 1.001f, 30 / 1.001f,
        60 / 1.001f,     usual_rate(edited)};
    size_t count = 0;
    for (size_t i = 0; i < OSN_FIT_RATES; i++)
        if (likely[i] > 0 && (i == 0 || likely[i] != fit->frame_rate))
            rates[count++] = likely[i];
    return count;
}

/* How many bits each track of a segment gets. All start with steps that cause the same error, as
 * coarse as the limit allows. Then each in turn, children first, gives up a bit for as long as
 * nothing below it passes the limit. */
#include "bake/packed/packer.h"

#include "base/report.h"
#include "math/pose_error.h"

/* The error of one step that most segments end up with, as a share of the limit. */
#define USUAL_STEP 0.4f
#define FINER 0.8f

/* Taking bits away costs a subtree for each try, which is too much for chains of thousands. */
enum { MOST_TRIES_FOR_A_BONE = 2000, MOST_ROUNDS = 64 };

osn_track_frames osn_coder_frames(const osn_segment_coder *coder, size_t track) {
    size_t channel = track % OSN_CHANNELS;
    return (osn_track_frames){coder->values + track * coder->frame_count, coder->frame_count,
                              channel, coder->units[track / OSN_CHANNELS / OSN_CHUNK][channel]};
}

/* A change of a projection rotates by up to four times as much. */
static void widen_levers(osn_segment_coder *coder, const osn_transform *offsets) {
    const osn_packer *packer = coder->packer;
    const osn_joint *joints = packer->wanted;
    float *reach = packer->angles;
    osn_follow_bones(packer, offsets, packer->wanted);
    for (size_t i = 0; i < packer->bones; i++)
        reach[i] = packer->skins[i] * osn_vec3_largest(joints[i].scale);
    for (size_t i = packer->bones; i--;) {
        int parent = packer->rig->bones[i].parent;
        float *levers = &coder->levers[i * OSN_CHANNELS], above = 1;
        if (parent != OSN_NO_BONE) {
            float way = osn_vec3_length(osn_vec3_sub(joints[i].position, joints[parent].position));
            reach[parent] = fmaxf(reach[parent], way + reach[i]);
            above = osn_vec3_largest(joints[parent].scale);
        }
        float unscaled = fmaxf(reach[i] / fmaxf(osn_vec3_largest(offsets[i].scale), 0.01f),
                               packer->skins[i] * above);
        levers[OSN_ROTATION] = fmaxf(levers[OSN_ROTATION], 4 * reach[i]);
        levers[OSN_TRANSLATION] = fmaxf(levers[OSN_TRANSLATION], above);
        levers[OSN_SCALE] = fmaxf(levers[OSN_SCALE], unscaled);
    }
}

/* Uniform scales play faster, so axes that differ only by an exporter's rounding are made one. */
static bool is_uniform(const osn_segment_coder *coder, size_t track) {
    const osn_track_value *values = coder->values + track * coder->frame_count;
    float spread = 0;
    for (size_t i = 0; i < coder->frame_count; i++)
        for (size_t axis = 1; axis < 3; axis++)
            spread = fmaxf(spread, fabsf(values[i].at[axis] - values[i].at[0]));
    /* The shares of a chain's bones sum to less than a fifth. */
    const osn_rig_bone *bone = &coder->packer->rig->bones[track / OSN_CHANNELS];
    float depth = (float)bone->depth + 20;
    return spread * coder->levers[track] <= coder->packer->limit * 3.5f / (depth * depth);
}

/* Doubles a track's unit until every value lies well inside it. The margin leaves room to centre
 * the base on the values. */
static bool widen_unit(osn_segment_coder *coder, size_t track) {
    osn_track_frames frames = osn_coder_frames(coder, track);
    for (size_t i = 0; i < frames.count; i++)
        for (size_t axis = 0; axis < 3; axis++)
            while (!(1.3f * fabsf(frames.values[i].at[axis]) < osn_power_of_two(frames.unit)))
                if (++frames.unit > OSN_MOST_UNIT)
                    return osn_fail(coder->packer->error, OSN_ERROR_LIMIT,
                                    "bone '%s' goes out of range",
                                    coder->packer->rig->bones[track / OSN_CHANNELS].name);
    coder->units[track / OSN_CHANNELS / OSN_CHUNK][frames.channel] = frames.unit;
    return true;
}

bool osn_coder_init(osn_segment_coder *coder, osn_packer *packer, const float *times,
                    size_t count) {
    *coder = (osn_segment_coder){
        .packer = packer, .times = times, .frame_count = count, .arena.env = packer->env};
    size_t bones = packer->bones, tracks = bones * OSN_CHANNELS;
    size_t chunks = osn_chunk_count(packer->rig->block_count);
    osn_transform *offsets;
    if (!OSN_ARENA_ARRAY(&coder->arena, coder->tracks, tracks, packer->error) ||
        !OSN_ARENA_ARRAY(&coder->arena, coder->levers, tracks, packer->error) ||
        !OSN_ARENA_ARRAY(&coder->arena, coder->values, tracks * count, packer->error) ||
        !OSN_ARENA_ARRAY(&coder->arena, coder->units, chunks, packer->error) ||
        !OSN_ARENA_ARRAY(&coder->arena, coder->quantised, 1, packer->error) ||
        !OSN_ARENA_ARRAY(&coder->arena, offsets, bones * count, packer->error))
        return false;
    for (size_t track = 0; track < tracks; track++) {
        coder->levers[track] = 1e-20f;
        coder->units[track / OSN_CHANNELS / OSN_CHUNK][track % OSN_CHANNELS] = OSN_LEAST_UNIT;
    }
    for (size_t i = 0; i < count; i++) {
        osn_sample_exact(packer, times[i], offsets + i * bones);
        widen_levers(coder, offsets + i * bones);
    }
    for (size_t i = 0; i < bones; i++)
        osn_project_offsets(offsets + i, bones, count, coder->values + i * OSN_CHANNELS * count);
    for (size_t track = 0; track < tracks; track++) {
        coder->tracks[track] = (osn_packed_track){.uniform = track % OSN_CHANNELS == OSN_SCALE &&
                                                             is_uniform(coder, track)};
        if (!widen_unit(coder, track))
            return false;
    }
    return true;
}

static float step_for(const osn_segment_coder *coder, size_t track, float error) {
    return fmaxf(error / coder->levers[track], 1e-30f);
}

size_t osn_coder_estimate(const osn_segment_coder *coder, size_t first, size_t count) {
    size_t bits = 0, bytes = 80; /* about that for the headers, masks and windows */
    for (size_t i = 0; i < coder->packer->bones * OSN_CHANNELS; i++) {
        osn_packed_track track = coder->tracks[i];
        osn_track_frames frames = osn_coder_frames(coder, i);
        frames.values += first;
        frames.count = count;
        osn_quantise(&track, &frames, step_for(coder, i, USUAL_STEP * coder->packer->limit),
                     coder->quantised);
        bytes += track.form == OSN_MOVING     ? 4 * OSN_MOVING_WORDS + 1
                 : track.form == OSN_CONSTANT ? 4 * OSN_CONSTANT_WORDS
                                              : 0;
        bits += track.form == OSN_MOVING
                    ? (size_t)track.widths[0] + track.widths[1] + track.widths[2]
                    : 0;
    }
    return bytes + (bits + 7) / 8 * count;
}

/* Arrays of poses go by check, and then by bone. */
typedef struct search {
    osn_segment_coder *coder;
    const osn_packer *packer;
    const osn_time_list *checks;
    float limit;
    osn_cursor *cursors;
    osn_joint *wanted, *got;
    osn_transform *offsets;
    osn_transform *decoded; /* one channel of one bone, by frame */
    size_t last_failure;    /* the check that is likeliest to fail again */
    size_t tries_left;
} search;

static void find_cursors(search *s) {
    const osn_segment_coder *coder = s->coder;
    for (size_t i = 0, to = 0; i < s->checks->count; i++) {
        float time = s->checks->times[i];
        while (to + 1 < coder->frame_count && coder->times[to] < time)
            to++;
        s->cursors[i] = coder->rate > 0 ? osn_even_frames_seek(coder->times[0], coder->rate,
                                                               (uint32_t)coder->frame_count, time)
                                        : osn_frames_between(to, coder->times[to - (to > 0)],
                                                             coder->times[to], time);
    }
}

static void decode(search *s, size_t track, const osn_track_value *values) {
    for (size_t i = 0; i < s->coder->frame_count; i++)
        osn_unproject(values[i], track % OSN_CHANNELS, &s->decoded[i]);
}

/* The bone's offset at a check, with the decoded channel in place of its own. */
static osn_transform offset_at(const search *s, size_t track, size_t check) {
    osn_cursor cursor = s->cursors[check];
    osn_transform offset = s->offsets[check * s->packer->bones + track / OSN_CHANNELS];
    osn_transform mixed =
        osn_mix_frames(&s->decoded[cursor.from], &s->decoded[cursor.to], cursor.u);
    if (track % OSN_CHANNELS == OSN_ROTATION)
        offset.orientation = mixed.orientation;
    else if (track % OSN_CHANNELS == OSN_TRANSLATION)
        offset.position = mixed.position;
    else
        offset.scale = mixed.scale;
    return offset;
}

static void keep_decoded(search *s, size_t track) {
    for (size_t check = 0; check < s->checks->count; check++)
        s->offsets[check * s->packer->bones + track / OSN_CHANNELS] = offset_at(s, track, check);
}

static void quantise(search *s, size_t index, osn_packed_track *track, float step) {
    osn_track_frames frames = osn_coder_frames(s->coder, index);
    osn_quantise(track, &frames, step, s->coder->quantised);
    decode(s, index, s->coder->quantised->values);
}

/* Poses the quantised offsets at every check, into `got`, and returns the worst error. */
static float pose_all(search *s) {
    float worst = 0;
    for (size_t at = 0; at < s->checks->count * s->packer->bones; at += s->packer->bones) {
        osn_follow_bones(s->packer, s->offsets + at, s->got + at);
        worst = fmaxf(worst, osn_worst_gap(s->packer, s->wanted + at, s->got + at));
    }
    return worst;
}

/* With steps that each cause `error`, or unquantised for 0. */
static float try_steps(search *s, float error) {
    for (size_t track = 0; track < s->packer->bones * OSN_CHANNELS; track++) {
        if (error > 0)
            quantise(s, track, &s->coder->tracks[track], step_for(s->coder, track, error));
        else
            decode(s, track, osn_coder_frames(s->coder, track).values);
        keep_decoded(s, track);
    }
    return pose_all(s);
}

/* Files round their times, so frames count as evenly spaced if that adds little error. */
static void choose_rate(search *s) {
    osn_segment_coder *coder = s->coder;
    size_t last = coder->frame_count - 1;
    float rate = last ? (float)last / (coder->times[last] - coder->times[0]) : 1;
    bool even = isnormal(rate);
    for (size_t i = 1; even && i < last; i++)
        even = fabsf((coder->times[i] - coder->times[0]) * rate - (float)i) < 0.05f;
    coder->rate = 0;
    find_cursors(s);
    if (!even)
        return;
    float listed = try_steps(s, 0);
    coder->rate = rate;
    find_cursors(s);
    if (try_steps(s, 0) <= listed + 0.1f * s->limit)
        return;
    coder->rate = 0;
    find_cursors(s);
}

static bool subtree_fits(search *s, size_t track, size_t check) {
    const osn_packer *packer = s->packer;
    const osn_rig_bone *bones = packer->rig->bones;
    size_t top = track / OSN_CHANNELS, row = check * packer->bones;
    osn_transform offset = offset_at(s, track, check);
    osn_joint above = bones[top].parent == OSN_NO_BONE ? osn_transform_identity()
                                                       : s->got[row + (size_t)bones[top].parent];
    for (size_t i = top; i < (size_t)bones[top].subtree_end; i++) {
        packer->got[i] =
            i == top ? osn_joint_follow(packer->rig, &bones[i], &above, &offset)
                     : osn_joint_follow(packer->rig, &bones[i], &packer->got[bones[i].parent],
                                        &s->offsets[row + i]);
        if (!(osn_transform_gap(&s->wanted[row + i], &packer->got[i], packer->skins[i]) <=
              s->limit))
            return false;
    }
    return true;
}

/* Takes `trial` in place of the track if everything below it stays within the limit. */
static bool try_track(search *s, size_t index, osn_packed_track trial) {
    size_t top = index / OSN_CHANNELS, cost = (size_t)s->packer->rig->bones[top].subtree_end - top;
    if (cost > s->tries_left)
        return false;
    s->tries_left -= cost;
    quantise(s, index, &trial, 0);
    for (size_t i = 0; i < s->checks->count; i++) {
        size_t check = (s->last_failure + i) % s->checks->count;
        if (!subtree_fits(s, index, check)) {
            s->last_failure = check;
            return false;
        }
    }
    s->coder->tracks[index] = trial;
    keep_decoded(s, index);
    return true;
}

static bool shrink_track(search *s, size_t index) {
    const osn_packed_track *track = &s->coder->tracks[index];
    osn_packed_track trial = *track;
    if (track->form == OSN_AT_BIND_POSE)
        return false;
    trial.form = track->form == OSN_MOVING ? OSN_CONSTANT : OSN_AT_BIND_POSE;
    if (try_track(s, index, trial))
        return true;
    bool shrunk = false;
    for (size_t axis = 3; track->form == OSN_MOVING && axis--;) {
        trial = *track;
        if (trial.widths[axis]--)
            shrunk |= try_track(s, index, trial);
    }
    return shrunk;
}

/* A bone comes after all that are below it, so the joints above it are still up to date. */
static bool shrink_all(search *s) {
    bool shrunk = false;
    for (size_t track = s->packer->bones * OSN_CHANNELS; track--;)
        shrunk |= shrink_track(s, track);
    return shrunk;
}

static bool run(search *s) {
    const osn_packer *packer = s->packer;
    for (size_t i = 0; i < s->checks->count; i++) {
        osn_sample_exact(packer, s->checks->times[i], s->offsets + i * packer->bones);
        osn_follow_bones(packer, s->offsets + i * packer->bones, s->wanted + i * packer->bones);
    }
    for (size_t i = 0; i < s->coder->frame_count; i++)
        s->decoded[i] = osn_transform_identity();
    choose_rate(s);
    float step = USUAL_STEP * s->limit, worst;
    for (int round = 0; (worst = try_steps(s, step)) > s->limit; round++) {
        if (round == MOST_ROUNDS)
            return osn_fail_too_fine(packer);
        step *= fmaxf(0.1f, fminf(s->limit / worst, FINER));
    }
    while (shrink_all(s))
        pose_all(s);
    return true;
}

bool osn_choose_bit_rates(osn_segment_coder *coder, const osn_time_list *checks, float limit) {
    const osn_packer *packer = coder->packer;
    search s = {coder, packer, checks, limit, .tries_left = MOST_TRIES_FOR_A_BONE * packer->bones};
    osn_arena arena = {.env = packer->env};
    size_t poses = checks->count * packer->bones;
    bool chosen = OSN_ARENA_ARRAY(&arena, s.cursors, checks->count, packer->error) &&
                  OSN_ARENA_ARRAY(&arena, s.decoded, coder->frame_count, packer->error) &&
                  OSN_ARENA_ARRAY(&arena, s.wanted, poses, packer->error) &&
                  OSN_ARENA_ARRAY(&arena, s.got, poses, packer->error) &&
                  OSN_ARENA_ARRAY(&arena, s.offsets, poses, packer->error) && run(&s);
    osn_arena_free(&arena);
    return chosen;
}

/* Bones are thinned parents first, against their old poses in model space at a dense set of
 * moments. A bone answers for all that hangs below it, as if that were rigid and fully extended,
 * so each child can always meet its bound by keeping its own keys. */
#include "base/sort.h"
#include "edit/reduce/reduce.h"

#include "model/animation/animation.h"
#include "model/animation/sample.h"

#include <math.h>
#include <string.h>

/* What is held back for error between the moments that are looked at. */
static const float MARGIN = 0.03f;

typedef struct moment {
    float time;
    bool wraps;
} moment;

typedef struct bone_state {
    float budget;
    int moving_below; /* the most moving bones in a chain under it */
} bone_state;

typedef struct solver {
    osn_thinning *job;
    moment *moments;
    size_t count;
    osn_transform *wanted, *got; /* for each bone in turn, each moment */
    float *reach;
    bone_state *bones;
    osn_transform_key *trial; /* room for any track's keys */
} solver;

static osn_transform local_at(const solver *s, int bone, const osn_track *track, size_t i) {
    s->job->animation->modes.after_last =
        s->moments[i].wraps ? OSN_AFTER_LAST_WRAP : OSN_AFTER_LAST_HOLD;
    return osn_flat_bone_local(&s->job->rig->bones[bone], track, s->moments[i].time);
}

static osn_transform model_at(const solver *s, const osn_transform *poses, int bone,
                              const osn_track *track, size_t i) {
    const osn_flat_bone *flat = &s->job->rig->bones[bone];
    const osn_transform *parent =
        flat->parent == OSN_NO_BONE ? NULL : &poses[(size_t)flat->parent * s->count + i];
    return osn_flat_bone_inherit(flat, parent, local_at(s, bone, track, i));
}

static bool same_keys(const osn_transform_key *keys, size_t first, size_t last, float noise) {
    for (size_t i = first + 1; i <= last; i++)
        if (!(osn_transform_gap(&keys[first].offset, &keys[i].offset, 1) <= noise))
            return false;
    return true;
}

static bool moves(const osn_track *track) {
    return track && !same_keys(track->keys, 0, track->key_count - 1, 1e-5f);
}

static void measure(solver *s) {
    const osn_flat_rig *rig = s->job->rig;
    for (int at = 0; at < rig->count; at++) {
        int bone = rig->order[at];
        for (size_t i = 0, row = (size_t)bone * s->count; i < s->count; i++) {
            s->wanted[row + i] = model_at(s, s->wanted, bone, s->job->tracks[bone], i);
            s->reach[row + i] = rig->bones[bone].skin;
        }
    }
    for (int at = rig->count - 1; at >= 0; at--) {
        int bone = rig->order[at], parent = rig->bones[bone].parent;
        if (parent == OSN_NO_BONE)
            continue;
        int chain = s->bones[bone].moving_below + moves(s->job->tracks[bone]);
        if (chain > s->bones[parent].moving_below)
            s->bones[parent].moving_below = chain;
        for (size_t i = 0; i < s->count; i++) {
            osn_transform local = local_at(s, bone, s->job->tracks[bone], i);
            float *reach = &s->reach[(size_t)parent * s->count + i];
            *reach = fmaxf(*reach, osn_vec3_length(local.position) +
                                       osn_vec3_largest(local.scale) *
                                           s->reach[(size_t)bone * s->count + i]);
        }
    }
}

static size_t first_moment_after(const solver *s, float time) {
    return osn_first_at_or_after(s->moments, s->count, sizeof *s->moments,
                                 nextafterf(time, INFINITY));
}

static osn_track with_keys(const osn_track *track, osn_transform_key *keys, size_t count) {
    osn_track trial = *track;
    trial.keys = keys;
    trial.key_count = count;
    return trial;
}

static bool fits(const solver *s, int bone, const osn_track *trial, size_t first, size_t end) {
    for (size_t i = first, row = (size_t)bone * s->count; i < end; i++) {
        osn_transform pose = model_at(s, s->got, bone, trial, i);
        if (!(osn_transform_gap(&s->wanted[row + i], &pose, s->reach[row + i]) <=
              s->bones[bone].budget))
            return false;
    }
    return true;
}

/* Whether the keys between two can go. */
static bool can_bridge(const solver *s, int bone, size_t from, size_t to) {
    osn_transform_key ends[2] = {s->trial[from], s->trial[to]};
    osn_track trial = with_keys(s->job->tracks[bone], ends, 2);
    return fits(s, bone, &trial, first_moment_after(s, ends[0].time),
                first_moment_after(s, ends[1].time)) ||
           (trial.shortest_arc && same_keys(s->trial, from, to, 0));
}

/* Doubles the stride and then halves it, so that a long run costs n log n. */
static size_t furthest_bridge(const solver *s, int bone, size_t from, size_t limit) {
    size_t good = from + 1, bad = limit + 1;
    for (size_t stride = 1; good < limit && bad > limit; stride *= 2) {
        size_t next = limit - good > stride ? good + stride : limit;
        *(can_bridge(s, bone, from, next) ? &good : &bad) = next;
    }
    while (bad - good > 1) {
        size_t middle = good + (bad - good) / 2;
        *(can_bridge(s, bone, from, middle) ? &good : &bad) = middle;
    }
    return good;
}

/* The ends stay so that wrapping is unchanged, and so do the two sides of a step. */
static bool must_stay(const osn_transform_key *keys, size_t count, const unsigned char *marks,
                      size_t i) {
    return i + 1 == count || marks[i] & OSN_KEY_PINNED || keys[i].time == keys[i + 1].time ||
           keys[i].time == keys[i - 1].time;
}

static void mark_bridges(const solver *s, int bone, size_t count, unsigned char *marks) {
    for (size_t from = 0, limit = 0; from + 1 < count;) {
        while (limit <= from || !must_stay(s->trial, count, marks, limit))
            limit++;
        from = furthest_bridge(s, bone, from, limit);
        marks[from] |= OSN_KEY_KEPT;
    }
}

/* A file stores a scale only where it is not exactly 1, and exporters leave noise there. */
static void drop_scale_noise(const solver *s, int bone, unsigned char *marks) {
    const osn_track *track = s->job->tracks[bone];
    const osn_vec3 one = {1, 1, 1};
    bool any = false;
    for (size_t i = 0; i < track->key_count; i++) {
        float noise = osn_vec3_largest(osn_vec3_sub(s->trial[i].offset.scale, one));
        if (noise > 0 && noise <= 1e-4f) {
            s->trial[i].offset.scale = one;
            marks[i] |= OSN_KEY_UNSCALED;
            any = true;
        }
    }
    osn_track trial = with_keys(track, s->trial, track->key_count);
    if (any && !fits(s, bone, &trial, 0, s->count)) {
        memcpy(s->trial, track->keys, track->key_count * sizeof *s->trial);
        memset(marks, 0, track->key_count);
    }
}

/* Leaves the kept keys in s->trial, and returns how many there are. */
static size_t thin_track(const solver *s, int bone) {
    const osn_track *track = s->job->tracks[bone];
    unsigned char *marks = s->job->marks[bone];
    size_t count = track->key_count, kept = 0;
    bool pinned = memchr(marks, OSN_KEY_PINNED, count) != NULL;
    memcpy(s->trial, track->keys, count * sizeof *s->trial);
    if (!pinned)
        drop_scale_noise(s, bone, marks);
    marks[0] |= OSN_KEY_KEPT;
    osn_track single = with_keys(track, s->trial, 1);
    if (pinned || !fits(s, bone, &single, 0, s->count))
        mark_bridges(s, bone, count, marks);
    for (size_t i = 0; i < count; i++)
        if (marks[i] & OSN_KEY_KEPT)
            s->trial[kept++] = s->trial[i];
    return kept;
}

static void thin_bone(solver *s, int bone, float allowed) {
    osn_thinning *job = s->job;
    const osn_flat_bone *flat = &job->rig->bones[bone];
    const osn_track *track = job->tracks[bone];
    float used = flat->parent == OSN_NO_BONE ? 0 : s->bones[flat->parent].budget;
    float share = moves(track) ? 1 / (float)(1 + s->bones[bone].moving_below) : 0.02f;
    s->bones[bone].budget = track ? used + (allowed - used) * share : used;

    osn_track thinned;
    if (track) {
        thinned = with_keys(track, s->trial, thin_track(s, bone));
        track = &thinned;
    }
    for (size_t i = 0, row = (size_t)bone * s->count; i < s->count; i++) {
        s->got[row + i] = model_at(s, s->got, bone, track, i);
        float gap = osn_transform_gap(&s->wanted[row + i], &s->got[row + i], flat->skin);
        if (gap > job->worst_error) {
            job->worst_error = gap;
            job->worst_bone = bone;
        }
    }
}

/* Once some track is past its last key, holding and wrapping give different poses. */
static void list_moments(solver *s, const osn_times *times) {
    float earliest_end = INFINITY, arrival;
    s->job->animation->modes.after_last = OSN_AFTER_LAST_WRAP;
    for (int bone = 0; bone < s->job->rig->count; bone++) {
        const osn_track *track = s->job->tracks[bone];
        if (track && track->key_count > 1 && osn_track_wraps(track, &arrival))
            earliest_end = fminf(earliest_end, osn_track_key_time(track, track->key_count - 1));
    }
    for (size_t i = 0; i < times->count; i++) {
        s->moments[s->count++] = (moment){times->items[i], false};
        if (times->items[i] > earliest_end && times->items[i] <= s->job->animation->length)
            s->moments[s->count++] = (moment){times->items[i], true};
    }
}

static bool allocate(solver *s, const osn_times *times, osn_error *error) {
    const osn_flat_rig *rig = s->job->rig;
    const osn_env *env = rig->env;
    size_t bones = (size_t)rig->count, longest = 0;
    for (size_t bone = 0; bone < bones; bone++)
        if (s->job->tracks[bone] && s->job->tracks[bone]->key_count > longest)
            longest = s->job->tracks[bone]->key_count;
    if (!(s->moments = osn_alloc(env, times->count, 2 * sizeof *s->moments, error)))
        return false;
    list_moments(s, times);
    return (s->wanted = osn_alloc(env, s->count, bones * sizeof *s->wanted, error)) &&
           (s->got = osn_alloc(env, s->count, bones * sizeof *s->got, error)) &&
           (s->reach = osn_alloc(env, s->count, bones * sizeof *s->reach, error)) &&
           (s->bones = osn_alloc_zero(env, bones, sizeof *s->bones, error)) &&
           (s->trial = osn_alloc(env, longest, sizeof *s->trial, error));
}

bool osn_thin_at(osn_thinning *job, const osn_times *times, osn_error *error) {
    const osn_flat_rig *rig = job->rig;
    solver s = {.job = job};
    bool ok = allocate(&s, times, error);
    if (ok) {
        measure(&s);
        for (int at = 0; at < rig->count; at++)
            thin_bone(&s, rig->order[at], job->tolerance * (1 - MARGIN));
    }
    void *blocks[] = {s.moments, s.wanted, s.got, s.reach, s.bones, s.trial};
    for (size_t i = 0; i < OSN_COUNT_OF(blocks); i++)
        osn_free(rig->env, blocks[i]);
    return ok;
}

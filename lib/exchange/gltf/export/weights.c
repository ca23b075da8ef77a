/* Pose and morph tracks as the weights of morph targets. Weights are linear between keys, so the
 * keys are all that a channel needs. Most weights of a key are 0, and take no room. */
#include "exchange/gltf/export/export.h"

#include "base/sort.h"
#include "model/animation/base_key.h"

#include <math.h>

/* Players read plain accessors fastest, so a channel is sparse only where that saves much. */
enum { MOST_PLAIN_WEIGHTS = 4096, SPARSE_SHARE = 8 };

typedef struct weighing {
    osn_gltf *gltf;
    const osn_track *track;
    size_t width;     /* the part's shapes */
    size_t first_key; /* a morph track's place among them */
    osn_corners times;
    uint32_t *places; /* of the weights that are not 0, among all `times.count * width` */
    float *values;
    size_t count, place_capacity, value_capacity;
} weighing;

/* Weights must come in rising order of their slots. */
static bool add_weight(weighing *w, size_t slot, float value) {
    const osn_gltf *gltf = w->gltf;
    if (value == 0)
        return true;
    if (!OSN_RESERVE(gltf->env, w->places, w->place_capacity, w->count + 1, gltf->error) ||
        !OSN_RESERVE(gltf->env, w->values, w->value_capacity, w->count + 1, gltf->error))
        return false;
    w->places[w->count] = (uint32_t)((w->times.count - 1) * w->width + slot);
    w->values[w->count++] = value;
    return true;
}

static bool add_morph_weights(weighing *w, float time) {
    osn_key_span span;
    osn_track_find_keys(w->track, time, &span);
    if (span.from == span.to)
        return add_weight(w, w->first_key + span.from, 1);
    if (span.to < span.from)
        span = (osn_key_span){.from = span.to, .to = span.from, .u = 1 - span.u};
    return add_weight(w, w->first_key + span.from, 1 - span.u) &&
           add_weight(w, w->first_key + span.to, span.u);
}

static bool add_pose_weights(weighing *w, float time) {
    const osn_gltf *gltf = w->gltf;
    osn_pose_key key;
    bool ok = osn_track_sample_poses(w->track, time, gltf->env, &key, gltf->error);
    for (uint32_t i = 0; ok && i < key.ref_count; i++)
        ok = add_weight(w, gltf->pose_slots[key.refs[i].pose], key.refs[i].influence);
    osn_free(gltf->env, key.refs);
    return ok;
}

/* Adds a key at `time` with the track's weights at `own_time`, unless there is one that late. */
static bool add_key(weighing *w, float time, float own_time) {
    const osn_gltf *gltf = w->gltf;
    if (w->times.count && time <= w->times.items[w->times.count - 1])
        return true;
    uint64_t total = (uint64_t)(w->times.count + 1) * w->width;
    if (total > UINT32_MAX || total * sizeof(float) > gltf->env->limits.file_bytes)
        return osn_fail(gltf->error, OSN_ERROR_LIMIT, "the keys pass the limit on a file's bytes");
    osn_corners_add(&w->times, time);
    if (w->times.failed)
        return osn_fail(gltf->error, OSN_ERROR_MEMORY, "out of memory");
    return (w->track->kind == OSN_TRACK_MORPH ? add_morph_weights : add_pose_weights)(w, own_time);
}

/* One pass through the track, which starts at `start` and lasts `span`. */
static bool add_round(weighing *w, float start, float span) {
    float end = fminf(start + span, w->gltf->length);
    bool ok = add_key(w, start > 0 ? fminf(start + osn_jump_time(start), end) : 0, 0);
    for (size_t i = 0; ok && i < w->track->key_count; i++) {
        float time = osn_gltf_key_time(w->track, i);
        ok = time >= span || add_key(w, start + time, time);
    }
    return ok && add_key(w, end, span);
}

/* A mesh animation that is shorter than the skeleton's of its name repeats. */
static bool add_rounds(weighing *w) {
    const osn_gltf *gltf = w->gltf;
    float period = w->track->animation->length, length = gltf->length;
    if (!(period > 0 && period < length))
        return add_round(w, 0, length);
    double rounds = ceil((double)length / period);
    if (rounds * (double)(w->track->key_count + 2) * sizeof(float) >
        (double)gltf->env->limits.file_bytes)
        return osn_fail(gltf->error, OSN_ERROR_LIMIT, "the keys pass the limit on a file's bytes");
    bool ok = true;
    for (size_t round = 0; ok && (double)round < rounds; round++) {
        float start = (float)round * period;
        ok = add_round(w, start, fminf(period, length - start));
    }
    return ok;
}

static bool write_keys(weighing *w, int node) {
    osn_gltf *gltf = w->gltf;
    size_t total = w->times.count * w->width;
    int input = osn_gltf_floats(gltf, w->times.items, w->times.count, 1, OSN_GLTF_DATA, true),
        output;
    if (total > MOST_PLAIN_WEIGHTS && total / SPARSE_SHARE > w->count) {
        output = w->count ? osn_gltf_sparse(gltf, w->places, w->values, w->count, total, 1)
                          : osn_gltf_sparse(gltf, (uint32_t[]){0}, (float[]){0}, 1, total, 1);
    } else {
        float *all = osn_alloc_zero(gltf->env, total, sizeof *all, gltf->error);
        if (!all)
            return false;
        for (size_t i = 0; i < w->count; i++)
            all[w->places[i]] = w->values[i];
        output = osn_gltf_floats(gltf, all, total, 1, OSN_GLTF_DATA, false);
        osn_free(gltf->env, all);
    }
    osn_gltf_add_channel(gltf, input, output, node, "weights");
    return true;
}

/* The place among the part's shapes of the first key of this animation's morph track. */
static size_t find_first_key(const osn_gltf *gltf, const osn_gltf_part *part,
                             const osn_animation *animation) {
    const osn_gltf_shape *shapes = gltf->shapes + part->first_shape;
    size_t at;
    OSN_SEARCH(at, part->shape_count,
               !shapes[at].track || shapes[at].track->animation->serial < animation->serial);
    return at;
}

/* `track` may be of a copy of `animation`. */
static bool write_channel(osn_gltf *gltf, const osn_animation *animation, const osn_track *track) {
    const osn_gltf_part *part = &gltf->parts[track->handle];
    if (part->node < 0 || !part->shape_count || !track->key_count)
        return true;
    weighing w = {gltf, track, part->shape_count, find_first_key(gltf, part, animation),
                  .times.env = gltf->env};
    bool ok = add_rounds(&w) && write_keys(&w, part->node);
    osn_free(gltf->env, w.times.items);
    osn_free(gltf->env, w.places);
    osn_free(gltf->env, w.values);
    return ok;
}

bool osn_gltf_write_shape_channels(osn_gltf *gltf, const osn_animation *animation) {
    const osn_animation *base = osn_animation_base(animation);
    gltf->warnings[OSN_GLTF_MISSING_BASES] += animation->base_name && !base;
    osn_animation *rebased = base ? osn_animation_clone(animation, NULL, gltf->error) : NULL;
    bool ok = !base || (rebased && osn_animation_bake_base(rebased, base, gltf->error));
    for (size_t i = 0; ok && i < animation->track_count; i++) {
        const osn_track *track = (rebased ? rebased : animation)->tracks[i];
        if (track->kind == OSN_TRACK_MORPH || track->kind == OSN_TRACK_POSE)
            ok = write_channel(gltf, animation, track);
        else
            gltf->warnings[OSN_GLTF_LOOSE_TRACKS]++;
    }
    osn_animation_destroy(rebased);
    return ok;
}

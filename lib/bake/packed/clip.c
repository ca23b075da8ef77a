/* Packing one clip: cutting its frames into segments, and proving each by playing it. */
#include "bake/packed/packer.h"

#include "base/report.h"
#include "base/text/number.h"
#include "math/pose_error.h"

/* How far two correct runtimes differ through rounding, as a share of a clip's extent. */
#define ROUNDING 1.5e-6f

/* Thinned frames need a list of times and a search, so they must save this much. */
#define THINNED_SHARE 0.9

enum { LEAST_SPLIT_FRAMES = 16, PROOF_PIECES = 12, MOST_ATTEMPTS = 24 };

/* The clip with one choice of frames. */
typedef struct version {
    osn_packer *packer;
    const osn_pack_settings *settings;
    float first_share; /* of the progress */
    osn_time_list frames;
    osn_buffer table, segments;
    osn_scaling scaling;
    float error;
} version;

static bool fail_for_memory(const osn_packer *packer) {
    return osn_fail(packer->error, OSN_ERROR_MEMORY, "out of memory");
}

/* A written segment, as a clip of its own. */
typedef struct proof {
    osn_buffer bytes;
    osn_scaling scaling;
    osn_time_list times;
    float worst;
} proof;

/* Plays the segment at many more times than its bits were chosen for. The peaks of its error that
 * pass the limit join `checks`. */
static bool prove(const osn_segment_coder *coder, proof *p, osn_time_list *checks) {
    const osn_packer *packer = coder->packer;
    const osn_clip_data *exact = packer->clip->data;
    p->bytes.size = 0;
    osn_put_float(&p->bytes, coder->times[coder->frame_count - 1]);
    osn_put_number(&p->bytes, OSN_SEGMENT_ENTRY_BYTES, 4);
    p->scaling = osn_write_segment(coder, &p->bytes);
    osn_put_zeros(&p->bytes, OSN_PACKED_PADDING);
    if (p->bytes.failed)
        return fail_for_memory(packer);
    osn_packed_clip clip = {.data = {.blocks = exact->blocks,
                                     .block_count = exact->block_count,
                                     .kind = OSN_CLIP_PACKED,
                                     .scaling = p->scaling,
                                     .rig = packer->rig},
                            .segments = p->bytes.data,
                            .segment_count = 1};
    float before = 0, last = 0;
    p->worst = 0;
    for (size_t i = 0; i <= p->times.count; i++) {
        float error = 0;
        if (i < p->times.count) {
            osn_sample_clip(packer, &clip.data, p->times.times[i], packer->offsets);
            error = osn_error_at(packer, p->times.times[i], packer->offsets);
        }
        if (last > packer->limit && last >= before && last > error &&
            !osn_time_list_add(packer, checks, p->times.times[i - 1]))
            return false;
        p->worst = fmaxf(p->worst, error);
        before = last;
        last = error;
    }
    return osn_time_list_sort(packer, checks);
}

static bool code_segment(osn_segment_coder *coder, proof *p) {
    osn_packer *packer = coder->packer;
    const float *times = coder->times;
    size_t count = coder->frame_count;
    size_t keys =
        osn_packer_keys_before(packer, times[count - 1]) - osn_packer_keys_before(packer, times[0]);
    /* Where frames are the keys themselves, error is at its worst on them. */
    unsigned pieces = keys + 1 == count && packer->clip->data->kind != OSN_CLIP_CURVES ? 1 : 3;
    if (!osn_list_checks(packer, times, count, PROOF_PIECES, &p->times) ||
        !osn_list_checks(packer, times, count, pieces, &packer->checks))
        return false;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        float limit = packer->limit * (0.99f - 0.015f * (float)attempt);
        if (!osn_choose_bit_rates(coder, &packer->checks, limit) ||
            !prove(coder, p, &packer->checks))
            return false;
        if (p->worst <= packer->limit)
            return true;
    }
    return osn_fail_too_fine(packer);
}

static bool add_segment(version *v, size_t first, size_t last) {
    osn_packer *packer = v->packer;
    osn_segment_coder coder;
    proof p = {.bytes.env = packer->env};
    bool added = osn_coder_init(&coder, packer, v->frames.times + first, last - first + 1) &&
                 code_segment(&coder, &p);
    if (added) {
        osn_put_float(&v->table, v->frames.times[last]);
        osn_put_number(&v->table, v->segments.size, 4);
        osn_buffer_append(&v->segments, p.bytes.data + OSN_SEGMENT_ENTRY_BYTES,
                          p.bytes.size - OSN_SEGMENT_ENTRY_BYTES - OSN_PACKED_PADDING);
        v->scaling = osn_scaling_max(v->scaling, p.scaling);
        v->error = fmaxf(v->error, p.worst);
    }
    osn_arena_free(&coder.arena);
    osn_buffer_free(&p.bytes);
    osn_free(packer->env, p.times.times);
    float share = v->first_share + (float)(last + 1) / (float)v->frames.count / 2;
    return added && v->settings->advance(v->settings->user, share, packer->error);
}

/* Shorter segments have smaller ranges, but each has words of its own. Marks the frames at which
 * halving pays, and returns the bytes. */
// NOLINTNEXTLINE(misc-no-recursion): four levels at most
static size_t find_cuts(const osn_segment_coder *coder, size_t first, size_t last, bool *cuts) {
    size_t whole = osn_coder_estimate(coder, first, last - first + 1), middle = (first + last) / 2;
    if (last - first < LEAST_SPLIT_FRAMES)
        return whole;
    size_t halves = find_cuts(coder, first, middle, cuts) + find_cuts(coder, middle, last, cuts);
    cuts[middle] = halves < whole;
    if (halves < whole)
        return halves;
    memset(cuts + first + 1, 0, (last - first - 1) * sizeof *cuts);
    return whole;
}

static bool add_segments(version *v, size_t first, size_t last) {
    bool cuts[OSN_MOST_FRAMES] = {0};
    osn_segment_coder coder;
    bool added = osn_coder_init(&coder, v->packer, v->frames.times + first, last - first + 1);
    if (added)
        find_cuts(&coder, 0, last - first, cuts);
    osn_arena_free(&coder.arena);
    for (size_t from = first, to = first; added && to <= last; to++)
        if (to == last || cuts[to - first]) {
            added = add_segment(v, from, to);
            from = to;
        }
    return added;
}

/* The last frame of a run that fits one segment, and whose poses fit in memory. What is left is
 * shared out evenly, so that no run is very short. */
static size_t end_of_run(const version *v, size_t first) {
    const osn_packer *packer = v->packer;
    size_t left = v->frames.count - 1 - first, runs = left / (OSN_MOST_FRAMES - 1) + 1;
    size_t last = first + (left + runs - 1) / runs;
    size_t skipped = osn_packer_keys_before(packer, v->frames.times[first]);
    while (last > first + 1 &&
           (last - first > packer->most_times ||
            osn_packer_keys_before(packer, v->frames.times[last]) - skipped > packer->most_times))
        last--;
    return last;
}

static bool pack_version(version *v) {
    size_t first = 0;
    do {
        size_t last = end_of_run(v, first);
        if (!add_segments(v, first, last))
            return false;
        first = last;
    } while (first + 1 < v->frames.count);
    return !(v->table.failed || v->segments.failed) || fail_for_memory(v->packer);
}

static size_t bytes_of(const version *v) {
    return v->table.size + v->segments.size;
}

static bool deliver(const version *v, float rounding, osn_packed_keys *keys) {
    for (size_t at = 0; at < v->table.size; at += OSN_SEGMENT_ENTRY_BYTES) {
        osn_buffer_append(&keys->bytes, v->table.data + at, 4);
        osn_put_number(&keys->bytes, osn_load_u32(v->table.data + at + 4) + v->table.size, 4);
    }
    osn_buffer_append(&keys->bytes, v->segments.data, v->segments.size);
    keys->segment_count = (uint32_t)(v->table.size / OSN_SEGMENT_ENTRY_BYTES);
    keys->scaling = v->scaling;
    keys->error = fminf((v->error + rounding) / (1 - OSN_TOLERANCE_MARGIN), v->settings->tolerance);
    return !keys->bytes.failed || fail_for_memory(v->packer);
}

static bool pack_smaller(osn_packer *packer, const osn_pack_settings *settings, float rounding,
                         osn_packed_keys *keys) {
    version versions[2], *all = &versions[0], *thinned = &versions[1];
    for (size_t i = 0; i < 2; i++)
        versions[i] = (version){packer, settings, (float)i / 2, .table.env = packer->env,
                                .segments.env = packer->env};
    bool packed = osn_plan_frames(packer, false, &all->frames) &&
                  osn_plan_frames(packer, true, &thinned->frames);
    /* Where thinning leaves less than a third of the frames, there is nothing to compare. */
    bool tries_thinned = (double)thinned->frames.count < THINNED_SHARE * (double)all->frames.count;
    bool tries_all = !tries_thinned || all->frames.count <= OSN_MOST_FRAMES ||
                     thinned->frames.count > all->frames.count / 3;
    packed =
        packed && (!tries_all || pack_version(all)) && (!tries_thinned || pack_version(thinned));
    bool thins = tries_thinned &&
                 (!tries_all || (double)bytes_of(thinned) < THINNED_SHARE * (double)bytes_of(all));
    packed = packed && deliver(thins ? thinned : all, rounding, keys);
    for (size_t i = 0; i < 2; i++) {
        osn_free(packer->env, versions[i].frames.times);
        osn_buffer_free(&versions[i].table);
        osn_buffer_free(&versions[i].segments);
    }
    return packed;
}

bool osn_pack_clip(const osn_clip *clip, const osn_pack_settings *settings, osn_packed_keys *keys,
                   osn_error *error) {
    osn_packer packer;
    *keys = (osn_packed_keys){.bytes.env = &clip->rig->env};
    bool packed = osn_packer_init(&packer, clip, settings->skin_distance, error);
    float rounding = ROUNDING * packer.extent;
    if (packed && settings->tolerance < 2 * rounding)
        packed = osn_fail(error, OSN_ERROR_LIMIT,
                          "32-bit floats keep no tolerance under %s at this model's size",
                          osn_float_text(2 * rounding).text);
    packer.limit = settings->tolerance * (1 - OSN_TOLERANCE_MARGIN) - rounding;
    packed = packed && pack_smaller(&packer, settings, rounding, keys);
    osn_packer_free(&packer);
    return packed;
}

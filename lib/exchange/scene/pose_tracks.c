/* Morph weights as pose tracks.
 *
 * Each target has keys of its own, and a pose key gives all weights at one time. Most weights are 0
 * most of the time, so each target is fitted alone and listed only at the keys where it is not. */
#include "exchange/scene/convert.h"

#include "base/sort.h"

/* One pose's weight at one time. */
typedef struct weight {
    float time;
    osn_pose_ref ref;
} weight;

typedef struct weight_list {
    weight *items;
    size_t count, capacity;
} weight_list;

static bool append(osn_conversion *job, weight_list *list, weight item) {
    if (!osn_scene_charge(job->scene, 1, sizeof item, job->error) ||
        !OSN_RESERVE(job->env, list->items, list->capacity, list->count + 1, job->error))
        return false;
    list->items[list->count++] = item;
    return true;
}

static bool sort_by_time(osn_conversion *job, weight_list *list) {
    return osn_sort(job->env, list->items, list->count, sizeof *list->items, osn_float_before,
                    job->error);
}

typedef struct target {
    osn_keys keys;
    float rest;
} target;

static void sample_target(void *user, float time, float *value) {
    const target *from = user;
    *value = osn_keys_vector(&from->keys, time, osn_vec3_make(from->rest, 0, 0)).x;
}

/* Lists each target's own keys. Its weight is linear between them. */
static bool fit_targets(osn_conversion *job, const osn_convert_part *part, weight_list *own) {
    const osn_keys **keyed = job->nodes[part->instance->node].weights;
    const float *defaults = part->instance->morph_weights;
    for (size_t i = 0; (keyed || defaults) && i < part->vertices->morph_count; i++) {
        target from = {keyed && keyed[i] ? *keyed[i] : (osn_keys){0}, defaults ? defaults[i] : 0};
        if (!from.keys.count && from.rest == 0)
            continue;
        osn_keys_add_corners(&from.keys, &job->corners);
        if (!osn_convert_fit(job, OSN_CURVE_NUMBERS, 1, sample_target, &from))
            return false;
        uint32_t pose = (uint32_t)((size_t)part->first_pose + i);
        for (size_t k = 0; k < job->curve.count; k++)
            if (!append(job, own, (weight){job->curve.times[k], {pose, job->curve.values[k]}}))
                return false;
    }
    return true;
}

/* The times of the track's keys: every time at which some target has one. */
static bool list_times(osn_conversion *job, const weight_list *own, weight_list *times) {
    for (size_t i = 0; i < own->count; i++)
        if (!append(job, times, own->items[i]))
            return false;
    if (!sort_by_time(job, times))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < times->count; i++)
        if (!count || times->items[i].time > times->items[count - 1].time)
            times->items[count++] = times->items[i];
    times->count = count;
    return true;
}

/* Lists every weight that is not 0 at one of the times. */
static bool spread(osn_conversion *job, const weight_list *own, const weight_list *times,
                   weight_list *all) {
    for (size_t i = 0; i < own->count; i++) {
        const weight *from = &own->items[i];
        float start = from->ref.influence;
        if (start != 0 && !append(job, all, *from))
            return false;
        if (i + 1 == own->count || from[1].ref.pose != from->ref.pose ||
            (start == 0 && from[1].ref.influence == 0))
            continue;
        size_t at = osn_first_at_or_after(times->items, times->count, sizeof(weight), from->time);
        while (++at < times->count && times->items[at].time < from[1].time) {
            float time = times->items[at].time;
            float u = (time - from->time) / (from[1].time - from->time);
            float value = start + (from[1].ref.influence - start) * u;
            if (!append(job, all, (weight){time, {from->ref.pose, value}}))
                return false;
        }
    }
    return sort_by_time(job, all);
}

static bool add_keys(osn_conversion *job, const weight_list *times, const weight_list *all,
                     osn_track *track) {
    osn_pose_ref *refs = osn_alloc(job->env, all->count, sizeof *refs, job->error);
    bool ok = refs != NULL;
    for (size_t i = 0, at = 0; ok && i < times->count; i++) {
        osn_pose_key key = {times->items[i].time, 0, refs};
        for (; at < all->count && all->items[at].time == key.time; at++)
            refs[key.ref_count++] = all->items[at].ref;
        ok = osn_track_add_pose_keys(track, &key, 1, job->error);
    }
    osn_free(job->env, refs);
    return ok;
}

/* Makes `animation` when the first track needs it. */
static bool add_track(osn_conversion *job, const osn_convert_part *part, const char *name,
                      osn_animation **animation) {
    weight_list own = {0}, times = {0}, all = {0};
    bool ok = fit_targets(job, part, &own) && list_times(job, &own, &times) &&
              spread(job, &own, &times, &all);
    if (ok && all.count) {
        if (!*animation)
            *animation =
                osn_mesh_add_animation(job->import->mesh, name, job->animation->length, job->error);
        osn_track *track = *animation ? osn_animation_add_track(*animation, OSN_TRACK_POSE,
                                                                part->target, job->error)
                                      : NULL;
        ok = track && add_keys(job, &times, &all, track);
    }
    osn_free(job->env, own.items);
    osn_free(job->env, times.items);
    osn_free(job->env, all.items);
    return ok;
}

bool osn_convert_pose_tracks(osn_conversion *job, const char *name) {
    osn_animation *animation = NULL;
    for (size_t i = 0; i < job->part_count; i++)
        if (!add_track(job, &job->parts[i], name, &animation))
            return false;
    return true;
}

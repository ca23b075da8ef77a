/* Baking a spline or spherical clip, whose tracks keep their own keys. */
#include "bake/keys.h"

#include "base/report.h"
#include "math/curves.h"
#include "model/animation/sample.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* The way between two keys: its ends, and for a spline the controls that it leaves and arrives by.
 */
typedef struct segment {
    osn_transform from, out, in, to;
    float start, duration;
} segment;

typedef struct workspace {
    const osn_bake *bake;
    osn_key_times times, spare;
    const osn_timeline *timeline; /* the previous group's */
    size_t segment_floats;
} workspace;

static segment held_at(osn_transform value) {
    osn_transform control = {{0, 0, 0}, value.orientation, {0, 0, 0}};
    return (segment){value, control, control, value, 0, INFINITY};
}

/* A control's position and scale are differences, so the base's position does not apply. */
static osn_transform bake_control(const osn_bake *bake, const osn_bake_track *track,
                                  const osn_transform *control) {
    osn_transform rebased = osn_rebase(control, &track->base);
    rebased.position = control->position;
    return osn_rig_bake_offset(&bake->rig->bones[track->index], &rebased);
}

/* The stored keys decide, so that rounding in the bake cannot pick another arc. */
static bool flips_before(const osn_bake_track *track, size_t key) {
    const osn_transform_key *stored = track->source->keys;
    return key < track->source->key_count && track->source->shortest_arc &&
           osn_quat_dot(stored[key - 1].offset.orientation, stored[key].offset.orientation) < 0;
}

static segment segment_before(const osn_bake *bake, const osn_bake_track *track, size_t key) {
    if (key == 0 || key == track->key_count)
        return held_at(track->keys[key ? key - 1 : 0].offset);
    const osn_transform_key *from = &track->keys[key - 1], *to = &track->keys[key];
    segment way = {.from = from->offset,
                   .to = to->offset,
                   .start = from->time,
                   .duration = fminf(to->time - from->time, FLT_MAX)};
    if (flips_before(track, key))
        way.to.orientation = osn_quat_scale(way.to.orientation, -1);
    if (bake->data->spline) {
        osn_transform out, in, unused;
        osn_track_controls(track->source, key - 1, &unused, &out);
        osn_track_controls(track->source, key, &in, &unused);
        way.out = bake_control(bake, track, &out);
        way.in = bake_control(bake, track, &in);
    }
    return way;
}

/* Hermite's curve, or a line, by powers. */
static void expand(bool cubic, osn_vec3 from, osn_vec3 out, osn_vec3 in, osn_vec3 to,
                   float *const terms[4]) {
    osn_vec3 way = osn_vec3_sub(to, from);
    osn_vec3 early = osn_vec3_sub(out, way), third = osn_vec3_add(early, osn_vec3_sub(in, way));
    osn_vec3 powers[] = {from, cubic ? out : way, osn_vec3_scale(osn_vec3_add(early, third), -1),
                         third};
    for (size_t i = 0; i < (cubic ? 4u : 2u); i++)
        memcpy(terms[i], &powers[i], sizeof *powers);
}

static osn_segment_part part_between(osn_quat a, osn_quat b, const segment *way) {
    return (osn_segment_part){{a.w, a.x, a.y, a.z}, {b.w, b.x, b.y, b.z}, {0}, way->start, {0},
                              way->duration};
}

static void put_segment(const osn_clip_data *data, segment way, float *floats) {
    osn_segment_part parts[] = {part_between(way.from.orientation, way.to.orientation, &way),
                                part_between(way.out.orientation, way.in.orientation, &way)};
    expand(data->spline, way.from.position, way.out.position, way.in.position, way.to.position,
           (float *[]){parts[0].low, parts[0].high, parts[1].low, parts[1].high});
    size_t count = data->spline ? 2 : 1;
    memcpy(floats, parts, count * sizeof *parts);
    if (data->scaling == OSN_SCALING_NONE)
        return;
    osn_segment_scale scale = {0};
    expand(data->spline, way.from.scale, way.out.scale, way.in.scale, way.to.scale,
           (float *[]){scale.terms[0], scale.terms[1], scale.terms[2], scale.terms[3]});
    memcpy(floats + count * OSN_PART_FLOATS, &scale, sizeof scale);
}

/* Shares the previous group's timeline if it can. Counts the group's segments, with one for the
 * lanes that have no track. */
static bool time_group(workspace *work, const osn_clip_group *group, const osn_bake_track *track,
                       size_t *segment_count) {
    const osn_bake *bake = work->bake;
    osn_key_times *list = &work->times;
    list->count = 0;
    for (*segment_count = 1; osn_bake_in_group(bake, track, group); track++) {
        *segment_count += track->key_count + 1;
        if (!osn_key_times_add_track(bake, list, track, &work->spare))
            return false;
    }
    if (*segment_count > UINT32_MAX / work->segment_floats)
        return osn_fail(bake->error, OSN_ERROR_LIMIT,
                        "animation '%s' has more keys than can be played on curves",
                        bake->animation->name);
    if (!work->timeline || work->timeline->count != list->count ||
        memcmp(work->timeline->times, list->times, list->count * sizeof *list->times) != 0)
        work->timeline = osn_timeline_make(bake->arena, list->times, list->count, 0, bake->error);
    return work->timeline != NULL;
}

/* Moves `track` past the group. */
static bool bake_group(workspace *work, osn_clip_group *group, const osn_bake_track **track) {
    const osn_bake *bake = work->bake;
    size_t count, floats = work->segment_floats;
    float *segments;
    uint32_t(*playing)[OSN_GROUP];
    if (!time_group(work, group, *track, &count) ||
        !OSN_ARENA_ARRAY(bake->arena, segments, count * floats, bake->error) ||
        !OSN_ARENA_ARRAY(bake->arena, playing, work->times.count + 1, bake->error))
        return false;
    const osn_timeline *timeline = group->timeline = work->timeline;
    group->segments = segments;
    group->playing = (const uint32_t(*)[OSN_GROUP])playing;
    memset(playing, 0, (timeline->count + 1) * sizeof *playing);
    put_segment(bake->data, held_at(osn_transform_identity()), segments);
    for (size_t first = 1; osn_bake_in_group(bake, *track, group); ++*track) {
        const osn_bake_track *own = *track;
        for (size_t key = 0; key <= own->key_count; key++)
            put_segment(bake->data, segment_before(bake, own, key),
                        segments + (first + key) * floats);
        for (size_t row = 0, key = 0; row <= timeline->count; row++) {
            while (key < own->key_count && own->keys[key].time < timeline->times[row])
                key++;
            playing[row][own->index % OSN_GROUP] = (uint32_t)((first + key) * floats);
        }
        first += own->key_count + 1;
    }
    return true;
}

bool osn_bake_curves(const osn_bake *bake) {
    const osn_clip_data *data = bake->data;
    size_t parts = 1u + data->spline + (data->scaling != OSN_SCALING_NONE);
    workspace work = {.bake = bake, .segment_floats = parts * OSN_PART_FLOATS};
    const osn_bake_track *track = bake->tracks;
    bool baked = true;
    for (size_t i = 0; baked && i < bake->group_count; i++)
        if (osn_bake_tracked(bake, &bake->groups[i]))
            baked = bake_group(&work, &bake->groups[i], &track);
    osn_free(bake->arena->env, work.times.times);
    osn_free(bake->arena->env, work.spare.times);
    return baked;
}

/* Baking a linear clip. The tracks of a group take the union of their key times, filled in with
 * unnormalised lerps of sign-aligned quaternions, which leaves every curve exactly as it was.
 * Neighbouring groups share one timeline while that adds few keys. */
#include "bake/keys.h"

#include "math/curves.h"

#include <math.h>
#include <string.h>

/* A timeline costs a search in each frame, which is worth this many more floats. */
#define SHARING_ALLOWANCE 1.6
enum { TIMELINE_FLOATS = 256 };

/* Groups that share a timeline. */
typedef struct run {
    size_t first_group, end_group;
    osn_bake_track *first_track;
    osn_key_times times;
    size_t stride, floats_apart;
} run;

typedef struct workspace {
    const osn_bake *bake;
    osn_key_times group, merged;
    run run;
} workspace;

static size_t channel_floats(const osn_clip_data *data, int channel) {
    static const size_t scale_axes[] = {0, 1, 3, 3};
    return OSN_GROUP * (channel == OSN_ROTATION      ? 4
                        : channel == OSN_TRANSLATION ? 3
                                                     : scale_axes[data->scaling]);
}

static void align_signs(osn_bake_track *track) {
    const osn_transform_key *stored = track->source->keys;
    bool flipped = false;
    /* The stored keys decide, so that rounding in the bake cannot pick another arc. A key added for
     * wrapping is on its predecessor's stored side already. */
    for (size_t i = 1; track->source->shortest_arc && i < track->key_count; i++) {
        if (i < track->source->key_count)
            flipped ^=
                osn_quat_dot(stored[i - 1].offset.orientation, stored[i].offset.orientation) < 0;
        if (flipped)
            track->keys[i].offset.orientation =
                osn_quat_scale(track->keys[i].offset.orientation, -1);
    }
}

static bool differs(osn_vec3 a, osn_vec3 b, float by) {
    return (fabsf(a.x - b.x) > by) | (fabsf(a.y - b.y) > by) | (fabsf(a.z - b.z) > by);
}

/* A bit for each channel that changes by more than an exporter's rounding. */
static unsigned moving_channels(const osn_bake *bake, const osn_bake_track *track) {
    const osn_transform *first = &track->keys[0].offset;
    float noise = bake->rig->noise / 4 / fmaxf(1, fabsf(bake->link_scale));
    float rotation_noise = noise / 2 * sqrtf(osn_quat_dot(first->orientation, first->orientation));
    osn_quat q = first->orientation;
    bool rotates = false, translates = false, scales = false;
    for (size_t i = 1; i < track->key_count; i++) {
        const osn_transform *key = &track->keys[i].offset;
        osn_quat k = key->orientation;
        rotates =
            rotates || fabsf(k.w - q.w) > rotation_noise || (k.w < 0) != (q.w < 0) ||
            differs(osn_vec3_make(k.x, k.y, k.z), osn_vec3_make(q.x, q.y, q.z), rotation_noise);
        translates = translates || differs(key->position, first->position, noise * bake->rig->size);
        scales =
            scales || differs(key->scale, first->scale, noise * fminf(1, fabsf(first->scale.x)));
    }
    scales &= bake->data->scaling != OSN_SCALING_NONE;
    return (unsigned)rotates << OSN_ROTATION | (unsigned)translates << OSN_TRANSLATION |
           (unsigned)scales << OSN_SCALE;
}

/* Finds which of a group's channels move, and its times. Moves `track` past the group. */
static bool survey_group(workspace *work, osn_clip_group *group, osn_bake_track **track) {
    const osn_bake *bake = work->bake;
    work->group.count = 0;
    for (; osn_bake_in_group(bake, *track, group); ++*track) {
        align_signs(*track);
        unsigned moving = moving_channels(bake, *track);
        for (int channel = 0; channel < OSN_CHANNELS; channel++)
            if (moving >> channel & 1)
                group->moves[channel] = -1;
        if (!moving) {
            (*track)->key_count = 1;
            continue;
        }
        if (!osn_key_times_add_track(bake, &work->group, *track, &work->merged))
            return false;
    }
    return true;
}

/* The value at a time, or with `after` just past it. `next` is a cursor that only moves on. */
static osn_transform value_at(const osn_bake_track *track, size_t *next, float time, bool after) {
    const osn_transform_key *keys = track->keys;
    while (*next < track->key_count &&
           (keys[*next].time < time || (after && keys[*next].time == time)))
        ++*next;
    if (*next == track->key_count)
        return keys[*next - 1].offset;
    const osn_transform_key *to = &keys[*next];
    if (*next == 0 || to->time == time)
        return to->offset;
    const osn_transform_key *from = to - 1;
    float u = (float)(((double)time - from->time) / ((double)to->time - from->time));
    return (osn_transform){osn_vec3_lerp(from->offset.position, to->offset.position, u),
                           osn_quat_mix(from->offset.orientation, 1 - u, to->offset.orientation, u),
                           osn_vec3_lerp(from->offset.scale, to->offset.scale, u)};
}

/* `lane` points into the channel's first vector. */
static inline void put(const osn_clip_data *data, float *lane, int channel,
                       const osn_transform *value) {
    if (channel == OSN_ROTATION) {
        lane[0] = value->orientation.w;
        lane[OSN_GROUP] = value->orientation.x;
        lane[2 * OSN_GROUP] = value->orientation.y;
        lane[3 * OSN_GROUP] = value->orientation.z;
        return;
    }
    osn_vec3 vector = channel == OSN_TRANSLATION ? value->position : value->scale;
    lane[0] = vector.x;
    if (channel == OSN_TRANSLATION || data->scaling > OSN_SCALING_UNIFORM) {
        lane[OSN_GROUP] = vector.y;
        lane[2 * OSN_GROUP] = vector.z;
    }
}

static bool fill_constant(const osn_bake *bake, osn_clip_group *group, int channel,
                          const osn_bake_track *track) {
    size_t bytes = channel_floats(bake->data, channel) * sizeof(float);
    float values[4 * OSN_GROUP];
    group->channels[channel] = osn_still_group.channels[channel];
    memcpy(values, osn_still_group.channels[channel], bytes);
    for (; bytes && osn_bake_in_group(bake, track, group); track++)
        put(bake->data, values + track->index % OSN_GROUP, channel, &track->keys[0].offset);
    if (memcmp(values, osn_still_group.channels[channel], bytes) == 0)
        return true;
    float *copy = osn_arena_take(bake->arena, bytes, 1, bake->error);
    group->channels[channel] = copy;
    return copy && memcpy(copy, values, bytes);
}

static void fill_lane(const osn_clip_data *data, const osn_timeline *timeline,
                      float *const columns[OSN_CHANNELS], const osn_bake_track *track) {
    size_t next = 0, offset = track->index % OSN_GROUP;
    for (size_t row = 0; row < timeline->count; row++, offset += timeline->stride) {
        float time = timeline->times[row];
        osn_transform value = value_at(track, &next, time, row && timeline->times[row - 1] == time);
        if (columns[OSN_ROTATION])
            put(data, columns[OSN_ROTATION] + offset, OSN_ROTATION, &value);
        if (columns[OSN_TRANSLATION])
            put(data, columns[OSN_TRANSLATION] + offset, OSN_TRANSLATION, &value);
        if (columns[OSN_SCALE])
            put(data, columns[OSN_SCALE] + offset, OSN_SCALE, &value);
    }
}

/* Takes the group's moving channels from `column` on, and moves that and `track` past them. */
static bool fill_group(const osn_bake *bake, osn_clip_group *group, float **column,
                       osn_bake_track **track) {
    const osn_timeline *timeline = group->timeline;
    float *columns[OSN_CHANNELS] = {NULL};
    for (int channel = 0; channel < OSN_CHANNELS; channel++) {
        size_t floats = channel_floats(bake->data, channel);
        if (!group->moves[channel]) {
            if (!fill_constant(bake, group, channel, *track))
                return false;
            continue;
        }
        group->channels[channel] = columns[channel] = *column;
        for (size_t row = 0; osn_bake_tracked(bake, group) != UINT8_MAX && row < timeline->count;
             row++)
            memcpy(*column + row * timeline->stride, osn_still_group.channels[channel],
                   floats * sizeof(float));
        *column += floats;
    }
    bool moves = columns[OSN_ROTATION] || columns[OSN_TRANSLATION] || columns[OSN_SCALE];
    for (; osn_bake_in_group(bake, *track, group); ++*track)
        if (moves)
            fill_lane(bake->data, timeline, columns, *track);
    return true;
}

static bool fill_run(const osn_bake *bake, const run *groups) {
    const osn_key_times *list = &groups->times;
    const osn_timeline *timeline =
        list->count
            ? osn_timeline_make(bake->arena, list->times, list->count, groups->stride, bake->error)
            : &osn_still_timeline;
    float *column =
        osn_arena_take(bake->arena, list->count, groups->stride * sizeof(float), bake->error);
    if (!timeline || !column)
        return false;
    osn_bake_track *track = groups->first_track;
    for (size_t i = groups->first_group; i < groups->end_group; i++) {
        bake->groups[i].timeline = timeline;
        if (!fill_group(bake, &bake->groups[i], &column, &track))
            return false;
    }
    return true;
}

/* Adds the surveyed group to the run, or finishes the run and starts the next with it. */
static bool place_group(workspace *work, size_t index, osn_bake_track *first_track) {
    const osn_bake *bake = work->bake;
    run *current = &work->run;
    size_t stride = 0;
    for (int channel = 0; channel < OSN_CHANNELS; channel++)
        stride += bake->groups[index].moves[channel] ? channel_floats(bake->data, channel) : 0;
    size_t floats = stride * work->group.count;
    if (stride) {
        if (!osn_key_times_unite(bake, &current->times, &work->group, &work->merged))
            return false;
        double together = (double)work->merged.count * (double)(current->stride + stride);
        bool shares = together <= SHARING_ALLOWANCE * (double)(current->floats_apart + floats) +
                                      TIMELINE_FLOATS;
        if (!shares) {
            if (!fill_run(bake, current))
                return false;
            *current = (run){index, index, first_track, current->times, 0, 0};
        }
        osn_key_times_swap(&current->times, shares ? &work->merged : &work->group);
    }
    current->end_group++;
    current->stride += stride;
    current->floats_apart += floats;
    return true;
}

bool osn_bake_rows(const osn_bake *bake) {
    workspace work = {.bake = bake, .run.first_track = bake->tracks};
    osn_bake_track *track = bake->tracks;
    bool baked = true;
    for (size_t i = 0; baked && i < bake->group_count; i++) {
        osn_bake_track *first_track = track;
        baked = survey_group(&work, &bake->groups[i], &track) && place_group(&work, i, first_track);
    }
    baked = baked && fill_run(bake, &work.run);
    const osn_key_times *lists[] = {&work.group, &work.merged, &work.run.times};
    for (size_t i = 0; i < OSN_COUNT_OF(lists); i++)
        osn_free(bake->arena->env, lists[i]->times);
    return baked;
}

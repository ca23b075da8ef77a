/* Baking a spline or spherical clip, whose tracks keep their own keys. */
#include "runtime/bake.h"

#include "model/sample.h"

/* For lanes without a track: a point, and controls that keep a spline on it. */
static const osn_curve_point rest[] = {{{1, 0, 0, 0}, {0, 0, 0}, 1, {1, 1, 1}, 0},
                                       {{1, 0, 0, 0}, {0, 0, 0}, 1, {0, 0, 0}, 0},
                                       {{1, 0, 0, 0}, {0, 0, 0}, 1, {0, 0, 0}, 0}};

static osn_curve_point point_of(const osn_transform *t, float flip) {
    osn_quat q = t->orientation;
    return (osn_curve_point){{q.w, q.x, q.y, q.z},
                             {t->position.x, t->position.y, t->position.z},
                             flip,
                             {t->scale.x, t->scale.y, t->scale.z},
                             0};
}

/* A control's position and scale are differences, so the base's position does not apply. */
static osn_curve_point bake_control(const osn_bake *bake, const osn_bake_track *track,
                                    const osn_transform *control) {
    osn_transform rebased = osn_rebase(control, &track->base);
    rebased.position = control->position;
    osn_transform baked = osn_rig_bake_offset(&bake->rig->bones[track->slot], &rebased);
    return point_of(&baked, 1);
}

static float flip_before(const osn_bake_track *track, size_t key) {
    const osn_transform_key *stored = track->source->keys;
    bool between_stored = key && key < track->source->key_count;
    return between_stored && track->source->shortest_arc &&
                   osn_quat_dot(stored[key - 1].offset.orientation,
                                stored[key].offset.orientation) < 0
               ? -1
               : 1;
}

static bool has_times(const osn_timeline *timeline, const osn_bake_track *track) {
    if (!timeline || timeline->count != track->key_count)
        return false;
    for (size_t i = 0; i < track->key_count; i++)
        if (timeline->times[i] != track->keys[i].time)
            return false;
    return true;
}

/* `timeline` is the previous track's, which this one shares if it can. */
static bool bake_curve(const osn_bake *bake, const osn_bake_track *track, osn_curve *curve,
                       const osn_timeline **timeline) {
    size_t per_key = 1 + bake->clip->in_offset / OSN_POINT_FLOATS;
    if (!has_times(*timeline, track))
        *timeline = osn_timeline_make(bake->arena, &track->keys->time, sizeof *track->keys,
                                      track->key_count, per_key * OSN_POINT_FLOATS, bake->error);
    osn_curve_point *points;
    if (!*timeline ||
        !OSN_ARENA_ARRAY(bake->arena, points, track->key_count * per_key, bake->error))
        return false;
    *curve = (osn_curve){*timeline, (const float *)points};
    for (size_t i = 0; i < track->key_count; i++, points += per_key) {
        points[0] = point_of(&track->keys[i].offset, flip_before(track, i));
        if (per_key == 1)
            continue;
        osn_transform in, out;
        osn_track_controls(track->source, i, &in, &out);
        points[1] = bake_control(bake, track, &out);
        if (per_key > 2)
            points[2] = bake_control(bake, track, &in);
    }
    return true;
}

bool osn_bake_curves(const osn_bake *bake) {
    /* Ogre's spline leaves a key as it came in, so one control serves both ways. */
    static const uint8_t controls[] = {
        [OSN_INTERPOLATION_SPLINE] = 1, [OSN_INTERPOLATION_TIMED_SPLINE] = 2};
    const osn_bake_track *track = bake->tracks;
    const osn_timeline *timeline = NULL;
    if (bake->track_count)
        bake->clip->in_offset =
            (uint8_t)(controls[track->source->animation->modes.interpolation] * OSN_POINT_FLOATS);
    for (size_t i = 0; i < bake->clip->group_count; i++) {
        osn_curve *curves;
        if (!OSN_ARENA_ARRAY(bake->arena, curves, OSN_GROUP, bake->error))
            return false;
        bake->groups[i].curves = curves;
        for (unsigned lane = 0; lane < OSN_GROUP; lane++) {
            curves[lane] = (osn_curve){&osn_still_timeline, (const float *)rest};
            if (bake->groups[i].tracked >> lane & 1 &&
                !bake_curve(bake, track++, &curves[lane], &timeline))
                return false;
        }
    }
    return true;
}

#include "control/playback/root_motion.h"

#include "base/report.h"
#include "simd/simd.h"

#include <float.h>

/* A frame is summed in one go, at its mean weights. A longer step is cut into intervals, since the
 * weights and the heading of a blend change along the way. A clip that plays fast is followed in
 * intervals too, so that no rotation is taken for a shorter one the other way. */
#define BLEND_INTERVAL (1.0 / 120)
#define CLIP_INTERVAL (1.0 / 30)
enum { MOST_BLEND_INTERVALS = 256, MOST_CLIP_INTERVALS = 64 };

OSN_INLINE float component(const osn_vec3 *v, int axis) {
    return axis == 0 ? v->x : axis == 1 ? v->y : v->z;
}

static void take_bone(osn_root_motion *root, const osn_rig *rig, uint32_t index) {
    osn_retain(rig);
    osn_release(root->last_rig);
    root->rig = root->last_rig = rig;
    root->index = (uint16_t)index;
    for (int i = 0; i < 2; i++)
        root->pivot[i] = component(&rig->bones[index].model.position, root->axes[i]);
    for (size_t i = 0; i < OSN_ROOT_CACHES; i++)
        root->caches[i].clip = NULL;
}

void osn_root_motion_bind(osn_root_motion *root, const osn_env *env, const osn_rig *rig) {
    if (!root->last_rig)
        return;
    const char *bone = root->last_rig->bones[root->index].name;
    int index = rig == root->last_rig ? root->index : osn_rig_index(rig, bone);
    if (index != OSN_NO_BONE) {
        take_bone(root, rig, (uint32_t)index);
    } else if (root->rig) {
        osn_warn(env, "no root motion: the bone '%s' is gone", bone);
        root->rig = NULL;
    }
}

static bool are_axes(unsigned travel, unsigned turn) {
    return (travel | turn) <= 7 && !(turn & (turn - 1));
}

static void switch_off(osn_root_motion *root) {
    osn_release(root->last_rig);
    *root = (osn_root_motion){.motion = osn_screw_identity()};
}

static void switch_on(osn_root_motion *root, const osn_rig *rig, uint32_t index, unsigned travel,
                      unsigned turn) {
    int up = turn == OSN_AXIS_X ? 0 : turn == OSN_AXIS_Y ? 1 : 2;
    for (int i = 0; i < 3; i++) {
        root->axes[i] = (uint8_t)((up + 1 + i) % 3);
        root->travels[i] = travel >> root->axes[i] & 1;
    }
    root->turns = turn != 0;
    osn_root_motion_clear(root);
    take_bone(root, rig, index);
}

bool osn_root_motion_configure(osn_root_motion *root, const osn_rig *rig,
                               const osn_root_motion_options *options, osn_error *error) {
    if (!options) {
        switch_off(root);
        return true;
    }
    if (!options->bone || !are_axes(options->travel, options->turn))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "root motion needs a bone, axes of travel, and at most one axis of turn");
    int index = osn_rig_require(rig, options->bone, error);
    if (index == OSN_NO_BONE)
        return false;
    switch_on(root, rig, (uint32_t)index, options->travel, options->turn);
    return true;
}

/* An irregular rig keeps its offsets along each bone's own axes. This is the root with the frames
 * that lead from those to the model's, which a regular rig has baked in. */
static osn_rig_bone with_model_frames(const osn_root_motion *root) {
    osn_rig_bone bone = root->rig->bones[root->index];
    osn_transform parent =
        bone.parent == OSN_NO_BONE ? osn_transform_identity() : root->rig->bones[bone.parent].model;
    bone.frame = bone.model.orientation;
    bone.parent_frame = parent.orientation;
    bone.parent_scale = parent.scale;
    return bone;
}

static void to_model_axes(const osn_root_motion *root, osn_transform *offset) {
    osn_rig_bone bone = with_model_frames(root);
    *offset = osn_rig_bake_offset(&bone, offset);
}

static void from_model_axes(const osn_root_motion *root, osn_transform *offset) {
    osn_rig_bone bone = with_model_frames(root);
    *offset = osn_rig_unbake_offset(&bone, offset);
}

/* A root that is upside down has no heading. */
OSN_INLINE void set_heading(osn_root_place *place, float cosine, float sine) {
    float norm = cosine * cosine + sine * sine;
    float factor = norm > 1e-30f ? 1 / sqrtf(norm) : 0;
    place->cos = norm > 1e-30f ? cosine * factor : 1;
    place->sin = sine * factor;
}

/* Where an offset along the model's axes puts the root: how far from its bind position, and with
 * what heading. */
OSN_INLINE osn_root_place place_of(const osn_root_motion *root, const osn_transform *offset,
                                   float scale) {
    osn_root_place place = {.cos = 1};
    const osn_quat *q = &offset->orientation;
    for (int i = 0; i < 3; i++)
        place.position[i] = component(&offset->position, root->axes[i]) * scale;
    if (root->turns)
        set_heading(&place, q->w, component(&(osn_vec3){q->x, q->y, q->z}, root->axes[2]));
    return place;
}

static osn_root_place sample_place(const osn_root_motion *root, const osn_clip *clip, float time) {
    osn_transform offset;
    osn_clip_sample_bone(clip->data, root->index, time, &offset);
    if (root->rig->irregular)
        to_model_axes(root, &offset);
    return place_of(root, &offset, clip->link_scale);
}

/* The same bits for a linear clip of a regular rig, from only the five numbers that it takes. */
OSN_INLINE osn_root_place sample_rows(const osn_root_motion *root, const osn_clip *clip,
                                      float time) {
    const osn_clip_data *data = clip->data;
    size_t lane = root->index % OSN_GROUP;
    const osn_clip_group *group = &data->groups[osn_clip_seek_block(data, root->index / OSN_BLOCK)]
                                               [root->index % OSN_BLOCK / OSN_GROUP];
    osn_cursor cursor = osn_timeline_seek(group->timeline, time);
    osn_root_place place = {.cos = 1};
    const float *from = osn_group_row(group, OSN_TRANSLATION, cursor.from) + lane;
    const float *to = osn_group_row(group, OSN_TRANSLATION, cursor.to) + lane;
    for (int i = 0; i < 3; i++) {
        size_t at = (size_t)root->axes[i] * OSN_GROUP;
        place.position[i] = (from[at] + (to[at] - from[at]) * cursor.u) * clip->link_scale;
    }
    if (root->turns) {
        size_t at = (root->axes[2] + (size_t)1) * OSN_GROUP;
        from = osn_group_row(group, OSN_ROTATION, cursor.from) + lane;
        to = osn_group_row(group, OSN_ROTATION, cursor.to) + lane;
        set_heading(&place, (1 - cursor.u) * from[0] + cursor.u * to[0],
                    (1 - cursor.u) * from[at] + cursor.u * to[at]);
    }
    return place;
}

/* What carries the root from `start` to `place`, as far as the chosen axes go. The rotation is
 * about the model's origin, so the travel makes up for the way it swings the root round. */
OSN_INLINE osn_root_place motion_from(const osn_root_motion *root, const osn_root_place *start,
                                      const osn_root_place *place) {
    osn_root_place motion = {.cos = place->cos * start->cos + place->sin * start->sin,
                             .sin = place->sin * start->cos - place->cos * start->sin};
    float x = root->pivot[0] + start->position[0], y = root->pivot[1] + start->position[1];
    float versine = 2 * motion.sin * motion.sin, sine = 2 * motion.cos * motion.sin;
    const float swing[3] = {-x * versine - y * sine, x * sine - y * versine, 0};
    for (int i = 0; i < 3; i++)
        motion.position[i] =
            root->travels[i] ? place->position[i] - start->position[i] - swing[i] : 0;
    return motion;
}

OSN_INLINE osn_screw screw_of(const osn_root_place *motion) {
    return (osn_screw){
        {motion->position[0], motion->position[1], motion->position[2]}, motion->cos, motion->sin};
}

/* Inputs past the last cache share `spare`. */
OSN_INLINE osn_root_cache *find_cache(osn_root_motion *root, const osn_root_input *inputs,
                                      size_t index, osn_root_cache *spare) {
    const osn_clip *clip = inputs[index].clip;
    osn_root_cache *cache = index < OSN_ROOT_CACHES ? &root->caches[index] : spare;
    if (cache == spare || cache->clip != clip)
        *cache =
            (osn_root_cache){.clip = clip, .start = sample_place(root, clip, 0), .last_time = -1};
    return cache;
}

OSN_INLINE void move_cache(const osn_root_motion *root, osn_root_cache *cache, float time) {
    osn_root_place place = cache->clip->data->kind == OSN_CLIP_ROWS && !root->rig->irregular
                               ? sample_rows(root, cache->clip, time)
                               : sample_place(root, cache->clip, time);
    cache->last = motion_from(root, &cache->start, &place);
    cache->last_time = time;
}

/* The clip's motion from time 0 on. */
static osn_screw motion_at(const osn_root_motion *root, osn_root_cache *cache, double time) {
    if ((float)time != cache->last_time)
        move_cache(root, cache, (float)time);
    return screw_of(&cache->last);
}

/* Each lap sets out from where the one before ended. */
static osn_screw motion_between(const osn_root_motion *root, osn_root_cache *cache, double from,
                                double laps, double to) {
    osn_screw before = motion_at(root, cache, from);
    if (laps == 0)
        return osn_screw_between(before, motion_at(root, cache, to));
    osn_screw whole = osn_screw_repeat(motion_at(root, cache, cache->clip->length), laps);
    return osn_screw_between(before, osn_screw_then(whole, motion_at(root, cache, to)));
}

OSN_INLINE osn_screw motion_of_range(const osn_root_motion *root, osn_root_cache *cache,
                                     const osn_time_range *range) {
    return motion_between(root, cache, range->from, range->direction * range->laps, range->to);
}

static int count_intervals(double span, double interval, int most) {
    return (int)fmax(1, fmin(ceil(fabs(span) / interval - 1e-3), most));
}

/* For at most one lap, either way. */
static osn_arc arc_within_lap(const osn_root_motion *root, osn_root_cache *cache,
                              const osn_playback *play, double from, double span) {
    int intervals = count_intervals(span, CLIP_INTERVAL, MOST_CLIP_INTERVALS);
    osn_arc sum = {0};
    for (int i = 0; i < intervals; i++) {
        double to = from + span / intervals;
        double laps = osn_playback_wraps(play) ? floor(to / play->length) : 0;
        to -= laps != 0 ? laps * play->length : 0;
        sum = osn_arc_add(sum, osn_screw_to_arc(motion_between(root, cache, from, laps, to)), 1);
        from = to;
    }
    return sum;
}

/* Between two moments of the sub-step. */
static osn_arc arc_between(const osn_root_motion *root, osn_root_cache *cache,
                           const osn_playback *play, double early, double late) {
    double from = play->range.from + osn_clock_distance(&play->clock, early);
    double to = play->range.from + osn_clock_distance(&play->clock, late);
    double length = fminf(play->length, FLT_MAX);
    if (!osn_playback_wraps(play)) {
        from = fmax(0, fmin(from, length));
        return arc_within_lap(root, cache, play, from, fmax(0, fmin(to, length)) - from);
    }
    double rest = fmod(to - from, length), laps = round((to - from - rest) / length);
    from = fmod(from, length);
    osn_arc arc = arc_within_lap(root, cache, play, from < 0 ? from + length : from, rest);
    return laps == 0 ? arc : osn_arc_add(arc, arc_within_lap(root, cache, play, 0, length), laps);
}

OSN_INLINE bool is_short(const osn_playback *play) {
    const osn_time_range *range = &play->range;
    double span = range->direction * (range->to - range->from);
    return range->laps == 0 ? span <= 2 * OSN_ROOT_LONGEST_FRAME
                            : range->laps == 1 && span + play->length <= 2 * OSN_ROOT_LONGEST_FRAME;
}

static osn_screw blend_frame(osn_root_motion *root, const osn_root_input *inputs, size_t count,
                             double seconds) {
    osn_arc sum = {0};
    osn_root_cache spare;
    for (size_t i = 0; i < count; i++) {
        if (inputs[i].share == 0)
            continue;
        const osn_playback *play = inputs[i].play;
        osn_root_cache *cache = find_cache(root, inputs, i, &spare);
        osn_arc arc = is_short(play) ? osn_screw_to_arc(motion_of_range(root, cache, &play->range))
                                     : arc_between(root, cache, play, 0, seconds);
        sum = osn_arc_add(sum, arc, inputs[i].share);
    }
    return osn_screw_from_arc(sum);
}

static osn_screw blend_interval(osn_root_motion *root, const osn_root_input *inputs, size_t count,
                                double early, double late) {
    osn_arc sum = {0};
    osn_root_cache spare;
    for (size_t i = 0; i < count; i++) {
        if (inputs[i].share == 0)
            continue;
        osn_root_cache *cache = find_cache(root, inputs, i, &spare);
        osn_arc arc = arc_between(root, cache, inputs[i].play, early, late);
        sum = osn_arc_add(sum, arc, inputs[i].share);
    }
    return osn_screw_from_arc(sum);
}

/* The input that has the root to itself, or `count`. */
static size_t find_sole(const osn_root_input *inputs, size_t count) {
    size_t sole = count, sharing = 0;
    for (size_t i = 0; i < count; i++) {
        sharing += inputs[i].share != 0;
        sole = inputs[i].share == 1 ? i : sole;
    }
    return sharing == 1 ? sole : count;
}

/* Weights or masks so large that their product overflows give no motion, since a NaN would stay in
 * the character's place for good. */
OSN_INLINE void append(osn_root_motion *root, osn_screw motion) {
    motion = osn_screw_then(root->motion, motion);
    if (isfinite((motion.travel[0] + motion.travel[1]) + (motion.travel[2] + motion.cos)))
        root->motion = motion;
}

void osn_root_motion_add(osn_root_motion *root, osn_root_input *inputs, size_t count,
                         double seconds, osn_root_share_fn *set_shares, void *user) {
    if (set_shares)
        set_shares(user, inputs, count, seconds / 2);
    size_t sole = find_sole(inputs, count);
    /* While shares change, a clip has the root to itself only if it does at both ends of the
     * sub-step. */
    for (int end = 0; set_shares && end < 2 && sole < count; end++) {
        set_shares(user, inputs, count, end * seconds);
        sole = find_sole(inputs, count) == sole ? sole : count;
        set_shares(user, inputs, count, seconds / 2);
    }
    if (sole < count) {
        osn_root_cache spare, *cache = find_cache(root, inputs, sole, &spare);
        append(root, motion_of_range(root, cache, &inputs[sole].play->range));
    } else if (seconds <= OSN_ROOT_LONGEST_FRAME) {
        append(root, blend_frame(root, inputs, count, seconds));
    } else {
        int intervals = count_intervals(seconds, BLEND_INTERVAL, MOST_BLEND_INTERVALS);
        for (int i = 0; i < intervals; i++) {
            double early = seconds * i / intervals, late = seconds * (i + 1) / intervals;
            if (set_shares)
                set_shares(user, inputs, count, (early + late) / 2);
            append(root, blend_interval(root, inputs, count, early, late));
        }
    }
}

void osn_root_motion_set(osn_root_motion *root, const osn_root_input *inputs,
                         const osn_root_span *spans, size_t count) {
    size_t sole = find_sole(inputs, count);
    osn_arc sum = {0};
    osn_root_cache spare;
    osn_root_motion_clear(root);
    /* Each clip's work is a long chain of dependent operations. Two short loops let the processor
     * overlap the chains of several clips. */
    osn_root_place before[OSN_ROOT_MOST_SPANS], after[OSN_ROOT_MOST_SPANS];
    for (size_t i = 0; i < count; i++) {
        if (inputs[i].share == 0)
            continue;
        osn_root_cache *cache = find_cache(root, inputs, i, &spare);
        if (spans[i].from != cache->last_time)
            motion_at(root, cache, spans[i].from);
        before[i] = cache->last;
        move_cache(root, cache, spans[i].to);
        after[i] = cache->last;
    }
    for (size_t i = 0; i < count; i++) {
        if (inputs[i].share == 0)
            continue;
        osn_screw motion = osn_screw_between(screw_of(&before[i]), screw_of(&after[i]));
        if (i == sole) {
            append(root, motion);
            return;
        }
        sum = osn_arc_add(sum, osn_screw_to_arc(motion), inputs[i].share);
    }
    append(root, osn_screw_from_arc(sum));
}

/* Where the root would stand if every clip were at its start. The heading is left unnormalised, and
 * is added up as the pose's rotations are: a weighted sum, then a product for each additive clip.
 */
static osn_root_place blend_starts(osn_root_motion *root, const osn_root_input *inputs,
                                   size_t count) {
    osn_root_place sum = {0};
    float rest = 1, added_cos = 1, added_sin = 0;
    osn_root_cache spare;
    for (size_t i = 0; i < count; i++) {
        float share = inputs[i].share;
        if (share == 0)
            continue;
        const osn_root_place *start = &find_cache(root, inputs, i, &spare)->start;
        for (int axis = 0; axis < 3; axis++)
            sum.position[axis] += start->position[axis] * share;
        float along = inputs[i].additive ? start->cos : start->cos * sum.cos + start->sin * sum.sin;
        float signed_share = along < 0 || (along == 0 && start->cos < 0) ? -share : share;
        float cosine = start->cos * signed_share, sine = start->sin * signed_share;
        if (inputs[i].additive) {
            float before = added_cos;
            added_cos = before * (cosine + 1 - share) - added_sin * sine;
            added_sin = before * sine + added_sin * (cosine + 1 - share);
        } else {
            sum.cos += cosine;
            sum.sin += sine;
            rest -= share;
        }
    }
    float cosine = sum.cos + (sum.cos < 0 ? -rest : rest);
    set_heading(&sum, cosine * added_cos - sum.sin * added_sin,
                cosine * added_sin + sum.sin * added_cos);
    return sum;
}

void osn_root_motion_remove(osn_root_motion *root, const osn_root_input *inputs, size_t count,
                            osn_transform *baked) {
    if (root->rig->irregular)
        to_model_axes(root, baked);
    osn_root_place start = blend_starts(root, inputs, count), place = place_of(root, baked, 1);
    osn_root_place motion = motion_from(root, &start, &place);
    float x = place.position[0] - motion.position[0], y = place.position[1] - motion.position[1];
    float from_x = root->pivot[0] + x, from_y = root->pivot[1] + y;
    float versine = 2 * motion.sin * motion.sin, sine = 2 * motion.cos * motion.sin;
    float left[3], axis[3] = {0};
    left[root->axes[0]] = x + (from_y * sine - from_x * versine);
    left[root->axes[1]] = y - (from_x * sine + from_y * versine);
    left[root->axes[2]] = place.position[2] - motion.position[2];
    axis[root->axes[2]] = -motion.sin;
    baked->position = osn_vec3_make(left[0], left[1], left[2]);
    baked->orientation =
        osn_quat_mul(osn_quat_make(motion.cos, axis[0], axis[1], axis[2]), baked->orientation);
    if (root->rig->irregular)
        from_model_axes(root, baked);
}

osn_transform osn_root_motion_transform(const osn_root_motion *root) {
    if (!root->last_rig)
        return osn_transform_identity();
    const osn_screw *motion = &root->motion;
    float travel[3], axis[3] = {0};
    for (int i = 0; i < 3; i++) {
        double along = motion->travel[i];
        travel[root->axes[i]] = fabs(along) < FLT_MAX ? (float)along
                                : along < 0           ? -FLT_MAX
                                                      : FLT_MAX;
    }
    /* Samples have unit length only to a float's precision, and that would add up in the caller's
     * product of motions. */
    double factor = 1.5 - 0.5 * (motion->cos * motion->cos + motion->sin * motion->sin);
    factor = motion->cos < 0 ? -factor : factor;
    axis[root->axes[2]] = (float)(motion->sin * factor);
    return (osn_transform){{travel[0], travel[1], travel[2]},
                           {(float)(motion->cos * factor), axis[0], axis[1], axis[2]},
                           {1, 1, 1}};
}

void osn_root_motion_save(const osn_root_motion *root, osn_snapshot_writer *out) {
    osn_screw motion = root->last_rig ? root->motion : osn_screw_identity();
    for (int i = 0; i < 3; i++)
        osn_snapshot_put_double(out, motion.travel[i]);
    osn_snapshot_put_double(out, motion.cos);
    osn_snapshot_put_double(out, motion.sin);
}

void osn_root_motion_restore(osn_root_motion *root, osn_snapshot_reader *in) {
    osn_screw motion;
    for (int i = 0; i < 3; i++)
        motion.travel[i] = osn_snapshot_get_double(in);
    motion.cos = osn_snapshot_get_double(in);
    motion.sin = osn_snapshot_get_double(in);
    osn_snapshot_require(in, fabs(motion.cos * motion.cos + motion.sin * motion.sin - 1) < 1e-3);
    if (in->apply)
        root->motion = motion;
}

/* The bone's index above a bit for being on, three for the travel and three for the turn. A bone
 * that a reload took away counts as off. */
static uint32_t options_word(const osn_root_motion *root) {
    uint32_t word = (uint32_t)root->index << 7 | 1u << 6 | (uint32_t)root->turns << root->axes[2];
    for (int i = 0; i < 3; i++)
        word |= (uint32_t)root->travels[i] << (3 + root->axes[i]);
    return root->rig ? word : 0;
}

void osn_root_motion_save_options(const osn_root_motion *root, osn_snapshot_writer *out) {
    osn_snapshot_put_word(out, options_word(root));
}

void osn_root_motion_restore_options(osn_root_motion *root, const osn_rig *rig,
                                     osn_snapshot_reader *in) {
    uint32_t word = osn_snapshot_get_word(in), index = word >> 7, travel = word >> 3 & 7,
             turn = word & 7;
    osn_snapshot_require(
        in, !word || (word >> 6 & 1 && index < rig->bone_count && are_axes(travel, turn)));
    if (!in->apply || word == options_word(root))
        return;
    if (word)
        switch_on(root, rig, index, travel, turn);
    else
        switch_off(root);
}

/* The mesh's animations. An editor has each as weights of shapes; one that still has the original's
 * weights at the editor's frames keeps the original's keys. */
#include "edit/fit/mesh.h"

#include "model/animation/base_key.h"

#include <math.h>
#include <string.h>

#define WEIGHT_TOLERANCE 2e-3f

typedef struct shape_clip {
    const osn_animation *original, *edited; /* either may be NULL */
    osn_fit_outcome outcome;                /* of its weights */
} shape_clip;

/* One clip on one set. */
typedef struct weighing {
    osn_mesh_fit *m;
    const osn_fit_set *set;
    const osn_animation *edited;
    const osn_track *old; /* or NULL */
    size_t first_key;     /* the shape of a morph track's first key */
    float *weights;       /* for each shape */
    osn_times times;
} weighing;

static const osn_track *vertex_track(const osn_animation *animation, int target) {
    const osn_track *track = NULL;
    if (animation && target >= 0 &&
        !(track = osn_animation_find_track(animation, OSN_TRACK_POSE, target)))
        track = osn_animation_find_track(animation, OSN_TRACK_MORPH, target);
    return track;
}

static const osn_track *edited_track(const weighing *w, size_t feed) {
    const osn_track *track = vertex_track(w->edited, w->set->feeds[feed].target);
    return track && track->kind == OSN_TRACK_POSE ? track : NULL;
}

static void take_clip(weighing *w, const osn_fit_set *set, const osn_animation *original,
                      const osn_animation *edited) {
    w->set = set;
    w->edited = edited;
    w->old = vertex_track(original, set->original_target);
    w->first_key = 0;
    while (w->old && w->old->kind == OSN_TRACK_MORPH && w->first_key < set->shape_count &&
           set->shapes[w->first_key].track != w->old)
        w->first_key++;
}

static bool weigh_edited(const weighing *w, float time) {
    const osn_env *env = w->m->fit->env;
    memset(w->weights, 0, w->set->shape_count * sizeof *w->weights);
    for (size_t feed = 0; feed < w->set->feed_count; feed++) {
        osn_pose_key key;
        bool ok = osn_track_sample_poses(edited_track(w, feed), time, env, &key, w->m->error);
        for (uint32_t i = 0; ok && i < key.ref_count; i++)
            w->weights[w->set->feeds[feed].shapes[w->m->edited.pose_slots[key.refs[i].pose]]] =
                key.refs[i].influence;
        osn_free(env, key.refs);
        if (!ok)
            return false;
    }
    return true;
}

static void subtract_key(const weighing *w, size_t index, float share) {
    const osn_pose_key *keys = osn_track_pose_keys(w->old);
    if (!keys)
        w->weights[w->first_key + index] -= share;
    for (uint32_t i = 0; keys && i < keys[index].ref_count; i++)
        w->weights[w->m->original.pose_slots[keys[index].refs[i].pose]] -=
            share * keys[index].refs[i].influence;
}

/* A mesh animation that is shorter than the skeleton's of its name was exported repeating. */
static bool compare_at(const weighing *w, float time, bool *same) {
    osn_key_span span;
    if (!weigh_edited(w, time))
        return false;
    float period = w->old ? w->old->animation->length : 0;
    if (w->old && osn_track_find_keys(
                      w->old, period > 0 && time > period ? fmodf(time, period) : time, &span)) {
        subtract_key(w, span.from, 1 - span.u);
        subtract_key(w, span.to, span.u);
    }
    *same = true;
    for (size_t i = 0; i < w->set->shape_count; i++) {
        const osn_fit_shape *shape = &w->set->shapes[i];
        bool ignored = shape->last_edit == OSN_FIT_NONE || shape->outcome == OSN_FIT_GONE;
        *same &= ignored || fabsf(w->weights[i]) <= WEIGHT_TOLERANCE;
    }
    return true;
}

/* A jump that falls on a frame may have been sampled on either side. */
static bool compare_near(const weighing *w, float time, bool *same) {
    return compare_at(w, time, same) && (*same || compare_at(w, time - OSN_JUMP_SECONDS, same)) &&
           (*same || compare_at(w, time + OSN_JUMP_SECONDS, same));
}

static bool list_times(weighing *w, const osn_track *more) {
    const osn_env *env = w->m->fit->env;
    w->times.count = 0;
    for (size_t feed = 0; feed < w->set->feed_count; feed++) {
        const osn_track *track = edited_track(w, feed);
        if (!osn_times_add_keys(&w->times, &track, 1, env, w->m->error))
            return false;
    }
    return osn_times_add_keys(&w->times, &more, 1, env, w->m->error) &&
           osn_times_finish(&w->times, w->edited->length, true, env, w->m->error);
}

static bool compare_set(weighing *w, float rate, bool *same) {
    bool ok = list_times(w, NULL);
    for (size_t i = 0; ok && *same && i < w->times.count; i++)
        ok = compare_near(w, w->times.items[i], same);
    ok = ok && list_times(w, w->old);
    for (size_t i = 0; ok && *same && i < 2 * w->times.count; i++) {
        float time = (floorf(w->times.items[i / 2] * rate) + (float)(i % 2)) / rate;
        ok = time > w->edited->length || compare_near(w, time, same);
    }
    return ok;
}

static bool keeps_length(const osn_fit *fit, const shape_clip *clip, float rate) {
    osn_playable leader;
    if (!fit->original.skeleton ||
        !osn_skeleton_find_playable(fit->original.skeleton, clip->original->name, &leader))
        leader.animation = (osn_animation *)clip->original;
    return osn_fit_same_length(clip->edited->length, osn_exported_length(leader.animation), rate);
}

static bool judge(weighing *w, shape_clip *clip) {
    osn_mesh_fit *m = w->m;
    osn_animation *flat = osn_animation_copy_with(clip->original, m->fit->env, m->error);
    bool ok = flat && osn_animation_bake_base(flat, osn_animation_base(clip->original), m->error);
    bool same = false;
    float rates[OSN_FIT_RATES];
    for (size_t r = 0, count = osn_fit_rates(m->fit, clip->edited, rates); ok && !same && r < count;
         r++) {
        same = keeps_length(m->fit, clip, rates[r]);
        for (size_t i = 0; ok && same && i <= m->piece_count; i++) {
            take_clip(w, &m->sets[i], clip->original, clip->edited);
            w->old = vertex_track(flat, m->sets[i].original_target);
            ok = !m->sets[i].shape_count || compare_set(w, rates[r], &same);
        }
    }
    osn_animation_destroy(flat);
    clip->outcome = same ? OSN_FIT_KEPT : OSN_FIT_CHANGED;
    return ok;
}

static bool copy_key(const weighing *w, const osn_track *old, size_t index, osn_pose_ref *refs,
                     osn_track *track) {
    float time = osn_track_key_time(old, index);
    if (old->kind == OSN_TRACK_MORPH) {
        const osn_pose *data = &w->set->shapes[w->first_key + index].data;
        osn_morph_key key = {time, (uint32_t)data->count, data->offsets, data->normals};
        return osn_track_add_morph_keys(track, &key, 1, w->m->error);
    }
    const osn_pose_key *from = &osn_track_pose_keys(old)[index];
    osn_pose_key key = {time, 0, refs};
    for (uint32_t i = 0; i < from->ref_count; i++) {
        int pose = w->set->shapes[w->m->original.pose_slots[from->refs[i].pose]].index;
        if (pose != OSN_NO_POSE)
            refs[key.ref_count++] = (osn_pose_ref){(uint32_t)pose, from->refs[i].influence};
    }
    return osn_track_add_pose_keys(track, &key, 1, w->m->error);
}

/* Moves a track of a copy of the original's animation onto the fitted set. */
static bool copy_track(const weighing *w, const osn_track *old, osn_animation *animation) {
    osn_track *track = osn_animation_add_track(animation, old->kind, w->set->target, w->m->error);
    size_t most = 0;
    for (size_t i = 0; old->kind == OSN_TRACK_POSE && i < old->key_count; i++)
        most = osn_track_pose_keys(old)[i].ref_count > most ? osn_track_pose_keys(old)[i].ref_count
                                                            : most;
    osn_pose_ref *refs;
    bool ok = track && OSN_FIT_ARRAY(w->m, refs, most);
    for (size_t i = 0; ok && i < old->key_count; i++)
        ok = copy_key(w, old, i, refs, track);
    return ok;
}

/* Ogre cannot mix poses and morphs on one set, so there the weights are worked into morph keys.
 * `room` is for four vectors a vertex. */
static bool add_morph_key(const weighing *w, float time, osn_vec3 *room, osn_track *track) {
    size_t count = w->set->count;
    osn_vec3 *rest = room + 2 * count;
    osn_geometry_get(w->set->made, OSN_SEMANTIC_POSITION, 0, (float *)rest, 3);
    osn_geometry_get(w->set->made, OSN_SEMANTIC_NORMAL, 0, (float *)(rest + count), 3);
    memcpy(room, rest, 2 * count * sizeof *room);
    bool lit = false;
    for (size_t i = 0; i < w->set->shape_count; i++) {
        const osn_fit_shape *shape = &w->set->shapes[i];
        lit |= shape->track && shape->data.normals;
        for (size_t k = 0; w->weights[i] != 0 && k < shape->data.count; k++) {
            size_t v = shape->data.vertices[k], n = count + v;
            osn_vec3 offset = shape->data.offsets[k];
            offset = shape->track ? osn_vec3_sub(offset, rest[v]) : offset;
            room[v] = osn_vec3_add(room[v], osn_vec3_scale(offset, w->weights[i]));
            offset =
                shape->data.normals ? osn_vec3_sub(shape->data.normals[k], rest[n]) : (osn_vec3){0};
            room[n] = osn_vec3_add(room[n], osn_vec3_scale(offset, w->weights[i]));
        }
    }
    osn_morph_key key = {time, (uint32_t)count, room, lit ? room + count : NULL};
    return osn_track_add_morph_keys(track, &key, 1, w->m->error);
}

static bool add_pose_key(const weighing *w, float time, osn_pose_ref *refs, osn_track *track) {
    osn_pose_key key = {time, 0, refs};
    for (size_t i = 0; i < w->set->shape_count; i++)
        if (w->weights[i] != 0 && w->set->shapes[i].index != OSN_NO_POSE)
            refs[key.ref_count++] =
                (osn_pose_ref){(uint32_t)w->set->shapes[i].index, w->weights[i]};
    return osn_track_add_pose_keys(track, &key, 1, w->m->error);
}

static bool convert_track(weighing *w, osn_animation *animation) {
    const osn_fit_set *set = w->set;
    bool keyed = false;
    for (size_t feed = 0; feed < set->feed_count; feed++)
        keyed |= edited_track(w, feed) != NULL;
    if (!keyed)
        return true;
    osn_track *track = osn_animation_add_track(
        animation, set->morphs ? OSN_TRACK_MORPH : OSN_TRACK_POSE, set->target, w->m->error);
    void *room = set->morphs ? osn_mesh_fit_take(w->m, set->count, 4 * sizeof(osn_vec3))
                             : osn_mesh_fit_take(w->m, set->shape_count, sizeof(osn_pose_ref));
    bool ok = track && room && list_times(w, NULL);
    for (size_t i = 0; ok && i < w->times.count; i++) {
        float time = w->times.items[i];
        ok = weigh_edited(w, time) && (set->morphs ? add_morph_key(w, time, room, track)
                                                   : add_pose_key(w, time, room, track));
    }
    return ok;
}

static bool add_edited(weighing *w, const shape_clip *clip) {
    osn_mesh_fit *m = w->m;
    const char *name =
        clip->original ? clip->original->name : osn_fit_clip_name(m->fit, clip->edited->name);
    name = osn_mesh_find_animation(m->made, name) ? clip->edited->name : name;
    bool same_length = clip->original && keeps_length(m->fit, clip, OSN_FIT_USUAL_RATE) &&
                       clip->edited->length <= clip->original->length;
    osn_animation *animation = osn_mesh_add_animation(
        m->made, name, (same_length ? clip->original : clip->edited)->length, m->error);
    bool ok = animation != NULL;
    for (size_t i = 0; ok && i <= m->piece_count; i++) {
        take_clip(w, &m->sets[i], NULL, clip->edited);
        ok = !m->sets[i].shape_count || convert_track(w, animation);
    }
    osn_mesh_fit_report(m, OSN_FIT_MESH_ANIMATION, clip->outcome, name);
    return ok;
}

/* Its base key frame is worked into the keys if that lies in a clip that does not stay. */
static bool add_original(weighing *w, const shape_clip *clips, const shape_clip *clip) {
    osn_mesh_fit *m = w->m;
    const osn_animation *base = osn_animation_base(clip->original);
    bool loses_base =
        base && clips[osn_animation_list_index(base->list, base->name)].outcome != OSN_FIT_KEPT;
    osn_animation *copy = osn_animation_copy_with(clip->original, m->fit->env, m->error),
                  *made = NULL;
    bool ok = copy && (!loses_base || osn_animation_bake_base(copy, base, m->error)) &&
              (made = osn_mesh_add_animation(m->made, copy->name, copy->length, m->error)) &&
              osn_animation_set_base(made, copy->base_name, copy->base_time, m->error);
    bool changed = loses_base;
    for (size_t i = 0; ok && i < copy->track_count; i++) {
        const osn_fit_set *set = &m->sets[copy->tracks[i]->handle];
        take_clip(w, set, clip->original, NULL);
        ok = !set->made || copy_track(w, copy->tracks[i], made);
        changed |= !set->made;
        for (size_t k = w->first_key; k < set->shape_count && set->shapes[k].track == w->old; k++)
            changed |= set->shapes[k].outcome != OSN_FIT_KEPT;
    }
    if (ok) {
        made->modes = copy->modes;
        osn_mesh_fit_report(m, OSN_FIT_MESH_ANIMATION, changed ? OSN_FIT_CHANGED : OSN_FIT_KEPT,
                            copy->name);
    }
    osn_animation_destroy(copy);
    return ok;
}

/* The original's clips come first. Returns how many there are in all, or OSN_ABSENT. */
static size_t pair_clips(osn_mesh_fit *m, shape_clip *clips) {
    const osn_animation_list *originals = &m->original.mesh->animations;
    const osn_animation_list *edited = &m->edited.mesh->animations;
    osn_name_index index = {.env = m->fit->env};
    size_t count = originals->count;
    bool ok = true, keep = m->fit->options.keep_missing || !edited->count;
    for (size_t i = 0; ok && i < count; i++) {
        clips[i] = (shape_clip){originals->items[i], NULL, keep ? OSN_FIT_KEPT : OSN_FIT_GONE};
        ok = osn_name_index_add(&index, originals->items[i]->name, i, m->error);
    }
    for (size_t i = 0; ok && i < edited->count; i++) {
        size_t found = osn_fit_find_clip(m->fit, &index, edited->items[i]->name);
        if (found == OSN_ABSENT || clips[found].edited)
            clips[found = count++].outcome = OSN_FIT_NEW;
        clips[found].edited = edited->items[i];
    }
    osn_name_index_free(&index);
    return ok ? count : OSN_ABSENT;
}

bool osn_fit_shape_clips(osn_mesh_fit *m) {
    weighing w = {.m = m};
    shape_clip *clips;
    size_t most = 0, count = 0;
    for (size_t i = 0; i <= m->piece_count; i++)
        most = m->sets[i].shape_count > most ? m->sets[i].shape_count : most;
    bool ok =
        OSN_FIT_ARRAY(m, w.weights, most) &&
        OSN_FIT_ARRAY(m, clips,
                      m->original.mesh->animations.count + m->edited.mesh->animations.count) &&
        (count = pair_clips(m, clips)) != OSN_ABSENT;
    for (size_t i = 0; ok && i < count; i++)
        ok = !clips[i].original || !clips[i].edited || judge(&w, &clips[i]);
    for (size_t i = 0; ok && i < count; i++) {
        if (clips[i].outcome == OSN_FIT_GONE)
            osn_mesh_fit_report(m, OSN_FIT_MESH_ANIMATION, OSN_FIT_GONE, clips[i].original->name);
        else
            ok = clips[i].outcome == OSN_FIT_KEPT ? add_original(&w, clips, &clips[i])
                                                  : add_edited(&w, &clips[i]);
    }
    osn_free(m->fit->env, w.times.items);
    return ok;
}

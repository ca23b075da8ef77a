/* Edits of where a clip takes the character: in place, recentred, rotated, and a loop that travels.
 * Each is a rigid movement in model space, written into the topmost bones that travel, so that a
 * still bone at the origin above the hips stays where it is. */
#include "base/report.h"
#include "edit/clip/flat_rig.h"
#include "edit/clip/loop.h"

#include <ossein/clip_edit.h>

#include <math.h>

/* As shares of the skeleton's size. */
static const float LEAST_TRAVEL = 1e-4f, MOST_SWAY = 0.1f;

typedef enum travel_edit { REMOVE_TRAVEL, RECENTRE, ROTATE, CLOSE_LOOP } travel_edit;

typedef struct request {
    const osn_skeleton *skeleton;
    travel_edit edit;
    float amount; /* the angle, or the blend */
    osn_travel_options options;
} request;

/* A rotation about `pivot`, then a shift by `shift` and by `velocity` times the time. With `pinned`
 * the root is shifted back over `pivot` instead. */
typedef struct movement {
    osn_quat rotation;
    osn_vec3 pivot, shift, velocity;
    bool pinned;
} movement;

/* A bone and its ancestors, from the bone up. */
typedef struct chain {
    int *bones;
    int count;
} chain;

typedef struct mover {
    osn_flat_rig rig;
    osn_vec3 up;
    const osn_track **tracks; /* for each bone, in the clip that is read; NULL without keys */
    bool *moved;              /* the bones that take the movement */
    chain root, scratch;
    float length;
} mover;

static osn_vec3 level(const mover *m, osn_vec3 v) {
    return osn_vec3_sub(v, osn_vec3_scale(m->up, osn_vec3_dot(v, m->up)));
}

static void find_chain(const mover *m, int bone, chain *out) {
    for (out->count = 0; bone != OSN_NO_BONE; bone = m->rig.bones[bone].parent)
        out->bones[out->count++] = bone;
}

/* The chain's first bone in model space, or the identity if it is empty. */
static osn_transform pose_chain(const mover *m, const chain *c, float time) {
    osn_transform pose = osn_transform_identity();
    for (int i = c->count; i-- > 0;) {
        const osn_flat_bone *bone = &m->rig.bones[c->bones[i]];
        pose = osn_flat_bone_inherit(bone, &pose,
                                     osn_flat_bone_local(bone, m->tracks[c->bones[i]], time));
    }
    return pose;
}

static osn_vec3 root_at(const mover *m, float time) {
    return pose_chain(m, &m->root, time).position;
}

static void read_clip(mover *m, const osn_animation *clip) {
    for (int bone = 0; bone < m->rig.count; bone++) {
        const osn_track *track = osn_animation_find_track(clip, OSN_TRACK_NODE, bone);
        m->tracks[bone] = track && track->key_count ? track : NULL;
    }
}

/* How far a bone's own keys take it from its binding place, over the ground. */
static float travel_of(const mover *m, int bone) {
    int parent = m->rig.bones[bone].parent;
    osn_transform space =
        parent == OSN_NO_BONE ? osn_transform_identity() : m->rig.bones[parent].model;
    space.position = osn_vec3_make(0, 0, 0);
    float most = 0;
    for (size_t k = 0; m->tracks[bone] && k < m->tracks[bone]->key_count; k++) {
        osn_vec3 offset = osn_track_transform_keys(m->tracks[bone])[k].offset.position;
        most = fmaxf(most, osn_vec3_length(level(m, osn_transform_point(&space, offset))));
    }
    return most > LEAST_TRAVEL * m->rig.size ? most : 0;
}

/* A candidate holds over half of the largest tree. The scratch chain's array counts the bones. */
static int guess_root(const mover *m) {
    int *sizes = m->scratch.bones, top = m->rig.order[0];
    osn_flat_rig_count_below(&m->rig, sizes);
    for (int bone = 0; bone < m->rig.count; bone++)
        top = sizes[bone] > sizes[top] ? bone : top;
    int root = top;
    float most = 0;
    for (int i = 0; i < m->rig.count; i++) {
        int bone = m->rig.order[i];
        float travel = 2 * sizes[bone] > sizes[top] ? travel_of(m, bone) : 0;
        if (travel > most) {
            most = travel;
            root = bone;
        }
    }
    return root;
}

/* Takes the root's topmost travelling ancestor, or the root itself. Of the bones that do not follow
 * that one, a constant movement takes all, and a growing one those that travel along, such as the
 * targets of the feet. */
static void choose_moved(mover *m, bool all) {
    enum { OPEN, ABOVE, COVERED };
    int top = m->root.count - 1, *states = m->scratch.bones;
    while (top > 0 && travel_of(m, m->root.bones[top]) == 0)
        top--;
    for (int bone = 0; bone < m->rig.count; bone++)
        states[bone] = OPEN;
    for (int i = top + 1; i < m->root.count; i++)
        states[m->root.bones[i]] = ABOVE;
    for (int i = 0; i < m->rig.count; i++) {
        int bone = m->rig.order[i], parent = m->rig.bones[bone].parent;
        bool covered = parent != OSN_NO_BONE && states[parent] == COVERED;
        m->moved[bone] = !covered && states[bone] == OPEN &&
                         (all || bone == m->root.bones[top] || travel_of(m, bone) > 0);
        if (covered || m->moved[bone])
            states[bone] = COVERED;
    }
}

static bool add_key_times(const mover *m, const chain *c, osn_times *times, osn_error *error) {
    for (int i = 0; i < c->count; i++)
        if (!osn_times_add_keys(times, &m->tracks[c->bones[i]], 1, m->rig.env, error))
            return false;
    return true;
}

static osn_transform move_key(const mover *m, int bone, const movement *move, float time) {
    const osn_flat_bone *flat = &m->rig.bones[bone];
    osn_transform key = m->tracks[bone] ? osn_track_sample_transform(m->tracks[bone], time)
                                        : osn_transform_identity();
    osn_transform parent = pose_chain(m, &m->scratch, time);
    osn_vec3 arm = osn_vec3_sub(
        osn_transform_point(&parent, osn_vec3_add(flat->binding.position, key.position)),
        move->pivot);
    osn_vec3 shift = move->pinned ? level(m, osn_vec3_sub(move->pivot, root_at(m, time)))
                                  : osn_vec3_add(move->shift, osn_vec3_scale(move->velocity, time));
    shift = osn_vec3_add(shift, osn_vec3_sub(osn_quat_rotate(move->rotation, arm), arm));
    key.position = osn_vec3_add(
        key.position,
        osn_vec3_div(osn_quat_rotate(osn_quat_conjugate(parent.orientation), shift), parent.scale));
    osn_quat axes = osn_quat_mul(parent.orientation, flat->binding.orientation);
    osn_quat r = move->rotation;
    osn_vec3 axis = osn_quat_rotate(osn_quat_conjugate(axes), osn_vec3_make(r.x, r.y, r.z));
    key.orientation = osn_quat_mul(osn_quat_make(r.w, axis.x, axis.y, axis.z), key.orientation);
    return key;
}

static bool move_bone(mover *m, osn_animation *copy, int bone, const movement *move,
                      osn_error *error) {
    osn_times times = {0};
    osn_track *out = osn_animation_find_track(copy, OSN_TRACK_NODE, bone);
    find_chain(m, m->rig.bones[bone].parent, &m->scratch);
    bool ok = (out || (out = osn_animation_add_track(copy, OSN_TRACK_NODE, bone, error))) &&
              osn_times_add_keys(&times, &m->tracks[bone], 1, m->rig.env, error) &&
              add_key_times(m, &m->scratch, &times, error) &&
              (!move->pinned || add_key_times(m, &m->root, &times, error)) &&
              osn_times_finish(&times, m->length, false, m->rig.env, error);
    if (ok)
        osn_track_remove_keys(out, 0, SIZE_MAX);
    for (size_t i = 0; ok && i < times.count; i++) {
        osn_transform_key key = {times.items[i], move_key(m, bone, move, times.items[i])};
        ok = osn_track_add_transform_keys(out, &key, 1, error);
    }
    osn_free(m->rig.env, times.items);
    return ok;
}

static bool move_all(mover *m, osn_animation *copy, const movement *move, osn_error *error) {
    for (int bone = 0; bone < m->rig.count; bone++)
        if (m->moved[bone] && !move_bone(m, copy, bone, move, error))
            return false;
    return true;
}

/* The movement that cancels the root's steady travel. */
static movement cancel_travel(const mover *m, const char *name) {
    osn_vec3 start = root_at(m, 0), way = osn_vec3_sub(root_at(m, m->length), start);
    float rise = fabsf(osn_vec3_dot(way, m->up));
    if (rise > m->rig.size / 2 && rise > 2 * osn_vec3_length(level(m, way)))
        osn_warn(m->rig.env,
                 "animation '%s' travels mostly along the up axis, and keeps that; is another "
                 "axis up?",
                 name);
    return (movement){.rotation = osn_quat_identity(),
                      .pivot = start,
                      .velocity =
                          osn_vec3_scale(level(m, way), m->length > 0 ? -1 / m->length : 0)};
}

static float most_sway(const mover *m, const movement *move) {
    float most = 0;
    for (int i = 0; i < m->root.count; i++) {
        const osn_track *track = m->tracks[m->root.bones[i]];
        for (size_t k = 0; track && k < track->key_count; k++) {
            float time = fminf(fmaxf(osn_track_key_time(track, k), 0), m->length);
            osn_vec3 place = osn_vec3_add(root_at(m, time), osn_vec3_scale(move->velocity, time));
            most = fmaxf(most, osn_vec3_length(level(m, osn_vec3_sub(place, move->pivot))));
        }
    }
    return most;
}

static bool remove_travel(mover *m, osn_animation *copy, osn_sway sway, osn_error *error) {
    movement move = cancel_travel(m, copy->name);
    float most = most_sway(m, &move);
    move.pinned = most > 0 && (sway == OSN_SWAY_DROP ||
                               (sway == OSN_SWAY_AUTO && most > MOST_SWAY * m->rig.size));
    return (!move.pinned && osn_vec3_length(move.velocity) == 0) || move_all(m, copy, &move, error);
}

/* Closes the loop in place, and then gives the travel back. */
static bool close_loop(mover *m, osn_animation *copy, float blend, osn_error *error) {
    movement move = cancel_travel(m, copy->name);
    if (osn_vec3_length(move.velocity) == 0)
        return osn_loop_close(copy, blend, error);
    if (!move_all(m, copy, &move, error) || !osn_loop_close(copy, blend, error))
        return false;
    osn_animation *closed = osn_animation_clone(copy, NULL, error);
    if (!closed)
        return false;
    read_clip(m, closed);
    move.velocity = osn_vec3_scale(move.velocity, -1);
    bool ok = move_all(m, copy, &move, error);
    osn_animation_destroy(closed);
    return ok;
}

static bool edit_clip(mover *m, osn_animation *copy, const request *r, osn_error *error) {
    int root =
        r->options.root ? osn_skeleton_find_bone(r->skeleton, r->options.root) : guess_root(m);
    if (root == OSN_NO_BONE)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "there is no bone '%s'", r->options.root);
    find_chain(m, root, &m->root);
    choose_moved(m, r->edit == RECENTRE || r->edit == ROTATE);
    if (r->edit == REMOVE_TRAVEL)
        return remove_travel(m, copy, r->options.sway, error);
    if (r->edit == CLOSE_LOOP)
        return close_loop(m, copy, r->amount, error);
    movement move = {.rotation = osn_quat_identity(), .pivot = root_at(m, 0)};
    if (r->edit == ROTATE)
        move.rotation = osn_quat_from_axis_angle(m->up, r->amount);
    else
        move.shift = osn_vec3_scale(level(m, move.pivot), -1);
    return move_all(m, copy, &move, error);
}

static bool apply(osn_animation *copy, const osn_animation *before, const void *user,
                  osn_error *error) {
    const request *r = user;
    const osn_env *env = &r->skeleton->env;
    size_t count = r->skeleton->bone_count;
    mover m = {.up = osn_vec3_normalise(r->options.up), .length = before->length};
    if (osn_vec3_length(m.up) == 0)
        m.up = osn_vec3_make(0, 1, 0);
    bool ok = osn_flat_rig_init(&m.rig, r->skeleton, 0, env, error) &&
              (m.tracks = osn_alloc(env, count, sizeof *m.tracks, error)) &&
              (m.moved = osn_alloc(env, count, sizeof *m.moved, error)) &&
              (m.root.bones = osn_alloc(env, count, sizeof(int), error)) &&
              (m.scratch.bones = osn_alloc(env, count, sizeof(int), error));
    if (ok && count > 0) {
        read_clip(&m, before);
        ok = edit_clip(&m, copy, r, error);
    }
    osn_free(env, m.tracks);
    osn_free(env, m.moved);
    osn_free(env, m.root.bones);
    osn_free(env, m.scratch.bones);
    osn_flat_rig_free(&m.rig);
    return ok;
}

static bool change_travel(osn_skeleton *skeleton, const char *name, travel_edit edit, float amount,
                          const osn_travel_options *options, osn_error *error) {
    request r = {skeleton, edit, amount, options ? *options : (osn_travel_options){0}};
    if (!isfinite(amount) || !isfinite(osn_vec3_length(r.options.up)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the angle, blend and up axis must be finite");
    if ((unsigned)r.options.sway > OSN_SWAY_DROP)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "unknown rule for the sway");
    osn_animation *clip = osn_skeleton_own_clip(skeleton, name, error);
    return clip && osn_animation_check_length(clip, "moved", error) &&
           (edit != ROTATE || osn_skeleton_check_inheritance(skeleton, error)) &&
           osn_animation_change(clip, &(osn_change){.apply = apply, .absolute = true, .user = &r},
                                error);
}

bool osn_skeleton_remove_travel(osn_skeleton *skeleton, const char *name,
                                const osn_travel_options *options, osn_error *error) {
    return change_travel(skeleton, name, REMOVE_TRAVEL, 0, options, error);
}

bool osn_skeleton_recentre_clip(osn_skeleton *skeleton, const char *name,
                                const osn_travel_options *options, osn_error *error) {
    return change_travel(skeleton, name, RECENTRE, 0, options, error);
}

bool osn_skeleton_rotate_clip(osn_skeleton *skeleton, const char *name, float angle,
                              const osn_travel_options *options, osn_error *error) {
    return change_travel(skeleton, name, ROTATE, angle, options, error);
}

bool osn_skeleton_close_loop(osn_skeleton *skeleton, const char *name, float blend,
                             const osn_travel_options *options, osn_error *error) {
    return change_travel(skeleton, name, CLOSE_LOOP, blend, options, error);
}

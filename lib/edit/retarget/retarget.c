/* Each matched bone rotates in model space as its source does, so neither the bones' own axes nor
 * extra joints in either rig matter. */
#include "edit/retarget/retarget.h"

#include "base/report.h"
#include "edit/clip/staging.h"
#include "edit/reduce/reduce.h"
#include "edit/retarget/planting.h"
#include "model/node/node.h"

#include <math.h>

/* The most that a chain rotates between two samples, and the error allowed in dropping samples
 * again, as a share of the target's size. */
static const float ROTATION_STEP = 0.1f, KEY_TOLERANCE = 2e-4f;

typedef struct target_bone {
    osn_transform local;
    osn_transform rest; /* what the clip's keys are offsets from */
    osn_track *track;
} target_bone;

typedef struct retargeting {
    const osn_skeleton *source;
    osn_rig_fit fit;
    osn_transform *from, *to; /* model-space poses */
    int *last_moved;          /* for each source bone, the nearest with a track from itself up */
    target_bone *targets;
    osn_vec3 hips_shift; /* what planting adds to the pose in hand */
    osn_quat leg_rotations[OSN_LEG_SEGMENTS + 1];
    size_t tracks_made, clips_made;
} retargeting;

static osn_vec3 travelled(const retargeting *r, int bone) {
    const osn_rig_fit *fit = &r->fit;
    int source = fit->joints[bone].source;
    osn_vec3 way = osn_vec3_sub(r->from[source].position, fit->from.bones[source].model.position);
    way = osn_vec3_scale(osn_quat_rotate(fit->facing, way), fit->travel_scale);
    if (bone == fit->hips)
        way = osn_vec3_add(way, osn_vec3_add(fit->lift, r->hips_shift));
    return osn_vec3_add(fit->to.bones[bone].model.position, way);
}

static osn_quat rotated(const retargeting *r, int bone) {
    const osn_joint_fit *joint = &r->fit.joints[bone];
    osn_quat copied =
        osn_quat_mul(osn_quat_mul(r->fit.facing, r->from[joint->source].orientation), joint->axes);
    return osn_quat_normalise(osn_quat_mul(r->leg_rotations[joint->segment], copied));
}

static osn_vec3 carried(const retargeting *r, int bone) {
    int carrier = r->fit.joints[bone].carrier;
    const osn_transform *rest = &r->fit.to.bones[carrier].model;
    osn_quat rotation = osn_quat_mul(rotated(r, carrier), osn_quat_conjugate(rest->orientation));
    osn_vec3 offset = osn_vec3_sub(r->fit.to.bones[bone].model.position, rest->position);
    /* The hips may come later in the order. */
    osn_vec3 start = carrier == r->fit.hips ? travelled(r, carrier) : r->to[carrier].position;
    return osn_vec3_add(start, osn_quat_rotate(rotation, offset));
}

/* A translation key, from the source parent's space to the target parent's. */
static osn_vec3 shifted(const osn_rig_fit *fit, int bone, osn_vec3 shift) {
    int parent = fit->to.bones[bone].parent;
    const osn_joint_fit *above = &fit->joints[parent];
    shift = osn_vec3_mul(shift, fit->from.bones[above->source].model.scale);
    shift =
        osn_vec3_scale(osn_quat_rotate(osn_quat_conjugate(above->axes), shift), fit->size_ratio);
    return osn_vec3_div(shift, fit->to.bones[parent].model.scale);
}

/* Each of the target bone's axes takes the scale that lies along it. */
static osn_vec3 scaled(osn_quat axes, osn_vec3 scale) {
    osn_vec3 excess = osn_vec3_sub(scale, osn_vec3_make(1, 1, 1));
    osn_vec3 x = osn_quat_rotate(axes, osn_vec3_make(1, 0, 0));
    osn_vec3 y = osn_quat_rotate(axes, osn_vec3_make(0, 1, 0));
    osn_vec3 z = osn_quat_rotate(axes, osn_vec3_make(0, 0, 1));
    return osn_vec3_make(1 + osn_vec3_dot(osn_vec3_mul(x, x), excess),
                         1 + osn_vec3_dot(osn_vec3_mul(y, y), excess),
                         1 + osn_vec3_dot(osn_vec3_mul(z, z), excess));
}

static osn_transform follow(const retargeting *r, int bone, const osn_transform *parent,
                            osn_transform key) {
    const osn_joint_fit *joint = &r->fit.joints[bone];
    const osn_flat_bone *flat = &r->fit.to.bones[bone];
    osn_transform local = {{0, 0, 0}, rotated(r, bone), {1, 1, 1}};
    if (joint->placement == OSN_PLACE_TRAVELS)
        local.position = travelled(r, bone);
    else if (joint->placement == OSN_PLACE_CARRIED)
        local.position = carried(r, bone);
    if (parent)
        local = osn_disinherit(parent, &local, flat->inherits_orientation, flat->inherits_scale);
    if (joint->placement == OSN_PLACE_BOUND)
        local.position = flat->binding.position;
    else if (joint->placement == OSN_PLACE_SHIFTED)
        local.position = osn_vec3_add(flat->binding.position, shifted(&r->fit, bone, key.position));
    local.scale = osn_vec3_mul(flat->binding.scale, scaled(joint->axes, key.scale));
    return local;
}

static void follow_all(retargeting *r, const osn_track *const *tracks, float time) {
    const osn_rig_fit *fit = &r->fit;
    for (int at = 0; at < fit->to.count; at++) {
        int bone = fit->to.order[at], source = fit->joints[bone].source;
        const osn_flat_bone *flat = &fit->to.bones[bone];
        const osn_transform *parent = flat->parent == OSN_NO_BONE ? NULL : &r->to[flat->parent];
        osn_transform key = tracks && source != OSN_NO_BONE && tracks[source]
                                ? osn_track_sample_transform(tracks[source], time)
                                : osn_transform_identity();
        r->targets[bone].local =
            source == OSN_NO_BONE ? flat->binding : follow(r, bone, parent, key);
        r->to[bone] = osn_flat_bone_inherit(flat, parent, r->targets[bone].local);
    }
}

/* Poses the target as the source is at `time`; with NULL `tracks`, as in its bind pose.
 * `planted` may be NULL. */
static void pose(retargeting *r, const osn_track *const *tracks, float time,
                 const osn_plant_frame *planted) {
    const osn_rig_fit *fit = &r->fit;
    if (tracks)
        osn_flat_rig_pose(&fit->from, tracks, time, r->from);
    for (int at = 0; !tracks && at < fit->from.count; at++) {
        const osn_flat_bone *flat = &fit->from.bones[fit->from.order[at]];
        r->from[fit->from.order[at]] = osn_flat_bone_inherit(
            flat, flat->parent == OSN_NO_BONE ? NULL : &r->from[flat->parent], flat->binding);
    }
    r->hips_shift = planted ? planted->hips_shift : osn_vec3_make(0, 0, 0);
    for (int segment = 0; segment <= OSN_NO_SEGMENT; segment++)
        r->leg_rotations[segment] = osn_quat_identity();
    for (int round = 0; round < (planted ? 2 : 1); round++) {
        if (round)
            osn_plant_bend_legs(fit, planted, r->to, r->leg_rotations);
        follow_all(r, tracks, time);
        if (fit->has_loose_foot)
            follow_all(r, tracks, time);
    }
}

/* For a clip whose `last_moved` is known. An additive clip has no ground of its own. */
static bool plants_feet(const retargeting *r, const osn_flat_clip *clip) {
    const osn_retarget_leg *legs = r->fit.source_legs;
    return r->fit.plants_feet && !clip->additive &&
           (r->last_moved[legs[0].foot] != OSN_NO_BONE ||
            r->last_moved[legs[1].foot] != OSN_NO_BONE);
}

static bool moves_in_planting(const osn_rig_fit *fit, int bone) {
    const osn_joint_fit *joint = &fit->joints[bone];
    for (int side = 0; side < 2; side++)
        if (bone == fit->legs[side].thigh || bone == fit->legs[side].shin ||
            bone == fit->legs[side].foot || bone == fit->legs[side].toe)
            return true;
    return bone == fit->hips ||
           (joint->placement == OSN_PLACE_CARRIED && joint->carrier == fit->hips &&
            !osn_hangs_from(&fit->to, bone, fit->hips));
}

/* A bone gets a track only if the clip moves it against the bone above, so that a clip for half
 * the body stays one. */
static bool add_tracks(retargeting *r, const osn_flat_clip *clip, osn_animation *animation,
                       osn_error *error) {
    const osn_rig_fit *fit = &r->fit;
    for (int at = 0; at < fit->from.count; at++) {
        int bone = fit->from.order[at], parent = fit->from.bones[bone].parent;
        int above = parent == OSN_NO_BONE ? OSN_NO_BONE : r->last_moved[parent];
        r->last_moved[bone] = clip->tracks[bone] ? bone : above;
    }
    pose(r, NULL, 0, NULL);
    bool plants = plants_feet(r, clip);
    for (int bone = 0; bone < fit->to.count; bone++) {
        const osn_joint_fit *joint = &fit->joints[bone];
        target_bone *target = &r->targets[bone];
        /* An additive clip goes on top of another, which has aligned the limbs already. */
        target->rest = clip->additive ? target->local : fit->to.bones[bone].binding;
        target->track = NULL;
        int above =
            joint->source_above == OSN_NO_BONE ? OSN_NO_BONE : r->last_moved[joint->source_above];
        if (joint->source == OSN_NO_BONE ||
            (r->last_moved[joint->source] == above && !(plants && moves_in_planting(fit, bone))))
            continue;
        if (!(target->track = osn_animation_add_track(animation, OSN_TRACK_NODE, bone, error)))
            return false;
        r->tracks_made++;
    }
    return true;
}

static bool add_key(const target_bone *bone, float time, osn_error *error) {
    const osn_transform *rest = &bone->rest, *local = &bone->local;
    osn_quat q =
        osn_quat_normalise(osn_quat_mul(osn_quat_conjugate(rest->orientation), local->orientation));
    /* Neighbouring keys share a sign, which splines need. */
    size_t count = bone->track->key_count;
    osn_quat last = count ? osn_track_transform_keys(bone->track)[count - 1].offset.orientation
                          : osn_quat_identity();
    if (osn_quat_dot(q, last) < 0)
        q = osn_quat_make(-q.w, -q.x, -q.y, -q.z);
    osn_transform_key key = {time,
                             {osn_vec3_sub(local->position, rest->position), q,
                              osn_vec3_div(local->scale, rest->scale)}};
    return osn_track_add_transform_keys(bone->track, &key, 1, error);
}

static bool choose_times(const retargeting *r, const osn_flat_clip *clip, osn_times *times,
                         osn_error *error) {
    const osn_flat_rig *from = &r->fit.from;
    const osn_flat_rig *larger = from->count > r->fit.to.count ? from : &r->fit.to;
    int least = clip->animation->modes.interpolation == OSN_INTERPOLATION_LINEAR ? 1 : 8;
    if (!osn_times_add_keys(times, clip->tracks, clip->bone_count, from->env, error) ||
        !osn_times_finish(times, clip->animation->length, true, from->env, error) ||
        (osn_times_affordable(times, larger) &&
         !osn_times_subdivide(times, from, clip->tracks, ROTATION_STEP, least, error)))
        return false;
    if (osn_times_affordable(times, larger))
        return true;
    size_t count = osn_pose_budget(times->keys) / (size_t)larger->count;
    osn_warn(from->env, "%s: animation '%s' has too many key times, and is sampled at %zu of %zu",
             r->source->name, clip->animation->name, count, times->count);
    for (size_t i = 0; i < count; i++)
        times->items[i] = times->items[(uint64_t)i * (times->count - 1) / (count - 1)];
    times->count = count;
    return true;
}

/* Leaves `frames` NULL for a clip that needs no planting. */
static bool plan_feet(retargeting *r, const osn_flat_clip *clip, const osn_times *times,
                      osn_plant_frame **frames, osn_error *error) {
    if (!plants_feet(r, clip))
        return true;
    if (!(*frames = osn_alloc(r->fit.to.env, times->count, sizeof **frames, error)))
        return false;
    for (size_t i = 0; i < times->count; i++) {
        pose(r, clip->tracks, times->items[i], NULL);
        (*frames)[i] = osn_plant_read(&r->fit, times->items[i], r->from, r->to);
    }
    osn_plant_plan(&r->fit, *frames, times->count);
    return true;
}

static bool retarget_clip(void *user, const osn_playable *source, osn_animation *animation,
                          osn_error *error) {
    retargeting *r = user;
    const osn_flat_rig *to = &r->fit.to;
    osn_flat_clip clip;
    osn_times times = {0};
    osn_plant_frame *frames = NULL;
    bool ok = osn_flat_clip_init(&clip, r->source, source, to->env, error) &&
              add_tracks(r, &clip, animation, error) && choose_times(r, &clip, &times, error) &&
              plan_feet(r, &clip, &times, &frames, error);
    for (size_t i = 0; ok && i < times.count; i++) {
        pose(r, clip.tracks, times.items[i], frames ? &frames[i] : NULL);
        for (size_t t = 0; ok && t < animation->track_count; t++)
            ok = add_key(&r->targets[animation->tracks[t]->handle], times.items[i], error);
    }
    osn_free(to->env, frames);
    osn_free(to->env, times.items);
    osn_flat_clip_free(&clip);
    r->clips_made++;
    animation->modes.interpolation = OSN_INTERPOLATION_LINEAR;
    return ok && osn_thin_in_place(animation, to, KEY_TOLERANCE * to->size, error);
}

static bool retarget(retargeting *r, osn_staging *staging, osn_error *error) {
    const osn_env *env = r->fit.to.env;
    size_t from = (size_t)r->fit.from.count, to = (size_t)r->fit.to.count;
    if (!(r->from = osn_alloc(env, from, sizeof *r->from, error)) ||
        !(r->to = osn_alloc_zero(env, to, sizeof *r->to, error)) ||
        !(r->last_moved = osn_alloc(env, from, sizeof *r->last_moved, error)) ||
        !(r->targets = osn_alloc(env, to, sizeof *r->targets, error)))
        return false;
    bool ok = osn_staging_build_from(staging, r->source, retarget_clip, r, error);
    return ok && (r->tracks_made || !r->clips_made ||
                  osn_fail(error, OSN_ERROR_NOT_FOUND,
                           "%s: none of its animated bones matches a bone of the target; a map can "
                           "pair them",
                           r->source->name));
}

bool osn_skeleton_retarget_for_mesh(osn_skeleton *target, const osn_mesh *mesh,
                                    const osn_skeleton *source, const osn_retarget_options *options,
                                    osn_error *error) {
    osn_retarget_options chosen = options ? *options : (osn_retarget_options){0};
    if (!(chosen.travel_scale >= 0 && isfinite(chosen.travel_scale)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the travel scale must be finite, from 0 up");
    retargeting r = {.source = source};
    osn_staging staging = {.target = &target->animations,
                           .choice = chosen.clips,
                           .source_name = source->name,
                           .progress = chosen.progress,
                           .progress_user = chosen.progress_user};
    bool ok = osn_rig_fit_init(&r.fit, target, mesh, source, &chosen, error) &&
              retarget(&r, &staging, error);
    void *blocks[] = {r.from, r.to, r.last_moved, r.targets};
    for (size_t i = 0; i < OSN_COUNT_OF(blocks); i++)
        osn_free(&target->env, blocks[i]);
    osn_rig_fit_free(&r.fit);
    return osn_staging_end(&staging, ok);
}

bool osn_skeleton_retarget(osn_skeleton *target, const osn_skeleton *source,
                           const osn_retarget_options *options, osn_error *error) {
    return osn_skeleton_retarget_for_mesh(target, NULL, source, options, error);
}

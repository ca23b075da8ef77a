#include "base/report.h"
#include "edit/clip/flat_rig.h"
#include "edit/clip/staging.h"
#include "edit/fit/rig_match.h"
#include "edit/retarget/bone_map.h"
#include "model/node/node.h"

typedef struct merging {
    osn_skeleton *target;
    const osn_skeleton *source;
    osn_merge_options options;
    osn_staging staging;
    int *handles;          /* for each source bone */
    osn_transform *deltas; /* the key that takes its match to the source's bind pose */
    bool corrects;         /* some delta is not the identity */
    bool *dropped;         /* it has a track but no match */
    size_t tracks_taken, tracks_dropped;
    /* The source is the target's own rig with other axes, as it comes from an editor. Its local
     * transforms would then twist the target's mesh, so motion passes through `match`. */
    bool other_axes;
    osn_rig_match match;
} merging;

/* Below this, two bind poses differ by no more than a trip through text does. */
static bool is_noise(const osn_transform *delta, const osn_transform *binding) {
    const float noise = 1e-5f;
    osn_transform identity = osn_transform_identity();
    return osn_vec3_largest(delta->position) <= noise * osn_vec3_largest(binding->position) &&
           osn_vec3_largest(osn_vec3_sub(delta->scale, identity.scale)) <= noise &&
           osn_quat_angle(delta->orientation, identity.orientation) <= noise;
}

static bool differs(const merging *m, int bone) {
    osn_transform binding = osn_skeleton_binding(m->source, bone);
    return !is_noise(&m->deltas[bone], &binding);
}

static void find_deltas(merging *m) {
    for (int bone = 0; bone < osn_skeleton_bone_count(m->source); bone++) {
        m->deltas[bone] = osn_transform_identity();
        if (m->handles[bone] == OSN_NO_BONE || m->options.fix == OSN_FIX_NO_BONES)
            continue;
        osn_transform from = osn_skeleton_binding(m->source, bone);
        osn_transform to = osn_skeleton_binding(m->target, m->handles[bone]);
        m->deltas[bone] =
            (osn_transform){osn_vec3_sub(from.position, to.position),
                            osn_quat_mul(osn_quat_conjugate(osn_quat_normalise(to.orientation)),
                                         osn_quat_normalise(from.orientation)),
                            osn_vec3_div(from.scale, to.scale)};
        /* Nothing can scale a flattened axis, and no key need try. */
        if (to.scale.x == 0 || to.scale.y == 0 || to.scale.z == 0)
            m->deltas[bone].scale = osn_vec3_make(1, 1, 1);
        m->corrects |= differs(m, bone);
    }
}

static bool is_addable(const merging *m, int bone) {
    return m->handles[bone] == OSN_NO_BONE &&
           !(m->other_axes && m->match.handles[bone] != OSN_NO_BONE) &&
           !osn_bone_map_names(m->options.map, osn_skeleton_bone_name(m->source, bone));
}

/* In order of handle, so that a target which is the start of the source keeps its numbering. */
static bool add_bones(merging *m, osn_error *error) {
    int count = osn_skeleton_bone_count(m->source), first_new = osn_skeleton_bone_count(m->target);
    for (int bone = 0; bone < count; bone++) {
        if (!is_addable(m, bone))
            continue;
        osn_transform binding = osn_skeleton_binding(m->source, bone);
        m->handles[bone] = osn_skeleton_add_bone(m->target, osn_skeleton_bone_name(m->source, bone),
                                                 OSN_NO_BONE, &binding, error);
        if (m->handles[bone] == OSN_NO_BONE)
            return false;
    }
    for (const osn_node *at = NULL; (at = osn_skeleton_next_bone(m->source, at));) {
        int parent = osn_skeleton_bone_parent(m->source, at->handle);
        if (m->handles[at->handle] >= first_new && parent != OSN_NO_BONE &&
            !osn_skeleton_set_parent(m->target, m->handles[at->handle], m->handles[parent], error))
            return false;
    }
    return true;
}

static bool compare_axes(merging *m, osn_error *error) {
    if (m->options.fix == OSN_FIX_NO_BONES || m->source == m->target)
        return true;
    if (!osn_rig_match_init(&m->match, m->source, m->target, &m->target->env, error))
        return false;
    for (int bone = 0; bone < m->match.from.count; bone++)
        if (m->handles[bone] != OSN_NO_BONE)
            osn_rig_match_pair(&m->match, bone, m->handles[bone]);
    if (!osn_rig_match_align(&m->match, error))
        return false;
    osn_rig_match_scale_joints(&m->match, m->source);
    m->other_axes = osn_rig_match_has_other_axes(&m->match);
    return true;
}

/* Gives the added bones their places in the target's axes. */
static bool place_added_bones(merging *m, osn_error *error) {
    osn_rig_match *match = &m->match;
    int first_new = match->to.count;
    if (!osn_rig_match_reload(match, m->target, error))
        return false;
    for (int i = 0; i < match->from.count; i++) {
        int bone = match->from.order[i], handle = m->handles[bone];
        if (handle < first_new)
            continue;
        osn_flat_bone *added = &match->to.bones[handle];
        added->model = added->parent == OSN_NO_BONE ? osn_transform_identity()
                                                    : match->to.bones[added->parent].model;
        added->binding = osn_rig_match_place(match, bone, &added->model);
        osn_skeleton_set_binding(m->target, handle, &added->binding);
        osn_rig_match_pair(match, bone, handle);
    }
    return true;
}

static void take_back_bones(osn_skeleton *skeleton, size_t count) {
    for (size_t i = count; i < skeleton->bone_count; i++)
        osn_names_remove(&skeleton->bone_names, skeleton->bones[i]->name);
    while (skeleton->bone_count > count)
        osn_node_free(skeleton->bones[--skeleton->bone_count]);
}

static bool copy_track(osn_animation *animation, int handle, const osn_track *source,
                       const osn_transform *delta, osn_error *error) {
    osn_track *track = osn_animation_add_track(animation, source->kind, handle, error);
    if (!track || !osn_track_copy_contents(track, source, error))
        return false;
    track->node = NULL;
    for (size_t i = 0; delta && i < track->key_count; i++) {
        const osn_transform *old = &osn_track_transform_keys(source)[i].offset;
        osn_transform key = {osn_vec3_add(delta->position, old->position),
                             osn_quat_mul(delta->orientation, old->orientation),
                             osn_vec3_mul(delta->scale, old->scale)};
        if (!osn_track_set_transform(track, i, &key))
            return osn_fail(error, OSN_ERROR_LIMIT, "animation '%s': a corrected key is too large",
                            animation->name);
    }
    return true;
}

static bool add_still_track(osn_animation *animation, int handle, const osn_transform *delta,
                            osn_error *error) {
    osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, handle, error);
    return track && osn_track_add_transform_keys(track, &(osn_transform_key){0, *delta}, 1, error);
}

static bool merge_bone(merging *m, int bone, const osn_track *track, bool additive,
                       osn_animation *animation, osn_error *error) {
    int handle = m->handles[bone];
    if (handle == OSN_NO_BONE) {
        bool left_out = osn_bone_map_names(m->options.map, osn_skeleton_bone_name(m->source, bone));
        m->dropped[bone] |= track && !left_out;
        m->tracks_dropped += track != NULL;
        return true;
    }
    const osn_transform *delta =
        m->corrects && !additive && differs(m, bone) ? &m->deltas[bone] : NULL;
    m->tracks_taken += track != NULL;
    if (track)
        return copy_track(animation, handle, track, delta, error);
    return !delta || m->options.fix != OSN_FIX_ALL_BONES ||
           add_still_track(animation, handle, delta, error);
}

/* A base key frame comes along if it will mean the same; otherwise it is worked into the keys. */
static bool keeps_base(const merging *m, const osn_playable *source) {
    const osn_animation *base = osn_animation_base(source->animation);
    return base && source->owner == m->source &&
           (base == source->animation ||
            (!m->corrects && !base->base_name && osn_staging_takes(&m->staging, base->name)));
}

static bool convert_clip(merging *m, const osn_flat_clip *clip, osn_animation *animation,
                         osn_error *error) {
    for (int bone = 0; bone < m->match.from.count; bone++)
        m->dropped[bone] |=
            is_addable(m, bone) && osn_rig_match_moves(&m->match, clip->tracks[bone]);
    return osn_rig_match_convert(&m->match, clip, animation, error);
}

static bool merge_clip(void *user, const osn_playable *source, osn_animation *animation,
                       osn_error *error) {
    merging *m = user;
    const osn_animation *original = source->animation;
    bool keep_base = !m->other_axes && keeps_base(m, source);
    osn_flat_clip clip;
    bool ok = osn_flat_clip_init(&clip, m->source, source, &m->target->env, error);
    ok = ok && (!m->other_axes || convert_clip(m, &clip, animation, error));
    for (int bone = 0; ok && !m->other_axes && bone < (int)clip.bone_count; bone++) {
        const osn_track *track = clip.tracks[bone];
        if (track && keep_base)
            track = osn_animation_find_track(original, OSN_TRACK_NODE, bone);
        ok = merge_bone(m, bone, track, clip.additive, animation, error);
    }
    osn_flat_clip_free(&clip);
    for (size_t i = 0; ok && i < original->track_count; i++)
        if (original->tracks[i]->kind != OSN_TRACK_NODE)
            ok = copy_track(animation, original->tracks[i]->handle, original->tracks[i], NULL,
                            error);
    return ok && (!keep_base || osn_staging_copy_base(&m->staging, animation, original, error));
}

static bool hangs_elsewhere(const merging *m, int bone) {
    if (m->handles[bone] == OSN_NO_BONE)
        return false;
    int parent = osn_skeleton_bone_parent(m->source, bone);
    int other = osn_skeleton_bone_parent(m->target, m->handles[bone]);
    return parent == OSN_NO_BONE ? other != OSN_NO_BONE
                                 : other == OSN_NO_BONE || m->handles[parent] != other;
}

/* Whether the bone lies in quite another direction from its parent, which no pose brings about. */
static bool points_elsewhere(const merging *m, int bone) {
    if (!m->match.env || m->handles[bone] == OSN_NO_BONE || hangs_elsewhere(m, bone))
        return false;
    const osn_flat_bone *from = &m->match.from.bones[bone];
    osn_vec3 own = osn_skeleton_binding(m->target, m->handles[bone]).position;
    if (from->parent == OSN_NO_BONE || m->match.from.bones[from->parent].parent == OSN_NO_BONE)
        return false; /* hips move freely below a root */
    osn_vec3 arm =
        osn_vec3_sub(from->model.position, m->match.from.bones[from->parent].model.position);
    return osn_vec3_length(arm) > 0.05f * m->match.from.size &&
           osn_vec3_dot(own, from->binding.position) <
               0.3f * osn_vec3_length(own) * osn_vec3_length(from->binding.position);
}

static void warn(const merging *m) {
    size_t dropped = 0, moved = 0, twisted = 0;
    const char *first_dropped = NULL, *first_moved = NULL, *first_twisted = NULL;
    for (int bone = 0; bone < osn_skeleton_bone_count(m->source); bone++) {
        if (m->dropped[bone] && !dropped++)
            first_dropped = osn_skeleton_bone_name(m->source, bone);
        if (!m->other_axes && hangs_elsewhere(m, bone) && !moved++)
            first_moved = osn_skeleton_bone_name(m->source, bone);
        if (!m->other_axes && points_elsewhere(m, bone) && !twisted++)
            first_twisted =
                osn_skeleton_bone_name(m->source, osn_skeleton_bone_parent(m->source, bone));
    }
    if (twisted)
        osn_warn(&m->target->env,
                 "%s: it is another rig, with other axes at %zu joint(s), first '%s', so its clips "
                 "will twist the target's mesh; use retarget",
                 m->source->name, twisted, first_twisted);
    if (dropped)
        osn_warn(&m->target->env, "%s: left out the tracks of %zu unmatched bone(s), first '%s'",
                 m->source->name, dropped, first_dropped);
    if (moved)
        osn_warn(&m->target->env,
                 "%s: %zu bone(s) have another parent in the target, first '%s', so poses will "
                 "differ; retargeting allows for that",
                 m->source->name, moved, first_moved);
}

static bool merge(merging *m, osn_error *error) {
    const osn_env *env = &m->target->env;
    size_t bones = m->source->bone_count;
    if ((unsigned)m->options.fix > OSN_FIX_NO_BONES)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "unknown rule for bind poses");
    if (m->options.add_bones && m->source == m->target)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a skeleton cannot add bones from itself");
    if (!(m->handles = osn_alloc(env, bones, sizeof *m->handles, error)) ||
        !(m->deltas = osn_alloc(env, bones, sizeof *m->deltas, error)) ||
        !(m->dropped = osn_alloc_zero(env, bones, sizeof *m->dropped, error)) ||
        !osn_bone_map_resolve(m->options.map, m->options.match, m->target, m->source, m->handles,
                              error) ||
        !compare_axes(m, error) ||
        (m->options.add_bones &&
         (!add_bones(m, error) || (m->other_axes && !place_added_bones(m, error)))))
        return false;
    find_deltas(m);
    bool ok = osn_staging_build_from(&m->staging, m->source, merge_clip, m, error);
    if (ok && m->tracks_dropped && !m->tracks_taken)
        return osn_fail(error, OSN_ERROR_NOT_FOUND,
                        "%s: none of its animated bones matches a bone of %s", m->source->name,
                        m->target->name);
    if (ok)
        warn(m);
    return ok;
}

bool osn_skeleton_merge(osn_skeleton *target, const osn_skeleton *source,
                        const osn_merge_options *options, osn_error *error) {
    merging m = {.target = target, .source = source};
    if (options)
        m.options = *options;
    m.staging = (osn_staging){.target = &target->animations,
                              .choice = m.options.clips,
                              .source_name = source->name,
                              .progress = m.options.progress,
                              .progress_user = m.options.progress_user};
    size_t old_bones = target->bone_count;
    bool ok = osn_staging_end(&m.staging, merge(&m, error));
    if (!ok)
        take_back_bones(target, old_bones);
    osn_rig_match_free(&m.match);
    osn_free(&target->env, m.handles);
    osn_free(&target->env, m.deltas);
    osn_free(&target->env, m.dropped);
    return ok;
}

bool osn_skeleton_add_clip(osn_skeleton *target, const osn_skeleton *source, const char *name,
                           const char *new_name, const osn_bone_map *map, osn_error *error) {
    osn_merge_options options = {
        .clips = {.only = name, .name = new_name}, .map = map, .fix = OSN_FIX_TRACKED_BONES};
    return osn_skeleton_merge(target, source, &options, error);
}

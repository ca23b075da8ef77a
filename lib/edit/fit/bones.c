/* Which edited bones are the original's, which are new, and which are only an editor's helpers. */
#include "edit/fit/fit.h"

#include <string.h>

typedef struct edited_bone {
    bool weighted;
    bool above_match; /* some bone below it is the original's */
    bool has_children;
    bool in_rig; /* it hangs from one of the original's bones, or from the armature that has them */
    bool in_use; /* it or a bone below it has weights, moves, or lies off its parent */
    bool is_new;
    int anchor; /* the nearest bone at or above it that stays, or OSN_NO_BONE */
} edited_bone;

static const char *edited_name(const osn_fit *fit, int bone) {
    return osn_skeleton_bone_name(fit->edited.skeleton, bone);
}

static void pair_if_free(osn_fit *fit, int bone, size_t original) {
    osn_rig_match *match = &fit->match;
    if (original != OSN_ABSENT && match->handles[bone] == OSN_NO_BONE &&
        match->sources[original] == OSN_NO_BONE) {
        osn_rig_match_pair(match, bone, (int)original);
        fit->matched = true;
    }
}

/* The name without a namespace, or without the armature's name that COLLADA puts before it. */
static const char *without_prefix(const osn_fit *fit, int bone) {
    const char *name = edited_name(fit, bone), *colon = strrchr(name, ':');
    for (int above = bone;
         !colon && (above = fit->match.from.bones[above].parent) != OSN_NO_BONE;) {
        size_t length = strlen(edited_name(fit, above));
        if (!strncmp(name, edited_name(fit, above), length) && name[length] == '_' &&
            fit->match.handles[above] == OSN_NO_BONE)
            return name + length + 1;
    }
    return colon ? colon + 1 : name;
}

static bool pair_by_name(osn_fit *fit) {
    const osn_flat_rig *rig = &fit->match.from;
    osn_name_index index = {.env = fit->env};
    bool ok = true;
    for (int bone = 0; ok && bone < fit->match.to.count; bone++)
        ok = osn_name_index_add(&index, osn_skeleton_bone_name(fit->original.skeleton, bone),
                                (size_t)bone, fit->error);
    for (int bone = 0; ok && bone < rig->count; bone++)
        pair_if_free(fit, bone, osn_names_find(&index.exact, edited_name(fit, bone)));
    for (int i = 0; ok && i < rig->count; i++) {
        int bone = rig->order[i];
        pair_if_free(fit, bone, osn_name_index_find(&index, edited_name(fit, bone)));
        if (fit->match.handles[bone] == OSN_NO_BONE)
            pair_if_free(fit, bone, osn_name_index_find(&index, without_prefix(fit, bone)));
    }
    osn_name_index_free(&index);
    return ok;
}

static bool has_ending(const char *name, const char *ending) {
    size_t length = strlen(name), tail = strlen(ending);
    return length >= tail && !strcmp(name + length - tail, ending);
}

/* A bone that was renamed still has its parent and its place. */
static void pair_by_place(osn_fit *fit, const edited_bone *bones) {
    osn_rig_match *match = &fit->match;
    for (int i = 0; i < match->to.count; i++) {
        int original = match->to.order[i], parent = match->to.bones[original].parent;
        for (int k = match->from.count - 1; k >= 0 && match->sources[original] == OSN_NO_BONE;
             k--) {
            int bone = match->from.order[k], above = match->from.bones[bone].parent;
            int matched_parent = above == OSN_NO_BONE ? OSN_NO_BONE : match->handles[above];
            if (match->handles[bone] != OSN_NO_BONE || matched_parent != parent ||
                (parent == OSN_NO_BONE && !bones[bone].above_match) ||
                has_ending(edited_name(fit, bone), "_end") ||
                !osn_rig_match_coincide(match, bone, original))
                continue;
            osn_rig_match_pair(match, bone, original);
            osn_warn(fit->env, "%s: bone '%s' is taken for the original's '%s', and gets that name",
                     fit->name, edited_name(fit, bone),
                     osn_skeleton_bone_name(fit->original.skeleton, original));
        }
    }
}

static void survey(const osn_fit *fit, edited_bone *bones) {
    const osn_flat_rig *rig = &fit->match.from;
    const osn_mesh *mesh = fit->edited.mesh;
    for (size_t target = 0; mesh && target <= osn_mesh_submesh_count(mesh); target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, (int)target);
        for (size_t i = 0; geometry && i < osn_geometry_assignment_count(geometry); i++) {
            int bone = osn_geometry_assignments(geometry)[i].bone;
            if (bone < rig->count)
                bones[bone].weighted = true;
        }
    }
    for (size_t i = 0; i < osn_skeleton_animation_count(fit->edited.skeleton); i++) {
        const osn_animation *clip = osn_skeleton_animation(fit->edited.skeleton, i);
        for (size_t k = 0; k < clip->track_count; k++)
            if (clip->tracks[k]->kind == OSN_TRACK_NODE && clip->tracks[k]->handle < rig->count)
                bones[clip->tracks[k]->handle].in_use |=
                    osn_rig_match_moves(&fit->match, clip->tracks[k]);
    }
    for (int i = rig->count - 1; i >= 0; i--) {
        int bone = rig->order[i], parent = rig->bones[bone].parent;
        if (parent == OSN_NO_BONE)
            continue;
        osn_vec3 arm =
            osn_vec3_sub(rig->bones[bone].model.position, rig->bones[parent].model.position);
        bones[bone].in_use |=
            bones[bone].weighted || osn_vec3_length(arm) > OSN_SAME_PLACE * rig->size;
        bones[parent].in_use |= bones[bone].in_use;
        bones[parent].has_children = true;
        bones[parent].above_match |=
            bones[bone].above_match || fit->match.handles[bone] != OSN_NO_BONE;
    }
}

/* Whether it is a mesh's own node, which an import keeps when a file has keys for it. */
static bool is_mesh_node(const osn_fit *fit, const char *name) {
    return fit->edited.mesh && osn_mesh_find_submesh(fit->edited.mesh, name);
}

static bool is_helper(const osn_fit *fit, int bone, const edited_bone *bones) {
    const edited_bone *it = &bones[bone];
    const char *name = edited_name(fit, bone);
    int parent = fit->match.from.bones[bone].parent;
    if (it->above_match)
        return !it->weighted || parent == OSN_NO_BONE || bones[parent].anchor == OSN_NO_BONE;
    /* Blender's glTF export hangs the vertices that have no weights on neutral_bone. */
    if (!it->has_children && (!strcmp(name, "neutral_bone") || is_mesh_node(fit, name) ||
                              (has_ending(name, "_end") && !it->weighted)))
        return true;
    /* Blender's glTF import leaves an empty node in the armature for a mesh with shape keys. */
    if (parent != OSN_NO_BONE && bones[parent].anchor == OSN_NO_BONE && !it->in_use)
        return true;
    return !it->in_rig && !it->weighted;
}

static void classify(const osn_fit *fit, edited_bone *bones) {
    const osn_flat_rig *rig = &fit->match.from;
    for (int bone = 0; bone < rig->count; bone++)
        if (fit->match.handles[bone] != OSN_NO_BONE && rig->bones[bone].parent != OSN_NO_BONE)
            bones[rig->bones[bone].parent].in_rig = true;
    for (int i = 0; i < rig->count; i++) {
        int bone = rig->order[i], parent = rig->bones[bone].parent;
        bool matched = fit->match.handles[bone] != OSN_NO_BONE;
        edited_bone *it = &bones[bone];
        it->in_rig |= matched || (parent != OSN_NO_BONE && bones[parent].in_rig);
        it->is_new = !matched && !is_helper(fit, bone, bones);
        it->anchor = matched || it->is_new   ? bone
                     : parent == OSN_NO_BONE ? OSN_NO_BONE
                                             : bones[parent].anchor;
    }
}

/* `models` has the model-space bind pose of the fitted bones so far. */
static bool add_bone(osn_fit *fit, int bone, const edited_bone *bones, osn_transform *models) {
    osn_rig_match *match = &fit->match;
    int above = match->from.bones[bone].parent;
    above = above == OSN_NO_BONE ? OSN_NO_BONE : bones[above].anchor;
    int parent = above == OSN_NO_BONE ? OSN_NO_BONE : match->handles[above];
    osn_transform model = parent == OSN_NO_BONE ? osn_transform_identity() : models[parent];
    osn_transform local = osn_rig_match_place(match, bone, &model);
    int handle = osn_skeleton_add_bone(fit->fitted.skeleton, edited_name(fit, bone), parent, &local,
                                       fit->error);
    if (handle == OSN_NO_BONE)
        return false;
    models[handle] = model;
    osn_rig_match_pair(match, bone, handle);
    osn_fit_report(fit, OSN_FIT_BONE, OSN_FIT_NEW, edited_name(fit, bone));
    return true;
}

static bool add_new_bones(osn_fit *fit, const edited_bone *bones) {
    osn_rig_match *match = &fit->match;
    osn_transform *models = osn_alloc(fit->env, (size_t)match->to.count + (size_t)match->from.count,
                                      sizeof *models, fit->error);
    bool ok = models != NULL;
    for (int bone = 0; ok && bone < match->to.count; bone++)
        models[bone] = match->to.bones[bone].model;
    for (int i = 0; ok && i < match->from.count; i++)
        ok = !bones[match->from.order[i]].is_new ||
             add_bone(fit, match->from.order[i], bones, models);
    osn_free(fit->env, models);
    return ok && osn_rig_match_reload(match, fit->fitted.skeleton, fit->error);
}

static void report_originals(const osn_fit *fit) {
    const osn_rig_match *match = &fit->match;
    size_t moved = 0, missing = 0;
    const char *first_moved = NULL, *first_missing = NULL;
    for (int bone = 0; bone < match->to.count; bone++) {
        const char *name = osn_skeleton_bone_name(fit->original.skeleton, bone);
        osn_fit_report(fit, OSN_FIT_BONE, OSN_FIT_KEPT, name);
        if (match->sources[bone] == OSN_NO_BONE)
            first_missing = missing++ ? first_missing : name;
        else if (!osn_rig_match_coincide(match, match->sources[bone], bone))
            first_moved = moved++ ? first_moved : name;
    }
    if (missing && fit->matched && osn_skeleton_animation_count(fit->edited.skeleton))
        osn_warn(fit->env,
                 "%s lacks %zu of the original's bones, first '%s'; they stay, with their old keys",
                 fit->name, missing, first_missing);
    if (moved)
        osn_warn(fit->env,
                 "%s: %zu bone(s) lie elsewhere in the bind pose, first '%s'; the original's "
                 "pose is kept. For a rig of another shape or rest pose, use retarget",
                 fit->name, moved, first_moved);
}

/* An import gives a rigid model a bone for each of its nodes, and no vertex a second weight. */
bool osn_fit_is_rigid(const osn_fit *fit) {
    const osn_mesh *mesh = fit->edited.mesh;
    for (size_t target = 0; mesh && target <= osn_mesh_submesh_count(mesh); target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, (int)target);
        const osn_bone_assignment *all = geometry ? osn_geometry_assignments(geometry) : NULL;
        for (size_t i = 0; geometry && i < osn_geometry_assignment_count(geometry); i++)
            if (all[i].bone != all[0].bone)
                return false;
    }
    return mesh != NULL;
}

static bool match_bones(osn_fit *fit, edited_bone *bones) {
    osn_rig_match *match = &fit->match;
    if (!pair_by_name(fit))
        return false;
    if (!fit->matched) {
        report_originals(fit);
        return osn_fit_is_rigid(fit) ||
               osn_fail(fit->error, OSN_ERROR_NOT_FOUND,
                        "none of its bones has the name of a bone of %s; for "
                        "another rig, use retarget",
                        osn_skeleton_name(fit->original.skeleton));
    }
    if (!osn_rig_match_align(match, fit->error))
        return false;
    survey(fit, bones);
    osn_rig_match_scale_joints(match, fit->edited.skeleton);
    pair_by_place(fit, bones);
    osn_rig_match_scale_joints(match, fit->edited.skeleton);
    report_originals(fit);
    classify(fit, bones);
    if (!add_new_bones(fit, bones))
        return false;
    for (int bone = 0; bone < match->from.count; bone++)
        if (bones[bone].anchor != OSN_NO_BONE)
            match->handles[bone] = match->handles[bones[bone].anchor];
    return true;
}

bool osn_fit_bones(osn_fit *fit) {
    if (!osn_rig_match_init(&fit->match, fit->edited.skeleton, fit->original.skeleton, fit->env,
                            fit->error))
        return false;
    edited_bone *bones =
        osn_alloc_zero(fit->env, (size_t)fit->match.from.count, sizeof *bones, fit->error);
    bool ok = bones && match_bones(fit, bones);
    osn_free(fit->env, bones);
    return ok;
}

#include "model/mesh/mesh.h"
#include "base/report.h"
#include "edit/clip/staging.h"
#include "math/checks.h"

#include <string.h>

typedef struct merging {
    osn_mesh *target;
    const osn_mesh *source;
    osn_staging staging;
    int *poses; /* for each of the source's, the target's; OSN_NO_POSE until a key needs it */
    int old_poses;
} merging;

static bool same_vectors(const osn_vec3 *a, const osn_vec3 *b, size_t count) {
    if (!a || !b)
        return !count || a == b;
    for (size_t i = 0; i < count; i++)
        if (!osn_vec3_equal(a[i], b[i]))
            return false;
    return true;
}

static bool same_pose(const osn_pose *a, const osn_pose *b) {
    return b && a->target == b->target && a->count == b->count && !strcmp(a->name, b->name) &&
           (!a->count || !memcmp(a->vertices, b->vertices, a->count * sizeof *a->vertices)) &&
           same_vectors(a->offsets, b->offsets, a->count) &&
           same_vectors(a->normals, b->normals, a->count);
}

/* Names need not be unique, so the same index is tried as well. */
static bool find_pose(merging *m, int index, osn_error *error) {
    const osn_pose *pose = osn_mesh_pose(m->source, index);
    int named = osn_mesh_find_pose(m->target, pose->name);
    if (index < m->old_poses && same_pose(pose, osn_mesh_pose(m->target, index)))
        m->poses[index] = index;
    else if (named < m->old_poses && same_pose(pose, osn_mesh_pose(m->target, named)))
        m->poses[index] = named;
    else
        m->poses[index] = osn_mesh_add_pose(m->target, pose, error);
    return m->poses[index] != OSN_NO_POSE;
}

static bool renumber_poses(merging *m, osn_track *track, osn_error *error) {
    const osn_pose_key *keys = osn_track_pose_keys(track);
    for (size_t k = 0; keys && k < track->key_count; k++) {
        osn_pose_ref *refs = (osn_pose_ref *)keys[k].refs;
        for (uint32_t i = 0; i < keys[k].ref_count; i++) {
            if (m->poses[refs[i].pose] == OSN_NO_POSE && !find_pose(m, (int)refs[i].pose, error))
                return false;
            refs[i].pose = (uint32_t)m->poses[refs[i].pose];
        }
    }
    return true;
}

static bool check_vertices(const merging *m, const osn_track *track, osn_error *error) {
    const osn_geometry *from = osn_mesh_geometry(m->source, track->handle);
    const osn_geometry *to = osn_mesh_geometry(m->target, track->handle);
    return (from && to && from->vertex_count == to->vertex_count) ||
           osn_fail(error, OSN_ERROR_ARGUMENT,
                    "animation '%s' moves the %zu vertices of target %d, where %s has %zu",
                    track->animation->name, from ? from->vertex_count : 0, track->handle,
                    m->target->name, to ? to->vertex_count : 0);
}

static bool merge_clip(void *user, const osn_playable *source, osn_animation *animation,
                       osn_error *error) {
    merging *m = user;
    const osn_animation *original = source->animation, *base = osn_animation_base(original);
    bool keep_base = base == original || (base && osn_staging_takes(&m->staging, base->name));
    if (!osn_animation_copy_contents(animation, original, error) ||
        !(keep_base ? osn_staging_copy_base(&m->staging, animation, original, error)
                    : osn_animation_bake_base(animation, base, error)))
        return false;
    for (size_t i = 0; i < animation->track_count; i++)
        if (!check_vertices(m, original->tracks[i], error) ||
            !renumber_poses(m, animation->tracks[i], error))
            return false;
    return true;
}

/* Ogre refuses a mesh that both morphs and poses the same vertices. */
static bool record_kinds(const osn_animation_list *list, const osn_animation_list *replacing,
                         unsigned char *kinds, osn_error *error) {
    for (size_t a = 0; a < list->count; a++) {
        const osn_animation *animation = list->items[a];
        if (replacing && osn_animation_list_find(replacing, animation->name))
            continue;
        for (size_t t = 0; t < animation->track_count; t++) {
            const osn_track *track = animation->tracks[t];
            unsigned char *kind = &kinds[track->handle];
            if (!replacing && *kind && *kind != track->kind)
                return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                                "animation '%s': target %d cannot have both morphs and poses",
                                animation->name, track->handle);
            if (replacing)
                *kind = (unsigned char)track->kind;
        }
    }
    return true;
}

static bool check_kinds(const merging *m, osn_error *error) {
    const osn_env *env = &m->target->env;
    unsigned char *kinds = osn_alloc_zero(env, osn_mesh_submesh_count(m->target) + 1, 1, error);
    bool ok = kinds && record_kinds(&m->target->animations, &m->staging.staged, kinds, error) &&
              record_kinds(&m->staging.staged, NULL, kinds, error);
    osn_free(env, kinds);
    return ok;
}

static bool merge(merging *m, osn_error *error) {
    const osn_env *env = &m->target->env;
    const osn_animation_list *list = &m->source->animations;
    int pose_count = osn_mesh_pose_count(m->source);
    if (!osn_mesh_check(m->source, error) ||
        !(m->poses = osn_alloc(env, (size_t)pose_count, sizeof *m->poses, error)))
        return false;
    for (int i = 0; i < pose_count; i++)
        m->poses[i] = OSN_NO_POSE;
    osn_playable *sources = osn_alloc(env, list->count, sizeof *sources, error);
    for (size_t i = 0; sources && i < list->count; i++)
        sources[i] = (osn_playable){list->items[i], NULL, 1};
    bool ok = sources && osn_staging_build(&m->staging, sources, list->count, merge_clip, m, error);
    osn_free(env, sources);
    return ok && check_kinds(m, error);
}

bool osn_mesh_merge(osn_mesh *target, const osn_mesh *source, const osn_merge_options *options,
                    osn_error *error) {
    osn_merge_options chosen = options ? *options : (osn_merge_options){0};
    merging m = {target, source, .old_poses = osn_mesh_pose_count(target)};
    m.staging = (osn_staging){.target = &target->animations,
                              .choice = chosen.clips,
                              .source_name = source->name,
                              .progress = chosen.progress,
                              .progress_user = chosen.progress_user};
    bool ok = osn_staging_end(&m.staging, merge(&m, error));
    while (!ok && osn_mesh_pose_count(target) > m.old_poses)
        osn_mesh_remove_pose(target, osn_mesh_pose_count(target) - 1);
    osn_free(&target->env, m.poses);
    return ok;
}

#include "model/mesh/mesh.h"
#include "edit/clip/flat_clip.h"
#include "edit/clip/flat_rig.h"
#include "edit/diff/diff.h"

#include <math.h>
#include <string.h>

static float gap_at(const osn_vec3 *a, size_t i, const osn_vec3 *b, size_t j) {
    const osn_vec3 zero = {0, 0, 0};
    return osn_vec3_length(osn_vec3_sub(a ? a[i] : zero, b ? b[j] : zero));
}

static void compare_text(osn_differ *d, size_t submesh, const char *what, const char *a,
                         const char *b) {
    if (strcmp(a, b) != 0)
        osn_differ_tell(d, OSN_DIFFERENCE_GEOMETRY, "", 0,
                        "submesh %zu has the %s '%s' against '%s'", submesh, what, a, b);
}

static void compare_submesh(osn_differ *d, const osn_submesh *a, const osn_submesh *b,
                            size_t levels) {
    compare_text(d, a->index, "name", osn_submesh_name(a), osn_submesh_name(b));
    compare_text(d, a->index, "material", a->material, b->material);
    compare_text(d, a->index, "operation", osn_operation_name(a->operation),
                 osn_operation_name(b->operation));
    for (size_t level = 0; level < levels; level++) {
        size_t count = osn_submesh_index_count(a, level);
        if (count != osn_submesh_index_count(b, level) ||
            (count && memcmp(osn_submesh_indices(a, level), osn_submesh_indices(b, level),
                             count * sizeof(uint32_t)) != 0))
            osn_differ_tell(d, OSN_DIFFERENCE_GEOMETRY, "", 0,
                            "submesh %zu has other indices at level %zu", a->index, level);
    }
}

/* Tells of a difference, and returns the smaller. */
static size_t compare_counts(osn_differ *d, osn_difference_kind kind, const char *what, size_t a,
                             size_t b) {
    if (a != b)
        osn_differ_tell(d, kind, "", 0, "there are %zu %s against %zu", a, what, b);
    return a < b ? a : b;
}

static size_t compare_levels(osn_differ *d, const osn_mesh *a, const osn_mesh *b) {
    size_t levels = compare_counts(d, OSN_DIFFERENCE_MODEL, "levels of detail",
                                   osn_mesh_lod_count(a), osn_mesh_lod_count(b));
    for (size_t level = 1; level < levels; level++) {
        osn_lod first = osn_mesh_lod(a, level), second = osn_mesh_lod(b, level);
        if (fabsf(first.value - second.value) > 1e-5f * fabsf(first.value) ||
            !osn_same_file_name(first.mesh_name, second.mesh_name))
            osn_differ_tell(d, OSN_DIFFERENCE_MODEL, "", 0,
                            "level of detail %zu has another value or mesh", level);
    }
    return levels;
}

static bool compare_parts(osn_differ *d, const osn_mesh *a, const osn_mesh *b, osn_error *error) {
    const char *first = osn_mesh_skeleton_name(a), *second = osn_mesh_skeleton_name(b);
    if (!osn_same_file_name(first, second))
        osn_differ_tell(d, OSN_DIFFERENCE_MODEL, "", 0, "the skeleton is '%s' against '%s'",
                        first ? first : "(none)", second ? second : "(none)");
    size_t levels = compare_levels(d, a, b);
    size_t count = compare_counts(d, OSN_DIFFERENCE_GEOMETRY, "submeshes",
                                  osn_mesh_submesh_count(a), osn_mesh_submesh_count(b));
    for (int target = 0; (size_t)target <= count; target++) {
        if (target)
            compare_submesh(d, osn_mesh_submesh(a, (size_t)target - 1),
                            osn_mesh_submesh(b, (size_t)target - 1), levels);
        if (!osn_diff_geometry(d, target, osn_mesh_geometry(a, target),
                               osn_mesh_geometry(b, target), error))
            return false;
    }
    return true;
}

/* Both are sorted by vertex; one that a pose lacks has no offset. */
static void compare_pose(osn_differ *d, int index, const osn_pose *a, const osn_pose *b) {
    if (strcmp(a->name, b->name) != 0 || a->target != b->target) {
        osn_differ_tell(d, OSN_DIFFERENCE_POSE, a->name, 0,
                        "pose %d is '%s' on target %d against '%s' on %d", index, a->name,
                        a->target, b->name, b->target);
        return;
    }
    osn_worst offset = {0}, normal = {0};
    for (size_t i = 0, j = 0; i < a->count || j < b->count;) {
        bool in_a = i < a->count && (j == b->count || a->vertices[i] <= b->vertices[j]);
        bool in_b = j < b->count && (i == a->count || b->vertices[j] <= a->vertices[i]);
        uint32_t vertex = in_a ? a->vertices[i] : b->vertices[j];
        osn_worst_update(&offset, gap_at(in_a ? a->offsets : NULL, i, in_b ? b->offsets : NULL, j),
                         0, vertex);
        osn_worst_update(&normal, gap_at(in_a ? a->normals : NULL, i, in_b ? b->normals : NULL, j),
                         0, vertex);
        i += in_a;
        j += in_b;
    }
    bool moved = offset.gap > d->options.tolerance;
    const osn_worst *worst = moved ? &offset : &normal;
    if (moved || normal.gap > OSN_UNIT_TOLERANCE)
        osn_differ_tell(d, OSN_DIFFERENCE_POSE, a->name, worst->gap,
                        "pose '%s': the %s differs by %s at vertex %zu", a->name,
                        moved ? "offset" : "normal", osn_rough_text(worst->gap).text, worst->index);
}

/* The largest gaps of one track: in what has a length, and in what has none. */
typedef struct gaps {
    osn_worst position, unit;
} gaps;

static bool play_morphs(const osn_env *env, const osn_track *const tracks[2], float time, gaps *g,
                        osn_error *error) {
    osn_morph_key a = {0}, b = {0};
    bool ok = osn_sample_morph(tracks[0], time, env, &a, error) &&
              osn_sample_morph(tracks[1], time, env, &b, error);
    for (size_t i = 0; ok && i < a.vertex_count && i < b.vertex_count; i++) {
        osn_worst_update(&g->position, gap_at(a.positions, i, b.positions, i), time, i);
        osn_worst_update(&g->unit, gap_at(a.normals, i, b.normals, i), time, i);
    }
    osn_free(env, a.positions);
    osn_free(env, b.positions);
    return ok;
}

static bool play_poses(const osn_env *env, const osn_track *const tracks[2], float time, gaps *g,
                       osn_error *error) {
    osn_pose_key at[2] = {0};
    bool ok = osn_track_sample_poses(tracks[0], time, env, &at[0], error) &&
              osn_track_sample_poses(tracks[1], time, env, &at[1], error);
    for (int side = 0; ok && side < 2; side++)
        for (size_t i = 0; i < at[side].ref_count; i++) {
            osn_pose_ref ref = at[side].refs[i];
            osn_worst_update(&g->unit,
                             fabsf(ref.influence - osn_pose_key_weight(&at[!side], ref.pose)), time,
                             ref.pose);
        }
    osn_free(env, at[0].refs);
    osn_free(env, at[1].refs);
    return ok;
}

/* Both kinds are linear between keys, so the keys' own times show the largest gap. A pose track
 * may be NULL. */
static bool compare_tracks(osn_differ *d, const osn_track *track, const osn_track *other,
                           float length, osn_error *error) {
    const osn_track *const tracks[] = {track, other};
    bool morph = track->kind == OSN_TRACK_MORPH;
    osn_times times = {0};
    gaps g = {{0, 0, 0}, {0, 0, 0}};
    bool ok = osn_times_add_keys(&times, tracks, 2, d->env, error) &&
              osn_times_finish(&times, length, true, d->env, error);
    for (size_t i = 0; ok && i < times.count; i++)
        ok = (morph ? play_morphs : play_poses)(d->env, tracks, times.items[i], &g, error);
    osn_free(d->env, times.items);
    bool moved = g.position.gap > d->options.tolerance;
    const osn_worst *worst = moved ? &g.position : &g.unit;
    const char *name = track->animation->name;
    const char *what = moved ? "vertex" : morph ? "the normal of vertex" : "the influence of pose";
    if (ok && (moved || g.unit.gap > OSN_UNIT_TOLERANCE))
        osn_differ_tell(d, OSN_DIFFERENCE_PLAYBACK, name, worst->gap,
                        "animation '%s', target %d: %s %zu differs by %s at %s s", name,
                        track->handle, what, worst->index, osn_rough_text(worst->gap).text,
                        osn_float_text(worst->time).text);
    return ok;
}

/* Takes the tracks of `own`; on the second pass, only those that the first did not pair. */
static bool compare_side(osn_differ *d, const osn_animation *own, const osn_animation *others,
                         bool first, osn_error *error) {
    for (size_t i = 0; i < own->track_count; i++) {
        const osn_track *track = own->tracks[i];
        const osn_track *other = osn_animation_find_track(others, track->kind, track->handle);
        other = other && other->key_count ? other : NULL;
        if (!track->key_count || (other && !first))
            continue;
        if (!other && track->kind == OSN_TRACK_MORPH)
            osn_differ_tell(d, OSN_DIFFERENCE_PLAYBACK, own->name, 0,
                            "animation '%s' morphs target %d only in the %s", own->name,
                            track->handle, first ? "first" : "second");
        else if (!compare_tracks(d, track, other, fminf(own->length, others->length), error))
            return false;
    }
    return true;
}

static bool as_played(osn_animation **copy, const osn_animation *animation, const osn_env *env,
                      osn_error *error) {
    return (*copy = osn_animation_copy_with(animation, env, error)) &&
           osn_animation_bake_base(*copy, osn_animation_base(animation), error);
}

static bool compare_clip(osn_differ *d, const osn_animation *a, const osn_animation *b,
                         osn_error *error) {
    osn_animation *first = NULL, *second = NULL;
    bool ok = as_played(&first, a, d->env, error) && as_played(&second, b, d->env, error) &&
              compare_side(d, first, second, true, error) &&
              compare_side(d, second, first, false, error);
    osn_animation_destroy(first);
    osn_animation_destroy(second);
    return ok;
}

static bool compare_clips(osn_differ *d, const osn_animation_list *a, const osn_animation_list *b,
                          osn_error *error) {
    for (size_t i = 0; i < a->count; i++) {
        const osn_animation *other = osn_animation_list_find(b, a->items[i]->name);
        if (!osn_tell_progress(d->options.progress, d->options.user, i, a->count, error) ||
            (osn_differ_pair_animations(d, a->items[i]->name, a->items[i], other) &&
             !compare_clip(d, a->items[i], other, error)))
            return false;
    }
    for (size_t i = 0; i < b->count; i++)
        if (!osn_animation_list_find(a, b->items[i]->name))
            osn_differ_pair_animations(d, b->items[i]->name, NULL, b->items[i]);
    return osn_tell_progress(d->options.progress, d->options.user, a->count, a->count, error);
}

bool osn_mesh_diff(const osn_mesh *a, const osn_mesh *b, const osn_diff_options *options,
                   size_t *count, osn_error *error) {
    osn_box box = osn_mesh_bounds(a).box;
    float size = osn_box_is_empty(&box) ? 0 : osn_vec3_length(osn_vec3_sub(box.max, box.min));
    osn_differ d;
    bool ok = osn_differ_init(&d, &a->env, options, size > 0 && isfinite(size) ? size : 1, error) &&
              compare_parts(&d, a, b, error);
    size_t poses = ok ? compare_counts(&d, OSN_DIFFERENCE_POSE, "poses", a->contents.pose_count,
                                       b->contents.pose_count)
                      : 0;
    for (int i = 0; (size_t)i < poses; i++)
        compare_pose(&d, i, osn_mesh_pose(a, i), osn_mesh_pose(b, i));
    ok = ok && compare_clips(&d, &a->animations, &b->animations, error);
    *count = d.count;
    return ok;
}

/* Weights from the distance to the bones' surfaces. */
#include "base/report.h"
#include "edit/clip/flat_clip.h"
#include "edit/rigging/bone_search.h"
#include "model/mesh/parts.h"

#include <math.h>

/* Bones further apart in the tree than KIN_STEPS share no vertex, however close they lie: that
 * keeps one leg from pulling at the other, yet lets a thigh blend with the spine. */
enum { DEFAULT_INFLUENCES = 4, KIN_STEPS = 3, PROGRESS_VERTICES = 4096 };
#define DEFAULT_BLEND 0.5f
#define LEAST_SHARE 0.001

typedef struct weights {
    osn_bone_assignment *items;
    size_t count, capacity;
} weights;

typedef struct weighing {
    osn_bone_search search;
    osn_mesh *mesh;
    osn_weigh_options options;
    weights *targets;
    int target_count;
    size_t done, total;
    bool *used;     /* for each bone, whether a vertex has it */
    double far_gap; /* past this a vertex is a stray */
    size_t strays;
} weighing;

static int parent_of(const osn_armature *armature, int bone) {
    return bone == OSN_NO_BONE ? bone : armature->records[bone].bone.parent;
}

/* A parent has a lower handle than its child, and roots count as siblings. */
static bool are_kin(const osn_armature *armature, int a, int b) {
    for (int step = 0; step < KIN_STEPS && a != b; step++) {
        if (a > b)
            a = parent_of(armature, a);
        else
            b = parent_of(armature, b);
    }
    return a == b;
}

/* 1 for the nearest bone, falling smoothly to 0. */
static double share_of(const weighing *w, const osn_near_bone *bone, const osn_near_bone *nearest) {
    if (!are_kin(w->search.armature, bone->bone, nearest->bone))
        return 0;
    double behind = bone->gap - nearest->gap, reach = w->options.blend * bone->distance;
    double closeness = behind <= 0 ? 1 : behind < reach ? 1 - behind / reach : 0;
    return closeness * closeness;
}

/* Appends the vertex's weights, heaviest first. There is room for OSN_NEAREST_BONES. */
static void weigh_vertex(weighing *w, osn_vec3 position, uint32_t vertex, weights *list) {
    osn_near_bone nearest[OSN_NEAREST_BONES];
    size_t found = osn_bone_search_find(&w->search, position, nearest), count = 0;
    osn_bone_assignment *out = list->items + list->count;
    for (size_t i = 0; i < found; i++) {
        float share = (float)share_of(w, &nearest[i], nearest);
        if (share < LEAST_SHARE)
            continue;
        size_t at = count++;
        for (; at && share > out[at - 1].weight; at--)
            out[at] = out[at - 1];
        out[at] = (osn_bone_assignment){vertex, nearest[i].bone, share};
    }
    count = count < w->options.influences ? count : w->options.influences;
    float sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += out[i].weight;
    for (size_t i = 0; i < count; i++) {
        out[i].weight /= sum;
        w->used[out[i].bone] = true;
    }
    list->count += count;
    w->strays += found && nearest[0].gap > w->far_gap;
}

static bool tell_progress(const weighing *w, osn_error *error) {
    return osn_tell_progress(w->options.progress, w->options.progress_user, w->done, w->total,
                             error);
}

static bool weigh_target(weighing *w, int target, osn_error *error) {
    const osn_env *env = &w->mesh->env;
    const osn_geometry *geometry = osn_mesh_geometry(w->mesh, target);
    weights *list = &w->targets[target];
    for (size_t i = 0; geometry && i < geometry->vertex_count; i++, w->done++) {
        if ((w->done % PROGRESS_VERTICES == 0 && !tell_progress(w, error)) ||
            !OSN_RESERVE(env, list->items, list->capacity, list->count + OSN_NEAREST_BONES, error))
            return false;
        weigh_vertex(w, osn_geometry_position(geometry, i), (uint32_t)i, list);
    }
    return true;
}

static bool weigh_all(weighing *w, osn_error *error) {
    const osn_armature *armature = w->search.armature;
    const osn_env *env = &w->mesh->env;
    if (!w->search.count)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s: no bone can take weights", armature->name);
    w->target_count = (int)osn_mesh_submesh_count(w->mesh) + 1;
    w->targets = osn_alloc_zero(env, (size_t)w->target_count, sizeof *w->targets, error);
    w->used = osn_alloc_zero(env, armature->count, sizeof *w->used, error);
    if (!w->targets || !w->used)
        return false;
    const osn_search_node *all = w->search.nodes;
    w->far_gap = osn_vec3_length(osn_vec3_sub(all->axes.max, all->axes.min)) / 2.0 + all->radius;
    for (int target = 0; target < w->target_count; target++) {
        const osn_geometry *geometry = osn_mesh_geometry(w->mesh, target);
        w->total += geometry ? geometry->vertex_count : 0;
    }
    for (int target = 0; target < w->target_count; target++)
        if (!weigh_target(w, target, error))
            return false;
    return tell_progress(w, error);
}

/* A mesh that is too large or elsewhere has strays; one that is too small leaves bones idle. */
static void warn_of_misfit(const weighing *w) {
    const char *advice = "check that the two have the same units, origin and up axis";
    const osn_armature *armature = w->search.armature;
    size_t idle = w->search.count;
    for (size_t i = 0; i < armature->count; i++)
        idle -= w->used[i];
    if (w->strays > w->total / 4)
        osn_warn(&w->mesh->env, "%s: %zu of %zu vertices lie far from the bones of %s; %s",
                 osn_mesh_name(w->mesh), w->strays, w->total, armature->name, advice);
    else if (idle > w->search.count / 2)
        osn_warn(&w->mesh->env, "%s: %zu of the %zu bones of %s move no vertex; %s",
                 osn_mesh_name(w->mesh), idle, armature->count, armature->name, advice);
}

/* Allocates nothing, so the mesh takes all of its new weights or none. */
static void hand_over(weights *list, osn_geometry *geometry) {
    osn_geometry_set_assignments(geometry, NULL, 0, NULL);
    geometry->assignments = list->items;
    geometry->assignment_count = list->count;
    geometry->assignment_capacity = list->capacity;
}

static bool settle_options(osn_weigh_options *options, osn_error *error) {
    if (options->influences > OSN_NEAREST_BONES)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a vertex has %d influences at most",
                        OSN_NEAREST_BONES);
    if (!(options->blend >= 0 && options->blend <= 1))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the blend must lie between 0 and 1");
    options->influences = options->influences ? options->influences : DEFAULT_INFLUENCES;
    options->blend = options->blend > 0 ? options->blend : DEFAULT_BLEND;
    return true;
}

bool osn_armature_weigh(const osn_armature *armature, osn_mesh *mesh,
                        const osn_weigh_options *options, osn_error *error) {
    weighing w = {.mesh = mesh, .options = options ? *options : (osn_weigh_options){0}};
    if (!settle_options(&w.options, error) || !osn_mesh_check(mesh, error))
        return false;
    bool ok = osn_bone_search_init(&w.search, armature, error) && weigh_all(&w, error);
    for (int target = 0; w.targets && target < w.target_count; target++) {
        if (ok && w.targets[target].items)
            hand_over(&w.targets[target], osn_mesh_geometry(mesh, target));
        else
            osn_free(&mesh->env, w.targets[target].items);
    }
    if (ok)
        warn_of_misfit(&w);
    osn_free(&mesh->env, w.targets);
    osn_free(&mesh->env, w.used);
    osn_bone_search_free(&w.search);
    return ok;
}

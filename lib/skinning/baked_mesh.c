/* Making the baked copy of a mesh, and handing it from one thread to another. */
#include "skinning/baked_mesh.h"

#include "base/os/thread.h"
#include "base/report.h"
#include "skinning/weighting.h"

#include <string.h>

static bool bake_target(osn_baked_mesh *baked, osn_baked_target *target,
                        const osn_geometry *geometry, osn_error *error) {
    static const osn_semantic semantics[OSN_ATTRIBUTES] = {
        OSN_SEMANTIC_POSITION, OSN_SEMANTIC_NORMAL, OSN_SEMANTIC_TANGENT};
    size_t count = target->vertex_count = osn_geometry_vertex_count(geometry);
    float *values = osn_alloc(&baked->env, count, sizeof(osn_vec3), error);
    bool ok = values != NULL;
    for (int i = 0; ok && i < OSN_ATTRIBUTES; i++)
        if (osn_geometry_get(geometry, semantics[i], 0, values, 3))
            ok = osn_bind_vertices_set(&target->bind, i,
                                       (osn_const_stream){values, sizeof(osn_vec3)}, count,
                                       baked->kernels, &baked->arena, error);
    osn_free(&baked->env, values);
    return ok && osn_influence_table_make(&target->influences, geometry, &baked->arena, error);
}

static bool bake_targets(osn_baked_mesh *baked, const osn_mesh *source, osn_error *error) {
    baked->target_count = osn_mesh_submesh_count(source) + 1;
    if (!OSN_TAKE(&baked->arena, baked->targets, baked->target_count, error))
        return false;
    for (size_t i = 0; i < baked->target_count; i++) {
        const osn_geometry *geometry = osn_mesh_geometry(source, (int)i);
        if (geometry && !bake_target(baked, &baked->targets[i], geometry, error))
            return false;
    }
    return true;
}

static void destroy(osn_shared *shared) {
    osn_baked_mesh *baked = (osn_baked_mesh *)shared;
    for (size_t method = 0; method < OSN_COUNT_OF(baked->weightings); method++)
        for (size_t i = 0; i < OSN_MAX_INFLUENCES; i++)
            osn_weighting_destroy(atomic_load(&baked->weightings[method][i]));
    for (size_t i = 0; i < baked->clip_count; i++)
        osn_animation_destroy(baked->clips[i].animation);
    osn_skeleton_release(baked->skeleton);
    osn_names_free(&baked->pose_names, &baked->env);
    osn_names_free(&baked->clip_names, &baked->env);
    osn_arena_free(&baked->arena);
    osn_free(&baked->env, baked);
}

static size_t memory_of(const osn_baked_mesh *baked, const osn_weighting *weighting) {
    size_t bytes = sizeof *baked + baked->arena.bytes + osn_names_memory(&baked->pose_names) +
                   osn_names_memory(&baked->clip_names) + sizeof *weighting +
                   weighting->arena.bytes;
    for (size_t i = 0; i < baked->clip_count; i++)
        bytes += osn_animation_memory(baked->clips[i].animation);
    return bytes;
}

static bool fill(osn_baked_mesh *baked, const char *name, const osn_mesh *source,
                 osn_error *error) {
    const char *link = osn_mesh_skeleton_name(source);
    osn_arena *arena = &baked->arena;
    baked->name = osn_arena_string(arena, name && *name ? name : "mesh", error);
    baked->skeleton_name = link ? osn_arena_string(arena, link, error) : NULL;
    if (!baked->name || (link && !baked->skeleton_name) || !bake_targets(baked, source, error) ||
        !osn_bake_mesh_animation(baked, source, error))
        return false;
    const osn_weighting *usual =
        osn_baked_weighting(baked, OSN_DEFAULT_INFLUENCES, OSN_SKIN_LINEAR, error);
    if (!usual)
        return false;
    if (osn_mesh_skeleton(source))
        baked->skeleton = osn_skeleton_retain(osn_mesh_skeleton(source));
    baked->header.bytes = memory_of(baked, usual);
    return true;
}

/* Has one reference. `owner` gives the name and the options, and `source` the contents. */
static osn_baked_mesh *bake(const osn_mesh *owner, const osn_mesh *source, osn_error *error) {
    if (!osn_mesh_check(source, error))
        return NULL;
    osn_baked_mesh *baked = osn_alloc_zero(&owner->env, 1, sizeof *baked, error);
    if (!baked)
        return NULL;
    osn_shared_init(&baked->header.shared, destroy);
    baked->env = owner->env;
    baked->arena.env = &baked->env;
    baked->kernels = OSN_PICK_KERNELS(osn_skin_kernels, owner->env.cpu);
    if (fill(baked, osn_mesh_name(owner), source, error))
        return baked;
    osn_release(baked);
    return NULL;
}

/* Entities take the lock only after they see a new copy, so a frame does not wait for a reload. */
static void lock(osn_mesh *mesh) {
    while (atomic_flag_test_and_set(&mesh->publishing))
        osn_thread_yield();
}

static void unlock(osn_mesh *mesh) {
    atomic_flag_clear(&mesh->publishing);
}

static void publish_and_unlock(osn_mesh *mesh, osn_baked_mesh *baked) {
    osn_baked_header *old = NULL;
    if (baked) {
        atomic_store(&mesh->stale, false);
        old = atomic_exchange(&mesh->baked, &baked->header);
    }
    unlock(mesh);
    osn_release(old);
}

osn_baked_mesh *osn_mesh_baked(osn_mesh *mesh) {
    lock(mesh);
    osn_baked_header *header = osn_retain(atomic_load(&mesh->baked));
    unlock(mesh);
    return (osn_baked_mesh *)header;
}

bool osn_mesh_commit(osn_mesh *mesh, osn_error *error) {
    lock(mesh);
    bool wanted = atomic_load(&mesh->stale) || !atomic_load(&mesh->baked);
    osn_baked_mesh *baked = wanted ? bake(mesh, mesh, error) : NULL;
    publish_and_unlock(mesh, baked);
    return baked || !wanted;
}

bool osn_mesh_replace(osn_mesh *mesh, osn_mesh *fresh, osn_error *error) {
    lock(mesh);
    bool wanted = atomic_load(&mesh->baked) != NULL;
    osn_baked_mesh *baked = wanted ? bake(mesh, fresh, error) : NULL;
    bool ok = baked || !wanted;
    if (ok)
        osn_mesh_swap(mesh, fresh);
    publish_and_unlock(mesh, baked);
    return ok;
}

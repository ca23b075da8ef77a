/* Making the prepared copy of a mesh, and handing it from one thread to another. */
#include "skinning/baked_mesh.h"

#include "base/os/thread.h"
#include "base/report.h"
#include "skinning/weighting.h"

#include <string.h>

static bool prepare_target(osn_prepared *prepared, osn_prepared_target *target,
                           const osn_geometry *geometry, osn_error *error) {
    static const osn_semantic semantics[OSN_ATTRIBUTES] = {
        OSN_SEMANTIC_POSITION, OSN_SEMANTIC_NORMAL, OSN_SEMANTIC_TANGENT};
    size_t count = target->vertex_count = osn_geometry_vertex_count(geometry);
    float *values = osn_alloc(&prepared->env, count, sizeof(osn_vec3), error);
    bool ok = values != NULL;
    for (int i = 0; ok && i < OSN_ATTRIBUTES; i++)
        if (osn_geometry_get(geometry, semantics[i], 0, values, 3))
            ok = osn_bind_vertices_set(&target->bind, i,
                                       (osn_const_stream){values, sizeof(osn_vec3)}, count,
                                       prepared->kernels, &prepared->arena, error);
    osn_free(&prepared->env, values);
    return ok && osn_influence_table_make(&target->influences, geometry, &prepared->arena, error);
}

static bool prepare_targets(osn_prepared *prepared, const osn_mesh *source, osn_error *error) {
    prepared->target_count = osn_mesh_submesh_count(source) + 1;
    if (!OSN_TAKE(&prepared->arena, prepared->targets, prepared->target_count, error))
        return false;
    for (size_t i = 0; i < prepared->target_count; i++) {
        const osn_geometry *geometry = osn_mesh_geometry(source, (int)i);
        if (geometry && !prepare_target(prepared, &prepared->targets[i], geometry, error))
            return false;
    }
    return true;
}

static void destroy(osn_shared *shared) {
    osn_prepared *prepared = (osn_prepared *)shared;
    for (size_t method = 0; method < OSN_COUNT_OF(prepared->weightings); method++)
        for (size_t i = 0; i < OSN_MAX_INFLUENCES; i++)
            osn_weighting_destroy(atomic_load(&prepared->weightings[method][i]));
    for (size_t i = 0; i < prepared->clip_count; i++)
        osn_animation_destroy(prepared->clips[i].animation);
    osn_skeleton_release(prepared->skeleton);
    osn_names_free(&prepared->pose_names, &prepared->env);
    osn_names_free(&prepared->clip_names, &prepared->env);
    osn_arena_free(&prepared->arena);
    osn_free(&prepared->env, prepared);
}

static size_t memory_of(const osn_prepared *prepared, const osn_weighting *weighting) {
    size_t bytes =
        sizeof *prepared + prepared->arena.bytes + osn_names_memory(&prepared->pose_names) +
        osn_names_memory(&prepared->clip_names) + sizeof *weighting + weighting->arena.bytes;
    for (size_t i = 0; i < prepared->clip_count; i++)
        bytes += osn_animation_memory(prepared->clips[i].animation);
    return bytes;
}

static bool fill(osn_prepared *prepared, const char *name, const osn_mesh *source,
                 osn_error *error) {
    const char *link = osn_mesh_skeleton_name(source);
    osn_arena *arena = &prepared->arena;
    prepared->name = osn_arena_string(arena, name && *name ? name : "mesh", error);
    prepared->skeleton_name = link ? osn_arena_string(arena, link, error) : NULL;
    if (!prepared->name || (link && !prepared->skeleton_name) ||
        !prepare_targets(prepared, source, error) ||
        !osn_prepare_animation(prepared, source, error))
        return false;
    const osn_weighting *usual =
        osn_prepared_weighting(prepared, OSN_DEFAULT_INFLUENCES, OSN_SKIN_LINEAR, error);
    if (!usual)
        return false;
    if (osn_mesh_skeleton(source))
        prepared->skeleton = osn_skeleton_retain(osn_mesh_skeleton(source));
    prepared->header.bytes = memory_of(prepared, usual);
    return true;
}

/* Has one reference. `owner` gives the name and the options, and `source` the contents. */
static osn_prepared *prepare(const osn_mesh *owner, const osn_mesh *source, osn_error *error) {
    if (!osn_mesh_check(source, error))
        return NULL;
    osn_prepared *prepared = osn_alloc_zero(&owner->env, 1, sizeof *prepared, error);
    if (!prepared)
        return NULL;
    osn_shared_init(&prepared->header.shared, destroy);
    prepared->env = owner->env;
    prepared->arena.env = &prepared->env;
    prepared->kernels = OSN_PICK_KERNELS(osn_skin_kernels, owner->env.cpu);
    if (fill(prepared, osn_mesh_name(owner), source, error))
        return prepared;
    osn_release(prepared);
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

static void publish_and_unlock(osn_mesh *mesh, osn_prepared *prepared) {
    osn_baked_header *old = NULL;
    if (prepared) {
        atomic_store(&mesh->stale, false);
        old = atomic_exchange(&mesh->baked, &prepared->header);
    }
    unlock(mesh);
    osn_release(old);
}

osn_prepared *osn_mesh_prepared(osn_mesh *mesh) {
    lock(mesh);
    osn_baked_header *header = osn_retain(atomic_load(&mesh->baked));
    unlock(mesh);
    return (osn_prepared *)header;
}

bool osn_mesh_commit(osn_mesh *mesh, osn_error *error) {
    lock(mesh);
    bool wanted = atomic_load(&mesh->stale) || !atomic_load(&mesh->baked);
    osn_prepared *prepared = wanted ? prepare(mesh, mesh, error) : NULL;
    publish_and_unlock(mesh, prepared);
    return prepared || !wanted;
}

bool osn_mesh_replace(osn_mesh *mesh, osn_mesh *fresh, osn_error *error) {
    lock(mesh);
    bool wanted = atomic_load(&mesh->baked) != NULL;
    osn_prepared *prepared = wanted ? prepare(mesh, fresh, error) : NULL;
    bool ok = prepared || !wanted;
    if (ok)
        osn_mesh_swap(mesh, fresh);
    publish_and_unlock(mesh, prepared);
    return ok;
}

/* A mesh's life, its skeleton link and its animations. */
#include "model/mesh/parts.h"

#include "base/report.h"

void osn_mesh_touch(osn_mesh *mesh) {
    atomic_store_explicit(&mesh->stale, true, memory_order_release);
}

static void animation_changed(void *mesh) {
    osn_mesh_touch(mesh);
}

static bool accepts_track(void *mesh, osn_track_kind kind, int handle, osn_error *error) {
    if (kind != OSN_TRACK_MORPH && kind != OSN_TRACK_POSE)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a mesh holds only morph and pose tracks");
    return osn_mesh_require_geometry(mesh, handle, error);
}

osn_mesh *osn_mesh_create(const char *name, const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_mesh *mesh = osn_alloc_zero(&env, 1, sizeof *mesh, error);
    if (!mesh)
        return NULL;
    mesh->env = env;
    mesh->animations = (osn_animation_list){.env = &mesh->env,
                                            .owner = mesh,
                                            .changed = animation_changed,
                                            .accepts_track = accepts_track};
    atomic_init(&mesh->references, 1);
    atomic_init(&mesh->stale, true);
    atomic_init(&mesh->baked, NULL);
    atomic_flag_clear(&mesh->publishing);
    mesh->name = osn_string_copy(&env, name ? name : "", error);
    if (mesh->name)
        return mesh;
    osn_free(&env, mesh);
    return NULL;
}

osn_mesh *osn_mesh_retain(osn_mesh *mesh) {
    if (mesh)
        atomic_fetch_add_explicit(&mesh->references, 1, memory_order_relaxed);
    return mesh;
}

void osn_mesh_release(osn_mesh *mesh) {
    if (!mesh || atomic_fetch_sub(&mesh->references, 1) != 1)
        return;
    osn_release(atomic_load(&mesh->baked));
    osn_mesh_contents *contents = &mesh->contents;
    osn_animation_list_free(&mesh->animations);
    osn_mesh_remove_edge_lists(mesh);
    osn_mesh_remove_lods(mesh);
    osn_mesh_free_poses(mesh);
    for (size_t i = 0; i < contents->submesh_count; i++)
        osn_submesh_free(contents->submeshes[i]);
    osn_free(&mesh->env, contents->submeshes);
    osn_geometry_free(contents->shared);
    osn_skeleton_release(contents->skeleton);
    osn_free(&mesh->env, contents->skeleton_name);
    osn_free(&mesh->env, contents->lod_strategy);
    osn_free(&mesh->env, mesh->name);
    osn_free(&mesh->env, mesh);
}

size_t osn_mesh_references(const osn_mesh *mesh) {
    return atomic_load(&mesh->references);
}

static void adopt_contents(osn_mesh *mesh) {
    if (mesh->contents.shared)
        mesh->contents.shared->mesh = mesh;
    for (size_t i = 0; i < mesh->contents.submesh_count; i++) {
        osn_submesh *submesh = mesh->contents.submeshes[i];
        submesh->mesh = mesh;
        if (submesh->geometry)
            submesh->geometry->mesh = mesh;
    }
}

void osn_mesh_swap(osn_mesh *a, osn_mesh *b) {
    osn_mesh_contents held = a->contents;
    a->contents = b->contents;
    b->contents = held;
    adopt_contents(a);
    adopt_contents(b);
    osn_animation_list_swap(&a->animations, &b->animations);
}

const char *osn_mesh_name(const osn_mesh *mesh) {
    return mesh->name;
}

bool osn_mesh_set_string(osn_mesh *mesh, char **slot, const char *what, const char *text,
                         osn_error *error) {
    char *copy = NULL;
    if (text) {
        if (!osn_check_name(&mesh->env, what, text, error))
            return false;
        copy = osn_string_copy(&mesh->env, text, error);
        if (!copy)
            return false;
    }
    osn_free(&mesh->env, *slot);
    *slot = copy;
    osn_mesh_touch(mesh);
    return true;
}

osn_geometry *osn_mesh_add_shared_geometry(osn_mesh *mesh, size_t vertex_count, osn_error *error) {
    if (mesh->contents.shared) {
        osn_error_set(error, OSN_ERROR_EXISTS, "the mesh has shared vertices already");
        return NULL;
    }
    mesh->contents.shared = osn_geometry_new(mesh, vertex_count, error);
    if (mesh->contents.shared)
        osn_mesh_remove_edge_lists(mesh);
    return mesh->contents.shared;
}

osn_geometry *osn_mesh_geometry(const osn_mesh *mesh, int target) {
    if (target == 0)
        return mesh->contents.shared;
    const osn_submesh *submesh = target > 0 ? osn_mesh_submesh(mesh, (size_t)target - 1) : NULL;
    return submesh ? submesh->geometry : NULL;
}

const char *osn_mesh_skeleton_name(const osn_mesh *mesh) {
    return mesh->contents.skeleton_name;
}

osn_skeleton *osn_mesh_skeleton(const osn_mesh *mesh) {
    return mesh->contents.skeleton;
}

bool osn_mesh_set_skeleton(osn_mesh *mesh, const char *name, osn_skeleton *skeleton,
                           osn_error *error) {
    if (!name && skeleton)
        name = osn_skeleton_name(skeleton);
    if (!osn_mesh_set_string(mesh, &mesh->contents.skeleton_name, "skeleton", name, error))
        return false;
    osn_skeleton *old = mesh->contents.skeleton;
    mesh->contents.skeleton = skeleton ? osn_skeleton_retain(skeleton) : NULL;
    mesh->contents.skeleton_from_file = false;
    osn_skeleton_release(old);
    return true;
}

osn_animation *osn_mesh_add_animation(osn_mesh *mesh, const char *name, float length,
                                      osn_error *error) {
    return osn_animation_list_add(&mesh->animations, name, length, error);
}

osn_animation *osn_mesh_copy_animation(osn_mesh *mesh, const osn_animation *source,
                                       const char *name, osn_error *error) {
    return osn_animation_list_copy(&mesh->animations, source, name, error);
}

size_t osn_mesh_animation_count(const osn_mesh *mesh) {
    return mesh->animations.count;
}

osn_animation *osn_mesh_animation(const osn_mesh *mesh, size_t index) {
    return index < mesh->animations.count ? mesh->animations.items[index] : NULL;
}

osn_animation *osn_mesh_find_animation(const osn_mesh *mesh, const char *name) {
    return osn_animation_list_find(&mesh->animations, name);
}

bool osn_mesh_remove_animation(osn_mesh *mesh, const char *name) {
    return osn_animation_list_remove(&mesh->animations, name);
}

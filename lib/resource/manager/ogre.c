/* Skeletons and meshes as types of resource, and the loading of Ogre's files. */
#include "base/report.h"
#include "model/mesh/mesh.h"
#include "model/skeleton/links.h"
#include "resource/manager/manager.h"
#include "skinning/baked_mesh.h"

#include <ossein/entity.h>

static void retain_skeleton(void *skeleton) {
    osn_skeleton_retain(skeleton);
}

static void release_skeleton(void *skeleton) {
    osn_skeleton_release(skeleton);
}

static size_t skeleton_references(const void *object) {
    const osn_skeleton *skeleton = object;
    osn_links_lock();
    size_t count = osn_skeleton_references(skeleton);
    for (const osn_link_record *link = skeleton->first_in; link; link = link->next_in)
        count++;
    osn_links_unlock();
    return count;
}

static size_t skeleton_memory(const void *skeleton) {
    return osn_skeleton_memory(skeleton) + osn_skeleton_baked_memory(skeleton);
}

static size_t skeleton_link_count(const void *skeleton) {
    return osn_skeleton_link_count(skeleton);
}

static const char *skeleton_link_name(const void *skeleton, size_t index,
                                      const osn_resource_type **type) {
    osn_link link = osn_skeleton_link(skeleton, index);
    *type = osn_skeleton_type();
    return link.skeleton ? NULL : link.name;
}

static bool resolve_skeleton_link(void *skeleton, size_t index, void *target, osn_error *error) {
    (void)error;
    return osn_skeleton_resolve_link(skeleton, index, target);
}

static bool commit_skeleton(void *skeleton, osn_error *error) {
    return osn_skeleton_commit(skeleton, error);
}

static bool replace_skeleton(void *skeleton, void *fresh, osn_error *error) {
    return osn_skeleton_replace(skeleton, fresh, error);
}

const osn_resource_type *osn_skeleton_type(void) {
    static const osn_resource_type type = {.name = "skeleton",
                                           .retain = retain_skeleton,
                                           .release = release_skeleton,
                                           .references = skeleton_references,
                                           .memory = skeleton_memory,
                                           .link_count = skeleton_link_count,
                                           .link_name = skeleton_link_name,
                                           .resolve = resolve_skeleton_link,
                                           .commit = commit_skeleton,
                                           .replace = replace_skeleton};
    return &type;
}

static void retain_mesh(void *mesh) {
    osn_mesh_retain(mesh);
}

static void release_mesh(void *mesh) {
    osn_mesh_release(mesh);
}

static size_t mesh_references(const void *mesh) {
    return osn_mesh_references(mesh);
}

static size_t mesh_memory(const void *object) {
    osn_baked_mesh *baked = osn_mesh_baked((osn_mesh *)object);
    size_t bytes = osn_mesh_memory(object) + baked->header.bytes;
    osn_release(baked);
    return bytes;
}

static size_t mesh_link_count(const void *mesh) {
    return osn_mesh_skeleton_name(mesh) != NULL;
}

static const char *mesh_link_name(const void *mesh, size_t index, const osn_resource_type **type) {
    (void)index;
    *type = osn_skeleton_type();
    return osn_mesh_skeleton(mesh) ? NULL : osn_mesh_skeleton_name(mesh);
}

static bool resolve_mesh_link(void *mesh, size_t index, void *skeleton, osn_error *error) {
    (void)index;
    return osn_mesh_set_skeleton(mesh, osn_mesh_skeleton_name(mesh), skeleton, error);
}

static bool commit_mesh(void *mesh, osn_error *error) {
    return osn_mesh_commit(mesh, error);
}

static bool replace_mesh(void *mesh, void *fresh, osn_error *error) {
    return osn_mesh_replace(mesh, fresh, error);
}

const osn_resource_type *osn_mesh_type(void) {
    static const osn_resource_type type = {.name = "mesh",
                                           .retain = retain_mesh,
                                           .release = release_mesh,
                                           .references = mesh_references,
                                           .memory = mesh_memory,
                                           .link_count = mesh_link_count,
                                           .link_name = mesh_link_name,
                                           .resolve = resolve_mesh_link,
                                           .references_per_link = 2, /* one is the baked copy's */
                                           .commit = commit_mesh,
                                           .replace = replace_mesh};
    return &type;
}

/* A reader's messages need the path, but a link to the object must be saved by the name. */
static bool rename_object(const osn_loading *loading, char **name, osn_error *error) {
    char *copy = osn_string_copy(loading->options, loading->name, error);
    if (copy) {
        osn_free(loading->options, *name);
        *name = copy;
    }
    return copy != NULL;
}

static void *load_skeleton(osn_task *task, osn_loading *loading) {
    loading->type = osn_skeleton_type();
    osn_skeleton *skeleton = osn_task_read_skeleton(task);
    if (skeleton && rename_object(loading, &skeleton->name, task->error))
        return skeleton;
    osn_skeleton_release(skeleton);
    return NULL;
}

static void *load_mesh(osn_task *task, osn_loading *loading) {
    loading->type = osn_mesh_type();
    osn_mesh *mesh = osn_task_read_mesh(task);
    if (mesh && rename_object(loading, &mesh->name, task->error))
        return mesh;
    osn_mesh_release(mesh);
    return NULL;
}

const osn_resource_type *osn_ogre_type(osn_file_kind kind) {
    return kind == OSN_FILE_MESH                                  ? osn_mesh_type()
           : kind == OSN_FILE_SKELETON || kind == OSN_FILE_PACKED ? osn_skeleton_type()
                                                                  : NULL;
}

void *osn_load_ogre_file(osn_task *task, osn_loading *loading) {
    const osn_resource_type *wanted = loading->type, *found = osn_ogre_type(task->format.kind);
    if (wanted && wanted != osn_skeleton_type() && wanted != osn_mesh_type())
        osn_task_set_error(task, OSN_ERROR_UNSUPPORTED, "no loader can read it as a %s",
                           wanted->name);
    else if (wanted && found && found != wanted)
        osn_task_set_error(task, OSN_ERROR_FORMAT, "it is a %s, not a %s", found->name,
                           wanted->name);
    if (!wanted)
        wanted = found ? found : osn_ogre_type(osn_file_kind_for_name(loading->path));
    /* For a file of no known kind, this decides only which reader says what is wrong. */
    return (wanted == osn_mesh_type() ? load_mesh : load_skeleton)(task, loading);
}

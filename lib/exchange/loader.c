/* Import as a loader for the resource manager. */
#include "base/os/path.h"
#include "base/report.h"
#include "exchange/import.h"
#include "resource/manager/loading.h"

static bool accepts(void *user, const osn_loading *loading) {
    (void)user;
    const osn_resource_type *type = loading->type;
    return (!type || type == osn_skeleton_type() || type == osn_mesh_type()) &&
           (osn_import_reader(osn_loading_kind(loading)) ||
            osn_path_has_ending(loading->name, ".zae"));
}

static bool read_side(void *loading, const char *name, osn_bytes *bytes, osn_error *error) {
    return osn_loading_read(loading, name, bytes, error);
}

/* The mesh names its own file as its skeleton, so that the manager shares and reloads that too. */
static osn_mesh *take_mesh(const osn_import *import, const osn_loading *loading, osn_error *error) {
    if (!import->mesh) {
        osn_error_set(error, OSN_ERROR_FORMAT, "%s: it holds no mesh", loading->path);
        return NULL;
    }
    bool ok = osn_mesh_set_skeleton(import->mesh, osn_path_name(loading->path), NULL, error);
    return ok ? osn_mesh_retain(import->mesh) : NULL;
}

static void *load(void *options, osn_loading *loading, osn_error *error) {
    osn_env env = osn_env_make(loading->options);
    osn_import_source source = {.env = &env,
                                .name = loading->path,
                                .data = loading->data,
                                .size = loading->size,
                                .kind = osn_loading_kind(loading),
                                .read_side = read_side,
                                .user = loading};
    osn_import *import = osn_import_from(&source, options, error);
    if (!import)
        return NULL;
    if (!loading->type)
        loading->type = import->mesh ? osn_mesh_type() : osn_skeleton_type();
    void *object = loading->type == osn_mesh_type() ? (void *)take_mesh(import, loading, error)
                                                    : (void *)osn_skeleton_retain(import->skeleton);
    osn_import_destroy(import);
    return object;
}

bool osn_import_add_loader(osn_manager *manager, const osn_import_options *import,
                           osn_error *error) {
    /* A loader's data must outlive the manager, which the caller's options need not. */
    static const osn_import_options allowing_still = {.allow_still = true};
    osn_loader loader = {
        accepts, load, import && import->allow_still ? (void *)&allowing_still : NULL, {0}};
    return osn_manager_add_loader(manager, &loader, error);
}

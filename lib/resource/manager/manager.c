/* A manager's life, and the calls that load in one step. */
#include "resource/manager/manager.h"

#include "base/report.h"

bool osn_pass_error(bool ok, const osn_error *local, osn_error *error) {
    if (!ok && error)
        *error = *local;
    return ok;
}

static bool make_locks(osn_manager *manager, osn_error *error) {
    if (!osn_mutex_init(&manager->lock, error))
        return false;
    if (osn_mutex_init(&manager->linking, error)) {
        if (osn_condition_init(&manager->changed, error))
            return true;
        osn_mutex_destroy(&manager->linking);
    }
    osn_mutex_destroy(&manager->lock);
    return false;
}

osn_manager *osn_manager_create(const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_manager *manager = osn_alloc_zero(&env, 1, sizeof *manager, error);
    if (!manager || !make_locks(manager, error)) {
        osn_free(&env, manager);
        return NULL;
    }
    manager->env = env;
    manager->budget = SIZE_MAX;
    return manager;
}

void osn_manager_destroy(osn_manager *manager) {
    if (!manager)
        return;
    osn_queue_stop(manager);
    const osn_env *env = &manager->env;
    while (manager->newest) {
        osn_record *record = manager->newest;
        record->pins++;
        osn_record_remove_locked(manager, record);
        osn_record_unpin_locked(manager, record);
    }
    for (size_t i = 0; i < manager->location_count; i++)
        osn_location_release(manager->locations[i]);
    for (int kind = 0; kind < OSN_KEY_KINDS; kind++)
        for (int i = 0; i < OSN_TYPES_PER_KEY; i++)
            osn_names_free(&manager->keys[kind][i], env);
    osn_free(env, manager->locations);
    osn_free(env, manager->loaders);
    osn_free(env, manager->slots);
    osn_condition_destroy(&manager->changed);
    osn_mutex_destroy(&manager->linking);
    osn_mutex_destroy(&manager->lock);
    osn_free(env, manager);
}

bool osn_manager_add_loader(osn_manager *manager, const osn_loader *loader, osn_error *error) {
    if (!loader->accepts || !loader->load)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a loader needs accepts and load");
    osn_mutex_lock(&manager->lock);
    bool ok = OSN_RESERVE(&manager->env, manager->loaders, manager->loader_capacity,
                          manager->loader_count + 1, error);
    if (ok)
        manager->loaders[manager->loader_count++] = *loader;
    osn_mutex_unlock(&manager->lock);
    return ok;
}

/* Takes over the record's pin, and accepts NULL. `type` is what is wanted, then what it is. */
static void *acquire(osn_manager *manager, osn_record *record, const osn_resource_type **type,
                     osn_error *error) {
    if (!record)
        return NULL;
    osn_mutex_lock(&manager->lock);
    osn_record_assume_type_locked(record, *type);
    bool was_loaded = record->loaded;
    osn_mutex_unlock(&manager->lock);
    if (!was_loaded && !osn_load(manager, record, error)) {
        osn_record_tell(manager, record, OSN_LOAD, error);
        osn_record_unpin(manager, record);
        return NULL;
    }
    void *object = NULL;
    osn_mutex_lock(&manager->lock);
    if (*type && *type != record->type) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "%s: it is a %s, not a %s", record->name,
                      record->type->name, (*type)->name);
    } else {
        *type = record->type;
        object = record->contents.object;
        record->type->retain(object);
        osn_record_touch_locked(manager, record);
    }
    osn_record_unpin_locked(manager, record);
    osn_mutex_unlock(&manager->lock);
    if (!was_loaded)
        osn_keep_budget(manager);
    return object;
}

void *osn_manager_acquire(osn_manager *manager, osn_resource resource,
                          const osn_resource_type *type, osn_error *error) {
    osn_error local;
    void *object = acquire(manager, osn_record_pin(manager, resource, &local), &type, &local);
    osn_pass_error(object, &local, error);
    return object;
}

static void *declare_and_acquire(osn_manager *manager, const char *name,
                                 osn_declaration *declaration, osn_error *error) {
    osn_error local;
    osn_record *record = osn_declare(manager, name, declaration, &local);
    void *object = acquire(manager, record, &declaration->type, &local);
    osn_pass_error(object, &local, error);
    return object;
}

osn_skeleton *osn_manager_load_skeleton(osn_manager *manager, const char *name, osn_error *error) {
    osn_declaration declaration = {.type = osn_skeleton_type()};
    return declare_and_acquire(manager, name, &declaration, error);
}

osn_mesh *osn_manager_load_mesh(osn_manager *manager, const char *name, osn_error *error) {
    osn_declaration declaration = {.type = osn_mesh_type()};
    return declare_and_acquire(manager, name, &declaration, error);
}

osn_graph *osn_manager_load_graph(osn_manager *manager, const char *name, osn_error *error) {
    osn_declaration declaration = {.type = osn_graph_type()};
    return declare_and_acquire(manager, name, &declaration, error);
}

bool osn_manager_load_path(osn_manager *manager, const char *path, osn_skeleton **skeleton,
                           osn_mesh **mesh, osn_error *error) {
    if (!skeleton && !mesh)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s: ask for a skeleton, a mesh or both", path);
    osn_declaration declaration = {.is_path = true};
    if (!skeleton || !mesh)
        declaration.type = mesh ? osn_mesh_type() : osn_skeleton_type();
    void *object = declare_and_acquire(manager, path, &declaration, error);
    const osn_resource_type *type = declaration.type;
    if (skeleton)
        *skeleton = type == osn_skeleton_type() ? object : NULL;
    if (mesh)
        *mesh = type == osn_mesh_type() ? object : NULL;
    if (!object || type == osn_skeleton_type() || type == osn_mesh_type())
        return object != NULL;
    type->release(object);
    return osn_fail(error, OSN_ERROR_FORMAT, "%s: it is a %s, not a skeleton or a mesh", path,
                    type->name);
}

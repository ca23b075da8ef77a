/* From a name to a record. */
#include "base/os/file.h"
#include "base/os/path.h"
#include "base/report.h"
#include "resource/location/filename.h"
#include "resource/manager/manager.h"

#include <string.h>

static osn_record *take_locked(osn_record *record, const osn_resource_type *type) {
    if (record) {
        record->pins++;
        osn_record_assume_type_locked(record, type);
    }
    return record;
}

static osn_record *abandon_locked(osn_manager *manager, osn_record *record) {
    osn_record_remove_locked(manager, record);
    osn_record_unpin_locked(manager, record);
    return NULL;
}

/* `anyone` tells whether the name means this file to every caller. */
static osn_record *record_for_locked(osn_manager *manager, const osn_query *query, osn_found *file,
                                     const osn_resource_type *type, bool anyone, osn_error *error) {
    anyone = anyone && !osn_record_find_locked(manager, OSN_KEY_NAME, query->name, type);
    osn_record *record =
        take_locked(osn_record_find_locked(manager, OSN_KEY_FILE, file->identity, type), type);
    if (record) {
        if (!anyone || osn_record_add_key_locked(manager, record, OSN_KEY_NAME, query->name, error))
            return record;
        osn_record_unpin_locked(manager, record);
        return NULL;
    }
    const char *group = query->group && !query->named_by ? query->group : file->location->group;
    if (query->group && file->location == query->home)
        group = query->group;
    record = osn_record_create_locked(manager, query->name, group, type, error);
    if (!record)
        return NULL;
    record->home = osn_location_retain(query->home);
    record->seek_again = anyone;
    if (osn_record_set_file_locked(manager, record, file, error) &&
        (!anyone || osn_record_add_key_locked(manager, record, OSN_KEY_NAME, query->name, error)))
        return record;
    return abandon_locked(manager, record);
}

/* Takes over the reference to `file`, and accepts NULL. */
static osn_record *record_for(osn_manager *manager, const osn_query *query, osn_found *file,
                              const osn_resource_type *type, bool anyone, osn_error *error) {
    if (!file)
        return NULL;
    osn_mutex_lock(&manager->lock);
    osn_record *record = record_for_locked(manager, query, file, type, anyone, error);
    osn_mutex_unlock(&manager->lock);
    osn_found_release(file);
    return record;
}

static osn_record *seek_record(osn_manager *manager, osn_query *query,
                               const osn_resource_type *type, osn_error *error) {
    bool anyone = false;
    query->what = type ? type->name : "file";
    osn_found *file = osn_seek(manager, query, &anyone, error);
    return record_for(manager, query, file, type, anyone, error);
}

osn_record *osn_declare_link(osn_manager *manager, osn_record *owner, const char *name,
                             const osn_resource_type *type, osn_error *error) {
    osn_mutex_lock(&manager->lock);
    /* Which file a link means depends on where it is, so only what has no file goes by name. */
    osn_record *named = osn_record_find_locked(manager, OSN_KEY_NAME, name, type);
    osn_record *record = named && !named->file ? take_locked(named, type) : NULL;
    osn_found *file = osn_found_retain(owner->file);
    osn_mutex_unlock(&manager->lock);
    osn_query query = {.name = name, .home = owner->home, .named_by = file};
    query.group = *owner->group ? owner->group : NULL;
    if (!record)
        record = seek_record(manager, &query, type, error);
    osn_found_release(file);
    return record;
}

static osn_location *open_home(osn_manager *manager, const char *folder, osn_error *error) {
    osn_location *home = osn_folder_open(&manager->env, folder, NULL, error);
    osn_mutex_lock(&manager->lock);
    for (size_t i = 0; home && i < manager->location_count; i++)
        if (osn_folder_share_index(home, manager->locations[i]))
            break;
    osn_mutex_unlock(&manager->lock);
    return home;
}

static osn_record *declare_path(osn_manager *manager, const char *path,
                                const osn_declaration *declaration, osn_error *error) {
    osn_path_status status;
    if (!osn_os_stat(path, &status, error))
        return NULL;
    if (status.kind == OSN_PATH_FOLDER) {
        osn_error_set(error, OSN_ERROR_IO, "%s: it is a folder, not a file", path);
        return NULL;
    }
    const char *last = osn_path_name(path);
    char *folder = osn_string_copy_n(&manager->env, path, osn_path_folder_length(path), error);
    osn_query query = {.name = path, .group = declaration->group};
    query.home = folder ? open_home(manager, folder, error) : NULL;
    osn_found *file = query.home ? osn_found_create(query.home, last, error) : NULL;
    osn_record *record = record_for(manager, &query, file, declaration->type, false, error);
    osn_location_release(query.home);
    osn_free(&manager->env, folder);
    return record;
}

static osn_record *declare_new_locked(osn_manager *manager, const char *name, const char *group,
                                      const osn_resource_type *type, osn_error *error) {
    if (osn_record_find_locked(manager, OSN_KEY_NAME, name, type)) {
        osn_error_set(error, OSN_ERROR_EXISTS, "%s: a resource has that name already", name);
        return NULL;
    }
    osn_record *record = osn_record_create_locked(manager, name, group, type, error);
    if (record && !osn_record_add_key_locked(manager, record, OSN_KEY_NAME, name, error))
        return abandon_locked(manager, record);
    return record;
}

static osn_record *declare_with_loader(osn_manager *manager, const char *name,
                                       const osn_declaration *declaration, osn_error *error) {
    if (!declaration->loader->load) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "%s: its loader needs load", name);
        return NULL;
    }
    osn_mutex_lock(&manager->lock);
    osn_record *record =
        declare_new_locked(manager, name, declaration->group, declaration->type, error);
    if (record)
        record->loader = *declaration->loader;
    osn_mutex_unlock(&manager->lock);
    return record;
}

osn_record *osn_declare(osn_manager *manager, const char *name, const osn_declaration *declaration,
                        osn_error *error) {
    const osn_resource_type *type = declaration->type;
    if (declaration->loader)
        return declare_with_loader(manager, name, declaration, error);
    if (declaration->is_path)
        return declare_path(manager, name, declaration, error);
    if (declaration->named_by) {
        osn_record *owner = osn_record_pin(manager, declaration->named_by, error);
        if (!owner)
            return NULL;
        osn_record *record = osn_declare_link(manager, owner, name, type, error);
        osn_record_unpin(manager, owner);
        return record;
    }
    osn_mutex_lock(&manager->lock);
    osn_record *record =
        take_locked(osn_record_find_locked(manager, OSN_KEY_NAME, name, type), type);
    osn_mutex_unlock(&manager->lock);
    osn_query query = {.name = name, .group = declaration->group};
    return record ? record : seek_record(manager, &query, type, error);
}

osn_resource osn_manager_declare(osn_manager *manager, const char *name,
                                 const osn_declaration *declaration, osn_error *error) {
    static const osn_declaration defaults;
    osn_error local;
    osn_record *record = osn_declare(manager, name, declaration ? declaration : &defaults, &local);
    if (!osn_pass_error(record, &local, error))
        return 0;
    osn_resource handle = record->handle;
    osn_record_unpin(manager, record);
    return handle;
}

osn_resource osn_manager_add_object(osn_manager *manager, const char *name,
                                    const osn_resource_type *type, void *object, const char *group,
                                    osn_error *error) {
    osn_error local;
    osn_mutex_lock(&manager->lock);
    osn_record *record = declare_new_locked(manager, name, group, type, &local);
    if (record)
        record->reader = osn_thread_token();
    osn_mutex_unlock(&manager->lock);
    if (!osn_pass_error(record, &local, error))
        return 0;

    osn_contents contents = {.object = object, .type = type};
    type->retain(object);
    bool ok = osn_declare_links(manager, record, &contents, &local);
    osn_mutex_lock(&manager->lock);
    if (ok)
        record->contents = contents;
    else
        osn_contents_free(&manager->env, &contents);
    record->reader = NULL;
    osn_condition_wake_all(&manager->changed);
    osn_mutex_unlock(&manager->lock);

    ok = osn_pass_error(ok && osn_load(manager, record, &local), &local, error);
    osn_resource handle = ok ? record->handle : 0;
    osn_mutex_lock(&manager->lock);
    if (!ok)
        osn_record_remove_locked(manager, record);
    osn_record_unpin_locked(manager, record);
    osn_mutex_unlock(&manager->lock);
    osn_keep_budget(manager);
    return handle;
}

/* A manager's list of locations, and the files in them. */
#include "base/os/file.h"
#include "base/report.h"
#include "base/sort.h"
#include "base/text/pattern.h"
#include "resource/location/filename.h"
#include "resource/manager/manager.h"

#include <string.h>

static size_t index_of(const osn_manager *manager, const char *label) {
    for (size_t i = 0; i < manager->location_count; i++)
        if (strcmp(manager->locations[i]->label, label) == 0)
            return i;
    return OSN_ABSENT;
}

static bool insert_locked(osn_manager *manager, osn_location *location,
                          const osn_location_options *options, osn_error *error) {
    if (index_of(manager, location->label) != OSN_ABSENT)
        return osn_fail(error, OSN_ERROR_EXISTS, "%s: a location has that name already",
                        location->label);
    size_t count = manager->location_count, at = options && options->first ? 0 : count;
    if (!OSN_RESERVE(&manager->env, manager->locations, manager->location_capacity, count + 1,
                     error))
        return false;
    osn_location **list = manager->locations;
    memmove(list + at + 1, list + at, (count - at) * sizeof *list);
    list[at] = osn_location_retain(location);
    manager->location_count++;
    return true;
}

/* Accepts NULL, and leaves the caller its reference. */
static bool insert(osn_manager *manager, osn_location *location,
                   const osn_location_options *options, osn_error *error) {
    if (!location)
        return false;
    osn_mutex_lock(&manager->lock);
    size_t known = index_of(manager, location->label);
    bool again = known != OSN_ABSENT && location->identity[0] != ':' &&
                 strcmp(manager->locations[known]->identity, location->identity) == 0;
    bool ok = again || insert_locked(manager, location, options, error);
    osn_mutex_unlock(&manager->lock);
    return ok;
}

bool osn_manager_add_location(osn_manager *manager, const char *path,
                              const osn_location_options *options, osn_error *error) {
    osn_path_status status;
    if (!osn_os_stat(path, &status, error))
        return false;
    if (status.kind == OSN_PATH_OTHER)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "%s: not a folder or a zip archive", path);
    osn_location *location = status.kind == OSN_PATH_FOLDER
                                 ? osn_folder_open(&manager->env, path, options, error)
                                 : osn_zip_open(&manager->env, path, NULL, 0, options, error);
    bool ok = insert(manager, location, options, error);
    osn_location_release(location);
    return ok;
}

bool osn_manager_add_archive(osn_manager *manager, const char *location, const void *data,
                             size_t size, const osn_location_options *options, osn_error *error) {
    osn_location *zip =
        osn_zip_open(&manager->env, location, size ? data : "", size, options, error);
    bool ok = insert(manager, zip, options, error);
    osn_location_release(zip);
    return ok;
}

bool osn_manager_add_source(osn_manager *manager, const char *location, const osn_source *source,
                            const osn_location_options *options, osn_error *error) {
    osn_location *host = osn_source_open(&manager->env, location, source, options, error);
    bool ok = insert(manager, host, options, error);
    if (ok)
        osn_source_adopt(host);
    osn_location_release(host);
    return ok;
}

bool osn_manager_put_file(osn_manager *manager, const char *location, const char *name,
                          const void *data, size_t size, const osn_location_options *options,
                          osn_error *error) {
    osn_mutex_lock(&manager->lock);
    size_t known = index_of(manager, location);
    osn_location *memory = known != OSN_ABSENT
                               ? osn_location_retain(manager->locations[known])
                               : osn_memory_open(&manager->env, location, options, error);
    bool ok = memory && osn_memory_put(memory, name, data, size, error) &&
              (known != OSN_ABSENT || insert_locked(manager, memory, options, error));
    osn_mutex_unlock(&manager->lock);
    osn_location_release(memory);
    return ok;
}

bool osn_manager_remove_location(osn_manager *manager, const char *location) {
    osn_mutex_lock(&manager->lock);
    size_t at = index_of(manager, location);
    osn_location **list = manager->locations, *removed = at == OSN_ABSENT ? NULL : list[at];
    if (removed)
        memmove(list + at, list + at + 1, (--manager->location_count - at) * sizeof *list);
    osn_mutex_unlock(&manager->lock);
    osn_location_release(removed);
    return at != OSN_ABSENT;
}

static void extend(const osn_manager *manager, const osn_location *home, const char *group,
                   bool in_group, osn_search_path *path) {
    for (size_t i = 0; i < manager->location_count; i++) {
        osn_location *location = manager->locations[i];
        bool repeats =
            home && !location->recursive && strcmp(home->identity, location->identity) == 0;
        if (!repeats && in_group == (group && strcmp(location->group, group) == 0))
            path->locations[path->count++] = osn_location_retain(location);
    }
}

bool osn_search_path_make(osn_manager *manager, osn_location *home, const char *group,
                          osn_search_path *path, osn_error *error) {
    osn_mutex_lock(&manager->lock);
    path->count = 0;
    path->locations =
        osn_alloc(&manager->env, manager->location_count + 1, sizeof *path->locations, error);
    if (path->locations) {
        if (home)
            path->locations[path->count++] = osn_location_retain(home);
        extend(manager, home, group, true, path);
        extend(manager, home, group, false, path);
    }
    osn_mutex_unlock(&manager->lock);
    return path->locations != NULL;
}

void osn_search_path_free(const osn_manager *manager, osn_search_path *path) {
    for (size_t i = 0; i < path->count; i++)
        osn_location_release(path->locations[i]);
    osn_free(&manager->env, path->locations);
}

typedef struct gathering {
    const osn_env *env;
    const char *pattern;
    char **names;
    size_t count, capacity;
} gathering;

static bool gather(void *context, const char *name, osn_error *error) {
    gathering *g = context;
    if (!osn_matches(g->pattern, name))
        return true;
    if (!OSN_RESERVE(g->env, g->names, g->capacity, g->count + 1, error))
        return false;
    g->names[g->count] = osn_string_copy(g->env, name, error);
    return g->names[g->count++] != NULL;
}

static bool name_before(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b) < 0;
}

bool osn_manager_list_files(osn_manager *manager, const char *group, const char *pattern,
                            osn_name_fn *each, void *context, osn_error *error) {
    osn_error local;
    osn_search_path path;
    gathering g = {.env = &manager->env, .pattern = pattern};
    bool ok = osn_search_path_make(manager, NULL, NULL, &path, &local);
    for (size_t i = 0; ok && i < path.count; i++) {
        osn_location *location = path.locations[i];
        if (!group || strcmp(group, location->group) == 0)
            ok = location->kind->list(location, NULL, true, gather, &g, &local);
    }
    osn_search_path_free(manager, &path);
    ok = ok && osn_sort(g.env, g.names, g.count, sizeof *g.names, name_before, &local);
    for (size_t i = 0; ok && i < g.count; i++)
        if ((!i || strcmp(g.names[i - 1], g.names[i]) != 0) && !each(context, g.names[i]))
            break;
    for (size_t i = 0; i < g.count; i++)
        osn_free(g.env, g.names[i]);
    osn_free(g.env, g.names);
    return osn_pass_error(ok, &local, error);
}

bool osn_manager_read_file(osn_manager *manager, const char *name, osn_bytes *bytes,
                           osn_error *error) {
    osn_error local;
    uint64_t version;
    *bytes = (osn_bytes){0};
    osn_found *file = osn_seek(manager, &(osn_query){.name = name, .what = "file"}, NULL, &local);
    bool ok = file && osn_found_read(file, bytes, &version, &local);
    osn_found_release(file);
    return osn_pass_error(ok, &local, error);
}

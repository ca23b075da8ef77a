/* Files held in memory. */
#include "base/report.h"
#include "resource/location/catalogue.h"
#include "resource/location/filename.h"

#include <string.h>

typedef struct memory_location {
    osn_location base;
    osn_catalogue files;
} memory_location;

static osn_catalogue *files_of(osn_location *location) {
    return &((memory_location *)location)->files;
}

static bool copy_bytes(const osn_env *env, const void *data, size_t size, osn_bytes *bytes,
                       osn_error *error) {
    if (!osn_bytes_make(env, size, bytes, error))
        return false;
    if (size)
        memcpy(bytes->data, data, size);
    return true;
}

static bool probe(osn_location *location, const char *name, uint64_t *version, osn_error *error) {
    (void)error;
    osn_mutex_lock(&location->lock);
    const osn_catalogue_entry *entry = osn_catalogue_find(files_of(location), name);
    *version = entry ? entry->version : 0;
    osn_mutex_unlock(&location->lock);
    return true;
}

static bool read_file(osn_location *location, const char *name, osn_bytes *bytes,
                      osn_error *error) {
    osn_mutex_lock(&location->lock);
    /* Files are replaced but never taken away, so one that was found is still there. */
    const osn_bytes *held = &osn_catalogue_find(files_of(location), name)->bytes;
    bool ok = copy_bytes(location->env, held->data, held->size, bytes, error);
    osn_mutex_unlock(&location->lock);
    return ok;
}

static bool list(osn_location *location, const char *like, bool anywhere, osn_visit_fn *visit,
                 void *context, osn_error *error) {
    (void)anywhere;
    osn_mutex_lock(&location->lock);
    bool ok = osn_catalogue_list(files_of(location), location->env, like, visit, context, error);
    osn_mutex_unlock(&location->lock);
    return ok;
}

static void close_memory(osn_location *location) {
    osn_catalogue_free(files_of(location), location->env);
}

static const osn_location_kind kind = {probe, read_file, list, close_memory};

osn_location *osn_memory_open(const osn_env *env, const char *label,
                              const osn_location_options *options, osn_error *error) {
    return osn_location_create(env, &kind, sizeof(memory_location), label, NULL, options, error);
}

static bool store(osn_location *location, const char *name, osn_bytes *bytes, osn_error *error) {
    osn_mutex_lock(&location->lock);
    osn_catalogue_entry *entry = osn_catalogue_add(files_of(location), location->env, name, error);
    if (entry) {
        osn_bytes old = entry->bytes;
        entry->bytes = *bytes;
        entry->version++;
        *bytes = old;
    }
    osn_mutex_unlock(&location->lock);
    return entry != NULL;
}

bool osn_memory_put(osn_location *location, const char *name, const void *data, size_t size,
                    osn_error *error) {
    if (location->kind != &kind)
        return osn_fail(error, OSN_ERROR_EXISTS, "%s: the location is not one in memory",
                        location->label);
    char *clean = osn_string_copy(location->env, name, error);
    if (!clean)
        return false;
    osn_bytes bytes = {0};
    bool ok = osn_filename_clean(clean)
                  ? copy_bytes(location->env, data, size, &bytes, error) &&
                        store(location, clean, &bytes, error)
                  : osn_fail(error, OSN_ERROR_ARGUMENT, "not a name inside a location");
    if (!ok)
        osn_error_prefix(error, "%s/%s", location->label, name);
    osn_bytes_release(&bytes);
    osn_free(location->env, clean);
    return ok;
}

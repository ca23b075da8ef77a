/* A zip archive as a location. No file stays open, so the archive can be replaced for a hot reload,
 * and several threads can extract at once. */
#include "base/report.h"
#include "resource/location/archive.h"

typedef struct zip_location {
    osn_location base;
    osn_archive archive;
    osn_catalogue files;
    uint64_t indexed; /* the version of the archive that `files` describes; 0 for none */
} zip_location;

/* With the lock held. An archive that is gone holds no files, as a folder that is gone does not. */
static bool refresh(zip_location *zip, osn_error *error) {
    uint64_t version = zip->archive.data ? 1 : osn_version_on_disk(zip->archive.path, true);
    if (version == zip->indexed)
        return true;
    osn_catalogue_free(&zip->files, zip->base.env);
    zip->indexed = 0;
    if (version && !osn_archive_index(&zip->archive, &zip->files, error)) {
        osn_catalogue_free(&zip->files, zip->base.env);
        osn_error_prefix(error, "%s", zip->base.label);
        return false;
    }
    zip->indexed = version;
    return true;
}

/* Copies the numbers of an entry; its version is 0 if there is none. */
static bool look_up(zip_location *zip, const char *name, osn_catalogue_entry *copy,
                    osn_error *error) {
    osn_mutex_lock(&zip->base.lock);
    bool ok = refresh(zip, error);
    const osn_catalogue_entry *entry = osn_catalogue_find(&zip->files, name);
    *copy = entry ? *entry : (osn_catalogue_entry){0};
    osn_mutex_unlock(&zip->base.lock);
    return ok;
}

static bool probe(osn_location *location, const char *name, uint64_t *version, osn_error *error) {
    osn_catalogue_entry entry;
    bool ok = look_up((zip_location *)location, name, &entry, error);
    *version = entry.version;
    return ok;
}

static bool read_file(osn_location *location, const char *name, osn_bytes *bytes,
                      osn_error *error) {
    zip_location *zip = (zip_location *)location;
    osn_catalogue_entry entry;
    if (!look_up(zip, name, &entry, error))
        return false;
    if (!entry.version)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "the file is gone from the archive");
    return osn_archive_extract(&zip->archive, &entry, bytes, error);
}

static bool list(osn_location *location, const char *like, bool anywhere, osn_visit_fn *visit,
                 void *context, osn_error *error) {
    (void)anywhere;
    zip_location *zip = (zip_location *)location;
    osn_mutex_lock(&location->lock);
    bool ok = refresh(zip, error) &&
              osn_catalogue_list(&zip->files, location->env, like, visit, context, error);
    osn_mutex_unlock(&location->lock);
    return ok;
}

static void close_zip(osn_location *location) {
    zip_location *zip = (zip_location *)location;
    osn_catalogue_free(&zip->files, location->env);
    osn_free(location->env, zip->archive.data);
}

osn_location *osn_zip_open(const osn_env *env, const char *label, const void *data, size_t size,
                           const osn_location_options *options, osn_error *error) {
    static const osn_location_kind kind = {probe, read_file, list, close_zip};
    osn_location *location = osn_location_create(env, &kind, sizeof(zip_location), label,
                                                 data ? NULL : label, options, error);
    if (!location)
        return NULL;
    zip_location *zip = (zip_location *)location;
    location->recursive = location->is_zip = true;
    zip->archive = (osn_archive){env, location->identity, NULL, size};
    if (data)
        zip->archive.data = osn_alloc_copy(env, data, size, 1, error);
    if ((!data || zip->archive.data) && refresh(zip, error))
        return location;
    osn_location_release(location);
    return NULL;
}

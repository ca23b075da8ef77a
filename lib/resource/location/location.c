#include "resource/location/location.h"

#include "base/os/file.h"
#include "base/report.h"
#include "formats/io/gzip.h"
#include "resource/location/filename.h"

osn_location *osn_location_create(const osn_env *env, const osn_location_kind *kind, size_t size,
                                  const char *label, const char *path,
                                  const osn_location_options *options, osn_error *error) {
    osn_location *location = osn_alloc_zero(env, 1, size, error);
    if (!location || !osn_mutex_init(&location->lock, error)) {
        osn_free(env, location);
        return NULL;
    }
    location->kind = kind;
    location->env = env;
    atomic_init(&location->references, 1);
    location->recursive = options && options->recursive;
    location->identity =
        path ? osn_os_real_path(env, path, error) : osn_concatenate(env, ":", label, "", error);
    if (location->identity)
        location->label = osn_string_copy(env, label, error);
    if (location->label)
        location->group =
            osn_string_copy(env, options && options->group ? options->group : "", error);
    if (location->group)
        return location;
    osn_location_release(location);
    return NULL;
}

osn_location *osn_location_retain(osn_location *location) {
    if (location)
        atomic_fetch_add(&location->references, 1);
    return location;
}

void osn_location_release(osn_location *location) {
    if (!location || atomic_fetch_sub(&location->references, 1) != 1)
        return;
    if (location->kind->close)
        location->kind->close(location);
    osn_mutex_destroy(&location->lock);
    osn_free(location->env, location->label);
    osn_free(location->env, location->identity);
    osn_free(location->env, location->group);
    osn_free(location->env, location);
}

uint64_t osn_version_mix(uint64_t version, uint64_t value) {
    version = (version ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    version ^= version >> 31;
    return version ? version : 1;
}

uint64_t osn_version_on_disk(const char *path, bool regular_only) {
    osn_path_status status;
    if (!osn_os_stat(path, &status, NULL) || status.kind == OSN_PATH_FOLDER ||
        (regular_only && status.kind != OSN_PATH_FILE))
        return 0;
    uint64_t version = osn_version_mix(osn_version_mix(1, status.inode), status.size);
    return osn_version_mix(version, (uint64_t)status.modified_ns);
}

osn_found *osn_found_create(osn_location *location, const char *name, osn_error *error) {
    const osn_env *env = location->env;
    osn_found *found = osn_alloc_zero(env, 1, sizeof *found, error);
    if (!found)
        return NULL;
    atomic_init(&found->references, 1);
    found->location = osn_location_retain(location);
    found->name = osn_string_copy(env, name, error);
    if (found->name)
        found->path = osn_filename_join(env, location->label, name, error);
    if (found->path)
        found->identity = osn_filename_join(env, location->identity, name, error);
    if (found->identity)
        return found;
    osn_found_release(found);
    return NULL;
}

osn_found *osn_found_retain(osn_found *found) {
    if (found)
        atomic_fetch_add(&found->references, 1);
    return found;
}

void osn_found_release(osn_found *found) {
    if (!found || atomic_fetch_sub(&found->references, 1) != 1)
        return;
    const osn_env *env = found->location->env;
    osn_location_release(found->location);
    osn_free(env, found->name);
    osn_free(env, found->path);
    osn_free(env, found->identity);
    osn_free(env, found);
}

uint64_t osn_found_version(const osn_found *found) {
    uint64_t version = 0;
    osn_error ignored;
    osn_location *location = found->location;
    return location->kind->probe(location, found->name, &version, &ignored) ? version : 0;
}

bool osn_found_read(const osn_found *found, osn_bytes *bytes, uint64_t *version, osn_error *error) {
    osn_location *location = found->location;
    *bytes = (osn_bytes){0};
    bool ok = location->kind->probe(location, found->name, version, error) &&
              location->kind->read(location, found->name, bytes, error) &&
              osn_unpack(location->env, bytes->data, bytes->size, bytes, error);
    if (!ok) {
        osn_bytes_release(bytes);
        osn_error_prefix(error, "%s", found->path);
    }
    return ok;
}

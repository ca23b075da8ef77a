/* The host's own file system, as a location. */
#include "base/report.h"
#include "resource/location/location.h"

typedef struct host_location {
    osn_location base;
    osn_source source;
    bool adopted;
} host_location;

static bool probe(osn_location *location, const char *name, uint64_t *version, osn_error *error) {
    (void)error;
    const osn_source *source = &((host_location *)location)->source;
    uint64_t size = 0, given = 0;
    bool found = source->find(source->user, name, &size, &given);
    *version = found ? osn_version_mix(osn_version_mix(1, size), given) : 0;
    return true;
}

static bool read_file(osn_location *location, const char *name, osn_bytes *bytes,
                      osn_error *error) {
    const osn_source *source = &((host_location *)location)->source;
    uint64_t size = 0, version = 0;
    if (!source->find(source->user, name, &size, &version))
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "the file is gone");
    if (!osn_bytes_make(location->env, size, bytes, error))
        return false;
    osn_error_set(error, OSN_ERROR_IO, "the host could not read it");
    return source->read(source->user, name, bytes->data, bytes->size, error);
}

typedef struct listing {
    osn_visit_fn *visit;
    void *context;
    osn_error *error;
    bool ok;
} listing;

static bool pass_on(void *context, const char *name) {
    listing *l = context;
    l->ok = l->ok && l->visit(l->context, name, l->error);
    return l->ok;
}

static bool list(osn_location *location, const char *like, bool anywhere, osn_visit_fn *visit,
                 void *context, osn_error *error) {
    (void)like;
    (void)anywhere;
    const osn_source *source = &((host_location *)location)->source;
    listing l = {visit, context, error, true};
    if (source->list)
        source->list(source->user, pass_on, &l);
    return l.ok;
}

static void close_source(osn_location *location) {
    const host_location *host = (host_location *)location;
    if (host->adopted && host->source.close)
        host->source.close(host->source.user);
}

osn_location *osn_source_open(const osn_env *env, const char *label, const osn_source *source,
                              const osn_location_options *options, osn_error *error) {
    static const osn_location_kind kind = {probe, read_file, list, close_source};
    if (!source->find || !source->read) {
        osn_error_set(error, OSN_ERROR_ARGUMENT, "%s: a source needs find and read", label);
        return NULL;
    }
    osn_location *location =
        osn_location_create(env, &kind, sizeof(host_location), label, NULL, options, error);
    if (location)
        ((host_location *)location)->source = *source;
    return location;
}

void osn_source_adopt(osn_location *location) {
    ((host_location *)location)->adopted = true;
}

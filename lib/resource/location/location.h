/* A place that holds files, and a file found in one. Both are shared between threads by counting
 * references, so a location can be removed while it is being read. */
#ifndef OSN_RESOURCE_LOCATION_H
#define OSN_RESOURCE_LOCATION_H

#include "base/buffer.h"
#include "base/env.h"
#include "base/os/thread.h"

#include <ossein/location.h>

#include <stdatomic.h>

typedef struct osn_location osn_location;

/* Returns false to fail the listing. It must not use the location. */
typedef bool osn_visit_fn(void *context, const char *name, osn_error *error);

/* Names are clean, and `error` is never NULL. */
typedef struct osn_location_kind {
    /* Sets `version` to 0 if there is no such file. False only if it cannot tell. */
    bool (*probe)(osn_location *location, const char *name, uint64_t *version, osn_error *error);
    /* Messages name the cause, and the caller adds the file. */
    bool (*read)(osn_location *location, const char *name, osn_bytes *bytes, osn_error *error);
    /* Visits every file. Given `like`, it may pass over those whose last component differs from
     * like's by more than case and, unless `anywhere`, those whose folders do. */
    bool (*list)(osn_location *location, const char *like, bool anywhere, osn_visit_fn *visit,
                 void *context, osn_error *error);
    void (*close)(osn_location *location);
} osn_location_kind;

/* Each kind's struct starts with this. */
struct osn_location {
    const osn_location_kind *kind;
    const osn_env *env;
    atomic_size_t references;
    osn_mutex lock; /* for the kind's own use */
    char *label;    /* as the user gave it */
    char *identity; /* the real path, or for what is not on disk the label after a colon */
    char *group;
    bool recursive;
    bool is_zip;
};

/* `size` is that of the kind's struct, whose other members are zeroed. `path` is NULL or on disk.
 */
osn_location *osn_location_create(const osn_env *env, const osn_location_kind *kind, size_t size,
                                  const char *label, const char *path,
                                  const osn_location_options *options, osn_error *error);

/* Both accept NULL. */
osn_location *osn_location_retain(osn_location *location);
void osn_location_release(osn_location *location);

/* An empty label is the working folder. */
osn_location *osn_folder_open(const osn_env *env, const char *label,
                              const osn_location_options *options, osn_error *error);

/* Lets a folder that has just been opened use the index of `tree`, if that has one and holds it.
 * Returns whether it does. */
bool osn_folder_share_index(osn_location *folder, osn_location *tree);

/* The file at `label` if `data` is NULL, else a copy of `data`. */
osn_location *osn_zip_open(const osn_env *env, const char *label, const void *data, size_t size,
                           const osn_location_options *options, osn_error *error);

osn_location *osn_source_open(const osn_env *env, const char *label, const osn_source *source,
                              const osn_location_options *options, osn_error *error);

/* From now on, ending the location closes the host's source. */
void osn_source_adopt(osn_location *location);

osn_location *osn_memory_open(const osn_env *env, const char *label,
                              const osn_location_options *options, osn_error *error);

/* Fails with OSN_ERROR_EXISTS if the location is of another kind. */
bool osn_memory_put(osn_location *location, const char *name, const void *data, size_t size,
                    osn_error *error);

/* Mixes one more number into a version. Never 0. */
uint64_t osn_version_mix(uint64_t version, uint64_t value);

/* The version of a file on disk, or 0 if it is missing or is a folder. */
uint64_t osn_version_on_disk(const char *path, bool regular_only);

typedef struct osn_found {
    atomic_size_t references;
    osn_location *location;
    char *name;     /* in the location */
    char *path;     /* for messages */
    char *identity; /* the same however the file was reached */
} osn_found;

osn_found *osn_found_create(osn_location *location, const char *name, osn_error *error);

/* Both accept NULL. */
osn_found *osn_found_retain(osn_found *found);
void osn_found_release(osn_found *found);

/* 0 if it is gone, or its location cannot be read. */
uint64_t osn_found_version(const osn_found *found);

/* Decompressed. The version is taken first, so a change during the read shows at the next poll. */
bool osn_found_read(const osn_found *found, osn_bytes *bytes, uint64_t *version, osn_error *error);

#endif

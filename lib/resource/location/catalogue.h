/* The files of an archive or of a location in memory, indexed so that no search is a scan. Zero is
 * an empty catalogue. */
#ifndef OSN_RESOURCE_LOCATION_CATALOGUE_H
#define OSN_RESOURCE_LOCATION_CATALOGUE_H

#include "base/names.h"
#include "resource/location/location.h"

typedef struct osn_catalogue_entry {
    char *name, *lowered; /* `lowered` is the last component, in lower case */
    size_t next_alike;
    uint64_t version;
    osn_bytes bytes;         /* in memory */
    uint64_t offset, number; /* in an archive's directory */
} osn_catalogue_entry;

typedef struct osn_catalogue {
    osn_catalogue_entry *entries;
    size_t count, capacity;
    osn_names by_name, by_lowered;
} osn_catalogue;

osn_catalogue_entry *osn_catalogue_find(const osn_catalogue *catalogue, const char *name);

/* The entry of that name, which is added if it is new. */
osn_catalogue_entry *osn_catalogue_add(osn_catalogue *catalogue, const osn_env *env,
                                       const char *name, osn_error *error);

/* As a location's `list`. */
bool osn_catalogue_list(const osn_catalogue *catalogue, const osn_env *env, const char *like,
                        osn_visit_fn *visit, void *context, osn_error *error);
void osn_catalogue_free(osn_catalogue *catalogue, const osn_env *env);

#endif

/* One use of a zip archive. minizip walks the directory, inflates and checks, through our own I/O.
 * Messages name the cause but not the archive. */
#ifndef OSN_RESOURCE_LOCATION_ARCHIVE_H
#define OSN_RESOURCE_LOCATION_ARCHIVE_H

#include "resource/location/catalogue.h"

/* The bytes of the archive: `data`, or if that is NULL the file at `path`. */
typedef struct osn_archive {
    const osn_env *env;
    const char *path;
    const unsigned char *data;
    size_t size;
} osn_archive;

/* Adds each file to the catalogue. Folders, and names that lead outside, are passed over. */
bool osn_archive_index(const osn_archive *archive, osn_catalogue *catalogue, osn_error *error);

/* Checks the size against the limit before taking the memory. */
bool osn_archive_extract(const osn_archive *archive, const osn_catalogue_entry *entry,
                         osn_bytes *bytes, osn_error *error);

#endif

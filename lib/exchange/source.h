/* A file to import, and the readers that make a scene of it. */
#ifndef OSN_EXCHANGE_SOURCE_H
#define OSN_EXCHANGE_SOURCE_H

#include "exchange/scene/scene.h"

#include <ossein/exchange.h>

typedef bool osn_side_file_fn(void *user, const char *name, osn_bytes *bytes, osn_error *error);

typedef struct osn_import_source {
    const osn_env *env;
    const char *name; /* for messages */
    const unsigned char *data;
    size_t size;
    osn_file_kind kind;
    osn_side_file_fn *read_side; /* NULL if it can name no other file */
    void *user;
} osn_import_source;

/* A file that the source names, by a path relative to it. */
bool osn_import_read_side(const osn_import_source *source, const char *path, osn_bytes *bytes,
                          osn_error *error);

/* The `read_side` of a source whose name is its path, with that source as `user`. It reads only
 * what lies in the same folder or below. */
osn_side_file_fn osn_import_read_beside;

/* Each fills an empty scene, which the caller frees even after a failure. Messages give the place
 * in the file, but not its name. */
typedef bool osn_reader_fn(const osn_import_source *source, osn_scene *scene, osn_error *error);
osn_reader_fn osn_read_gltf, osn_read_bvh, osn_read_fbx, osn_read_collada;

/* NULL for a kind that cannot be imported, and for a zip: only its name makes that a .zae. */
osn_reader_fn *osn_import_reader(osn_file_kind kind);

#endif

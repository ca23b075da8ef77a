/* A foreign file's bytes, the files that it names, and Assimp's reading of them. */
#ifndef OSN_EXCHANGE_ASSIMP_SOURCE_H
#define OSN_EXCHANGE_ASSIMP_SOURCE_H

#include "base/names.h"
#include "base/report.h"
#include "exchange/gltf/bytes.h"

#include <ossein/exchange.h>

#include <assimp/cimport.h>
#include <assimp/scene.h>

typedef enum osn_foreign_format {
    OSN_FOREIGN_UNKNOWN,
    OSN_FOREIGN_GLTF,
    OSN_FOREIGN_GLB,
    OSN_FOREIGN_COLLADA,
    OSN_FOREIGN_ZAE, /* COLLADA in a zip archive */
    OSN_FOREIGN_FBX,
    OSN_FOREIGN_BVH
} osn_foreign_format;

typedef bool osn_side_file_fn(void *user, const char *name, osn_bytes *bytes, osn_error *error);

typedef struct osn_side_file {
    char *name;
    osn_bytes bytes;
} osn_side_file;

/* A COLLADA clip, in seconds. An end that is not after the start means the last key. */
typedef struct osn_foreign_clip {
    char *name;
    float start, end;
} osn_foreign_clip;

/* Where a COLLADA skin puts its geometry for binding. */
typedef struct osn_bind_shape {
    char *geometry;
    osn_matrix matrix;
} osn_bind_shape;

typedef struct osn_foreign {
    const osn_env *env;
    const char *name; /* for messages */
    const unsigned char *data;
    size_t size;
    osn_side_file_fn *read_side; /* NULL if it can name no other file */
    void *user;

    /* The rest starts as zero. */
    osn_foreign_format format;
    const struct aiScene *scene;
    osn_side_file *sides;
    size_t side_count, side_capacity;
    osn_names side_names;
    osn_error side_error; /* the first, or a lack of memory */

    osn_buffer mended; /* what Assimp is given, for glTF and COLLADA */

    /* For COLLADA. */
    osn_foreign_clip *clips;
    size_t clip_count, clip_capacity;
    osn_bind_shape *shapes;
    size_t shape_count, shape_capacity;
    size_t loose_references, dropped_morphs, straightened; /* for warnings */
    bool ungrouped;                                        /* its clips could not be read */

    /* For glTF: the JSON, and a binary file's own buffer with its chunk header. */
    json_t *json;
    const unsigned char *body;
    size_t body_size;
} osn_foreign;

/* foreign.c */
osn_foreign_format osn_foreign_identify(const void *data, size_t size);
bool osn_foreign_open(osn_foreign *source, osn_error *error);
void osn_foreign_close(osn_foreign *source);

/* A file by its URI, which may hold the data itself. It lasts until the next call; its data, as
 * long as the source. NULL, with `side_error` set, on failure. */
const osn_bytes *osn_foreign_side_file(osn_foreign *source, const char *uri);

/* foreign_assimp.c */
bool osn_foreign_run_assimp(osn_foreign *source, const unsigned char *data, size_t size,
                            osn_error *error);

/* foreign_xml.c: fills `clips` and `shapes`, and puts a new document in `text`, unless the XML is
 * not well-formed. */
bool osn_foreign_rewrite_xml(osn_foreign *source, osn_buffer *text, osn_error *error);

/* foreign_clips.c: the clip behind one of Assimp's animations, or NULL. False for an animation to
 * pass over. */
bool osn_foreign_find_clip(const osn_foreign *source, const char *name,
                           const osn_foreign_clip **clip);

/* foreign_collada.c: fills `mended`. */
bool osn_foreign_mend_collada(osn_foreign *source, osn_error *error);

/* foreign_gltf.c: parses the JSON, and fills `mended`. */
bool osn_foreign_mend_gltf(osn_foreign *source, osn_error *error);

/* The item of the top-level array `list` that `index`, a JSON number, names; or NULL. */
json_t *osn_foreign_item(const osn_foreign *source, const char *list, const json_t *index);

/* foreign_accessor.c: a glTF accessor as floats, which the caller frees. */
float *osn_foreign_read_accessor(osn_foreign *source, const json_t *index, size_t *count,
                                 osn_error *error);

#endif

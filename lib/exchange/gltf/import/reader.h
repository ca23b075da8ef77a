/* Reading glTF 2.0 into a scene.
 *
 * The first fault is kept, and every function here then does nothing and returns zero or NULL. So a
 * step reads all the members that it needs, and checks `failed` before it relies on them. */
#ifndef OSN_EXCHANGE_GLTF_IMPORT_READER_H
#define OSN_EXCHANGE_GLTF_IMPORT_READER_H

#include "base/names.h"
#include "base/report.h"
#include "exchange/source.h"

typedef struct osn_gltf_span {
    const unsigned char *data;
    size_t size;
} osn_gltf_span;

/* The items of an accessor that are not all zero, in rising order. */
typedef struct osn_gltf_sparse {
    size_t count, total; /* of those, and of all items */
    const uint32_t *items;
    const float *values;
} osn_gltf_sparse;

/* What has been made of one accessor, so that its other users share that. */
typedef struct osn_gltf_decoded {
    const float *values;
    bool fractions;
    osn_gltf_sparse sparse;
    const json_t *primitive, *mesh; /* the last whose positions it holds */
    int vertices;                   /* and their place in the scene */
} osn_gltf_decoded;

typedef struct osn_gltf_mesh {
    bool read;
    size_t first_primitive, primitive_count, morph_count;
} osn_gltf_mesh;

typedef struct osn_gltf_node {
    int place; /* in the scene, or OSN_NO_NODE */
    bool has_parent;
    size_t morph_count;
    const float *morph_weights;
} osn_gltf_node;

typedef struct osn_gltf_reader {
    const osn_import_source *source;
    osn_scene *scene;
    osn_error *error;
    bool failed, placed; /* whether there is a fault, and whether it says where */
    const json_t *root;
    osn_gltf_span body; /* a binary file's own buffer */

    /* By their index in the file. */
    osn_gltf_span *buffers, *images;
    osn_gltf_decoded *accessors;
    osn_gltf_mesh *meshes;
    osn_gltf_node *nodes;
} osn_gltf_reader;

#define osn_gltf_fail(reader, code, ...) \
    ((reader)->failed ? false            \
                      : osn_gltf_check(reader, osn_fail((reader)->error, code, __VA_ARGS__)))

/* Records the failure of a call that was given `reader->error`. Returns `ok`. */
static inline bool osn_gltf_check(osn_gltf_reader *reader, bool ok) {
    reader->failed |= !ok;
    return ok;
}

#define OSN_GLTF_ADD(reader, list, item) \
    (!(reader)->failed &&                \
     osn_gltf_check(reader, OSN_SCENE_ADD((reader)->scene, list, item, (reader)->error)))

/* members.c. A member of the wrong type is a fault; `object` may be NULL, and then has none. */

/* Says that a fault which has no place yet lies in this item. Returns whether there is no fault. */
bool osn_gltf_place(osn_gltf_reader *reader, const char *list, size_t index);

void *osn_gltf_take(osn_gltf_reader *reader, size_t count, size_t size);
const json_t *osn_gltf_member(osn_gltf_reader *reader, const json_t *object, const char *key,
                              json_type type);
const char *osn_gltf_text(osn_gltf_reader *reader, const json_t *object,
                          const char *key); /* or "" */
size_t osn_gltf_integer(osn_gltf_reader *reader, const json_t *object, const char *key,
                        size_t absent);
float osn_gltf_number(osn_gltf_reader *reader, const json_t *object, const char *key, float absent);

/* Leaves `values` as they are, and is false, if the member is absent. */
bool osn_gltf_read_numbers(osn_gltf_reader *reader, const json_t *object, const char *key,
                           float *values, size_t count);
const json_t *osn_gltf_extension(const json_t *object, const char *name);

/* The top-level arrays, whose items are all objects. */
size_t osn_gltf_count(const osn_gltf_reader *reader, const char *list);
const json_t *osn_gltf_item(const osn_gltf_reader *reader, const char *list, size_t index);

/* `number` as an index into a top-level array; OSN_ABSENT if it is NULL or at fault. */
size_t osn_gltf_index(osn_gltf_reader *reader, const json_t *number, const char *list);

/* The same for a member that must be there. */
size_t osn_gltf_needed_index(osn_gltf_reader *reader, const json_t *object, const char *key,
                             const char *list);

/* buffers.c. What these return lasts as long as the scene, but for a view of `body`. */
osn_gltf_span osn_gltf_read_view(osn_gltf_reader *reader, size_t index);
bool osn_gltf_is_data_uri(const char *uri);
osn_gltf_span osn_gltf_decode_data(osn_gltf_reader *reader, const char *uri);
const char *osn_gltf_uri_path(osn_gltf_reader *reader, const char *uri);

/* accessors.c. Each takes an accessor's index, and the numbers that an item must have. With
 * `fractions`, integers count as normalised even if the accessor does not say so. */
size_t osn_gltf_width(osn_gltf_reader *reader, size_t index);
const float *osn_gltf_read_floats(osn_gltf_reader *reader, size_t index, size_t width,
                                  bool fractions, size_t *count);
osn_gltf_sparse osn_gltf_nonzero(osn_gltf_reader *reader, size_t index, size_t width,
                                 bool fractions);
uint32_t *osn_gltf_read_indices(osn_gltf_reader *reader, size_t index, size_t *count);

/* materials.c */
bool osn_gltf_read_materials(osn_gltf_reader *reader);

/* The texture reference that gives a primitive its colour, or NULL. */
const json_t *osn_gltf_base_texture(osn_gltf_reader *reader, const json_t *primitive);
size_t osn_gltf_uv_set(osn_gltf_reader *reader, const json_t *reference);

/* vertices.c: the place in the scene of a primitive's vertices, or OSN_SCENE_NONE. */
int osn_gltf_read_vertices(osn_gltf_reader *reader, const json_t *mesh, const json_t *primitive);

/* meshes.c: reads the mesh on its first use. */
const osn_gltf_mesh *osn_gltf_read_mesh(osn_gltf_reader *reader, size_t index);

/* nodes.c: the default scene's tree, the skins, and the meshes at the nodes. */
bool osn_gltf_read_nodes(osn_gltf_reader *reader);

/* animations.c */
bool osn_gltf_read_animations(osn_gltf_reader *reader);

#endif

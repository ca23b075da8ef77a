/* What skinners and entities share: vertices and weights as the kernels read them, and the walk
 * over a range of vertices. */
#ifndef OSN_RUNTIME_SKINNING_H
#define OSN_RUNTIME_SKINNING_H

#include "runtime/skinning/arena.h"
#include "runtime/skinning/influences.h"
#include "runtime/skinning/kernels.h"

/* Where a vertex's x lies in an attribute in lanes. Its y and z follow, `width` apart. */
static inline size_t osn_lane_of(size_t vertex, size_t width) {
    return 3 * vertex - 2 * (vertex & (width - 1));
}

static inline size_t osn_block_count(size_t vertices, size_t width) {
    return (vertices + width - 1) / width;
}

/* vertices.c */
typedef struct osn_bind_vertices {
    float *lanes[OSN_ATTRIBUTES]; /* NULL for one that is absent */
    bool unit[OSN_ATTRIBUTES];    /* whether every value has length 1 */
} osn_bind_vertices;

bool osn_bind_vertices_set(osn_bind_vertices *bind, int attribute, osn_const_stream values,
                           size_t count, const osn_skin_kernels *kernels, osn_arena *arena,
                           osn_error *error);

/* Puts `count` strided triples into lanes, with zeros in those left over. */
void osn_load_lanes(const osn_skin_kernels *kernels, float *lanes, const void *first, size_t stride,
                    size_t count);

/* blocks.c */
typedef struct osn_weight_blocks {
    osn_block *blocks; /* NULL if no bone moves any vertex */
    uint32_t *slots;
    float *weights;
} osn_weight_blocks;

typedef struct osn_weight_source {
    size_t vertex_count, width;
    osn_skin_method method;
    /* Gives a vertex's normalised weights, at least one and the largest first, by slot. */
    size_t (*keep)(const void *user, size_t vertex, osn_influence kept[OSN_MAX_INFLUENCES]);
    const void *user;
} osn_weight_source;

bool osn_weight_blocks_make(osn_weight_blocks *result, const osn_weight_source *source,
                            osn_arena *arena, osn_error *error);

/* range.c. Vertices `first` to `end`, within whole blocks that start at vertex `start`. */
enum { OSN_SKIN_CHUNK = 256 };
typedef struct osn_skin_chunk {
    size_t start, first, end, blocks;
    const float *in[OSN_ATTRIBUTES]; /* the bind pose's lanes, or those below; NULL if unwanted */
    _Alignas(OSN_CACHE_LINE) float lanes[OSN_ATTRIBUTES][3 * OSN_SKIN_CHUNK];
    float spare[3 * OSN_SKIN_CHUNK];
} osn_skin_chunk;

typedef struct osn_skin_task {
    const osn_skin_kernels *kernels;
    const osn_bind_vertices *bind;
    const osn_weight_blocks *weights;
    const osn_matrix *matrices; /* by slot */
    const osn_dual_bone *duals; /* NULL for the linear method */
    /* May be NULL. Changes a chunk's `in` before the bones move it. */
    void (*morph)(const void *user, osn_skin_chunk *chunk);
    const void *user;
} osn_skin_task;

/* The name of an attribute that the job wants, and that neither it nor `bind` has; or NULL. */
const char *osn_missing_attribute(const osn_skin_job *job, const osn_bind_vertices *bind);

/* The caller has checked the range and the attributes. It fails only for a stride. */
bool osn_skin_range(const osn_skin_task *task, const osn_skin_job *job, osn_error *error);

/* Puts the chunk's part of an array of triples into lanes. */
void osn_chunk_load(const osn_skin_kernels *kernels, const osn_skin_chunk *chunk, float *lanes,
                    osn_const_stream values);

/* skinner.c. Turns a stride of 0 into `size`, and fails for one in between. */
bool osn_check_stride(size_t *stride, size_t size, const char *what, osn_error *error);
bool osn_check_influences(uint32_t influences, osn_error *error);

/* The same for the stride of `count` numbers of a type, which it checks too. */
bool osn_check_numbers(size_t *stride, osn_pack_type type, size_t count, const char *what,
                       osn_error *error);

static inline size_t osn_pack_size(osn_pack_type type) {
    return type == OSN_PACK_FLOAT ? sizeof(float) : type == OSN_PACK_UINT16 ? sizeof(uint16_t) : 1;
}

#endif

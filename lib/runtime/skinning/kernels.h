/* What the skinning kernels work on.
 *
 * Vertices stay in the file's order, in blocks of one register's width, so results are written in
 * order and a vertex meets the same arithmetic however a range is split. An attribute "in lanes"
 * has for each block `width` x values, then the y values, then the z values. */
#ifndef OSN_SKINNING_KERNELS_H
#define OSN_SKINNING_KERNELS_H

#include "simd/levels.h"

#include <ossein/skinner.h>

enum { OSN_POSITIONS, OSN_NORMALS, OSN_TANGENTS, OSN_ATTRIBUTES };
enum { OSN_MAX_WIDTH = 8 };

/* A direction that is this near length 1, or a matrix this near a rotation, counts as one. */
#define OSN_UNIT_TOLERANCE 1e-5f

/* Neighbouring vertices mostly share their bones, so most blocks are rigid or shared. */
typedef enum osn_block_kind {
    OSN_BLOCK_RIGID,     /* one slot moves every lane; there are no weights */
    OSN_BLOCK_RIGID_RUN, /* the same, in a row of blocks that all have the same `slots` */
    OSN_BLOCK_SHARED,    /* a term is one matrix, as an offset in floats, and each lane's weight */
    OSN_BLOCK_GATHERED   /* a term is a slot and a weight for each lane, the largest first */
} osn_block_kind;

typedef struct osn_block {
    uint32_t slots, weights; /* where its terms start in the two arrays */
    uint16_t kind, terms;
} osn_block;

typedef struct osn_skin_run {
    size_t count; /* of blocks */
    const osn_block *blocks;
    const uint32_t *slots;
    const float *weights;
    const osn_matrix *matrices; /* by slot */
    const osn_dual_bone *duals;
    const float *in[OSN_ATTRIBUTES]; /* in lanes */
    bool unit;                       /* the normals and tangents in there have length 1 */
    osn_stream out[OSN_ATTRIBUTES];  /* at the first vertex, with true strides; NULL to skip */
} osn_skin_run;

typedef struct osn_skin_kernels {
    size_t width;

    /* Each does a run: with matrices, with dual bones, or with no bones at all. */
    void (*linear)(const osn_skin_run *run);
    void (*dual)(const osn_skin_run *run);
    void (*copy)(const osn_skin_run *run);

    /* These work on `count` blocks in lanes. */
    void (*load)(float *lanes, const void *first, size_t stride, size_t count);
    void (*lerp)(float *lanes, const float *to, float u, bool normalise, size_t count);
    void (*fill_normals)(float *posed, const float *base, size_t count);
} osn_skin_kernels;

OSN_DECLARE_KERNELS(osn_skin_kernels, osn_skin_kernels);

#endif

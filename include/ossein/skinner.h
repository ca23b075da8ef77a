/* Skinning your own vertex arrays on the CPU, with no mesh and no entity. A skinner is a copy of
 * the vertices and weights, laid out for the vector kernels. It never changes, so a whole crowd
 * shares one, on any number of threads. */
#ifndef OSSEIN_SKINNER_H
#define OSSEIN_SKINNER_H

#include <ossein/core.h>
#include <ossein/math.h>

OSN_BEGIN_DECLS

typedef struct osn_skinner osn_skinner;

enum { OSN_DEFAULT_INFLUENCES = 4, OSN_MAX_INFLUENCES = 8 };

typedef enum osn_skin_method {
    OSN_SKIN_LINEAR,         /* Ogre's: the weighted sum of the matrices */
    OSN_SKIN_DUAL_QUATERNION /* twisted and bent joints keep their volume; bones may be scaled */
} osn_skin_method;

typedef enum osn_pack_type {
    OSN_PACK_FLOAT,
    OSN_PACK_UINT8, /* weights are then normalised integers, which sum to exactly 255 */
    OSN_PACK_UINT16 /* or to 65,535 */
} osn_pack_type;

/* One attribute in a buffer of the caller's. `data` points at that of vertex 0, whichever range is
 * asked for, and needs no alignment. `stride` is the bytes from one vertex to the next, or 0 when
 * the values are packed. Bytes between the values are neither read nor written. */
typedef struct osn_stream {
    void *data;
    size_t stride;
} osn_stream;

typedef struct osn_const_stream {
    const void *data;
    size_t stride;
} osn_const_stream;

/* Each value is three floats, so a tangent's fourth, its handedness, stays as it is. */
typedef struct osn_skin_job {
    int target;          /* an entity's; a skinner ignores it */
    size_t first, count; /* the range of vertices; a count of 0 skins none */

    /* Where results go; NULL data leaves one out. They are only written, in order, so they may be
     * mapped GPU memory. */
    osn_stream positions, normals, tangents;

    /* What to deform in place of the bind pose's values, as after morphs of your own; NULL data
     * takes those. A source may be the very stream that its result goes to. */
    osn_const_stream source_positions, source_normals, source_tangents;

    uint64_t reserved[4];
} osn_skin_job;

typedef struct osn_skinner_desc {
    size_t vertex_count;

    /* The bind pose, in model space: three floats each. NULL data leaves one out. */
    osn_const_stream positions, normals, tangents;

    /* `influences` of each for every vertex, in any order. An index chooses a matrix, from 0 to
     * 65,535, and is ignored where the weight is 0. Weights are divided by their sum. */
    osn_const_stream indices, weights;
    osn_pack_type index_type, weight_type;
    uint32_t influences; /* 1 to 8, or 0 for 4 */

    osn_skin_method method;
    uint64_t reserved[4];
} osn_skinner_desc;

/* Keeps none of the caller's arrays. It fails, naming the vertex, for weights that are not finite
 * or sum to 0, and for an index that is out of range. `options` may be NULL. */
OSN_API osn_skinner *osn_skinner_create(const osn_skinner_desc *desc, const osn_options *options,
                                        osn_error *error);
OSN_API void osn_skinner_destroy(osn_skinner *skinner);

/* Neighbouring vertices cost in step with the bones that they use between them. This writes the
 * order that skins fastest, for a tool to rearrange a mesh and its triangles by: `order[i]` is the
 * vertex to put in place i. It reads only the indices and weights, and fails as creating does. */
OSN_API bool osn_skinner_best_order(const osn_skinner_desc *desc, size_t *order,
                                    const osn_options *options, osn_error *error);

/* The matrices that it needs: one more than its highest index. */
OSN_API size_t osn_skinner_bone_count(const osn_skinner *skinner);

/* A skinning matrix as dual-quaternion blending reads it. Its contents are the library's own. */
typedef struct osn_dual_bone {
    float moved[4][4];
    float rotation[4];
} osn_dual_bone;

/* From a skinning matrix, once in each frame for all meshes of a character. */
OSN_API osn_dual_bone osn_dual_bone_make(const osn_matrix *matrix);

/* Skins the job's range with `count` skinning matrices, such as osn_instance_evaluate writes. For
 * OSN_SKIN_DUAL_QUATERNION `duals` has one made from each matrix, and otherwise it is ignored.
 * Normals and tangents come out with length 1, unless theirs was 0.
 *
 * It allocates nothing, and the bits are the same however a range is split; multiples of 8 are
 * fastest. It fails, writing nothing, for too few matrices, a range outside the vertices, a stride
 * under 12, or an attribute that neither the skinner nor a source has. */
OSN_API bool osn_skinner_skin(const osn_skinner *skinner, const osn_matrix *matrices,
                              const osn_dual_bone *duals, size_t count, const osn_skin_job *job,
                              osn_error *error);

OSN_END_DECLS
#endif

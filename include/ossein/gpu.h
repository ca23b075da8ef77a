/* What a vertex shader needs to deform an entity. Nothing here allocates or calls a graphics API,
 * and any thread may call it. Results are in the host's byte order.
 *
 * Functions that take a `capacity` return the size that is needed, and unless they say otherwise
 * write nothing if that is more. */
#ifndef OSSEIN_GPU_H
#define OSSEIN_GPU_H

#include <ossein/skinning.h>

OSN_BEGIN_DECLS

/* Once, and again when osn_entity_revision changes. */

/* A target's palette is the bones that its vertices use, in the order of the mesh's handles.
 * Submeshes that draw the shared vertices use target 0's. This writes the instance's handle for
 * each entry, or OSN_NO_BONE for one that is always the identity: vertices that stay still use such
 * an entry, so one shader draws everything. */
OSN_API size_t osn_entity_palette_bones(const osn_entity *entity, int target, int *bones,
                                        size_t capacity);

typedef struct osn_weights_job {
    int target;
    size_t first, count; /* the range of vertices */
    uint32_t influences; /* indices and weights for each vertex: 1 to 8, or 0 for 4 */
    osn_stream indices;  /* into the target's palette; NULL data leaves them out */
    osn_stream weights;  /* likewise */
    osn_pack_type index_type, weight_type;
    uint64_t reserved[4];
} osn_weights_job;

/* Writes each vertex's influences, largest first, and pads with weight 0. It fails, writing
 * nothing, for a range outside the target, a stride too small, fewer influences than the target
 * has, a palette too large for the index type, or a negative weight that would become an integer.
 */
OSN_API bool osn_entity_pack_weights(const osn_entity *entity, const osn_weights_job *job,
                                     osn_error *error);

/* A pose with an offset and a normal for every vertex of its target, zero where it has none, for a
 * buffer or a texture. Either array may be NULL. Returns the vertex count, or 0 for no such pose.
 */
OSN_API size_t osn_entity_pack_pose(const osn_entity *entity, int pose, osn_vec3 *offsets,
                                    osn_vec3 *normals, size_t capacity);

/* Each frame, after osn_entity_update. */

/* The matrices of a target's palette. As they are, these are 3x4 rows: three vec4 each, with
 * x = dot(row0, vec4(position, 1)). */
OSN_API size_t osn_entity_palette(const osn_entity *entity, int target, osn_matrix *matrices,
                                  size_t capacity);

/* The target's poses whose weight is not 0, strongest first. Returns how many there are, and writes
 * as many as fit. */
OSN_API size_t osn_entity_active_poses(const osn_entity *entity, int target, osn_pose_ref *poses,
                                       size_t capacity);

/* Two morph keys, and how far the frame is from one to the other. A key's arrays keep their address
 * until the revision changes, so the address can name the key's buffer. */
typedef struct osn_morph_pair {
    osn_morph_key from, to;
    float weight; /* of `to` */
} osn_morph_pair;

/* False when no morph is playing on the target. */
OSN_API bool osn_entity_active_morph(const osn_entity *entity, int target, osn_morph_pair *pair);

/* Other layouts, for a palette or for all of an instance's matrices. */

/* 16 floats each, column by column, as GLSL's mat4. */
OSN_API void osn_matrices_to_columns(const osn_matrix *matrices, size_t count, float *columns);

/* 8 floats each: the real part as x, y, z, w, then the dual part. Scale is dropped. */
OSN_API void osn_matrices_to_dual_quaternions(const osn_matrix *matrices, size_t count,
                                              float *dual_quaternions);

/* For an RGBA float texture `width` texels wide, a texel to each row of a matrix. With
 * n = width / 3, matrix i starts at texel (3 * (i % n), i / n); unused texels are zero. `capacity`
 * and the result are heights, and the result is 0 for a width under 3. */
OSN_API size_t osn_matrices_to_texture(const osn_matrix *matrices, size_t count, size_t width,
                                       float *texels, size_t capacity);

OSN_END_DECLS
#endif

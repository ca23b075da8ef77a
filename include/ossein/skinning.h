/* Deforming vertices on the CPU: morphs and poses first, then bones. */
#ifndef OSSEIN_SKINNING_H
#define OSSEIN_SKINNING_H

#include <ossein/entity.h>

OSN_BEGIN_DECLS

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
    int target;
    size_t first, count; /* the range of vertices */

    /* Where results go; NULL data leaves one out. They are only written, in order, so they may be
     * mapped GPU memory. */
    osn_stream positions, normals, tangents;

    /* What to deform in place of the mesh's own values; NULL data takes the mesh's. A source may be
     * the very stream that its result goes to. */
    osn_const_stream source_positions, source_normals, source_tangents;

    uint64_t reserved[4];
} osn_skin_job;

/* Writes the vertices of the entity's last update. In a target that has any weights, a vertex
 * without them follows the lowest-numbered bone that the others keep, as in Ogre, and normals and
 * tangents come out with length 1, unless theirs was 0.
 *
 * Threads may skin different ranges of one entity at once, and the bits are the same however a
 * range is split; multiples of 8 are fastest. It fails, writing nothing, for a range outside the
 * target, a stride under 12, or an attribute that neither the mesh nor a source has. */
OSN_API bool osn_entity_skin(const osn_entity *entity, const osn_skin_job *job, osn_error *error);

OSN_END_DECLS
#endif

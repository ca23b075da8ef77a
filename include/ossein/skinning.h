/* Deforming a mesh's vertices on the CPU: morphs and poses first, then bones. skinner.h has the
 * job, and skins arrays of your own. */
#ifndef OSSEIN_SKINNING_H
#define OSSEIN_SKINNING_H

#include <ossein/entity.h>

OSN_BEGIN_DECLS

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

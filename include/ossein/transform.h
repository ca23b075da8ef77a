/* Resizes and rotates a whole model about the origin, as for other units or another up axis. Every
 * pose afterwards is the old pose, resized and rotated. Each call is an edit.
 *
 * `scale` must be above 0. Ogre cannot show a bone scaled along a slanting axis, so a skeleton
 * with non-uniform scales takes only rotations that carry axes onto axes; those are exact. */
#ifndef OSSEIN_TRANSFORM_H
#define OSSEIN_TRANSFORM_H

#include <ossein/mesh.h>

OSN_BEGIN_DECLS

/* The bind pose and the skeleton's own animations. Skeletons that it links to need the same. */
OSN_API bool osn_skeleton_transform(osn_skeleton *skeleton, float scale, osn_quat rotation,
                                    osn_error *error);

/* Vertices, poses, morphs, bounds and distances for levels of detail; and the mesh's skeleton, if
 * that is resolved, so clone one that other meshes share. Ends pointers borrowed from the mesh. */
OSN_API bool osn_mesh_transform(osn_mesh *mesh, float scale, osn_quat rotation, osn_error *error);

OSN_END_DECLS
#endif

/* Ogre's optimise: drops tracks that do nothing and keys that repeat, within Ogre's tolerance of
 * 0.001 in units and radians. Each call is an edit of the animation's owner, and cannot fail. */
#ifndef OSSEIN_OPTIMISE_H
#define OSSEIN_OPTIMISE_H

#include <ossein/mesh.h>

OSN_BEGIN_DECLS

/* Of each run of five or more equal keys in a node track, keeps the first two and the last two.
 * Drops vertex tracks without effect, and with `drop_identity_tracks` such node tracks too. Tracks
 * that a base key frame or a listener gives a meaning stay. */
OSN_API void osn_animation_optimise(osn_animation *animation, bool drop_identity_tracks);

/* Optimises every animation. With `drop_identity_tracks`, a bone loses its tracks if none of them,
 * in any animation, moves it. That is what OgreXMLConverter does to a skeleton on the way from XML
 * to binary; it optimises nothing else. */
OSN_API void osn_skeleton_optimise(osn_skeleton *skeleton, bool drop_identity_tracks);

/* As osn_animation_optimise for each of its animations, in one pass. */
OSN_API void osn_mesh_optimise(osn_mesh *mesh);

OSN_END_DECLS
#endif

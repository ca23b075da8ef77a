/* The `extras` of a bone's node in our own glTF, by which it comes back as the bone that it was. */
#ifndef OSN_EXCHANGE_GLTF_HANDLES_H
#define OSN_EXCHANGE_GLTF_HANDLES_H

#include "exchange/import.h"

#define OSN_EXTRA_HANDLE "ogre_handle"
#define OSN_EXTRA_SCALE "ogre_scale"           /* a non-uniform binding scale, in model space */
#define OSN_EXTRA_CUMULATIVE "ogre_cumulative" /* on one bone: the skeleton's blend mode */

/* If nodes have handles, replaces the import's skeleton and mesh with ones that have those handles
 * and lack the joints that the export added. Any other bones come last. */
bool osn_restore_handles(osn_import *import, osn_error *error);

#endif

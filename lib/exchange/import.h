/* What an import holds: the file's scene, the skeleton and mesh made of it, and which is which. */
#ifndef OSN_EXCHANGE_IMPORT_H
#define OSN_EXCHANGE_IMPORT_H

#include "exchange/scene/scene.h"
#include "exchange/source.h"

/* Bones have the order of their nodes. Submesh i is the scene's instance i, and the skeleton's
 * animation i is the scene's animation i. A mesh animation has its skeleton animation's name.
 * All but the submeshes' order ends with osn_restore_handles. */
struct osn_import {
    osn_env env;
    osn_scene scene;
    osn_skeleton *skeleton;
    osn_mesh *mesh;
    int *bone_nodes; /* by bone: its node, or OSN_NO_NODE for one added for a second bind pose */
    osn_import_material *materials; /* by submesh */
};

osn_import *osn_import_from(const osn_import_source *source, const osn_import_options *options,
                            osn_error *error);

#endif

/* The call into Assimp, and the meshes and materials that it gives, for COLLADA and FBX. */
#ifndef OSN_EXCHANGE_ASSIMP_ASSIMP_H
#define OSN_EXCHANGE_ASSIMP_ASSIMP_H

#include "base/buffer.h"
#include "base/names.h"
#include "base/report.h"
#include "exchange/source.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

enum { OSN_ASSIMP_LEVELS = 1000 }; /* of nodes, that Assimp's recursion is trusted with */

typedef struct osn_assimp {
    osn_scene *scene;
    osn_error *error;
    const struct aiScene *ai; /* the caller releases it */
} osn_assimp;

/* One of Assimp's meshes on its way into the scene. Set `file`, `mesh` and the instance's node. */
typedef struct osn_assimp_mesh {
    osn_assimp *file;
    const struct aiMesh *mesh;
    osn_scene_vertices set;
    osn_scene_primitive primitive;
    osn_scene_instance instance;
} osn_assimp_mesh;

/* assimp.c. The name's ending picks the format. */
bool osn_assimp_run(osn_assimp *file, const char *name, const unsigned char *data, size_t size);
const char *osn_assimp_text(osn_assimp *file, const struct aiString *text);

/* The number after the mark, if the name starts with it and that is below `count`; else OSN_ABSENT.
 */
size_t osn_assimp_marked(const char *name, const char *mark, size_t count);

/* materials.c */
bool osn_assimp_take_materials(osn_assimp *file);

/* meshes.c. Starting takes the faces and attributes. It leaves `set` empty for a mesh that draws
 * nothing, which must then not be added. */
bool osn_assimp_start_mesh(osn_assimp_mesh *at, const char *name);
bool osn_assimp_add_mesh(const osn_assimp_mesh *at);

/* The skin has a joint for each of the mesh's bones. */
bool osn_assimp_take_skin(osn_assimp_mesh *at, const osn_scene_skin *skin);

/* Fills in all but the name. A target that is `relative` holds offsets already. */
bool osn_assimp_take_morph(const osn_assimp_mesh *at, const struct aiVector3D *positions,
                           const struct aiVector3D *normals, bool relative, osn_scene_morph *morph);

#endif

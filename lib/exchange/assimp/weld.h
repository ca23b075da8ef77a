/* Assimp gives each corner of a COLLADA or FBX face a vertex of its own. */
#ifndef OSN_EXCHANGE_ASSIMP_WELD_H
#define OSN_EXCHANGE_ASSIMP_WELD_H

#include "base/env.h"
#include "exchange/influences.h"

#include <assimp/mesh.h>

/* Joins vertices that are the same in every way that is imported. Writes each vertex's new number,
 * and for each new number the first vertex that has it. Returns how many are left, or 0 on failure.
 */
size_t osn_weld(const osn_env *env, const struct aiMesh *mesh, const osn_influences *influences,
                uint32_t *numbers, uint32_t *originals, osn_error *error);

#endif

/* The materials of an imported file, and the script and textures that are written for its mesh. */
#ifndef EXCHANGE_MATERIALS_H
#define EXCHANGE_MATERIALS_H

#include "common/files/input.h"

#include <ossein/exchange.h>

/* With the textures that it embeds, or names in its folder or a --path. NULL after an error, which
 * is printed. */
osn_materials *materials_of_import(const osn_import *import, const char *path);

/* Whether one of the submeshes has the material of this name. */
bool mesh_uses_material(const osn_mesh *mesh, const char *name);

/* Adds NAME.material and its textures to the job, for the mesh that is saved as `mesh_path`. Ogre
 * allows one definition of a name, and a game's own has shaders that no import has, so a material
 * that the game defines already is left out. The game is that around `mesh_path`, and that around
 * `original` unless it is NULL. */
bool materials_save(const osn_materials *imported, const osn_mesh *mesh, const char *mesh_path,
                    const cli_input *original);

#endif

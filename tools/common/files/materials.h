/* Finding the materials of the user's mesh. */
#ifndef CLI_MATERIALS_H
#define CLI_MATERIALS_H

#include <ossein/material.h>

/* Searches the folder of `path`, each --path, and the game that the folder is part of. What is
 * missing gets a warning. NULL after an error, which is printed. `options` may be NULL. */
osn_materials *cli_load_materials(const char *path, const osn_mesh *mesh,
                                  const osn_material_options *options);

#endif

/* Writing Ogre files. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "common/options.h"

#include <ossein/file.h>
#include <ossein/mesh.h>

/* --endian and --format-version, for every command that writes them. */
extern const cli_option cli_write_options[];

/* XML if `path` ends in .xml, else binary. They fail if the ending names another kind of file.
 * `version` is whether --format-version applies: not to the skeleton that goes with a mesh. */
bool cli_save_skeleton(const osn_skeleton *skeleton, const char *path, bool version);
bool cli_save_mesh(const osn_mesh *mesh, const char *path);

/* Both files or neither: if the mesh cannot be saved, the skeleton's old file comes back. */
bool cli_save_both(const osn_mesh *mesh, const char *mesh_path, const osn_skeleton *skeleton,
                   const char *skeleton_path);

#endif

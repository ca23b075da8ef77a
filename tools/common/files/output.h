/* Adding Ogre files to the job; job.h says when they are written. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "common/arguments/options.h"

#include <ossein/file.h>
#include <ossein/mesh.h>

/* --endian, --format-version, --ogre and --backup, for every command that writes them. */
extern const cli_option cli_write_options[];

/* Whether one of those asks for a byte order or a version. */
bool cli_format_is_chosen(void);

/* Whether --ogre is given. */
bool cli_ogre_is_chosen(void);

/* XML if `path` ends in .xml, else binary. They fail if the ending names another kind of file.
 * `version` is whether --format-version applies: not to the skeleton that goes with a mesh. */
bool cli_save_skeleton(const osn_skeleton *skeleton, const char *path, bool version);
bool cli_save_mesh(const osn_mesh *mesh, const char *path);

/* The same in exactly this format, whatever the name. Give a mesh, or else a skeleton. */
bool cli_save_as(const osn_mesh *mesh, const osn_skeleton *skeleton, const char *path,
                 const osn_write_options *options);

/* x.skeleton for x.mesh, and x.skeleton.xml for x.mesh.xml. End with free. */
char *cli_skeleton_beside(const char *mesh_path);

/* Links the mesh to the skeleton that is saved as `skeleton_path`, in the mesh's folder. */
bool cli_link_mesh(osn_mesh *mesh, osn_skeleton *skeleton, const char *skeleton_path);

/* Saves the mesh, and the skeleton beside it, which the mesh then links to. If `path` is an input,
 * the skeleton that it had may be replaced. */
bool cli_save_model(osn_mesh *mesh, osn_skeleton *skeleton, const char *path);

/* If the file at `path` has other bones than the skeleton that replaces it, warns of the meshes in
 * its folder that use it and are no part of the job. Call it after adding the job's meshes. */
void cli_warn_of_other_meshes(const osn_skeleton *skeleton, const char *path);

/* From now on that also warns if the bones are the same, since the keys' units or axes are not. */
void cli_expect_transformed_skeletons(void);

#endif

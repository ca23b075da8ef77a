/* What the commands that edit a file share. */
#ifndef CLI_EDITING_H
#define CLI_EDITING_H

#include "common/cli.h"

/* -o, and where it is stored. */
extern const cli_option cli_output_option[];
extern const char *cli_output;

/* Without -o, prints the usage and returns false. */
bool cli_has_output(const cli_call *call);

/* Writes the input's mesh, or without one its skeleton, to -o. */
bool cli_save_input(const cli_input *input);

/* Writes the input's mesh to -o, and its skeleton beside it as x.skeleton for x.mesh, which the
 * mesh then links to. With `announce` it prints both names. */
bool cli_save_mesh_and_skeleton(const cli_input *input, bool announce);

/* Opens a skeleton and leaves its links unresolved. A mesh stands for its skeleton. */
bool cli_open_rig(cli_input *input, const char *path);

/* Opens a file alone; but if -o names a skeleton, as cli_open_rig does, and without the mesh. */
bool cli_open_for_output(cli_input *input, const char *path);

/* As cli_no_such_animation. */
int cli_no_such_mesh_animation(const osn_mesh *mesh, const char *name);

/* Reads the bone map that cli_check_map will speak of. A NULL `path` leaves `map` alone. */
bool cli_load_map(const char *path, osn_bone_map **map);

/* For merge and retarget: -o, --map, --only, --as, --prefix and --existing. */
extern const cli_option cli_transfer_options[];

/* Checks those options, and reads the map if there is one. Returns an exit status. */
int cli_begin_transfer(const cli_call *call, osn_clip_choice *choice, osn_bone_map **map);

/* As cli_open_rig, but with the skeleton's links if an --only may be LINK:NAME. */
bool cli_open_source(cli_input *input, const char *path);

/* Whether it can play this one; with `mesh`, whether the mesh itself has it. */
bool cli_has_animation(const cli_input *input, const char *name, bool mesh);

/* Calls `take` once with `choice` as it is if there is no --only. Otherwise, for each of the
 * sources' animations that an --only names or matches, sets `choice->only` and calls it. `mesh` is
 * whether they are the meshes' own. */
bool cli_for_each_choice(const cli_input *sources, size_t count, bool mesh, osn_clip_choice *choice,
                         bool (*take)(void *context), void *context);

/* Fails, with the nearest names, for a bone of the map that no source, or the target, has. */
bool cli_check_map(const osn_bone_map *map, const osn_skeleton *target, const cli_input *sources,
                   size_t count);

/* As cli_check, and says how to settle a clash of names. */
bool cli_check_transfer(bool ok, const osn_error *error);

#endif

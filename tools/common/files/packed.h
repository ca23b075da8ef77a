/* .osn files, and those among them that hold clips without a rig. */
#ifndef CLI_PACKED_H
#define CLI_PACKED_H

#include <ossein/pack.h>

/* False, printing nothing, unless the file is a whole .osn file. */
bool cli_describe_packed(const char *path, osn_packed_info *info);

bool cli_holds_clips_alone(const char *path);

/* A skeleton with the bones of `bones` and the file's clips. */
osn_skeleton *cli_load_clips(const char *path, const osn_skeleton *bones, osn_error *error);

#endif

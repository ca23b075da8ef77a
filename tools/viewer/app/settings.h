/* The options that `view` and `render` share. */
#ifndef VIEWER_SETTINGS_H
#define VIEWER_SETTINGS_H

#include "common/arguments/options.h"

enum { UP_UNKNOWN = -1, UP_Y, UP_Z, UP_X, LARGEST_SIDE = 16384 };

typedef struct pose_setting {
    char *name;
    float weight;
} pose_setting;

/* A mesh to show with the first file. */
typedef struct mesh_setting {
    const char *path;
    char *bone; /* that carries it; NULL if it is skinned */
} mesh_setting;

typedef struct viewer_settings {
    int width, height; /* 0 unless given */
    float yaw, floor;  /* NaN unless given */
    float pitch, zoom;
    int up;
    bool bones, names, bounds, no_floor;
    pose_setting *poses;
    size_t pose_count;
    mesh_setting *meshes;
    size_t mesh_count;
} viewer_settings;

extern viewer_settings settings;
extern const cli_option settings_options[];

#endif

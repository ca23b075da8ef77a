/* The options that `view` and `render` share. */
#ifndef VIEWER_SETTINGS_H
#define VIEWER_SETTINGS_H

#include "common/options.h"

enum { UP_Y, UP_Z, UP_X, LARGEST_SIDE = 16384 };

typedef struct pose_setting {
    char *name;
    float weight;
} pose_setting;

typedef struct viewer_settings {
    int width, height; /* 0 unless given */
    float yaw;         /* NaN unless given */
    float pitch, zoom;
    int up;
    bool bones, bounds, no_floor;
    pose_setting *poses;
    size_t pose_count;
} viewer_settings;

extern viewer_settings settings;
extern const cli_option settings_options[];

#endif

#include "viewer/app/settings.h"

#include "common/memory.h"

#include <ossein/file.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

viewer_settings settings = {.yaw = NAN, .floor = NAN, .up = UP_UNKNOWN, .pitch = 12, .zoom = 1};

static const char *set_size(const cli_option *option, const char *text) {
    (void)option;
    char *end;
    long width = strtol(text, &end, 10), height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        return "needs a width and a height from 1 to 16384, such as 800x600";
    settings.width = (int)width;
    settings.height = (int)height;
    return NULL;
}

static const char *add_pose(const cli_option *option, const char *text) {
    (void)option;
    const char *equals = strrchr(text, '=');
    pose_setting pose;
    if (!equals || !osn_float_from_text(equals + 1, &pose.weight))
        return "needs a name, an equals sign and a number";
    pose.name = cli_format("%.*s", (int)(equals - text), text);
    settings.poses = cli_grow(settings.poses, settings.pose_count, sizeof pose);
    settings.poses[settings.pose_count++] = pose;
    return NULL;
}

static const char *add_mesh(const cli_option *option, const char *text) {
    (void)option;
    settings.meshes = cli_grow(settings.meshes, settings.mesh_count, sizeof *settings.meshes);
    settings.meshes[settings.mesh_count++] = (mesh_setting){text, NULL};
    return NULL;
}

static const char *add_attachment(const cli_option *option, const char *text) {
    const char *equals = strchr(text, '=');
    if (!equals || !equals[1])
        return "needs a bone, an equals sign and a mesh";
    add_mesh(option, equals + 1);
    settings.meshes[settings.mesh_count - 1].bone = cli_format("%.*s", (int)(equals - text), text);
    return NULL;
}

const cli_option settings_options[] = {
    {"--size", "WxH", set_size, NULL, "the whole picture, in pixels"},
    {"--yaw", "DEGREES", cli_set_float, &settings.yaw,
     "look from +z at 0 and from +x at 90 (near the front)"},
    {"--pitch", "DEGREES", cli_set_float, &settings.pitch, "look from this far above (12)"},
    {"--zoom", "FACTOR", cli_set_positive, &settings.zoom, "magnify the model (1)"},
    {"--up", "y|z|x", cli_set_choice, &settings.up, "the model's axis that points up (guessed)"},
    {"--floor", "HEIGHT", cli_set_float, &settings.floor,
     "the floor's place on that axis (guessed)"},
    {"--bones", NULL, cli_set_flag, &settings.bones, "draw the bones over the mesh"},
    {"--names", NULL, cli_set_flag, &settings.names, "draw the bones with their names"},
    {"--bounds", NULL, cli_set_flag, &settings.bounds, "draw the animated bounding box"},
    {"--no-floor", NULL, cli_set_flag, &settings.no_floor, "leave out the grid and the shadow"},
    {"--pose", "NAME=WEIGHT", add_pose, NULL, "add one of the mesh's poses; may repeat"},
    {"--with", "MESH", add_mesh, NULL, "one more mesh on the same bones; may repeat"},
    {"--attach", "BONE=MESH", add_attachment, NULL, "a mesh that a bone carries; may repeat"},
    {0},
};

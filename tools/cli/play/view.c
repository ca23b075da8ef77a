/* Both commands are the viewer program's, which gets the whole command line. */
#include "cli/commands.h"

const cli_command cli_render_command = {
    .name = "render",
    .summary = "Draw a pose, or moments side by side, to a PNG file",
    .part = "viewer",
};

const cli_command cli_view_command = {
    .name = "view",
    .summary = "Open the interactive viewer",
    .part = "viewer",
};
